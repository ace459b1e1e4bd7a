//! WebAssembly with 128-bit SIMD.

use std::arch::wasm32::*;

use crate::count::halves::buffer::{Filter, Signature, Span};
use crate::count::halves::kernels::{Kernel, SLACK, Vector, bit_operators, shuffles_to_front};

static TO_FRONT: [[u8; 16]; 16] = shuffles_to_front();

#[derive(Clone, Copy, Debug)]
pub struct Simd128;

#[derive(Clone, Copy)]
pub struct Register(v128);

impl Kernel for Simd128 {
    const NAME: &str = "simd128";
    type Vector = Register;

    #[inline(always)]
    fn vector(self, word: impl Fn(usize) -> u64) -> Register {
        Register(u64x2(word(0), word(1)))
    }

    #[inline(always)]
    fn filter_vectors<From: Signature, To: Signature, const SPANS: usize>(
        self,
        filter: Filter<SPANS>,
        signatures: &[From],
        kept: &mut [To],
    ) -> (usize, usize) {
        assert!(kept.len() >= signatures.len() + SLACK && size_of::<To>() <= size_of::<From>());
        let passing = |words: v128| {
            let values = v128_and(words, u32x4_splat(filter.mask));
            // Engines on x86 compare only signed numbers in one instruction, so both sides move down by 2³¹.
            let inside = |span: Span| {
                i32x4_lt(i32x4_sub(values, u32x4_splat(span.start ^ 1 << 31)), u32x4_splat(span.length ^ 1 << 31))
            };
            filter.spans.into_iter().fold(u32x4_splat(0), |passing, span| v128_or(passing, inside(span)))
        };
        let mut place = kept.as_mut_ptr().cast::<u32>();
        let mut keep = |vector: v128, passing: v128| {
            let lanes = usize::from(i32x4_bitmask(passing));
            // SAFETY: no more signatures are kept than were read, and `kept` has a vector to spare.
            unsafe {
                v128_store(place.cast(), u8x16_swizzle(vector, v128_load(TO_FRONT[lanes % 16].as_ptr().cast())));
                place = place.add(lanes.count_ones() as usize);
            }
        };
        let pairs = signatures.chunks_exact(32 / size_of::<From>());
        let read = signatures.len() - pairs.remainder().len();
        for pair in pairs {
            // SAFETY: the chunk is 32 bytes long.
            let [a, b] = unsafe { pair.as_ptr().cast::<[v128; 2]>().read_unaligned() };
            if size_of::<From>() == 4 {
                keep(a, passing(a));
                keep(b, passing(b));
                continue;
            }
            let both = passing(i32x4_shuffle::<1, 3, 5, 7>(a, b));
            if size_of::<To>() == 4 {
                keep(i32x4_shuffle::<0, 2, 4, 6>(a, b), both);
            } else {
                keep(a, i32x4_shuffle::<0, 0, 1, 1>(both, both));
                keep(b, i32x4_shuffle::<2, 2, 3, 3>(both, both));
            }
        }
        (read, (place.addr() - kept.as_ptr().addr()) / size_of::<To>())
    }
}

bit_operators!(Register, |a, b| &{ v128_and(a, b) } | { v128_or(a, b) } ^ { v128_xor(a, b) });

impl Vector for Register {
    const LANES: usize = 2;

    #[inline(always)]
    fn words(self) -> impl IntoIterator<Item = u64> {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self(u64x2_shl(self.0, BITS as u32))
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(u64x2_shr(self.0, BITS as u32))
    }

    /// V8 emits all the loads of a block before its arithmetic, and so runs out of registers. A store keeps the order.
    #[inline(always)]
    fn computed_here(self) -> Self {
        let mut sink = std::mem::MaybeUninit::<v128>::uninit();
        // SAFETY: it writes to a local of the right type.
        unsafe { sink.as_mut_ptr().write_volatile(self.0) };
        self
    }

    /// simd128 counts bits by the byte only, so the counts are widened in steps.
    #[inline(always)]
    fn add_ones(self, bits: Self) -> Self {
        let sums = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(bits.0)));
        Self(u64x2_add(self.0, u64x2_add(u64x2_extend_low_u32x4(sums), u64x2_extend_high_u32x4(sums))))
    }
}
