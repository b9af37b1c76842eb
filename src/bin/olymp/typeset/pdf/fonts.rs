//! Measures text, and embeds the part of each font that a document uses.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use super::compressed;
use crate::typeset::blocks::{Font, Letter};

impl Font {
    /// Each font adds a third of a megabyte to the binary, so there are only three.
    pub const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Mono];

    /// The six capitals are how PDF marks a subset.
    pub fn name(self) -> Name<'static> {
        Name(match self {
            Self::Regular => b"OLYMPR+DejaVuSerifCondensed",
            Self::Bold => b"OLYMPB+DejaVuSerifCondensed-Bold",
            Self::Mono => b"OLYMPM+DejaVuSansMono",
        })
    }

    /// At one size the monospace letters would look larger than their neighbours.
    pub fn scale(self) -> f32 {
        if self == Self::Mono { 0.93 } else { 1.0 }
    }

    fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::serif_condensed::regular(),
            Self::Bold => dejavu::serif_condensed::bold(),
            Self::Mono => dejavu::sans_mono::regular(),
        }
    }

    fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| {
            Font::ALL.map(|font| Face::parse(font.file(), 0).expect("DejaVu is well formed"))
        });
        &FACES[self as usize]
    }

    /// From the font's own units to PDF's, which are thousandths of the size.
    fn thousandths(self, units: impl Into<f32>) -> f32 {
        units.into() * 1000.0 / f32::from(self.face().units_per_em())
    }

    fn advance(self, id: GlyphId) -> f32 {
        self.thousandths(self.face().glyph_hor_advance(id).unwrap_or(0))
    }
}

pub fn width(letters: &[Letter], size: f32) -> f32 {
    let advance = |&letter: &Letter| letter.font.advance(glyph(letter)) * letter.font.scale();
    letters.iter().map(advance).sum::<f32>() * size / 1000.0
}

/// A character that the font lacks gets glyph 0, an empty box.
fn glyph(letter: Letter) -> GlyphId {
    letter.font.face().glyph_index(letter.character).unwrap_or_default()
}

/// The glyphs of one font that have been drawn so far.
pub struct Subset {
    font: Font,
    codes: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl Subset {
    pub fn new(font: Font) -> Self {
        Self { font, codes: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// Adds the letters to the subset, and returns their codes in it.
    pub fn encode(&mut self, letters: &[Letter]) -> Vec<u8> {
        let encode = |&letter: &Letter| {
            let code = self.codes.remap(glyph(letter).0);
            self.characters.insert(code, letter.character);
            code.to_be_bytes()
        };
        letters.iter().flat_map(encode).collect()
    }

    /// Writes the font as the object `id`, and its parts as new objects.
    pub fn embed(self, pdf: &mut Pdf, id: Ref, ids: &mut Ref) {
        let Self { font, codes, characters } = self;
        let [descendant, descriptor, file, to_unicode] = [(); 4].map(|()| ids.bump());
        let identity =
            SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
        pdf.type0_font(id)
            .base_font(font.name())
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        pdf.cid_font(descendant)
            .subtype(CidFontType::Type2)
            .base_font(font.name())
            .system_info(identity)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, codes.remapped_gids().map(|id| font.advance(GlyphId(id))));

        let (face, scaled) = (font.face(), |units: i16| font.thousandths(units));
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(font.name())
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(0.0)
            .font_file2(file);

        let subset = subsetter::subset(font.file(), 0, &codes).expect("DejaVu is well formed");
        compressed(pdf, file, &subset, |stream| {
            stream.pair(Name(b"Length1"), subset.len() as i32);
        });
        // Without this map the text could be neither copied nor searched.
        let mut map = UnicodeCmap::new(Name(b"Custom"), identity);
        characters.into_iter().for_each(|(code, character)| map.pair(code, character));
        compressed(pdf, to_unicode, &map.finish(), |_| {});
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_font_covers_polish_lithuanian_and_the_signs() {
        let letters = "ąćęłńóśźż ąčęėįšųūž";
        let text = format!("{letters}{}≤≥≠−×·…–—„“”‘’•⁰¹²³⁴⁵⁶⁷⁸⁹", letters.to_uppercase());
        for font in Font::ALL {
            for character in text.chars() {
                assert_ne!(glyph(Letter { font, character }).0, 0, "{font:?} lacks {character}");
            }
        }
    }
}
