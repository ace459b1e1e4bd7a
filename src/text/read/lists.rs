//! Rows of numbers: a matrix, a column for each row, or the squares of one or more boards.

use crate::base::wording::counted;
use crate::board::square::Square;
use crate::text::fault::{Fault, Outcome};
use crate::text::read::block::{Enclosure, Form, Row, Rows};
use crate::text::read::cell::{Cell, Marks, is_numbering};
use crate::text::read::draft::{Draft, Drafts};
use crate::text::read::grid;
use crate::text::read::label::{Role, blocked_remark};
use crate::text::read::reading::Notation;
use crate::text::read::settle::check_is_no_count;
use crate::text::read::token::Gap;

/// Reads rows that hold nothing but numbers.
pub(crate) fn read_numbers(rows: Rows, role: Role, drafts: &mut Drafts) -> Outcome {
    let Some(first) = rows.without_rules().next() else { return Ok(()) };
    let (count, cells) = (rows.without_rules().count(), rows.filled(first));
    let is_binary = rows.without_rules().all(|row| !row.marks.intersects(Marks::NEVER_IN_GRID));
    if rows.without_rules().all(|row| is_pair(rows, row)) {
        // At size 2, `[1, 0]` gives a column for each row.
        let is_board = count == 1 && first.form == Form::Cells && first.enclosure != Enclosure::Nested;
        return match drafts.size() {
            _ if is_binary && may_be_small_matrix(rows, role, drafts) && try_as_grids(rows, drafts)?.is_none() => {
                Ok(())
            }
            Some(2) if is_board => read_columns(rows, 0, drafts),
            _ => read_squares(rows, role, drafts),
        };
    }
    let is_one_column = count == 1 && first.enclosure == Enclosure::Brackets && cells.len() == 1;
    if is_binary && !is_one_column {
        let Some(fault) = try_as_grids(rows, drafts)? else { return Ok(()) };
        if !is_one_list_repeated(rows, first) {
            return Err(fault);
        } else if count == 1 && read_flat_matrix(cells, first, drafts)? {
            return Ok(());
        }
    } else if has_numbered_queens(rows, cells.len()) {
        return Err(Fault::new(first.at, "this looks like a grid of numbered queens: write Q or 1 for each queen"));
    } else if has_coordinates(rows) {
        match try_as_grids(rows, drafts)? {
            Some(_) if count <= 3 => {}
            fault => return fault.map_or(Ok(()), Err),
        }
    }
    if let Some(odd) = rows.without_rules().find(|row| is_pair(rows, row) != is_pair(rows, first)) {
        let cause =
            format!("this list has {}, unlike those before it", counted(rows.filled(odd).len() as u64, "number"));
        return Err(Fault::new(odd.at, cause + ": give only (row, column) pairs, or only whole boards"));
    }
    // A matrix with a wrong number in one row would pass for lists of columns.
    let mut others = rows.without_rules().filter(|row| !has_one_queen(rows.filled(row)));
    let cause = "this looks like a matrix, but this row holds more than 0 and 1: write 1 for a queen and 0 for none";
    match (others.next(), others.next()) {
        (Some(odd), None) if count > 3 && rows.filled(odd).len() == count => Err(Fault::new(odd.greatest_at, cause)),
        _ => read_table(rows, drafts),
    }
}

fn is_pair(rows: Rows, row: &Row) -> bool {
    row.form != Form::Digits && matches!(rows.filled(row), [a, b] if a.is(Marks::WHOLE) && b.is(Marks::WHOLE))
}

/// `[[0, 1], [1, 0]]` is a matrix of size 2, unless its name or a stated size says that it holds squares. So does a
/// larger size from the caller, if the pairs are in parentheses.
fn may_be_small_matrix(rows: Rows, role: Role, drafts: &Drafts) -> bool {
    let are_tuples = rows.without_rules().all(|row| row.form == Form::Tuple);
    let size = drafts.stated_size.or(drafts.size().filter(|_| are_tuples));
    let are_squares = matches!(role, Role::Queens | Role::Blocked) || size.is_some_and(|size| size != 2);
    let has_blocked_row = rows.rows.iter().any(|row| row.marks.contains(Marks::HASH));
    has_blocked_row || !are_squares && rows.without_rules().count().is_multiple_of(2)
}

/// Whether 0s and 1s that make no matrix are lists of columns. A program that stores its board without copying it
/// prints the same list, such as `[0, 0, 0, 0]`, over and over.
fn is_one_list_repeated(rows: Rows, first: &Row) -> bool {
    let cells = rows.filled(first);
    let has_blanks = first.marks.contains(Marks::BLANK) && (cells.len() < 3 || cells.contains(&Cell::BLANK));
    let is_cut_matrix = has_one_queen(cells) && rows.without_rules().count() > 1;
    !has_blanks && !is_cut_matrix && rows.without_rules().all(|row| rows.filled(row) == cells)
}

