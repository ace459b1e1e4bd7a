//! Bindings for the searches: finishing a position, puzzles, and the methods of the textbooks.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::base::job::Job;
use crate::board::solution::Solution;
use crate::board::square::Square;
use crate::learn::method::SearchOptions;
use crate::learn::replay::Replay;
use crate::learn::search::Search;
use crate::puzzle::deduce::Deductions;
use crate::puzzle::generate::Generate;
use crate::search::hint::{FindHint, Hint};
use crate::search::solve::Solve;
use crate::wasm::board::PositionHandle;
use crate::wasm::convert::{to_js, when_ready};

/// A job, which gives `undefined` until it is done, or an iterator, which gives `undefined` after its last item.
#[wasm_bindgen]
pub struct Steps(Box<dyn FnMut() -> JsValue>);

#[wasm_bindgen]
impl Steps {
    pub fn step(&mut self) -> JsValue {
        (self.0)()
    }
}

#[wasm_bindgen]
impl PositionHandle {
    /// A job that gives the columns of a solution, or no columns if there is none.
    pub fn solve(&self, seed: Option<u64>) -> Result<Steps> {
        let mut job = Solve::new(&self.0, seed)?;
        let columns = |found: Option<Solution>| Uint32Array::from(found.as_ref().map_or(&[][..], Solution::columns));
        Ok(Steps(Box::new(move || when_ready(job.step()).map(columns).into())))
    }

    /// A job that gives a puzzle of this board's size.
    pub fn generate(&self, seed: u64, level: Option<String>) -> Result<Steps> {
        let mut job = match level {
            Some(level) => Generate::with_level(self.0.size(), seed, level.parse()?)?,
            None => Generate::new(self.0.size(), seed)?,
        };
        Ok(Steps(Box::new(move || to_js(&when_ready(job.step())))))
    }

    pub fn deduce(&self, notation: &str) -> Result<Steps> {
        let mut deductions = Deductions::new(&self.0)?.with_notation(notation.parse()?);
        Ok(Steps(Box::new(move || to_js(&deductions.next()))))
    }

    pub fn trace(&self, method: &str, seed: u64, sideways: u32, notation: &str) -> Result<Steps> {
        let mut search = Search::new(&self.0, options(method, seed, sideways, notation)?)?;
        Ok(Steps(Box::new(move || to_js(&search.next()))))
    }

    pub fn replay(&self, method: &str, seed: u64, sideways: u32, notation: &str) -> Result<ReplayHandle> {
        Replay::new(&self.0, options(method, seed, sideways, notation)?).map(ReplayHandle)
    }

    pub fn hint(&self, anytime: bool) -> Result<HintHandle> {
        if anytime { FindHint::anytime(&self.0) } else { FindHint::new(&self.0) }.map(HintHandle)
    }
}

fn options(method: &str, seed: u64, sideways: u32, notation: &str) -> Result<SearchOptions> {
    Ok(SearchOptions { method: method.parse()?, seed, sideways, notation: notation.parse()? })
}

#[wasm_bindgen]
pub struct ReplayHandle(Replay);

#[wasm_bindgen]
impl ReplayHandle {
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

/// The next thing to do with a board.
#[derive(serde::Serialize, tsify::Tsify)]
#[tsify(rename = "Hint")]
struct PlainHint {
    /// - `'place'`: the board can be completed, and still can with a queen on the one square of `squares`.
    /// - `'remove'`: it can be completed without the queens on `squares`, and not without any fewer.
    /// - `'solved'`: it is a solution.
    /// - `'impossible'`: no solution avoids its blocked squares, wherever the queens stand; or the size is 2 or 3.
    #[tsify(type = "'place' | 'remove' | 'solved' | 'impossible'")]
    kind: &'static str,
    /// Sorted by row, then column. Empty for `'solved'` and `'impossible'`.
    squares: Vec<Square>,
}

impl From<Hint> for PlainHint {
    fn from(hint: Hint) -> Self {
        let (kind, squares) = match hint {
            Hint::Place(square) => ("place", vec![square]),
            Hint::Remove(squares) => ("remove", squares),
            Hint::Solved => ("solved", Vec::new()),
            Hint::Impossible => ("impossible", Vec::new()),
        };
        Self { kind, squares }
    }
}

#[wasm_bindgen]
pub struct HintHandle(FindHint);

#[wasm_bindgen]
impl HintHandle {
    #[wasm_bindgen(unchecked_return_type = "Hint | undefined")]
    pub fn step(&mut self) -> JsValue {
        to_js(&when_ready(self.0.step()).map(PlainHint::from))
    }

    /// A hint to lift queens that are enough, or `undefined` if none is known yet.
    #[wasm_bindgen(js_name = bestSoFar, unchecked_return_type = "Hint | undefined")]
    pub fn best_so_far(&self) -> JsValue {
        to_js(&self.0.best_so_far().map(|lifted| PlainHint::from(Hint::Remove(lifted.to_vec()))))
    }
}
