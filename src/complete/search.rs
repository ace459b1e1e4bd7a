//! Exact search on a [`Table`]: it places forced queens at once, and branches on the tightest row or column.

use std::task::Poll;

use super::lanes::{Lanes, WIDTH};
use super::random::Random;
use super::remainder::Remainder;
use super::restarts::Restarts;
use super::table::{Spot, Table};
use crate::Square;

/// The vectors that one step works through.
pub(super) const WORK_PER_STEP: i32 = 500_000;
/// What a placement costs beside its vectors.
const WORK_PER_QUEEN: i32 = 12;

/// Eight times the binary logarithm of a line's open squares.
const TIGHTEST_FIRST: Lanes = Lanes([0, 0, 8, 13, 16, 19, 21, 22, 24, 25, 27, 28, 29, 30, 31, 32]);
const LOWEST_PRIORITY: u8 = 200;
const FIRST_WEIGHT: u32 = 8;

/// A line on which the search branches.
#[derive(Clone, Copy)]
struct Choice {
    /// The slots that are still to be tried; never none.
    left: u64,
    line: u16,
    /// The number of queens placed before it.
    depth: u16,
    /// The number of slots that it began with.
    width: u8,
}

/// What a state calls for.
enum Need {
    /// This line has no open square.
    Dead(usize),
    /// This line has one.
    Forced(usize),
    Branch,
}

/// Finds each completion of a remainder once.
///
/// Lines at which the search fails gain weight, and it branches on the line with the fewest open squares for its
/// weight (Boussemart, Hemery, Lecoutre and Sais, 2004). Until it finds a first completion it restarts, with a budget
/// that grows without bound, so that an early bad choice does not cost a whole tree.
pub(super) struct Search {
    table: Table,
    /// The state before each placement of `path`, and after the last.
    states: Vec<Lanes>,
    path: Vec<Spot>,
    choices: Vec<Choice>,
    /// The open squares of each line in the latest state, or 255 if it has its queen.
    counts: Vec<Lanes>,
    /// A line's score is the curve at its count, plus its handicap. The least score wins.
    curve: Lanes,
    handicaps: Vec<Lanes>,
    /// Empty where the order is fixed.
    weights: Vec<u32>,
    restarts: Restarts,
    at_root: bool,
}

impl Search {
    /// A search in whatever order is quickest. With `random`, the first completion is a random one.
    pub fn new(remainder: &Remainder, random: Option<&mut Random>) -> Self {
        let table = Table::new(remainder, |squares| random.map_or((), |random| random.shuffle(squares)));
        let mut search = Self::on(table, TIGHTEST_FIRST);
        search.weights = vec![FIRST_WEIGHT; 2 * search.table.rows()];
        (0..search.weights.len()).for_each(|line| search.weigh(line));
        search.restarts = Restarts::new();
        search
    }

    /// A search that finds the completions in lexicographic order, for at most 64 free rows.
    pub fn in_order(remainder: &Remainder) -> Self {
        let mut search = Self::on(Table::new(remainder, |_| ()), Lanes::splat(0));
        for row in 0..search.table.rows() {
            search.handicaps[row / WIDTH].0[row % WIDTH] = row as u8;
        }
        search
    }

    fn on(table: Table, curve: Lanes) -> Self {
        let mut states = table.start();
        states.resize((table.rows() + 1) * table.state_length(), Lanes::splat(0));
        Self {
            states,
            path: vec![0; table.rows()],
            choices: Vec::with_capacity(table.rows()),
            counts: vec![Lanes::splat(0); table.groups()],
            curve,
            handicaps: vec![Lanes::splat(LOWEST_PRIORITY); table.groups()],
            weights: Vec::new(),
            restarts: Restarts::never(),
            at_root: true,
            table,
        }
    }

