//! Counts a unit: lists its two halves, sorts them by role, and matches them.

use std::task::{Poll, ready};

use crate::base::job::Job;
use crate::base::simd::kernel::Kernel;
use crate::count::halves::buffer::Buffer;
use crate::count::halves::encoding::Encoding;
use crate::count::halves::listing::Lister;
use crate::count::halves::matching::Matcher;
use crate::count::halves::unit::Unit;

/// The lists of a half with 13 rows can take hundreds of megabytes, which a page cannot spare for each worker.
pub(crate) const MOST_ROWS: u32 = if cfg!(target_arch = "wasm32") { 12 } else { 13 };

/// Counts units one at a time, with whichever kernel it was made for. As a job, it gives the sum of the last one set.
pub(crate) trait UnitCounter: Job<Output = u128> + Send + Sync {
    /// Drops any unfinished unit for this one.
    fn set(&mut self, unit: Unit);

    /// From now on, counts a unit in parts if a half has more rows than this.
    fn limit_rows(&mut self, most_rows: u32);
}

pub(crate) struct Meeting<K: Kernel> {
    kernel: K,
    most_rows: u32,
    lister: Lister,
    matcher: Matcher<K>,
    placements: Buffer<u64>,
    /// A stack of what is left to count: a unit, or its parts.
    units: Vec<Unit>,
    encoding: Encoding,
    halves_listed: usize,
    sum: u128,
}

impl<K: Kernel> Meeting<K> {
    pub fn new(kernel: K) -> Self {
        let (placements, units, halves_listed, sum) = Default::default();
        let (lister, matcher) = (Lister::new(), Matcher::new(kernel));
        Self {
            kernel,
            most_rows: MOST_ROWS,
            lister,
            matcher,
            placements,
            units,
            encoding: Encoding::EMPTY,
            halves_listed,
            sum,
        }
    }

    /// Takes a unit whole, or in parts if its lists would take too much memory.
    fn add(&mut self, unit: Unit) {
        match unit.halves.iter().position(|half| half.height() > self.most_rows) {
            Some(side) => unit.parts(side).for_each(|part| self.add(part)),
            None => self.units.push(unit),
        }
    }
}

impl<K: Kernel> UnitCounter for Meeting<K> {
    fn set(&mut self, unit: Unit) {
        self.units.clear();
        (self.halves_listed, self.sum) = (0, 0);
        self.add(unit);
    }

    fn limit_rows(&mut self, most_rows: u32) {
        self.most_rows = most_rows;
    }
}

impl<K: Kernel> Job for Meeting<K> {
    type Output = u128;

    fn step(&mut self) -> Poll<u128> {
        let Some(unit) = self.units.last() else { return Poll::Ready(self.sum) };
        let side = self.halves_listed;
        if let Some(mut half) = unit.halves.get(side).cloned() {
            if side == 0 {
                self.encoding.lay_out(unit);
            }
            // With few closed squares it is quicker to list twins, and to drop those that use a closed square when they are sorted.
            if !unit.is_weighted && half.closed_squares() + 1 < half.height() {
                half = half.with_closed([0; _]);
            }
            let Encoding { squares, bands, bits } = &self.encoding;
            self.lister.list(self.kernel, &half, squares, bands[side], &mut self.placements);
            self.matcher.take(unit, side, self.placements.items(), *bits);
            self.halves_listed += 1;
        } else {
            self.sum += u128::from(ready!(self.matcher.step())) * u128::from(unit.weight);
            self.units.pop();
            self.halves_listed = 0;
        }
        Poll::Pending
    }
}
