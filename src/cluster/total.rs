//! Adds up a whole run, refuses a total that the board cannot have, and compares any other with the published one.
//!
//! The published counts are only compared with. They are never given as an answer, nor put in a message. The page
//! reads the same two tables, so they are files of their own.

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::cluster::results::Run;
use crate::count::plan::Plan;

/// OEIS A000170 from size 1: all solutions.
const ALL: [u64; 27] = include!("A000170.txt");

/// OEIS A002562 from size 1: solutions up to rotation and reflection.
const UNIQUE: [u64; 27] = include!("A002562.txt");

/// OEIS A032522: the solutions of size 28 that a half turn leaves as they are. All others come in classes of eight.
const HALF_TURN_28: u128 = 1_250_901_440;

/// What the shards of a run add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// The number of solutions, as counted.
    pub count: u128,
    /// Says so if that is at odds with a published count.
    pub contradiction: Option<String>,
}

impl Run {
    /// Adds up the shards. It refuses a run that is not whole, and a total that the board cannot have.
    pub fn total(&self) -> Result<Total> {
        if !self.is_whole() {
            return Err(Error::BadCheckpoint("a total needs exactly one sum for each shard".into()));
        }
        let impossible =
            |cause: &str| Error::BadCheckpoint(format!("the total is impossible, so some shard is wrong: {cause}"));
        let sum = self.claims.values().try_fold(0_u128, |sum, claims| sum.checked_add(claims[0].sum));
        let sum = sum.ok_or_else(|| impossible("the shards add up to more than any count could reach"))?;
        let (count, weight) = (self.plan.solutions(sum), weight_of_one(&self.plan));
        if sum % weight != 0 {
            return Err(impossible(&format!("the sums add up to {sum}, which must be {weight} times a whole count")));
        }
        let (position, is_unique) = (self.plan.position(), self.board.unique);
        match broken_law(position, is_unique, count) {
            Some(law) => Err(impossible(&format!("the shards make {count}, but {law}"))),
            None => Ok(Total { count, contradiction: contradiction(position, is_unique, count) }),
        }
    }
}

/// What one solution, or one class, adds to the sum of all units.
pub(super) fn weight_of_one(plan: &Plan) -> u128 {
    (1..).find(|&sum| plan.solutions(sum) > 0).expect("some sum stands for a solution")
}

/// No position has more solutions than there are ways to give its free rows the free columns.
pub(super) fn most_solutions(position: &Position) -> u128 {
    if position.has_conflict() { 0 } else { position.permutations() }
}

fn broken_law(position: &Position, is_unique: bool, total: u128) -> Option<String> {
    let (size, most) = (position.size().get(), most_solutions(position));
    let divisor = if is_unique { 1 } else { divisor_by_symmetry(position) };
    if total > most {
        Some(format!("this board has at most {most} ways to give each row a column"))
    } else if total == 0 && size >= 4 && position.is_empty() {
        Some("every empty board from size 4 has a solution".into())
    } else if !total.is_multiple_of(divisor) {
        Some(format!("by the board's symmetry its count is a multiple of {divisor}"))
    } else {
        None
    }
}

/// Past size 1 no solution is its own mirror image, so a reflection that fixes the position pairs its solutions off.
///
/// On an empty board the classes have 4 or 8 members, but for those that a quarter turn fixes. Such a solution is made
/// of `size / 4` sets of four queens, each of which can be mirrored alone, as its image holds the same lines. So these
/// solutions number a multiple of 4 from size 8, and sizes 6 and 7 have none.
fn divisor_by_symmetry(position: &Position) -> u128 {
    match position.size().get() {
        1 => 1,
        6.. if position.is_empty() => 4,
        _ if position.symmetries()[4..].contains(position) => 2,
        _ => 1,
    }
}

fn contradiction(position: &Position, is_unique: bool, total: u128) -> Option<String> {
    let size = position.is_empty().then(|| position.size().get())?;
    let (table, source) = if is_unique { (UNIQUE, "A002562") } else { (ALL, "A000170") };
    match table.get(size as usize - 1) {
        Some(&published) => (u128::from(published) != total)
            .then(|| format!("the total {total} differs from the published count for size {size} (OEIS {source})")),
        None => (size == 28 && !is_unique && total % 8 != HALF_TURN_28 % 8).then(|| {
            format!(
                "the total {total} differs, modulo 8, from the published count of solutions that a half turn fixes \
                 (OEIS A032522), though all others come in eights"
            )
        }),
    }
}
