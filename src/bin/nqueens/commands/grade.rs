//! `nqueens grade`.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use nqueens::{
    Assessment, Assignment, Expect, Marks, ParseOptions, Position, Ruling, Shown, Solution, Student, Verdict, csv,
};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::board::{BoardFlags, as_required};
use crate::class::{is_class, students};
use crate::input::{Source, choice, read};
use crate::output::{Output, check_one_format, json_line, note, print};

const MOST_SHOWN: usize = 10;
const TASKS: [(&str, Expect); 4] =
    [("all", Expect::All), ("unique", Expect::Unique), ("one", Expect::One), ("count", Expect::Count)];

#[derive(clap::Args)]
#[command(mut_args(as_required))]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// The files that hold the answers, or a folder of them [default: standard input]
    #[arg(value_name = "ANSWER")]
    files: Vec<PathBuf>,
    /// Say what was asked for: all solutions, the unique ones up to rotation and reflection, one solution, or their
    /// count [default: all, unless the answer is a count or most of a class did another task]
    #[arg(long, value_name = "WHAT", value_parser = choice(TASKS.into()))]
    expect: Option<Expect>,
    /// Print the marks as CSV, even for a single answer
    #[arg(long)]
    csv: bool,
}

pub fn run(Options { board, files, expect, csv }: Options, json: bool) -> Result<bool> {
    check_one_format(json && csv, "--csv")?;
    let position = board.read()?;
    let reading = board.reading.options(Some(position.size()));
    // Refuses a size past the limit without waiting for the program that writes the answer.
    let mut assignment = Assignment::new(position.clone(), expect.unwrap_or_default())?;
    let class = if is_class(&files) {
        students(&files, Student::may_be_output)?
    } else {
        let source = Source::named_or_piped(files.first().cloned(), "the name of the answer's file")?;
        vec![(source.to_string(), source)]
    };
    let answers = Vec::from_iter(class.into_iter().map(Answer::new));
    if expect.is_none() {
        let shows = |answer: &Answer| Shown::by(&answer.text().ok()?, position.size(), &reading);
        let shown = Shown::expect_of_class(&Vec::from_iter(answers.iter().filter_map(shows)));
        // A lone board may be a list that stopped early, so one answer shows only whether it is a count.
        if shown == Expect::Count || answers.len() > 1 && shown != Expect::All {
            assignment = Assignment::new(position, shown)?;
            let shown_by = if answers.len() > 1 { "most of the answers show" } else { "the answer shows" };
            note(format_args!("The task is {assignment}, as {shown_by}. To set it, give --expect."));
        }
    }
    if is_class(&files) || csv {
        return mark_class(&answers, &assignment, &reading, json);
    }
    let marked = answers[0].mark(&assignment, &reading)?;
    // A person at a terminal is told how the text was read.
    if io::stderr().is_terminal() && !marked.boards.is_empty() {
        read(&answers[0].text()?, &answers[0].source, &reading)?;
    }
    print(|output| if json { json_line(output, &marked.json(None)) } else { marked.report(output) })?;
    Ok(marked.assessment.correct)
}

/// Prints a line for each answer, as soon as it is marked. One that cannot be read is a line too.
fn mark_class(answers: &[Answer], assignment: &Assignment, reading: &ParseOptions, json: bool) -> Result<bool> {
    let mut all_correct = true;
    print(|output| {
        if !json {
            output.write_all(csv::heading(&Marks::HEADINGS).as_bytes())?;
        }
        for answer @ Answer { name, .. } in answers {
            if json {
                let marked = answer.mark(assignment, reading);
                all_correct &= marked.as_ref().is_ok_and(|marked| marked.assessment.correct);
                match marked {
                    Ok(marked) => json_line(output, &marked.json(Some(name)))?,
                    Err(error) => json_line(output, &json!({ "file": name, "error": format!("{error:#}") }))?,
                }
            } else {
                // The feedback goes to the student, so it has the cause without the teacher's path.
                let unreadable = |error: anyhow::Error| Marks::unreadable(error.root_cause().to_string());
                let marks = answer.text().map_or_else(unreadable, |text| assignment.mark(&text, reading));
                all_correct &= marks.verdict == Ruling::Correct;
                output.write_all(marks.csv_row(name).as_bytes())?;
            }
            output.flush()?;
        }
        Ok(())
    })?;
    Ok(all_correct)
}

