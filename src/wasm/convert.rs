//! How refusals, sizes and results cross to and from JavaScript.

use std::task::Poll;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, Result};
use crate::board::size::Size;

/// A refusal crosses as plain data, from which `www/lib` makes a `QueensError`.
#[derive(Serialize)]
struct Refusal {
    code: &'static str,
    message: String,
    line: Option<u32>,
    column: Option<u32>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (line, column) = match error {
            Error::InvalidText { line, column, .. } => (Some(line), Some(column)),
            _ => (None, None),
        };
        to_js(&Refusal { code: error.code(), message: error.to_string(), line, column })
    }
}

/// A size crosses as a float, because an integer argument would wrap silently at 2³².
pub(crate) fn size(whole_number: f64) -> Result<Size> {
    Size::new(whole_number as u64)
}

/// Plain data from JavaScript.
pub(crate) fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Error::InvalidInput(error.to_string()))
}

/// Plain data for JavaScript: `u32` as a number, `u128` as a bigint, `None` as `undefined`.
pub(crate) fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("plain data converts")
}

/// As [`to_js`], but `None` becomes `null`.
pub(crate) fn with_nulls(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::new().serialize_missing_as_null(true)).expect("plain data converts")
}

/// The result of a step, which is `undefined` in JavaScript until the job is done.
pub(crate) fn when_ready<T>(step: Poll<T>) -> Option<T> {
    match step {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    }
}

/// The type of what `Square` writes, which no derive can tell.
#[wasm_bindgen(typescript_custom_section)]
const SQUARE: &str = "/** A square. Rows and columns count from 0, and row 0 is on top. */
export type Square = [row: number, column: number];";
