//! Lists the placements of one half of the board, as signatures.
//!
//! Plain search fills the middle rows until at most five are left on each side, which a [`Joiner`] does at once.
//!
//! Two words travel side by side, in one vector. The first is the signature of a placement, and the second is either:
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
            Search { kernel, joiner, squares: [squares; 2], turned }.doubles(half, [base; 2]);
        } else if height == ROWS || height >= 2 * ROWS {
            let joiner = Joiner { tables, scratch: &mut self.singles, list, finds_twins: false };
            Search { kernel, joiner, squares: [squares], turned: 0 }.singles(half, [base]);
        } else {
            // A second word costs next to nothing, so these heights have no joins of single words.
            self.list_labelled(kernel, half, [squares; 2], base, list);
            list.keep_every_other();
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
        if half.height() as usize == ROWS {
            // So few placements are listed twice, in the same order.
            let mut words = [Buffer::default(), Buffer::default()];
            for (word, base) in [base, 0].into_iter().enumerate() {
                self.list(kernel, half, squares[word], base, &mut words[word]);
            }
            for (&signature, &label) in words[0].items().iter().zip(words[1].items()) {
                list.room(2).copy_from_slice(&[signature, label]);
                list.keep(2);
            }
            return;
        }
        let joiner = Joiner { tables: &self.tables, scratch: &mut self.doubles, list, finds_twins: false };
        Search { kernel, joiner, squares, turned: 0 }.doubles(half, [base, 0]);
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

impl<K: Kernel> Search<'_, K, 1> {
    /// Finds every placement of five rows, or of ten or more.
    fn singles(&mut self, half: &Half, base: [u64; 1]) {
        match half.height() {
            5 => self.join::<0, 5>(half, base),
            10 => self.join::<5, 5>(half, base),
            _ => self.fill_middle_row(half, u32::MAX, base, Self::singles),
        }
    }
}

impl<K: Kernel> Search<'_, K, 2> {
    /// Finds every placement of six rows or more, or one of each placement and its twin.
    fn doubles(&mut self, half: &Half, base: [u64; 2]) {
        match half.height() {
            6 => self.join::<3, 3>(half, base),
            7 => self.join::<3, 4>(half, base),
            8 => self.join::<4, 4>(half, base),
            9 => self.join::<4, 5>(half, base),
            10 => self.join::<5, 5>(half, base),
            _ => self.fill_middle_row(half, u32::MAX, base, Self::doubles),
        }
        // With an uneven join the middle row is in the tail, so its queen was never the leftmost.
        if self.joiner.finds_twins && matches!(half.height(), 7 | 9) {
            self.fill_middle_row(half, 1 << half.columns.trailing_zeros(), base, Self::doubles);
        }
    }
}

impl<K: Kernel, const N: usize> Search<'_, K, N> {
    /// What a queen on a square adds to each word.
    #[inline(always)]
    fn sign(&self, row: u32, column: u32) -> [u64; N] {
        std::array::from_fn(|word| {
            let row = if word == 1 && self.joiner.finds_twins { self.turned - row } else { row };
            self.squares[word][row as usize][column as usize]
        })
    }

    fn fill_middle_row(&mut self, half: &Half, columns: u32, base: [u64; N], go_on: fn(&mut Self, &Half, [u64; N])) {
        let row = ones(half.rows.into()).nth(half.height() as usize / 2).expect("a half has rows");
        for column in ones((columns & half.open_columns(row)).into()) {
            go_on(self, &half.with_queen(row, column), sum(base, self.sign(row, column)));
        }
    }

    fn join<const HEAD: usize, const TAIL: usize>(&mut self, half: &Half, base: [u64; N]) {
        self.kernel.run(
            #[inline(always)]
            || {
                let join = Join::<HEAD, TAIL, N>::new(half, |row, column| self.sign(row, column));
                self.joiner.run(&join, base);
            },
        );
    }
}
