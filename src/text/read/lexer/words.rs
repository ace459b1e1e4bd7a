//! Finds where a word ends, and skips comments.

use crate::text::cell::{BYTE_MARKS, Cell, Marks};
use crate::text::characters::{characters, fold, is_line_end, value};
use crate::text::fault::{Fault, Outcome};
use crate::text::read::lexer::{Class, Lexer, class};
use crate::text::read::token::{Gap, Kind, Token};
use crate::text::read::word::{classify, is_number};

/// The number of the chess file `xx`, from 1. On a smaller board `xx1` cannot be a square.
const FILE_XX: u32 = 648;

impl Lexer<'_> {
    /// Reads the word that starts at `start`. Plain marks and short numbers are nearly all of a long text, so they have
    /// a fast path.
    pub(crate) fn word(&mut self, start: usize) -> Outcome {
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
    pub(crate) fn mark_numbered_queens(&mut self) {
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

    /// A `#` starts a comment only before a word, and then within a list, after one, or as in `# queens = [`. Elsewhere
    /// it is a mark or a heading.
    fn skip_comment(&mut self) -> Outcome<bool> {
        let (before, rest) = self.text.split_at(self.offset);
        let is_by_list = || self.nested || before.trim_end_matches([' ', ',', ';']).ends_with([']', ')', '}']);
        let is_assignment =
            || rest[2..].trim_start_matches(|it: char| it.is_alphanumeric() || it == '_').starts_with(" = [");
        let unclosed = || Fault::new(self.offset as u32, "the text ends inside this comment: close it with */");
        self.offset += match rest.as_bytes() {
            _ if self.string.is_some() || before.ends_with(':') => return Ok(false),
            [b'/', b'*', ..] => rest.as_bytes().windows(2).position(|pair| pair == b"*/").ok_or_else(unclosed)? + 2,
            [b'/', b'/', ..] => rest.find(is_line_end).unwrap_or(rest.len()),
            [b'#', b' ', b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z' | b'A'..=b'Z', ..]
                if is_by_list() || is_assignment() =>
            {
                rest.find(is_line_end).unwrap_or(rest.len())
            }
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

#[test]
fn signs_join_words_and_comments_are_skipped() {
    use crate::text::read::examples::{FIRST, check};
    check(&[
        ("1-3-0-2\nDate: 4/2/2025", FIRST),
        ("a2/b4/c1/d3", FIRST),
        ("- Q1 - -\n- - - Q2\nQ3 - - -\n- - Q4 -", FIRST),
        ("[1, 3, /* 7, */ 0, 2] // 2 0 3 1", FIRST),
        ("n = 3\n# queens = [(2, 2)]\nwalls = [(0, 1)]", ".#./.../..."),
    ]);
}
