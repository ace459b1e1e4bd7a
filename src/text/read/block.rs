//! A block: the rows between two titles, or those of one list. Only the whole block shows what kind its rows are.

use crate::base::limits;
use crate::text::characters::characters;
use crate::text::fault::{Fault, Outcome};
use crate::text::read::cell::{BYTE_MARKS, Cell, Marks, is_numbering, trim, value_of_digits};
use crate::text::read::draft::{Draft, Drafts};
use crate::text::read::label::{Name, Role};
use crate::text::read::reading::Notation;
use crate::text::read::token::{Gap, Kind, Token};
use crate::text::read::{grid, lists};

/// How a row was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Cells,
    /// Cells in parentheses.
    Tuple,
    /// A number alone on its line, with a cell for each digit.
    Digits,
    /// One mark over and over: a rule, or a row with no queen.
    Rule,
    /// A row and a column, which the text names as such.
    Pair,
    /// A rank and a file, from 1.
    Algebraic,
}

/// The brackets that enclose a row, if any.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Enclosure {
    #[default]
    Bare,
    Brackets,
    /// It is one item of a list.
    Nested,
}

#[derive(Clone, Copy)]
pub(crate) struct Row {
    /// Where its first and last tokens stand.
    pub at: u32,
    pub last_at: u32,
    /// The offset at which a refusal points: that of its greatest number, or of a mark among its numbers.
    pub greatest_at: u32,
    /// Its range among the cells of the block.
    start: u32,
    end: u32,
    pub marks: Marks,
    /// The line ends since the row before: 1 for the next line, and more across empty lines and rules.
    pub distance: u8,
    pub form: Form,
    pub enclosure: Enclosure,
    /// What separates its last two cells.
    pub gap: Gap,
}

impl Row {
    pub fn cells<'a>(&self, all: &'a [Cell]) -> &'a [Cell] {
        &all[self.start as usize..self.end as usize]
    }

    fn width(&self) -> u32 {
        self.end - self.start
    }

    /// Whether the row holds a mark that only a grid has.
    fn is_drawn(&self) -> bool {
        self.form != Form::Rule && !Marks::IN_LIST.contains(self.marks)
    }
}

/// Some of the rows of a block.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub rows: &'a [Row],
    pub cells: &'a [Cell],
}

impl<'a> Rows<'a> {
    /// The rows that are not rules.
    pub fn without_rules(self) -> impl Iterator<Item = &'a Row> + Clone {
        self.rows.iter().filter(|row| row.form != Form::Rule)
    }

    /// The number of blanks at the start of a row.
    pub fn indent(self, row: &Row) -> usize {
        row.cells(self.cells).iter().take_while(|cell| cell.is(Marks::BLANK)).count()
    }

    /// The cells of a row, without the blanks at its ends.
    pub fn filled(self, row: &Row) -> &'a [Cell] {
        trim(row.cells(self.cells), |cell| cell.is(Marks::BLANK))
    }
}

#[derive(Default)]
pub(crate) struct Block {
    rows: Vec<Row>,
    cells: Vec<Cell>,
    /// The line ends since the last row. With the next field, it is copied to the next row that is added.
    pub distance: u8,
    pub enclosure: Enclosure,
    pub name: Name,
}

