//! Deductions and levelled puzzles, against the rules written out plainly.

use std::collections::HashSet;

use crate::support::*;
use nqueens::{Action, Deduction, Deductions, Generate, Job, Level, Line, Position, Rule, Square, Style};
use proptest::prelude::*;

fn generate(n: u32, seed: u64, level: Level) -> Position {
    Generate::with_level(size(n), seed, level).unwrap().finish()
}

/// A board as a player sees it.
#[derive(Clone)]
struct Notes {
    open: Vec<Line>,
    free: Vec<Square>,
}

fn is_on(line: Line, square: Square) -> bool {
    line == Line::Row(square.row) || line == Line::Column(square.column)
}

impl Notes {
    fn new(position: &Position) -> Self {
        let n = position.size().get();
        let open = (0..n).flat_map(|k| [Line::Row(k), Line::Column(k)]).collect();
        let free = (0..n * n).map(|k| Square::new(k / n, k % n)).filter(|s| !position.blocked().contains(s)).collect();
        position.queens().iter().fold(Self { open, free }, |notes, &queen| notes.with(queen))
    }

    fn with(&self, queen: Square) -> Self {
        Self {
            open: self.open.iter().copied().filter(|&line| !is_on(line, queen)).collect(),
            free: self.free.iter().copied().filter(|&square| !clash(square, queen)).collect(),
        }
    }

    fn free_in(&self, line: Line) -> Vec<Square> {
        self.free.iter().copied().filter(|&square| is_on(line, square)).collect()
    }

    fn last_squares(&self) -> Vec<Square> {
        self.open.iter().map(|&line| self.free_in(line)).filter(|free| free.len() == 1).flatten().collect()
    }

    fn has_empty_line(&self) -> bool {
        self.open.iter().any(|&line| self.free_in(line).is_empty())
    }

    fn refutes(&self, queen: Square, most_forced: usize) -> bool {
        let next = self.with(queen);
        next.has_empty_line()
            || most_forced > 0 && next.last_squares().into_iter().any(|forced| next.refutes(forced, most_forced - 1))
    }

    fn easiest_rule(&self) -> Option<Rule> {
        let crosses = |most_forced| self.free.iter().any(|&square| self.refutes(square, most_forced));
        match () {
            () if self.has_empty_line() => None,
            () if !self.last_squares().is_empty() => Some(Rule::LastSquare),
            () if crosses(0) => Some(Rule::EmptiesLine),
            () => crosses(self.open.len()).then_some(Rule::Chain),
        }
    }
}

/// Checks that each deduction is by the easiest rule, that its reason holds, and that none is left at the end.
fn checked_deductions(position: &Position) -> Vec<Deduction> {
    let mut notes = Notes::new(position);
    let deductions: Vec<_> = Deductions::new(position).unwrap().collect();
    for Deduction { rule, action, square, because, line, forced, .. } in &deductions {
        assert_eq!(Some(*rule), notes.easiest_rule());
        assert_eq!((*action == Action::Place, !forced.is_empty()), (*rule == Rule::LastSquare, *rule == Rule::Chain));
        if *action == Action::Place {
            assert_eq!(notes.free_in(*line), [*square]);
            notes = notes.with(*square);
            continue;
        }
        let mut supposed = notes.with(*square);
        for &queen in forced {
            assert!(supposed.last_squares().contains(&queen));
            supposed = supposed.with(queen);
        }
        assert!(notes.free.contains(square) && supposed.open.contains(line) && supposed.free_in(*line).is_empty());
        assert_eq!(*because, [forced.clone(), notes.free_in(*line)].concat());
        assert!(forced.is_empty() || !notes.refutes(*square, (forced.len() - 1).min(3)), "a shorter chain exists");
        notes.free.retain(|other| other != square);
    }
    assert_eq!(notes.easiest_rule(), None);
    deductions
}

#[test]
fn a_puzzle_needs_the_rule_of_its_level_and_no_harder_one() {
    for (&level, rule) in Level::ALL.iter().zip([Rule::LastSquare, Rule::EmptiesLine, Rule::Chain]) {
        for (n, seed) in (7..=12).flat_map(|n| (0..12).map(move |seed| (n, seed))) {
            let puzzle = generate(n, seed, level);
            let deductions = checked_deductions(&puzzle);
            assert_eq!(deductions.iter().map(|deduction| deduction.rule).max(), Some(rule));
            assert!(deductions.iter().all(|deduction| deduction.forced.len() <= 3));
            assert!(3 * puzzle.queens().len() <= n as usize && (1..=4).contains(&puzzle.blocked().len()));

            let placed = deductions.iter().filter(|step| step.action == Action::Place).map(|step| step.square);
            let queens = placed.chain(puzzle.queens().iter().copied()).collect();
            assert!(Position::new(size(n), queens, puzzle.blocked().to_vec()).unwrap().is_solved());
            assert_eq!(oracle(&puzzle).len(), 1);
        }
    }
}

/// `tests/node/puzzle.test.js` reads the same file. Links and daily puzzles depend on it, so no line may change.
#[test]
fn seeds_give_the_puzzles_that_they_always_gave() {
    for line in include_str!("../fixtures/puzzles.txt").trim().split('\n') {
        let [n, level, seed, rows] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let puzzle = generate(n.parse().unwrap(), seed.parse().unwrap(), level.parse().unwrap());
        assert_eq!(puzzle.format(Style::Rows).unwrap().replace('\n', "/"), rows, "{line}");
    }
}

#[test]
fn puzzles_seldom_repeat_even_on_the_smallest_board() {
    for &level in Level::ALL {
        let puzzles: HashSet<_> = (0..100).map(|seed| generate(7, seed, level)).collect();
        assert!(puzzles.len() >= 90, "{level:?}: {}", puzzles.len());
    }
}

#[test]
fn deductions_reach_both_ends_of_a_word() {
    assert_eq!(checked_deductions(&empty(1)).len(), 1);
    (2..=4).for_each(|n| drop(checked_deductions(&empty(n))));
    // The regular solution of size 32 has a queen in the last row, and one in the last column.
    let solution = nqueens::Solve::new(&empty(32), None).unwrap().finish().unwrap().to_position();
    let given = solution.queens().iter().copied().filter(|queen| queen.row % 31 != 0 && queen.column % 31 != 0);
    assert!(checked_deductions(&Position::new(size(32), given.collect(), vec![]).unwrap()).len() >= 2);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    assert!(Deductions::new(&empty(33)).is_err_and(|error| error.code() == "too-large"));
    assert!(Generate::with_level(size(13), 0, Level::Easy).is_err_and(|error| error.code() == "too-large"));
    assert!(Generate::with_level(size(6), 0, Level::Easy).is_err_and(|error| error.code() == "invalid-input"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn deductions_hold_for_every_solution(position in positions(8, 2, 14)) {
        if position.has_conflict() {
            prop_assert_eq!(Deductions::new(&position).unwrap().count(), 0);
            return Ok(());
        }
        let solutions = oracle(&position);
        for Deduction { action, square, .. } in checked_deductions(&position) {
            let agrees = |columns: &Vec<u32>| (columns[square.row as usize] == square.column) == (action == Action::Place);
            prop_assert!(solutions.iter().all(agrees));
        }
    }
}
