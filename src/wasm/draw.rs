//! Bindings for pictures and symmetries.

use js_sys::Float64Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::base::error::{Error, Result};
use crate::base::job::Job;
use crate::base::limits;
use crate::board::position::Position;
use crate::board::square::Square;
use crate::draw::frame::{Frame, View};
use crate::draw::mark::{Mark, MarkKind};
use crate::draw::painting::{Gesture, paint};
use crate::draw::pen::{Point, Theme};
use crate::draw::scene::{Assist, Coordinates, Scene};
use crate::query::Query;
use crate::wasm::board::PositionHandle;
use crate::wasm::canvas::Canvas;
use crate::wasm::convert::size;

#[wasm_bindgen]
impl PositionHandle {
    pub fn symmetries(&self) -> Result<js_sys::Array> {
        let images = js_sys::Array::new();
        for image in self.0.symmetries() {
            images.push(&Self(image).to_position()?);
        }
        Ok(images)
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
    pub fn dress(&mut self, coordinates: &str, assist: &str, heat: &[f64], given: &Float64Array) -> Result<()> {
        let size = self.0.position.size();
        self.0.clear_marks();
        self.0.set_given(squares(given, size.get().into()));
        self.0.set_coordinates(match coordinates {
            "algebraic" => Coordinates::Algebraic,
            "none" => Coordinates::None,
            _ => Coordinates::Numbers,
        });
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
        let (rows, limit) = (self.0.position.free_rows(), limits::FREE_ROWS_DRAWN);
        if rows > limit {
            return Err(Error::TooLarge(format!(
                "{rows} rows have no queen, too many to count a heatmap at once: the limit is {limit}"
            )));
        }
        self.0.set_assist(Assist::Heatmap(Query::heatmap(&self.0.position)?.finish()))
    }

    pub fn mark(&mut self, kind: &str, keys: &Float64Array, text: String) -> Result<()> {
        let kind = MarkKind::ALL.iter().find(|known| known.name() == kind);
        let kind = *kind.ok_or_else(|| Error::InvalidInput("there is no such kind of mark".into()))?;
        self.0.add_mark(Mark::new(kind, squares(keys, self.size().into())).with_text(text))
    }

    #[wasm_bindgen(js_name = showsAttacked)]
    pub fn shows_attacked(&self, row: u32, column: u32) -> bool {
        self.0.attacks.as_ref().is_some_and(|attacks| attacks.covers(Square::new(row, column)))
    }

    pub fn svg(&self, theme: &str) -> String {
        self.0.to_themed_svg(&read_theme(theme))
    }

    /// `frame` is the view's top, left and span, the canvas's width, and its pixel ratio. `cursor` is empty or a square.
    /// `dragged` is empty or a square, and the shares of the width across and down to which its queen is dragged.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        theme: &str,
        frame: &[f64],
        cursor: &[f64],
        dragged: &[f64],
    ) {
        let &[top, left, span, width, ratio] = frame else { return };
        let square = |row: f64, column: f64| Square::new(row as u32, column as u32);
        let mut gesture = Gesture::default();
        if let &[row, column] = cursor {
            gesture.cursor = Some(square(row, column));
        }
        if let &[row, column, x, y] = dragged {
            gesture.dragged = Some((square(row, column), Point { x: x * width, y: y * width }));
        }
        let frame = Frame::new(self.0.position.size(), View { top, left, span }, width, ratio);
        paint(&self.0, &frame, gesture, &mut Canvas::new(context, &read_theme(theme), width));
    }
}

/// A theme crosses as one line for each colour, and one for the font. With no lines it is the usual one.
fn read_theme(lines: &str) -> Theme<'_> {
    let mut theme = Theme::USUAL;
    for (value, line) in theme.colours.iter_mut().chain([&mut theme.font]).zip(lines.lines()) {
        *value = line;
    }
    theme
}
