//! Keeps one adapter supplied with submissions of the right length, and tries again what fails.
//!
//! A feeder has no clock. Its host gives the time in seconds, from any start.

use std::collections::VecDeque;

use crate::count::gpu::GpuUse;
use crate::count::gpu::host::{Adapter, MOST_PIECES, Outcome, Setup, Submission};
use crate::count::gpu::piece::{Piece, Room};
use crate::count::pace::{MEMORY_SECONDS, Rate};
use crate::count::plan::Plan;
use crate::count::schedule::Schedule;

/// Watchdogs end work that takes a second or two, and the screen may wait for each submission.
const SUBMISSION_SECONDS: f64 = 0.09;
/// The device stays busy while the host reads a report, even in a browser that notices one only ten times a second.
const MOST_IN_FLIGHT: usize = 3;
/// The first submissions are short even on a software adapter. Later ones at most double.
const LEAST_BUDGET: f64 = 50_000.0;
/// Windows crashes after five resets of a GPU in a minute.
const MOST_LOSSES: u32 = 3;
/// A device that worked for this long was lost to something else, such as a computer that went to sleep.
const PROVEN_SECONDS: f64 = 600.0;
const MOST_SHORT_IN_A_ROW: u32 = 6;
/// An adapter's speed is known after this much work.
const TRIAL_SECONDS: f64 = 1.5;

#[derive(Default)]
pub(crate) struct Feeder {
    /// The number of its account in the ledger.
    pub account: usize,
    /// The size of a list on the first device.
    list_bytes: u32,
    /// The cost that the next submission may have.
    budget: f64,
    /// The units that are claimed and not yet counted, oldest first.
    open: VecDeque<OpenUnit>,
    /// A stack of their pieces that are not on the device.
    waiting: Vec<Piece>,
    in_flight: VecDeque<Flight>,
    /// The units to hand in: each with its sum, or with none if it is left to the CPU.
    finished: Vec<(u64, Option<u64>)>,
    stamp: u32,
    losses: u32,
    short_in_a_row: u32,
    /// When the last report came from this device.
    reported_at: Option<f64>,
    /// The cost that it counts in a second, from the last few submissions.
    costs: Rate,
    /// The units that it counts in a second, over a longer time.
    units: Rate,
    /// The time that this device has worked, and that since units were last handed in.
    seconds: f64,
    new_seconds: f64,
}

struct OpenUnit {
    index: u64,
    sum: u64,
    pieces_left: usize,
}

struct Flight {
    pieces: Vec<Piece>,
    stamp: u32,
    sent_at: f64,
}

impl Feeder {
    /// Lets an adapter take part in a count.
    pub fn new(schedule: &mut Schedule, adapter: &Adapter) -> Self {
        let (account, list_bytes) = (schedule.ledger.open(adapter.name.clone()), adapter.list_bytes(&schedule.plan));
        Self { account, list_bytes, budget: LEAST_BUDGET, ..Self::default() }
    }

    /// A device may be lost for lack of memory, so each new one has a quarter of the room.
    fn room(&self) -> Room {
        Room::new(self.list_bytes / 4_u32.pow(self.losses))
    }

    /// What to create on a new device.
    pub fn setup(&self) -> Setup {
        Setup::new(self.room())
    }

    /// The next submission, unless enough are in flight or no unit is left. `claim` claims a unit for its account.
    pub fn next(&mut self, plan: &Plan, now: f64, claim: &mut dyn FnMut() -> Option<u64>) -> Option<Submission> {
        if self.in_flight.len() == MOST_IN_FLIGHT {
            return None;
        }
        let (mut pieces, mut cost, mut need, mut budget) = (Vec::new(), 0.0, Room::default(), self.budget);
        while pieces.len() < MOST_PIECES
            && let Some(piece) = self.next_piece(plan, claim)
        {
            (cost, need, budget) = (cost + piece.cost, need.plus(piece.room), budget.min(piece.ceiling));
            if !pieces.is_empty() && (cost > budget || !self.room().holds(need)) {
                self.waiting.push(piece);
                break;
            }
            pieces.push(piece);
        }
        if pieces.is_empty() {
            return None;
        }
        self.stamp = self.stamp.wrapping_add(1);
        let submission = Submission::new(&pieces, self.stamp);
        self.in_flight.push_back(Flight { pieces, stamp: self.stamp, sent_at: now });
        Some(submission)
    }

    /// A piece that is small enough for a submission of its own.
    fn next_piece(&mut self, plan: &Plan, claim: &mut dyn FnMut() -> Option<u64>) -> Option<Piece> {
        loop {
            let Some(piece) = self.waiting.pop() else {
                self.start(plan, claim()?);
                continue;
            };
            if piece.cost <= self.budget.min(piece.ceiling) && self.room().holds(piece.room) {
                return Some(piece);
            }
            let parts = piece.parts();
            self.replace(&piece, parts.as_ref().map(|parts| (0, parts.len())));
            self.waiting.extend(parts.into_iter().flatten());
        }
    }

