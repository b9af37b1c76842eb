//! Results as text and JSON. Nothing else in judging lays out or styles what it finds.

mod diagnosis;
mod failure;
mod json;
mod judgement;
mod run;
mod stress;

pub use diagnosis::{diagnosis, finding};
pub use json::judgement as json;
pub use judgement::judgement;
pub use run::{Palette, difference, verdict};
pub use stress::stress;
