//! The methods of the textbooks, a step at a time. Nothing here is clever, and nothing is shared with `search`.
//!
//! `tree` holds the tree searches and `local` the local searches, and `search` runs either. A `Replay` goes back as well
//! as forwards, and shows its step as a `Slide`, whose words and marks come from `tree_slide` or `local_slide`.

pub(crate) mod local;
pub(crate) mod local_slide;
pub(crate) mod method;
pub(crate) mod nodes;
pub(crate) mod pseudocode;
pub(crate) mod replay;
pub(crate) mod search;
pub(crate) mod slide;
pub(crate) mod step;
pub(crate) mod tree;
pub(crate) mod tree_slide;
