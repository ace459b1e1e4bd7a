//! Refuses a text that is not the output of a program that ended well: a crash report, or the program's source.
//!
//! What a program printed before it crashed or was stopped may be only a part of its answer, so it is neither correct
//! nor wrong.

use crate::base::error::Result;
use crate::grade::words::{FOREIGN_ERRORS, Line, Word, Words, has_foreign, prose};

/// What runtimes, shells, sanitizers and judges say. Case and punctuation do not matter.
const REPORTS: &str = "error,exception,traceback,fatal,panic,panicked,goroutine,assertion,uncaught,unhandled,crashed,\
    segmentation fault,segfault,core dumped,illegal instruction,abort trap,aborted,killed,terminate called,\
    stack overflow,overflowed its stack,stack smashing,double free,invalid pointer,access violation,stopped working,\
    out of memory,memory allocation,bad alloc,broken pipe,sigsegv,sigabrt,sigkill,sigterm,sigfpe,sigbus,sigxcpu,\
    by signal,with signal,received signal,interrupted,timed out,out of time,limit exceeded,limit reached,tle,gave up,\
    giving up,command not found,no such file,permission denied,not recognized,not implemented,\
    corrupted,invalid next size,out of range,out of bounds,index exceeds,space overflow,heap exhausted,cannot allocate,\
    died at,pl line,prelude head,non exhaustive,execution halted,exited abnormally,command failed,bpt trap,\
    output truncated,speicherzugriffsfehler,de segmentation,de segmento,di segmentazione";
/// These report a stop, unless a number follows them: `Timeout: 60` is a setting.
const LIMITS: &str = "timeout,time out,time limit,max iterations,maximum iterations,max steps";
/// The ends of names such as `IndexError` and `AddressSanitizer`.
const NAME_ENDINGS: [&str; 4] = ["Error", "Exception", "Interrupt", "Sanitizer"];

/// The keywords that open a block of code, and the starts of other statements.
const OPENS_BLOCK: &str = "def function fn func pub public private static void int bool boolean while if elif for";
const STATEMENTS: &str = "return ,import ,#include,using ,package ,print(,printf(,console.,System.,cout,std::cout";

/// The prose of a text that is the output of a program that ended well. Any other text is refused.
pub(crate) fn check_output(text: &str) -> Result<Vec<Line<'_>>> {
    let prose = prose(text);
    let crash = prose.iter().find(|line| is_crash_report(line.text));
    // A traceback quotes code, and code may have the word "error". The one that comes first says which this is.
    match (source_code(text, &prose), crash) {
        (Some(code), crash) if crash.is_none_or(|crash| code.number <= crash.number) => {
            Err(code.refusal("is source code: run the program, and give what it prints"))
        }
        (_, Some(crash)) => {
            Err(crash.refusal("shows that the program failed or was stopped: fix that, and run it again"))
        }
        _ => Ok(prose),
    }
}

/// The line that says what went wrong, if a text is a crash report. A traceback starts with a line that does not.
pub(crate) fn error_line(text: &str) -> Option<&str> {
    let prose = prose(text);
    let mut reports = prose.iter().filter(|line| is_crash_report(line.text));
    let first = reports.clone().next()?;
    let names_error = |line: &&Line| ["Error:", "error:", "Exception"].iter().any(|name| line.text.contains(name));
    let is_source = source_code(text, &prose).is_some_and(|code| code.number <= first.number);
    (!is_source).then(|| reports.find(names_error).unwrap_or(first).text.trim())
}

/// Whether a line is a part of a crash report, as `Segmentation fault (core dumped)` is.
fn is_crash_report(line: &str) -> bool {
    let words = Vec::from_iter(Words(line));
    let is_name = |word: &Word| NAME_ENDINGS.iter().any(|end| word.text.len() > end.len() && word.text.ends_with(end));
    words.iter().any(is_name)
        || REPORTS.split(',').any(|phrase| affirms(&words, phrase, |_| true))
        || LIMITS.split(',').any(|phrase| affirms(&words, phrase, |next| !next.is_number()))
        || has_foreign(line, FOREIGN_ERRORS) && words.last().is_none_or(|last| last.text != "0")
        || line.starts_with("^C")
        || is_termination(&words)
        || is_failed_exit(&words)
}

/// Whether the words hold a phrase, and do not take it back as `no error` and `timed out: false` do.
fn affirms(words: &[Word], phrase: &str, allows_next: fn(Word) -> bool) -> bool {
    (0..words.len()).any(|start| {
        let mut rest = words[start..].iter().copied();
        phrase.split(' ').all(|part| rest.next().is_some_and(|word| word.text.eq_ignore_ascii_case(part)))
            && !words[..start].last().is_some_and(|before| before.is_any("no not without"))
            && match (rest.next(), rest.next()) {
                (Some(last), None) if last.is_any("0 false no none") => false,
                (next, _) => next.is_none_or(allows_next),
            }
    })
}

/// A shell says `Terminated: 15` or `[1]+  Stopped  ./a.out`, and a test says `FAILED`. A program's own
/// `Search terminated`, `Stopped after one solution` and `Failed: 0` report nothing.
fn is_termination(words: &[Word]) -> bool {
    let is_lead = |word: &Word| word.is_number() || word.is_any("bash sh zsh line");
    let Some(start) = words.iter().position(|word| !is_lead(word)) else { return false };
    let stands_alone = words.get(start + 1).is_none_or(|next| next.gap.starts_with("  ") && !next.is_number());
    words[start].is_any("terminated hangup abort") && !words.iter().any(|word| word.is_any("normally successfully"))
        || words[start].is_any("stopped suspended failed failure") && stands_alone
}

/// An exit status other than 0, as in `Process finished with exit code 139`.
fn is_failed_exit(words: &[Word]) -> bool {
    let is_status = |pair: &[Word]| {
        pair[0].is_any("code status returned value exited") && pair[1].is_number() && pair[1].small_number() > 0
    };
    words.iter().any(|word| word.is_any("exit exited process")) && words.windows(2).any(is_status)
}

/// The first line of code in a text that is a program: one with two statements, or with nothing but one.
/// A single `print(solve(8))` above an answer only shows how that was made.
fn source_code<'a>(text: &str, prose: &[Line<'a>]) -> Option<Line<'a>> {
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
    STATEMENTS.split(',').any(|start| line.starts_with(start))
        || has_body && (is_class || is_keyword && (line.contains('(') || line.contains("==")))
}
