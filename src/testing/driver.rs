//! The code that calls a function in its own language, and the reading of what that code prints.
//!
//! A driver holds its cases. A size is written in decimal. A matrix is its size, a colon, and the row and the column of
//! each queen as a hexadecimal digit each. The driver prints a line as it starts, and one after each call:
//!
//! ```text
//! #nqueens valid start
//! #nqueens valid 2:0111 14 returned true
//! #nqueens valid 3:0012 9 threw IndexError: list index out of range (line 7)
//! ```
//!
//! The second number is microseconds. Each line names its case, so the output of another driver cannot pass for this one's.

use std::fmt::Write;
use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::wording::{named, quoted};
use crate::grade::output::error_line;
use crate::testing::judge::quote;
use crate::testing::report::{FailureKind, Outcome, TestReport};
use crate::testing::suite::{Problem, TestCase, TestSuite};

const MARK: &str = "#nqueens ";
const CASES_WIDTH: usize = 100;
const LONGEST_ERROR: usize = 200;

/// A language that has a driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Python 3.
    Python,
    /// Java 11 or later.
    Java,
    /// C++17 or later.
    Cpp,
    /// JavaScript, in Node or a browser.
    JavaScript,
}

impl Language {
    /// The code above and below the source, with `$CODE` between them. A line that starts with `$matrix` is only for a
    /// validator, and one that starts with `$size` only for a solver.
    fn template(self) -> &'static str {
        match self {
            Self::Python => include_str!("drivers/python.txt"),
            Self::Java => include_str!("drivers/java.txt"),
            Self::Cpp => include_str!("drivers/cpp.txt"),
            Self::JavaScript => include_str!("drivers/javascript.txt"),
        }
    }

    /// How a judge calls the function of a problem, such as `Solution().totalNQueens`.
    fn usual_call(self, problem: Problem) -> String {
        let owner = match self {
            Self::Python | Self::Cpp => "Solution().",
            Self::Java => "new Solution().",
            Self::JavaScript => "",
        };
        let name = match problem {
            Problem::Valid | Problem::One => "solve",
            Problem::Count => "totalNQueens",
            Problem::All => "solveNQueens",
        };
        format!("{owner}{name}")
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let all = [Self::Python, Self::Java, Self::Cpp, Self::JavaScript];
        named("driver for", name, &all, |language| ["python", "java", "cpp", "javascript"][language as usize])
    }
}

/// The code to put round a function, so that it runs the cases and prints the outcomes.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Driver {
    /// The imports that a judge adds without showing them. They go above the function.
    pub above: String,
    /// The code that calls the function. It goes below it.
    pub below: String,
    /// The expression that is called, such as `Solution().totalNQueens`.
    pub call: String,
}

impl TestSuite {
    /// Writes a driver. `call` is the function as an expression of the language, by default as a judge names it.
    ///
    /// A function is given only a size or a matrix, so a suite with holes is refused.
    pub fn driver(&self, language: Language, call: Option<&str>) -> Result<Driver> {
        if self.has_holes() {
            return Err(Error::InvalidInput("holes are for a whole program: a function takes only a size".into()));
        }
        let (kept, dropped) = if self.problem == Problem::Valid { ("$matrix", "$size") } else { ("$size", "$matrix") };
        let mut code = String::new();
        for line in language.template().split_inclusive('\n').filter(|line| !line.starts_with(dropped)) {
            code += line.strip_prefix(kept).unwrap_or(line);
        }
        let call = call.map_or_else(|| language.usual_call(self.problem), String::from);
        let (above, below) = code.split_once("$CODE\n").expect("each template has a place for the source");
        let below = below.replace("$PROBLEM", self.problem.name()).replace("$CASES", &self.case_list());
        Ok(Driver { above: above.into(), below: below.replace("$CALL", &call), call })
    }

    /// The names of the calls as string literals, which each of the languages can put in a list.
    fn case_list(&self) -> String {
        let (mut list, mut width) = (String::from("\""), 0);
        for name in self.calls().map(|case| self.name_of(case)) {
            if width + name.len() > CASES_WIDTH {
                (list, width) = (list + "\",\n    \"", 0);
            } else if width > 0 {
                list.push(' ');
            }
            list += &name;
            width += name.len() + 1;
        }
        list + "\""
    }

    fn name_of(&self, case: &TestCase) -> String {
        let mut name = case.input.size().get().to_string();
        if self.problem == Problem::Valid {
            name.push(':');
            for queen in case.input.queens() {
                let _ = write!(name, "{:x}{:x}", queen.row, queen.column);
            }
        }
        name
    }

    /// Judges what a driver printed. Other lines are passed over, and of several runs the last counts.
    ///
    /// If the output stops early, `ending` is the outcome of the case at which it stops. Without it, that case is
    /// unreadable, and a text with no start of a run is refused. So is the output of a driver with other cases.
    pub fn judge_output(&self, output: &str, ending: Option<(Outcome, f64)>) -> Result<TestReport> {
        let refuse = |cause: &str| Err(Error::InvalidInput(format!("{cause}: give all that this driver printed")));
        let (mut outcomes, mut calls, mut has_started) = (Vec::new(), self.calls(), false);
        for (_, line) in output.lines().filter_map(|line| line.split_once(MARK)) {
            let mut fields = line.trim_end().splitn(5, ' ');
            let [problem, name, microseconds, verb, text] = std::array::from_fn(|_| fields.next().unwrap_or(""));
            let outcome = match verb {
                "returned" => Outcome::Returned(text.into()),
                "threw" => Outcome::threw(text),
                _ if name == "start" && microseconds.is_empty() && problem != self.problem.name() => {
                    return refuse(&format!("this is the output for another problem, {}", quoted(problem)));
                }
                _ if name == "start" && microseconds.is_empty() => {
                    (outcomes, calls, has_started) = (Vec::new(), self.calls(), true);
                    continue;
                }
                _ => continue,
            };
            // A compiler may quote the driver's own source, which has no number here.
            let Ok(microseconds) = microseconds.parse::<u64>() else { continue };
            if has_started && calls.next().is_none_or(|case| self.name_of(case) != name) {
                return refuse(&format!("the case {} is out of place", quoted(name)));
            }
            outcomes.extend(has_started.then_some((outcome, microseconds as f64 / 1e6)));
        }
        if !has_started && ending.is_none() {
            if let Some(line) = error_line(output) {
                return Err(Error::InvalidInput(format!(
                    "the program failed before the tests began, with {}. If a name is not defined, an import may be \
                     missing. Fix the error, and run the program again",
                    quote(line, LONGEST_ERROR)
                )));
            }
            return refuse(&format!("there is no line \"{MARK}{} start\"", self.problem.name()));
        }
        if outcomes.len() < self.cases.len() {
            let cause =
                "The output ends before this case. The program crashed or hung here, or the output is cut short.";
            outcomes.push(ending.unwrap_or_else(|| (Outcome::Failed(FailureKind::Unreadable, cause.into()), 0.0)));
        }
        Ok(self.judge(&outcomes))
    }
}
