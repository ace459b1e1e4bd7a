//! Bindings for pictures, the names of squares, and symmetries.

use js_sys::Float64Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::base::error::Result;
use crate::base::job::Job;
use crate::board::notation::Names;
use crate::board::position::Position;
use crate::board::square::Square;
use crate::draw::frame::{Frame, View};
use crate::draw::mark::Mark;
use crate::draw::painting::{Gesture, paint};
use crate::draw::pen::Theme;
use crate::draw::scene::{Assist, Scene};
use crate::draw::svg;
use crate::query::Query;
use crate::wasm::board::PositionHandle;
use crate::wasm::canvas::Canvas;
use crate::wasm::convert::{from_js, size};

#[wasm_bindgen]
impl PositionHandle {
    pub fn symmetries(&self) -> Result<js_sys::Array> {
        self.0.symmetries().into_iter().map(|image| Self(image).to_position()).collect()
    }

    /// Each square is `row * size + column`, as the element holds it.
    #[wasm_bindgen(js_name = fromKeys)]
    pub fn from_keys(rows: f64, queens: &Float64Array, blocked: &Float64Array) -> Result<PositionHandle> {
        Position::new(size(rows)?, squares(queens, rows), squares(blocked, rows)).map(Self)
    }
}

/// Copies the keys in small parts, as fresh memory for a million of them costs more than reading them.
fn squares(keys: &Float64Array, size: f64) -> Vec<Square> {
    const PART: usize = 2048;
    let mut squares = Vec::with_capacity(keys.length() as usize);
    for start in (0..keys.length()).step_by(PART) {
        squares.extend(keys.subarray(start, start + PART as u32).to_vec().into_iter().map(|key| {
            let row = (key / size).floor();
            Square::new(row as u32, (key - row * size) as u32)
        }));
    }
    squares
}

/// A scene, held in the module's memory until it is freed. Its squares cross as keys, too.
#[wasm_bindgen]
pub struct SceneHandle(Scene);

#[wasm_bindgen]
impl SceneHandle {
    /// Takes the board over, so that it needs no `free`.
    #[wasm_bindgen(constructor)]
    pub fn new(board: PositionHandle) -> Result<SceneHandle> {
        Scene::new(board.0).map(Self)
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> u32 {
        self.0.position.size().get()
    }

    /// Sets all but the marks, which it takes off. `heat` is row after row, and is empty while there is none to show.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, coordinates: JsValue, assist: &str, heat: &[f64], given: &Float64Array) -> Result<()> {
        let size = self.0.position.size();
        self.0.clear_marks();
        self.0.set_given(squares(given, size.get().into()));
        self.0.set_coordinates(from_js(coordinates)?);
        let row = |row: &[f64]| row.iter().map(|&ways| u128::from(ways as u64)).collect();
        self.0.set_assist(match assist {
            "none" => Assist::None,
            "attacks" => Assist::Attacks,
            "dim" => Assist::Dim,
            "heatmap" if !heat.is_empty() => Assist::Heatmap(heat.chunks(size.as_usize()).map(row).collect()),
            _ => Assist::Conflicts,
        })
    }

    #[wasm_bindgen(js_name = countHeat)]
    pub fn count_heat(&mut self) -> Result<()> {
        self.0.set_assist(Assist::Heatmap(Query::heatmap(self.0.position_to_count()?)?.finish()))
    }

    #[wasm_bindgen(js_name = addMark)]
    pub fn add_mark(&mut self, kind: JsValue, keys: &Float64Array, text: String) -> Result<()> {
        self.0.add_mark(Mark::new(from_js(kind)?, squares(keys, self.size().into())).with_text(text))
    }

    #[wasm_bindgen(js_name = showsAttacked)]
    pub fn shows_attacked(&self, row: u32, column: u32) -> bool {
        self.0.attacks.as_ref().is_some_and(|attacks| attacks.covers(Square::new(row, column)))
    }

    /// `theme` is a `Theme`, or `undefined` for the default one.
    pub fn svg(&self, theme: JsValue) -> Result<String> {
        Ok(svg::of_scene(&self.0, &from_js::<Option<_>>(theme)?.unwrap_or_default()))
    }

    /// `setup` is a `CanvasSetup`.
    pub fn paint(&self, context: &CanvasRenderingContext2d, setup: JsValue) -> Result<()> {
        let CanvasSetup { theme, view, width, ratio, gesture } = from_js(setup)?;
        let frame = Frame::new(self.0.position.size(), view, width, ratio);
        paint(&self.0, &frame, &gesture, &mut Canvas::new(context, &theme, width));
        Ok(())
    }
}

/// How a scene is put on a canvas.
#[derive(serde::Deserialize, tsify::Tsify)]
struct CanvasSetup {
    theme: Theme,
    view: View,
    /// The side of the canvas, in its own pixels.
    width: f64,
    /// The pixels of the canvas in one CSS pixel.
    ratio: f64,
    gesture: Gesture,
}

/// A square as messages name it.
#[wasm_bindgen(js_name = nameSquare)]
pub fn name_square(notation: &str, rows: f64, row: u32, column: u32) -> Result<String> {
    Ok(Names::new(notation.parse()?, size(rows)?).square(Square::new(row, column)))
}

/// A `Line` as messages name it.
#[wasm_bindgen(js_name = nameLine)]
pub fn name_line(notation: &str, rows: f64, line: JsValue) -> Result<String> {
    Ok(Names::new(notation.parse()?, size(rows)?).line(from_js(line)?))
}
