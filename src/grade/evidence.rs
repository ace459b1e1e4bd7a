//! Grades a text, and refuses it where another reading would give another verdict.

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::grade::answer::{Listed, check_output, stated_denial};
use crate::grade::assignment::{Assessment, Assignment, Expect};
use crate::grade::claim::Claim;
use crate::grade::log::log_size;
use crate::grade::words::{Line, Words};
use crate::text::characters::without_colours;
use crate::text::fault::{check_text, quoted};
use crate::text::read::reading::ParseOptions;

/// A text with more headings has one for each board.
const MOST_ANSWERS: usize = 8;
/// A total is looked for in this many of the last lines of prose.
const LONGEST_FOOTER: usize = 8;
const LOG_OF_STEPS: &str = "this is a log of steps: review it, or print only the answer";
const DEBUG_OUTPUT: &str = "If it is debug output, remove it or print it to standard error";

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
                let count = Claim::of(&plain, size, Some(self.count())).required(size)?;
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
        if assessment.correct {
            self.check_total(&listed, &prose)?;
        } else {
            self.check_other_mark(text, &plain, &listed)?;
            self.check_several_answers(&listed, &assessment, &prose)?;
            self.check_debug_output(&listed, &mut assessment)?;
        }
        Ok((assessment, listed))
    }

    /// Boards, and also `No solution exists`: refused if one of the two is right.
    fn check_denial_among_boards(&self, listed: &Listed, assessment: &Assessment, prose: &[Line]) -> Result<()> {
        let denial = stated_denial(prose, self.position().size()).filter(|_| !listed.boards().is_empty());
        match denial {
            Some(line) if assessment.correct || assessment.expected == 0 => {
                Err(line
                    .refusal("says that there is no solution, but the text also has boards: print only one of the two"))
            }
            _ => Ok(()),
        }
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
        Err(line.refusal(&format!("does not agree with the number of boards, which is {boards}: mend or remove it")))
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
        let cause = "a second answer may start here. One of them is right, and together they are wrong: print only one";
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

#[cfg(test)]
mod tests {
    use crate::board::position::Position;
    use crate::board::size::Size;
    use crate::grade::assignment::{Assignment, Expect};
    use crate::grade::marks::Ruling::{self, Unreadable, Wrong};

    fn says(size: u64, text: &str, verdict: Ruling, words: &str) {
        let assignment = Assignment::new(Position::empty(Size::new(size).unwrap()), Expect::All).unwrap();
        let marks = assignment.mark(text, &Default::default());
        assert!(marks.verdict == verdict && marks.feedback.contains(words), "{marks:?}");
    }

    #[test]
    fn boards_beside_a_denial_are_unreadable_if_either_is_right() {
        says(4, "1 3 0 2\n2 0 3 1\nNo solution", Unreadable, "also has boards");
        says(3, "0 2 1\nNo solution", Unreadable, "also has boards");
        says(4, "0 1 2 3\nNo solution", Wrong, "share a diagonal");
    }

    #[test]
    fn a_heading_may_start_a_second_answer_and_a_title_does_not() {
        says(4, "First:\n1 3 0 2\nAll of them:\n1 3 0 2\n2 0 3 1", Unreadable, "second answer");
        says(4, "Board 1\n1 3 0 2\nBoard 2\n1 3 0 2\nBoard 3\n2 0 3 1", Wrong, "repeats");
    }

    #[test]
    fn right_boards_must_agree_with_their_total() {
        says(4, "1 3 0 2\n2 0 3 1\nTotal: 3", Unreadable, "does not agree");
        says(4, "1 3 0 2\nTotal: 2", Wrong, "Missing");
    }

    #[test]
    fn expected_boards_are_no_answer() {
        says(4, "Expected:\n1 3 0 2\nGot:\n2 0 3 1", Unreadable, "what was expected");
    }

    #[test]
    fn a_mark_that_may_be_a_queen_is_not_marked_wrong() {
        says(4, ".#..\n...#\n#...\n..#.\n\n..#.\n#...\n...#\n.#..", Unreadable, "print Q");
    }

    #[test]
    fn half_filled_boards_among_right_ones_may_be_debug_output() {
        says(4, "[1, 3, -1, -1]\n[1, 3, 0, 2]\n[2, 0, 3, 1]", Unreadable, "debug output");
        says(4, "[1, 3, -1, -1]\n[1, 3, 0, 2]", Wrong, "debug output");
    }
}
