//! The settings of a folder of tests, or of one test.

use serde::Deserialize;
use serde_json::Value;

use crate::import::settings::{Score, number_in};
use crate::problem::{Case, Comparison, Spacing};

pub const KNOWN_KEYS: &str = "on_reject grading grader_flags accept_score reject_score range scoring \
    max_score score_aggregation require_pass args input_validator_flags input_validator_args \
    output_validator_flags output_validator_args static_validation static_validation_score \
    static_validator_args input_visualizer_args output_visualizer_args answer_validator_args \
    full_feedback hint description";

/// A folder's `testdata.yaml` or `test_group.yaml`, or a test's own file.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Config {
    pub on_reject: Option<String>,
    pub grading: Option<String>,
    pub grader_flags: Option<String>,
    pub accept_score: Option<Score>,
    pub reject_score: Option<Score>,
    pub range: Option<String>,
    pub scoring: Option<Points>,
    pub max_score: Option<String>,
    pub score_aggregation: Option<String>,
    pub require_pass: Value,
    #[serde(alias = "input_validator_flags")]
    pub input_validator_args: Option<Value>,
    #[serde(alias = "output_validator_flags")]
    pub output_validator_args: Option<Value>,
    pub args: Value,
    #[serde(alias = "static_validation")]
    pub static_validation_score: Value,
}

/// How the draft of 2024 wrote a group's points.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Points {
    pub score: Option<String>,
    pub aggregation: Option<String>,
    #[serde(alias = "require-pass")]
    pub require_pass: Value,
}

/// The default comparison, as `flags` set it.
pub fn comparison(flags: &[String]) -> Result<Comparison, String> {
    let (case, more_blanks) = (Case::IgnoredInAscii, Comparison::BLANKS_OF_C);
    let mut comparison = Comparison { case, more_blanks, ..Comparison::default() };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let number = flags.next().and_then(|text| number_in(text)).filter(|it| *it >= 0.0);
            number.map(Some).ok_or(format!("`{flag}` needs a number after it"))
        };
        match flag.as_str() {
            "case_sensitive" => comparison.case = Case::Counts,
            "space_change_sensitive" => comparison.spacing = Spacing::Exact,
            "float_absolute_tolerance" => comparison.absolute = tolerance()?,
            "float_relative_tolerance" => comparison.relative = tolerance()?,
            "float_tolerance" => [comparison.absolute, comparison.relative] = [tolerance()?; 2],
            _ => return Err(format!("the default output validator has no flag `{flag}`")),
        }
    }
    Ok(comparison)
}
