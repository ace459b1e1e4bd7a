//! The local searches (Russell and Norvig, chapters 4 and 6). Each row holds one queen, who moves within
//! it, and the cost of a board is its attacking pairs.

use crate::base::bits::{low_bits, ones};
use crate::base::error::{Error, Result};
use crate::base::random::Random;
use crate::board::notation::Names;
use crate::board::position::Position;
use crate::board::square::{Line, Square};
use crate::learn::method::{Method, SearchOptions};
use crate::learn::step::SearchStep;
use crate::learn::tree::squares_in;

/// Min-conflicts gives up after this many moves for each row.
const MOVES_PER_ROW: u32 = 100;

// Annealing tries size² moves in each stage, at the temperature T = 10 / (10 + stage). So 1/T grows by a tenth, and
// e^(−1/T) shrinks by a constant factor. That needs only multiplication, which rounds alike on every machine, where
// `exp` does not.
const STAGES: u32 = 190;
/// e^(−1)
const FIRST_CHANCE: f64 = 0.367_879_441_171_442_33;
/// e^(−1/10)
const COOLING: f64 = 0.904_837_418_035_959_5;

#[derive(Clone)]
pub(crate) struct LocalSearch {
    pub options: SearchOptions,
    pub size: u32,
    /// The column of each row's queen, unless the row is among `empty`.
    pub columns: Vec<u32>,
    pub empty: u64,
    pub pairs: u32,
    /// The level moves since the pairs last fell.
    pub level_moves: u32,
    /// The moves that annealing refused just before the last step.
    pub refused: u32,
    pub is_over: bool,
    unblocked: Vec<u64>,
    /// The queens on each column, then on each diagonal, then on each antidiagonal.
    lines: Vec<u32>,
    /// The moves that have been tried.
    tries: u32,
    /// The chance that annealing accepts a rise of one pair.
    chance_of_one: f64,
    random: Random,
}

impl LocalSearch {
    pub fn new(position: &Position, options: SearchOptions) -> Result<Self> {
        let size = position.size().get();
        let mut search = Self {
            options,
            size,
            columns: vec![0; size as usize],
            empty: low_bits(size),
            pairs: 0,
            level_moves: 0,
            refused: 0,
            is_over: false,
            unblocked: position.unblocked_columns(),
            lines: vec![0; 5 * size as usize],
            tries: 0,
            chance_of_one: FIRST_CHANCE,
            random: Random::new(options.seed),
        };
        let refusal = |row: u32, fault: &str| {
            let need = "a local search needs one queen in each row, on a square that is not blocked";
            let row = Names::new(options.notation, position.size()).line(Line::Row(row));
            Err(Error::InvalidInput(format!("{row} {fault}: {need}")))
        };
        if let Some(row) = search.unblocked.iter().position(|&columns| columns == 0) {
            return refusal(row as u32, "is all blocked");
        }
        for &queen in position.queens() {
            if search.empty >> queen.row & 1 == 0 {
                return refusal(queen.row, "has two queens");
            }
            if search.unblocked[queen.row as usize] >> queen.column & 1 == 0 {
                return refusal(queen.row, "has its queen on a blocked square");
            }
            search.put(queen);
        }
        Ok(search)
    }

