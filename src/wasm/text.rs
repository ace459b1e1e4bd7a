//! Bindings for boards as text.
