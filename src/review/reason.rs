//! Puts a finding into words for the solver's author.

use crate::base::wording::counted;
use crate::board::square::Square;
use crate::grade::bugs::{Axes, Bug, Causes, Solver, transposed};
use crate::grade::patterns::{IGNORES_POSITION, middle_left_out};
use crate::review::judge::Finding;
use crate::review::outcome::{Fault, FaultKind, Review};
use crate::review::walk::Walk;

/// The moves with which a bug is compared.
const MOVES_COMPARED: usize = 20_000;

pub(crate) fn explain(walk: &Walk, finding: &Finding) -> Review {
    let (solutions, steps) = (finding.solutions, finding.steps as u32);
    let progress = format!("{} and {}", counted(steps.into(), "step"), counted(solutions.into(), "solution"));
    let mut review = Review {
        solutions,
        fault: None,
        steps,
        base: walk.log.bases[0],
        inconclusive: finding.is_unproven,
        summary: String::new(),
    };
    let Some(mut fault) = finding.fault.clone() else {
        let rest = match (finding.is_unproven, finding.is_at_end) {
            (true, _) => " Some branches that you pruned were too large to check.",
            (_, true) => " No solution was missed.",
            _ => "",
        };
        review.summary = format!("No wrong step, in {progress}.{rest}");
        return review;
    };
    let [row_base, column_base] = walk.log.bases;
    let bases = if walk.by_columns { [column_base, row_base] } else { [row_base, column_base] };
    let explainer = Explainer { walk, finding, axes: Axes { by_columns: walk.by_columns, bases } };
    // The number that ends a log may be the first digit of another.
    let may_be_cut = walk.log.may_end_mid_number && walk.moves.last().is_some_and(|last| last.line == fault.line);
    review.inconclusive = (finding.is_at_end && walk.log.denial.is_none()) || may_be_cut;
    fault.message = match fault.kind {
        FaultKind::Unsafe => explainer.unsafe_square(&fault),
        FaultKind::Missed => explainer.missed(&mut fault, &progress),
        FaultKind::Repeated => format!(
            "With {} you reach a solution that you have reached before. Does a loop try a square twice, or can the same \
             queens come in another order?",
            explainer.axes.name(fault.square)
        ),
    };
    if may_be_cut && !finding.is_at_end {
        fault.message = format!("The log may be cut short within its last number. If not: {}", fault.message);
    }
    if walk.by_columns {
        let squares = fault.queens.iter_mut().chain(&mut fault.because).chain([&mut fault.square]);
        squares.for_each(|square| *square = transposed(*square));
    }
    Review { summary: fault.message.clone(), fault: Some(fault), ..review }
}

struct Explainer<'a> {
    walk: &'a Walk,
    finding: &'a Finding,
    axes: Axes,
}

