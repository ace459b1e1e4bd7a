//! Counts the units of a tally on many threads.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use nqueens::{Counter, Job, Plan, Tally};

use crate::failure::{Context, Result};

const TICK: Duration = Duration::from_millis(50);
/// A unit may take microseconds or minutes. Batches of about this long make the lock on the tally cost nothing.
const BATCH: Duration = Duration::from_micros(500);

/// Counts what `tally` lacks. Meanwhile the calling thread shows `watch` the state so far, twenty times a second.
pub fn count(plan: &Plan, tally: Tally, threads: NonZeroUsize, mut watch: impl FnMut(&Tally)) -> Result<Tally> {
    let threads = (threads.get() as u64).min(tally.units() - tally.units_done());
    if threads == 0 {
        return Ok(tally);
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build();
    let pool = pool.at(format_args!("cannot start {threads} threads"))?;
    let books = Books { tally: Mutex::new(tally), threads };
    pool.in_place_scope(|scope| {
        // Nothing is ever sent: the channel closes when the last thread drops its end.
        let (working, all_done) = mpsc::channel::<()>();
        for working in vec![working; threads as usize] {
            scope.spawn(|_| {
                books.work(plan);
                drop(working);
            });
        }
        while all_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            // A copy, so that a slow disk or terminal never holds up the threads.
            let so_far = books.lock().clone();
            watch(&so_far);
        }
    });
    Ok(books.lock().clone())
}

/// What the threads share.
struct Books {
    tally: Mutex<Tally>,
    threads: u64,
}

impl Books {
    fn lock(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().expect("no thread panics while it holds the tally")
    }

    /// Claims, counts and records batches until none is left.
    fn work(&self, plan: &Plan) {
        let mut counter = Counter::new(plan);
        let mut claimed = self.lock().claim(1);
        while let Some(units) = claimed {
            let start = Instant::now();
            let sum = counter.assign(units.clone()).finish();
            let batch = next_batch(units.end - units.start, start.elapsed());

            let mut tally = self.lock();
            tally.record(units, sum);
            // Batches shrink towards the end, so that the threads finish together.
            let fair_share = (tally.units() - tally.units_done()) / (4 * self.threads);
            claimed = tally.claim(batch.min(fair_share));
        }
    }
}

/// The units that would take about [`BATCH`]. It at most doubles, since a few cheap units say little about the next.
fn next_batch(units: u64, took: Duration) -> u64 {
    (units as f64 * BATCH.div_duration_f64(took).min(2.0)) as u64
}
