//! The fewest queens to lift from a position so that it can be completed: a minimum correction set.
//!
//! This is iterative deepening on the number of queens lifted, so the first answer is a minimum. Within a limit, the
//! search first lifts queens until none clash. Then it takes a line with few open squares, tries a queen on each square
//! of that line, and lifts that square's attackers. Once the limit is reached, the rest is an ordinary completion.

use std::task::{Poll, ready};

use crate::base::job::Job;
use crate::board::position::Position;
use crate::board::square::{Line, Square};
use crate::search::hint::conflict_graph::ConflictGraph;
use crate::search::portfolio::Portfolio;
use crate::search::state::line_counts::TESTS_PER_STEP;
use crate::search::state::occupancy::Occupancy;
use crate::search::state::residual::Residual;

/// The search branches on a line with at most this many open squares. If there is none, it branches on a given queen.
const TIGHT: usize = 2;

/// A point at which the search branches.
enum Choice {
    /// Keep a given queen, or lift it. `keep` is the branch to try next, and `last` says that the other is done.
    Queen { queen: usize, keep: bool, last: bool },
    /// Put the queen of a free line on each of its squares from `next` on.
    Line { line: Line, next: u32 },
}

enum Change {
    Lifted(usize),
    Kept(usize),
    Added(usize),
}

/// Gives the queens to lift. The position must have a solution once all its queens are gone.
pub(crate) struct Correction {
    /// The given queens that stand on blocked squares, and so must go.
    on_blocked: Vec<Square>,
    /// The other given queens, then the added ones.
    graph: ConflictGraph,
    residual: Residual,
    /// Which queens of the graph may not be lifted.
    kept: Vec<bool>,
    lifted: usize,
    limit: usize,
    trail: Vec<Change>,
    /// The open choices, each with the length that the trail had when it was made.
    choices: Vec<(Choice, usize)>,
    portfolio: Option<Box<Portfolio>>,
    /// The work done in this step, in tests of a square.
    tests: usize,
}

impl Correction {
    pub fn new(position: &Position) -> Self {
        let mut occupancy = Occupancy::bare(position);
        let (on_blocked, queens): (_, Vec<Square>) =
            position.queens().iter().partition(|&&it| occupancy.is_blocked(it));
        queens.iter().for_each(|&queen| occupancy.place(queen));
        let kept = vec![false; queens.len()];
        let mut graph = ConflictGraph::new(position.size(), queens);
        let mut correction = Self {
            on_blocked,
            limit: graph.cover_bound().map_or(0, |cover| cover.lifts),
            graph,
            residual: Residual::new(occupancy),
            kept,
            lifted: 0,
            trail: Vec::new(),
            choices: Vec::new(),
            portfolio: None,
            tests: 0,
        };
        correction.expand();
        correction
    }

    /// At least this many queens must be lifted: every smaller limit has failed, and those on blocked squares always go.
    pub fn lower_bound(&self) -> usize {
        self.limit + self.on_blocked.len()
    }

    /// Expands the current node: it opens choices or starts a completion, unless the limit rules the node out.
    fn expand(&mut self) {
        let (rows, size) = (self.residual.rows().len(), self.residual.occupancy().size() as usize);
        let Some(slack) = self.limit.checked_sub(self.lifted) else { return };
        if let Some(cover) = self.graph.cover_bound() {
            self.tests += 32 * self.limit;
            let surplus = self.kept.len() - self.lifted + rows.max(self.residual.columns().len()) - size;
            if cover.lifts.max(surplus) <= slack {
                self.keep_in_turn(&cover.keep);
            }
            return;
        }
        self.tests += 32 * (rows + self.limit);
        let (line, open) = self.tightest_line().unzip();
        let undecided = || (0..self.kept.len()).find(|&queen| !self.kept[queen] && self.graph.standing[queen]);
        let choice = match line {
            _ if slack == 0 && open == Some(0) => return,
            _ if slack == 0 => None,
            Some(line) => Some(Choice::Line { line, next: 0 }),
            None => undecided().map(|queen| Choice::Queen { queen, keep: false, last: false }),
        };
        match choice {
            Some(choice) => self.choices.push((choice, self.trail.len())),
            None => self.portfolio = Some(Portfolio::new(self.residual.clone(), None)),
        }
    }

    /// Opens a choice on each queen, and takes the branch that keeps it for all but the last.
    fn keep_in_turn(&mut self, queens: &[usize]) {
        for (turn, &queen) in (1..).zip(queens) {
            let taken = turn < queens.len();
            self.choices.push((Choice::Queen { queen, keep: !taken, last: taken }, self.trail.len()));
            if taken {
                self.keep(queen);
            }
        }
    }

