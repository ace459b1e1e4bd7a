//! The feeder and the ledger, stepped by hand on one thread and with a clock that the test sets.

use super::{any_card, plan_of, published};
use crate::base::job::Job;
use crate::count::counter::Counter;
use crate::count::gpu::GpuUse;
use crate::count::gpu::card::Device;
use crate::count::gpu::feeder::Feeder;
use crate::count::gpu::host::Adapter;
use crate::count::schedule::Schedule;
use crate::count::tally::Tally;

/// Where a report has the low word of its first sum, and the placements that its first half used.
pub const FIRST_SUM: usize = 9;
pub const FIRST_USED: usize = 8;
/// The words of a report for each piece.
pub const PIECE_WORDS: usize = 18;

/// Adds one to the sum of every piece.
pub fn spoil(report: &mut [u32]) {
    report[FIRST_SUM..].iter_mut().step_by(PIECE_WORDS).for_each(|sum| *sum += 1);
}

struct Rig {
    schedule: Schedule,
    feeder: Feeder,
    device: Box<dyn Device>,
    counter: Counter,
    now: f64,
    seconds_for_a_piece: f64,
    goes_on: bool,
    /// The number of pieces in each submission.
    lengths: Vec<u32>,
}

impl Rig {
    fn new(size: u32, choice: GpuUse, adapt: impl Fn(Adapter) -> Adapter) -> Option<Self> {
        let (mut card, mut schedule) = (any_card()?, Schedule::new(plan_of(size)));
        schedule.ledger.choice = choice;
        let feeder = Feeder::new(&mut schedule, &adapt(card.adapter));
        let (device, counter) = ((card.open)(&feeder.setup()).unwrap(), Counter::new(&schedule.plan));
        let lengths = Vec::new();
        Some(Self { schedule, feeder, device, counter, now: 0.0, seconds_for_a_piece: 0.001, goes_on: true, lengths })
    }

    fn always(size: u32) -> Option<Self> {
        Self::new(size, GpuUse::Always, |adapter| adapter)
    }

    /// Fills the device and takes one report, which `fault` may change.
    fn step_gpu(&mut self, fault: impl FnOnce(&mut Vec<u32>)) {
        if !self.goes_on {
            return;
        }
        let (account, Schedule { plan, ledger, tally, .. }) = (self.feeder.account, &mut self.schedule);
        while let Some(submission) = self.feeder.next(plan, self.now, &mut || ledger.claim(account, tally)) {
            self.lengths.push(submission.halves / 2);
            self.device.submit(&submission);
        }
        if self.feeder.is_busy() {
            let mut report = self.device.receive().unwrap();
            self.now += self.seconds_for_a_piece * (report.len() / PIECE_WORDS) as f64;
            fault(&mut report);
            self.feeder.receive(&report, self.now);
        }
        self.goes_on = self.feeder.hand_in(&mut self.schedule);
    }

    /// Counts what the ledger has for the CPU, and gives the number of those units.
    fn run_checks(&mut self) -> u64 {
        let mut count = 0;
        while let Some(unit) = self.schedule.ledger.for_cpu.pop() {
            self.counter.assign(unit..unit + 1).finish();
            self.schedule.record(self.counter.take_batch(), 0.0);
            count += 1;
        }
        count
    }

    fn finish(&mut self) -> u128 {
        while self.goes_on {
            self.step_gpu(|_| {});
            self.run_checks();
        }
        self.schedule.finish();
        assert_eq!(self.schedule.units_left(), 0);
        self.schedule.solutions()
    }

    /// The total that the CPU would reach from a checkpoint that is written now.
    fn total_if_resumed(&self) -> u128 {
        let mut resumed = Schedule::new(self.schedule.plan.clone());
        resumed.tally = Tally::new(&resumed.plan).resume(&self.schedule.tally.checkpoint()).unwrap();
        resumed.finish();
        resumed.solutions()
    }
}

#[test]
fn the_cpu_checks_the_first_units_and_a_small_share_of_the_rest() {
    let Some(mut rig) = Rig::always(15) else { return };
    rig.step_gpu(|_| {});
    assert_eq!(rig.schedule.tally.units_done(), 0, "nothing counts before its check");
    assert!(rig.run_checks() >= 4 && rig.schedule.tally.units_done() > 0);
    let mut checks = 0;
    while rig.goes_on {
        rig.step_gpu(|_| {});
        checks += rig.run_checks();
    }
    let units = rig.schedule.tally.units();
    assert!((units / 256..units / 50).contains(&checks), "{checks} checks of {units} units");
    assert_eq!(rig.finish(), published(15));
}

