//! A run of any method.

use crate::base::debug::debug_by_name;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::wording::{Grouped, past_limit};
use crate::board::position::Position;
use crate::learn::local::LocalSearch;
use crate::learn::method::{Method, SearchOptions};
use crate::learn::step::SearchStep;
use crate::learn::tree::TreeSearch;

/// The steps of a [`Method`], each found when it is asked for.
///
/// In a tree search the position's queens stand throughout. A local search starts from them, and moves them like any other.
///
/// ```
/// use nqueens::{Method, Position, Search, SearchOptions, SearchStep, Size};
/// let board = Position::empty(Size::new(8)?);
/// let pruning = Search::new(&board, SearchOptions::new(Method::ForwardChecking))?;
/// assert_eq!(pruning.filter(|step| *step == SearchStep::Solution).count(), 92);
///
/// let climb = Search::new(&board, SearchOptions::new(Method::HillClimbing).with_seed(1).with_sideways(100))?;
/// assert_eq!(climb.last(), Some(SearchStep::Solution));
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone)]
pub struct Search(pub(crate) Family);

debug_by_name!(Search);

/// The two families of methods, with the state of a run.
#[derive(Clone)]
pub(crate) enum Family {
    Tree(TreeSearch),
    Local(LocalSearch),
}

impl Search {
    /// The size is at most 64. A local search refuses a start with two queens in a row, a queen on a blocked square, or
    /// a row that is all blocked.
    pub fn new(position: &Position, options: SearchOptions) -> Result<Self> {
        position.size().at_most(limits::SEARCHED_SIZE, "a trace", "")?;
        let SearchOptions { method, sideways, .. } = options;
        if sideways > 0 && method != Method::HillClimbing {
            return Err(Error::InvalidInput(format!("{} makes no sideways moves: hill-climbing does", method.name())));
        }
        if sideways > limits::SIDEWAYS_MOVES {
            let fault = format!("{} sideways moves are too many", Grouped(sideways.into()));
            return Err(past_limit(&fault, limits::SIDEWAYS_MOVES, ""));
        }
        Ok(Self(match method.is_local() {
            true => Family::Local(LocalSearch::new(position, options)?),
            false => Family::Tree(TreeSearch::new(position, method)),
        }))
    }

    /// Whether no step is left.
    pub(crate) fn is_over(&self) -> bool {
        match &self.0 {
            Family::Tree(search) => search.is_over(),
            Family::Local(search) => search.is_over,
        }
    }
}

impl Iterator for Search {
    type Item = SearchStep;

    fn next(&mut self) -> Option<SearchStep> {
        match &mut self.0 {
            Family::Tree(search) => search.next(),
            Family::Local(search) => search.next(),
        }
    }
}

impl std::iter::FusedIterator for Search {}
