//! Where the squares of a board fall on a surface.

use std::ops::Range;

use crate::board::size::Size;
use crate::board::square::Square;
use crate::draw::pen::{Point, Rectangle, Tile};

/// A square window on the board. All three numbers count squares, and may have fractions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    pub top: f64,
    pub left: f64,
    pub span: f64,
}

/// What a picture can show once its squares are this many CSS pixels wide.
#[derive(Clone, Copy)]
pub(crate) struct Detail(f64);

impl Detail {
    pub const CHECKS: Self = Self(2.5);
    pub const SHADING: Self = Self(5.0);
    pub const SHAPES: Self = Self(13.0);
    pub const LABELS: Self = Self(26.0);
    pub const LABELS_BESIDE_QUEENS: Self = Self(48.0);
}

/// A view, laid on a square surface. Lengths are in the surface's pixels.
pub(crate) struct Frame {
    pub view: View,
    /// The side of the surface.
    pub width: f64,
    /// The length of a CSS pixel.
    pub ratio: f64,
    /// The side of a square.
    pub cell: f64,
    pub rows: Range<u32>,
    pub columns: Range<u32>,
}

impl Frame {
    pub fn new(size: Size, view: View, width: f64, ratio: f64) -> Self {
        let lines = |start: f64| start as u32..size.get().min((start + view.span).ceil() as u32);
        Self { view, width, ratio, cell: width / view.span, rows: lines(view.top), columns: lines(view.left) }
    }

    pub fn surface(&self) -> Rectangle {
        Rectangle { x: 0.0, y: 0.0, width: self.width, height: self.width }
    }

    pub fn shows(&self, Detail(least): Detail) -> bool {
        self.cell >= least * self.ratio
    }

    /// A share of a square's side, but no less than so many CSS pixels.
    pub fn length(&self, share: f64, least: f64) -> f64 {
        (self.cell * share).max(least * self.ratio)
    }

    /// The width of a line, as a share of a square's side.
    pub fn stroke(&self, share: f64) -> f64 {
        self.length(share, 1.25)
    }

    pub fn contains(&self, square: Square) -> bool {
        self.rows.contains(&square.row) && self.columns.contains(&square.column)
    }

    /// Every square in view, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| Square::new(row, column)))
    }

    /// Those of some sorted squares that lie in the rows in view.
    pub fn in_rows<'a>(&self, squares: &'a [Square]) -> &'a [Square] {
        let first_of = |row| squares.partition_point(|square| square.row < row);
        &squares[first_of(self.rows.start)..first_of(self.rows.end)]
    }

    /// The edges of a square fall on whole pixels, which keeps them sharp.
    pub fn rectangle(&self, Square { row, column }: Square) -> Rectangle {
        let edge = |line: u32, start: f64| ((f64::from(line) - start) * self.cell + 0.5).floor();
        let (x, y) = (edge(column, self.view.left), edge(row, self.view.top));
        let (right, bottom) = (edge(column + 1, self.view.left), edge(row + 1, self.view.top));
        Rectangle { x, y, width: (right - x).max(1.0), height: (bottom - y).max(1.0) }
    }

    pub fn centre(&self, square: Square) -> Point {
        self.point(square, 0.0, 0.0)
    }

    /// The point that lies these shares of a side to the right of a square's centre, and below it.
    pub fn point(&self, Square { row, column }: Square, right: f64, down: f64) -> Point {
        let x = (f64::from(column) + 0.5 + right - self.view.left) * self.cell;
        Point { x, y: (f64::from(row) + 0.5 + down - self.view.top) * self.cell }
    }

    /// A tile in the middle of a square.
    pub fn tile(&self, square: Square, side: f64) -> Tile {
        Tile { centre: self.centre(square), side, radius: 0.16 * side }
    }

    /// The line between two squares, cut near the edge of the view: a canvas holds coordinates in 32 bits, which is too
    /// few for a line of a million squares.
    pub fn line(&self, first: Square, last: Square) -> Option<[Point; 2]> {
        let (from, to) = (self.centre(first), self.centre(last));
        let (across, down) = (to.x - from.x, to.y - from.y);
        let length = (across * across + down * down).sqrt();
        if length == 0.0 {
            return None;
        }
        let nearest = ((self.width / 2.0 - from.x) * across + (self.width / 2.0 - from.y) * down) / length;
        let (start, end) = ((nearest - self.width).max(0.0), (nearest + self.width).min(length));
        let at = |way: f64| Point { x: from.x + way * across / length, y: from.y + way * down / length };
        (start < end).then(|| [at(start), at(end)])
    }
}
