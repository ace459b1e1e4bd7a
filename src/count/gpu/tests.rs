//! The shaders against the CPU on whatever adapter there is, and each safeguard against a device that is made to fail.

mod faults;
mod policy;
mod shaders;

use crate::board::position::Position;
use crate::board::size::Size;
use crate::count::gpu::GpuUse;
use crate::count::gpu::card::{self, Card};
use crate::count::plan::Plan;

/// OEIS A000170, from size 10.
const PUBLISHED: [u128; 7] = [724, 2680, 14_200, 73_712, 365_596, 2_279_184, 14_772_512];

fn published(size: u64) -> u128 {
    PUBLISHED[size as usize - 10]
}

fn plan_of(size: u64) -> Plan {
    Plan::fastest(Position::empty(Size::new(size).unwrap())).unwrap()
}

/// A card, or else a software adapter. With neither the test is skipped, unless the test script has seen a driver.
fn any_card() -> Option<Box<dyn Card>> {
    let found = card::choose(card::find(), GpuUse::Always).map(|mut cards| cards.remove(0));
    if let Err(refusal) = &found {
        assert!(std::env::var_os("NEEDS_ADAPTER").is_none_or(|value| value.is_empty()), "{refusal}");
        eprintln!("skipped: {refusal}");
    }
    found.ok()
}
