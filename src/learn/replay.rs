//! A run that goes back as well as forwards.

use crate::base::debug::debug_by_name;
use crate::base::error::Result;
use crate::board::notation::Names;
use crate::board::position::Position;
use crate::learn::method::SearchOptions;
use crate::learn::nodes::{Nodes, TreeNode};
use crate::learn::pseudocode::pseudocode;
use crate::learn::search::{Family, Search};
use crate::learn::slide::Slide;
use crate::learn::step::{SearchStep, Statistics};
use crate::learn::{local_slide, tree_slide};

/// The steps between two saved states.
const SAVING_INTERVAL: u64 = 1024;
/// A tree with this many rows to fill is small enough to show whole.
const MOST_FREE_ROWS_UNFOLDED: u32 = 6;
const MOST_CURVE_INTERVALS: usize = 500;

/// A [`Search`] that can go to any step, and show it.
///
/// It goes back by running on from a saved state. Those lie ever further apart, the longer ago they were, so memory grows
/// with the logarithm of the steps, and going back costs on average a few times the distance.
///
/// ```
/// use nqueens::{Method, Position, Replay, SearchOptions, Size};
/// let mut replay = Replay::new(&Position::empty(Size::new(4)?), SearchOptions::new(Method::ForwardChecking))?;
/// assert_eq!(replay.seek(u64::MAX, u64::MAX).solutions, 1);
/// replay.seek(2, u64::MAX);
/// assert_eq!(replay.slide().words, "The queen on (0, 0) prunes 6 squares from the open rows.");
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Replay {
    start: Position,
    options: SearchOptions,
    now: State,
    /// In order of their steps, from step 0.
    saved: Vec<State>,
    /// The tree at the end, if it is small.
    whole: Vec<TreeNode>,
    /// For a local search: the attacking pairs of each full board so far.
    curve: Vec<u32>,
}

debug_by_name!(Replay);

#[derive(Clone)]
struct State {
    search: Search,
    last: Option<SearchStep>,
    statistics: Statistics,
    nodes: Nodes,
}

impl State {
    fn new(search: Search, folds: bool) -> Self {
        let statistics = Statistics { is_over: search.is_over(), ..Statistics::default() };
        Self { search, last: None, statistics, nodes: Nodes::new(folds) }
    }

    /// Takes a step, and says whether there was one.
    fn advance(&mut self) -> bool {
        let Some(step) = self.search.next() else { return false };
        self.statistics.add(&step);
        self.statistics.is_over = self.search.is_over();
        self.nodes.add(&step, self.statistics.steps);
        self.last = Some(step);
        true
    }
}

impl Replay {
    /// Starts at step 0. It refuses what [`Search::new`] does.
    pub fn new(position: &Position, options: SearchOptions) -> Result<Self> {
        let search = Search::new(position, options)?;
        let mut whole = Vec::new();
        if !options.method.is_local() && position.free_rows() <= MOST_FREE_ROWS_UNFOLDED {
            let mut end = State::new(search.clone(), false);
            while end.advance() {}
            whole = end.nodes.list;
        }
        let now = State::new(search, true);
        let mut replay =
            Self { start: position.clone(), options, saved: vec![now.clone()], now, whole, curve: Vec::new() };
        replay.update_curve();
        Ok(replay)
    }

    /// Goes towards a step, and says how far it came. It stops early at the end of the run, at each solution on the way,
    /// and after `budget` steps: call it again to go on.
    pub fn seek(&mut self, step: u64, budget: u64) -> Statistics {
        if step < self.now.statistics.steps {
            self.saved.retain(|state| state.statistics.steps <= step);
            self.now = self.saved[self.saved.len() - 1].clone();
            self.update_curve();
        }
        for _ in 0..budget.min(step - self.now.statistics.steps) {
            if self.next().is_none_or(|step| *step == SearchStep::Solution) {
                break;
            }
        }
        self.now.statistics
    }

    /// The step that led to the board on show. There is none at step 0.
    pub fn last(&self) -> Option<&SearchStep> {
        self.now.last.as_ref()
    }

    /// What to show of the step that has been reached.
    pub fn slide(&self) -> Slide {
        let queens = match &self.now.search.0 {
            Family::Tree(search) => search.queens.clone(),
            Family::Local(search) => {
                (0..search.size).filter(|row| search.empty >> row & 1 == 0).map(|row| search.queen(row)).collect()
            }
        };
        let position = Position::new(self.start.size(), queens, self.start.blocked().to_vec());
        let names = Names::new(self.options.notation, self.start.size());
        let mut slide = Slide::new(self.options.method, position.expect("a search keeps to the board"), names);
        if self.last().is_none() && self.curve.is_empty() {
            slide.words = pseudocode(self.options.method).summary.into();
        }
        match &self.now.search.0 {
            Family::Tree(search) => {
                tree_slide::describe(&mut slide, search, self.last(), self.now.statistics.solutions);
                slide.is_whole = !self.whole.is_empty();
                slide.nodes = if slide.is_whole { &self.whole } else { &self.now.nodes.list }.clone();
            }
            Family::Local(search) => {
                local_slide::describe(&mut slide, search, self.last(), &self.curve);
                if let Some(moves) = self.curve.len().checked_sub(1) {
                    let intervals = moves.min(MOST_CURVE_INTERVALS);
                    slide.curve =
                        (0..intervals + 1).map(|point| self.curve[point * moves / intervals.max(1)]).collect();
                }
            }
        }
        slide
    }

    fn next(&mut self) -> Option<&SearchStep> {
        if !self.now.advance() {
            return None;
        }
        self.update_curve();
        let steps = self.now.statistics.steps;
        if steps.is_multiple_of(SAVING_INTERVAL) {
            // The state of step s is kept for 4p more steps, where p is the largest power of two that divides s. That of
            // step 0 is always kept.
            self.saved.retain(|State { statistics: saved, .. }| {
                (steps - saved.steps).checked_shr(saved.steps.trailing_zeros()).is_none_or(|age| age < 4)
            });
            self.saved.push(self.now.clone());
        }
        self.last()
    }

    /// Makes the curve end at the board on show.
    fn update_curve(&mut self) {
        if let Family::Local(search) = &self.now.search.0 {
            self.curve.truncate(self.now.statistics.moves as usize);
            if search.empty == 0 {
                self.curve.push(search.pairs);
            }
        }
    }
}
