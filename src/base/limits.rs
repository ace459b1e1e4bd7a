//! The largest input of each function. `docs/reference/limits.md` lists them, and the build hands them to TypeScript.

/// The size of any board.
pub(crate) const SIZE: u32 = 50_000_000;
/// The size of a board with queens or blocked squares to complete.
pub(crate) const COMPLETED_SIZE: u32 = 100_000;
/// The size of a position whose whole tree is searched: to count, to list or to trace. A row fits a word.
pub(crate) const SEARCHED_SIZE: u32 = 64;
/// The size of an empty board to count. The signatures of larger ones do not fit a word.
pub(crate) const COUNTED_SIZE: u32 = 28;
/// The free rows of a count that cannot be stopped.
pub(crate) const FREE_ROWS_COUNTED_AT_ONCE: u32 = 20;
/// The free rows of a position to list. Past that the first solution is out of reach.
pub(crate) const FREE_ROWS_LISTED: u32 = 32;
/// The size of a board all of whose solutions are held at once, as in an answer to grade.
pub(crate) const GRADED_SIZE: u32 = 14;
/// The rows and queens of all the boards of an answer past that size.
pub(crate) const GRADED_ITEMS: u64 = 1_000_000;
/// The size of a matrix that tests a validator. A driver writes a row or a column as one hexadecimal digit.
pub(crate) const TESTED_MATRIX_SIZE: u32 = 15;
/// The size of a puzzle, to make or to reason about.
pub(crate) const PUZZLE_SIZE: u32 = 32;
/// The size of a puzzle with a level.
pub(crate) const LEVELLED_SIZE: u32 = 12;
/// The least size of a puzzle with a level. Size 6 has only four solutions.
pub(crate) const LEAST_LEVELLED_SIZE: u32 = 7;
/// The level moves that hill climbing makes one after another.
pub(crate) const SIDEWAYS_MOVES: u32 = 1000;
/// The size of a board that is written or drawn square by square.
pub(crate) const WRITTEN_SIZE: u32 = 4096;
/// The size of a board in a picture, or in the element. The verdict of a larger one would freeze a page.
pub(crate) const DRAWN_SIZE: u32 = 1_000_000;
/// The free rows of a heatmap that is counted for a picture, which cannot be stopped.
#[cfg(target_arch = "wasm32")]
pub(crate) const FREE_ROWS_DRAWN: u32 = 16;
/// The squares of one result. Each is an array of its own in JavaScript, where a full heap ends the whole process.
#[cfg(target_arch = "wasm32")]
pub(crate) const SQUARES_RETURNED: usize = 20_000_000;
/// The characters of a mark's text.
pub(crate) const MARK_CHARACTERS: usize = 12;

/// The bytes of a text, as UTF-8. So an offset fits 32 bits.
pub(crate) const TEXT_BYTES: usize = 128 << 20;
/// The bytes of a file. UTF-16 takes two for each ASCII character.
#[cfg(target_arch = "wasm32")]
pub(crate) const FILE_BYTES: usize = 2 * TEXT_BYTES;
/// The boards of a text or an answer.
pub(crate) const BOARDS: usize = 1_000_000;
/// The queens and blocked squares of a text, the items of a line or list, and the rows of a block.
pub(crate) const ITEMS: usize = 20_000_000;
/// The depth of lists within lists in a text.
pub(crate) const NESTING: usize = 32;
