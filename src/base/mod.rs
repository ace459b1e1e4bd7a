//! What every layer needs, and that knows nothing of queens.

pub(crate) mod bits;
pub(crate) mod debug;
pub(crate) mod error;
#[cfg(target_arch = "wasm32")]
pub(crate) mod heap;
pub(crate) mod job;
pub(crate) mod lanes;
pub(crate) mod limits;
pub(crate) mod random;
pub(crate) mod wording;
