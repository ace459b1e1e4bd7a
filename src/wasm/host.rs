//! What the module and its JavaScript host tell each other: why the module stopped, whether it can be trusted, and how
//! large a result the host can take.

use std::cell::{Cell, RefCell};

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, Result};
use crate::base::wording::{Grouped, past_limit};
use crate::base::{heap, limits};
use crate::count::soundness;

/// What V8 takes for a square, for an object with a short list in it, and for a number, each with its place in a list.
const SQUARE_BYTES: u64 = 88;
const OBJECT_BYTES: u64 = 144;
const NUMBER_BYTES: u64 = 8;
const MB: u64 = 1 << 20;
/// A result of this size fits any heap, so the host is not asked.
const SMALL_BYTES: u64 = 16 * MB;

thread_local! {
    static HEAP_BYTES: RefCell<Option<Function>> = const { RefCell::new(None) };
    static PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

/// Comes before all else. `heap_bytes` gives the size to which the JavaScript heap may grow.
#[wasm_bindgen(js_name = setUp)]
pub fn set_up(#[wasm_bindgen(unchecked_param_type = "() => number")] heap_bytes: Function) {
    HEAP_BYTES.set(Some(heap_bytes));
    std::panic::set_hook(Box::new(|panic| PANIC.set(Some(panic.to_string()))));
}

/// The message and the place of the last panic. A panic ends in a trap, which carries neither.
#[wasm_bindgen(js_name = takePanic)]
pub fn take_panic() -> Option<String> {
    PANIC.take()
}

/// Whether an allocation has failed since this was last asked. That too ends in a trap, but without a panic.
#[wasm_bindgen(js_name = ranOutOfMemory)]
pub fn ran_out_of_memory() -> bool {
    heap::take_failure()
}

#[wasm_bindgen(js_name = vectorsAreSound)]
pub fn vectors_are_sound() -> bool {
    soundness::vectors_are_sound()
}

/// Refuses a position or a verdict with more squares than any host is given.
pub(crate) fn check_squares(result: &str, squares: usize) -> Result<()> {
    if squares <= limits::SQUARES_RETURNED {
        return Ok(());
    }
    let fault = format!("{result} would list {} squares", Grouped(squares as u64));
    Err(past_limit(&fault, limits::SQUARES_RETURNED as u32, "isValid takes any board"))
}

/// Refuses a result that would overflow the JavaScript heap, since that ends the whole process and cannot be caught.
/// A result may take two thirds of the heap. The rest is for the caller's own data and for the garbage collector.
pub(crate) fn check_room(result: &str, squares: usize, objects: usize, numbers: usize) -> Result<()> {
    let bytes = squares as u64 * SQUARE_BYTES + objects as u64 * OBJECT_BYTES + numbers as u64 * NUMBER_BYTES;
    if bytes <= SMALL_BYTES {
        return Ok(());
    }
    let heap = HEAP_BYTES.with_borrow(|ask| ask.as_ref()?.call0(&JsValue::NULL).ok()?.as_f64());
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
