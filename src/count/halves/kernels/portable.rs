//! Plain Rust for any processor. The compiler vectorises part of it.

use std::array::from_fn;

use crate::count::halves::buffer::{Filter, Signature};
use crate::count::halves::kernels::{Kernel, Vector, bit_operators};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Lanes([u64; 4]);

impl Kernel for Portable {
    const NAME: &str = "portable";
    type Vector = Lanes;

    #[inline(always)]
    fn vector(self, word: impl Fn(usize) -> u64) -> Lanes {
        Lanes(from_fn(word))
    }

    /// Leaves all the signatures to the caller's plain loop.
    #[inline(always)]
    fn filter_vectors<From: Signature, To: Signature, const SPANS: usize>(
        self,
        _: Filter<SPANS>,
        _: &[From],
        _: &mut [To],
    ) -> (usize, usize) {
        (0, 0)
    }
}

bit_operators!(Lanes, |a, b| &{ from_fn(|i| a[i] & b[i]) } | { from_fn(|i| a[i] | b[i]) } ^ {
    from_fn(|i| a[i] ^ b[i])
});

impl Vector for Lanes {
    const LANES: usize = 4;

    #[inline(always)]
    fn words(self) -> impl IntoIterator<Item = u64> {
        self.0
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.into_iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self(self.0.map(|word| word << BITS))
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(self.0.map(|word| word >> BITS))
    }

    #[inline(always)]
    fn add_ones(self, bits: Self) -> Self {
        Self(from_fn(|i| self.0[i] + u64::from(bits.0[i].count_ones())))
    }
}
