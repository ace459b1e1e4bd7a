//! Tells the author of a wrong answer what is likely to have caused it.

use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::board::symmetry::{Symmetry, images};
use crate::count::plan::Plan;
use crate::grade::assignment::{Assessment, Expect};
use crate::grade::boards::Boards;
use crate::grade::mistakes::Mistake::{self, *};
use crate::grade::mistakes::{Axes, likely_causes};
use crate::grade::models::{MODELS, Model, Solver};
use crate::grade::patterns::Pattern;

/// The squares that the run of one model may try: enough for any but the largest searches at size 10.
const TRIES: u64 = 8_000_000;
/// Past this size no run ends within its tries.
const LARGEST_SIZE_RUN: u32 = 11;
/// Past this size a count is no longer compared with other counts.
const LARGEST_SIZE_COUNTED: u32 = 14;
/// The boards of an answer that a model must allow before it is run.
const BOARDS_SAMPLED: usize = 16;

const NOTHING_FOUND: &str = "The answer gives no solution, but this board can be solved.";
pub(crate) const REPLAY_ADVICE: &str = "Many different bugs make a solver find nothing. Print \"place ROW COLUMN\" and \
    \"remove ROW COLUMN\" at each step, and replay that log to see the first wrong step.";
const CLASS_REPEATED: &str = "Some boards are an earlier one again, turned or mirrored. Do you compare a solution with \
    all eight rotations and reflections of each earlier one?";

/// A list of boards that is not what was asked for.
pub(crate) struct WrongList<'a> {
    pub position: &'a Position,
    pub expect: Expect,
    pub answer: &'a [Position],
    pub boards: Boards<'a>,
    pub assessment: &'a Assessment,
}

impl WrongList<'_> {
    /// The mistake that gives exactly this list of all solutions, of the few that are cheap to recognise at any size.
    /// At sizes 4 and 6 one solution is also one of each class, and is taken for a search that stopped.
    pub fn evident_mistake(&self) -> Option<Mistake> {
        let Self { position, answer, boards, assessment, .. } = self;
        let (first, size) = (answer.first().filter(|_| self.expect == Expect::All)?, position.size());
        // Whether the boards, each counted for the solutions that it stands for, make up all of them.
        let adds_up = |stands_for: &dyn Fn(&[u32]) -> Option<u128>| {
            let total = answer.iter().map(|board| stands_for(&board.queen_columns())).sum::<Option<u128>>();
            position.is_empty() && total == Some(assessment.expected)
        };
        // A board with too many queens was not left so by a search: its rows are one list, or are never cleared.
        if first.size() != size || first.queens().len() > size.as_usize() {
            None
        } else if boards.len() == 1 && answer.len() > 1 {
            (assessment.answered == assessment.expected).then_some(NotCopied)
        } else if !assessment.invalid.is_empty() {
            // A run stops at a board that the answer lacks, so its time is bounded by the length of the answer.
            let mut cheap = MODELS.iter().filter(|model| matches!(model.0, NoDiagonals | OneDiagonal | NeighboursOnly));
            cheap.find(|&&model| self.is_found_by(model, position, u64::MAX, false)).map(|model| model.0)
        } else if boards.len() < answer.len() {
            None
        } else if answer.len() == 1 {
            Some(FirstOnly)
        } else if [false, true].into_iter().any(|by_columns| adds_up(&|it| mirror_share(it, boards, by_columns))) {
            Some(NoMirrorImages)
        } else {
            adds_up(&|columns| class_size(columns, boards)).then_some(OnePerClass)
        }
    }

    /// What the faults have in common, and their likely causes. `evident` is the result of `evident_mistake`.
    pub fn diagnosis(&self, evident: Option<Mistake>) -> Option<String> {
        let all_valid = self.assessment.invalid.is_empty();
        match (self.expect, evident) {
            _ if self.answer.is_empty() => return Some(format!("{NOTHING_FOUND} {REPLAY_ADVICE}")),
            (Expect::One, _) if all_valid => {
                return Some(format!("One solution was asked for, and the answer has {}.", self.answer.len()));
            }
            (Expect::Unique, _) if all_valid && !self.assessment.duplicates.is_empty() => {
                return Some(CLASS_REPEATED.into());
            }
            (_, Some(NotCopied)) => return self.one_board().map(Pattern::into_sentences),
            (_, Some(mistake)) if !all_valid => return Some(mistake.to_string()),
            _ => {}
        }
        let causes = [false, true].into_iter().find_map(|by_columns| {
            let mut mistakes = Some(self.mistakes_that_print(by_columns)).filter(|found| !found.is_empty())?;
            mistakes.extend(evident);
            Some(likely_causes(&mistakes, Axes { by_columns, ..self.axes() }))
        });
        let pattern = match evident {
            Some(mistake) if causes.is_none() => return Some(mistake.to_string()),
            Some(_) => None,
            None => self.pattern(),
        };
        match (pattern, causes.flatten()) {
            (Some(Pattern { fact, .. }), Some(causes)) => Some(format!("{fact} {causes}")),
            (Some(pattern), None) => Some(pattern.into_sentences()),
            (None, causes) => Some(format!("A solver with a common bug gives this same answer. {}", causes?)),
        }
    }

    /// The terms of a solver that fills rows, and counts as the answer does.
    pub fn axes(&self) -> Axes {
        Axes { by_columns: false, bases: [self.assessment.base as u32; 2] }
    }

    /// The mistakes with which a solver that fills rows, or columns, prints exactly this answer.
    fn mistakes_that_print(&self, by_columns: bool) -> Vec<Mistake> {
        let (size, answer) = (self.position.size(), self.answer);
        if size.get() > LARGEST_SIZE_RUN || self.expect == Expect::Unique || self.boards.len() < answer.len() {
            return Vec::new();
        }
        let turn = |board: &Position| if by_columns { Symmetry::TRANSPOSE.position(board) } else { board.clone() };
        let position = turn(self.position);
        let sample = Vec::from_iter(answer.iter().step_by(answer.len().div_ceil(BOARDS_SAMPLED)).map(turn));
        let allows = |model: Model, board: &Position| {
            let queens = board.queens();
            let takes = |row: usize| Solver::new(model, &position, &queens[..row]).takes(queens[row]);
            board.size() == size && queens.len() == size.as_usize() && (0..queens.len()).all(takes)
        };
        let prints = |&&model: &&Model| {
            sample.iter().all(|board| allows(model, board)) && self.is_found_by(model, &position, TRIES, by_columns)
        };
        MODELS.iter().filter(prints).map(|model| model.0).collect()
    }

    /// Whether a model finds these boards and no others or, if one was asked for, finds that one first. The position of a
    /// model that fills columns is given transposed.
    fn is_found_by(&self, model: Model, position: &Position, tries: u64, by_columns: bool) -> bool {
        let (mut found, size, wants_one) = (0, position.size().get(), self.expect == Expect::One);
        let has_ended = Solver::run(model, position, tries, &mut |lines| {
            let place_of = |line: u32| lines.iter().position(|&it| it == line).map_or(size, |place| place as u32);
            let is_held = match by_columns {
                true => self.boards.has(&Vec::from_iter((0..size).map(place_of))),
                false => self.boards.has(lines),
            };
            found += usize::from(is_held);
            is_held && !wants_one
        });
        (has_ended || wants_one) && found == self.boards.len()
    }
}

