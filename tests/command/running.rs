//! Runs the command in a folder of its own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_nqueens");

/// An empty folder, in which commands run.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    /// Any program, set to run here with its streams piped.
    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.0.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `nqueens` with these words as its arguments.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Ending {
        self.pipe("", arguments)
    }

    /// Runs `nqueens` with this on its standard input.
    pub fn pipe(&self, input: impl AsRef<[u8]>, arguments: &str) -> Ending {
        let mut child = self.command(arguments).spawn().unwrap();
        // A command that refuses its flags may be gone before it is fed.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap().into()
    }

    /// Runs a line of shell, in which `$NQUEENS` is the command.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Ending {
        self.program("bash").args(["-o", "pipefail", "-c", line]).env("NQUEENS", PROGRAM).output().unwrap().into()
    }
}

pub fn run(arguments: &str) -> Ending {
    Folder::new().run(arguments)
}

pub fn pipe(input: impl AsRef<[u8]>, arguments: &str) -> Ending {
    Folder::new().pipe(input, arguments)
}

#[derive(Debug)]
pub struct Ending {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl From<Output> for Ending {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: status.code(), output: text(stdout), errors: text(stderr) }
    }
}

impl Ending {
    /// The output of a command that answered yes, and wrote nothing else.
    #[track_caller]
    pub fn yes(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""), "{self:?}");
        self.output
    }

    /// The output of a command that answered no, and wrote nothing else.
    #[track_caller]
    pub fn no(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (Some(1), ""), "{self:?}");
        self.output
    }

    /// Checks that the command failed with no result, and that its message holds each of these.
    #[track_caller]
    pub fn refused(self, parts: &[&str]) -> String {
        assert_eq!((self.status, self.output.as_str()), (Some(2), ""), "{self:?}");
        for part in parts {
            assert!(self.errors.contains(part), "{part:?} is not in: {}", self.errors);
        }
        self.errors
    }
}

pub fn line(value: impl std::fmt::Display) -> String {
    format!("{value}\n")
}
