//! The words around a board: how labels, remarks and titles are told from it, and what a label says about its squares.

use crate::text::characters::is_line_end;
use crate::text::read::cell::Marks;
use crate::text::read::reading::Base;
use crate::text::read::token::{Gap, Kind, Term, Token, count, unpadded};
use crate::text::read::word::is_one_of;

/// This many values in succession are a board or a damaged board, and are never left out as part of a title.
const STREAK: usize = 4;

/// The words before the data of a line, as in `Solution 1:` or `board =`.
#[derive(Clone, Copy)]
pub(crate) struct Label<'a>(pub &'a [Token<'a>]);

impl<'a> Label<'a> {
    /// Cuts a line into its label, which may be empty, and the rest.
    pub fn split(tokens: &'a [Token], size: Option<u32>) -> (Self, &'a [Token<'a>]) {
        let mut length = tokens.iter().rposition(Token::is_colon).map_or(0, |colon| colon + 1);
        // The end of `**Solution 1:**`.
        length += usize::from(length > 0 && tokens.get(length).is_some_and(|next| next.text == "**"));
        let padding = tokens[length..].iter().take_while(|token| token.is_blank()).count();
        length += unmarked_length(unpadded(&tokens[length..]), size).map_or(0, |unmarked| padding + unmarked);
        (Self(unpadded(&tokens[..length])), &tokens[length..])
    }

    pub fn has(self, term: Term) -> bool {
        self.0.iter().any(|token| token.is(term))
    }

    /// The last word, which says what follows better than the others do: "solution count" is a count.
    pub fn subject(self) -> Option<Term> {
        let last = self.0.iter().rfind(|token| token.is_prose() && !token.is(Term::Link))?;
        Some(if let Kind::Word(term) = last.kind { term } else { Term::Other })
    }

    /// Whether the label says that a board or a part of one follows, or is only a number.
    pub fn announces_board(self) -> bool {
        !matches!(self.subject(), Some(Term::Other | Term::Total | Term::Size))
            || self.subject() == Some(Term::Other) && (self.has(Term::Queen) || self.names_squares())
    }

    /// Whether a run of digits after the label is sure to be a board or a row. After `Student ID:` it is not, since that
    /// label numbers no board: the run is itself the number.
    pub fn announces_digits(self) -> bool {
        let has_number = self.0.iter().any(|token| token.is(Term::Serial) && token.text.contains(char::is_numeric));
        let is_identifier = self.subject() == Some(Term::Serial) && !has_number && !self.has(Term::Board);
        self.is_numbered() || self.announces_board() && !is_identifier
    }

    fn names_squares(self) -> bool {
        Name::of(self.0).is_some_and(|name| matches!(name.role, Role::Queens | Role::Blocked))
    }

    /// Whether the label is words and a number, as one that counts boards is in any language.
    pub fn is_numbered(self) -> bool {
        matches!(self.0, [words @ .., number, _] if number.is_whole() && !words.iter().any(Token::is_colon))
            && (self.has(Term::Board) || !self.has(Term::Total))
    }
}

/// The length of a label that no colon ends: `1.`, `#1`, `R1`, a bullet, `Row 1` or "The solution is".
fn unmarked_length(tokens: &[Token], size: Option<u32>) -> Option<usize> {
    let is_dotted = |token: &Token| token.is_whole() && token.text.ends_with('.');
    let is_named = |name: &Token| name.kind == Kind::Square || name.is_prose() && name.text.ends_with(char::is_numeric);
    match tokens {
        // `1. 2 4 1 3`, but not `1. 0. 0. 0.`
        [first, second, ..] if is_dotted(first) && !is_dotted(second) && second.gap == Gap::Space => return Some(1),
        // `R1 0 1 0 0` and `#1 2413`
        [first, second, _, ..] if is_named(first) && second.is_cells() => return Some(1),
        [first, second, ..] if first.is(Term::Serial) && is_named(first) && !second.is_prose() => return Some(1),
        [bullet, rest @ ..] if matches!(bullet.text, "-" | "*" | "•") && count(rest, is_listed) > 0 => {
            return rest.iter().all(|token| token.is_whole() || is_listed(token)).then_some(1);
        }
        _ => {}
    }
    let words = tokens.iter().rposition(Token::is_prose)? + 1;
    let (name, values) = (&tokens[words - 1], &tokens[words..]);
    let is_word = name.marks.is_empty() && !name.is(Term::Total);
    match values {
        // `The solution is 2 4 1 3` and `Queens b4 d3`
        _ if name.is(Term::Link) => Some(words),
        [square, ..] if name.is(Term::Queens) && square.kind == Kind::Square => Some(words),
        [serial, next, _, ..] if serial.is_whole() && serial.gap == Gap::Space && is_word => match next.gap {
            // `Solution 1 - 2 4 1 3` and `Row 1 . Q . .`
            _ if next.is_mark(Marks::DASH) && values[2..].iter().all(|value| !value.is_rule_part()) => Some(words + 2),
            _ if name.is(Term::Row) && next.is_cells() => Some(words + 1),
            // In `Solution 1 3 0 2`, only the size tells that 1 is no serial number.
            Gap::Space => (size == Some(values.len() as u32) && values.len() >= STREAK).then_some(words),
            // `Solution 1,1,3,0,2`
            _ => (name.is(Term::Board) || values.len() > STREAK && next.gap != values[2].gap).then_some(words + 1),
        },
        // A word, a tab, and then `1, 3, 0, 2`
        [first, second, _, _, ..] if is_word && first.gap != second.gap && count(values, is_listed) > 0 => Some(words),
        _ => None,
    }
}

/// Whether a token can only be an entry of a list.
fn is_listed(token: &Token) -> bool {
    token.kind == Kind::Square || token.is_mark(Marks::NUMBER)
}

/// A line without the remark that follows its list, as in `Run 5: 1 3 0 2, conflicts: 1`, or a last full stop.
pub(crate) fn without_remark<'t, 'a>(tokens: &'t [Token<'a>], size: Option<u32>) -> &'t [Token<'a>] {
    let is_entry = |token: &Token| token.is_mark(Marks::IN_LIST) && !token.is_blank() || token.kind == Kind::Square;
    let mut start = 0;
    for list in tokens.chunk_by(|a, b| is_entry(a) && is_entry(b)) {
        let (is_labelled, mut end) = (start > 0 && tokens[start - 1].is_colon(), start + list.len());
        let is_digit_row = matches!(list, [run] if run.kind == Kind::Digits && run.text.len() >= STREAK);
        start = end;
        if list.len() < STREAK && !(is_digit_row && (is_labelled || size == Some(list[0].text.len() as u32))) {
            continue;
        }
        // The 17 of `1 3 0 2, 17 steps` starts the remark.
        end -= usize::from(matches!(list, [_, _, .., a, b, c] if a.gap == b.gap && c.gap > b.gap));
        let remark = unpadded(&tokens[end..]);
        // Words after the list are a remark if another separator sets them apart, or if the list is known to be whole.
        let is_apart = remark.first().is_some_and(|first| first.gap != tokens[end - 1].gap || !first.is_prose());
        let is_whole =
            is_labelled || is_digit_row || size == Some(list.len() as u32) || remark.iter().any(Token::is_colon);
        let has_word = remark.iter().any(|token| matches!(token.kind, Kind::Word(_))) && !looks_like_board(remark);
        let is_stop = matches!(remark, [stop] if stop.text == ".") && count(list, is_listed) > 1;
        return if is_stop || has_word && (is_apart || is_whole) { &tokens[..end] } else { tokens };
    }
    tokens
}

