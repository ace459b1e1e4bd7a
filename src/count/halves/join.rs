//! Fills two blocks of up to five rows each: a *head* above a *tail*.
//!
//! For each way to share the columns between them, the tails are a set of bits, and so is what each square of the head
//! attacks. A head then finds all its tails with one load for each of its queens.

#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::{u64x2_add, v128, v128_or};
use std::array::from_fn;
#[cfg(target_arch = "wasm32")]
use std::mem::transmute;

use crate::base::bits::{low_bits, ones};
use crate::count::halves::buffer::Buffer;
use crate::count::halves::permutations::{COLUMNS, COUNT, FACTORIALS, GAPS, ROWS, SQUARES, Set, Tables};
use crate::count::halves::unit::Half;

/// The columns of a join are numbered from the left, and there are at most ten.
const COLUMN_SETS: usize = 1 << (2 * ROWS);
/// So many placements are written whether they are there or not, so that the loop seldom takes a second, mispredicted turn.
const UNCONDITIONAL_WRITES: usize = 3;

/// What a placement yields: its signature, and a [`Second`] word. The two share a vector, so the second is nearly free.
pub(crate) type Words = [u64; 2];

/// What the second word of a placement holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Second {
    /// Nothing, and it is left out of the list.
    Unused,
    /// The signature of its *twin*, which is the placement turned upside down within its half. Where all squares are
    /// open, that is another placement on the same columns. So only one of the two is searched for: the one whose
    /// leftmost queen off the middle rows is above them.
    Twin,
    /// Its *label*: the sum of what the caller wants to know of its squares.
    Label,
}

/// For each column, what a queen there means in each row of one block.
struct Block<const HEIGHT: usize> {
    /// The rows in which the column is attacked already.
    closed: [u8; 16],
    signatures: [[Words; HEIGHT]; 16],
}

impl<const HEIGHT: usize> Block<HEIGHT> {
    #[inline(always)]
    fn new(half: &Half, first_row: u32, words_of: impl Fn(u32, u32) -> Words) -> Self {
        let mut block = Self { closed: [0; 16], signatures: [[[0; 2]; HEIGHT]; 16] };
        for (index, column) in ones(half.columns.into()).enumerate() {
            for (offset, row) in (first_row..).take(HEIGHT).enumerate() {
                block.closed[index] |= u8::from(half.open_columns(row) >> column & 1 == 0) << offset;
                block.signatures[index][offset] = words_of(row, column);
            }
        }
        block
    }
}

/// A half whose rows are a head and a tail.
pub(crate) struct Join<const HEAD: usize, const TAIL: usize> {
    head: Block<HEAD>,
    tail: Block<TAIL>,
    /// How far the tail's first row is below the head's.
    drop: usize,
    /// How far apart two columns are on the board.
    gaps: [[u8; 16]; 16],
}

