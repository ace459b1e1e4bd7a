//! The notations of chess, at any size: algebraic squares, and the placement field of FEN. The bottom left square is a1,
//! and the files go on `aa`, `ab` past `z`.

use crate::base::limits;
use crate::base::wording::{counted, quoted};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::text::characters::{append_digit, fold, value};
use crate::text::fault::{Fault, Outcome};
use crate::text::read::cell::Marks;

/// The most letters that a file needs on the largest board.
const LONGEST_FILE: usize = 6;

/// The rank and the file, both from 1, of a word such as `b6`, `B6`, `Qb6` or `♛b6`.
pub(crate) fn square(word: &str) -> Option<(u64, u64)> {
    let word = word.strip_suffix('.').unwrap_or(word).trim_start_matches(['♛', '♕']).as_bytes();
    let (file, rank) = word.split_at(word.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
    let file = match file {
        [b'Q', rest @ ..] if rest.first().is_some_and(u8::is_ascii_lowercase) && rest.len() <= 2 => rest,
        _ => file,
    };
    let one_case = file.iter().all(u8::is_ascii_lowercase) || file.iter().all(u8::is_ascii_uppercase);
    let is_rank = matches!(rank, [b'1'..=b'9', ..]) && rank.iter().all(u8::is_ascii_digit);
    (one_case && is_rank && (1..=LONGEST_FILE).contains(&file.len())).then(|| (value(rank), file_number(file)))
}

/// The place of a file from 1, given its few ASCII letters in either case.
pub(crate) fn file_number(letters: &[u8]) -> u64 {
    letters.iter().fold(0, |sum, letter| sum * 26 + u64::from(letter & 31))
}

/// Whether a word is meant as a placement, well formed or not. A date, a fraction and a path are not.
pub(crate) fn is_placement(word: &str) -> bool {
    let rows = word.split('/').count();
    let is_fen = |character: &char| matches!(character.to_ascii_lowercase(), '0'..='9' | '/' | '.' | 'q' | 'k' | 'r' | 'b' | 'n' | 'p' | '♔'..='♟');
    let has_queen = word.chars().any(|character| Marks::of(character) == Marks::QUEEN);
    let is_empty_board = || {
        word.split('/').all(|row| row.bytes().all(|byte| byte.is_ascii_digit()) && value(row.as_bytes()) == rows as u64)
    };
    let is_drawn = || word.chars().all(|character| character == '/' || !Marks::of(character).is_empty());
    let mostly_fen = 4 * word.chars().filter(is_fen).count() >= 3 * word.chars().count();
    rows > 1 && (mostly_fen && (has_queen || rows > 3 || is_empty_board()) || has_queen && is_drawn())
}

/// The size and the queens of the placement that starts at offset `at`. A `.` is one empty square.
pub(crate) fn read_placement(word: &str, at: u32) -> Outcome<(u32, Vec<Square>)> {
    let word = word.strip_suffix('/').unwrap_or(word);
    let size = word.split('/').count() as u64;
    if size > Size::MAX.into() {
        return Err(Fault::past_limit(at, Size::MAX as usize, "rows in a board"));
    }
    let (mut queens, mut row_at) = (Vec::new(), at);
    for (row, squares) in (0..).zip(word.split('/')) {
        let (mut width, mut run) = (0, 0);
        for (offset, character) in squares.char_indices() {
            let Some(piece) = fold(character) else { continue };
            if let Some(digit) = piece.to_digit(10).filter(|&digit| run > 0 || digit > 0) {
                run = append_digit(run, digit);
                continue;
            }
            width += std::mem::take(&mut run) + 1;
            match Marks::of(piece) {
                Marks::QUEEN if queens.len() == limits::ITEMS => {
                    return Err(Fault::past_limit(at, limits::ITEMS, "queens"));
                }
                Marks::QUEEN => queens.push(Square::new(row, (width - 1) as u32)),
                Marks::DOT | Marks::DASH | Marks::UNDERSCORE => {}
                _ => {
                    let piece = quoted(&squares[offset..offset + character.len_utf8()]);
                    let cause =
                        format!("{piece} is not a queen: a FEN board may hold only Q, q and runs of empty squares");
                    return Err(Fault::new(row_at + offset as u32, cause));
                }
            }
        }
        if width + run != size {
            let (found, rows) = (counted(width + run, "square"), counted(size, "row"));
            let cause =
                format!("row {} has {found}, but the FEN board has {rows}: give it as many rows as columns", row + 1);
            return Err(Fault::new(row_at, cause));
        }
        row_at += squares.len() as u32 + 1;
    }
    Ok((size as u32, queens))
}
