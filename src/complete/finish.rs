//! Finds one completion of a remainder.

use std::task::Poll;

use super::random::Random;
use super::remainder::Remainder;
use super::search::{Search, WORK_PER_STEP};
use crate::{Job, Square};

pub(super) struct Finish(Search);

impl Finish {
    pub fn new(remainder: Remainder, mut random: Option<Random>) -> Self {
        Self(Search::new(&remainder, random.as_mut()))
    }
}

impl Job for Finish {
    type Output = Option<Vec<Square>>;

    fn step(&mut self) -> Poll<Self::Output> {
        self.0.advance(&mut WORK_PER_STEP.clone()).map(|found| found.then(|| self.0.queens().collect()))
    }
}
