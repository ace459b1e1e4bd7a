//! The last step to positions. Only the whole text shows which lone numbers and empty lists are boards, what size each
//! list of squares has, and whether numbers count from 0 or from 1.

use crate::base::wording::{Grouped, quoted};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::text::characters::characters;
use crate::text::fault::{Fault, Outcome};
use crate::text::read::cell::{Cell, Marks, value_of_digits};
use crate::text::read::draft::{Draft, Drafts, put_queens_first};
use crate::text::read::label::{Name, Role};
use crate::text::read::reading::{Base, Notation, ParseOptions, Reading, Source};
use crate::text::read::skipped;

impl Drafts<'_> {
    pub fn settle(mut self) -> Outcome<Reading<'static>> {
        if self.boards < self.list.len() {
            self.decide_lone_numbers()?;
            self.decide_empty_lists()?;
        }
        if self.list.is_empty() && !self.has_empty_list {
            return Err(skipped::no_board(self.text));
        }
        put_queens_first(&mut self.list);
        self.settle_sizes()?;
        self.check_no_stray_mark()?;
        let known_base = self.known_base()?;
        let [likely, other] = if self.has_index_from_one { [Base::One, Base::Zero] } else { [Base::Zero, Base::One] };
        let base = known_base.unwrap_or(likely);
        let has_numbers = self.list.iter().any(|draft| draft.source.notation.has_base() && !draft.squares.is_empty());
        let other_options =
            (has_numbers && known_base.is_none()).then(|| ParseOptions { base: Some(other), ..self.options.clone() });
        let (mut boards, sources) = self.positions(base)?;
        skipped::check(self.text, &sources)?;
        if is_each_printed_twice(&boards, &sources) {
            boards = boards.into_iter().step_by(2).collect();
        }
        let options = ParseOptions { base: has_numbers.then_some(base), ..self.options };
        Ok(Reading { text: "", boards, sources, options, other_options, has_sure_queen: self.has_sure_queen })
    }

    /// `2413` is a board where the other boards have size 4, whatever its digits are. Any other number between such
    /// boards must be their size, a serial number or their total.
    fn decide_lone_numbers(&mut self) -> Outcome {
        let (width, is_alone) = (self.digits_in_a_board()?, self.boards == 0);
        let is_only =
            is_alone && !self.has_empty_list && self.of_kind(Notation::Number).count() == 1 && width.is_none();
        let mut figures = Vec::new();
        (self.boards, self.squares) = (0, 0);
        for draft in std::mem::take(&mut self.list) {
            if !matches!(draft.source.notation, Notation::Number | Notation::LabelledNumber) {
                self.push(draft)?;
                continue;
            }
            let (at, is_bare, digits) =
                (draft.source.at, draft.source.notation == Notation::Number, self.digits(&draft));
            let size = Some(digits.len() as u32);
            // With nothing else in the text, `231` is a board too, and so is `2419` at size 4.
            let is_only_board = is_only && (are_columns(&digits) || size == self.size() && digits.len() > 3);
            if is_only && matches!(digits[..], [bit] if bit.is(Marks::BINARY)) {
                self.push(Draft::of_flat_matrix(at, at, Notation::Grid, &digits))?;
            } else if size == width || is_bare && (is_only_board || is_alone && is_likely_board(&digits)) {
                self.push(Draft::of_columns(at, at, &digits))?;
            } else if is_bare {
                figures.push((at, value_of_digits(&digits) as usize, self.boards));
            }
        }
        for (at, figure, boards_before) in figures {
            let after = self.list.partition_point(|draft| draft.source.end < at);
            if self.list.get(after).is_some_and(|list| list.source.at < at && list.source.notation.is_list_of_squares())
            {
                return Err(Fault::new(at, "this is one number among (row, column) pairs: give both numbers"));
            } else if width.is_some()
                && ![boards_before, boards_before + 1, self.boards, width.unwrap_or(0) as usize].contains(&figure)
            {
                let cause =
                    "has more or fewer digits than the boards around it, and is not their size or a count of them";
                return Err(Fault::new(at, format!("{figure} {cause}: correct it or remove it")));
            }
        }
        Ok(())
    }

    /// The number of digits that makes a lone number a board, if any number of the text looks like one.
    fn digits_in_a_board(&self) -> Outcome<Option<u32>> {
        let likely = |notation| {
            let numbers = self.of_kind(notation).map(|draft| (draft.source.at, self.digits(draft)));
            numbers.filter(|(_, digits)| is_likely_board(digits)).map(|(at, digits)| (at, digits.len() as u32, digits))
        };
        let Some(board) = self.list.iter().find(|draft| !draft.source.notation.is_undecided()) else {
            // `foo: 2413` could be a statistic. It is a board only if the size is 4, or another such number has 4 digits.
            let mut labelled = likely(Notation::LabelledNumber).map(|(_, width, _)| width);
            let labelled = labelled.next().filter(|&width| self.size().or(labelled.next()) == Some(width));
            return Ok(likely(Notation::Number).next().map(|(_, width, _)| width).or(labelled));
        };
        let mut numbers = likely(Notation::Number).filter(|&(_, width, _)| board.size.or(self.size()) == Some(width));
        let Some((at, width, digits)) = numbers.next() else { return Ok(None) };
        if numbers.next().is_none() {
            check_is_no_count(at, &digits)?;
        }
        Ok(Some(width))
    }

    /// One `[]` is no boards. Several are boards with no queens, and so is one beside unfinished boards, as in a log.
    /// Beside full boards it could be either, unless it has a name of its own, as in `conflicts: []` or a
    /// `solutions = []` above them.
    fn decide_empty_lists(&mut self) -> Outcome {
        let mut boards = self.list.iter().filter(|draft| draft.source.notation != Notation::EmptyList);
        let first = boards.clone().next().map(|board| (board.source.at, board.name.text(self.text)));
        let is_log =
            boards.any(|board| board.size.or(self.size()).is_some_and(|size| board.squares.len() < size as usize));
        let has_own_name = |draft: &Draft| match (draft.name.role, draft.name.text(self.text)) {
            (Role::Blocked, _) => true,
            (Role::Queens, _) | (_, "") => false,
            (role, name) => {
                first.is_some_and(|(at, other)| name != other && (role == Role::Unknown || draft.source.at < at))
            }
        };
        self.list.retain(|draft| draft.source.notation != Notation::EmptyList || !has_own_name(draft));
        if self.boards == 0 && self.list.len() == 1 {
            self.list.clear();
        }
        for draft in self.list.iter_mut().filter(|draft| draft.source.notation == Notation::EmptyList) {
            if self.boards > 0 && !is_log && draft.name.role != Role::Queens {
                let cause = "this empty list could mean a board with no queens, or that there is no solution: print \
                    only the boards";
                return Err(Fault::new(draft.source.at, cause));
            }
            (draft.source.notation, draft.name.role) = (Notation::Pairs, Role::Queens);
        }
        Ok(())
    }

    fn of_kind(&self, notation: Notation) -> impl Iterator<Item = &Draft> {
        self.list.iter().filter(move |draft| draft.source.notation == notation)
    }

    fn digits(&self, number: &Draft) -> Vec<Cell> {
        characters(&self.text[number.source.at as usize..]).map_while(Cell::digit).collect()
    }

    /// Makes a position of each draft, together with the list of blocked squares that may follow it.
    fn positions(&mut self, base: Base) -> Outcome<(Vec<Position>, Vec<Source>)> {
        let (mut boards, mut sources) = (Vec::with_capacity(self.list.len()), Vec::with_capacity(self.list.len()));
        let squares_of = |draft: &mut Draft| draft.take_squares(self.options.base.or(draft.name.base).unwrap_or(base));
        let mut drafts = std::mem::take(&mut self.list).into_iter().peekable();
        while let Some(mut draft) = drafts.next() {
            let is_blocked_list = draft.is_blocked_list();
            let (mut queens, mut blocked, mut source) = (squares_of(&mut draft), draft.blocked, draft.source);
            if is_blocked_list {
                std::mem::swap(&mut queens, &mut blocked);
            }
            let is_its_list = |next: &Draft| next.is_blocked_list() && next.size == draft.size && blocked.is_empty();
            if let Some(mut list) = drafts.next_if(is_its_list) {
                (source.at, source.end) = (source.at.min(list.source.at), source.end.max(list.source.end));
                blocked = squares_of(&mut list);
            }
            let board = Size::new(draft.size.unwrap_or(0).into()).and_then(|size| Position::new(size, queens, blocked));
            boards.push(board.map_err(|error| Fault::new(source.at, error.to_string()))?);
            sources.push(source);
        }
        Ok((boards, sources))
    }

    /// A list of squares has the size that the text states, or else the caller's, or else that of its number of queens.
    /// Blocked squares have the size of the board before them.
    fn settle_sizes(&mut self) -> Outcome {
        let (given, mut before) = (self.size(), None);
        for draft in &mut self.list {
            let count = draft.squares.len() as u32;
            if draft.size.is_none() && draft.is_blocked_list() {
                draft.size = draft.stated_size.or(before).or(self.stated_size).or(given);
            } else if draft.size.is_none() {
                let fills_given = given == Some(count);
                if let Some(stated) = draft.stated_size.filter(|&stated| fills_given && stated != count) {
                    let cause = format!("the text states size {stated}, but these squares fill the given size {count}");
                    return Err(Fault::new(draft.source.at, cause + ": correct or remove the stated size"));
                }
                let stated = draft.stated_size.or(self.stated_size.filter(|_| !fills_given));
                let own = draft.extent().is_some_and(|(_, greatest)| greatest <= count).then_some(count);
                draft.size = stated.or(given).or(own);
            }
            draft.check_name(self.text)?;
            if draft.size.is_none() {
                let cause = "the size is needed, because these squares are not a full board of queens: give the size";
                return Err(Fault::new(draft.greatest_at, cause));
            }
            before = draft.size;
        }
        Ok(())
    }

    /// One empty square is a board of size 1 only if it is alone. Beside other boards it is a piece of some drawing.
    fn check_no_stray_mark(&self) -> Outcome {
        let is_stray = |draft: &&Draft| {
            draft.source.notation == Notation::Grid && draft.size == Some(1) && draft.squares.is_empty()
        };
        let Some(stray) = self.list.iter().find(is_stray).filter(|_| self.list.len() > 1 && self.size() != Some(1))
        else {
            return Ok(());
        };
        let cause = "this mark is not part of any board: remove it, or draw the board with one mark for each square";
        Err(Fault::new(stray.source.at, cause))
    }

    /// What the numbers count from, if the caller, a name or the numbers say. It also checks each against its board.
    fn known_base(&self) -> Outcome<Option<Base>> {
        let first_name = self.list.iter().map(|draft| draft.name).find(|name| name.base.is_some()).unwrap_or_default();
        let (mut from_zero, mut from_one) = (None, None);
        for draft in &self.list {
            from_zero = from_zero.or(draft.has_minus_one.then_some("-1"));
            let Some((least, greatest)) = draft.extent() else { continue };
            self.check_extent(draft, least, greatest, if draft.name.base.is_some() { draft.name } else { first_name })?;
            if draft.source.notation.has_base() {
                from_zero = from_zero.or((least == 0).then_some("0"));
                from_one = from_one.or((Some(greatest) == draft.size).then_some((draft.greatest_at, greatest)));
            }
        }
        match (self.options.base.or(first_name.base), from_zero, from_one) {
            (None, Some(low), Some((at, size))) => {
                let cause = format!("{low} and {size} cannot both be used on boards of size {size}");
                Err(Fault::new(at, format!("{cause}: count from 0 to {} or from 1 to {size} throughout", size - 1)))
            }
            (fixed, ..) => Ok(fixed.or(from_zero.and(Some(Base::Zero))).or(from_one.and(Some(Base::One)))),
        }
    }

    /// Refuses a number that is off its board, when counted from the caller's base or from that of `name`.
    fn check_extent(&self, draft: &Draft, least: u32, greatest: u32, name: Name) -> Outcome {
        let (size, notation) = (draft.size.unwrap_or_default(), draft.source.notation);
        let (at, number, way_out) = match (notation, self.options.base.or(name.base)) {
            (Notation::Columns, _) if greatest > size => (draft.greatest_at, greatest, "give a column for each row"),
            _ if greatest > size => (draft.greatest_at, greatest, "give a larger size"),
            (Notation::Algebraic, _) => return Ok(()),
            (_, Some(Base::Zero)) if greatest == size => {
                (draft.greatest_at, size, "set the base to 1 if the numbers count from 1")
            }
            (_, Some(Base::One)) if least == 0 => (draft.source.at, 0, "set the base to 0 if the numbers count from 0"),
            _ => return Ok(()),
        };
        let what = if notation.has_base() && number < Cell::GREATEST { &number.to_string() } else { "this" };
        let mut cause = format!("{what} is off a board of size {}", Grouped(size.into()));
        if let (None, Some(base), true) = (self.options.base, name.base, number <= size) {
            cause += &format!(", as {} counts from {}", quoted(name.text(self.text)), base as u32);
        }
        Err(Fault::new(at, format!("{cause}: {way_out}")))
    }
}

