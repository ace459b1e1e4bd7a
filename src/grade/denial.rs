//! Recognises a line that says that there is no solution.
//!
//! Every word of it must be known. So `No solution yet`, `No solution file` and `I do not know the solution` deny nothing.

use crate::grade::words::{Words, is_prompt};

/// Each of these denies by itself.
const DENIALS: &str = "impossible unsolvable insoluble unsatisfiable unsat infeasible";
/// What a function returns, or a judge expects, where there is no solution.
const VALUES: &str = "none null nil nothing false no";
/// The `t` is that of `doesn't`.
const NEGATIONS: &str = "no not t cannot none zero false null nil keine aucune nessuna sin";
const SUBJECTS: &str = "solution solutions way ways placement placements arrangement arrangements configuration \
    configurations completion answer answers result results possible solvable satisfiable feasible solved placed place \
    completed solucion soluzione";
const FILLERS: &str = "a an the this that these there it is are was were be been has have does do can could doesn isn \
    aren couldn exist exists found find any such all valid safe safely available for of on with to in at and or so \
    given n x size board boards chessboard queen queens problem puzzle position input value case output status s sorry \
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
    let is_known =
        words.iter().all(|word| [DENIALS, VALUES, NEGATIONS, SUBJECTS, FILLERS].iter().any(|it| word.is_any(it)));
    let is_empty_list = ["[]", "[ ]", "{}", "()", "[-1]"].iter().any(|list| sentence.ends_with(list));
    // `Solution no 3` numbers a board.
    let numbers_board =
        Words(sentence).zip(Words(sentence).skip(1)).any(|(word, next)| word.is_any("no") && next.is_number());
    let is_numbered = numbers_board || words.last().is_some_and(|last| last.is_any("no")) && sentence != answer;
    match (count(DENIALS), count(NEGATIONS)) {
        _ if !is_known || is_numbered || sentence.contains('?') => None,
        (1, 0) => Some(Denial::Statement),
        (0, 0) if is_empty_list && (words.is_empty() || count(SUBJECTS) > 0) => Some(Denial::Statement),
        (0, 1) if count(SUBJECTS) > 0 => Some(Denial::Statement),
        _ if count(VALUES) == 1 && words.len() == 1 + count("output n") && !sentence.contains(',') => {
            Some(Denial::Value)
        }
        _ => None,
    }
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
        for line in
            ["No more solutions", "Errors: none", "not impossible", "No solution?", "Solution no. 3", "No input"]
        {
            assert_eq!(denial(line), None, "{line}");
        }
    }
}
