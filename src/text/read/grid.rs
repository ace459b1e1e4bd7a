//! Grids: a cell for each square, perhaps with borders, coordinates and rules around them.

use crate::base::limits;
use crate::base::wording::counted;
use crate::board::square::Square;
use crate::text::fault::{Fault, Outcome};
use crate::text::read::block::{Enclosure, Form, Row, Rows};
use crate::text::read::cell::{Cell, Marks, is_numbering};
use crate::text::read::draft::{Draft, Drafts};
use crate::text::read::reading::Notation;
use crate::text::read::token::Gap;

/// How many blank cells at the start and the end of each row are not squares. `None` is all of them.
type Margin = Option<(usize, usize)>;

/// The squares of one row.
#[derive(Clone, Copy)]
struct GridRow<'a> {
    row: &'a Row,
    cells: &'a [Cell],
    /// The coordinate beside it.
    rank: Option<u32>,
    distance: u8,
}

/// Reads rows as one or more grids.
///
/// Blank cells at the ends of a row may be squares or padding, and `----` may be a row or a rule. The readings are
/// tried from the one that takes the most of them for squares, and the first that gives square boards wins. The one
/// exception is a grid in the middle of a spreadsheet, whose blank margin is cut off first.
pub(crate) fn read(rows: Rows, drafts: &mut Drafts) -> Outcome {
    let without_rules = || rows.without_rules().filter(|row| !is_heading(rows, row));
    let marks: Marks = without_rules().map(|row| row.marks).collect();
    let has_no_blank_inside = |row: &Row| rows.filled(row).len() > 1 && !rows.filled(row).contains(&Cell::BLANK);
    let padding = |row: &Row| row.cells(rows.cells).len() - rows.filled(row).len();
    let least = |blanks: &dyn Fn(&Row) -> usize| without_rules().map(blanks).min().unwrap_or(0);
    // The margins to try, and the marks that a row with no queen may be drawn in.
    let (margins, used): (&[Margin], _) = if !marks.contains(Marks::BLANK) {
        (&[None], marks)
    } else if without_rules().all(has_no_blank_inside) {
        // As in `,,0,1,0,0`, where the blanks only pad the row.
        (&[None, Some((0, 0))], marks - Marks::BLANK)
    } else {
        let (left, right) = (least(&|row| rows.indent(row)), least(&|row| padding(row) - rows.indent(row)));
        if without_rules().all(|row| row.gap == Gap::Bar) {
            // As in `|   | Q |`, where the outer bars may be a border.
            (&[Some((left.min(1), right.min(1))), Some((0, 0))], marks)
        } else {
            let sheet = grid_rows(rows, Some((left, right)), marks, Marks::empty());
            if left > 0 && is_sheet(rows, &sheet, drafts.size()) {
                return place_all(&sheet, drafts);
            }
            // As in `,Q,,,`, where the last separator may only end the row.
            (&[Some((0, 0)), Some((0, right.min(1)))], marks)
        }
    };
    let has_rules = rows.rows.iter().any(|row| row.form == Form::Rule);
    let mut first_fault = None;
    for &margin in margins {
        for rule_marks in [used | Marks::HASH, Marks::empty()].into_iter().take(1 + usize::from(has_rules)) {
            let grid_rows = grid_rows(rows, margin, marks, rule_marks);
            match check_shape(&grid_rows, drafts.size()) {
                Ok(()) => return place_all(&grid_rows, drafts),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
    }
    first_fault.map_or(Ok(()), Err)
}

/// Whether blank columns are the margin of a sheet: without them each row has a queen, and no blank row ends the grid.
fn is_sheet(rows: Rows, grid_rows: &[GridRow], size: Option<u32>) -> bool {
    let is_unbroken = |board: &[GridRow]| board.len() > 3 && board[1..].iter().all(|grid_row| grid_row.distance == 1);
    let is_sized = size.map(|size| grid_rows.first().is_some_and(|grid_row| grid_row.cells.len() == size as usize));
    let is_open = rows.rows[0].form == Form::Rule || rows.rows[rows.rows.len() - 1].form != Form::Rule;
    is_sized.unwrap_or(is_open)
        && check_shape(grid_rows, size).is_ok()
        && boards(grid_rows).all(|(board, _)| is_unbroken(board))
}

/// Reads a block of nothing but rule marks. It is a board with no queens if it is square, and else only rules.
pub(crate) fn read_only_rules(rows: Rows, drafts: &mut Drafts) -> Outcome {
    let grid_row = |row| {
        let cells = match (Row::cells(row, rows.cells), rows.filled(row)) {
            ([_, inner @ .., _], []) if row.gap == Gap::Bar => inner,
            (cells, []) | (_, cells) => cells,
        };
        GridRow { row, cells, rank: None, distance: row.distance }
    };
    let grid_rows = Vec::from_iter(rows.rows.iter().map(grid_row));
    // Rows of bare separators pad a spreadsheet, so they are a board only where they are all there is.
    let is_row = |grid_row: &GridRow| match grid_row.cells {
        [Cell::BLANK, _, rest @ ..] => drafts.boards == 0 && (grid_row.row.gap != Gap::Field || !rest.is_empty()),
        cells => cells.len() > 1 && !grid_row.row.marks.contains(Marks::STAR),
    };
    // Three equal lines in succession are rows of a board that was cut off, and no rules.
    let is_cut_board = |three: &[GridRow]| {
        three[1..].iter().all(|grid_row| {
            grid_row.distance == 1 && grid_row.cells == three[0].cells && grid_row.row.marks != Marks::BLANK
        })
    };
    match check_shape(&grid_rows, None) {
        Ok(()) if grid_rows.iter().all(is_row) && boards(&grid_rows).all(|(board, _)| is_evenly_spaced(board)) => {
            place_all(&grid_rows, drafts)
        }
        Err(fault) if grid_rows.windows(3).any(is_cut_board) => Err(fault),
        _ => Ok(()),
    }
}

fn is_evenly_spaced(board: &[GridRow]) -> bool {
    board[1..].windows(2).all(|pair| pair[0].distance == pair[1].distance)
}

/// Whether a row numbers the columns.
fn is_heading(rows: Rows, row: &Row) -> bool {
    row.marks.contains(Marks::NUMBER) && row.enclosure != Enclosure::Nested && is_numbering(rows.filled(row))
}

/// Cuts margins and coordinates off the rows. A rule is kept if it is as wide as the rows and made of one of `rule_marks`.
fn grid_rows<'a>(rows: Rows<'a>, margin: Margin, marks: Marks, rule_marks: Marks) -> Vec<GridRow<'a>> {
    let without_rules = || rows.without_rules().filter(|row| !is_heading(rows, row));
    let unpadded = |row: &Row| match (margin, row.cells(rows.cells)) {
        (Some((left, right)), cells) => cells.get(left..cells.len().saturating_sub(right)).unwrap_or_default(),
        (None, _) => rows.filled(row),
    };
    // Whether this end of each row is a coordinate: a letter, or a number that no square could be.
    let has_ranks = |end: fn(&[Cell]) -> Option<&Cell>| {
        let ends: Marks = without_rules().map(|row| end(unpadded(row)).unwrap_or(&Cell::BLANK).marks()).collect();
        (ends.intersects(Marks::NEVER_IN_GRID) || ends.contains(Marks::ONE) && marks.contains(Marks::QUEEN))
            && (Marks::WHOLE.contains(ends) || ends == Marks::LETTER)
            && without_rules().all(|row| row.enclosure != Enclosure::Nested && unpadded(row).len() > 1)
    };
    // This saves two passes over most grids.
    let may_have_ranks = marks.intersects(Marks::NEVER_IN_GRID | Marks::BINARY);
    let (before, after) = (may_have_ranks && has_ranks(<[_]>::first), may_have_ranks && has_ranks(<[_]>::last));
    let width = without_rules().next().map_or(0, |row| unpadded(row).len());
    let (mut grid_rows, mut distance) = (Vec::with_capacity(rows.rows.len()), 0u8);
    for row in rows.rows {
        distance = distance.saturating_add(row.distance);
        let cells = unpadded(row);
        let is_row = match row.form {
            Form::Rule => !before && !after && cells.len() == width && rule_marks.contains(Marks::in_cells(cells)),
            _ => !is_heading(rows, row),
        };
        if is_row {
            let rank = if before { cells.first() } else { cells.last().filter(|_| after) }.map(|rank| rank.value());
            let cells = &cells[usize::from(before)..cells.len() - usize::from(after)];
            grid_rows.push(GridRow { row, cells, rank, distance: std::mem::take(&mut distance) });
        }
    }
    grid_rows
}

