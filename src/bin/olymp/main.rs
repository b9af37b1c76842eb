//! The `olymp` command: arguments in, exit code out.

mod catalog;
mod cleanup;
mod commands;
mod export;
mod failure;
mod files;
mod judge;
mod progress;
mod terminal;
mod typeset;
mod wording;

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(code) = judge::launch_if_asked() {
        return code;
    }
    #[cfg(unix)]
    if let Some(code) = cleanup::sweep_if_asked() {
        return code;
    }
    commands::run().map_or_else(failure::Failure::report, |()| 0).into()
}
