//! Known mistakes, recognised by the exact boards that each one gives.

use std::fmt;

use crate::board::position::Position;
use crate::board::symmetry::Symmetry;
use crate::grade::boards::{Boards, columns_of};
use crate::grade::bugs::{Bug, Solver};

/// A mistake that programs often make. Its `Display` is a sentence for their author.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// Every board with one queen in each row and column.
    NoDiagonals,
    /// Every such board that is safe along one of the two directions of diagonal.
    OneDiagonal,
    /// Every such board on which no two queens touch.
    NeighboursOnly,
    /// The same board, once for each solution.
    NotCopied,
    /// One solution of each pair of mirror images.
    NoMirrorImages,
    /// One solution of each class under rotation and reflection.
    OnePerClass,
    /// One solution.
    FirstOnly,
}

const FAULTY_RULES: [(Mistake, Bug); 4] = [
    (Mistake::NoDiagonals, Bug::NO_DIAGONALS),
    (Mistake::OneDiagonal, Bug::NO_ANTIDIAGONAL),
    (Mistake::OneDiagonal, Bug::NO_DIAGONAL),
    (Mistake::NeighboursOnly, Bug::NeighboursOnly),
];

impl Mistake {
    /// The first mistake that gives a wrong answer. At sizes 4 and 6 one solution is also one of each class.
    pub(crate) fn behind(
        position: &Position,
        answer: &[Position],
        boards: &Boards,
        expected: u128,
        all_valid: bool,
    ) -> Option<Self> {
        let (first, size) = (answer.first()?, position.size());
        // A board with too many queens was not left so by a search: its rows are one list, or are never cleared.
        if first.size() != size || first.queens().len() > size.as_usize() {
            return None;
        }
        if boards.len() == 1 && answer.len() > 1 {
            return (answer.len() as u128 == expected).then_some(Self::NotCopied);
        }
        if !all_valid {
            // The run stops at a board that the answer lacks, so its time is bounded by the length of the answer.
            let gives_answer = |&(_, bug): &(Self, Bug)| {
                let mut count = 0;
                let mut is_held = |columns: &[u32]| {
                    count += 1;
                    boards.has(columns)
                };
                Solver::run(bug, position, u64::MAX, &mut is_held) && count == boards.len()
            };
            return FAULTY_RULES.into_iter().find(gives_answer).map(|(mistake, _)| mistake);
        }
        if boards.len() < answer.len() {
            return None;
        }
        // Whether the boards, each counted for the solutions that it stands for, make up all of them.
        let adds_up = |stands_for: &dyn Fn(&[u32]) -> Option<usize>| {
            answer.iter().try_fold(0, |sum, board| Some(sum + stands_for(&columns_of(board))?))
                == Some(expected as usize)
        };
        if answer.len() == 1 {
            Some(Self::FirstOnly)
        } else if !position.is_empty() {
            None
        } else if [Mirror::LeftRight, Mirror::TopBottom]
            .iter()
            .any(|mirror| adds_up(&|columns| mirror.share(columns, boards)))
        {
            Some(Self::NoMirrorImages)
        } else {
            adds_up(&|columns| class_size(columns, boards)).then_some(Self::OnePerClass)
        }
    }
}

/// The number of solutions in the class of one, if the answer has no other of them.
fn class_size(columns: &[u32], boards: &Boards) -> Option<usize> {
    let mut symmetries = 0;
    for image in Symmetry::all().map(|symmetry| symmetry.apply(columns)) {
        if image == columns {
            symmetries += 1;
        } else if boards.has(&image) {
            return None;
        }
    }
    Some(8 / symmetries)
}

#[derive(Clone, Copy)]
enum Mirror {
    LeftRight,
    TopBottom,
}

impl Mirror {
    /// The number of solutions that one stands for. A search of half the first row finds both images of a solution that
    /// starts in the middle, and only one of any other.
    fn share(self, columns: &[u32], boards: &Boards) -> Option<usize> {
        if boards.has(&self.image(columns)) { self.starts_on_axis(columns).then_some(1) } else { Some(2) }
    }

    fn image(self, columns: &[u32]) -> Vec<u32> {
        match self {
            Self::LeftRight => columns.iter().map(|column| columns.len() as u32 - 1 - column).collect(),
            Self::TopBottom => columns.iter().rev().copied().collect(),
        }
    }

    /// Whether the queen of the first row, or of the first column, stays where it is.
    fn starts_on_axis(self, columns: &[u32]) -> bool {
        let middle = columns.len() / 2;
        columns.len() % 2 == 1
            && match self {
                Self::LeftRight => columns[0] as usize == middle,
                Self::TopBottom => columns[middle] == 0,
            }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoDiagonals => {
                "Diagonals are never checked: these are all the boards with one queen in each row and column."
            }
            Self::OneDiagonal => {
                "Only one direction of diagonal is checked: compare both row - column and row + column."
            }
            Self::NeighboursOnly => {
                "Diagonals are checked between neighbouring rows only: compare a queen with every earlier one."
            }
            Self::NotCopied => {
                "The board was stored without being copied: every entry shows it as the search left it. Copy each row \
                 too, as a shallow copy still shares them."
            }
            Self::NoMirrorImages => "The mirror images were left out: add the reflection of each solution.",
            Self::OnePerClass => "The answer holds one of each symmetry class: add their rotations and reflections.",
            Self::FirstOnly => "The search stopped at the first solution: record each one and go on.",
        })
    }
}
