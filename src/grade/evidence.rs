//! Grades a text, and refuses it where another reading would give another verdict.

use crate::base::error::{Error, Result};
use crate::base::wording::quoted;
use crate::board::position::Position;
use crate::grade::answer::Listed;
use crate::grade::assignment::{Assessment, Assignment, Expect};
use crate::grade::claim::Claim;
use crate::grade::denial::{Denial, denial};
use crate::grade::diagnosis::REPLAY_ADVICE;
use crate::grade::faults::is_solution;
use crate::grade::log::log_size;
use crate::grade::output::check_output;
use crate::grade::words::{Line, Words, is_prompt};
use crate::text::characters::without_colours;
use crate::text::fault::check_text;
use crate::text::read::reading::ParseOptions;

/// A text with more headings has one for each board.
const MOST_ANSWERS: usize = 8;
/// A total is looked for in this many of the last lines of prose.
const LONGEST_FOOTER: usize = 8;
const LOG_OF_STEPS: &str = "this is a log of steps, not an answer: review it as a log, or print only the answer";
const DEBUG_OUTPUT: &str = "If it is debug output, remove it or print it to standard error";
const EMPTY: &str = "The answer is empty. Either the program found no solution, or it did not print what it found.";

impl Assignment {
    /// Grades what a program printed, and gives the boards of its answer.
    ///
    /// "No solution" must be said, by `[]`, `0`, `-1`, `None` or words that deny. Blank text is a list of no boards. A
    /// copy of the starting position is passed over. An answer that is neither correct nor wrong is refused: a crash
    /// report, source code, or text that could be read either way.
    pub fn grade_text(&self, text: &str, options: &ParseOptions) -> Result<(Assessment, Vec<Position>)> {
        self.read_and_grade(text, options).map(|(assessment, listed)| (assessment, listed.into_boards()))
    }

