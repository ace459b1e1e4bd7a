//! Decides which sums of GPUs may enter the tally, and takes them out again if a GPU proves wrong.
//!
//! ```text
//!  handed in --> held --> on trial --> in the tally, and so in checkpoints
//!                            |              |
//!                 the CPU counts a few      |
//!                            |              |
//!                        a mismatch: all three are withdrawn, and counted again
//! ```
//!
//! Each trial checks the newest unit in it. So a checkpoint only holds sums after which their adapter was still found
//! right, wherever a pause or a crash falls, and no count ends while a check is open.

use std::ops::Range;

use crate::count::gpu::{GpuStatus, GpuUse};
use crate::count::plan::Plan;
use crate::count::schedule::Batch;
use crate::count::tally::{Tally, add};

/// Finding an adapter and compiling the shaders takes a core about a second, so a shorter count does not wake a GPU.
const LEAST_SECONDS_LEFT: f64 = 5.0;
/// The CPU counts all of an adapter's first units, and then one in so many.
const FIRST_UNITS: usize = 4;
const UNITS_FOR_A_CHECK: usize = 256;
/// Where the CPU cannot keep up with that share, the trials grow longer and the share smaller.
const MOST_CHECKS_IN_A_TRIAL: usize = 16;
/// A trial starts after this much of an adapter's time even with fewer units, so that a pause loses little.
const MOST_HELD_SECONDS: f64 = 5.0;

/// The GPUs of one schedule. Each has an *account* of the units that it has counted.
pub(crate) struct Ledger {
    pub choice: GpuUse,
    pub accounts: Vec<Account>,
    /// Claimed units that the CPU is to count before any others: checks, and those that a GPU has left to it.
    pub for_cpu: Vec<u64>,
    warnings: Vec<String>,
}

/// A unit, and the sum that an adapter gave for it.
type Entry = (u64, u64);

#[derive(Default)]
pub(crate) struct Account {
    name: String,
    /// Whether it gets no more units. Its sums so far still count, once they pass their trial.
    pub is_retired: bool,
    is_wrong: bool,
    pub is_busy: bool,
    /// In units a second, once it is known.
    pub speed: Option<f64>,
    /// The unit after the one that it claimed last.
    next_unit: Option<u64>,
    held: Vec<Entry>,
    pub held_seconds: f64,
    on_trial: Vec<Entry>,
    /// The entries on trial for which the CPU's sum is still to come.
    checks: Vec<Entry>,
    checks_passed: usize,
    /// Its units in the tally, and their sum.
    recorded: Vec<Range<u64>>,
    sum: u128,
}

impl Ledger {
    /// No GPU joins until `choice` is changed.
    pub fn new() -> Self {
        Self { choice: GpuUse::Never, accounts: Vec::new(), for_cpu: Vec::new(), warnings: Vec::new() }
    }

    /// Whether to look for adapters, given the time that the CPU alone would still need.
    pub fn wants_gpu(&self, seconds_left: Option<f64>) -> bool {
        self.choice == GpuUse::Auto && seconds_left.is_some_and(|seconds| seconds >= LEAST_SECONDS_LEFT)
    }

    /// Whether a GPU has joined. A worker that finds nothing to claim must then stay to the end, as units can come back.
    pub fn has_accounts(&self) -> bool {
        !self.accounts.is_empty()
    }

    /// Whether the CPU takes units of its own, beside those that it is given from here.
    pub fn shares_with_cpu(&self) -> bool {
        self.choice != GpuUse::Always || self.accounts.iter().all(|account| account.is_retired)
    }

    /// The units that the adapters at work count in a second, as far as that is known.
    pub fn speed(&self) -> f64 {
        self.accounts.iter().filter(|account| !account.is_retired).filter_map(|account| account.speed).sum()
    }

    pub fn status(&self) -> GpuStatus {
        let names = |include: fn(&Account) -> bool| {
            let names = self.accounts.iter().filter(|account| include(account)).map(|account| &*account.name);
            Some(Vec::from_iter(names).join(" + ")).filter(|names| !names.is_empty())
        };
        GpuStatus {
            at_work: names(|account| !account.is_retired),
            in_tally: names(|account| !account.recorded.is_empty()),
            warnings: self.warnings.clone(),
            withdrawals: self.accounts.iter().filter(|account| account.is_wrong).count() as u32,
        }
    }

    /// Opens an account for an adapter, and gives its number.
    pub fn open(&mut self, name: String) -> usize {
        self.accounts.push(Account { name, ..Account::default() });
        self.accounts.len() - 1
    }

