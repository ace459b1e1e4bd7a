//! The pen that draws on a canvas, through web-sys.
//!
//! A canvas throws only for arguments that a painting never gives, such as a negative radius, or when memory runs out.
//! Then one shape is missing, which is no reason to leave out the rest: so the results of its calls are dropped.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement, ImageData, Path2d};

use crate::draw::pen::{Anchor, Colour, Ink, Pen, Point, QUEEN, Rectangle, Theme, Tile};

pub(crate) struct Canvas<'a> {
    context: &'a CanvasRenderingContext2d,
    theme: &'a Theme,
    width: f64,
    queen: Option<Path2d>,
    /// What the context is set to. A string is slow to pass and to parse, so it is passed only when it changes.
    colour: Option<Colour>,
    font: Option<(f64, Anchor)>,
}

impl<'a> Canvas<'a> {
    /// Wipes a square canvas of this width.
    pub fn new(context: &'a CanvasRenderingContext2d, theme: &'a Theme, width: f64) -> Self {
        context.clear_rect(0.0, 0.0, width, width);
        context.set_line_cap("round");
        Self { context, theme, width, queen: None, colour: None, font: None }
    }

    /// Sets the colour and the opacity, and begins a path.
    fn begin_path(&mut self, Ink(colour, opacity): Ink) -> &'a CanvasRenderingContext2d {
        if self.colour.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&self.theme.colours[colour as usize]);
            self.context.set_stroke_style_str(&self.theme.colours[colour as usize]);
        }
        self.context.set_global_alpha(opacity);
        self.context.begin_path();
        self.context
    }

    fn tile_path(
        &mut self,
        Tile { centre: Point { x, y }, side, radius }: Tile,
        ink: Ink,
    ) -> &'a CanvasRenderingContext2d {
        let context = self.begin_path(ink);
        let _ = match 2.0 * radius < side {
            true => context.round_rect_with_f64(x - side / 2.0, y - side / 2.0, side, side, radius),
            false => context.arc(x, y, radius, 0.0, std::f64::consts::TAU),
        };
        context
    }

    /// A canvas of its own that holds the shades in one colour. `putImageData` can neither scale nor blend.
    fn stencil(&self, shades: &[u8], side: u32, colour: Colour) -> Option<HtmlCanvasElement> {
        let mut pixels = vec![0; 4 * shades.len()];
        for (pixel, &shade) in pixels.chunks_exact_mut(4).zip(shades) {
            pixel[3] = shade;
        }
        let stencil: HtmlCanvasElement = self.context.canvas()?.clone_node().ok()?.unchecked_into();
        stencil.set_width(side);
        stencil.set_height(side);
        let context: CanvasRenderingContext2d = stencil.get_context("2d").ok()??.unchecked_into();
        context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(&pixels), side).ok()?, 0.0, 0.0).ok()?;
        context.set_global_composite_operation("source-in").ok()?;
        context.set_fill_style_str(&self.theme.colours[colour as usize]);
        context.fill_rect(0.0, 0.0, side.into(), side.into());
        Some(stencil)
    }
}

impl Pen for Canvas<'_> {
    fn rectangles(&mut self, rectangles: &[Rectangle], ink: Ink) {
        let context = self.begin_path(ink);
        if let [only] = rectangles {
            return context.fill_rect(only.x, only.y, only.width, only.height);
        }
        for &Rectangle { x, y, width, height } in rectangles {
            context.rect(x, y, width, height);
        }
        context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
    }

    fn tile(&mut self, tile: Tile, ink: Ink) {
        self.tile_path(tile, ink).fill();
    }

    fn outline(&mut self, tile: Tile, width: f64, dash: f64, ink: Ink) {
        let context = self.tile_path(tile, ink);
        context.set_line_width(width);
        if dash == 0.0 {
            return context.stroke();
        }
        let _ = context.set_line_dash(&js_sys::Array::of1(&dash.into()));
        context.stroke();
        let _ = context.set_line_dash(&js_sys::Array::new());
    }

    fn lines(&mut self, lines: &[[Point; 2]], width: f64, ink: Ink) {
        let context = self.begin_path(ink);
        for [from, to] in lines {
            context.move_to(from.x, from.y);
            context.line_to(to.x, to.y);
        }
        context.set_line_width(width);
        context.stroke();
    }

    fn queen(&mut self, Point { x, y }: Point, side: f64, ink: Ink) {
        let context = self.begin_path(ink);
        self.queen = self.queen.take().or_else(|| Path2d::new_with_path_string(QUEEN).ok());
        let Some(queen) = &self.queen else { return };
        let _ = context.set_transform(side / 100.0, 0.0, 0.0, side / 100.0, x - side / 2.0, y - side / 2.0);
        context.fill_with_path_2d(queen);
        let _ = context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
    }

    fn text(&mut self, text: &str, at: Point, height: f64, anchor: Anchor, ink: Ink) {
        let context = self.begin_path(ink);
        if self.font.replace((height, anchor)) != Some((height, anchor)) {
            context.set_font(&format!("600 {height:.2}px {}", self.theme.font));
            context.set_text_align(["left", "center", "right"][anchor as usize]);
        }
        let _ = context.fill_text(text, at.x, at.y);
    }

    fn shades(&mut self, shades: &[u8], side: usize, ink: Ink) {
        let Some(stencil) = self.stencil(shades, side as u32, ink.0) else { return };
        let _ = self
            .begin_path(ink)
            .draw_image_with_html_canvas_element_and_dw_and_dh(&stencil, 0.0, 0.0, self.width, self.width);
    }
}
