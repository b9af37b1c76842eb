//! Verdicts, and how a program's ending earns one.

use std::fmt;

use super::launch::{End, Finished, Usage};
use super::program::contains;
use super::runner::Run;
use crate::catalog::Limits;
use crate::terminal::{BAD, GOOD};
use crate::wording::indented;

/// What C++, Rust, Python and Java say when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["std::bad_alloc", "memory allocation of", "MemoryError", "OutOfMemoryError"];
const STDERR_LINES: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
}

impl Verdict {
    pub fn code(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::Ac => "accepted",
            Self::Wa => "wrong answer",
            Self::Tle => "time limit exceeded",
            Self::Mle => "memory limit exceeded",
            Self::Ole => "output limit exceeded",
            Self::Re => "runtime error",
            Self::Ce => "compile error",
        };
        let style = if *self == Self::Ac { GOOD } else { BAD };
        write!(f, "{style}{}{style:#} ({words})", self.code())
    }
}

/// The verdict, if the output turns out to be right.
pub fn of_ending(Finished { end, usage, stderr }: &Finished, limits: Limits) -> Verdict {
    let failed = *end != End::Exited(0);
    let refused_memory =
        failed && OUT_OF_MEMORY.iter().any(|words| contains(last_lines(stderr), words));
    if usage.memory_kb > limits.kilobytes() || refused_memory {
        Verdict::Mle
    } else if usage.cpu_ms > limits.milliseconds() || *end == End::Stopped {
        Verdict::Tle
    } else if failed {
        Verdict::Re
    } else {
        Verdict::Ac
    }
}

/// Words any verdict that does not rest on the output's content.
pub fn reason(run: &Run, limits: Limits) -> String {
    let Finished { end, usage: Usage { cpu_ms, wall_ms, memory_kb }, stderr } = &run.finished;
    let Limits { seconds, megabytes: allowed } = limits;
    let stopped = if *end == End::Stopped { "was stopped at" } else { "used" };
    let reason = match (run.verdict, *end) {
        (Verdict::Ole, _) => format!("It wrote more than {} MB.", run.output_limit >> 20),
        (Verdict::Mle, _) if *memory_kb > limits.kilobytes() => {
            format!("It {stopped} {}; the limit is {allowed} MB.", megabytes(*memory_kb))
        }
        (Verdict::Mle, _) => "It asked for more memory than the system would give.".into(),
        (Verdict::Tle, _) if *cpu_ms > limits.milliseconds() => {
            format!("It {stopped} {cpu_ms} ms of CPU time; the limit is {seconds} s.")
        }
        (Verdict::Tle, _) => format!(
            "It was stopped after {wall_ms} ms, only {cpu_ms} of them on the CPU. Is it waiting?"
        ),
        (_, End::Signalled(signal)) => format!("It was killed by {}.", signal_in_words(signal)),
        (_, End::Exited(code)) => format!("It ended with exit code {code}."),
        (_, End::Stopped) => "It was stopped.".into(),
    };
    if stderr.trim_ascii().is_empty() {
        return reason + "\n";
    }
    let tail = indented(last_lines(stderr), STDERR_LINES);
    format!("{reason}\nThe end of its standard error:\n{tail}")
}

pub fn megabytes(kilobytes: u64) -> String {
    format!("{:.1} MB", kilobytes as f64 / 1024.0)
}

fn last_lines(text: &[u8]) -> &[u8] {
    let text = text.trim_ascii_end();
    let lines = text.split_inclusive(|&byte| byte == b'\n').rev().take(STDERR_LINES);
    let length: usize = lines.map(<[u8]>::len).sum();
    &text[text.len() - length.min(1000)..]
}

fn signal_in_words(signal: i32) -> String {
    let words = match signal {
        4 => "SIGILL, an illegal instruction (often a function that ends without `return`)",
        5 => "SIGTRAP, a trap (often a function that ends without `return`)",
        6 => "SIGABRT, an abort (a failed assertion or an uncaught exception)",
        7 => "SIGBUS, a bus error (a bad memory access)",
        8 => "SIGFPE, an arithmetic error (usually a division by zero)",
        9 => "SIGKILL, a forced stop",
        11 => "SIGSEGV, a segmentation fault (often an index outside an array)",
        13 => "SIGPIPE, a write to a closed pipe",
        15 => "SIGTERM, a request to terminate",
        25 => "SIGXFSZ, a file that grew too large",
        _ => return format!("signal {signal}"),
    };
    words.into()
}
