//! How a scene looks: the one description of the board, for any pen.
//!
//! Only what is in view is drawn, and less of it as the squares shrink. So the work grows with the pixels and the
//! queens, never with the number of squares.

use std::f64::consts::PI;

use crate::board::attacks::Attacks;
use crate::board::notation::{Names, Notation};
use crate::board::square::{Line, Square};
use crate::draw::frame::{Detail, Frame};
use crate::draw::mark::{Mark, MarkKind};
use crate::draw::pen::{Anchor, Colour, Ink, Pen, Point, Rectangle, Tile};
use crate::draw::scene::{Coordinates, Scene};

/// Past this many queens in view, they are counted into pixels rather than drawn one by one.
const MOST_DOTS: usize = 4000;
const WIDEST_DENSITY_MAP: usize = 512;
/// A pen does not measure text. These are the width of a digit and the height of its middle, in common fonts.
const CHARACTER_WIDTH: f64 = 0.62;
const CHARACTER_MIDDLE: f64 = 0.35;

/// What the user is doing, which is drawn on screen but left out of an exported picture.
#[derive(Default)]
pub(crate) struct Gesture {
    pub cursor: Option<Square>,
    pub dragged: Option<Drag>,
}

/// The square of a queen that is being dragged, and where she is now, in shares of the surface's side.
#[derive(Clone, Copy)]
pub(crate) struct Drag {
    pub from: Square,
    pub to: Point,
}

pub(crate) fn paint(scene: &Scene, frame: &Frame, gesture: &Gesture, pen: &mut dyn Pen) {
    pen.rectangles(&[frame.surface()], solid(Colour::Light));
    let mut painting = Painting { scene, frame, pen };
    if let Some(attacks) = scene.attacks.as_ref().filter(|_| scene.dims && frame.shows(Detail::SHAPES)) {
        painting.dimmed(attacks);
    } else {
        painting.checks();
        painting.attacks();
    }
    painting.heat();
    painting.blocked();
    painting.each_marked(Painting::mark_under_queens);
    painting.coordinates();
    let ringed = painting.conflicts();
    painting.queens(&ringed, gesture.dragged.map(|drag| drag.from));
    painting.each_marked(Painting::mark_over_queens);
    painting.each_marked(Painting::caption);
    if let Some(cursor) = gesture.cursor {
        painting.highlight(cursor);
    }
    if let Some(Drag { to, .. }) = gesture.dragged {
        let at = Point { x: to.x * frame.width, y: to.y * frame.width };
        painting.pen.queen(at, 1.1 * frame.cell, solid(Colour::Queen));
    }
}

fn solid(colour: Colour) -> Ink {
    Ink(colour, 1.0)
}

struct Painting<'a> {
    scene: &'a Scene,
    frame: &'a Frame,
    pen: &'a mut dyn Pen,
}

