//! Bindings for positions and their verdicts.

use wasm_bindgen::prelude::*;

use super::{size, to_js};
use crate::{Position, Result, Square};

/// A checked position, held in the module's memory until it is freed.
#[wasm_bindgen]
pub struct Board(pub(super) Position);

#[wasm_bindgen]
impl Board {
    /// Each list holds a row and a column for each of its squares.
    #[wasm_bindgen(js_name = fromSquares)]
    pub fn from_squares(rows: f64, queens: &[u32], blocked: &[u32]) -> Result<Board> {
        let squares = |pairs: &[u32]| pairs.chunks_exact(2).map(|pair| Square::new(pair[0], pair[1])).collect();
        Position::new(size(rows)?, squares(queens), squares(blocked)).map(Self)
    }

    /// A column for each row, or −1 for an empty row.
    #[wasm_bindgen(js_name = fromColumns)]
    pub fn from_columns(columns: &[i32]) -> Result<Board> {
        let placed = (0..).zip(columns).filter(|&(_, &column)| column >= 0);
        let mut queens = Vec::with_capacity(placed.clone().count());
        queens.extend(placed.map(|(row, &column)| Square::new(row, column as u32)));
        Position::new(size(columns.len() as f64)?, queens, Vec::new()).map(Self)
    }

    #[wasm_bindgen(js_name = toPosition)]
    pub fn to_position(&self) -> JsValue {
        to_js(&self.0)
    }

    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    pub fn validate(&self) -> JsValue {
        to_js(&self.0.validate())
    }
}
