//! Random draws that are the same on every machine.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// A seeded source of numbers. Every draw is made in 32 bits, as `usize` differs between native code and wasm.
#[derive(Clone)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1850))
    }

    /// A source of its own for a part of the work.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// A number below `bound`, which is from 1 to 2³² − 1.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number of so many bits, which are a multiple of 16 and at most 128.
    pub fn bits(&mut self, bits: u32) -> u128 {
        (0..bits / 16).fold(0, |number, _| number << 16 | self.below(1 << 16) as u128)
    }

    /// One of the items, if there are any.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