impl Painting<'_> {
    fn checks(&mut self) {
        let Self { scene, frame, .. } = *self;
        if !frame.shows(Detail::CHECKS) {
            return self.pen.rectangles(&[frame.surface()], Ink(Colour::Dark, 0.4));
        }
        // Every other row and every other column, filled even-odd, make the checks. As in chess, a1 is dark.
        let mut stripes = Vec::new();
        for row in frame.rows.clone().filter(|row| (scene.position.size().get() - row) % 2 == 1) {
            stripes.push(Rectangle { x: 0.0, width: frame.width, ..frame.rectangle(Square::new(row, 0)) });
        }
        for column in frame.columns.clone().filter(|column| column % 2 == 1) {
            stripes.push(Rectangle { y: 0.0, height: frame.width, ..frame.rectangle(Square::new(0, column)) });
        }
        let opacity = match (scene.heat.is_empty(), frame.shows(Detail::SHAPES)) {
            (false, _) => 0.35,
            (true, false) => 0.6,
            (true, true) => 1.0,
        };
        self.pen.rectangles(&stripes, Ink(Colour::Dark, opacity));
    }

    fn attacks(&mut self) {
        let Self { scene, frame, .. } = *self;
        let Some(attacks) = scene.attacks.as_ref().filter(|_| frame.shows(Detail::SHADING)) else { return };
        for square in frame.squares().filter(|&square| attacks.covers(square)) {
            if !frame.shows(Detail::SHAPES) {
                self.darken(square, 0.25);
            } else if !scene.position.has_queen(square) {
                self.pen.tile(Tile::disc(frame.centre(square), 0.1 * frame.cell), Ink(Colour::Queen, 0.38));
            }
        }
    }

    /// A grid in place of the checks, whose dark squares would pass for dimmed ones. Only the free squares are light, and
    /// a dot tells an attacked square from a chessboard's dark one.
    fn dimmed(&mut self, attacks: &Attacks) {
        let Self { scene, frame, .. } = *self;
        self.pen.rectangles(&[frame.surface()], Ink(Colour::Dark, 0.55));
        let marks = scene.marks.iter().filter(|mark| mark.kind.fills_middle() || !mark.text.is_empty());
        let mut marked: Vec<Square> = marks.flat_map(|mark| &mark.squares).copied().collect();
        marked.sort_unstable();
        for square in frame.squares() {
            let is_blocked = scene.position.is_blocked(square);
            let is_free = !attacks.covers(square) && !is_blocked;
            let tile = frame.tile(square, frame.cell - frame.stroke(0.03));
            self.pen.tile(Tile { radius: 0.0, ..tile }, solid(if is_free { Colour::Light } else { Colour::Dark }));
            if !is_free && !is_blocked && !scene.position.has_queen(square) && marked.binary_search(&square).is_err() {
                self.pen.tile(Tile::disc(frame.centre(square), 0.06 * frame.cell), Ink(Colour::Queen, 0.38));
            }
        }
    }

    /// A tile whose area and strength grow with the number, so that colour is not the only sign.
    fn heat(&mut self) {
        let Self { scene, frame, .. } = *self;
        if scene.heat.is_empty() {
            return;
        }
        let ways = |square: Square| match scene.position.has_queen(square) {
            true => 0,
            false => u64::try_from(scene.heat[square.row as usize][square.column as usize]).unwrap_or(u64::MAX),
        };
        let most = frame.squares().map(ways).max().unwrap_or(0);
        for square in frame.squares().filter(|&square| ways(square) > 0) {
            let share = ways(square) as f64 / most as f64;
            let side = (0.42 + 0.48 * share.sqrt()) * frame.cell;
            self.pen.tile(frame.tile(square, side), Ink(Colour::Heat, 0.2 + 0.8 * share));
            if frame.shows(Detail::LABELS) {
                self.centred(&abbreviated(ways(square)), frame.centre(square), 0.27 * frame.cell, Colour::Queen);
            }
        }
    }

    fn blocked(&mut self) {
        let frame = self.frame;
        let blocked = frame.in_rows(self.scene.position.blocked());
        if !frame.shows(Detail::CHECKS) && !blocked.is_empty() {
            return self.density(blocked, Ink(Colour::Queen, 0.3));
        }
        for &square in blocked.iter().filter(|&&square| frame.contains(square)) {
            if !frame.shows(Detail::SHAPES) {
                self.darken(square, 0.45);
                continue;
            }
            self.darken(square, 0.2);
            let Rectangle { x, y, width, height } = frame.rectangle(square);
            let at = |across: f64, down: f64| Point { x: x + across * width / 3.0, y: y + down * height / 3.0 };
            let thirds = [(0.0, 1.0), (0.0, 2.0), (0.0, 3.0), (1.0, 3.0), (2.0, 3.0)];
            let hatching = thirds.map(|(low, high)| [at(low, high), at(high, low)]);
            self.pen.lines(&hatching, frame.stroke(0.025), Ink(Colour::Queen, 0.45));
        }
    }

    /// Rows are named down the left edge of the view, and columns along its bottom.
    fn coordinates(&mut self) {
        let Self { scene, frame, .. } = *self;
        if scene.coordinates == Coordinates::None || !frame.shows(Detail::LABELS) {
            return;
        }
        let notation =
            if scene.coordinates == Coordinates::Algebraic { Notation::Algebraic } else { Notation::Numbers };
        let names = Names::new(notation, scene.position.size());
        let height = frame.length(0.17, 8.5).min(13.0 * frame.ratio);
        let gap = 0.3 * height;
        let has_mark =
            |kind, square| scene.marks.iter().any(|mark| mark.kind == kind && mark.squares.contains(&square));
        // A highlight runs along the edge of its square, so there the label stands further in.
        let inset = |square| if has_mark(MarkKind::Highlight, square) { gap.max(0.12 * frame.cell) } else { gap };
        let mut label = |line: Line, square: Square, at: Point, anchor: Anchor| {
            let name = names.label(line);
            let is_bare =
                !scene.position.has_queen(square) && !has_mark(MarkKind::Hint, square) && scene.heat.is_empty();
            let fits = name.len() as f64 * CHARACTER_WIDTH * height < frame.cell - gap;
            if fits && (is_bare || frame.shows(Detail::LABELS_BESIDE_QUEENS)) {
                self.pen.text(&name, at, height, anchor, Ink(Colour::Queen, 0.72));
            }
        };
        for row in frame.rows.clone() {
            let square = Square::new(row, frame.columns.start);
            let y = frame.rectangle(square).y + inset(square) + 0.78 * height;
            label(Line::Row(row), square, Point { x: inset(square), y }, Anchor::Start);
        }
        // Long labels would read as one number, so some are left out to keep three characters' room between them.
        let longest = names.label(Line::Column(frame.columns.end - 1)).len();
        let stride = ((longest + 3) as f64 * CHARACTER_WIDTH * height / frame.cell).ceil() as u32;
        for column in frame.columns.clone().filter(|column| longest < 3 || column % stride == 0) {
            let square = Square::new(frame.rows.end - 1, column);
            let Rectangle { x, width, .. } = frame.rectangle(square);
            let at = Point { x: x + width - inset(square), y: frame.width - inset(square) };
            label(Line::Column(column), square, at, Anchor::End);
        }
    }

    /// Joins and rings the queens in conflict. It gives those that are in view, sorted.
    fn conflicts(&mut self) -> Vec<Square> {
        let Self { scene, frame, .. } = *self;
        // A distant board may have hundreds of long lines, and hairlines are the quickest to draw.
        let width = if frame.shows(Detail::CHECKS) { frame.stroke(0.055) } else { 1.0 };
        let mut ringed = Vec::new();
        for squares in scene.joined() {
            if let [first, .., last] = *squares
                && let Some(line) = frame.line(first, last)
            {
                self.pen.lines(&[line], width, Ink(Colour::Conflict, 0.85));
            }
            ringed.extend(squares.iter().filter(|&&square| frame.contains(square)));
        }
        ringed.sort_unstable();
        let mut last_pixel = None;
        for &square in &ringed {
            let ring = Tile::disc(frame.centre(square), frame.length(0.45, 4.0));
            let pixel = Some((ring.centre.x as i32, ring.centre.y as i32));
            if std::mem::replace(&mut last_pixel, pixel) != pixel {
                self.pen.tile(ring, solid(Colour::Light));
                self.pen.outline(ring, frame.stroke(0.04), 0.0, solid(Colour::Conflict));
            }
        }
        ringed
    }

    fn queens(&mut self, ringed: &[Square], lifted: Option<Square>) {
        let Self { scene, frame, .. } = *self;
        let usual = if scene.shows_solved() { Colour::Solved } else { Colour::Queen };
        let queens = frame.in_rows(scene.position.queens());
        if !frame.shows(Detail::CHECKS) && queens.len() > MOST_DOTS {
            return self.density(queens, solid(usual));
        }
        for &queen in queens.iter().filter(|&&queen| frame.contains(queen)) {
            let centre = frame.centre(queen);
            let (colour, share) =
                if ringed.binary_search(&queen).is_ok() { (Colour::Conflict, 0.8) } else { (usual, 0.96) };
            if !frame.shows(Detail::SHAPES) {
                self.pen.tile(Tile::disc(centre, frame.length(0.45, 1.4)), solid(colour));
            } else if scene.given.binary_search(&queen).is_ok() {
                self.pen.tile(frame.tile(queen, 0.84 * frame.cell), solid(colour));
                self.pen.queen(centre, 0.8 * frame.cell, solid(Colour::Light));
            } else {
                self.pen.queen(centre, share * frame.cell, Ink(colour, if lifted == Some(queen) { 0.25 } else { 1.0 }));
            }
        }
    }

    fn each_marked(&mut self, draw: fn(&mut Self, &Mark, Square)) {
        let Self { scene, frame, .. } = *self;
        for mark in &scene.marks {
            for &square in mark.squares.iter().filter(|&&square| frame.contains(square)) {
                draw(self, mark, square);
            }
        }
    }

    fn mark_under_queens(&mut self, mark: &Mark, square: Square) {
        if matches!(mark.kind, MarkKind::Dim | MarkKind::Pruned) {
            self.darken(square, 0.26);
        }
    }

    fn mark_over_queens(&mut self, mark: &Mark, square: Square) {
        let Self { scene, frame, .. } = *self;
        let centre = frame.centre(square);
        match mark.kind {
            MarkKind::Highlight => self.highlight(square),
            MarkKind::Hint => {
                let ring = Tile::disc(centre, frame.length(0.44, 6.0));
                // A disc keeps the faint queen apart from the heatmap's tile and number.
                if !scene.heat.is_empty() {
                    self.pen.tile(ring, solid(Colour::Light));
                }
                self.pen.queen(centre, 0.72 * frame.cell, Ink(Colour::Accent, 0.6));
                self.pen.outline(ring, frame.stroke(0.04), ring.radius * PI / 14.0, solid(Colour::Accent));
            }
            MarkKind::Reject if scene.position.has_queen(square) => {
                let (corner, arm) = (frame.point(square, 0.27, 0.27), frame.length(0.08, 2.0));
                self.pen.tile(Tile::disc(corner, 2.6 * arm), solid(Colour::Accent));
                self.pen.lines(&cross(corner, arm), frame.stroke(0.05), solid(Colour::Light));
            }
            MarkKind::Reject => {
                self.pen.lines(&cross(centre, frame.length(0.17, 2.0)), frame.stroke(0.065), solid(Colour::Conflict));
            }
            MarkKind::Cross => {
                self.pen.lines(&cross(centre, frame.length(0.13, 2.0)), frame.stroke(0.035), Ink(Colour::Queen, 0.75));
            }
            MarkKind::Pruned => {
                let [rising, _] = cross(centre, frame.length(0.2, 2.0));
                self.pen.lines(&[rising], frame.stroke(0.05), solid(Colour::Conflict));
            }
            MarkKind::Attack | MarkKind::Label | MarkKind::Dim => {}
        }
    }

    /// A mark's text: in the middle of its square if that is free, and else on a badge in the top right corner.
    fn caption(&mut self, mark: &Mark, square: Square) {
        let Self { scene, frame, .. } = *self;
        if mark.text.is_empty() || !frame.shows(Detail::SHAPES) {
            return;
        }
        let length = (CHARACTER_WIDTH * mark.text.chars().count() as f64).max(1.0);
        if mark.kind.fills_middle() || scene.position.has_queen(square) || !scene.heat.is_empty() {
            let height = (0.84 / length).min(0.28);
            let (half_width, half_height) = (height * length / 2.0, 0.6 * height);
            let centre = frame.point(square, 0.5 - half_width - 0.3 * height, half_height - 0.48);
            // A thick line with round ends makes a badge of any length.
            let reach = (half_width - 0.4 * height) * frame.cell;
            let badge = [Point { x: centre.x - reach, ..centre }, Point { x: centre.x + reach, ..centre }];
            self.pen.lines(&[badge], 2.0 * half_height * frame.cell, solid(Colour::Accent));
            self.centred(&mark.text, centre, height * frame.cell, Colour::Light);
        } else {
            self.centred(&mark.text, frame.centre(square), (0.8 / length).min(0.44) * frame.cell, Colour::Queen);
        }
    }

    fn highlight(&mut self, square: Square) {
        let frame = self.frame;
        self.pen.outline(frame.tile(square, frame.length(0.92, 8.0)), frame.stroke(0.045), 0.0, solid(Colour::Accent));
    }

    fn darken(&mut self, square: Square, opacity: f64) {
        self.pen.rectangles(&[self.frame.rectangle(square)], Ink(Colour::Queen, opacity));
    }

    fn centred(&mut self, text: &str, Point { x, y }: Point, height: f64, colour: Colour) {
        self.pen.text(text, Point { x, y: y + CHARACTER_MIDDLE * height }, height, Anchor::Middle, solid(colour));
    }

    /// Draws more squares than there are pixels, each pixel as strong as the squares that fall in it are many. Its shade
    /// grows with the square root of that number, so that a lone square still shows beside a crowded pixel.
    fn density(&mut self, squares: &[Square], ink: Ink) {
        let view = self.frame.view;
        let side = WIDEST_DENSITY_MAP.min((self.frame.width / self.frame.ratio).ceil() as usize);
        let mut counts = vec![0_u32; side * side];
        let mut most = 1;
        let (pixels, scale) = (0.0..side as f64, side as f64 / view.span);
        for square in squares {
            let x = (f64::from(square.column) + 0.5 - view.left) * scale;
            let y = (f64::from(square.row) + 0.5 - view.top) * scale;
            if pixels.contains(&x) && pixels.contains(&y) {
                let count = &mut counts[y as usize * side + x as usize];
                *count += 1;
                most = most.max(*count);
            }
        }
        let strength = 255.5 / (most as f32).sqrt();
        let shades: Vec<u8> = counts.iter().map(|&count| (strength * (count as f32).sqrt()) as u8).collect();
        self.pen.shades(&shades, side, ink);
    }
}