/// Whether tokens that cannot be read hold so much of a board that it would be wrong to take them for a title.
pub(crate) fn looks_like_board(tokens: &[Token]) -> bool {
    let (mut values, mut words, mut squares, mut streak) = (0, 0, 0, 0);
    for (index, token) in tokens.iter().enumerate() {
        let is_times = index > 0 && is_dimensions(&tokens[index - 1..tokens.len().min(index + 2)]);
        let is_value = token.is_cells() && !is_times || token.kind == Kind::BadValue;
        match token.kind {
            _ if token.text.len() >= 4 && (token.kind == Kind::DamagedRow || token.is_row()) => return true,
            Kind::Colon => streak = 0,
            _ if token.is_blank() || token.is_rule_part() => {}
            Kind::Square if token.text.len() <= 3 => squares += 1,
            _ if is_value => (values, streak) = (values + 1, streak + 1),
            _ => (words, streak) = (words + 1, 0),
        }
        if streak >= STREAK {
            return true;
        }
    }
    let is_mostly_values = values >= 3 && values > 2 * words;
    let is_mostly_squares = squares >= 2 && squares >= words;
    let is_sheet_row = count(tokens, |it| it.is_mark(Marks::QUEEN)) > 0 && count(tokens, |it| it.is_blank()) >= 2;
    (is_mostly_values || is_sheet_row) && !tokens.iter().any(Token::is_colon)
        || is_mostly_squares
        || words + values > 0 && is_row_in_unknown_marks(tokens)
}

