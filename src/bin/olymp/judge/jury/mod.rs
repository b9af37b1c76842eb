//! A task that is ready to judge by: it loads tests, checks outputs, and makes new inputs.
//!
//! Each of the task's programs is built when it is first needed.

pub(super) mod building;
mod checker;
mod compare;
mod fresh;
mod inference;
mod input_source;
mod models;
mod script;
mod task_program;
mod time_limit;
mod validators;

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

pub use compare::{Difference, difference_under, first_difference, number, tokens};
pub use input_source::{InputSource, InputSpec};
use models::Model;
use task_program::TaskProgram;

use super::Announce;
use crate::failure::{Failure, Result};
use crate::files::{self, Input};
use crate::problem::{Checker, Comparison, Content, Credit, Problem, Test};
use crate::process::Scratch;
use crate::shape::Shape;
use crate::speech::say;
use crate::wording::visible;

pub struct Jury {
    pub problem: Problem,
    /// The task's own tests, if the user's have taken their place.
    pub spare_tests: Vec<Test>,
    pub is_confined: bool,
    checkers: OnceLock<Result<Vec<TaskProgram>, String>>,
    script: OnceLock<Result<TaskProgram, String>>,
    validators: OnceLock<Vec<Result<TaskProgram, String>>>,
    models: Vec<OnceLock<Result<Model, String>>>,
    places_by_name: OnceLock<HashMap<String, usize>>,
    places_by_hash: OnceLock<HashMap<u64, usize>>,
    model_range: fresh::ModelRange,
    timing: time_limit::Timing,
    answers: OnceLock<Option<Scratch>>,
    kept_answers: Mutex<HashSet<PathBuf>>,
    shape: OnceLock<Result<Shape, String>>,
    is_shape_given: bool,
    input_source: OnceLock<Result<InputSource, String>>,
}

/// An input with its answer.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Pair {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// That of its test in the task's list, if it is one.
    pub place: Option<usize>,
    /// Whether nothing but a guess at the input's shape says that it is valid.
    pub is_inferred: bool,
}

/// What an output is worth.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Assessment {
    /// Whether it earns all of its test's points.
    pub is_right: bool,
    /// `None` if it earns none.
    pub credit: Option<Credit>,
    /// Where it first differs from the answer, if that is what makes it wrong.
    pub difference: Option<Difference>,
    /// What a checker has said.
    pub comment: Option<String>,
    /// Whether it is right only by the guess that the answers are real numbers.
    pub rests_on_guess: bool,
}

impl Jury {
    pub fn new(problem: Problem, is_confined: bool) -> Self {
        Self {
            models: problem.models.iter().map(|_| OnceLock::new()).collect(),
            problem,
            spare_tests: Vec::new(),
            is_confined,
            checkers: OnceLock::new(),
            script: OnceLock::new(),
            validators: OnceLock::new(),
            places_by_name: OnceLock::new(),
            places_by_hash: OnceLock::new(),
            model_range: fresh::ModelRange::default(),
            timing: time_limit::Timing::default(),
            answers: OnceLock::new(),
            kept_answers: Mutex::default(),
            shape: OnceLock::new(),
            is_shape_given: false,
            input_source: OnceLock::new(),
        }
    }

    /// Does what must come before a verdict, so that a broken task is told of at once. Only the
    /// checkers are left, which can be built beside the solution.
    /// `tests` are the user's, to take the place of the task's own.
    pub fn ready(mut self, tests: Option<Problem>, announce: Announce) -> Result<Arc<Self>> {
        announce(&say!("building-programs"));
        self.build_users_programs()?;
        if self.problem.generator.as_ref().is_some_and(|code| code.package.is_none()) {
            if self.problem.insight.is_none() && self.problem.models.is_empty() {
                return Err(Failure::Usage(say!("generator-needs-model")));
            }
            self.input_source().map_err(|why| Failure::Environment(why.into()))?;
        }
        if let Some(tests) = tests {
            self.spare_tests = self.problem.replace_tests(tests);
            self.places_by_name.take();
        }
        self.check_model()?;
        Ok(Arc::new(self))
    }

    /// The checker, and whatever the user has named.
    pub fn build_needed_programs(&self) -> Result {
        self.build_users_programs().and(self.checkers()).map(drop)
    }

    /// A package's model or validator may be done without, but not one that the user has named.
    pub fn build_users_programs(&self) -> Result {
        let Problem { models, validators, .. } = &self.problem;
        let mut refusals = Vec::new();
        if models.first().is_some_and(|code| code.package.is_none()) {
            refusals.extend(self.models().next().and_then(|it| it.as_ref().err()));
        }
        if validators.first().is_some_and(|it| it.code.package.is_none()) {
            refusals.extend(self.validators()[0].as_ref().err());
        }
        refusals.first().map_or(Ok(()), |why| Err(Failure::Environment(why.to_string())))
    }

    pub fn read(&self, content: &Content) -> Result<Vec<u8>> {
        Ok(match content {
            Content::File(path) => self.cleaned(Input::open(Some(path))?.read_whole()?),
            Content::Text(text) => self.cleaned(text.to_vec()),
            Content::Made(make) => make(),
        })
    }

