//! Cuts text into tokens, one segment at a time. A segment ends at a bracket, or outside all brackets at a line end.
//!
//! Spaces, quotes and comments leave no token. Separators leave a [`Gap`] on the next token, and a blank token wherever
//! nothing stands between two of them or beyond the outermost.

mod brackets;

use crate::base::limits;
use crate::text::characters::{characters, fold, is_line_end, value};
use crate::text::fault::{Fault, Outcome};
use crate::text::read::cell::{BYTE_MARKS, Cell, Marks};
use crate::text::read::token::{Gap, Kind, Token};
use crate::text::read::word::{classify, is_number};

/// How far to look along a line of code or a comment. The bound keeps the lexer linear.
const LONGEST_CODE: usize = 240;
/// The number of the chess file `xx`, from 1. On a smaller board `xx1` cannot be a square.
const FILE_XX: u32 = 648;

/// What ends a segment.
pub(crate) enum Stop {
    /// An opening bracket, given by the bracket that closes it.
    Open(char),
    /// A parenthesis that only wraps a list, as in `array([…])`.
    Wrap,
    Close(char),
    Line,
    End,
}

#[derive(PartialEq, Eq)]
enum Class {
    Word,
    Space,
    LineEnd,
    Quote,
    Separator(Gap),
    Colon,
    Open(char),
    Close,
}

#[inline(always)]
fn class(character: char) -> Class {
    match character {
        ' ' | '\t' | '`' | '<' | '>' | '\\' => Class::Space,
        '"' | '\'' | '‘' | '’' | '“' | '”' | '„' | '«' | '»' => Class::Quote,
        ',' | '、' => Class::Separator(Gap::Tight),
        ';' | '&' => Class::Separator(Gap::Semicolon),
        '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎' => Class::Separator(Gap::Bar),
        ':' | '=' | '→' => Class::Colon,
        '[' => Class::Open(']'),
        '(' => Class::Open(')'),
        '{' => Class::Open('}'),
        ']' | ')' | '}' => Class::Close,
        _ if is_line_end(character) => Class::LineEnd,
        _ if character.is_whitespace() => Class::Space,
        _ => Class::Word,
    }
}

/// The separators that were seen since the last token.
#[derive(Default)]
struct Pending {
    gap: Gap,
    separators: usize,
    tabs: usize,
}