impl<const HEAD: usize, const TAIL: usize> Join<HEAD, TAIL> {
    #[inline(always)]
    pub fn new(half: &Half, words_of: impl Fn(u32, u32) -> Words + Copy) -> Self {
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
        block: &Block<HEIGHT>,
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

/// Runs joins, and keeps the tables that they need.
pub(crate) struct Joiner {
    tables: Box<Tables>,
    scratch: Box<Scratch>,
}

impl Default for Joiner {
    fn default() -> Self {
        let scratch =
            Scratch { triples: [[[0; 2]; 6]; _], tails: [[0; 2]; _], attacks: [[0; 2]; _], squares: [[0; 2]; _] };
        Self { tables: Tables::new(), scratch: Box::new(scratch) }
    }
}

impl Joiner {
    /// Appends `base` plus the words of each placement to the list.
    #[inline(always)]
    pub fn run<const HEAD: usize, const TAIL: usize>(
        &mut self,
        join: &Join<HEAD, TAIL>,
        base: Words,
        second: Second,
        list: &mut Buffer<u64>,
    ) {
        let (tables, scratch) = (&*self.tables, &mut *self.scratch);
        scratch.fill_triples(&join.tail, HEAD + TAIL, base);
        let kept_for_head = u32::from(second == Second::Twin);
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
            let room = list.room(2 * (FACTORIALS[HEAD] as usize + 1) * COUNT);
            let length = match second {
                Second::Unused => scratch.pair_up::<HEAD, TAIL, 1>(heads, tails, room.as_chunks_mut().0),
                _ => 2 * scratch.pair_up::<HEAD, TAIL, 2>(heads, tails, room.as_chunks_mut().0),
            };
            list.keep(length);
        }
    }
}

/// Tables that a join fills as it goes. Those indexed by a byte or a count of zeros are long enough to need no check.
struct Scratch {
    /// By a set of three columns: the signatures of the tail's first three rows, in each order.
    triples: [[Words; 6]; COLUMN_SETS],
    /// By permutation: the signature of the tail.
    tails: [Words; 2 * 64 + 1],
    /// By square of the head: the tails that it attacks, and its signature.
    attacks: [Set; 256],
    squares: [Words; 256],
}

impl Scratch {
    #[inline(always)]
    fn fill_triples<const TAIL: usize>(&mut self, tail: &Block<TAIL>, columns: usize, base: Words) {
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
    fn fill_tails<const TAIL: usize>(&mut self, tail: &Block<TAIL>, columns: [usize; TAIL], chosen: u32) {
        let bits = columns.map(|column| 1_usize << column);
        let in_row = |row: usize| columns.map(|column| tail.signatures[column % 16][row % TAIL]);
        let last_rows = [in_row(3), in_row(4)];
        // Written out for each group, its columns are constants. Compilers do not unroll so long a loop by themselves.
        macro_rules! fill_groups {
            ($($group:literal)*) => {$(
                if 6 * $group < FACTORIALS[TAIL] {
                    let (mut first_three, mut rest) = (chosen as usize, [0; 2]);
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
        join: &Join<HEAD, TAIL>,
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

    /// Writes the first `N` words of each head with each tail that it does not attack, and says how many pairs those are.
    #[inline(always)]
    fn pair_up<const HEAD: usize, const TAIL: usize, const N: usize>(
        &self,
        heads: Set,
        tails: Set,
        room: &mut [[u64; N]],
    ) -> usize {
        let words = |height: usize| (FACTORIALS[height] as usize).div_ceil(64);
        let mut found = 0;
        for (word, heads) in heads.into_iter().enumerate().take(words(HEAD)) {
            for bit in ones(heads) {
                let (mut attacked, mut head) = ([0; 2], [0; 2]);
                for square in SQUARES[64 * word + bit as usize].map(usize::from).into_iter().take(HEAD) {
                    (attacked, head) = (union(attacked, self.attacks[square]), sum(head, self.squares[square]));
                }
                for word in 0..words(TAIL) {
                    let mut left = tails[word] & !attacked[word];
                    let mut place = found;
                    found += left.count_ones() as usize;
                    loop {
                        for slot in &mut room[place..place + UNCONDITIONAL_WRITES] {
                            let both = sum(head, self.tails[64 * word + left.trailing_zeros() as usize]);
                            *slot = from_fn(|index| both[index]);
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

/// Adds the words in the same place. Compilers do that in one vector instruction by themselves, except in WebAssembly.
#[inline(always)]
pub(crate) fn sum(a: Words, b: Words) -> Words {
    #[cfg(target_arch = "wasm32")]
    // SAFETY: both types are sixteen bytes, and any bits are valid in either.
    return unsafe { transmute::<v128, Words>(u64x2_add(transmute::<Words, v128>(a), transmute::<Words, v128>(b))) };
    #[cfg(not(target_arch = "wasm32"))]
    [a[0].wrapping_add(b[0]), a[1].wrapping_add(b[1])]
}

#[inline(always)]
fn union(a: Set, b: Set) -> Set {
    #[cfg(target_arch = "wasm32")]
    // SAFETY: as in `sum`.
    return unsafe { transmute::<v128, Set>(v128_or(transmute::<Set, v128>(a), transmute::<Set, v128>(b))) };
    #[cfg(not(target_arch = "wasm32"))]
    [a[0] | b[0], a[1] | b[1]]
}