impl Explainer<'_> {
    fn unsafe_square(&self, fault: &Fault) -> String {
        let lead = format!("You put a queen on {}", self.axes.name(fault.square));
        let Some(&attacker) = fault.because.first() else {
            return format!("{lead}, which is blocked. Likely cause: {IGNORES_POSITION}");
        };
        let is_given = self.walk.position.queens().contains(&attacker);
        let [row, column] = self.axes.nouns();
        let (line, question) = if attacker.row == fault.square.row {
            (format!("their {row}"), " Do you clear her square when you backtrack?")
        } else if attacker.column == fault.square.column {
            (format!("their {column}"), " Does your check look along all of it?")
        } else {
            ("a diagonal".into(), " Does your check look along all of it?")
        };
        let question = if is_given { " Does your check see the given queens?" } else { question };
        let cause = self.causes(fault).0.sentences().unwrap_or_else(|| question.into());
        format!("{lead}, but the queen on {} attacks that square along {line}.{cause}", self.axes.name(attacker))
    }

    fn missed(&self, fault: &mut Fault, progress: &str) -> String {
        let (square, size) = (self.axes.name(fault.square), self.walk.position.size().get());
        let (causes, obstacle) = self.causes(fault);
        let mut reason = causes.sentences().unwrap_or_default();
        if let Some(queen) = obstacle.filter(|queen| causes.len() == 1 || !fault.queens.contains(queen)) {
            fault.because.push(queen);
            let name = self.axes.name(queen);
            reason = match fault.queens.contains(&queen) {
                true => format!(" Your solver seems to think that the queen on {name} attacks it.{reason}"),
                false => format!(" The queen that you lifted from {name} attacked it.{reason}"),
            };
        }
        let used = self.walk.moves.iter().map(|step| u32::from(step.row.max(step.column)) + 1).max().unwrap_or(0);
        if used < size && self.finding.steps > size as usize {
            reason += &format!(" The log keeps within a board of size {used}: did it run at that size?");
        }
        let untried = format!("You never tried {square}, which is safe and leads to a solution.");
        if !self.finding.is_at_end {
            let question = " Did your check refuse it, or did the loop pass it by or return too soon?";
            return untried + if reason.is_empty() { question } else { &reason };
        }
        let ends_full = self.walk.moves.last().is_some_and(|last| last.is_place()) && self.finding.solutions == 1;
        let has_middle = size % 2 == 0
            || self.walk.moves.iter().any(|step| step.square() == Square::new(fault.square.row, size / 2));
        let lead = format!("The log ends after {progress}, before the search is done: it may be cut short.");
        match () {
            _ if !reason.is_empty() => format!("{lead} If it is whole: {untried}{reason}"),
            _ if ends_full => format!(
                "{lead} If it is whole, the search stops at the first solution, which is right only if one was asked for."
            ),
            _ if self.finding.is_halved && has_middle => format!(
                "{lead} It covers half of the first {}, which is right if you add the mirror images of its solutions.",
                self.axes.nouns()[0]
            ),
            _ if self.finding.is_halved => format!("{lead} If it is whole, {}", middle_left_out(self.axes)),
            _ => format!("{lead} No step so far is wrong, but {square} is still to be tried."),
        }
    }

    /// The bugs that give the fault and the walk, and the queen that the first takes to attack the fault's square.
    fn causes(&self, fault: &Fault) -> (Causes, Option<Square>) {
        let (mut causes, mut obstacle) = (Causes::default(), None);
        for &bug in Bug::ALL {
            let Some(solver) = self.at_fault(bug, fault) else { continue };
            if solver.takes(fault.square) == (fault.kind == FaultKind::Unsafe) {
                causes.add(&bug.cause(self.axes));
                obstacle = obstacle.or(solver.obstacle(fault.square));
            }
        }
        (causes, obstacle)
    }

    /// A solver with the bug as it stands at the fault, if it would place each queen of the walk and no other.
    fn at_fault(&self, bug: Bug, fault: &Fault) -> Option<Solver<'_>> {
        let Walk { position, fixed, moves, .. } = self.walk;
        let moves = &moves[..self.finding.relevant_steps.min(MOVES_COMPARED)];
        let (mut solver, mut at_fault) = (Solver::new(bug, position, fixed), None);
        // For each position on the way down, the row that was filled and the columns that were tried.
        let mut tried = vec![(0, 0u64)];
        let is_exhausted = |solver: &Solver, (row, columns): (u32, u64)| {
            let is_left = |column: u32| columns >> column & 1 == 0 && solver.takes(Square::new(row, column));
            columns == 0
                || position.queens().iter().any(|given| given.row == row)
                || !(0..position.size().get()).any(is_left)
        };
        for (index, step) in moves.iter().enumerate() {
            if index + 1 == self.finding.steps && !self.finding.is_at_end {
                at_fault = Some(solver.clone());
            }
            if step.is_place() {
                let is_test =
                    self.finding.tests_after_placing && moves.get(index + 1).is_none_or(|next| !next.is_place());
                (is_test || solver.takes(step.square())).then_some(())?;
                let columns = tried.pop()?.1 | 1 << step.column;
                tried.extend([(step.row.into(), columns), (0, 0)]);
                solver.queens.push(step.square());
            } else {
                is_exhausted(&solver, tried.pop()?).then_some(())?;
                solver.lift();
            }
        }
        while let Some(level) = tried.pop().filter(|_| self.finding.is_at_end) {
            if solver.queens.len() == fault.queens.len() {
                at_fault = Some(solver.clone());
            }
            is_exhausted(&solver, level).then_some(())?;
            solver.lift();
        }
        let mut solver = at_fault.unwrap_or(solver);
        solver.queens.clone_from(&fault.queens);
        Some(solver)
    }
}
