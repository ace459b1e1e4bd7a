//! Reads a log that shows the board at each step.

use crate::base::error::{Error, Result};
use crate::board::position::Position;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::grade::log::{Log, Move, MoveKind};
use crate::grade::words::{Line, Words, lines};
use crate::text::read::read_if_any;
use crate::text::read::reading::ParseOptions;

const NO_STEP: &str = "there is no step in the log: print \"place ROW COLUMN\" and \"remove ROW COLUMN\", with spaces \
    between them, or the board at each step";

/// The moves that lead from each board of a text to the next.
pub(super) fn read(position: &Position, text: &str, options: &ParseOptions) -> Result<Log> {
    let mut boards = Tracker { position, queens: Vec::new(), log: Log { shows_boards: true, ..Log::default() } };
    if !read_growing_lists(&mut boards, text, options)? {
        read_boards(&mut boards, text, options, 2)?;
    }
    if boards.log.moves.is_empty() { Err(Error::InvalidInput(NO_STEP.into())) } else { Ok(boards.log) }
}

/// The size of the first board of a text, if that board has at most one queen, as the first of a log does.
pub(super) fn drawn_size(text: &str, options: &ParseOptions) -> Option<Size> {
    let options = ParseOptions { size: None, ..options.clone() };
    let first_in = |text| read_if_any(text, &options).ok()?.ok()?.into_boards().into_iter().next();
    // The text may end within a board, so the lines before a blank one are tried too.
    let blank = lines(text).skip(1).find(|line| line.is_blank());
    let first = first_in(text).or_else(|| first_in(blank?.before(text)))?;
    Some(first.size()).filter(|size| size.get() > 1 && first.queens().len() <= 1)
}

/// Reads whole boards in any notation. If the last is cut off, it goes back a line or two, up to `retries` times.
fn read_boards(boards: &mut Tracker, text: &str, options: &ParseOptions, retries: u32) -> Result<()> {
    let size = boards.position.size();
    match read_if_any(text, &ParseOptions { size: Some(size), ..options.clone() }) {
        Ok(Err(_)) => Ok(()),
        Ok(Ok(reading)) => {
            boards.log.bases = [reading.base().map_or(0, |base| base as u32); 2];
            let (places, mut list) = (reading.lines(), reading.into_boards());
            // What is left of a board that was cut off may look like a smaller one.
            list.pop_if(|last| last.size() < size);
            for ([line, _], board) in places.into_iter().zip(list) {
                if board.size() != size {
                    let cause = format!("this board has size {}, but size {size} was asked for", board.size());
                    return Err(Error::InvalidText { line, column: 1, cause });
                }
                boards.show(board.queens(), line)?;
            }
            Ok(())
        }
        Err(error @ Error::InvalidText { line, .. }) if retries > 0 => {
            let mut rest = lines(text).skip(line as usize - 1);
            match rest.next().filter(|_| rest.count() <= 2 * size.as_usize()) {
                Some(last) if line > 1 => read_boards(boards, last.before(text), options, retries - 1).or(Err(error)),
                _ => Err(error),
            }
        }
        Err(error) => Err(error),
    }
}

/// Reads lists that hold only the rows filled so far: `[0]`, `[0, 2]`. Says whether the text is of that form.
fn read_growing_lists(boards: &mut Tracker, text: &str, options: &ParseOptions) -> Result<bool> {
    let size = boards.position.size().get();
    let lists = || {
        lines(text).filter_map(|Line { number, text }| {
            let (_, list) = text.trim_end().strip_suffix(']')?.split_once('[')?;
            list.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b',' | b' ')).then_some((number, list))
        })
    };
    let numbers = |list| Words(list).map(|word| u32::from(word.small_number()));
    if lists().map(|(_, list)| numbers(list).count()).find(|&length| length > 0) != Some(1) {
        return Ok(false);
    }
    let has_zero = || lists().any(|(_, list)| numbers(list).any(|number| number == 0));
    let base = options.base.map_or_else(|| u32::from(!has_zero()), |base| base as u32);
    boards.log.bases = [base; 2];
    for (line, list) in lists() {
        let queens = (0..).zip(numbers(list)).map(|(row, column)| Square::new(row, column.wrapping_sub(base)));
        let queens = Vec::from_iter(queens.take(size as usize + 1));
        if queens.iter().any(|queen| queen.row.max(queen.column) >= size) {
            let cause = format!("this list does not fit a board of size {size}: give the size at which the solver ran");
            return Err(Error::InvalidText { line, column: 1, cause });
        }
        boards.show(&queens, line)?;
    }
    Ok(true)
}

/// Turns boards into moves.
struct Tracker<'a> {
    position: &'a Position,
    /// The queens of the latest board, in the order in which they came, without the given ones.
    queens: Vec<Square>,
    log: Log,
}

impl Tracker<'_> {
    /// Moves on to a board with these queens, which are sorted.
    fn show(&mut self, queens: &[Square], line: u32) -> Result<()> {
        let kept = self.queens.iter().take_while(|queen| queens.binary_search(queen).is_ok()).count();
        while self.queens.len() > kept {
            self.log.moves.extend(self.queens.pop().map(|queen| Move::new(MoveKind::Remove, queen, line)));
        }
        let is_new = |queen: &&Square| !self.queens.contains(queen) && !self.position.queens().contains(queen);
        let mut new = queens.iter().filter(is_new).copied();
        let (first, second) = (new.next(), new.next());
        if second.is_some() {
            let cause = "this board has several new queens, so a step is missing: print the board each time a \
                queen is placed, starting with the first, and leave the rows without a queen empty";
            return Err(Error::InvalidText { line, column: 1, cause: cause.into() });
        }
        self.queens.extend(first);
        self.log.moves.extend(first.map(|queen| Move::new(MoveKind::Place, queen, line)));
        Ok(())
    }
}
