//! Reads the log of a solver's steps, and tells such a log from an answer.

mod named;
mod printed;

use crate::base::error::Result;
use crate::base::limits;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::grade::denial::Denial;
use crate::grade::words::{Words, lines};
use crate::text::characters::without_colours;
use crate::text::fault::check_text;
use crate::text::read::read as read_boards;
use crate::text::read::reading::ParseOptions;

/// So many lines of a text show whether it is a log.
const LINES_SAMPLED: usize = 1000;

/// What a [`Move`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveKind {
    /// A queen is put down.
    Place,
    /// A queen is lifted.
    Remove,
}

/// One move of a solver. A log may hold millions, so it takes eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// What it does.
    pub kind: MoveKind,
    /// The line of the log that shows it, from 1.
    pub line: u32,
    pub(crate) row: u8,
    pub(crate) column: u8,
}

impl Move {
    /// The row or the column of a `remove` that leaves it out.
    pub(crate) const UNSAID: u8 = u8::MAX;

    pub(crate) fn new(kind: MoveKind, square: Square, line: u32) -> Self {
        Self { kind, line, row: square.row as u8, column: square.column as u8 }
    }

    /// Where the queen goes, or where she stood.
    pub fn square(self) -> Square {
        Square::new(self.row.into(), self.column.into())
    }

    pub(crate) fn is_place(self) -> bool {
        self.kind == MoveKind::Place
    }

    /// Whether a queen fits what the move says of her square.
    pub(crate) fn may_name(self, queen: Square) -> bool {
        let fits = |said: u8, line: u32| said == Self::UNSAID || u32::from(said) == line;
        fits(self.row, queen.row) && fits(self.column, queen.column)
    }

    /// The size of the least board that has its square.
    pub(crate) fn reach(self) -> u32 {
        u32::from(self.row.max(self.column)) + 1
    }

    pub(crate) fn transposed(self) -> Self {
        Self { row: self.column, column: self.row, ..self }
    }
}

/// The moves as a log gives them, counted from 0.
#[derive(Default)]
pub(crate) struct Log {
    pub moves: Vec<Move>,
    /// What the log counts its rows and its columns from.
    pub bases: [u32; 2],
    /// Whether the log shows whole boards, so that no lift goes unsaid.
    pub shows_boards: bool,
    /// Whether the log ends within what could be a longer number.
    pub may_end_mid_number: bool,
    /// How the program says, after its last move, that it found no solution.
    pub denial: Option<Denial>,
}

/// The moves that a text names or, if it names none, those between its boards. A log that could count from 0 or from 1
/// is given both ways, the likelier first.
pub(crate) fn read(position: &Position, text: &str, options: &ParseOptions) -> Result<Vec<Log>> {
    check_text(text)?;
    let text = without_colours(text);
    match named::moves(&text) {
        moves if moves.is_empty() => Ok(vec![printed::read(position, &text, options)?]),
        moves => named::read(position, &text, moves, options),
    }
}

/// The size of the board in a solver's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LogSize {
    /// The size.
    pub size: u32,
    /// Whether that is only the least size that holds the moves, as the log neither draws its boards nor states a size.
    pub is_guessed: bool,
}

/// The size of the board in a log that [`review`](crate::review) takes, or `None` if the text is no log of steps.
///
/// An answer is no log, even one that is worded "Place queen at row 0, column 1" for each queen. A log of a few moves
/// says little of its size, so it gets that of `options` if it fits.
pub fn log_size(text: &str, options: &ParseOptions) -> Option<LogSize> {
    let text = without_colours(text);
    let start = lines(&text).nth(LINES_SAMPLED).map_or(&*text, |line| line.before(&text));
    let named = named::moves(start);
    let drawn = named.is_empty().then(|| printed::drawn_size(start, options)).flatten();
    let trial = Position::empty(drawn.or(Size::new(limits::SEARCHED_SIZE.into()).ok())?);
    let is_log = match named.len() {
        0 => printed::read(&trial, start, options).is_ok_and(|log| log.moves.len() > 1),
        1 => named[0].line == 1,
        _ => !lists_full_boards(&named) || read_boards(&text, options).is_err(),
    };
    if !is_log || drawn.is_some() {
        return is_log.then_some(LogSize { size: trial.size().get(), is_guessed: false });
    }
    let moves = read(&trial, &text, options).map(|mut logs| logs.swap_remove(0).moves).unwrap_or_default();
    let reach = moves.iter().filter(|step| step.is_place()).map(|step| step.reach()).max().unwrap_or(1);
    let fits = |size: &u32| (reach..=limits::SEARCHED_SIZE).contains(size);
    let stated = stated_size(start).filter(fits);
    let offered = options.size.map(Size::get).filter(|size| fits(size) && moves.len() + 2 < 2 * reach as usize);
    Some(LogSize { size: stated.or(offered).unwrap_or(reach), is_guessed: stated.or(offered).is_none() })
}

/// Whether the moves lift no queen, and give one for each row, once or over and over, as an answer does.
fn lists_full_boards(moves: &[Move]) -> bool {
    let is_new = |&index: &usize| moves[..index].iter().all(|earlier| earlier.row != moves[index].row);
    let size = (0..moves.len()).take_while(is_new).count();
    let mut pairs = moves.iter().zip(moves[..size].iter().cycle());
    size >= 4 && pairs.all(|(step, first)| step.is_place() && step.row == first.row)
}

/// The size in a heading such as `n = 8` or `Board size: 8`.
fn stated_size(text: &str) -> Option<u32> {
    lines(text).take(5).find_map(|line| {
        let mut pairs = Words(line.text).zip(Words(line.text).skip(1));
        pairs.find(|(name, value)| name.is_any("n size") && value.is_number())?.1.text.parse().ok()
    })
}
