//! Runs a program that comes with a task: a checker, a validator, a model or a generator.

use std::sync::{Arc, Mutex, MutexGuard};

use super::building;
use crate::failure::Result;
use crate::judge::program::{Call, Program, Reply};
use crate::problem::{Code, Limits};
use crate::process::{End, Finished};
use crate::wording::{printable, visible};

const MOST_OUTPUT: u64 = 256 << 20;

/// Any thread may run it, and waits for its turn.
pub struct TaskProgram {
    pub name: String,
    program: Mutex<Arc<Program>>,
    limits: Limits,
}

/// What it is given. The fields are those of a [`Call`].
#[derive(Default)]
pub struct Request<'a> {
    pub paths: &'a [&'a str],
    pub arguments: &'a [String],
    pub stdin: &'a [u8],
    pub files: &'a [(&'a str, &'a [u8])],
    pub results: &'a [&'a str],
}

impl TaskProgram {
    /// The error goes on from the program's name, as in "does not compile".
    pub fn build(code: &Code, is_confined: bool) -> Result<Self, String> {
        let program = building::program(code, is_confined)
            .map_err(|failure| format!("cannot be built: {}", failure.in_words()))??;
        let (name, program) = (visible(&code.name), Arc::new(program).into());
        Ok(Self { name, program, limits: Limits::OF_TASK_PROGRAMS })
    }

    pub fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    pub fn lock(&self) -> MutexGuard<'_, Arc<Program>> {
        self.program.lock().expect("no holder panics")
    }

    /// An error, in the same form as that of the build, if it passes a limit or is killed.
    pub fn run(&self, request: Request) -> Result<Result<(i32, Reply), String>> {
        let Request { paths, arguments, stdin, files, results } = request;
        let (terms, output_limit) = (self.limits.into(), MOST_OUTPUT);
        let reply = self.lock().run(&Call {
            terms,
            paths,
            arguments,
            stdin,
            files,
            results,
            output_limit,
        })?;
        Ok(match reply.finished.end {
            _ if reply.flooded => Err("prints too much".into()),
            End::Exited(code) => Ok((code, reply)),
            End::Stopped => Err(format!("does not end within {}", self.limits)),
            End::Signalled(_) => Err(ending(&reply.finished)),
        })
    }
}

/// How a program has failed, with the last line that it said.
pub fn ending(finished: &Finished) -> String {
    let how = match finished.end {
        End::Exited(code) => format!("ends with exit code {code}"),
        End::Signalled(signal) => format!("crashes with signal {signal}"),
        End::Stopped => "passes a limit".into(),
    };
    last_line(&finished.stderr).map_or(how.clone(), |said| format!("{how} ({said})"))
}

pub fn last_line(said: &[u8]) -> Option<String> {
    let line = said.trim_ascii().rsplit(|&byte| byte == b'\n').next()?;
    (!line.is_empty()).then(|| printable(line, 300))
}