/// What one student handed in.
struct Answer {
    name: String,
    source: Source,
    /// The text of a pipe, which can be read only once. A plain file is read again, as a class may not fit in memory.
    piped: Option<Result<String>>,
}

impl Answer {
    fn new((name, source): (String, Source)) -> Self {
        let piped = match &source {
            Source::File(path) if path.is_file() => None,
            Source::File(path) if path.is_dir() => Some(Err(anyhow!("the student's folder is empty"))),
            _ => Some(source.read()),
        };
        Self { name, source, piped }
    }

    fn text(&self) -> Result<Cow<'_, str>> {
        match &self.piped {
            Some(Ok(text)) => Ok(text.into()),
            Some(Err(error)) => bail!("{error:#}"),
            None => self.source.read().map(Cow::from),
        }
    }

    fn mark<'a>(&self, assignment: &'a Assignment, reading: &ParseOptions) -> Result<Marked<'a>> {
        let (assessment, boards) = assignment.grade_text(&self.text()?, reading).context(self.source.clone())?;
        Ok(Marked { assignment, assessment, boards })
    }
}

/// An answer with its marks. The verdicts of its boards are made one at a time, as a million would fill the memory.
struct Marked<'a> {
    assignment: &'a Assignment,
    assessment: Assessment,
    boards: Vec<Position>,
}

/// A grade with its counts as strings, as in all the command's JSON.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    correct: bool,
    expected: String,
    #[serde(serialize_with = "each_invalid")]
    invalid: &'a Marked<'a>,
    duplicates: &'a [u32],
    missing: String,
    first_missing: &'a [Solution],
    diagnosis: &'a Option<String>,
}

/// A board that is no solution, with its place in the answer.
#[derive(Serialize)]
struct InvalidBoard {
    index: u32,
    verdict: Verdict,
}

fn each_invalid<S: Serializer>(marked: &Marked, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(marked.invalid())
}

impl Marked<'_> {
    fn invalid(&self) -> impl Iterator<Item = InvalidBoard> {
        let judged = |&index: &u32| InvalidBoard {
            index,
            verdict: self.assignment.verdict_from(&self.boards[index as usize], self.assessment.base),
        };
        self.assessment.invalid.iter().map(judged)
    }

    fn json<'a>(&'a self, file: Option<&'a str>) -> Json<'a> {
        let Assessment { correct, expected, duplicates, missing, first_missing, diagnosis, .. } = &self.assessment;
        let (expected, missing) = (expected.to_string(), missing.to_string());
        Json { file, correct: *correct, expected, invalid: self, duplicates, missing, first_missing, diagnosis }
    }

    fn report(&self, output: &mut Output) -> io::Result<()> {
        let Assessment { correct, answered, expected, invalid, duplicates, missing, diagnosis, .. } = &self.assessment;
        let (held, wanted) = match self.assignment.expect() {
            Expect::Count => ("Count", "Solutions"),
            Expect::Unique => ("Boards", "Classes"),
            Expect::One => ("Boards", "Expected"),
            _ => ("Boards", "Solutions"),
        };
        let verdict = if *correct { "Correct" } else { "Wrong" };
        writeln!(output, "{verdict}. {held} in the answer: {answered}. {wanted}: {expected}.")?;
        if let Some(diagnosis) = diagnosis {
            writeln!(output, "{diagnosis}")?;
        }
        let mut faults = self.assessment.faults(self.assignment.position(), &self.boards, MOST_SHOWN).into_iter();
        let totals =
            [("Invalid", invalid.len() as u128), ("Repeated", duplicates.len() as u128), ("Missing", *missing)];
        for (heading, total) in totals.into_iter().filter(|&(_, total)| total > 0) {
            writeln!(output, "{heading}: {total}")?;
            let shown = Vec::from_iter(faults.by_ref().take(total.min(MOST_SHOWN as u128) as usize));
            shown.iter().try_for_each(|fault| writeln!(output, "  {fault}"))?;
            if !shown.is_empty() && total > shown.len() as u128 {
                writeln!(output, "  and {} more", total - shown.len() as u128)?;
            }
        }
        Ok(())
    }
}
