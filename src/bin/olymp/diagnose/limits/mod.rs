//! Evidence on time and memory.

mod endless;
mod growth;
mod memory;
pub mod profile;
mod time;

use super::finding::Finding;
use super::lab::{Lab, exceeds_a_limit};
use super::survey::Survey;
use crate::judge::{Catch, Runner};

/// `watched` is a build for [`crate::languages::Purpose::Watching`].
pub fn findings(
    lab: &Lab,
    survey: &Survey,
    example: Option<&Catch>,
    watched: Option<&Runner>,
) -> Vec<Finding> {
    let tiny = example.filter(|it| exceeds_a_limit(it) && lab.is_trivial(&it.pair));
    if let Some(finding) = tiny.and_then(|catch| endless::finding(lab, catch, watched)) {
        return vec![finding];
    }
    let hungry = survey.hungry.iter().flat_map(|catch| memory::findings(lab, catch, watched));
    let slow = survey.slow.iter().flat_map(|catch| time::findings(lab, catch, watched));
    hungry.chain(slow).collect()
}
