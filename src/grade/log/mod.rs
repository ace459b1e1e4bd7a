//! Reads the log of a solver's steps, and tells such a log from an answer.

pub(crate) mod moves;
mod named;
mod printed;

use crate::base::error::Result;
use crate::base::limits;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::grade::log::moves::{Log, Move};
use crate::grade::words::{Lines, Words};
use crate::text::characters::without_colours;
use crate::text::fault::check_text;
use crate::text::read::read as read_boards;
use crate::text::read::reading::ParseOptions;

/// So many lines of a text show whether it is a log.
const LINES_SAMPLED: usize = 1000;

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
    let start = Lines::of(&text).nth(LINES_SAMPLED).map_or(&*text, |(_, line)| before(&text, line));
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

/// The text before one of its lines.
fn before<'a>(text: &'a str, line: &str) -> &'a str {
    &text[..line.as_ptr().addr() - text.as_ptr().addr()]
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
    Lines::of(text).take(5).find_map(|(_, line)| {
        let mut pairs = Words(line).zip(Words(line).skip(1));
        pairs.find(|(name, value)| name.is_any("n size") && value.is_number())?.1.text.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size_of(text: &str) -> Option<(u32, bool)> {
        log_size(text, &ParseOptions::default()).map(|found| (found.size, !found.is_guessed))
    }

    #[test]
    fn a_log_shows_its_size_or_is_as_large_as_it_reaches() {
        assert_eq!(size_of("n = 6\nplace 0 0\nplace 1 2"), Some((6, true)));
        assert_eq!(size_of("Q..\n...\n...\n\nQ..\n..Q\n...\n"), Some((3, true)));
        assert_eq!(size_of("[0, -1, -1, -1]\n[0, 2, -1, -1]"), Some((4, true)));
        assert_eq!(size_of("place 0 0\nplace 1 4\nremove 1 4"), Some((5, false)));
        assert_eq!(size_of("[0]\n[0, 2]\n[0, 3]"), Some((4, false)));
    }

    #[test]
    fn answers_and_source_code_are_no_logs() {
        for text in ["", "92", "[]", "[1, 3, 0, 2]\n[2, 0, 3, 1]", "[[], []]", "def place(r, c): pass\nplace(0, 0)"] {
            assert_eq!(size_of(text), None, "{text}");
        }
        assert!(lists_full_boards(&named::moves("place 0 1\nplace 1 3\nplace 2 0\nplace 3 2")));
        assert!(!lists_full_boards(&named::moves("place 0 0\nplace 1 2\nplace 1 3\nplace 2 1")));
    }
}
