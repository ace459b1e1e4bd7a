//! Files and standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser, ValueParser};
use nqueens::{Base, ParseOptions, Reading, Size};

use crate::board::HEADING;
use crate::output::{note, printable};

/// The library's limit on text, which holds every board of size 14. In UTF-16 that text takes twice the bytes.
pub const MOST_MIB: usize = 128;
const MOST_BYTES: u64 = (2 * MOST_MIB as u64) << 20;

/// Where text comes from.
#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    StandardInput,
}

impl Source {
    /// The source that an argument names: a path, or `-`.
    pub fn named(path: PathBuf) -> Self {
        if path.as_os_str() == "-" { Self::StandardInput } else { Self::File(path) }
    }

    /// As `named`, with standard input in place of a missing argument. Waiting for a terminal would look like a hang.
    pub fn named_or_piped(path: Option<PathBuf>, wanted: &str) -> Result<Self> {
        let is_given = path.is_some() || !io::stdin().is_terminal();
        ensure!(is_given, "there is nothing to read: give {wanted}, or give - to type the text here");
        Ok(path.map_or(Self::StandardInput, Self::named))
    }

    /// The whole text, in any encoding that people save. An endless source is refused at the limit.
    pub fn read(&self) -> Result<String> {
        let mut bytes = Vec::new();
        let mut read = |reader: &mut dyn Read| reader.take(MOST_BYTES + 1).read_to_end(&mut bytes);
        let length = match self {
            Self::File(path) => File::open(path).and_then(|mut file| read(&mut file)),
            Self::StandardInput => read(&mut io::stdin()),
        };
        let length = length.with_context(|| format!("cannot read {self}"))?;
        ensure!(length as u64 <= MOST_BYTES, "{self} is too large: the limit for text is {MOST_MIB} MiB");
        Ok(nqueens::decode(&bytes).context(self.clone())?.into_owned())
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.write_str(&printable(&path.to_string_lossy())),
            Self::StandardInput => f.write_str("standard input"),
        }
    }
}

/// Parses a flag whose value is one of these names, and lists the names in the help.
pub fn choice<T: Clone + Send + Sync + 'static>(choices: Vec<(&'static str, T)>) -> ValueParser {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0))
        .map(move |given| choices.iter().find(|choice| choice.0 == given).expect("clap has checked the name").1.clone())
        .into()
}

/// A [`choice`] among values that know their names.
pub fn one_of<T: Copy + Send + Sync + 'static>(all: &[T], name: fn(T) -> &'static str) -> ValueParser {
    choice(all.iter().map(|&value| (name(value), value)).collect())
}

/// The flags that overrule what the reader would infer.
#[derive(clap::Args)]
pub struct ReadingFlags {
    /// Say whether the text counts rows and columns from 0 or from 1 [default: worked out from the text]
    #[arg(long, value_name = "0|1", help_heading = HEADING, value_parser = choice(vec![("0", Base::Zero), ("1", Base::One)]))]
    #[arg(hide_possible_values = true)]
    base: Option<Base>,
    /// Say which symbol stands for a queen in a grid [default: worked out from the text]
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, help_heading = HEADING)]
    queen_mark: Option<String>,
    /// Say which symbol stands for a blocked square in a grid [default: #]
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, help_heading = HEADING)]
    blocked_mark: Option<String>,
}

impl ReadingFlags {
    pub fn options(&self, size: Option<Size>) -> ParseOptions {
        let (queen_mark, blocked_mark) = (self.queen_mark.clone(), self.blocked_mark.clone());
        ParseOptions { size, base: self.base, queen_mark, blocked_mark }
    }
}

/// Reads the text of a source. On a terminal, it also says how the text was read.
pub fn read<'a>(text: &'a str, source: &Source, options: &ParseOptions) -> Result<Reading<'a>> {
    let reading = nqueens::read(text, options).context(source.clone())?;
    if io::stderr().is_terminal() {
        note(format_args!("{source}: {}", describe_reading(&reading, options)));
    }
    Ok(reading)
}

/// How a text was read, what was left out, and the flag that gives the other reading.
fn describe_reading(reading: &Reading, given: &ParseOptions) -> String {
    const LINES_SHOWN: usize = 5;
    let mut description = format!("read {}.", reading.summary());
    let skipped = reading.skipped_lines();
    let shown = Vec::from_iter(skipped.iter().take(LINES_SHOWN).map(u32::to_string)).join(", ");
    description += &match skipped.len() {
        0 => String::new(),
        1 => format!(" Left out line {shown}."),
        2..=LINES_SHOWN => format!(" Left out lines {shown}."),
        more => format!(" Left out lines {shown} and {} more.", more - LINES_SHOWN),
    };
    let flag = match reading.other_options() {
        Some(ParseOptions { queen_mark: Some(mark), .. }) if given.queen_mark.is_none() => {
            format!("--queen-mark '{}'", mark.escape_debug())
        }
        Some(ParseOptions { blocked_mark: Some(mark), .. }) if given.blocked_mark.is_none() => {
            format!("--blocked-mark '{}'", mark.escape_debug())
        }
        Some(_) => "--base 1".into(),
        None => return description,
    };
    format!("{description} If that is wrong, give {flag}.")
}

#[cfg(test)]
mod tests {
    use nqueens::ParseOptions;

    use crate::input::describe_reading;

    #[test]
    fn the_description_names_the_lines_left_out_and_the_other_reading() {
        let told =
            |text| describe_reading(&nqueens::read(text, &ParseOptions::default()).unwrap(), &ParseOptions::default());
        assert_eq!(told("Mine\n2 4 1 3\nDone"), "read 1 list of columns, from 1. Left out lines 1, 3.");
        assert_eq!(told("1 2 3 3"), "read 1 list of columns, from 0. If that is wrong, give --base 1.");
        assert!(told("..*\n...\n*..").ends_with("for a queen. If that is wrong, give --blocked-mark '*'."));
        assert!(told("..#\n...\n#..").ends_with("blocked square. If that is wrong, give --queen-mark '#'."));
    }
}
