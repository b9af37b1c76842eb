//! The parts that the formats share.

use std::path::PathBuf;

use super::staging::Staging;
use crate::catalog::{
    About, AnyTask, BuiltInTest, Edition, MOST_DECIMALS, NamedFiles, Part, Translation,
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
    pub tests: Vec<BuiltInTest>,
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
    pub fn new(task: &'static dyn AnyTask, name: String, staging: Staging) -> Self {
        Self { task, about: task.about(), name, tests: task.tests(), staging }
    }

    pub fn add(&mut self, path: &str, content: impl AsRef<[u8]>) -> Result {
        self.staging.add(path, content.as_ref())
    }

    /// The statement as Markdown, for a judge that offers `files` or else standard I/O.
    pub fn statement(
        &self,
        translation: &Translation,
        files: Option<NamedFiles>,
        left_out: &[Part],
    ) -> String {
        Edition { files, left_out, ..Edition::of(self.task) }.statement(translation)
    }

    /// `paths` gives a test, and its index, the paths of its input and its answer.
    pub fn add_tests(&mut self, paths: impl Fn(usize, &BuiltInTest) -> [String; 2]) -> Result {
        let mut progress = Progress::of_steps(self.tests.len());
        for (index, test) in self.tests.iter().enumerate() {
            progress.show_at_once(index as u64, &test.name);
            let ([input_path, answer_path], input) = (paths(index, test), (test.input)());
            self.staging.add(&input_path, input.as_bytes())?;
            self.staging.add(&answer_path, &self.task.sure_answer(input.as_bytes()))?;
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
        for source in [&texts.cpp, &texts.rust].into_iter().chain(texts.wrong) {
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

    pub fn finish(self) -> Result<Option<PathBuf>> {
        self.staging.finish()
    }
}

/// JSON's quoting is valid YAML.
pub fn yaml_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
