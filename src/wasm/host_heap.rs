//! Refuses a result that would overflow the JavaScript heap, since that ends the whole process and cannot be caught.

use std::cell::OnceCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, Result};
use crate::base::wording::Grouped;

/// What V8 takes for a square, for an object with a short list in it, and for a number, each with its place in a list.
const SQUARE_BYTES: u64 = 88;
const OBJECT_BYTES: u64 = 144;
const NUMBER_BYTES: u64 = 8;
const MB: u64 = 1 << 20;
/// A result of this size fits any heap, so the host is not asked.
const SMALL_BYTES: u64 = 16 * MB;

thread_local! {
    static HEAP_BYTES: OnceCell<Function> = const { OnceCell::new() };
}

/// `callback` gives the size to which the heap may grow, in bytes.
#[wasm_bindgen(js_name = onLargeResult)]
pub fn on_large_result(#[wasm_bindgen(unchecked_param_type = "() => number")] callback: Function) {
    HEAP_BYTES.with(|cell| drop(cell.set(callback)));
}

/// A result may take two thirds of the heap. The rest is for the caller's own data and for the garbage collector.
pub(crate) fn check_room(result: &str, squares: usize, objects: usize, numbers: usize) -> Result<()> {
    let bytes = squares as u64 * SQUARE_BYTES + objects as u64 * OBJECT_BYTES + numbers as u64 * NUMBER_BYTES;
    if bytes <= SMALL_BYTES {
        return Ok(());
    }
    let heap = HEAP_BYTES.with(|cell| cell.get()?.call0(&JsValue::NULL).ok()?.as_f64());
    let room = heap.map_or(u64::MAX, |heap| heap as u64 / 3 * 2);
    if bytes <= room {
        return Ok(());
    }
    let [needed, limit] = [bytes, room].map(|bytes| Grouped(bytes / MB));
    Err(Error::TooLarge(format!(
        "{result} would take about {needed} MB: the limit is {limit} MB, two thirds of the JavaScript heap; \
         Node's --max-old-space-size raises it"
    )))
}
