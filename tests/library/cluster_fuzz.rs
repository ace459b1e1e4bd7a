//! Feeds damaged checkpoints and shard results to their readers, half of them with the checksum made right again.
//!
//! The tests make a quick run. For a long one: `FUZZ_SEED=7 FUZZ_CASES=5000000 cargo test --features cluster cluster_fuzz`.

use crc::{CRC_32_ISO_HDLC, Crc};
use nqueens::cluster::{CountedBoard, Results, Shard, ShardResult};
use nqueens::{Counter, Error, Job, Plan, Position, Size, Square, Tally};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

const LONGEST_MESSAGE: usize = 4000;
#[rustfmt::skip]
const WORDS: [&str; 24] = [
    "", " ", ",", "-", "+", "=", ":", "\"", "\\", "[", "]", "{", "}", "[0,0]", "[[1,1],[1,1]]", "true", "null", "\n",
    "\0", "\u{feff}", "♛", "1e3", " crc=", ",0-1",
];

struct Mutator(Pcg32);

impl Mutator {
    /// Runs `case` many times, with a mutator that is seeded once.
    fn run(mut case: impl FnMut(&mut Self)) {
        let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().expect(name));
        let mut mutator = Self(Pcg32::seed_from_u64(setting("FUZZ_SEED", 1850)));
        (0..setting("FUZZ_CASES", 5000)).for_each(|_| case(&mut mutator));
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// A small number, or one beside a power of two at which some type overflows.
    fn number(&mut self) -> String {
        match self.below(4) {
            0 => self.below(10).to_string(),
            1 => self.below(1000).to_string(),
            2 => "9".repeat(self.below(60)),
            _ => {
                (u128::MAX >> [0, 1, 8, 64, 65, 96, 97][self.below(7)]).wrapping_add(self.below(2) as u128).to_string()
            }
        }
    }

    fn mutate(&mut self, text: &str) -> String {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..=self.below(3) {
            let start = self.below(bytes.len() + 1);
            let end = bytes.len().min(start + self.below(12));
            let (place, new) = match self.below(8) {
                0 => (start..end, WORDS[self.below(WORDS.len())].into()),
                1 => (start..bytes.len().min(start + 1), vec![self.below(256) as u8]),
                2 => (start..start, bytes[start..end].repeat(1 << self.below(6))),
                3 => (start..bytes.len(), Vec::new()),
                // A whole number for another keeps the syntax, and so reaches the checks behind it.
                _ => {
                    let start = start + bytes[start..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
                    let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                    (start..start + digits, self.number().into())
                }
            };
            bytes.splice(place, new);
        }
        String::from_utf8_lossy(&bytes).into()
    }
}

fn checksum(text: &str) -> String {
    const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}

fn boards() -> [CountedBoard; 3] {
    let size = Size::new(11).unwrap();
    let position = Position::new(size, vec![Square::new(3, 3)], vec![Square::new(0, 1), Square::new(9, 4)]).unwrap();
    let empty = Position::empty(size);
    [CountedBoard::new(&empty, false), CountedBoard::new(&empty, true), CountedBoard::new(&position, false)]
}

/// A fresh tally, and a checkpoint of it in which stretches of units are done.
fn with_gaps(plan: &Plan) -> (Tally, String) {
    let fresh = Tally::of_shard(plan, 2, 3).unwrap();
    let mut tally = fresh.clone();
    while let (Some(units), _) = (tally.claim(fresh.units() / 9), tally.claim(fresh.units() / 7)) {
        tally.record(units, 1234);
    }
    (fresh, tally.checkpoint())
}

/// Whatever a checkpoint says, a count that accepts it must cover each remaining unit once.
fn check_finishes(fresh: &Tally, mut tally: Tally) {
    assert_eq!(fresh.clone().resume(&tally.checkpoint()).unwrap().checkpoint(), tally.checkpoint());
    let expected = tally.sum() + u128::from(fresh.units() - tally.units_done());
    while let Some(units) = tally.claim(fresh.units() / 4) {
        tally.record(units.clone(), (units.end - units.start).into());
    }
    assert_eq!((tally.units_done(), tally.sum()), (fresh.units(), expected));
}

#[test]
fn a_damaged_checkpoint_is_refused_or_harmless() {
    let samples = boards().map(|board| with_gaps(&board.plan().unwrap()));
    let mut forgeries_accepted = 0;
    Mutator::run(|mutator| {
        let (fresh, good) = &samples[mutator.below(samples.len())];
        let forged = mutator.below(2) == 0;
        let text = if forged {
            let body = mutator.mutate(good.split_once(" crc=").unwrap().0);
            format!("{body} crc={}", checksum(&body))
        } else {
            mutator.mutate(good)
        };
        match fresh.clone().resume(&text) {
            Ok(tally) if forged => {
                forgeries_accepted += u32::from(&text != good);
                check_finishes(fresh, tally);
            }
            Ok(tally) => assert_eq!(&tally.checkpoint(), good, "{text}"),
            Err(error) => {
                assert!(matches!(error, Error::BadCheckpoint(words) if words.len() < LONGEST_MESSAGE), "{text}")
            }
        }
    });
    assert!(forgeries_accepted > 0, "the forger no longer matches the format");
}

/// The two shard results of a board, and their total.
fn halves(board: CountedBoard) -> ([String; 2], u128) {
    let plan = board.plan().unwrap();
    let results = [1, 2].map(|index| {
        let shard = Shard::new(index, 2).unwrap();
        let sum = Counter::new(&plan).assign(shard.units(&plan)).finish();
        ShardResult { board: board.clone(), scheme: plan.scheme().into(), shard, sum }.to_string()
    });
    (results, plan.count())
}

#[test]
fn a_damaged_shard_result_is_refused_or_harmless() {
    let samples = boards().map(halves);
    let mut forgeries_accepted = 0;
    Mutator::run(|mutator| {
        let ([first, second], total) = &samples[mutator.below(samples.len())];
        let forged = mutator.below(2) == 0;
        let text = if forged {
            // The same changes in both lines can make them agree on a board that does not exist.
            let seed = mutator.0.next_u64();
            let forge = |result: &String| {
                let fields = Mutator(Pcg32::seed_from_u64(seed)).mutate(result.split_once(",\"crc\"").unwrap().0);
                format!("{fields},\"crc\":\"{}\"}}\n", checksum(&format!("{fields}}}")))
            };
            forge(first) + &if mutator.below(2) == 0 { forge(second) } else { second.clone() }
        } else {
            mutator.mutate(&format!("{first}\n{second}\n"))
        };
        let mut results = Results::default();
        results.read("text", &text);
        let run = results.into_whole_run().inspect(|run| assert!(run.outliers().is_empty() || forged, "{text}"));
        match run.map_err(|faults| faults.to_string()).and_then(|run| run.total().map_err(|error| error.to_string())) {
            Ok(found) if forged => forgeries_accepted += u32::from(found.count != *total),
            Ok(found) => assert_eq!(found.count, *total, "{text}"),
            Err(failure) => assert!(failure.len() < LONGEST_MESSAGE, "{text}"),
        }
    });
    assert!(forgeries_accepted > 0, "the forger no longer matches the format");
}
