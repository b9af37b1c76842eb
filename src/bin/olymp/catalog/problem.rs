//! A built-in task as the judge takes any task.

use std::sync::{Arc, OnceLock};

use super::{AnyTask, BuiltInTest};
use crate::cache::{self, Key};
use crate::problem::{Content, NamedFiles, Problem, Scoring, Test};
use crate::speech::Locale;

/// A test whose input has at most `largest_kept` bytes stays in memory once it is made.
pub fn problem(task: &'static dyn AnyTask, largest_kept: usize) -> Problem {
    let about = task.about();
    let tests =
        Vec::from_iter(task.tests().into_iter().map(|it| test(about.name, it, largest_kept)));
    let subtasks = (1..).zip(task.subtasks()).map(|(number, subtask)| {
        let places = (0..tests.len()).filter(|&place| tests[place].subtask == Some(number));
        ((subtask.condition)(Locale::chosen()), f64::from(subtask.points), places.collect())
    });
    let titles = about.texts.translations().map(|it| it.title());
    Problem {
        other_names: about.names().skip(1).chain(titles).map(String::from).collect(),
        limits: about.limits,
        limits_are_ours: about.limits_are_ours,
        files: NamedFiles {
            input: about.files.map(|files| files.input.into()),
            output: about.files.map(|files| files.output.into()),
        },
        scoring: Scoring::of_subtasks(subtasks),
        subtasks_are_ours: about.subtasks_are_ours,
        insight: Some(task),
        ..Problem::new(about.name, "built-in", tests)
    }
}

fn test(task: &str, test: BuiltInTest, largest_kept: usize) -> Test {
    let BuiltInTest { subtask, name, input, .. } = test;
    let (kept, key) = (OnceLock::new(), Key::of_own_work("test").with(task).with(&name));
    let make = move || {
        let input =
            kept.get().cloned().unwrap_or_else(|| cache::bytes(&key, || input().into_bytes()));
        if input.len() <= largest_kept {
            kept.get_or_init(|| input.clone());
        }
        input
    };
    let test = Test::new(name, Content::Made(Arc::new(make)), None);
    Test { subtask: Some(subtask), is_sample: subtask == 0, ..test }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn a_test_that_is_kept_is_generated_once() {
        for (largest_kept, times) in [(2, 2), (3, 1)] {
            let made = Arc::new(AtomicUsize::new(0));
            let counter = made.clone();
            let input =
                Box::new(move || format!("{}\n", 10 + counter.fetch_add(1, Ordering::Relaxed)));
            let built_in = BuiltInTest { subtask: 1, id: "1a".into(), name: "1a".into(), input };
            let Content::Made(make) = test("task", built_in, largest_kept).input else { panic!() };
            make();
            make();
            assert_eq!(made.load(Ordering::Relaxed), times);
        }
    }
}
