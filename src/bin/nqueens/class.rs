//! The students of a class, from the files and folders that were named.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use nqueens::Student;

use crate::input::Source;
use crate::output::printable;

/// Folders are followed this far down, which also ends a loop of links.
const DEEPEST: usize = 12;

/// Whether these arguments name the work of several students.
pub fn is_class(paths: &[PathBuf]) -> bool {
    paths.len() > 1 || paths.iter().any(|path| path.is_dir())
}

/// The students behind some files and folders, each with a name that is safe to print, as [`Student::all`] finds them.
/// An empty folder is a student too, whose answer cannot be read.
pub fn students(paths: &[PathBuf], is_wanted: fn(&str) -> bool) -> Result<Vec<(String, Source)>> {
    let mut files = Vec::new();
    for path in paths {
        let name = Source::named(path.components().collect()).to_string();
        gather(path.clone(), vec![name], &mut files)?;
    }
    let (paths, names): (Vec<_>, Vec<_>) = files.into_iter().unzip();
    let class = Student::all(&names, is_wanted);
    ensure!(!class.is_empty(), "there is no student's file to read, as hidden files are left out");
    Ok(class.into_iter().map(|student| (student.name, Source::named(paths[student.file].clone()))).collect())
}

/// Adds each file at or below a path, in the order of their names.
fn gather(path: PathBuf, names: Vec<String>, files: &mut Vec<(PathBuf, Vec<String>)>) -> Result<()> {
    let mut entries = Vec::new();
    if path.is_dir() && names.len() < DEEPEST {
        let listed = fs::read_dir(&path).and_then(|listing| listing.map(|entry| Ok(entry?.file_name())).collect());
        entries = listed.with_context(|| format!("cannot read {}", names.join("/")))?;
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
