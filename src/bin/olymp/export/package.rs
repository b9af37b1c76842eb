//! The parts that the formats share.

use std::path::PathBuf;

use super::staging::Staging;
use crate::catalog::{
    About, AnyTask, BuiltInTest, Edition, Limits, MOST_DECIMALS, NamedFiles, Source,
};
use crate::failure::Result;
use crate::progress::Progress;

const VALIDATOR_FRAME: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tasks/validator.hpp"));

pub struct Package {
    pub task: &'static dyn AnyTask,
    pub about: &'static About,
    /// The folder's name, which judges take for the task's.
    pub name: String,
    pub limits: Limits,
    pub tests: Vec<BuiltInTest>,
    /// Those that the limits surely reject.
    pub wrong_solutions: Vec<&'static Source>,
    /// In bytes, among the tests that have been added.
    pub longest_answer: usize,
    warnings: Vec<String>,
    staging: Staging,
}

/// How a validator answers.
pub struct ExitCodes {
    pub valid: u8,
    pub invalid: u8,
}

impl ExitCodes {
    pub const USUAL: Self = Self { valid: 0, invalid: 1 };
}

impl Package {
    pub fn new(task: &'static dyn AnyTask, name: String, limits: Limits, staging: Staging) -> Self {
        let (about, own) = (task.about(), task.about().limits);
        let (passing, wrong_solutions): (Vec<_>, _) =
            about.texts.wrong.iter().partition(|source| source.might_pass(own, limits));
        let left_out = |source: &Source| {
            format!("The wrong solution {} is left out: these limits might accept it.", source.name)
        };
        let mut warnings = Vec::from_iter(passing.into_iter().map(left_out));
        if limits.seconds < own.seconds || limits.megabytes < own.megabytes {
            warnings.push(format!(
                "The solutions are filed by their verdicts under the task's own limits of {own}. \
                 Under lower ones even the models may fail: try them on the judge."
            ));
        }
        let tests = task.tests();
        Self {
            task,
            about,
            name,
            limits,
            tests,
            wrong_solutions,
            longest_answer: 0,
            warnings,
            staging,
        }
    }

    /// The task under this package's limits, with standard I/O.
    pub fn edition(&self) -> Edition<'static> {
        Edition { limits: self.limits, files: None, ..Edition::of(self.task) }
    }

    /// The user reads it once the package is whole.
    pub fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    pub fn add(&mut self, path: &str, content: impl AsRef<[u8]>) -> Result {
        self.staging.add(path, content.as_ref())
    }

    /// `paths` gives a test, and its index, the paths of its input and its answer.
    pub fn add_tests(&mut self, paths: impl Fn(usize, &BuiltInTest) -> [String; 2]) -> Result {
        let mut progress = Progress::of_steps(self.tests.len());
        for (index, test) in self.tests.iter().enumerate() {
            progress.show_at_once(index as u64, &test.name);
            let ([input_path, answer_path], input) = (paths(index, test), (test.input)());
            self.staging.add(&input_path, input.as_bytes())?;
            let answer = self.task.sure_answer(input.as_bytes());
            self.longest_answer = self.longest_answer.max(answer.len());
            self.staging.add(&answer_path, &answer)?;
        }
        Ok(())
    }

    /// One C++ file, with the catalogue's bounds written into it.
    pub fn add_validator(&mut self, path: &str, ExitCodes { valid, invalid }: ExitCodes) -> Result {
        let mut code = format!(
            "{VALIDATOR_FRAME}\nconst int VALID = {valid}, INVALID = {invalid};\n\
             const size_t MOST_DIGITS = {MOST_DECIMALS};\n"
        );
        for bound in self.about.bounds {
            let (constant, name, min, max) =
                (bound.name.to_uppercase(), bound.name, bound.min, bound.max);
            code += &format!("constexpr Bound {constant}{{\"{name}\", {min}, {max}}};\n");
        }
        self.add(path, code + "\n" + self.about.texts.validator)
    }

    /// Files every solution in a subfolder named after its verdict; `hogs` is the one for those
    /// that take too much memory.
    pub fn add_solutions(&mut self, folder: &str, hogs: &str, files: Option<NamedFiles>) -> Result {
        let texts = &self.about.texts;
        for source in [&texts.cpp, &texts.rust].into_iter().chain(self.wrong_solutions.clone()) {
            let verdict = match source.verdict() {
                None => "accepted",
                Some("TLE") => "time_limit_exceeded",
                Some("MLE") => hogs,
                Some("RE") => "run_time_error",
                Some(_) => "wrong_answer",
            };
            self.add(&format!("{folder}/{verdict}/{}", source.name), source.using(files))?;
        }
        Ok(())
    }

    /// For a format that has no place for the validator and the solutions.
    pub fn add_validator_and_solutions(&mut self, files: Option<NamedFiles>) -> Result {
        self.add_validator("validator/validator.cpp", ExitCodes::USUAL)?;
        self.add_solutions("solutions", "memory_limit_exceeded", files)
    }

    /// Returns the archive's path, and the warnings.
    pub fn finish(self) -> Result<(Option<PathBuf>, Vec<String>)> {
        Ok((self.staging.finish()?, self.warnings))
    }
}

/// JSON's quoting is valid YAML.
pub fn yaml_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
