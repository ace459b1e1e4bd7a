//! What passes between the counter and a *host*, which is the code that calls wgpu or WebGPU.
//!
//! A host describes its [`Adapter`], creates what a [`Setup`] lists, and runs each [`Submission`]. The report that it
//! reads back has an [`Outcome`].

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result};
use crate::count::gpu::GpuUse;
use crate::count::gpu::piece::{HALF_WORDS, MOST_ROWS, Piece, Room, STACK_DEPTH};
use crate::count::plan::Plan;
use crate::count::scheme::Scheme;

/// The bits of a signature that each of the sieve's four tables covers.
pub(super) const FIELD: u32 = 7;
/// The groups of eight bottoms in a block. At size 22, half as many give the match 7% fewer groups and twice the
/// summaries to look at, and twice as many give it 11% more groups.
const GROUPS: u32 = 8;
pub(super) const BLOCK_BOTTOMS: u32 = 8 * GROUPS;
const LIST_THREADS: u32 = 128;
pub(super) const MOST_PIECES: usize = 1024;
/// What `match.wgsl` needs, rounded up.
const WORKGROUP_BYTES: u32 = 24 << 10;
/// The words of the struct `Report` in `shared.wgsl` before its halves, and of each `HalfReport`.
const HEAD_WORDS: usize = 4;
const HALF_REPORT_WORDS: usize = 9;

/// What a host tells of an adapter.
#[derive(Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "GpuAdapter"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Adapter {
    pub name: String,
    pub is_software: bool,
    /// The size of the largest buffer that a shader can use.
    pub binding_bytes: f64,
    pub workgroup_bytes: u32,
}

impl Adapter {
    /// Refuses an adapter that cannot run the shaders, or that is not wanted.
    pub fn check(&self, choice: GpuUse) -> Result<()> {
        let Self { name, workgroup_bytes, .. } = self;
        if *workgroup_bytes < WORKGROUP_BYTES {
            Err(no_gpu(&format!(
                "{name} has {workgroup_bytes} bytes of workgroup memory, and a count needs {WORKGROUP_BYTES}"
            )))
        } else if self.is_software && choice != GpuUse::Always {
            Err(no_gpu(&format!("{name} runs on the CPU")))
        } else {
            Ok(())
        }
    }

    /// The size of a list on its device: enough for a few of the largest units of this plan, if the adapter allows.
    pub(super) fn list_bytes(&self, plan: &Plan) -> u32 {
        let megabytes = match plan.position().size().get() {
            _ if plan.scheme == Scheme::TallHalves => 512,
            ..=17 => 16,
            _ => 128,
        };
        (self.binding_bytes as u32).min(megabytes << 20)
    }
}

pub(super) fn no_gpu(cause: &str) -> Error {
    Error::Unsupported(format!("there is no GPU to count on: {cause}"))
}

/// What to create on a device.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "GpuSetup"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Setup {
    /// The size of the buffer of each binding. The first three are the input, the report and the buckets. The last holds
    /// the workgroups of the last stage.
    pub buffer_bytes: Vec<u32>,
    pub stages: Vec<Stage>,
}

/// A compute shader, and the bindings that it uses.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "GpuStage"))]
pub(crate) struct Stage {
    pub source: String,
    pub bindings: Vec<u32>,
}

impl Setup {
    pub(super) fn new(room: Room) -> Self {
        let (halves, blocks) = (2 * MOST_PIECES as u32, room.bottoms / BLOCK_BOTTOMS);
        let constants = [
            ("FIELD", FIELD),
            ("GROUPS", GROUPS),
            ("LIST_THREADS", LIST_THREADS),
            ("MOST_ROWS", MOST_ROWS as u32),
            ("STACK_DEPTH", STACK_DEPTH),
            ("TOP_ROOM", room.tops),
            ("BLOCK_ROOM", blocks),
        ];
        let constants: String = constants.iter().map(|(name, value)| format!("const {name} = {value}u;\n")).collect();
        let buffer_bytes = vec![
            4 * HALF_WORDS as u32 * halves,  // halves
            report_bytes(MOST_PIECES),       // report
            4 * room.buckets,                // buckets
            8 * room.tops,                   // tops
            4 * room.bottoms,                // bottoms
            4 * GROUPS * blocks,             // headers
            4 * blocks,                      // summaries
            16 * (room.tops / 256 + halves), // tiles
            16,                              // launch
        ];
        let stage = |text: &str, scatter: bool| {
            let source = format!("{constants}const SCATTER = {scatter};\n{}{text}", include_str!("shared.wgsl"));
            let is_used = |binding: &u32| source.contains(&format!("@binding({binding})"));
            Stage { bindings: (0..buffer_bytes.len() as u32).filter(is_used).collect(), source }
        };
        let stages = vec![
            stage(include_str!("list.wgsl"), false),
            stage(include_str!("scan.wgsl"), false),
            stage(include_str!("list.wgsl"), true),
            stage(include_str!("summarise.wgsl"), false),
            stage(include_str!("match.wgsl"), false),
        ];
        Self { buffer_bytes, stages }
    }
}

fn report_bytes(pieces: usize) -> u32 {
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
fn as_typed_array<S: serde::Serializer>(words: &[u32], serializer: S) -> std::result::Result<S::Ok, S::Error> {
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
