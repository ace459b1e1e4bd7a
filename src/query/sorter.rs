//! Sorts keys a piece at a time, from the front, by radix.
//!
//! The highest byte parts them into runs that fit a cache. A run is sorted by its next three bytes, lowest first. Few
//! solutions agree on eight rows, so insertion then has little left to move.

use std::ops::Range;
use std::task::Poll;

/// Up to this many keys are sorted faster by insertion alone.
const FEW_KEYS: usize = 64;

/// Gives each key once, in rising order.
pub(crate) struct Sorter {
    keys: Vec<u64>,
    scratch: Vec<u64>,
    /// The ends of the runs that are not sorted yet.
    ends: std::array::IntoIter<usize, 256>,
    /// The keys that are in order and not yet given.
    ready: Range<usize>,
    last: Option<u64>,
}

impl Sorter {
    pub fn new(unsorted: &[u64]) -> Box<Self> {
        let mut keys = vec![0; unsorted.len()];
        let ends = distribute(unsorted, &mut keys, 56).into_iter();
        Box::new(Self { keys, scratch: Vec::new(), ends, ready: 0..0, last: None })
    }

    #[inline]
    pub fn next(&mut self) -> Poll<Option<u64>> {
        for index in &mut self.ready {
            let key = Some(self.keys[index]);
            if std::mem::replace(&mut self.last, key) != key {
                return Poll::Ready(key);
            }
        }
        self.sort_next_run()
    }

    fn sort_next_run(&mut self) -> Poll<Option<u64>> {
        let start = self.ready.end;
        let Some(end) = self.ends.find(|&end| end > start) else { return Poll::Ready(None) };
        self.ready = start..end;
        let keys = &mut self.keys[start..end];
        self.scratch.clear();
        self.scratch.extend_from_slice(keys);
        if keys.len() > FEW_KEYS {
            distribute(&self.scratch, keys, 32);
            distribute(keys, &mut self.scratch, 40);
            distribute(&self.scratch, keys, 48);
        }
        for index in 1..keys.len() {
            let (key, mut place) = (keys[index], index);
            while place > 0 && keys[place - 1] > key {
                keys[place] = keys[place - 1];
                place -= 1;
            }
            keys[place] = key;
        }
        Poll::Pending
    }
}

/// Copies keys in the order of one byte, and otherwise as they were. It gives the end of those with each value.
fn distribute(keys: &[u64], sorted: &mut [u64], shift: u32) -> [usize; 256] {
    let byte = |key: u64| usize::from((key >> shift) as u8);
    let (mut places, mut start) = ([0; 256], 0);
    keys.iter().for_each(|&key| places[byte(key)] += 1);
    for place in &mut places {
        start += std::mem::replace(place, start);
    }
    for &key in keys {
        let place = &mut places[byte(key)];
        sorted[*place] = key;
        *place += 1;
    }
    places
}