/// Cuts rows into boards, each with as many rows as its first has squares, or as many as are left.
fn boards<'a, 'b>(mut grid_rows: &'b [GridRow<'a>]) -> impl Iterator<Item = (&'b [GridRow<'a>], &'b [GridRow<'a>])> {
    std::iter::from_fn(move || {
        let board;
        (board, grid_rows) = grid_rows.split_at(grid_rows.first()?.cells.len().clamp(1, grid_rows.len()));
        Some((board, grid_rows))
    })
}

/// Checks that the rows make square boards that stand apart. Boards of the given size may touch.
fn check_shape(grid_rows: &[GridRow], size: Option<u32>) -> Outcome {
    let may_touch =
        grid_rows.iter().all(|grid_row| grid_row.row.form != Form::Rule && grid_row.row.enclosure != Enclosure::Nested);
    let mut start = 0;
    for (board, rest) in boards(grid_rows) {
        let width = board[0].cells.len();
        let widest_gap = board[1..].iter().map(|grid_row| grid_row.distance).max().unwrap_or(0);
        let is_apart = rest.first().is_none_or(|next| {
            let is_sized = may_touch && size == Some(width as u32) && rest.len() >= width && widest_gap <= 1;
            next.distance >= widest_gap.max(2) || is_sized || next.rank.is_some() && next.rank == board[0].rank
        });
        if board.len() != width || !is_apart || board.iter().any(|grid_row| grid_row.cells.len() != width) {
            return Err(shape_fault(&grid_rows[start..]));
        }
        let is_out_of_step =
            |pair: &&[GridRow]| pair[0].rank.zip(pair[1].rank).is_some_and(|(a, b)| a.abs_diff(b) != 1);
        if let Some(pair) = board.windows(2).find(is_out_of_step) {
            let cause = "the label of this row does not follow the label above it: give each row once, in order";
            return Err(Fault::new(pair[1].row.at, cause));
        }
        start += width;
    }
    Ok(())
}

