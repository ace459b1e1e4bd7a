//! The few things that a surface must be able to draw. Lengths are in its pixels, from its top left corner.

/// The queen, as an SVG path in a square of 100 by 100: a crown, its five pearls and a base. Every part runs clockwise,
/// so the default fill rule leaves no hole where they overlap.
pub(crate) const QUEEN: &str = "M28 69 16 35l17 17V25l11.5 24L50 20l5.5 29L67 25v27l17-17-12 34z\
    M12 35a5 5 0 0 1 10 0 5 5 0 0 1-10 0zM28.5 25a5 5 0 0 1 10 0 5 5 0 0 1-10 0zM45 21a5 5 0 0 1 10 0 5 5 0 0 1-10 0z\
    M61.5 25a5 5 0 0 1 10 0 5 5 0 0 1-10 0zM78 35a5 5 0 0 1 10 0 5 5 0 0 1-10 0z\
    M30 73h40a4.5 4.5 0 0 1 0 9H30a4.5 4.5 0 0 1 0-9z";

/// The part that a colour plays. Each is a `--queens-*` property of the element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Light,
    Dark,
    Queen,
    Solved,
    Conflict,
    Accent,
    Heat,
}

/// A colour and its opacity, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink(pub Colour, pub f64);

/// CSS values for the colours, in the order of `Colour`, and for the font.
pub(crate) struct Theme {
    pub colours: [String; 7],
    pub font: String,
}

impl Default for Theme {
    fn default() -> Self {
        let colours = ["#f3ecdc", "#b7c7b5", "#1f2d2e", "#0d5c50", "#b93418", "#1c5aa6", "#e8951c"];
        Self { colours: colours.map(String::from), font: "sans-serif".into() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// A square with round corners. It is a disc if their radius is half its side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    pub centre: Point,
    pub side: f64,
    pub radius: f64,
}

impl Tile {
    pub fn disc(centre: Point, radius: f64) -> Self {
        Self { centre, side: 2.0 * radius, radius }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

pub(crate) trait Pen {
    /// Fills what lies in an odd number of the rectangles.
    fn rectangles(&mut self, rectangles: &[Rectangle], ink: Ink);
    fn tile(&mut self, tile: Tile, ink: Ink);
    /// The edge of a tile, in dashes and gaps of length `dash` unless that is 0.
    fn outline(&mut self, tile: Tile, width: f64, dash: f64, ink: Ink);
    /// Straight lines with round ends.
    fn lines(&mut self, lines: &[[Point; 2]], width: f64, ink: Ink);
    /// The queen, in a square of this side.
    fn queen(&mut self, centre: Point, side: f64, ink: Ink);
    /// One line of text, whose baseline goes through `at`.
    fn text(&mut self, text: &str, at: Point, height: f64, anchor: Anchor, ink: Ink);
    /// Covers the whole surface with `side` rows of `side` pixels, each as opaque as its shade out of 255.
    fn shades(&mut self, shades: &[u8], side: usize, ink: Ink);
}

/// Rounds a number to two decimal places, so that it prints short. Adding zero turns -0 into 0.
pub(crate) fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}
