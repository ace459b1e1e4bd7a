//! The open squares of a small residual problem as bits, laid out so that a placement takes a few vector operations.
//!
//! Each free row and column is a *line*, with one *slot* for each square that is open at the start. Sixteen lines make
//! a *group*, one to a byte lane. A group is a few vectors: one that marks the lines that still need a queen, then a
//! *plane* for every eight slots.
//!
//! ```text
//!               line 0     line 1          line 15
//! waiting       11111111   00000000   …    11111111
//! slots 0–7     00100110   00000000   …    10000001
//! slots 8–15    00000001   00000000   …    00000000
//! ```
//!
//! A *state* is all the groups, and each square has an *attack* in the same layout, so placing a queen is one and-not
//! per vector. Slots are numbered within their line, so the cost follows the open squares, not the size of the board.

use crate::base::lanes::{Lanes, WIDTH};
use crate::base::random::Random;
use crate::board::square::Square;
use crate::search::matching::{HallSets, MOST_ROWS};
use crate::search::state::line_counts::LineCounts;
use crate::search::state::residual::Residual;

/// The most open squares in a line of a table.
const MOST_SLOTS: u32 = 64;
/// The most open squares in a table. Their attacks take a few megabytes.
const MOST_SQUARES: u64 = 4096;

/// An open square, by its number in the table.
pub(crate) type SquareId = u16;
const NO_SQUARE: SquareId = SquareId::MAX;
const NOT_BUILT: u32 = u32::MAX;
/// The buckets of a hash table that chains the squares by diagonal. One list for each diagonal would grow with the board.
const CHAINS: usize = 128;

struct Entry {
    square: Square,
    /// Its row and its column, as lines, and its slot in each.
    lines: [u16; 2],
    slots: [u8; 2],
    /// The next square in the chain of its diagonal, and of its antidiagonal.
    next: [SquareId; 2],
}

pub(crate) struct Table {
    entries: Vec<Entry>,
    /// The square in each slot of each line. The rows come first.
    ids: Vec<SquareId>,
    chains: [[SquareId; CHAINS]; 2],
    /// The number of queens to place.
    pub rows: usize,
    /// The number of vectors in a group.
    pub group_length: usize,
    /// Attacks are built when first needed, as an easy search touches few squares.
    attacks: Vec<Lanes>,
    attack_starts: Vec<u32>,
}

fn diagonals(square: Square) -> [u32; 2] {
    [square.row.wrapping_sub(square.column), square.row + square.column]
}

impl Table {
    /// Whether a residual problem with these counts is within the limits above.
    pub fn holds(line_counts: &LineCounts) -> bool {
        let residual = &line_counts.residual;
        residual.rows().len() <= MOST_ROWS
            && line_counts.open_squares() <= MOST_SQUARES
            && residual.lines().all(|line| line_counts.count(line) <= MOST_SLOTS)
    }

    /// Lays out a residual problem within the limits above. The slots of a line are in board order, or with `random`
    /// shuffled.
    pub fn new(residual: &Residual, hall_sets: Option<&HallSets>, random: Option<&mut Random>) -> Self {
        let (rows, columns) = (residual.rows(), residual.columns());
        let square = |[row, column]: [u16; 2]| Square::new(rows[usize::from(row)], columns[usize::from(column)]);
        let mut open = Vec::with_capacity(rows.len() * rows.len().min(16));
        for row in 0..rows.len() as u16 {
            let places = (0..columns.len() as u16).map(|column| [row, column]);
            open.extend(places.filter(|&place| residual.occupancy().admits(square(place))));
        }
        if let Some(hall_sets) = hall_sets {
            open.retain(|&[row, column]| hall_sets.allow(row.into(), column.into()));
        }
        if let Some(random) = random {
            random.shuffle(&mut open);
        }

        let mut lengths = vec![0u8; 2 * rows.len()];
        let mut chains = [[NO_SQUARE; CHAINS]; 2];
        let enter = |(id, &place): (usize, &[u16; 2])| {
            let (square, lines) = (square(place), [place[0], rows.len() as u16 + place[1]]);
            let (mut slots, mut next) = ([0; 2], [NO_SQUARE; 2]);
            for side in 0..2 {
                let length = &mut lengths[usize::from(lines[side])];
                slots[side] = std::mem::replace(length, *length + 1);
                next[side] =
                    std::mem::replace(&mut chains[side][diagonals(square)[side] as usize % CHAINS], id as SquareId);
            }
            Entry { square, lines, slots, next }
        };
        let entries: Vec<Entry> = open.iter().enumerate().map(enter).collect();

        // The search is compiled for these numbers of planes.
        let planes = match lengths.iter().max().map_or(0, |longest| longest.div_ceil(8)) {
            0 => 1,
            planes @ 1..=4 => usize::from(planes),
            _ => MOST_SLOTS as usize / 8,
        };
        let mut ids = vec![NO_SQUARE; lengths.len() * 8 * planes];
        for (id, entry) in (0..).zip(&entries) {
            for side in 0..2 {
                ids[usize::from(entry.lines[side]) * 8 * planes + usize::from(entry.slots[side])] = id;
            }
        }
        let attack_starts = vec![NOT_BUILT; entries.len()];
        Self { entries, ids, chains, rows: rows.len(), group_length: planes + 1, attacks: Vec::new(), attack_starts }
    }

