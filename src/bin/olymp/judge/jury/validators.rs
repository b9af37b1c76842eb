//! Asks a task's validators whether an input is valid.

use super::Jury;
use super::task_program::{Request, TaskProgram, ending, last_line};
use crate::failure::{Failure, Result};
use crate::problem::{Validator, ValidatorProtocol};
use crate::speech::say;

impl Jury {
    /// What is wrong with an input, which may be that of the test at a `place`. Validators that
    /// cannot be used are left out.
    pub fn objection(&self, input: &[u8], place: Option<usize>) -> Result<Option<String>> {
        for (validator, program) in self.problem.validators.iter().zip(self.validators()) {
            if let Ok(program) = program
                && let Some(objection) = objection(validator, program, input, place)?
            {
                return Ok(Some(objection));
            }
        }
        Ok(None)
    }

    /// Says why an input that meets no objection may still be invalid, if it may.
    pub fn lack_of_validator(&self) -> Option<String> {
        match self.validators() {
            [] => Some(say!("task-has-no-validator")),
            validators => validators.iter().find_map(|it| it.as_ref().err().cloned()),
        }
    }

    pub(super) fn validators(&self) -> &[Result<TaskProgram, String>] {
        self.validators.get_or_init(|| {
            let tried = |validator: &Validator| {
                let refusal = |why: String| {
                    say!("validator-is-unusable", name = &validator.code.name, why = why)
                };
                self.tried_validator(validator).map_err(refusal)
            };
            self.problem.validators.iter().map(tried).collect()
        })
    }

    /// One that a package brings may need what this machine lacks, and then rejects everything.
    fn tried_validator(&self, validator: &Validator) -> Result<TaskProgram, String> {
        if validator.code.path.extension().is_some_and(|it| it == "ctd" || it == "viva") {
            return Err("is a grammar, which olymp cannot run".into());
        }
        let program = TaskProgram::build(&validator.code, self.is_confined)?;
        if validator.code.package.is_none() || !self.spare_tests.is_empty() {
            return Ok(program);
        }
        let mut refusal = None;
        for (place, test) in self.smallest_tests().into_iter().take(3) {
            let input = self.read(&test.input).map_err(Failure::in_words)?;
            match objection(validator, &program, &input, Some(place)).map_err(Failure::in_words)? {
                None => return Ok(program),
                Some(why) => refusal = Some(format!("rejects the task's own tests: {why}")),
            }
        }
        refusal.map_or(Ok(program), Err)
    }
}

fn objection(
    validator: &Validator,
    program: &TaskProgram,
    input: &[u8],
    place: Option<usize>,
) -> Result<Option<String>> {
    let of_test = place.and_then(|place| validator.arguments_of_tests.get(place));
    let arguments = of_test.unwrap_or(&validator.arguments);
    let mut request = Request { arguments, stdin: input, ..Request::default() };
    let files = [("input", input)];
    if validator.protocol == ValidatorProtocol::TakesPath {
        (request.paths, request.files) = (&["input"], &files);
    }
    let (code, reply) = match program.run(request)? {
        Ok(ended) => ended,
        // Many validators reject an input by a failed assertion.
        Err(fault) if fault.starts_with("crashes") => return Ok(Some(format!("it {fault}"))),
        Err(fault) => {
            return Err(Failure::Environment(format!("the validator {} {fault}", program.name)));
        }
    };
    let is_valid = match validator.protocol {
        ValidatorProtocol::ExitCode(valid) => code == valid,
        ValidatorProtocol::PrintsOk => code == 0 && reply.stdout.starts_with(b"OK"),
        ValidatorProtocol::TakesPath => code == 0,
    };
    let said = last_line(&reply.finished.stderr).or_else(|| last_line(&reply.stdout));
    Ok((!is_valid).then(|| said.unwrap_or_else(|| format!("it {}", ending(&reply.finished)))))
}