/// The number of solutions in the class of one, if the answer has no other of them: 2 for `[1, 3, 0, 2]`.
fn class_size(columns: &[u32], boards: &Boards) -> Option<u128> {
    let is_alone = images(columns).all(|image| image == columns || !boards.has(&image));
    is_alone.then(|| 8 / images(columns).filter(|image| image == columns).count() as u128)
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

/// Explains a wrong count, by the mistakes that give exactly that count.
pub(crate) fn of_count(position: &Position, claim: u128, expected: u128) -> Option<String> {
    if claim == 0 {
        return Some(format!("{NOTHING_FOUND} {REPLAY_ADVICE}"));
    }
    let size = position.size().get();
    let count_of = |size: u32, queens: &[Square]| {
        let size = Size::new(size.into());
        size.and_then(|size| Position::new(size, queens.to_vec(), Vec::new())?.count()).unwrap_or(0)
    };
    let mut counts = vec![(CountedTwice, 2 * expected), (FirstOnly, expected.min(1))];
    if position.is_empty() {
        counts.extend([(NoMirrorImages, expected / 2), (NoDiagonals, position.permutations())]);
    }
    if size <= LARGEST_SIZE_COUNTED && position.is_empty() {
        let middle = if size % 2 == 1 { count_of(size, &[Square::new(0, size / 2)]) } else { 0 };
        counts.extend([size - 1, size + 1].map(|other| (SizeOffByOne, count_of(other, &[]))));
        counts.push((OnePerClass, Plan::unique(position.size()).map_or(0, |plan| plan.count())));
        counts.extend([(MiddleLeftOut, expected - middle), (MiddleTwice, expected + middle)]);
    } else if size <= LARGEST_SIZE_COUNTED {
        counts.push((IgnoresPosition, count_of(size, &[])));
    }
    let mut mistakes = Vec::from_iter(counts.iter().filter(|(_, count)| *count == claim).map(|(mistake, _)| *mistake));
    for &model in MODELS.iter().filter(|_| size <= LARGEST_SIZE_RUN) {
        let mut count = 0;
        let has_ended = Solver::run(model, position, TRIES, &mut |_| {
            count += 1;
            count <= claim
        });
        if has_ended && count == claim && !mistakes.contains(&model.0) {
            mistakes.push(model.0);
        }
    }
    let causes = likely_causes(&mistakes, Axes::default())?;
    Some(format!("A solver with a common bug gets this same count. {causes}"))
}
