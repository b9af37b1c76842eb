//! Runs the plain line `olymp solve TASK [FILE]` before `main`.
//!
//! Setting up clap, and Rust's own start, take longer than solving a small input. That start does
//! three things. It reads `/proc` so as to report a stack overflow, and `solve` needs little stack.
//! It reopens closed standard streams, so a run with one of those goes the usual way. And it ignores
//! `SIGPIPE`, which is done here too.

use std::ffi::OsString;
use std::path::PathBuf;

use super::arguments::TaskArgument;
use super::solve::Solve;
use crate::catalog::TASKS;

#[used]
// SAFETY: the section holds C functions that are called at the start, once the C library is ready.
// Rust's library works without its own start, as it does within a C program.
#[unsafe(link_section = ".init_array")]
static SHORTCUT: extern "C" fn() = solve_if_plain;

extern "C" fn solve_if_plain() {
    // With a C library other than glibc there are no arguments yet, so no line is plain.
    let Some(solve) = plain(&Vec::from_iter(std::env::args_os())) else { return };
    // SAFETY: F_GETFD takes no pointer and changes nothing.
    let is_closed = |descriptor| unsafe { libc::fcntl(descriptor, libc::F_GETFD) } == -1;
    // A test binary's arguments are not a command.
    if cfg!(test) || (0..3).any(is_closed) {
        return;
    }
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    let code = match super::check_caps().and_then(|()| solve.run()) {
        Ok(()) => 0,
        Err(failure) => failure.report(),
    };
    // SAFETY: `_exit` runs none of this program's code. `solve` leaves nothing in a buffer.
    unsafe { libc::_exit(code.into()) }
}

fn plain(line: &[OsString]) -> Option<Solve> {
    let (command, name, input) = match line {
        [_, command, name] => (command, name, None),
        [_, command, name, input] => (command, name, Some(input)),
        _ => return None,
    };
    let is_file = |word: &OsString| !matches!(word.as_encoded_bytes(), [] | [b'-', ..]);
    if command != "solve" || !input.is_none_or(is_file) {
        return None;
    }
    let task = TaskArgument { task: *TASKS.iter().find(|task| name == task.about().name)? };
    Some(Solve { task, input: input.map(PathBuf::from), output: None, files: false })
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::commands::Command;

    #[test]
    fn a_plain_line_means_what_it_does_to_clap() {
        let meaning =
            |Solve { task, input, output, files }| (task.about().name, input, output, files);
        let files = ["a.in", "a b", "help", "solve", "cups", "=", "ż"];
        let others = ["", "-", "--", "-h", "-oa", "--files", "-1"];
        for task in TASKS {
            for last in files.iter().chain(&others).map(Some).chain([None]) {
                let words = ["olymp", "solve", task.about().name].into_iter().chain(last.copied());
                let line = Vec::from_iter(words.map(OsString::from));
                let by_clap = match Command::try_parse_from(&line) {
                    Ok(Command::Solve(solve)) => Some(meaning(solve)),
                    _ => None,
                };
                let by_shortcut = plain(&line).map(meaning);
                assert_eq!(
                    by_shortcut.is_some(),
                    last.is_none_or(|it| files.contains(it)),
                    "{line:?}"
                );
                assert!(by_shortcut.is_none() || by_shortcut == by_clap, "{line:?}");
            }
        }
        assert!(plain(&["olymp", "show", "cups"].map(OsString::from)).is_none());
    }
}
