//! Names the students of a class after its files and folders.

/// The endings of what is handed in beside an answer: its program, and what was built from that.
const PROGRAMS: &str =
    "py pyc ipynb java class jar c cc cpp h hpp o exe js mjs ts rs go cs kt rb hs pl sh md pdf docx zip";

/// One row of a class.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Student {
    /// The student's folder, or else the file.
    pub name: String,
    /// The place of the file among those that were given.
    pub file: usize,
}

impl Student {
    /// The students who handed in these files. Each path is a list of names, from the outermost that the teacher gave.
    ///
    /// One folder that holds several answers is the class, and any other folder is a student. Of a student's files,
    /// those whose name `is_wanted` are taken, or all if none is. If that leaves several, each gets a row under its
    /// path. Hidden files are left out.
    ///
    /// ```
    /// use nqueens::Student;
    /// let paths = ["class/ada/main.py", "class/ada/out.txt", "class/bob.txt", "class/.DS_Store"];
    /// let paths = paths.map(|path| Vec::from_iter(path.split('/').map(String::from)));
    /// let students = Student::all(&paths, Student::may_be_output);
    /// assert_eq!(Vec::from_iter(students.iter().map(|it| (it.name.as_str(), it.file))), [("ada", 1), ("bob.txt", 2)]);
    /// ```
    pub fn all(paths: &[Vec<String>], is_wanted: fn(&str) -> bool) -> Vec<Self> {
        let is_hidden = |name: &String| name.starts_with('.') || name.starts_with("__");
        let is_visible = |&file: &usize| paths[file].split_first().is_some_and(|(_, rest)| !rest.iter().any(is_hidden));
        let files = Vec::from_iter((0..paths.len()).filter(is_visible));
        let wanted = |files: &[usize]| {
            Vec::from_iter(files.iter().copied().filter(|&file| paths[file].last().is_some_and(|name| is_wanted(name))))
        };
        let is_one_folder = files.iter().all(|&file| paths[file].len() > 1 && paths[file][0] == paths[files[0]][0]);
        let is_class = is_one_folder && (wanted(&files).len() != 1 || files.iter().any(|&file| paths[file].len() > 2));
        let path = |file: usize| &paths[file][usize::from(is_class)..];
        let mut students = Vec::new();
        for own in files.chunk_by(|&a, &b| path(a).len() > 1 && path(a)[0] == path(b)[0]) {
            let taken = Some(wanted(own)).filter(|taken| !taken.is_empty()).unwrap_or_else(|| own.to_vec());
            let name = |file| if taken.len() == 1 { path(file)[0].clone() } else { path(file).join("/") };
            students.extend(taken.iter().map(|&file| Self { name: name(file), file }));
        }
        students
    }

    /// Whether a file of this name may hold what a program printed, and is not the program.
    pub fn may_be_output(name: &str) -> bool {
        !name.rsplit_once('.').is_some_and(|(_, ending)| PROGRAMS.split(' ').any(|it| it.eq_ignore_ascii_case(ending)))
    }
}
