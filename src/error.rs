use std::ops::{Range, RangeInclusive};
use std::{fmt, io};

/// Why a task could not be solved.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a valid input.
    Input(InputError),
    /// A number given to a typed structure is outside its range.
    #[non_exhaustive]
    OutOfRange {
        /// What the number stands for.
        field: &'static str,
        /// The numbers that are allowed.
        allowed: RangeInclusive<u64>,
        /// The number that was given.
        found: u64,
    },
    /// The input could not be read.
    Read(io::Error),
    /// The answers could not be written.
    Write(io::Error),
    /// The input needs more memory than there is.
    OutOfMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::OutOfRange { field, allowed, found } => {
                let (min, max) = (allowed.start(), allowed.end());
                write!(f, "{field}: expected {min} to {max}, found {found}")
            }
            Self::Read(_) => f.write_str("cannot read the input"),
            Self::Write(_) => f.write_str("cannot write the answers"),
            Self::OutOfMemory => f.write_str("not enough memory for this input"),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Read(cause) | Self::Write(cause) => Some(cause),
            _ => None,
        }
    }
}

/// The first fault in an input text, and where it is.
///
/// ```
/// let result = olymp::cups::solve("2 5\n1 7\n0\n".as_bytes(), std::io::sink());
/// let Err(olymp::Error::Input(error)) = result else { panic!("7 is above the capacity") };
/// assert_eq!(error.line(), 2);
/// assert_eq!(error.excerpt(), ("1 7", 2..3));
/// ```
#[derive(Debug, Clone)]
pub struct InputError {
    pub(crate) line: u64,
    pub(crate) message: String,
    pub(crate) excerpt: String,
    pub(crate) marked: Range<usize>,
}

impl InputError {
    /// The line of the fault, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The field, what was expected and what was found, in words meant for people.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// A short, printable part of the line, and the byte range of the fault within that part.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        (&self.excerpt, self.marked.clone())
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for InputError {}

/// A sign that an input does not say what its author meant, such as a miscounted N.
#[derive(Debug, Clone)]
pub struct Warning {
    pub(crate) line: u64,
    pub(crate) message: String,
}

impl Warning {
    /// The line that looks wrong, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
