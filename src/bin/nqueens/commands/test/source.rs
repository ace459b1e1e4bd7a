//! Finds the functions to test in a source file. It follows only brackets, comments, strings and indentation, so it
//! also finds them in a file that does not compile.

use std::path::Path;

use nqueens::{Language, Problem};

/// The usual names of each problem's function, the likeliest first.
const NAMES: [(Problem, &[&str]); 4] = [
    (Problem::Valid, &["solve", "isValid", "is_valid"]),
    (Problem::Count, &["totalNQueens"]),
    (Problem::All, &["solveNQueens"]),
    (Problem::One, &["solve", "solveNQueens"]),
];

pub fn language_of(path: &Path) -> Option<Language> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "py" => Some(Language::Python),
        "java" => Some(Language::Java),
        "cpp" | "cc" | "cxx" => Some(Language::Cpp),
        "js" | "mjs" | "cjs" => Some(Language::JavaScript),
        _ => None,
    }
}

/// A word, or one character of punctuation.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// The brackets that are open round it.
    pub depth: usize,
    /// Its indentation, if it is the first of its line.
    indent: Option<usize>,
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// The tokens of a source, without its comments and strings.
pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let unread: &[(&str, &str)] = match language {
        Language::Python => &[("#", "\n"), ("'''", "'''"), ("\"\"\"", "\"\"\""), ("'", "'"), ("\"", "\"")],
        _ => &[("//", "\n"), ("/*", "*/"), ("#", "\n"), ("\"\"\"", "\"\"\""), ("`", "`"), ("'", "'"), ("\"", "\"")],
    };
    let (mut tokens, mut rest, mut depth) = (Vec::new(), source.trim_start(), 0usize);
    while let Some(first) = rest.chars().next() {
        // In JavaScript `#` starts a private name, and in C++ a line for the preprocessor.
        let opens =
            |(open, _): &&(&str, &str)| rest.starts_with(open) && !(*open == "#" && language == Language::JavaScript);
        if let Some((open, close)) = unread.iter().find(opens) {
            rest = skip_past(&rest[open.len()..], close).trim_start();
            continue;
        }
        let length =
            if is_in_word(first) { rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()) } else { first.len_utf8() };
        let start = source.len() - rest.len();
        let before = source[..start].trim_end_matches([' ', '\t']);
        let indent = (before.is_empty() || before.ends_with(['\n', '\r'])).then_some(start - before.len());
        depth = depth.saturating_sub(usize::from(matches!(first, ')' | ']' | '}')));
        tokens.push(Token { text: &rest[..length], start, depth, indent });
        depth += usize::from(matches!(first, '(' | '[' | '{'));
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The text after the end of a comment or a string. A plain quote that is never closed ends with its line.
fn skip_past<'a>(text: &'a str, close: &str) -> &'a str {
    let mut characters = text.char_indices();
    while let Some((index, character)) = characters.next() {
        if let Some(rest) = text[index..].strip_prefix(close) {
            return rest;
        } else if character == '\n' && matches!(close, "'" | "\"") {
            return &text[index..];
        } else if character == '\\' && close.ends_with(['\'', '"', '`']) {
            characters.next();
        }
    }
    ""
}

/// A class or a namespace, or else the body of a function.
#[derive(Clone, Copy)]
struct Scope<'a> {
    keyword: &'a str,
    name: &'a str,
    is_static: bool,
}

impl Scope<'_> {
    fn is_body(self) -> bool {
        !matches!(self.keyword, "class" | "struct" | "namespace")
    }
}

/// The scopes round each token, outermost first.
fn scopes<'a>(tokens: &[Token<'a>], language: Language) -> Vec<Vec<Scope<'a>>> {
    // Each open scope is kept with the indentation or the depth at which it ends.
    let (mut open, mut header, mut all) = (Vec::<(Scope, usize)>::new(), None::<Scope>, Vec::new());
    let mut indent = 0;
    for (index, token) in tokens.iter().enumerate() {
        let level =
            if language == Language::Python { token.indent.filter(|_| token.depth == 0) } else { Some(token.depth) };
        indent = level.unwrap_or(indent);
        open.retain(|&(_, end)| level.is_none_or(|level| level > end));
        let name = tokens.get(index + 1).map_or("", |next| next.text.trim_matches('{'));
        let named = || Scope { keyword: token.text, name, is_static: is_static(&tokens[..index]) };
        all.push(Vec::from_iter(open.iter().map(|&(scope, _)| scope)));
        match (language, token.text) {
            (Language::Python, "class" | "def") => header = Some(named()),
            (Language::Python, ":") if token.depth == 0 => open.extend(header.take().map(|scope| (scope, indent))),
            (Language::Python, _) => {}
            (_, "class" | "struct" | "namespace") => header = Some(named()),
            (_, "(") if index > 0 => {
                header = Some(Scope { keyword: "(", name: tokens[index - 1].text, is_static: false })
            }
            (_, ";") => header = None,
            (_, "{") => open.push((header.take().unwrap_or_else(named), token.depth)),
            _ => {}
        }
    }
    all
}

/// Whether the declaration that these tokens lead up to is static.
fn is_static(before: &[Token]) -> bool {
    before.iter().rev().take_while(|token| !matches!(token.text, ";" | "{" | "}")).any(|token| token.text == "static")
}

/// A function to test.
pub struct Function {
    pub language: Language,
    /// The whole file.
    pub source: String,
    pub problem: Problem,
    pub name: String,
    /// The function as an expression of its language, such as `Solution().totalNQueens`.
    pub call: String,
    pub is_in_class: bool,
}

