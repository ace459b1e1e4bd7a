//! Lists that hot loops can write past the end of, and the filters that pick signatures out of them.

use std::ops::Range;

use crate::count::halves::kernels::{Kernel, SLACK};

/// Room is made for this many signatures at a time, so that a buffer grows with what passes and not with what is read.
const BATCH: usize = 8192;

/// A list whose storage only grows and is always initialised, so that a loop without branches can store every
/// candidate and then keep a few.
#[derive(Default)]
pub(crate) struct Buffer<T> {
    storage: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> Buffer<T> {
    #[inline(always)]
    pub fn items(&self) -> &[T] {
        &self.storage[..self.length]
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Scratch space after the items. [`Buffer::keep`] turns the start of it into items.
    #[inline(always)]
    pub fn room(&mut self, items: usize) -> &mut [T] {
        if self.storage.len() < self.length + items {
            self.grow(self.length + items);
        }
        &mut self.storage[self.length..][..items]
    }

    /// Shortens the list, or lengthens it over items that an earlier call cut off.
    pub fn set_length(&mut self, length: usize) {
        self.length = length;
    }

    #[inline(always)]
    pub fn keep(&mut self, items: usize) {
        self.length += items;
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        let length = length + length / 4;
        self.storage.reserve_exact(length - self.storage.len());
        self.storage.resize(length, T::default());
    }
}

/// A signature in a list: a `u64`, or a `u32` once only its low half can still clash.
pub(crate) trait Signature: Copy + Default + Into<u64> {
    /// Keeps as many of the low bits as fit.
    fn truncate(signature: u64) -> Self;

    /// The highest 32 bits, which are all that a [`Filter`] sees.
    #[inline(always)]
    fn high_word(self) -> u32 {
        (self.into() >> (8 * size_of::<Self>() - 32)) as u32
    }
}

impl Signature for u64 {
    #[inline(always)]
    fn truncate(signature: u64) -> Self {
        signature
    }
}

impl Signature for u32 {
    #[inline(always)]
    fn truncate(signature: u64) -> Self {
        signature as u32
    }
}

/// The values from `start`, `length` in number.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub start: u32,
    pub length: u32,
}

/// Passes a signature if the bits of its high word under `mask` lie in one of the spans, which do not overlap.
#[derive(Clone, Copy)]
pub(crate) struct Filter<const SPANS: usize> {
    pub mask: u32,
    pub spans: [Span; SPANS],
}

impl Filter<1> {
    pub const ALL: Self = Self { mask: 0, spans: [Span { start: 0, length: 1 }] };

    /// Passes signatures in which a bit of the high word is set, or those in which it is clear.
    pub fn bit(bit: u32, set: bool) -> Self {
        Self { mask: 1 << (bit % 32), spans: [Span { start: u32::from(set) << (bit % 32), length: 1 }] }
    }
}

impl<const SPANS: usize> Filter<SPANS> {
    /// Appends the signatures that pass to `kept`, in order, and says where they lie in it.
    pub fn copy<From: Signature, To: Signature>(
        self,
        kernel: impl Kernel,
        signatures: &[From],
        kept: &mut Buffer<To>,
    ) -> Range<usize> {
        let start = kept.length;
        if self.spans.iter().any(|span| span.length > 0) {
            for batch in signatures.chunks(BATCH) {
                let length = self.write(kernel, batch, kept.room(batch.len() + SLACK));
                kept.keep(length);
            }
        }
        start..kept.length
    }

    /// The same, for signatures that are in `kept` already.
    pub fn copy_within<S: Signature>(
        self,
        kernel: impl Kernel,
        place: &Range<usize>,
        kept: &mut Buffer<S>,
    ) -> Range<usize> {
        let start = kept.length;
        for from in place.clone().step_by(BATCH) {
            let batch = from..place.end.min(from + BATCH);
            kept.room(batch.len() + SLACK);
            let (items, room) = kept.storage.split_at_mut(kept.length);
            let length = self.write(kernel, &items[batch], room);
            kept.keep(length);
        }
        start..kept.length
    }

    #[inline(always)]
    fn write<From: Signature, To: Signature>(self, kernel: impl Kernel, signatures: &[From], room: &mut [To]) -> usize {
        kernel.run(
            #[inline(always)]
            || {
                let (read, length) = kernel.filter_vectors(self, signatures, room);
                length + self.one_by_one(&signatures[read..], &mut room[length..])
            },
        )
    }

    /// Stores every signature and moves on only after one that passes, so there is no branch to mispredict.
    #[inline(always)]
    fn one_by_one<From: Signature, To: Signature>(self, signatures: &[From], kept: &mut [To]) -> usize {
        let mut length = 0;
        for &signature in signatures {
            let value = signature.high_word() & self.mask;
            kept[length] = To::truncate(signature.into());
            length += self.spans.iter().filter(|span| value.wrapping_sub(span.start) < span.length).count();
        }
        length
    }
}
