//! Draws SVG from the top down. The picture has a background of its own, so any page suits it.

pub const WIDTH: f64 = 760.0;
pub const MARGIN: f64 = 24.0;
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
    fn colour(self) -> &'static str {
        match self {
            Self::Dark => "#1f2328",
            Self::Muted => "#59636e",
            Self::Pale => "#dde2e8",
            Self::Paper => "#fdfdfb",
            Self::Blue => "#0b63b6",
            Self::Orange => "#b84e00",
            Self::Brown => "#7a4a2b",
            Self::Tan => "#b99d87",
        }
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Each `y` counts from the top of the current band.
pub struct Picture {
    title: String,
    shapes: String,
    top: f64,
}

impl Picture {
    pub fn new(title: &str, subtitle: &str) -> Self {
        let title = escaped(title);
        let (ink, y) = (Ink::Dark.colour(), MARGIN + 12.0);
        let shapes = format!(
            "<text x=\"{MARGIN}\" y=\"{y}\" fill=\"{ink}\" font-size=\"17\" font-weight=\"bold\">{title}</text>\n"
        );
        let mut picture = Self { title, shapes, top: y };
        picture.text((MARGIN, 22.0), Align::Left, Ink::Muted, subtitle);
        picture.next_band(42.0);
        picture
    }

    pub fn next_band(&mut self, height: f64) {
        self.top += height;
    }

    pub fn text(&mut self, (x, y): (f64, f64), align: Align, ink: Ink, text: impl ToString) {
        let anchor = ["start", "middle", "end"][align as usize];
        let (y, fill, text) = (self.top + y, ink.colour(), escaped(&text.to_string()));
        self.shapes += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" fill=\"{fill}\" text-anchor=\"{anchor}\">{text}</text>\n"
        );
    }

    pub fn bar(&mut self, (x, y): (f64, f64), (width, height): (f64, f64), ink: Ink) {
        let (y, fill) = (self.top + y, ink.colour());
        self.shapes += &format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" fill=\"{fill}\"/>\n"
        );
    }

    /// The outline of a box.
    pub fn frame(&mut self, (x, y): (f64, f64), (width, height): (f64, f64), ink: Ink) {
        let (y, stroke) = (self.top + y, ink.colour());
        self.shapes += &format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"8\" \
             fill=\"none\" stroke=\"{stroke}\" stroke-width=\"1.5\"/>\n"
        );
    }

    pub fn disc(&mut self, (x, y): (f64, f64), radius: f64, ink: Ink) {
        let (y, fill) = (self.top + y, ink.colour());
        self.shapes +=
            &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" fill=\"{fill}\"/>\n");
    }

    pub fn finish(self) -> String {
        let Self { title, shapes, top } = self;
        let (height, paper, edge) =
            ((top + MARGIN / 2.0).ceil(), Ink::Paper.colour(), Ink::Pale.colour());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
             viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"13\">\n\
             <title>{title}</title>\n\
             <rect width=\"100%\" height=\"100%\" rx=\"10\" fill=\"{paper}\" stroke=\"{edge}\"/>\n\
             {shapes}</svg>\n"
        )
    }
}

/// Whether a number's digits fit a width.
pub fn fits(number: u64, room: f64) -> bool {
    number.to_string().len() as f64 * LETTER <= room
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Up to `most` indices below `count`, evenly spaced, with the first and the last.
pub fn spread(count: usize, most: usize) -> Vec<usize> {
    match count <= most {
        true => (0..count).collect(),
        false => (0..most).map(|step| step * (count - 1) / (most - 1)).collect(),
    }
}
