//! 64-bit ARM. A vector is a NEON register.
//!
//! SAFETY, for every block here: the file is compiled only for targets on which every processor has NEON.
#![allow(clippy::undocumented_unsafe_blocks, reason = "one reason holds for the whole file, and stands above")]

use std::arch::aarch64::*;
use std::array::from_fn;
use std::mem::transmute;

use crate::count::halves::buffer::{Filter, Signature};
use crate::count::halves::kernels::{Kernel, SLACK, Vector, bit_operators, shuffles_to_front};

static TO_FRONT: [[u8; 16]; 16] = shuffles_to_front();

/// NEON gathers no mask from its lanes, and counts the bits of no plain register. One sum of these over the lanes that
/// pass gives both: their set in the low four bits, and their number above.
const LANE_MARKS: [u32; 4] = [0x11, 0x12, 0x14, 0x18];

#[derive(Clone, Copy, Debug)]
pub struct Neon;

#[derive(Clone, Copy)]
pub struct Register(uint64x2_t);

/// All ones in the lanes whose words pass.
#[inline(always)]
fn passing<const SPANS: usize>(filter: Filter<SPANS>, words: uint32x4_t) -> uint32x4_t {
    unsafe {
        let (values, mut passing) = (vandq_u32(words, vdupq_n_u32(filter.mask)), vdupq_n_u32(0));
        for span in filter.spans {
            let offsets = vsubq_u32(values, vdupq_n_u32(span.start));
            passing = vorrq_u32(passing, vcltq_u32(offsets, vdupq_n_u32(span.length)));
        }
        passing
    }
}

/// Stores the lanes that pass at `place`, which must have room for all four, and gives the place after them.
#[inline(always)]
unsafe fn keep(lanes: uint32x4_t, passing: uint32x4_t, place: *mut u32) -> *mut u32 {
    unsafe {
        let marks = vaddvq_u32(vandq_u32(passing, vld1q_u32(LANE_MARKS.as_ptr()))) as usize;
        vst1q_u8(place.cast(), vqtbl1q_u8(vreinterpretq_u8_u32(lanes), vld1q_u8(TO_FRONT[marks % 16].as_ptr())));
        place.add(marks / 16)
    }
}

impl Kernel for Neon {
    const NAME: &str = "neon";
    type Vector = Register;

    #[inline(always)]
    fn vector(self, word: impl Fn(usize) -> u64) -> Register {
        Register(unsafe { transmute::<[u64; 2], uint64x2_t>(from_fn(word)) })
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
        let (read, start) = (signatures.len() - vectors.remainder().len(), kept.as_mut_ptr().cast::<u32>());
        let mut place = start;
        for vector in vectors {
            // In bounds: no more signatures are kept than were read, and `kept` has a vector to spare.
            unsafe {
                let uint32x4x2_t(first, second) = vld1q_u32_x2(vector.as_ptr().cast());
                if size_of::<From>() == 4 {
                    place = keep(first, passing(filter, first), place);
                    place = keep(second, passing(filter, second), place);
                    continue;
                }
                let by_high_word = passing(filter, vuzp2q_u32(first, second));
                if size_of::<To>() == 4 {
                    place = keep(vuzp1q_u32(first, second), by_high_word, place);
                } else {
                    place = keep(first, vzip1q_u32(by_high_word, by_high_word), place);
                    place = keep(second, vzip2q_u32(by_high_word, by_high_word), place);
                }
            }
        }
        (read, (place.addr() - start.addr()) / size_of::<To>())
    }
}

bit_operators!(Register, |a, b| &{ unsafe { vandq_u64(a, b) } } | { unsafe { vorrq_u64(a, b) } } ^ {
    unsafe { veorq_u64(a, b) }
});

impl Vector for Register {
    const LANES: usize = 2;

    #[inline(always)]
    fn words(self) -> impl IntoIterator<Item = u64> {
        unsafe { transmute::<uint64x2_t, [u64; 2]>(self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { vmaxvq_u32(vreinterpretq_u32_u64(self.0)) == 0 }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self(unsafe { vshlq_n_u64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(unsafe { vshrq_n_u64::<BITS>(self.0) })
    }

    /// NEON counts bits by the byte, and adds neighbours as it widens them.
    #[inline(always)]
    fn add_ones(self, bits: Self) -> Self {
        Self(unsafe { vpadalq_u32(self.0, vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(bits.0))))) })
    }
}
