//! What one cell of a grid, or one entry of a list, can hold.

use crate::text::characters::append_digit;

bitflags::bitflags! {
    /// A set of kinds of cell. What some of them mean depends on the others on the same board: see `grid.rs`.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(crate) struct Marks: u16 {
        const ZERO = 1;
        const ONE = 1 << 1;
        /// A whole number from 2.
        const NUMBER = 1 << 2;
        const MINUS_ONE = 1 << 3;
        /// A letter that is no other mark, and so at best a coordinate.
        const LETTER = 1 << 4;
        /// `None`, `null` or `nil`.
        const NOTHING = 1 << 5;
        /// No text between two separators.
        const BLANK = 1 << 6;
        /// `.`, `false`, or a glyph that only ever stands for an empty square.
        const DOT = 1 << 7;
        const DASH = 1 << 8;
        const UNDERSCORE = 1 << 9;
        const HASH = 1 << 10;
        const CROSS = 1 << 11;
        const STAR = 1 << 12;
        /// `o` or a filled shape, which some draw for a dark square and others for a queen.
        const SHADE = 1 << 13;
        const QUEEN = 1 << 14;
    }
}

impl Marks {
    pub const BINARY: Self = Self::ZERO.union(Self::ONE);
    pub const WHOLE: Self = Self::BINARY.union(Self::NUMBER);
    /// What a list of columns holds, with its padding.
    pub const IN_LIST: Self = Self::WHOLE.union(Self::MINUS_ONE).union(Self::NOTHING).union(Self::BLANK);
    /// What is never a square of a grid.
    pub const NEVER_IN_GRID: Self = Self::NUMBER.union(Self::MINUS_ONE).union(Self::LETTER);
    /// What people repeat to draw a line across the page.
    pub const RULE: Self = Self::DASH.union(Self::UNDERSCORE).union(Self::HASH).union(Self::STAR);
    /// The marks that are a queen wherever they stand.
    pub const ALWAYS_QUEEN: Self = Self::QUEEN.union(Self::ONE);
    /// The marks that are an empty square beside any queen.
    pub const ALWAYS_EMPTY: Self = Self::ZERO.union(Self::DOT).union(Self::DASH).union(Self::UNDERSCORE);
    /// The marks that are a queen only on a board with no `Q` or `1`.
    pub const MAYBE_QUEEN: Self = Self::CROSS.union(Self::STAR);

    /// The mark, if any, that a character stands for within a row such as `.Q..`.
    pub const fn of(character: char) -> Self {
        match character {
            '0' => Self::ZERO,
            '1' => Self::ONE,
            'Q' | 'q' | '♛' | '♕' | '👑' | '👸' => Self::QUEEN,
            '.' | '·' | '•' | '∙' | '⋅' | '・' | '‧' | '◦' => Self::DOT,
            '□' | '▢' | '▫' | '◻' | '◽' | '⬜' | '☐' | '░' => Self::DOT,
            '-' | '‐' | '‑' | '–' | '—' | '−' => Self::DASH,
            '_' => Self::UNDERSCORE,
            '#' => Self::HASH,
            'x' | 'X' | '×' | '✕' | '✖' | '✗' | '❌' => Self::CROSS,
            '*' | '∗' | '★' => Self::STAR,
            'o' | 'O' | '○' | '●' | '■' | '▪' | '◼' | '◾' | '⬛' => Self::SHADE,
            '▒' | '▓' | '█' | '🔲' | '🔳' | '🟥'..='🟫' => Self::SHADE,
            _ => Self::empty(),
        }
    }

    pub fn in_cells(cells: &[Cell]) -> Self {
        cells.iter().map(|cell| cell.marks()).collect()
    }
}

/// [`Marks::of`] each ASCII byte.
pub(crate) static BYTE_MARKS: [Marks; 256] = {
    let (mut table, mut byte) = ([Marks::empty(); 256], 0u8);
    while byte < 128 {
        table[byte as usize] = Marks::of(byte as char);
        byte += 1;
    }
    table
};

/// The place of one mark in the low four bits, and above them the value of a number or a letter.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cell(u32);

impl Cell {
    pub const BLANK: Self = Self::mark(Marks::BLANK);
    /// Greater numbers are held as this one, which is off every board.
    pub const GREATEST: u32 = u32::MAX >> 4;

    pub const fn mark(mark: Marks) -> Self {
        Self((mark.contains(Marks::ONE) as u32) << 4 | mark.bits().trailing_zeros())
    }

    pub fn number(value: u64) -> Self {
        let value = value.min(Self::GREATEST.into()) as u32;
        Self(value << 4 | value.min(2))
    }

    pub fn digit(character: char) -> Option<Self> {
        character.to_digit(10).map(|digit| Self::number(digit.into()))
    }

    pub fn letter(letter: u8) -> Self {
        Self(u32::from(letter.to_ascii_lowercase()) << 4 | Self::mark(Marks::LETTER).0)
    }

    pub const fn marks(self) -> Marks {
        Marks::from_bits_retain(1 << (self.0 & 15))
    }

    pub fn is(self, marks: Marks) -> bool {
        marks.intersects(self.marks())
    }

    /// The value of a whole number, the code of a letter, and 0 for any other mark.
    pub fn value(self) -> u32 {
        self.0 >> 4
    }
}

/// The number that cells spell, if each holds one digit of it.
pub(crate) fn value_of_digits(digits: &[Cell]) -> u64 {
    digits.iter().map(|digit| digit.value()).fold(0, append_digit)
}

/// The items between the blanks at either end.
pub(crate) fn trim<T>(items: &[T], is_blank: impl Fn(&T) -> bool) -> &[T] {
    let start = items.iter().position(|item| !is_blank(item)).unwrap_or(items.len());
    let end = items.iter().rposition(|item| !is_blank(item)).map_or(start, |last| last + 1);
    &items[start..end]
}

/// Whether cells number the columns of a grid: from 0 or 1 up to at least 2, or the same backwards.
pub(crate) fn is_numbering(cells: &[Cell]) -> bool {
    let [first, .., last] = cells else { return false };
    let (from, to) = (first.value(), last.value());
    let in_step = |(step, cell): (u32, &Cell)| cell.is(Marks::WHOLE) && cell.value().abs_diff(from) == step;
    from.min(to) <= 1 && from.max(to) >= 2 && (0..).zip(cells).all(in_step)
}
