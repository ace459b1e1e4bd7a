//! Decides which number of a text is the count.
//!
//! If the output holds several numbers, the count is the one beside a word such as "solutions" or "total". In
//! `Solutions: 92, backtracks: 1965` it is 92. A number never becomes the count by being right, or any output that held
//! the right one would pass. Being right only casts doubt on another that would be marked wrong.

use crate::base::error::{Error, Result};
use crate::board::size::Size;
use crate::grade::denial::{Denial, denial, is_unexplained};
use crate::grade::figures::{Figure, Role, figures};
use crate::grade::words::{Line, Words, lines};

/// A longer line is a list, and no sentence.
const LONGEST_SENTENCE: usize = 1000;

/// A number that could be the count.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub value: u128,
    /// The size that the text gives it for, if any.
    pub size: Option<u128>,
    pub line: u32,
    column: u32,
    role: Role,
    /// Whether its own line gives the size.
    is_beside_size: bool,
    /// Whether it has a line to itself.
    is_bare: bool,
}

impl Candidate {
    /// The count is the number of the highest rank: a named one, or else one that stands beside the size. Two named ones
    /// always rank alike, since `8 queens have 92 solutions` may be a title.
    fn rank(&self) -> u8 {
        match self.role {
            Role::Named => 3,
            role if role >= Role::SetApart => 1 + u8::from(self.is_beside_size),
            _ => 0,
        }
    }

    fn refusal(&self, cause: String) -> Error {
        Error::InvalidText { line: self.line, column: self.column, cause }
    }
}

/// What a text says about the number of solutions. A denial says that it is 0.
#[derive(Default)]
pub(crate) struct Claim {
    /// The size that was asked for, and its right count if that is known.
    asked: u128,
    right: Option<u128>,
    /// The numbers that are given for that size, in the order of the text.
    candidates: Vec<Candidate>,
    /// How many lines hold only a number, other than the size.
    bare_lines: usize,
    /// A `None` or `false`. It is the answer only if nothing else is, as it may be what the search returned.
    returned: Option<Candidate>,
    /// Whether some line could be a board in words.
    has_unexplained_line: bool,
    /// The last count for a size that was not asked for.
    pub elsewhere: Option<Candidate>,
    /// The numbers that nothing explains. Several may be boards in a form that is not known.
    pub strays: usize,
}

impl Claim {
    /// Reads a text without colours. `right` is the right count, if that is known.
    pub fn of(text: &str, size: Size, right: Option<u128>) -> Self {
        let asked = u128::from(size.get());
        let mut claim = Self { asked, right, ..Self::default() };
        let (mut stated, mut above, mut header) = (None, "", "");
        for Line { number, text } in lines(text).filter(|line| !line.is_blank()) {
            if text.len() > LONGEST_SENTENCE {
                claim.strays += text.len();
                continue;
            }
            let mut found = figures(under_header(header, text).as_deref().unwrap_or(text), asked);
            apply_label_above(above, text, &mut found, asked);
            let denial = denial(text).filter(|_| !text.contains("-1"));
            if denial.is_some() {
                // Its numbers are sizes, and the one that was asked for goes nearest to the 0.
                found.iter_mut().for_each(|figure| figure.role = Role::RowSize);
                found.extend(found.iter().find(|figure| figure.value == Some(asked)).cloned());
                found.push(Figure { span: 0..0, value: Some(0), ungrouped: Some(0), role: Role::SetApart });
            }
            for (index, figure) in found.iter().enumerate().filter(|(_, figure)| figure.role >= Role::Stray) {
                let beside = size_of(&found, index);
                let candidate = Candidate {
                    value: figure.value.unwrap_or(0),
                    size: beside.or(stated),
                    line: number,
                    column: text.get(..figure.span.start).map_or(0, |start| start.chars().count() as u32) + 1,
                    role: figure.role,
                    is_beside_size: beside.is_some(),
                    is_bare: figure.role == Role::SetApart && text.trim().len() == figure.span.len(),
                };
                if denial == Some(Denial::Value) {
                    claim.returned =
                        claim.returned.or(candidate.size.is_none_or(|it| it == asked).then_some(candidate));
                    continue;
                }
                claim.add(candidate);
                if let Some(value) = figure.ungrouped {
                    claim.add(Candidate { value, role: figure.role.min(Role::Doubtful), is_bare: false, ..candidate });
                }
            }
            claim.has_unexplained_line |= found.is_empty() && is_unexplained(text);
            stated = found.iter().rfind(|figure| figure.role == Role::Size).map_or(stated, |figure| figure.value);
            above = if found.is_empty() { text } else { "" };
            if Words(above).next().is_some_and(|word| word.is_any("n size board queens")) {
                header = text;
            }
        }
        claim
    }

