//! Bindings for marking.

use js_sys::{Array, Map, Object};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::board::position::Position;
use crate::board::solution::Solution;
use crate::board::verdict::{Conflict, Status, Verdict};
use crate::grade::assignment::{Assessment, Assignment};
use crate::wasm::board::PositionHandle;
use crate::wasm::convert::{from_js, to_js, with_nulls};
use crate::wasm::text::ParseOptionsHandle;

/// The squares and lines that the verdicts of a grade list before they begin to share them: about 100 MB.
const MOST_UNSHARED: usize = 1_000_000;
/// A set of the rows or the columns of a board of this size fits 16 bits.
const LARGEST_SHARED_SIZE: u32 = 16;

/// How an answer compares with what was asked. Indexes are places in the answer, from 0.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null, large_number_types_as_bigints)]
struct Grade {
    /// Whether the answer is what was asked for, and nothing else.
    correct: bool,
    /// The right count, or the number of boards in a right answer.
    expected: u128,
    /// The boards that are not solutions. One of another size, or one that only lacks a given queen, has the status
    /// `'incomplete'` and a message that says so. In a very long list, the later verdicts share frozen parts.
    #[serde(with = "preserve")]
    #[tsify(type = "{ index: number; verdict: Verdict }[]")]
    invalid: Array,
    /// The index of each board that repeats an earlier one, valid or not; with `'unique'`, also its class.
    duplicates: Vec<u32>,
    /// The number of solutions, or of classes, that a list lacks.
    missing: u128,
    /// The first ten of those, in lexicographic order.
    first_missing: Vec<Solution>,
    /// What the faults have in common and their likely causes, or `null`. The wording may change between releases.
    diagnosis: Option<String>,
}

/// An assignment, and the boards of one answer to it.
#[wasm_bindgen]
pub struct Answer {
    assignment: Assignment,
    boards: Vec<Position>,
}

#[wasm_bindgen]
impl Answer {
    #[wasm_bindgen(constructor)]
    pub fn new(position: &PositionHandle, expect: JsValue) -> Result<Answer> {
        Ok(Self { assignment: Assignment::new(position.0.clone(), from_js(expect)?)?, boards: Vec::new() })
    }

    pub fn size(&self) -> u32 {
        self.assignment.position().size().get()
    }

    /// Takes the board over, so that it needs no `free`.
    pub fn add(&mut self, board: PositionHandle) {
        self.boards.push(board.0);
    }

    /// Grades the boards, or else a text.
    #[wasm_bindgen(unchecked_return_type = "Grade")]
    pub fn grade(&mut self, text: Option<String>, options: &ParseOptionsHandle) -> Result<JsValue> {
        let (found, boards) = match text {
            Some(text) => self.assignment.grade_text(&text, &options.0)?,
            None => (self.assignment.grade(&self.boards)?, std::mem::take(&mut self.boards)),
        };
        let mut verdicts = Verdicts { listed: 0, shared: Map::new(), may_share: self.size() <= LARGEST_SHARED_SIZE };
        let invalid = Array::new_with_length(found.invalid.len() as u32);
        for (place, &index) in (0..).zip(&found.invalid) {
            let verdict = self.assignment.verdict_from(&boards[index as usize], found.base);
            invalid.set(place, verdicts.entry(index, verdict));
        }
        let Assessment { correct, expected, duplicates, missing, first_missing, diagnosis, .. } = found;
        Ok(with_nulls(&Grade { correct, expected, invalid, duplicates, missing, first_missing, diagnosis }))
    }
}

/// Converts verdicts. A million of them would take gigabytes, but a small board has few distinct conflicts and sets of
/// lines. So past [`MOST_UNSHARED`] each of those is made once, and frozen.
struct Verdicts {
    listed: usize,
    shared: Map,
    may_share: bool,
}

#[derive(Serialize)]
struct Entry {
    index: u32,
    verdict: ConvertedVerdict,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ConvertedVerdict {
    status: Status,
    #[serde(with = "preserve")]
    conflicts: Array,
    #[serde(with = "preserve")]
    empty_rows: JsValue,
    #[serde(with = "preserve")]
    empty_columns: JsValue,
    message: String,
}

impl Verdicts {
    fn entry(&mut self, index: u32, verdict: Verdict) -> JsValue {
        let conflicts = Array::new_with_length(verdict.conflicts.len() as u32);
        for (place, conflict) in (0..).zip(&verdict.conflicts) {
            conflicts.set(place, self.conflict(conflict));
        }
        let [empty_rows, empty_columns] = [&verdict.empty_rows, &verdict.empty_columns].map(|lines| {
            let key = lines.iter().fold(0, |key, line| key | 1 << (line % 16));
            self.part(key, 1 + lines.len(), &|| to_js(lines))
        });
        let (status, message) = (verdict.status, verdict.message);
        to_js(&Entry { index, verdict: ConvertedVerdict { status, conflicts, empty_rows, empty_columns, message } })
    }

    /// Its kind, its rows and its columns tell a conflict from any other.
    fn conflict(&mut self, conflict: &Conflict) -> JsValue {
        let lines =
            conflict.queens.iter().fold(0, |key, queen| key | 1 << (queen.row % 16) | 1 << (16 + queen.column % 16));
        self.part(lines | (conflict.kind as u64 + 1) << 32, conflict.queens.len(), &|| to_js(conflict))
    }

    fn part(&mut self, key: u64, length: usize, make: &dyn Fn() -> JsValue) -> JsValue {
        self.listed += length;
        if !self.may_share || self.listed <= MOST_UNSHARED {
            return make();
        }
        let key = JsValue::from(key as f64);
        let mut part = self.shared.get(&key);
        if part.is_undefined() {
            part = make();
            freeze(&part);
            self.shared.set(&key, &part);
        }
        part
    }
}

fn freeze(value: &JsValue) {
    if value.is_object() {
        Object::values(&Object::freeze(value.unchecked_ref::<Object>())).iter().for_each(|part| freeze(&part));
    }
}

#[wasm_bindgen]
impl PositionHandle {
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&self, log: &str, expect: JsValue, options: &ParseOptionsHandle) -> Result<JsValue> {
        Ok(with_nulls(&crate::review::review(&self.0, log, from_js(expect)?, &options.0)?))
    }

    /// Two numbers for each move: its line; then its column, its row and whether it lifts a queen, a byte each.
    /// The page walks all the moves of a log, which may be millions, so they cross in one flat array and not by serde.
    pub fn moves(&self, log: &str, options: &ParseOptionsHandle) -> Result<Vec<u32>> {
        let moves = crate::review::moves_of(&self.0, log, &options.0)?.into_iter();
        Ok(moves
            .flat_map(|step| [step.line, u32::from_le_bytes([step.column, step.row, step.kind as u8, 0])])
            .collect())
    }
}
