//! Runs a query on many threads, with a progress bar.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use nqueens::{GpuStatus, GpuUse, Progress, Query, Shortage, Tally};

use crate::output::{BARS, note, warn};

const MOST_THREADS: usize = 4096;
/// A count that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(300);
/// The steps of the bar, which shows three decimals of a percentage.
const STEPS: f64 = 1e5;

#[derive(clap::Args)]
pub struct ThreadsFlag {
    /// Use this many threads, or fewer if memory is short [default: one for each core]
    #[arg(long, value_name = "NUMBER", value_parser = thread_count)]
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
        let bar = new_bar();
        query.finish_on(self.get(), |progress, _| self.show(&bar, progress))
    }

    /// Runs a count with GPUs beside the threads, and also gives the names of those whose sums are in it. `watch` is
    /// shown the tally so far.
    pub fn run_with_gpus<T>(
        &self,
        query: Query<T>,
        gpu: GpuUse,
        mut watch: impl FnMut(&Tally, &GpuStatus),
    ) -> nqueens::Result<(T, Option<String>)> {
        let (bar, mut last) = (new_bar(), GpuStatus::default());
        let answer = query.finish_with_gpus(self.get(), gpu, |progress, tally, status| {
            status.warnings[last.warnings.len()..].iter().for_each(warn);
            if status.at_work != last.at_work {
                bar.set_prefix(status.at_work.as_ref().map_or(String::new(), |names| format!("{names:.40}  ")));
            }
            last.clone_from(status);
            self.show(&bar, progress);
            watch(tally, status);
        })?;
        Ok((answer, last.in_tally))
    }

    fn show(&self, bar: &ProgressBar, progress: Progress) {
        if let (Some(shortage), None) = (progress.shortage, self.shortage.get()) {
            self.shortage.set(Some(shortage));
            note(shortage);
        }
        if bar.elapsed() >= DELAY && !bar.is_hidden() {
            bar.set_position((progress.fraction * STEPS) as u64);
            let time_left = progress.seconds_left.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            bar.set_message(time_left.map_or(String::new(), |left| format!("{} left", HumanDuration(left))));
        }
    }
}

/// The bar is cleared when it is dropped.
fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix}{wide_bar} {percent_precise:>7}%  {elapsed_precise}  {msg:22}");
    BARS.add(ProgressBar::new(STEPS as u64).with_style(style.expect("the template is valid")))
}