/// Whether tokens are single characters, of which all but one are the same, as in `e K e e`.
fn is_row_in_unknown_marks(tokens: &[Token]) -> bool {
    let is_background = |mark: &Token| tokens.iter().filter(|token| token.text != mark.text).count() <= 1;
    let are_marks = tokens.len() >= STREAK && tokens.iter().all(|token| token.text.chars().count() == 1);
    are_marks && tokens[..2].iter().any(is_background)
}

/// Whether the tokens are `8 x 8`.
pub(crate) fn is_dimensions(tokens: &[Token]) -> bool {
    matches!(tokens, [rows, times, columns] if rows.is_mark(Marks::NUMBER) && times.is_mark(Marks::CROSS) && rows.cell == columns.cell)
}

const BLOCKED: &str = "blocked block blocks forbidden excluded banned barred holes hole walls wall obstacles obstacle";
const QUEENS: &str = "queens init given givens preplaced";
const BOARD: &str = "queen qs solution solutions sol sols soln board boards answer ans result results res output out \
    placement placements initial start starting fixed placed input puzzle";
/// These words say nothing by themselves: `positions` are queens, but `safe positions` may not be.
const NEUTRAL: &str = "position positions pos square squares cell cells point points coord coords coordinates pair \
    pairs row rows col cols column columns state current final best found data place placing try trying step stack path \
    the my is are at on in of be letting let var const int auto std list vector array arr tuple set some np vec new";
/// One of these words leaves a name open whatever else it holds, as in "No queen on".
const DOUBTFUL: &str = "no not cannot never without attack attacks attacked attacking conflicts remove removed";
/// The words that may stand before `n` or `size`. With any other, as in `population size`, it is not the board's.
const BEFORE_SIZE: &str = "letting let var const #const #define int board input";

/// What the squares of a list are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    /// They make a board, in whatever form. A list with no name has this role.
    #[default]
    Board,
    /// They are the squares of queens, and so never a matrix.
    Queens,
    Blocked,
    /// The name is not known, so the squares are read only if they are a full board.
    Unknown,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Name {
    pub role: Role,
    /// What the squares count from, where CSPLib defines that: `blocks` from 1, and `init` from 0.
    pub base: Option<Base>,
    /// Where the name starts and ends in the text.
    pub at: u32,
    pub end: u32,
}

