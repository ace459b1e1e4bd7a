//! What is answered by counting: lists, heatmaps and the indices of solutions.

pub(crate) mod branch;
mod index;
pub(crate) mod list;
mod listing;
mod queries;
mod sorter;

use std::task::Poll;

pub use queries::Classes;

use crate::base::debug::debug_by_name;
use crate::base::job::Job;
use crate::count::estimate::Openings;
use crate::count::plan::Plan;
use crate::count::schedule::{Progress, Schedule};
#[cfg(feature = "threads")]
use crate::count::{
    gpu::{GpuStatus, GpuUse, card},
    tally::Tally,
    threads,
};

/// A question whose answer is a `T`, and takes one count or a few.
///
/// As a [`Job`] it runs on the calling thread. With the feature `threads`, `finish_on` shares it among many.
///
/// ```
/// use nqueens::{Job, Position, Query, Size};
/// let board = Position::empty(Size::new(12)?);
/// let solution = Query::solution_at(&board, 10_000)?.finish().expect("there are 14,200");
/// assert_eq!(Query::rank(&solution.to_position(), &board)?.finish(), 10_000);
/// assert_eq!(Query::classes(board.size())?.finish().of_eight, 1765);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Query<T> {
    /// The count that is under way, or else the last one, if there was any.
    pub(crate) schedule: Option<Box<Schedule>>,
    next: Box<Decide<T>>,
    /// The solutions that the plans so far were expected to have, by which each gets its share of the progress.
    expected: f64,
    is_answered: bool,
}

debug_by_name!(Query<T>);

/// Says what follows the count that was finished last. Before the first count it is given `None`.
type Decide<T> = dyn FnMut(Option<&Schedule>) -> Next<T> + Send + Sync;

enum Next<T> {
    /// A plan to count, and the work that should follow it, as a multiple of its own.
    Count(Box<Plan>, f64),
    /// The end of the query.
    Answer(T),
}

impl<T: 'static> Query<T> {
    fn new(next: impl FnMut(Option<&Schedule>) -> Next<T> + Send + Sync + 'static) -> Self {
        Self { schedule: None, next: Box::new(next), expected: 0.0, is_answered: false }
    }

    /// A query that takes this one count.
    fn of_schedule(schedule: Schedule, answer: fn(&Schedule) -> T) -> Self {
        let query = Self::new(move |counted| Next::Answer(answer(counted.expect("it starts with a schedule"))));
        Self { schedule: Some(Box::new(schedule)), ..query }
    }

    /// The same query, with its answer converted.
    pub(crate) fn map<U>(self, convert: impl Fn(T) -> U + Send + Sync + 'static) -> Query<U> {
        let Self { schedule, mut next, expected, is_answered } = self;
        let next = Box::new(move |counted: Option<&Schedule>| match next(counted) {
            Next::Count(plan, work_after) => Next::Count(plan, work_after),
            Next::Answer(answer) => Next::Answer(convert(answer)),
        });
        Query { schedule, next, expected, is_answered }
    }
}

impl<T> Query<T> {
    /// How far it has come. On the calling thread it moves only from one count to the next.
    pub fn progress(&self) -> Progress {
        let progress = self.schedule.as_ref().map_or(Progress::default(), |schedule| schedule.progress());
        if self.is_answered { Progress { fraction: 1.0, seconds_left: Some(0.0), ..progress } } else { progress }
    }

    /// The count that has units left, for workers to work on. Once there is none, a step leads on to the next.
    pub(crate) fn unfinished(&mut self) -> Option<&mut Schedule> {
        self.schedule.as_deref_mut().filter(|schedule| schedule.units_left() > 0)
    }

    /// Runs to the end on so many threads, as far as memory allows. Meanwhile the calling thread shows `watch` the progress,
    /// and the tally of the count that is under way, twenty times a second. It needs the feature `threads`.
    #[cfg(feature = "threads")]
    pub fn finish_on(mut self, threads: std::num::NonZeroUsize, mut watch: impl FnMut(Progress, &Tally)) -> T {
        loop {
            if let Some(schedule) = self.unfinished() {
                threads::finish(schedule, threads, &mut |progress, tally, _| watch(progress, tally));
            }
            if let Poll::Ready(answer) = self.step() {
                return answer;
            }
        }
    }

    /// As [`Query::finish_on`], with the machine's GPUs beside the threads. They take part in the count of an empty board
    /// and of its classes. `watch` is also shown their status, and is called once more when a count is done.
    ///
    /// [`GpuUse::Always`] is refused if the board does not suit a GPU or there is none, as without the feature `gpu`.
    ///
    /// ```
    /// use nqueens::{GpuUse, Query, Size};
    /// let threads = std::thread::available_parallelism().expect("the cores are known");
    /// let classes = Query::classes(Size::new(12)?)?.finish_with_gpus(threads, GpuUse::Auto, |_, _, _| {})?;
    /// assert_eq!(classes.of_eight, 1765);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    #[cfg(feature = "threads")]
    pub fn finish_with_gpus(
        mut self,
        threads: std::num::NonZeroUsize,
        choice: GpuUse,
        mut watch: impl FnMut(Progress, &Tally, &GpuStatus),
    ) -> crate::base::error::Result<T> {
        loop {
            if let Some(schedule) = self.unfinished() {
                let choice = choice.for_plan(&schedule.plan)?;
                threads::finish_with_gpus(schedule, threads, choice, &card::find, &mut watch)?;
                watch(schedule.progress(), &schedule.tally, &schedule.ledger.status());
            }
            if let Poll::Ready(answer) = self.step() {
                return Ok(answer);
            }
        }
    }

    /// Runs to the end on a thread for each core. It needs the feature `threads`.
    #[cfg(feature = "threads")]
    pub fn finish_on_every_core(self) -> T {
        self.finish_on(threads::cores(), |_, _| {})
    }

    fn start(&mut self, plan: Plan, work_after: f64) {
        let own = 1.0 + Openings::of(plan.position()).map_or(0.0, |openings| openings.solutions());
        self.expected += own;
        let mut schedule = Schedule::new(plan);
        schedule.before = self.progress();
        schedule.fraction_after = schedule.before.fraction.max(self.expected / (self.expected + work_after * own));
        schedule.work_after = work_after;
        self.schedule = Some(Box::new(schedule));
    }
}

impl<T> Job for Query<T> {
    type Output = T;

    fn step(&mut self) -> Poll<T> {
        // Only a count with every unit recorded is ever read, so no answer can be short.
        if let Some(schedule) = self.unfinished() {
            let _ = schedule.step();
            return Poll::Pending;
        }
        match (self.next)(self.schedule.as_deref()) {
            Next::Count(plan, work_after) => {
                self.start(*plan, work_after);
                Poll::Pending
            }
            Next::Answer(answer) => {
                self.is_answered = true;
                Poll::Ready(answer)
            }
        }
    }
}
