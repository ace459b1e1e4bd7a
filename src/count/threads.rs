//! Runs a schedule on many threads. It is the only part of the crate that has threads or a clock.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use crate::base::job::Job;
use crate::count::counter::Counter;
use crate::count::memory;
use crate::count::pace::Pace;
use crate::count::plan::Plan;
use crate::count::schedule::{Progress, Schedule};
use crate::count::tally::Tally;

const TICK: Duration = Duration::from_millis(50);
/// A unit may take microseconds or minutes. Batches of about this long make the lock on the schedule cost nothing.
const BATCH_SECONDS: f64 = 0.001;

/// The number of threads that can run at once.
pub(crate) fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Counts the units that are left, on as many of the threads as memory allows. Meanwhile the calling thread shows `watch`
/// the state so far, twenty times a second.
pub(crate) fn finish(schedule: &mut Schedule, threads: NonZeroUsize, watch: &mut dyn FnMut(Progress, &Tally)) {
    let wanted = Pace::new(schedule, threads.get().try_into().unwrap_or(u32::MAX), BATCH_SECONDS).workers();
    let shortage = memory::fit(&mut schedule.plan, wanted);
    let pace = Pace::new(schedule, shortage.map_or(wanted, |shortage| shortage.threads), BATCH_SECONDS);
    let (plan, threads) = (schedule.plan.clone(), pace.workers());
    let shared = Mutex::new((&mut *schedule, pace));
    thread::scope(|scope| {
        // Nothing is ever sent: the channel closes when the last thread drops its end.
        let (working, all_done) = mpsc::channel::<()>();
        for working in vec![working; threads as usize] {
            // If the system has no more threads to give, those that it gave do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, || {
                work(&shared, &plan);
                drop(working);
            });
        }
        while all_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            // `watch` gets a copy, so that a slow disk or terminal never holds up the threads.
            let (progress, tally) = {
                let (schedule, pace) = &*lock(&shared);
                (schedule.progress(pace), schedule.tally.clone())
            };
            watch(Progress { shortage, ..progress }, &tally);
        }
    });
    // If the system gave no thread at all, this one does the work.
    schedule.finish();
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no thread panics while it holds the schedule")
}

/// Claims, counts and records batches until none is left.
fn work(shared: &Mutex<(&mut Schedule, Pace)>, plan: &Plan) {
    let mut counter = Counter::new(plan);
    let mut guard = lock(shared);
    while let (schedule, pace) = &mut *guard
        && let Some(units) = schedule.claim(pace)
    {
        drop(guard);
        let start = Instant::now();
        counter.assign(units).finish();
        let (batch, seconds) = (counter.take_batch(), start.elapsed().as_secs_f64());
        guard = lock(shared);
        let (schedule, pace) = &mut *guard;
        pace.record(&batch, seconds);
        schedule.record(batch);
    }
}