/// The two strokes of a cross, the rising one first.
fn cross(Point { x, y }: Point, arm: f64) -> [[Point; 2]; 2] {
    [arm, -arm].map(|rise| [Point { x: x - arm, y: y + rise }, Point { x: x + arm, y: y - rise }])
}

/// A number in four characters at most: `724`, `2.7K`, `14K`, `2.3M`.
fn abbreviated(number: u64) -> String {
    let mut unit = 1;
    for suffix in ["", "K", "M", "B", "T", "Q"] {
        let rounded = |to: u64| number.saturating_add(to / 2) / to;
        match rounded((unit / 10).max(1)) {
            tenths @ ..100 if unit > 1 && tenths % 10 != 0 => {
                return format!("{}.{}{suffix}", tenths / 10, tenths % 10);
            }
            _ if rounded(unit) < 1000 => return format!("{}{suffix}", rounded(unit)),
            _ => unit *= 1000,
        }
    }
    "many".into()
}

#[cfg(test)]
mod tests {
    use super::abbreviated;

    #[test]
    fn numbers_are_abbreviated_as_in_english() {
        let numbers = [7, 999, 1000, 1049, 2680, 9949, 9950, 14_200, 999_499, 999_500, 2_279_184];
        assert_eq!(
            numbers.map(abbreviated),
            ["7", "999", "1K", "1K", "2.7K", "9.9K", "10K", "14K", "999K", "1M", "2.3M"]
        );
    }
}
