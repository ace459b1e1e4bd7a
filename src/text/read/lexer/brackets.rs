//! Tells the brackets of a list from those of a cell, a wrapper, an index or a line of code.

use crate::text::cell::{Cell, Marks};
use crate::text::characters::is_line_end;
use crate::text::fault::Outcome;
use crate::text::read::lexer::{Class, Lexer, Stop, class};
use crate::text::read::token::{Kind, Term, Token};
use crate::text::read::word::{classify, is_one_of};

/// How far to look for the end of an index such as `[12]`, and of a line of code. The bounds keep the lexer linear.
const LONGEST_INDEX: usize = 12;
const LONGEST_CODE: usize = 240;

const PROMPTS: [&str; 6] = [">>>", "?-", "$ ", "In [", "solve", "print"];
const KEYWORDS: &str = "def for while if elif else return function void assert process";

impl Lexer<'_> {
    /// Reads an opening bracket. It is no list in `[ ][Q][ ]`, `Some(3)`, `x[1] = 2`, `int q[4]` or `(4) [1, 3, 0, 2]`.
    pub(crate) fn open(&mut self, at: usize, close: char) -> Outcome<Option<Stop>> {
        let (last, before) = (self.tokens.last().copied(), &self.text[..at]);
        let touched =
            last.filter(|last| last.at as usize + last.text.len() == at && !last.is_blank() && !last.is_colon());
        let name = touched.filter(|name| name.is_prose() || name.kind == Kind::Square);
        if name.is_some() && close == ')' && self.peek() == Some('[') {
            return Ok(Some(Stop::Wrap));
        }
        let inside = short_list(&self.text[at..], close).filter(|_| close != '}');
        let Some(inside) = inside else { return Ok(Some(Stop::Open(close))) };
        let (end, word) = (at + inside.len() + 2, inside.trim_matches([' ', '\'']));
        let after = self.text[end..].trim_start_matches([' ', '\t']);
        let next = short_list(after, ']').filter(|_| after.starts_with('['));
        let beyond = next.map_or(after, |next| after[next.len() + 2..].trim_start_matches(' '));
        let is_key = beyond.starts_with(['=', ':', '→']) || beyond.starts_with("->");
        let is_mark = word.chars().count() <= 1 && word.chars().all(|mark| !Marks::of(mark).is_empty());
        let follows_cell = last.is_some_and(|last| before[last.at as usize + last.text.len()..].trim_end() == "]");
        let is_among_cells = follows_cell || next.is_some_and(|next| next.trim().chars().count() <= 1);
        let is_cell = is_mark && is_among_cells && !self.nested && close == ']' && name.is_none();
        let content = if word.is_empty() { Token::cell(Cell::BLANK) } else { classify(word) };
        let is_next = |at| self.tokens.len() > 1 && before[..at].trim_end_matches([',', ' ']).ends_with(close);
        let is_repeated =
            |name: Token| is_next(name.at as usize) || after.trim_start_matches([',', ' ']).starts_with(name.text);
        let holds_cell = !word.is_empty() && content.is_cells() && !is_key && !after.starts_with(['[', '{', '(']);
        let is_atom = |name: Token| name.text.bytes().all(|letter| letter.is_ascii_lowercase());
        let is_wrapped = holds_cell && name.is_some_and(|name| self.nested || is_repeated(name) && !is_atom(name));
        let is_bound = |byte: u8| byte.is_ascii_alphanumeric() || close == ']' && matches!(byte, b',' | b' ' | b'+');
        let is_index = name.is_some_and(|name| name.text != "vec!")
            && word.splitn(3, ',').count() < 3
            && word.bytes().all(is_bound);
        let is_aside = name.is_none() && (!self.nested || close == ')') && self.is_aside(before, word, after);
        match (touched, self.tokens.last_mut()) {
            (_, Some(name)) if is_wrapped => *name = Token { text: word, at: name.at, gap: name.gap, ..content },
            (Some(_), Some(name)) if is_index || is_key && !name.is_whole() => {
                name.text = &self.text[name.at as usize..end];
                if name.is_cells() {
                    (name.kind, name.marks) = (Kind::Word(Term::Other), Marks::empty());
                }
            }
            _ if is_cell || is_key && close == ']' && content.is_whole() => self.push(at + 1, end - 1, content)?,
            _ if is_aside => {}
            _ => return Ok(Some(Stop::Open(close))),
        }
        self.offset = end;
        Ok(None)
    }

    /// Whether a bracket holds a serial number, an exit code such as `0x0`, or the `8, 8` that ends a line such as `shape: (8, 8)`.
    fn is_aside(&self, before: &str, word: &str, after: &str) -> bool {
        let is_number = !word.is_empty() && word.trim_matches(',').bytes().all(|byte| byte.is_ascii_digit());
        let ends_line = after.chars().next().is_none_or(is_line_end);
        let follows_list = before.trim_end_matches([' ', ',']).ends_with([')', ']']);
        let leads = !ends_line && !follows_list && !after.starts_with([',', ';', ']', ')']);
        let follows_word = self.tokens.last().is_some_and(Token::is_prose);
        let follows_queen = self.tokens.last().is_some_and(|last| last.is(Term::Queen) || last.is(Term::Link));
        let is_fraction =
            word.split_once('/').is_some_and(|(a, b)| a.parse::<u32>().is_ok() && b.parse::<u32>().is_ok());
        let is_square = word.split_once(',').is_some_and(|(rows, columns)| rows == columns.trim());
        let is_shape = is_square && self.tokens.iter().rev().take(2).any(|name| name.is(Term::Size));
        let is_code =
            word.starts_with("0x") && !self.tokens.is_empty() || word.is_empty() && follows_word && self.nested;
        is_number && (leads || follows_word || word.starts_with(','))
            || is_code
            || word.is_empty() && after.starts_with("int")
            || is_fraction
                && !self.nested
                && (follows_word && !follows_queen
                    || leads && !after.bytes().take(LONGEST_INDEX).any(|byte| byte == b'/'))
            || is_shape && (ends_line || self.nested)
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
        let words = || line.split(|character| class(character) != Class::Word).filter(|word| !word.is_empty());
        let (name, arguments) = line.split(')').next().and_then(|call| call.split_once('(')).unwrap_or_default();
        let is_variable = |argument: &str| argument.trim().chars().all(char::is_alphabetic);
        let is_call = name.ends_with(char::is_alphanumeric) && arguments.split(',').any(is_variable);
        let has_prompt = PROMPTS.iter().any(|prompt| line.strip_prefix("> ").unwrap_or(line).starts_with(prompt));
        let has_keyword = words().take(1).any(|first| is_one_of(first, KEYWORDS));
        let is_code =
            closes_code || is_call || has_prompt || has_keyword || line.contains("] *") || line.contains("]*");
        let mut streak = 0;
        let holds_board = |word: &str| {
            let token = classify(word);
            streak = if token.is_cells() || token.kind == Kind::Square { streak + 1 } else { 0 };
            streak >= 4 || token.is_row() || token.kind == Kind::Fen || token.kind == Kind::Digits && word.len() >= 4
        };
        if !is_code || line.ends_with(['[', '(', ',']) || line.ends_with("= {") || words().any(holds_board) {
            return Ok(false);
        }
        self.in_code |= line.ends_with(['{', ')']);
        (self.tokens, self.pending) = Default::default();
        self.push(self.start, self.start + length, Token::new(Kind::Word(Term::Other))).map(|()| true)
    }
}

/// What stands between the ASCII bracket at the start of `text` and `close`, if it is short and holds no bracket or line end.
fn short_list(text: &str, close: char) -> Option<&str> {
    let rest = text.get(1..)?;
    let is_end = |byte| matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'\r' | b'\n');
    let end = rest.bytes().take(LONGEST_INDEX).position(is_end)?;
    (char::from(rest.as_bytes()[end]) == close).then(|| &rest[..end])
}
