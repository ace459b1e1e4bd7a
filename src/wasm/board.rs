//! Bindings for positions, their verdicts, and the names of their squares.

use wasm_bindgen::prelude::*;

use crate::base::error::Result;
use crate::board::notation::Names;
use crate::board::position::Position;
use crate::board::square::{Line, Square};
use crate::wasm::convert::{size, to_js};
use crate::wasm::host::{check_room, check_squares};

/// A checked position, held in the module's memory until it is freed.
#[wasm_bindgen]
pub struct PositionHandle(pub(super) Position);

#[wasm_bindgen]
impl PositionHandle {
    #[wasm_bindgen(js_name = fromSquares)]
    pub fn from_squares(rows: f64, queens: &[u32], blocked: &[u32]) -> Result<PositionHandle> {
        Position::new(size(rows)?, squares(queens), squares(blocked)).map(Self)
    }

    /// A column for each row, or −1 for an empty row.
    #[wasm_bindgen(js_name = fromColumns)]
    pub fn from_columns(columns: &[i32]) -> Result<PositionHandle> {
        let placed = (0..).zip(columns).filter(|&(_, &column)| column >= 0);
        let mut queens = Vec::with_capacity(placed.clone().count());
        queens.extend(placed.map(|(row, &column)| Square::new(row, column as u32)));
        Position::new(size(columns.len() as f64)?, queens, Vec::new()).map(Self)
    }

    pub fn flatten(&self) -> Result<Vec<u32>> {
        check_squares("the position", squares_in(&self.0))?;
        flatten("the position", std::slice::from_ref(&self.0))
    }

    pub fn symmetries(&self) -> Result<Vec<u32>> {
        check_squares("the position", squares_in(&self.0))?;
        flatten("the eight positions", &self.0.symmetries())
    }

    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Exact, as no board has 2⁵³ pairs.
    #[wasm_bindgen(js_name = attackingPairs)]
    pub fn attacking_pairs(&self) -> f64 {
        self.0.attacking_pairs() as f64
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn validate(&self, notation: &str) -> Result<JsValue> {
        let verdict = self.0.validate_in(notation.parse()?);
        let squares = verdict.conflicts.iter().map(|conflict| conflict.queens.len()).sum();
        let empty_lines = verdict.empty_rows.len() + verdict.empty_columns.len();
        check_squares("the verdict", squares)?;
        check_room("the verdict", squares, verdict.conflicts.len(), empty_lines)?;
        Ok(to_js(&verdict))
    }
}

/// A list of squares crosses as a row and a column for each.
pub(super) fn squares(pairs: &[u32]) -> Vec<Square> {
    assert!(pairs.len().is_multiple_of(2), "each square has a row and a column");
    pairs.chunks_exact(2).map(|pair| Square::new(pair[0], pair[1])).collect()
}

fn squares_in(board: &Position) -> usize {
    board.queens().len() + board.blocked().len()
}

/// For each board: its size, its numbers of queens and of blocked squares, then a row and a column for each of those.
/// A result may hold twenty million squares, and serde would call into JavaScript several times for each.
pub(super) fn flatten(result: &str, boards: &[Position]) -> Result<Vec<u32>> {
    let squares = boards.iter().map(squares_in).sum();
    // A board has two lists.
    check_room(result, squares, 2 * boards.len(), 0)?;
    let mut flat = Vec::with_capacity(3 * boards.len() + 2 * squares);
    for board in boards {
        let (queens, blocked) = (board.queens(), board.blocked());
        flat.extend([board.size().get(), queens.len() as u32, blocked.len() as u32]);
        for square in queens.iter().chain(blocked) {
            flat.extend([square.row, square.column]);
        }
    }
    Ok(flat)
}

/// A square as messages name it. With only a row or only a column, it names that line.
#[wasm_bindgen(js_name = nameOf)]
pub fn name_of(notation: &str, rows: f64, row: Option<u32>, column: Option<u32>) -> Result<String> {
    let names = Names::new(notation.parse()?, size(rows)?);
    Ok(match (row, column) {
        (Some(row), Some(column)) => names.square(Square::new(row, column)),
        (Some(row), None) => names.line(Line::Row(row)),
        (None, column) => names.line(Line::Column(column.expect("a row or a column is given"))),
    })
}
