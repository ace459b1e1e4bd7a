//! Lists the placements of one half of the board, as signatures.
//!
//! Plain search fills the middle rows until at most five are left on each side, which a [`Joiner`] does at once.
//!
//! A placement can yield two words, which share a vector. The first is the signature of a placement, and the second is either:
//!
//! - the signature of its *twin*. A placement turned upside down within its half is another placement on the same
//!   columns. So where all squares are open, only one of the two is searched for: the one whose leftmost queen off the
//!   middle rows is above them.
//! - its *label*: the sum of what the caller wants to know of its squares.

use crate::base::bits::ones;
use crate::base::simd::kernel::Kernel;
use crate::base::simd::words::sum;
use crate::count::halves::buffer::Buffer;
use crate::count::halves::half::{Half, Squares};
use crate::count::halves::join::{Join, Joiner, Scratch};
use crate::count::halves::permutations::{ROWS, Tables};

/// The rows of a half that can be listed. There is no gap between them.
pub(crate) const HEIGHTS: std::ops::RangeInclusive<u32> = 5..=13;

pub(crate) struct Lister {
    tables: Box<Tables>,
    singles: Box<Scratch<1>>,
    doubles: Box<Scratch<2>>,
}

impl Lister {
    pub fn new() -> Self {
        Self { tables: Tables::new(), singles: Scratch::new(), doubles: Scratch::new() }
    }

    /// Fills the list with `base` plus the signature of each placement.
    pub fn list(&mut self, kernel: impl Kernel, half: &Half, squares: &Squares, base: u64, list: &mut Buffer<u64>) {
        list.clear();
        let (tables, height) = (&self.tables, half.height() as usize);
        if height > ROWS && half.closed_squares() == 0 {
            let joiner = Joiner { tables, scratch: &mut self.doubles, list, finds_twins: true };
            let turned = half.first_row() + half.last_row();
            Search { kernel, joiner, squares: [squares; 2], turned }.fill(half, [base; 2]);
        } else {
            let joiner = Joiner { tables, scratch: &mut self.singles, list, finds_twins: false };
            Search { kernel, joiner, squares: [squares], turned: 0 }.fill(half, [base]);
        }
    }

    /// Appends two words for each placement: `base` plus its signature, and its label.
    pub fn list_labelled(
        &mut self,
        kernel: impl Kernel,
        half: &Half,
        squares: [&Squares; 2],
        base: u64,
        list: &mut Buffer<u64>,
    ) {
        let joiner = Joiner { tables: &self.tables, scratch: &mut self.doubles, list, finds_twins: false };
        Search { kernel, joiner, squares, turned: 0 }.fill(half, [base, 0]);
    }
}

/// Each placement that is found yields `N` words.
struct Search<'a, K, const N: usize> {
    kernel: K,
    joiner: Joiner<'a, N>,
    /// What a queen adds to each word.
    squares: [&'a Squares; N],
    /// The sum of a row and its row in the twin.
    turned: u32,
}

impl<K: Kernel, const N: usize> Search<'_, K, N> {
    /// Finds every placement, or one of each placement and its twin.
    fn fill(&mut self, half: &Half, base: [u64; N]) {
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
        if self.joiner.finds_twins && matches!(half.height(), 7 | 9) {
            self.fill_middle_row(half, 1 << half.columns.trailing_zeros(), base);
        }
    }

    /// What a queen on a square adds to each word.
    #[inline(always)]
    fn words_of(&self, row: u32, column: u32) -> [u64; N] {
        std::array::from_fn(|word| {
            let row = if word == 1 && self.joiner.finds_twins { self.turned - row } else { row };
            self.squares[word][row as usize][column as usize]
        })
    }

    /// Tries the queen of the middle row in each of these columns.
    fn fill_middle_row(&mut self, half: &Half, columns: u32, base: [u64; N]) {
        let row = ones(half.rows.into()).nth(half.height() as usize / 2).expect("a half has rows");
        for column in ones((columns & half.open_columns(row)).into()) {
            self.fill(&half.with_queen(row, column), sum(base, self.words_of(row, column)));
        }
    }

    fn join<const HEAD: usize, const TAIL: usize>(&mut self, half: &Half, base: [u64; N]) {
        self.kernel.run(
            #[inline(always)]
            || {
                let join = Join::<HEAD, TAIL, N>::new(
                    half,
                    #[inline(always)]
                    |row, column| self.words_of(row, column),
                );
                self.joiner.run(&join, base);
            },
        );
    }
}
