//! Boards as text: reading and writing.

mod cell;
pub(crate) mod characters;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod decode;
pub(crate) mod fault;
pub(crate) mod notation;
pub(crate) mod read;
mod traits;
pub(crate) mod write;
