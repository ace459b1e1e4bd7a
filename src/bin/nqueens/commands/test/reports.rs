//! The results as text for a person, as JUnit XML, and as Gradescope's `results.json`.

use std::io::{self, Write};

use nqueens::csv::{self, Cell};
use nqueens::{CaseFailure, FailureKind, Problem, SizeReport, Square, TestReport};
use quick_xml::escape::escape;
use serde::Serialize;
use serde_json::{Value, json};

use crate::output::{Output, printable};

const LARGEST_DRAWN: u32 = 40;
const NOT_TESTED: &str = "not tested";

/// The test of one function or program.
#[derive(Serialize)]
pub struct Tested {
    /// The file, or the command.
    pub name: String,
    pub function: Option<String>,
    pub problem: Option<Problem>,
    #[serde(flatten)]
    pub result: Tried,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Tried {
    Judged(TestReport),
    /// The file cannot be read or run, or has no function to test.
    Refused {
        error: String,
    },
}

impl Tested {
    pub fn has_passed(&self) -> bool {
        matches!(&self.result, Tried::Judged(report) if report.passed == report.total)
    }

    /// What was tested, such as `totalNQueens (count)`.
    fn subject(&self) -> String {
        let problem = self.problem.map_or("", Problem::name);
        self.function.as_ref().map_or(problem.into(), |function| format!("{function} ({problem})"))
    }
}

/// Lines that quote a program, with nothing that a terminal would obey.
fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.replace('\t', " ").lines().map(printable)).join("\n")
}

/// The message of a failure, with its board drawn below it. An X is a queen on a blocked square.
fn drawn(failure: &CaseFailure) -> String {
    let mut text = failure.message.clone();
    let Some(board) = failure.board.as_ref().filter(|board| board.size().get() <= LARGEST_DRAWN) else { return text };
    for row in 0..board.size().get() {
        text += "\n ";
        for square in (0..board.size().get()).map(|column| Square::new(row, column)) {
            text += match (board.queens().contains(&square), board.blocked().contains(&square)) {
                (true, true) => " X",
                (true, false) => " Q",
                (false, true) => " #",
                (false, false) => " .",
            };
        }
    }
    text
}

/// A report for each function, with an empty line between them.
pub fn text(output: &mut Output, all: &[Tested]) -> io::Result<()> {
    let reports = all.iter().filter_map(|tested| match &tested.result {
        Tried::Judged(report) => Some(format!("{}: {}\n{}", tested.name, tested.subject(), sizes_and_cause(report))),
        Tried::Refused { .. } => None,
    });
    output.write_all(Vec::from_iter(reports.map(|report| printable_lines(&report) + "\n")).join("\n").as_bytes())
}

/// A line for each size, and then the smallest failure with its cause.
fn sizes_and_cause(report: &TestReport) -> String {
    let (mut lines, failure) = (Vec::new(), report.failure());
    if let Some((_, failure)) = failure.filter(|(_, failure)| failure.kind == FailureKind::CompileError) {
        return format!("Failed before any case ran. {}", failure.message);
    }
    for SizeReport { size, seconds, summary, failure, .. } in &report.sizes {
        let time = if *seconds > 0.0 || failure.is_none() { format!("{:.2} ms", seconds * 1e3) } else { String::new() };
        lines.push(format!("  size {size:>2} {time:>12}  {summary}"));
    }
    match failure {
        None => lines.push(format!("Passed: {0} of {0} cases.", report.total)),
        Some((size, failure)) => {
            lines.push(format!("Failed {} of {} cases.\n", report.total - report.passed, report.total));
            lines.push(format!("The smallest failure is at size {size}: {}.", failure.kind.name()));
            lines.push(details(report, failure));
        }
    }
    lines.join("\n")
}