/// A program that prints each board both as a list and as a grid has found it once.
fn is_each_printed_twice(boards: &[Position], sources: &[Source]) -> bool {
    let differ = |pair: &[Source]| matches!(pair, [a, b] if a.notation.is_drawn() != b.notation.is_drawn());
    sources.chunks(2).all(differ) && boards.chunks(2).all(|pair| pair[0] == pair[1])
}

impl Draft {
    /// Refuses squares that would become queens although their name does not say that they are.
    fn check_name(&self, text: &str) -> Outcome {
        if self.name.role == Role::Board {
            return Ok(());
        }
        let (name, is_list) = (self.name.text(text), self.source.notation.is_list_of_squares());
        let after_name = text[self.name.end as usize..].trim_start();
        // Beside `n = 8`, `mines = […]` is part of a problem, and no answer in another language.
        let is_parameter = self.stated_size.is_some() && after_name.starts_with('=');
        let is_answer = || match is_list {
            true => !is_parameter && self.is_full_board(),
            false => !is_parameter || self.size == self.stated_size,
        };
        let cause = match self.name.role {
            Role::Queens | Role::Blocked if is_list && (name.ends_with('+') || after_name.starts_with("+=")) => {
                "adds squares to an earlier list, which cannot be read: give all of them in one list"
            }
            Role::Unknown if !is_answer() => "is not a known name: call the squares \"queens\" or \"blocked\"",
            Role::Blocked if !is_list && self.blocked.is_empty() && !self.squares.is_empty() => {
                "names blocked squares, but a board of queens follows: give (row, column) pairs, or draw them as #"
            }
            _ => return Ok(()),
        };
        Err(Fault::new(self.name.at, format!("{} {cause}", quoted(name))))
    }

