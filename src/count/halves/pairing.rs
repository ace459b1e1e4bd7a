//! Finds the solutions of a unit one by one, as pairs of placements, where `meeting.rs` only counts them.
//!
//! A placement's number travels through the splits and the sieve beside the 32 bits of its signature that rule out the
//! most. The few other bits are tested on the pairs that come out.
//!
//! ```text
//!  63                          32 31                           0
//! +------------------------------+------------------------------+
//! |  the highest bits in play    |  the placement's number      |
//! +------------------------------+------------------------------+
//! ```

use crate::base::bits::low_bits;
use crate::count::halves::buffer::Buffer;
use crate::count::halves::kernels::{Kernel, MOST_LANES, Vector};
use crate::count::halves::listing::Lister;
use crate::count::halves::sieve::{self, MOST_WIDTH, Sieve};
use crate::count::halves::stack::{Pairs, Stack};
use crate::count::halves::unit::{Squares, Unit};

/// The most rows in a half of a unit that is paired: so few that the unit takes one step, and its pairs little memory.
pub(crate) const MOST_PAIRED_ROWS: u32 = 10;
/// The bottoms that are sifted before their matches are read.
const CHUNK: usize = 256;
/// The bits in a field of the sieve, which then sees a whole word.
const FIELD: usize = 8;

/// The solutions of a unit, each as the labels of its top half and its bottom half: those that count once, and those
/// that count twice, before the weight of the unit.
pub(crate) type UnitSolutions<'a> = [&'a [[u64; 2]]; 2];

/// Pairs units, with whichever kernel it was made for.
pub(crate) trait UnitPairer: Send + Sync {
    /// The label of a half is the sum of `labels` over its queens, without those of the band.
    fn pair(&mut self, unit: &Unit, labels: &Squares) -> UnitSolutions<'_>;
}

pub(crate) struct Pairing<K: Kernel> {
    kernel: K,
    /// It holds the signature and the label of each placement: the top's, then the bottom's.
    lister: Lister,
    /// The placements of one half as their tags and numbers.
    tagged: Buffer<u64>,
    numbers: Stack<u32>,
    /// The words that the top of this file draws.
    entries: Stack<u64>,
    finder: Finder<K>,
    labels: [Buffer<[u64; 2]>; 2],
}

impl<K: Kernel> Pairing<K> {
    pub fn new(kernel: K) -> Self {
        let (lister, tagged, numbers, entries, labels, found) = Default::default();
        let finder = Finder { kernel, sieve: Sieve::new(kernel), words: Box::new([(0, 0, 0); _]), found };
        Self { kernel, lister, tagged, numbers, entries, finder, labels }
    }

    /// Lists a half, and sorts the numbers of its placements by role.
    fn list(&mut self, unit: &Unit, side: usize, labels: &Squares, whole: &mut [Pairs; 2]) {
        let first = self.lister.placements.items().len() / 2;
        self.lister.list(self.kernel, unit, side, Some(labels));
        let listed = &self.lister.placements.items().as_chunks::<2>().0[first..];
        let tagged = self.tagged.room(listed.len());
        for (index, (entry, [signature, _])) in tagged.iter_mut().zip(listed).enumerate() {
            *entry = signature >> 32 << 32 | (first + index) as u64;
        }
        self.numbers.sort(self.kernel, unit, side, tagged, whole);
    }
}

