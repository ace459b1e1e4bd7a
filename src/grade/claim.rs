//! Decides which number of a text is the count.
//!
//! If the output holds several numbers, the count is the one beside a word such as "solutions" or "total". In
//! `Solutions: 92, backtracks: 1965` it is 92. A number never becomes the count by being right, or any output that held
//! the right one would pass. Being right only casts doubt on another that would be marked wrong.

use std::borrow::Cow;

use crate::base::error::{Error, Result};
use crate::board::size::Size;
use crate::grade::denial::{Denial, denial, is_unexplained};
use crate::grade::figures::{Figure, Role, figures};
use crate::grade::words::{Lines, Words, has_any};

/// A longer line is a list, and no sentence.
const LONGEST_SENTENCE: usize = 1000;

/// A number that could be the count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub value: u128,
    /// The size that the text gives it for, if any.
    pub size: Option<u128>,
    pub line: u32,
    column: u32,
    role: Role,
    /// Whether its own line gives the size, and whether that line holds nothing else at all.
    is_beside_size: bool,
    is_bare: bool,
}

impl Candidate {
    /// Of two numbers in one role, the one that stands beside the size is the count. Two named ones are always rivals,
    /// since `8 queens have 92 solutions` may be a title.
    fn rank(&self) -> (Role, bool) {
        let role = if self.role == Role::Qualified { Role::SetApart } else { self.role };
        (role, self.is_beside_size && role != Role::Named)
    }

    fn is_for(&self, asked: u128) -> bool {
        self.size.is_none_or(|size| size == asked)
    }

    /// Whether its words name the count too, if less plainly.
    fn rivals_named(&self) -> bool {
        matches!(self.role, Role::Doubtful | Role::Qualified | Role::Named)
    }

    fn refusal(&self, cause: String) -> Error {
        Error::InvalidText { line: self.line, column: self.column, cause }
    }
}

/// What a text says about the number of solutions. A denial says that it is 0.
#[derive(Debug, Default)]
pub(crate) struct Claim {
    /// The first number of the highest rank, and the first other number of that rank.
    best: Option<Candidate>,
    rival: Option<Candidate>,
    /// The first number that has a line to itself and is not the size, and how many there are. One or two compete even
    /// with a named count. More are boards such as `2413`, or their serial numbers.
    bare: (Option<Candidate>, usize),
    /// The first qualified count. It competes with a named one too, unless it is one of symmetry classes.
    qualified: Option<Candidate>,
    /// Whether some line could be a board in words.
    has_unexplained_line: bool,
    /// Where the right count stands with a lesser claim, if it does.
    overlooked: Option<Candidate>,
    /// A `None` or `false`. It is the answer only if nothing else is, as it may be what the search returned.
    returned: Option<Candidate>,
    /// The last count for a size that was not asked for.
    pub elsewhere: Option<Candidate>,
    /// The numbers that nothing explains. Several may be boards in a form that is not known.
    pub strays: usize,
}

impl Claim {
    /// Reads a text without colours. `right` is the right count, if that is known.
    pub fn of(text: &str, size: Size, right: Option<u128>) -> Self {
        let (mut claim, asked) = (Self::default(), u128::from(size.get()));
        let (mut stated, mut above, mut header) = (None, "", "");
        for (line, content) in Lines::of(text).filter(|(_, content)| !content.trim().is_empty()) {
            if content.len() > LONGEST_SENTENCE {
                claim.strays += content.len();
                continue;
            }
            let labelled = under_header(header, content).map_or(Cow::Borrowed(content), Cow::Owned);
            let mut found = figures(&labelled, asked);
            apply_label_above(above, content, &mut found, asked);
            let denial = denial(content).filter(|_| !content.contains("-1"));
            if denial.is_some() {
                // Its numbers are sizes, and the one that was asked for goes nearest to the 0.
                found.iter_mut().for_each(|figure| figure.role = Role::RowSize);
                let asked_size = found.iter().find(|figure| figure.value == Some(asked)).cloned();
                found.extend(asked_size);
                found.push(Figure { span: 0..0, value: Some(0), ungrouped: Some(0), role: Role::SetApart });
            }
            for (index, figure) in found.iter().enumerate().filter(|(_, figure)| figure.role >= Role::Stray) {
                let beside = size_of(&found, index);
                let candidate = Candidate {
                    value: figure.value.unwrap_or(0),
                    size: beside.or(stated),
                    line,
                    column: content.get(..figure.span.start).map_or(0, |start| start.chars().count() as u32) + 1,
                    role: figure.role,
                    is_beside_size: beside.is_some(),
                    is_bare: content.trim().len() == figure.span.len(),
                };
                if denial == Some(Denial::Value) {
                    claim.returned = claim.returned.or(candidate.is_for(asked).then_some(candidate));
                    claim.overlooked = claim.overlooked.or(claim.returned.filter(|_| right == Some(0)));
                    continue;
                }
                claim.add(candidate, asked, right);
                if figure.role == Role::Qualified && candidate.is_for(asked) && !has_any(&labelled, "unique distinct") {
                    claim.qualified = claim.qualified.or(Some(candidate));
                }
                if let Some(value) = figure.ungrouped {
                    claim.add(Candidate { value, role: figure.role.min(Role::Doubtful), ..candidate }, asked, right);
                }
            }
            claim.has_unexplained_line |= found.is_empty() && is_unexplained(content);
            stated = found.iter().rfind(|figure| figure.role == Role::Size).map_or(stated, |figure| figure.value);
            above = if found.is_empty() { content } else { "" };
            if found.is_empty() && Words(content).next().is_some_and(|word| word.is_any("n size board queens")) {
                header = content;
            }
        }
        claim
    }