    fn start(&mut self, plan: &Plan, index: u64) {
        let number = plan.unit_number(index);
        if number >= plan.units.len() {
            // It is one of the searches for symmetric solutions.
            self.finished.push((index, None));
        } else if let Some(unit) = plan.units.halves(number) {
            self.open.push_back(OpenUnit { index, sum: 0, pieces_left: 1 });
            self.waiting.push(Piece::new(index, unit));
        } else {
            self.units.work += 1.0;
            self.finished.push((index, Some(0)));
        }
    }

    /// Replaces a piece of an open unit by a sum and so many other pieces. With `None`, the whole unit goes to the CPU.
    fn replace(&mut self, piece: &Piece, by: Option<(u64, usize)>) {
        let Some(place) = self.open.iter().position(|unit| unit.index == piece.index) else { return };
        let unit = &mut self.open[place];
        if let Some((sum, pieces)) = by {
            (unit.sum, unit.pieces_left) = (unit.sum.wrapping_add(sum), unit.pieces_left + pieces - 1);
        } else {
            self.waiting.retain(|other| other.index != piece.index);
        }
        if by.is_none() || unit.pieces_left == 0 {
            self.finished.push((unit.index, by.map(|_| unit.sum)));
            self.open.remove(place);
        }
    }

    /// Whether a report is to come.
    pub fn is_busy(&self) -> bool {
        !self.in_flight.is_empty()
    }

    /// Takes the report of the oldest submission in flight.
    pub fn receive(&mut self, report: &[u32], now: f64) {
        let Flight { pieces, stamp, sent_at } = self.in_flight.pop_front().expect("a report follows a submission");
        let cost: f64 = pieces.iter().map(|piece| piece.cost).sum();
        let mut units = 0.0;
        match Outcome::read(report, &pieces, stamp) {
            Outcome::Whole(sums) => {
                self.short_in_a_row = 0;
                for (piece, sum) in pieces.iter().zip(sums) {
                    units += piece.share;
                    self.replace(piece, Some((sum, 0)));
                }
            }
            failure => {
                self.short_in_a_row += u32::from(matches!(failure, Outcome::Short));
                for mut piece in pieces.into_iter().rev() {
                    piece.ceiling = cost / 2.0;
                    self.waiting.push(piece);
                }
            }
        }
        // The first submission to a device waits for its driver, so it is not timed.
        if let Some(last) = self.reported_at.replace(now) {
            let seconds = now - last.max(sent_at);
            (self.seconds, self.new_seconds) = (self.seconds + seconds, self.new_seconds + seconds);
            self.units.add(units, seconds, 1.0 / (1.0 + seconds / MEMORY_SECONDS));
            // Work that was left undone took no time, and must not make the next submission longer.
            if units > 0.0 {
                self.costs.add(cost, seconds, 0.5);
                self.budget = (self.costs.per_second() * SUBMISSION_SECONDS).clamp(LEAST_BUDGET, 2.0 * self.budget);
            }
        }
    }

    /// Hands in the units that are finished, and says whether the adapter is to go on.
    pub fn hand_in(&mut self, schedule: &mut Schedule) -> bool {
        let Schedule { plan, tally, ledger, pace, .. } = schedule;
        for (unit, sum) in self.finished.drain(..) {
            ledger.hand_in(self.account, unit, sum, tally);
        }
        if self.short_in_a_row >= MOST_SHORT_IN_A_ROW {
            ledger.give_up(self.account, "keeps leaving work undone, so the count goes on without it.");
        }
        let account = &mut ledger.accounts[self.account];
        account.held_seconds += std::mem::take(&mut self.new_seconds);
        account.is_busy = self.is_busy();
        account.speed = (self.seconds >= TRIAL_SECONDS).then(|| self.units.per_second());
        let is_slow = account.speed.zip(pace.speed_of_one()).is_some_and(|(own, core)| own < core);
        account.is_retired |= is_slow && ledger.choice == GpuUse::Auto;
        let is_at_work = !account.is_retired;
        if !is_at_work {
            self.open.drain(..).for_each(|unit| tally.release(unit.index));
        }
        ledger.advance(self.account, plan, tally);
        is_at_work && schedule.units_left() > 0
    }

    /// Notes that the device is lost or could not be set up, and says whether to try a new one.
    pub fn lose(&mut self, schedule: &mut Schedule, cause: &str) -> bool {
        self.waiting.extend(self.in_flight.drain(..).flat_map(|flight| flight.pieces));
        self.losses = if self.seconds < PROVEN_SECONDS { self.losses + 1 } else { 0 };
        // The cause may be a watchdog, so the next device starts with short submissions.
        (self.budget, self.reported_at, self.seconds) = (LEAST_BUDGET, None, 0.0);
        if self.losses == MOST_LOSSES {
            let fault = format!("failed {MOST_LOSSES} times ({cause}), so the count goes on without it.");
            schedule.ledger.give_up(self.account, &fault);
        }
        self.hand_in(schedule)
    }
}