/// Reads the rows as grids if their shape allows it, and else gives the reason why not.
fn try_as_grids(rows: Rows, drafts: &mut Drafts) -> Outcome<Option<Fault>> {
    let before = drafts.boards;
    match grid::read(rows, drafts) {
        Err(fault) if drafts.boards == before => Ok(Some(fault)),
        outcome => outcome.map(|()| None),
    }
}

/// Whether cells are one 1 among 0s.
pub(crate) fn has_one_queen(cells: &[Cell]) -> bool {
    Marks::BINARY.contains(Marks::in_cells(cells)) && cells.iter().filter(|cell| cell.is(Marks::ONE)).count() == 1
}

/// Whether all numbers past 1 stand where a matrix has its coordinates.
fn has_coordinates(rows: Rows) -> bool {
    let is_framed = |row: &Row| match rows.filled(row) {
        cells if is_numbering(cells) => true,
        [_, inner @ .., _] => !Marks::in_cells(inner).intersects(Marks::NEVER_IN_GRID),
        _ => row.marks.contains(Marks::BLANK),
    };
    let is_bare = |row: &Row| row.enclosure == Enclosure::Bare && !row.marks.contains(Marks::MINUS_ONE);
    rows.without_rules().all(|row| is_bare(row) && is_framed(row))
        && rows.without_rules().any(|row| !is_numbering(rows.filled(row)))
        && rows.without_rules().count() > 1
}

/// Sixteen 0s and 1s in one list may be a matrix without its brackets. It takes the size to tell.
fn read_flat_matrix(cells: &[Cell], row: &Row, drafts: &mut Drafts) -> Outcome<bool> {
    let draft = Draft::of_flat_matrix(row.at, row.last_at, Notation::Grid, cells);
    let (length, side) = (cells.len() as u32, cells.len().isqrt() as u32);
    if side < 3 || side * side != length || draft.squares.len() != side as usize || drafts.size() == Some(length) {
        return Ok(false);
    }
    if drafts.size() != Some(side) {
        let cause = format!("this could be a matrix of size {side} or the columns of a board of size {length}");
        return Err(Fault::new(row.at, cause + ": give the size"));
    }
    drafts.push(draft).map(|()| true)
}

/// Reads a board from each row. Rows may start with their serial numbers, where a heading or the size shows that they do.
fn read_table(rows: Rows, drafts: &mut Drafts) -> Outcome {
    let is_numbered = |rows: Rows, width: usize| {
        let start =
            rows.without_rules().next().and_then(|row| rows.filled(row).first()).map_or(2, |serial| serial.value());
        let follows = |(serial, row): (u32, &Row)| {
            let (cells, is_plain) = (rows.filled(row), row.enclosure == Enclosure::Bare && row.form == Form::Cells);
            is_plain && cells.len() == width + 1 && cells[0] == Cell::number(serial.into())
        };
        start <= 1 && (start..).zip(rows.without_rules()).all(follows)
    };
    let Some(top) = rows.rows.iter().position(|row| row.form != Form::Rule) else { return Ok(()) };
    let (heading, below) = (rows.filled(&rows.rows[top]), Rows { rows: &rows.rows[top + 1..], ..rows });
    if is_numbering(heading) && is_numbered(below, heading.len()) {
        return read_columns(below, 1, drafts);
    }
    let has_serials =
        below.without_rules().next().is_some() && drafts.size().is_some_and(|size| is_numbered(rows, size as usize));
    // The solutions of size 6 start with 1, 2, 3 and 4, and are not numbered boards of size 5.
    let repeats_first = |row: &Row| matches!(rows.filled(row), [first, rest @ ..] if rest.contains(first));
    read_columns(rows, usize::from(has_serials && rows.without_rules().any(repeats_first)), drafts)
}

/// Reads each row, from its cell `skip` on, as a column for each row of a board.
fn read_columns(rows: Rows, skip: usize, drafts: &mut Drafts) -> Outcome {
    let shape = |row: &Row| (row.cells(rows.cells).len(), rows.filled(row).len());
    let longest = rows.without_rules().map(shape).max_by_key(|&(_, filled)| filled).unwrap_or_default();
    let numbers = rows.rows.iter().filter(|row| row.form == Form::Digits).count();
    for row in rows.without_rules() {
        let cells = rows.filled(row).get(skip..).unwrap_or_default();
        if row.marks.contains(Marks::BLANK) {
            let lacks_first =
                rows.rows.len() == 1 && rows.indent(row) > 0 && !matches!(row.gap, Gap::Space | Gap::Field | Gap::Bar);
            let lacks_end = shape(row).0 == longest.0 && shape(row).1 < longest.1;
            if cells.is_empty() || cells.contains(&Cell::BLANK) || lacks_first || lacks_end {
                let cause = "this list has a blank entry: give a column for each row, or -1 for a row with no queen";
                return Err(Fault::new(row.at, cause));
            }
        }
        if row.form == Form::Digits && numbers == 1 {
            check_is_no_count(row.at, cells)?;
        }
        if drafts.size().is_some_and(|size| could_be_several_lists(cells, size)) {
            let cause = "this list could hold (row, column) pairs, or several boards: put each pair in brackets, or \
                each board on a line of its own";
            return Err(Fault::new(row.at, cause));
        }
        let (greatest_at, has_minus_one) = (row.greatest_at, row.marks.contains(Marks::MINUS_ONE));
        drafts.push(Draft { greatest_at, has_minus_one, ..Draft::of_columns(row.at, row.last_at, cells) })?;
    }
    Ok(())
}

