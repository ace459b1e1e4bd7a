//! Decides what each line or innermost list is: rows of cells, squares, assignments, FEN, a rule, a title, or a fault.

mod assignments;
mod title;

use crate::base::wording::quoted;
use crate::text::characters::{characters, fold};
use crate::text::fault::{Fault, Outcome};
use crate::text::read::block::{Block, Enclosure, Form};
use crate::text::read::cell::Marks;
use crate::text::read::chess;
use crate::text::read::draft::{Draft, Drafts};
use crate::text::read::label::{Label, Name, Role, is_dimensions, looks_like_board, stated_size, without_remark};
use crate::text::read::reader::assignments::Assignments;
use crate::text::read::reading::Notation;
use crate::text::read::table::{Header, is_file_letters, is_header, named_squares};
use crate::text::read::token::{Gap, Kind, Term, Token, count, unpadded};
use crate::text::read::word::{is_one_of, term};

/// Where a segment of tokens stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// It is a whole line.
    Line,
    /// It shares a line with a list.
    Beside,
    /// It stands between the lists of a list.
    Among,
    /// It fills a list. `is_data` says that the list is an item of another, so that it cannot be a remark.
    List { enclosure: Enclosure, is_data: bool, is_tuple: bool },
}

#[derive(Default)]
pub(crate) struct Reader<'a> {
    pub block: Block,
    pub drafts: Drafts<'a>,
    assignments: Assignments<'a>,
    header: Option<Header>,
    /// In a table of squares, the board of the last line.
    table_board: &'a str,
    /// The name before the last pair of this line, as in `queen(1,2)`.
    pair_name: &'a str,
    /// The line above was left out as a title, but could be a damaged row of this many cells. If the next row has that
    /// many, this is the refusal.
    suspect: Option<(Fault, usize)>,
}

impl<'a> Reader<'a> {
    /// Turns the rows so far into boards. No board spans two blocks.
    pub fn end_block(&mut self) -> Outcome {
        self.end_assignments()?;
        self.block.drain_into(&mut self.drafts)
    }

    /// `[]` is no boards. Within a list of boards, and as the queens of an object, it is a board with no queens.
    pub fn empty_list(&mut self, at: u32, enclosure: Enclosure, in_object: bool) -> Outcome {
        let is_board = enclosure == Enclosure::Nested || in_object && self.block.name.role == Role::Queens;
        if enclosure == Enclosure::Nested && self.block.is_drawn() {
            return Err(Fault::new(at, "this row is empty: give it as many squares as the others"));
        }
        self.end_block()?;
        let name = std::mem::take(&mut self.block.name);
        self.drafts.has_empty_list = true;
        let notation = if is_board { Notation::Pairs } else { Notation::EmptyList };
        if is_board || !in_object { self.drafts.push(Draft { name, ..Draft::new(at, at, notation) }) } else { Ok(()) }
    }

