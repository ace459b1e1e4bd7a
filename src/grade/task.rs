//! The task, where the caller has left a part of it open. What the caller has set always stands.

use crate::base::limits;
use crate::board::position::Position;
use crate::board::size::Size;
use crate::count::plan::Plan;
use crate::grade::answer::is_lone_number;
use crate::grade::assignment::Expect;
use crate::grade::claim::Claim;
use crate::grade::output::check_output;
use crate::text::characters::without_colours;
use crate::text::read::read;
use crate::text::read::reading::{ParseOptions, Reading};

/// The task that one answer looks like an answer to.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Shown {
    /// A number shows a count, a board shows one solution, and a list shows all, even if it holds only one board.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'all' | 'unique' | 'one' | 'count'"))]
    pub expect: Expect,
    /// The size of most of its boards, or the size that it states beside a count.
    pub size: Option<u32>,
    /// The count, or the number of boards. It is 0 for a count that is in doubt, and no more than 2³² − 1.
    pub amount: u32,
}

impl Shown {
    /// What a text shows. A denial, a crash report and an unreadable text show nothing. `size` is for what does not
    /// show its own, and `options.size` for a size that the caller has set.
    ///
    /// ```
    /// use nqueens::{Expect, Shown, Size};
    /// let shown = |text| Shown::by(text, Size::new(8).unwrap(), &Default::default()).map(|it| (it.expect, it.size));
    /// assert_eq!(shown("92"), Some((Expect::Count, None)));
    /// assert_eq!(shown("[1, 3, 0, 2]"), Some((Expect::One, Some(4))));
    /// assert_eq!(shown("[[1, 3, 0, 2]]"), Some((Expect::All, Some(4))));
    /// ```
    pub fn by(text: &str, size: Size, options: &ParseOptions) -> Option<Self> {
        let plain = without_colours(text);
        check_output(&plain).ok()?;
        // Boards are read at their own size, unless the caller has set one. `b4 d5` has none, and takes `size`.
        let at_size = || read(text, &ParseOptions { size: Some(size), ..options.clone() }).ok();
        let reading = read(text, options).ok().or_else(|| options.size.is_none().then(at_size)?);
        // `2413` and `Q` are boards, and `2113` and `1` are counts.
        let is_solved = |reading: &Reading| reading.boards[0].is_solved() && plain.trim() != "1";
        let Some(reading) = reading.filter(|reading| !is_lone_number(reading, size) || is_solved(reading)) else {
            let claim = Claim::of(&plain, size, None);
            // Many stray numbers may be boards that could not be read, with their total.
            return Self::by_count(&claim).filter(|_| claim.strays < 4);
        };
        let boards = &reading.boards;
        // A solution may follow the position that it was found from.
        let is_one = match boards.as_slice() {
            [only] => only.queens().len() < 2 || !is_list_of_one(&plain),
            [start, solved] => start.free_rows() > 0 && solved.free_rows() == 0 && start.size() == solved.size(),
            _ => false,
        };
        let size = commonest(boards.iter().map(|board| board.size().get()), size.get())?;
        Some(Self {
            expect: if is_one { Expect::One } else { Expect::All },
            size: Some(size),
            amount: boards.len() as u32,
        })
    }

    /// A denial shows a count only if it states its size.
    fn by_count(claim: &Claim) -> Option<Self> {
        let Ok(count) = claim.count() else {
            return claim.is_named().then_some(Self { expect: Expect::Count, size: None, amount: 0 });
        };
        let count = count.or(claim.elsewhere)?;
        let (size, amount) =
            (count.size.and_then(|size| size.try_into().ok()), count.value.try_into().unwrap_or(u32::MAX));
        (amount > 0 || size.is_some()).then_some(Self { expect: Expect::Count, size, amount })
    }

    /// What most answers of a class show was asked, or all solutions if none shows anything. If most are lists of as many
    /// boards as there are symmetry classes, it is one of each class.
    pub fn expect_of_class(class: &[Self]) -> Expect {
        let expect = commonest(class.iter().map(|shown| shown.expect), Expect::All).unwrap_or_default();
        let lists = class.iter().filter(|shown| shown.expect == Expect::All);
        let usual = commonest(lists.clone().map(|shown| (shown.size, shown.amount)), (None, 0));
        let is_unique = |(size, amount): (Option<u32>, u32)| {
            let size = size.filter(|&size| size <= limits::GRADED_SIZE).and_then(|size| Size::new(size.into()).ok());
            let is_most = 2 * lists.filter(|shown| shown.amount == amount).count() > class.len().max(2);
            is_most
                && amount > 1
                && size.and_then(|size| Plan::unique(size).ok()).is_some_and(|it| it.count() == amount.into())
        };
        if expect == Expect::All && usual.is_some_and(is_unique) { Expect::Unique } else { expect }
    }

    /// The size that most answers of a class show. Counts that state none show the size whose count more than half of
    /// them give. `offered` wins a tie.
    pub fn size_of_class(class: &[Self], expect: Expect, offered: Size) -> Size {
        let fitting = || class.iter().filter(|shown| (shown.expect == Expect::Count) == (expect == Expect::Count));
        let usual = commonest(fitting().map(|shown| shown.amount), 0).filter(|&amount| {
            expect == Expect::Count && 2 * fitting().filter(|it| it.amount == amount).count() > fitting().count().max(2)
        });
        let unstated = usual.and_then(|count| size_with_count(count.into())).unwrap_or(offered).get();
        let size = commonest(fitting().map(|shown| shown.size.unwrap_or(unstated)), offered.get());
        size.and_then(|size| Size::new(size.into()).ok()).unwrap_or(offered)
    }
}

/// The size from 4 to 14 whose empty board has this many solutions.
pub(crate) fn size_with_count(count: u128) -> Option<Size> {
    let sizes = (4..=limits::GRADED_SIZE).filter_map(|size| Size::new(size.into()).ok());
    let mut counts = sizes.map(|size| (size, Position::empty(size).count().unwrap_or(0)));
    // Counts rise from size 6 on.
    let (size, found) = counts.find(|&(size, found)| found == count || found > count && size.get() >= 6)?;
    (found == count).then_some(size)
}

/// Whether a list's only item is another list, as in `[[1, 3, 0, 2]]`.
fn is_list_of_one(text: &str) -> bool {
    let mut after_brackets = text.match_indices('[').map(|(at, _)| text[at + 1..].trim_start());
    let Some(inner) = after_brackets.find(|rest| rest.starts_with(['[', '(', '{'])) else { return false };
    let mut depth = 0;
    let end = inner.bytes().position(|byte| {
        depth += i32::from(b"[({".contains(&byte)) - i32::from(b"])}".contains(&byte));
        depth == 0
    });
    end.is_some_and(|end| {
        inner[end + 1..].trim_start_matches(|it: char| it.is_whitespace() || it == ',').starts_with(']')
    })
}

/// The value that comes most often. Of equals it is `favourite`, or else the first.
fn commonest<T: Copy + PartialEq>(values: impl Iterator<Item = T>, favourite: T) -> Option<T> {
    let mut tallies: Vec<(T, usize)> = Vec::new();
    for value in values {
        match tallies.iter_mut().find(|(known, _)| *known == value) {
            Some((_, tally)) => *tally += 1,
            None => tallies.push((value, 1)),
        }
    }
    tallies.into_iter().rev().max_by_key(|&(value, tally)| (tally, value == favourite)).map(|(value, _)| value)
}
