//! A step of a tree search, in words and marks.

use crate::base::bits::{low_bits, ones};
use crate::base::wording::{Grouped, counted};
use crate::board::position::Position;
use crate::board::square::{Line, Square};
use crate::draw::mark::MarkKind;
use crate::learn::method::Method;
use crate::learn::pseudocode::Action;
use crate::learn::slide::{LARGEST_IN_DETAIL, Slide};
use crate::learn::step::SearchStep;
use crate::learn::tree::{TreeSearch, squares_in};

/// `search` has just taken `step`, and has reached so many solutions.
pub(crate) fn describe(slide: &mut Slide, search: &TreeSearch, step: Option<&SearchStep>, solutions: u64) {
    slide.mark(MarkKind::Dim, search.queens[..search.given].iter().copied());
    if search.prunes() {
        let pruned = if let Some(SearchStep::Prune { squares, .. }) = step { &squares[..] } else { &[] };
        let before = pruned_before(search, &slide.position, pruned);
        slide.mark(MarkKind::Dim, before.iter().copied());
        if search.size <= LARGEST_IN_DETAIL {
            slide.mark(MarkKind::Cross, before);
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
            slide.set_heading(Action::Solution, &format!("Solution {}", Grouped(solutions)));
            slide.say("Every row has a queen, and none attacks another.");
            if !search.is_over() {
                slide.say("The search goes on, to find the rest.");
            }
        }
        None => {}
    }
    if let Some(row) = search.empty_row().filter(|_| search.prunes()) {
        slide.say(format!("{} has no square left, so this is a dead end.", slide.names.capital_row(row)));
        slide.mark(MarkKind::Highlight, squares_in(row, low_bits(search.size)));
    }
    if search.is_over() {
        slide.title = "The search is over".into();
        let found = if solutions == 0 { "no solution".into() } else { counted(solutions, "solution") };
        slide.say(format!("Every choice has been tried: this board has {found}."));
    }
}

/// The squares of the open rows that were ruled out before this step, which pruned the sorted squares `now`.
fn pruned_before(search: &TreeSearch, position: &Position, now: &[Square]) -> Vec<Square> {
    let mut before = position.unblocked_columns();
    for square in now {
        before[square.row as usize] ^= 1 << square.column;
    }
    ones(search.open).flat_map(|row| squares_in(row, before[row as usize] & !search.domain(row))).collect()
}

/// Crosses out the squares that have been tried in a row, left of a column.
fn mark_tried(slide: &mut Slide, search: &TreeSearch, row: u32, column: u32) {
    slide.mark(MarkKind::Reject, squares_in(row, low_bits(column) & search.domain(row)));
}

fn place(slide: &mut Slide, search: &TreeSearch, square: Square) {
    slide.set_heading(Action::Place, "A queen is placed");
    let (row, name) = (square.row, slide.names.square(square));
    let left = counted(search.domain(row).count_ones().into(), "square");
    if search.prunes() {
        let fewest = if search.method == Method::FewestOptions { ", and no open row has fewer" } else { "" };
        slide.say(format!("{} has {left} left{fewest}. The next to try is {name}.", slide.names.capital_row(row)));
    } else {
        slide.say(format!("No queen attacks {name}, so one goes there."));
        match ones(search.open).next() {
            Some(next) => slide.say(format!("On to {}.", slide.names.line(Line::Row(next)))),
            None => slide.say("That was the last row."),
        }
    }
    mark_tried(slide, search, row, square.column);
    slide.mark(MarkKind::Highlight, [square]);
}

fn reject(slide: &mut Slide, search: &TreeSearch, square: Square, attacker: Option<Square>) {
    slide.set_heading(Action::Reject, "A square is skipped");
    let name = slide.names.square(square);
    if let Some(queen) = attacker {
        let line = match (queen.row == square.row, queen.column == square.column) {
            (true, _) => "along its row",
            (_, true) => "down its column",
            _ => "along a diagonal",
        };
        slide.say(format!("The queen on {} attacks {name} {line}.", slide.names.square(queen)));
        slide.mark(MarkKind::Attack, [queen, square]);
    } else {
        slide.say(format!("{name} is blocked."));
        slide.mark(MarkKind::Highlight, [square]);
    }
    // A given queen who clashes is rejected in a row that is not open.
    if search.open >> square.row & 1 != 0 {
        mark_tried(slide, search, square.row, square.column + 1);
        if search.is_retreating() {
            slide.say(format!("{} has no square left.", slide.names.capital_row(square.row)));
        }
    }
}

fn prune(slide: &mut Slide, search: &TreeSearch, squares: &[Square], unsupported_in: Option<u32>) {
    let (number, first) = (counted(squares.len() as u64, "square"), squares[0]);
    slide.mark(MarkKind::Pruned, squares.iter().copied());
    if let Some(other) = unsupported_in {
        slide.set_heading(Action::Revise, "No support");
        let [row, support] = [first.row, other].map(|row| slide.names.line(Line::Row(row)));
        let (loss, them) = match squares.len() {
            1 => (format!("{} has lost its", slide.names.square(first)), "it"),
            _ => (format!("{number} of {row} have lost their"), "them"),
        };
        slide.say(format!("{loss} last support in {support}: each square left there attacks {them}."));
        slide.mark(MarkKind::Hint, squares_in(other, search.domain(other)));
        return;
    }
    slide.set_heading(Action::Prune, "Squares are pruned");
    match search.queens[search.given..].last() {
        Some(&queen) => {
            slide.say(format!("The queen on {} prunes {number} from the open rows.", slide.names.square(queen)));
            slide.mark(MarkKind::Highlight, [queen]);
        }
        None => slide.say(format!("The given queens prune {number} from the open rows.")),
    }
}

fn remove(slide: &mut Slide, search: &TreeSearch, square: Square) {
    slide.set_heading(Action::Remove, "Backtrack");
    let undone = if search.prunes() { ", and undo the pruning" } else { "" };
    let name = slide.names.square(square);
    slide.say(format!("Nothing is left to try with a queen on {name}, so lift her{undone}."));
    if !search.is_retreating() {
        slide.say("Try the next square of her row.");
    } else if !search.is_over() {
        slide.say(format!("{} has no square left either.", slide.names.capital_row(square.row)));
    }
    mark_tried(slide, search, square.row, square.column + 1);
    slide.mark(MarkKind::Highlight, [square]);
}
