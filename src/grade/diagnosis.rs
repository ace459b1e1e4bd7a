//! Tells the author of a wrong answer what is likely to have caused it.

use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::count::plan::Plan;
use crate::grade::assignment::Assessment;
use crate::grade::assignment::Expect;
use crate::grade::boards::Boards;
use crate::grade::bugs::{Axes, Bug, Causes, Solver, transposed, transposed_position};
use crate::grade::mistakes::Mistake;
use crate::grade::patterns::{IGNORES_POSITION, MIDDLE_TWICE, Pattern, middle_left_out, of_invalid, of_valid};

/// The squares that the run of one bug may try: enough for any but the largest searches at size 10.
const TRIES: u64 = 8_000_000;
/// Past this size no run ends within its tries, and a count is no longer compared with other counts.
const LARGEST_SIZE_RUN: u32 = 11;
/// The boards of an answer that a bug must allow before it is run.
const BOARDS_SAMPLED: usize = 16;

const FIRST_ONLY: &str = "the search stops at the first solution. Do you record each one and go on?";
const NOTHING_FOUND: &str = "Your solver found no solution, but there is one. Many bugs do that, and the output cannot \
    tell them apart. Print \"place ROW COLUMN\" and \"remove ROW COLUMN\" at each step, and replay that log to see the \
    first wrong step.";

/// Explains a wrong list of boards.
pub(crate) fn of_boards(
    position: &Position,
    expect: Expect,
    answer: &[Position],
    boards: &Boards,
    assessment: &Assessment,
) -> Option<String> {
    let Some(first) = answer.first() else { return Some(NOTHING_FOUND.into()) };
    let all_valid = assessment.invalid.is_empty();
    match (expect, assessment.mistake) {
        (Expect::One, _) if all_valid => {
            return Some(format!("One solution was asked for, and the answer has {}.", answer.len()));
        }
        (Expect::Unique, _) if all_valid && !assessment.duplicates.is_empty() => {
            let advice = "Do you compare a solution with all eight rotations and reflections of each earlier one?";
            return Some(format!("Some boards are an earlier one again, turned or mirrored. {advice}"));
        }
        (_, Some(mistake)) if !all_valid || mistake == Mistake::NotCopied => return Some(mistake.to_string()),
        _ => {}
    }
    let mut causes = Causes::default();
    if position.size().get() <= LARGEST_SIZE_RUN && expect != Expect::Unique && boards.len() == answer.len() {
        bugs_that_print(position, expect, answer, boards, &mut causes);
    }
    let pattern = match assessment.mistake {
        Some(mistake) if causes.len() == 0 => return Some(mistake.to_string()),
        Some(Mistake::FirstOnly) => {
            causes.add(FIRST_ONLY);
            None
        }
        Some(mistake) => return Some(format!("{mistake} A bug may also do that.{}", causes.sentences()?)),
        None if all_valid => (expect == Expect::All).then(|| of_valid(position, answer, boards, assessment)).flatten(),
        None if boards.len() == 1 && answer.len() > 1 && first.queens().len() <= first.size().as_usize() => {
            let cause = "the board is stored without being copied. Do you copy it, and each of its rows?";
            Some(Pattern::new("Every board is the same.", cause))
        }
        None => of_invalid(position, answer, &assessment.invalid),
    };
    match (pattern, causes.sentences()) {
        (Some(pattern), Some(causes)) => Some(pattern.fact + &causes),
        (Some(Pattern { fact, cause }), None) if cause.is_empty() => Some(fact),
        (Some(Pattern { fact, cause }), None) => Some(format!("{fact} Likely cause: {cause}")),
        (None, causes) => Some(format!("A known mistake gives exactly this answer.{}", causes?)),
    }
}

/// Adds each bug with which a solver, by rows or else by columns, prints exactly this answer.
fn bugs_that_print(position: &Position, expect: Expect, answer: &[Position], boards: &Boards, causes: &mut Causes) {
    let size = position.size();
    for by_columns in [false, true] {
        let turned = if by_columns { transposed_position(position) } else { position.clone() };
        for &bug in Bug::ALL {
            let allows = |board: &Position| {
                let board = if by_columns { &transposed_position(board) } else { board };
                let mut solver = Solver::new(bug, &turned, &[]);
                let takes = |&queen: &Square| {
                    let is_taken = solver.takes(queen);
                    solver.queens.push(queen);
                    is_taken
                };
                board.size() == size && board.queens().len() == size.as_usize() && board.queens().iter().all(takes)
            };
            if !answer.iter().step_by(answer.len().div_ceil(BOARDS_SAMPLED)).all(allows) {
                continue;
            }
            let mut held = 0;
            let mut goes_on = |columns: &[u32]| {
                let mut by_rows = columns.to_vec();
                if by_columns {
                    by_rows.fill(size.get());
                    let queens = (0..).zip(columns).map(|(row, &column)| transposed(Square::new(row, column)));
                    queens.for_each(|queen| by_rows[queen.row as usize] = queen.column);
                }
                let is_held = boards.has(&by_rows);
                held += usize::from(is_held);
                is_held && expect == Expect::All
            };
            let has_ended = Solver::run(bug, &turned, TRIES, &mut goes_on);
            if held == boards.len() && (has_ended || expect == Expect::One) {
                causes.add(&bug.cause(Axes { by_columns, ..Axes::default() }));
            }
        }
        if causes.len() > 0 {
            return;
        }
    }
}

/// Explains a wrong count.
pub(crate) fn of_count(position: &Position, claim: u128, expected: u128) -> Option<String> {
    if claim == 0 {
        return Some(NOTHING_FOUND.into());
    }
    let size = position.size().get();
    let mut causes = Causes::default();
    let mut suspect = |count: u128, cause: &str| {
        if count == claim {
            causes.add(cause);
        }
    };
    let count_of = |size: u32, queens: &[Square]| {
        let size = Size::new(size.into());
        size.and_then(|size| Position::new(size, queens.to_vec(), Vec::new())?.count()).unwrap_or(0)
    };
    suspect(expected.min(1), FIRST_ONLY);
    suspect(2 * expected, "each solution is counted twice. Do you double the count of a whole search?");
    if position.is_empty() {
        suspect(expected / 2, "the mirror images are left out. If you search half of the first row, do you double?");
        suspect((1..=size.into()).product(), &Bug::NO_DIAGONALS.cause(Axes::BY_ROWS));
    }
    if size <= LARGEST_SIZE_RUN + 3 {
        if position.is_empty() {
            let classes = Plan::unique(position.size()).map_or(0, |plan| plan.count());
            suspect(classes, "rotations and reflections are counted as one solution. Was that asked for?");
            let middle = if size % 2 == 1 { count_of(size, &[Square::new(0, size / 2)]) } else { 0 };
            suspect(expected - middle, &middle_left_out(Axes::BY_ROWS));
            suspect(expected + middle, MIDDLE_TWICE);
            for other in [size - 1, size + 1] {
                suspect(count_of(other, &[]), &format!("the board has size {other}. Are its bounds off by one?"));
            }
        } else {
            suspect(count_of(size, &[]), IGNORES_POSITION);
        }
    }
    for &bug in Bug::ALL.iter().filter(|_| size <= LARGEST_SIZE_RUN) {
        let mut count = 0;
        let mut goes_on = |_: &[u32]| {
            count += 1;
            count <= claim
        };
        if Solver::run(bug, position, TRIES, &mut goes_on) {
            suspect(count, &bug.cause(Axes::BY_ROWS));
        }
    }
    Some(format!("A known mistake gives exactly the count in the answer.{}", causes.sentences()?))
}
