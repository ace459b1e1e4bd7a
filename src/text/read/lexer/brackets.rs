//! Tells the brackets of a list from those of a cell, a wrapper, an index or a line of code.

use crate::text::characters::is_line_end;
use crate::text::fault::Outcome;
use crate::text::read::cell::{Cell, Marks};
use crate::text::read::lexer::{Class, LONGEST_CODE, Lexer, Stop, class};
use crate::text::read::token::{Kind, Term, Token};
use crate::text::read::word::{classify, is_number, is_one_of};

/// How far to look for the end of an index such as `[12]`. The bound keeps the lexer linear.
const LONGEST_INDEX: usize = 12;

const PROMPTS: [&str; 6] = [">>>", "?-", "$ ", "In [", "solve", "print"];
const KEYWORDS: &str = "def for while if elif else return function void assert process";

/// A short piece of text in brackets, with what stands round it.
struct Bracket<'a> {
    close: char,
    inside: &'a str,
    before: &'a str,
    after: &'a str,
    /// The word that touches the opening bracket, as `Some` does in `Some(3)`.
    name: Option<Token<'a>>,
}

impl<'a> Bracket<'a> {
    /// What a square bracket right after this one holds.
    fn next(&self) -> Option<&'a str> {
        short_list(self.after, ']').filter(|_| self.after.starts_with('['))
    }

    /// Whether a value is assigned to it, as in `[0] => 3` and `x[0][1] = 1`.
    fn is_key(&self) -> bool {
        let beyond = self.next().map_or(self.after, |next| self.after[next.len() + 2..].trim_start_matches(' '));
        beyond.starts_with(['=', ':', '→']) || beyond.starts_with("->")
    }

    /// Whether it holds an index or the bounds of an array, as in `q[4]`, `board[N + 1]` and `solution(s)`.
    fn is_index(&self) -> bool {
        let fits = |byte: u8| byte.is_ascii_alphanumeric() || self.close == ']' && matches!(byte, b',' | b' ' | b'+');
        let is_short = self.inside.matches(',').count() < 2;
        self.name.is_some_and(|name| name.text != "vec!") && is_short && self.inside.bytes().all(fits)
    }

    /// Whether the bracket before or after this one holds a `/`, or nothing follows.
    fn is_among_fractions(&self) -> bool {
        let (before, after) = (self.before.trim_end(), self.after.trim_start_matches([',', ' ', '\r', '\n']));
        let is_after_one =
            before.ends_with(self.close) && before.bytes().rev().take(LONGEST_INDEX).any(|byte| byte == b'/');
        is_after_one || after.is_empty() || short_list(after, self.close).is_some_and(|next| next.contains('/'))
    }

    fn ends_line(&self) -> bool {
        self.after.chars().next().is_none_or(is_line_end)
    }

    /// Whether it comes before the data of its line, as `(4)` does in `(4) [1, 3, 0, 2]`.
    fn leads(&self) -> bool {
        let follows_list = self.before.trim_end_matches([' ', ',']).ends_with([')', ']']);
        !self.ends_line() && !follows_list && !self.after.starts_with([',', ';', ']', ')'])
    }
}

