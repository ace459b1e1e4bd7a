//! Bindings for finishing a position.
