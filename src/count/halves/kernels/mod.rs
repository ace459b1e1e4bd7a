//! The few vector operations that differ between processors. The counter is written once, over [`Kernel`].

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(not(target_feature = "simd128"))]
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor};
use std::panic::RefUnwindSafe;

use crate::count::halves::buffer::{Filter, Signature};
use crate::count::halves::meeting::{Meeting, UnitCounter};
use crate::count::halves::pairing::{Pairing, UnitPairer};

/// The kernels that this processor can run, fastest first. There is always one.
pub(crate) fn available() -> impl Iterator<Item = &'static dyn AnyKernel> {
    let kernels: [Option<&dyn AnyKernel>; _] = [
        #[cfg(target_arch = "x86_64")]
        avx512::Avx512::detect(),
        #[cfg(target_arch = "x86_64")]
        avx2::Avx2::detect(),
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        Some(&neon::Neon),
        #[cfg(not(target_feature = "simd128"))]
        Some(&portable::Portable),
        #[cfg(target_feature = "simd128")]
        Some(&simd128::Simd128),
    ];
    kernels.into_iter().flatten()
}

/// A kernel that was chosen at run time.
pub(crate) trait AnyKernel: Debug + Sync + RefUnwindSafe {
    fn name(&self) -> &'static str;
    /// It counts a unit in parts if a half has more than `most_rows` rows.
    fn counter(&self, most_rows: u32) -> Box<dyn UnitCounter>;
    fn pairer(&self) -> Box<dyn UnitPairer>;
}

impl<K: Kernel> AnyKernel for K {
    fn name(&self) -> &'static str {
        K::NAME
    }

    fn counter(&self, most_rows: u32) -> Box<dyn UnitCounter> {
        Box::new(Meeting::new(*self, most_rows))
    }

    fn pairer(&self) -> Box<dyn UnitPairer> {
        Box::new(Pairing::new(*self))
    }
}

/// No vector has more lanes.
pub(crate) const MOST_LANES: usize = 8;

/// The most signatures that a vector holds.
pub(crate) const SLACK: usize = 2 * MOST_LANES;

/// Some 64-bit words in registers, each in a *lane*.
pub(crate) trait Vector:
    Copy + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const LANES: usize;

    fn words(self) -> impl IntoIterator<Item = u64>;
    fn is_zero(self) -> bool;
    /// Shifts each word.
    fn shift_left<const BITS: i32>(self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;
    /// Adds the number of bits that are set in `bits` to these totals, spread over them in any way.
    fn add_ones(self, bits: Self) -> Self;

    /// A hint to compute this value before going on, and not later, where it is used.
    #[inline(always)]
    fn computed_here(self) -> Self {
        self
    }
}

/// A set of instructions. To hold a value of the type proves that this processor has them.
pub(crate) trait Kernel: Copy + Debug + Send + Sync + RefUnwindSafe + 'static {
    /// Records of runs store this name.
    const NAME: &str;
    type Vector: Vector;

    /// The vector that has `word(lane)` in each lane.
    fn vector(self, word: impl Fn(usize) -> u64) -> Self::Vector;

    /// Runs `work` as a function of its own, compiled for these instructions. That reaches only code that is inlined
    /// into it, which is why the closure and all that it calls are marked `inline(always)`.
    ///
    /// A WebAssembly engine optimises a function only between calls to it, so hot loops must stay apart and return
    /// often. Inlined into their callers, they run about a sixth slower in V8.
    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Filters whole vectors from the start of `signatures` to the start of `kept`, and says how many signatures it
    /// read and how many it kept. `kept` is [`SLACK`] longer than `signatures`, and any of it may be overwritten.
    fn filter_vectors<From: Signature, To: Signature, const SPANS: usize>(
        self,
        filter: Filter<SPANS>,
        signatures: &[From],
        kept: &mut [To],
    ) -> (usize, usize);
}

/// For each set of 32-bit lanes, the shuffle that moves them to the front. A lane takes an equal share of the places.
#[allow(dead_code, reason = "some processors have only the portable kernel")]
const fn shuffles_to_front<const SETS: usize, const PLACES: usize>() -> [[u8; PLACES]; SETS] {
    let parts = PLACES / SETS.ilog2() as usize;
    let mut shuffles = [[0; PLACES]; SETS];
    let mut index = 0;
    while index < SETS * PLACES {
        let (set, place) = (index / PLACES, index % PLACES);
        let lane = place / parts;
        if set >> lane & 1 != 0 {
            shuffles[set][(set & ((1 << lane) - 1)).count_ones() as usize * parts + place % parts] = place as u8;
        }
        index += 1;
    }
    shuffles
}

/// Implements `&`, `|` and `^` for a vector type, each from an expression of the two operands.
macro_rules! bit_operators {
    ($vector:ty, |$a:ident, $b:ident| & $and:block | $or:block ^ $xor:block) => {
        bit_operators!($vector, $a, $b, BitAnd, bitand, $and);
        bit_operators!($vector, $a, $b, BitOr, bitor, $or);
        bit_operators!($vector, $a, $b, BitXor, bitxor, $xor);
    };
    ($vector:ty, $a:ident, $b:ident, $operator:ident, $method:ident, $body:block) => {
        impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($body)
            }
        }
    };
}
use bit_operators;