/// Says why the rows do not start with a square board.
fn shape_fault(grid_rows: &[GridRow]) -> Fault {
    let usual_gap = grid_rows.get(1).map_or(1, |second| second.distance.max(1));
    let rows = &grid_rows[..1 + grid_rows[1..].iter().take_while(|grid_row| grid_row.distance <= usual_gap).count()];
    let widths = |index: usize| rows.get(index).map(|grid_row| grid_row.cells.len());
    let width = if widths(1).is_some() && widths(1) == widths(2) { rows[1].cells.len() } else { rows[0].cells.len() };
    let squares = |count: usize| counted(count as u64, "square");
    if let Some(odd) = rows.iter().position(|grid_row| grid_row.cells.len() != width) {
        let way_out = match rows[odd].row.gap {
            Gap::Bar => "write one mark between each two bars",
            Gap::Field => "keep the tabs at the end of each row, or write . for each empty square",
            _ => "make the rows equally long, and write . and not a space for each empty square",
        };
        let cause = format!("row {} has {}, but the others have {width}", odd + 1, squares(rows[odd].cells.len()));
        return Fault::new(rows[odd].row.at, format!("{cause}: {way_out}"));
    }
    let (height, shape) = (rows.len(), format!("{} of {}", counted(rows.len() as u64, "row"), squares(width)));
    let cause = if rows.iter().all(|grid_row| grid_row.row.marks == Marks::QUEEN) {
        "this board shows only its queens, as spaces do not count as squares: write . for an empty square".into()
    } else if height == 1 {
        "this looks like a row of a board, but the other rows are missing: print whole boards, or remove it".into()
    } else if height > 2 && width > height && width.is_multiple_of(height) {
        format!("these {shape} look like boards side by side: put one below another, with one mark for each square")
    } else if height < width {
        format!("this board is cut off, or interrupted by another line, after {shape}: print all its rows together")
    } else if width > 1 && height > width && height.is_multiple_of(width) {
        format!("these {shape} look like boards that touch: put an empty line between boards, or give the size")
    } else {
        format!("these {shape} do not make a square board: give each board as many rows as columns")
    };
    Fault::new(rows[0].row.at, cause)
}

