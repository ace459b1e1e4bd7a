//! Guesses how many solutions a position has, to choose how to count or list them.
//!
//! Only sums, products and quotients are used, so every machine makes the same guess.

use crate::base::bits::ones;
use crate::base::limits;
use crate::board::position::Position;
use crate::board::square::Line;
use crate::search::state::residual::Residual;

/// The estimate takes clashes as independent. They are not, so it is divided by this for each row.
const SHORTFALL: f64 = 1.23;

/// The open squares of a position up to size 64, as sets of bits.
pub(crate) struct Openings {
    /// The free rows and columns.
    pub rows: u64,
    pub columns: u64,
    open: [u64; limits::SEARCHED_SIZE as usize],
}

impl Openings {
    /// `None` if the queens clash.
    pub fn of(position: &Position) -> Option<Self> {
        Residual::of(position).map(|residual| Self::new(&residual))
    }

    pub fn new(residual: &Residual) -> Self {
        let set = |lines: &[u32]| lines.iter().fold(0, |set, line| set | 1 << line);
        let mut open = [0; limits::SEARCHED_SIZE as usize];
        for &row in residual.rows() {
            open[row as usize] = residual.open_squares(Line::Row(row)).fold(0, |set, square| set | 1 << square.column);
        }
        Self { rows: set(residual.rows()), columns: set(residual.columns()), open }
    }

    /// The open columns of a free row.
    pub fn open(&self, row: u32) -> u64 {
        self.open[row as usize]
    }

    /// About how many ways there are to fill some of the free rows: the ways to give them open squares in different
    /// columns, times the chance for each two of them that their queens share no diagonal.
    pub fn placements(&self, rows: u64) -> f64 {
        let count = |set: u64| f64::from(set.count_ones());
        let (free, mut ways) = (count(self.columns), 1.0);
        let shortfall = 1.0 + (SHORTFALL - 1.0) * count(rows) / free;
        for (filled, row) in (0_u32..).zip(ones(rows)) {
            let open = self.open(row);
            ways *= count(open) * (free - f64::from(filled)) / free / shortfall;
            for above in ones(rows).take(filled as usize) {
                let (other, distance) = (self.open(above), row - above);
                let pairs = count(open) * count(other) - count(open & other);
                ways *= 1.0 - (count(open << distance & other) + count(open >> distance & other)) / pairs.max(1.0);
            }
        }
        ways
    }

    /// About how many solutions there are. Columns that are unevenly open make them fewer.
    pub fn solutions(&self) -> f64 {
        let squares: u32 = ones(self.rows).map(|row| self.open(row).count_ones()).sum();
        let mean = f64::from(squares.max(1)) / f64::from(self.rows.count_ones());
        let in_column = |column: u32| ones(self.rows).filter(|&row| self.open(row) >> column & 1 != 0).count() as f64;
        ones(self.columns).fold(self.placements(self.rows), |guess, column| guess * in_column(column) / mean)
    }
}
