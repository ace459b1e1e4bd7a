//! Recognises a line that says that there is no solution.
//!
//! Every word of it must be known. So `No solution yet`, `No solution file` and `I do not know the solution` deny nothing.

use crate::grade::words::{Word, Words, has_foreign, is_prompt};

/// Each of these denies by itself.
const DENIALS: &str = "impossible unsolvable insoluble unsatisfiable unsat infeasible";
/// What a function returns, or a judge expects, where there is no solution.
const VALUES: &str = "none null nil nothing false no";
/// The `t` is that of `doesn't`.
const NEGATIONS: &str = "no not t cannot unable none zero false null nil keine aucune nessuna sin";
const SUBJECTS: &str = "solution solutions way ways placement placements arrangement arrangements configuration \
    configurations completion possible solvable satisfiable feasible placed place completed solucion soluzione";
/// What may stand before a value: `Result: None`.
const LABELS: &str = "output result results answer answers n";
/// The other names that a list of boards is printed under.
const LISTS: &str = "res ans out sols board boards queens nqueens positions found got all final size";
const FILLERS: &str = "a an the this that these there it is are was were be been has have does do can could doesn isn \
    aren couldn exist exists found find any such all valid safe safely available for of on with to in at and or so \
    given x size board boards chessboard queen queens problem puzzle position input value case status s sorry solved \
    unfortunately without attacking each other hay existe";
/// Whole denials whose letters are not all ASCII.
const FOREIGN_DENIALS: &str = "keine lösung,no hay solución,pas de solution,sem solução,ет решени,无解";

/// How a line says that there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Denial {
    /// `None` or `false`. After boards, that is only what the search returned.
    Value,
    /// `No solution exists`, `UNSATISFIABLE` or `[]`.
    Statement,
}

/// How a line denies, if it does. A prompt before the denial and a remark after it are left out.
pub(crate) fn denial(line: &str) -> Option<Denial> {
    let answer = line.split_once(':').filter(|(start, _)| is_prompt(start)).map_or(line, |(_, rest)| rest).trim();
    let sentence = [" (", ". ", "! "].iter().fold(answer, |rest, end| rest.split(end).next().unwrap_or(rest));
    if has_foreign(sentence, FOREIGN_DENIALS) {
        return Some(Denial::Statement);
    }
    let words = Vec::from_iter(Words(sentence).filter(|word| !word.is_number()));
    let count = |list| words.iter().filter(|word| word.is_any(list)).count();
    let is_known = words
        .iter()
        .all(|word| [DENIALS, VALUES, NEGATIONS, SUBJECTS, LABELS, FILLERS].iter().any(|it| word.is_any(it)));
    let is_empty_list = ["[]", "[ ]", "{}", "()", "[-1]"].iter().any(|list| sentence.ends_with(list));
    // `No` is short for "number" in `Solution no. 3` and `No of solutions`, and a number after a sign is a count.
    let is_figure = |(word, next): (Word, Word)| {
        word.is_any("no") && (next.is_number() || next.is_any("of"))
            || next.is_number() && next.gap.contains([':', '=']) && !word.is_any("n size queens")
    };
    let has_figure = Words(answer).zip(Words(answer).skip(1)).take(words.len() + 1).any(is_figure);
    let is_value =
        words.split_last().is_some_and(|(last, rest)| last.is_any(VALUES) && rest.iter().all(|it| it.is_any(LABELS)));
    let has_subject = count(SUBJECTS) > 0 || sentence.contains("be solved");
    match (count(DENIALS), count(NEGATIONS)) {
        _ if !is_known || has_figure || sentence.contains('?') => None,
        (1, 0) => Some(Denial::Statement),
        (0, 0) if is_empty_list && (has_subject || count(LABELS) == words.len()) => Some(Denial::Statement),
        (0, 1) if has_subject => Some(Denial::Statement),
        _ => (is_value && !sentence.contains(',')).then_some(Denial::Value),
    }
}

/// Whether a line gives an empty list as something other than the answer, as `stack = []` does.
pub(crate) fn is_other_empty_list(line: &str) -> bool {
    let Some((label, _)) = line.split_once("[]") else { return false };
    let names_answer = |word: Word| [SUBJECTS, LABELS, LISTS].iter().any(|list| word.is_any(list));
    Words(label).any(|word| !word.is_number())
        && !Words(label).any(names_answer)
        && !is_prompt(label)
        && label.is_ascii()
}

/// Whether a line has words, and none that a title or a remark would have. It may be a board, such as `B D A C`.
pub(crate) fn is_unexplained(line: &str) -> bool {
    let is_usual = |word: Word| word.is_number() || word.is_any("queen queens nqueens solution solutions solver done");
    Words(line).next().is_some() && !Words(line).any(is_usual) && !is_prompt(line) && denial(line).is_none()
}
