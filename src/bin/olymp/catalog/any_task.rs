//! The face that every [`Task`] shows to the commands: text in, text out.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::time::Instant;

use super::parser::Parser;
use super::random::Random;
use super::shrinker::Shrinker;
use super::task::{Mistake, Task};
use super::{About, Explanation, Subtask};
use crate::failure::Fault;
use crate::problem::{Insight, Slip, Trial};

/// Where a method takes an `input`, that is text which `solve` accepts.
pub trait AnyTask: Insight {
    fn about(&self) -> &'static About;
    fn subtasks(&self) -> Vec<&'static Subtask>;
    /// The sample, then each subtask's tests.
    fn tests(&self) -> Vec<BuiltInTest>;
    fn explain(&self, input: &[u8]) -> Explanation;
    #[cfg(test)]
    fn inspect(&self, input: &[u8]) -> super::conformance::Inspection;

    /// The answer to an input that the catalogue made.
    fn sure_answer(&self, input: &[u8]) -> Vec<u8> {
        self.answer(input).expect("the catalogue makes valid inputs")
    }
}

pub struct BuiltInTest {
    /// 0 for the sample.
    pub subtask: usize,
    /// Such as `2c`.
    pub id: String,
    /// Such as `2c-all-equal`.
    pub name: String,
    pub input: Box<dyn Fn() -> String + Send + Sync>,
}

fn case_of<T: Task>(input: &[u8]) -> T::Case {
    Parser::loosely(input, T::parse)
}

impl<T: Task> AnyTask for T {
    fn about(&self) -> &'static About {
        T::ABOUT
    }

    fn subtasks(&self) -> Vec<&'static Subtask> {
        T::SUBTASKS.iter().map(|(subtask, _)| subtask).collect()
    }

    fn tests(&self) -> Vec<BuiltInTest> {
        let test = |subtask, letter, name, input| {
            let id = format!("{subtask}{letter}");
            BuiltInTest { subtask, name: format!("{id}-{name}"), id, input }
        };
        let mut tests = vec![test(0, 'a', "sample", Box::new(|| T::ABOUT.texts.sample.to_owned()))];
        for (subtask, recipes) in (1..).zip(T::TESTS) {
            assert!(recipes.len() <= 26, "a test is named by one letter");
            for (letter, &(name, make)) in ('a'..='z').zip(*recipes) {
                let seed = 256 * subtask as u64 + u64::from(letter);
                let input = move || T::render(&make(&mut Random::new(seed)));
                tests.push(test(subtask, letter, name, Box::new(input)));
            }
        }
        tests
    }

    fn explain(&self, input: &[u8]) -> Explanation {
        T::explain(case_of::<T>(input))
    }

    #[cfg(test)]
    fn inspect(&self, input: &[u8]) -> super::conformance::Inspection {
        let mut parser = Parser::strict(input);
        let case = parser.whole(T::parse).expect("a valid input");
        let (oracle, rendered) = (T::model(&T::Method::default(), &case), T::render(&case));
        super::conformance::Inspection { oracle, rendered, ends_reached: parser.ends_reached }
    }
}

impl<T: Task> Insight for T {
    fn answer(&self, mut text: &[u8]) -> Result<Vec<u8>, olymp::Error> {
        let mut answer = Vec::new();
        (T::ABOUT.solve)(&mut text, &mut answer, &mut drop).map(|()| answer)
    }

    fn sample(&self) -> &'static str {
        T::ABOUT.texts.sample
    }

    fn words(&self) -> &'static [&'static str] {
        T::ABOUT.words
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        let count = &T::ABOUT.bounds[0];
        count.min as usize..=count.max as usize
    }

    fn generators(&self) -> Vec<(&'static str, &'static str)> {
        T::GENERATORS.iter().map(|generator| (generator.name, generator.summary)).collect()
    }

    fn generate(&self, generator: usize, size: usize, seed: u64) -> String {
        T::render(&(T::GENERATORS[generator].make)(&mut Random::new(seed), size))
    }

    fn validate(&self, text: &[u8]) -> Result<Vec<usize>, Fault> {
        let case = Parser::strict(text).whole(T::parse)?;
        let subtasks = (1..).zip(T::SUBTASKS).filter(|(_, (_, holds))| holds(&case));
        Ok(subtasks.map(|(number, _)| number).collect())
    }

    fn tidied(&self, text: &[u8]) -> Option<Vec<u8>> {
        // The loose parser takes only what `solve` takes.
        self.answer(text).ok()?;
        let tidy = T::render(&case_of::<T>(text)).into_bytes();
        self.validate(&tidy).is_ok().then_some(tidy)
    }

    fn rests_on_ruling(&self, input: &[u8]) -> bool {
        T::rests_on_ruling(&case_of::<T>(input))
    }

    fn question(&self, input: &[u8], line: usize) -> Option<String> {
        T::question(&case_of::<T>(input), line)
    }

    fn traits(&self, input: &[u8], line: usize) -> Vec<&'static str> {
        let traits = T::traits(&case_of::<T>(input), line).into_iter();
        traits.filter_map(|(name, holds)| holds.then_some(name)).collect()
    }

    fn shrink(&self, input: Vec<u8>, allow_rulings: bool, deadline: Instant, trial: &mut Trial) {
        let (mut tried, hasher) = (HashSet::new(), RandomState::new());
        let mut fails = |case: &T::Case| {
            if Instant::now() > deadline {
                return None;
            }
            let text = T::render(case).into_bytes();
            let is_new = tried.insert(hasher.hash_one(&text));
            let allowed = is_new
                && self.validate(&text).is_ok()
                && (allow_rulings || !T::rests_on_ruling(case));
            if allowed { trial(text) } else { Some(false) }
        };
        let case = case_of::<T>(&input);
        drop(input);
        Shrinker::run(case, &mut fails, T::shrink);
    }

    fn slips(&self) -> Vec<Slip> {
        let mistakes = T::MISTAKES.iter().enumerate();
        let slips = mistakes.flat_map(|(mistake, &Mistake { name, hint, spot, variants, .. })| {
            (0..variants).map(move |variant| Slip { name, hint, spot, mistake, variant })
        });
        slips.collect()
    }

    fn narrow(
        &self,
        suspects: &mut Vec<Vec<Slip>>,
        input: &[u8],
        deadline: Instant,
        is_match: &dyn Fn(&str) -> bool,
    ) {
        if suspects.is_empty() {
            return;
        }
        let case = case_of::<T>(input);
        suspects.retain(|slips| {
            let mut method = T::Method::default();
            slips
                .iter()
                .for_each(|slip| (T::MISTAKES[slip.mistake].make)(&mut method, slip.variant));
            Instant::now() < deadline && is_match(&T::model(&method, &case))
        });
    }
}
