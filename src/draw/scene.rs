//! All that is shown of a board, whatever it is drawn on.

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::board::attacks::Attacks;
use crate::board::position::Position;
use crate::board::square::Square;
use crate::board::verdict::{Status, Verdict};
use crate::draw::mark::{Mark, MarkKind};
use crate::draw::pen::Theme;
use crate::draw::svg;

/// How rows and columns are labelled, where the squares are large enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Coordinates {
    /// From 0, with row 0 on top, as in verdicts.
    #[default]
    Numbers,
    /// As in chess, with a1 at the bottom left.
    Algebraic,
    /// No labels.
    None,
}

/// How much a picture tells about its position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assist {
    /// Nothing.
    None,
    /// Joins the queens that attack each other, and colours those of a solution.
    Conflicts,
    /// As `Conflicts`, and dots the attacked squares.
    Attacks,
    /// As `Conflicts`, and dims the attacked squares, so that the free ones stand out.
    Dim,
    /// As `Conflicts`, and shows a number for each square, by row and column: what [`Query::heatmap`](crate::Query::heatmap) gives.
    Heatmap(Vec<Vec<u128>>),
}

/// A picture of a position. It starts with numbers for coordinates, and with no assist and no marks.
///
/// ```
/// use nqueens::{Assist, Coordinates, Mark, MarkKind, Scene, Square, parse_one};
/// let mut scene = Scene::new(parse_one("[1, 3, -1, -1]", None)?)?;
/// scene.set_coordinates(Coordinates::Algebraic);
/// scene.set_assist(Assist::Attacks)?;
/// scene.add_mark(Mark::new(MarkKind::Highlight, vec![Square::new(2, 0)]).with_text("next"))?;
/// assert!(scene.to_svg().contains(">next</text>"));
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) position: Position,
    pub(crate) coordinates: Coordinates,
    /// The queens that stand on tiles, sorted.
    pub(crate) given: Vec<Square>,
    pub(crate) marks: Vec<Mark>,
    /// This field and the next three hold what `Assist` asks for. Each is empty if it is not shown.
    verdict: Option<Verdict>,
    pub(crate) attacks: Option<Attacks>,
    pub(crate) dims: bool,
    pub(crate) heat: Vec<Vec<u128>>,
}

impl Scene {
    /// Takes a position of size 1,000,000 at most.
    pub fn new(position: Position) -> Result<Self> {
        position.size().at_most(limits::DRAWN_SIZE, "a picture", "")?;
        Ok(Self {
            position,
            coordinates: Coordinates::default(),
            given: Vec::new(),
            marks: Vec::new(),
            verdict: None,
            attacks: None,
            dims: false,
            heat: Vec::new(),
        })
    }

    /// Chooses the labels of rows and columns.
    pub fn set_coordinates(&mut self, coordinates: Coordinates) {
        self.coordinates = coordinates;
    }

    /// Judges the position, in time linear in its size. A heatmap of another size is refused.
    pub fn set_assist(&mut self, assist: Assist) -> Result<()> {
        let size = self.position.size().as_usize();
        if matches!(&assist, Assist::Heatmap(heat) if heat.len() != size || heat.iter().any(|row| row.len() != size)) {
            return Err(Error::InvalidInput(format!("the heatmap does not fit: give {size} rows of {size} numbers")));
        }
        let judged = !matches!(assist, Assist::None) && !self.position.queens().is_empty();
        if judged != self.verdict.is_some() {
            self.verdict = judged.then(|| self.position.validate());
        }
        self.dims = matches!(assist, Assist::Dim);
        self.attacks = matches!(assist, Assist::Attacks | Assist::Dim).then(|| Attacks::new(&self.position));
        self.heat = if let Assist::Heatmap(heat) = assist { heat } else { Vec::new() };
        Ok(())
    }

    /// Stands the queens on these squares on tiles, as the clues of a puzzle.
    pub fn set_given(&mut self, mut squares: Vec<Square>) {
        squares.sort_unstable();
        self.given = squares;
    }

    /// Adds a mark. One that is off the board is refused, and so is a text that is long or no single line.
    pub fn add_mark(&mut self, mark: Mark) -> Result<()> {
        let last = self.position.size().get() - 1;
        if let Some(square) = mark.squares.iter().find(|square| square.row.max(square.column) > last) {
            return Err(Error::InvalidInput(format!(
                "a mark is on {square}, which is off the board (rows and columns are 0 to {last})"
            )));
        }
        // XML has no way to spell these, escaped or not.
        let is_unwritable = |character: char| character < ' ' || matches!(character, '\u{fffe}' | '\u{ffff}');
        let is_long = mark.text.chars().nth(limits::MARK_CHARACTERS).is_some();
        if is_long || mark.text.chars().any(is_unwritable) {
            let refusal = if is_long { Error::TooLarge } else { Error::InvalidInput };
            return Err(refusal(format!(
                "the text of a mark does not fit a square: give one line of {} characters at most",
                limits::MARK_CHARACTERS
            )));
        }
        self.marks.push(mark);
        Ok(())
    }

    /// Takes off all marks.
    pub fn clear_marks(&mut self) {
        self.marks.clear();
    }

    /// The picture as SVG, with 48 pixels to a square up to size 32, and 1,536 pixels wide from there on.
    pub fn to_svg(&self) -> String {
        svg::of_scene(self, &Theme::default())
    }

    pub(crate) fn shows_solved(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.status == Status::Solved)
    }

    /// The groups of queens that are joined by a line: the conflicts, and the marks that look like one.
    pub(crate) fn joined(&self) -> impl Iterator<Item = &[Square]> {
        let marks = self.marks.iter().filter(|mark| mark.kind == MarkKind::Attack).map(|mark| &mark.squares[..]);
        self.verdict.iter().flat_map(|verdict| &verdict.conflicts).map(|conflict| &conflict.queens[..]).chain(marks)
    }
}