impl Block {
    fn all(&self) -> Rows<'_> {
        Rows { rows: &self.rows, cells: &self.cells }
    }

    pub fn is_algebraic(&self) -> bool {
        self.rows.first().is_some_and(|row| row.form == Form::Algebraic)
    }

    pub fn is_drawn(&self) -> bool {
        self.rows.last().is_some_and(|row| row.is_drawn() || Marks::BINARY.contains(row.marks) && row.width() > 2)
    }

    pub fn last_form(&self) -> Option<Form> {
        self.rows.last().map(|row| row.form)
    }

    pub fn last_width(&self) -> Option<usize> {
        self.rows.last().filter(|row| row.form != Form::Rule).map(|row| self.all().filled(row).len())
    }

    /// Corrects the offsets of the last row, whose cells may have been written in another order than theirs.
    pub fn place_last(&mut self, at: u32, last_at: u32) {
        if let Some(row) = self.rows.last_mut() {
            (row.at, row.last_at) = (at, last_at);
        }
    }

    /// Adds a row. The token at `digits_at`, if it is a number, gives a cell for each digit.
    pub fn push(&mut self, tokens: &[Token], digits_at: Option<usize>, form: Form) -> Outcome {
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return Ok(()) };
        if self.rows.len() == limits::ITEMS {
            return Err(Fault::past_limit(first.at, limits::ITEMS, "rows or squares with no title between them"));
        }
        let (start, mut marks, mut greatest) = (self.cells.len(), Marks::empty(), first);
        for (index, token) in tokens.iter().enumerate() {
            match token.kind {
                Kind::Run if token.text.bytes().all(|byte| byte < 0x7f) => {
                    self.cells.extend(token.text.bytes().map(|byte| Cell::mark(BYTE_MARKS[usize::from(byte)])));
                }
                Kind::Run => self.cells.extend(characters(token.text).map(|mark| Cell::mark(Marks::of(mark)))),
                Kind::Digits if digits_at == Some(index) => {
                    self.cells.extend(characters(token.text).filter_map(Cell::digit));
                    marks |= Marks::in_cells(&self.cells[start..]);
                    continue;
                }
                _ => self.cells.push(token.cell),
            }
            marks |= token.marks;
            greatest = if token.cell.value() > greatest.cell.value() { token } else { greatest };
        }
        // Among numbers, a refusal points at a mark that is none, and otherwise at the greatest.
        let has_stray = marks.contains(Marks::NUMBER) && !Marks::IN_LIST.contains(marks);
        let stray = tokens.iter().take_while(|_| has_stray).find(|token| !Marks::IN_LIST.contains(token.marks));
        let (at, last_at, greatest_at, gap) = (first.at, last.at, stray.unwrap_or(greatest).at, last.gap);
        let (start, end, distance) = (start as u32, self.cells.len() as u32, std::mem::take(&mut self.distance));
        let row = Row { at, last_at, greatest_at, start, end, marks, distance, form, enclosure: self.enclosure, gap };
        let is_row = form == Form::Rule && end - start > 1 && has_odd_mark(self.all().filled(&row));
        self.rows.push(if is_row { Row { form: Form::Cells, ..row } } else { row });
        Ok(())
    }

    /// Reads the rows as boards, and starts afresh.
    pub fn drain_into(&mut self, drafts: &mut Drafts) -> Outcome {
        if self.rows.is_empty() {
            return Ok(());
        }
        if !self.join_lone_numbers() {
            self.set_numbers_aside(drafts)?;
        }
        let (name, first) = (std::mem::take(&mut self.name), drafts.list.len());
        read(self.all(), name.role, drafts)?;
        for draft in &mut drafts.list[first..] {
            draft.name = Name { base: name.base.filter(|_| draft.source.notation == Notation::Pairs), ..name };
        }
        self.rows.clear();
        self.cells.clear();
        Ok(())
    }

    /// Makes one list of a block with a number on each line, as a column of a spreadsheet gives.
    fn join_lone_numbers(&mut self) -> bool {
        let (all, count) = (self.all(), self.all().without_rules().count() as u64);
        let column = |row: &Row| match (row.form, all.filled(row)) {
            (Form::Digits, digits @ [first, rest @ ..]) if rest.is_empty() || !first.is(Marks::ZERO) => {
                Some(value_of_digits(digits)).filter(|&number| number <= count).map(Cell::number)
            }
            (Form::Cells, &[only]) if row.enclosure == Enclosure::Bare && row.width() <= 2 => {
                Some(only).filter(|only| only.is(Marks::WHOLE | Marks::MINUS_ONE))
            }
            _ => None,
        };
        let Some(cells) = all.without_rules().map(column).collect::<Option<Vec<_>>>().filter(|_| count >= 3) else {
            return false;
        };
        let greatest_at = all.without_rules().max_by_key(|row| column(row).map(Cell::value)).map_or(0, |row| row.at);
        let (last_at, marks) = (all.without_rules().last().map_or(0, |row| row.at), Marks::in_cells(&cells));
        self.rows =
            vec![Row { start: 0, end: count as u32, greatest_at, last_at, marks, form: Form::Cells, ..self.rows[0] }];
        self.cells = cells;
        true
    }

    /// Takes out each number that has a line to itself and is not as wide as the rows, such as a total. It becomes an
    /// undecided draft, because the rest of the text may show that it is a board.
    fn set_numbers_aside(&mut self, drafts: &mut Drafts) -> Outcome {
        let numbers = self.rows.iter().filter(|row| row.form == Form::Digits).count();
        if numbers == 0 {
            return Ok(());
        }
        let (may_be_matrix, cells) = (numbers > 1 && numbers == self.all().without_rules().count(), &self.cells);
        // `0100` is a row, and so is `1000` among other such numbers.
        let is_bits = |row: &Row| {
            cells[row.start as usize].is(Marks::ZERO) && row.width() > 1 || may_be_matrix && row.width() > 2
        };
        let is_row = |row: &Row| row.form != Form::Digits || Marks::BINARY.contains(row.marks) && is_bits(row);
        let widest = self.all().without_rules().filter(|row| is_row(row)).map(|row| row.width()).max();
        let (mut carried, mut outcome) = (0, Ok(()));
        self.rows.retain_mut(|row| {
            row.distance = row.distance.saturating_add(std::mem::take(&mut carried));
            let is_heading = |width| row.width() + 2 >= width && width > 2 && is_numbering(row.cells(cells));
            let stays = is_row(row) || widest.is_some_and(|width| width == row.width() || is_heading(width));
            if !stays && outcome.is_ok() {
                (carried, outcome) = (row.distance, drafts.push(Draft::new(row.at, row.at, Notation::Number)));
            }
            stays
        });
        outcome
    }
}

