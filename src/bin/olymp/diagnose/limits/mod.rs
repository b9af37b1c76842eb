//! Evidence on time and memory.

mod endless;
mod growth;
mod memory;
pub mod profile;
mod time;

use super::finding::{Finding, Scope};
use super::lab::{Lab, exceeds_a_limit};
use super::survey::Survey;
use crate::judge::Counterexample;

pub fn findings(lab: &Lab, survey: &Survey, example: Option<&Counterexample>) -> Vec<Finding> {
    let tiny = example.filter(|it| exceeds_a_limit(it) && lab.is_trivial(&it.pair));
    let endless = tiny.and_then(|it| Some(endless::finding(lab, it)?.seen_on(lab.scope_of(it))));
    let mut findings = Vec::from_iter(endless);
    // A loop that never ends on an invalid input need not be why a test is too slow.
    if findings.iter().any(|it| it.scope == Scope::Example) {
        return findings;
    }
    findings.extend(
        survey.hungry.iter().flat_map(|counterexample| memory::findings(lab, counterexample)),
    );
    findings
        .extend(survey.slow.iter().flat_map(|counterexample| time::findings(lab, counterexample)));
    findings
}
