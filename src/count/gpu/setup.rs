//! The buffers and the shaders that a host creates on a device.

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result};
use crate::count::gpu::GpuUse;
use crate::count::gpu::piece::{HALF_WORDS, MOST_ROWS, STACK_DEPTH};
use crate::count::gpu::submission::report_bytes;
use crate::count::plan::Plan;
use crate::count::scheme::Scheme;

/// The bits of a signature that each of the sieve's four tables covers.
pub(super) const FIELD: u32 = 7;
/// The groups of eight bottoms in a block. At size 22, half as many give the match 7% fewer groups and twice the
/// summaries to look at, and twice as many give it 11% more groups.
const GROUPS: u32 = 8;
pub(super) const BLOCK_BOTTOMS: u32 = 8 * GROUPS;
pub(super) const LIST_THREADS: u32 = 128;
pub(super) const MOST_PIECES: usize = 1024;
/// What `match.wgsl` needs, rounded up.
const WORKGROUP_BYTES: u32 = 24 << 10;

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
            Err(no_gpu(&format!("{name} has {workgroup_bytes} bytes of workgroup memory, and needs {WORKGROUP_BYTES}")))
        } else if self.is_software && choice != GpuUse::Always {
            Err(no_gpu(&format!("{name} runs on the CPU")))
        } else {
            Ok(())
        }
    }
}

pub(super) fn no_gpu(cause: &str) -> Error {
    Error::Unsupported(format!("there is no GPU to count on: {cause}"))
}

/// How many of each the buffers hold, or a submission needs.
#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    pub tops: u32,
    pub bottoms: u32,
    pub buckets: u32,
}

impl Room {
    /// Enough for a few of the largest units of this plan, if the adapter allows. A device takes about 2.4 times the
    /// bytes of one list.
    pub fn new(plan: &Plan, adapter: &Adapter) -> Self {
        let megabytes = match plan.position().size().get() {
            _ if plan.scheme == Scheme::TallHalves => 512,
            ..=17 => 16,
            _ => 128,
        };
        let bytes = (adapter.binding_bytes as u32).min(megabytes << 20);
        Self { tops: bytes / 8, bottoms: bytes / 4, buckets: bytes / 16 }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            tops: self.tops + other.tops,
            bottoms: self.bottoms + other.bottoms,
            buckets: self.buckets + other.buckets,
        }
    }

    pub fn divided(self, by: u32) -> Self {
        Self { tops: self.tops / by, bottoms: self.bottoms / by, buckets: self.buckets / by }
    }

    pub fn holds(self, need: Self) -> bool {
        need.tops <= self.tops && need.bottoms <= self.bottoms && need.buckets <= self.buckets
    }
}

/// The buffers, in the order of their bindings in every shader.
#[derive(Clone, Copy)]
enum Buffer {
    Halves,
    Report,
    Buckets,
    Tops,
    Bottoms,
    Headers,
    Summaries,
    Tiles,
    Launch,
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
    pub reads: Vec<u32>,
    pub writes: Vec<u32>,
}

impl Setup {
    pub(super) fn new(room: Room) -> Self {
        use Buffer::*;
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
        let stage = |texts: &[&str], reads: &[Buffer], writes: &[Buffer]| {
            let [reads, writes] = [reads, writes].map(|buffers| buffers.iter().map(|&buffer| buffer as u32).collect());
            Stage { source: constants.clone() + include_str!("shared.wgsl") + &texts.concat(), reads, writes }
        };
        let list = |scatter| stage(&[scatter, include_str!("list.wgsl")], &[Halves], &[Report, Buckets, Tops, Bottoms]);
        Self {
            buffer_bytes: vec![
                4 * HALF_WORDS as u32 * halves,
                report_bytes(MOST_PIECES),
                4 * room.buckets,
                8 * room.tops,
                4 * room.bottoms,
                4 * GROUPS * blocks,
                4 * blocks,
                16 * (room.tops / 256 + halves),
                16,
            ],
            stages: vec![
                list("const SCATTER = false;\n"),
                stage(&[include_str!("scan.wgsl")], &[Halves], &[Report, Buckets, Tiles]),
                list("const SCATTER = true;\n"),
                stage(&[include_str!("summarise.wgsl")], &[Halves, Buckets], &[Report, Headers, Summaries, Launch]),
                stage(&[include_str!("match.wgsl")], &[Tops, Bottoms, Headers, Summaries, Tiles], &[Report]),
            ],
        }
    }
}