    /// The free line with the fewest open squares, and their number, if it is tight.
    fn tightest_line(&self) -> Option<(Line, usize)> {
        let (mut tightest, mut bound) = (None, TIGHT + 1);
        for line in self.residual.lines() {
            let open = self.residual.open_squares(line).take(bound).count();
            if open < bound {
                (tightest, bound) = (Some((line, open)), open);
            }
            if bound == 0 {
                break;
            }
        }
        tightest
    }

    /// Goes back to the latest choice and takes its next branch, if it has one.
    fn branch(&mut self, choice: Choice, mark: usize) {
        self.undo_to(mark);
        match choice {
            Choice::Queen { queen, keep, last } => {
                if !last {
                    self.choices.push((Choice::Queen { queen, keep: !keep, last: true }, mark));
                }
                if keep { self.keep(queen) } else { self.lift(queen) }
            }
            Choice::Line { line, next } => {
                let size = self.residual.occupancy().size();
                let found = (next..size).find(|&crossing| self.can_afford(line.square(crossing)));
                self.tests += 4 * (found.unwrap_or(size) - next) as usize;
                let Some(crossing) = found else { return };
                self.choices.push((Choice::Line { line, next: crossing + 1 }, mark));
                self.add(line.square(crossing));
            }
        }
        self.expand();
    }

    /// Whether all attackers of a square may be lifted, on a board with no clash.
    fn can_afford(&self, square: Square) -> bool {
        let mut attackers = self.graph.sole_occupants(square);
        self.lifted + attackers.clone().count() <= self.limit
            && !attackers.any(|queen| self.kept[queen])
            && !self.residual.occupancy().is_blocked(square)
    }

    fn keep(&mut self, queen: usize) {
        let mut attackers = Vec::new();
        (0..4).for_each(|direction| self.graph.append_attackers(queen, direction, &mut attackers));
        attackers.into_iter().for_each(|attacker| self.lift(attacker));
        self.kept[queen] = true;
        self.trail.push(Change::Kept(queen));
    }

    fn lift(&mut self, queen: usize) {
        self.set_standing(queen, false);
        self.lifted += 1;
        self.trail.push(Change::Lifted(queen));
    }

    fn add(&mut self, square: Square) {
        self.graph.sole_occupants(square).for_each(|attacker| self.lift(attacker));
        let queen = self.graph.push(square);
        self.kept.push(true);
        self.set_standing(queen, true);
        self.trail.push(Change::Added(queen));
    }

    fn set_standing(&mut self, queen: usize, standing: bool) {
        self.graph.set_standing(queen, standing);
        let square = self.graph.queens[queen];
        self.residual.set(square, self.graph.counts(square).map(|count| count > 0));
    }

    fn undo_to(&mut self, mark: usize) {
        while self.trail.len() > mark {
            match self.trail.pop() {
                Some(Change::Lifted(queen)) => {
                    self.set_standing(queen, true);
                    self.lifted -= 1;
                }
                Some(Change::Kept(queen)) => self.kept[queen] = false,
                Some(Change::Added(queen)) => {
                    self.set_standing(queen, false);
                    self.graph.pop();
                    self.kept.pop();
                }
                None => {}
            }
        }
    }

    /// The given queens that are lifted now or stand on blocked squares, sorted.
    fn answer(&self) -> Vec<Square> {
        let lifted = self.graph.queens.iter().zip(&self.graph.standing).filter(|(_, standing)| !**standing);
        let mut gone = Vec::from_iter(lifted.map(|(queen, _)| queen).chain(&self.on_blocked).copied());
        gone.sort_unstable();
        gone
    }
}

impl Job for Correction {
    type Output = Vec<Square>;

    fn step(&mut self) -> Poll<Vec<Square>> {
        if let Some(portfolio) = &mut self.portfolio {
            if ready!(portfolio.step()).is_some() {
                return Poll::Ready(self.answer());
            }
            self.portfolio = None;
        }
        self.tests = 0;
        while self.portfolio.is_none() && self.tests < TESTS_PER_STEP {
            self.tests += 16;
            if let Some((choice, mark)) = self.choices.pop() {
                self.branch(choice, mark);
            } else {
                self.undo_to(0);
                self.limit += 1;
                self.expand();
            }
        }
        Poll::Pending
    }
}
