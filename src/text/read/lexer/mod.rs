//! Cuts text into tokens, one segment at a time. A segment ends at a bracket, or outside all brackets at a line end.
//!
//! Spaces, quotes and comments leave no token. Separators leave a [`Gap`] on the next token, and a blank token wherever
//! nothing stands between two of them or beyond the outermost.

mod brackets;
mod words;

use crate::base::limits;
use crate::text::cell::Cell;
use crate::text::characters::{fold, is_line_end};
use crate::text::fault::{Fault, Outcome};
use crate::text::read::token::{Gap, Kind, Token};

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
}
