//! Bindings for boards as text.

use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::board::size::Size;
use crate::text::read::reading::{Base, ParseOptions};
use crate::wasm::board::{PositionHandle, flatten};
use crate::wasm::convert::{size, with_nulls};

fn optional_size(rows: Option<f64>) -> Result<Option<Size>> {
    rows.map(size).transpose()
}

/// The options of a reading, whose types the package has checked.
#[wasm_bindgen]
pub struct ParseOptionsHandle(pub(crate) ParseOptions);

#[wasm_bindgen]
impl ParseOptionsHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        rows: Option<f64>,
        base: Option<u8>,
        queen_mark: Option<String>,
        blocked_mark: Option<String>,
    ) -> Result<Self> {
        let base = base.map(|base| if base == 0 { Base::Zero } else { Base::One });
        Ok(Self(ParseOptions { size: optional_size(rows)?, base, queen_mark, blocked_mark }))
    }
}

#[wasm_bindgen(js_name = checkText)]
pub fn check_text(text: &str) -> Result<()> {
    crate::text::fault::check_text(text)
}

#[wasm_bindgen]
pub fn parse(text: &str, options: &ParseOptionsHandle) -> Result<Vec<u32>> {
    flatten("the boards", &crate::text::read::read(text, &options.0)?.into_boards())
}

/// A `Reading` of `www/lib/text.ts`, with its boards and their lines still flat.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct FlatReading {
    summary: String,
    skipped_lines: Vec<u32>,
    #[tsify(type = "0 | 1 | null")]
    base: Option<u32>,
    #[tsify(type = "{ base?: 0 | 1; queenMark?: string; blockedMark?: string } | null")]
    other_options: Option<OtherOptions>,
    #[serde(with = "preserve")]
    lines: Uint32Array,
    #[serde(with = "preserve")]
    boards: Uint32Array,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OtherOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    queen_mark: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked_mark: Option<String>,
}

impl OtherOptions {
    pub(super) fn of(options: &ParseOptions) -> Self {
        let ParseOptions { base, queen_mark, blocked_mark, .. } = options.clone();
        Self { base: base.map(|base| base as u32), queen_mark, blocked_mark }
    }
}

#[wasm_bindgen(unchecked_return_type = "FlatReading")]
pub fn read(text: &str, options: &ParseOptionsHandle) -> Result<JsValue> {
    let reading = crate::text::read::read(text, &options.0)?;
    Ok(with_nulls(&FlatReading {
        summary: reading.summary(),
        skipped_lines: reading.skipped_lines(),
        base: reading.base().map(|base| base as u32),
        other_options: reading.other_options().map(OtherOptions::of),
        lines: reading.lines().as_flattened().into(),
        boards: flatten("the boards", &reading.into_boards())?.as_slice().into(),
    }))
}

#[wasm_bindgen]
impl PositionHandle {
    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(text: &str, rows: Option<f64>) -> Result<PositionHandle> {
        crate::text::read::parse_one(text, optional_size(rows)?).map(Self)
    }

    pub fn format(&self, style: &str) -> Result<String> {
        self.0.format(style.parse()?)
    }
}
