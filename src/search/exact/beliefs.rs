//! Guesses how likely each open square is to hold a queen, by belief propagation.
//!
//! A square sends each of its four lines a message: the odds that it holds a queen, judged by its other three lines. A
//! line sends back the sum of the messages from its other squares. On a sparse board, a few rounds of that guide the
//! search far better than counts of open squares do.
//! Beliefs only order the search, so a wrong one costs time and nothing else.
//!
//! Only `+ − × ÷` are used, which give the same bits on every machine.

use crate::base::lanes::Lanes;
use crate::base::random::Random;
use crate::search::exact::table::{SquareId, Table};

/// Odds stay within this factor of 1, so that subtracting one from a sum keeps some precision.
const MOST_ODDS: f64 = 1e6;
const LEAST_INCOMING: f64 = 1e-9;
/// Each belief is raised at random by up to 1 / `NOISE` of itself, so that each restart explores another tree.
const NOISE: usize = 2;

pub(crate) struct Beliefs {
    /// For each square: its four lines, and the message that it last sent to each.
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

    pub fn odds(&self, id: SquareId) -> f64 {
        self.odds[usize::from(id)]
    }

    /// Passes one round of messages over the open squares of a state, and returns the number of those squares.
    pub fn revise(&mut self, table: &Table, state: &[Lanes]) -> usize {
        let open: Vec<usize> = (0..self.lines.len()).filter(|&id| table.is_open(state, id as SquareId)).collect();
        // A diagonal may stay empty, which counts as one more square with even odds.
        self.sums.fill(1.0);
        self.sums[..2 * table.rows].fill(0.0);
        for &id in &open {
            for (&line, message) in self.lines[id].iter().zip(self.messages[id]) {
                self.sums[usize::from(line)] += message;
            }
        }
        for &id in &open {
            let (lines, messages) = (self.lines[id].map(usize::from), &mut self.messages[id]);
            let incoming = [0, 1, 2, 3].map(|side| (self.sums[lines[side]] - messages[side]).max(LEAST_INCOMING));
            let odds = 1.0 / incoming.iter().product::<f64>();
            for side in 0..4 {
                messages[side] = (odds * incoming[side]).clamp(1.0 / MOST_ODDS, MOST_ODDS);
                self.sums[lines[side]] = incoming[side] + messages[side];
            }
            self.odds[id] = odds * (100 * NOISE + self.random.below(100)) as f64;
        }
        open.len()
    }
}
