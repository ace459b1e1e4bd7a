//! The queries that can be asked, and what each of them counts.

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::solution::Solution;
use crate::board::square::Square;
use crate::count::plan::{self, Measure, Plan};
use crate::count::schedule::Schedule;
use crate::count::scheme::Scheme;
use crate::count::tally::Tally;
use crate::query::branch::{Branch, Cursor};
use crate::query::index::{self, Locator};
use crate::query::list::{self, Solutions};
use crate::query::{Next, Query};
use crate::search::portfolio::FEW_ROWS;

/// The classes of solutions under rotation and reflection, by their number of members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Classes {
    /// Only size 1 has one.
    pub of_one: u128,
    /// Those that a quarter turn leaves as they are.
    pub of_two: u128,
    /// Those that only a half turn leaves as they are.
    pub of_four: u128,
    /// Those with no symmetry.
    pub of_eight: u128,
}

impl Query<Tally> {
    /// Counts the units that a tally of this plan lacks, claimed or not, and gives it back whole.
    ///
    /// # Panics
    ///
    /// If the tally was made for a plan of another board or scheme. Stored text cannot cause that, because
    /// [`Tally::resume`] refuses the checkpoint of another count.
    #[track_caller]
    pub fn count(plan: &Plan, tally: Tally) -> Self {
        assert!(tally.is_of(plan), "the tally is not of this plan: {}", tally.checkpoint());
        let mut schedule = Schedule::new(plan.clone());
        // A clone holds no claims.
        schedule.tally.clone_from(&tally);
        Self::of_schedule(schedule, |counted| counted.tally.clone())
    }
}

impl Query<Classes> {
    /// The symmetry classes of an empty board of size 28 at most, in the time of a count.
    pub fn classes(size: Size) -> Result<Self> {
        Ok(Self::of_schedule(Schedule::new(Plan::unique(size)?), |counted| {
            if counted.plan.position().size().get() == 1 {
                return Classes { of_one: 1, of_two: 0, of_four: 0, of_eight: 0 };
            }
            // A solution that a quarter turn fixes has 2 images, and one that only a half turn fixes has 4.
            let (half_turn, quarter_turn) = (u128::from(counted.details[0]), u128::from(counted.details[1]));
            let (of_two, of_four) = (quarter_turn / 2, (half_turn - quarter_turn) / 4);
            Classes { of_one: 0, of_two, of_four, of_eight: counted.solutions() - of_two - of_four }
        }))
    }
}

impl Query<Vec<Vec<u128>>> {
    /// By row and column, the solutions with a queen on each square. The size is at most 28 for an empty board, and 64
    /// for any other.
    pub fn heatmap(position: &Position) -> Result<Self> {
        if position.is_empty() {
            position.size().at_most(limits::COUNTED_SIZE, "the heatmap of an empty board", "")?;
        }
        position.size().at_most(limits::SEARCHED_SIZE, "a heatmap", "")?;
        let (position, size) = (position.clone(), position.size().get());
        Ok(Self::new(move |counted| match counted {
            // The search for any solution comes first, and gets no share of the progress.
            None if !position.is_empty() && position.free_rows() as usize > FEW_ROWS => {
                let any = Plan::by(&position, Measure::Any, Scheme::Branches).expect("the search suits any position");
                Next::Count(any.into(), f64::INFINITY)
            }
            Some(counted) if counted.plan.measure == Measure::Heat || counted.solutions() == 0 => {
                let row = |row| (0..size).map(|column| counted.heat(Square::new(row, column))).collect();
                Next::Answer((0..size).map(row).collect())
            }
            _ => Next::Count(Plan::measuring(&position, Measure::Heat).into(), 0.0),
        }))
    }
}

impl Query<Cursor> {
    /// Finds where a list must start to give the solution with this index after few others.
    pub(crate) fn locate(position: &Position, index: u128) -> Result<Self> {
        list::check_limits(position)?;
        Ok(Locator::new(position, &Cursor { floor: Vec::new(), skip: index }).into_query())
    }

    /// The same, for an index that is drawn from the seed.
    pub(crate) fn locate_at_random(position: &Position, seed: u64) -> Result<Self> {
        plan::check_limits(position)
            .map_err(|refusal| Error::TooLarge(format!("a uniform sample needs a count, and {refusal}")))?;
        list::check_limits(position)?;
        Ok(Locator::drawing(position, seed).into_query())
    }

    fn then_list(self, position: &Position) -> Query<Solutions> {
        let position = position.clone();
        self.map(move |cursor| Solutions::at(&position, false, cursor).expect("its limits were checked"))
    }
}

impl Query<Solutions> {
    /// The solutions from this index on, in lexicographic order. The limits are those of [`Solutions::new`].
    pub fn solutions_from(position: &Position, index: u128) -> Result<Self> {
        Ok(Query::locate(position, index)?.then_list(position))
    }
}

impl Query<Option<Solution>> {
    /// The solution with this index, from 0, in lexicographic order. The limits are those of [`Solutions::new`].
    pub fn solution_at(position: &Position, index: u128) -> Result<Self> {
        Ok(Query::solutions_from(position, index)?.map(|mut list| list.next()))
    }

    /// A solution, each equally likely. A seed gives the same one on every machine. The limits are those of a count and
    /// of a list.
    pub fn sample(position: &Position, seed: u64) -> Result<Self> {
        Ok(Query::locate_at_random(position, seed)?.then_list(position).map(|mut list| list.next()))
    }
}

impl Query<u128> {
    /// The index of a solved board among the solutions of `within`. Any other board is refused. The limits on `within`
    /// are those of [`Solutions::new`].
    pub fn rank(solution: &Position, within: &Position) -> Result<Self> {
        let refusal = |fault: String| Error::InvalidInput(format!("the board has no rank: {fault}"));
        let (size, within_size) = (solution.size(), within.size());
        if size != within_size {
            return Err(refusal(format!("it has size {size}, and the position to rank it in has size {within_size}")));
        }
        list::check_limits(within)?;
        if !solution.is_solved() {
            return Err(refusal(format!("it is not a solution. {}", solution.validate())));
        }
        if let Some(queen) = within.queens().iter().find(|&&queen| !solution.has_queen(queen)) {
            return Err(refusal(format!("it lacks the given queen on {queen}")));
        }
        if let Some(square) = within.blocked().iter().find(|&&square| solution.has_queen(square)) {
            return Err(refusal(format!("it has a queen on the blocked square {square}")));
        }
        let branch = Branch::new(within).expect("the queens of a solution do not clash");
        Ok(index::rank(branch, solution.queen_columns()))
    }
}
