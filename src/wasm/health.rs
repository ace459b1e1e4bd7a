//! Bindings that tell the package whether the module can be trusted, and why it stopped.

use std::cell::OnceCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::base::heap;
use crate::count::soundness;

thread_local! {
    static ON_PANIC: OnceCell<Function> = const { OnceCell::new() };
}

/// A panic ends in a trap, which carries no message. So just before that, `callback` gets the message and the place.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(#[wasm_bindgen(unchecked_param_type = "(message: string) => void")] callback: Function) {
    // A hook must be `Send`, and a JavaScript function is not.
    ON_PANIC.with(|cell| drop(cell.set(callback)));
    std::panic::set_hook(Box::new(|panic| {
        ON_PANIC.with(|cell| cell.get().map(|callback| callback.call1(&JsValue::NULL, &panic.to_string().into())));
    }));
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
