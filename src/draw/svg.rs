//! The pen that writes SVG. It keeps to version 1.1, which drawing programs know too.

use std::fmt::{self, Write};

use crate::base::error::Result;
use crate::board::position::Position;
use crate::draw::frame::{Frame, View};
use crate::draw::painting::{Gesture, paint};
use crate::draw::pen::{Anchor, Ink, Pen, Point, QUEEN, Rectangle, Theme, Tile, rounded};
use crate::draw::scene::{Coordinates, Scene};

/// The width of a square in pixels, unless the picture would be wider than `WIDEST`.
const SQUARE_PIXELS: u32 = 48;
const WIDEST: u32 = 1536;

/// A scene as it would look on a screen: what would be too small to see is left out.
pub(crate) fn of_scene(scene: &Scene, theme: &Theme) -> String {
    document(scene, theme, WIDEST)
}

/// A position with no labels, which needs no font. However large the board is, every square is drawn in full.
pub(crate) fn of_position(position: &Position) -> Result<String> {
    let mut scene = Scene::new(position.clone())?;
    scene.set_coordinates(Coordinates::None);
    Ok(document(&scene, &Theme::default(), u32::MAX))
}

/// Paints on a surface of at most `widest_surface` units, which the document then scales to its width in pixels.
fn document(scene: &Scene, theme: &Theme, widest_surface: u32) -> String {
    let size = scene.position.size();
    let side = widest_surface.min(SQUARE_PIXELS * size.get());
    let (pixels, font) = (side.min(WIDEST), Escaped(&theme.font));
    let text = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {side} {side}" width="{pixels}" height="{pixels}" role="img" font-family="{font}" font-weight="600" stroke-linecap="round">
<title>N-Queens board, {size} by {size}</title>
<defs><symbol id="crown" viewBox="0 0 100 100"><path d="{QUEEN}"/></symbol></defs>
"#
    );
    let mut svg = Svg { text, theme, width: side.into() };
    let view = View { top: 0.0, left: 0.0, span: size.get().into() };
    paint(scene, &Frame::new(size, view, svg.width, 1.0), &Gesture::default(), &mut svg);
    svg.text + "</svg>"
}

struct Svg<'a> {
    text: String,
    theme: &'a Theme,
    width: f64,
}

impl Svg<'_> {
    /// Starts an element whose `part`, which is `fill` or `stroke`, has the ink. `numbers` are its other attributes.
    fn open(&mut self, tag: &str, part: &str, Ink(colour, opacity): Ink, numbers: &[(&str, f64)]) {
        self.text += &format!(r#"<{tag} {part}="{}""#, Escaped(&self.theme.colours[colour as usize]));
        for &(name, value) in (opacity < 1.0).then_some(&("opacity", opacity)).into_iter().chain(numbers) {
            self.text += &format!(r#" {name}="{}""#, rounded(value));
        }
    }

    /// Ends an element that fills a square.
    fn close_square(&mut self, centre: Point, side: f64) {
        let [x, y, side] = [centre.x - side / 2.0, centre.y - side / 2.0, side].map(rounded);
        self.text += &format!(" x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\"/>\n");
    }

    fn close_path(&mut self, steps: impl Iterator<Item = String>) {
        self.text += &format!(" d=\"{}\"/>\n", steps.collect::<String>());
    }
}

impl Pen for Svg<'_> {
    fn rectangles(&mut self, rectangles: &[Rectangle], ink: Ink) {
        self.open(r#"path fill-rule="evenodd" shape-rendering="crispEdges""#, "fill", ink, &[]);
        let numbers = rectangles.iter().map(|&Rectangle { x, y, width, height }| [x, y, width, height].map(rounded));
        self.close_path(numbers.map(|[x, y, width, height]| format!("M{x} {y}h{width}v{height}H{x}")));
    }

    fn tile(&mut self, tile: Tile, ink: Ink) {
        self.open("rect", "fill", ink, &[("rx", tile.radius)]);
        self.close_square(tile.centre, tile.side);
    }

    fn outline(&mut self, tile: Tile, width: f64, dash: f64, ink: Ink) {
        let mut numbers = vec![("stroke-width", width), ("rx", tile.radius)];
        numbers.extend((dash > 0.0).then_some(("stroke-dasharray", dash)));
        self.open(r#"rect fill="none""#, "stroke", ink, &numbers);
        self.close_square(tile.centre, tile.side);
    }

    fn lines(&mut self, lines: &[[Point; 2]], width: f64, ink: Ink) {
        self.open("path", "stroke", ink, &[("stroke-width", width)]);
        let numbers = lines.iter().map(|[from, to]| [from.x, from.y, to.x, to.y].map(rounded));
        self.close_path(numbers.map(|[x1, y1, x2, y2]| format!("M{x1} {y1}L{x2} {y2}")));
    }

    fn queen(&mut self, centre: Point, side: f64, ink: Ink) {
        self.open(r##"use xlink:href="#crown""##, "fill", ink, &[]);
        self.close_square(centre, side);
    }

    fn text(&mut self, text: &str, at: Point, height: f64, anchor: Anchor, ink: Ink) {
        self.open("text", "fill", ink, &[("x", at.x), ("y", at.y), ("font-size", height)]);
        let anchor = ["start", "middle", "end"][anchor as usize];
        self.text += &format!(" text-anchor=\"{anchor}\">{}</text>\n", Escaped(text));
    }

    /// One path for each of sixteen levels of opacity.
    fn shades(&mut self, shades: &[u8], side: usize, Ink(colour, opacity): Ink) {
        let pixel = self.width / side as f64;
        for level in 0..16 {
            let mut pixels = Vec::new();
            for (index, _) in shades.iter().enumerate().filter(|&(_, &shade)| shade > 0 && shade / 16 == level) {
                let (x, y) = ((index % side) as f64 * pixel, (index / side) as f64 * pixel);
                pixels.push(Rectangle { x, y, width: pixel, height: pixel });
            }
            if !pixels.is_empty() {
                self.rectangles(&pixels, Ink(colour, opacity * f64::from(level + 1) / 16.0));
            }
        }
    }
}

/// Text that stays text, in an element or an attribute.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(character)),
            _ => f.write_char(character),
        })
    }
}
