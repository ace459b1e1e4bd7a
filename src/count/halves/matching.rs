//! Counts the pairs of a top and a bottom whose signatures share no bit.

use std::task::Poll;

use crate::base::job::Job;
use crate::base::simd::filter::Filter;
use crate::base::simd::kernel::Kernel;
use crate::count::halves::sieve::{self, Sieve};
use crate::count::halves::stack::{Pairs, Stack};
use crate::count::halves::unit::Unit;

/// Up to this many pairs, testing them one by one is faster than filling a sieve.
const FEW_PAIRS: u64 = 3000;
/// A step ends once it has met this many tops and bottoms.
const ITEMS_PER_STEP: usize = 1_500_000;

pub(crate) struct Matcher<K: Kernel> {
    kernel: K,
    sieve: Sieve<K>,
    wide: Stack<u64>,
    /// The lists in which only the low word of a signature is in play.
    narrow: Stack<u32>,
    /// The lists of the unit, by the half that has the tops.
    whole: [Pairs; 2],
    count: u64,
}

impl<K: Kernel> Matcher<K> {
    pub fn new(kernel: K) -> Self {
        let (wide, narrow, whole, count) = Default::default();
        Self { kernel, sieve: Sieve::new(kernel), wide, narrow, whole, count }
    }

    /// Takes the placements of the first half of a unit, and then those of the second. Their pairs are then the job.
    pub fn take(&mut self, unit: &Unit, side: usize, placements: &[u64], bits: u32) {
        if side == 0 {
            self.wide.clear();
            self.narrow.clear();
            self.count = 0;
        }
        let is_narrow = bits <= sieve::BITS;
        match is_narrow {
            true => self.narrow.sort(self.kernel, unit, side, placements, &mut self.whole),
            false => self.wide.sort(self.kernel, unit, side, placements, &mut self.whole),
        }
        if side == 1 {
            for pairs in self.whole.clone().map(|pairs| Pairs { bits, ..pairs }) {
                if is_narrow { self.narrow.push(pairs) } else { self.wide.push(pairs) }
            }
        }
    }

    fn match_wide(&mut self, pairs: Pairs) {
        if pairs.bits > sieve::BITS {
            return self.wide.split(self.kernel, pairs);
        }
        self.narrow.clear();
        let narrowed = self.wide.lists(&pairs).map(|list| Filter::ALL.copy(self.kernel, list, &mut self.narrow.items));
        self.narrow.push(narrowed);
    }

    fn match_narrow(&mut self, pairs: Pairs) {
        let Pairs { tops, bottoms, bits } = self.narrow.lists(&pairs);
        if pairs.number() <= FEW_PAIRS {
            self.count += self.kernel.run(
                #[inline(always)]
                || count_one_by_one(tops, bottoms),
            );
        } else if tops.len() <= Sieve::<K>::WIDTH || bits == 0 {
            self.count += tops.chunks(Sieve::<K>::WIDTH).map(|tops| self.sieve.count(tops, bottoms, bits)).sum::<u64>();
        } else {
            self.narrow.split(self.kernel, pairs);
        }
    }
}

impl<K: Kernel> Job for Matcher<K> {
    type Output = u64;

    fn step(&mut self) -> Poll<u64> {
        let mut items = 0;
        while items < ITEMS_PER_STEP {
            let narrow = self.narrow.pop();
            let is_narrow = narrow.is_some();
            let Some(pairs) = narrow.or_else(|| self.wide.pop()) else { return Poll::Ready(self.count) };
            items += pairs.tops.len() + pairs.bottom_count();
            if is_narrow { self.match_narrow(pairs) } else { self.match_wide(pairs) }
        }
        Poll::Pending
    }
}

#[inline(always)]
fn count_one_by_one(tops: &[u32], bottoms: [&[u32]; 2]) -> u64 {
    let mut total = 0;
    for (weight, bottoms) in (1..).zip(bottoms) {
        for top in tops {
            total += weight * bottoms.iter().map(|bottom| u32::from(top & bottom == 0)).sum::<u32>();
        }
    }
    total.into()
}