/// The functions of a source: those with the usual names, or only that of one problem, which may have another name.
pub fn functions(source: &str, language: Language, only: Option<Problem>, name: Option<&str>) -> Vec<Function> {
    let tokens = tokens(source, language);
    let scopes = scopes(&tokens, language);
    let uses = |name: &str| Vec::from_iter((0..tokens.len()).filter(|&index| tokens[index].text == name));
    let find = |problem: Problem, wanted: &str| {
        let fits = |&index: &usize| {
            let parameter = only_parameter(&tokens, index, &scopes[index], language);
            parameter.is_some_and(|parameter| name.is_some() || problem != Problem::Valid || !is_size(parameter))
        };
        // Of several attempts in one file, a judge would call the one in `Solution`.
        let is_in_solution = |&index: &usize| scopes[index].last().is_some_and(|scope| scope.name == "Solution");
        let index = uses(wanted).into_iter().filter(fits).max_by_key(is_in_solution)?;
        let call = call(&scopes[index], wanted, is_static(&tokens[..index]), language);
        let is_in_class = !scopes[index].is_empty();
        Some(Function { language, source: source.into(), problem, name: wanted.into(), call, is_in_class })
    };
    let mut found = Vec::new();
    for (problem, names) in NAMES {
        if only.map_or(problem != Problem::One, |only| only == problem) {
            let names = name.as_ref().map_or(names, std::slice::from_ref);
            found.extend(names.iter().find_map(|name| find(problem, name)));
        }
    }
    // Solvers often have a helper named `solve` or `isValid`, which is not the exercise of that name.
    let is_call = |index: usize| {
        let caller = scopes[index].iter().find(|scope| scope.is_body());
        caller.is_some_and(|it| it.name != "main") && tokens.get(index + 1).is_some_and(|next| next.text == "(")
    };
    if found.len() > 1 {
        found.retain(|it| it.problem != Problem::Valid || !uses(&it.name).into_iter().any(is_call));
    }
    found
}

/// If the token at `index` names a function that is being defined, and that needs one argument, gives that parameter.
fn only_parameter<'a, 'b>(
    tokens: &'b [Token<'a>],
    index: usize,
    scopes: &[Scope],
    language: Language,
) -> Option<&'b [Token<'a>]> {
    let (before, mut rest) = (index.checked_sub(1).map_or("", |index| tokens[index].text), &tokens[index + 1..]);
    let is_assigned = language == Language::JavaScript && rest.first()?.text == "=" && before != ".";
    let is_defined = match language {
        Language::Python => before == "def",
        Language::JavaScript => is_assigned || before == "function" || !scopes.is_empty(),
        _ => before.ends_with(is_in_word) || matches!(before, ">" | "]" | "&" | "*"),
    };
    if !is_defined || scopes.iter().any(|scope| scope.is_body()) {
        return None;
    }
    if is_assigned && rest.get(2)?.text == "=" {
        // An arrow function with no brackets round its parameter.
        return Some(&rest[1..2]);
    }
    let open = rest.iter().take(if is_assigned { 4 } else { 1 }).position(|token| token.text == "(")?;
    let depth = rest[open].depth + 1;
    rest = &rest[open + 1..];
    let mut angles = 0;
    let parameters = rest[..rest.iter().position(|token| token.depth < depth)?].split(|token| {
        angles += i32::from(token.text == "<") - i32::from(token.text == ">");
        token.text == "," && token.depth == depth && angles == 0
    });
    let mut needed = parameters.filter(|parameter| {
        let is_given = parameter.first().is_some_and(|first| !matches!(first.text, "self" | "cls" | "*" | "." | "/"));
        is_given && parameter.iter().all(|token| token.text != "=")
    });
    needed.next().filter(|_| needed.next().is_none())
}

fn is_size(parameter: &[Token]) -> bool {
    let has = |words: &[&str]| parameter.iter().any(|token| words.contains(&token.text));
    has(&["int", "n", "N", "size", "row", "col"]) && !has(&["[", "<", "*"])
}

/// The expression for a function within these classes and namespaces. Each call gets a new object, as on a judge.
fn call(scopes: &[Scope], name: &str, is_static: bool, language: Language) -> String {
    let separator = if language == Language::Cpp { "::" } else { "." };
    let path =
        |scopes: &[Scope]| Vec::from_iter(scopes.iter().map(|it| it.name).filter(|it| !it.is_empty())).join(separator);
    let Some(owner) = scopes.last() else {
        return format!("{}{name}", if language == Language::Java { "new Solution()." } else { "" });
    };
    match language {
        Language::Python => format!("{}().{name}", path(scopes)),
        _ if is_static || owner.keyword == "namespace" => format!("{}{separator}{name}", path(scopes)),
        Language::Cpp => format!("{}().{name}", path(scopes)),
        Language::Java if scopes.len() > 1 && !owner.is_static => {
            format!("new {}().new {}().{name}", path(&scopes[..scopes.len() - 1]), owner.name)
        }
        _ => format!("new {}().{name}", path(scopes)),
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::commands::test::source::{functions, language_of};

    #[test]
    fn the_functions_are_found_and_helpers_are_not() {
        let cases: Vec<(String, String, Vec<String>)> =
            serde_json::from_str(include_str!("../../../../../tests/data/sources.json")).unwrap();
        for (file, source, calls) in cases {
            let found = functions(&source, language_of(Path::new(&file)).unwrap(), None, None);
            assert_eq!(Vec::from_iter(found.into_iter().map(|function| function.call)), calls, "{file}");
        }
    }
}
