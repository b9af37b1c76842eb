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

/// What an [`Error`] is about, for a program to match.
///
/// ```
/// let error = olymp::cups::solve("2 5\n1".as_bytes(), std::io::sink()).unwrap_err();
/// assert_eq!(error.kind(), olymp::ErrorKind::EarlyEnd);
/// assert_eq!(std::io::Error::from(error).kind(), std::io::ErrorKind::UnexpectedEof);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A token is not a number, or has decimals where none may be.
    NotANumber,
    /// A number holds a comma or a no-break space that could be a thousands mark.
    ThousandsMark,
    /// A token has more than 1024 bytes.
    TokenTooLong,
    /// A number, from text or from a caller, is outside its range.
    OutOfRange,
    /// A query names a size that no pebble has.
    Absent,
    /// The input ends before its last query.
    EarlyEnd,
    /// The input goes on after its last query.
    TrailingText,
    /// The input could not be read.
    Read,
    /// The answers could not be written.
    Write,
    /// The input needs more memory than there is.
    OutOfMemory,
}

impl Error {
    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Input(error) => error.kind(),
            Self::OutOfRange { .. } => ErrorKind::OutOfRange,
            Self::Read(_) => ErrorKind::Read,
            Self::Write(_) => ErrorKind::Write,
            Self::OutOfMemory => ErrorKind::OutOfMemory,
        }
    }
}

/// A failed read or write gives its cause. Any other error is kept inside the new one, whose kind
/// is `UnexpectedEof` or `InvalidData` for text, `InvalidInput` for a caller's number, or
/// `OutOfMemory`.
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        let kind = match error {
            Error::Read(cause) | Error::Write(cause) => return cause,
            Error::Input(_) if error.kind() == ErrorKind::EarlyEnd => io::ErrorKind::UnexpectedEof,
            Error::Input(_) => io::ErrorKind::InvalidData,
            Error::OutOfRange { .. } => io::ErrorKind::InvalidInput,
            Error::OutOfMemory => io::ErrorKind::OutOfMemory,
        };
        Self::new(kind, error)
    }
}

impl From<InputError> for io::Error {
    fn from(error: InputError) -> Self {
        Error::Input(error).into()
    }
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
    pub(crate) kind: ErrorKind,
    pub(crate) line: u64,
    pub(crate) message: String,
    pub(crate) excerpt: String,
    pub(crate) marked: Range<usize>,
}

impl InputError {
    /// What is wrong with the text.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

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

    /// What looks wrong, in words meant for people.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