    pub fn groups(&self) -> usize {
        (2 * self.rows).div_ceil(WIDTH).max(1)
    }

    /// The number of vectors in a state.
    pub fn state_length(&self) -> usize {
        self.groups() * self.group_length
    }

    pub fn square(&self, id: SquareId) -> Square {
        self.entries[usize::from(id)].square
    }

    #[inline(always)]
    pub fn id(&self, line: usize, slot: u32) -> SquareId {
        self.ids[line * 8 * (self.group_length - 1) + slot as usize]
    }

    /// The row, the column, the diagonal and the antidiagonal of each square, and the number of lines. The diagonals
    /// are numbered after the rows and columns.
    pub fn all_lines(&self) -> (Vec<[u16; 4]>, usize) {
        let (mut all, mut total) = (Vec::<[u16; 4]>::new(), 2 * self.rows as u16);
        for entry in &self.entries {
            let mut lines = [entry.lines[0], entry.lines[1], 0, 0];
            for side in 0..2 {
                // A chain leads to earlier squares only.
                let earlier = self.along_diagonal(entry, side, entry.next[side]).next();
                lines[2 + side] = earlier.map_or(total, |id| all[usize::from(id)][2 + side]);
                total += u16::from(earlier.is_none());
            }
            all.push(lines);
        }
        (all, total.into())
    }

    /// The squares of a chain, from `first` on, that share a diagonal (side 0) or an antidiagonal (1) with a square.
    fn along_diagonal(&self, entry: &Entry, side: usize, first: SquareId) -> impl Iterator<Item = SquareId> {
        let diagonal = diagonals(entry.square)[side];
        let next = move |&id: &SquareId| Some(self.entries.get(usize::from(id))?.next[side]);
        let chain = std::iter::successors(Some(first), next).take_while(|&id| id != NO_SQUARE);
        chain.filter(move |&id| diagonals(self.square(id))[side] == diagonal)
    }

    /// The state with no queen placed.
    pub fn start(&self) -> Vec<Lanes> {
        let mut state = vec![Lanes::splat(0); self.state_length()];
        (0..2 * self.rows).for_each(|line| self.mark_line(&mut state, line));
        (0..self.entries.len() as SquareId).for_each(|id| self.mark_square(&mut state, id));
        state
    }

    /// The vector, the lane and the bit of a square in a state: in its row (side 0) or in its column (1).
    fn bit(&self, id: SquareId, side: usize) -> (usize, usize, u8) {
        let entry = &self.entries[usize::from(id)];
        let (line, slot) = (usize::from(entry.lines[side]), usize::from(entry.slots[side]));
        (line / WIDTH * self.group_length + 1 + slot / 8, line % WIDTH, 1 << (slot % 8))
    }

    pub fn is_open(&self, state: &[Lanes], id: SquareId) -> bool {
        let (vector, lane, bit) = self.bit(id, 0);
        state[vector].0[lane] & bit != 0
    }

    fn mark_square(&self, state: &mut [Lanes], id: SquareId) {
        for side in 0..2 {
            let (vector, lane, bit) = self.bit(id, side);
            state[vector].0[lane] |= bit;
        }
    }

    fn mark_line(&self, state: &mut [Lanes], line: usize) {
        state[line / WIDTH * self.group_length].0[line % WIDTH] = u8::MAX;
    }

    /// What a queen takes out of a state: its two lines, and each square that it stands on or attacks. The slice starts
    /// with the attack, and may be longer.
    #[inline(always)]
    pub fn attack(&mut self, id: SquareId) -> &[Lanes] {
        if self.attack_starts[usize::from(id)] == NOT_BUILT {
            self.build_attack(id);
        }
        &self.attacks[self.attack_starts[usize::from(id)] as usize..]
    }

    #[cold]
    fn build_attack(&mut self, id: SquareId) {
        let mut attacks = std::mem::take(&mut self.attacks);
        let start = attacks.len();
        attacks.resize(start + self.state_length(), Lanes::splat(0));
        let (attack, queen, slots) =
            (&mut attacks[start..], &self.entries[usize::from(id)], 8 * (self.group_length - 1));
        for side in 0..2 {
            let line = usize::from(queen.lines[side]);
            self.mark_line(attack, line);
            for &other in self.ids[line * slots..][..slots].iter().take_while(|&&other| other != NO_SQUARE) {
                self.mark_square(attack, other);
            }
            let first = self.chains[side][diagonals(queen.square)[side] as usize % CHAINS];
            self.along_diagonal(queen, side, first).for_each(|other| self.mark_square(attack, other));
        }
        (self.attacks, self.attack_starts[usize::from(id)]) = (attacks, start as u32);
    }
}
