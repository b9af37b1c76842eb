//! Reads the Markdown that the texts use: two levels of headings, paragraphs, flat lists, bold,
//! inline code, fenced code, and pictures that stand alone.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

pub struct Block {
    pub kind: Kind,
    pub letters: Vec<Letter>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Title,
    Heading,
    Paragraph,
    /// With its number, unless the list has bullets.
    Item(Option<u64>),
    Code,
    /// With the name of its file.
    Picture(String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Letter {
    pub font: Font,
    pub character: char,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Font {
    Regular,
    Bold,
    Mono,
}

pub fn parse(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut letters) = (Vec::new(), Vec::new());
    let (mut kind, mut font) = (Kind::Paragraph, Font::Regular);
    let mut next_number = None;
    for event in Parser::new(markdown) {
        match event {
            Event::Text(text) | Event::InlineHtml(text) => letters.extend(set(&text, font)),
            Event::Code(text) => letters.extend(set(&text, Font::Mono)),
            Event::SoftBreak | Event::HardBreak => letters.extend(set(" ", font)),
            Event::Start(Tag::Strong) => font = Font::Bold,
            Event::End(TagEnd::Strong) => font = Font::Regular,
            Event::Start(Tag::Heading { level, .. }) => {
                kind = if level == HeadingLevel::H1 { Kind::Title } else { Kind::Heading };
                font = Font::Bold;
            }
            Event::Start(Tag::CodeBlock(_)) => (kind, font) = (Kind::Code, Font::Mono),
            Event::Start(Tag::Image { dest_url, .. }) => kind = Kind::Picture(dest_url.to_string()),
            Event::Start(Tag::List(first_number)) => next_number = first_number,
            Event::Start(Tag::Item) => {
                kind = Kind::Item(next_number);
                next_number = next_number.map(|number| number + 1);
            }
            Event::End(
                TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::Paragraph | TagEnd::Item,
            ) if !letters.is_empty() => {
                blocks.push(Block { kind, letters: std::mem::take(&mut letters) });
                (kind, font) = (Kind::Paragraph, Font::Regular);
            }
            _ => {}
        }
    }
    blocks
}

pub fn set(text: &str, font: Font) -> impl Iterator<Item = Letter> {
    text.chars().map(move |character| Letter { font, character })
}

pub fn text_of(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.character).collect()
}

/// The stretches that are in one font.
pub fn runs(letters: &[Letter]) -> impl Iterator<Item = (Font, &[Letter])> {
    letters.chunk_by(|a, b| a.font == b.font).map(|run| (run[0].font, run))
}

/// What stands before an item of a list.
pub fn marker(number: Option<u64>) -> String {
    number.map_or("•".into(), |number| format!("{number}."))
}
