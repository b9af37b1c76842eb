//! A picture, drawn from the top down. It has a background of its own, so any page suits it.

pub const WIDTH: f64 = Picture::WIDTH;
pub const MARGIN: f64 = 24.0;
const TEXT_SIZE: f64 = 13.0;
/// An upper bound on the width of a digit.
const LETTER: f64 = 8.5;

/// Told apart by colour-blind readers too.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Dark,
    Muted,
    Pale,
    Paper,
    Blue,
    Orange,
    Brown,
    Tan,
}

impl Ink {
    /// Red, green and blue.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Dark => [0x1F, 0x23, 0x28],
            Self::Muted => [0x59, 0x63, 0x6E],
            Self::Pale => [0xDD, 0xE2, 0xE8],
            Self::Paper => [0xFD, 0xFD, 0xFB],
            Self::Blue => [0x0B, 0x63, 0xB6],
            Self::Orange => [0xB8, 0x4E, 0x00],
            Self::Brown => [0x7A, 0x4A, 0x2B],
            Self::Tan => [0xB9, 0x9D, 0x87],
        }
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone)]
pub enum Shape {
    /// Placed by its baseline.
    Text { words: String, align: Align, size: f64, is_bold: bool },
    /// Placed by its top left corner.
    Bar { width: f64, height: f64 },
    /// The outline of a bar.
    Frame { width: f64, height: f64 },
    /// Placed by its centre.
    Disc { radius: f64 },
}

/// A shape in its place, which is measured from the picture's top left corner.
#[derive(Clone)]
pub struct Mark {
    pub x: f64,
    pub y: f64,
    pub ink: Ink,
    pub shape: Shape,
}

/// While it is drawn, each `y` counts from the top of the current band.
pub struct Picture {
    title: String,
    marks: Vec<Mark>,
    top: f64,
}

impl Picture {
    pub const WIDTH: f64 = 760.0;

    pub fn new(title: &str, subtitle: &str) -> Self {
        let mut picture = Self { title: title.into(), marks: Vec::new(), top: MARGIN + 12.0 };
        let heading =
            Shape::Text { words: title.into(), align: Align::Left, size: 17.0, is_bold: true };
        picture.add((MARGIN, 0.0), Ink::Dark, heading);
        picture.text((MARGIN, 22.0), Align::Left, Ink::Muted, subtitle);
        picture.next_band(42.0);
        picture
    }

    pub fn next_band(&mut self, height: f64) {
        self.top += height;
    }

    pub fn text(&mut self, place: (f64, f64), align: Align, ink: Ink, text: impl ToString) {
        let words = text.to_string();
        self.add(place, ink, Shape::Text { words, align, size: TEXT_SIZE, is_bold: false });
    }

    pub fn bar(&mut self, corner: (f64, f64), (width, height): (f64, f64), ink: Ink) {
        self.add(corner, ink, Shape::Bar { width, height });
    }

    pub fn frame(&mut self, corner: (f64, f64), (width, height): (f64, f64), ink: Ink) {
        self.add(corner, ink, Shape::Frame { width, height });
    }

    pub fn disc(&mut self, centre: (f64, f64), radius: f64, ink: Ink) {
        self.add(centre, ink, Shape::Disc { radius });
    }

    fn add(&mut self, (x, y): (f64, f64), ink: Ink, shape: Shape) {
        self.marks.push(Mark { x, y: self.top + y, ink, shape });
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn height(&self) -> f64 {
        (self.top + MARGIN / 2.0).ceil()
    }

    /// The background and its edge, then all that was drawn.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let (width, height) = (WIDTH - 2.0, self.height() - 2.0);
        let paper = Mark { x: 1.0, y: 1.0, ink: Ink::Paper, shape: Shape::Bar { width, height } };
        let edge = Mark { ink: Ink::Pale, shape: Shape::Frame { width, height }, ..paper };
        [paper, edge].into_iter().chain(self.marks.iter().cloned())
    }
}

/// Whether a number's digits fit a width.
pub fn fits(number: u64, room: f64) -> bool {
    number.to_string().len() as f64 * LETTER <= room
}

/// Up to `most` indices below `count`, evenly spaced, with the first and the last.
pub fn spread(count: usize, most: usize) -> Vec<usize> {
    match count <= most {
        true => (0..count).collect(),
        false => (0..most).map(|step| step * (count - 1) / (most - 1)).collect(),
    }
}