#[test]
fn no_checkpoint_ever_holds_a_sum_of_a_gpu_that_has_turned_wrong() {
    for first_wrong in [0, 9] {
        let Some(mut rig) = Rig::always(15) else { return };
        let mut most_done = 0;
        for step in 0.. {
            rig.step_gpu(|report| {
                if step >= first_wrong {
                    spoil(report)
                }
            });
            assert_eq!(rig.total_if_resumed(), published(15), "with the checks open");
            most_done = most_done.max(rig.schedule.tally.units_done());
            rig.run_checks();
            if rig.schedule.ledger.status().withdrawals == 1 {
                break;
            }
        }
        assert!(first_wrong == 0 || most_done > 100);
        assert!(rig.schedule.tally.units_done() <= 5, "only the units that the CPU counted are left");
        let status = rig.schedule.ledger.status();
        assert_eq!((status.at_work, status.in_tally, status.warnings.len()), (None, None, 1));
        assert!(status.warnings[0].contains("where the CPU gives"), "{}", status.warnings[0]);
        assert_eq!(rig.finish(), published(15));
    }
}

#[test]
fn a_wrong_sum_that_slipped_through_goes_with_the_rest_at_a_later_mismatch() {
    let Some(mut rig) = Rig::always(15) else { return };
    for step in 0.. {
        rig.step_gpu(|report| report[FIRST_SUM] += u32::from(step == 5));
        rig.run_checks();
        if rig.total_if_resumed() != published(15) {
            break;
        }
        assert!(rig.goes_on);
    }
    while rig.schedule.ledger.status().withdrawals == 0 {
        assert!(rig.goes_on);
        rig.step_gpu(|report| spoil(report));
        rig.run_checks();
    }
    assert_eq!(rig.total_if_resumed(), published(15));
    assert_eq!(rig.finish(), published(15));
}

#[test]
fn a_submission_that_is_not_whole_is_counted_again_in_smaller_ones() {
    let Some(mut rig) = Rig::always(13) else { return };
    rig.step_gpu(|report| {
        spoil(report);
        report[FIRST_USED] ^= 1;
    });
    rig.step_gpu(|_| {});
    assert!(rig.lengths[3] <= rig.lengths[0].div_ceil(2), "{:?}", rig.lengths);
    assert_eq!(rig.finish(), published(13));
    assert!(rig.schedule.ledger.status().warnings.is_empty());
}

#[test]
fn a_gpu_that_never_finishes_its_work_is_given_up() {
    let Some(mut rig) = Rig::always(13) else { return };
    while rig.goes_on {
        rig.step_gpu(|report| report.fill(0));
    }
    assert_eq!(rig.finish(), published(13));
    assert!(rig.schedule.ledger.status().warnings[0].contains("keeps leaving work undone"));
}

#[test]
fn lists_that_pass_the_limit_of_a_binding_are_counted_in_parts() {
    let small = |adapter| Adapter { binding_bytes: 16_384.0, ..adapter };
    let Some(mut rig) = Rig::new(18, GpuUse::Always, small) else { return };
    rig.schedule.tally = Tally::of_shard(&rig.schedule.plan, 1, 2000).unwrap();
    let units = rig.schedule.tally.units();
    assert_eq!(rig.finish(), rig.counter.assign(0..units).finish());
    assert!(u64::from(rig.lengths.iter().sum::<u32>()) > 2 * units);
    let status = rig.schedule.ledger.status();
    assert!(status.in_tally.is_some() && status.warnings.is_empty());
}

#[test]
fn submissions_start_small_and_settle_near_a_tenth_of_a_second() {
    let Some(mut rig) = Rig::always(15) else { return };
    assert_eq!(rig.finish(), published(15));
    // Each piece takes a millisecond on the test's clock.
    assert!(rig.lengths[0] < 30 && rig.lengths.iter().all(|&length| length <= 120), "{:?}", rig.lengths);
    assert!(rig.lengths[rig.lengths.len() / 2] >= 70, "{:?}", rig.lengths);
}

#[test]
fn auto_lets_a_gpu_go_only_if_it_is_slower_than_a_core() {
    for (seconds_on_a_core, stays) in [(0.01, true), (0.0025, false)] {
        let Some(mut rig) = Rig::new(14, GpuUse::Auto, |adapter| adapter) else { return };
        rig.seconds_for_a_piece = 0.005;
        (0..5).for_each(|_| rig.schedule.pace.record(1000, 1000.0 * seconds_on_a_core));
        assert_eq!(rig.finish(), published(14));
        let status = rig.schedule.ledger.status();
        assert_eq!(status.at_work.is_some(), stays);
        assert!(status.in_tally.is_some() && status.warnings.is_empty());
    }
}

#[test]
fn a_gpu_goes_on_from_a_checkpoint_of_the_cpu() {
    let Some(mut rig) = Rig::always(13) else { return };
    let mut earlier = Tally::new(&rig.schedule.plan);
    for units in [0..100, 250..300] {
        earlier.record(units.clone(), rig.counter.assign(units).finish());
    }
    rig.schedule.tally = Tally::new(&rig.schedule.plan).resume(&earlier.checkpoint()).unwrap();
    assert_eq!(rig.finish(), published(13));
    assert_eq!(u64::from(rig.lengths.iter().sum::<u32>()), earlier.units() - 150);
}
