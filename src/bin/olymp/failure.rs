//! Why a command did not succeed, and the exit code that says so.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::ops::Range;

use crate::speech::say;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Failure {
    /// The command has said why; this is the exit code.
    Reported(u8),
    /// The thing examined is wrong.
    Wrong(String),
    BadInput {
        file: String,
        fault: Fault,
    },
    Usage(String),
    Environment(String),
    /// Nobody reads the output any more.
    ClosedPipe,
}

/// The first thing wrong with an input.
#[derive(Debug)]
pub struct Fault {
    pub line: u64,
    pub message: String,
    pub excerpt: String,
    pub marked: Range<usize>,
}

impl From<olymp::InputError> for Fault {
    fn from(error: olymp::InputError) -> Self {
        let (excerpt, marked) = error.excerpt();
        Self {
            line: error.line(),
            message: error.message().into(),
            excerpt: excerpt.into(),
            marked,
        }
    }
}

impl Failure {
    /// The thing examined is wrong, as the command's report has said.
    pub const REJECTED: Self = Self::Reported(1);

    /// Words a failure of the library on the input `file`, whose answers went to `output`.
    pub fn of_solving(error: olymp::Error, file: &str, output: &str) -> Self {
        match error {
            olymp::Error::Input(error) => Self::BadInput { file: file.into(), fault: error.into() },
            olymp::Error::Read(cause) => Self::of_io(cause, "read", file),
            olymp::Error::Write(cause) => Self::of_io(cause, "write", output),
            other => Self::Environment(other.to_string()),
        }
    }

    /// For a failure that is told of, and does not end the command.
    pub fn in_words(self) -> String {
        match self {
            Self::Environment(why) | Self::Usage(why) | Self::Wrong(why) => why,
            Self::BadInput { fault, .. } => fault.message,
            Self::ClosedPipe | Self::Reported(_) => "its run was cut short".into(),
        }
    }

    fn of_io(cause: io::Error, verb: &str, object: impl Display) -> Self {
        match cause.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            kind => {
                let cause = match kind {
                    ErrorKind::NotFound => say!("no-such-file"),
                    ErrorKind::PermissionDenied => say!("permission-denied"),
                    _ => cause.to_string(),
                };
                Self::Environment(say!(
                    "cannot",
                    verb = verb,
                    object = object.to_string(),
                    cause = cause
                ))
            }
        }
    }
}

/// Says what was being done when I/O failed.
pub trait Attempt<T> {
    fn or_cannot(self, verb: &str, object: impl Display) -> Result<T>;
}

impl<T> Attempt<T> for io::Result<T> {
    fn or_cannot(self, verb: &str, object: impl Display) -> Result<T> {
        self.map_err(|cause| Failure::of_io(cause, verb, object))
    }
}
