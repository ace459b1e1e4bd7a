//! Tests one signature against hundreds of others in a few loads.

use crate::base::bits::low_bits;
use crate::count::halves::kernels::{Kernel, MOST_LANES, Vector};

/// The low bits of a signature that a sieve can look at.
pub(crate) const BITS: u32 = 32;
/// With no more in play than this, the tables are half as long: quicker to fill, and within the first-level cache.
pub(crate) const FEW_BITS: u32 = 28;
/// No sieve holds more signatures.
pub(crate) const MOST_WIDTH: usize = 64 * MOST_LANES;
const FIELDS: usize = 4;

/// A signature is cut into four fields. For each field and each of its values, a table gives the set of held signatures
/// that share no bit with it: the method of the Four Russians.
pub(crate) struct Sieve<K: Kernel> {
    kernel: K,
    tables: Box<[K::Vector]>,
}

impl<K: Kernel> Sieve<K> {
    /// The vectors that make a set. Small ones go in twos, which share the work of finding their entry.
    pub const PARTS: usize = if K::Vector::LANES < 4 { 2 } else { 1 };
    const PART_WIDTH: usize = 64 * K::Vector::LANES;
    /// The signatures that a sieve holds.
    pub const WIDTH: usize = Self::PARTS * Self::PART_WIDTH;

    pub fn new(kernel: K) -> Self {
        Self { kernel, tables: vec![kernel.vector(|_| 0); (FIELDS << 8) * Self::PARTS].into() }
    }

    /// The pairs of a top and a bottom that share no bit, where they can share only the lowest `bits`. Those with the
    /// second list of bottoms count twice.
    pub fn count(&mut self, tops: &[u32], bottoms: [&[u32]; 2], bits: u32) -> u64 {
        let field = if bits <= FEW_BITS { 7 } else { 8 };
        self.fill(tops, field);
        let count = |list: &[u32]| {
            self.kernel.run(
                #[inline(always)]
                || if field == 7 { self.count_sifted(list, 7) } else { self.count_sifted(list, 8) },
            )
        };
        (1..).zip(bottoms).filter(|(_, list)| !list.is_empty()).map(|(times, list)| times * count(list)).sum()
    }

    /// Replaces the held signatures with at most [`Sieve::WIDTH`] others, for fields of so many bits.
    pub fn fill(&mut self, signatures: &[u32], field: usize) {
        let mut padded = [0; MOST_WIDTH];
        padded[..signatures.len()].copy_from_slice(signatures);
        for (part, padded) in padded[..Self::WIDTH].chunks_exact(Self::PART_WIDTH).enumerate() {
            let length = signatures.len().saturating_sub(part * Self::PART_WIDTH).min(Self::PART_WIDTH);
            self.kernel.run(
                #[inline(always)]
                || self.fill_part(part, padded, length, field),
            );
        }
    }

    #[inline(always)]
    fn fill_part(&mut self, part: usize, signatures: &[u32], length: usize, field: usize) {
        let (kernel, columns) = (self.kernel, 2 * K::Vector::LANES);
        // Signatures go in complemented, so that plane `b` is the set of those without bit `b`.
        let mut planes = [kernel.vector(|_| 0); 32];
        for (plane, row) in planes.iter_mut().zip(signatures.chunks_exact(columns)) {
            *plane = of_halves(kernel, |column| !row[column]);
        }
        transpose(kernel, &mut planes);

        // Signature `columns × r + c` is now bit `r` of 32-bit word `c` in every plane.
        let held = of_halves(kernel, |column| low_bits(((length + columns - 1 - column) / columns) as u32) as u32);
        let tables = self.tables.chunks_exact_mut(Self::PARTS << field).take(FIELDS);
        for (table, planes) in tables.zip(planes.chunks_exact(field)) {
            let (mut low, mut high) = ([held; 8], [held; 32]);
            intersect(&mut low, &planes[..3]);
            intersect(&mut high, &planes[3..]);
            for (entries, &high) in table.chunks_exact_mut(8 * Self::PARTS).zip(&high) {
                for index in 0..8 {
                    entries[index * Self::PARTS + part] = high & low[index];
                }
            }
        }
    }

