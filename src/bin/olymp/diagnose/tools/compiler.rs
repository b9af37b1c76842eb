//! Explains what the compiler says: its first error, and the warnings that mean a bug.

use crate::diagnose::finding::{Finding, quoted};
use crate::diagnose::kind::Kind;
use crate::languages::{CompileError, Doubt, Source, Warning};
use crate::patterns::matches;
use crate::wording::visible;

pub fn first_error(source: &Source, error: &CompileError) -> Option<Finding> {
    let messages = &source.language.messages;
    let (line, words) = messages.first_error(&error.0)?;
    let known = messages.known_errors(words).find_map(|known| match line {
        Some(_) => matches(source.code_on(line?), known.code).then_some((known, line)),
        None if known.code.is_empty() => Some((known, None)),
        None => Some((known, source.lines_with(known.code).first().copied())),
    });
    let header = (messages.missing_header)(&error.0);
    let cure = header.map(|it| format!(" The compiler suggests `#include {}`.", visible(it)));
    let cure = cure.unwrap_or_default();
    Some(match known {
        Some((known, line)) => {
            Finding::observed(Kind::KnownError(known.name), known.advice.to_owned() + &cure)
                .at(line)
        }
        None => {
            let text = format!(
                "the compiler stops here: {}. Mend this first, since later errors often follow \
                 from it.{cure}",
                quoted(words)
            );
            Finding::observed(Kind::CompileError, text).at(line)
        }
    })
}

pub fn of_warning(warning: &Warning) -> Finding {
    let (name, advice) = match warning.doubt {
        Doubt::Uninitialised | Doubt::MaybeUninitialised => (
            Kind::Uninitialised,
            "a variable is used before it has a value, so it holds whatever was in memory. Give it \
             a starting value, such as `= 0`.",
        ),
        Doubt::NoReturn => (Kind::NoReturn, NO_RETURN),
        Doubt::NoAddress => (
            Kind::NoAddress,
            "`scanf` needs the address of the variable that it is to fill. Put `&` before its name.",
        ),
        Doubt::WindowsFormat => (
            Kind::Format,
            "`%I64d` and `%I64u` work only on Windows. On Linux, which judges run, they take just \
             32 bits of the number. Write `%lld` or `%llu`.",
        ),
        Doubt::Format => (
            Kind::Format,
            "the format does not fit the variable. An `int` takes `%d`, a `long long` takes \
             `%lld`, and reading a `double` takes `%lf`.",
        ),
    };
    let text = format!("{advice} The compiler says: {}.", quoted(&warning.message));
    Finding::observed(name, text).at(Some(warning.line))
}

pub const NO_RETURN: &str = "a function can end without `return`, although it promises a value. \
    The program may then do anything, even loop for ever. Return a value on every path, or declare \
    the function `void`.";
