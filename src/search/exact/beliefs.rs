//! Guesses how likely each open square is to hold a queen, by belief propagation.
//!
//! A square tells each of its four lines the odds that its other three lines give it a queen. A line answers with the
//! sum of its other squares. On a sparse board a few rounds of that are a far better guide to a solution than
//! counts of open squares are. Beliefs only order the search, so a wrong one costs time and nothing else.
//!
//! Only `+ − × ÷` are used, which give the same bits on every machine.

use crate::base::simd::lanes::Lanes;
use crate::search::exact::table::{Spot, Table};
use crate::search::random::Random;

/// Odds stay within this factor of 1, so that taking one off a sum leaves some digits.
const MOST_ODDS: f64 = 1e6;
const LEAST_RIVALS: f64 = 1e-9;
/// Each belief is raised at random by up to one part in this many, so that each restart goes another way.
const NOISE: usize = 2;

pub(crate) struct Beliefs {
    /// For each square: its four lines, and what it last told each.
    lines: Vec<[u16; 4]>,
    messages: Vec<[f64; 4]>,
    odds: Vec<f64>,
    sums: Vec<f64>,
    random: Random,
}

impl Beliefs {
    pub fn new(table: &Table) -> Self {
        let (lines, total) = table.all_lines();
        let (messages, odds) = (vec![[1.0; 4]; lines.len()], vec![0.0; lines.len()]);
        Self { lines, messages, odds, sums: vec![0.0; total], random: Random::new(0) }
    }

    pub fn odds(&self, spot: Spot) -> f64 {
        self.odds[usize::from(spot)]
    }

    /// One round over the open squares of a state, going on from the last. It returns their number.
    pub fn revise(&mut self, table: &Table, state: &[Lanes]) -> usize {
        let open: Vec<usize> = (0..self.lines.len()).filter(|&spot| table.is_open(state, spot as Spot)).collect();
        // A diagonal may stay empty, which counts as one more square with even odds.
        self.sums.fill(1.0);
        self.sums[..2 * table.rows()].fill(0.0);
        for &spot in &open {
            for (&line, message) in self.lines[spot].iter().zip(self.messages[spot]) {
                self.sums[usize::from(line)] += message;
            }
        }
        for &spot in &open {
            let (lines, messages) = (self.lines[spot].map(usize::from), &mut self.messages[spot]);
            let rivals = [0, 1, 2, 3].map(|side| (self.sums[lines[side]] - messages[side]).max(LEAST_RIVALS));
            let odds = 1.0 / rivals.iter().product::<f64>();
            for side in 0..4 {
                messages[side] = (odds * rivals[side]).clamp(1.0 / MOST_ODDS, MOST_ODDS);
                self.sums[lines[side]] = rivals[side] + messages[side];
            }
            self.odds[spot] = odds * (100 * NOISE + self.random.below(100)) as f64;
        }
        open.len()
    }
}
