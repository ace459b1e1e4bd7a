//! Lists the placements of one half of the board, as signatures.
//!
//! Plain search fills the middle rows until at most five are left on each side, which a [`Joiner`] does at once.

use crate::base::bits::ones;
use crate::count::halves::buffer::Buffer;
use crate::count::halves::encoding::Encoding;
use crate::count::halves::join::{Join, Joiner, Second, Words, sum};
use crate::count::halves::kernels::Kernel;
use crate::count::halves::unit::{HEIGHTS, Half, Squares, Unit};

#[derive(Default)]
pub(crate) struct Lister {
    joiner: Joiner,
    /// That of the unit that was listed last.
    pub encoding: Encoding,
    pub placements: Buffer<u64>,
}

impl Lister {
    /// Appends the signature of each placement of a half, and after it its label if there are `labels`. The top of a
    /// unit must be listed before its bottom.
    pub fn list(&mut self, kernel: impl Kernel, unit: &Unit, side: usize, labels: Option<&Squares>) {
        if side == 0 {
            self.encoding.lay_out(unit);
        }
        let mut half = unit.halves[side].clone();
        // With few closed squares it is quicker to list twins, and to drop those that use a closed square when they are sorted.
        if labels.is_none() && !unit.is_weighted && half.closed_squares() + 1 < half.height() {
            half.closed = [0; _];
        }
        let (squares, band) = (&self.encoding.squares, self.encoding.bands[side]);
        let (second, base) = match labels {
            Some(_) => (Second::Label, [band, 0]),
            None if half.height() > *HEIGHTS.start() && half.closed_squares() == 0 => (Second::Twin, [band; 2]),
            None => (Second::Unused, [band; 2]),
        };
        let (squares, turned) = ([squares, labels.unwrap_or(squares)], half.first_row() + half.last_row());
        Search { kernel, joiner: &mut self.joiner, list: &mut self.placements, second, squares, turned }
            .fill(&half, base);
    }
}

struct Search<'a, K> {
    kernel: K,
    joiner: &'a mut Joiner,
    list: &'a mut Buffer<u64>,
    second: Second,
    /// What a queen adds to each word.
    squares: [&'a Squares; 2],
    /// The sum of a row and its row in the twin.
    turned: u32,
}

impl<K: Kernel> Search<'_, K> {
    /// Finds every placement, or one of each placement and its twin.
    fn fill(&mut self, half: &Half, base: Words) {
        match half.height() {
            5 => self.join::<0, 5>(half, base),
            6 => self.join::<3, 3>(half, base),
            7 => self.join::<3, 4>(half, base),
            8 => self.join::<4, 4>(half, base),
            9 => self.join::<4, 5>(half, base),
            10 => self.join::<5, 5>(half, base),
            _ => self.fill_middle_row(half, u32::MAX, base),
        }
        // A join of twins keeps the leftmost column for its head. An odd height has its middle row in the tail, so the
        // placements with the leftmost queen in that row are still missing.
        if self.second == Second::Twin && matches!(half.height(), 7 | 9) {
            self.fill_middle_row(half, 1 << half.columns.trailing_zeros(), base);
        }
    }

    /// What a queen on a square adds to each word.
    #[inline(always)]
    fn words_of(&self, row: u32, column: u32) -> Words {
        let second_row = if self.second == Second::Twin { self.turned - row } else { row };
        [self.squares[0][row as usize][column as usize], self.squares[1][second_row as usize][column as usize]]
    }

    /// Tries the queen of the middle row in each of these columns.
    fn fill_middle_row(&mut self, half: &Half, columns: u32, base: Words) {
        let row = ones(half.rows.into()).nth(half.height() as usize / 2).expect("a half has rows");
        for column in ones((columns & half.open_columns(row)).into()) {
            self.fill(&half.with_queen(row, column), sum(base, self.words_of(row, column)));
        }
    }

    fn join<const HEAD: usize, const TAIL: usize>(&mut self, half: &Half, base: Words) {
        self.kernel.run(
            #[inline(always)]
            || {
                let join = Join::<HEAD, TAIL>::new(
                    half,
                    #[inline(always)]
                    |row, column| self.words_of(row, column),
                );
                self.joiner.run(&join, base, self.second, self.list);
            },
        );
    }
}
