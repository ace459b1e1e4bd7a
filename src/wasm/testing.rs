//! Bindings for testing a function.

use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::testing::report::Outcome;
use crate::testing::suite::{TestOptions, TestSuite};
use crate::wasm::convert::{size, with_nulls};

/// The cases of a problem, and the outcomes of the calls so far.
#[wasm_bindgen]
pub struct Tests {
    suite: TestSuite,
    outcomes: Vec<(Outcome, f64)>,
}

#[wasm_bindgen]
impl Tests {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, sizes: Option<Vec<u32>>, seed: Option<u64>) -> Result<Tests> {
        let mut options = TestOptions { seed: seed.unwrap_or(0), ..TestOptions::default() };
        if let Some(sizes) = sizes {
            options.sizes = sizes.into_iter().map(|rows| size(rows.into())).collect::<Result<_>>()?;
        }
        Ok(Self { suite: TestSuite::new(problem.parse()?, &options)?, outcomes: Vec::new() })
    }

    #[wasm_bindgen(unchecked_return_type = "[Position, string][]")]
    pub fn cases(&self) -> JsValue {
        with_nulls(&Vec::from_iter(self.suite.cases().iter().map(|case| (&case.input, &case.about))))
    }

    #[wasm_bindgen(unchecked_return_type = "boolean | number | Solution[] | Solution | null")]
    pub fn expected(&self, index: usize) -> Result<JsValue> {
        Ok(with_nulls(&self.suite.expected(&self.suite.cases()[index])?))
    }

    /// Adds the outcome of the next call: its value as JSON, or what it threw.
    pub fn add(&mut self, text: String, has_thrown: bool) {
        self.outcomes.push((if has_thrown { Outcome::threw(&text) } else { Outcome::Returned(text) }, 0.0));
    }

    #[wasm_bindgen(unchecked_return_type = "TestReport")]
    pub fn judge(&self) -> JsValue {
        with_nulls(&self.suite.judge(&self.outcomes))
    }

    #[wasm_bindgen(unchecked_return_type = "Driver")]
    pub fn driver(&self, language: &str, call: Option<String>) -> Result<JsValue> {
        Ok(with_nulls(&self.suite.driver(language.parse()?, call.as_deref())?))
    }

    #[wasm_bindgen(js_name = judgeOutput, unchecked_return_type = "TestReport")]
    pub fn judge_output(&self, output: &str) -> Result<JsValue> {
        Ok(with_nulls(&self.suite.judge_output(output, None)?))
    }
}
