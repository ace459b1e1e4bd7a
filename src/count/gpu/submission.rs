//! What a device is given to do at one time, and what its report proves.

use crate::count::gpu::piece::Piece;
use crate::count::gpu::setup::{BLOCK_BOTTOMS, LIST_THREADS};

/// The words of the struct `Report` in `shared.wgsl` before its halves, and of each `HalfReport`.
const HEAD_WORDS: usize = 4;
const HALF_REPORT_WORDS: usize = 9;

pub(super) fn report_bytes(pieces: usize) -> u32 {
    4 * (HEAD_WORDS + 2 * HALF_REPORT_WORDS * pieces) as u32
}

/// A host writes the input, clears the report and the buckets, runs the stages in order and reads the report back.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"), tsify(rename = "GpuSubmission"))]
pub(crate) struct Submission {
    #[cfg_attr(target_arch = "wasm32", serde(serialize_with = "as_typed_array"), tsify(type = "Uint32Array"))]
    pub input: Vec<u32>,
    pub report_bytes: u32,
    pub bucket_bytes: u32,
    /// The workgroups of each stage but the last are so many across, in a row for each half.
    pub widths: Vec<u32>,
    pub halves: u32,
}

#[cfg(target_arch = "wasm32")]
fn as_typed_array<S: serde::Serializer>(words: &[u32], serializer: S) -> Result<S::Ok, S::Error> {
    serde_wasm_bindgen::preserve::serialize(&js_sys::Uint32Array::from(words), serializer)
}

impl Submission {
    pub(super) fn new(pieces: &[Piece], stamp: u32) -> Self {
        let (mut input, mut buckets, mut threads, mut blocks) = (Vec::new(), 0, 1, 1);
        for piece in pieces {
            piece.write(stamp, buckets, &mut input);
            buckets += piece.room.buckets;
            threads = threads.max(piece.prefixes[0]).max(piece.prefixes[1]);
            blocks = blocks.max(piece.room.bottoms / BLOCK_BOTTOMS / 2);
        }
        let (list, summarise) = (threads.div_ceil(LIST_THREADS), blocks.div_ceil(LIST_THREADS));
        Self {
            input,
            report_bytes: report_bytes(pieces.len()),
            bucket_bytes: 4 * buckets,
            widths: vec![list, 1, list, summarise],
            halves: 2 * pieces.len() as u32,
        }
    }
}

/// What came of a submission.
pub(super) enum Outcome {
    /// The sum of each piece.
    Whole(Vec<u64>),
    /// The lists were longer than their estimates, and did not fit.
    Full,
    /// The device left work undone, and did not say so.
    Short,
}

impl Outcome {
    pub fn read(report: &[u32], pieces: &[Piece], stamp: u32) -> Self {
        if 4 * report.len() != report_bytes(pieces.len()) as usize {
            return Self::Short;
        }
        let (head, halves) = report.split_at(HEAD_WORDS);
        let mut sums = vec![0_u64; pieces.len()];
        for (index, half) in halves.as_chunks::<HALF_REPORT_WORDS>().0.iter().enumerate() {
            let (piece, sum) = (&pieces[index / 2], &mut sums[index / 2]);
            let [stamped, searches, tallied, scattered, used, sum_low, sum_high, ..] = *half;
            if stamped != stamp || searches != 2 * piece.prefixes[index % 2] || scattered != tallied {
                return Self::Short;
            }
            if used != tallied {
                return if head[0] == 1 { Self::Full } else { Self::Short };
            }
            // A faulty device may report any number, which must not overflow before it is found out.
            *sum = sum.wrapping_add((u64::from(sum_high) << 32 | u64::from(sum_low)).wrapping_mul(piece.unit.weight));
        }
        Self::Whole(sums)
    }
}
