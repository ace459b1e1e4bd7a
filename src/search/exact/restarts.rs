//! When an exact search starts again from its root.
//!
//! Run times have a heavy tail: one bad early choice can cost a huge tree. So each run has a budget of failures. The
//! budget grows without bound, which keeps the search complete.

const FIRST_BUDGET: u64 = 64;
/// A run goes on past its budget if, within that budget, it searched at least 1/100 of what was left of its tree. A
/// restart would throw that work away, and a proof that there is no solution needs the whole tree.
const WORTH_FINISHING: f64 = 100.0;

pub(crate) struct Restarts {
    budget: u64,
    left: u64,
    /// The share of the tree that was untried when this budget began.
    untried: f64,
}

impl Restarts {
    pub fn new() -> Self {
        Self { budget: FIRST_BUDGET, left: FIRST_BUDGET, untried: 1.0 }
    }

    pub fn never() -> Self {
        Self { left: u64::MAX, ..Self::new() }
    }

    /// Counts a failure, and says whether to restart. `choices` gives, from the root down, how many branches of each
    /// open choice are untried, and how many it has.
    #[inline(always)]
    pub fn is_due(&mut self, choices: impl Iterator<Item = (u32, u32)>) -> bool {
        self.left -= 1;
        self.left == 0 && self.end_run(choices)
    }

    #[cold]
    fn end_run(&mut self, choices: impl Iterator<Item = (u32, u32)>) -> bool {
        self.budget += self.budget / 2;
        self.left = self.budget;
        let (mut untried, mut share) = (0.0, 1.0);
        for (left, width) in choices {
            share /= f64::from(width);
            untried += share * f64::from(left);
        }
        let stalled = untried > self.untried * (1.0 - 1.0 / WORTH_FINISHING);
        self.untried = if stalled { 1.0 } else { untried };
        stalled
    }
}
