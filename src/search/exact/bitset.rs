//! Exact search on a [`Table`]: it places forced queens at once, and branches on the tightest row or column.

use std::task::Poll;

use crate::base::bits::ones;
use crate::base::lanes::{Lanes, WIDTH};
use crate::base::random::Random;
use crate::board::square::Square;
use crate::search::exact::beliefs::Beliefs;
use crate::search::exact::restarts::Restarts;
use crate::search::exact::table::{SquareId, Table};
use crate::search::matching::HallSets;
use crate::search::state::residual::Residual;

/// The work of one step, counted in vectors processed.
pub(crate) const WORK_PER_STEP: i32 = 500_000;
/// The fixed cost of a placement, in the same unit.
const WORK_PER_QUEEN: i32 = 12;
/// What a round of beliefs costs for each square.
const WORK_PER_BELIEF: i32 = 8;
/// The rounds of beliefs at the root. Further down, one for each choice keeps them up to date.
const ROOT_ROUNDS: usize = 4;

/// Eight times the binary logarithm of a line's open squares.
const LOG_OF_COUNT: Lanes = Lanes([0, 0, 8, 13, 16, 19, 21, 22, 24, 25, 27, 28, 29, 30, 31, 32]);
const LOWEST_PRIORITY: u8 = 200;
const FIRST_WEIGHT: u32 = 8;
/// A small Hall set is filled first: if it cannot be, that is then found once, and not under each choice made elsewhere.
const HALL_SET_WEIGHT: u32 = 256;

/// A line on which the search branches.
#[derive(Clone, Copy)]
struct Choice {
    /// A bit for each slot that is still to be tried. At least one is set.
    left: u64,
    line: u16,
    /// The number of queens placed before it.
    depth: u16,
    /// The number of slots that it began with.
    width: u8,
}

/// What the search must do next.
enum Next {
    /// Backtrack, as this line has no open square.
    Backtrack(usize),
    /// Place a queen on the only open square of this line.
    Forced(usize),
    Branch,
}

/// Finds each completion of a residual problem once.
///
/// Lines at which the search fails gain weight, and it branches on the line with the fewest open squares for its
/// weight (Boussemart, Hemery, Lecoutre and Sais, 2004). Until it finds a first completion it restarts, with a budget
/// that grows without bound, so that an early bad choice does not cost a whole tree.
pub(crate) struct BitsetSearch {
    table: Table,
    /// The state before each placement of `path`, and after the last.
    states: Vec<Lanes>,
    path: Vec<SquareId>,
    choices: Vec<Choice>,
    /// The open squares of each line in the latest state, or 255 if it has its queen.
    counts: Vec<Lanes>,
    /// The search branches on the line with the least score: `count_scores` at its count, plus its penalty.
    /// Both are logarithms, so the score stands for the count divided by the weight.
    count_scores: Lanes,
    penalties: Vec<Lanes>,
    /// The weight of each line. It is empty for a search in lexicographic order.
    weights: Vec<u32>,
    restarts: Restarts,
    at_root: bool,
    /// From the first restart to the first completion, the likeliest square of a line is tried first.
    beliefs: Option<Beliefs>,
    /// True from a restart to the next failure. Meanwhile each choice in the tree's upper half revises the beliefs.
    guided: bool,
}

impl BitsetSearch {
    /// A search in whatever order is quickest. With `random`, the first completion is a random one.
    pub fn new(residual: &Residual, hall_sets: Option<&HallSets>, random: Option<&mut Random>) -> Box<Self> {
        let mut search = Self::on(Table::new(residual, hall_sets, random), LOG_OF_COUNT);
        let weight = |line| {
            if hall_sets.is_some_and(|hall_sets| hall_sets.is_in_small(line)) { HALL_SET_WEIGHT } else { FIRST_WEIGHT }
        };
        search.weights = (0..2 * search.table.rows).map(weight).collect();
        (0..search.weights.len()).for_each(|line| search.update_penalty(line));
        search.restarts = Restarts::new();
        search
    }

