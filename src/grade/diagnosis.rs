//! Tells the author of a wrong answer what is likely to have caused it.

use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::board::symmetry::Symmetry;
use crate::count::plan::Plan;
use crate::grade::assignment::{Assessment, Expect};
use crate::grade::boards::{Boards, columns_of};
use crate::grade::mistakes::{Axes, Causes, Mistake};
use crate::grade::models::{MODELS, Model, Solver, transposed_position};
use crate::grade::patterns::{Faults, Pattern};

/// The squares that the run of one model may try: enough for any but the largest searches at size 10.
const TRIES: u64 = 8_000_000;
/// Past this size no run ends within its tries.
const LARGEST_SIZE_RUN: u32 = 11;
/// Past this size a count is no longer compared with other counts.
const LARGEST_SIZE_COUNTED: u32 = 14;
/// The boards of an answer that a model must allow before it is run.
const BOARDS_SAMPLED: usize = 16;

const NOTHING_FOUND: &str = "Your solver found no solution, but there is one. Many bugs do that, and the output cannot \
    tell them apart. Print \"place ROW COLUMN\" and \"remove ROW COLUMN\" at each step, and replay that log to see the \
    first wrong step.";

impl Mistake {
    /// The mistake that gives exactly a wrong list of all solutions, of the few that are cheap to recognise at any size.
    /// At sizes 4 and 6 one solution is also one of each class, and is taken for a search that stopped.
    pub(crate) fn behind(
        position: &Position,
        answer: &[Position],
        boards: &Boards,
        expected: u128,
        all_valid: bool,
    ) -> Option<Self> {
        let (first, size) = (answer.first()?, position.size());
        // Whether the boards, each counted for the solutions that it stands for, make up all of them.
        let adds_up = |stands_for: &dyn Fn(&[u32]) -> Option<u128>| {
            let total = answer.iter().map(|board| stands_for(&columns_of(board))).sum::<Option<u128>>();
            position.is_empty() && total == Some(expected)
        };
        // A board with too many queens was not left so by a search: its rows are one list, or are never cleared.
        if first.size() != size || first.queens().len() > size.as_usize() {
            None
        } else if boards.len() == 1 && answer.len() > 1 {
            (answer.len() as u128 == expected).then_some(Self::NotCopied)
        } else if !all_valid {
            // A run stops at a board that the answer lacks, so its time is bounded by the length of the answer.
            let is_cheap =
                |model: &&Model| matches!(model.0, Self::NoDiagonals | Self::OneDiagonal | Self::NeighboursOnly);
            let gives_answer = |model: &&Model| finds_exactly(**model, position, u64::MAX, boards, false);
            MODELS.iter().filter(is_cheap).find(gives_answer).map(|model| model.0)
        } else if boards.len() < answer.len() {
            None
        } else if answer.len() == 1 {
            Some(Self::FirstOnly)
        } else if [false, true].into_iter().any(|by_columns| adds_up(&|it| mirror_share(it, boards, by_columns))) {
            Some(Self::NoMirrorImages)
        } else {
            adds_up(&|columns| class_size(columns, boards)).then_some(Self::OnePerClass)
        }
    }
}

/// The number of solutions in the class of one, if the answer has no other of them: 2 for `[1, 3, 0, 2]`.
fn class_size(columns: &[u32], boards: &Boards) -> Option<u128> {
    let images = || Symmetry::all().map(|symmetry| symmetry.apply(columns));
    let is_alone = images().all(|image| image == columns || !boards.has(&image));
    is_alone.then(|| 8 / images().filter(|image| image == columns).count() as u128)
}

/// The number of solutions that one stands for. A search of half the first row, or column, finds both images of a
/// solution that starts in the middle, and only one of any other.
fn mirror_share(columns: &[u32], boards: &Boards, by_columns: bool) -> Option<u128> {
    let (size, middle) = (columns.len() as u32, columns.len() / 2);
    let (image, starts_in_middle): (Vec<u32>, _) = match by_columns {
        false => (columns.iter().map(|column| size - 1 - column).collect(), columns[0] as usize == middle),
        true => (columns.iter().rev().copied().collect(), columns[middle] == 0),
    };
    if boards.has(&image) { (size % 2 == 1 && starts_in_middle).then_some(1) } else { Some(2) }
}

