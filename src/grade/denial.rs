//! Recognises a line that says that there is no solution.
//!
//! Every word of it must be known. So `No solution yet`, `No solution file` and `I do not know the solution` deny nothing.

use crate::grade::words::{Word, Words, is_prompt};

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
const FILLERS: &str = "a an the this that these there it is are was were be been has have does do can could doesn isn \
    aren couldn exist exists found find any such all valid safe safely available for of on with to in at and or so \
    given x size board boards chessboard queen queens problem puzzle position input value case status s sorry solved \
    unfortunately without attacking each other hay existe";
/// Whole denials whose letters are not all ASCII.
const OTHER_LANGUAGES: [&str; 6] =
    ["keine lösung", "no hay solución", "pas de solution", "sem solução", "ет решени", "无解"];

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
    if OTHER_LANGUAGES.iter().any(|phrase| sentence.to_ascii_lowercase().contains(phrase)) {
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

/// Whether a line has words, and none that a title or a remark would have. It may be a board, such as `B D A C`.
pub(crate) fn is_unexplained(line: &str) -> bool {
    let is_usual = |word: Word| word.is_number() || word.is_any("queen queens nqueens solution solutions solver done");
    Words(line).next().is_some() && !Words(line).any(is_usual) && !is_prompt(line) && denial(line).is_none()
}

#[cfg(test)]
mod tests {
    use crate::grade::denial::{Denial, denial};

    #[test]
    fn a_denial_has_one_negation_and_no_unknown_word() {
        for line in ["Solution doesn't exist", "Enter n: No solutions for n = 3.", "s UNSATISFIABLE", "result = []"] {
            assert_eq!(denial(line), Some(Denial::Statement), "{line}");
        }
        assert_eq!(denial("None"), Some(Denial::Value));
        for line in [
            "No more solutions",
            "Errors: none",
            "not impossible",
            "No solution?",
            "Solution no. 3",
            "No input",
            "No of ways: 3",
        ] {
            assert_eq!(denial(line), None, "{line}");
        }
    }
}
