//! Decides which lone numbers and empty lists are boards, now that the other boards of the text are known.

use crate::board::square::Square;
use crate::text::characters::{append_digit, characters};
use crate::text::fault::{Fault, Outcome};
use crate::text::read::draft::{Draft, Drafts};
use crate::text::read::name::Role;
use crate::text::read::reading::Notation;

impl Drafts<'_> {
    /// `2413` is a board where the other boards have size 4, whatever its digits are. Any other number between such
    /// boards must be their size, a serial number or their total.
    pub fn decide_lone_numbers(&mut self) -> Outcome {
        let (width, is_alone) = (self.digits_in_a_board()?, self.boards == 0);
        let is_only =
            is_alone && !self.has_empty_list && self.of_kind(Notation::Number).count() == 1 && width.is_none();
        let mut figures = Vec::new();
        (self.boards, self.squares) = (0, 0);
        for draft in std::mem::take(&mut self.list) {
            if !matches!(draft.source.notation, Notation::Number | Notation::LabelledNumber) {
                self.push(draft)?;
                continue;
            }
            let (at, is_bare, digits) =
                (draft.source.at, draft.source.notation == Notation::Number, self.digits(&draft));
            let size = Some(digits.len() as u32);
            // With nothing else in the text, `231` is a board too, and so is `2419` at size 4.
            let is_only_board = is_only && (are_columns(&digits) || size == self.size() && digits.len() > 3);
            if let (true, &[bit @ 0..=1]) = (is_only, &digits[..]) {
                let squares = vec![Square::new(0, 0); bit as usize];
                self.push(Draft { size, squares, ..Draft::new(at, at, Notation::Grid) })?;
            } else if size == width || is_bare && (is_only_board || is_alone && is_likely_board(&digits)) {
                let squares = (0..).zip(digits).map(|(row, digit)| Square::new(row, digit)).collect();
                self.push(Draft { size, squares, ..Draft::new(at, at, Notation::Columns) })?;
            } else if is_bare {
                figures.push((at, digits.into_iter().fold(0, append_digit) as usize, self.boards));
            }
        }
        for (at, figure, boards_before) in figures {
            let after = self.list.partition_point(|draft| draft.source.end < at);
            if self.list.get(after).is_some_and(|list| list.source.at < at && list.source.notation.is_list_of_squares())
            {
                return Err(Fault::new(at, "this number stands alone among squares: give a row and a column"));
            } else if width.is_some()
                && ![boards_before, boards_before + 1, self.boards, width.unwrap_or(0) as usize].contains(&figure)
            {
                let cause = "is shorter or longer than the boards round it, and is not their size or number";
                return Err(Fault::new(at, format!("{figure} {cause}: mend it or remove it")));
            }
        }
        Ok(())
    }

    /// The number of digits that makes a lone number a board, if any number of the text looks like one.
    fn digits_in_a_board(&self) -> Outcome<Option<u32>> {
        let likely = |notation| {
            let numbers = self.of_kind(notation).map(|draft| (draft.source.at, self.digits(draft)));
            numbers.filter(|(_, digits)| is_likely_board(digits)).map(|(at, digits)| (at, digits.len() as u32, digits))
        };
        let Some(board) = self.list.iter().find(|draft| !draft.source.notation.is_undecided()) else {
            // `foo: 2413` could be a statistic. It is a board only if the size is 4, or another such number has 4 digits.
            let mut labelled = likely(Notation::LabelledNumber).map(|(_, width, _)| width);
            let labelled = labelled.next().filter(|&width| self.size().or(labelled.next()) == Some(width));
            return Ok(likely(Notation::Number).next().map(|(_, width, _)| width).or(labelled));
        };
        let mut numbers = likely(Notation::Number).filter(|&(_, width, _)| board.size.or(self.size()) == Some(width));
        let Some((at, width, digits)) = numbers.next() else { return Ok(None) };
        if numbers.next().is_none() {
            check_is_no_count(at, &digits)?;
        }
        Ok(Some(width))
    }

    /// One `[]` is no boards. Several are boards with no queens, and so is one beside unfinished boards, as in a log.
    /// Beside full boards it could be either, unless it has a name of its own, as in `conflicts: []` or a
    /// `solutions = []` above them.
    pub fn decide_empty_lists(&mut self) -> Outcome {
        let mut boards = self.list.iter().filter(|draft| draft.source.notation != Notation::EmptyList);
        let first = boards.clone().next().map(|board| (board.source.at, board.name.text(self.text)));
        let is_log =
            boards.any(|board| board.size.or(self.size()).is_some_and(|size| board.squares.len() < size as usize));
        let has_own_name = |draft: &Draft| match (draft.name.role, draft.name.text(self.text)) {
            (Role::Blocked, _) => true,
            (Role::Queens, _) | (_, "") => false,
            (role, name) => {
                first.is_some_and(|(at, other)| name != other && (role == Role::Unknown || draft.source.at < at))
            }
        };
        self.list.retain(|draft| draft.source.notation != Notation::EmptyList || !has_own_name(draft));
        if self.boards == 0 && self.list.len() == 1 {
            self.list.clear();
        }
        for draft in self.list.iter_mut().filter(|draft| draft.source.notation == Notation::EmptyList) {
            if self.boards > 0 && !is_log && draft.name.role != Role::Queens {
                let cause = "this empty list stands among boards, so it could be a board with no queens or say that \
                    there are none: print only the boards";
                return Err(Fault::new(draft.source.at, cause));
            }
            (draft.source.notation, draft.name.role) = (Notation::Pairs, Role::Queens);
        }
        Ok(())
    }

    fn of_kind(&self, notation: Notation) -> impl Iterator<Item = &Draft> {
        self.list.iter().filter(move |draft| draft.source.notation == notation)
    }

    fn digits(&self, number: &Draft) -> Vec<u32> {
        characters(&self.text[number.source.at as usize..]).map_while(|digit| digit.to_digit(10)).collect()
    }
}

