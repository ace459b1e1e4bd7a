//! Bindings for counting, for the queries that count, and for lists.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, Result};
use crate::base::job::Job;
use crate::base::limits;
use crate::board::position::Position;
use crate::count::counter;
use crate::count::plan::{Measure, Plan};
use crate::count::scheme::Scheme;
use crate::count::tally::Tally;
use crate::query::{self, list};
use crate::wasm::board::PositionHandle;
use crate::wasm::convert::{from_js, to_js, when_ready, with_nulls};
use crate::wasm::gpu::Gpu;

/// Long enough that messages cost little, and short enough for smooth progress.
const BATCH_SECONDS: f64 = 0.05;

#[wasm_bindgen]
impl PositionHandle {
    pub fn count(&self) -> Result<u128> {
        self.0.count().map_err(|refusal| {
            let way_out =
                format!("use count, which can be aborted and takes an empty board up to size {}", limits::COUNTED_SIZE);
            match self.0.free_rows() > limits::FREE_ROWS_COUNTED_AT_ONCE {
                true => Error::TooLarge(format!("{refusal}; {way_out}")),
                false => refusal,
            }
        })
    }
}

/// What a worker needs to make the same plan.
#[derive(Serialize, Deserialize)]
struct PlainPlan(Position, Measure, Scheme);

#[wasm_bindgen]
pub struct Counter(counter::Counter);

#[wasm_bindgen]
impl Counter {
    /// Takes what `Query.plan` gives.
    #[wasm_bindgen(constructor)]
    pub fn new(plan: JsValue) -> Result<Counter> {
        let PlainPlan(position, measure, scheme) = from_js(plan)?;
        Ok(Self(counter::Counter::new(&Plan::by(&position, measure, scheme).expect("a query made the same plan"))))
    }

    /// Takes what `Query.claim` gives.
    pub fn assign(&mut self, units: JsValue) -> Result<()> {
        self.0.assign(from_js(units)?);
        Ok(())
    }

    /// A step towards the batch that `Query.record` takes.
    pub fn step(&mut self) -> JsValue {
        to_js(&when_ready(self.0.step()).map(|_| self.0.take_batch()))
    }
}

/// A query, on the thread that hands its units out.
#[wasm_bindgen]
pub struct Query {
    pub(super) query: query::Query<JsValue>,
    pub(super) gpu: Gpu,
}

impl<T: Serialize + 'static> From<query::Query<T>> for Query {
    fn from(query: query::Query<T>) -> Self {
        Self { query: query.map(|answer| to_js(&answer)), gpu: Gpu::default() }
    }
}

#[wasm_bindgen]
impl Query {
    pub fn count(board: &PositionHandle, unique: bool, checkpoint: Option<String>) -> Result<Query> {
        let plan = if unique { Plan::unique(board.0.size()) } else { Plan::fastest(board.0.clone()) }?;
        let plan = plan.resuming(checkpoint.as_deref().unwrap_or_default());
        let tally = checkpoint.map_or(Ok(Tally::new(&plan)), |checkpoint| Tally::new(&plan).resume(&checkpoint))?;
        Ok(query::Query::count(&plan, tally).map(move |tally| plan.solutions(tally.sum())).into())
    }

    pub fn classes(board: &PositionHandle) -> Result<Query> {
        query::Query::classes(board.0.size()).map(Self::from)
    }

    pub fn heatmap(board: &PositionHandle) -> Result<Query> {
        query::Query::heatmap(&board.0).map(Self::from)
    }

    pub fn locate(board: &PositionHandle, index: u128) -> Result<Query> {
        query::Query::locate(&board.0, index).map(Self::from)
    }

    pub fn sample(board: &PositionHandle, seed: u64) -> Result<Query> {
        query::Query::locate_at_random(&board.0, seed).map(Self::from)
    }

    pub fn rank(solution: &PositionHandle, within: Option<PositionHandle>) -> Result<Query> {
        let within = within.map_or(Position::empty(solution.0.size()), |within| within.0);
        query::Query::rank(&solution.0, &within).map(Self::from)
    }

    /// The plan that has units left to count, or `undefined`.
    pub fn plan(&mut self) -> JsValue {
        let plan = self.query.unfinished().map(|schedule| &schedule.plan);
        to_js(&plan.map(|plan| PlainPlan(plan.position().clone(), plan.measure, plan.scheme)))
    }

    /// Offers that plan so many workers, and says how many it can use.
    pub fn share(&mut self, workers: u32) -> u32 {
        self.query.unfinished().map_or(0, |schedule| schedule.share(workers, BATCH_SECONDS))
    }

    /// The units of the next batch, or `undefined`.
    pub fn claim(&mut self) -> JsValue {
        to_js(&self.query.unfinished().and_then(|schedule| schedule.claim()))
    }

    pub fn record(&mut self, batch: JsValue, seconds: f64) -> Result<()> {
        self.query.unfinished().expect("the batch is not recorded yet").record(from_js(batch)?, seconds);
        Ok(())
    }

    /// Moves on from a finished plan. It gives the answer, or `undefined` if another plan follows.
    pub fn step(&mut self) -> JsValue {
        when_ready(self.query.step()).unwrap_or_default()
    }

    #[wasm_bindgen(unchecked_return_type = "QueryProgress")]
    pub fn progress(&self) -> JsValue {
        with_nulls(&self.query.progress())
    }

    pub fn checkpoint(&self) -> Option<String> {
        self.query.schedule.as_ref().map(|schedule| schedule.tally.checkpoint())
    }
}

#[wasm_bindgen]
pub struct Solutions(list::Solutions);

#[wasm_bindgen]
impl Solutions {
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &PositionHandle,
        unique: bool,
        #[wasm_bindgen(unchecked_param_type = "Cursor")] start: JsValue,
    ) -> Result<Solutions> {
        list::Solutions::at(&board.0, unique, from_js(start)?).map(Self)
    }

    pub fn size(&self) -> usize {
        self.0.columns().len()
    }

    pub fn step(&mut self, most: usize) -> Option<Vec<u8>> {
        when_ready(self.0.next_block(most))
    }
}
