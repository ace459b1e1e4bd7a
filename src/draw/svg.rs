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
    Ok(document(&unlabelled(position)?, &Theme::default(), u32::MAX))
}

/// Several boards as one SVG, in rows, each with its caption under it. Each looks as in [`Style::Svg`](crate::Style),
/// and has a size of 4,096 at most.
///
/// ```
/// use nqueens::{gallery_svg, parse_one};
/// let boards = [(parse_one("[1, 3, 0, 2]", None)?, "Left".into()), (parse_one("[2, 0, 3, 1]", None)?, "Right".into())];
/// assert_eq!(gallery_svg(&boards)?.matches("<svg").count(), 1);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[cfg(not(target_arch = "wasm32"))]
pub fn gallery_svg(boards: &[(Position, String)]) -> Result<String> {
    use crate::base::limits;
    use crate::draw::pen::Colour;

    let theme = Theme::default();
    let mut side = 0;
    for (position, _) in boards {
        position.size().at_most(limits::WRITTEN_SIZE, "a gallery", "")?;
        side = side.max(SQUARE_PIXELS * position.size().get());
    }
    // The gap between two boards, which is also the room for a caption.
    let gap = SQUARE_PIXELS.max(side / 8);
    let columns = (boards.len() as f64).sqrt().ceil().max(1.0) as usize;
    let start = |index: usize| f64::from(gap) + index as f64 * f64::from(side + gap);
    let (width, height) = (start(columns), start(boards.len().div_ceil(columns)));
    let title = format!("{} N-Queens boards", boards.len());
    let mut svg = Svg::new(&theme, &title, width, height);
    // The captions need a ground of their own, as a viewer's may be dark.
    svg.text += "<rect fill=\"#fff\" width=\"100%\" height=\"100%\"/>\n";
    for (index, (position, caption)) in boards.iter().enumerate() {
        svg.text += &format!("<g transform=\"translate({} {})\">\n", start(index % columns), start(index / columns));
        svg.board(&unlabelled(position)?, side);
        let at = Point { x: f64::from(side) / 2.0, y: f64::from(side) + 0.55 * f64::from(gap) };
        svg.text(caption, at, 0.4 * f64::from(gap), Anchor::Middle, Ink(Colour::Queen, 1.0));
        svg.text += "</g>\n";
    }
    Ok(svg.text + "</svg>")
}

fn unlabelled(position: &Position) -> Result<Scene> {
    let mut scene = Scene::new(position.clone())?;
    scene.set_coordinates(Coordinates::None);
    Ok(scene)
}

/// Paints on a surface of at most `widest_surface` units, which the document then scales to its width in pixels.
fn document(scene: &Scene, theme: &Theme, widest_surface: u32) -> String {
    let size = scene.position.size();
    let side = widest_surface.min(SQUARE_PIXELS * size.get());
    let mut svg = Svg::new(theme, &format!("N-Queens board, {size} by {size}"), side.into(), side.into());
    svg.board(scene, side);
    svg.text + "</svg>"
}

struct Svg<'a> {
    text: String,
    theme: &'a Theme,
    /// The width of the board that is being painted.
    width: f64,
}

impl<'a> Svg<'a> {
    /// Starts a document of so many units, which is shown `WIDEST` pixels wide at most.
    fn new(theme: &'a Theme, title: &str, width: f64, height: f64) -> Self {
        let scale = (f64::from(WIDEST) / width).min(1.0);
        let [width, height, across, down] = [width, height, scale * width, scale * height].map(rounded);
        let font = Escaped(&theme.font);
        let text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {width} {height}" width="{across}" height="{down}" role="img" font-family="{font}" font-weight="600" stroke-linecap="round">
<title>{title}</title>
<defs><symbol id="crown" viewBox="0 0 100 100"><path d="{QUEEN}"/></symbol></defs>
"#
        );
        Self { text, theme, width }
    }

    /// Paints a whole board, `side` units wide, from the origin.
    fn board(&mut self, scene: &Scene, side: u32) {
        let size = scene.position.size();
        let view = View { top: 0.0, left: 0.0, span: size.get().into() };
        self.width = side.into();
        paint(scene, &Frame::new(size, view, self.width, 1.0), &Gesture::default(), self);
    }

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
        let width = self.width / side as f64;
        let pixel =
            |at| Rectangle { x: (at % side) as f64 * width, y: (at / side) as f64 * width, width, height: width };
        for level in 0..16 {
            let indices = (0..shades.len()).filter(|&index| shades[index] > 0 && shades[index] / 16 == level);
            let pixels = Vec::from_iter(indices.map(pixel));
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
