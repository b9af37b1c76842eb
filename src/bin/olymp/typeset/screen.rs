//! Styled text for a terminal.

use anstyle::{AnsiColor, Style};

use super::blocks::{self, Block, Font, Kind, Letter, marker, runs, text_of};
use super::wrap::wrap;
use crate::terminal::STRONG;

const CODE: Style = AnsiColor::Cyan.on_default();
/// Longer rows are hard to read, and shorter ones hold hardly a word.
const COLUMNS: std::ops::RangeInclusive<usize> = 20..=80;

/// Wraps the text to a terminal that is `columns` wide.
pub fn render(markdown: &str, columns: usize) -> String {
    let columns = columns.clamp(*COLUMNS.start(), *COLUMNS.end());
    let mut text = String::new();
    let mut was_item = false;
    for Block { kind, letters } in blocks::parse(markdown) {
        let is_item = matches!(kind, Kind::Item(_));
        let continues_list = is_item && was_item;
        if !text.is_empty() && !continues_list {
            text += "\n";
        }
        was_item = is_item;

        let mut margin = match kind {
            Kind::Item(number) => format!("  {} ", marker(number)),
            Kind::Code => "    ".into(),
            _ => String::new(),
        };
        let indent = margin.chars().count();
        // Code holds tables, which wrapping would scramble.
        let measure = if kind == Kind::Code { f32::INFINITY } else { (columns - indent) as f32 };
        for row in wrap(&letters, measure, |_| 1.0) {
            text += &format!("{margin}{}\n", styled(row));
            margin = " ".repeat(indent);
        }
        if let Kind::Title | Kind::Heading = kind {
            let stroke = if kind == Kind::Title { "═" } else { "─" };
            text += &format!("{}\n", stroke.repeat(letters.len().min(columns)));
        }
    }
    text
}

fn styled(row: &[Letter]) -> String {
    let style = |(font, run)| {
        let style = match font {
            Font::Regular => Style::new(),
            Font::Bold => STRONG,
            Font::Mono => CODE,
        };
        format!("{style}{}{style:#}", text_of(run))
    };
    runs(row).map(style).collect()
}
