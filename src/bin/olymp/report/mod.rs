//! Results as text and JSON. Nothing else in judging lays out or styles what it finds.

mod class;
mod class_json;
mod diagnosis;
mod failure;
mod feedback;
mod inspection;
mod json;
mod judgement;
mod run;
mod spreadsheet;
mod stress;
mod table_file;

pub use class::{class_points, class_remarks};
pub use class_json::class_json;
pub use diagnosis::{finding, findings};
pub use feedback::Feedback;
pub use inspection::{inspection, inspection_json};
pub use json::judgement as json;
pub use judgement::{conclusion, results, score};
pub use run::{Detail, assessment, verdict};
pub use stress::stress;
pub use table_file::TableFile;
