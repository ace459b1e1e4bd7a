//! A place in the lexicographic order of a position's solutions.

use std::ops::Range;

use crate::board::position::Position;
use crate::board::square::{Line, Square};
use crate::count::estimate::Openings;
use crate::search::state::residual::Residual;

/// The solution that comes `skip` after the first whose columns are not less than `floor`.
#[derive(Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct Cursor {
    /// The columns of the first rows, given queens among them.
    pub floor: Vec<u32>,
    pub skip: u128,
}

impl Cursor {
    pub const PAST_THE_END: Self = Self { floor: Vec::new(), skip: u128::MAX };

    /// Whether it skips more solutions than there are ways to give the free rows a column each.
    pub fn is_surely_past_the_end(&self, position: &Position) -> bool {
        self.skip >= position.permutations()
    }
}

/// A position with queens chosen for its topmost free rows. The next free row is *its row*.
pub(crate) struct Branch {
    position: Position,
    residual: Residual,
    /// The given queens, then the chosen ones.
    queens: Vec<Square>,
}

impl Branch {
    /// The whole position, unless its queens clash.
    pub fn new(position: &Position) -> Option<Self> {
        Some(Self { residual: Residual::of(position)?, queens: position.queens().to_vec(), position: position.clone() })
    }

    pub fn residual(&self) -> &Residual {
        &self.residual
    }

    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    pub fn free_rows(&self) -> usize {
        self.residual.rows().len()
    }

    pub fn row(&self) -> Option<u32> {
        self.residual.rows().first().copied()
    }

    /// The open squares of its row, from a column on.
    pub fn choices(&self, from: u32) -> Vec<Square> {
        let open = self.row().into_iter().flat_map(|row| self.residual.open_squares(Line::Row(row)));
        open.filter(|square| square.column >= from).collect()
    }

    pub fn place(&mut self, queen: Square) {
        self.residual.place(queen);
        self.queens.push(queen);
    }

    /// Lifts the queen that was chosen last, and gives the next column in that row.
    pub fn leave(&mut self) -> Option<u32> {
        let queen = *self.queens[self.position.queens().len()..].last()?;
        self.queens.pop();
        self.residual.lift(queen);
        Some(queen.column + 1)
    }

    /// Chooses the queens of a cursor's floor. If one is on a closed square, it stops there and gives its column.
    pub fn follow(&mut self, floor: &[u32]) -> Option<u32> {
        loop {
            let row = self.row()?;
            let queen = Square::new(row, *floor.get(row as usize)?);
            if self.choices(queen.column).first() != Some(&queen) {
                return Some(queen.column);
            }
            self.place(queen);
        }
    }

    /// The floor of the solutions from a column of its row on.
    pub fn floor(&self, from: u32) -> Vec<u32> {
        let mut floor = vec![from; self.position.size().as_usize()];
        self.queens.iter().for_each(|queen| floor[queen.row as usize] = queen.column);
        floor.truncate(self.row().map_or(usize::MAX, |row| row as usize + 1));
        floor
    }

    /// About how many solutions follow from each open square of its row.
    pub fn solutions_per_choice(&self) -> f64 {
        Openings::new(&self.residual).solutions() / self.choices(0).len().max(1) as f64
    }

    /// The position whose solutions are those of this branch with the queen of its row in some columns.
    pub fn within(&self, columns: Range<u32>) -> Position {
        let mut blocked = self.position.blocked().to_vec();
        blocked.extend(self.choices(0).into_iter().filter(|square| !columns.contains(&square.column)));
        Position::new(self.position.size(), self.queens.clone(), blocked).expect("only open squares were added")
    }
}
