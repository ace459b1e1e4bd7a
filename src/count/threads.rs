//! Runs a schedule on many threads, and on GPUs beside them. Only this and `gpu/{card,device}.rs` read a clock.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use crate::base::error::Result;
use crate::base::job::Job;
use crate::count::counter::Counter;
use crate::count::gpu::card::{self, Card, Find};
use crate::count::gpu::feeder::Feeder;
use crate::count::gpu::{GpuStatus, GpuUse};
use crate::count::memory;
use crate::count::schedule::{Progress, Schedule};
use crate::count::tally::Tally;

const TICK: Duration = Duration::from_millis(50);
/// A unit may take microseconds or minutes. Batches of about this long make the lock on the schedule cost nothing.
const BATCH_SECONDS: f64 = 0.001;

/// The number of threads that can run at once.
pub(crate) fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Is shown the state of a count, twenty times a second.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(Progress, &Tally, &GpuStatus);

/// What the threads of a count share.
pub(crate) struct Shared<'a> {
    schedule: Mutex<&'a mut Schedule>,
    changed: Condvar,
}

const NO_PANIC: &str = "no thread panics while it holds the schedule";

impl<'a> Shared<'a> {
    pub fn lock(&self) -> MutexGuard<'_, &'a mut Schedule> {
        self.schedule.lock().expect(NO_PANIC)
    }

    /// Wakes the threads that had nothing to claim.
    pub fn notify(&self) {
        self.changed.notify_all();
    }

    pub fn wait<'g>(&self, schedule: MutexGuard<'g, &'a mut Schedule>) -> MutexGuard<'g, &'a mut Schedule> {
        self.changed.wait(schedule).expect(NO_PANIC)
    }
}

/// Counts the units that are left on the CPU.
pub(crate) fn finish(schedule: &mut Schedule, threads: NonZeroUsize, watch: Watch) {
    finish_with_gpus(schedule, threads, GpuUse::Never, &Vec::new, watch).expect("only a GPU can be missing");
}

/// Counts the units that are left, on as many of the threads as memory allows, while the calling thread runs `watch`.
/// It fails only at once, for lack of a GPU.
pub(crate) fn finish_with_gpus(
    schedule: &mut Schedule,
    threads: NonZeroUsize,
    choice: GpuUse,
    find: Find,
    watch: Watch,
) -> Result<()> {
    let cards = if choice == GpuUse::Always { card::choose(find(), choice)? } else { Vec::new() };
    schedule.ledger.choice = choice;
    let wanted = schedule.share(threads.get().try_into().unwrap_or(u32::MAX), BATCH_SECONDS);
    let shortage = memory::fit(&mut schedule.plan, wanted);
    let threads = schedule.share(shortage.map_or(wanted, |shortage| shortage.threads), BATCH_SECONDS) as usize;
    let shared = &Shared { schedule: Mutex::new(&mut *schedule), changed: Condvar::new() };
    thread::scope(|scope| {
        // No thread claims anything before the cards have joined.
        let mut schedule = shared.lock();
        // Nothing is ever sent: the channel closes when the last thread drops its end.
        let (working, all_done) = mpsc::channel::<()>();
        let start = |working| {
            thread::Builder::new().spawn_scoped(scope, move || {
                work(shared);
                drop(working);
            })
        };
        // If the system has no more threads to give, those that it gave do the work. A GPU needs one to check it.
        if vec![working; threads].into_iter().flat_map(start).count() > 0 {
            start_cards(scope, shared, &mut schedule, cards);
        }
        drop(schedule);

        let mut has_looked = false;
        while all_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            // `watch` gets a copy, so that a slow disk or terminal never holds up the threads.
            let schedule = shared.lock();
            let (progress, tally, status) = (schedule.progress(), schedule.tally.clone(), schedule.ledger.status());
            if !has_looked && schedule.ledger.wants_gpu(progress.seconds_left) {
                has_looked = true;
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    let cards = card::choose(find(), choice).unwrap_or_default();
                    start_cards(scope, shared, &mut shared.lock(), cards);
                });
            }
            drop(schedule);
            watch(Progress { shortage, ..progress }, &tally, &status);
        }
    });
    // If the system gave no thread at all, this one does the work.
    schedule.finish();
    Ok(())
}

fn start_cards<'s>(scope: &'s Scope<'s, '_>, shared: &'s Shared, schedule: &mut Schedule, cards: Vec<Card>) {
    for card in cards {
        let feeder = Feeder::new(schedule, &card.adapter);
        let account = feeder.account;
        if thread::Builder::new().spawn_scoped(scope, move || card::work(shared, card, feeder)).is_err() {
            schedule.ledger.accounts[account].is_retired = true;
        }
    }
}

/// Claims, counts and records batches until no more can come.
fn work(shared: &Shared) {
    let plan = shared.lock().plan.clone();
    let mut counter = Counter::new(&plan);
    let mut schedule = shared.lock();
    loop {
        let Some(units) = schedule.claim() else {
            if schedule.units_left() == 0 || !schedule.ledger.has_accounts() {
                return;
            }
            schedule = shared.wait(schedule);
            continue;
        };
        drop(schedule);
        let start = Instant::now();
        counter.assign(units).finish();
        let seconds = start.elapsed().as_secs_f64();
        schedule = shared.lock();
        schedule.record(counter.take_batch(), seconds);
        shared.notify();
    }
}