    /// Undoes what an editor has done to an input or an answer. Bytes that are in no Unicode
    /// encoding may be the very letters that a task is about, so they stay.
    pub fn cleaned(&self, bytes: Vec<u8>) -> Vec<u8> {
        let is_unicode =
            str::from_utf8(&bytes).is_ok() || encoding_rs::Encoding::for_bom(&bytes).is_some();
        match self.problem.format {
            "built-in" => files::clean_numbers(bytes),
            _ if !is_unicode => bytes,
            _ if self.problem.has_bare_tests => files::clean_pasted(bytes),
            _ => files::decoded(bytes).0.into(),
        }
    }

    pub fn load(&self, test: &Test) -> Result<Arc<Pair>> {
        let input = self.read(&test.input)?;
        let answer = match &test.answer {
            Some(answer) => self.read(answer)?,
            // Exit code 1 would blame the solution for a test that is malformed.
            None => self.answer(&input, &name_of(test)).map_err(|failure| match failure {
                Failure::BadInput { file, fault } => {
                    Failure::Usage(format!("{file}, line {}: {}", fault.line, fault.message))
                }
                other => other,
            })?,
        };
        let names = || self.problem.tests.iter().map(|it| it.name.clone()).zip(0..).collect();
        let place = self.places_by_name.get_or_init(names).get(&test.name).copied();
        Ok(Arc::new(Pair { input, answer, place, is_inferred: false }))
    }

    /// The place of the test that has this very input.
    pub fn place_of(&self, input: &[u8]) -> Option<usize> {
        let places = self.places_by_hash.get_or_init(|| {
            let inputs = self.problem.tests.iter().enumerate().rev();
            let inputs = inputs.filter_map(|(place, it)| Some((self.read(&it.input).ok()?, place)));
            inputs.map(|(input, place)| (hash_of(input.trim_ascii()), place)).collect()
        });
        places.get(&hash_of(input.trim_ascii())).copied()
    }

    /// Leaves out a test whose input is a link to an earlier one's. The spare tests come last.
    fn distinct_tests(&self) -> impl Iterator<Item = &Test> {
        let (tests, mut seen) =
            (self.problem.tests.iter().chain(&self.spare_tests), HashSet::new());
        tests.filter(move |test| test.input.real_path().is_none_or(|it| seen.insert(it)))
    }

    /// The tests with their places, the smallest first.
    pub fn smallest_tests(&self) -> Vec<(usize, &Test)> {
        let mut tests = Vec::from_iter(self.problem.tests.iter().enumerate());
        tests.sort_by_cached_key(|(_, test)| test.input.size());
        tests
    }

    /// The statement's sample, or else the smallest test.
    pub fn sample(&self) -> Result<Option<Arc<Pair>>> {
        if let Some(insight) = self.problem.insight {
            return self.solve(insight.sample().into());
        }
        let first = self.problem.tests.iter().min_by_key(|it| (!it.is_sample, it.input.size()));
        first.map(|test| self.load(test)).transpose()
    }

    /// An input that is no test is checked as the last test is.
    pub fn assess(&self, pair: &Pair, output: &[u8]) -> Result<Assessment> {
        let Checker::Program { code, protocol } = &self.problem.checker else {
            return Ok(compared(self.problem.comparison_on(pair.place), output, &pair.answer));
        };
        let ask = |output| self.ask_checkers(code, *protocol, pair, output);
        let (credit, comment) = ask(output)?;
        let is_right = credit.is_some_and(|credit| match credit {
            Credit::Share(share) => share >= 1.0,
            Credit::Points(points) => {
                // A package may not say what a test is worth, and a new input is worth nothing.
                let worth = pair.place.and_then(|place| self.problem.scoring.points_of(place));
                let full = match ask(&pair.answer) {
                    Ok((Some(Credit::Points(full)), _)) => Some(full),
                    Ok((Some(Credit::Share(_)), _)) => worth.or(Some(f64::INFINITY)),
                    _ => worth,
                };
                full.is_none_or(|full| points + 1e-9 >= full)
            }
        });
        Ok(Assessment { is_right, credit, comment, ..Assessment::default() })
    }

    /// Where new inputs come from, or why there are none.
    pub fn input_source(&self) -> Result<&InputSource, &str> {
        self.input_source.get_or_init(|| InputSource::of(self)).as_ref().map_err(String::as_str)
    }

    /// With what the user can do about it.
    pub fn why_no_new_inputs(&self) -> Option<String> {
        let why = self.input_source().err()?;
        Some(match self.model() {
            Ok(_) => say!("no-new-inputs", why = why),
            Err(_) => say!("no-new-inputs-without-model", why = why),
        })
    }

    pub fn rests_on_ruling(&self, pair: &Pair) -> bool {
        self.problem.insight.is_some_and(|insight| insight.rests_on_ruling(&pair.input))
    }
}

fn compared(rules: Comparison, output: &[u8], answer: &[u8]) -> Assessment {
    let mut difference =
        difference_under(Comparison { guesses_reals: false, ..rules }, output, answer);
    let needs_guess = difference.is_some() && rules.guesses_reals;
    if needs_guess {
        difference = difference_under(rules, output, answer);
    }
    let is_right = difference.is_none();
    let (credit, rests_on_guess) =
        (is_right.then_some(Credit::Share(1.0)), is_right && needs_guess);
    Assessment { is_right, credit, difference, comment: None, rests_on_guess }
}

fn hash_of(input: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    hasher.finish()
}

fn name_of(test: &Test) -> String {
    test.input.path().map_or(format!("test {}", test.name), |path| visible(path.display()))
}