    /// Retires an adapter with a warning.
    pub fn give_up(&mut self, id: usize, fault: &str) {
        self.accounts[id].is_retired = true;
        self.warnings.push(format!("The GPU {} {fault}", self.accounts[id].name));
    }

    /// The next unit for an adapter. Its units lie in a few long ranges, so a withdrawal leaves a short checkpoint.
    pub fn claim(&mut self, id: usize, tally: &mut Tally) -> Option<u64> {
        let account = Some(&mut self.accounts[id]).filter(|account| !account.is_retired)?;
        let unit = tally.claim_apart(account.next_unit)?;
        account.next_unit = Some(unit + 1);
        Some(unit)
    }

    /// Takes a unit from an adapter: with its sum, or with none if it is left to the CPU.
    pub fn hand_in(&mut self, id: usize, unit: u64, sum: Option<u64>, tally: &mut Tally) {
        match sum {
            None => self.for_cpu.push(unit),
            Some(_) if self.accounts[id].is_wrong => tally.release(unit),
            Some(sum) => self.accounts[id].held.push((unit, sum)),
        }
    }

    /// Records a trial that has passed, and starts the next if one is due.
    pub fn advance(&mut self, id: usize, plan: &Plan, tally: &mut Tally) {
        let account = &mut self.accounts[id];
        while account.checks.is_empty() {
            for (unit, sum) in account.on_trial.drain(..) {
                tally.record(unit..unit + 1, sum.into());
                add(&mut account.recorded, &(unit..unit + 1));
                account.sum += u128::from(sum);
            }
            if !account.is_due() {
                return;
            }
            account.start_trial(plan);
            self.for_cpu.extend(account.checks.iter().map(|check| check.0));
        }
    }

    /// Compares a batch of the CPU with the sum of an adapter, if it is a check. It says whether that settles the batch.
    pub fn compare(&mut self, batch: &Batch, plan: &Plan, tally: &mut Tally) -> bool {
        let found = self.accounts.iter_mut().enumerate().find_map(|(id, account)| {
            let place = account.checks.iter().position(|check| check.0 == batch.units.start)?;
            Some((id, account.checks.swap_remove(place)))
        });
        let Some((id, (unit, sum))) = found else { return false };
        if batch.sum == sum.into() {
            self.accounts[id].checks_passed += 1;
            self.advance(id, plan, tally);
            return true;
        }
        self.accounts[id].withdraw(unit, tally);
        let fault = format!(
            "gave {sum} for unit {unit}, where the CPU gives {}. It is dropped, and all that it gave in this run is \
             counted again. Do not trust what it counted in earlier runs.",
            batch.sum
        );
        self.give_up(id, &fault);
        false
    }
}

impl Account {
    fn is_due(&self) -> bool {
        let is_long = self.held.len() >= UNITS_FOR_A_CHECK || self.held_seconds >= MOST_HELD_SECONDS;
        let is_over = self.is_retired || !self.is_busy;
        !self.held.is_empty() && (self.checks_passed < FIRST_UNITS || is_long || is_over)
    }

    fn start_trial(&mut self, plan: &Plan) {
        (self.on_trial, self.held_seconds) = (std::mem::take(&mut self.held), 0.0);
        // A unit whose band attacks itself never reaches the device, so checking it would show nothing.
        let was_on_device = |entry: &&Entry| plan.units.halves(plan.unit_number(entry.0)).is_some();
        let first = self.on_trial.iter().filter(was_on_device).take(FIRST_UNITS.saturating_sub(self.checks_passed));
        self.checks.extend(first);
        let stretch = UNITS_FOR_A_CHECK.max(self.on_trial.len().div_ceil(MOST_CHECKS_IN_A_TRIAL));
        for last in self.on_trial.rchunks(stretch).filter_map(|entries| entries.iter().rfind(was_on_device)) {
            if !self.checks.contains(last) {
                self.checks.push(*last);
            }
        }
    }

    /// Frees every unit that the adapter gave. The failed check and the open ones stay claimed, as the CPU has those.
    fn withdraw(&mut self, failed: u64, tally: &mut Tally) {
        tally.withdraw(&self.recorded, self.sum);
        for entry in self.on_trial.iter().chain(&self.held) {
            if entry.0 != failed && !self.checks.contains(entry) {
                tally.release(entry.0);
            }
        }
        *self = Self { name: std::mem::take(&mut self.name), is_wrong: true, ..Self::default() };
    }
}
