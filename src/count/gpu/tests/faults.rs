//! Whole counts on threads, beside cards that are missing, fail or lie.

use std::num::NonZeroUsize;

use super::policy::spoil;
use super::{any_card, plan_of, published};
use crate::base::job::Job;
use crate::count::counter::Counter;
use crate::count::gpu::card::{self, Card, Device, Failure, Find};
use crate::count::gpu::device::{self, WgpuDevice};
use crate::count::gpu::host::{Adapter, Setup, Submission};
use crate::count::gpu::piece::{Piece, Room};
use crate::count::gpu::{GpuStatus, GpuUse};
use crate::count::schedule::Schedule;
use crate::count::tally::Tally;
use crate::count::threads;

/// Is given the number of a report, from 0 on each device, and may change it or fail instead.
type Fault = fn(u32, &mut [u32]) -> Result<(), Failure>;
const NO_FAULT: Fault = |_, _| Ok(());

/// The machine's adapter, posing as a real card. So many of its first devices ask for more memory than there is.
fn test_card(name: &str, fault: Fault, mut greedy_devices: u32) -> Card {
    let Card { adapter, mut open } = any_card().unwrap();
    let open = Box::new(move |setup: &Setup| {
        if greedy_devices > 0 {
            greedy_devices -= 1;
            let mut greedy = Setup::new(Room::new(1 << 20));
            greedy.buffer_bytes[3] = u32::MAX;
            return open(&greedy);
        }
        Ok(Box::new(TestDevice(open(setup)?, fault, 0)) as _)
    });
    Card { adapter: Adapter { name: name.into(), is_software: false, ..adapter }, open }
}

struct TestDevice(Box<dyn Device>, Fault, u32);

impl Device for TestDevice {
    fn submit(&mut self, submission: &Submission) {
        self.0.submit(submission);
    }

    fn receive(&mut self) -> Result<Vec<u32>, Failure> {
        let mut report = self.0.receive()?;
        self.2 += 1;
        self.1(self.2 - 1, &mut report).map(|()| report)
    }
}

fn finish(mut schedule: Schedule, choice: GpuUse, find: Find) -> (u128, GpuStatus) {
    threads::finish_with_gpus(&mut schedule, NonZeroUsize::new(2).unwrap(), choice, find, &mut |_, _, _| {}).unwrap();
    assert_eq!(schedule.units_left(), 0);
    (schedule.solutions(), schedule.ledger.status())
}

/// Counts size 14, which must come out right whatever the cards do.
fn count_on(find: Find) -> Option<GpuStatus> {
    any_card()?;
    let (total, status) = finish(Schedule::new(plan_of(14)), GpuUse::Always, find);
    assert_eq!(total, published(14));
    Some(status)
}

#[test]
fn every_card_is_used_and_a_wrong_one_does_not_spoil_the_others() {
    let lying: Fault = |_, report| {
        spoil(report);
        Ok(())
    };
    let cards = || vec![test_card("sound", NO_FAULT, 0), test_card("wrong", lying, 0)];
    if any_card().is_none() {
        return;
    }
    // Both cards are open long before either could finish this size.
    let (total, status) = finish(Schedule::new(plan_of(15)), GpuUse::Always, &cards);
    assert_eq!(total, published(15));
    assert_eq!((status.at_work.as_deref(), status.in_tally.as_deref()), (Some("sound"), Some("sound")));
    assert!(status.withdrawals == 1 && status.warnings[0].starts_with("The GPU wrong gave"), "{status:?}");
}

#[test]
fn a_lost_device_is_replaced_twice_and_what_it_counted_stays() {
    let losing: Fault = |number, _| if number < 3 { Ok(()) } else { Err("unplugged".into()) };
    let Some(status) = count_on(&|| vec![test_card("weak", losing, 0)]) else { return };
    assert_eq!(status.warnings, ["The GPU weak failed 3 times (unplugged), so the count goes on without it."]);
    assert_eq!((status.at_work, status.in_tally.as_deref(), status.withdrawals), (None, Some("weak"), 0));
}

#[test]
fn a_failed_allocation_is_tried_again() {
    let Some(status) = count_on(&|| vec![test_card("full", NO_FAULT, 2)]) else { return };
    assert_eq!((status.in_tally.as_deref(), status.warnings.len()), (Some("full"), 0));
    let status = count_on(&|| vec![test_card("full", NO_FAULT, 3)]).unwrap();
    assert_eq!((status.in_tally, status.warnings.len()), (None, 1));
}

#[test]
fn a_device_that_is_destroyed_gives_an_error_and_no_panic() {
    let Some(adapter) = any_card().and_then(|_| device::adapters().pop()) else { return };
    let mut opened = WgpuDevice::open(&adapter, &Setup::new(Room::new(1 << 20))).unwrap();
    let unit = plan_of(12).units.halves(0).unwrap();
    let submission = Submission::new(&[Piece::new(0, unit)], 1);
    opened.device.destroy();
    opened.submit(&submission);
    assert!(opened.receive().is_err());
}

#[test]
fn auto_looks_for_a_gpu_only_in_a_long_count_and_takes_only_a_real_one() {
    let (total, _) = finish(Schedule::new(plan_of(12)), GpuUse::Auto, &|| panic!("a short count woke the GPU"));
    assert_eq!(total, published(12));

    let Some(card) = any_card() else { return };
    let is_software = card.adapter.is_software;
    assert_eq!(card::choose(vec![card], GpuUse::Auto).is_err(), is_software);
    // The work that is said to follow makes a count seem long, once it has lasted long enough to have a pace.
    let has_joined = |parts: u32| {
        let mut long = Schedule::new(plan_of(19));
        (long.work_after, long.tally) = (1e9, Tally::of_shard(&long.plan, 1, parts).unwrap());
        let expected = Counter::new(&long.plan).assign(0..long.tally.units()).finish();
        let (total, status) = finish(long, GpuUse::Auto, &|| vec![test_card("real", NO_FAULT, 0)]);
        assert_eq!(total, expected);
        status.in_tally.is_some()
    };
    assert!([64, 16, 4, 1].into_iter().any(has_joined));
}