impl Lexer<'_> {
    /// Reads an opening bracket. It is no list in `[ ][Q][ ]`, `Some(3)`, `x[1] = 2`, `int q[4]` or `(4) [1, 3, 0, 2]`.
    pub(crate) fn open(&mut self, at: usize, close: char) -> Outcome<Option<Stop>> {
        let touches = |last: &Token| last.at as usize + last.text.len() == at && !last.is_blank() && !last.is_colon();
        let touched = self.tokens.last().copied().filter(touches);
        let name = touched.filter(|name| name.is_prose() || name.kind == Kind::Square);
        if name.is_some() && close == ')' && self.peek() == Some('[') {
            return Ok(Some(Stop::Wrap));
        }
        let inside = short_list(&self.text[at..], close).filter(|_| close != '}');
        let Some(inside) = inside else { return Ok(Some(Stop::Open(close))) };
        let (end, inside) = (at + inside.len() + 2, inside.trim_matches([' ', '\'']));
        let (before, after) = (&self.text[..at], self.text[end..].trim_start_matches([' ', '\t']));
        let bracket = Bracket { close, inside, before, after, name };
        let content = if inside.is_empty() { Token::cell(Cell::BLANK) } else { classify(inside) };
        let (is_wrapper, is_key) = (content.is_cells() && self.is_wrapper(&bracket), bracket.is_key());
        let is_part_of_name = bracket.is_index() || is_key && touched.is_some_and(|name| !name.is_whole());
        if is_wrapper && let Some(name) = self.tokens.last_mut() {
            *name = Token { text: inside, at: name.at, gap: name.gap, ..content };
        } else if is_part_of_name && let Some(name) = self.tokens.last_mut() {
            name.text = &self.text[name.at as usize..end];
            if name.is_cells() {
                (name.kind, name.marks) = (Kind::Word(Term::Other), Marks::empty());
            }
        } else if self.is_cell(&bracket) || is_key && close == ']' && content.is_whole() {
            self.push(at + 1, end - 1, content)?;
        } else if !self.is_aside(&bracket) {
            return Ok(Some(Stop::Open(close)));
        }
        self.offset = end;
        Ok(None)
    }

    /// Whether a name only wraps one entry of a list, as in `Some(3) Some(1)`. Outside a list, a name in lower case
    /// is that of a fact, as in `row(1) row(2)`.
    fn is_wrapper(&self, bracket: &Bracket) -> bool {
        let Some(name) = bracket.name.filter(|_| !bracket.inside.is_empty()) else { return false };
        let follows_one = self.text[..name.at as usize].trim_end_matches([',', ' ']).ends_with(bracket.close);
        let is_repeated =
            follows_one && self.tokens.len() > 1 || bracket.after.trim_start_matches([',', ' ']).starts_with(name.text);
        let is_fact = name.text.bytes().all(|letter| letter.is_ascii_lowercase());
        (self.nested || is_repeated && !is_fact) && !bracket.is_key() && !bracket.after.starts_with(['[', '{', '('])
    }

    /// Whether the bracket is one square of a row such as `[ ][Q][ ][ ]`.
    fn is_cell(&self, bracket: &Bracket) -> bool {
        let is_mark =
            bracket.inside.chars().count() <= 1 && bracket.inside.chars().all(|mark| !Marks::of(mark).is_empty());
        let follows_cell = |last: &Token| bracket.before[last.at as usize + last.text.len()..].trim_end() == "]";
        let is_cell_next = bracket.next().is_some_and(|next| next.trim().chars().count() <= 1);
        let is_bare = !self.nested && bracket.close == ']' && bracket.name.is_none();
        is_mark && is_bare && (is_cell_next || self.tokens.last().is_some_and(follows_cell))
    }

    /// Whether the bracket says something about the boards, and is left out.
    fn is_aside(&self, bracket: &Bracket) -> bool {
        let word = self.tokens.last().filter(|last| last.is_prose());
        match bracket.inside.split_once([',', '/']) {
            _ if bracket.name.is_some() || self.nested && bracket.close != ')' => false,
            // The type in `[]int{1, 3, 0, 2}`, and a call with no arguments.
            _ if bracket.inside.is_empty() => bracket.after.starts_with("int") || word.is_some() && self.nested,
            // An exit code such as `(0x0)`.
            _ if bracket.inside.starts_with("0x") => !self.tokens.is_empty(),
            // A serial number, as in `Solution (1)`, or the `[1,]` and `[,1]` that R prints.
            _ if is_number(bracket.inside.trim_matches(',')) => {
                bracket.leads() || word.is_some() || bracket.inside.starts_with(',')
            }
            // `Solution (1/4)` counts boards, but `Queen at (1/4)` and `(1/4) (2/2)` are squares.
            Some((serial, total)) if bracket.inside.contains('/') => {
                let is_title =
                    word.map_or(self.tokens.is_empty(), |word| !word.is(Term::Queen) && !word.is(Term::Link));
                is_number(serial) && is_number(total) && is_title && !self.nested && !bracket.is_among_fractions()
            }
            // The dimensions in `shape: (8, 8)`.
            Some((rows, columns)) => {
                let is_named = self.tokens.iter().rev().take(2).any(|name| name.is(Term::Size));
                is_named && rows == columns.trim() && (bracket.ends_line() || self.nested)
            }
            None => false,
        }
    }

    /// At the first bracket of a line of code, makes the whole line one word, unless it holds a board or opens one.
    pub(crate) fn skip_code(&mut self, at: usize) -> Outcome<bool> {
        let is_line_start = self.text[..self.start].chars().next_back().is_none_or(is_line_end);
        let closes_code = self.in_code && self.text[at..].starts_with('}');
        if !is_line_start || self.tokens.is_empty() && !closes_code {
            return Ok(false);
        }
        let characters = self.text[self.start..].char_indices().chain([(self.text.len() - self.start, '\n')]);
        let Some((length, _)) = characters.take(LONGEST_CODE).find(|it| is_line_end(it.1)) else { return Ok(false) };
        let line = self.text[self.start..self.start + length].trim_start_matches('\u{feff}').trim();
        let opens_list = line.ends_with(['[', '(', ',']) || line.ends_with("= {");
        if !(closes_code || is_code(line)) || opens_list || holds_board(line) {
            return Ok(false);
        }
        self.in_code |= line.ends_with(['{', ')']);
        (self.tokens, self.pending) = Default::default();
        self.push(self.start, self.start + length, Token::new(Kind::Word(Term::Other))).map(|()| true)
    }
}

/// Whether a line starts with a prompt or a keyword, calls a function with a variable, or repeats a list: `[-1] * n`.
fn is_code(line: &str) -> bool {
    let (name, arguments) = line.split(')').next().and_then(|call| call.split_once('(')).unwrap_or_default();
    let is_variable = |argument: &str| argument.trim().chars().all(char::is_alphabetic);
    let is_call = name.ends_with(char::is_alphanumeric) && arguments.split(',').any(is_variable);
    let has_prompt = PROMPTS.iter().any(|prompt| line.strip_prefix("> ").unwrap_or(line).starts_with(prompt));
    let has_keyword = words(line).next().is_some_and(|first| is_one_of(first, KEYWORDS));
    is_call || has_prompt || has_keyword || line.contains("] *") || line.contains("]*")
}

/// Whether a line holds a row, a FEN placement, a number such as `2413`, or four values in succession.
fn holds_board(line: &str) -> bool {
    let mut streak = 0;
    words(line).any(|word| {
        let token = classify(word);
        streak = if token.is_cells() || token.kind == Kind::Square { streak + 1 } else { 0 };
        streak >= 4 || token.is_row() || token.kind == Kind::Fen || token.kind == Kind::Digits && word.len() >= 4
    })
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| class(character) != Class::Word).filter(|word| !word.is_empty())
}

/// What stands between the ASCII bracket at the start of `text` and `close`, if it is short and holds no bracket or line end.
fn short_list(text: &str, close: char) -> Option<&str> {
    let rest = text.get(1..)?;
    let is_end = |byte| matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'\r' | b'\n');
    let end = rest.bytes().take(LONGEST_INDEX).position(is_end)?;
    (char::from(rest.as_bytes()[end]) == close).then(|| &rest[..end])
}