/// Whether a line of rule marks has one that differs, as `-*--` and `#,,` do. It is then a row and not a rule.
fn has_odd_mark(marks: &[Cell]) -> bool {
    let like_first = marks.iter().filter(|&cell| *cell == marks[0]).count();
    like_first == 1 || like_first + 1 == marks.len() || marks.contains(&Cell::BLANK)
}

/// Hands rows to the reader that they are for: `grid` or `lists`.
fn read(rows: Rows, role: Role, drafts: &mut Drafts) -> Outcome {
    let Some(first) = rows.without_rules().next() else { return grid::read_only_rules(rows, drafts) };
    if rows.without_rules().all(|row| matches!(row.form, Form::Pair | Form::Algebraic)) {
        return lists::read_squares(rows, role, drafts);
    }
    // Programs print a list and then its grid with nothing between them.
    let parts =
        || rows.rows.chunk_by(|a, b| is_list(rows, a) == is_list(rows, b)).map(|part| Rows { rows: part, ..rows });
    if first.enclosure != Enclosure::Nested && (rows.without_rules().any(Row::is_drawn) || parts().any(is_matrix)) {
        parts().try_for_each(|part| read_part(part, role, drafts))
    } else {
        read_part(rows, role, drafts)
    }
}

/// Reads rows that are all of one kind.
fn read_part(rows: Rows, role: Role, drafts: &mut Drafts) -> Outcome {
    let mut drawn = rows.without_rules().filter(|row| row.is_drawn());
    let cause = "this is not a column: give a whole number, or -1 for a row with no queen";
    match (drawn.next(), drawn.next()) {
        (None, _) => lists::read_numbers(rows, role, drafts),
        // One stray mark, as in `2 O 3 1`, is all that made these rows look like a grid.
        (Some(row), None) if row.marks & (Marks::NUMBER | Marks::QUEEN) == Marks::NUMBER => {
            grid::read(rows, drafts).map_err(|_| Fault::new(row.greatest_at, cause))
        }
        _ => grid::read(rows, drafts),
    }
}

/// Whether a row is a pair or a list of columns. A number at either end of a bare row may be a grid's coordinate.
fn is_list(rows: Rows, row: &Row) -> bool {
    let (cells, is_bare) = (rows.filled(row), row.enclosure == Enclosure::Bare);
    let inner = if is_bare && cells.len() > 2 { &cells[1..cells.len() - 1] } else { cells };
    let is_grid_like = row.is_drawn() || row.form == Form::Rule || is_bare && (is_numbering(cells) || cells.len() < 2);
    let is_pair = row.form == Form::Tuple && cells.len() == 2;
    let has_column = Marks::in_cells(inner).intersects(Marks::NEVER_IN_GRID) && !inner.contains(&Cell::BLANK);
    row.form == Form::Pair || !is_grid_like && (is_pair || has_column)
}

/// Whether there are four or more rows such as `0 1 0 0`, and no others.
fn is_matrix(rows: Rows) -> bool {
    rows.without_rules().count() > 3 && rows.without_rules().all(|row| lists::has_one_queen(rows.filled(row)))
}