/// Whether a list fits the size only once it is cut into pieces, as `1 2 2 4 3 1 4 3` does at size 4.
fn could_be_several_lists(cells: &[Cell], size: u32) -> bool {
    let is_multiple = cells.len() > size as usize && cells.len().is_multiple_of(size as usize);
    is_multiple && cells.iter().all(|cell| cell.is(Marks::WHOLE) && cell.value() <= size)
}

/// Whether rows start with a grid in which each queen has her own number, among 0s or among -1s.
fn has_numbered_queens(rows: Rows, width: usize) -> bool {
    [Marks::ZERO, Marks::MINUS_ONE].into_iter().any(|empty| {
        let only_queen = |row: &Row| {
            let mut queens = (0..).zip(rows.filled(row)).filter(|(_, cell)| !cell.is(empty));
            queens.next().filter(|_| queens.next().is_none()).map(|(column, cell)| Square::new(cell.value(), column))
        };
        // Each queen is given the row of her number, so that the numbers follow each other once they are sorted.
        let mut queens = Vec::from_iter(rows.without_rules().take(width).map_while(only_queen));
        queens.sort_unstable();
        let are_numbered = queens.windows(2).all(|pair| pair[0].row + 1 == pair[1].row);
        width > 3 && queens.len() == width && are_numbered && queens.iter().any(|it| it.column != queens[0].column)
    })
}

/// The number of line ends that separate two boards, where a board takes a line, a paragraph or the whole block.
const LINE: u16 = 1;
const PARAGRAPH: u16 = 2;
const BLOCK: u16 = u16::MAX;

/// Reads rows of two numbers as the squares of one or more boards.
///
/// A board takes a line, a paragraph or the whole block: the least of these that gives full boards. Where none does, the
/// squares are one board if they are few enough for one.
pub(crate) fn read_squares(rows: Rows, role: Role, drafts: &mut Drafts) -> Outcome {
    let mut remarks = rows.without_rules().filter_map(|row| blocked_remark(drafts.text, row.last_at));
    if role != Role::Blocked
        && let Some(at) = remarks.next()
    {
        return Err(Fault::new(at, "the name of blocked squares must come before them: write blocked: (0, 1)"));
    }
    let square = |row: &Row| Square::new(rows.filled(row)[0].value(), rows.filled(row)[1].value());
    let reach = |row: &Row| square(row).row.max(square(row).column) as usize;
    let boards = |distance: u16| {
        let apart = |a: &Row, b: &Row| u16::from(b.distance).max(if a.form == Form::Rule { PARAGRAPH } else { 0 });
        let parts = rows.rows.chunk_by(move |a, b| apart(a, b) < distance);
        parts.map(|part| Rows { rows: part, ..rows }.without_rules()).filter(|board| board.clone().next().is_some())
    };
    let size = drafts.stated_size.or(drafts.size()).map(|size| size as usize);
    let gives_full_boards = |&distance: &u16| {
        boards(distance).all(|board| {
            let count = board.clone().count();
            size.map_or(count > 1 && board.map(reach).all(|reach| reach <= count), |size| count == size)
        })
    };
    let distance = match [LINE, PARAGRAPH].into_iter().find(gives_full_boards) {
        _ if role == Role::Blocked => BLOCK,
        Some(distance) => distance,
        None if size.is_none_or(|size| rows.without_rules().count() <= size) => BLOCK,
        None if boards(LINE).all(|mut line| line.nth(1).is_some()) => LINE,
        None => PARAGRAPH,
    };
    for board in boards(distance) {
        let Some(greatest) = board.clone().min_by_key(|row| std::cmp::Reverse(reach(row))) else { continue };
        let notation = if greatest.form == Form::Algebraic { Notation::Algebraic } else { Notation::Pairs };
        let mut squares = Vec::from_iter(board.clone().map(square));
        squares.sort_unstable();
        if let Some(twins) = squares.windows(2).find(|pair| pair[0] == pair[1]) {
            let second = board.filter(|row| square(row) == twins[0]).nth(1).unwrap_or(greatest);
            let cause = "this square is listed twice in one board: list it once, or put an empty line between boards";
            return Err(Fault::new(second.at, cause));
        }
        let draft =
            Draft::new(board.clone().next().unwrap_or(greatest).at, board.last().unwrap_or(greatest).last_at, notation);
        drafts.push(Draft { squares, greatest_at: greatest.greatest_at, ..draft })?;
    }
    Ok(())
}
