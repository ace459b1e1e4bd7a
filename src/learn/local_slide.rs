//! A step of a local search, in words and marks.

use crate::base::wording::counted;
use crate::board::square::Square;
use crate::draw::mark::{Mark, MarkKind};
use crate::learn::local::LocalSearch;
use crate::learn::method::Method;
use crate::learn::pseudocode::Action;
use crate::learn::slide::{LARGEST_IN_DETAIL, Slide};
use crate::learn::step::SearchStep;
use crate::learn::tree::squares_in;

/// `search` has just taken `step`. `curve` holds the attacking pairs of each full board so far.
pub(crate) fn describe(slide: &mut Slide, search: &LocalSearch, step: Option<&SearchStep>, curve: &[u32]) {
    let pairs = counted(search.pairs.into(), "attacking pair");
    match step {
        Some(&SearchStep::Place { square }) => {
            slide.set_heading(Action::Place, "A queen is placed");
            let (row, name) = (slide.names.capital_row(square.row), slide.names.square(square));
            slide.say(format!("{row} gets a queen at random, on {name}."));
            slide.mark(MarkKind::Dim, [square]);
        }
        Some(&SearchStep::Move { square, from, .. }) => {
            describe_move(slide, search, square, from, curve[curve.len() - 2])
        }
        Some(SearchStep::Solution) => {
            slide.set_heading(Action::Solution, "A solution");
            slide.say(format!("No queen attacks another, after {}.", counted(curve.len() as u64 - 1, "move")));
            return;
        }
        Some(_) => {
            slide.set_heading(Action::Stuck, "Stuck");
            let cause = match search.options.method {
                Method::HillClimbing if search.level_moves > 0 => "The sideways moves are used up",
                Method::HillClimbing => "The climb ends",
                Method::MinConflicts => "The moves are used up",
                _ => "The cooling is over",
            };
            slide.say(format!("{cause}, with {pairs} left."));
        }
        None => {}
    }
    if search.empty != 0 {
        return;
    }
    if curve.len() == 1 && !search.is_over {
        slide.say(format!("The board has {pairs}."));
        slide.say(match search.options.method {
            Method::MinConflicts => "A number counts the queens that attack its square.",
            _ => "A number counts the pairs after a move to its square.",
        });
    }
    if search.options.method == Method::HillClimbing && search.pairs > 0 {
        describe_best_moves(slide, search);
    }
    if search.size <= LARGEST_IN_DETAIL {
        label_costs(slide, search);
    }
}

/// The move has changed the attacking pairs from `before`.
fn describe_move(slide: &mut Slide, search: &LocalSearch, square: Square, from: Square, before: u32) {
    let (method, after) = (search.options.method, search.pairs);
    slide.set_heading(Action::Move, "A queen is moved");
    slide.mark(MarkKind::Dim, if from == square { vec![square] } else { vec![from, square] });
    if search.refused > 0 {
        slide.say(format!("First the rule refuses {}.", counted(search.refused.into(), "worse move")));
    }
    let [origin, target] = [from, square].map(|square| slide.names.square(square));
    slide.say(match (square == from, after == before) {
        (true, _) => format!("The queen on {origin} stays."),
        (_, true) => format!("The queen on {origin} goes to {target}, and the pairs stay at {after}."),
        _ => format!("The queen on {origin} goes to {target}, and the pairs go from {before} to {after}."),
    });
    match method {
        Method::HillClimbing if after == before => {
            slide.set_heading(Action::MoveWithNoGain, &format!("Sideways move {}", search.level_moves));
        }
        Method::MinConflicts => {
            let (squares, least) = search.least_attacked(square.row);
            slide.say(format!("No square of her row has fewer attackers than {least}."));
            slide.mark(MarkKind::Highlight, squares);
        }
        Method::Annealing => {
            let temperature = two_places(search.temperature());
            if after > before {
                slide.set_heading(Action::MoveWithNoGain, "A worse board is accepted");
                let percent = two_places(100.0 * search.chance(after - before));
                slide.say(format!("At T = {temperature} that had a chance of {percent}%."));
            } else {
                slide.say(format!("The temperature T is {temperature}."));
            }
        }
        _ => {}
    }
}

/// A number to two decimal places, or with none if both would be zero: `0.50`, `1`.
fn two_places(number: f64) -> String {
    let hundredths = (number * 100.0).round() as u32;
    let (whole, rest) = (hundredths / 100, hundredths % 100);
    if rest == 0 { whole.to_string() } else { format!("{whole}.{rest:02}") }
}

/// Shows what hill climbing can do next, or why it can do nothing.
fn describe_best_moves(slide: &mut Slide, search: &LocalSearch) {
    let ((squares, least), pairs) = (search.best_moves(), search.pairs);
    if least < pairs {
        slide.say(format!("The best moves are framed, and leave {least}."));
    } else {
        let other = if least == pairs { ". The framed moves leave as many" } else { "" };
        slide.say(format!("No move leaves fewer than {pairs}, so this is a local minimum{other}."));
    }
    if least <= pairs {
        slide.mark(MarkKind::Highlight, squares);
    }
}

/// Writes on each square the number by which the method judges it.
fn label_costs(slide: &mut Slide, search: &LocalSearch) {
    let by_attackers = search.options.method == Method::MinConflicts;
    for row in 0..search.size {
        let queen = search.queen(row);
        let own = u64::from(by_attackers && search.attackers(queen) > 0) << queen.column;
        for square in squares_in(row, search.destinations(row) | own) {
            let cost = if by_attackers { search.attackers(square) } else { search.cost(square) };
            let text = cost.to_string();
            match slide.notes.iter_mut().find(|note| note.text == text) {
                Some(note) => note.squares.push(square),
                None => slide.notes.push(Mark::new(MarkKind::Label, vec![square]).with_text(text)),
            }
        }
    }
}