/// Explains a wrong list of boards.
pub(crate) fn of_boards(
    position: &Position,
    expect: Expect,
    answer: &[Position],
    boards: &Boards,
    assessment: &Assessment,
) -> Option<String> {
    let all_valid = assessment.invalid.is_empty();
    let axes = Axes { by_columns: false, bases: [assessment.base as u32; 2] };
    match (expect, assessment.mistake) {
        _ if answer.is_empty() => return Some(NOTHING_FOUND.into()),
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
    let may_run = position.size().get() <= LARGEST_SIZE_RUN && expect != Expect::Unique && boards.len() == answer.len();
    for by_columns in [false, true] {
        if may_run && causes.len() == 0 {
            let fitting = models_that_print(position, expect, answer, boards, by_columns);
            fitting.into_iter().for_each(|mistake| causes.add(mistake, Axes { by_columns, ..axes }));
        }
    }
    let faults = Faults { position, answer, boards, assessment, axes };
    let pattern = match assessment.mistake {
        Some(mistake) if causes.len() == 0 => return Some(mistake.to_string()),
        Some(mistake) => {
            causes.add(mistake, axes);
            None
        }
        None if all_valid => faults.of_valid().filter(|_| expect == Expect::All),
        None => faults.of_invalid(),
    };
    match (pattern, causes.sentences()) {
        (Some(Pattern { fact, .. }), Some(causes)) => Some(format!("{fact} {causes}")),
        (Some(Pattern { fact, cause: Some(cause) }), None) => Some(format!("{fact} Likely cause: {cause}")),
        (Some(Pattern { fact, cause: None }), None) => Some(fact),
        (None, causes) => Some(format!("A known mistake gives exactly this answer. {}", causes?)),
    }
}

/// The mistakes with which a solver prints exactly this answer.
fn models_that_print(
    position: &Position,
    expect: Expect,
    answer: &[Position],
    boards: &Boards,
    by_columns: bool,
) -> Vec<Mistake> {
    let turn = |board: &Position| if by_columns { transposed_position(board) } else { board.clone() };
    let (position, size) = (turn(position), position.size());
    let sample = Vec::from_iter(answer.iter().step_by(answer.len().div_ceil(BOARDS_SAMPLED)).map(turn));
    let allows = |model: Model, board: &Position| {
        let queens = board.queens();
        let takes = |row: usize| Solver::new(model, &position, &queens[..row]).takes(queens[row]);
        board.size() == size && queens.len() == size.as_usize() && (0..queens.len()).all(takes)
    };
    let prints = |&&model: &&Model| match expect {
        _ if !sample.iter().all(|board| allows(model, board)) => false,
        Expect::All => finds_exactly(model, &position, TRIES, boards, by_columns),
        _ => {
            let mut is_first = false;
            Solver::run(model, &position, TRIES, &mut |columns| {
                is_first = boards.len() == 1 && columns == columns_of(&sample[0]);
                false
            });
            is_first
        }
    };
    MODELS.iter().filter(prints).map(|model| model.0).collect()
}

/// Whether a model finds these boards and no others. The position of one that fills columns is given transposed.
fn finds_exactly(model: Model, position: &Position, tries: u64, boards: &Boards, by_columns: bool) -> bool {
    let (mut found, size) = (0, position.size().get());
    let mut is_held = |lines: &[u32]| {
        found += 1;
        let place_of = |line: u32| lines.iter().position(|&it| it == line).map_or(size, |place| place as u32);
        if by_columns { boards.has(&Vec::from_iter((0..size).map(place_of))) } else { boards.has(lines) }
    };
    Solver::run(model, position, tries, &mut is_held) && found == boards.len()
}

/// Explains a wrong count, by the mistakes that give exactly that count.
pub(crate) fn of_count(position: &Position, claim: u128, expected: u128) -> Option<String> {
    if claim == 0 {
        return Some(NOTHING_FOUND.into());
    }
    let (size, mut causes) = (position.size().get(), Causes::default());
    let count_of = |size: u32, queens: &[Square]| {
        let size = Size::new(size.into());
        size.and_then(|size| Position::new(size, queens.to_vec(), Vec::new())?.count()).unwrap_or(0)
    };
    let mut counts = vec![(Mistake::FirstOnly, expected.min(1))];
    if claim == 2 * expected {
        causes.add_words("each solution is counted twice. Do you double the count of a whole search?".into());
    }
    if position.is_empty() {
        counts.extend([(Mistake::NoMirrorImages, expected / 2), (Mistake::NoDiagonals, (1..=size.into()).product())]);
    }
    if size <= LARGEST_SIZE_COUNTED && position.is_empty() {
        let middle = if size % 2 == 1 { count_of(size, &[Square::new(0, size / 2)]) } else { 0 };
        counts.push((Mistake::OnePerClass, Plan::unique(position.size()).map_or(0, |plan| plan.count())));
        counts.extend([(Mistake::MiddleLeftOut, expected - middle), (Mistake::MiddleTwice, expected + middle)]);
        for other in [size - 1, size + 1].into_iter().filter(|&other| count_of(other, &[]) == claim) {
            causes.add_words(format!("the board has size {other}. Are its bounds off by one?"));
        }
    } else if size <= LARGEST_SIZE_COUNTED {
        counts.push((Mistake::IgnoresPosition, count_of(size, &[])));
    }
    for &model in MODELS.iter().filter(|_| size <= LARGEST_SIZE_RUN) {
        let mut count = 0;
        let has_ended = Solver::run(model, position, TRIES, &mut |_| {
            count += 1;
            count <= claim
        });
        counts.extend(has_ended.then_some((model.0, count)));
    }
    counts.iter().filter(|(_, count)| *count == claim).for_each(|&(mistake, _)| causes.add(mistake, Axes::default()));
    Some(format!("A known mistake gives exactly the count in the answer. {}", causes.sentences()?))
}
