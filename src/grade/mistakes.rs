//! The mistakes that solvers typically have, with the one wording of each.

use std::fmt;

use crate::board::square::Square;

/// A mistake that programs often make. Its `Display` is a sentence for their author.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// A queen is put down with no check at all.
    NoCheck,
    /// Columns are never checked.
    NoColumns,
    /// Diagonals are never checked, which gives every board with one queen in each row and column.
    NoDiagonals,
    /// Only one of the two directions of diagonal is checked.
    OneDiagonal,
    /// Diagonals are checked between neighbouring rows only.
    NeighboursOnly,
    /// The check does not see a queen in the first row.
    ShortOfFirstRow,
    /// The walk along a diagonal does not reach the first column.
    ShortOfFirstColumn,
    /// The walk along a diagonal does not reach the last column.
    ShortOfLastColumn,
    /// The walk along a diagonal reaches neither the first row nor the first column.
    ShortOfBothEdges,
    /// Diagonals are keyed by `abs(row - column)`.
    AbsoluteKey,
    /// Negative keys of diagonals wrap round in a list as long as a row.
    WrappedKey,
    /// One set holds the keys of both directions of diagonal.
    OneSet,
    /// All rows of the grid are the same list.
    SharedRows,
    /// The first column is never tried.
    SkipsFirstColumn,
    /// The last column is never tried.
    SkipsLastColumn,
    /// The search stops before the last row.
    SkipsLastRow,
    /// The column and the diagonals of a lifted queen stay marked.
    StaleLines,
    /// The column of a lifted queen stays marked.
    StaleColumn,
    /// A diagonal of a lifted queen stays marked.
    StaleDiagonal,
    /// A lifted queen stays in the grid.
    StaleSquare,
    /// The given queens or the blocked squares are ignored.
    IgnoresPosition,
    /// The board is stored without being copied, which gives the same board once for each solution.
    NotCopied,
    /// There is one solution of each pair of mirror images.
    NoMirrorImages,
    /// Half of the first row is searched and mirrored, without its middle.
    MiddleLeftOut,
    /// Half of the first row is searched and mirrored, and its middle with it.
    MiddleTwice,
    /// There is one solution of each class under rotation and reflection.
    OnePerClass,
    /// The search stops at the first solution.
    FirstOnly,
    /// The count of a whole search is doubled.
    CountedTwice,
    /// The count is that of the next smaller or larger size.
    SizeOffByOne,
}

impl Mistake {
    /// What is wrong, and a question that leads to the line of code, in the terms of a solver with these axes.
    pub(crate) fn cause(self, axes: Axes) -> String {
        let ([row, column], [top, left]) = (axes.nouns(), axes.bases.map(|base| base.to_string()));
        let words = [("ROW", row), ("COLUMN", column), ("TOP", &top), ("LEFT", &left)];
        words.iter().fold(self.wording().into(), |text, (name, word)| text.replace(name, word))
    }

