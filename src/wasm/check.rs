//! Bindings for the page's Check mode. The package does not publish them.

use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::grade::answer::Listed;
use crate::grade::assignment::{Assessment, Assignment, Expect, describe};
use crate::grade::csv;
use crate::grade::excerpt::{Excerpt, locate};
use crate::grade::faults::{FaultyBoard, is_solution};
use crate::grade::log;
use crate::grade::marks::Marks;
use crate::grade::output::check_output;
use crate::grade::students::Student;
use crate::grade::task::{Shown, size_with_count};
use crate::text::read::read;
use crate::text::read::reading::ParseOptions;
use crate::wasm::convert::{from_js, size, to_js, with_nulls};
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
    /// Each part of the task that is set stands, and the others are what most answers show.
    #[wasm_bindgen(constructor)]
    pub fn new(
        rows: f64,
        is_size_set: bool,
        expect: JsValue,
        given: &str,
        #[wasm_bindgen(unchecked_param_type = "Shown[]")] shown: JsValue,
    ) -> Result<Marker> {
        let (offered, shown) = (size(rows)?, from_js::<Vec<Shown>>(shown)?);
        let expect = from_js::<Option<Expect>>(expect)?.unwrap_or_else(|| Shown::expect_of_class(&shown));
        let size = if is_size_set { offered } else { Shown::size_of_class(&shown, expect, offered) };
        Ok(Self { position: given_position(given, size)?, expect, assignment: None })
    }

    #[wasm_bindgen(unchecked_return_type = "SettledTask")]
    pub fn task(&self) -> JsValue {
        let (position, expect) = (&self.position, self.expect);
        to_js(&SettledTask { expect, position: ShownBoard::on(position, position), words: describe(position, expect) })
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
        let assessment = Assessment { correct, answered, invalid, base: listed.base(), ..Default::default() };
        Ok(self.findings(text, &listed, assessment))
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
        let first_skipped = locate(text, &skipped[..skipped.len().min(MOST_SKIPPED_ROWS)]);
        with_nulls(&Findings {
            correct,
            expected,
            answered,
            invalid: assessment.invalid.len() as u32,
            repeated: assessment.duplicates.len() as u32,
            missing,
            faults: self.faults(text, listed, &assessment),
            diagnosis: assessment.diagnosis,
            first: ShownBoard::on(position, boards.first().unwrap_or(position)),
            summary: reading.map(|reading| reading.summary()),
            base: base as u32,
            skipped: skipped.len() as u32,
            skipped_rows: Vec::from_iter(first_skipped.iter().map(|line| line.row)),
            other_options: reading.and_then(|reading| reading.other_options()).map(OtherOptions::of),
        })
    }

    fn faults(&self, text: &str, listed: &Listed, assessment: &Assessment) -> Vec<ListedFault> {
        let most = (MOST_QUEENS_IN_FAULTS / self.position.size().as_usize()).clamp(1, MOST_FAULTS);
        let mut faults = assessment.faults(&self.position, listed.boards(), most);
        // Any solution would have done in place of a wrong board, so none is missing.
        faults.retain(|fault| fault.index.is_some() || self.expect != Expect::One || assessment.answered == 0);
        let lines = if faults.is_empty() { Vec::new() } else { listed.lines() };
        let runs = Vec::from_iter(faults.iter().filter_map(|fault| Some(lines[fault.index? as usize])));
        // The missing boards, which have no excerpt, come last.
        let mut excerpts = Excerpt::of_runs(text, &runs).into_iter();
        Vec::from_iter(faults.into_iter().map(|FaultyBoard { index, board, message }| ListedFault {
            index,
            message,
            board: ShownBoard::on(&self.position, &board),
            excerpt: excerpts.next(),
        }))
    }
}

/// The given queens and blocked squares. `size` is for a text that does not show its own. Judges draw a blocked square
/// as `*`.
fn given_position(text: &str, size: Size) -> Result<Position> {
    if text.trim().is_empty() {
        return Ok(Position::empty(size));
    }
    let blocked_mark = text.contains('*').then(|| "*".into());
    let reading = read(text, &ParseOptions { size: Some(size), blocked_mark, ..Default::default() });
    let position = reading.and_then(|reading| reading.into_board());
    position.map_err(|error| Error::InvalidInput(format!("in the given queens and blocked squares, {error}")))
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
    to_js(&Excerpt::of_character(text, line, column))
}

/// The start of each of these lines, which are in ascending order.
#[wasm_bindgen(js_name = excerptsOf, unchecked_return_type = "Excerpt[]")]
pub fn excerpts_of(text: &str, lines: Vec<u32>) -> JsValue {
    to_js(&Excerpt::of_runs(text, &Vec::from_iter(lines.into_iter().map(|line| [line; 2]))))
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
