//! Local search for a solution that keeps many of a position's queens. It proves nothing, and never ends.
//!
//! No two queens on its board clash. A move gives a random free line a queen, on the square whose attackers are the
//! cheapest to evict. A queen costs the weights of its row and column, and more if it is given. A line gains weight
//! whenever it has to evict, so the hard lines come to be served first (Morris's breakout method, 1993).

use crate::base::random::Random;
use crate::board::position::Position;
use crate::board::solution::Solution;
use crate::board::square::{Line, Square};
use crate::search::state::line_counts::TESTS_PER_STEP;
use crate::search::state::occupancy::{Occupancy, lines_through};
use crate::search::state::residual::Residual;

/// A move compares at most this many squares of each kind: those on free crossing lines, given ones, and all others.
const MOST_CANDIDATES: usize = 128;
const TESTS_PER_CANDIDATE: usize = 4;
const FIRST_WEIGHT: i64 = 4;
/// The tabu tenure: a new queen cannot be evicted for up to this many moves, which breaks cycles.
const LONGEST_TENURE: usize = 8;
const NO_ROW: u32 = u32::MAX;

/// The latest queen of a row.
#[derive(Clone, Copy, Default)]
struct Queen {
    column: u32,
    is_given: bool,
    /// The first move that may evict it.
    tabu_until: u64,
}

pub(crate) struct Breakout {
    /// The columns of the given queens of each row, but for those on blocked squares.
    given: Vec<Vec<u32>>,
    residual: Residual,
    queens: Vec<Queen>,
    /// The row of the queen on each line, indexed as by [`lines_through`].
    occupants: Vec<u32>,
    /// The weight of each row and column, indexed in the same way.
    weights: Vec<i64>,
    total_weight: i64,
    /// The number of given queens on the board.
    kept: usize,
    moves: u64,
    random: Random,
}

impl Breakout {
    /// Starts from each given queen that no earlier one attacks.
    pub fn new(position: &Position) -> Self {
        let (size, mut occupancy) = (position.size().as_usize(), Occupancy::bare(position));
        let (mut given, mut standing) = (vec![Vec::new(); size], Vec::new());
        for &queen in position.queens() {
            if !occupancy.is_blocked(queen) {
                given[queen.row as usize].push(queen.column);
            }
            if occupancy.is_open(queen) {
                occupancy.place(queen);
                standing.push(queen);
            }
        }
        let mut search = Self {
            given,
            residual: Residual::new(occupancy),
            queens: vec![Queen::default(); size],
            occupants: vec![NO_ROW; 6 * size],
            weights: vec![FIRST_WEIGHT; 2 * size],
            total_weight: FIRST_WEIGHT * 2 * size as i64,
            kept: 0,
            moves: 0,
            random: Random::new(0),
        };
        standing.into_iter().for_each(|queen| search.place(queen));
        search
    }

    /// Searches for a step, for a solution that keeps at least `wanted` of the given queens.
    pub fn step(&mut self, wanted: usize) -> Option<Solution> {
        let mut tests = 0;
        while tests < TESTS_PER_STEP {
            self.moves += 1;
            let (rows, columns) = (self.residual.rows(), self.residual.columns());
            tests += TESTS_PER_CANDIDATE * (self.queens.len().min(MOST_CANDIDATES) + rows.len().min(MOST_CANDIDATES));
            let square = if self.kept < wanted {
                self.given_to_restore()
            } else if rows.is_empty() {
                return Some(Solution::new(self.queens.iter().map(|queen| queen.column).collect()));
            } else {
                let (place, is_row) = (self.random.below(rows.len()), self.random.below(2) == 0);
                self.cheapest(if is_row { Line::Row(rows[place]) } else { Line::Column(columns[place]) }, wanted)
            };
            if let Some(square) = square {
                self.place(square);
            }
        }
        None
    }

