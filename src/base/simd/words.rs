//! One or two 64-bit words, side by side. Compilers keep two in a vector register by themselves, except in WebAssembly.

#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::*;
use std::array::from_fn;

/// Defines operations on words, each by its instruction and by what it does to one pair of them.
macro_rules! wordwise {
    ($($(#[$doc:meta])* $name:ident: $instruction:ident, $words:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub(crate) fn $name<const N: usize>(a: [u64; N], b: [u64; N]) -> [u64; N] {
            #[cfg(target_arch = "wasm32")]
            if N == 2 {
                // SAFETY: both types are sixteen bytes, and any bits are valid in either.
                unsafe {
                    use std::mem::transmute_copy;
                    return transmute_copy(&$instruction(transmute_copy(&a), transmute_copy(&b)));
                }
            }
            from_fn(|index| $words(a[index], b[index]))
        }
    )*};
}

wordwise! {
    /// Adds the words in the same place, wrapping on overflow.
    sum: u64x2_add, u64::wrapping_add;
    union: v128_or, |a: u64, b: u64| a | b;
}
