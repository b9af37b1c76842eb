//! What every task in the table must satisfy.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::{About, AnyTask, TASKS};
use crate::speech::say;

/// What only the typed case can tell about a valid input.
pub struct Inspection {
    pub oracle: String,
    pub rendered: String,
    pub ends_reached: BTreeSet<(&'static str, bool)>,
}

/// Checks the catalogue's parser, writer and oracle against each other and the library.
fn inspect(task: &dyn AnyTask, input: &str, name: &str) -> Inspection {
    let inspection = task.inspect(input.as_bytes());
    assert!(inspection.rendered == input, "{name} changes when it is parsed and written");
    let answer = task.sure_answer(input.as_bytes());
    assert!(inspection.oracle.as_bytes() == answer, "the oracle disagrees on {name}");
    inspection
}

#[test]
fn built_in_tests_are_valid_and_reach_both_ends_of_every_bound() {
    for &task in TASKS {
        let mut ends = BTreeSet::new();
        for test in task.tests() {
            let (input, name) = ((test.input)(), format!("{} {}", task.about().name, test.name));
            ends.extend(inspect(task, &input, &name).ends_reached);
            let subtasks = task.validate(input.as_bytes()).expect(&name);
            assert!(test.subtask == 0 || subtasks.contains(&test.subtask), "{name}: {subtasks:?}");
        }
        let names = task.about().bounds.iter().map(|bound| bound.name);
        for name in names.chain(ends.iter().map(|&(name, _)| name)) {
            assert!(
                ends.contains(&(name, false)) && ends.contains(&(name, true)),
                "{name}: {ends:?}"
            );
        }
    }
}

#[test]
fn subtasks_have_tests_and_a_hundred_points() {
    for task in TASKS {
        let (subtasks, tests) = (task.subtasks(), task.tests());
        assert_eq!(subtasks.iter().map(|subtask| subtask.points).sum::<u32>(), 100);
        let tested = BTreeSet::from_iter(tests.iter().map(|test| test.subtask));
        assert_eq!(tested, (0..=subtasks.len()).collect());
        assert!(tests.len() >= 10);
    }
}

#[test]
fn generators_make_valid_inputs_of_the_size_asked_for() {
    for &task in TASKS {
        let (least, most) = task.sizes().into_inner();
        for (generator, (kind, _)) in task.generators().into_iter().enumerate() {
            for (seed, size) in
                (0..).zip((least..12).chain([least; 20]).chain([3; 20]).chain([most]))
            {
                let input = task.generate(generator, size, seed);
                inspect(task, &input, &format!("{} {kind} {size} {seed}", task.about().name));
                assert_eq!(input.split_whitespace().next(), Some(&*size.to_string()));
            }
        }
    }
}

#[test]
fn every_variant_of_every_mistake_fails_a_test_and_has_a_wrong_solution() {
    for &task in TASKS {
        let mut unexposed = Vec::from_iter(task.slips().into_iter().map(|slip| vec![slip]));
        let names =
            BTreeSet::from_iter(task.slips().iter().map(|slip| format!("{}.cpp", slip.name)));
        let wrong = task.about().texts.wrong.iter().filter(|source| source.verdict() == Some("WA"));
        assert_eq!(names, wrong.map(|source| source.name.to_owned()).collect());
        assert!(names.len() >= 4);
        for spot in task.slips().iter().filter_map(|slip| slip.spot) {
            assert!(!crate::patterns::matches("int main() {", spot), "{spot}");
        }
        let mut inputs =
            Vec::from_iter(task.tests().iter().map(|test| (test.input)().into_bytes()));
        inputs.sort_by_key(Vec::len);
        for input in inputs {
            let answer = task.sure_answer(&input);
            let never = Instant::now() + Duration::from_secs(3600);
            task.narrow(&mut unexposed, &input, never, &|output| output.as_bytes() == answer);
        }
        assert_eq!(Vec::from_iter(unexposed.iter().map(|slips| slips[0].name)), [""; 0]);
    }
}

#[test]
fn sources_and_names_are_what_the_commands_expect() {
    for task in TASKS {
        let About { files, texts, .. } = task.about();
        for source in texts.wrong {
            assert!(
                matches!(source.verdict(), Some("WA" | "TLE" | "MLE" | "RE")),
                "{}",
                source.name
            );
        }
        for model in [&texts.rust, &texts.cpp, &texts.python] {
            assert_eq!(model.code.contains("USE_FILES"), files.is_some(), "{}", model.name);
        }
        assert_eq!(task.generators()[0].0, "random", "it is the default of `gen`");
    }
}

/// An id that has no message is said as it is. The tests of `speech` do not see these ids.
#[test]
fn every_trait_has_a_message() {
    for task in TASKS {
        let mut traits = BTreeSet::new();
        for generator in 0..task.generators().len() {
            for (seed, size) in (0..).zip([1, 2, 5, 9]) {
                let input = task.generate(generator, size, seed);
                traits.extend((0..12).flat_map(|line| task.traits(input.as_bytes(), line)));
            }
        }
        assert!(traits.len() >= 5, "{traits:?}");
        traits.into_iter().for_each(|id| assert_ne!(say!(id), id));
    }
}
