//! Bindings for positions and their verdicts.

use wasm_bindgen::prelude::*;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::wording::Grouped;
use crate::board::position::Position;
use crate::board::square::Square;
use crate::wasm::convert::{size, to_js};
use crate::wasm::host_heap::check_room;

fn check_result(result: &str, squares: usize, objects: usize, numbers: usize) -> Result<()> {
    if squares <= limits::SQUARES_RETURNED {
        return check_room(result, squares, objects, numbers);
    }
    let [squares, limit] = [squares, limits::SQUARES_RETURNED].map(|number| Grouped(number as u64));
    Err(Error::TooLarge(format!(
        "{result} would list {squares} squares: the limit is {limit}; isValid takes any board"
    )))
}

/// A checked position, held in the module's memory until it is freed.
#[wasm_bindgen]
pub struct PositionHandle(pub(super) Position);

#[wasm_bindgen]
impl PositionHandle {
    /// Each list holds a row and a column for each of its squares.
    #[wasm_bindgen(js_name = fromSquares)]
    pub fn from_squares(rows: f64, queens: &[u32], blocked: &[u32]) -> Result<PositionHandle> {
        assert!(queens.len() % 2 + blocked.len() % 2 == 0, "each square has a row and a column");
        let squares = |pairs: &[u32]| pairs.chunks_exact(2).map(|pair| Square::new(pair[0], pair[1])).collect();
        Position::new(size(rows)?, squares(queens), squares(blocked)).map(Self)
    }

    /// A column for each row, or −1 for an empty row.
    #[wasm_bindgen(js_name = fromColumns)]
    pub fn from_columns(columns: &[i32]) -> Result<PositionHandle> {
        let placed = (0..).zip(columns).filter(|&(_, &column)| column >= 0);
        let mut queens = Vec::with_capacity(placed.clone().count());
        queens.extend(placed.map(|(row, &column)| Square::new(row, column as u32)));
        Position::new(size(columns.len() as f64)?, queens, Vec::new()).map(Self)
    }

    #[wasm_bindgen(js_name = toPosition)]
    pub fn to_position(&self) -> Result<JsValue> {
        check_result("the position", self.0.queens().len() + self.0.blocked().len(), 0, 0)?;
        Ok(to_js(&self.0))
    }

    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    pub fn validate(&self, notation: Option<String>) -> Result<JsValue> {
        let verdict = self.0.validate_in(notation.map_or(Ok(Default::default()), |name| name.parse())?);
        let squares = verdict.conflicts.iter().map(|conflict| conflict.queens.len()).sum();
        let empty_lines = verdict.empty_rows.len() + verdict.empty_columns.len();
        check_result("the verdict", squares, verdict.conflicts.len(), empty_lines)?;
        Ok(to_js(&verdict))
    }
}
