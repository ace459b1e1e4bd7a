//! What the name before a list of squares says they are, and the size that `n = 8` states.

use crate::text::read::reading::Base;
use crate::text::read::token::{Kind, Term, Token};
use crate::text::read::word::is_one_of;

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
        let words = tokens().flat_map(|token| words(token.text));
        let words = Vec::from_iter(words.filter(|word| !is_one_of(word, NEUTRAL)));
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

/// The words of two or more letters in a name such as `blocked_squares` or `blockedSquares`.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let is_joined =
        move |a: &u8, b: &u8| is_letter(a) && is_letter(b) && !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    name.as_bytes().chunk_by(is_joined).filter(|word| word.len() > 1).filter_map(|word| str::from_utf8(word).ok())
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

#[test]
fn a_name_says_what_squares_are() {
    use super::examples::{FIRST, check};
    check(&[
        ("n = 3\nforbiddenSquares = [(0, 1), (2, 2)]", ".#./.../..#"),
        ("Holes:\na1\nQueens: b3\nBoard size: 3", ".Q./.../#.."),
        ("{\"n\": 3, \"blocks\": [[1, 2]]}", ".#./.../..."),
        ("n = 3, given = [(0, 1)]", ".Q./.../..."),
        ("n = 3\nQueen at row 0, column 1\nBlocked at row 2, column 0", ".Q./.../#.."),
        ("population size: 9\nLösung: (0,1) (1,3) (2,0) (3,2)", FIRST),
        ("n = 3\nmines = [(0, 1), (2, 2)]", "refused: \"mines\" is not a known name"),
        ("n = 3\nNo queen on: a1 b1", "refused: is not a known name"),
        ("n = 4\nsumdiags = [1, 2, 3]", "refused: is not a known name"),
        ("n = 3\n(0, 1) blocked", "refused: must stand before"),
        ("blocked = [1, 3, 0, 2]", "refused: names blocked squares"),
    ]);
}
