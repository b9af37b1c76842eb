//! A package's own solutions and validators. A task can be judged without them, so one that
//! cannot be read is left out with a note.

use super::package::Package;
use crate::failure::{Failure, Result};
use crate::problem::{Code, Label, Labelled, Problem, Topic, Validator, ValidatorProtocol};

pub const ACCEPTED: &[&str] = &["AC"];
pub const WRONG: &[&str] = &["WA", "OLE"];
pub const SLOW: &[&str] = &["TLE"];
pub const OUT_OF_MEMORY: &[&str] = &["MLE"];
/// Most judges show a lack of memory as a crash.
pub const CRASHED: &[&str] = &["RE", "MLE"];
pub const REJECTED: &[&str] = &["WA", "OLE", "TLE", "RE", "MLE"];

/// A solution that passes every test.
pub fn right(name: &str) -> Label {
    Label { name: name.into(), permitted: ACCEPTED.into(), ..Label::default() }
}

/// A solution that fails some test in one of these ways, and none in another way.
pub fn failing(name: &str, ways: &[&'static str]) -> Label {
    Label { permitted: [ACCEPTED, ways].concat(), required: ways.into(), ..right(name) }
}

impl Package {
    pub fn optional_code(&self, path: &str, problem: &mut Problem) -> Option<Code> {
        let note = |failure| {
            if let Failure::Usage(why) | Failure::Environment(why) = failure {
                problem.note(Topic::Other, format!("left out a program: {why}."));
            }
        };
        self.code(path).map_err(note).ok()
    }

    pub fn add_solution(&self, problem: &mut Problem, path: &str, label: Label) {
        if let Some(code) = self.optional_code(path, problem) {
            problem.labelled.push(Labelled { code, label });
        }
    }

    /// Adds the solutions that must pass every test to the models, the quickest language first.
    pub fn add_right_solutions_as_models(&self, problem: &mut Problem) {
        let right = problem.labelled.iter().filter(|it| it.label.permitted == ACCEPTED);
        let others = right.filter(|it| !problem.models.contains(&it.code));
        let ranked =
            others.filter_map(|it| Some((self.rank_of_language(&it.code.name)?, &it.code)));
        let mut ranked = Vec::from_iter(ranked.map(|(rank, code)| (rank, code.clone())));
        ranked.sort_by_key(|(rank, _)| *rank);
        problem.models.extend(ranked.into_iter().map(|(_, code)| code));
    }

    /// What `olymp export` adds to a format that has no place for them.
    pub fn add_exported_programs(&self, problem: &mut Problem) -> Result {
        for label in [
            right("accepted"),
            failing("wrong_answer", WRONG),
            failing("time_limit_exceeded", SLOW),
            failing("memory_limit_exceeded", OUT_OF_MEMORY),
            failing("run_time_error", CRASHED),
        ] {
            let folder = format!("solutions/{}", label.name);
            for name in if self.has_folder(&folder) { self.list(&folder)? } else { Vec::new() } {
                let label = Label { stops_at_failure: true, ..label.clone() };
                self.add_solution(problem, &format!("{folder}/{name}"), label);
            }
        }
        self.add_right_solutions_as_models(problem);
        let path = "validator/validator.cpp";
        if self.has(path) {
            self.add_validator(problem, path, ValidatorProtocol::ExitCode(0), Vec::new());
        }
        Ok(())
    }

    /// A new input gets the arguments of the last test, since the last group is the widest.
    pub fn add_validator(
        &self,
        problem: &mut Problem,
        path: &str,
        protocol: ValidatorProtocol,
        arguments_of_tests: Vec<Vec<String>>,
    ) {
        if let Some(code) = self.optional_code(path, problem) {
            let arguments = arguments_of_tests.last().cloned().unwrap_or_default();
            problem.validators.push(Validator { code, protocol, arguments, arguments_of_tests });
        }
    }
}