    pub(crate) fn read_and_grade<'a>(&self, text: &'a str, options: &ParseOptions) -> Result<(Assessment, Listed<'a>)> {
        check_text(text)?;
        let (plain, size) = (without_colours(text), self.position().size());
        let prose = check_output(&plain)?;
        let is_blank =
            plain.trim_matches(|it: char| it.is_whitespace() || matches!(it, '\u{feff}' | '\x7f')).is_empty();
        let listed = match self.expect() {
            Expect::All | Expect::Unique if is_blank => Listed::default(),
            _ if is_blank => {
                let cause = "the answer is blank: where there is no solution, print 0 or \"No solution\"";
                return Err(Error::InvalidInput(cause.into()));
            }
            Expect::Count => {
                let count = Claim::of(&plain, size, Some(self.count)).required()?;
                return Ok((self.grade_count(count), Listed::default()));
            }
            _ => Listed::read(text, &plain, self.position(), options).map_err(|refusal| {
                let is_log = refusal.code() == "invalid-input" && log_size(text, options).is_some();
                if is_log { Error::InvalidInput(LOG_OF_STEPS.into()) } else { refusal }
            })?,
        };
        let mut assessment = self.grade_from(listed.boards(), listed.base())?;
        self.check_denial_among_boards(&listed, &assessment, &prose)?;
        check_expected_boards(&listed, &prose)?;
        check_example(&listed, &prose)?;
        if assessment.correct {
            self.check_total(&listed, &prose)?;
        } else {
            self.check_other_mark(text, &plain, &listed)?;
            self.check_labelled_numbers(&listed)?;
            self.check_several_answers(&listed, &assessment, &prose)?;
            self.check_debug_output(&listed, &mut assessment)?;
            if is_blank {
                assessment.diagnosis = Some(format!("{EMPTY} {REPLAY_ADVICE}"));
            }
        }
        Ok((assessment, listed))
    }

    /// Boards, and also `No solution exists`: refused if one of the two is right.
    fn check_denial_among_boards(&self, listed: &Listed, assessment: &Assessment, prose: &[Line]) -> Result<()> {
        let is_either_right = !listed.boards().is_empty() && (assessment.correct || assessment.expected == 0);
        let is_for_size = |text: &str| matches!(Claim::of(text, self.position().size(), None).count(), Ok(Some(_)));
        let denies = |line: &&Line| denial(line.text) == Some(Denial::Statement) && is_for_size(line.text);
        let cause = "says that there is no solution, but the text also has boards: print only one of the two";
        prose.iter().find(|line| is_either_right && denies(line)).map_or(Ok(()), |line| Err(line.refusal(cause)))
    }

    /// Right boards are refused if the last total below them says otherwise, as `Total: 5` does below four.
    fn check_total(&self, listed: &Listed, prose: &[Line]) -> Result<()> {
        let (boards, size) = (listed.boards().len() as u128, self.position().size());
        let mut last_lines = prose.iter().rev().take(LONGEST_FOOTER);
        let Some((line, total)) = last_lines.find_map(|line| Some((line, Claim::of(line.text, size, None).total()?)))
        else {
            return Ok(());
        };
        let agrees = if self.expect() == Expect::All { total == boards } else { (total == 0) == (boards == 0) };
        if agrees || listed.lines().last().is_some_and(|&[_, last]| line.number <= last) {
            return Ok(());
        }
        Err(line
            .refusal(&format!("does not agree with the number of boards, which is {boards}: correct it or remove it")))
    }

    /// A grid of `#` and `.` has blocked squares and no queens. It is refused if it is right with `#` for a queen.
    fn check_other_mark(&self, text: &str, plain: &str, listed: &Listed) -> Result<()> {
        let other = listed.reading.as_ref().and_then(|reading| reading.other_options());
        let Some(other @ ParseOptions { queen_mark: Some(mark), .. }) = other else { return Ok(()) };
        let boards = Listed::read(text, plain, self.position(), other).map(Listed::into_boards);
        if !boards.is_ok_and(|boards| self.is_correct(&boards)) {
            return Ok(());
        }
        let readings = format!("this is right if {} is a queen, and wrong if it is not", quoted(mark));
        Err(listed.refusal(0, format!("{readings}: print Q for a queen")))
    }

    /// `Matrikelnummer: 20317456` has the shape of `Lösung: 15863724`, so the reader may have taken it for a board. The
    /// text is refused if it is right without such numbers: all of them, or those that are not labelled like a solution.
    fn check_labelled_numbers(&self, listed: &Listed) -> Result<()> {
        let (boards, labels) = (listed.boards(), listed.unknown_labels());
        let labelled = || labels.iter().zip(boards);
        let mut of_solutions =
            labelled().filter(|(label, board)| label.is_some() && is_solution(self.position(), board));
        let [first, last] = [of_solutions.next(), of_solutions.next_back()].map(|it| it.and_then(|it| it.0.as_ref()));
        for kept in [None, first, last] {
            let is_doubtful = |label: &Option<String>| label.is_some() && label.as_ref() != kept;
            let Some(index) = labels.iter().position(is_doubtful) else { continue };
            let rest = Vec::from_iter(labelled().filter(|(label, _)| !is_doubtful(label)).map(|it| it.1.clone()));
            if !rest.is_empty() && self.is_correct(&rest) {
                let cause = "this number could be a board or something else, such as an ID. The answer is wrong with \
                    it, and right without it: if it is not a board, remove it";
                return Err(listed.refusal(index, cause.into()));
            }
        }
        Ok(())
    }

    /// A program may answer twice, by two methods, or show one solution and then all. The text is refused if a part of it
    /// between headings is right, or if its one solution is only repeated.
    fn check_several_answers(&self, listed: &Listed, assessment: &Assessment, prose: &[Line]) -> Result<()> {
        let boards = listed.boards();
        let mut starts = listed.after_headings(prose);
        if self.expect() == Expect::One && assessment.duplicates.len() + 1 == boards.len() && boards.len() > 1 {
            starts = vec![1];
        }
        let Some(&second) = starts.first().filter(|_| starts.len() < MOST_ANSWERS) else { return Ok(()) };
        let ends = [&[0], &starts[..], &[boards.len()]].concat();
        if !ends.windows(2).any(|part| self.is_correct(&boards[part[0]..part[1]])) {
            return Ok(());
        }
        let cause = "a second answer may start here. One answer is right, but together they are wrong: print only one";
        Err(listed.refusal(second, cause.into()))
    }

    /// Boards of another size, or half filled, among right ones may be debug output. The text is refused if it is right
    /// without them. Otherwise the diagnosis says so.
    fn check_debug_output(&self, listed: &Listed, assessment: &mut Assessment) -> Result<()> {
        let (boards, size) = (listed.boards(), self.position().size());
        let is_odd = |board: &Position| board.size() != size || board.queens().len() < size.as_usize();
        let Some(first) = boards.iter().position(is_odd).filter(|_| assessment.invalid.len() < boards.len()) else {
            return Ok(());
        };
        let fault = match boards[first].size() {
            other if other != size => format!("has size {other}, not {size}"),
            _ => "is not filled".into(),
        };
        if self.is_correct(&Vec::from_iter(boards.iter().filter(|board| !is_odd(board)).cloned())) {
            let readings = format!("this board {fault}. The answer is wrong with such boards, and right without them");
            return Err(listed.refusal(first, format!("{readings}. {DEBUG_OUTPUT}")));
        }
        let rest = assessment.diagnosis.take().map_or(String::new(), |diagnosis| format!(" {diagnosis}"));
        assessment.diagnosis = Some(format!("Board {} {fault}. {DEBUG_OUTPUT}.{rest}", first + 1));
        Ok(())
    }
}

/// What follows `Expected:` is not the program's own answer. `Expected 92 solutions` above the boards is only a title.
fn check_expected_boards(listed: &Listed, prose: &[Line]) -> Result<()> {
    let Some(line) = prose.iter().find(|line| Words(line.text).next().is_some_and(|word| word.is_any("expected")))
    else {
        return Ok(());
    };
    if Words(line.text).any(|word| word.is_number()) && listed.lines().iter().all(|&[first, _]| first != line.number) {
        return Ok(());
    }
    Err(line.refusal("gives what was expected, which is no answer: print only what the program found"))
}

/// An example in the last prompt or just above it is no answer, as in `Enter a board like [1, 3, 0, 2]`. With piped
/// input the answer follows the prompt, as in `Enter n (e.g. 4): [1, 3, 0, 2]`.
fn check_example(listed: &Listed, prose: &[Line]) -> Result<()> {
    let is_example = |line: &&Line| {
        let Some(word) = Words(line.text).find(|word| word.is_any("example g eg like such")) else { return false };
        let (example, after) = line.text[word.offset_in(line.text)..].rsplit_once(':').unwrap_or_default();
        let is_answered = Words(example).any(|word| word.is_number()) && !after.trim().is_empty();
        !is_answered && listed.lines().iter().any(|&[first, _]| first == line.number)
    };
    let Some(prompt) = prose.iter().rposition(|line| is_prompt(line.text)) else { return Ok(()) };
    let example = prose[prompt.saturating_sub(1)..=prompt].iter().find(is_example);
    example.map_or(Ok(()), |line| Err(line.refusal("gives an example, which is no answer: print only what was found")))
}
