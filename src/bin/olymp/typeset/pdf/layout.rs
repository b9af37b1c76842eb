//! Places blocks on lines, and lines on pages.

use super::fonts::width;
use crate::catalog::Picture;
use crate::typeset::blocks::{Block, Font, Kind, Letter, marker, set};
use crate::typeset::wrap::wrap;

pub const PAGE_WIDTH: f32 = 595.28;
pub const PAGE_HEIGHT: f32 = 841.89;
pub const MARGIN: f32 = 46.0;
/// The length of a full line.
pub const MEASURE: f32 = PAGE_WIDTH - 2.0 * MARGIN;
/// Between code and the edge of its band.
pub const PADDING: f32 = 5.0;
/// From a picture's units to points.
pub const PICTURE_SCALE: f32 = MEASURE / Picture::WIDTH as f32;
/// Between two columns.
const GUTTER: f32 = 14.0;
/// A code block of up to this many lines stays on one page.
const SHORT_CODE: usize = 20;
/// Sizes of the body text. A text gets the first at which it fits one page, or else the first.
const SIZES: [f32; 5] = [11.0, 10.5, 10.0, 9.5, 9.0];

/// Pictures by the names of their files.
pub type Pictures<'a> = &'a [(&'a str, Picture)];

#[derive(Clone, Copy)]
pub enum Look<'a> {
    Plain,
    Heading,
    /// On a tinted band of this width.
    Code(f32),
    /// A stroke across the page.
    Rule,
    Picture(&'a Picture),
}

#[derive(Clone)]
pub struct Line<'a> {
    pub look: Look<'a>,
    pub letters: Vec<Letter>,
    pub size: f32,
    pub x: f32,
    /// How far the baseline is below that of the line before.
    drop: f32,
    stays_with_next: bool,
}

/// A page's lines, each with the height of its baseline.
pub type Page<'a> = Vec<(f32, Line<'a>)>;

pub fn pages<'a>(blocks: &[Block], pictures: Pictures<'a>) -> Vec<Page<'a>> {
    let at_size = |size| paginate(&Column::new(size, MARGIN, MEASURE).document(blocks, pictures));
    let fitting = SIZES.into_iter().map(at_size).find(|pages| pages.len() == 1);
    fitting.unwrap_or_else(|| numbered(at_size(SIZES[0])))
}

/// A picture is as wide as the text.
pub fn height_of(picture: &Picture) -> f32 {
    picture.height() as f32 * PICTURE_SCALE
}

fn paginate<'a>(lines: &[Line<'a>]) -> Vec<Page<'a>> {
    let (mut pages, mut page) = (Vec::new(), Page::new());
    for group in lines.split_inclusive(|line| !line.stays_with_next) {
        let height: f32 = group.iter().map(|line| line.drop).sum();
        for (index, line) in group.iter().enumerate() {
            // A group that is taller than a page has to be split after all.
            let needed = if index == 0 { height } else { line.drop };
            if page.last().is_some_and(|(y, _)| y - needed < MARGIN) {
                pages.push(std::mem::take(&mut page));
            }
            let top = PAGE_HEIGHT - MARGIN - line.size;
            page.push((page.last().map_or(top, |(y, _)| y - line.drop), line.clone()));
        }
    }
    pages.push(page);
    pages
}

fn numbered(mut pages: Vec<Page>) -> Vec<Page> {
    let (count, size) = (pages.len(), 9.0);
    for (number, page) in (1..).zip(&mut pages) {
        let letters = Vec::from_iter(set(&format!("{number} / {count}"), Font::Regular));
        let x = (PAGE_WIDTH - width(&letters, size)) / 2.0;
        page.push((MARGIN / 2.0, Line { letters, x, ..Line::empty(Look::Plain, size, 0.0) }));
    }
    pages
}

impl<'a> Line<'a> {
    fn empty(look: Look<'a>, size: f32, drop: f32) -> Self {
        Self { look, letters: Vec::new(), size, x: MARGIN, drop, stays_with_next: false }
    }
}

/// Gathers lines from the top down.
struct Column<'a> {
    /// Of the body text.
    size: f32,
    left: f32,
    measure: f32,
    lines: Vec<Line<'a>>,
    /// What the last block wants below it. Where two blocks meet, the larger space counts.
    space_below: f32,
}

impl<'a> Column<'a> {
    fn new(size: f32, left: f32, measure: f32) -> Self {
        Self { size, left, measure, lines: Vec::new(), space_below: 0.0 }
    }

