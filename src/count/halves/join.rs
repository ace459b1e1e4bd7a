//! Fills two blocks of up to five rows each: a *head* above a *tail*.
//!
//! For each way to share the columns between them, the tails are a set of bits, and so is what each square of the head
//! attacks. A head then finds all its tails with one load for each of its queens.

use std::array::from_fn;

use crate::base::bits::{low_bits, ones};
use crate::base::simd::words::{sum, union};
use crate::count::halves::buffer::Buffer;
use crate::count::halves::half::Half;
use crate::count::halves::permutations::{COLUMNS, COUNT, FACTORIALS, GAPS, ROWS, SQUARES, Set, Tables};

/// The columns of a join are numbered from the left, and there are at most ten.
const COLUMN_SETS: usize = 1 << (2 * ROWS);
/// So many placements are written whether they are there or not, so that the loop seldom takes a second, mispredicted turn.
const UNCONDITIONAL_WRITES: usize = 3;

/// For each column, what a queen there means in each row of one block.
struct Block<const HEIGHT: usize, const N: usize> {
    /// The rows in which the column is attacked already.
    closed: [u8; 16],
    signatures: [[[u64; N]; HEIGHT]; 16],
}

impl<const HEIGHT: usize, const N: usize> Block<HEIGHT, N> {
    #[inline(always)]
    fn new(half: &Half, first_row: u32, words_of: impl Fn(u32, u32) -> [u64; N]) -> Self {
        let mut block = Self { closed: [0; 16], signatures: [[[0; N]; HEIGHT]; 16] };
        for (index, column) in ones(half.columns.into()).enumerate() {
            for (offset, row) in (first_row..).take(HEIGHT).enumerate() {
                block.closed[index] |= u8::from(half.open_columns(row) >> column & 1 == 0) << offset;
                block.signatures[index][offset] = words_of(row, column);
            }
        }
        block
    }
}

/// A half whose rows are a head and a tail. Each placement yields `N` signatures.
pub(crate) struct Join<const HEAD: usize, const TAIL: usize, const N: usize> {
    head: Block<HEAD, N>,
    tail: Block<TAIL, N>,
    /// How far the tail's first row is below the head's.
    drop: usize,
    /// How far apart two columns are on the board.
    gaps: [[u8; 16]; 16],
}

impl<const HEAD: usize, const TAIL: usize, const N: usize> Join<HEAD, TAIL, N> {
    #[inline(always)]
    pub fn new(half: &Half, words_of: impl Fn(u32, u32) -> [u64; N] + Copy) -> Self {
        let (head_row, tail_row) = (half.first_row(), half.last_row() + 1 - TAIL as u32);
        let mut places = [0_u8; 16];
        for (place, column) in places.iter_mut().zip(ones(half.columns.into())) {
            *place = column as u8;
        }
        Self {
            head: Block::new(half, head_row, words_of),
            tail: Block::new(half, tail_row, words_of),
            drop: (tail_row - head_row) as usize,
            gaps: from_fn(|a| from_fn(|b| places[a].abs_diff(places[b]))),
        }
    }

    #[inline(always)]
    fn gap(&self, a: usize, b: usize) -> usize {
        usize::from(self.gaps[a][b]) % GAPS
    }

    /// The permutations of a block on these columns that keep off closed squares, and where no queen attacks another,
    /// if there are any.
    #[inline(always)]
    fn safe<const HEIGHT: usize>(
        &self,
        tables: &Tables,
        block: &Block<HEIGHT, N>,
        columns: [usize; HEIGHT],
    ) -> Option<Set> {
        let mut unsafe_ones = [0; 2];
        for (a, &column) in columns.iter().enumerate() {
            unsafe_ones = union(unsafe_ones, tables.in_rows[a][usize::from(block.closed[column]) % (1 << ROWS)]);
            for (b, &other) in columns[..a].iter().enumerate() {
                unsafe_ones = union(unsafe_ones, tables.clashing[a][b][self.gap(column, other)]);
            }
        }
        let all = (1_u128 << FACTORIALS[HEIGHT]) - 1;
        let safe = [all as u64 & !unsafe_ones[0], (all >> 64) as u64 & !unsafe_ones[1]];
        (safe[0] | safe[1] != 0).then_some(safe)
    }
}

/// Tables that a join fills as it goes. Those indexed by a byte or a count of zeros are long enough to need no check.
pub(crate) struct Scratch<const N: usize> {
    /// By a set of three columns: the signatures of the tail's first three rows, in each order.
    triples: [[[u64; N]; 6]; COLUMN_SETS],
    /// By permutation: the signature of the tail.
    tails: [[u64; N]; 2 * 64 + 1],
    /// By square of the head: the tails that it attacks, and its signature.
    attacks: [Set; 256],
    squares: [[u64; N]; 256],
}

impl<const N: usize> Scratch<N> {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            triples: [[[0; N]; 6]; COLUMN_SETS],
            tails: [[0; N]; 2 * 64 + 1],
            attacks: [[0; 2]; 256],
            squares: [[0; N]; 256],
        })
    }
}

pub(crate) struct Joiner<'a, const N: usize> {
    pub tables: &'a Tables,
    pub scratch: &'a mut Scratch<N>,
    pub list: &'a mut Buffer<u64>,
    /// Whether the signatures are of upside-down twins. If so, only placements with the leftmost queen in the head are found.
    pub finds_twins: bool,
}