impl<K: Kernel> UnitPairer for Pairing<K> {
    fn pair(&mut self, unit: &Unit, labels: &Squares) -> UnitSolutions<'_> {
        self.lister.placements.clear();
        self.numbers.clear();
        let mut whole = Default::default();
        for side in 0..2 {
            self.list(unit, side, labels, &mut whole);
        }
        let placements = self.lister.placements.items().as_chunks::<2>().0;
        let left_out = self.lister.encoding.bits.saturating_sub(sieve::BITS);
        self.labels.iter_mut().for_each(Buffer::clear);
        for (tops_from, numbers) in whole.iter().enumerate().filter(|(_, numbers)| numbers.number() > 0) {
            self.entries.clear();
            let entries = &mut self.entries.items;
            let places = self.numbers.lists(numbers).map(|numbers| {
                let start = entries.items().len();
                for (entry, &number) in entries.room(numbers.len()).iter_mut().zip(*numbers) {
                    *entry = placements[number as usize][0] >> left_out << 32 | u64::from(number);
                }
                entries.keep(numbers.len());
                start..start + numbers.len()
            });
            self.entries.push(Pairs { bits: self.lister.encoding.bits - left_out, ..places });
            self.finder.find(&mut self.entries);
            for (found, labels) in self.finder.found.iter().zip(&mut self.labels) {
                let (room, mut kept) = (labels.room(found.items().len()), 0);
                for pair in found.items() {
                    let [top, bottom] =
                        [pair[tops_from], pair[1 - tops_from]].map(|number| placements[number as usize]);
                    room[kept] = [top[1], bottom[1]];
                    kept += usize::from(top[0] & bottom[0] & low_bits(left_out) == 0);
                }
                labels.keep(kept);
            }
        }
        self.labels.each_ref().map(Buffer::items)
    }
}

/// Finds the pairs of entries whose high words share no bit.
struct Finder<K: Kernel> {
    kernel: K,
    sieve: Sieve<K>,
    /// Words of the sieve's answers that have bits left to read: each with its place in the answer, and its bottom.
    words: Box<[(u64, u32, u32); MOST_LANES * CHUNK]>,
    /// The numbers of a top and a bottom, for the bottoms that count once and those that count twice.
    found: [Buffer<[u32; 2]>; 2],
}

impl<K: Kernel> Finder<K> {
    fn find(&mut self, entries: &mut Stack<u64>) {
        self.found.iter_mut().for_each(Buffer::clear);
        while let Some(pairs) = entries.pop() {
            if pairs.tops.len() > Sieve::<K>::WIDTH && pairs.bits > 0 {
                entries.split(self.kernel, pairs);
                continue;
            }
            let lists = entries.lists(&pairs);
            for tops in lists.tops.chunks(Sieve::<K>::WIDTH) {
                let (mut signatures, mut numbers) = ([0; MOST_WIDTH], [0; MOST_WIDTH]);
                for ((signature, number), &top) in signatures.iter_mut().zip(&mut numbers).zip(tops) {
                    (*signature, *number) = ((top >> 32) as u32, top as u32);
                }
                self.sieve.fill(&signatures[..tops.len()], FIELD);
                for (times, bottoms) in lists.bottoms.into_iter().enumerate() {
                    for bottoms in bottoms.chunks(CHUNK) {
                        self.kernel.run(
                            #[inline(always)]
                            || self.sift(&numbers, bottoms, times),
                        );
                    }
                }
            }
        }
    }

    /// Few bottoms match a top, and which do cannot be foreseen. So each pass stores every candidate, and moves on only
    /// after a good one: first the bottoms that match, then the words of their answers, then one bit of each word at a time.
    #[inline(always)]
    fn sift(&mut self, tops: &[u32; MOST_WIDTH], bottoms: &[u64], times: usize) {
        let (tables, words, parts) = (self.sieve.tables(FIELD), &mut *self.words, Sieve::<K>::PARTS);
        let (mut matching, mut count) = ([0; CHUNK], 0);
        for &bottom in bottoms {
            matching[count % CHUNK] = bottom;
            let signature = (bottom >> 32) as u32;
            count += usize::from(!(tables.sift(signature, 0) | tables.sift(signature, parts - 1)).is_zero());
        }
        let mut left = 0;
        for &bottom in &matching[..count] {
            for part in 0..parts {
                for (place, word) in (part * K::Vector::LANES..).zip(tables.sift((bottom >> 32) as u32, part).words()) {
                    words[left % words.len()] = (word, place as u32, bottom as u32);
                    left += usize::from(word != 0);
                }
            }
        }
        while left > 0 {
            let count = std::mem::take(&mut left);
            for (index, pair) in self.found[times].room(count).iter_mut().enumerate() {
                let (word, place, bottom) = words[index % words.len()];
                *pair = [tops[Sieve::<K>::place(place as usize, word.trailing_zeros()) % MOST_WIDTH], bottom];
                let rest = word & (word - 1);
                words[left % words.len()] = (rest, place, bottom);
                left += usize::from(rest != 0);
            }
            self.found[times].keep(count);
        }
    }
}
