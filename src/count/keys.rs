//! A solution in one word, for a position with at most 16 free rows. Keys sort as their solutions do.
//!
//! Each free row has four bits, the topmost row the highest. They say which of the free columns its queen is in.

use crate::base::bits::{low_bits, ones};
use crate::board::position::Position;
use crate::board::square::Square;

pub(crate) const MOST_FREE_ROWS: usize = 16;

const EACH_DIGIT: u64 = u64::MAX / 0xf;

pub(crate) struct Keys {
    rows: Vec<u32>,
    columns: [u32; MOST_FREE_ROWS],
    /// For each row with blocked squares: the shift of its digit, and their columns. It is for boards with no queens.
    blocked: Vec<(u32, u64)>,
}

impl Keys {
    /// The queens do not clash.
    pub fn new(position: &Position) -> Self {
        let all = low_bits(position.size().get());
        let free = |line: fn(&Square) -> u32| position.queens().iter().fold(all, |free, queen| free ^ 1 << line(queen));
        let mut columns = [u32::MAX; MOST_FREE_ROWS];
        for (place, column) in columns.iter_mut().zip(ones(free(|queen| queen.column))) {
            *place = column;
        }
        let in_row = |squares: &[Square]| {
            (shift(squares[0].row as usize), squares.iter().fold(0, |set, square| set | 1 << square.column))
        };
        let blocked = position.blocked().chunk_by(|a, b| a.row == b.row).map(in_row).collect();
        Self { rows: ones(free(|queen| queen.row)).collect(), columns, blocked }
    }

    /// What a queen adds to a key.
    pub fn label(&self, square: Square) -> u64 {
        let place = |lines: &[u32], line| lines.iter().position(|&other| other == line);
        let places = place(&self.rows, square.row).zip(place(&self.columns, square.column));
        places.map_or(0, |(row, column)| (column as u64) << shift(row))
    }

    /// Writes the columns of a key's queens into a board's.
    #[inline]
    pub fn read(&self, mut key: u64, columns: &mut [u8; 64]) {
        for &row in &self.rows {
            key = key.rotate_left(4);
            columns[row as usize % 64] = self.columns[key as usize % MOST_FREE_ROWS] as u8;
        }
    }

    /// On a board with no queens, adds those rotations and reflections of each key that keep off the blocked squares.
    pub fn add_images(&self, keys: impl ExactSizeIterator<Item = u64>, list: &mut Vec<u64>) {
        let size = self.rows.len();
        let unused = shift(size - 1);
        let last_columns = (EACH_DIGIT * (size as u64 - 1)) >> unused << unused;
        let upside_down = |key: u64| {
            let (bytes, low_digits) = (key.swap_bytes(), u64::MAX / 0x11);
            ((bytes & low_digits) << 4 | bytes >> 4 & low_digits) << unused
        };
        let mut length = list.len();
        list.resize(length + 8 * keys.len(), 0);
        for key in keys {
            let transposed =
                (0..size).fold(0, |image, row| image | (row as u64) << shift((key >> shift(row)) as usize));
            for image in [key, transposed, upside_down(key), upside_down(transposed)] {
                for image in [image, last_columns - image] {
                    let hits =
                        self.blocked.iter().fold(0, |hits, (shift, columns)| hits | columns >> (image >> shift & 0xf));
                    list[length] = image;
                    length += usize::from(hits & 1 == 0);
                }
            }
        }
        list.truncate(length);
    }
}

/// The place of a free row's digit.
fn shift(row: usize) -> u32 {
    60 - 4 * (row % MOST_FREE_ROWS) as u32
}
