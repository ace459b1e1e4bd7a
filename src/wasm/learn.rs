//! Bindings for the methods of the textbooks.

use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::learn::method::SearchOptions;
use crate::learn::replay::Replay;
use crate::learn::search::Search;
use crate::wasm::board::PositionHandle;
use crate::wasm::convert::to_js;

#[wasm_bindgen]
impl PositionHandle {
    /// Exact, as no board has 2⁵³ pairs.
    #[wasm_bindgen(js_name = attackingPairs)]
    pub fn attacking_pairs(&self) -> f64 {
        self.0.attacking_pairs() as f64
    }
}

fn options(method: &str, seed: u64, sideways: u32, notation: &str) -> Result<SearchOptions> {
    Ok(SearchOptions { method: method.parse()?, seed, sideways, notation: notation.parse()? })
}

#[wasm_bindgen]
pub struct SearchHandle(Search);

#[wasm_bindgen]
impl SearchHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &PositionHandle, method: &str, seed: u64, sideways: u32, notation: &str) -> Result<Self> {
        Search::new(&board.0, options(method, seed, sideways, notation)?).map(Self)
    }

    #[wasm_bindgen(js_name = next, unchecked_return_type = "SearchStep | undefined")]
    pub fn next_step(&mut self) -> JsValue {
        to_js(&self.0.next())
    }
}

#[wasm_bindgen]
pub struct ReplayHandle(Replay);

#[wasm_bindgen]
impl ReplayHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &PositionHandle, method: &str, seed: u64, sideways: u32, notation: &str) -> Result<Self> {
        Replay::new(&board.0, options(method, seed, sideways, notation)?).map(Self)
    }

    /// Either number may be infinite.
    #[wasm_bindgen(unchecked_return_type = "Statistics")]
    pub fn seek(&mut self, step: f64, budget: f64) -> JsValue {
        to_js(&self.0.seek(step as u64, budget as u64))
    }

    #[wasm_bindgen(unchecked_return_type = "Slide")]
    pub fn slide(&self) -> JsValue {
        to_js(&self.0.slide())
    }
}
