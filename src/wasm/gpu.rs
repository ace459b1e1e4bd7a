//! Bindings by which `www/lib/gpu` lets a GPU take part in a query.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::count::gpu::feeder::Feeder;
use crate::count::gpu::host::Adapter;
use crate::count::gpu::{GpuStatus, GpuUse};
use crate::count::schedule::Schedule;
use crate::wasm::convert::{from_js, to_js, with_nulls};
use crate::wasm::count::Query;

/// A browser offers one adapter.
#[derive(Default)]
pub(super) struct Gpu {
    feeder: Option<Feeder>,
    warnings_given: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PlainStatus {
    gpu: Option<String>,
    gpu_warning: Option<String>,
}

#[wasm_bindgen]
impl Query {
    /// Takes the option `gpu`, and says whether an adapter must be added before the count starts.
    #[wasm_bindgen(js_name = chooseGpu)]
    pub fn choose_gpu(&mut self, choice: &str) -> Result<bool> {
        let Some(schedule) = self.query.unfinished() else { return Ok(false) };
        schedule.ledger.choice = choice.parse::<GpuUse>()?.for_plan(&schedule.plan)?;
        Ok(schedule.ledger.choice == GpuUse::Always)
    }

    /// Whether the count has proved long enough to look for an adapter.
    #[wasm_bindgen(js_name = wantsGpu)]
    pub fn wants_gpu(&mut self) -> bool {
        let schedule = self.query.unfinished();
        schedule.is_some_and(|schedule| schedule.ledger.wants_gpu(schedule.progress().seconds_left))
    }

    /// Whether a worker that has nothing to claim must wait for more.
    #[wasm_bindgen(js_name = awaitsGpu)]
    pub fn awaits_gpu(&mut self) -> bool {
        self.query.unfinished().is_some_and(|schedule| schedule.ledger.has_accounts())
    }

    /// Refuses an adapter that cannot count, or is not wanted.
    #[wasm_bindgen(js_name = addGpu)]
    pub fn add_gpu(&mut self, #[wasm_bindgen(unchecked_param_type = "GpuAdapter")] adapter: JsValue) -> Result<()> {
        let (adapter, schedule): (Adapter, _) = (from_js(adapter)?, self.query.schedule.as_mut().expect(COUNTING));
        adapter.check(schedule.ledger.choice)?;
        self.gpu.feeder = Some(Feeder::new(schedule, &adapter));
        Ok(())
    }

    #[wasm_bindgen(js_name = gpuSetup, unchecked_return_type = "GpuSetup")]
    pub fn gpu_setup(&mut self) -> JsValue {
        to_js(&self.feeding().0.setup())
    }

    #[wasm_bindgen(js_name = nextSubmission, unchecked_return_type = "GpuSubmission | undefined")]
    pub fn next_submission(&mut self, now: f64) -> JsValue {
        let (feeder, Schedule { plan, ledger, tally, .. }) = self.feeding();
        let account = feeder.account;
        to_js(&feeder.next(plan, now, &mut || ledger.claim(account, tally)))
    }

    #[wasm_bindgen(js_name = receiveReport)]
    pub fn receive_report(&mut self, report: &[u32], now: f64) {
        self.feeding().0.receive(report, now);
    }

    /// Says whether the GPU is to go on.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&mut self) -> bool {
        let (feeder, schedule) = self.feeding();
        feeder.hand_in(schedule)
    }

    /// Says whether to try a new device.
    #[wasm_bindgen(js_name = loseGpu)]
    pub fn lose_gpu(&mut self, cause: &str) -> bool {
        let (feeder, schedule) = self.feeding();
        feeder.lose(schedule, cause)
    }

    #[wasm_bindgen(js_name = gpuStatus, unchecked_return_type = "{ gpu: string | null, gpuWarning: string | null }")]
    pub fn gpu_status(&self) -> JsValue {
        let mut status = self.status();
        with_nulls(&PlainStatus { gpu: status.at_work, gpu_warning: status.warnings.pop() })
    }

    /// The warnings that this has not given before.
    #[wasm_bindgen(js_name = newGpuWarnings, unchecked_return_type = "string[]")]
    pub fn new_gpu_warnings(&mut self) -> JsValue {
        let warnings = self.status().warnings;
        to_js(&&warnings[std::mem::replace(&mut self.gpu.warnings_given, warnings.len())..])
    }
}

const COUNTING: &str = "a GPU is only added to a count";

impl Query {
    fn status(&self) -> GpuStatus {
        self.query.schedule.as_ref().map(|schedule| schedule.ledger.status()).unwrap_or_default()
    }

    fn feeding(&mut self) -> (&mut Feeder, &mut Schedule) {
        (self.gpu.feeder.as_mut().expect("a GPU was added"), self.query.schedule.as_mut().expect(COUNTING))
    }
}
