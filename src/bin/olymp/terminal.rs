//! Printing for people. Styles are dropped where colour is not wanted.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use anstyle::{AnsiColor, Style};

use crate::failure::{Attempt, Result};
use crate::files;
use crate::wording::steers_terminal;

pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();

const WIDTH: usize = 80;

/// Prints a report. If its reader has left, the command still ends with its true status.
pub fn print(report: impl Display) -> Result {
    files::require_stdout().or_cannot("write", "standard output")?;
    match writeln!(anstream::stdout().lock(), "{}", disarmed(report).trim_end()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.or_cannot("write", "standard output"),
    }
}

/// Prints a report that may have nothing to say.
pub fn print_any(report: String) -> Result {
    if report.is_empty() { Ok(()) } else { print(report) }
}

/// Prints to standard error, where a failure has nowhere to be reported.
pub fn aside(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{}", disarmed(message));
}

/// Our own layout and styles are ASCII, so any other letter that steers comes from a user's text.
/// It is escaped as JSON would, so a report in JSON keeps its value.
fn disarmed(text: impl Display) -> String {
    let mut shown = String::new();
    for letter in text.to_string().chars() {
        match !letter.is_ascii() && steers_terminal(letter) {
            true => shown += &format!("\\u{:04x}", u32::from(letter)),
            false => shown.push(letter),
        }
    }
    shown
}

pub fn error(message: impl Display) {
    aside(format_args!("{BAD}error{BAD:#}: {message}"));
}

pub fn warning(message: impl Display) {
    aside(format_args!("{NOTABLE}warning{NOTABLE:#}: {message}"));
}

/// A wrapped paragraph that starts with a highlighted label.
pub fn labelled(label: &str, text: &str) -> String {
    let (mut paragraph, mut column) = (format!("{NOTABLE}{label}{NOTABLE:#}:"), label.len() + 1);
    for word in text.split_ascii_whitespace() {
        let width = word.chars().count() + 1;
        if column + width > WIDTH {
            paragraph += "\n ";
            column = 1;
        }
        paragraph = paragraph + " " + word;
        column += width;
    }
    paragraph + "\n"
}
