//! Reads the lines `place ROW COLUMN` and `remove ROW COLUMN`.

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::grade::words::{Lines, Word, Words};
use crate::review::moves::{Log, Move, MoveKind};
use crate::review::printed;
use crate::text::characters::without_colours;
use crate::text::fault::check_text;
use crate::text::read::reading::ParseOptions;

const PLACE: &str = "place placed placing";
const REMOVE: &str = "remove removed removing";
const COLUMN: &str = "column col c";
const FILLERS: &str = "row r queen q a the at on in from";

/// The moves of a log: those that it names or, if it names none, those between its boards.
pub(crate) fn read(position: &Position, text: &str, options: &ParseOptions) -> Result<Log> {
    check_text(text)?;
    let text = without_colours(text);
    let mut moves = Vec::new();
    for (line, content) in Lines::of(&text) {
        read_line(line, content, &mut moves);
    }
    if !moves.iter().any(|step| step.is_place()) {
        return printed::read(position, &text, options);
    }
    let size = position.size().get();
    let bases = options.base.map_or_else(|| bases(position, &moves), |base| [base as u32; 2]);
    let may_end_mid_number = text.ends_with(|last: char| last.is_ascii_digit())
        && moves.last().is_some_and(|last| last.column > 0 && 10 * u32::from(last.column) < size + bases[1]);
    for step in &mut moves {
        let is_place = step.is_place();
        for (number, base, noun) in [(&mut step.row, bases[0], "row"), (&mut step.column, bases[1], "column")] {
            *number = match u32::from(*number).checked_sub(base).filter(|&number| number < size) {
                Some(number) => number as u8,
                // A solver may print a lifted queen's column after it has reset it.
                None if !is_place => Move::UNSAID,
                None => {
                    let cause = format!(
                        "this {noun} is off a board of size {size}, whose {noun}s are {base} to {}: give the size at \
                         which the solver ran, or see whether its loop goes one step too far",
                        size - 1 + base
                    );
                    return Err(Error::InvalidText { line: step.line, column: 1, cause });
                }
            };
        }
    }
    Ok(Log { moves, bases, shows_boards: false, may_end_mid_number })
}

/// Adds the moves of a line. A verb within a sentence, as in "cannot place 3 4", is none.
fn read_line(line: u32, content: &str, moves: &mut Vec<Move>) {
    let (mut open, mut numbers, mut is_column_first) = (None, 0, false);
    let mut before = Word::default();
    for word in Words(content) {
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

/// What the rows and the columns count from. A 0 or the size settles each; failing that, one follows the other.
fn bases(position: &Position, moves: &[Move]) -> [u32; 2] {
    let (mut least, mut greatest) = ([u32::MAX; 2], [0; 2]);
    for square in moves.iter().filter(|step| step.is_place()).map(|step| step.square()) {
        least = [least[0].min(square.row), least[1].min(square.column)];
        greatest = [greatest[0].max(square.row), greatest[1].max(square.column)];
    }
    let shown = |axis: usize| match (least[axis], greatest[axis] == position.size().get()) {
        (0, _) => Some(0),
        (_, reaches_size) => reaches_size.then_some(1),
    };
    let starts_at_one = least.contains(&1) && !position.queens().iter().any(|queen| queen.row == 0);
    [0, 1].map(|axis| shown(axis).or(shown(1 - axis)).unwrap_or(starts_at_one.into()))
}
