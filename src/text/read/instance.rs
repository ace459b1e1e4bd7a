//! The instance files of CSPLib's problems 79 and 80: Essence parameters, MiniZinc data and ASP facts.
//!
//! These have a grammar, so nothing in them is left out but comments. A text that does not follow it, or that has none
//! of their names, is left to the other stages.

use crate::base::limits;
use crate::base::wording::quoted;
use crate::board::square::Square;
use crate::text::characters::{is_line_end, value};
use crate::text::fault::{Fault, Outcome};
use crate::text::read::draft::{Draft, Drafts};
use crate::text::read::label::{Name, Role};
use crate::text::read::reading::{Base, Notation};
use crate::text::read::token::{Kind, Term, Token};
use crate::text::read::word::is_one_of;

/// The facts that list the rows and columns, as `num(1..8).` does.
const DOMAINS: &str = "num number row col column";
/// No instance has more names. The bound sends a long answer on to the other stages at once.
const MOST_NAMES: usize = 12;
/// A few characters exclude a whole diagonal, so memory is linear in the text only if the size is bounded.
const LARGEST_WITH_DIAGONALS: u32 = 1000;

/// All that a file gives under one name.
#[derive(Default)]
struct Parameter<'a> {
    name: &'a str,
    at: u32,
    is_fact: bool,
    /// The least and the greatest of each lone number or range.
    ranges: Vec<[u32; 2]>,
    pairs: Vec<Square>,
    /// The greatest number, and where it stands.
    greatest: (u32, u32),
}

/// Adds the position of an instance file to the drafts, and says whether the text is such a file.
pub(crate) fn read(drafts: &mut Drafts) -> Outcome<bool> {
    let mut scanner = Scanner { text: drafts.text, ..Scanner::default() };
    let is_telling = |it: &Parameter| is_one_of(it.name, "blocks block init diags") || it.is_domain();
    let Some(parameters) = scanner.parameters().filter(|all| all.iter().any(is_telling)) else { return Ok(false) };
    let (size, domain_base) = size_and_base(&parameters)?;
    let size = size.or(drafts.size());
    let lengths = Vec::from_iter(parameters.iter().map(|it| [it.pairs.len() as u32; 2]));
    let (at, mut lists) = (parameters[0].at, Vec::<Draft>::new());
    for parameter in parameters.into_iter().filter(|it| !it.is_size() && !it.is_domain()) {
        let word = Token { text: parameter.name, at: parameter.at, ..Token::new(Kind::Word(Term::Other)) };
        let name = Name::of(&[word]).unwrap_or_default();
        let (name, squares) = match parameter.ranges[..] {
            // A number such as `numdiags` gives the length of a list.
            [number] if !parameter.is_fact && lengths.contains(&number) => continue,
            [] if parameter.name == "diags" => {
                (Name { role: Role::Blocked, base: Some(Base::Zero), ..name }, parameter.diagonals(size)?)
            }
            [] if name.role != Role::Unknown => (Name { base: domain_base.or(name.base), ..name }, parameter.pairs),
            [] => return Err(parameter.fault("is not a known name: use \"init\" or \"blocks\"")),
            _ => return Err(parameter.fault("is neither the size n nor the length of a list: correct it or remove it")),
        };
        if lists.iter().any(|list| list.is_blocked_list() == (name.role == Role::Blocked)) {
            return Err(Fault::new(parameter.at, "an earlier list gives the same kind of squares: join the two lists"));
        }
        let list = Draft::new(at, scanner.end as u32, Notation::Pairs);
        lists.push(Draft { size, name, squares, greatest_at: parameter.greatest.1, ..list });
    }
    if lists.is_empty() {
        lists.push(Draft { size, ..Draft::new(at, scanner.end as u32, Notation::Pairs) });
    }
    lists.into_iter().try_for_each(|list| drafts.push(list))?;
    Ok(true)
}

/// The size that `n` and the domains agree on, and what the domains count from.
fn size_and_base(parameters: &[Parameter]) -> Outcome<(Option<u32>, Option<Base>)> {
    let (mut size, mut base) = (None, None);
    for parameter in parameters.iter().filter(|it| it.is_size() || it.is_domain()) {
        let [mut starts, mut ends] = [0, 1].map(|end| Vec::from_iter(parameter.ranges.iter().map(|range| range[end])));
        starts.sort_unstable();
        ends.sort_unstable();
        let (least, mut own_size) = (starts[0], parameter.greatest.0);
        if parameter.is_domain() {
            let own_base = if least == 0 { Base::Zero } else { Base::One };
            let has_gap = ends.iter().zip(&starts[1..]).any(|(end, &next)| end.saturating_add(1) < next);
            if least > 1 || has_gap || *base.get_or_insert(own_base) != own_base {
                return Err(parameter.fault("leaves out a row or a column: give each number from 1 to the size"));
            }
            own_size = own_size.saturating_add(1 - least);
        }
        if *size.get_or_insert(own_size) != own_size {
            return Err(parameter.fault("disagrees with the size that was given before it: give one size"));
        }
    }
    Ok((size, base))
}

