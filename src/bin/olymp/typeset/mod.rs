//! Turns Markdown into a PDF, LaTeX or styled text, and a picture into SVG. Knows no task.

mod blocks;
pub mod pdf;
pub mod screen;
pub mod svg;
pub mod tex;
mod wrap;
