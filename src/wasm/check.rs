//! Bindings for the page's Check mode. The package does not publish them.

use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::board::position::Position;
use crate::grade::answer::{Listed, check_output};
use crate::grade::assignment::{Assessment, Assignment, Expect, describe, is_solution, verdict_on};
use crate::grade::csv;
use crate::grade::excerpt::{Excerpt, Excerpts};
use crate::grade::log;
use crate::grade::marks::{Marks, spelt};
use crate::grade::setting::Setting;
use crate::grade::students::Student;
use crate::grade::task::{Shown, size_with_count};
use crate::text::read::read;
use crate::text::read::reading::{Base, ParseOptions};
use crate::wasm::convert::{from_js, size, to_js, with_nulls};
use crate::wasm::grade::expect;
use crate::wasm::text::{OtherOptions, ParseOptionsHandle};

const MOST_FAULTS: usize = 100;
const MOST_QUEENS_IN_FAULTS: usize = 200_000;
const MOST_SKIPPED_ROWS: usize = 20_000;

/// A board to draw. Each list holds a row and a column for each of its squares.
#[derive(Serialize, tsify::Tsify)]
struct ShownBoard {
    size: u32,
    #[serde(with = "preserve")]
    queens: Uint32Array,
    #[serde(with = "preserve")]
    blocked: Uint32Array,
}

impl ShownBoard {
    /// A board of an answer, with the blocked squares of the position.
    fn on(position: &Position, board: &Position) -> Self {
        let has_holes = board.size() == position.size() && !position.blocked().is_empty();
        let [queens, blocked] = [board.queens(), if has_holes { position } else { board }.blocked()]
            .map(|squares| Vec::from_iter(squares.iter().flat_map(|it| [it.row, it.column])).as_slice().into());
        Self { size: board.size().get(), queens, blocked }
    }
}

/// A board that is wrong, repeated or missing.
#[derive(Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
struct ListedFault {
    /// Its place in the answer, from 0, unless it is missing.
    index: Option<u32>,
    message: String,
    board: ShownBoard,
    excerpt: Option<Excerpt>,
}

/// How an answer was read, and what is wrong with it.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null, large_number_types_as_bigints)]
struct Findings {
    correct: bool,
    expected: u128,
    answered: u128,
    invalid: u32,
    repeated: u32,
    missing: u128,
    diagnosis: Option<String>,
    /// The first faults of each kind.
    faults: Vec<ListedFault>,
    /// The first board, or the position if there is none.
    first: ShownBoard,
    /// How the boards were read, if there are any.
    summary: Option<String>,
    base: u32,
    /// How many lines were left out, and the rows of a text area that show the first of them.
    skipped: u32,
    skipped_rows: Vec<u32>,
    #[tsify(type = "{ base?: 0 | 1; queenMark?: string; blockedMark?: string } | null")]
    other_options: Option<OtherOptions>,
}

/// A task, settled from what the user has set and what the answers show.
#[derive(Serialize, tsify::Tsify)]
struct SettledTask {
    #[tsify(type = "'all' | 'unique' | 'one' | 'count'")]
    expect: Expect,
    position: ShownBoard,
    /// Such as "all solutions at size 8".
    words: String,
}

#[wasm_bindgen]
pub struct Marker {
    position: Position,
    expect: Expect,
    /// It is made when it is first needed, as it counts the solutions.
    assignment: Option<Assignment>,
}

#[wasm_bindgen]
impl Marker {
    #[wasm_bindgen(constructor)]
    pub fn new(
        rows: f64,
        is_size_set: bool,
        expected: Option<String>,
        given: String,
        #[wasm_bindgen(unchecked_param_type = "Shown[]")] shown: JsValue,
    ) -> Result<Marker> {
        let setting = Setting { size: size(rows)?, is_size_set, expect: expected.as_deref().map(expect), given };
        let (position, expect) = setting.task(&from_js::<Vec<Shown>>(shown)?)?;
        Ok(Self { position, expect, assignment: None })
    }

    #[wasm_bindgen(unchecked_return_type = "SettledTask")]
    pub fn task(&self) -> JsValue {
        let Self { position, expect, .. } = self;
        to_js(&SettledTask {
            expect: *expect,
            position: ShownBoard::on(position, position),
            words: describe(position, *expect),
        })
    }

    /// One row of a class. Only a task past the limits is refused, as that is the fault of no student.
    #[wasm_bindgen(unchecked_return_type = "Marks")]
    pub fn mark(&mut self, text: &str) -> Result<JsValue> {
        Ok(to_js(&self.assignment()?.mark(text, &ParseOptions::default())))
    }

    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn grade(&mut self, text: &str, options: &ParseOptionsHandle) -> Result<JsValue> {
        let (assessment, listed) = self.assignment()?.read_and_grade(text, &options.0)?;
        Ok(self.findings(text, &listed, assessment))
    }

    /// Judges each board by itself, at any size, and does not look for repeats or gaps.
    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn judge(&self, text: &str, options: &ParseOptionsHandle) -> Result<JsValue> {
        check_output(text)?;
        let reading = read(text, &ParseOptions { size: Some(self.position.size()), ..options.0.clone() })?;
        let listed = Listed { kept: 0..reading.boards.len(), reading: Some(reading) };
        let is_wrong = |(_, board): &(u32, &Position)| !is_solution(&self.position, board);
        let invalid = Vec::from_iter((0..).zip(listed.boards()).filter(is_wrong).map(|(index, _)| index));
        let (correct, answered) = (invalid.is_empty(), listed.boards().len() as u128);
        Ok(self.findings(
            text,
            &listed,
            Assessment { correct, answered, invalid, base: listed.base(), ..Default::default() },
        ))
    }
}

