//! Bindings for listing solutions and finishing a position.

use wasm_bindgen::prelude::*;

use super::board::Board;
use crate::{Error, Result, Solution};

#[wasm_bindgen]
pub struct Solutions(crate::Solutions);

#[wasm_bindgen]
impl Solutions {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, unique: bool, start: u128) -> Result<Solutions> {
        let solutions = match (unique, board.0.is_empty()) {
            (false, _) => crate::Solutions::new(&board.0),
            (true, true) => crate::Solutions::unique(board.0.size()),
            (true, false) => Err(Error::InvalidInput(
                "the option unique is true, but the board has queens or blocked squares: give an empty board".into(),
            )),
        };
        Ok(Self(solutions?.starting_at(start)))
    }

    #[wasm_bindgen(js_name = next)]
    pub fn next_columns(&mut self) -> Option<Vec<u32>> {
        self.0.next().map(Solution::into_columns)
    }
}
