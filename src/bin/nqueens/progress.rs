//! Runs a query on many threads, with a progress bar.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use nqueens::{Progress, Query, Shortage, Tally};

use crate::output::note;

const MOST_THREADS: usize = 4096;
/// A count that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(300);
/// The steps of the bar, which shows three decimals of a percentage.
const STEPS: f64 = 1e5;

#[derive(clap::Args)]
pub struct ThreadsFlag {
    /// Count on T threads, as far as memory allows [default: one for each core]
    #[arg(long, value_name = "T", value_parser = thread_count)]
    threads: Option<NonZeroUsize>,
    /// The first lack of memory that held a count back. It is told once.
    #[arg(skip)]
    shortage: Cell<Option<Shortage>>,
}

fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MOST_THREADS);
    threads.ok_or_else(|| format!("give a whole number from 1 to {MOST_THREADS}"))
}

impl ThreadsFlag {
    pub fn get(&self) -> NonZeroUsize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    /// The threads that counted, which are fewer than were asked for if memory was short.
    pub fn used(&self) -> usize {
        self.shortage.get().map_or(self.get().get(), |shortage| shortage.threads as usize)
    }

    pub fn run<T>(&self, query: Query<T>) -> T {
        self.run_watched(query, |_, _| {})
    }

    /// Also shows `watch` the tally so far, with the bar, above which it may write.
    pub fn run_watched<T>(&self, query: Query<T>, mut watch: impl FnMut(&Tally, &ProgressBar)) -> T {
        // indicatif draws the bar only on a terminal, and clears it when it is dropped.
        let style = ProgressStyle::with_template("{wide_bar} {percent_precise:>7}%  {elapsed_precise}  {msg:22}");
        let bar = ProgressBar::new(STEPS as u64).with_style(style.expect("the template is valid"));
        query.finish_on(self.get(), |progress, tally| {
            if let (Some(shortage), None) = (progress.shortage, self.shortage.get()) {
                self.shortage.set(Some(shortage));
                bar.suspend(|| note(shortage));
            }
            show(&bar, progress);
            watch(tally, &bar);
        })
    }
}

fn show(bar: &ProgressBar, progress: Progress) {
    if bar.elapsed() < DELAY || bar.is_hidden() {
        return;
    }
    bar.set_position((progress.fraction * STEPS) as u64);
    let time_left = progress.seconds_left.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    bar.set_message(time_left.map_or(String::new(), |left| format!("{} left", HumanDuration(left))));
}
