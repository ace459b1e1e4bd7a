//! Bindings for making puzzles and reasoning about them.

use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::base::job::Job;
use crate::puzzle::{deduce, generate};
use crate::wasm::board::PositionHandle;
use crate::wasm::convert::{plain, when_ready};

#[wasm_bindgen]
pub struct Generate(generate::Generate);

#[wasm_bindgen]
impl Generate {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &PositionHandle, seed: u64, level: Option<String>) -> Result<Generate> {
        Ok(Self(match level {
            Some(level) => generate::Generate::with_level(board.0.size(), seed, level.parse()?)?,
            None => generate::Generate::new(board.0.size(), seed)?,
        }))
    }

    pub fn step(&mut self) -> JsValue {
        plain(when_ready(self.0.step()))
    }
}

#[wasm_bindgen]
pub struct Deductions(deduce::Deductions);

#[wasm_bindgen]
impl Deductions {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &PositionHandle, notation: &str) -> Result<Deductions> {
        Ok(Self(deduce::Deductions::new(&board.0)?.with_notation(notation.parse()?)))
    }

    #[wasm_bindgen(js_name = next)]
    pub fn next_deduction(&mut self) -> JsValue {
        plain(self.0.next())
    }
}
