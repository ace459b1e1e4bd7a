//! Grids in marks that the other stages do not know. They are redrawn in `Q`, `.` and `#`, and read as any others.

use crate::base::error::{Error, Result};
use crate::base::wording::quoted;
use crate::board::position::Position;
use crate::text::characters::{characters, fold, is_line_end};
use crate::text::fault::{FaultKind, Outcome};
use crate::text::read::cell::Marks;
use crate::text::read::outline;
use crate::text::read::reading::{Notation, ParseOptions, Reading, Source};
use crate::text::read::word::is_rule_part;

/// The marks are inferred from this many squares, which keeps that quick in a text of any length.
const SAMPLE: usize = 4096;
/// The sample starts this many lines above the line that was refused, which may be the last row of its grid.
const LINES_ABOVE: usize = 8;

/// Where the marks of a legend come from.
#[derive(Clone, Copy, PartialEq)]
enum Legend {
    Given,
    /// A word such as `----` is taken for a row.
    Inferred,
    /// Such a word is taken for a rule across the page, and left out.
    InferredWithoutRules,
}

/// Refuses marks that no grid could hold.
pub(crate) fn check(ParseOptions { queen_mark, blocked_mark, .. }: &ParseOptions) -> Result<()> {
    let is_unfit = |mark: &&String| mark.is_empty() || mark.contains(is_frame) || queen_mark == blocked_mark;
    let Some(mark) = queen_mark.iter().chain(blocked_mark).find(is_unfit) else { return Ok(()) };
    let way_out = "give each kind of square a character or a word of its own, with no space, separator or bracket";
    Err(Error::InvalidInput(format!("{} cannot be a mark: {way_out}", quoted(mark))))
}

/// Reads a text in the caller's marks. If that gives no likely grid, it infers the marks from a sample of the text.
pub(crate) fn read(text: &str, options: &ParseOptions) -> Outcome<Reading<'static>> {
    let (queen, blocked) = (options.queen_mark.as_deref(), options.blocked_mark.as_deref());
    let redrawn = queen.or(blocked).map(|_| redraw(text, [(queen, 'Q'), (blocked, '#')], Legend::Given));
    let text = redrawn.as_deref().unwrap_or(text);
    let first = outline::read(text, options);
    let doubt_at = match &first {
        Err(fault) if fault.kind != FaultKind::PastLimit => Some(fault.at),
        Ok(reading) if is_unlikely(reading) => Some(reading.sources[0].at),
        _ => None,
    };
    let inferred = doubt_at.and_then(|at| {
        let above = text[..at as usize].rsplitn(LINES_ABOVE + 2, is_line_end).nth(LINES_ABOVE + 1);
        read_in_two_marks(text, commonest_marks(&text[above.map_or(0, str::len)..]), options)
    });
    inferred.map_or_else(|| first.map(|reading| with_inferred_mark(reading, text, None)), Ok)
}

/// Reads a text with the rarer of two marks as the queen, if that gives a likely grid with no other mark for a queen.
fn read_in_two_marks(
    text: &str,
    [common, rare]: [Option<&str>; 2],
    options: &ParseOptions,
) -> Option<Reading<'static>> {
    // Two marks that were both lost in decoding can no longer be told apart.
    let are_lost = [common, rare].iter().all(|mark| mark.is_some_and(|mark| mark.chars().all(|c| c == '\u{fffd}')));
    let is_rare_known = is(rare, Marks::QUEEN) || rare == Some("#") && options.blocked_mark.is_some();
    let is_queen_known = is(common, Marks::QUEEN) || options.queen_mark.is_some();
    if are_lost || !is_rare_known && (is_queen_known || is_usual_pair(common, rare) || is_usual_pair(rare, common)) {
        return None;
    }
    // The queen and the empty square of each guess. Blank cells leave a grid with only one mark.
    let guesses: &[_] = if is_rare_known { &[(None, common)] } else { &[(rare, common), (common, None)] };
    for legend in [Legend::Inferred, Legend::InferredWithoutRules] {
        for &(queen, empty) in guesses {
            let redrawn = redraw(text, [(queen, 'Q'), (empty, '.')], legend);
            let Ok(reading) = outline::read(&redrawn, options) else { continue };
            let rival = find_mark(&reading, text, Marks::QUEEN).or(find_mark(&reading, &redrawn, Marks::MAYBE_QUEEN));
            if is_rare_known || has_likely_grid(&reading) && rival.is_none() {
                return Some(with_inferred_mark(reading, &redrawn, queen));
            }
        }
    }
    None
}

