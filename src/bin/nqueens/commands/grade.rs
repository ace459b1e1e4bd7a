//! `nqueens grade`.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use nqueens::{Assessment, Assignment, Expect, Marks, ParseOptions, Position, Ruling, Shown, Solution, Verdict, csv};
use serde::{Serialize, Serializer};

use crate::board::{BoardFlags, as_required};
use crate::class::{Student, students};
use crate::input::{Source, read};
use crate::outcome::{Answer, Context, Failure, Result};
use crate::output::{Output, json_line, note, print};

const MOST_SHOWN: usize = 10;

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
    #[arg(long, value_name = "WHAT")]
    expect: Option<Asked>,
    /// Print the marks as CSV, even for a single answer
    #[arg(long)]
    csv: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Asked {
    All,
    Unique,
    One,
    Count,
}

pub fn run(Options { board, files, expect, csv }: Options, json: bool) -> Result<Answer> {
    if csv && json {
        return Err(Failure("--csv and --json cannot be used together: leave one of them out".into()));
    }
    let reading = board.reading.options(None);
    let position = board.read()?;
    let reading = ParseOptions { size: Some(position.size()), ..reading };
    let asked = expect.map(|asked| match asked {
        Asked::All => Expect::All,
        Asked::Unique => Expect::Unique,
        Asked::One => Expect::One,
        Asked::Count => Expect::Count,
    });
    let is_class = files.len() > 1 || files.iter().any(|path| path.is_dir());
    let class = match is_class {
        true => students(files, nqueens::Student::may_be_output)?,
        false => vec![Student::of(Source::named_or_piped(files.into_iter().next(), "the name of the answer's file")?)],
    };
    // Refuses a size past the limit without waiting for the program that writes the answer.
    let assignment = Assignment::new(position.clone(), asked.unwrap_or_default())?;
    // Standard input can be read only once. Files are read again, as a class may not fit in memory.
    let piped = class.iter().find(|student| matches!(student.source, Source::StandardInput) || !is_class);
    let piped = piped.map(|student| student.source.read());
    let marker = Marker { assignment, reading, piped, is_class };
    let marker = if asked.is_none() { marker.with_task_of(&class)? } else { marker };
    if is_class || csv {
        return marker.mark_class(&class, json);
    }
    let marked = marker.mark(&class[0].source, io::stderr().is_terminal())?;
    print(|output| if json { json_line(output, &marked.json(None)) } else { marked.report(output) })?;
    Ok(marked.assessment.correct.into())
}

struct Marker {
    assignment: Assignment,
    reading: ParseOptions,
    /// The text of standard input, or of the only answer.
    piped: Option<Result<String>>,
    is_class: bool,
}

impl Marker {
    fn text(&self, source: &Source) -> Result<Cow<'_, str>> {
        match self.piped.as_ref().filter(|_| matches!(source, Source::StandardInput) || !self.is_class) {
            Some(Ok(text)) => Ok(text.into()),
            Some(Err(Failure(cause))) => Err(Failure(cause.clone())),
            None => source.read().map(Cow::from),
        }
    }

    /// Takes the task that the answers show, and says so. A lone board may be a list that stopped early, so one answer
    /// shows only whether it is a count.
    fn with_task_of(mut self, class: &[Student]) -> Result<Self> {
        let position = self.assignment.position();
        let shows = |student: &Student| Shown::by(&self.text(&student.source).ok()?, position.size(), &self.reading);
        let expect = Shown::expect_of_class(&Vec::from_iter(class.iter().filter_map(shows)));
        if expect == Expect::Count || class.len() > 1 && expect != Expect::All {
            self.assignment = Assignment::new(position.clone(), expect)?;
            let shown_by = if class.len() > 1 { "most of the answers show" } else { "the answer shows" };
            note(format_args!("The task is {}, as {shown_by}. To set it, give --expect.", self.assignment));
        }
        Ok(self)
    }

    /// `explains` tells a person at a terminal how the text was read.
    fn mark(&self, source: &Source, explains: bool) -> Result<Marked<'_>> {
        let (text, assignment) = (self.text(source)?, &self.assignment);
        let (assessment, boards) = assignment.grade_text(&text, &self.reading).at(source)?;
        if explains && !boards.is_empty() {
            read(&text, source, &self.reading)?;
        }
        Ok(Marked { assignment, assessment, boards })
    }

    /// Prints a line for each answer, as soon as it is marked. One that cannot be read is a line too.
    fn mark_class(&self, class: &[Student], json: bool) -> Result<Answer> {
        let mut all_correct = true;
        print(|output| {
            if !json {
                output.write_all(csv::heading(&Marks::HEADINGS).as_bytes())?;
            }
            for Student { name, source } in class {
                if json {
                    let marked = self.mark(source, false);
                    all_correct &= marked.as_ref().is_ok_and(|marked| marked.assessment.correct);
                    match marked {
                        Ok(marked) => json_line(output, &marked.json(Some(name)))?,
                        Err(Failure(error)) => json_line(output, &serde_json::json!({ "file": name, "error": error }))?,
                    }
                } else {
                    let marks = self
                        .text(source)
                        .map_or_else(Marks::unreadable, |text| self.assignment.mark(&text, &self.reading));
                    all_correct &= marks.verdict == Ruling::Correct;
                    output.write_all(marks.csv_row(name).as_bytes())?;
                }
                output.flush()?;
            }
            Ok(())
        })?;
        Ok(all_correct.into())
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

fn each_invalid<S: Serializer>(marked: &Marked, serializer: S) -> std::result::Result<S::Ok, S::Error> {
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

    /// A line for each invalid board, each repeated one, and each missing one. A person counts boards from 1.
    fn faults(&self) -> [Box<dyn Iterator<Item = String> + '_>; 3] {
        let Assessment { duplicates, first_missing, base, .. } = &self.assessment;
        let columns =
            |solution: &Solution| Vec::from_iter(solution.columns().iter().map(|column| column + *base as u32));
        [
            Box::new(self.invalid().map(|board| format!("Board {}: {}", board.index + 1, board.verdict))),
            Box::new(duplicates.iter().map(|index| format!("Board {} repeats an earlier one.", index + 1))),
            Box::new(first_missing.iter().map(move |solution| format!("{:?}", columns(solution)))),
        ]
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
        let [invalid_lines, repeated_lines, missing_lines] = self.faults();
        section(output, "Invalid", invalid.len() as u128, invalid_lines)?;
        section(output, "Repeated", duplicates.len() as u128, repeated_lines)?;
        section(output, "Missing", *missing, missing_lines)
    }
}

/// A heading with the number of faults of one kind, and the first few of them.
fn section(output: &mut Output, heading: &str, total: u128, lines: impl Iterator<Item = String>) -> io::Result<()> {
    let shown: Vec<String> = lines.take(MOST_SHOWN).collect();
    match total - shown.len() as u128 {
        _ if total == 0 => Ok(()),
        0 => writeln!(output, "{heading}: {total}\n  {}", shown.join("\n  ")),
        more => writeln!(output, "{heading}: {total}\n  {}\n  and {more} more", shown.join("\n  ")),
    }
}
