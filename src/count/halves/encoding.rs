//! What each square of a unit adds to a signature.

use crate::base::bits::ones;
use crate::count::halves::unit::{LARGEST, Squares, Unit};
use crate::count::halves::weights::{CLOSED, tag};

/// Diagonals are numbered from 0, and antidiagonals from half of this.
const LINES: usize = 128;
/// Fewer lines than this cross the cut.
const MOST_BITS: usize = 2 * LARGEST;

#[derive(Default)]
pub(crate) struct Encoding {
    pub squares: Squares,
    /// The tags of the band's queens in each half.
    pub bands: [u64; 2],
    /// The number of diagonals with open squares in both halves. Each is a bit of the signature.
    pub bits: u32,
}

impl Encoding {
    /// Lays out a unit in place of the last one. Squares outside its halves keep their old values, and are never read.
    pub fn lay_out(&mut self, unit: &Unit) {
        let size = unit.size;
        let tag = |row, column| if unit.is_weighted { tag(size, row, column) } else { 0 };
        let bit_of_line;
        (bit_of_line, self.bits) = assign_bits(unit);
        for half in &unit.halves {
            for row in ones(half.rows.into()) {
                for column in ones(half.columns.into()) {
                    let [diagonal, antidiagonal] = lines(size, row, column).map(|line| bit_of_line[line]);
                    self.squares[row as usize][column as usize] = diagonal + antidiagonal + tag(row, column);
                }
                if !unit.is_weighted {
                    ones(half.closed_columns(row).into())
                        .for_each(|column| self.squares[row as usize][column as usize] = CLOSED);
                }
            }
        }
        self.bands = [0; 2];
        for queen in &unit.band {
            self.bands[usize::from(queen.row >= size / 2)] += tag(queen.row, queen.column);
        }
    }
}

fn lines(size: u32, row: u32, column: u32) -> [usize; 2] {
    [size - 1 + column - row, LINES as u32 / 2 + row + column].map(|line| line as usize % LINES)
}

/// Matching splits on the highest bits first, so those go to the lines on which a top and a bottom are likeliest to
/// meet.
fn assign_bits(&Unit { size, ref halves, is_weighted, .. }: &Unit) -> ([u64; LINES], u32) {
    let mut open = [[0_i16; LINES]; 2];
    for (half, open) in halves.iter().zip(&mut open) {
        for row in ones(half.rows.into()) {
            for column in ones(half.open_columns(row).into()) {
                for line in lines(size, row, column) {
                    open[line] += 1;
                }
            }
        }
    }
    if is_weighted && size.is_multiple_of(2) {
        // Whichever half plays the top keeps off the long diagonals.
        (open[0][lines(size, 0, 0)[0]], open[0][lines(size, 0, size - 1)[1]]) = (0, 0);
    }

    // A key holds the number of ways to meet on a line, and below that the line, so no two are equal.
    let (mut keys, mut bits) = ([0_i16; MOST_BITS], 0);
    for (line, (top, bottom)) in (0..).zip(open[0].iter().zip(open[1])) {
        if top * bottom > 0 {
            keys[bits] = top * bottom * LINES as i16 + line;
            bits += 1;
        }
    }
    let mut bit_of_line = [0; LINES];
    for &key in &keys[..bits] {
        let greater_keys = keys.iter().map(|&other| u16::from(other > key)).sum::<u16>();
        bit_of_line[key as usize % LINES] = 1 << (bits - 1) >> greater_keys;
    }
    (bit_of_line, bits as u32)
}