impl Parameter<'_> {
    fn is_size(&self) -> bool {
        self.ranges.len() == 1 && is_one_of(self.name, "n size")
    }

    fn is_domain(&self) -> bool {
        self.is_fact && !self.ranges.is_empty() && is_one_of(self.name, DOMAINS)
    }

    fn fault(&self, cause: &str) -> Fault {
        Fault::new(self.at, format!("{} {cause}", quoted(self.name)))
    }

    /// The squares of excluded diagonals. `[d, 1]` is row + column = d, and `[d, 0]` is row - column + size - 1 = d.
    fn diagonals(&self, size: Option<u32>) -> Outcome<Vec<Square>> {
        let Some(size @ 1..=LARGEST_WITH_DIAGONALS) = size else {
            return Err(self.fault(&format!("needs a size n from 1 to {LARGEST_WITH_DIAGONALS}")));
        };
        let mut is_excluded = vec![[false; 2]; 2 * size as usize - 1];
        for &Square { row: diagonal, column: direction } in &self.pairs {
            let entry = is_excluded.get_mut(diagonal as usize).and_then(|both| both.get_mut(direction as usize));
            *entry.ok_or_else(|| {
                self.fault("has an entry that is not a diagonal: give [d, 0] or [d, 1], with d from 0 to 2n - 2")
            })? = true;
        }
        let squares = Square::all(size);
        let is_blocked = |&Square { row, column }: &Square| {
            is_excluded[(row + column) as usize][1] || is_excluded[(row + size - 1 - column) as usize][0]
        };
        Ok(squares.filter(is_blocked).collect())
    }
}

/// Its methods give `None` where the text leaves the grammar.
#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    /// The end of the last piece that was taken.
    end: usize,
}

impl<'a> Scanner<'a> {
    /// Reads statements such as `letting n be 8`, `n = 8;` and `block(1,2).` up to the end of the text.
    fn parameters(&mut self) -> Option<Vec<Parameter<'a>>> {
        let mut parameters = Vec::<Parameter>::new();
        while !self.rest().is_empty() {
            self.take("letting #const int:");
            let name = self.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'_')?;
            let (at, is_fact) = ((self.end - name.len()) as u32, self.rest().starts_with('('));
            let index = parameters.iter().position(|it| it.name == name).unwrap_or(parameters.len());
            if index == parameters.len() && index < MOST_NAMES {
                parameters.push(Parameter { name, at, is_fact, ..Parameter::default() });
            } else if !is_fact {
                return None;
            }
            (is_fact || self.take("= be")).then_some(())?;
            self.value(parameters.get_mut(index)?)?;
            (self.take(". ;") || !is_fact).then_some(())?;
        }
        Some(parameters)
    }

    /// Reads a number, a range, or pairs in any brackets: `[[1, 2], [2, 4]]`, `[| 1, 2 | 2, 4 |]` or `(1,2; 2,4)`.
    fn value(&mut self, parameter: &mut Parameter) -> Option<()> {
        // `array2d(1..2, 1..2, [1, 2, 2, 4])` has nothing between its pairs.
        let is_flat = self.take("array2d(") && self.take_while(|byte| byte != b'[').is_some();
        let (mut depth, mut numbers) = (u32::from(is_flat), Vec::new());
        loop {
            if let Some(first) = self.number(parameter) {
                numbers.push([first, if self.take("..") { self.number(parameter)? } else { first }]);
                if depth > 0 && !(is_flat && numbers.len() == 2) {
                    continue;
                }
            } else if depth > 0 && self.take(",") {
                continue;
            } else if self.take("[ ( { relation(") {
                depth += 1;
            } else if self.take("] ) }") {
                depth = depth.checked_sub(1)?;
            } else if self.take("int(") {
                // Essence may end a matrix with its indices, as in `[1, 2; int(1..2)]`.
                self.end += self.text[self.end..].find(')')? + 1;
            } else if !self.take("| ;") {
                return None;
            }
            match numbers[..] {
                [] => {}
                [range] if parameter.is_fact || depth == 0 => parameter.ranges.push(range),
                [[row, last_row], [column, last_column]] if (row, column) == (last_row, last_column) => {
                    parameter.pairs.push(Square::new(row, column))
                }
                _ => return None,
            }
            numbers.clear();
            let is_mixed = !parameter.pairs.is_empty() && !parameter.ranges.is_empty();
            if is_mixed || parameter.pairs.len() + parameter.ranges.len() > limits::ITEMS {
                return None;
            } else if depth == 0 {
                return Some(());
            }
        }
    }

    fn number(&mut self, parameter: &mut Parameter) -> Option<u32> {
        let digits = self.take_while(|byte| byte.is_ascii_digit())?;
        let number = value(digits.as_bytes()) as u32;
        parameter.greatest = parameter.greatest.max((number, (self.end - digits.len()) as u32));
        Some(number)
    }

    /// The text from the next piece on, past spaces, comments and the line that names the language.
    fn rest(&mut self) -> &'a str {
        loop {
            let rest = self.text[self.end..].trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            let after = match rest.as_bytes() {
                [b'/', b'*', ..] => rest.split_once("*/"),
                [b'%', b'*', ..] => rest.split_once("*%"),
                [b'%' | b'$', ..] | [b'#', b' ', ..] => rest.split_once(is_line_end).or(Some((rest, ""))),
                _ => rest.strip_prefix("language ").and_then(|line| line.split_once(is_line_end)),
            };
            self.end = self.text.len() - after.map_or(rest, |(_, after)| after).len();
            if after.is_none() {
                return rest;
            }
        }
    }

    /// Takes the first of some pieces, given with spaces between them, that comes next, and says whether one did.
    fn take(&mut self, pieces: &str) -> bool {
        let rest = self.rest();
        let next = pieces.split(' ').find(|piece| rest.starts_with(piece));
        self.end += next.map_or(0, str::len);
        next.is_some()
    }

    fn take_while(&mut self, test: fn(u8) -> bool) -> Option<&'a str> {
        let rest = self.rest();
        let piece = &rest[..rest.bytes().take_while(|&byte| test(byte)).count()];
        self.end += piece.len();
        (!piece.is_empty()).then_some(piece)
    }
}