impl Marker {
    fn assignment(&mut self) -> Result<&Assignment> {
        let made = self.assignment.take().map_or_else(|| Assignment::new(self.position.clone(), self.expect), Ok)?;
        Ok(self.assignment.insert(made))
    }

    fn findings(&self, text: &str, listed: &Listed, assessment: Assessment) -> JsValue {
        let Assessment { correct, expected, answered, missing, base, .. } = assessment;
        let (position, boards, reading) = (&self.position, listed.boards(), listed.reading.as_ref());
        let skipped = reading.map_or(Vec::new(), |reading| reading.skipped_lines());
        let mut excerpts = Excerpts::new(text);
        with_nulls(&Findings {
            correct,
            expected,
            answered,
            invalid: assessment.invalid.len() as u32,
            repeated: assessment.duplicates.len() as u32,
            missing,
            faults: self.faults(text, listed, &assessment, base),
            diagnosis: assessment.diagnosis,
            first: ShownBoard::on(position, boards.first().unwrap_or(position)),
            summary: reading.map(|reading| reading.summary()),
            base: base as u32,
            skipped: skipped.len() as u32,
            skipped_rows: Vec::from_iter(skipped.iter().take(MOST_SKIPPED_ROWS).map(|&line| excerpts.row(line))),
            other_options: reading.and_then(|reading| reading.other_options()).map(OtherOptions::of),
        })
    }

    fn faults(&self, text: &str, listed: &Listed, assessment: &Assessment, base: Base) -> Vec<ListedFault> {
        let (position, boards) = (&self.position, listed.boards());
        let (lines, mut excerpts) = (if assessment.correct { Vec::new() } else { listed.lines() }, Excerpts::new(text));
        let room = (MOST_QUEENS_IN_FAULTS / position.size().as_usize()).clamp(1, MOST_FAULTS);
        let invalid = assessment
            .invalid
            .iter()
            .take(room)
            .map(|&index| (index, verdict_on(position, &boards[index as usize], base).message));
        let repeats = assessment.duplicates.iter().take(room).map(|&index| {
            let original = boards[..index as usize].iter().position(|board| *board == boards[index as usize]);
            let turned = || "An earlier board, turned or mirrored.".into();
            (index, original.map_or_else(turned, |original| format!("Repeats board {}.", original + 1)))
        });
        let mut faults = Vec::from_iter(invalid.chain(repeats).map(|(index, message)| ListedFault {
            index: Some(index),
            message,
            board: ShownBoard::on(position, &boards[index as usize]),
            excerpt: Some(excerpts.lines(lines[index as usize])),
        }));
        // Any solution would have done in place of a wrong board, so none is missing.
        let missing = assessment.first_missing.iter().filter(|_| self.expect != Expect::One || boards.is_empty());
        faults.extend(missing.map(|solution| ListedFault {
            index: None,
            message: format!(
                "The solution {}, counted from {}.",
                spelt(solution.columns().iter().copied(), base),
                base as u32
            ),
            board: ShownBoard::on(position, &solution.to_position()),
            excerpt: None,
        }));
        faults
    }
}

#[wasm_bindgen(js_name = shownBy, unchecked_return_type = "Shown | null")]
pub fn shown_by(text: &str, rows: f64, options: &ParseOptionsHandle) -> Result<JsValue> {
    Ok(with_nulls(&Shown::by(text, size(rows)?, &options.0)))
}

#[wasm_bindgen(js_name = sizeWithCount)]
pub fn size_of_count(count: u32) -> Option<u32> {
    size_with_count(count.into()).map(|size| size.get())
}

#[wasm_bindgen(js_name = excerptAt, unchecked_return_type = "Excerpt")]
pub fn excerpt_at(text: &str, line: u32, column: u32) -> JsValue {
    to_js(&Excerpts::new(text).character(line, column))
}

/// The start of each of these lines, which are in ascending order.
#[wasm_bindgen(js_name = excerptsOf, unchecked_return_type = "Excerpt[]")]
pub fn excerpts_of(text: &str, lines: Vec<u32>) -> JsValue {
    let mut excerpts = Excerpts::new(text);
    to_js(&Vec::from_iter(lines.into_iter().map(|line| excerpts.lines([line, line]))))
}

/// Each path has slashes between its names.
#[wasm_bindgen(unchecked_return_type = "Student[]")]
pub fn students(paths: Vec<String>) -> JsValue {
    let paths = Vec::from_iter(paths.iter().map(|path| Vec::from_iter(path.split('/').map(String::from))));
    to_js(&Student::all(&paths, Student::may_be_output))
}

#[wasm_bindgen]
pub fn sheet(names: Vec<String>, #[wasm_bindgen(unchecked_param_type = "Marks[]")] marks: JsValue) -> Result<String> {
    let rows = names.iter().zip(from_js::<Vec<Marks>>(marks)?).map(|(name, marks)| marks.csv_row(name));
    Ok(rows.fold(csv::heading(&Marks::HEADINGS), |sheet, row| sheet + &row))
}

#[wasm_bindgen(js_name = logSize, unchecked_return_type = "LogSize | null")]
pub fn log_size(text: &str, options: &ParseOptionsHandle) -> JsValue {
    with_nulls(&log::log_size(text, &options.0))
}
