//! Tells what a word is: a number, a row of marks, a square, a FEN placement or prose.

use crate::text::characters::value;
use crate::text::read::cell::{Cell, Marks};
use crate::text::read::chess;
use crate::text::read::token::{Kind, Term, Token};

const BAD_VALUES: &str = "nan inf -inf infinity n/a na undefined #n/a #div/0! #ref! #value! #name? #num! ?";

const VOCABULARY: &[(&str, Term)] = &[
    ("row rows", Term::Row),
    ("col column cols", Term::Column),
    ("queen", Term::Queen),
    ("queens", Term::Queens),
    ("blocked", Term::Blocked),
    ("solution sol board answer result output placement position positions columns grid case", Term::Board),
    ("size shape", Term::Size),
    ("total totals count solutions number time elapsed nodes steps seed date version", Term::Total),
    ("id no nr index idx", Term::Serial),
    ("is are at on in", Term::Link),
];

/// What a word is. The word is folded and not empty.
pub(crate) fn classify(word: &str) -> Token<'static> {
    if let Some(number) = number(word.as_bytes()) {
        return number;
    }
    let (marks, length) = (word.chars().map(Marks::of).collect(), word.chars().count());
    let non_marks = word.chars().filter(|&character| Marks::of(character).is_empty()).count();
    Token::new(match word.as_bytes() {
        _ if chess::square(word).is_some() => Kind::Square,
        [b'#', b'1'..=b'9', ..] if is_number(&word[1..]) => Kind::Word(Term::Serial),
        _ if non_marks == 0 && length == 1 => return Token::cell(Cell::mark(marks)),
        _ if non_marks == 0 => return Token { marks, ..Token::new(Kind::Run) },
        &[letter] if letter.is_ascii_alphabetic() => return Token::cell(Cell::letter(letter)),
        _ if word.chars().all(is_rule_part) => Kind::Rule,
        _ if chess::is_placement(word) => Kind::Fen,
        _ if is_one_of(word, "true np.true_ #t") => return Token::cell(Cell::mark(Marks::QUEEN)),
        _ if is_one_of(word, "false np.false_ #f") => return Token::cell(Cell::mark(Marks::DOT)),
        _ if is_one_of(word, "none null nil") => return Token::cell(Cell::mark(Marks::NOTHING)),
        _ if is_one_of(word, BAD_VALUES) => Kind::BadValue,
        _ if word.contains('…') && non_marks == 1 || length >= 4 && is_damaged_row(word, length, marks) => {
            Kind::DamagedRow
        }
        _ => Kind::Word(term(word)),
    })
}

pub(crate) fn is_rule_part(character: char) -> bool {
    matches!(character, '+' | '~' | '^' | '¯' | '‾' | '\u{2500}'..='\u{257f}')
        || Marks::of(character).intersects(Marks::RULE)
}

/// Whether a word is mostly marks, as `..K.` is, or one mark among many of another, as `eQee` is.
/// A number with a unit, a date and "Ok..." are not.
fn is_damaged_row(word: &str, length: usize, marks: Marks) -> bool {
    let count = |test: &dyn Fn(char) -> bool| word.chars().filter(|&character| test(character)).count();
    let is_prose = word.bytes().take(2).all(|byte| byte.is_ascii_alphabetic()) && !marks.contains(Marks::QUEEN);
    let is_drawn = 4 * count(&|character| Marks::of(character).intersects(!Marks::BINARY)) >= 3 * length;
    let is_bits = word.starts_with('0') && length > 4 && count(&|digit| matches!(digit, '0' | '1')) + 1 == length;
    let is_uniform = word.chars().take(2).any(|common| count(&|character| character == common) + 1 == length);
    !is_prose && is_drawn || is_bits && Marks::BINARY.contains(marks) || is_uniform && count(&char::is_numeric) == 0
}

/// Reads decimal notation, as in `7`, `-1`, `1.`, `1.0`, `1.1E+01` and `7n`.
fn number(word: &[u8]) -> Option<Token<'static>> {
    fn digits(bytes: &[u8]) -> (&[u8], &[u8]) {
        bytes.split_at(bytes.iter().take_while(|byte| byte.is_ascii_digit()).count())
    }
    let (whole, rest) = digits(&word[usize::from(matches!(word, [b'-' | b'+', ..]))..]);
    let (fraction, rest) = rest.strip_prefix(b".").map_or((&[][..], rest), digits);
    let shift = match rest {
        _ if whole.is_empty() => return None,
        [] | [b'n' | b'L'] => 0,
        [b'e' | b'E', exponent @ ..] if exponent.len() <= 3 => str::from_utf8(exponent).ok()?.parse::<i8>().ok()?,
        _ => return None,
    };
    let point = whole.len().saturating_add_signed(shift.into());
    let all = || whole.iter().chain(fraction);
    let cell = Cell::number(value(all().chain(std::iter::repeat(&b'0')).take(point)));
    Some(match (word[0], cell.value()) {
        _ if all().skip(point).any(|&digit| digit != b'0') => Token::new(Kind::BadValue),
        (b'-', 1) => Token::cell(Cell::mark(Marks::MINUS_ONE)),
        (b'-', 2..) => Token { cell, ..Token::new(Kind::BadValue) },
        _ if word.len() > 1 && whole.len() == word.len() => Token { kind: Kind::Digits, ..Token::cell(cell) },
        _ => Token::cell(cell),
    })
}

/// What a word tells a reader, whatever its case and the punctuation around it.
pub(crate) fn term(word: &str) -> Term {
    let letters = word.trim_matches(|character: char| character.is_ascii() && !character.is_ascii_alphabetic());
    VOCABULARY.iter().find_map(|&(words, term)| is_one_of(letters, words).then_some(term)).unwrap_or(Term::Other)
}

pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn is_one_of(word: &str, words: &str) -> bool {
    // Every list is in ASCII, so a word in another script needs no search.
    word.is_ascii()
        && words.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}
