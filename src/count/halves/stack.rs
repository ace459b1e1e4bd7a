//! The lists of tops and bottoms that are still to be matched, and how they are split.
//!
//! For any bit, no pair counts in which both have it. So one side is split by the bit, and the part that has it meets
//! only the part of the other side that lacks it. That goes on until the tops fit a sieve.

use std::ops::Range;

use crate::count::halves::buffer::{Buffer, Filter, Signature};
use crate::count::halves::kernels::Kernel;
use crate::count::halves::sieve::{self, Sieve};
use crate::count::halves::unit::Unit;

/// Splitting the bottoms means more sieves to fill, which pays only while both lists are longer than this.
const MANY_BOTTOMS: usize = 4000;
const MANY_TOPS: usize = 1000;

/// Where a list lies in a [`Stack`].
pub(crate) type Place = Range<usize>;

/// Two lists to match. Only the lowest `bits` bits can be set in both, and the higher of them rule out the most pairs.
#[derive(Clone, Default)]
pub(crate) struct Pairs<List = Place> {
    pub tops: List,
    /// The bottoms that count once, and those that count twice.
    pub bottoms: [List; 2],
    pub bits: u32,
}

impl<List> Pairs<List> {
    pub fn map<'a, Other>(&'a self, mut convert: impl FnMut(&'a List) -> Other) -> Pairs<Other> {
        Pairs { tops: convert(&self.tops), bottoms: self.bottoms.each_ref().map(convert), bits: self.bits }
    }
}

impl Pairs {
    pub fn bottom_count(&self) -> usize {
        self.bottoms[0].len() + self.bottoms[1].len()
    }

    pub fn number(&self) -> u64 {
        self.tops.len() as u64 * self.bottom_count() as u64
    }
}

/// All lists lie in one buffer, and those of the pairs that were pushed last are the last in it.
#[derive(Default)]
pub(crate) struct Stack<S> {
    pub items: Buffer<S>,
    /// The pairs that were pushed, each with the length of the buffer at that time.
    waiting: Vec<(Pairs, usize)>,
}

impl<S: Signature> Stack<S> {
    pub fn clear(&mut self) {
        self.items.clear();
        self.waiting.clear();
    }

    pub fn push(&mut self, pairs: Pairs) {
        if pairs.number() > 0 {
            self.waiting.push((pairs, self.items.items().len()));
        }
    }

    /// Gives the last pairs, and drops the lists that came after them.
    pub fn pop(&mut self) -> Option<Pairs> {
        let (pairs, length) = self.waiting.pop()?;
        self.items.set_length(length);
        Some(pairs)
    }

    pub fn lists(&self, pairs: &Pairs) -> Pairs<&[S]> {
        pairs.map(|place| &self.items.items()[place.clone()])
    }

    /// Sorts the placements of one half by role, into the two pairs of lists of a unit. Those are numbered by the half
    /// that has the tops.
    pub fn sort(&mut self, kernel: impl Kernel, unit: &Unit, side: usize, placements: &[u64], pairs: &mut [Pairs; 2]) {
        let tops = unit.roles[side].top.copy(kernel, placements, &mut self.items);
        let mut bottoms = unit.roles[side].bottom.map(|role| role.copy(kernel, placements, &mut self.items));
        // Where both halves of a pair could play the top, the first does. So the tops of the second half, which lie
        // just before its bottoms in the buffer, also serve as bottoms that count once.
        if side == 1 && unit.is_weighted {
            bottoms[0].start = tops.start;
        }
        (pairs[side].tops, pairs[1 - side].bottoms) = (tops, bottoms);
    }

    /// Pushes two smaller problems with the same total, in which the highest bit is clear on one side or left to the sieve.
    pub fn split<K: Kernel>(&mut self, kernel: K, pairs: Pairs) {
        let (bottom_count, bits, width) = (pairs.bottom_count(), pairs.bits - 1, Sieve::<K>::WIDTH);
        let Pairs { tops, bottoms, .. } = pairs;
        let copy =
            |stack: &mut Self, list: &Place, set| Filter::bit(bits, set).copy_within(kernel, list, &mut stack.items);

        if tops.len() <= width || (tops.len() > MANY_TOPS && bottom_count > MANY_BOTTOMS.max(tops.len())) {
            let without = bottoms.each_ref().map(|list| copy(self, list, false));
            self.push(Pairs { tops: tops.clone(), bottoms: without, bits });
            let (tops, bottoms) = (copy(self, &tops, false), bottoms.each_ref().map(|list| copy(self, list, true)));
            return self.push(Pairs { tops, bottoms, bits });
        }

        let without = copy(self, &tops, false);
        let (mut border, end) = (without.end, copy(self, &tops, true).end);
        // Where the sieve still sees the bit, some tops that have it may go with those that lack it, to save a sieve.
        let sieves = |tops: usize| tops.div_ceil(width);
        if bits < sieve::FEW_BITS && sieves(without.len()) + sieves(end - border) > sieves(tops.len()) {
            border += (end - border) % width;
        }
        self.items.set_length(border);
        self.push(Pairs { tops: without.start..border, bottoms: bottoms.clone(), bits });
        self.items.set_length(end);
        if border < end {
            let bottoms = bottoms.each_ref().map(|list| copy(self, list, false));
            self.push(Pairs { tops: border..end, bottoms, bits });
        }
    }
}