    /// A search that finds the completions in lexicographic order, for at most 64 free rows.
    pub fn in_order(residual: &Residual) -> Box<Self> {
        let mut search = Self::on(Table::new(residual, None, None), Lanes::splat(0));
        for row in 0..search.table.rows {
            search.penalties[row / WIDTH].0[row % WIDTH] = row as u8;
        }
        search
    }

    fn on(table: Table, count_scores: Lanes) -> Box<Self> {
        let mut states = table.start();
        states.resize((table.rows + 1) * table.state_length(), Lanes::splat(0));
        Box::new(Self {
            states,
            path: vec![0; table.rows],
            choices: Vec::with_capacity(table.rows),
            counts: vec![Lanes::splat(0); table.groups()],
            count_scores,
            penalties: vec![Lanes::splat(LOWEST_PRIORITY); table.groups()],
            weights: Vec::new(),
            restarts: Restarts::never(),
            at_root: true,
            beliefs: None,
            guided: false,
            table,
        })
    }

    /// The queens of the completion that was just found, in no order.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> {
        self.path.iter().map(|&id| self.table.square(id))
    }

    /// Searches on until it finds a completion (`true`), has found them all (`false`), or has used up `work`.
    pub fn advance(&mut self, work: &mut i32) -> Poll<bool> {
        while *work > 0 {
            let (depth, first) = if std::mem::take(&mut self.at_root) {
                (0, None)
            } else if let Some((depth, id)) = self.next_branch() {
                (depth, Some(id))
            } else {
                return Poll::Ready(false);
            };
            let (end, outcome) = match self.table.group_length {
                2 => self.descend::<2>(depth, first),
                3 => self.descend::<3>(depth, first),
                4 => self.descend::<4>(depth, first),
                5 => self.descend::<5>(depth, first),
                _ => self.descend::<9>(depth, first),
            };
            *work -= (end - depth) as i32 * (self.table.state_length() as i32 + WORK_PER_QUEEN);
            match outcome {
                Some(line) => self.fail(line),
                None if end < self.path.len() => self.open_choice(end, work),
                None => {
                    (self.restarts, self.beliefs, self.guided) = (Restarts::never(), None, false);
                    return Poll::Ready(true);
                }
            }
        }
        Poll::Pending
    }

    /// Takes a square off the latest choice, and gives it with that choice's depth.
    #[inline(always)]
    fn next_branch(&mut self) -> Option<(usize, SquareId)> {
        let choice = self.choices.last_mut()?;
        let (depth, id) = (choice.depth.into(), |slot| self.table.id(choice.line.into(), slot));
        let mut slot = choice.left.trailing_zeros();
        if let Some(beliefs) = self.beliefs.as_ref().filter(|_| !choice.left.is_power_of_two()) {
            slot = ones(choice.left).max_by_key(|&slot| beliefs.odds(id(slot)).to_bits())?;
        }
        let id = id(slot);
        choice.left ^= 1 << slot;
        if choice.left == 0 {
            self.choices.pop();
        }
        Some((depth, id))
    }

    /// Places a queen, or at the root none, and then all that are forced. It gives the depth reached, and the line that
    /// has no open square there, if there is one. This is the hot loop, compiled for each length of a group.
    #[inline(always)]
    fn descend<const GROUP: usize>(&mut self, mut depth: usize, first: Option<SquareId>) -> (usize, Option<usize>) {
        let mut next = first;
        loop {
            let outcome = match next {
                Some(id) => {
                    depth += 1;
                    self.place::<GROUP>(depth - 1, id)
                }
                None => self.count_at_root(),
            };
            match outcome {
                Next::Backtrack(line) => return (depth, Some(line)),
                Next::Branch => return (depth, None),
                Next::Forced(line) => {
                    let group = &self.states.as_chunks::<GROUP>().0[depth * self.counts.len() + line / WIDTH];
                    next = Some(self.table.id(line, open_slots(group, line).trailing_zeros()));
                }
            }
        }
    }

    #[cold]
    fn count_at_root(&mut self) -> Next {
        count_open_squares(self.states.chunks(self.table.group_length), &mut self.counts)
    }

    #[inline(always)]
    fn open_choice(&mut self, depth: usize, work: &mut i32) {
        let (line, state) = (self.best_line(), &self.states[depth * self.table.state_length()..]);
        if self.guided && 2 * depth < self.path.len() {
            let beliefs = self.beliefs.get_or_insert_with(|| Beliefs::new(&self.table));
            for _ in 0..if self.choices.is_empty() { ROOT_ROUNDS } else { 1 } {
                *work -= WORK_PER_BELIEF * beliefs.revise(&self.table, state) as i32;
            }
        }
        let length = self.table.group_length;
        let left = open_slots(&state[line / WIDTH * length..][..length], line);
        self.choices.push(Choice { left, line: line as u16, depth: depth as u16, width: left.count_ones() as u8 });
    }

    #[inline(always)]
    fn place<const GROUP: usize>(&mut self, depth: usize, id: SquareId) -> Next {
        self.path[depth] = id;
        let groups = self.counts.len();
        let (before, after) = self.states.as_chunks_mut::<GROUP>().0[depth * groups..].split_at_mut(groups);
        let attack = &self.table.attack(id).as_chunks::<GROUP>().0[..groups];
        let state = before.iter().zip(attack).zip(&mut after[..groups]).map(|((before, attack), after)| {
            let group: [Lanes; GROUP] = std::array::from_fn(|vector| before[vector].without(attack[vector]));
            *after = group;
            group
        });
        count_open_squares(state, &mut self.counts)
    }

    #[inline(always)]
    fn best_line(&self) -> usize {
        let mut best = LaneMinima::new();
        for (&counts, &penalties) in self.counts.iter().zip(&self.penalties) {
            let done = counts.equals(Lanes::splat(u8::MAX));
            best.add(counts.min(Lanes::splat(15)).look_up(self.count_scores).plus(penalties).or(done));
        }
        best.line_with(best.values.least()).unwrap_or(0)
    }

    #[inline(always)]
    fn fail(&mut self, line: usize) {
        if let Some(weight) = self.weights.get_mut(line) {
            *weight = weight.saturating_add(1);
            self.update_penalty(line);
        }
        self.guided = false;
        if self.restarts.is_due(self.choices.iter().map(|choice| (choice.left.count_ones(), choice.width.into()))) {
            self.choices.clear();
            (self.at_root, self.guided) = (true, true);
        }
    }

    /// Sets the penalty of a line from its weight.
    #[inline(always)]
    fn update_penalty(&mut self, line: usize) {
        // The leading bits of a float are its logarithm, here in eighths.
        let eighths = ((self.weights[line] as f32).to_bits() - 1f32.to_bits()) >> 20;
        self.penalties[line / WIDTH].0[line % WIDTH] = LOWEST_PRIORITY - eighths.min(LOWEST_PRIORITY.into()) as u8;
    }
}

/// The open slots of a line, out of its group.
#[inline(always)]
fn open_slots(group: &[Lanes], line: usize) -> u64 {
    group[1..].iter().rev().fold(0, |slots, plane| slots << 8 | u64::from(plane.0[line % WIDTH]))
}

/// Counts the open squares of each line of a state, and says what the search must do next.
#[inline(always)]
fn count_open_squares(state: impl Iterator<Item = impl AsRef<[Lanes]>>, counts: &mut [Lanes]) -> Next {
    let mut tightest = LaneMinima::new();
    for (group, counts) in state.zip(counts) {
        let group = group.as_ref();
        let done = group[0].equals(Lanes::splat(0));
        let open = group[1..].iter().fold(done, |sum, plane| sum.plus(plane.count_ones()));
        *counts = open;
        tightest.add(open);
    }
    let with = |count| tightest.line_with(Lanes::splat(count));
    with(0).map(Next::Backtrack).or_else(|| with(1).map(Next::Forced)).unwrap_or(Next::Branch)
}

/// The least value so far in each lane, and the first group that had it.
struct LaneMinima {
    values: Lanes,
    groups: Lanes,
    next_group: Lanes,
}

impl LaneMinima {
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
