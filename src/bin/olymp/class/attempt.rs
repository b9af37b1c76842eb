//! A pupil's source, built once for whichever task it turns out to be for.

use std::sync::Arc;

use super::homework::Item;
use super::reason::Reason;
use crate::failure::Result;
use crate::judge::{Judgement, Jury, Program, Runner, Solution, Submission};
use crate::languages::{CompileError, Source};
use crate::process::Trust;

pub struct Attempt {
    solution: Solution,
    trust: Trust,
    program: Result<Arc<Program>, CompileError>,
}

impl Attempt {
    pub fn of(source: Source, trust: Trust) -> Result<Self> {
        let solution = Solution::Source(source);
        let program = Program::new(solution.clone(), Vec::new(), trust.clone())?.map(Arc::new);
        Ok(Self { solution, trust, program })
    }

    pub fn why_unplaced(&self, item: &Item) -> Reason {
        let Err(error) = &self.program else { return Reason::SolvesNoSample };
        let first =
            self.solution.source().and_then(|it| it.language.messages.first_error(&error.0));
        let first = first.filter(|_| !item.entry.is_linked());
        Reason::DoesNotCompile(first.map(|(_, words)| words.to_string()))
    }

    /// For the time until it runs again.
    pub fn clear_away_runs(&self) {
        self.program.iter().for_each(|program| program.clear_workspaces());
    }

    /// Ready to run on a task, or else judged for not compiling.
    pub fn entered(&self, jury: &Arc<Jury>) -> Result<Result<Runner, Box<Judgement>>> {
        let (jury, solution, trust) = (jury.clone(), self.solution.clone(), self.trust.clone());
        let submission = Submission { jury, solution, flags: Vec::new(), trust };
        let is_built_otherwise = !submission.all_flags().is_empty()
            || self.program.is_err() && submission.may_be_cpp23();
        let runner = match &self.program {
            _ if is_built_otherwise => Runner::new(&submission)?,
            Ok(program) => Ok(Runner { submission: submission.clone(), program: program.clone() }),
            Err(CompileError(said)) => Err(CompileError(said.clone())),
        };
        Ok(runner.map_err(|error| Judgement::of_compile_error(&submission, error).into()))
    }
}
