//! Finds the machine's adapters, and runs one of them on a thread beside those that count.

use std::time::Instant;

use crate::base::error::Error;
use crate::count::gpu::GpuUse;
use crate::count::gpu::feeder::Feeder;
use crate::count::gpu::host::{Adapter, Setup, Submission, no_gpu};
use crate::count::schedule::Schedule;
use crate::count::threads::Shared;

/// The cause of a lost device or a failed allocation, in the driver's words.
pub(crate) type Failure = String;

/// An adapter, and the way to open a device on it.
pub(crate) struct Card {
    pub adapter: Adapter,
    pub open: Box<Open>,
}

type Open = dyn FnMut(&Setup) -> Result<Box<dyn Device>, Failure> + Send;

/// A device that is set up to count.
pub(crate) trait Device {
    fn submit(&mut self, submission: &Submission);
    /// Waits for the report of the oldest submission.
    fn receive(&mut self) -> Result<Vec<u32>, Failure>;
}

/// Lists the adapters of the machine. It loads their drivers, which takes time.
pub(crate) type Find<'a> = &'a (dyn Fn() -> Vec<Card> + Sync);

#[cfg(feature = "gpu")]
pub(crate) use crate::count::gpu::device::find;

#[cfg(not(feature = "gpu"))]
pub(crate) fn find() -> Vec<Card> {
    Vec::new()
}

/// Every real card that can count. If there is none, `Always` takes a software adapter.
pub(crate) fn choose(cards: Vec<Card>, choice: GpuUse) -> Result<Vec<Card>, Error> {
    let mut refusal = no_gpu(match cfg!(feature = "gpu") {
        true => "no driver for Vulkan or Metal offers an adapter",
        false => "this program was built without the feature `gpu`",
    });
    let able = cards.into_iter().filter(|card| card.adapter.check(choice).map_err(|cause| refusal = cause).is_ok());
    let (software, mut chosen): (Vec<_>, Vec<_>) = able.partition(|card| card.adapter.is_software);
    if chosen.is_empty() {
        chosen.push(software.into_iter().next().ok_or(refusal)?);
    }
    Ok(chosen)
}

/// Counts on a card until no unit is left, or the feeder gives the card up.
pub(crate) fn work(shared: &Shared, mut card: Card, mut feeder: Feeder) {
    while let Err(cause) = (card.open)(&feeder.setup()).and_then(|mut device| feed(shared, &mut *device, &mut feeder)) {
        let goes_on = feeder.lose(&mut shared.lock(), &cause);
        shared.notify();
        if !goes_on {
            return;
        }
    }
}

fn feed(shared: &Shared, device: &mut dyn Device, feeder: &mut Feeder) -> Result<(), Failure> {
    let (start, account, plan) = (Instant::now(), feeder.account, shared.lock().plan.clone());
    let now = || start.elapsed().as_secs_f64();
    let mut has_news = true;
    loop {
        // Units are laid out without the lock, which the other threads need.
        let mut claim = || {
            let Schedule { ledger, tally, .. } = &mut **shared.lock();
            ledger.claim(account, tally).inspect(|_| has_news = true)
        };
        while let Some(submission) = feeder.next(&plan, now(), &mut claim) {
            device.submit(&submission);
        }
        let mut schedule = shared.lock();
        let goes_on = feeder.hand_in(&mut schedule);
        // Two idle cards must not keep waking each other.
        if has_news || !goes_on {
            shared.notify();
        }
        if !goes_on {
            return Ok(());
        }
        has_news = feeder.is_busy();
        if feeder.is_busy() {
            drop(schedule);
            feeder.receive(&device.receive()?, now());
        } else if schedule.tally.is_all_claimed() {
            drop(shared.wait(schedule));
        }
    }
}
