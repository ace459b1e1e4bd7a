//! The students of a class, from the files and folders that were named.

use std::fs;
use std::path::PathBuf;

use crate::input::Source;
use crate::outcome::{Context, Failure, Result};
use crate::output::printable;

/// Folders are followed this far down, which also ends a loop of links.
const DEEPEST: usize = 12;

/// One row of a class.
pub struct Student {
    /// It is safe to print.
    pub name: String,
    pub source: Source,
}

impl Student {
    /// The author of one file.
    pub fn of(source: Source) -> Self {
        Self { name: source.to_string(), source }
    }
}

/// The students behind some files and folders, as [`nqueens::Student::all`] names them. An empty folder is a student too,
/// whose answer cannot be read.
pub fn students(paths: Vec<PathBuf>, is_wanted: fn(&str) -> bool) -> Result<Vec<Student>> {
    let mut files = Vec::new();
    for path in paths {
        let name = Source::named(path.components().collect()).to_string();
        gather(path, vec![name], &mut files)?;
    }
    let (paths, names): (Vec<_>, Vec<_>) = files.into_iter().unzip();
    let students = nqueens::Student::all(&names, is_wanted).into_iter();
    let class =
        Vec::from_iter(students.map(|it| Student { name: it.name, source: Source::named(paths[it.file].clone()) }));
    if class.is_empty() {
        Err(Failure("there is no student's file to read, as hidden files are left out".into()))
    } else {
        Ok(class)
    }
}

/// Adds each file at or below a path, in the order of their names.
fn gather(path: PathBuf, names: Vec<String>, files: &mut Vec<(PathBuf, Vec<String>)>) -> Result<()> {
    let mut entries = Vec::new();
    if path.is_dir() && names.len() < DEEPEST {
        let listed = fs::read_dir(&path).and_then(|listing| listing.map(|entry| Ok(entry?.file_name())).collect());
        entries = listed.at(format_args!("cannot read {}", names.join("/")))?;
    }
    entries.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    entries.sort();
    for name in &entries {
        gather(path.join(name), [&names[..], &[printable(&name.to_string_lossy())]].concat(), files)?;
    }
    if entries.is_empty() {
        files.push((path, names));
    }
    Ok(())
}
