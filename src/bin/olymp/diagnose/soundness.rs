//! Keeps a user's faulty test from being held against the solution.

use std::sync::Arc;

use crate::judge::{Jury, Pair, first_difference};
use crate::problem::Test;

/// The test in the statement's exact layout, if it keeps the limits and its answer is right. Only
/// a built-in task can tell that, so any other's tests are taken as they are.
pub fn sound_pair(jury: &Jury, test: &Test) -> Option<Arc<Pair>> {
    let pair = jury.load(test).ok()?;
    let Some(insight) = jury.problem.insight.filter(|_| !test.is_built_in()) else {
        return Some(pair);
    };
    let tidy = jury.solve(insight.tidied(&pair.input)?).ok()??;
    first_difference(&pair.answer, &tidy.answer).is_none().then_some(tidy)
}
