//! Recognises the report of a program that did not end well: it crashed, was stopped, gave up or never started.
//!
//! What such a program printed may be only a part of its answer, so it is neither correct nor wrong.

use crate::grade::words::{Word, Words};

/// What runtimes, shells, sanitizers and judges say. Case and punctuation do not matter.
const REPORTS: &str = "error,exception,traceback,fatal,panic,panicked,goroutine,assertion,uncaught,unhandled,crashed,\
    segmentation fault,segfault,core dumped,illegal instruction,abort trap,aborted,killed,terminate called,\
    stack overflow,overflowed its stack,stack smashing,double free,invalid pointer,access violation,stopped working,\
    out of memory,memory allocation,bad alloc,broken pipe,sigsegv,sigabrt,sigkill,sigterm,sigfpe,sigbus,sigxcpu,\
    by signal,with signal,received signal,interrupted,timed out,out of time,limit exceeded,limit reached,tle,gave up,\
    giving up,command not found,no such file,permission denied,not recognized,not implemented,\
    corrupted,invalid next size,out of range,out of bounds,index exceeds,space overflow,heap exhausted,cannot allocate,\
    died at,pl line,prelude head,non exhaustive,execution halted,exited abnormally,command failed,bpt trap,\
    output truncated,speicherzugriffsfehler,de segmentation,de segmento";
/// These report a stop, unless a number follows them: `Timeout: 60` is a setting.
const LIMITS: &str = "timeout,time out,time limit,max iterations,maximum iterations,max steps";
/// The ends of names such as `IndexError` and `AddressSanitizer`.
const NAME_ENDINGS: [&str; 4] = ["Error", "Exception", "Interrupt", "Sanitizer"];

/// Whether a line is a part of a crash report, as `Segmentation fault (core dumped)` is.
pub(crate) fn is_crash_report(line: &str) -> bool {
    let words = Vec::from_iter(Words(line));
    let is_name = |word: &Word| NAME_ENDINGS.iter().any(|end| word.text.len() > end.len() && word.text.ends_with(end));
    words.iter().any(is_name)
        || REPORTS.split(',').any(|phrase| affirms(&words, phrase, |_| true))
        || LIMITS.split(',').any(|phrase| affirms(&words, phrase, |next| !next.is_number()))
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

/// A shell says `Terminated`, or `Terminated: 15`. A program's own `Search terminated` reports nothing.
fn is_termination(words: &[Word]) -> bool {
    words.iter().find(|word| !word.is_number() && !word.is_any("bash sh zsh line")).is_some_and(|first| {
        first.is_any("terminated hangup abort") && !words.iter().any(|word| word.is_any("normally successfully"))
    })
}

/// An exit status other than 0, as in `Process finished with exit code 139`.
fn is_failed_exit(words: &[Word]) -> bool {
    let is_status = |pair: &[Word]| {
        pair[0].is_any("code status returned value exited") && pair[1].is_number() && pair[1].small_number() > 0
    };
    words.iter().any(|word| word.is_any("exit exited process")) && words.windows(2).any(is_status)
}

#[cfg(test)]
mod tests {
    use crate::grade::crash::is_crash_report;

    #[test]
    fn a_report_is_told_from_a_line_that_only_has_its_words() {
        for line in ["IndexError: list index out of range", "Killed", "Terminated", "exit status 2", "Timeout!"] {
            assert!(is_crash_report(line), "{line}");
        }
        for line in ["Errors: 0", "no error", "timed out: false", "Search terminated", "exit code 0", "Timeout: 60"] {
            assert!(!is_crash_report(line), "{line}");
        }
    }
}
