//! One student's row: the verdict, what was answered, and feedback.

use crate::base::wording::counted;
use crate::board::position::Position;
use crate::grade::assignment::{Assessment, Assignment, Expect};
use crate::grade::csv::{self, Cell};
use crate::grade::faults::{MOST_COLUMNS_SHOWN, column_list};
use crate::text::read::reading::ParseOptions;

/// The verdict on an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ruling {
    /// It is what was asked for.
    Correct,
    /// It says something else.
    Wrong,
    /// It does not say, or could be read either way.
    Unreadable,
}

/// The marks of one answer, as a row of a class.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Marks {
    /// Correct, wrong or unreadable.
    pub verdict: Ruling,
    /// What was answered, in short: `88`, `91 boards` or `[1, 3, 0, 2]`. It is empty if that could not be read.
    pub answer: String,
    /// The likely cause and the first fault of each kind, or why the answer is unreadable.
    pub feedback: String,
    /// The columns from `expected` to `missing`, in digits, as JSON would round a large count.
    numbers: Vec<String>,
}

impl Marks {
    /// The columns of [`Marks::csv_row`].
    pub const HEADINGS: [&str; 8] =
        ["file", "verdict", "expected", "answered", "invalid", "repeated", "missing", "feedback"];

    /// The marks of an answer that could not be read.
    pub fn unreadable(cause: impl ToString) -> Self {
        Self { verdict: Ruling::Unreadable, answer: String::new(), feedback: cause.to_string(), numbers: Vec::new() }
    }

    /// The marks as a line of [CSV](crate::csv).
    pub fn csv_row(&self, name: &str) -> String {
        let verdict = match self.verdict {
            Ruling::Correct => "correct",
            Ruling::Wrong => "wrong",
            Ruling::Unreadable => "unreadable",
        };
        let mut cells = vec![Cell::Text(name), Cell::Text(verdict)];
        cells.extend(self.numbers.iter().map(|digits| digits.parse().map_or(Cell::Empty, Cell::Number)));
        cells.resize(Self::HEADINGS.len() - 1, Cell::Empty);
        cells.push(Cell::Text(&self.feedback));
        csv::row(&cells)
    }
}

impl Assignment {
    /// As [`Assignment::grade_text`], with a refusal as the third verdict.
    ///
    /// ```
    /// use nqueens::{Assignment, Expect, Position, Ruling, Size};
    /// let assignment = Assignment::new(Position::empty(Size::new(3)?), Expect::Count)?;
    /// let verdicts = ["0", "1", "Segmentation fault"].map(|text| assignment.mark(text, &Default::default()).verdict);
    /// assert_eq!(verdicts, [Ruling::Correct, Ruling::Wrong, Ruling::Unreadable]);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn mark(&self, text: &str, options: &ParseOptions) -> Marks {
        let (assessment, boards) = match self.grade_text(text, options) {
            Ok(graded) => graded,
            Err(refusal) => return Marks::unreadable(refusal),
        };
        let Assessment { correct, expected, answered, missing, base, .. } = assessment;
        let numbers =
            [expected, answered, assessment.invalid.len() as u128, assessment.duplicates.len() as u128, missing];
        let has_column_list = |board: &Position| {
            let size = board.size().as_usize();
            size <= MOST_COLUMNS_SHOWN && board.queens().len() == size && board.free_rows() == 0
        };
        let answer = match boards.as_slice() {
            _ if self.expect() == Expect::Count => answered.to_string(),
            [] => "no solution".into(),
            [only] if has_column_list(only) => column_list(only, base),
            _ => counted(boards.len() as u64, "board"),
        };
        let mut feedback = Vec::from_iter(assessment.diagnosis.clone());
        if !correct && self.expect() == Expect::Count {
            feedback.insert(0, format!("The count is {expected}, not {answered}."));
        }
        feedback.extend(assessment.faults(self.position(), &boards, 1).iter().map(ToString::to_string));
        Marks {
            verdict: if correct { Ruling::Correct } else { Ruling::Wrong },
            answer,
            feedback: feedback.join(" "),
            numbers: Vec::from_iter(numbers.iter().map(u128::to_string)),
        }
    }
}
