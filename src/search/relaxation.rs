//! Refutes a residual problem that not even fractions of queens could fill, as when too many diagonals are closed. A
//! search takes exponential time to see that.
//!
//! Give each line a price, at most 0 for a diagonal, and each square the sum of its four lines' prices. A solution uses
//! every row and column once and no diagonal twice, so its squares are worth at least the sum of all prices. If even the
//! most expensive square of each row cannot reach that, there is no solution (Farkas's lemma).
//!
//! Any prices make a sound test. To find good ones, let each square hold as much of a queen as its price, if that is
//! positive; raise the price of a line that holds less than one queen, and lower it if it holds more. That is gradient
//! ascent on the dual of a least-squares problem, here with Nesterov's momentum. It settles if fractions of queens fit.
//! If they do not, the prices drift for ever, and their drift is a set of prices that refutes.

use crate::board::square::Line;
use crate::search::state::occupancy::lines_through;
use crate::search::state::residual::Residual;

/// The most open squares of a problem that is relaxed. They take 16 bytes each.
pub(crate) const MOST_SQUARES: u64 = 1 << 20;
/// The work of a turn, counted in visits to a square.
const VISITS_PER_TURN: isize = 150_000;
/// What it costs to find out whether a square is open, in visits.
const VISITS_PER_TEST: usize = 12;
const ROUNDS_PER_CHECK: u32 = 8;
const MOST_ROUNDS: u32 = 1 << 16;
/// The prices have settled when the lines, all together, are off by less than this much of a queen.
const TOLERANCE: f64 = 0.002;
/// A refutation must hold by this share of the prices' magnitudes, which is far more than rounding can do.
const MARGIN: f64 = 1e-7;
const UNNUMBERED: u32 = u32::MAX;

/// A row, a column or a diagonal that has an open square.
#[derive(Clone, Copy, Default)]
struct Constraint {
    squares: f64,
    is_diagonal: bool,
    /// Its price after the latest round, without the momentum.
    price: f64,
    /// Its price after the latest round whose number is a power of two.
    earlier: f64,
}

pub(crate) struct Relaxation {
    residual: Residual,
    /// The number of the constraint of each line of the board.
    numbers: Vec<u32>,
    constraints: Vec<Constraint>,
    /// For each free row that has been read, the constraints of each open square: its row, column and two diagonals.
    rows: Vec<Vec<[u32; 4]>>,
    /// The prices with the momentum added, which the next round starts from.
    lookahead: Vec<f64>,
    rounds: u32,
    /// The visits left in this turn. A round that overruns it leaves a debt, which the next turns pay off.
    credit: isize,
}

impl Relaxation {
    /// Costs nothing until its first turn.
    pub fn new(residual: Residual) -> Self {
        let (numbers, constraints, rows, lookahead) = Default::default();
        Self { residual, numbers, constraints, rows, lookahead, rounds: 0, credit: 0 }
    }

    /// Works for a fraction of a step on average, and says whether it has proved that there is no solution.
    pub fn refutes(&mut self) -> bool {
        self.credit = self.credit.min(0) + VISITS_PER_TURN;
        while self.credit > 0 && self.rounds < MOST_ROUNDS {
            if let Some(&row) = self.residual.rows().get(self.rows.len()) {
                self.read(row);
                continue;
            }
            self.ascend();
            if self.rounds.is_multiple_of(ROUNDS_PER_CHECK) && self.drift_refutes() {
                return true;
            }
            if self.rounds.is_power_of_two() {
                self.constraints.iter_mut().for_each(|line| line.earlier = line.price);
            }
        }
        false
    }

    /// Lists the open squares of a row, and numbers their lines.
    fn read(&mut self, row: u32) {
        let size = self.residual.occupancy().size() as usize;
        self.numbers.resize(6 * size, UNNUMBERED);
        let mut squares = Vec::new();
        for square in self.residual.open_squares(Line::Row(row)) {
            let mut lines = lines_through(square, size).map(|line| line as u32);
            for (direction, line) in lines.iter_mut().enumerate() {
                let number = &mut self.numbers[*line as usize];
                if *number == UNNUMBERED {
                    *number = self.constraints.len() as u32;
                    self.constraints.push(Constraint { is_diagonal: direction >= 2, ..Constraint::default() });
                    self.lookahead.push(0.0);
                }
                self.constraints[*number as usize].squares += 1.0;
                *line = *number;
            }
            squares.push(lines);
        }
        self.rows.push(squares);
        self.credit -= (VISITS_PER_TEST * self.residual.columns().len()) as isize;
    }

    /// One round: moves each price towards the one at which its line holds one queen.
    fn ascend(&mut self) {
        let mut held = vec![0.0; self.lookahead.len()];
        for row in &self.rows {
            let mut in_row = 0.0;
            for square in row {
                let price = price_of(square, &self.lookahead);
                let fraction = if price > 0.0 { price } else { 0.0 };
                in_row += fraction;
                square[1..].iter().for_each(|&line| held[line as usize] += fraction);
            }
            if let Some(square) = row.first() {
                held[square[0] as usize] = in_row;
            }
            self.credit -= row.len() as isize;
        }
        self.rounds += 1;
        let (momentum, mut error) = (f64::from(self.rounds) / f64::from(self.rounds + 3), 0.0);
        for ((line, lookahead), held) in self.constraints.iter_mut().zip(&mut self.lookahead).zip(held) {
            // Four lines move each square at once, so each goes a quarter of the way.
            let curvature = 4.0 * line.squares;
            let price = line.bounded(*lookahead + (1.0 - held) / curvature);
            error += (price - *lookahead).abs() * curvature;
            *lookahead = price + momentum * (price - line.price);
            line.price = price;
        }
        self.credit -= self.lookahead.len() as isize;
        if error < TOLERANCE {
            self.rounds = MOST_ROUNDS;
        }
    }

    /// Tests whether the change in the prices since `earlier` is a certificate that there is no solution.
    fn drift_refutes(&self) -> bool {
        let drifts: Vec<f64> = self.constraints.iter().map(|line| line.bounded(line.price - line.earlier)).collect();
        let highest_price = |row: &Vec<_>| row.iter().map(|square| price_of(square, &drifts)).fold(f64::MIN, f64::max);
        let needed: f64 = drifts.iter().map(|drift| drift - MARGIN * drift.abs()).sum();
        self.rows.iter().map(highest_price).sum::<f64>() < needed
    }
}

impl Constraint {
    fn bounded(&self, price: f64) -> f64 {
        if self.is_diagonal && price > 0.0 { 0.0 } else { price }
    }
}

#[inline(always)]
fn price_of(square: &[u32; 4], prices: &[f64]) -> f64 {
    let [row, column, diagonal, antidiagonal] = square.map(|line| prices[line as usize]);
    (row + column) + (diagonal + antidiagonal)
}
