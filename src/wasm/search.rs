//! Bindings for finishing a position.

use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::base::job::Job;
use crate::board::solution::Solution;
use crate::board::square::Square;
use crate::search::hint::Hint;
use crate::wasm::board::PositionHandle;
use crate::wasm::convert::{plain, when_ready};

#[wasm_bindgen]
pub struct Solve(crate::search::solve::Solve);

#[wasm_bindgen]
impl Solve {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &PositionHandle, seed: Option<u64>) -> Result<Solve> {
        crate::search::solve::Solve::new(&board.0, seed).map(Self)
    }

    /// The columns of the solution, or no columns if there is none.
    pub fn step(&mut self) -> Option<Vec<u32>> {
        when_ready(self.0.step()).map(|solution| solution.map_or(Vec::new(), Solution::into_columns))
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
pub struct FindHint(crate::search::hint::FindHint);

#[wasm_bindgen]
impl FindHint {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &PositionHandle, anytime: bool) -> Result<FindHint> {
        use crate::search::hint::FindHint as Search;
        if anytime { Search::anytime(&board.0) } else { Search::new(&board.0) }.map(Self)
    }

    /// A hint to lift queens that are enough, or `undefined` if none is known yet.
    #[wasm_bindgen(js_name = bestSoFar)]
    pub fn best_so_far(&self) -> JsValue {
        plain(self.0.best_so_far().map(|lifted| PlainHint::from(Hint::Remove(lifted.to_vec()))))
    }

    pub fn step(&mut self) -> JsValue {
        plain(when_ready(self.0.step()).map(PlainHint::from))
    }
}
