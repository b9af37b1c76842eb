//! A task that is ready to judge by: it loads tests, checks outputs, and makes new inputs.

mod compare;
mod supply;

use std::sync::{Arc, OnceLock};

pub use compare::{Difference, first_difference, tokens};
pub use supply::{Order, Supply};

use crate::failure::{Failure, Result};
use crate::files::{self, Input};
use crate::problem::{Content, Credit, Problem, Test};

pub struct Jury {
    pub problem: Problem,
    /// The task's own tests, if the user's have taken their place.
    pub spare_tests: Vec<Test>,
    supply: OnceLock<Result<Supply, String>>,
}

/// An input with its answer.
pub struct Pair {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// That of its test in the task's list, if it is one.
    pub place: Option<usize>,
}

/// What an output is worth.
#[derive(Clone, Default)]
pub struct Assessment {
    /// `None` if it is wrong.
    pub credit: Option<Credit>,
    /// Where it first differs from the answer, if that is what makes it wrong.
    pub difference: Option<Difference>,
}

impl Jury {
    pub fn new(problem: Problem) -> Self {
        Self { problem, spare_tests: Vec::new(), supply: OnceLock::new() }
    }

    /// Judges by the tests of `other`, and by everything else as before.
    pub fn use_tests_of(&mut self, other: Problem) {
        self.spare_tests = self.problem.replace_tests(other);
    }

    pub fn read(&self, content: &Content) -> Result<Vec<u8>> {
        match content {
            Content::File(path) => Input::open(Some(path))?.read_whole().map(files::clean_numbers),
            Content::Text(text) => Ok(files::clean_numbers(text.to_vec())),
            Content::Made(make) => Ok(make()),
        }
    }

    pub fn load(&self, test: &Test) -> Result<Arc<Pair>> {
        let input = self.read(&test.input)?;
        let answer = match &test.answer {
            Some(answer) => self.read(answer)?,
            None => self.answer(&input, &format!("test {}", test.name))?,
        };
        let place = self.problem.tests.iter().position(|it| it.name == test.name);
        Ok(Arc::new(Pair { input, answer, place }))
    }

    /// The answer to an input that must have one. `name` is for the message if it has none.
    fn answer(&self, input: &[u8], name: &str) -> Result<Vec<u8>> {
        let insight =
            self.problem.insight.ok_or(Failure::Usage(format!("{name} has no answer")))?;
        insight.answer(input).map_err(|error| Failure::of_solving(error, name, "the answer"))
    }

    /// A new input with its answer, unless it turns out to have none.
    pub fn solve(&self, input: Vec<u8>) -> Result<Option<Arc<Pair>>> {
        let answer = self.problem.insight.and_then(|insight| insight.answer(&input).ok());
        Ok(answer.map(|answer| Arc::new(Pair { input, answer, place: None })))
    }

    pub fn assess(&self, pair: &Pair, output: &[u8]) -> Result<Assessment> {
        let difference = first_difference(output, &pair.answer);
        Ok(Assessment { credit: difference.is_none().then_some(Credit::Share(1.0)), difference })
    }

    /// The statement's sample, or else the smallest test.
    pub fn sample(&self) -> Result<Option<Arc<Pair>>> {
        if let Some(insight) = self.problem.insight {
            return self.solve(insight.sample().into());
        }
        let first = self.problem.tests.iter().min_by_key(|it| (!it.is_sample, it.input.size()));
        first.map(|test| self.load(test)).transpose()
    }

    /// Where new inputs come from, or why there are none.
    pub fn supply(&self) -> Result<&Supply, &str> {
        self.supply.get_or_init(|| Supply::of(self)).as_ref().map_err(String::as_str)
    }

    pub fn rests_on_ruling(&self, pair: &Pair) -> bool {
        self.problem.insight.is_some_and(|insight| insight.rests_on_ruling(&pair.input))
    }
}
