//! Says in plain words why a run crashed.

use super::values;
use crate::diagnose::finding::{Finding, quoted};
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::diagnose::limits::profile::Profile;
use crate::judge::{Counterexample, Pair, Verdict};
use crate::languages::{Cause, Crash, LANGUAGES, Source};
use crate::patterns::pattern;
use crate::process::End;
use crate::speech::say;

/// For a crash that no checked build has explained.
pub fn of_run(lab: &Lab, counterexample: &Counterexample) -> Option<Finding> {
    let Counterexample { pair, run, .. } =
        Some(counterexample).filter(|it| it.run.verdict == Verdict::Re)?;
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
        (None, End::Exited(code)) => return by_exit_code(lab, counterexample, code),
        (None, End::Stopped) => return None,
    };
    if let Some(line) =
        lab.source.and_then(second_reader).filter(|_| crash.cause == Cause::EndOfInput)
    {
        return Some(
            Finding::observed(Kind::EndOfInput, say!("finding-second-reader")).at(Some(line)),
        );
    }
    let watched = || Profile::take(lab, pair, run.limits)?.last_line();
    let was_killed = matches!(run.finished.end, End::Signalled(_));
    let line = crash.line.or_else(|| was_killed.then(watched)?);
    Some(in_words(lab, &Crash { line, ..crash }, pair))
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

fn by_exit_code(
    lab: &Lab,
    Counterexample { pair, run, .. }: &Counterexample,
    code: i32,
) -> Option<Finding> {
    lab.accepts(pair, &run.output).then(|| {
        let text = say!("finding-exit-code", code = code, language = lab.language());
        let ending =
            format!(r"(?i)\b(return|exit|halt)\s*\(?\s*{code}\b|\bvoid\s+main\s*\(\s*(void)?\s*\)");
        Finding::observed(Kind::ExitCode, text).at(lab.only_line_with(&ending))
    })
}

/// The line on which Java opens standard input again, after a first reader that is in use.
fn second_reader(source: &Source) -> Option<usize> {
    let opening =
        pattern(r"(?:(\w+)\s*=[^;=]*?)?new\s+(?:Scanner|InputStreamReader)\s*\(\s*System\.in\b");
    let mut readers = opening.captures_iter(&source.code);
    let (first, second) = (readers.next()?, readers.next()?);
    let is_used =
        first.get(1).is_none_or(|name| source.code.contains(&format!("{}.", name.as_str())));
    second.get(0).filter(|_| is_used).map(|place| source.line_at(place.end()))
}

/// For a crash on `pair`: what happened, the facts, and the advice.
pub fn in_words(lab: &Lab, crash: &Crash, pair: &Pair) -> Finding {
    let (kind, language) = (kind_of(crash.cause), lab.language());
    let topic = if crash.cause == Cause::BelowLeast { "below-least" } else { kind.name() };
    let what = say!(&format!("crash-{topic}"));
    let detail = Some(quoted(&crash.detail)).filter(|it| !it.is_empty());
    let mut sentences = vec![detail.map_or(format!("{what}."), |it| format!("{what} ({it})."))];
    sentences.extend(values::at(lab, crash, pair));
    sentences.push(say!(&format!("crash-{topic}-advice"), language = language));
    Finding::observed(kind, sentences.join(" ")).at(crash.line)
}

fn kind_of(cause: Cause) -> Kind {
    match cause {
        Cause::Index => Kind::OutOfBounds,
        Cause::Range => Kind::OutOfRange,
        Cause::EmptyContainer => Kind::EmptyContainer,
        Cause::BadAddress => Kind::BadAddress,
        Cause::FreedMemory => Kind::FreedMemory,
        Cause::BadSize => Kind::BadSize,
        Cause::Overflow | Cause::BelowLeast => Kind::Overflow,
        Cause::DivisionByZero => Kind::DivisionByZero,
        Cause::Stack => Kind::StackOverflow,
        Cause::NoReturn => Kind::NoReturn,
        Cause::Comparison => Kind::Comparison,
        Cause::UnsortedSearch => Kind::UnsortedSearch,
        Cause::EndOfInput => Kind::EndOfInput,
        Cause::NotANumber => Kind::BadNumber,
        Cause::LineShape => Kind::LineLayout,
        Cause::MissingFile => Kind::FileName,
        Cause::MissingKey => Kind::MissingKey,
        Cause::UnknownName => Kind::UnknownName,
        Cause::Type => Kind::WrongType,
        Cause::Other => Kind::Crash,
    }
}
