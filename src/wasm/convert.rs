//! How refusals, sizes and results cross to and from JavaScript.

use std::task::Poll;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, Result};
use crate::board::size::Size;

/// A refusal crosses as plain data, from which `www/lib` makes a `QueensError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let refusal = js_sys::Object::new();
        let set = |key: &str, value: JsValue| drop(Reflect::set(&refusal, &key.into(), &value));
        set("code", error.code().into());
        set("message", error.to_string().into());
        if let Error::InvalidText { line, column, .. } = error {
            set("line", line.into());
            set("column", column.into());
        }
        refusal.into()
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
pub(crate) fn to_js(value: &impl serde::Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("plain data converts")
}

/// Plain data, or `undefined` for none.
pub(crate) fn plain(output: Option<impl serde::Serialize>) -> JsValue {
    output.map_or(JsValue::UNDEFINED, |output| to_js(&output))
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
