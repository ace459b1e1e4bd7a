//! Finishing a position.