/// A line for each function, with its smallest failure.
pub fn sheet(output: &mut Output, all: &[Tested]) -> io::Result<()> {
    let headings = ["file", "problem", "verdict", "passed", "total", "failing size", "feedback"];
    output.write_all(csv::heading(&headings).as_bytes())?;
    for Tested { name, problem, result, .. } in all {
        let (verdict, numbers, feedback) = match result {
            Tried::Refused { error } => (NOT_TESTED, [None; 3], error.clone()),
            Tried::Judged(report) => {
                let (size, failure) = report.failure().unzip();
                let sentences = [failure.map(|it| it.message.as_str()), report.diagnosis.as_deref()];
                let feedback = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
                let verdict = failure.map_or("passed", |it| it.kind.name());
                (verdict, [Some(report.passed), Some(report.total), size], feedback)
            }
        };
        let words = [name.as_str(), problem.map_or("", Problem::name), verdict].map(Cell::Text);
        let numbers = numbers.map(|number| number.map_or(Cell::Empty, |number| Cell::Number(number.into())));
        output.write_all(csv::row(&[&words[..], &numbers, &[Cell::Text(&feedback)]].concat()).as_bytes())?;
    }
    Ok(())
}

/// The failure of a size in full. The smallest failure also gets the diagnosis.
fn details(report: &TestReport, failure: &CaseFailure) -> String {
    let is_smallest = report.failure().is_some_and(|(_, smallest)| smallest.index == failure.index);
    let diagnosis = report.diagnosis.as_ref().filter(|_| is_smallest);
    drawn(failure) + &diagnosis.map(|diagnosis| format!("\n\n{diagnosis}")).unwrap_or_default()
}

/// A `testsuite` for each function, with a `testcase` for each size.
pub fn junit(output: &mut Output, all: &[Tested]) -> io::Result<()> {
    let xml = |text: &str| escape(printable_lines(text).replace(['\u{fffe}', '\u{ffff}'], "")).into_owned();
    writeln!(output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"nqueens test\">")?;
    for tested in all {
        // Each case has a name, its seconds, and perhaps a problem: its element, its type and its text.
        let cases = match &tested.result {
            Tried::Refused { error } => vec![("source".into(), 0.0, Some(("error", NOT_TESTED, error.clone())))],
            Tried::Judged(report) => Vec::from_iter(report.sizes.iter().map(|size| {
                let problem = size.failure.as_ref().map(|it| (element(it.kind), it.kind.name(), details(report, it)));
                (format!("size {}", size.size), size.seconds, problem)
            })),
        };
        let count = |element| cases.iter().filter(|case| case.2.as_ref().is_some_and(|it| it.0 == element)).count();
        let [failures, errors, skipped] = ["failure", "error", "skipped"].map(count);
        let suite = xml(format!("{} {}", tested.name, tested.subject()).trim_end());
        let (tests, time) = (cases.len(), cases.iter().map(|case| case.1).sum::<f64>());
        let totals = format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}""#);
        writeln!(output, r#"  <testsuite name="{suite}" {totals} time="{time:.3}">"#)?;
        for (name, seconds, problem) in cases {
            write!(output, r#"    <testcase classname="{suite}" name="{name}" time="{seconds:.3}">"#)?;
            if let Some((element, kind, text)) = problem {
                let message = xml(text.lines().next().unwrap_or_default());
                write!(output, r#"<{element} type="{kind}" message="{message}">{}</{element}>"#, xml(&text))?;
            }
            writeln!(output, "</testcase>")?;
        }
        writeln!(output, "  </testsuite>")?;
    }
    writeln!(output, "</testsuites>")
}

fn element(kind: FailureKind) -> &'static str {
    match kind {
        FailureKind::WrongAnswer | FailureKind::Unreadable => "failure",
        FailureKind::NotRun => "skipped",
        _ => "error",
    }
}

/// The results of one submission, with a point for each size of each function.
pub fn gradescope(all: &[Tested]) -> Value {
    let (mut tests, mut notes, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for tested in all {
        match &tested.result {
            Tried::Refused { error } => notes.push(format!("{}: {error}", tested.name)),
            // A second copy of a function must not earn its points again.
            Tried::Judged(_) if problems.contains(&tested.problem) => {
                notes.push(format!("{}: {} is left out, as an earlier file has it too", tested.name, tested.subject()));
            }
            Tried::Judged(report) => {
                problems.push(tested.problem);
                tests.extend(report.sizes.iter().map(|size| {
                    let name = format!("{}, size {}", tested.subject(), size.size);
                    let output = size.failure.as_ref().map_or(String::new(), |failure| details(report, failure));
                    json!({ "name": name, "score": u8::from(size.failure.is_none()), "max_score": 1, "output": output })
                }));
            }
        }
    }
    let score = tests.iter().filter(|test| test["score"] == 1).count();
    json!({ "score": score, "output": notes.join("\n"), "tests": tests })
}
