//! Counts the units of an empty board on a GPU. `docs/internals/counting.md` explains the stages and the safeguards.
//!
//! All decisions are made here, for both hosts. A [`feeder::Feeder`] cuts units into pieces and packs them into
//! submissions, and the [`ledger::Ledger`] of the schedule has their sums checked before they count. A host only creates
//! what a [`host::Setup`] lists and runs each [`host::Submission`]: `device.rs` with wgpu, and
//! `www/lib/gpu/device.ts` with WebGPU.

#[cfg(feature = "threads")]
pub(crate) mod card;
#[cfg(feature = "gpu")]
mod device;
pub(crate) mod feeder;
pub(crate) mod host;
pub(crate) mod ledger;
mod piece;
#[cfg(all(test, feature = "gpu"))]
mod tests;

use crate::base::error::{Error, Result};
use crate::base::wording::named;
use crate::count::halves::empty::Halves;
use crate::count::plan::{Measure, Plan};
use crate::count::scheme::Scheme;

/// When a count uses a GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GpuUse {
    /// Real GPUs join the threads if the count is long, and stay if they are faster than a core.
    Auto,
    /// Only the threads count.
    Never,
    /// Whatever adapter there is counts, a software one too, and the threads only check it.
    Always,
}

impl GpuUse {
    /// Every choice, the default first.
    pub const ALL: &[Self] = &[Self::Auto, Self::Never, Self::Always];

    /// The name that the command and the package take.
    pub fn name(self) -> &'static str {
        ["auto", "never", "always"][self as usize]
    }

    /// The choice as it applies to a plan. `Always` is refused if no GPU can count it.
    pub(crate) fn for_plan(self, plan: &Plan) -> Result<Self> {
        let is_halves = matches!(plan.scheme, Scheme::Halves | Scheme::TallHalves);
        let cause = match plan.measure {
            Measure::Sum | Measure::Classes if is_halves => return Ok(self),
            _ if self != Self::Always => return Ok(Self::Never),
            _ if !plan.position().is_empty() => "it has queens or blocked squares".into(),
            _ if !Halves::SIZES.contains(&plan.position().size().get()) => {
                format!("it has size {}", plan.position().size())
            }
            Measure::Sum | Measure::Classes => format!("it is counted in the scheme {}", plan.scheme()),
            _ => "more than a count is asked for".into(),
        };
        let (least, most) = Halves::SIZES.into_inner();
        Err(Error::Unsupported(format!(
            "a GPU cannot count this board, because {cause}; it counts only empty boards of size {least} to {most}, in their usual scheme"
        )))
    }
}

impl std::str::FromStr for GpuUse {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        named("choice of GPU", name, Self::ALL, Self::name)
    }
}

/// What the GPUs of a count are doing, and what has gone wrong with them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GpuStatus {
    /// The names of the adapters that are at work.
    pub at_work: Option<String>,
    /// The names of the adapters whose sums are in the tally.
    pub in_tally: Option<String>,
    /// A sentence for each fault so far. None of them stops the count.
    pub warnings: Vec<String>,
    /// How often an adapter's sums were taken out of the tally. When this rises, replace any stored checkpoint at once.
    pub withdrawals: u32,
}
