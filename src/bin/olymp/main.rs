//! The `olymp` command: arguments in, exit code out.

mod catalog;
mod commands;
mod export;
mod failure;
mod files;
mod interrupt;
mod judge;
mod progress;
mod terminal;
mod wording;

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(code) = judge::launch_if_asked() {
        return code;
    }
    let result = commands::run();
    // By now every scratch file is gone, and every child process too.
    interrupt::die_if_asked();
    result.map_or_else(failure::Failure::report, |()| 0).into()
}