/// Refuses the only number among boards in another form if it repeats a digit. Beside grids of size 5, `14200` is as
/// likely to be a count as a wrong board.
pub(crate) fn check_is_no_count<T: PartialEq>(at: u32, digits: &[T]) -> Outcome {
    let repeats = (1..digits.len()).any(|index| digits[..index].contains(&digits[index]));
    let cause = "this could be a count or a board: put a label such as \"Total:\" before a count";
    if repeats { Err(Fault::new(at, cause)) } else { Ok(()) }
}

/// Whether each digit is a column of a board with a row for each digit.
fn are_columns(digits: &[u32]) -> bool {
    digits.iter().all(|&digit| digit as usize <= digits.len())
}

/// Whether a number looks like a board by itself. A short one, such as `12`, is more often a count.
fn is_likely_board(digits: &[u32]) -> bool {
    digits.len() >= 4 && are_columns(digits)
}

#[test]
fn the_other_boards_decide_what_a_number_or_an_empty_list_is() {
    use super::examples::{BOTH, FIRST, check_at_size_4};
    check_at_size_4(&[
        ("4\n2413\n3142\n2", BOTH),
        ("2413\n.Q..\n...Q\nQ...\n..Q.", FIRST),
        ("2413\n314", "refused: 314 is shorter"),
        ("[1, 3, 0, 2]\n1400", "refused: a count or a board"),
        ("0 1\n1 3\n2\n3 2", "refused: stands alone among squares"),
        ("[]", ""),
        ("[]\n[(0, 1)]", "..../..../..../.... .Q../..../..../...."),
        ("[1, 3, 0, 2]\nconflicts: []", FIRST),
        ("[1, 3, 0, 2]\n[]\n[2, 0, 3, 1]", "refused: this empty list stands among boards"),
        ("Lösung: [1, 3, 0, 2]\nLösung: []", "refused: this empty list stands among boards"),
    ]);
}
