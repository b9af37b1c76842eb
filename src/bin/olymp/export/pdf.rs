//! Typesets a statement as an A4 PDF, with no external program.
//!
//! It knows the Markdown that statements use: two levels of headings, paragraphs, flat lists,
//! bold, inline code and fenced code. Lengths are in points.

mod fonts;
mod layout;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, Stream, TextStr};

use fonts::{Font, Subset};
use layout::{Kind, Line, MARGIN, MEASURE, PADDING, PAGE_HEIGHT, PAGE_WIDTH};

const NAVY: [f32; 3] = [0.09, 0.2, 0.38];
const TINT: [f32; 3] = [0.94, 0.95, 0.965];

/// The PDF of a statement. It holds no date, so the same text gives the same bytes.
pub fn render(markdown: &str) -> Vec<u8> {
    let lines = layout::lines(markdown);
    let pages = layout::pages(&lines);
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let mut subsets = Font::ALL.map(Subset::new);
    let font_ids = Font::ALL.map(|_| ids.bump());
    let tree = ids.bump();

    let mut page_ids = Vec::new();
    for (index, lines) in pages.iter().enumerate() {
        let (page, content) = (ids.bump(), ids.bump());
        let footer = Line::footer(&format!("{} / {}", index + 1, pages.len()));
        let lines = [lines.as_slice(), &[(MARGIN / 2.0, &footer)]].concat();
        compressed(&mut pdf, content, &draw(&lines, &mut subsets), |_| {});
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
    let title = lines.iter().take_while(|line| line.kind == Kind::Title).map(Line::text);
    pdf.document_info(ids.bump()).title(TextStr(&title.collect::<Vec<_>>().join(" ")));
    pdf.finish()
}

/// The drawing commands for one page's lines, each given with the height of its baseline.
fn draw(lines: &[(f32, &Line)], subsets: &mut [Subset]) -> Vec<u8> {
    let mut content = Content::new();
    // The bands behind code overlap so as to leave no seam, so they go down before any text.
    for &(y, line) in lines {
        let ([red, green, blue], below, height) = match line.kind {
            Kind::Code => (TINT, 3.0 + PADDING, line.kind.size() + 2.0 * PADDING),
            Kind::Rule => (NAVY, 0.0, 0.8),
            _ => continue,
        };
        content.set_fill_rgb(red, green, blue);
        content.rect(MARGIN, y - below, MEASURE, height).fill_nonzero();
    }
    content.begin_text();
    for &(y, line) in lines {
        let is_heading = matches!(line.kind, Kind::Title | Kind::Heading);
        let [red, green, blue] = if is_heading { NAVY } else { [0.0; 3] };
        content.set_fill_rgb(red, green, blue).set_text_matrix([1.0, 0.0, 0.0, 1.0, line.x, y]);
        for run in line.glyphs.chunk_by(|a, b| a.font == b.font) {
            let font = run[0].font;
            content.set_font(font.name(), line.kind.size() * font.scale());
            content.show(Str(&subsets[font as usize].encode(run)));
        }
    }
    content.end_text();
    content.finish().into_vec()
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
        assert_eq!(render(markdown), render(markdown));
        assert!(render(markdown).len() < 30_000, "the fonts are not subsets");
    }

    #[test]
    fn the_first_heading_is_the_title() {
        let pdf = render("# Cups of `chocolate`\n\n## Input\n");
        assert!(String::from_utf8_lossy(&pdf).contains("/Title (Cups of chocolate)"));
    }
}