impl Name {
    /// The name that the words of a label make, or `None` if they say nothing, as `x =` and `Row 1:` do.
    pub fn of(label: &[Token]) -> Option<Self> {
        let tokens = || label.iter().filter(|token| matches!(token.kind, Kind::Word(_) | Kind::Square));
        let (first, last) = (tokens().next()?, tokens().next_back()?);
        let name = |role, base| Some(Self { role, base, at: first.at, end: last.at + last.text.len() as u32 });
        if first.at == last.at && is_one_of(first.text, "solution board queen") {
            return name(Role::Board, None);
        }
        let words = Vec::from_iter(tokens().flat_map(|token| words(token.text)));
        let has = |known| words.iter().any(|word| is_one_of(word, known));
        let (first_word, last_word) = (*words.first()?, *words.last()?);
        let (is_blocked, has_queens) = (has(BLOCKED), has(QUEENS) || has(BOARD));
        if is_blocked && !has_queens && is_one_of(first_word, BLOCKED) {
            name(Role::Blocked, is_one_of(first_word, "block blocks").then_some(Base::One))
        } else if is_blocked || !has_queens || has(DOUBTFUL) {
            name(Role::Unknown, None)
        } else if is_one_of(last_word, QUEENS) {
            name(Role::Queens, (last_word == "init").then_some(Base::Zero))
        } else {
            name(Role::Board, None)
        }
    }

    /// Whether a word, such as `blocked[0][1]`, names blocked squares.
    pub fn is_of_blocked(word: &str) -> bool {
        words(word).next().is_some_and(|first| is_one_of(first, BLOCKED))
    }

    pub fn text(self, text: &str) -> &str {
        &text[self.at as usize..self.end as usize]
    }
}

/// The words in a name such as `blocked_squares` or `blockedSquares`, without single letters and neutral words.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let is_joined =
        move |a: &u8, b: &u8| is_letter(a) && is_letter(b) && !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    let words = name.as_bytes().chunk_by(is_joined).filter_map(|word| str::from_utf8(word).ok());
    words.filter(|word| word.len() > 1 && !is_one_of(word, NEUTRAL))
}

/// The offset of a remark that calls the square at `at` blocked, as in `(0, 1) # blocked` or `b3 (blocked)`. In
/// `(0, 1) blocked: (2, 2)`, the word is no remark, because it names what follows.
pub(crate) fn blocked_remark(text: &str, at: u32) -> Option<u32> {
    // Every square ends in a number.
    let number = text[at as usize..].trim_start_matches(|next: char| !next.is_numeric());
    let signs = number.trim_start_matches(char::is_numeric);
    let remark = signs.trim_start_matches(|next: char| !next.is_alphanumeric() && !is_line_end(next));
    let rest = remark.trim_start_matches(|next: char| next.is_alphabetic() || " \t_\"'".contains(next));
    let name = &remark[..remark.len() - rest.len()];
    let is_before_square = rest.starts_with(char::is_numeric) && name.ends_with(char::is_alphabetic);
    let is_before_list = rest.starts_with([':', '=', '+', '→', '[', '(', '{']) || rest.starts_with("->");
    let is_blocked = !is_before_square && !is_before_list && Name::is_of_blocked(name);
    is_blocked.then_some((text.len() - remark.len()) as u32)
}

/// The size that tokens start by stating, as `n = 8` and `Board size: 8` do, and the number of those tokens.
pub(crate) fn stated_size(tokens: &[Token]) -> Option<(u32, usize)> {
    let length = 1 + tokens.iter().take(6).position(Token::is_whole)?;
    let is_sign = |token: &&Token| token.is_rule_part() || token.is(Term::Link) || token.text == "be";
    let mut words = tokens[..length - 1].iter().rev().filter(|token| !is_sign(token));
    let names_size = is_one_of(words.next()?.text, "n size board_size boardsize");
    // In `Board size: 1 3 0 2`, a board follows a prompt.
    let goes_on = tokens.get(length).is_some_and(|next| next.is_whole() || next.is_colon());
    let is_size = names_size && !goes_on && words.all(|word| is_one_of(word.text, BEFORE_SIZE));
    is_size.then(|| (tokens[length - 1].cell.value(), length))
}
