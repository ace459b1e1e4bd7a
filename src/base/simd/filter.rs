//! What a kernel picks out of a list.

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
