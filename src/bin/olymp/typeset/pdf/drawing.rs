//! The drawing commands of one page.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Str};

use super::fonts::{Subset, width};
use super::layout::{Look, MARGIN, MEASURE, PADDING, PICTURE_SCALE, Page, height_of};
use crate::catalog::{Align, Picture, Shape};
use crate::typeset::blocks::{Font, Letter, runs, set};

type Colour = [u8; 3];

const BLACK: Colour = [0; 3];
const NAVY: Colour = [23, 51, 97];
const TINT: Colour = [240, 242, 246];

pub fn draw(page: &Page, subsets: &mut [Subset]) -> Vec<u8> {
    let mut pen = Pen { content: Content::new(), subsets };
    // The bands behind code overlap so as to leave no seam, so they go down before any text.
    for (y, line) in page {
        if let Look::Code(band) = line.look {
            let corner = (line.x - PADDING, y - 2.0 - PADDING);
            pen.bar(corner, (band, line.size + 2.0 * PADDING), TINT);
        }
    }
    for &(y, ref line) in page {
        match line.look {
            Look::Plain | Look::Code(_) => pen.text((line.x, y), line.size, BLACK, &line.letters),
            Look::Heading => pen.text((line.x, y), line.size, NAVY, &line.letters),
            Look::Rule => pen.bar((MARGIN, y), (MEASURE, 0.8), NAVY),
            Look::Picture(picture) => pen.picture(picture, y + height_of(picture)),
        }
    }
    pen.content.finish().into_vec()
}

struct Pen<'a> {
    content: Content,
    subsets: &'a mut [Subset],
}

impl Pen<'_> {
    fn dip(&mut self, colour: Colour) -> &mut Content {
        let [red, green, blue] = colour.map(|part| f32::from(part) / 255.0);
        self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue)
    }

    fn bar(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), colour: Colour) {
        self.dip(colour).rect(x, y, width, height).fill_nonzero();
    }

    fn text(&mut self, (x, y): (f32, f32), size: f32, colour: Colour, letters: &[Letter]) {
        self.dip(colour).begin_text().next_line(x, y);
        for (font, run) in runs(letters) {
            self.content.set_font(font.name(), size * font.scale());
            self.content.show(Str(&self.subsets[font as usize].encode(run)));
        }
        self.content.end_text();
    }

    fn picture(&mut self, picture: &Picture, top: f32) {
        let scaled = |length: f64| length as f32 * PICTURE_SCALE;
        for mark in picture.marks() {
            // A picture's `y` runs down, and a page's runs up.
            let (x, y, colour) = (MARGIN + scaled(mark.x), top - scaled(mark.y), mark.ink.colour());
            match mark.shape {
                Shape::Bar { width, height } => {
                    self.bar((x, y), (scaled(width), -scaled(height)), colour);
                }
                Shape::Frame { width, height } => {
                    self.dip(colour).set_line_width(1.0);
                    self.content.rect(x, y, scaled(width), -scaled(height)).stroke();
                }
                Shape::Disc { radius } => self.disc((x, y), scaled(radius), colour),
                Shape::Text { ref words, align, size, is_bold } => {
                    let font = if is_bold { Font::Bold } else { Font::Regular };
                    let (letters, size) = (Vec::from_iter(set(words, font)), scaled(size));
                    let shift = match align {
                        Align::Left => 0.0,
                        Align::Centre => width(&letters, size) / 2.0,
                        Align::Right => width(&letters, size),
                    };
                    self.text((x - shift, y), size, colour, &letters);
                }
            }
        }
    }

    /// PDF has no circles, but a thick line of no length with round ends is one.
    fn disc(&mut self, (x, y): (f32, f32), radius: f32, colour: Colour) {
        self.dip(colour).set_line_width(2.0 * radius).set_line_cap(LineCapStyle::RoundCap);
        self.content.move_to(x, y).line_to(x + 0.01, y).stroke();
    }
}
