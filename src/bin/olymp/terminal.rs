//! Printing for people. Styles are dropped where colour is not wanted.

use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use terminal_size::{Width, terminal_size_of};
use textwrap::{Options, WordSplitter};

use crate::failure::{Attempt, Result};
use crate::files;
use crate::speech::say;
use crate::wording::steers_terminal;

pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();

/// Where the output is no terminal.
const WIDTH: usize = 80;
const LEAST_WIDTH: usize = 20;

/// Prints a report. If its reader has left, the command still ends with its true status.
pub fn print(report: impl Display) -> Result {
    files::require_stdout().or_cannot("write", "standard output")?;
    match writeln!(anstream::stdout().lock(), "{}", disarmed(report).trim_end()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.or_cannot("write", "standard output"),
    }
}

/// Prints a report for people, which may have nothing to say.
pub fn show(report: &str) -> Result {
    if report.is_empty() { Ok(()) } else { print(wrapped(report)) }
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
    complain(format!("{BAD}{}{BAD:#}: {message}", say!("error-label")));
}

pub fn warning(message: impl Display) {
    complain(format!("{NOTABLE}{}{NOTABLE:#}: {message}", say!("warning-label")));
}

/// A script that reads a complaint finds it on one line.
fn complain(message: String) {
    aside(if std::io::stderr().is_terminal() { wrapped(&message) } else { message });
}

/// In letters.
pub fn width() -> usize {
    terminal_size_of(std::io::stdout()).map_or(WIDTH, |(Width(it), _)| LEAST_WIDTH.max(it.into()))
}

/// Breaks each line that is too long at a space, and indents what follows.
pub fn wrapped(text: &str) -> String {
    let width = width();
    let wrap = |line: &str| {
        let indent = " ".repeat((line.len() - line.trim_start_matches(' ').len()).min(8) + 2);
        let options = Options::new(width).subsequent_indent(&indent).break_words(false);
        textwrap::fill(line, options.word_splitter(WordSplitter::NoHyphenation))
    };
    Vec::from_iter(text.split('\n').map(wrap)).join("\n")
}

/// A wrapped paragraph that starts with a highlighted label.
pub fn labelled(label: &str, text: &str) -> String {
    let words = Vec::from_iter(text.split_ascii_whitespace()).join(" ");
    wrapped(&format!("{NOTABLE}{label}{NOTABLE:#}: {words}\n"))
}

pub fn note(text: &str) -> String {
    labelled(&say!("note-label"), text)
}
