//! What the user of Check has set, and the task that follows from that and from the answers.

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::grade::assignment::Expect;
use crate::grade::task::Shown;
use crate::text::read::read;
use crate::text::read::reading::ParseOptions;

/// The controls of Check.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    /// The size on the page. Unless it is set, it serves only for answers that show none.
    pub size: Size,
    pub is_size_set: bool,
    pub expect: Option<Expect>,
    /// The given queens and the blocked squares, as text. It may be blank.
    pub given: String,
}

impl Setting {
    /// The task for a class, or for one answer. Each part that is set stands, and the others are what most answers show.
    pub fn task(&self, shown: &[Shown]) -> Result<(Position, Expect)> {
        let expect = self.expect.unwrap_or_else(|| Shown::expect_of_class(shown));
        let size = if self.is_size_set { self.size } else { Shown::size_of_class(shown, expect, self.size) };
        Ok((self.position(size)?, expect))
    }

    /// The position that was set. `size` is for one that does not show its own. Judges draw a blocked square as `*`.
    pub fn position(&self, size: Size) -> Result<Position> {
        if self.given.trim().is_empty() {
            return Ok(Position::empty(size));
        }
        let blocked_mark = self.given.contains('*').then(|| "*".into());
        let position = read(&self.given, &ParseOptions { size: Some(size), blocked_mark, ..Default::default() });
        let position = position.and_then(|reading| reading.into_board());
        position.map_err(|error| Error::InvalidInput(format!("in the given queens and blocked squares, {error}")))
    }
}

#[cfg(test)]
mod tests {
    use crate::board::size::Size;
    use crate::grade::assignment::{Expect, describe};
    use crate::grade::setting::Setting;
    use crate::grade::task::Shown;

    #[test]
    fn what_is_set_stands() {
        let size = Size::new(8).unwrap();
        let shown = Vec::from_iter(Shown::by("1 3 0 2", size, &Default::default()));
        let task = |is_size_set, expect, given: &str| {
            let (position, expect) = Setting { size, is_size_set, expect, given: given.into() }.task(&shown).unwrap();
            describe(&position, expect)
        };
        assert_eq!(task(false, None, ""), "one solution at size 4");
        assert_eq!(task(true, Some(Expect::All), "b4 d5"), "all solutions at size 8, with 2 given queens");
        assert_eq!(task(false, None, "..*\n...\n..."), "one solution at size 3, with 1 blocked square");
    }
}
