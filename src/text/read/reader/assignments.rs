//! Values by index, in any order: `x1 = 2`, `[0] => 3`, `Row 1: 2`, `x_0_1 = 1.0`, and the literals of a SAT model.

use crate::base::limits;
use crate::text::characters;
use crate::text::fault::{Fault, Outcome};
use crate::text::read::block::{Enclosure, Form};
use crate::text::read::cell::{Cell, Marks};
use crate::text::read::draft::Draft;
use crate::text::read::label::Name;
use crate::text::read::reader::{Place, Reader, misplaced_token};
use crate::text::read::reading::Notation;
use crate::text::read::token::{Kind, Term, Token, count};

/// The literals of a SAT model are stored as assignments to this name, which no variable can have.
const MODEL: &str = "-";
const UNFILLED: &str = "these variables do not fill a board: give one for each row, or a 0 or 1 for each square";

/// The entries so far of one name. It is empty for a bare index and for a row or a queen.
#[derive(Default)]
pub(crate) struct Assignments<'a> {
    name: &'a str,
    entries: Vec<Entry<'a>>,
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    index: u32,
    second_index: Option<u32>,
    /// The value. Its offset is that of the start of the assignment.
    value: Token<'a>,
    /// The number of line ends since the entry before.
    distance: u8,
}

impl Assignments<'_> {
    pub fn is_model(&self) -> bool {
        self.name == MODEL && !self.entries.is_empty()
    }
}

impl<'a> Reader<'a> {
    /// Takes the assignments or the literals of a line or a list, and says whether it had any.
    pub(crate) fn assign(&mut self, tokens: &[Token<'a>], place: Place) -> Outcome<bool> {
        let literals = literals(tokens, self.assignments.is_model());
        for literal in literals.iter().filter(|literal| !literal.is_mark(Marks::ZERO)) {
            self.add(MODEL, literal.cell.value().max(1), None, Token::number(literal.is_whole().into(), literal.at))?;
        }
        let (mut found, is_several) = (!literals.is_empty(), count(tokens, |token| token.is_colon()) > 2);
        for colon in (1..tokens.len()).filter(|&colon| tokens[colon].is_colon() && literals.is_empty()) {
            let Some((name, key, value)) = assignment(tokens, colon) else { continue };
            let numbers = key.text.split(|digit: char| !digit.is_ascii_digit()).filter(|digits| !digits.is_empty());
            let mut indices = numbers.map(|digits| Cell::number(characters::value(digits.as_bytes())).value());
            // `Row 1: .Q..` and `1: 2413` label a row or a board, and assign nothing.
            let is_row =
                value.kind == Kind::Run || self.is_digit_row(value) || key.is_whole() && !value.is_mark(Marks::IN_LIST);
            if let (Some(first), second, None) = (indices.next(), indices.next(), indices.next())
                && (is_several || !is_row)
            {
                found = self.add(name, first, second, Token { at: key.at, ..*value }).map(|()| true)?;
            }
        }
        if let (true, Place::List { enclosure, .. }) = (found, place) {
            self.block.enclosure = enclosure;
            self.end_assignments()?;
        }
        Ok(found)
    }

    fn add(&mut self, name: &'a str, index: u32, second_index: Option<u32>, value: Token<'a>) -> Outcome {
        if self.assignments.name != name {
            self.end_assignments()?;
        } else if self.assignments.entries.len() == limits::ITEMS {
            return Err(Fault::past_limit(value.at, limits::ITEMS, "assignments to one name"));
        }
        (self.assignments.name, self.block.enclosure) = (name, Enclosure::Bare);
        let distance = std::mem::take(&mut self.block.distance);
        self.assignments.entries.push(Entry { index, second_index, value, distance });
        Ok(())
    }

    /// Reads the entries so far: as whole boards if they give every index in turn, and otherwise as the squares of queens.
    pub(crate) fn end_assignments(&mut self) -> Outcome {
        let Some(&first) = self.assignments.entries.first() else { return Ok(()) };
        let (name, entries) = (self.assignments.name, std::mem::take(&mut self.assignments.entries));
        let indices = || entries.iter().flat_map(|entry| [entry.index, entry.second_index.unwrap_or(entry.index)]);
        let least = indices().min().unwrap_or(0).min(1);
        let range = indices().max().unwrap_or(0) + 1 - least;
        if first.second_index.is_some() && Name::is_of_blocked(name) {
            let cause = "variables can only give queens: list blocked squares as pairs, as in blocked: (0, 1)";
            return Err(Fault::new(first.value.at, cause));
        }
        let is_large = |entry: &&Entry| entry.value.cell.value() > range.max(self.drafts.size().unwrap_or(0));
        // A name with few values, or mostly with large ones, is that of a statistic.
        if !name.is_empty() && (entries.len() < 3 || 2 * entries.iter().filter(is_large).count() > entries.len()) {
            return self.end_block();
        }
        if let Some(entry) = entries.iter().find(|entry| entry.value.kind == Kind::BadValue) {
            return Err(misplaced_token(&entry.value));
        }
        let width = if first.second_index.is_some() { range } else { 1 };
        let is_list = width == 1 && name != MODEL;
        let is_full = range > 2 && (!is_list || self.drafts.size().is_none_or(|size| size <= range));
        let Some(values) = in_order(&entries, least, range, width).filter(|_| is_full) else {
            return self.queens(&entries, name);
        };
        let length = (range * width) as usize;
        for (board, entries) in values.chunks(length).zip(entries.chunks(length)) {
            let (at, end, side) = (entries[0].value.at, entries[length - 1].value.at, length.isqrt());
            let is_truth = |value: &Token| value.is_mark(Marks::BINARY | Marks::QUEEN | Marks::DOT);
            if is_list {
                (self.block.distance, self.drafts.has_index_from_one) = (entries[0].distance, least == 1);
                self.rows(board, Place::Among)?;
                self.block.place_last(at, end);
            } else if side * side == length && board.iter().all(is_truth) {
                let notation = if name == MODEL { Notation::Model } else { Notation::Variables };
                let cells = Vec::from_iter(board.iter().map(|value| value.cell));
                self.end_block()?;
                self.drafts.push(Draft::of_flat_matrix(at, end, notation, &cells))?;
            } else {
                return Err(Fault::new(at, UNFILLED));
            }
        }
        Ok(())
    }

    /// Reads entries that name only the squares of the queens.
    fn queens(&mut self, entries: &[Entry], name: &str) -> Outcome {
        let distance_after = self.block.distance;
        for &Entry { index, second_index, value, distance } in entries {
            let column = match second_index {
                Some(column) if value.is_mark(Marks::ALWAYS_QUEEN) => Token::number(column.into(), value.at),
                None if name != MODEL && value.is_whole() => value,
                _ => return Err(Fault::new(value.at, UNFILLED)),
            };
            self.block.distance = distance;
            self.row(&[Token::number(index.into(), value.at), column], Form::Pair)?;
        }
        self.block.distance = distance_after;
        Ok(())
    }
}

/// The literals of a line or a list: most of them are negative, unless they go on from the line above.
fn literals<'t, 'a>(tokens: &'t [Token<'a>], goes_on: bool) -> &'t [Token<'a>] {
    let numbers = tokens.rsplit(|token| token.is_prose() || token.is_colon()).next().unwrap_or_default();
    let low = count(numbers, |token| token.kind == Kind::BadValue && token.cell != Cell::BLANK);
    let negatives = low + count(numbers, |token| token.is_mark(Marks::MINUS_ONE));
    // A model may go on in a line with few negative literals, such as `v 15 0`.
    let is_next = goes_on
        && !tokens.is_empty()
        && (numbers.len() == tokens.len().max(2) || negatives > 0 || tokens[0].text == "v");
    let is_model = is_next || numbers.len() > 3 && low > 0 && 2 * negatives > numbers.len();
    if is_model && negatives + count(numbers, |token| token.is_whole()) == numbers.len() { numbers } else { &[] }
}

