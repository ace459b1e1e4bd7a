//! Checks the lines that the reader left out, so that a damaged board is not lost among the titles.
//!
//! If every line was left out, the refusal quotes the one that is most like a board.

use crate::base::wording::quoted;
use crate::text::characters::{is_line_end, offset_of};
use crate::text::fault::{Fault, FaultKind, Outcome};
use crate::text::read::reading::{Source, lines_before};

/// At most this many bytes on either side of a board's start are compared, which keeps the check linear.
const LONGEST_SHAPE: usize = 200;

/// Refuses a line that was left out although it looks like the board before or after it. `Solution 2: 3 1` is refused
/// below `Solution 1: 2 4 1 3`, as it is probably a board that was cut short.
pub(crate) fn check(text: &str, sources: &[Source]) -> Outcome {
    for index in 0..=sources.len() {
        for (at, line) in
            lines_before(text, sources, index).filter(|(_, line)| line.bytes().any(|byte| byte.is_ascii_digit()))
        {
            let mut neighbours = sources[index.saturating_sub(1)..sources.len().min(index + 1)].iter();
            if neighbours.any(|board| is_alike(line.trim().as_bytes(), text.as_bytes(), board.at as usize)) {
                let cause = "looks like the boards around it, but is not a whole board: complete it or remove it";
                return Err(Fault::new(at, format!("{} {cause}", quoted(line.trim()))));
            }
        }
    }
    Ok(())
}

/// Whether a line is like that of the board at `at`: the same but for its digits, or with a number after the same label.
fn is_alike(line: &[u8], text: &[u8], at: usize) -> bool {
    let is_inside = |byte: &&u8| !matches!(byte, b'\n' | b'\r');
    let start = at - text[..at].iter().rev().take(LONGEST_SHAPE).take_while(is_inside).count();
    let end = at + text[at..].iter().take(LONGEST_SHAPE).take_while(is_inside).count();
    let label = text[start..at].trim_ascii_start();
    has_label(line, label) || !is_bare(line) && signs(line) == signs(text[start..end].trim_ascii())
}

/// Whether a line starts with a label, whatever the digits in it, and goes on with a number.
fn has_label(line: &[u8], label: &[u8]) -> bool {
    let mut rest = line.iter();
    let mut letters = label.iter().filter(|byte| !byte.is_ascii_digit());
    let starts_alike = letters.all(|byte| rest.find(|next| !next.is_ascii_digit()) == Some(byte));
    starts_alike && rest.next().is_some_and(u8::is_ascii_digit) && (label.ends_with(b") ") || !is_bare(label))
}

/// Whether text holds only numbers and the punctuation of any list, and so has no shape of its own.
fn is_bare(text: &[u8]) -> bool {
    text.iter().all(|byte| b"0123456789 \t,;|[](){}\"'*>#".contains(byte))
}

/// The set of the characters of a line that are not digits.
fn signs(line: &[u8]) -> u128 {
    line.iter().filter(|byte| !byte.is_ascii_digit()).fold(0, |set, byte| set | 1 << (byte & 127))
}

/// The refusal of a text in a form that is known and not read. It replaces one that would name only a symptom.
pub(crate) fn foreign_form(text: &str) -> Option<Fault> {
    let forms = [
        ("(define-fun", "this is an SMT-LIB model: print the values as a list, such as [1, 3, 0, 2]"),
        ("Columns 1 through", "MATLAB has cut this board into pieces: print it whole, with mat2str"),
    ];
    let is_numbered_queen = |bytes: &[u8]| matches!(bytes, [b',' | b';', b',' | b';', b'Q', b'0'..=b'9']);
    let numbered = "this looks like a numbered queen among blank cells: write Q for each queen, with no number";
    let fault = forms.into_iter().find_map(|(phrase, cause)| Some(Fault::new(text.find(phrase)? as u32, cause)));
    let fault = fault.or_else(|| address(text));
    fault.or_else(|| Some(Fault::new(text.as_bytes().windows(4).position(is_numbered_queen)? as u32 + 2, numbered)))
}

/// The refusal of an address, which Java and Python print for an object that does not show its contents.
fn address(text: &str) -> Option<Fault> {
    const JAVA: &str = "this is the address of a Java array, and not its contents: print the array with \
        Arrays.toString, or with Arrays.deepToString if it holds arrays";
    const GENERATOR: &str = "this is a Python generator, and not the boards that it yields: put list(…) round it, and \
        print that";
    const OBJECT: &str = "this is the address of a Python object, and not its contents: print the columns or the rows \
        that it holds";
    let java = ["[I@", "[C@", "[Z@", "[B@", "[S@", "[J@", "[Ljava."].map(|phrase| (phrase, JAVA));
    let mut forms = java.into_iter().chain([("<generator object ", GENERATOR), ("object at 0x", OBJECT)]);
    forms.find_map(|(phrase, cause)| Some(Fault::new(text.find(phrase)? as u32, cause)))
}

/// The refusal of a text with no board. It shows the line with the most numbers and queens, and what would mend it.
pub(crate) fn no_board(text: &str) -> Fault {
    if let Some(fault) = address(text) {
        return Fault { kind: FaultKind::NoBoard, ..fault };
    }
    let values = |line: &str| {
        let words = line.split(|character: char| !character.is_alphanumeric() && !"♛♕".contains(character));
        words.filter(|word| word.ends_with(|last: char| last.is_ascii_digit()) || word.chars().count() == 1).count()
    };
    let lines = text.rsplit(is_line_end).map(str::trim).filter(|line| !line.is_empty());
    let line = lines.max_by_key(|line| values(line)).unwrap_or(&text[..0]);
    let way_out = match values(line) {
        _ if line.contains("://") => "is a link: paste the board itself, as FEN or as rows",
        _ if line.starts_with('<') && line.ends_with('>') => "is markup: save the board as plain text",
        0 => "has no number or queen: give rows such as .Q.., columns such as [1, 3, 0, 2], or [] for no boards",
        1 => "has only a number or a mark: print the boards themselves, or [] for no boards",
        _ => "cannot be read: end any label with a colon, then give columns such as 1 3 0 2 or pairs such as (0, 1)",
    };
    let at = offset_of(line, text) as u32;
    let cause = format!("there is no board in the text. The line most like a board, {}, {way_out}", quoted(line));
    Fault {
        kind: FaultKind::NoBoard,
        ..Fault::new(at, if line.is_empty() { "there is no board: the text is empty" } else { &cause })
    }
}
