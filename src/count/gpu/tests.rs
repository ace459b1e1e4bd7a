//! The shaders against the CPU on whatever adapter there is, and each safeguard against a device that is made to fail.

mod faults;
mod policy;
mod shaders;

use crate::count::gpu::GpuUse;
use crate::count::gpu::card::{self, Card};
use crate::count::tests::{PUBLISHED, plan_of};

fn published(size: u32) -> u128 {
    PUBLISHED[size as usize - 10]
}

/// A card, or else a software adapter. With neither the test is skipped, unless the test script has seen a driver.
fn any_card() -> Option<Card> {
    let found = card::choose(card::find(), GpuUse::Always).map(|mut cards| cards.remove(0));
    if let Err(refusal) = &found {
        assert!(std::env::var_os("NEEDS_ADAPTER").is_none_or(|value| value.is_empty()), "{refusal}");
        eprintln!("skipped: {refusal}");
    }
    found.ok()
}
