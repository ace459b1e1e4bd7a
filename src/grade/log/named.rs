//! Reads the lines `place ROW COLUMN` and `remove ROW COLUMN`.

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::grade::denial::{Denial, denial};
use crate::grade::log::{Log, Move, MoveKind};
use crate::grade::words::{Line, Word, Words, has_any, lines};
use crate::text::read::reading::ParseOptions;

const PLACE: &str = "place placed placing";
const REMOVE: &str = "remove removed removing";
const COLUMN: &str = "column col c";
const FILLERS: &str = "row r queen q a the at on in from";

/// The moves that a text names, with their numbers as they are written. There are none unless it places a queen.
pub(super) fn moves(text: &str) -> Vec<Move> {
    let mut moves = Vec::new();
    lines(text).for_each(|line| read_line(line, &mut moves));
    if moves.iter().any(|step| step.is_place()) { moves } else { Vec::new() }
}

/// Adds the moves of a line. A verb within a sentence, as in "cannot place 3 4", is none.
fn read_line(Line { number: line, text }: Line, moves: &mut Vec<Move>) {
    let (mut open, mut numbers, mut is_column_first) = (None, 0, false);
    let mut before = Word::default();
    for word in Words(text) {
        if word.is_number() {
            if let Some(Move { row, column, .. }) = &mut open {
                let is_negative = word.gap.ends_with('-') && word.gap.len() > 1;
                let number = if is_negative { Move::UNSAID } else { word.small_number() };
                *(if (numbers == 0) == is_column_first { column } else { row }) = number;
                numbers += 1;
            }
            moves.extend(open.take_if(|_| numbers == 2));
        } else if word.is_any(PLACE) || word.is_any(REMOVE) {
            let is_prose = before.text.ends_with(|last: char| last.is_ascii_lowercase())
                && !word.gap.contains([':', ']', '|', '>']);
            let kind = if word.is_any(PLACE) { MoveKind::Place } else { MoveKind::Remove };
            open = (!is_prose).then_some(Move { kind, line, row: Move::UNSAID, column: Move::UNSAID });
            (numbers, is_column_first) = (0, false);
        } else if word.is_any(COLUMN) {
            is_column_first |= numbers == 0;
        } else if !word.is_any(FILLERS) {
            open = None;
        }
        before = word;
    }
    // With one number or none, a `remove` lifts the latest queen.
    let bare = open.filter(|step| !step.is_place());
    moves.extend(bare.map(|step| Move { row: Move::UNSAID, column: Move::UNSAID, ..step }));
}

/// The log of the moves that a text names, for each base that they may count from.
pub(super) fn read(position: &Position, text: &str, moves: Vec<Move>, options: &ParseOptions) -> Result<Vec<Log>> {
    let size = position.size().get();
    let bases = options.base.map_or_else(|| bases(position, &moves), |base| vec![[base as u32; 2]]);
    let last = moves[moves.len() - 1];
    let is_open_ended = text.ends_with(|last: char| last.is_ascii_digit()) && last.column > 0;
    let denial = closing_denial(text, last.line);
    let logs = std::iter::repeat_n(moves, bases.len()).zip(bases).map(|(mut moves, bases)| {
        moves.iter_mut().try_for_each(|step| count_from_zero(step, bases, size))?;
        let may_end_mid_number = is_open_ended && 10 * u32::from(last.column) < size + bases[1];
        Ok(Log { moves, bases, shows_boards: false, may_end_mid_number, denial })
    });
    logs.collect()
}

fn count_from_zero(step: &mut Move, bases: [u32; 2], size: u32) -> Result<()> {
    let is_place = step.is_place();
    for (number, base, noun) in [(&mut step.row, bases[0], "row"), (&mut step.column, bases[1], "column")] {
        *number = match u32::from(*number).checked_sub(base).filter(|&number| number < size) {
            Some(number) => number as u8,
            // A solver may print a lifted queen's column after it has reset it.
            None if !is_place => Move::UNSAID,
            None => {
                let cause = format!(
                    "this {noun} is off a board of size {size}, whose {noun}s are {base} to {}: give the size at which \
                     the solver ran, or check whether its loop goes one step too far",
                    size - 1 + base
                );
                return Err(Error::InvalidText { line: step.line, column: 1, cause });
            }
        };
    }
    Ok(())
}

/// What the rows and the columns may count from. A 0 or the size settles each, and failing that one follows the other.
/// A log with neither, such as `place 1 2` at size 4, may count from 0 or from 1.
fn bases(position: &Position, moves: &[Move]) -> Vec<[u32; 2]> {
    let squares = || moves.iter().filter(|step| step.is_place()).map(|step| [step.row, step.column].map(u32::from));
    let has = |axis: usize, number: u32| squares().any(|square| square[axis] == number);
    let shown = |axis| if has(axis, 0) { Some(0) } else { has(axis, position.size().get()).then_some(1) };
    match (shown(0), shown(1)) {
        (Some(rows), Some(columns)) => vec![[rows, columns]],
        (Some(base), None) | (None, Some(base)) => vec![[base; 2]],
        (None, None) if has(0, 1) || has(1, 1) => vec![[1; 2], [0; 2]],
        (None, None) => vec![[0; 2], [1; 2]],
    }
}

/// The program's own `[]` or "No solution", if that ends the text. It shows that the log is whole, unless
/// the solver also prints it between its steps.
fn closing_denial(text: &str, last_step: u32) -> Option<Denial> {
    let mut rest = lines(text).skip(last_step as usize - 1);
    let steps = rest.next()?.before(text);
    let last = rest.filter(|line| !line.is_blank()).last()?.text.trim();
    let is_of_steps = has_any(last, PLACE) || lines(steps).any(|line| line.text.trim() == last);
    if matches!(last, "0" | "-1") { Some(Denial::Value) } else { denial(last) }.filter(|_| !is_of_steps)
}
