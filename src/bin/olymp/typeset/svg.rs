//! A picture as SVG.

use crate::catalog::{Align, Mark, Picture, Shape};

const LAST_ATTRIBUTES: &str = r#"role="img" font-family="sans-serif">"#;

pub fn render(picture: &Picture) -> String {
    let (width, height, title) = (Picture::WIDTH, picture.height(), escaped(picture.title()));
    let elements: String = picture.marks().map(|mark| element(mark) + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" {LAST_ATTRIBUTES}\n\
         <title>{title}</title>\n{elements}</svg>\n"
    )
}

/// Whether a file starts as ours do.
pub fn is_ours(start: &[u8]) -> bool {
    let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    first_line.starts_with(b"<svg xmlns=") && first_line.ends_with(LAST_ATTRIBUTES.as_bytes())
}

fn element(Mark { x, y, ink, shape }: Mark) -> String {
    let [red, green, blue] = ink.colour();
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let place = format!(r#"x="{x:.1}" y="{y:.1}""#);
    let rect = |width: f64, height: f64| {
        format!(r#"rect {place} width="{width:.1}" height="{height:.1}""#)
    };
    match shape {
        Shape::Text { words, align, size, is_bold } => {
            let anchor = match align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            let weight = if is_bold { r#" font-weight="bold""# } else { "" };
            let style =
                format!(r#"fill="{colour}" font-size="{size}"{weight} text-anchor="{anchor}""#);
            format!("<text {place} {style}>{}</text>", escaped(&words))
        }
        Shape::Bar { width, height } => format!(r#"<{} fill="{colour}"/>"#, rect(width, height)),
        Shape::Frame { width, height } => {
            format!(
                r#"<{} fill="none" stroke="{colour}" stroke-width="1.5"/>"#,
                rect(width, height)
            )
        }
        Shape::Disc { radius } => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{colour}"/>"#)
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
