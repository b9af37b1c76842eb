//! Everything that is shown to people. Styles are dropped where colour is not wanted.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::{Attempt, Result};

pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();

const WIDTH: usize = 80;

/// Prints a report. If its reader has left, the command still ends with its true status.
pub fn print(report: impl Display) -> Result {
    match writeln!(anstream::stdout().lock(), "{}", report.to_string().trim_end()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.or_cannot("write", "standard output"),
    }
}

/// Prints to standard error, where a failure has nowhere to be reported.
pub fn aside(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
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
    for word in text.split_whitespace() {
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

/// Aligns columns; those whose heading starts with `>` to the right.
pub fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    table.set_header(headings.map(|heading| heading.trim_start_matches('>')));
    for (column, heading) in table.column_iter_mut().zip(headings) {
        column.set_padding((0, 2));
        if heading.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}

/// Somebody else's bytes, made safe for a terminal and cut to `most` letters.
pub fn printable(bytes: &[u8], most: usize) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4 * most + 4)]);
    let mut shown = String::new();
    for (index, letter) in text.chars().enumerate() {
        match letter {
            _ if index == most => return shown + "...",
            ' '..='~' => shown.push(letter),
            _ => shown.extend(letter.escape_debug()),
        }
    }
    shown
}

/// The first lines of a text, indented.
pub fn quoted(text: &[u8], most_lines: usize) -> String {
    let text = text.trim_ascii_end();
    if text.is_empty() {
        return "    (nothing)\n".into();
    }
    let mut lines = text.split(|&byte| byte == b'\n');
    let shown = |line: &[u8]| format!("    {}\n", printable(line.trim_ascii_end(), 200));
    let start: String = lines.by_ref().take(most_lines).map(shown).collect();
    match lines.count() {
        0 => start,
        more => format!("{start}    ... and {}\n", counted(more, "more line")),
    }
}

/// `1 test`, `2 tests`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A progress line on a terminal's standard error. It appears only if the work takes a while.
pub struct Progress {
    start: Instant,
    template: &'static str,
    length: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    const DELAY: Duration = Duration::from_millis(100);

    pub fn of_steps(steps: usize) -> Self {
        Self::new("[{bar:30}] {pos}/{len} {wide_msg}", steps as u64)
    }

    pub fn of_bytes(bytes: Option<u64>) -> Self {
        match bytes {
            Some(bytes) => Self::new("[{bar:30}] {bytes}/{total_bytes} {wide_msg}", bytes),
            None => Self::new("{bytes} {wide_msg}", 0),
        }
    }

    pub fn open_ended() -> Self {
        Self::new("{elapsed} {wide_msg}", 0)
    }

    fn new(template: &'static str, length: u64) -> Self {
        Self { start: Instant::now(), template, length, bar: None }
    }

    /// For work that cannot report on itself while it runs.
    pub fn show_at_once(&mut self, done: u64, activity: impl Display) {
        self.bar().set_position(done);
        self.bar().set_message(activity.to_string());
    }

    pub fn show(&mut self, done: u64, activity: impl Display) {
        if self.bar.is_some() || self.start.elapsed() > Self::DELAY {
            self.show_at_once(done, activity);
        }
    }

    fn bar(&mut self) -> &ProgressBar {
        self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(self.template).expect("a valid template");
            ProgressBar::new(self.length).with_style(style.progress_chars("=> "))
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
