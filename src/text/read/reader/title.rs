//! Lines that are not data: which to leave out as titles, and which to refuse as damaged boards.

use crate::text::characters::is_line_end;
use crate::text::fault::{Fault, Outcome};
use crate::text::read::block::Form;
use crate::text::read::label::{Label, Name, looks_like_board};
use crate::text::read::reader::{Place, Reader, misplaced_token};
use crate::text::read::table::Header;
use crate::text::read::token::{Gap, Kind, Term, Token, count, unpadded};
use crate::text::read::word::{is_number, is_one_of};

impl Reader<'_> {
    /// Leaves out a line or a list that is no data, unless it looks like a part of a board.
    pub(crate) fn title(&mut self, tokens: &[Token], place: Place, is_header: bool) -> Outcome {
        let filled = unpadded(tokens);
        let Some(odd) = token_to_blame(filled) else { return Ok(()) };
        let is_unfit =
            |token: &Token| token.kind == Kind::DamagedRow || token.kind == Kind::BadValue && tokens.len() > 1;
        let is_damaged =
            !filled.iter().any(|token| token.is_prose() || token.is_colon()) && filled.iter().any(is_unfit);
        match (suspect(filled, odd).filter(|_| !is_header), place) {
            // `3,two` below `2,0`, or in brackets of its own.
            (Some((fault, width)), _) if self.block.last_width() == Some(width) => return Err(fault),
            (Some((fault, _)), Place::List { .. }) if filled.len() > 1 => return Err(fault),
            // No item of a list is a title.
            (_, Place::List { is_data: true, .. }) => return Err(misplaced_token(odd)),
            _ if is_damaged || !is_header && looks_like_board(filled) => return Err(misplaced_token(odd)),
            (suspect, Place::Line) => {
                self.end_block()?;
                (self.block.name, self.suspect) = (Name::default(), suspect);
                self.apply_label(Label(filled))?;
            }
            _ => {}
        }
        self.header = Header::of(filled).or(self.header);
        Ok(())
    }

    /// Whether a line is a serial number in a rule, or the `True` or `None` that a program's search returned.
    pub(crate) fn is_between_boards(&self, tokens: &[Token]) -> bool {
        if self.is_serial_with_dash(tokens) {
            return true;
        }
        let [Token { text: word, kind: Kind::Cell | Kind::BadValue, .. }] = tokens else {
            let is_rule = |token: &Token| token.is_rule_part() && token.text.len() > 1;
            return matches!(tokens, [left, serial, right] if is_rule(left) && serial.is_whole() && is_rule(right));
        };
        // Among numbers that have a line each, `None` stands for a row with no queen.
        let shortest = if self.block.last_form() == Some(Form::Digits) { 4 } else { 2 };
        let follows_board = self.block.last_width().map_or(self.drafts.boards > 0, |width| width >= shortest);
        is_one_of(word, "true false") && self.drafts.text.trim_start_matches('\u{feff}').trim().len() > word.len()
            || is_one_of(word, "none null nil undefined") && follows_board
    }

    /// Whether a line is a serial number such as `1-` or `1 -` above a longer line, and so is no row of size 2.
    fn is_serial_with_dash(&self, tokens: &[Token]) -> bool {
        let (number, last) = match tokens {
            [only] => (only.text.strip_suffix('-').unwrap_or_default(), only),
            [number, dash] if dash.text == "-" => (number.text, dash),
            _ => return false,
        };
        let is_longer = |next: &str| next.trim_end().len() > number.len() + 2;
        is_number(number)
            && self.block.last_width() != Some(2)
            && self.drafts.after(last).trim_start().split(is_line_end).next().is_some_and(is_longer)
    }

    /// Refuses the `...` that stands for numbers or for lines that were left out, and is not a row of size 3.
    pub(crate) fn check_ellipsis(&self, tokens: &[Token]) -> Outcome {
        let Some(dots) = tokens.iter().find(|token| token.text == "...") else { return Ok(()) };
        let follows_rows =
            self.block.last_width().is_some_and(|width| width > 5 || width == 4 && !self.block.is_drawn());
        let is_cut = count(tokens, |token| token.is_whole()) > 2 || tokens.len() == 1 && follows_rows;
        if is_cut { Err(misplaced_token(dots)) } else { Ok(()) }
    }
}

/// If a line looks like a row with one bad part, as `3,two` and `31x2` do, gives its refusal and its number of cells.
fn suspect(tokens: &[Token], odd: &Token) -> Option<(Fault, usize)> {
    if let [Token { text: word, at, .. }] = tokens {
        let is_column = |byte: u8| byte.is_ascii_digit() && usize::from(byte - b'0') <= word.len();
        let mut others = (*at..).zip(word.bytes()).filter(|&(_, byte)| !is_column(byte));
        let (Some((at, other)), None, 4..) = (others.next(), others.next(), word.len()) else { return None };
        let cause = "this character is not a digit, unlike the rest of its row: replace it with the right digit";
        return (!b".#".contains(&other)).then(|| (Fault::new(at, cause), word.len()));
    }
    let fields = 1 + count(&tokens[1..], |token| token.gap != Gap::Space);
    let values = count(tokens, |token| token.is_cells() && !token.is_rule_part() || token.kind == Kind::Square);
    let is_total = tokens.iter().any(|token| token.is_colon() || token.is(Term::Total) || token.is(Term::Size));
    (fields > 1 && tokens.len() <= fields + 1 && 2 * values >= fields && !is_total)
        .then(|| (misplaced_token(odd), fields))
}

/// The token to blame when tokens cannot be read.
fn token_to_blame<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    let body = &tokens[tokens.iter().position(Token::is_colon).map_or(0, |colon| colon + 1)..];
    let has_squares = 2 * count(body, |token| token.kind == Kind::Square) > body.len();
    let fits =
        |token: &Token| token.is_blank() || if has_squares { token.kind == Kind::Square } else { token.is_cells() };
    let cut = body.iter().find(|token| token.kind == Kind::DamagedRow);
    cut.or_else(|| body.iter().find(|token| !fits(token))).or(tokens.first())
}
