//! Reads what a language's tools say. It explains verdicts, and never decides one.

use crate::patterns::{captured, matches, pattern};

/// Patterns, of which the first group that takes part is the thing looked for.
pub struct Messages {
    /// The words of the compiler's first error.
    pub error: &'static str,
    pub error_line: &'static str,
    pub known_errors: &'static [KnownError],
    /// The header that the compiler suggests, in its notes on the first error.
    pub missing_header: fn(&str) -> Option<&str>,
    pub warnings: fn(&str) -> Vec<Warning>,
    /// From the code and the compiler's remarks: what passes here, and may fail on a real judge.
    pub caution: fn(&str, &str) -> Option<String>,
    /// The innermost line of the solution in the report of a crash.
    pub crash_line: &'static str,
    /// The first that matches holds. Its group is a detail worth quoting.
    pub causes: &'static [(&'static str, Cause)],
}

pub struct KnownError {
    /// The message `error-NAME` gives the advice.
    pub name: &'static str,
    /// Matches what the compiler says.
    pub message: &'static str,
    /// Matches the code on the error's line. If the compiler names no line, this finds it.
    pub code: &'static str,
}

pub struct Warning {
    pub doubt: Doubt,
    pub line: usize,
    pub message: String,
}

/// The few warnings that mean a bug.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Doubt {
    Uninitialised,
    MaybeUninitialised,
    NoReturn,
    /// `scanf` gets a value in place of an address.
    NoAddress,
    /// A format such as `%d` does not fit its argument.
    Format,
    /// `%I64d`, which Linux reads as a 32-bit format that is 64 letters wide.
    WindowsFormat,
}

#[derive(Clone)]
pub struct Crash {
    pub cause: Cause,
    pub detail: String,
    pub line: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    Index,
    /// Pascal gives one error for a bad index and for a value too large for its variable.
    Range,
    EmptyContainer,
    BadAddress,
    FreedMemory,
    BadSize,
    Overflow,
    /// A subtraction overflows, as it does most often on an unsigned number.
    BelowLeast,
    DivisionByZero,
    Stack,
    NoReturn,
    Comparison,
    UnsortedSearch,
    EndOfInput,
    NotANumber,
    LineShape,
    MissingFile,
    MissingKey,
    UnknownName,
    Type,
    Other,
}

impl Messages {
    /// What a language leaves out.
    pub const NONE: Self = Self {
        error: "",
        error_line: "",
        known_errors: &[],
        missing_header: |_| None,
        warnings: |_| Vec::new(),
        caution: |_, _| None,
        crash_line: "",
        causes: &[],
    };

    /// The line of the compiler's first error, and its words.
    pub fn first_error<'a>(&self, said: &'a str) -> Option<(Option<usize>, &'a str)> {
        // If that error is in another file, a later one must not lend it a line.
        let so_far = &said[..pattern(self.error).find(said)?.end()];
        let line = captured(so_far, self.error_line).and_then(|line| line.parse().ok());
        Some((line, captured(said, self.error)?))
    }

    pub fn known_errors<'a>(&self, error: &'a str) -> impl Iterator<Item = &'a KnownError> {
        self.known_errors.iter().filter(|known| matches(error, known.message))
    }

    pub fn crash(&self, stderr: &str) -> Option<Crash> {
        let found = |&(sign, cause)| Some((cause, captured(stderr, sign)?));
        let (cause, detail) = self.causes.iter().find_map(found)?;
        let line = captured(stderr, self.crash_line).and_then(|line| line.parse().ok());
        Some(Crash { cause, detail: detail.trim().into(), line })
    }
}
