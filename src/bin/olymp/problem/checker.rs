//! What decides whether an output is right.

use super::programs::Code;

pub enum Checker {
    /// Each test's own [`Comparison`].
    Comparison,
    Program {
        code: Code,
        protocol: Protocol,
    },
}

/// How a checker takes its files and gives its judgement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Protocol {
    /// `input output answer`, and the exit code. Its points are the test's, or a percentage.
    Testlib { gives_percent: bool },
    /// `input answer feedback/ < output`, and exit code 42 or 43. It may leave a score in a file.
    Kattis { score: KattisScore },
    /// `input output answer`, and up to three lines of which the first is `OK`.
    Sinol,
    /// `input answer output`, and a share from 0 to 1 on standard output.
    Cms,
    /// `input output`, and exit code 0 for a right output.
    Cph,
}

/// What the number in `score.txt` is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KattisScore {
    Ignored,
    Points,
    Share,
}

impl Protocol {
    pub const PERCENT: Self = Self::Testlib { gives_percent: true };
}

/// The default compares words exactly, whatever stands between them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub ignores_case: bool,
    pub spacing: Spacing,
    /// A number is right if it meets either tolerance.
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

/// How much the white space between words counts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Spacing {
    #[default]
    Any,
    /// Each word must be on its line. Blank lines at the end do not count.
    Lines,
    Exact,
}
