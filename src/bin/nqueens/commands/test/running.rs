//! Tests one function, by building its driver, or one whole program.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use nqueens::{Driver, FailureKind, Language, Outcome, Position, Problem, Style, TestReport, TestSuite};

use crate::commands::test::process::{self, Finished, Limits, excerpt};
use crate::commands::test::source::{Function, tokens};
use crate::input::MOST_MIB;
use crate::output::printable;
use crate::signals::Signals;

/// The limit for a whole program up to this size, where the right answer is less than 1 MiB.
const SMALL_OUTPUT: (u32, usize) = (10, 16);
const COMPILING: Limits = Limits { time: Duration::from_secs(120), mebibytes: MOST_MIB };
const PYTHON_SOURCE: &str = "compile(open('solution.py', encoding='utf-8').read(), 'solution.py', 'exec')";

pub struct Runner {
    pub time_limit: Duration,
    pub signals: Signals,
}

/// The files of a driver, and the commands that compile and run them in their folder.
struct Build {
    files: Vec<(String, String)>,
    /// The compiler, without its arguments.
    compiler: &'static str,
    arguments: Vec<String>,
    run: Vec<String>,
}

impl Runner {
    /// An error is a fault of this machine, such as a missing compiler, and never one of the source.
    pub fn function(&self, suite: &TestSuite, function: &Function) -> Result<TestReport> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let build = build(function, suite.driver(function.language, Some(&function.call))?, folder.path());
        for (name, text) in &build.files {
            let path = folder.path().join(name);
            let written = fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| fs::write(&path, text));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        let run = |words: &[String], limits| -> Result<Finished> {
            let (program, mut command) = (&words[0], Command::new(&words[0]));
            command.args(&words[1..]).current_dir(&folder);
            let mut finished = match process::run(&mut command, String::new(), limits, &self.signals) {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    bail!("testing this file needs {program}, which is not on PATH: install it")
                }
                result => result.with_context(|| format!("cannot run {program}"))?,
            };
            finished.errors = finished.errors.replace(&folder.path().join("").display().to_string(), "");
            Ok(finished)
        };
        let compiled = run(&[words(build.compiler), build.arguments].concat(), COMPILING)?;
        if !compiled.is_success() {
            // A stub that only offers to install the compiler fails too, and that is not the author's mistake.
            let probe = run(&words(&format!("{} --version", build.compiler)), COMPILING)?;
            let cause = excerpt(&format!("{}{}", probe.errors, probe.output));
            ensure!(probe.is_success(), "the compiler, {}, does not work: {cause}", build.compiler);
            let message = format!("The code does not compile.\n{}", excerpt(&compiled.errors));
            return Ok(suite.judge(&[(Outcome::Failed(FailureKind::CompileError, message), 0.0)]));
        }
        let finished = run(&build.run, Limits { time: self.time_limit, mebibytes: MOST_MIB })?;
        let garbled = |refusal| suite.judge(&[(Outcome::Failed(FailureKind::Unreadable, format!("{refusal}.")), 0.0)]);
        Ok(suite.judge_output(&finished.output, Some((finished.failure(), 0.0))).unwrap_or_else(garbled))
    }

    /// Runs a command once for each case, until one passes a limit. An error means that it could not be started.
    pub fn program(&self, suite: &TestSuite, words: &[OsString], file: Option<&Path>) -> Result<TestReport> {
        let takes_size = words.iter().any(|word| word.to_string_lossy().contains("{}"));
        let mut outcomes = Vec::new();
        for case in suite.cases() {
            let size = case.input.size().get();
            let mut words = words.iter().map(|word| match (word.to_str(), file) {
                // With a folder before it, a name is neither taken for a flag nor looked up on PATH.
                (Some("{file}"), Some(file)) => Path::new(".").join(file).into_os_string(),
                (Some(text), _) => text.replace("{}", &size.to_string()).into(),
                (None, _) => word.clone(),
            });
            let program = words.next().unwrap_or_default();
            let input = if takes_size { String::new() } else { format!("{size}\n") } + &grid(suite, &case.input)?;
            let mebibytes = if size <= SMALL_OUTPUT.0 { SMALL_OUTPUT.1 } else { MOST_MIB };
            let limits = Limits { time: self.time_limit, mebibytes };
            let finished = process::run(Command::new(&program).args(words), input, limits, &self.signals)
                .with_context(|| format!("cannot run {}", printable(&program.to_string_lossy())))?;
            let outcome = if finished.is_success() { Outcome::Printed(finished.output) } else { finished.failure() };
            let is_past_limit =
                matches!(outcome, Outcome::Failed(FailureKind::TimeOut | FailureKind::TooMuchOutput, _));
            outcomes.push((outcome, finished.seconds));
            if is_past_limit {
                break;
            }
        }
        Ok(suite.judge(&outcomes))
    }
}