    pub fn queen(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    /// The columns to which a row's queen can move.
    pub fn destinations(&self, row: u32) -> u64 {
        self.unblocked[row as usize] & !(1 << self.columns[row as usize])
    }

    /// The queens of other rows that attack a square of a full board.
    pub fn attackers(&self, square: Square) -> u32 {
        self.on_lines(square) - if square == self.queen(square.row) { 3 } else { 0 }
    }

    /// The attacking pairs, if the queen of its row stood on a square.
    pub fn cost(&self, square: Square) -> u32 {
        self.pairs - self.attackers(self.queen(square.row)) + self.attackers(square)
    }

    /// The moves that leave the fewest pairs, and that number. It is `u32::MAX` if no queen can move.
    pub fn best_moves(&self) -> (Vec<Square>, u32) {
        cheapest((0..self.size).flat_map(|row| {
            let rest = self.pairs - self.attackers(self.queen(row));
            squares_in(row, self.destinations(row)).map(move |square| (square, rest + self.on_lines(square)))
        }))
    }

    /// The least attacked squares of a row, its queen's own included, and the number of their attackers.
    pub fn least_attacked(&self, row: u32) -> (Vec<Square>, u32) {
        cheapest(squares_in(row, self.unblocked[row as usize]).map(|square| (square, self.attackers(square))))
    }

    /// The temperature of annealing's last try.
    pub fn temperature(&self) -> f64 {
        10.0 / f64::from(10 + self.tries.saturating_sub(1) / (self.size * self.size))
    }

    /// Metropolis's rule: e^(−rise / T).
    pub fn chance(&self, rise: u32) -> f64 {
        (0..rise).fold(1.0, |chance, _| chance * self.chance_of_one)
    }

    fn lines_of(&self, Square { row, column }: Square) -> [usize; 3] {
        [column, 2 * self.size + row - column, 3 * self.size + row + column].map(|line| line as usize)
    }

    fn on_lines(&self, square: Square) -> u32 {
        self.lines_of(square).iter().map(|&line| self.lines[line]).sum()
    }

    /// Puts a row's queen on a square, from wherever she stood.
    fn put(&mut self, square: Square) {
        if self.empty >> square.row & 1 == 0 {
            for line in self.lines_of(self.queen(square.row)) {
                self.lines[line] -= 1;
                self.pairs -= self.lines[line];
            }
        }
        for line in self.lines_of(square) {
            self.pairs += self.lines[line];
            self.lines[line] += 1;
        }
        self.columns[square.row as usize] = square.column;
        self.empty &= !(1 << square.row);
    }

    /// A random member of a set.
    fn any_of(&mut self, set: u64) -> Option<u32> {
        ones(set).nth(self.random.below(set.count_ones().max(1) as usize))
    }

    fn climb(&mut self) -> Option<Square> {
        let (squares, cost) = self.best_moves();
        if cost > self.pairs || cost == self.pairs && self.level_moves == self.options.sideways {
            return None;
        }
        self.level_moves = if cost == self.pairs { self.level_moves + 1 } else { 0 };
        self.random.pick(&squares)
    }

    fn minimise_conflicts(&mut self) -> Option<Square> {
        if self.tries == MOVES_PER_ROW * self.size {
            return None;
        }
        self.tries += 1;
        let attacked = (0..self.size).fold(0, |rows, row| rows | u64::from(self.attackers(self.queen(row)) > 0) << row);
        let row = self.any_of(attacked)?;
        let (squares, _) = self.least_attacked(row);
        self.random.pick(&squares)
    }

    fn anneal(&mut self) -> Option<Square> {
        const DRAWS: u32 = 1 << 30;
        let stage = self.size * self.size;
        self.refused = 0;
        while self.tries < STAGES * stage {
            if self.tries > 0 && self.tries.is_multiple_of(stage) {
                self.chance_of_one *= COOLING;
            }
            self.tries += 1;
            let row = self.random.below(self.size as usize) as u32;
            let Some(column) = self.any_of(self.destinations(row)) else { continue };
            let square = Square::new(row, column);
            let chance = self.chance(self.cost(square).saturating_sub(self.pairs));
            if (self.random.below(DRAWS as usize) as f64) < chance * f64::from(DRAWS) {
                return Some(square);
            }
            self.refused += 1;
        }
        None
    }
}

impl Iterator for LocalSearch {
    type Item = SearchStep;

    fn next(&mut self) -> Option<SearchStep> {
        if self.is_over {
            return None;
        }
        if let Some(row) = ones(self.empty).next() {
            let square = Square::new(row, self.any_of(self.unblocked[row as usize])?);
            self.put(square);
            return Some(SearchStep::Place { square });
        }
        let chosen = match self.options.method {
            _ if self.pairs == 0 => None,
            Method::HillClimbing => self.climb(),
            Method::MinConflicts => self.minimise_conflicts(),
            _ => self.anneal(),
        };
        let Some(square) = chosen else {
            self.is_over = true;
            return Some(if self.pairs == 0 { SearchStep::Solution } else { SearchStep::Stuck });
        };
        let from = self.queen(square.row);
        self.put(square);
        Some(SearchStep::Move { square, from, attacking_pairs: self.pairs })
    }
}

/// The squares that tie for the lowest cost, and that cost.
fn cheapest(costs: impl Iterator<Item = (Square, u32)>) -> (Vec<Square>, u32) {
    let (mut squares, mut least) = (Vec::new(), u32::MAX);
    costs.for_each(|(square, cost)| {
        if cost < least {
            least = cost;
            squares.clear();
        }
        if cost == least {
            squares.push(square);
        }
    });
    (squares, least)
}