impl<const N: usize> Joiner<'_, N> {
    /// Appends `base` plus the signatures of each placement.
    #[inline(always)]
    pub fn run<const HEAD: usize, const TAIL: usize>(&mut self, join: &Join<HEAD, TAIL, N>, base: [u64; N]) {
        let (tables, scratch) = (self.tables, &mut *self.scratch);
        scratch.fill_triples(&join.tail, HEAD + TAIL, base);
        let kept_for_head = u32::from(self.finds_twins);
        let all = low_bits((HEAD + TAIL) as u32) as u32;
        let mut choice = low_bits(TAIL as u32) as u32;
        while choice << kept_for_head <= all {
            let chosen = choice << kept_for_head;
            choice = next_subset(choice);
            let (head, tail) = (members::<HEAD>(all ^ chosen), members::<TAIL>(chosen));
            let Some(heads) = join.safe(tables, &join.head, head) else { continue };
            let Some(tails) = join.safe(tables, &join.tail, tail) else { continue };
            scratch.fill_tails(&join.tail, tail, chosen);
            scratch.fill_head_squares(tables, join, head, tail);
            let room = self.list.room(N * (FACTORIALS[HEAD] as usize + 1) * COUNT).as_chunks_mut().0;
            let found = scratch.pair_up::<HEAD, TAIL>(heads, tails, room);
            self.list.keep(N * found);
        }
    }
}

impl<const N: usize> Scratch<N> {
    #[inline(always)]
    fn fill_triples<const TAIL: usize>(&mut self, tail: &Block<TAIL, N>, columns: usize, base: [u64; N]) {
        for c in 0..columns {
            for b in 0..c {
                for a in 0..b {
                    for (signature, order) in self.triples[1 << a | 1 << b | 1 << c].iter_mut().zip(&COLUMNS) {
                        let at = |row: usize| tail.signatures[[a, b, c][usize::from(order[row])]][row];
                        *signature = sum(sum(base, at(0)), sum(at(1), at(2)));
                    }
                }
            }
        }
    }

    /// Permutations come in groups of six that agree on all rows after the third.
    #[inline(always)]
    fn fill_tails<const TAIL: usize>(&mut self, tail: &Block<TAIL, N>, columns: [usize; TAIL], chosen: u32) {
        let bits = columns.map(|column| 1_usize << column);
        let in_row = |row: usize| columns.map(|column| tail.signatures[column % 16][row % TAIL]);
        let last_rows = [in_row(3), in_row(4)];
        // Written out for each group, its columns are constants. Compilers do not unroll so long a loop by themselves.
        macro_rules! fill_groups {
            ($($group:literal)*) => {$(
                if 6 * $group < FACTORIALS[TAIL] {
                    let (mut first_three, mut rest) = (chosen as usize, [0; N]);
                    for row in 3..TAIL {
                        let index = usize::from(COLUMNS[6 * $group][row]);
                        (first_three, rest) = (first_three ^ bits[index], sum(rest, last_rows[row - 3][index]));
                    }
                    for index in 0..6 {
                        self.tails[6 * $group + index] = sum(self.triples[first_three % COLUMN_SETS][index], rest);
                    }
                }
            )*};
        }
        fill_groups!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19);
    }

    /// Notes the signature of each square of the head, and the tails that it attacks: in a column `gap` away, a queen
    /// attacks the square `gap` rows below its own.
    #[inline(always)]
    fn fill_head_squares<const HEAD: usize, const TAIL: usize>(
        &mut self,
        tables: &Tables,
        join: &Join<HEAD, TAIL, N>,
        head: [usize; HEAD],
        tail: [usize; TAIL],
    ) {
        for (index, column) in head.into_iter().enumerate() {
            let mut attacks = [[0; 2]; HEAD];
            for (index, other) in tail.into_iter().enumerate() {
                let hit = tables.down_column::<HEAD>(index, join.gap(column, other), join.drop);
                attacks = from_fn(|row| union(attacks[row], hit[row]));
            }
            self.attacks[ROWS * index..][..HEAD].copy_from_slice(&attacks);
            self.squares[ROWS * index..][..HEAD].copy_from_slice(&join.head.signatures[column]);
        }
    }

    /// Writes the signatures of each head with each tail that it does not attack, and says how many those are.
    #[inline(always)]
    fn pair_up<const HEAD: usize, const TAIL: usize>(&self, heads: Set, tails: Set, room: &mut [[u64; N]]) -> usize {
        let words = |height: usize| (FACTORIALS[height] as usize).div_ceil(64);
        let mut found = 0;
        for (word, heads) in heads.into_iter().enumerate().take(words(HEAD)) {
            for bit in ones(heads) {
                let (mut attacked, mut head) = ([0; 2], [0; N]);
                for square in SQUARES[64 * word + bit as usize].map(usize::from).into_iter().take(HEAD) {
                    (attacked, head) = (union(attacked, self.attacks[square]), sum(head, self.squares[square]));
                }
                for word in 0..words(TAIL) {
                    let mut left = tails[word] & !attacked[word];
                    let mut place = found;
                    found += left.count_ones() as usize;
                    loop {
                        for signature in &mut room[place..place + UNCONDITIONAL_WRITES] {
                            *signature = sum(head, self.tails[64 * word + left.trailing_zeros() as usize]);
                            left &= left.wrapping_sub(1);
                        }
                        place += UNCONDITIONAL_WRITES;
                        if left == 0 {
                            break;
                        }
                    }
                }
            }
        }
        found
    }
}

#[inline(always)]
fn members<const COUNT: usize>(mut set: u32) -> [usize; COUNT] {
    from_fn(|_| {
        let member = set.trailing_zeros() as usize % 16;
        set &= set - 1;
        member
    })
}

/// The next larger number with as many set bits (Gosper).
#[inline(always)]
fn next_subset(subset: u32) -> u32 {
    let carried = subset + (subset & subset.wrapping_neg());
    carried | (subset ^ carried) >> 2 >> subset.trailing_zeros()
}
