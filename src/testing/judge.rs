//! Compares outcomes with their cases, and looks for the cause of the failures.

use crate::base::error::Result;
use crate::base::wording::counted;
use crate::board::position::Position;
use crate::grade::assignment::{Assessment, Assignment};
use crate::testing::report::{CaseFailure, FailureKind, Outcome, SizeReport, TestReport};
use crate::testing::suite::{Problem, TestCase, TestSuite};
use crate::testing::validators;
use crate::text::read::parse;
use crate::text::read::reading::ParseOptions;
use crate::text::read::word::{is_number, is_one_of};
use crate::text::write::Style;

const LONGEST_QUOTE: usize = 60;
/// On smaller boards many bugs give the same answer, and on larger ones not every bug is tried.
const SIZE_DIAGNOSED: u32 = 8;
const LARGEST_LEETCODE_SIZE: u32 = 9;

const STATE: &str = "The first case passed, but failed when it was run again at the end. Likely cause: state is left \
    over from an earlier call. Does each call reset every global, static or default value that it changes?";
const PAST_LEETCODE: &str = "It is right up to size 9, where LeetCode stops. Is an array of fixed length too short?";

/// Why one case did not pass.
struct Miss {
    kind: FailureKind,
    message: String,
    board: Option<Position>,
    diagnosis: Option<String>,
}

impl Miss {
    fn new(kind: FailureKind, message: String) -> Self {
        Self { kind, message, board: None, diagnosis: None }
    }
}

impl TestSuite {
    /// Calls a function on each case, and then on the first once more, which shows whether it keeps state.
    pub fn test(&self, mut function: impl FnMut(&Position) -> Outcome) -> TestReport {
        self.judge(&Vec::from_iter(self.calls().map(|case| (function(&case.input), 0.0))))
    }

    /// The cases in the order of their calls: each once, and then the first again.
    pub(super) fn calls(&self) -> impl Iterator<Item = &TestCase> {
        self.cases.iter().chain(self.cases.first())
    }

    /// Judges the outcome of each case, with its seconds. Cases past the end of the list were not run. One outcome more
    /// than there are cases is that of the first case again, and only serves the diagnosis.
    pub fn judge(&self, outcomes: &[(Outcome, f64)]) -> TestReport {
        let not_run = (Outcome::Failed(FailureKind::NotRun, "An earlier failure ended the test.".into()), 0.0);
        let outcome = |index: usize| outcomes.get(index).unwrap_or(&not_run);
        let misses = Vec::from_iter(self.cases.iter().enumerate().map(|(at, case)| self.miss(case, &outcome(at).0)));
        let (mut sizes, mut start) = (Vec::new(), 0);
        for cases in self.cases.chunk_by(|a, b| a.input.size() == b.input.size()) {
            let indexes = start..start + cases.len();
            start = indexes.end;
            let failure = indexes.clone().find_map(|index| Some(self.failure(index, misses[index].as_ref()?)));
            let (passed, total) = (misses[indexes.clone()].iter().filter(|miss| miss.is_none()).count(), cases.len());
            let summary = match failure.as_ref().map(|failure| failure.kind) {
                None => "passed".into(),
                Some(kind) if total == 1 || kind == FailureKind::NotRun => kind.name().into(),
                Some(kind) => format!("{} ({passed} of {total} cases passed)", kind.name()),
            };
            let (size, seconds) = (cases[0].input.size().get(), indexes.map(|index| outcome(index).1).sum());
            sizes.push(SizeReport { size, passed: passed as u32, total: total as u32, seconds, summary, failure });
        }
        let (passed, total) = (sizes.iter().map(|report| report.passed).sum(), self.cases.len() as u32);
        let again = outcomes.get(self.cases.len()).map(|(outcome, _)| outcome);
        TestReport { passed, total, sizes, diagnosis: self.diagnosis(&misses, again) }
    }

    /// A failure shows the board that the answer got wrong, or else the input, unless that is only a size.
    fn failure(&self, index: usize, miss: &Miss) -> CaseFailure {
        let input = Some(&self.cases[index].input).filter(|input| self.problem == Problem::Valid || !input.is_empty());
        let board = miss.board.as_ref().or(input).cloned();
        CaseFailure { index: index as u32, kind: miss.kind, message: miss.message.clone(), board }
    }

