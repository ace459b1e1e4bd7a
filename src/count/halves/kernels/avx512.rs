//! x86-64 processors since Ice Lake and Zen 4: AVX-512, with its population count.
//!
//! SAFETY, for every block here: an `Avx512` is made only by `detect`, and a `Register` only by an `Avx512`, so whoever
//! holds either is running on a processor that has these instructions.
#![allow(clippy::undocumented_unsafe_blocks, reason = "one reason holds for the whole file, and stands above")]

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;

use crate::count::halves::buffer::{Filter, Signature};
use crate::count::halves::kernels::avx2::Avx2;
use crate::count::halves::kernels::{AnyKernel, Kernel, SLACK, Vector, bit_operators};

#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

#[derive(Clone, Copy)]
pub struct Register(__m512i);

impl Avx512 {
    pub fn detect() -> Option<&'static dyn AnyKernel> {
        let present = Avx2::detect().is_some()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq");
        present.then_some(&Self(()))
    }
}

impl Kernel for Avx512 {
    const NAME: &str = "avx512";
    type Vector = Register;

    #[inline(always)]
    fn vector(self, word: impl Fn(usize) -> u64) -> Register {
        Register(unsafe { transmute::<[u64; 8], __m512i>(from_fn(word)) })
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512vl,avx512vpopcntdq,bmi1,bmi2,popcnt")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { with_avx512(work) }
    }

    #[inline(always)]
    fn filter_vectors<From: Signature, To: Signature, const SPANS: usize>(
        self,
        filter: Filter<SPANS>,
        signatures: &[From],
        kept: &mut [To],
    ) -> (usize, usize) {
        assert!(kept.len() >= signatures.len() + SLACK && size_of::<To>() <= size_of::<From>());
        let vectors = signatures.chunks_exact(SLACK);
        let (read, mut length) = (signatures.len() - vectors.remainder().len(), 0);
        for vector in vectors {
            // In bounds: no more signatures are kept than were read, and `kept` has a chunk to spare.
            unsafe {
                let first = _mm512_loadu_si512(vector.as_ptr().cast());
                let second = _mm512_loadu_si512(vector.as_ptr_range().end.cast::<__m512i>().sub(1));
                let evens = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                let odds = _mm512_add_epi32(evens, _mm512_set1_epi32(1));
                let (low, high) = match size_of::<From>() {
                    4 => (first, first),
                    _ => (
                        _mm512_permutex2var_epi32(first, evens, second),
                        _mm512_permutex2var_epi32(first, odds, second),
                    ),
                };
                let (values, mut passing) = (_mm512_and_si512(high, _mm512_set1_epi32(filter.mask as i32)), 0);
                for span in filter.spans {
                    let offsets = _mm512_sub_epi32(values, _mm512_set1_epi32(span.start as i32));
                    passing |= _mm512_cmplt_epu32_mask(offsets, _mm512_set1_epi32(span.length as i32));
                }
                // Zen 4 is slow to compress straight to memory.
                let place = kept.as_mut_ptr().add(length);
                if size_of::<To>() == 4 {
                    _mm512_storeu_si512(place.cast(), _mm512_maskz_compress_epi32(passing, low));
                } else {
                    let [early, late] = passing.to_le_bytes();
                    _mm512_storeu_si512(place.cast(), _mm512_maskz_compress_epi64(early, first));
                    let place = place.add(early.count_ones() as usize);
                    _mm512_storeu_si512(place.cast(), _mm512_maskz_compress_epi64(late, second));
                }
                length += passing.count_ones() as usize;
            }
        }
        (read, length)
    }
}

bit_operators!(Register, |a, b| &{ unsafe { _mm512_and_si512(a, b) } } | { unsafe { _mm512_or_si512(a, b) } } ^ {
    unsafe { _mm512_xor_si512(a, b) }
});

impl Vector for Register {
    const LANES: usize = 8;

    #[inline(always)]
    fn words(self) -> impl IntoIterator<Item = u64> {
        unsafe { transmute::<__m512i, [u64; 8]>(self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm512_test_epi64_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm512_sll_epi64(self.0, _mm_cvtsi32_si128(BITS)) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm512_srl_epi64(self.0, _mm_cvtsi32_si128(BITS)) })
    }

    #[inline(always)]
    fn add_ones(self, bits: Self) -> Self {
        Self(unsafe { _mm512_add_epi64(self.0, _mm512_popcnt_epi64(bits.0)) })
    }
}
