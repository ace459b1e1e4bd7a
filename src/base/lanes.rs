//! Sixteen bytes worked on at once: simd128 in WebAssembly, SSE2 on x86-64, and plain arrays elsewhere.
//!
//! A release build vectorises the plain arrays by itself. The build for tests does not, and without SSE2 it searches
//! eight times slower.

#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::{v128 as Vector, *};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m128i as Vector, *};

/// The number of bytes in [`Lanes`].
pub(crate) const WIDTH: usize = 16;

/// Sixteen bytes. All versions of an operation give the same result, which seeds rely on.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub(crate) struct Lanes(pub [u8; WIDTH]);

impl Lanes {
    #[inline(always)]
    pub const fn splat(byte: u8) -> Self {
        Self([byte; WIDTH])
    }
}

#[cfg(any(target_arch = "wasm32", target_arch = "x86_64"))]
impl Lanes {
    #[inline(always)]
    fn vector(self) -> Vector {
        // SAFETY: both types are sixteen bytes, and any bits are valid in either.
        unsafe { std::mem::transmute(self) }
    }

    #[inline(always)]
    fn of(vector: Vector) -> Self {
        // SAFETY: as in `vector`.
        unsafe { std::mem::transmute(vector) }
    }
}

/// Defines operations on two sets of lanes, each by its two instructions and by what it does to one pair of bytes.
macro_rules! lanewise {
    ($($(#[$doc:meta])* $name:ident: $instruction:ident, $sse:expr, $bytes:expr;)*) => {
        impl Lanes {$(
            $(#[$doc])*
            #[inline(always)]
            pub fn $name(self, other: Self) -> Self {
                #[cfg(target_arch = "wasm32")]
                return Self::of($instruction(self.vector(), other.vector()));
                #[cfg(target_arch = "x86_64")]
                // SAFETY: every x86-64 processor has SSE2.
                return Self::of(unsafe { $sse(self.vector(), other.vector()) });
                #[cfg(not(any(target_arch = "wasm32", target_arch = "x86_64")))]
                {
                    let mut result = self;
                    for lane in 0..WIDTH {
                        result.0[lane] = $bytes(self.0[lane], other.0[lane]);
                    }
                    result
                }
            }
        )*}
    };
}

lanewise! {
    or: v128_or, _mm_or_si128, |a: u8, b: u8| a | b;
    without: v128_andnot, |a, b| _mm_andnot_si128(b, a), |a: u8, b: u8| a & !b;
    /// The sum, or 255 if that is more.
    plus: u8x16_add_sat, _mm_adds_epu8, u8::saturating_add;
    min: u8x16_min, _mm_min_epu8, u8::min;
    max: u8x16_max, _mm_max_epu8, u8::max;
    /// 255 where the bytes are equal, and 0 elsewhere.
    equals: u8x16_eq, _mm_cmpeq_epi8, |a: u8, b: u8| if a == b { 255 } else { 0 };
}

impl Lanes {
    /// The number of set bits in each byte.
    #[inline(always)]
    pub fn count_ones(self) -> Self {
        #[cfg(target_arch = "wasm32")]
        return Self::of(u8x16_popcnt(self.vector()));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE2.
        return Self::of(unsafe {
            let low = |vector, mask| _mm_and_si128(vector, _mm_set1_epi8(mask));
            let pairs = _mm_sub_epi8(self.vector(), low(_mm_srli_epi16::<1>(self.vector()), 0x55));
            let nibbles = _mm_add_epi8(low(pairs, 0x33), low(_mm_srli_epi16::<2>(pairs), 0x33));
            low(_mm_add_epi8(nibbles, _mm_srli_epi16::<4>(nibbles)), 0x0f)
        });
        #[cfg(not(any(target_arch = "wasm32", target_arch = "x86_64")))]
        Self(self.0.map(|byte| byte.count_ones() as u8))
    }

    /// The byte of `table` at each of these places, which are below 16.
    #[inline(always)]
    pub fn look_up(self, table: Self) -> Self {
        #[cfg(target_arch = "wasm32")]
        return Self::of(u8x16_swizzle(table.vector(), self.vector()));
        #[cfg(not(target_arch = "wasm32"))]
        Self(self.0.map(|place| table.0[usize::from(place) % WIDTH]))
    }

    /// The first lane that holds the same byte in both.
    #[inline(always)]
    pub fn first_match(self, other: Self) -> Option<usize> {
        #[cfg(target_arch = "wasm32")]
        let (matches, bits_per_lane) = (u8x16_bitmask(self.equals(other).vector()), 1);
        #[cfg(not(target_arch = "wasm32"))]
        let (matches, bits_per_lane) = (u128::from_le_bytes(self.equals(other).0), 8);
        (matches != 0).then(|| matches.trailing_zeros() as usize / bits_per_lane)
    }

    /// The least byte, in every lane.
    #[inline(always)]
    pub fn least(self) -> Self {
        #[cfg(target_arch = "wasm32")]
        {
            let v = self.vector();
            let v = u8x16_min(v, u32x4_shuffle::<2, 3, 0, 1>(v, v));
            let v = u8x16_min(v, u32x4_shuffle::<1, 0, 3, 2>(v, v));
            let v = u8x16_min(v, u16x8_shuffle::<1, 0, 3, 2, 5, 4, 7, 6>(v, v));
            Self::of(u8x16_min(v, u8x16_shuffle::<1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14>(v, v)))
        }
        #[cfg(not(target_arch = "wasm32"))]
        Self::splat(self.0.into_iter().fold(u8::MAX, u8::min))
    }
}