fn place_all(grid_rows: &[GridRow], drafts: &mut Drafts) -> Outcome {
    boards(grid_rows).try_for_each(|(board, _)| place(board, drafts))
}

/// Adds a board whose shape is checked.
fn place(board: &[GridRow], drafts: &mut Drafts) -> Outcome {
    let marks_of = |grid_row: &GridRow| {
        let is_cut = grid_row.rank.is_some() || grid_row.row.marks.contains(Marks::BLANK);
        if is_cut { Marks::in_cells(grid_row.cells) } else { grid_row.row.marks }
    };
    let (at, marks) = (board[0].row.at, board.iter().map(marks_of).collect::<Marks>());
    if let Some(grid_row) = board.iter().find(|grid_row| marks_of(grid_row).intersects(Marks::NEVER_IN_GRID)) {
        let cause =
            "this row holds a number or a letter that is not a square: write Q or 1 for a queen, and . or 0 for none";
        return Err(Fault::new(grid_row.row.at, cause));
    }
    let is_single = marks.bits().is_power_of_two();
    drafts.has_sure_queen |= marks.intersects(Marks::ALWAYS_QUEEN);
    let unclear = || Err(Fault::new(at, "it is not clear which mark of this board is a queen: write Q for the queens"));
    let queen = match marks & (Marks::MAYBE_QUEEN | Marks::SHADE) {
        _ if marks == Marks::ALWAYS_QUEEN => Marks::QUEEN,
        _ if marks.intersects(Marks::ALWAYS_QUEEN) || drafts.has_sure_queen && is_single => Marks::ALWAYS_QUEEN,
        spare if spare.contains(Marks::MAYBE_QUEEN) || spare == Marks::SHADE && !is_single => return unclear(),
        spare if spare.is_empty() && has_rare_empty_mark(board, marks) => return unclear(),
        _ => Marks::MAYBE_QUEEN,
    };
    let has_blocked = drafts.options.blocked_mark.is_some() || !(queen | Marks::HASH).contains(marks);
    let find = |wanted: Marks, capacity| {
        let mut squares = Vec::with_capacity(capacity);
        for (row, grid_row) in (0..).zip(board).filter(|(_, grid_row)| grid_row.row.marks.intersects(wanted)) {
            for (column, _) in (0..).zip(grid_row.cells).filter(|(_, cell)| cell.is(wanted)) {
                squares.extend((squares.len() <= limits::ITEMS).then_some(Square::new(row, column)));
            }
        }
        squares
    };
    let (squares, blocked) = (find(queen, board.len()), if has_blocked { find(Marks::HASH, 0) } else { Vec::new() });
    let draft = Draft::new(at, board[board.len() - 1].row.last_at, Notation::Grid);
    drafts.push(Draft { size: Some(board.len() as u32), squares, blocked, ..draft })
}

/// Whether one of two marks for an empty square is rare enough to be the queen, as `-` is in `.-..`.
fn has_rare_empty_mark(board: &[GridRow], marks: Marks) -> bool {
    let count = |mark| board.iter().flat_map(|grid_row| grid_row.cells).filter(|cell| cell.is(mark)).count();
    let empty = marks & Marks::ALWAYS_EMPTY;
    empty.bits().count_ones() > 1 && empty.iter().any(|mark| 5 * count(mark) <= 2 * board.len() * board.len())
}