#[derive(Default)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    size: Option<u32>,
    offset: usize,
    /// Where this segment starts.
    start: usize,
    /// Whether it is within a list.
    nested: bool,
    pending: Pending,
    /// Where the open string of this line starts, if there is one.
    string: Option<usize>,
    /// Whether that string has a line end in it.
    has_escape: bool,
    /// Whether a line of code has left a brace open.
    in_code: bool,
    /// Whether this segment has a word such as `Q1`.
    has_numbered_queen: bool,
    /// The tokens of the last segment.
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, size: Option<u32>) -> Self {
        Self { text, size, ..Self::default() }
    }

    /// Reads the next segment into `tokens`, and gives what ended it and where.
    pub fn segment(&mut self, nested: bool) -> Outcome<(Stop, u32)> {
        self.tokens.clear();
        (self.start, self.nested) = (self.offset, nested);
        let (stop, at) = loop {
            let at = self.offset;
            let Some(raw) = self.peek() else { break (Stop::End, at) };
            self.offset += raw.len_utf8();
            let Some(character) = (if raw < '\x7f' && raw != '\x1a' { Some(raw) } else { fold(raw) }) else { continue };
            match class(character) {
                Class::Word => self.word(at)?,
                Class::Space => self.space(character),
                Class::LineEnd => {
                    self.string = None;
                    self.offset += usize::from(character == '\r' && self.peek() == Some('\n'));
                    if !nested {
                        break (Stop::Line, at);
                    }
                    self.space(' ');
                }
                Class::Quote => self.quote(at)?,
                Class::Separator(gap) => self.separate(gap),
                Class::Colon => {
                    let more = self.rest().bytes().take_while(|&byte| byte == b'=').count();
                    self.push(at, self.offset + more, Token::new(if more > 1 { Kind::Rule } else { Kind::Colon }))?;
                }
                Class::Open(_) | Class::Close if !nested && self.skip_code(at)? => {}
                Class::Open(close) => match self.open(at, close)? {
                    Some(stop) => break (stop, at),
                    None => continue,
                },
                // The bracket of a serial number such as `1)` ends a label.
                Class::Close if character == ')' && !nested => self.push(at, self.offset, Token::new(Kind::Colon))?,
                Class::Close => break (Stop::Close(character), at),
            }
        };
        if self.pending.separators + self.pending.tabs > 0 {
            self.push_blank(at)?;
        }
        self.pending = Pending::default();
        if std::mem::take(&mut self.has_numbered_queen) {
            self.mark_numbered_queens();
        }
        Ok((stop, at as u32))
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    #[inline]
    fn peek(&self) -> Option<char> {
        let byte = *self.text.as_bytes().get(self.offset)?;
        if byte.is_ascii() { Some(byte.into()) } else { self.rest().chars().next() }
    }

    fn space(&mut self, character: char) {
        match (character, self.peek()) {
            ('\t', _) if !self.nested => self.pending.tabs += 1,
            ('\\', Some('t')) if self.string.is_some() => self.offset += 1,
            ('\\', Some('n' | 'r')) if self.string.is_some() => {
                (self.offset, self.pending.gap, self.has_escape) = (self.offset + 1, Gap::Escape, true);
            }
            _ if self.pending.gap == Gap::Tight => self.pending.gap = Gap::Comma,
            _ => {}
        }
    }

    fn separate(&mut self, gap: Gap) {
        self.pending.gap = match (self.pending.gap, gap) {
            (Gap::Paragraph, _) => Gap::Paragraph,
            (Gap::Field, Gap::Tight) => Gap::Comma,
            _ => gap,
        };
        self.pending.separators += 1;
    }

    fn quote(&mut self, at: usize) -> Outcome {
        let bytes = self.text.as_bytes();
        match self.string.take() {
            None if matches!(bytes[at..], [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => self.offset += 2,
            None => self.string = Some(self.offset),
            Some(start) => {
                if bytes[start..at].iter().all(|&byte| byte == b' ') {
                    self.push_blank(at)?;
                }
                let gap = if std::mem::take(&mut self.has_escape) { Gap::Paragraph } else { Gap::Field };
                self.pending.gap = self.pending.gap.max(gap);
            }
        }
        Ok(())
    }

    fn push_blank(&mut self, at: usize) -> Outcome {
        self.push(at, at, Token::cell(Cell::BLANK))
    }

    /// Adds a token, after a blank one for each separator too many, and goes on from its end.
    fn push(&mut self, start: usize, end: usize, token: Token) -> Outcome {
        // Beside any other separator, a tab is only space.
        let Pending { gap, separators, tabs } = std::mem::take(&mut self.pending);
        let (gap, separators) = if separators == 0 && tabs > 0 { (Gap::Field, tabs) } else { (gap, separators) };
        let blanks = separators.saturating_sub(usize::from(!self.tokens.is_empty()));
        if self.tokens.len() + blanks >= limits::ITEMS {
            return Err(Fault::past_limit(start as u32, limits::ITEMS, "items in one line or list"));
        }
        for _ in 0..blanks {
            let at = if self.tokens.is_empty() { self.start } else { start } as u32;
            self.tokens.push(Token { at, gap, ..Token::cell(Cell::BLANK) });
        }
        self.tokens.push(Token { text: &self.text[start..end], at: start as u32, gap, ..token });
        self.offset = self.offset.max(end);
        Ok(())
    }

    /// Reads the word that starts at `start`. Plain marks and short numbers are nearly all of a long text, so they have
    /// a fast path.
    fn word(&mut self, start: usize) -> Outcome {
        let bytes = &self.text.as_bytes()[start..];
        let (mut length, mut marks) = (0, Marks::empty());
        while let Some(mark) =
            bytes.get(length).map(|&byte| BYTE_MARKS[usize::from(byte)]).filter(|mark| !mark.is_empty())
        {
            (length, marks) = (length + 1, marks | mark);
        }
        let ends = |length: usize| matches!(bytes.get(length), None | Some(b' ' | b',' | b'"' | b'\n' | b'\r' | b']'));
        let number = |length: usize| Token::cell(Cell::number(value(&bytes[..length])));
        let (length, token) = match (length, bytes) {
            (_, [b'0'..=b'9', ..]) if ends(1) => (1, number(1)),
            (_, [b'0'..=b'9', b'0'..=b'9', ..]) if ends(2) => (2, Token { kind: Kind::Digits, ..number(2) }),
            _ if !ends(length) || marks.intersects(Marks::BINARY) || marks == Marks::HASH => {
                return self.any_word(start);
            }
            (1, _) => (1, Token::cell(Cell::mark(marks))),
            _ => (length, Token { marks, ..Token::new(Kind::Run) }),
        };
        self.push(start, start + length, token)
    }

    fn any_word(&mut self, mut start: usize) -> Outcome {
        self.offset = start;
        if self.skip_comment()? {
            return Ok(());
        }
        let rest = self.rest();
        let ends = |&(at, raw): &(usize, char)| {
            fold(raw).is_some_and(|character| class(character) != Class::Word)
                || raw == '-' && rest[at..].starts_with("->")
        };
        let raw = &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)];
        let folded = (!raw.bytes().all(|byte| byte.is_ascii_graphic())).then(|| String::from_iter(characters(raw)));
        self.offset += raw.len();
        self.has_numbered_queen |= is_numbered_queen(raw);
        match (folded.as_deref().unwrap_or(raw), self.joiner(raw)) {
            ("", _) => self.push(start, start + "->".len(), Token::new(Kind::Colon))?,
            ("/", _) => self.separate(Gap::Semicolon),
            ("!", _) => self.separate(Gap::Bar),
            ("and", _) if !self.tokens.is_empty() => {}
            (_, Some(joiner)) => {
                for piece in raw.split(joiner) {
                    self.push(start, start + piece.len(), classify(piece))?;
                    (start, self.pending.gap) = (start + piece.len() + joiner.len_utf8(), Gap::Tight);
                }
                self.pending.gap = Gap::Space;
            }
            (word, _) if self.is_row_of_crosses(word) => {
                self.push(start, self.offset, Token { marks: Marks::CROSS | Marks::ONE, ..Token::new(Kind::Run) })?;
            }
            (word, _) => self.push(start, self.offset, classify(word))?,
        }
        Ok(())
    }

    /// Makes a queen of each `Q1` in a row such as `- Q1 - -`. Anywhere else it is a name or a square.
    fn mark_numbered_queens(&mut self) {
        let row = self.tokens.rsplit_mut(Token::is_colon).next().unwrap_or_default();
        let is_empty = |token: &Token| token.is_mark(Marks::ZERO | Marks::DOT | Marks::RULE | Marks::CROSS);
        let is_row = row.iter().all(|token| is_empty(token) || token.is_blank() || is_numbered_queen(token.text));
        if is_row && row.iter().filter(|token| is_empty(token)).count() > 2 {
            for token in row.iter_mut().filter(|token| is_numbered_queen(token.text)) {
                *token = Token {
                    text: &token.text[..1],
                    at: token.at,
                    gap: token.gap,
                    ..Token::cell(Cell::mark(Marks::QUEEN))
                };
            }
        }
    }

    /// The one sign that joins the parts of a word such as `1-3-0-2`, `1/3` or `./Q/./.`.
    /// Three numbers are a date, `4/4/4/4` is FEN, and the two of `Solution 1/2` belong to their title.
    fn joiner(&self, word: &str) -> Option<char> {
        let joiner = word.chars().skip(1).find(|sign| !sign.is_alphanumeric() && !".×".contains(*sign))?;
        let joiner = word.chars().nth(1).filter(|second| "/+!~".contains(*second)).unwrap_or(joiner);
        let (pieces, count) = (word.split(joiner), word.split(joiner).count());
        let joins = if pieces.clone().all(is_number) {
            let is_list = count >= 4 && (Marks::of(joiner).is_empty() || joiner == '-');
            let is_pair = count == 2 && !self.tokens.last().is_some_and(Token::is_prose);
            let is_fen = joiner == '/' && pieces.clone().all(|piece| value(piece.as_bytes()) == count as u64);
            is_list && !is_fen || is_pair && !(is_fen && word == self.text.trim())
        } else {
            count >= 3 && pieces.clone().all(is_near_square)
        };
        let is_mark = |piece: &str| matches!(piece.as_bytes(), [mark] if !BYTE_MARKS[usize::from(*mark)].is_empty());
        (joins || "/+!~".contains(joiner) && pieces.clone().all(is_mark)).then_some(joiner)
    }

    /// Whether a word is `xxx1` as the row of a grid. It is a square only among others, or on a board with that file.
    fn is_row_of_crosses(&self, word: &str) -> bool {
        let is_crosses = |letters: &str| letters.len() > 1 && letters.bytes().all(|letter| letter | 32 == b'x');
        word.strip_suffix('1').is_some_and(is_crosses)
            && self.size.is_none_or(|size| size < FILE_XX)
            && self.tokens.last().is_none_or(|last| last.kind != Kind::Square)
    }

    /// Skips a comment, and says whether there was one. `#` and `%` may also be marks or start a heading. So `#` starts
    /// a comment only before a word, and then within a list, after one, or as in `# queens = [`. And `%` starts one only
    /// where a statement could start, and only if it hides a list.
    fn skip_comment(&mut self) -> Outcome<bool> {
        let (before, rest) = self.text.split_at(self.offset);
        let is_by_list = || self.nested || before.trim_end_matches([' ', ',', ';']).ends_with([']', ')', '}']);
        let is_assignment =
            || rest[2..].trim_start_matches(|it: char| it.is_alphanumeric() || it == '_').starts_with(" = [");
        let hides_list =
            || rest.chars().take(LONGEST_CODE).take_while(|&it| !is_line_end(it)).any(|it| "[(".contains(it));
        let starts_statement = !self.nested && (self.tokens.is_empty() || self.pending.gap == Gap::Semicolon);
        let line_length = || rest.find(is_line_end).unwrap_or(rest.len());
        let unclosed = || Fault::new(self.offset as u32, "the text ends inside this comment: close it with */");
        self.offset += match rest.as_bytes() {
            _ if self.string.is_some() || before.ends_with(':') => return Ok(false),
            [b'/', b'*', ..] => rest.find("*/").ok_or_else(unclosed)? + 2,
            [b'/', b'/', ..] => line_length(),
            [b'#', b' ', b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z' | b'A'..=b'Z', ..]
                if is_by_list() || is_assignment() =>
            {
                line_length()
            }
            [b'%', ..] if starts_statement && hides_list() => line_length(),
            _ => return Ok(false),
        };
        Ok(true)
    }
}

/// Whether a word is a square on one of the first 16 files, such as `b4`.
fn is_near_square(word: &str) -> bool {
    word.strip_prefix(|file| matches!(file, 'a'..='p' | 'A'..='P')).is_some_and(is_number)
}

fn is_numbered_queen(word: &str) -> bool {
    word.len() <= 3 && word.strip_prefix(['Q', 'q']).is_some_and(is_number)
}