    fn add(&mut self, new: Candidate, asked: u128, right: Option<u128>) {
        self.strays += usize::from(new.role == Role::Stray);
        if !new.is_for(asked) {
            self.elsewhere = Some(new).filter(|_| new.role >= Role::SetApart).or(self.elsewhere);
            return;
        }
        if Some(new.value) == right && !self.overlooked.is_some_and(|old| old.rivals_named()) {
            self.overlooked = Some(new);
        }
        if new.is_bare && new.role == Role::SetApart && new.value != asked {
            self.bare = (self.bare.0.or(Some(new)), self.bare.1 + 1);
        }
        // A bare size before a bare count is the input, echoed.
        let is_echo = |old: Candidate| old.is_bare && new.is_bare && old.value == asked && self.rival.is_none();
        match self.best {
            _ if new.role < Role::SetApart => {}
            Some(old) if new.rank() <= old.rank() && !is_echo(old) => {
                let is_rival = new.rank() == old.rank() && new.value != old.value;
                self.rival = self.rival.or(is_rival.then_some(new));
            }
            _ => (self.best, self.rival) = (Some(new), None),
        }
    }

    /// The count, if the text gives one. It is refused if another number could be the count instead.
    pub fn count(&self) -> Result<Option<Candidate>> {
        let returned = self.returned.filter(|_| self.strays < 2 && !self.has_unexplained_line);
        let Some(best) = self.best.or(returned) else { return Ok(None) };
        let overlooked = self.overlooked.filter(|other| best.role < Role::Named || other.rivals_named());
        let bare = self.bare.0.filter(|_| best.role == Role::Named && self.bare.1 <= 2);
        match [self.rival, overlooked, bare, self.qualified.filter(|_| best.role == Role::Named)]
            .into_iter()
            .flatten()
            .find(|other| other.value != best.value)
        {
            None => Ok(Some(best)),
            Some(other) => {
                let [first, second] = if other.line < best.line { [other, best] } else { [best, other] };
                let readings = format!("the count could be {} or {}", first.value, second.value);
                Err(second.refusal(format!("{readings}: print it once, after \"Solutions:\"")))
            }
        }
    }

    /// Whether some number is named as the count, even if another is too.
    pub fn is_named(&self) -> bool {
        self.best.is_some_and(|best| best.role >= Role::Qualified)
    }

    /// The count, if it is named beyond doubt, as in `Total: 92`.
    pub fn total(&self) -> Option<u128> {
        self.count().ok()?.filter(|count| count.role == Role::Named).map(|count| count.value)
    }

    /// As `count`, for a text that must give one.
    pub fn required(&self, size: Size) -> Result<u128> {
        match (self.count()?, self.elsewhere) {
            (Some(count), _) => Ok(count.value),
            (None, Some(other @ Candidate { size: Some(stated), .. })) => Err(other.refusal(format!(
                "this count is for size {stated}, but size {size} was asked for: print the count for that size"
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

#[cfg(test)]
mod tests {
    use crate::board::size::Size;
    use crate::grade::claim::Claim;

    fn count(text: &str) -> Result<u128, String> {
        let size = Size::new(8).unwrap();
        Claim::of(text, size, Some(92)).required(size).map_err(|error| error.to_string())
    }

    #[test]
    fn a_named_number_comes_before_one_that_is_only_set_apart() {
        assert_eq!(count("Depot: 92\nSolutions: 40"), Ok(40));
        assert_eq!(count("8\n92"), Ok(92));
        assert_eq!(count("Time:\n15\nSolutions:\n92"), Ok(92));
    }

    #[test]
    fn a_table_gives_the_count_of_the_size_that_was_asked() {
        assert_eq!(count("7 40\n8 92\n9 352"), Ok(92));
        assert_eq!(count("N  Unique  Total\n7  6  40\n8  12  92"), Ok(92));
        assert_eq!(count("n = 3\nNo solution\nn = 8\nSolutions: 90"), Ok(90));
        assert!(count("n = 7: 92").unwrap_err().contains("for size 7"));
    }

    #[test]
    fn two_readings_are_both_given() {
        assert!(count("There are 92 solutions.\n88").unwrap_err().contains("92 or 88"));
        assert!(count("91\n92").unwrap_err().contains("91 or 92"));
        assert!(count("Solutions: 92 153").unwrap_err().contains("92153 or 92"));
    }
}
