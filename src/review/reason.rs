//! Puts a finding into words for the solver's author.

use crate::base::wording::counted;
use crate::board::square::Square;
use crate::grade::mistakes::{Mistake, likely_causes};
use crate::review::causes::Case;
use crate::review::judge::Finding::{self, *};
use crate::review::outcome::{Fault, FaultKind, Review};
use crate::review::safety::Safety;
use crate::review::walk::Walk;

pub(super) fn explain(walk: &Walk, safety: &Safety, finding: Finding) -> Review {
    let (suspect, steps) = match finding {
        Wrong(it) | GivesUp(it) | DeniesSolution(it) | EndsEarly(it) | StopsAtFirst(it) | CoversHalf(it)
        | GoesOn(it) => (Some(it), it.steps),
        Unsettled(Some(it)) => (Some(it), it.steps),
        Found(steps) => (None, steps),
        _ => (None, walk.moves.len()),
    };
    let solutions = safety.solutions.partition_point(|&reached| reached <= steps) as u32;
    let progress = format!("{} and {}", counted(steps as u64, "step"), counted(solutions.into(), "solution"));
    let mut review = Review {
        solutions,
        fault: None,
        steps: steps as u32,
        inconclusive: !matches!(finding, Found(_) | Complete | Wrong(_) | GivesUp(_) | DeniesSolution(_)),
        stops_at_first: matches!(finding, StopsAtFirst(_)),
        base: walk.log.bases[0],
        summary: format!("No wrong step, in {progress}.{}", remark(finding)),
    };
    let Some(suspect) = suspect else { return review };

    let is_at_end = matches!(finding, GivesUp(_) | EndsEarly(_) | CoversHalf(_))
        || (review.stops_at_first && walk.moves[steps - 1].is_place());
    let mut queens = walk.fixed.clone();
    for step in &walk.moves[..steps - usize::from(!is_at_end)] {
        if step.is_place() { queens.push(step.square()) } else { queens.truncate(queens.len() - 1) }
    }
    queens.truncate(suspect.depth.unwrap_or(usize::MAX));
    let case = Case { walk, suspect, queens: &queens, tests_after_placing: safety.tests_after_placing, is_at_end };
    let mut because = suspect.attacker;
    let square = walk.axes.name(suspect.square);
    let ends = format!("The log ends after {progress}, before the search is done: it may be cut short.");
    let mut message = match (finding, suspect.kind) {
        (_, FaultKind::Unsafe) => unsafe_square(&case, &mut review.inconclusive),
        (_, FaultKind::Repeated) => format!(
            "With {square} you reach a solution that you have reached before. Does a loop try a square twice, or can \
             the same queens come in another order?"
        ),
        (DeniesSolution(_), _) => format!(
            "With {square} you reach a solution, but your program says that there is none. Does it accept a full \
             board, and return that result from every level of the search?"
        ),
        (GoesOn(_), _) => format!(
            "With {square} you reach a solution, and then go on. The log does not show whether you kept it or refused it."
        ),
        (StopsAtFirst(_), _) => {
            "The log ends at its first solution, with no wrong step. That is right if one solution \
            was asked for. If all were, it is cut short, or the search should record the solution and go on."
                .into()
        }
        (CoversHalf(_), _)
            if walk.position.size().get().is_multiple_of(2) || tries_middle(walk, suspect.square.row) =>
        {
            format!(
                "{ends} It covers half of the first {}, which is right if you add the mirror images of its solutions.",
                walk.axes.nouns()[0]
            )
        }
        (CoversHalf(_), _) => format!("{ends} If it is whole, {}", Mistake::MiddleLeftOut.cause(walk.axes)),
        (EndsEarly(_), _) => match (!case.may_be_sound()).then(|| missed_for_cause(&case, &mut because)).flatten() {
            Some(words) => format!("{words} That holds if the log is whole, but it may be cut short."),
            None => format!("{ends} No step so far is wrong, but {square} is still to be tried.{}", smaller(walk)),
        },
        _ => missed_for_cause(&case, &mut because).unwrap_or_else(|| {
            let question = "Did your check refuse a safe square, or did the loop skip it or return too soon?";
            format!("{} {question}{}", never_tried(square), smaller(walk))
        }),
    };
    message += remark(finding);
    let line = walk.moves[steps - 1].line;
    // The number that ends a log may be the first digit of another.
    if !review.inconclusive && walk.log.may_end_mid_number && walk.moves.last().is_some_and(|last| last.line == line) {
        review.inconclusive = true;
        message = format!("The log may be cut short within its last number. If not: {message}");
    }
    let turn = |square| walk.axes.turn(square);
    let (queens, because) = (queens.into_iter().map(turn).collect(), because.into_iter().map(turn).collect());
    let fault = Fault { kind: suspect.kind, line, square: turn(suspect.square), queens, because, message };
    Review { summary: fault.message.clone(), fault: Some(fault), ..review }
}

