//! Laws of text: parsing undoes printing, and no text makes a reader panic.

use crate::support::{empty, from_columns, position, positions, seeded, size};
use nqueens::{Error, Position, Style, decode, parse};
use proptest::prelude::*;

/// What each style cannot show, worked out from the squares alone.
fn can_show(style: Style, board: &Position) -> bool {
    let (queens, blocked) = (board.queens(), board.blocked());
    let n = board.size().get() as usize;
    match style {
        Style::Rows | Style::Csv => {
            blocked.is_empty()
                || queens.iter().all(|queen| !blocked.contains(queen)) && queens.len() + blocked.len() < n * n
        }
        Style::Matrix | Style::Fen => blocked.is_empty(),
        Style::Columns => blocked.is_empty() && queens.windows(2).all(|pair| pair[0].row != pair[1].row),
        _ => true,
    }
}

fn assert_undone(board: &Position, styles: &[Style]) {
    for &style in styles.iter().filter(|&&style| style != Style::Svg) {
        let Ok(text) = board.format(style) else {
            assert!(!can_show(style, board), "{style} refuses {board:?}");
            continue;
        };
        assert!(can_show(style, board), "{style} loses a part of {board:?}");
        assert!(parse(&text, Some(board.size())) == Ok(vec![board.clone()]), "{style}: {text:.200}");
        // Without the size, a text may be refused. It is never read as another board, where the style shows the size.
        if style != Style::Algebraic && (style != Style::Columns || board.size().get() != 2) {
            match parse(&text, None) {
                Ok(boards) => assert!(boards == [board.clone()], "{style}: {text:.200}"),
                Err(error) => {
                    assert!(style == Style::Columns && error.to_string().contains("matrix"), "{text:.200}: {error}")
                }
            }
        }
    }
}

#[test]
fn parsing_undoes_printing_on_the_smallest_boards() {
    for n in 1..=3u32 {
        // Each square is free, a queen or blocked. The stride keeps a fifth of the boards of size 3.
        for mut code in (0..3u32.pow(n * n)).step_by(if n == 3 { 5 } else { 1 }) {
            let mut squares = [vec![], vec![], vec![]];
            for index in 0..n * n {
                squares[code as usize % 3].push((index / n, index % n));
                code /= 3;
            }
            assert_undone(&position(n, &squares[1], &squares[2]), Style::ALL);
        }
    }
}

#[test]
fn parsing_undoes_printing_for_every_list_of_columns_up_to_size_5() {
    for n in 4..=5u32 {
        for code in 0..(n + 1).pow(n) {
            let queens = (0..n).map(|row| (row, code / (n + 1).pow(row) % (n + 1))).filter(|&(_, column)| column < n);
            assert_undone(&position(n, &Vec::from_iter(queens), &[]), &[Style::Columns, Style::Algebraic, Style::Fen]);
        }
    }
}

#[test]
fn parsing_undoes_printing_at_size_100_000() {
    let n = 100_000;
    let board = from_columns(&Vec::from_iter((0..n).map(|row| (2 * row + u32::from(row < n / 2)) % n)));
    assert_undone(&board, &[Style::Columns, Style::Algebraic, Style::Fen]);
    assert_eq!(parse(&board.format(Style::Algebraic).unwrap(), None), Ok(vec![board]));
}

#[test]
fn a_square_whose_file_spells_a_word_is_still_a_square() {
    for file in ["q", "x", "xx", "xxx", "qq", "row", "col", "inf", "nan", "and", "true", "none", "board", "size"] {
        let column = file.bytes().fold(0, |sum, letter| sum * 26 + u32::from(letter - b'a') + 1) - 1;
        for rank in [1, 2, 10] {
            let board = position(2_000_000, &[(2_000_000 - rank, column)], &[]);
            assert_eq!(board.format(Style::Algebraic).unwrap(), format!("{file}{rank}"));
            assert_undone(&board, &[Style::Algebraic]);
        }
    }
}

#[test]
fn styles_that_draw_every_square_stop_at_size_4096() {
    for style in [Style::Rows, Style::Matrix, Style::Csv, Style::Svg] {
        assert!(matches!(empty(4097).format(style), Err(Error::TooLarge(message)) if message.contains("columns")));
    }
    assert_eq!(empty(4096).format(Style::Rows).unwrap().len(), 4096 * 4097 - 1);
}

#[test]
fn the_style_svg_is_the_scene_with_no_labels() {
    let board = position(4, &[(0, 1), (2, 3)], &[(1, 1)]);
    let mut scene = nqueens::Scene::new(board.clone()).unwrap();
    scene.set_coordinates(nqueens::Coordinates::None);
    assert_eq!(board.format(Style::Svg).unwrap(), scene.to_svg());
}

/// Pieces that reach deep into the readers when they are thrown together.
const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\r\n",
    " ",
    " ",
    "\t",
    ",",
    ", ",
    ";",
    "|",
    ":",
    "=",
    "->",
    "/",
    "//",
    "/*",
    "\\n",
    "\"",
    "'",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "0",
    "1",
    "2",
    "3",
    "4",
    "-1",
    "10",
    "0100",
    "2413",
    "1e9",
    "4294967296",
    "0.5",
    ".",
    "..",
    "Q",
    "Q",
    "x",
    "*",
    "#",
    "-",
    "_",
    "o",
    "+",
    "a",
    "b2",
    "q1",
    "♛",
    "·",
    "…",
    "│",
    "１",
    "\u{feff}",
    "\x1b[0m",
    "row",
    "col",
    "size",
    "queens",
    "blocked",
    "Solution",
    "Total",
    "is",
    "None",
    "true",
    "np.int64",
    "array",
    " w - ",
];

fn assert_answered(text: &str, given: Option<u32>) {
    match parse(text, given.map(size)) {
        Ok(boards) => assert!(boards.iter().flat_map(Position::queens).count() <= text.len()),
        Err(Error::InvalidText { line, column, cause }) => {
            assert!(line as usize + column as usize <= text.len() + 2 && line > 0 && column > 0 && !cause.is_empty());
        }
        Err(error) => assert_eq!(error.code(), "too-large"),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn parsing_undoes_printing(board in prop_oneof![positions(30, 30, 0), positions(8, 30, 30)]) {
        assert_undone(&board, Style::ALL);
    }

    #[test]
    fn no_text_makes_parse_panic(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40), given in prop::option::of(1..6u32)) {
        assert_answered(&pieces.concat(), given);
    }

    #[test]
    fn no_damage_to_a_board_makes_parse_panic(
        board in positions(6, 6, 0),
        style in prop::sample::select(&Style::ALL[..6]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, prop::sample::select(PIECES)), 1..4),
    ) {
        let mut text = Vec::from_iter(board.format(style).unwrap_or_default().chars());
        for (place, length, piece) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + length), piece.chars());
        }
        assert_answered(&String::from_iter(text), None);
    }

    #[test]
    fn no_bytes_make_decode_panic(bytes in prop::collection::vec(prop_oneof![Just(0u8), Just(0xff), Just(0xfe), Just(0xd8), any::<u8>()], 0..12)) {
        if let Ok(text) = decode(&bytes) {
            assert_answered(&text, None);
        }
    }

    #[test]
    fn a_grid_that_is_cut_off_is_refused(columns in Just(Vec::from_iter(0..7u32)).prop_shuffle(), cut in 9..55usize) {
        let board = from_columns(&columns);
        prop_assert!(parse(&board.format(Style::Rows).unwrap()[..cut], None).is_err());
    }
}
