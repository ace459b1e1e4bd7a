//! The progress bar of a count.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use nqueens::Tally;

/// A count that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(300);

/// A bar on standard error. indicatif draws it only on a terminal, and clears it when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    start: Instant,
    /// The units that an earlier run counted, which say nothing about the speed of this one.
    resumed: u64,
}

impl Progress {
    pub fn new(tally: &Tally) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent_precise:>7}%  {elapsed_precise}  {msg:22}");
        let bar = ProgressBar::new(tally.units()).with_style(style.expect("the template is valid"));
        Self { bar, start: Instant::now(), resumed: tally.units_done() }
    }

    pub fn show(&self, tally: &Tally) {
        let (elapsed, done) = (self.start.elapsed(), tally.units_done());
        if elapsed < DELAY || self.bar.is_hidden() {
            return;
        }
        self.bar.set_position(done);
        // Any stretch of units is a fair sample, so the mean speed of the whole run is the best guide.
        let seconds_left = elapsed.as_secs_f64() * (tally.units() - done) as f64 / (done - self.resumed) as f64;
        let time_left = Duration::try_from_secs_f64(seconds_left);
        self.bar.set_message(time_left.map_or(String::new(), |left| format!("{} left", HumanDuration(left))));
    }

    /// Writes a line above the bar.
    pub fn note(&self, message: &str) {
        self.bar.suspend(|| crate::output::note(message));
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