    /// The queens of the completion that was just found, in no order.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> {
        self.path.iter().map(|&spot| self.table.square(spot))
    }

    /// Searches on until it finds a completion (`true`), has found them all (`false`), or has used up `work`.
    pub fn advance(&mut self, work: &mut i32) -> Poll<bool> {
        match self.table.group_length() {
            2 => self.run::<2>(work),
            3 => self.run::<3>(work),
            4 => self.run::<4>(work),
            5 => self.run::<5>(work),
            _ => self.run::<9>(work),
        }
    }

    /// As [`Search::advance`], however long it takes.
    pub fn find_next(&mut self) -> bool {
        loop {
            if let Poll::Ready(found) = self.advance(&mut WORK_PER_STEP.clone()) {
                return found;
            }
        }
    }

    #[inline(never)]
    fn run<const GROUP: usize>(&mut self, work: &mut i32) -> Poll<bool> {
        let length = self.table.state_length();
        while *work > 0 {
            let (mut depth, mut need) = if self.at_root {
                self.at_root = false;
                (0, survey(self.states[..length].as_chunks::<GROUP>().0.iter().copied(), &mut self.counts))
            } else if let Some(choice) = self.choices.last_mut() {
                let (depth, line, slot) = (choice.depth.into(), choice.line.into(), choice.left.trailing_zeros());
                choice.left &= choice.left - 1;
                if choice.left == 0 {
                    self.choices.pop();
                }
                *work -= length as i32 + WORK_PER_QUEEN;
                (depth + 1, self.place::<GROUP>(depth, line, slot))
            } else {
                return Poll::Ready(false);
            };
            while let Need::Forced(line) = need {
                *work -= length as i32 + WORK_PER_QUEEN;
                need = self.place::<GROUP>(depth, line, self.open_slots::<GROUP>(depth, line).trailing_zeros());
                depth += 1;
            }
            if let Need::Dead(line) = need {
                self.fail(line);
            } else if depth == self.path.len() {
                self.restarts = Restarts::never();
                return Poll::Ready(true);
            } else {
                let line = self.best_line();
                let left = self.open_slots::<GROUP>(depth, line);
                self.choices.push(Choice {
                    left,
                    line: line as u16,
                    depth: depth as u16,
                    width: left.count_ones() as u8,
                });
            }
        }
        Poll::Pending
    }

    #[inline(always)]
    fn place<const GROUP: usize>(&mut self, depth: usize, line: usize, slot: u32) -> Need {
        let spot = self.table.spot(line, slot);
        self.path[depth] = spot;
        let groups = self.counts.len();
        let (before, after) = self.states.as_chunks_mut::<GROUP>().0[depth * groups..].split_at_mut(groups);
        let attack = &self.table.attack(spot).as_chunks::<GROUP>().0[..groups];
        let state = before.iter().zip(attack).zip(&mut after[..groups]).map(|((before, attack), after)| {
            let group = std::array::from_fn(|vector| before[vector].without(attack[vector]));
            *after = group;
            group
        });
        survey(state, &mut self.counts)
    }

    #[inline(always)]
    fn open_slots<const GROUP: usize>(&self, depth: usize, line: usize) -> u64 {
        let group = &self.states.as_chunks::<GROUP>().0[depth * self.counts.len() + line / WIDTH];
        group[1..].iter().rev().fold(0, |slots, plane| slots << 8 | u64::from(plane.0[line % WIDTH]))
    }

    #[inline(always)]
    fn best_line(&self) -> usize {
        let mut best = Least::new();
        for (&counts, &handicaps) in self.counts.iter().zip(&self.handicaps) {
            let done = counts.equals(Lanes::splat(u8::MAX));
            best.add(counts.min(Lanes::splat(15)).look_up(self.curve).plus(handicaps).or(done));
        }
        best.line_with(best.values.least()).unwrap_or(0)
    }

    #[inline(always)]
    fn fail(&mut self, line: usize) {
        if let Some(weight) = self.weights.get_mut(line) {
            *weight = weight.saturating_add(1);
            self.weigh(line);
        }
        if self.restarts.is_due(self.choices.iter().map(|choice| (choice.left.count_ones(), choice.width.into()))) {
            self.choices.clear();
            self.at_root = true;
        }
    }

    #[inline(always)]
    fn weigh(&mut self, line: usize) {
        // The leading bits of a float are its logarithm, here in eighths.
        let eighths = ((self.weights[line] as f32).to_bits() - 1f32.to_bits()) >> 20;
        self.handicaps[line / WIDTH].0[line % WIDTH] = LOWEST_PRIORITY - eighths.min(LOWEST_PRIORITY.into()) as u8;
    }
}

/// Counts the open squares of each line of a state, and says what the state calls for.
#[inline(always)]
fn survey<const GROUP: usize>(state: impl Iterator<Item = [Lanes; GROUP]>, counts: &mut [Lanes]) -> Need {
    let mut tightest = Least::new();
    for (group, counts) in state.zip(counts) {
        let done = group[0].equals(Lanes::splat(0));
        let open = group[1..].iter().fold(done, |sum, plane| sum.plus(plane.count_ones()));
        *counts = open;
        tightest.add(open);
    }
    let with = |count| tightest.line_with(Lanes::splat(count));
    with(0).map(Need::Dead).or_else(|| with(1).map(Need::Forced)).unwrap_or(Need::Branch)
}

/// The least value so far in each lane, and the first group that had it.
struct Least {
    values: Lanes,
    groups: Lanes,
    next_group: Lanes,
}

impl Least {
    #[inline(always)]
    fn new() -> Self {
        Self { values: Lanes::splat(u8::MAX), groups: Lanes::splat(0), next_group: Lanes::splat(0) }
    }

    #[inline(always)]
    fn add(&mut self, values: Lanes) {
        let least = self.values.min(values);
        self.groups = self.groups.max(self.next_group.without(least.equals(self.values)));
        (self.values, self.next_group) = (least, self.next_group.plus(Lanes::splat(1)));
    }

    #[inline(always)]
    fn line_with(&self, value: Lanes) -> Option<usize> {
        self.values.first_match(value).map(|lane| usize::from(self.groups.0[lane % WIDTH]) * WIDTH + lane)
    }
}
