//! Typesets a text as an A4 PDF, with no external program. Lengths are in points.

mod drawing;
mod fonts;
mod layout;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Stream, TextStr};

use super::blocks::{self, Font, text_of};
use fonts::Subset;
use layout::{PAGE_HEIGHT, PAGE_WIDTH, Pictures};

/// The PDF holds no date, so the same text gives the same bytes.
pub fn render(markdown: &str, pictures: Pictures) -> Vec<u8> {
    let blocks = blocks::parse(markdown);
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let mut subsets = Font::ALL.map(Subset::new);
    let font_ids = Font::ALL.map(|_| ids.bump());
    let tree = ids.bump();

    let mut page_ids = Vec::new();
    for lines in layout::pages(&blocks, pictures) {
        let (page, content) = (ids.bump(), ids.bump());
        compressed(&mut pdf, content, &drawing::draw(&lines, &mut subsets), |_| {});
        let mut writer = pdf.page(page);
        writer.parent(tree).contents(content);
        writer.media_box(Rect::new(0.0, 0.0, PAGE_WIDTH, PAGE_HEIGHT));
        writer.resources().fonts().pairs(Font::ALL.map(Font::name).into_iter().zip(font_ids));
        page_ids.push(page);
    }
    for (subset, id) in subsets.into_iter().zip(font_ids) {
        subset.embed(&mut pdf, id, &mut ids);
    }

    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(ids.bump()).pages(tree).viewer_preferences().pair(Name(b"DisplayDocTitle"), true);
    let title = blocks.first().map(|block| text_of(&block.letters)).unwrap_or_default();
    pdf.document_info(ids.bump()).title(TextStr(&title));
    pdf.finish()
}

/// Any other program signs a PDF that it writes, and an editor adds its notes as annotations.
pub fn is_ours(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    ["/DisplayDocTitle true", "DejaVu"].iter().all(|mark| text.contains(mark))
        && !["/Producer", "/Creator", "/Annots"].iter().any(|mark| text.contains(mark))
}

fn compressed(pdf: &mut Pdf, id: Ref, bytes: &[u8], describe: impl FnOnce(&mut Stream)) {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let bytes = encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a Vec takes all");
    describe(pdf.stream(id, &bytes).filter(Filter::FlateDecode));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_text_gives_the_same_bytes() {
        let markdown = "# Próg\n\nZażółć **gęślą** `jaźń`.\n\n```\n1 2\n```\n";
        assert_eq!(render(markdown, &[]), render(markdown, &[]));
        assert!(render(markdown, &[]).len() < 30_000, "the fonts are not subsets");
    }

    #[test]
    fn the_first_heading_is_the_title() {
        let pdf = render("# Cups of `chocolate`\n\n## Input\n", &[]);
        assert!(String::from_utf8_lossy(&pdf).contains("/Title (Cups of chocolate)"));
    }
}
