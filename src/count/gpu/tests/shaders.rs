//! The sums of the shaders against those of the CPU, unit by unit, and the proof that a submission is whole.

use super::{any_card, plan_of};
use crate::base::job::Job;
use crate::count::counter::Counter;
use crate::count::gpu::card::Device;
use crate::count::gpu::host::{MOST_PIECES, Outcome, Setup, Submission};
use crate::count::gpu::piece::{Piece, Room};
use crate::count::plan::Plan;
use crate::count::tests::{narrowed, sum_of, units_of};

fn device_with(room: Room) -> Option<Box<dyn Device>> {
    Some((any_card()?.open)(&Setup::new(room)).unwrap())
}

fn run(device: &mut dyn Device, pieces: &[Piece]) -> Outcome {
    device.submit(&Submission::new(pieces, 1850));
    Outcome::read(&device.receive().unwrap(), pieces, 1850)
}

fn sums(device: &mut dyn Device, pieces: &[Piece]) -> Vec<u64> {
    let Outcome::Whole(sums) = run(device, pieces) else { panic!("the submission is not whole") };
    sums
}

fn pieces_of(plan: &Plan) -> impl Iterator<Item = Piece> {
    (0..plan.units()).filter_map(|index| Some(Piece::new(index, plan.units.halves(plan.unit_number(index))?)))
}

fn sum_on_cpu(plan: &Plan, piece: &Piece) -> u64 {
    sum_of(plan, &piece.unit, plan.most_rows) as u64
}

#[test]
fn every_unit_up_to_size_15_has_the_sum_that_the_cpu_gives() {
    let Some(mut device) = device_with(Room::new(128 << 20)) else { return };
    for plan in (10..=15).map(plan_of) {
        let mut counter = Counter::new(&plan);
        for pieces in Vec::from_iter(pieces_of(&plan)).chunks(MOST_PIECES) {
            for (Piece { index, .. }, sum) in pieces.iter().zip(sums(&mut *device, pieces)) {
                assert_eq!(u128::from(sum), counter.assign(*index..index + 1).finish(), "{}: {index}", plan.board());
            }
        }
    }
}

#[test]
fn sampled_units_of_each_size_up_to_28_have_the_sums_that_the_cpu_gives() {
    let Some(mut device) = device_with(Room::new(128 << 20)) else { return };
    let short_lists = (25..=28).map(|size| plan_of(size).in_scheme("halves-1").unwrap());
    for plan in (16..=28).map(plan_of).chain(short_lists) {
        // Larger units would take a software adapter minutes, so it gets a part of each.
        let parts = pieces_of(&plan).filter_map(|mut piece| {
            while piece.cost > 600_000.0 {
                let mut parts = piece.parts().filter(|parts| !parts.is_empty())?;
                piece = parts.swap_remove(piece.index as usize % parts.len());
            }
            Some(piece)
        });
        let pieces = Vec::from_iter(parts.filter(|piece| sum_on_cpu(&plan, piece) > 0).take(2));
        let expected = Vec::from_iter(pieces.iter().map(|piece| sum_on_cpu(&plan, piece)));
        assert_eq!(sums(&mut *device, &pieces), expected, "{} in {}", plan.board(), plan.scheme());
    }
}

/// The parts above have short halves. Here one half keeps its full height, on either side.
#[test]
fn halves_of_12_and_13_rows_have_the_sums_that_the_cpu_gives() {
    let Some(mut device) = device_with(Room::new(128 << 20)) else { return };
    for (size, tall_side, height) in [(24, 0, 12), (28, 1, 13)] {
        let plan = plan_of(size);
        let parts = units_of(&plan).filter_map(|(_, unit)| Some(Piece::new(0, narrowed(unit, 1 - tall_side, 9)?)));
        let piece = parts.filter(|piece| piece.cost < 2e6).find(|piece| sum_on_cpu(&plan, piece) > 0).unwrap();
        assert_eq!(piece.unit.halves[tall_side].height(), height);
        let expected = sum_on_cpu(&plan, &piece);
        assert_eq!(sums(&mut *device, &[piece]), [expected], "size {size}");
    }
}

/// Each fault is a change to the text of a stage, by which it leaves a little work undone and goes on.
#[test]
fn work_that_a_stage_drops_in_silence_is_noticed() {
    let Some(mut card) = any_card() else { return };
    let pieces = Vec::from_iter(pieces_of(&plan_of(18)).take(1));
    let faults: [(&[usize], _, _); 7] = [
        // Both listings lose the same placements, as when a driver cuts a loop short.
        (&[0, 2], "while safe != 0u {", "while safe != 0u && emitted < 5u {"),
        (&[0, 2], "if row + 1u == last { break; }", "if row + 1u == last { break; } if emitted > 5u { return; }"),
        (&[2], "if once || twice {", "if (once || twice) && bucket != 1u {"),
        (&[3], "block < end;", "block + 1u < end;"),
        (&[4], "if tile.tops == 0u {", "if tile.tops == 0u || place.x == 1u {"),
        (&[4], "offer(block.x, summary.x,", "offer(block.x + 9999u * u32(thread == 1u), summary.x,"),
        (&[4], "i < waiting;", "i + 1u < waiting;"),
    ];
    for (stages, right, wrong) in faults {
        let mut setup = Setup::new(Room::new(32 << 20));
        for &stage in stages {
            let source = &mut setup.stages[stage].source;
            assert!(source.contains(right), "{right}");
            *source = source.replace(right, wrong);
        }
        assert!(matches!(run(&mut *(card.open)(&setup).unwrap(), &pieces), Outcome::Short), "{wrong}");
    }
}

#[test]
fn lists_that_do_not_fit_and_reports_that_are_old_are_not_taken_for_whole() {
    let Some(mut device) = device_with(Room { tops: 1024, bottoms: 2048, buckets: 1 << 16 }) else { return };
    let pieces = Vec::from_iter(pieces_of(&plan_of(16)).take(8));
    assert!(matches!(run(&mut *device, &pieces), Outcome::Full));

    let pieces = Vec::from_iter(pieces_of(&plan_of(12)).take(2));
    device.submit(&Submission::new(&pieces, 1));
    let report = device.receive().unwrap();
    assert!(matches!(Outcome::read(&report, &pieces, 1), Outcome::Whole(_)));
    assert!(matches!(Outcome::read(&report, &pieces, 2), Outcome::Short));
}
