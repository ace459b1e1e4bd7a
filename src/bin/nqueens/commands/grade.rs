//! `nqueens grade`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use nqueens::{Assessment, Assignment, Expect, ParseOptions, Position, Solution, Verdict};
use serde::{Serialize, Serializer};

use crate::board::{BoardFlags, as_required};
use crate::commands::sheet::{Row, Sheet};
use crate::input::{Source, read};
use crate::outcome::{Answer, Context, Failure, Result};
use crate::output::{Output, json_line, print};

const MOST_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(mut_args(as_required))]
pub struct Options {
    #[command(flatten)]
    board: BoardFlags,
    /// Files that each hold an answer. Several give a line of CSV each [default: standard input]
    #[arg(value_name = "ANSWER")]
    files: Vec<PathBuf>,
    /// What was asked. With this, a text with no board claims that there is no solution [default: all]
    #[arg(long, value_name = "WHAT")]
    expect: Option<Asked>,
    /// Print CSV even for one answer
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

pub fn run(Options { board, mut files, expect, csv }: Options, json: bool) -> Result<Answer> {
    if csv && json {
        return Err(Failure("--csv and --json each choose the output: give one of them".into()));
    }
    let reading = board.reading.options(None);
    let position = board.read()?;
    let reading = ParseOptions { size: Some(position.size()), ..reading };
    let asked = match expect {
        None | Some(Asked::All) => Expect::All,
        Some(Asked::Unique) => Expect::Unique,
        Some(Asked::One) => Expect::One,
        Some(Asked::Count) => Expect::Count,
    };
    // Refuses a size past the limit without waiting for the program that writes the answer.
    let marker = Marker { assignment: Assignment::new(position, asked)?, expect, reading };
    if files.len() > 1 {
        return marker.mark_class(&Vec::from_iter(files.into_iter().map(Source::named)), json);
    }
    let source = Source::named_or_piped(files.pop(), "a file")?;
    if csv {
        return marker.mark_class(&[source], json);
    }
    let marked = marker.mark(&source, io::stderr().is_terminal())?;
    print(|output| if json { json_line(output, &marked.json(None)) } else { marked.report(output, asked) })?;
    Ok(marked.assessment.correct.into())
}

struct Marker {
    assignment: Assignment,
    expect: Option<Asked>,
    reading: ParseOptions,
}

impl Marker {
    /// `explains` tells a person at a terminal how the text was read.
    fn mark(&self, source: &Source, explains: bool) -> Result<Marked<'_>> {
        let (text, assignment) = (source.read()?, &self.assignment);
        if explains && self.expect != Some(Asked::Count) {
            // A refusal is left to the reading that counts, which may take it for a claim.
            let _ = read(&text, source, &self.reading);
        }
        let (assessment, boards) = if self.expect.is_some() {
            assignment.grade_text(&text, &self.reading).at(source)?
        } else {
            let boards = nqueens::read(&text, &self.reading).at(source)?.into_boards();
            (assignment.grade(&boards).at(source)?, boards)
        };
        Ok(Marked { assignment, assessment, boards })
    }

    /// Prints a line for each answer. One that cannot be read is a line too.
    fn mark_class(&self, sources: &[Source], json: bool) -> Result<Answer> {
        let mut all_correct = true;
        let mut marks = sources.iter().map(|source| {
            let marked = self.mark(source, false);
            all_correct &= marked.as_ref().is_ok_and(|marked| marked.assessment.correct);
            (source.to_string(), marked)
        });
        print(|output| {
            if json {
                return marks.try_for_each(|(file, marked)| match marked {
                    Ok(marked) => json_line(output, &marked.json(Some(&file))),
                    Err(Failure(error)) => json_line(output, &serde_json::json!({ "file": file, "error": error })),
                });
            }
            let mut sheet = Sheet::new(output)?;
            marks.try_for_each(|(file, marked)| match marked {
                Ok(marked) => sheet.add(&file, Row::Marked(&marked.assessment), &marked.feedback()),
                Err(Failure(error)) => {
                    sheet.add(&file, Row::Unreadable, error.strip_prefix(&format!("{file}: ")).unwrap_or(&error))
                }
            })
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
        let judged =
            |&index: &u32| InvalidBoard { index, verdict: self.assignment.verdict(&self.boards[index as usize]) };
        self.assessment.invalid.iter().map(judged)
    }

    fn json<'a>(&'a self, file: Option<&'a str>) -> Json<'a> {
        let Assessment { correct, expected, duplicates, missing, first_missing, diagnosis, .. } = &self.assessment;
        let (expected, missing) = (expected.to_string(), missing.to_string());
        Json { file, correct: *correct, expected, invalid: self, duplicates, missing, first_missing, diagnosis }
    }

    /// A line for each invalid board, each repeated one, and each missing one. A person counts boards from 1.
    fn faults(&self) -> [Box<dyn Iterator<Item = String> + '_>; 3] {
        let Assessment { duplicates, first_missing, .. } = &self.assessment;
        [
            Box::new(self.invalid().map(|board| format!("Board {}: {}", board.index + 1, board.verdict))),
            Box::new(duplicates.iter().map(|index| format!("Board {} repeats an earlier one.", index + 1))),
            Box::new(first_missing.iter().map(|solution| format!("{:?}", solution.columns()))),
        ]
    }

    /// The diagnosis, and the first fault of each kind.
    fn feedback(&self) -> String {
        let Assessment { correct, answered, expected, .. } = self.assessment;
        let [invalid, repeated, missing] = self.faults().map(|mut lines| lines.next());
        let missing = missing.map(|columns| format!("Missing: {columns}."));
        let parts =
            Vec::from_iter([self.assessment.diagnosis.clone(), invalid, repeated, missing].into_iter().flatten());
        if parts.is_empty() && !correct { format!("The count is {expected}, not {answered}.") } else { parts.join(" ") }
    }

    fn report(&self, output: &mut Output, asked: Expect) -> io::Result<()> {
        let Assessment { correct, answered, expected, invalid, duplicates, missing, diagnosis, .. } = &self.assessment;
        let (held, wanted) = match asked {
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
