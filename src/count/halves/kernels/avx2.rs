//! x86-64 processors since about 2013: AVX2, with the bit instructions that came with it.
//!
//! SAFETY, for every block here: an `Avx2` is made only by `detect`, and a `Register` only by an `Avx2`, so whoever
//! holds either is running on a processor that has these instructions.
#![allow(clippy::undocumented_unsafe_blocks, reason = "one reason holds for the whole file, and stands above")]

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;

use crate::count::halves::buffer::{Filter, Signature};
use crate::count::halves::kernels::{AnyKernel, Kernel, SLACK, Vector, bit_operators, shuffles_to_front};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[derive(Clone, Copy)]
pub struct Register(__m256i);

impl Avx2 {
    pub fn detect() -> Option<&'static dyn AnyKernel> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(&Self(()))
    }
}

static TO_FRONT: [[u8; 8]; 256] = shuffles_to_front();

impl Kernel for Avx2 {
    const NAME: &str = "avx2";
    type Vector = Register;

    #[inline(always)]
    fn vector(self, word: impl Fn(usize) -> u64) -> Register {
        Register(unsafe { transmute::<[u64; 4], __m256i>(from_fn(word)) })
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { with_avx2(work) }
    }

    #[inline(always)]
    fn filter_vectors<From: Signature, To: Signature, const SPANS: usize>(
        self,
        filter: Filter<SPANS>,
        signatures: &[From],
        kept: &mut [To],
    ) -> (usize, usize) {
        assert!(kept.len() >= signatures.len() + SLACK && size_of::<To>() <= size_of::<From>());
        let vectors = signatures.chunks_exact(32 / size_of::<From>());
        let (read, mut lanes_kept) = (signatures.len() - vectors.remainder().len(), 0);
        for vector in vectors {
            unsafe {
                let vector = _mm256_loadu_si256(vector.as_ptr().cast());
                let words = if size_of::<From>() == 8 { _mm256_shuffle_epi32::<0b11_11_01_01>(vector) } else { vector };
                let values = _mm256_and_si256(words, _mm256_set1_epi32(filter.mask as i32));
                let mut passing = _mm256_setzero_si256();
                for span in filter.spans {
                    // AVX2 compares only signed numbers, so both sides move down by 2³¹.
                    let offsets = _mm256_sub_epi32(values, _mm256_set1_epi32(span.start as i32 ^ i32::MIN));
                    let inside = _mm256_cmpgt_epi32(_mm256_set1_epi32(span.length as i32 ^ i32::MIN), offsets);
                    passing = _mm256_or_si256(passing, inside);
                }
                let wanted = if size_of::<To>() < size_of::<From>() { 0b0101_0101 } else { 0b1111_1111 };
                let lanes = _mm256_movemask_ps(_mm256_castsi256_ps(passing)) as usize & wanted;
                let shuffle = _mm256_cvtepu8_epi32(_mm_loadl_epi64(TO_FRONT[lanes].as_ptr().cast()));
                // In bounds: no more signatures are kept than were read, and `kept` has a vector to spare.
                let place = kept.as_mut_ptr().cast::<u32>().add(lanes_kept);
                _mm256_storeu_si256(place.cast(), _mm256_permutevar8x32_epi32(vector, shuffle));
                lanes_kept += lanes.count_ones() as usize;
            }
        }
        (read, lanes_kept / (size_of::<To>() / 4))
    }
}

bit_operators!(Register, |a, b| &{ unsafe { _mm256_and_si256(a, b) } } | { unsafe { _mm256_or_si256(a, b) } } ^ {
    unsafe { _mm256_xor_si256(a, b) }
});

impl Vector for Register {
    const LANES: usize = 4;

    #[inline(always)]
    fn words(self) -> impl IntoIterator<Item = u64> {
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm256_slli_epi64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm256_srli_epi64::<BITS>(self.0) })
    }

    /// Looks up each nibble's count with a shuffle (Muła, Kurz and Lemire).
    #[inline(always)]
    fn add_ones(self, bits: Self) -> Self {
        unsafe {
            let counts = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let nibble = Self(_mm256_set1_epi8(0x0f));
            let low = _mm256_shuffle_epi8(counts, (bits & nibble).0);
            let high = _mm256_shuffle_epi8(counts, (bits.shift_right::<4>() & nibble).0);
            Self(_mm256_add_epi64(self.0, _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256())))
        }
    }
}