    fn document(mut self, mut blocks: &[Block], pictures: Pictures<'a>) -> Vec<Line<'a>> {
        while let [block, rest @ ..] = blocks {
            blocks = rest;
            if let Kind::Picture(file) = &block.kind {
                let named = pictures.iter().find(|(name, _)| name == file);
                self.picture(&named.expect("a test typesets every text").1);
            } else if block.kind == Kind::Title {
                let count = rest.iter().take_while(|it| matches!(it.kind, Kind::Item(_))).count();
                self.masthead(block, &rest[..count]);
                blocks = &rest[count..];
            } else if let [input, label, output, note, after @ ..] = rest
                && [block, label, note].iter().all(|it| it.kind == Kind::Paragraph)
                && [input, output].iter().all(|it| it.kind == Kind::Code)
            {
                self.sample([[block, input], [label, output]], note);
                blocks = after;
            } else {
                self.block(block);
            }
        }
        self.lines
    }

    /// The title, with the list that follows it run into one paragraph, and a rule under both.
    fn masthead(&mut self, title: &Block, facts: &[Block]) {
        self.block(title);
        if !facts.is_empty() {
            let gap = Vec::from_iter(set("    •    ", Font::Regular));
            let facts = Vec::from_iter(facts.iter().map(|fact| fact.letters.clone()));
            self.block(&Block { kind: Kind::Paragraph, letters: facts.join(&gap[..]) });
        }
        self.lines.push(Line::empty(Look::Rule, 0.0, 0.8 * self.size));
    }

    /// The labelled input and output side by side, and their explanation beside them.
    fn sample(&mut self, labelled: [[&Block; 2]; 2], note: &Block) {
        let (narrow, step) = (self.measure / 4.0 - GUTTER, self.measure / 4.0);
        let mut columns = Vec::new();
        for (place, blocks) in labelled.into_iter().enumerate() {
            let mut column = Self::new(self.size, self.left + place as f32 * step, narrow);
            blocks.into_iter().for_each(|block| column.block(block));
            columns.push(column);
        }
        let mut column = Self::new(self.size, self.left + 2.0 * step, 2.0 * step);
        column.block(note);
        columns.push(column);

        // The lines of all columns merge into one list, in the order of their depths.
        let mut merged = Vec::new();
        for column in columns {
            let mut depth = 0.0;
            for line in column.lines {
                depth += line.drop;
                merged.push((depth, line));
            }
        }
        merged.sort_by(|(a, _), (b, _)| f32::total_cmp(a, b));
        let (count, mut above) = (merged.len(), 0.0);
        for (index, (depth, line)) in merged.into_iter().enumerate() {
            self.lines.push(Line {
                drop: depth - above,
                stays_with_next: index + 1 < count,
                ..line
            });
            above = depth;
        }
        self.space_below = 2.0 * PADDING;
    }

    fn picture(&mut self, picture: &'a Picture) {
        let height = height_of(picture);
        self.lines.push(Line::empty(Look::Picture(picture), height, height + self.size));
        self.space_below = self.size / 2.0;
    }

    fn block(&mut self, Block { kind, letters }: &Block) {
        let body = self.size;
        let (look, size, above, below) = match kind {
            Kind::Title => (Look::Heading, 1.9 * body, 0.0, 0.6 * body),
            Kind::Heading => (Look::Heading, 1.15 * body, 0.7 * body, 0.15 * body),
            Kind::Code => (Look::Code(self.measure), body, 1.2 * PADDING, 2.0 * PADDING),
            Kind::Item(_) => (Look::Plain, body, 0.1 * body, 0.1 * body),
            _ => (Look::Plain, body, 0.3 * body, 0.3 * body),
        };
        let (indent, right) = match kind {
            Kind::Item(_) => (1.8 * body, 0.0),
            Kind::Code => (PADDING, PADDING),
            _ => (0.0, 0.0),
        };
        let rows = wrap(letters, self.measure - indent - right, |letter| width(&[letter], size));
        let leads_in = matches!(look, Look::Heading)
            || letters.last().is_some_and(|letter| letter.character == ':');
        let is_short_code = *kind == Kind::Code && rows.len() <= SHORT_CODE;

        let mut space = std::mem::replace(&mut self.space_below, below).max(above);
        for (index, row) in rows.iter().enumerate() {
            // Neither the first nor the last line of a block is left alone on a page.
            let stays_with_next = match rows.len() - 1 - index {
                0 => leads_in,
                lines_after => is_short_code || index == 0 || lines_after == 1,
            };
            let (x, drop) = (self.left + indent, std::mem::take(&mut space) + 1.27 * size);
            let mut line = Line { look, letters: row.to_vec(), size, x, drop, stays_with_next };
            if let (Kind::Item(number), 0) = (kind, index) {
                let letters = Vec::from_iter(set(&marker(*number), Font::Regular));
                let x = x - 0.5 * body - width(&letters, size);
                self.lines.push(Line { letters, x, stays_with_next: true, ..line });
                line.drop = 0.0;
            }
            self.lines.push(line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::typeset::blocks::{parse, text_of};

    #[test]
    fn text_stays_within_the_margins_and_none_is_lost() {
        let (words, word) = ("żąsis ".repeat(900), "ż".repeat(300));
        let (leads, code) = ("ż:\n\n".repeat(90), format!("```\n{word}\n{}```", "ż\n".repeat(90)));
        let sample = format!("ż:\n\n{code}\n\nż:\n\n{code}\n\n{words}");
        let markdown = format!("# {word}\n\n- {words}\n\n{sample}\n\n- {words}\n\n{leads}{code}");
        let mut printed = String::new();
        for mut page in pages(&parse(&markdown), &[]) {
            let _page_number = page.pop();
            for (y, line) in page {
                assert!((MARGIN..PAGE_HEIGHT - MARGIN).contains(&y));
                assert!(line.x + width(&line.letters, line.size) < PAGE_WIDTH - MARGIN + 0.01);
                printed += &text_of(&line.letters);
            }
        }
        assert_eq!(printed.matches('ż').count(), markdown.matches('ż').count());
    }

    #[test]
    fn a_heading_and_the_short_code_under_it_share_a_page() {
        for paragraphs in 60..110 {
            let before = "Text.\n\n".repeat(paragraphs);
            let blocks = parse(&format!("{before}## Sample\n\nInput:\n\n```\n1\n2\n\n4\n5\n```"));
            let last_page = pages(&blocks, &[]).pop().unwrap();
            assert!(last_page.iter().any(|(_, line)| matches!(line.look, Look::Heading)));
        }
    }
}