/// Whether two marks have their meanings already, as `1` and `#` have beside `0` or `.`.
fn is_usual_pair(mark: Option<&str>, empty: Option<&str>) -> bool {
    matches!(mark, Some("1" | "#")) && is(empty, Marks::ALWAYS_EMPTY)
}

/// Whether some grid is wider than pairs are, and has queens on up to two squares in five, but on no whole row.
fn has_likely_grid(reading: &Reading) -> bool {
    let is_likely = |board: &Position| {
        let (size, queens) = (board.size().as_usize(), board.queens());
        let has_full_row = queens.chunk_by(|a, b| a.row == b.row).any(|row| row.len() == size);
        size > 2 && (1..=size * size * 2 / 5).contains(&queens.len()) && !has_full_row
    };
    let is_grid = |copies: &[Source]| copies.iter().any(|source| source.notation == Notation::Grid);
    reading
        .sources
        .chunks(reading.copies())
        .zip(&reading.boards)
        .any(|(copies, board)| is_grid(copies) && is_likely(board))
}

/// Whether the boards are unlikely grids, or start with a list of only two numbers, as a row such as `1 1 2 1` is.
fn is_unlikely(reading: &Reading) -> bool {
    let (Some(source), Some(board)) = (reading.sources.first(), reading.boards.first()) else { return false };
    let (size, columns) = (board.size().get(), board.queens().iter().map(|queen| queen.column));
    let (least, greatest) = (columns.clone().min(), columns.clone().max());
    match source.notation {
        Notation::Grid => {
            size != 2 && !reading.has_sure_queen && board.blocked().is_empty() && !has_likely_grid(reading)
        }
        Notation::Columns => size > 3 && least.is_some() && columns.map(Some).all(|it| it == least || it == greatest),
        _ => false,
    }
}

/// A mark of one of these kinds in the first board, if that is a grid.
fn find_mark<'a>(reading: &Reading, text: &'a str, kinds: Marks) -> Option<&'a str> {
    let source = reading.sources.first().filter(|source| source.notation == Notation::Grid)?;
    let mut squares = marks(text.get(source.at as usize..)?).take(reading.boards[0].size().as_usize().pow(2));
    squares.find(|&mark| is(Some(mark), kinds))
}

fn is(mark: Option<&str>, kinds: Marks) -> bool {
    mark.and_then(|mark| mark.parse().ok()).is_some_and(|mark| Marks::of(mark).intersects(kinds))
}