/// The board that a program reads: a matrix of 0 and 1, or rows with `*` for a hole, as in CSES 1624.
fn grid(suite: &TestSuite, board: &Position) -> Result<String> {
    Ok(match suite.problem() {
        Problem::Valid => board.format(Style::Csv)?.replace(',', " ") + "\n",
        _ if suite.has_holes() => board.format(Style::Rows)?.replace('#', "*") + "\n",
        _ => String::new(),
    })
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(String::from).collect()
}

/// Puts a driver round a source. The source keeps its line numbers, and its own `main` is not run.
fn build(function: &Function, Driver { above, below, .. }: Driver, folder: &Path) -> Build {
    let source = function.source.as_str();
    match function.language {
        Language::Python => {
            let rename = "__name__ = 'solution'; sys.modules[__name__] = sys.modules['__main__']";
            let main = format!("{above}{rename}\nexec({PYTHON_SOURCE})\n{below}");
            Build {
                files: vec![("solution.py".into(), source.into()), ("driver.py".into(), main)],
                compiler: "python3",
                arguments: vec!["-c".into(), format!("import sys; sys.tracebacklimit = 0; {PYTHON_SOURCE}")],
                run: words("python3 driver.py"),
            }
        }
        Language::Cpp => {
            let main = format!("{above}#define main own_main\n#include \"solution.cpp\"\n#undef main\n{below}");
            // Only GCC has this header. Elsewhere an empty one will do, as the driver has included what it is used for.
            let stand_in = ("bits/stdc++.h".into(), String::new());
            Build {
                files: vec![("solution.cpp".into(), source.into()), ("driver.cpp".into(), main), stand_in],
                compiler: "c++",
                // An index past the end of a vector stops the program, as it does on LeetCode.
                arguments: words("-std=gnu++2a -O1 -w -D_GLIBCXX_ASSERTIONS -idirafter . -o driver.exe driver.cpp"),
                run: vec![folder.join("driver.exe").display().to_string()],
            }
        }
        Language::Java => {
            let (file, source) = java_file(source, function.is_in_class);
            let below = below.replacen("class Main", "class NQueensDriver", 1);
            Build {
                arguments: words(&format!("-encoding UTF-8 -nowarn -proc:none -cp . {file}")),
                files: vec![(file, format!("{}{source}\n{below}", above.trim_end()))],
                compiler: "java -XX:TieredStopAtLevel=1 -m jdk.compiler/com.sun.tools.javac.Main",
                run: words("java -cp . NQueensDriver"),
            }
        }
        _ => {
            let is_module = tokens(source, Language::JavaScript)
                .iter()
                .any(|it| it.depth == 0 && matches!(it.text, "import" | "export"));
            let file = if is_module { "solution.mjs" } else { "solution.cjs" };
            Build {
                files: vec![(file.into(), format!("{above}{source}\n{below}"))],
                compiler: "node",
                arguments: words(&format!("--check {file}")),
                run: words(&format!("node -e import('./{file}')")),
            }
        }
    }
}

/// The name that Java demands for a file, and its source outside any package, with a bare method put in a class.
fn java_file(source: &str, is_in_class: bool) -> (String, String) {
    let mut outer = tokens(source, Language::Java);
    outer.retain(|token| token.depth == 0);
    let (mut text, mut name) = (source.to_string(), "Solution");
    // The package is blanked out, so every token stays where it is.
    let mut end_of_imports = 0;
    for declaration in outer.split_inclusive(|token| matches!(token.text, ";" | "}")) {
        let (start, end) = (declaration[0].start, declaration[declaration.len() - 1].start);
        let class = declaration.iter().skip_while(|token| token.text != "class").nth(1);
        match (declaration[0].text, class) {
            ("package", _) if source[end..].starts_with(';') => {
                text.replace_range(start..=end, &" ".repeat(end + 1 - start))
            }
            ("import", _) if source[end..].starts_with(';') => end_of_imports = end + 1,
            (_, Some(class)) if declaration.iter().any(|token| token.text == "public") => name = class.text,
            _ => {}
        }
    }
    if !is_in_class {
        text.insert_str(end_of_imports, "class Solution { ");
        text += "\n}";
    }
    (format!("{name}.java"), text)
}
