//! Keeps a user's faulty test from being held against the solution.

use std::sync::Arc;

use crate::catalog::AnyTask;
use crate::judge::{Pair, Test, first_difference};

/// The test in the statement's exact layout, if it keeps the limits and its answer is right.
pub fn sound_pair(task: &dyn AnyTask, test: &Test) -> Option<Arc<Pair>> {
    let pair = test.load(task).ok()?;
    if test.subtask.is_some() {
        return Some(pair);
    }
    let tidy = Pair::solved(task, task.tidied(&pair.input)?);
    first_difference(&pair.answer, &tidy.answer).is_none().then_some(tidy)
}
