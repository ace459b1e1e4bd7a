//! Pictures of a board. A `Scene` holds what is shown, `painting` says how it looks, and a `Pen` puts that on SVG or,
//! in `wasm::canvas`, on a canvas.

pub(crate) mod frame;
pub(crate) mod mark;
pub(crate) mod painting;
pub(crate) mod pen;
pub(crate) mod scene;
pub(crate) mod svg;