/// Notes a mark whose meaning was inferred, and offers its other meaning: a blocked square for a queen, and the reverse.
fn with_inferred_mark(mut reading: Reading<'static>, text: &str, queen: Option<&str>) -> Reading<'static> {
    let (Some(source), Some(board)) = (reading.sources.first(), reading.boards.first()) else { return reading };
    let mut other = reading.options.clone();
    if let Some(queen) = queen.or(find_mark(&reading, text, Marks::MAYBE_QUEEN).filter(|_| !reading.has_sure_queen)) {
        (reading.options.queen_mark, other.blocked_mark) = (Some(queen.into()), Some(queen.into()));
    } else if source.notation == Notation::Grid && board.queens().is_empty() && !board.blocked().is_empty() {
        other.queen_mark = Some(reading.options.blocked_mark.get_or_insert("#".into()).clone());
        other.blocked_mark = None;
    } else {
        return reading;
    }
    Reading { other_options: Some(other), ..reading }
}

/// Whether a character can only stand between squares.
fn is_frame(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{2500}'..='\u{257f}') || ",;|[](){}\"'`".contains(character)
}

/// What could each be a square: the characters of a word that is a row of two marks, and any other word whole.
fn marks(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_frame).filter(|word| !word.starts_with("+-") || !word.ends_with("-+")).flat_map(|word| {
        let mut others = characters(word).filter(|&character| Some(character) != characters(word).next());
        let is_row = characters(word).count() > 2 && others.next().is_none_or(|second| others.all(|c| c == second));
        word.split_inclusive(move |_| is_row).map(bare).filter(|mark| !mark.is_empty())
    })
}

/// A mark without the characters around it that take no room.
fn bare(mark: &str) -> &str {
    mark.trim_matches(|character| fold(character).is_none())
}

/// The two marks that recur most often, the commoner first. A run of one mark counts once, so that a long rule across
/// the page does not outweigh the squares.
fn commonest_marks(text: &str) -> [Option<&str>; 2] {
    let (mut tally, mut previous) = (Vec::<(usize, usize, &str)>::new(), "");
    for mark in marks(text).take(SAMPLE) {
        match tally.iter_mut().find(|entry| entry.2 == mark) {
            Some((returns, count, _)) => (*returns, *count) = (*returns + usize::from(mark != previous), *count + 1),
            None => tally.push((1, 1, mark)),
        }
        previous = mark;
    }
    let weight = |entry: &&(usize, usize, &str)| entry.0 + entry.1.ilog2() as usize;
    let first = tally.iter().max_by_key(weight);
    let second = tally.iter().filter(|&entry| Some(entry) != first).max_by_key(weight);
    let pair = if first.map(|entry| entry.1) < second.map(|entry| entry.1) { [second, first] } else { [first, second] };
    pair.map(|entry| Some(entry?.2))
}

/// Puts known marks in place of others, and keeps every offset. A number is a mark only among three or more.
fn redraw(text: &str, legend: [(Option<&str>, char); 2], kind: Legend) -> String {
    let known = |mark: &str| Some(legend.iter().find(|entry| entry.0.map(bare) == Some(bare(mark)))?.1);
    let mut redrawn = String::with_capacity(text.len());
    for line in text.split_inclusive(is_line_end) {
        let is_square = |mark: &&str| known(mark).is_some() || kind == Legend::Given && is(Some(mark), !Marks::RULE);
        let is_row = marks(line).filter(is_square).nth(2).is_some();
        for piece in line.split_inclusive(is_frame) {
            let word = piece.trim_end_matches(is_frame);
            if kind == Legend::InferredWithoutRules && is_rule(bare(word)) {
                redrawn.extend(std::iter::repeat_n('\x7f', word.len()).chain(piece[word.len()..].chars()));
                continue;
            }
            let is_drawn = |mark| bare(mark).is_empty() || is(Some(mark), Marks::all()) || known(mark).is_some();
            let is_run = known(word).is_none() && word.split_inclusive(|_| true).all(is_drawn);
            for mark in word.split_inclusive(|_| is_run) {
                match known(mark).filter(|_| is_row || !mark.contains(|c: char| c.is_ascii_digit())) {
                    Some(new) => redrawn.extend((0..mark.len()).map(|byte| if byte == 0 { new } else { '\x7f' })),
                    None => redrawn += mark,
                }
            }
            redrawn += &piece[word.len()..];
        }
    }
    redrawn
}

/// Whether a word is three or more of one character that rules are drawn in.
fn is_rule(word: &str) -> bool {
    word.chars().count() > 2 && word.chars().all(|character| is_rule_part(character) && word.starts_with(character))
}
