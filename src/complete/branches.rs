//! Counts the completions of a position by plain bitmask search, cut into the branches of its first rows.

use std::task::Poll;

use crate::bits::{low_bits, ones};
use crate::{Job, Position};

const ENOUGH_UNITS: usize = 500;
const NODES_PER_STEP: u32 = 50_000;

/// The attacks on the next row, from the queens above it.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    row: usize,
    columns: u64,
    rightwards: u64,
    leftwards: u64,
}

impl Node {
    fn children(self, allowed: &[u64]) -> impl Iterator<Item = Self> + use<> {
        ones(allowed[self.row] & !(self.columns | self.rightwards | self.leftwards)).map(move |column| Self {
            row: self.row + 1,
            columns: self.columns | 1 << column,
            rightwards: (self.rightwards | 1 << column) << 1,
            leftwards: (self.leftwards | 1 << column) >> 1,
        })
    }
}

/// The search tree of a position up to size 64, cut into independent units.
#[derive(Clone, Debug)]
pub(crate) struct Branches {
    allowed: Vec<u64>,
    roots: Vec<Node>,
}

impl Branches {
    /// Stored checkpoints name this. Other units, or another order of them, need another name.
    pub const SCHEME: &str = "branches-1";

    pub fn new(position: &Position) -> Self {
        let size = position.size().get();
        let mut allowed = vec![low_bits(size); size as usize];
        for queen in position.queens() {
            allowed[queen.row as usize] &= 1 << queen.column;
        }
        for square in position.blocked() {
            allowed[square.row as usize] &= !(1 << square.column);
        }
        let mut roots = vec![Node::default()];
        while size > 9 && roots.len() < ENOUGH_UNITS && roots.first().is_some_and(|root| root.row < allowed.len()) {
            roots = roots.iter().flat_map(|root| root.children(&allowed)).collect();
        }
        Self { allowed, roots }
    }

    pub fn units(&self) -> u64 {
        self.roots.len() as u64
    }

    /// Counts the completions in one unit.
    pub fn count(&self, unit: u64) -> impl Job<Output = u128> + Send + use<> {
        Walk { allowed: self.allowed.clone(), stack: vec![self.roots[unit as usize]], found: 0 }
    }
}

struct Walk {
    allowed: Vec<u64>,
    stack: Vec<Node>,
    found: u128,
}

impl Job for Walk {
    type Output = u128;

    fn step(&mut self) -> Poll<u128> {
        for _ in 0..NODES_PER_STEP {
            match self.stack.pop() {
                None => return Poll::Ready(self.found),
                Some(node) if node.row == self.allowed.len() => self.found += 1,
                Some(node) => self.stack.extend(node.children(&self.allowed)),
            }
        }
        Poll::Pending
    }
}
