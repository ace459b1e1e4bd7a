//! `nqueens test`.

mod process;
mod reports;
mod running;
mod source;

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use nqueens::{Problem, Size, TestOptions, TestSuite};

use crate::class::{is_class, students};
use crate::commands::test::reports::{Tested, Tried};
use crate::commands::test::running::Runner;
use crate::commands::test::source::{Function, functions, language_of};
use crate::input::{Source, one_of};
use crate::output::{check_one_format, json_line, print, printable};
use crate::signals::{Signals, die_of};

const MOST_SIZES: usize = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// The source files, in Python, Java, C++ or JavaScript. Several files, or a folder, give one line of CSV for each function
    #[arg(value_name = "FILE", required_unless_present = "command")]
    files: Vec<PathBuf>,
    /// Say what the code should do: tell whether a board is valid, count the solutions, find all of them, or find one
    /// [default: worked out from the names of the functions]
    #[arg(long, value_name = "PROBLEM", value_parser = one_of(Problem::ALL, Problem::name))]
    expect: Option<Problem>,
    /// Test the function of this name, instead of looking for the usual names
    #[arg(long, value_name = "NAME", requires = "expect", conflicts_with = "command")]
    function: Option<String>,
    /// Test these sizes of board, such as 8 or 1..6,8. A range includes both ends
    #[arg(long, default_value = "1..10", value_parser = parse_sizes)]
    sizes: std::vec::Vec<Size>,
    /// Give a whole program boards with blocked squares, so that hard-coded answers fail
    #[arg(long, requires = "command")]
    holes: bool,
    /// Pick different blocked squares, or different boards for a function that checks a board
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    seed: u64,
    /// Allow this much time for each run of a whole program, or for all the cases of a function
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// Print the results in this format
    #[arg(long, value_name = "FORMAT")]
    report: Option<Format>,
    /// The command that runs a whole program. The size replaces {}, or else is the first line of standard input. Each
    /// FILE in turn replaces {file}
    #[arg(last = true, requires = "expect")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Csv,
    Junit,
    Gradescope,
}

fn parse_sizes(text: &str) -> Result<Vec<Size>, String> {
    let mut sizes = Vec::new();
    for range in text.split(',') {
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        match [first, last].map(|end| end.trim().parse::<u64>()) {
            [Ok(first), Ok(last)] if first <= last => sizes.extend((first..=last).take(MOST_SIZES + 1).map(Size::new)),
            _ => return Err("give sizes such as 8, 1..10 or 4,6,8".into()),
        }
    }
    if sizes.len() > MOST_SIZES {
        return Err(format!("give at most {MOST_SIZES} sizes"));
    }
    sizes.into_iter().collect::<nqueens::Result<_>>().map_err(|refusal| refusal.to_string())
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0")
}

/// Something to test.
enum Subject {
    Function(Function),
    Program(Problem, Option<PathBuf>),
    Refused(String),
}

impl Subject {
    fn problem(&self) -> Option<Problem> {
        match self {
            Self::Function(function) => Some(function.problem),
            Self::Program(problem, _) => Some(*problem),
            Self::Refused(_) => None,
        }
    }
}

