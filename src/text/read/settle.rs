//! The last step to positions: which lone numbers are boards, the sizes, and whether numbers count from 0 or from 1.

use crate::base::wording::{Grouped, counted};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::text::cell::Cell;
use crate::text::characters::{append_digit, characters};
use crate::text::fault::{Fault, Outcome};
use crate::text::read::draft::{Draft, Drafts};
use crate::text::read::reading::{Base, Notation, ParseOptions, Reading, Source};
use crate::text::read::skipped;

impl Drafts<'_> {
    pub fn settle(mut self) -> Outcome<Reading<'static>> {
        if self.boards < self.list.len() {
            self.decide_lone_numbers()?;
        }
        if self.list.is_empty() && !self.has_empty_list {
            return Err(skipped::no_board(self.text));
        }
        self.settle_sizes()?;
        let known_base = self.base()?;
        let [base, other] = if self.has_index_from_one { [Base::One, Base::Zero] } else { [Base::Zero, Base::One] };
        let base = known_base.unwrap_or(base);
        let counts = self.list.iter().any(|draft| draft.source.notation.has_base() && !draft.squares.is_empty());
        let other_options =
            (counts && known_base.is_none()).then(|| ParseOptions { base: Some(other), ..self.options.clone() });
        let (mut boards, mut sources) = (Vec::with_capacity(self.list.len()), Vec::with_capacity(self.list.len()));
        let mut drafts = self.list.into_iter().peekable();
        while let Some(mut draft) = drafts.next() {
            let (mut queens, mut blocked, mut source) = (draft.take_squares(base), draft.blocked, draft.source);
            if draft.is_blocked_list {
                std::mem::swap(&mut queens, &mut blocked);
            }
            let is_its_list = |next: &Draft| next.is_blocked_list && next.size == draft.size && blocked.is_empty();
            if let Some(mut list) = drafts.next_if(is_its_list) {
                (source.at, source.end) = (source.at.min(list.source.at), source.end.max(list.source.end));
                blocked = list.take_squares(base);
            }
            let board = Size::new(draft.size.unwrap_or(0).into()).and_then(|size| Position::new(size, queens, blocked));
            boards.push(board.map_err(|error| Fault::new(source.at, error.to_string()))?);
            sources.push(source);
        }
        skipped::check(self.text, &sources)?;
        // A program that prints each board both as a list and as a grid has found it once.
        let differ = |pair: &[Source]| matches!(pair, [a, b] if a.notation.is_drawn() != b.notation.is_drawn());
        if sources.chunks(2).all(differ) && boards.chunks(2).all(|pair| pair[0] == pair[1]) {
            boards = boards.into_iter().step_by(2).collect();
        }
        let options = ParseOptions { base: counts.then_some(base), ..self.options };
        Ok(Reading { text: "", boards, sources, options, other_options, has_sure_queen: self.has_sure_queen })
    }

    /// Decides which lone numbers are boards. `2413` is one where the other boards have size 4, whatever its digits are.
    /// Any other number between boards must be their size, a serial number or their total.
    fn decide_lone_numbers(&mut self) -> Outcome {
        let (text, given, is_alone) = (self.text, self.size(), self.boards == 0);
        let digits = |draft: &Draft| {
            let number = characters(&text[draft.source.at as usize..]).map_while(|digit| digit.to_digit(10));
            Vec::from_iter(number.take(if draft.source.notation.is_undecided() { usize::MAX } else { 0 }))
        };
        let fits = |digits: &[u32]| digits.iter().all(|&digit| digit as usize <= digits.len());
        let run =
            |draft: &Draft| Some(digits(draft)).filter(|run| run.len() >= 4 && fits(run)).map(|run| run.len() as u32);
        let of_kind = |notation| self.list.iter().filter(move |draft| draft.source.notation == notation);
        let shown = self.list.iter().find(|draft| !draft.source.notation.is_undecided()).map(|it| it.size.or(given));
        let bare = of_kind(Notation::Number).filter_map(run).find(|&run| shown.is_none_or(|size| size == Some(run)));
        // `foo: 2413` could be a statistic. It is a board only if the size is 4, or another such number has 4 digits.
        let mut labelled = of_kind(Notation::LabelledNumber).filter_map(run).filter(|_| is_alone);
        let width = bare.or_else(|| labelled.next().filter(|&width| given.or(labelled.next()) == Some(width)));
        let is_only = is_alone && !self.has_empty_list && of_kind(Notation::Number).count() == 1 && width.is_none();
        // One `[]` is no boards, but a program that prints nothing else, over and over, prints empty boards.
        let are_empty = is_alone && width.is_none() && of_kind(Notation::EmptyList).count() > 1;
        let mut figures = Vec::new();
        (self.boards, self.squares) = (0, 0);
        for draft in std::mem::take(&mut self.list) {
            let (Source { at, notation, .. }, digits) = (draft.source, digits(&draft));
            let (size, is_bare) = (Some(digits.len() as u32), notation == Notation::Number);
            let is_run =
                is_alone && run(&draft).is_some() || is_only && (fits(&digits) || size == given && size > Some(3));
            let columns = (0..).zip(&digits).map(|(row, &digit)| Square::new(row, digit));
            let board = |notation, squares| Draft { size, squares, ..Draft::new(at, at, notation) };
            match (notation, &digits[..]) {
                _ if !notation.is_undecided() => self.push(draft)?,
                (Notation::EmptyList, _) if are_empty => self.push(Draft::new(at, at, Notation::Pairs))?,
                (_, &[bit @ 0..=1]) if is_only => {
                    self.push(board(Notation::Grid, vec![Square::new(0, 0); bit as usize]))?
                }
                _ if size == width || is_bare && is_run => self.push(board(Notation::Columns, columns.collect()))?,
                _ if is_bare && width.is_some() => {
                    figures.push((at, digits.into_iter().fold(0, append_digit), self.boards))
                }
                _ => {}
            }
        }
        let known = |before: usize| [before, before + 1, self.boards, width.unwrap_or(0) as usize];
        let odd = figures.iter().find(|&&(_, figure, before)| !known(before).contains(&(figure as usize)));
        let cause =
            "is shorter or longer than the boards round it, and is not their size or number: mend it or remove it";
        odd.map_or(Ok(()), |(at, figure, _)| Err(Fault::new(*at, format!("{figure} {cause}"))))
    }

    /// A list of squares has the size that the caller gave, or else that of its number of queens, if they fit.
    fn settle_sizes(&mut self) -> Outcome {
        let (given, mut before) = (self.size(), None);
        for draft in &mut self.list {
            let count = draft.squares.len() as u32;
            let own = || draft.extent().is_some_and(|(_, greatest)| greatest <= count).then_some(count);
            draft.size =
                draft.size.or_else(|| if draft.is_blocked_list { before.or(given) } else { given.or_else(own) });
            if draft.size.is_none() {
                let queens = counted(if draft.is_blocked_list { 0 } else { count.into() }, "queen");
                let cause = format!("the size is needed, as this is not a full board of {queens}: give the size");
                return Err(Fault::new(draft.greatest_at, cause));
            }
            before = draft.size;
        }
        Ok(())
    }

    /// Whether the numbers count from 0 or from 1, if the caller or the text says. It also checks each against its board.
    fn base(&self) -> Outcome<Option<Base>> {
        let (given, mut from_zero, mut from_one) = (self.options.base, None, None);
        for draft in &self.list {
            let (size, notation) = (draft.size.unwrap_or_default(), draft.source.notation);
            from_zero = from_zero.or(draft.has_minus_one.then_some("-1"));
            let Some((least, greatest)) = draft.extent() else { continue };
            let (at, number, way_out) = match notation {
                Notation::Columns if greatest > size => (draft.greatest_at, greatest, "give a column for each row"),
                _ if greatest > size => (draft.greatest_at, greatest, "give a larger size"),
                Notation::Algebraic => continue,
                _ if given == Some(Base::Zero) && greatest == size => (draft.greatest_at, size, "count from 1"),
                _ if given == Some(Base::One) && least == 0 => (draft.source.at, 0, "count from 0"),
                _ => {
                    from_zero = from_zero.or((least == 0).then_some("0"));
                    from_one = from_one.or((greatest == size).then_some((draft.greatest_at, size)));
                    continue;
                }
            };
            let what = if notation.has_base() && number < Cell::GREATEST { &number.to_string() } else { "this" };
            return Err(Fault::new(at, format!("{what} is off a board of size {}: {way_out}", Grouped(size.into()))));
        }
        if let (None, Some(low), Some((at, size))) = (given, from_zero, from_one) {
            let cause = format!("{low} and {size} cannot both stand in a text of boards of size {size}");
            return Err(Fault::new(
                at,
                format!("{cause}: count from 0 to {} or from 1 to {size} throughout", size - 1),
            ));
        }
        Ok(given.or(from_zero.and(Some(Base::Zero))).or(from_one.and(Some(Base::One))))
    }
}

impl Draft {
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
