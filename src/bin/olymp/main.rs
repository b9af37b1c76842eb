//! The `olymp` command: arguments in, exit code out.

mod cache;
mod catalog;
mod class;
mod cleanup;
mod commands;
mod diagnose;
mod environment;
mod export;
mod failure;
mod files;
mod import;
mod judge;
mod languages;
mod parallel;
mod patterns;
mod problem;
mod process;
mod progress;
mod report;
mod shape;
mod speech;
mod syntax;
mod terminal;
mod typeset;
mod wording;

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(code) = process::launch_if_asked() {
        return code;
    }
    if let Some(code) = languages::precompile_if_asked() {
        return code;
    }
    #[cfg(unix)]
    if let Some(code) = cleanup::sweep_if_asked() {
        return code;
    }
    commands::run().map_or_else(failure::Failure::report, |()| 0).into()
}