    /// `ROW` is a line that the solver fills, and `COLUMN` a line across. `TOP` and `LEFT` number the first of each.
    #[rustfmt::skip]
    fn wording(self) -> &'static str {
        match self {
            Self::NoCheck => "no square is checked. Do you call your check, and act on what it returns?",
            Self::NoColumns => "COLUMNs are not checked. Do you compare a queen's COLUMN with every earlier queen's?",
            Self::NoDiagonals => "diagonals are never checked. Do you compare both row - column and row + column?",
            Self::OneDiagonal => "only one direction of diagonal is checked. Do you compare both row - column and \
                row + column?",
            Self::NeighboursOnly => "diagonals are checked between neighbouring ROWs only. Do you compare a queen with \
                every earlier one?",
            Self::ShortOfFirstRow => "the check stops short of ROW TOP. Does its loop have > where it needs >=?",
            Self::ShortOfFirstColumn => "the walk along a diagonal stops short of COLUMN LEFT. Does its loop have > \
                where it needs >=?",
            Self::ShortOfLastColumn => "the walk along a diagonal stops short of the last COLUMN. Does its loop end \
                one step early?",
            Self::ShortOfBothEdges => "the walk along a diagonal stops short of ROW TOP and COLUMN LEFT. Does its loop \
                have > where it needs >=?",
            Self::AbsoluteKey => "diagonals are keyed by abs(row - column), so two of them share each key. Can you \
                keep the sign?",
            Self::WrappedKey => "two diagonals share a place in your list of them. Does the list have room for all \
                2n - 1?",
            Self::OneSet => "one set holds both row - column and row + column, so they are mixed up. Does each \
                direction have a set of its own?",
            Self::SharedRows => "all ROWs of the board are the same list, so a queen shows in each. Do you make a new \
                list for each ROW? In Python, [[0] * n] * n does not.",
            Self::SkipsFirstColumn => "the first COLUMN is never tried. Does the loop start one step late?",
            Self::SkipsLastColumn => "the last COLUMN is never tried. Does the loop end one step early?",
            Self::SkipsLastRow => "the search stops before the last ROW. Is its base case one ROW early, as at n - 1?",
            Self::StaleLines => "nothing is undone when you backtrack. Do you clear a lifted queen's COLUMN and both \
                its diagonals?",
            Self::StaleColumn => "the COLUMN of a lifted queen stays marked. Do you undo that when you backtrack?",
            Self::StaleDiagonal => "a diagonal of a lifted queen stays marked. Do you clear both of its diagonals \
                when you backtrack?",
            Self::StaleSquare => "a lifted queen stays on the board. Do you clear its square when you backtrack?",
            Self::IgnoresPosition => "the given queens or the blocked squares are ignored. Does your solver read them, \
                and keep to them?",
            Self::NotCopied => "the board is stored without being copied, so every entry shows it as the search left \
                it. Do you store a copy of the board, with a new copy of each row?",
            Self::NoMirrorImages => "the mirror images are left out. If you search half of the first ROW, do you add \
                the reflection of each solution?",
            Self::MiddleLeftOut => "half of the first ROW is searched and mirrored, which at an odd size leaves out \
                the middle. Do you search it too?",
            Self::MiddleTwice => "half of the first ROW is searched and mirrored, which at an odd size gives the \
                middle twice. Do you take it once?",
            Self::OnePerClass => "rotations and reflections are left out. Was one solution of each class asked for?",
            Self::FirstOnly => "the search stops at the first solution. Do you record each one and go on?",
            Self::CountedTwice => "each solution is counted twice. Do you double the count of a whole search?",
            Self::SizeOffByOne => "the board is one size too small or too large. Are its bounds off by one?",
        }
    }

    pub(crate) fn is_missing_undo(self) -> bool {
        matches!(self, Self::StaleLines | Self::StaleColumn | Self::StaleDiagonal | Self::StaleSquare)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sentence = self.cause(Axes::default());
        sentence[..1].make_ascii_uppercase();
        f.write_str(&sentence)
    }
}

/// The sentences that name the mistakes that fit some evidence, unless there are none or too many. A short log may fit
/// every kind of missing undo, and those are then named as one.
pub(crate) fn likely_causes(mistakes: &[Mistake], axes: Axes) -> Option<String> {
    /// Evidence that fits more mistakes than this says nothing of any.
    const MOST_NAMED: usize = 3;
    const SOME_UNDO: &str = "an undo is missing, so a lifted queen stays on the board or its lines stay marked. When you \
        backtrack, do you clear all that you set for that queen?";
    let mut mistakes = mistakes.to_vec();
    mistakes.dedup();
    let is_merged = |mistake: &Mistake| mistake.is_missing_undo() && mistakes.len() > MOST_NAMED;
    let mut named =
        Vec::from_iter(mistakes.iter().map(|it| if is_merged(it) { SOME_UNDO.into() } else { it.cause(axes) }));
    named.dedup();
    // Causes that lead to the same question ask it once, after the last of them.
    for index in 1..named.len() {
        let start_of_question = named[index - 1].find(". ").map(|stop| stop + 1);
        if let Some(start) = start_of_question.filter(|&start| named[index].ends_with(&named[index - 1][start..])) {
            named[index - 1].truncate(start);
        }
    }
    let lead = if named.len() == 1 { "Likely" } else { "Possible" };
    (1..=MOST_NAMED).contains(&named.len()).then(|| format!("{lead} cause: {}", named.join(" Or ")))
}

/// How a solver sees the board, so that a message can speak in its terms.
#[derive(Clone, Copy, Default)]
pub(crate) struct Axes {
    /// Whether it fills columns. Its squares are then held transposed.
    pub by_columns: bool,
    /// The numbers from which it counts the lines that it fills, and the squares along each.
    pub bases: [u32; 2],
}

impl Axes {
    /// The noun for the lines that the solver fills, and that for the lines across them.
    pub fn nouns(self) -> [&'static str; 2] {
        if self.by_columns { ["column", "row"] } else { ["row", "column"] }
    }

    /// A square as the solver would print it.
    pub fn name(self, square: Square) -> Square {
        self.turn(Square::new(square.row + self.bases[0], square.column + self.bases[1]))
    }

    /// Takes a square from the solver's view to the board's, or back.
    pub fn turn(self, square: Square) -> Square {
        if self.by_columns { Square::new(square.column, square.row) } else { square }
    }
}
