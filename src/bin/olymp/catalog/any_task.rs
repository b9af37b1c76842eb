//! The face that every [`Task`] shows to the commands: text in, text out.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::time::Instant;

use super::parser::{Fault, Parser};
use super::random::Random;
use super::shrinker::{Shrinker, Trial};
use super::task::Task;
use super::{About, Explanation, Subtask};

/// Where a method takes an `input`, that is text which `solve` accepts.
pub trait AnyTask: Sync {
    fn about(&self) -> &'static About;
    fn subtasks(&self) -> Vec<&'static Subtask>;
    /// The sample, then each subtask's tests.
    fn tests(&self) -> Vec<BuiltInTest>;
    /// Names and summaries.
    fn generators(&self) -> Vec<(&'static str, &'static str)>;
    fn generate(&self, generator: usize, size: usize, seed: u64) -> String;
    /// Checks any text strictly, and returns the numbers of its subtasks.
    fn validate(&self, text: &[u8]) -> Result<Vec<usize>, Fault>;
    fn rests_on_ruling(&self, input: &[u8]) -> bool;
    fn question(&self, input: &[u8], line: usize) -> Option<String>;
    /// Offers `trial` ever simpler valid inputs, until none of them fails or time is up.
    fn shrink(&self, input: Vec<u8>, allow_rulings: bool, deadline: Instant, trial: &mut Trial);
    /// Every variant of every known mistake.
    fn suspects(&self) -> Vec<Suspect>;
    /// Keeps the suspects whose output on `input` is a match.
    fn narrow(&self, suspects: &mut Vec<Suspect>, input: &[u8], is_match: &dyn Fn(&str) -> bool);
    fn explain(&self, input: &[u8]) -> Explanation;
    #[cfg(test)]
    fn inspect(&self, input: &[u8]) -> super::conformance::Inspection;

    /// The values of N.
    fn sizes(&self) -> RangeInclusive<usize> {
        let count = &self.about().bounds[0];
        count.min as usize..=count.max as usize
    }

    fn answer(&self, mut text: &[u8]) -> Result<Vec<u8>, olymp::Error> {
        let mut answer = Vec::new();
        (self.about().solve)(&mut text, &mut answer, &mut drop).map(|()| answer)
    }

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
    pub input: Box<dyn Fn() -> String>,
}

pub struct Suspect {
    pub name: &'static str,
    pub hint: &'static str,
    mistake: usize,
    variant: usize,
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

    fn rests_on_ruling(&self, input: &[u8]) -> bool {
        T::rests_on_ruling(&case_of::<T>(input))
    }

    fn question(&self, input: &[u8], line: usize) -> Option<String> {
        T::question(&case_of::<T>(input), line)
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

    fn suspects(&self) -> Vec<Suspect> {
        let mistakes = T::MISTAKES.iter().enumerate();
        let variants = mistakes.flat_map(|(mistake, known)| {
            let (name, hint) = (known.name, known.hint);
            (0..known.variants).map(move |variant| Suspect { name, hint, mistake, variant })
        });
        variants.collect()
    }

    fn narrow(&self, suspects: &mut Vec<Suspect>, input: &[u8], is_match: &dyn Fn(&str) -> bool) {
        if !suspects.is_empty() {
            let case = case_of::<T>(input);
            suspects.retain(|it| is_match(&(T::MISTAKES[it.mistake].model)(&case, it.variant)));
        }
    }

    fn explain(&self, input: &[u8]) -> Explanation {
        T::explain(case_of::<T>(input))
    }

    #[cfg(test)]
    fn inspect(&self, input: &[u8]) -> super::conformance::Inspection {
        let mut parser = Parser::strict(input);
        let case = parser.whole(T::parse).expect("a valid input");
        let (oracle, rendered) = (T::oracle(&case), T::render(&case));
        super::conformance::Inspection { oracle, rendered, ends_reached: parser.ends_reached }
    }
}