    /// Counts bits by carry-save adders (Harley and Seal), so that one vector in eight needs a population count.
    #[inline(always)]
    fn count_sifted(&self, signatures: &[u32], field: usize) -> u64 {
        let (zero, tables) = (self.kernel.vector(|_| 0), self.tables(field));
        let (mut ones, mut twos, mut fours, mut eights_total) = (zero, zero, zero, zero);
        let groups = signatures.chunks_exact(8 / Self::PARTS);
        let rest = groups.remainder();
        for group in groups {
            let a = add(&mut ones, tables.nth(group, 0), tables.nth(group, 1));
            let b = add(&mut ones, tables.nth(group, 2), tables.nth(group, 3));
            let first = add(&mut twos, a, b);
            let a = add(&mut ones, tables.nth(group, 4), tables.nth(group, 5));
            let b = add(&mut ones, tables.nth(group, 6), tables.nth(group, 7));
            let second = add(&mut twos, a, b);
            eights_total = eights_total.add_ones(add(&mut fours, first, second));
        }
        let mut ones_total = zero.add_ones(ones);
        for index in 0..rest.len() * Self::PARTS {
            ones_total = ones_total.add_ones(tables.nth(rest, index));
        }
        let sum = |totals: K::Vector| totals.words().into_iter().sum::<u64>();
        sum(ones_total) + 2 * sum(zero.add_ones(twos)) + 4 * sum(zero.add_ones(fours)) + 8 * sum(eights_total)
    }

    /// The tables, which were filled for fields of so many bits.
    #[inline(always)]
    pub fn tables(&self, field: usize) -> Tables<'_, K> {
        Tables { entries: &self.tables[..(FIELDS * Self::PARTS) << field], field }
    }

    /// Which held signature a bit stands for, in one of the words of all the parts of a set.
    #[inline(always)]
    pub fn place(word: usize, bit: u32) -> usize {
        let (part, lane) = (word / K::Vector::LANES, word % K::Vector::LANES);
        Self::PART_WIDTH * part + 2 * (K::Vector::LANES * (bit as usize % 32) + lane) + bit as usize / 32
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Tables<'a, K: Kernel> {
    entries: &'a [K::Vector],
    field: usize,
}

impl<K: Kernel> Tables<'_, K> {
    /// One part of the set of held signatures that share no bit with this one.
    #[inline(always)]
    pub fn sift(self, signature: u32, part: usize) -> K::Vector {
        self.entry(0, signature, part)
            & self.entry(1, signature, part)
            & self.entry(2, signature, part)
            & self.entry(3, signature, part)
    }

    /// Numbers the parts of the sets of several signatures in one series.
    #[inline(always)]
    fn nth(self, signatures: &[u32], index: usize) -> K::Vector {
        self.sift(signatures[index / Sieve::<K>::PARTS], index % Sieve::<K>::PARTS)
    }

    #[inline(always)]
    fn entry(self, table: usize, signature: u32, part: usize) -> K::Vector {
        let value = (signature >> (table * self.field)) as usize % (1 << self.field);
        self.entries[((table << self.field) + value) * Sieve::<K>::PARTS + part]
    }
}

/// The vector of these 32-bit words.
#[inline(always)]
fn of_halves<K: Kernel>(kernel: K, word: impl Fn(usize) -> u32) -> K::Vector {
    kernel.vector(
        #[inline(always)]
        |lane| u64::from(word(2 * lane)) | u64::from(word(2 * lane + 1)) << 32,
    )
}

/// A carry-save adder: adds `a` and `b` to `sum` bit by bit, and returns the carries.
#[inline(always)]
fn add<V: Vector>(sum: &mut V, a: V, b: V) -> V {
    let either = a ^ b;
    let carries = a & b | either & *sum;
    *sum = either ^ *sum;
    carries.computed_here()
}

/// Writes, for each subset of the planes, their intersection with the first entry.
#[inline(always)]
fn intersect<V: Vector>(subsets: &mut [V], planes: &[V]) {
    for (index, &plane) in planes.iter().enumerate() {
        let (without, with) = subsets.split_at_mut(1 << index);
        for (with, &without) in with.iter_mut().zip(&*without) {
            *with = without & plane;
        }
    }
}

/// Transposes 32 by 32 matrices of bits, two in each lane, by swapping ever smaller blocks.
#[inline(always)]
fn transpose<K: Kernel>(kernel: K, rows: &mut [K::Vector; 32]) {
    swap_blocks::<K, 16>(kernel, rows);
    swap_blocks::<K, 8>(kernel, rows);
    swap_blocks::<K, 4>(kernel, rows);
    swap_blocks::<K, 2>(kernel, rows);
    swap_blocks::<K, 1>(kernel, rows);
}

#[inline(always)]
fn swap_blocks<K: Kernel, const SIDE: i32>(kernel: K, rows: &mut [K::Vector; 32]) {
    let low_blocks = kernel.vector(|_| u64::MAX / ((1 << SIDE) + 1));
    for pair in rows.chunks_exact_mut(2 * SIDE as usize) {
        let (upper, lower) = pair.split_at_mut(SIDE as usize);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (upper.shift_right::<SIDE>() ^ *lower) & low_blocks;
            *upper = *upper ^ difference.shift_left::<SIDE>();
            *lower = *lower ^ difference;
        }
    }
}
