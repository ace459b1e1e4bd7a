//! Counts a unit: lists its two halves, sorts them by role, and counts the pairs whose signatures share no bit.

use std::task::Poll;

use crate::base::job::Job;
use crate::count::halves::buffer::Filter;
use crate::count::halves::kernels::Kernel;
use crate::count::halves::listing::Lister;
use crate::count::halves::sieve::{self, Sieve};
use crate::count::halves::stack::{Pairs, Stack};
use crate::count::halves::unit::Unit;

/// Up to this many pairs, testing them one by one is faster than filling a sieve.
const FEW_PAIRS: u64 = 3000;
/// A step ends once it has met this many tops and bottoms.
const ITEMS_PER_STEP: usize = 1_500_000;

/// Counts units one at a time, with whichever kernel it was made for. As a job, it gives the sum of the last one set.
pub(crate) trait UnitCounter: Job<Output = u128> + Send + Sync {
    /// Drops any unfinished unit for this one.
    fn set(&mut self, unit: Unit);
}

pub(crate) struct Meeting<K: Kernel> {
    kernel: K,
    most_rows: u32,
    lister: Lister,
    sieve: Sieve<K>,
    /// A stack of what is left to count: a unit, or its parts.
    units: Vec<Unit>,
    halves_listed: usize,
    /// The lists of the unit, by the half that has the tops.
    whole: [Pairs; 2],
    wide: Stack<u64>,
    /// The lists in which only the low word of a signature is in play.
    narrow: Stack<u32>,
    sum: u128,
}

impl<K: Kernel> Meeting<K> {
    pub fn new(kernel: K, most_rows: u32) -> Self {
        let (lister, units, whole, wide, narrow) = Default::default();
        let sieve = Sieve::new(kernel);
        Self { kernel, most_rows, lister, sieve, units, halves_listed: 0, whole, wide, narrow, sum: 0 }
    }

    /// Takes a unit whole, or in parts if its lists would take too much memory.
    fn add(&mut self, unit: Unit) {
        match unit.halves.iter().position(|half| half.height() > self.most_rows) {
            Some(side) => unit.parts(side).for_each(|part| self.add(part)),
            None => self.units.push(unit),
        }
    }

    /// Lists and sorts a half of the last unit. After the second half, the unit's pairs of lists are on a stack.
    fn list(&mut self, side: usize) {
        let unit = self.units.last().expect("a unit is being counted");
        if side == 0 {
            self.wide.clear();
            self.narrow.clear();
        }
        self.lister.placements.clear();
        self.lister.list(self.kernel, unit, side, None);
        let (placements, bits) = (self.lister.placements.items(), self.lister.encoding.bits);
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

    /// Splits the lists until their signatures fit 32 bits, and then moves them to the narrow stack.
    fn match_wide(&mut self, pairs: Pairs) {
        if pairs.bits > sieve::BITS {
            return self.wide.split(self.kernel, pairs);
        }
        self.narrow.clear();
        let narrowed = self.wide.lists(&pairs).map(|list| Filter::ALL.copy(self.kernel, list, &mut self.narrow.items));
        self.narrow.push(narrowed);
    }

    /// Counts the pairs that share no bit, or else splits the lists and gives 0.
    fn match_narrow(&mut self, pairs: Pairs) -> u64 {
        let Pairs { tops, bottoms, bits } = self.narrow.lists(&pairs);
        if pairs.number() <= FEW_PAIRS {
            self.kernel.run(
                #[inline(always)]
                || count_one_by_one(tops, bottoms),
            )
        } else if tops.len() <= Sieve::<K>::WIDTH || bits == 0 {
            tops.chunks(Sieve::<K>::WIDTH).map(|tops| self.sieve.count(tops, bottoms, bits)).sum()
        } else {
            self.narrow.split(self.kernel, pairs);
            0
        }
    }
}

impl<K: Kernel> UnitCounter for Meeting<K> {
    fn set(&mut self, unit: Unit) {
        self.units.clear();
        (self.halves_listed, self.sum) = (0, 0);
        self.add(unit);
    }
}

impl<K: Kernel> Job for Meeting<K> {
    type Output = u128;

    fn step(&mut self) -> Poll<u128> {
        let Some(&Unit { weight, .. }) = self.units.last() else { return Poll::Ready(self.sum) };
        if self.halves_listed < 2 {
            self.list(self.halves_listed);
            self.halves_listed += 1;
            return Poll::Pending;
        }
        let mut items = 0;
        while items < ITEMS_PER_STEP {
            if let Some(pairs) = self.narrow.pop() {
                items += pairs.tops.len() + pairs.bottom_count();
                self.sum += u128::from(weight * self.match_narrow(pairs));
            } else if let Some(pairs) = self.wide.pop() {
                items += pairs.tops.len() + pairs.bottom_count();
                self.match_wide(pairs);
            } else {
                self.units.pop();
                self.halves_listed = 0;
                break;
            }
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
