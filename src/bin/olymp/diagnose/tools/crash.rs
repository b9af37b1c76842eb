//! Says in plain words why a run crashed.

use super::compiler::NO_RETURN;
use crate::diagnose::finding::{Finding, quoted};
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::diagnose::limits::profile::Profile;
use crate::judge::{Pair, Run};
use crate::languages::{Cause, Crash, LANGUAGES, Purpose};
use crate::process::End;

/// For a crash that no checked build has explained.
pub fn of_run(lab: &Lab, pair: &Pair, run: &Run) -> Option<Finding> {
    let stderr = run.finished.said();
    let crash = match lab.source {
        Some(source) => source.language.messages.crash(&stderr),
        // A line would be one of a file that we have not seen.
        None => {
            let crashes = LANGUAGES.iter().filter_map(|language| language.messages.crash(&stderr));
            crashes.min_by_key(|it| it.cause == Cause::Other).map(|it| Crash { line: None, ..it })
        }
    };
    let crash = match (crash, run.finished.end) {
        (Some(crash), _) => crash,
        (None, End::Signalled(signal)) => by_signal(signal)?,
        (None, End::Exited(code)) => return by_exit_code(lab, pair, run, code),
        (None, End::Stopped) => return None,
    };
    let watched = || {
        let profile = Profile::take(lab, &lab.rebuilt(Purpose::Watching)?, pair, run.limits)?;
        profile.last_line()
    };
    let was_killed = matches!(run.finished.end, End::Signalled(_));
    let line = crash.line.or_else(|| was_killed.then(watched)?);
    Some(in_words(&Crash { line, ..crash }))
}

fn by_signal(signal: i32) -> Option<Crash> {
    let cause = match signal {
        4 | 5 => Cause::NoReturn,
        7 | 11 => Cause::BadAddress,
        8 => Cause::DivisionByZero,
        _ => return None,
    };
    Some(Crash { cause, detail: String::new(), line: None })
}

fn by_exit_code(lab: &Lab, pair: &Pair, run: &Run, code: i32) -> Option<Finding> {
    lab.accepts(pair, &run.output).then(|| {
        let text = format!(
            "the answers are right, but the program ends with exit code {code}. A judge takes any \
             code but 0 for a crash: end `main` with `return 0`."
        );
        let ending = format!(r"(?i)\b(return|exit|halt)\s*\(?\s*{code}\b|\bvoid\s+main\s*\(");
        Finding::observed(Kind::ExitCode, text).at(lab.only_line_with(&ending))
    })
}

pub fn in_words(crash: &Crash) -> Finding {
    let (name, what, advice) = match crash.cause {
        Cause::Index => (
            Kind::OutOfBounds,
            "an index is outside its array",
            "An array of n elements has the indices 0 to n - 1. Check the index, and that the \
             array is large enough for the statement's limits.",
        ),
        Cause::Range => (
            Kind::OutOfRange,
            "an index is outside its array, or a number is too large for its variable",
            "Check the array's bounds against the statement's limits. An `integer` holds only up \
             to 32767, and a `longint` about 2*10^9; `int64` holds more.",
        ),
        Cause::EmptyContainer => (
            Kind::EmptyContainer,
            "an element is taken from a container that is empty",
            "Check first that something is left in it.",
        ),
        Cause::BadAddress => (
            Kind::BadAddress,
            "the program touches memory that is not its own",
            "The usual causes are an index far outside its array, a pointer that points nowhere, \
             and `scanf` without `&`.",
        ),
        Cause::FreedMemory => (
            Kind::FreedMemory,
            "memory is used after it was given back",
            "A local array dies when its function returns, and a vector that grows moves its \
             elements, so pointers and iterators to them go stale.",
        ),
        Cause::BadSize => (
            Kind::BadSize,
            "an array is made with a size that is negative or huge",
            "Check that the size has been read before it is used.",
        ),
        Cause::Overflow => (
            Kind::Overflow,
            "a number is too large for its type",
            "A 32-bit integer holds only up to about 2*10^9. Use a 64-bit one, such as `long \
             long`, both for the variable and for the arithmetic.",
        ),
        Cause::DivisionByZero => (
            Kind::DivisionByZero,
            "a number is divided by zero",
            "Find out when the divisor is 0, and treat that case by itself.",
        ),
        Cause::Stack => (
            Kind::StackOverflow,
            "the stack runs out: a recursion goes too deep or never ends, or a local array is huge",
            "Check that every call comes closer to a case that returns, or use a loop.",
        ),
        Cause::NoReturn => return Finding::observed(Kind::NoReturn, NO_RETURN).at(crash.line),
        Cause::Comparison => (
            Kind::Comparison,
            "the comparison for sorting says that an element comes before itself",
            "With `>=` or `<=`, equal elements make the sorting crawl or leave the array. It must \
             be strict: use `>` or `<`.",
        ),
        Cause::UnsortedSearch => (
            Kind::UnsortedSearch,
            "a binary search runs on elements that are not in ascending order",
            "Sort them first, and search only the part of the array that is filled.",
        ),
        Cause::EndOfInput => (
            Kind::EndOfInput,
            "the program reads past the end of the input",
            "Count what it reads against the statement, and remove any last read that only waits \
             for a key.",
        ),
        Cause::NotANumber => (
            Kind::BadNumber,
            "what is read is not a number of the type that is asked for",
            "It may be too large for the type, have a decimal point, or be a line with several \
             numbers.",
        ),
        Cause::LineShape => (
            Kind::LineLayout,
            "a line of the input does not hold as many numbers as the program expects",
            "Compare with the statement's sample.",
        ),
        Cause::MissingFile => (
            Kind::FileName,
            "the program opens a file that does not exist",
            "The statement says where the input comes from.",
        ),
        Cause::MissingKey => (
            Kind::MissingKey,
            "something is looked up that is not there",
            "Check that it is stored and looked up in the same form: 4.3 and 4.30 differ as text, \
             and floats that look equal may not be.",
        ),
        Cause::UnknownName => (
            Kind::UnknownName,
            "a name is used that has no value here",
            "Check its spelling, and that it is set or imported on every path to this line.",
        ),
        Cause::Type => (
            Kind::WrongType,
            "a value is of the wrong type",
            "What is read is text until `int` turns it into a number, `/` gives a float, and \
             `sort()` returns nothing.",
        ),
        Cause::Other => {
            (Kind::Crash, "the program stops with an error", "Try it on the input that fails.")
        }
    };
    let detail =
        Some(quoted(&crash.detail)).filter(|it| !it.is_empty()).map(|it| format!(" ({it})"));
    Finding::observed(name, format!("{what}{}. {advice}", detail.unwrap_or_default()))
        .at(crash.line)
}
