//! The last step to positions: the size of each list of squares, and whether numbers count from 0 or from 1.

use crate::base::wording::{Grouped, counted};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::text::cell::Cell;
use crate::text::fault::{Fault, Outcome, quoted};
use crate::text::read::draft::{Draft, Drafts, put_queens_first};
use crate::text::read::name::{Name, Role};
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
                    return Err(Fault::new(draft.source.at, cause + ": state the right size, or none"));
                }
                let stated = draft.stated_size.or(self.stated_size.filter(|_| !fills_given));
                let own = draft.extent().is_some_and(|(_, greatest)| greatest <= count).then_some(count);
                draft.size = stated.or(given).or(own);
            }
            draft.check_name(self.text)?;
            if draft.size.is_none() {
                let queens = counted(if draft.is_blocked_list() { 0 } else { count.into() }, "queen");
                let cause = format!("the size is needed, as this is not a full board of {queens}: give the size");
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
        let cause =
            "this mark belongs to no board: remove it, or if it is part of a drawing, print one mark for each square";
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
                let cause = format!("{low} and {size} cannot both stand in a text of boards of size {size}");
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
            (_, Some(Base::Zero)) if greatest == size => (draft.greatest_at, size, "count from 1, with base 1"),
            (_, Some(Base::One)) if least == 0 => (draft.source.at, 0, "count from 0, with base 0"),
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
        if !matches!(self.name.role, Role::Unknown | Role::Blocked) {
            return Ok(());
        }
        let is_list = self.source.notation.is_list_of_squares();
        // Beside `n = 8`, `mines = […]` is part of a problem, and no answer in another language.
        let is_parameter = self.stated_size.is_some() && text[self.name.end as usize..].trim_start().starts_with('=');
        let is_answer = if is_list {
            !is_parameter && self.is_full_board()
        } else {
            !is_parameter || self.size == self.stated_size
        };
        let cause = match self.name.role {
            Role::Unknown if !is_answer => "is not a known name: call the squares \"queens\" or \"blocked\"",
            Role::Blocked if !is_list && self.blocked.is_empty() && !self.squares.is_empty() => {
                "names blocked squares, but a board of queens follows: give (row, column) pairs, or draw them as #"
            }
            _ => return Ok(()),
        };
        Err(Fault::new(self.name.at, format!("{} {cause}", quoted(self.name.text(text)))))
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

#[test]
fn the_whole_text_settles_the_size_and_the_base() {
    use super::examples::{FIRST, check, check_at_size_4};
    check(&[
        ("(1, 2) (2, 4) (3, 1) (4, 3)", FIRST),
        ("n = 3\n(0, 1) (1, 0)", ".Q./Q../..."),
        ("[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.", FIRST),
        ("[1, 3, 0, 2]\nDone\n.", "refused: this mark belongs to no board"),
        ("b4 d5", "refused: the size is needed"),
        ("1 3 0 2\n3 1 4 2", "refused: 0 and 4 cannot both"),
        ("n = 3\nqueens: (0, 1)\nblocks: (2, 2)", "refused: \"blocks\" counts from 1"),
    ]);
    check_at_size_4(&[("n = 8\n(0, 1) (1, 3) (2, 0) (3, 2)", "refused: the text states size 8")]);
}
