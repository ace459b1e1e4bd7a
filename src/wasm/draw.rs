//! Bindings for pictures.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::base::error::Result;
use crate::base::job::Job;
use crate::base::limits;
use crate::board::square::Square;
use crate::draw::frame::{Frame, View};
use crate::draw::mark::{Mark, MarkKind};
use crate::draw::painting::{Drag, Gesture, paint};
use crate::draw::pen::{Point, Theme};
use crate::draw::scene::{Assist, Coordinates, Scene};
use crate::draw::svg;
use crate::query::Query;
use crate::wasm::board::{PositionHandle, squares};
use crate::wasm::canvas::Canvas;

/// A scene and how to show it, held in the module's memory until it is freed.
#[wasm_bindgen]
pub struct SceneHandle {
    scene: Scene,
    theme: Theme,
    gesture: Gesture,
}

#[wasm_bindgen]
impl SceneHandle {
    /// Takes the board over, so that it needs no `free`.
    #[wasm_bindgen(constructor)]
    pub fn new(board: PositionHandle) -> Result<SceneHandle> {
        Ok(Self { scene: Scene::new(board.0)?, theme: Theme::default(), gesture: Gesture::default() })
    }

    /// Sets all but the marks, which it takes off. `heat` is row after row. A heatmap without it is counted here.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, coordinates: &str, assist: &str, heat: &[f64], given: &[u32]) -> Result<()> {
        let Self { scene, .. } = self;
        scene.clear_marks();
        scene.set_given(squares(given));
        scene.set_coordinates(match coordinates {
            "algebraic" => Coordinates::Algebraic,
            "none" => Coordinates::None,
            _ => Coordinates::Numbers,
        });
        let row = |row: &[f64]| row.iter().map(|&ways| u128::from(ways as u64)).collect();
        scene.set_assist(match assist {
            "none" => Assist::None,
            "attacks" => Assist::Attacks,
            "dim" => Assist::Dim,
            "heatmap" if heat.is_empty() => {
                scene.position.free_rows_at_most(limits::FREE_ROWS_DRAWN, "counting a heatmap at once", "")?;
                Assist::Heatmap(Query::heatmap(&scene.position)?.finish())
            }
            "heatmap" => Assist::Heatmap(heat.chunks(scene.position.size().as_usize()).map(row).collect()),
            _ => Assist::Conflicts,
        })
    }

    #[wasm_bindgen(js_name = addMark)]
    pub fn add_mark(&mut self, kind: &str, pairs: &[u32], text: String) -> Result<()> {
        let kind = MarkKind::ALL.iter().find(|known| known.name() == kind).expect("the package checks the kind");
        self.scene.add_mark(Mark::new(*kind, squares(pairs)).with_text(text))
    }

    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, colours: Vec<String>, font: String) {
        self.theme.colours.clone_from_slice(&colours);
        self.theme.font = font;
    }

    /// `cursor` and `dragged` each hold one square or none. The dragged queen is at `x` and `y`.
    #[wasm_bindgen(js_name = setGesture)]
    pub fn set_gesture(&mut self, cursor: &[u32], dragged: &[u32], x: f64, y: f64) {
        let dragged = squares(dragged).pop().map(|from| Drag { from, to: Point { x, y } });
        self.gesture = Gesture { cursor: squares(cursor).pop(), dragged };
    }

    #[wasm_bindgen(js_name = showsAttacked)]
    pub fn shows_attacked(&self, row: u32, column: u32) -> bool {
        self.scene.attacks.as_ref().is_some_and(|attacks| attacks.covers(Square::new(row, column)))
    }

    pub fn svg(&self) -> String {
        svg::of_scene(&self.scene, &self.theme)
    }

    /// `width` is the side of the canvas in its own pixels, and `ratio` of those make one CSS pixel.
    pub fn paint(&self, context: &CanvasRenderingContext2d, width: f64, ratio: f64, top: f64, left: f64, span: f64) {
        let frame = Frame::new(self.scene.position.size(), View { top, left, span }, width, ratio);
        paint(&self.scene, &frame, &self.gesture, &mut Canvas::new(context, &self.theme, width));
    }
}