/// What a finding adds to the words on the steps, after a space.
fn remark(finding: Finding) -> &'static str {
    match finding {
        Complete => " No solution was missed.",
        Unproven => " Some branches that you pruned were too large to check.",
        Unsettled(Some(_)) => {
            " If you test a queen after placing it, that is no fault: the log does not show it, or is cut short."
        }
        Unsettled(None) => {
            " The log does not show whether you refuse an unsafe last queen, so check the final answer too."
        }
        OverlooksGiven => {
            " The log does not show whether you refuse a board that clashes with a given queen, so check the final answer too."
        }
        TestsFullBoards => {
            " You seem to test only full boards, and a log of steps does not show that test, so check the final answer."
        }
        _ => "",
    }
}

/// The review of a log whose readings disagree. It has a fault only if both have.
pub(super) fn two_readings(walks: [&Walk; 2], [mut review, rival]: [Review; 2]) -> Review {
    let differ_in_base = walks[0].log.bases != walks[1].log.bases;
    let words = |walk: &Walk, review: &Review| {
        let reading = match walk.overwrites {
            _ if differ_in_base => format!("it counts from {}", review.base),
            true => format!("a queen replaces the one in its {}", walk.axes.nouns()[0]),
            false => "it shows every queen that is lifted".into(),
        };
        let line = review.fault.as_ref().map_or(String::new(), |fault| format!(", see line {}", fault.line));
        format!("If {reading}{line}: {}", review.summary)
    };
    let advice = match differ_in_base {
        true => "To settle it, say whether the log counts from 0 or from 1.",
        false => "To settle it, print \"remove ROW COLUMN\" for each queen that is lifted.",
    };
    review.summary =
        format!("The log can be read in two ways. {} {} {advice}", words(walks[0], &review), words(walks[1], &rival));
    let fault = rival.fault.and(review.fault).map(|fault| Fault { message: review.summary.clone(), ..fault });
    Review { fault, inconclusive: true, ..review }
}

fn unsafe_square(case: &Case, inconclusive: &mut bool) -> String {
    let (axes, square) = (case.walk.axes, case.suspect.square);
    let lead = format!("You put a queen on {}", axes.name(square));
    let Some(attacker) = case.suspect.attacker else {
        return format!("{lead}, which is blocked. Likely cause: {}", Mistake::IgnoresPosition.cause(axes));
    };
    let [row, column] = axes.nouns();
    let (line, mut question) = if attacker.row == square.row {
        (format!("their {row}"), "Do you clear its square when you backtrack?")
    } else if attacker.column == square.column {
        (format!("their {column}"), "Does your check look along that whole line?")
    } else {
        ("a diagonal".into(), "Does your check look along that whole line?")
    };
    if case.walk.position.queens().contains(&attacker) {
        question = "Does your check see the given queens?";
    }
    let mistakes = if *inconclusive { Vec::new() } else { case.mistakes().0 };
    let cause = likely_causes(&mistakes, axes).unwrap_or(question.into());
    let words = format!("{lead}, but the queen on {} attacks that square along {line}. {cause}", axes.name(attacker));
    // A solver that builds every board, or every permutation, and then tests it prints just the same log.
    if mistakes.contains(&Mistake::NoCheck) || mistakes.contains(&Mistake::NoDiagonals) {
        *inconclusive = true;
        return words + " If you test only full boards, that is no fault: check the final answer instead.";
    }
    // So does one that leaves the row of a given queen until last, and tests her there without a line in the log. If
    // that is the first row, the log is also that of a check which stops short of it.
    let is_row_left = case.walk.moves.iter().all(|step| step.square().row != attacker.row);
    if is_row_left && mistakes.iter().all(|&mistake| mistake == Mistake::ShortOfFirstRow) {
        *inconclusive = true;
        return words + " If you test the given queens last, that is no fault: check the final answer instead.";
    }
    words
}

/// A missed solution with its cause first, if that is known. The queen who seems to be in the way goes in `because`.
fn missed_for_cause(case: &Case, because: &mut Option<Square>) -> Option<String> {
    let ((mistakes, obstacle), axes) = (case.mistakes(), case.walk.axes);
    let words = format!("{} {}", likely_causes(&mistakes, axes)?, never_tried(axes.name(case.suspect.square)));
    let is_sure = |queen: &Square| !case.queens.contains(queen) || mistakes.iter().all(|&it| it == mistakes[0]);
    *because = obstacle.filter(is_sure);
    Some(match *because {
        Some(queen) if case.queens.contains(&queen) => {
            format!("{words} Your solver seems to think that the queen on {} attacks it.", axes.name(queen))
        }
        Some(queen) if queen == case.suspect.square => format!("{words} You had lifted a queen from that very square."),
        Some(queen) => format!("{words} The queen that you lifted from {} attacked it.", axes.name(queen)),
        None => words + &smaller(case.walk),
    })
}

fn never_tried(square: Square) -> String {
    format!("You never tried {square}, which is safe and leads to a solution.")
}

/// A question, after a space, if a log of some length keeps within a smaller board.
fn smaller(walk: &Walk) -> String {
    let (used, size) = (walk.moves.iter().map(|step| step.reach()).max().unwrap_or(0), walk.position.size().get());
    match used < size && walk.moves.len() > size as usize {
        true => format!(" The log keeps within a board of size {used}: did it run at that size?"),
        false => String::new(),
    }
}

fn tries_middle(walk: &Walk, row: u32) -> bool {
    walk.moves.iter().any(|step| step.square() == Square::new(row, walk.position.size().get() / 2))
}