    /// Whether there is one square in each row, or one in each column.
    fn is_full_board(&self) -> bool {
        let are_distinct = |line: fn(&Square) -> u32| {
            let mut lines = Vec::from_iter(self.squares.iter().map(line));
            lines.sort_unstable();
            lines.windows(2).all(|pair| pair[0] != pair[1])
        };
        self.size == Some(self.squares.len() as u32)
            && (are_distinct(|square| square.row) || are_distinct(|square| square.column))
    }

    /// The least and the greatest of the numbers that stand in the text.
    fn extent(&self) -> Option<(u32, u32)> {
        let ends = |square: &Square| match self.source.notation {
            Notation::Columns => (square.column, square.column),
            _ => (square.row.min(square.column), square.row.max(square.column)),
        };
        let written = if self.source.notation.is_drawn() { &[][..] } else { &self.squares };
        written.iter().map(ends).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// The squares, in rows and columns from 0.
    fn take_squares(&mut self, base: Base) -> Vec<Square> {
        for Square { row, column } in &mut self.squares {
            match self.source.notation {
                Notation::Columns => *column -= base as u32,
                Notation::Pairs => (*row, *column) = (*row - base as u32, *column - base as u32),
                Notation::Algebraic => (*row, *column) = (self.size.unwrap_or(0) - *row, *column - 1),
                _ => break,
            }
        }
        std::mem::take(&mut self.squares)
    }
}

/// Refuses the only number among boards in another form if it repeats a digit. Beside grids of size 5, `14200` is as
/// likely to be a count as a wrong board.
pub(crate) fn check_is_no_count(at: u32, digits: &[Cell]) -> Outcome {
    let repeats = (1..digits.len()).any(|index| digits[..index].contains(&digits[index]));
    let cause = "this could be a count or a board: put a label such as \"Total:\" before a count";
    if repeats { Err(Fault::new(at, cause)) } else { Ok(()) }
}

/// Whether each digit is a column of a board with a row for each digit.
fn are_columns(digits: &[Cell]) -> bool {
    digits.iter().all(|digit| digit.value() as usize <= digits.len())
}

/// Whether a number looks like a board by itself. A short one, such as `12`, is more often a count.
fn is_likely_board(digits: &[Cell]) -> bool {
    digits.len() >= 4 && are_columns(digits)
}
