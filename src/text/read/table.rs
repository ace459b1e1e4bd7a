//! Lines that name what they or the lines below them hold: `row,column`, `solution,q1,q2,…` or `a b c d`.

use crate::text::characters::value;
use crate::text::fault::{Fault, Outcome};
use crate::text::read::cell::Marks;
use crate::text::read::chess::file_number;
use crate::text::read::token::{Gap, Kind, Term, Token, count};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Header {
    /// A queen to a line, with the places of its fields. A change in the field `board` starts another board.
    Squares { width: usize, row: usize, column: usize, board: Option<usize> },
    /// A board to a line, after its serial number, in so many fields.
    Numbered(usize),
}

/// The fields of a line, which are its words if nothing but spaces separates them.
fn fields<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let only_spaces = tokens.iter().skip(1).all(|token| token.gap == Gap::Space);
    tokens.chunk_by(move |_, next| !only_spaces && next.gap == Gap::Space)
}

impl Header {
    pub fn of(tokens: &[Token]) -> Option<Self> {
        let (first, width) = (tokens.first()?, fields(tokens).count());
        let is_sentence = tokens[1..].iter().all(|token| token.gap == Gap::Space);
        let find = |term: Term| fields(tokens).position(|field| matches!(field, [only] if only.is(term)));
        // Beside `col1`, which reads as a square, `col0` is one column of a grid.
        let is_grid = tokens.iter().any(|token| token.kind == Kind::Square);
        if let (Some(row), Some(column), false) = (find(Term::Row), find(Term::Column), is_grid) {
            let is_prose = is_sentence && tokens.iter().any(|token| token.is(Term::Other) || token.is(Term::Link));
            return (!is_prose).then_some(Self::Squares { width, row, column, board: find(Term::Board) });
        }
        let names_serial = find(Term::Board).or(find(Term::Serial)) == Some(0) || first.is_mark(Marks::RULE);
        let names_rest = !is_sentence || !tokens[1..].iter().any(Token::is_prose);
        let is_table = width > 3 && !tokens.iter().any(Token::is_colon);
        (names_serial && names_rest && is_table).then_some(Self::Numbered(width))
    }

    /// The row, the column and the board of a line of a table of squares. A printed data frame has one more field in front.
    pub fn square<'a>(self, tokens: &[Token<'a>]) -> Option<([Token<'a>; 2], &'a str)> {
        let Self::Squares { width, row, column, board } = self else { return None };
        let index = Some(fields(tokens).count().saturating_sub(width)).filter(|&extra| extra <= 1)?;
        let field = |place: usize| fields(tokens).nth(index + place);
        let (&[row], &[column]) = (field(row)?, field(column)?) else { return None };
        let board = board.and_then(field).and_then(<[_]>::last).map_or("", |name| name.text);
        (row.is_whole() && column.is_whole()).then_some(([row, column], board))
    }

    /// Refuses a line that belongs to the table, but has a field that is missing or is no number.
    pub fn check(self, tokens: &[Token], follows_square: bool) -> Outcome {
        let numbers = count(tokens, |token| token.is_whole());
        let is_title = tokens.iter().any(|token| token.is_colon() || token.is(Term::Board) || token.is(Term::Total));
        let has_separator = tokens.iter().any(|token| token.gap != Gap::Space);
        let lacks_field = match self {
            _ if numbers == 0 || is_title || tokens.len() < 2 => false,
            Self::Squares { .. } if follows_square && numbers == tokens.len() => true,
            Self::Squares { width, .. } => fields(tokens).count() == width && has_separator,
            Self::Numbered(width) => tokens.len() == width && numbers + 1 == width,
        };
        let cause = "this line lacks a number that the header of the table asks for: fill in every number";
        if lacks_field { Err(Fault::new(tokens[0].at, cause)) } else { Ok(()) }
    }
}

/// Whether the tokens are the letters of the files, forwards or backwards.
pub(crate) fn is_file_letters(tokens: &[Token]) -> bool {
    let is_file = |(index, token): (u64, &Token)| {
        let letters = token.text.as_bytes();
        letters.len() <= 3 && letters.iter().all(u8::is_ascii_alphabetic) && file_number(letters) == index
    };
    tokens.len() > 1 && ((1..).zip(tokens).all(is_file) || (1..).zip(tokens.iter().rev()).all(is_file))
}

/// Whether a line names the columns of the text `below`, as `c0,c1,c2`, `row\col 0 1 2` and `solution,q1,q2,q3` do.
pub(crate) fn is_header(tokens: &[Token], below: &str) -> bool {
    let is_corner = |token: &&Token| token.is_prose() || token.is_rule_part() && !token.is_colon();
    let corner = tokens.iter().take(2).take_while(is_corner).count();
    let Some((name, first)) = numbered_names(tokens).or_else(|| numbered_names(&tokens[corner..])) else {
        return false;
    };
    let next = below.chars().take(1000).find(|&next| next.is_ascii_alphanumeric() || !Marks::of(next).is_empty());
    match (name.len(), first) {
        _ if tokens.iter().any(|token| token.is(Term::Link)) => false,
        // `c1 c2 c3` are also squares. They are names if a row of cells follows.
        (1..=2, 1) => next.is_some_and(|next| !next.is_ascii_alphabetic() || next == 'Q'),
        _ => !name.is_empty() || corner == 2 || corner == 1 && tokens.len() > 3,
    }
}

/// The letters and the first number of names that count up from 0 or 1, as `c0, c1, c2` do.
fn numbered_names<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, u64)> {
    let parts = |token: &Token<'a>| {
        let (name, digits) = token.text.split_at(token.text.trim_end_matches(|last: char| last.is_ascii_digit()).len());
        (!digits.is_empty()).then(|| (name, value(digits.as_bytes())))
    };
    let (name, first) = parts(tokens.first()?)?;
    let in_step = (first..).zip(tokens).all(|(number, token)| parts(token) == Some((name, number)));
    (tokens.len() > 1 && first <= 1 && in_step).then_some((name, first))
}

/// The squares of a line such as `Queen at row 0, column 1` or `{ row: 0, col: 1 }`, if every row in it has its column.
pub(crate) fn named_squares<'a>(tokens: &[Token<'a>]) -> Option<Vec<[Token<'a>; 2]>> {
    // In `Queen 1 is in column 2`, the number of the queen is its row.
    let names_queen = tokens.first()?.is(Term::Queen) && !tokens.iter().any(|token| token.is(Term::Row));
    let names = [if names_queen { Term::Queen } else { Term::Row }, Term::Column];
    let (mut squares, mut named, mut parts) = (Vec::new(), None::<usize>, [None; 2]);
    for token in tokens.iter().filter(|token| !token.is_colon()) {
        if named.is_some_and(|part| token.is_whole() && parts[part].replace(*token).is_some()) {
            return None;
        }
        named = names.iter().position(|&name| token.is(name));
        if let [Some(row), Some(column)] = parts {
            squares.push([row, column]);
            parts = [None; 2];
        }
    }
    (matches!(parts, [None, None]) && !squares.is_empty()).then_some(squares)
}