    fn add(&mut self, new: Candidate) {
        self.strays += usize::from(new.role == Role::Stray);
        if new.size.is_some_and(|size| size != self.asked) {
            self.elsewhere = Some(new).filter(|_| new.rank() > 0).or(self.elsewhere);
            return;
        }
        if new.is_bare {
            // A bare size before a bare count is the input, echoed.
            self.candidates.retain(|old| !old.is_bare || old.value != self.asked);
            self.bare_lines += usize::from(new.value != self.asked);
        }
        // Two values of one kind already compete, so a third matters only if it is right. That keeps the list short.
        let kind = |it: &Candidate| (it.role, it.is_beside_size, it.is_bare);
        let mut alike = self.candidates.iter().filter(|old| kind(old) == kind(&new));
        if (alike.clone().count() < 2 || Some(new.value) == self.right) && alike.all(|old| old.value != new.value) {
            self.candidates.push(new);
        }
    }

    /// The count, if the text gives one. It is refused if another number could be the count instead.
    pub fn count(&self) -> Result<Option<Candidate>> {
        let best = self.candidates.iter().rev().max_by_key(|it| it.rank()).filter(|best| best.rank() > 0);
        let returned = self.returned.as_ref().filter(|_| self.strays < 2 && !self.has_unexplained_line);
        let Some(best) = best.or(returned) else { return Ok(None) };
        let mut others = self.candidates.iter().chain(self.returned.iter().filter(|_| self.right == Some(0)));
        let Some(other) = others.find(|other| self.competes(other, best)) else { return Ok(Some(*best)) };
        let [first, second] = if other.line < best.line { [other, best] } else { [best, other] };
        let readings = format!("the count could be {} or {}", first.value, second.value);
        Err(second.refusal(format!("{readings}: print it once, after \"Solutions:\"")))
    }

    /// Whether another number could be the count in place of the best.
    fn competes(&self, other: &Candidate, best: &Candidate) -> bool {
        let is_right = Some(other.value) == self.right;
        match other.role {
            _ if other.value == best.value => false,
            _ if other.rank() == best.rank() => true,
            _ if best.role < Role::Named => is_right,
            Role::Qualified => true,
            Role::Doubtful | Role::Possible => is_right,
            // More than two bare numbers are boards such as `2413`, or their serial numbers.
            _ => other.is_bare && other.value != self.asked && self.bare_lines <= 2,
        }
    }

    /// Whether some number is named as the count, even if another is too.
    pub fn is_named(&self) -> bool {
        self.candidates.iter().any(|it| it.role >= Role::Possible)
    }

    /// The count, if it is named beyond doubt, as in `Total: 92`.
    pub fn total(&self) -> Option<u128> {
        self.count().ok()?.filter(|count| count.role == Role::Named).map(|count| count.value)
    }

    /// As `count`, for a text that must give one.
    pub fn required(&self) -> Result<u128> {
        match (self.count()?, self.elsewhere) {
            (Some(count), _) => Ok(count.value),
            (None, Some(other @ Candidate { size: Some(stated), .. })) => Err(other.refusal(format!(
                "this count is for size {stated}, but size {} was asked for: print the count for that size",
                self.asked
            ))),
            (None, _) => Err(Error::InvalidInput(
                "no number is given as the count: print it on a line of its own, or after \"Solutions:\"".into(),
            )),
        }
    }
}

/// The size on its own line that a number is given for: the one before it in `n=4: 2, n=5: 10`, and the one after it in
/// `2 for n=4, 10 for n=5`.
fn size_of(figures: &[Figure], index: usize) -> Option<u128> {
    let is_size = |figure: &&Figure| matches!(figure.role, Role::Size | Role::RowSize);
    let sizes_lead = figures.iter().find(|figure| figure.role >= Role::Size).is_some_and(|first| is_size(&first));
    let (before, after) = (figures[..index].iter().rfind(is_size), figures[index..].iter().find(is_size));
    if sizes_lead { before } else { after.or(before) }?.value
}

/// A number alone on its line takes its role from a label above it, such as `Time:`. It does not become named by that,
/// since `Solutions:` also stands above boards such as `2413`.
fn apply_label_above(above: &str, line: &str, found: &mut [Figure], size: u128) {
    if let [only @ Figure { role: Role::SetApart, .. }] = found
        && above.trim_end().ends_with(':')
        && line.trim().len() == only.span.len()
        && let Some(labelled) = figures(&format!("{above} {}", line.trim()), size).pop()
    {
        only.role = labelled.role.min(Role::SetApart);
    }
}

/// A row of a table, with each number after its heading: `8 92 12` below `N Total Unique` is `N: 8; Total: 92; Unique: 12`.
fn under_header(header: &str, row: &str) -> Option<String> {
    fn fields<'a>(line: &'a str, separator: &'a str) -> Vec<&'a str> {
        Vec::from_iter(line.split(separator).map(|field| field.trim_matches([' ', ':'])).filter(|it| !it.is_empty()))
    }
    if header.is_empty() || !Words(row).next()?.is_number() {
        return None;
    }
    ["|", "\t", ";", ",", "  ", " "].into_iter().find_map(|separator| {
        let (names, cells) = (fields(header, separator), fields(row, separator));
        let is_number = |cell: &&str| cell.starts_with(|first: char| first.is_ascii_digit());
        let is_table = names.len() > 1 && names.len() == cells.len() && cells.iter().all(is_number);
        let labelled = names.iter().zip(&cells).skip(1).map(|(name, cell)| format!("; {name}: {cell}"));
        is_table.then(|| format!("n: {}{}", cells[0], String::from_iter(labelled)))
    })
}