    /// Reads one segment of tokens.
    pub fn read(&mut self, tokens: &[Token<'a>], place: Place) -> Outcome {
        let filled = unpadded(tokens);
        let (is_plain, is_line) = (tokens.iter().all(Token::is_cells), place == Place::Line);
        if tokens.is_empty() || (!is_plain || self.assignments.is_model()) && self.assign(filled, place)? {
            return Ok(());
        }
        self.end_assignments()?;
        self.block.enclosure = if let Place::List { enclosure, .. } = place { enclosure } else { Enclosure::Bare };
        // Rows and lists of numbers, which are nearly all of the longest answers, need none of the tests for titles.
        let is_bulk = |token: &Token| token.is_row() || !is_line && tokens.len() > 3 && token.is_whole();
        match place {
            Place::Beside | Place::Among => self.beside_list(filled, place),
            _ if self.header.is_none() && tokens.iter().all(is_bulk) => self.rows(tokens, place),
            Place::Line if filled.iter().all(|token| token.is_rule_part() || token.is_blank()) => self.rule(tokens),
            Place::Line if self.is_between_boards(tokens) => self.end_block(),
            Place::Line => self.line_or_list(without_remark(tokens, self.drafts.size()), place),
            _ => self.line_or_list(tokens, place),
        }
    }

    /// A line across the page. One such as `----`, `- # -` or `,,,` may yet be a row.
    fn rule(&mut self, tokens: &[Token]) -> Outcome {
        let is_row = match unpadded(tokens) {
            [] => tokens.len() > 1,
            [only] => only.is_cells(),
            several => several.iter().all(|token| token.kind == Kind::Cell),
        };
        if is_row { self.row(tokens, Form::Rule) } else { Ok(()) }
    }

    /// Reads the tokens that share a line with a list. They are its label, unless they are a row or a board themselves.
    fn beside_list(&mut self, tokens: &[Token<'a>], place: Place) -> Outcome {
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return Ok(()) };
        let is_name = last.is_prose() || last.kind == Kind::Square;
        if place == Place::Among && (!is_name && !last.is_colon() || matches!(first.kind, Kind::DamagedRow | Kind::Run))
        {
            return Err(misplaced_token(first));
        }
        let is_call = is_name && self.drafts.after(last).starts_with('(');
        let name = if is_call { last.text } else { "" };
        let before = std::mem::replace(&mut self.pair_name, name);
        let follows_pair = self.block.distance == 0 && self.block.last_width() == Some(2);
        if follows_pair && !name.is_empty() && !before.is_empty() && name != before {
            return Err(Fault::new(last.at, "the squares of this line have more than one name: print only the queens"));
        }
        let has_board = tokens.iter().any(|token| token.kind == Kind::Fen || token.is_row()) || self.is_digit_row(last);
        if has_board || looks_like_board(tokens) {
            self.line_or_list(tokens, Place::Line)
        } else if place == Place::Among && self.block.name.role != Role::Board {
            // In `blocked = [Square(0, 1)]`, the name of the list counts, and not that of the type.
            Ok(())
        } else {
            self.apply_label(Label(tokens))
        }
    }

    /// Notes the size and the name that a label gives, and ends the block if the label starts another list.
    fn apply_label(&mut self, mut label: Label) -> Outcome {
        if let Some((size, length)) = stated_size(label.0) {
            self.end_block()?;
            (self.drafts.stated_size, label) = (Some(size), Label(&label.0[length..]));
        }
        let name = Name::of(label.0).filter(|name| name.role != Role::Unknown || self.is_name(label));
        let is_of_row = label.has(Term::Row) || label.has(Term::Queen);
        let starts_board = !is_of_row && (label.has(Term::Board) || label.has(Term::Queens));
        if starts_board || name.is_some_and(|name| name.role != self.block.name.role) {
            self.end_block()?;
            self.block.name = Name::default();
        }
        self.block.name = name.filter(|_| self.block.last_form().is_none()).unwrap_or(self.block.name);
        Ok(())
    }

    /// Whether words name what follows them, as `mines:` does. A title, a remark and a label such as `Run 2:` do not.
    fn is_name(&self, label: Label) -> bool {
        let Some(last) = label.0.last().filter(|_| !label.is_numbered()) else { return false };
        let rest = self.drafts.after(last).trim_start_matches([' ', '\t']);
        last.is_colon() || rest.starts_with(|next: char| next.is_ascii_alphanumeric() || "[({".contains(next))
    }

    /// Tries each kind of line in turn, the least ambiguous first. A line that fits none is a title.
    fn line_or_list(&mut self, tokens: &[Token<'a>], place: Place) -> Outcome {
        let (filled, is_line) = (unpadded(tokens), place == Place::Line);
        if self.table_line(tokens, is_line)? || self.fen(filled)? || is_line && is_file_letters(filled) {
            return Ok(());
        }
        self.check_ellipsis(filled)?;
        let (label, body) = Label::split(tokens, self.drafts.size());
        if tokens.iter().all(Token::is_cells) && !is_dimensions(filled) && (!is_line || label.0.is_empty()) {
            return self.rows(tokens, place);
        }
        if are_cells_with_colons(filled) {
            return self.row(&Vec::from_iter(filled.iter().step_by(2).copied()), Form::Cells);
        }
        let is_header = is_line && filled.last().is_some_and(|last| is_header(filled, self.drafts.after(last)));
        if let Some(squares) = named_squares(filled).filter(|_| !is_header) {
            let before_colon = filled.iter().position(Token::is_colon);
            let lead = before_colon.or_else(|| filled.iter().position(|token| token.is(Term::Link))).unwrap_or(0);
            self.apply_label(Label(&filled[..lead]))?;
            return squares.iter().try_for_each(|square| self.row(square, Form::Pair));
        }
        if is_header || looks_like_board(label.0) || !self.is_data(label, unpadded(body)) {
            return self.title(tokens, place, is_header);
        }
        self.apply_label(label)?;
        match unpadded(body) {
            [none] if none.is_mark(Marks::NOTHING) && is_line => self.empty_list(none.at, Enclosure::Bare, true),
            [run] if run.kind == Kind::Digits && !label.announces_digits() => {
                self.end_block()?;
                self.drafts.push(Draft::new(run.at, run.at, Notation::LabelledNumber))
            }
            squares @ [Token { kind: Kind::Square, .. }, ..] => self.squares(squares),
            _ => self.rows(body, place),
        }
    }

    /// Whether what follows a label is a board or a part of one. A value or two need a label that says so.
    fn is_data(&self, label: Label, body: &[Token]) -> bool {
        let (announced, subject) = (label.announces_board(), label.subject());
        if !body.is_empty() && body.iter().all(|token| token.kind == Kind::Square || token.is_blank()) {
            // Below a stated size, even the one square of `mines: a1` is data.
            let is_on_board =
                |size: u32| chess::square(body[0].text).is_some_and(|(rank, file)| rank.max(file) <= size.into());
            let is_named = self.drafts.stated_size.is_some_and(is_on_board);
            return (announced || is_named || body.len() > 1) && !self.is_numbered_title(body);
        }
        // A letter at either end is a coordinate.
        let inner = match body {
            [first, inner @ .., last] if first.is_mark(Marks::LETTER) && last.is_mark(Marks::LETTER) => inner,
            [letter, inner @ ..] | [inner @ .., letter] if letter.is_mark(Marks::LETTER) => inner,
            _ => body,
        };
        let is_drawn = |token: &Token| token.kind == Kind::Run || token.is_mark(Marks::QUEEN);
        let is_figure = matches!(subject, Some(Term::Total | Term::Size));
        match inner {
            _ if inner.is_empty() || !inner.iter().all(Token::is_cells) || is_dimensions(inner) => false,
            // `A . Q . .`
            _ if inner.len() < body.len() => inner.len() > 2 || inner.iter().any(is_drawn),
            // `Row 1: - - - -`, but not `Result: ----`
            _ if inner.iter().all(Token::is_rule_part) => matches!(subject, None | Some(Term::Row)),
            _ if label.0.is_empty() || inner.iter().any(Token::is_row) => true,
            // `Lösung: 2413`, but not `Total: 14200`
            [only] if only.is_whole() => self.is_digit_row(only) && (label.is_numbered() || !is_figure),
            // `queens: none`, and `Solution: Q` but not `Solution: true`
            [only] if only.is_mark(Marks::NOTHING) => subject == Some(Term::Queens),
            [only] if only.kind == Kind::Cell => subject == Some(Term::Board) && only.text.len() < 4,
            [_] | [_, _] => announced,
            // This is one number in groups of three digits, such as 2,279,184.
            [.., last] if last.is_whole() && last.text.len() == 3 && last.gap == Gap::Tight && inner.len() < 8 => false,
            _ => subject != Some(Term::Total) || inner.len() > 3,
        }
    }

    /// `board1` reads as a square, but is a title unless the board is large enough to have that file.
    fn is_numbered_title(&self, squares: &[Token]) -> bool {
        let letters = squares[0].text.trim_end_matches(|last: char| last.is_ascii_digit());
        let size = self.drafts.size().map_or(squares.len() as u64, u64::from);
        let is_far = letters.len() > 2 && chess::square(squares[0].text).is_some_and(|(_, file)| file > size);
        is_far && (term(letters) != Term::Other || is_one_of(letters, "python sheet table test run step int utf"))
    }

    /// Reads the line as the header says, if there is one and the line has its shape.
    fn table_line(&mut self, tokens: &[Token<'a>], is_line: bool) -> Outcome<bool> {
        let (Some(header), filled) = (self.header, unpadded(tokens)) else { return Ok(false) };
        if let Some((square, board)) = header.square(filled).filter(|_| is_line || tokens.len() == 2) {
            if filled.iter().any(|field| Name::is_of_blocked(field.text)) {
                return Err(Fault::new(filled[0].at, "a table holds only queens: list this square after \"blocked:\""));
            }
            if std::mem::replace(&mut self.table_board, board) != board {
                self.end_block()?;
            }
            return self.row(&square, Form::Pair).map(|()| true);
        }
        header.check(if is_line { tokens } else { &[] }, self.block.last_form() == Some(Form::Pair))?;
        let is_board = is_line && header == Header::Numbered(filled.len()) && filled.iter().all(Token::is_whole);
        if is_board { self.row(&filled[1..], Form::Cells).map(|()| true) } else { Ok(false) }
    }

    /// Reads each placement of a line, if it has any. The other fields of a record say nothing about queens.
    fn fen(&mut self, tokens: &[Token]) -> Outcome<bool> {
        let has_fields = matches!(tokens, [_, Token { text: "w" | "b", .. }, Token { text: "-", .. }, ..]);
        let is_fen = |token: &&Token| token.kind == Kind::Fen || has_fields && token.at == tokens[0].at;
        for token in tokens.iter().filter(is_fen) {
            let (size, squares) = chess::read_placement(token.text, token.at)?;
            self.end_block()?;
            self.drafts.push(Draft { size: Some(size), squares, ..Draft::new(token.at, token.at, Notation::Fen) })?;
        }
        Ok(tokens.iter().any(|token| is_fen(&token)))
    }

    /// Reads cells as one row, or as several: `".Q..", "...Q"`, `0 1; 1 0` or `0-1, 1-3`. Several make a block by themselves.
    fn rows(&mut self, tokens: &[Token], place: Place) -> Outcome {
        let (filled, is_line) = (unpadded(tokens), place == Place::Line);
        let gaps = filled.iter().skip(1).fold(0u8, |seen, token| seen | 1 << token.gap as u8);
        // Commas with and without a space are the same separator, unless plain spaces stand beside the tight ones.
        let has_fields = gaps.count_ones() > 1 && gaps != 1 << Gap::Tight as u8 | 1 << Gap::Comma as u8;
        let outer = filled.iter().skip(1).map(|token| token.gap).max().unwrap_or_default();
        let mut fields = filled.chunk_by(|_, next| next.gap < outer);
        let is_row = |field: &[Token]| field.len() > 1 || field[0].kind == Kind::Run;
        let is_bits = |run: &Token| self.is_digit_row(run) && run.text.bytes().all(|digit| digit < b'2');
        match filled {
            [number] if is_line && number.is_whole() && (tokens.len() == 1 || self.is_digit_row(number)) => {
                self.row_with_digits(filled, Some(0), Form::Digits)
            }
            [run] if self.is_digit_row(run) => self.row_with_digits(filled, Some(0), Form::Cells),
            [] | [_] => self.row(tokens, Form::Cells),
            // Each string holds a board, as in `".Q\nQ.", "Q.\n.Q"`.
            _ if has_fields && outer == Gap::Paragraph => fields.try_for_each(|board| self.rows(board, place)),
            _ if gaps.count_ones() > 1 && are_joined_in_pairs(filled) => self.whole_block(&mut filled.chunks(2), None),
            _ if has_fields && fields.clone().all(is_row) => self.whole_block(&mut fields, None),
            _ if self.are_rows(filled) => self.whole_block(&mut filled.chunks(1), Some(0)),
            // A rank beside a row of digits, as in `4 0100`.
            [_, run] | [_, run, _] if is_line && is_bits(run) => self.row_with_digits(filled, Some(1), Form::Cells),
            _ if matches!(place, Place::List { is_tuple: true, .. }) => self.row(tokens, Form::Tuple),
            _ => self.row(tokens, Form::Cells),
        }
    }

    /// Reads rows as a block by themselves. The token at `digits_at` of each gives a cell for each digit.
    fn whole_block(&mut self, rows: &mut dyn Iterator<Item = &[Token]>, digits_at: Option<usize>) -> Outcome {
        self.end_block()?;
        self.block.enclosure = Enclosure::Nested;
        for row in rows {
            self.block.push(row, digits_at, Form::Cells)?;
        }
        self.end_block()
    }

    /// Whether a number such as `0100` or `2413` is a row with a cell for each digit. It is if it starts with 0, or is too
    /// great to be a column of any board that the text could hold.
    fn is_digit_row(&self, token: &Token) -> bool {
        let largest = self.drafts.size().unwrap_or(self.drafts.text.len() as u32 / "0,1\n".len() as u32);
        let is_no_column = token.cell.value() > largest || token.text.starts_with('0');
        token.kind == Kind::Digits && token.text.len() >= 4 && is_no_column
    }

    /// Whether each of several tokens is a row or a board, as in `.Q.. ...Q`, `["0100", "0001", …]` and `2413 3142`.
    fn are_rows(&self, tokens: &[Token]) -> bool {
        let (length, digits) = (tokens[0].text.len(), || tokens.iter().flat_map(|token| token.text.bytes()));
        let fit = |greatest: usize| digits().all(|digit| usize::from(digit & 15) <= greatest);
        let is_sized = self.drafts.size().is_none_or(|size| size as usize == length);
        match tokens.len() {
            _ if tokens.iter().any(|token| token.kind != Kind::Digits) => count(tokens, |t| t.kind == Kind::Run) > 1,
            // `01 10` is a matrix, and `10 11` a pair.
            2 if length == 2 => fit(1) && tokens.iter().any(|token| token.text.starts_with('0')),
            2 => is_sized && fit(length) && tokens.iter().all(|token| self.is_digit_row(token)),
            count if length == count && fit(1) => true,
            // Numbers that are greater than their count cannot be the columns of one board.
            count => length >= 3 && tokens.iter().any(|token| token.cell.value() as usize > count),
        }
    }

    fn row(&mut self, tokens: &[Token], form: Form) -> Outcome {
        self.row_with_digits(tokens, None, form)
    }

    /// Adds a row, in which the token at `digits_at` gives a cell for each digit. The title above is refused if it has
    /// the shape of this row. Algebraic squares have a block to themselves.
    fn row_with_digits(&mut self, tokens: &[Token], digits_at: Option<usize>, form: Form) -> Outcome {
        let width = digits_at.map_or(unpadded(tokens).len(), |index| tokens[index].text.len());
        match self.suspect.take_if(|_| form != Form::Rule) {
            Some((fault, cells)) if cells == width && !matches!(form, Form::Pair | Form::Algebraic) => {
                return Err(fault);
            }
            _ if form != Form::Rule && self.block.is_algebraic() != (form == Form::Algebraic) => self.end_block()?,
            _ => {}
        }
        self.block.push(tokens, digits_at, form)
    }

    /// Several squares in an item of a list are a board by themselves.
    fn squares(&mut self, tokens: &[Token]) -> Outcome {
        for token in tokens.iter().filter(|token| !token.is_blank()) {
            let square =
                chess::square(&String::from_iter(characters(token.text))).ok_or_else(|| misplaced_token(token))?;
            self.row(&[square.0, square.1].map(|part| Token::number(part, token.at)), Form::Algebraic)?;
        }
        if self.block.enclosure == Enclosure::Nested && tokens.len() > 1 { self.end_block() } else { Ok(()) }
    }
}

/// Whether one separator joins the two numbers of each pair, and others stand between the pairs, as in `0|1 1|3`.
fn are_joined_in_pairs(tokens: &[Token]) -> bool {
    let is_in_step = |(index, token): (usize, &Token)| (token.gap == tokens[1].gap) == (index % 2 == 1);
    tokens.len().is_multiple_of(2) && tokens.iter().enumerate().skip(1).all(is_in_step)
}

/// Whether tokens are cells with colons between them, as in `0:1:0:0`. A time such as `12:30:45` is not.
fn are_cells_with_colons(tokens: &[Token]) -> bool {
    let is_link = |link: &[Token]| link[0].is_mark(!Marks::LETTER) && link.get(1).is_none_or(Token::is_colon);
    let shortest = if count(tokens, |token| token.kind == Kind::Digits) > 0 { 7 } else { 5 };
    tokens.len() >= shortest && tokens.chunks(2).all(is_link)
}

/// The refusal of a token that has no place in a board.
pub(crate) fn misplaced_token(token: &Token) -> Fault {
    let cause = match token.kind {
        _ if token.text.contains('…') || is_one_of(token.text, "... array object") => {
            "stands for something that was left out: print the boards in full"
        }
        Kind::DamagedRow => "has a mark that is neither a queen nor an empty square: write Q and . for those",
        Kind::BadValue => "is not a column or a square: give a whole number from 0",
        _ if token.is_cells() => {
            "is not a row or a board like those beside it: put each row or board on its own line or in brackets"
        }
        _ => {
            "is in what looks like a board, but is not a square or a column: remove it, or if it belongs to a \
            label, end the label with a colon"
        }
    };
    let is_foreign = |raw| token.kind == Kind::DamagedRow && fold(raw).is_some_and(|mark| Marks::of(mark).is_empty());
    Fault::new(token.at + token.text.find(is_foreign).unwrap_or(0) as u32, format!("{} {cause}", quoted(token.text)))
}