    /// A random given queen, if putting it back on the board evicts at most one other given queen.
    fn given_to_restore(&mut self) -> Option<Square> {
        let row = self.random.below(self.given.len());
        let queen = Square::new(row as u32, *self.given[row].get(self.random.below(self.given[row].len().max(1)))?);
        // A queen that is already on the board counts as its own attacker four times, and so is never chosen.
        (self.attackers(queen).filter(|&row| self.queens[row].is_given).count() <= 1).then_some(queen)
    }

    /// The best square of a free line, among those that leave `wanted` given queens on the board.
    fn cheapest(&mut self, line: Line, wanted: usize) -> Option<Square> {
        let size = self.queens.len();
        let (index, given) = match line {
            Line::Row(row) => (row as usize, &self.given[row as usize][..]),
            Line::Column(column) => (size + column as usize, &[][..]),
        };
        let start = self.random.below(size);
        let mut crossings = Vec::with_capacity(3 * MOST_CANDIDATES);
        for list in [self.residual.crossings(line), given] {
            crossings.extend(window(list.len(), start).map(|place| list[place]));
        }
        crossings.extend(window(size, start).map(|crossing| crossing as u32));

        let (mut best, mut least) = (None, i64::MAX);
        for square in crossings.into_iter().map(|crossing| line.square(crossing)) {
            let cost = self.cost(square, wanted).unwrap_or(i64::MAX);
            if cost < least && !self.residual.occupancy().is_blocked(square) {
                (best, least) = (Some(square), cost);
            }
        }
        if best.is_none_or(|square| self.attackers(square).next().is_some()) {
            self.weights[index] += 1;
            self.total_weight += 1;
        }
        best
    }

    /// What the board loses by a queen on an empty square, or `None` if the move is not allowed.
    fn cost(&self, square: Square, wanted: usize) -> Option<i64> {
        let size = self.queens.len();
        let weight = |row: usize, column: u32| self.weights[row] + self.weights[size + column as usize];
        let (mut cost, mut lost) = (-weight(square.row as usize, square.column), -i64::from(self.is_given(square)));
        for row in self.attackers(square) {
            let queen = self.queens[row];
            if queen.tabu_until > self.moves {
                return None;
            }
            cost += weight(row, queen.column);
            lost += i64::from(queen.is_given);
        }
        // A given queen costs an extra `total_weight / size`, the average weight of a queen. All is scaled by `size`.
        (self.kept as i64 - lost >= wanted as i64).then(|| cost * size as i64 + lost * self.total_weight)
    }

    fn is_given(&self, square: Square) -> bool {
        self.given[square.row as usize].binary_search(&square.column).is_ok()
    }

    /// The rows of the queens on the lines through a square.
    fn attackers(&self, square: Square) -> impl Iterator<Item = usize> + use<> {
        let occupants = lines_through(square, self.queens.len()).map(|line| self.occupants[line]);
        occupants.into_iter().filter(|&row| row != NO_ROW).map(|row| row as usize)
    }

    /// Evicts the attackers of an empty square, and puts a queen on it.
    fn place(&mut self, square: Square) {
        for row in self.attackers(square) {
            self.set_occupant(Square::new(row as u32, self.queens[row].column), NO_ROW);
            self.kept -= usize::from(self.queens[row].is_given);
        }
        let (is_given, tabu_until) = (self.is_given(square), self.moves + 1 + self.random.below(LONGEST_TENURE) as u64);
        self.queens[square.row as usize] = Queen { column: square.column, is_given, tabu_until };
        self.set_occupant(square, square.row);
        self.kept += usize::from(is_given);
    }

    fn set_occupant(&mut self, square: Square, occupant: u32) {
        for line in lines_through(square, self.queens.len()) {
            self.occupants[line] = occupant;
        }
        self.residual.set(square, [occupant != NO_ROW; 4]);
    }
}

/// At most [`MOST_CANDIDATES`] places in a list, from a start that wraps round.
fn window(length: usize, start: usize) -> impl Iterator<Item = usize> {
    (start..start + length.min(MOST_CANDIDATES)).map(move |place| place % length)
}
