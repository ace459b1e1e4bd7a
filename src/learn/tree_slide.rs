//! A step of a tree search, in words and marks.

use crate::base::bits::{low_bits, ones};
use crate::base::wording::{Grouped, counted};
use crate::board::position::Position;
use crate::board::square::Square;
use crate::draw::mark::MarkKind;
use crate::learn::method::Method;
use crate::learn::pseudocode::Action;
use crate::learn::slide::{LARGEST_IN_DETAIL, Slide};
use crate::learn::step::SearchStep;
use crate::learn::tree::{TreeSearch, add_squares, unblocked};

/// `search` has just taken `step`, and has reached so many solutions.
pub(crate) fn tell(slide: &mut Slide, search: &TreeSearch, step: Option<&SearchStep>, solutions: u64) {
    slide.mark(MarkKind::Dim, &search.queens[..search.given]);
    if search.prunes() {
        let pruned = if let Some(SearchStep::Prune { squares, .. }) = step { &squares[..] } else { &[] };
        let before = pruned_before(search, &slide.position, pruned);
        slide.mark(MarkKind::Dim, &before);
        if search.size <= LARGEST_IN_DETAIL {
            slide.mark(MarkKind::Cross, &before);
        }
        let left = |row| (search.open >> row & 1 != 0).then(|| search.domain(row).count_ones());
        slide.left = (0..search.size).map(left).collect();
    }
    match step {
        Some(&SearchStep::Place { square }) => place(slide, search, square),
        Some(&SearchStep::Reject { square, attacker }) => reject(slide, search, square, attacker),
        Some(SearchStep::Prune { squares, unsupported_in }) => prune(slide, search, squares, *unsupported_in),
        Some(&SearchStep::Remove { square }) => remove(slide, search, square),
        Some(_) => {
            slide.head(Action::Solution, &format!("Solution {}", Grouped(solutions)));
            slide.say(format_args!("Every row has a queen, and none attacks another."));
            if !search.is_over() {
                slide.say(format_args!("The search goes on, to find the rest."));
            }
        }
        None => {}
    }
    if let Some(row) = search.empty_row().filter(|_| search.prunes()) {
        slide.say(format_args!("Row {row} has run out: a dead end."));
        mark_row(slide, MarkKind::Highlight, row, low_bits(search.size));
    }
    if search.is_over() {
        slide.title = "The search is over".into();
        let found = if solutions == 0 { "no solution".into() } else { counted(solutions, "solution") };
        slide.say(format_args!("Every choice has been tried: this board has {found}."));
    }
}

/// The squares of the open rows that were ruled out before this step, which pruned the sorted squares `now`.
fn pruned_before(search: &TreeSearch, position: &Position, now: &[Square]) -> Vec<Square> {
    let mut before = unblocked(position);
    for square in now {
        before[square.row as usize] ^= 1 << square.column;
    }
    let mut squares = Vec::new();
    for row in ones(search.open) {
        add_squares(&mut squares, row, before[row as usize] & !search.domain(row));
    }
    squares
}

fn mark_row(slide: &mut Slide, kind: MarkKind, row: u32, columns: u64) {
    let mut squares = Vec::new();
    add_squares(&mut squares, row, columns);
    slide.mark(kind, &squares);
}

/// Crosses out the squares that have been tried in a row, left of a column.
fn mark_tried(slide: &mut Slide, search: &TreeSearch, row: u32, column: u32) {
    mark_row(slide, MarkKind::Reject, row, low_bits(column) & search.domain(row));
}

fn place(slide: &mut Slide, search: &TreeSearch, square: Square) {
    slide.head(Action::Place, "Place a queen");
    let (row, left) = (square.row, counted(search.domain(square.row).count_ones().into(), "square"));
    if search.prunes() {
        let fewest = if search.method == Method::FewestOptions { ", and no open row has fewer" } else { "" };
        slide.say(format_args!("Row {row} has {left} left{fewest}. The next to try is {square}."));
    } else {
        slide.say(format_args!("No queen attacks {square}, so one goes there."));
        match ones(search.open).next() {
            Some(next) => slide.say(format_args!("On to row {next}.")),
            None => slide.say(format_args!("That was the last row.")),
        }
    }
    mark_tried(slide, search, row, square.column);
    slide.mark(MarkKind::Highlight, &[square]);
}

fn reject(slide: &mut Slide, search: &TreeSearch, square: Square, attacker: Option<Square>) {
    slide.head(Action::Reject, "Skip a square");
    if let Some(queen) = attacker {
        let line = match (queen.row == square.row, queen.column == square.column) {
            (true, _) => "along its row",
            (_, true) => "down its column",
            _ => "along a diagonal",
        };
        slide.say(format_args!("The queen on {queen} attacks {square} {line}."));
        slide.mark(MarkKind::Attack, &[queen, square]);
    } else {
        slide.say(format_args!("{square} is blocked."));
        slide.mark(MarkKind::Highlight, &[square]);
    }
    // A given queen who clashes is rejected in a row that is not open.
    if search.open >> square.row & 1 != 0 {
        mark_tried(slide, search, square.row, square.column + 1);
        if search.is_retreating() {
            slide.say(format_args!("Row {} has no square left.", square.row));
        }
    }
}

fn prune(slide: &mut Slide, search: &TreeSearch, squares: &[Square], unsupported_in: Option<u32>) {
    let (number, first) = (counted(squares.len() as u64, "square"), squares[0]);
    slide.mark(MarkKind::Pruned, squares);
    if let Some(other) = unsupported_in {
        slide.head(Action::Revise, "No support");
        let row = first.row;
        match squares.len() {
            1 => slide.say(format_args!("{first} has lost its last support in row {other}: each square left there attacks it.")),
            _ => slide.say(format_args!(
                "{number} of row {row} have lost their last support in row {other}: each square left there attacks them."
            )),
        }
        mark_row(slide, MarkKind::Hint, other, search.domain(other));
        return;
    }
    slide.head(Action::Prune, "Prune");
    match search.queens[search.given..].last() {
        Some(&queen) => {
            slide.say(format_args!("The queen on {queen} prunes {number} from the open rows."));
            slide.mark(MarkKind::Highlight, &[queen]);
        }
        None => slide.say(format_args!("The given queens prune {number} from the open rows.")),
    }
}

fn remove(slide: &mut Slide, search: &TreeSearch, square: Square) {
    slide.head(Action::Remove, "Backtrack");
    let undone = if search.prunes() { ", and undo the pruning" } else { "" };
    slide.say(format_args!("Nothing is left to try with a queen on {square}, so lift her{undone}."));
    if !search.is_retreating() {
        slide.say(format_args!("Try the next square of her row."));
    } else if !search.is_over() {
        slide.say(format_args!("Row {} has no square left either.", square.row));
    }
    mark_tried(slide, search, square.row, square.column + 1);
    slide.mark(MarkKind::Highlight, &[square]);
}
