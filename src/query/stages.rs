//! Every query is a series of plans, each of which any number of workers can share.

use std::task::{Poll, ready};

use crate::base::job::Job;
use crate::board::position::Position;
use crate::count::cut::{Cut, Measure};
use crate::count::estimate::Openings;
use crate::count::plan::Plan;
use crate::count::schedule::{Outlook, Progress, Schedule};
use crate::count::tally::Tally;
use crate::query::index::{Locator, Ranker, Stage};
use crate::search::portfolio::FEW_ROWS;

/// What decides the next plan.
pub(crate) enum Question {
    /// There is none: the answer lies in the last schedule.
    Settled,
    /// Whether there is any solution was asked first. If there is, this follows.
    IfAny(Box<Plan>),
    Locate(Box<Locator>),
    Rank(Box<Ranker>),
}

/// As a job, it counts every plan on this thread.
pub(crate) struct Stages {
    pub question: Question,
    /// The plan that is being counted, or at the end the last one, if there was any.
    pub schedule: Option<Box<Schedule>>,
    is_over: bool,
    /// The solutions that the plans so far were expected to have, by which each gets its share of the progress.
    expected: f64,
}

impl Stages {
    pub fn new(question: Question) -> Self {
        let mut stages = Self { question, schedule: None, is_over: false, expected: 0.0 };
        stages.advance();
        stages
    }

    /// One plan, of which the tally may cover a shard, or be partly done.
    pub fn of_plan(plan: Plan, tally: Option<Tally>) -> Self {
        let mut schedule = Box::new(Schedule::new(plan));
        if let Some(tally) = tally {
            schedule.tally = tally;
        }
        Self { question: Question::Settled, schedule: Some(schedule), is_over: false, expected: 0.0 }
    }

    pub fn heat(position: &Position) -> Self {
        let plan = Plan::measuring(position.clone(), Measure::Heat);
        if position.is_empty() || position.free_rows() as usize <= FEW_ROWS {
            return Self::of_plan(plan, None);
        }
        let any = Plan::new(position.clone(), Measure::Any, Cut::tree(position));
        let mut stages = Self { question: Question::IfAny(Box::new(plan)), ..Self::of_plan(any, None) };
        stages.current().expect("it has a plan").outlook.fraction_after = 0.0;
        stages
    }

    /// The schedule to work on, until the query is over.
    pub fn current(&mut self) -> Option<&mut Schedule> {
        self.schedule.as_deref_mut().filter(|_| !self.is_over)
    }

    /// Moves on, once every unit of the current schedule is recorded.
    pub fn advance(&mut self) {
        let counted = self.schedule.as_deref();
        let stage = match &mut self.question {
            Question::Settled => None,
            Question::IfAny(plan) => counted
                .filter(|counted| counted.plan.measure == Measure::Any && counted.solutions() > 0)
                .map(|_| Stage { plan: Plan::clone(plan), work_after: 0.0 }),
            Question::Locate(locator) => locator.next(counted),
            Question::Rank(ranker) => ranker.next(counted),
        };
        let Some(Stage { plan, work_after }) = stage else {
            self.is_over = true;
            return;
        };
        let before = self.progress();
        let own = 1.0 + Openings::of(plan.position()).map_or(0.0, |openings| openings.solutions());
        self.expected += own;
        let fraction_after = before.fraction.max(self.expected / (self.expected + work_after * own));
        let mut schedule = Box::new(Schedule::new(plan));
        schedule.outlook = Outlook { before, fraction_after, work_after };
        self.schedule = Some(schedule);
    }

    pub fn progress(&self) -> Progress {
        let progress = self.schedule.as_ref().map_or(Progress::default(), |schedule| schedule.progress());
        if self.is_over { Progress { fraction: 1.0, seconds_left: Some(0.0), ..progress } } else { progress }
    }

    /// The schedule of a query that always has one.
    pub fn last(&self) -> &Schedule {
        self.schedule.as_deref().expect("this query has a plan")
    }

    /// For a finished count of classes, those of 1, 2, 4 and 8 members.
    ///
    /// A solution that a quarter turn fixes has 2 images, and one that only a half turn fixes has 4.
    pub fn classes(&self) -> [u128; 4] {
        let last = self.last();
        if last.plan.position().size().get() == 1 {
            return [1, 0, 0, 0];
        }
        let (half_turn, quarter_turn) = (u128::from(last.details[0]), u128::from(last.details[1]));
        let (of_two, of_four) = (quarter_turn / 2, (half_turn - quarter_turn) / 4);
        [0, of_two, of_four, last.solutions() - of_two - of_four]
    }

    /// For a finished ranking, the rank.
    pub fn rank(&self) -> u128 {
        if let Question::Rank(ranker) = &self.question { ranker.rank } else { 0 }
    }

    pub fn locator(&self) -> Option<&Locator> {
        if let Question::Locate(locator) = &self.question { Some(locator) } else { None }
    }
}

impl Job for Stages {
    type Output = ();

    fn step(&mut self) -> Poll<()> {
        let Some(schedule) = self.current() else { return Poll::Ready(()) };
        ready!(schedule.step());
        self.advance();
        Poll::Pending
    }
}
