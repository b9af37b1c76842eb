//! Breaks Markdown into lines, and lines into pages.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::fonts::{Font, Glyph};

pub(super) const PAGE_WIDTH: f32 = 595.28;
pub(super) const PAGE_HEIGHT: f32 = 841.89;
pub(super) const MARGIN: f32 = 68.0;
/// The length of a full line.
pub(super) const MEASURE: f32 = PAGE_WIDTH - 2.0 * MARGIN;
/// Between code and the edge of its band.
pub(super) const PADDING: f32 = 6.0;
/// A code block of up to this many lines stays on one page.
const SHORT_CODE: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Title,
    Rule,
    Heading,
    Paragraph,
    Item,
    Code,
    Footer,
}

impl Kind {
    pub fn size(self) -> f32 {
        match self {
            Self::Title => 22.0,
            Self::Heading => 13.0,
            Self::Paragraph | Self::Item | Self::Code => 10.5,
            Self::Footer => 9.0,
            Self::Rule => 0.0,
        }
    }

    /// The space above and below a block. Where two blocks meet, the larger one counts.
    fn spacing(self) -> (f32, f32) {
        match self {
            Self::Title | Self::Rule => (10.0, 10.0),
            Self::Heading => (12.0, 4.0),
            Self::Paragraph | Self::Footer => (5.0, 5.0),
            Self::Item => (2.0, 2.0),
            Self::Code => (2.0 + PADDING, 4.0 + PADDING),
        }
    }
}

pub(super) struct Line {
    pub kind: Kind,
    pub glyphs: Vec<Glyph>,
    pub x: f32,
    /// How far the baseline is below that of the line before.
    drop: f32,
    stays_with_next: bool,
}

impl Line {
    pub fn footer(text: &str) -> Self {
        let (kind, glyphs) = (Kind::Footer, Vec::from_iter(set(text, Font::Regular)));
        let x = (PAGE_WIDTH - width(&glyphs, kind)) / 2.0;
        Self { kind, glyphs, x, drop: 0.0, stays_with_next: false }
    }

    pub fn text(&self) -> String {
        self.glyphs.iter().map(|glyph| glyph.character).collect()
    }
}

pub(super) fn lines(markdown: &str) -> Vec<Line> {
    let (mut lines, mut block) = (Vec::new(), Vec::new());
    let (mut font, mut in_item) = (Font::Regular, false);
    for event in Parser::new(markdown) {
        match event {
            Event::Text(text) | Event::InlineHtml(text) => block.extend(set(&text, font)),
            Event::Code(text) => block.extend(set(&text, Font::Mono)),
            Event::SoftBreak => block.extend(set(" ", font)),
            Event::HardBreak => block.extend(set("\n", font)),
            Event::Start(Tag::Heading { .. } | Tag::Strong) => font = Font::Bold,
            Event::Start(Tag::CodeBlock(_)) => font = Font::Mono,
            Event::Start(Tag::Item) => in_item = true,
            Event::End(TagEnd::Strong) => font = Font::Regular,
            Event::End(tag) => {
                let kind = match tag {
                    TagEnd::Heading(HeadingLevel::H1) => Kind::Title,
                    TagEnd::Heading(_) => Kind::Heading,
                    TagEnd::CodeBlock => Kind::Code,
                    TagEnd::Paragraph | TagEnd::Item if in_item => Kind::Item,
                    TagEnd::Paragraph => Kind::Paragraph,
                    _ => continue,
                };
                push_block(&mut lines, kind, &std::mem::take(&mut block));
                (font, in_item) = (Font::Regular, false);
            }
            _ => {}
        }
    }
    lines
}

fn push_block(lines: &mut Vec<Line>, kind: Kind, glyphs: &[Glyph]) {
    let bullet = Vec::from_iter(set("  •  ", Font::Regular));
    let (left, right) = match kind {
        Kind::Item => (width(&bullet, kind), 0.0),
        Kind::Code => (PADDING, PADDING),
        _ => (0.0, 0.0),
    };
    let rows: Vec<_> = glyphs
        .split_inclusive(|glyph| glyph.character == '\n')
        .map(|row| row.strip_suffix(&[Glyph { character: '\n', ..row[0] }]).unwrap_or(row))
        .flat_map(|row| wrap(row, kind, MEASURE - left - right))
        .collect();
    let leads_in = matches!(kind, Kind::Title | Kind::Heading)
        || glyphs.last().is_some_and(|glyph| glyph.character == ':');
    let is_short_code = kind == Kind::Code && rows.len() <= SHORT_CODE;
    // A list stays whole, and with whatever introduces it.
    if let (Kind::Item, Some(last)) = (kind, lines.last_mut()) {
        last.stays_with_next = true;
    }

    for (index, row) in rows.iter().enumerate() {
        let (mut x, mut glyphs, mut drop) = (MARGIN + left, row.to_vec(), 1.35 * kind.size());
        if index == 0 {
            drop += lines.last().map_or(0.0, |last| last.kind.spacing().1.max(kind.spacing().0));
            if kind == Kind::Item {
                (x, glyphs) = (MARGIN, [&bullet, *row].concat());
            }
        }
        // Neither the first nor the last line of a block is left alone on a page.
        let stays_with_next = match rows.len() - 1 - index {
            0 => leads_in,
            lines_after => is_short_code || index == 0 || lines_after == 1,
        };
        lines.push(Line { kind, glyphs, x, drop, stays_with_next });
    }
    if kind == Kind::Title {
        let (kind, drop) = (Kind::Rule, kind.spacing().1);
        lines.push(Line { kind, glyphs: Vec::new(), x: MARGIN, drop, stays_with_next: true });
    }
}