/// The name, the key and the value of the assignment at a colon, if one value follows it.
fn assignment<'t, 'a>(tokens: &'t [Token<'a>], colon: usize) -> Option<(&'a str, &'t Token<'a>, &'t Token<'a>)> {
    let ([before @ .., key], [_, value, after @ ..]) = tokens.split_at(colon) else { return None };
    // Whether another assignment follows at once, as in `0: 1, 1: 3`.
    let is_followed = matches!(after, [next, colon, ..] if colon.is_colon() && !next.is_colon());
    let has_remark = |next: &Token| next.is_prose() || next.is_blank() || colon > 4 && next.is_mark(Marks::DASH);
    let name = match before {
        _ if !key.is_whole() => {
            key.text.split(|digit: char| digit.is_ascii_digit()).next().filter(|name| !name.is_empty())?
        }
        [.., word] if word.is(Term::Row) || word.is(Term::Queen) => "",
        [.., word] if word.is(Term::Other) => word.text,
        // `N = 4: 2` and `12:30:45` are not assignments.
        [.., word] if word.is_prose() || word.is_colon() && !is_followed => return None,
        [] if !is_followed && !after.is_empty() => return None,
        _ => "",
    };
    let is_value = value.is_cells() && !value.is_blank() || value.kind == Kind::BadValue;
    (is_value && (is_followed || after.first().is_none_or(has_remark))).then_some((name, key, value))
}

/// The values of each board in the order of their indices, if each has them all once.
fn in_order<'a>(entries: &[Entry<'a>], least: u32, rows: u32, width: u32) -> Option<Vec<Token<'a>>> {
    let length = Some(rows.checked_mul(width)? as usize).filter(|&length| entries.len().is_multiple_of(length))?;
    let mut values = vec![None; entries.len()];
    for (place, entry) in entries.iter().enumerate() {
        let within = (entry.index - least) * width + entry.second_index.map_or(0, |column| (column - least) % width);
        values[place / length * length + within as usize] = Some(entry.value);
    }
    values.into_iter().collect()
}
