//! Why a command did not succeed, and the exit code that says so.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use crate::catalog::Fault;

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

    fn of_io(cause: io::Error, verb: &str, object: impl Display) -> Self {
        match cause.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Environment(format!("cannot {verb} {object}: {cause}")),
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
