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
    pub case: Case,
    pub spacing: Spacing,
    /// Bytes that part words as a space does, and end no line.
    pub more_blanks: &'static [u8],
    /// A number is right if it meets either tolerance.
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
    /// For a task that states no rule: an answer with many decimals is taken for a real number.
    pub guesses_reals: bool,
}

impl Comparison {
    /// What C's `isspace` has beyond spaces, tabs and line feeds.
    pub const BLANKS_OF_C: &[u8] = b"\r\x0B\x0C";
    /// For an answer that [looks real](Self::looks_real), absolutely or relatively.
    pub const GUESSED_TOLERANCE: f64 = 1e-6;

    /// Whether six or more digits follow a point.
    pub fn looks_real(token: &[u8]) -> bool {
        let after_point = token.iter().skip_while(|&&byte| byte != b'.').skip(1);
        after_point.take_while(|byte| byte.is_ascii_digit()).count() >= 6
    }
}

/// Whether capital and small letters differ.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Case {
    #[default]
    Counts,
    IgnoredInAscii,
    Ignored,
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
