//! Pieces of plain text for reports.

use comfy_table::{CellAlignment, Row, Table, presets};

use crate::speech::say;

/// Aligns columns; those whose heading starts with `>` to the right.
pub fn table<'a>(
    headings: impl AsRef<[&'a str]>,
    rows: impl IntoIterator<Item = impl Into<Row>>,
) -> String {
    let (headings, mut table) = (headings.as_ref(), Table::new());
    table.load_style(presets::NOTHING).add_rows(rows);
    table.set_header(headings.iter().map(|heading| heading.trim_start_matches('>')));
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

/// Shows control codes as text, so that a file's name cannot steer the terminal.
pub fn visible(text: impl std::fmt::Display) -> String {
    let mut shown = String::new();
    for letter in text.to_string().chars() {
        match steers_terminal(letter) {
            true => shown.extend(letter.escape_debug()),
            false => shown.push(letter),
        }
    }
    shown
}

/// A control code, a separator of lines, or a mark that turns the direction of the text around it.
pub fn steers_terminal(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61C}' | '\u{200E}' | '\u{200F}')
        || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The first lines of a text, indented.
pub fn indented(text: &[u8], most_lines: usize) -> String {
    let text = text.trim_ascii_end();
    if text.is_empty() {
        return format!("    {}\n", say!("nothing"));
    }
    let mut lines = text.split(|&byte| byte == b'\n');
    let shown = |line: &[u8]| format!("    {}\n", printable(line.trim_ascii_end(), 200));
    let start: String = lines.by_ref().take(most_lines).map(shown).collect();
    match lines.count() {
        0 => start,
        count => format!("{start}    {}\n", say!("more-lines", count = count)),
    }
}

/// `1 test`, `2 tests`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn megabytes(kilobytes: u64) -> String {
    format!("{:.1} MB", kilobytes as f64 / 1024.0)
}

/// A limit that was stated in KiB has too many decimals to read.
pub fn shown_megabytes(limit: f64) -> f64 {
    let steps = if limit < 1.0 { 1000.0 } else { 10.0 };
    (limit * steps).round() / steps
}

/// `1 000 000`, with a space that no line is broken at.
pub fn grouped(number: u64) -> String {
    match number {
        ..10_000 => number.to_string(),
        _ => {
            let digits = number.to_string().into_bytes();
            let groups = digits.rchunks(3).rev().map(String::from_utf8_lossy);
            Vec::from_iter(groups).join("\u{A0}")
        }
    }
}