pub fn run(options: Options, json: bool) -> Result<bool> {
    check_one_format(json && options.report.is_some(), "--report")?;
    let subjects = options.subjects()?;
    // The suites are made before signals are caught, so that Ctrl-C can stop a long count.
    let cases = TestOptions { sizes: options.sizes.clone(), seed: options.seed, holes: options.holes };
    let mut suites = HashMap::new();
    for &problem in Problem::ALL.iter().filter(|&&it| subjects.iter().any(|(_, subject)| subject.problem() == Some(it)))
    {
        suites.insert(problem, TestSuite::new(problem, &cases)?);
    }
    let runner = Runner { time_limit: options.timeout, signals: Signals::catch()? };
    let mut all = Vec::new();
    for (name, subject) in subjects {
        let result = options.test(&runner, &subject, &suites);
        if let Some(signal) = runner.signals.received() {
            die_of(signal);
        }
        let (problem, result) = (subject.problem().or(options.expect), result.context(name.clone())?);
        let function = if let Subject::Function(function) = subject { Some(function.name) } else { None };
        all.push(Tested { name, function, problem, result });
    }

    let format = options.report.or(is_class(&options.files).then_some(Format::Csv));
    print(|output| match format {
        _ if json => all.iter().try_for_each(|tested| json_line(output, tested)),
        Some(Format::Csv) => reports::sheet(output, &all),
        Some(Format::Junit) => reports::junit(output, &all),
        Some(Format::Gradescope) => json_line(output, &reports::gradescope(&all)),
        None => reports::text(output, &all),
    })?;
    // One student's file with nothing to test is a line of the report. If no file has anything, nothing was tested.
    match all.iter().all(|tested| matches!(tested.result, Tried::Refused { .. })).then(|| &all[0]) {
        Some(Tested { name, result: Tried::Refused { error }, .. }) => bail!("{name}: {error}"),
        _ => Ok(all.iter().all(Tested::has_passed)),
    }
}

impl Options {
    /// What there is to test, each with its name. The list is not empty.
    fn subjects(&self) -> Result<Vec<(String, Subject)>> {
        let program = self.expect.filter(|_| !self.command.is_empty());
        ensure!(
            program.is_none() || self.command.iter().any(|word| word == "{file}") != self.files.is_empty(),
            "to run a command on files, give the files and put {{file}} in the command, as in: \
             nqueens test --expect count class -- python3 {{file}}"
        );
        if let (Some(problem), []) = (program, &self.files[..]) {
            let name = printable(&self.command.join(" ".as_ref()).to_string_lossy());
            return Ok(vec![(name, Subject::Program(problem, None))]);
        }
        let mut subjects = Vec::new();
        for (name, source) in students(&self.files, |name| language_of(name.as_ref()).is_some())? {
            let Source::File(path) = source else {
                bail!("code cannot be read from standard input: save it in a file, and give its name");
            };
            let found = match program {
                Some(problem) => vec![Subject::Program(problem, Some(path))],
                None => self.functions_of(&path).unwrap_or_else(|error| vec![Subject::Refused(format!("{error:#}"))]),
            };
            subjects.extend(found.into_iter().map(|subject| (name.clone(), subject)));
        }
        Ok(subjects)
    }

    fn functions_of(&self, path: &Path) -> Result<Vec<Subject>> {
        let source = Source::File(path.into()).read()?;
        let language = language_of(path).context(
            "a function in this kind of file cannot be tested: give a .py, .java, .cpp or .js file, or test a whole \
             program with --expect PROBLEM -- COMMAND",
        )?;
        match (functions(&source, language, self.expect, self.function.as_deref()), &self.function) {
            (found, _) if !found.is_empty() => Ok(found.into_iter().map(Subject::Function).collect()),
            (_, Some(name)) => bail!("there is no function {name} that takes one argument"),
            (_, None) => bail!(
                "there is no function to test. The usual ones are totalNQueens(n), solveNQueens(n), and solve, isValid \
                 or is_valid of a matrix. Name another with --function NAME --expect PROBLEM, or test a whole program \
                 with --expect PROBLEM -- COMMAND"
            ),
        }
    }

    fn test(&self, runner: &Runner, subject: &Subject, suites: &HashMap<Problem, TestSuite>) -> Result<Tried> {
        Ok(match subject {
            Subject::Refused(cause) => Tried::Refused { error: cause.clone() },
            Subject::Function(function) => Tried::Judged(runner.function(&suites[&function.problem], function)?),
            Subject::Program(problem, file) => match runner.program(&suites[problem], &self.command, file.as_deref()) {
                // A student's file that cannot be started is that student's failure. A missing interpreter is not.
                Err(error) if self.command[0] == "{file}" => Tried::Refused { error: format!("{error:#}") },
                result => Tried::Judged(result?),
            },
        })
    }
}