/// Fills each line as far as it goes. A word longer than a line is cut.
fn wrap(mut glyphs: &[Glyph], kind: Kind, measure: f32) -> Vec<&[Glyph]> {
    let mut rows = Vec::new();
    loop {
        let mut used = 0.0;
        let overflows = |glyph: &Glyph| {
            used += glyph.width(kind.size());
            used > measure
        };
        let Some(end) = glyphs.iter().position(overflows) else {
            rows.push(glyphs);
            return rows;
        };
        let mut spaces = (1..=end).rev().filter(|&at| glyphs[at].character == ' ');
        let space = spaces.clone().find(|&at| is_good_break(glyphs, at)).or(spaces.next());
        rows.push(&glyphs[..space.unwrap_or(end)]);
        glyphs = &glyphs[space.map_or(end, |at| at + 1)..];
    }
}

/// Not inside code, a number or a formula, nor before a dash, nor after a word of one letter,
/// which Polish never leaves at the end of a line.
fn is_good_break(glyphs: &[Glyph], space: usize) -> bool {
    let at = |offset| glyphs.get(space.wrapping_add_signed(offset)).map_or(' ', |g| g.character);
    let (before, after) = (at(-1), at(1));
    !(glyphs[space].font == Font::Mono
        || before.is_ascii_digit() && after.is_ascii_digit()
        || [before, after].iter().any(|&sign| "≤≥<>=+-−×·".contains(sign))
        || "–—".contains(after)
        || before.is_alphabetic() && at(-2) == ' ')
}

/// The lines of each page, with the heights of their baselines.
pub(super) fn pages(lines: &[Line]) -> Vec<Vec<(f32, &Line)>> {
    let (mut pages, mut page) = (Vec::new(), Vec::<(f32, &Line)>::new());
    for group in lines.split_inclusive(|line| !line.stays_with_next) {
        let height: f32 = group.iter().map(|line| line.drop).sum();
        for (index, line) in group.iter().enumerate() {
            // A group that is taller than a page has to be split after all.
            let needed = if index == 0 { height } else { line.drop };
            if page.last().is_some_and(|(y, _)| y - needed < MARGIN) {
                pages.push(std::mem::take(&mut page));
            }
            let top = PAGE_HEIGHT - MARGIN - line.kind.size();
            page.push((page.last().map_or(top, |(y, _)| y - line.drop), line));
        }
    }
    pages.push(page);
    pages
}

fn set(text: &str, font: Font) -> impl Iterator<Item = Glyph> {
    text.chars().map(move |character| Glyph { font, character })
}

fn width(glyphs: &[Glyph], kind: Kind) -> f32 {
    glyphs.iter().map(|glyph| glyph.width(kind.size())).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_within_the_margins_and_none_is_lost() {
        let (words, word) = ("żąsis ".repeat(900), "ż".repeat(300));
        let (leads, code) = ("ż:\n\n".repeat(90), "ż\n".repeat(90));
        let markdown = format!("# {word}\n\n{words}\n\n- {words}\n\n{leads}```\n{word}\n{code}```");
        let lines = lines(&markdown);
        let mut printed = String::new();
        for (y, line) in pages(&lines).concat() {
            assert!((MARGIN..PAGE_HEIGHT - MARGIN).contains(&y));
            assert!(line.x + width(&line.glyphs, line.kind) < PAGE_WIDTH - MARGIN + 0.01);
            printed += &line.text();
        }
        assert_eq!(printed.matches('ż').count(), markdown.matches('ż').count());
    }

    #[test]
    fn numbers_formulas_and_code_are_not_broken() {
        for phrase in ["1 000 000", "1 ≤ NQ ≤ 200", "`yes or no`", "w domu"] {
            for words in 0..100 {
                let lines = lines(&format!("{}{phrase}", "il ".repeat(words)));
                let whole = phrase.trim_matches('`');
                assert!(lines.iter().any(|line| line.text().contains(whole)), "{words} {phrase}");
            }
        }
    }

    #[test]
    fn a_heading_and_the_short_code_or_list_under_it_share_a_page() {
        for block in ["```\n1\n2\n\n4\n5\n```", "- 1\n- 2\n- 3\n- 4\n- 5"] {
            for paragraphs in 0..50 {
                let before = "Text.\n\n".repeat(paragraphs);
                let lines = lines(&format!("{before}## Sample\n\nInput:\n\n{block}"));
                let last_page = pages(&lines).pop().unwrap();
                assert!(last_page.iter().any(|(_, line)| line.kind == Kind::Heading), "{block}");
            }
        }
    }
}
