//! The size of a board, and the limits on it.

use std::fmt;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::wording::{Grouped, past_limit};

/// The number of rows, and of columns: from 1 to 50,000,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "u32", into = "u32")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Size(u32);

impl Size {
    /// The largest size that any function takes.
    pub const MAX: u32 = limits::SIZE;

    /// Checks a size. Zero is invalid, and more than [`Size::MAX`] is too large.
    ///
    /// ```
    /// assert_eq!(nqueens::Size::new(8)?.get(), 8);
    /// assert!(nqueens::Size::new(0).is_err());
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn new(size: u64) -> Result<Self> {
        match u32::try_from(size) {
            Ok(0) => Err(Error::InvalidInput("size 0 has no squares: give a whole number from 1".into())),
            Ok(size @ ..=Self::MAX) => Ok(Self(size)),
            _ => Err(too_large(size, Self::MAX, "a board", "")),
        }
    }

    /// The size as a number.
    pub fn get(self) -> u32 {
        self.0
    }

    /// The size as a length or an index.
    pub(crate) fn as_usize(self) -> usize {
        self.0 as usize
    }

    /// Refuses a size past `limit`. `job` completes "too large for …"; `way_out` may be empty.
    pub(crate) fn at_most(self, limit: u32, job: &str, way_out: &str) -> Result<()> {
        if self.0 <= limit { Ok(()) } else { Err(too_large(self.0.into(), limit, job, way_out)) }
    }
}

fn too_large(size: u64, limit: u32, job: &str, way_out: &str) -> Error {
    past_limit(&format!("size {} is too large for {job}", Grouped(size)), limit, way_out)
}

impl TryFrom<u32> for Size {
    type Error = Error;

    fn try_from(size: u32) -> Result<Self> {
        Self::new(size.into())
    }
}

impl From<Size> for u32 {
    fn from(size: Size) -> Self {
        size.get()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
