//! Recognises source code that was handed in where its output was asked for.

use crate::grade::words::{Line, Words};

const OPENS_BLOCK: &str = "def function fn func pub public private static void int bool boolean while if elif for";
const STATEMENTS: [&str; 11] = [
    "return ",
    "import ",
    "#include",
    "using ",
    "package ",
    "print(",
    "printf(",
    "console.",
    "System.",
    "cout",
    "std::cout",
];

/// The first line of code in a text that is a program: one with two statements, or with nothing but one.
/// A single `print(solve(8))` above an answer only shows how that was made.
pub(crate) fn source_code<'a>(text: &str, prose: &[Line<'a>]) -> Option<Line<'a>> {
    let mut statements = prose.iter().filter(|line| is_statement(line.text.trim()));
    let first = *statements.next()?;
    (statements.next().is_some() || first.text.trim() == text.trim()).then_some(first)
}

/// Whether a line does something, as `for row in range(n):` does. A declaration such as `q = [1, 3, 0, 2];` is data.
fn is_statement(line: &str) -> bool {
    let mut words = Words(line);
    let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let is_keyword = first.gap.is_empty() && OPENS_BLOCK.split(' ').any(|keyword| keyword == first.text);
    let is_class = first.text == "class" && second.text.len() > 1 && !second.is_number();
    let has_body = line.ends_with([':', '{', '}', ';', ')']) || line.contains("return");
    STATEMENTS.iter().any(|start| line.starts_with(start))
        || has_body && (is_class || is_keyword && (line.contains('(') || line.contains("==")))
}

#[cfg(test)]
mod tests {
    use crate::grade::program::source_code;
    use crate::grade::words::prose;

    #[test]
    fn a_program_is_told_from_output_that_looks_like_code() {
        let is_code = |text| source_code(text, &prose(text)).is_some();
        assert!(is_code("def solve(n):\n    result = []\n    return result"));
        assert!(is_code("print(92)"));
        assert!(!is_code("print(solve(8))\n92"));
        assert!(!is_code("for n = 4:\n2\nfor n = 5:\n10"));
        assert!(!is_code("class 1:\n1 3 0 2\nclass 2:\nint q[] = {2, 0, 3, 1};"));
    }
}