    fn miss(&self, case: &TestCase, outcome: &Outcome) -> Option<Miss> {
        let (text, verb) = match outcome {
            Outcome::Failed(kind, message) => return Some(Miss::new(*kind, message.clone())),
            Outcome::Returned(value) => (value.trim(), "returned"),
            Outcome::Printed(output) => (output.as_str(), "printed"),
        };
        let unreadable = |cause: &str| {
            Some(Miss::new(FailureKind::Unreadable, format!("It {verb} {}{cause}.", quote(text, LONGEST_QUOTE))))
        };
        let Some(assignment) = &case.assignment else {
            return match truth(text) {
                None => unreadable(", but true or false was expected"),
                Some(said) if said == case.input.is_solved() => None,
                Some(said) => {
                    let (about, input) = (&case.about, case.input.format(Style::Matrix).unwrap_or_default());
                    let input = input.replace([' ', '\n'], "");
                    let message =
                        format!("It {verb} {said}, but the right answer is {}. {about}\nThe matrix is {input}.", !said);
                    Some(Miss::new(FailureKind::WrongAnswer, message))
                }
            };
        };
        // A value gets less latitude than what a program prints: it has a type, and no part of it is passed over.
        let graded = match (self.problem, outcome) {
            (_, Outcome::Printed(_)) => assignment.grade_text(text, &ParseOptions::default()),
            (Problem::Count, _) if !is_whole_number(text) => return unreadable(", but a whole number was expected"),
            (Problem::Count, _) => assignment.grade_text(text, &ParseOptions::default()),
            (Problem::All, _) if !text.starts_with('[') => return unreadable(", but a list was expected"),
            _ => self.boards_in(text, case).and_then(|boards| Ok((assignment.grade(&boards)?, boards))),
        };
        match graded {
            Err(refusal) => unreadable(&format!(", which cannot be read: {refusal}")),
            Ok((assessment, _)) if assessment.correct => None,
            Ok((assessment, boards)) => Some(self.wrong_answer(assignment, assessment, &boards, verb)),
        }
    }

    /// The boards of a value that is a list of them, or one of them.
    fn boards_in(&self, value: &str, case: &TestCase) -> Result<Vec<Position>> {
        match (self.problem, value) {
            (_, "[]" | "null") => Ok(Vec::new()),
            // As text this is a matrix with no queen. As a list of boards, it can only be one list of columns.
            (Problem::All, "[[0]]") => Ok(vec![Position::try_from([0])?]),
            _ => parse(value, Some(case.input.size())),
        }
    }

    /// Says how a solver's answer differs from a right one, by its first wrong, repeated or missing board.
    fn wrong_answer(&self, assignment: &Assignment, marks: Assessment, boards: &[Position], verb: &str) -> Miss {
        let (answered, expected) = (marks.answered, marks.expected);
        let mut message = match (self.problem, counted(answered as u64, "board")) {
            (Problem::Count, _) => format!("It {verb} {answered}, but the right answer is {expected}."),
            (_, boards) if answered == expected => format!("It {verb} {boards}, which is the right number."),
            (_, boards) => format!("It {verb} {boards}, but the right answer has {expected}."),
        };
        let position = assignment.position();
        let fault = marks.faults(position, boards, 1).into_iter().next();
        message.extend(fault.iter().map(|fault| format!(" {fault}")));
        // The holes are drawn too. A board of another size, which may be of any size, is not drawn.
        let with_holes =
            |board: &Position| Position::new(board.size(), board.queens().into(), position.blocked().into());
        let board = fault.filter(|it| it.board.size() == position.size()).and_then(|it| with_holes(&it.board).ok());
        Miss { kind: FailureKind::WrongAnswer, message, board, diagnosis: marks.diagnosis }
    }

    fn diagnosis(&self, misses: &[Option<Miss>], first_again: Option<&Outcome>) -> Option<String> {
        let judged = || self.cases.iter().zip(misses);
        let failures = || judged().filter_map(|(case, miss)| Some((case.input.size().get(), miss.as_ref()?)));
        let (least_size, least) = failures().next()?;
        if misses[0].is_none() && first_again.is_some_and(|outcome| self.miss(&self.cases[0], outcome).is_some()) {
            return Some(STATE.into());
        }
        if self.problem == Problem::Valid {
            // A validator that crashes has not shown what it would accept.
            let is_all_answered = failures().all(|(_, miss)| miss.kind == FailureKind::WrongAnswer);
            let answers = Vec::from_iter(judged().map(|(case, miss)| (&case.input, miss.is_some())));
            return validators::diagnosis(&answers).filter(|_| is_all_answered);
        }
        let has_size = |size| self.cases.iter().any(|case| case.input.size().get() == size);
        let is_broken =
            matches!(least.kind, FailureKind::Crash | FailureKind::WrongAnswer) && least.diagnosis.is_none();
        if is_broken && least_size > LARGEST_LEETCODE_SIZE && has_size(LARGEST_LEETCODE_SIZE) {
            return Some(PAST_LEETCODE.into());
        }
        let diagnosed = failures().filter_map(|(size, miss)| Some((size, miss.diagnosis.as_ref()?)));
        let (size, diagnosis) = diagnosed.min_by_key(|(size, _)| size.abs_diff(SIZE_DIAGNOSED))?;
        Some(format!("At size {size}: {diagnosis}"))
    }
}

/// Yes or no, as the four languages and the judges spell them.
fn truth(text: &str) -> Option<bool> {
    let says = |words| is_one_of(text.trim(), words);
    if says("true 1 yes") { Some(true) } else { says("false 0 no").then_some(false) }
}

/// Python's `/` gives `92.0`, which is still the number.
fn is_whole_number(text: &str) -> bool {
    is_number(text.strip_suffix(".0").unwrap_or(text))
}

/// The start of a text, on one line.
pub(super) fn quote(text: &str, longest: usize) -> String {
    if matches!(text.trim(), "" | "null") {
        return "nothing".into();
    }
    let mut characters = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
    let start = String::from_iter(characters.by_ref().take(longest));
    format!("“{start}{}”", if characters.next().is_some() { "…" } else { "" })
}
