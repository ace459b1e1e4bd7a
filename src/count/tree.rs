//! Counts the completions of a position by the pruned search, cut into units.
//!
//! The units are a range of numbers that is handed down the search tree: the tightest line shares it out among its open
//! squares, and so on until a unit is alone. Nothing is stored per unit, so planning takes no longer for a million.

use std::task::{Poll, ready};

use crate::base::job::Job;
use crate::board::position::Position;
use crate::board::square::{Line, Square};
use crate::search::exact::bitset::{BitsetSearch, WORK_PER_STEP};
use crate::search::portfolio::{FEW_ROWS, Portfolio};
use crate::search::state::residual::Residual;

const SOLUTIONS_PER_UNIT: f64 = 10_000.0;
/// Enough to pass the stages before the exact search, which are short, and to give that about two milliseconds.
const STEPS_TO_REFUTE: usize = 8;

/// The search tree of a position up to size 64, cut into independent units.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// `None` if there is known to be no completion.
    root: Option<Residual>,
    units: u64,
}

impl Tree {
    pub fn new(position: &Position, most_units: u64) -> Self {
        let root = Residual::of(position).filter(|root| !is_soon_refuted(root));
        Self { units: root.as_ref().map_or(1, units_for).min(most_units), root }
    }

    pub fn units(&self) -> u64 {
        self.units
    }

    /// Whether there is known to be no completion.
    pub fn is_refuted(&self) -> bool {
        self.root.is_none()
    }

    /// A search for one completion, unless there is known to be none.
    pub fn solve(&self) -> Option<Box<Portfolio>> {
        self.root.clone().map(|root| Portfolio::new(root, None))
    }

    /// A search of one unit.
    pub fn search(&self, unit: u64) -> UnitSearch {
        let root = self.root.clone().map(|residual| Branch { residual, queens: Vec::new() });
        let waiting = root.map_or(Vec::new(), |root| branches_of(root, unit, self.units));
        UnitSearch { waiting, search: None, queens: Vec::new(), found: 0 }
    }
}

/// A cause that rules out the whole position would otherwise be found again in every unit.
pub(crate) fn is_soon_refuted(root: &Residual) -> bool {
    if root.rows().len() <= FEW_ROWS {
        return false;
    }
    let mut finish = Portfolio::new(root.clone(), None);
    (0..STEPS_TO_REFUTE).map(|_| finish.step()).find(Poll::is_ready) == Some(Poll::Ready(None))
}

/// Guesses the number of completions: the permutations that keep to open squares, of which the diagonals let about one
/// in 2.2 per row pass. A position with many free rows may be slow with few completions, and gets some units for that.
fn units_for(root: &Residual) -> u64 {
    let rows = root.rows().len();
    let share = |row| root.open_squares(Line::Row(row)).count() as f64 / rows as f64;
    let guess: f64 = (1u32..).zip(root.rows()).map(|(rank, &row)| f64::from(rank) * share(row) / 2.2).product();
    let least = 1 << (rows.saturating_sub(FEW_ROWS) / 2).min(10);
    ((guess / SOLUTIONS_PER_UNIT) as u64).max(least)
}

/// What is left once some queens are added to the position.
#[derive(Clone)]
struct Branch {
    residual: Residual,
    queens: Vec<Square>,
}

impl Branch {
    fn with(mut self, queen: Square) -> Self {
        self.residual.place(queen);
        self.queens.push(queen);
        self
    }
}

/// The branches that fall to one of the units that share a branch.
fn branches_of(mut branch: Branch, mut unit: u64, mut units: u64) -> Vec<Branch> {
    loop {
        let residual = &branch.residual;
        let tightest = residual.lines().filter(|_| units > 1).min_by_key(|&line| residual.open_squares(line).count());
        let Some(line) = tightest else { return if unit == 0 { vec![branch] } else { Vec::new() } };
        let squares: Vec<Square> = residual.open_squares(line).collect();
        let width = squares.len() as u64;
        if units < width || width == 0 {
            let own = (0..).zip(squares).filter(|(place, _)| place % units == unit);
            return own.map(|(_, queen)| branch.clone().with(queen)).collect();
        }
        // Units are dealt round the squares like cards.
        let taken = unit % width;
        branch = branch.with(squares[taken as usize]);
        (unit, units) = (unit / width, (units - taken).div_ceil(width));
    }
}

pub(crate) struct UnitSearch {
    waiting: Vec<Branch>,
    search: Option<Box<BitsetSearch>>,
    /// The queens of the branch that is being searched.
    queens: Vec<Square>,
    found: u64,
}

impl UnitSearch {
    /// The queens that each branch adds to the position, for the branches that are not begun.
    pub fn branches(&self) -> impl Iterator<Item = &[Square]> {
        self.waiting.iter().map(|branch| &branch.queens[..])
    }

    /// A step towards the number of completions. Unless `heat` is empty, each adds 1 to it at the squares that it adds.
    pub fn step(&mut self, size: usize, heat: &mut [u64]) -> Poll<u64> {
        if let Some(search) = &mut self.search {
            let mut work = WORK_PER_STEP;
            while ready!(search.advance(&mut work)) {
                self.found += 1;
                if !heat.is_empty() {
                    let queens = self.queens.iter().copied().chain(search.queens());
                    queens.for_each(|queen| heat[queen.row as usize * size + queen.column as usize] += 1);
                    work -= size as i32;
                }
            }
        }
        let Some(Branch { residual, queens }) = self.waiting.pop() else { return Poll::Ready(self.found) };
        (self.search, self.queens) = (Some(BitsetSearch::new(&residual, None, None)), queens);
        Poll::Pending
    }
}
