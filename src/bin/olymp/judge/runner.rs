//! Runs a solution on one input after another, and gives each run its verdict.

use std::sync::Arc;
use std::thread;

use super::jury::{Assessment, Jury, Pair};
use super::program::{Call, Program, Reply, Terms};
use super::solution::Submission;
use super::verdict::{Printed, Verdict};
use crate::failure::Result;
use crate::languages::{Built, CPP23, Purpose, Source, Toolchain};
use crate::parallel;
use crate::problem::{Limits, NamedFiles};
use crate::process::Finished;

#[derive(Clone)]
pub struct Runner {
    pub submission: Submission,
    pub program: Arc<Program>,
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Run {
    pub verdict: Verdict,
    pub limits: Limits,
    pub finished: Finished,
    /// Only its start, if there was too much.
    pub output: Vec<u8>,
    /// Blank unless the run ended well.
    pub assessment: Assessment,
    /// If the task's named file was judged, this is what went to standard output beside it.
    pub beside_named_file: Option<Vec<u8>>,
    pub output_limit: u64,
}

impl Run {
    /// A run whose output is not looked at, so that it is AC if it ends well.
    pub fn unchecked(
        program: &Program,
        files: &NamedFiles,
        input: &[u8],
        terms: Terms,
        output_limit: u64,
    ) -> Result<Self> {
        let Reply { finished, stdout, mut results, flooded } = program.run(&Call {
            terms,
            paths: &[],
            arguments: &[],
            stdin: input,
            files: files.input.as_deref().map(|name| (name, input)).as_slice(),
            results: files.output.as_deref().as_slice(),
            output_limit,
        })?;
        // The named file is the output, unless it is empty while standard output is not.
        let (output, beside_named_file) = match results.pop().flatten() {
            Some(file) if !file.is_empty() || stdout.is_empty() => (file, Some(stdout)),
            _ => (stdout, None),
        };
        let printed = if flooded { Printed::TooMuch } else { Printed::Right };
        let (limits, assessment) = (terms.limits, Assessment::default());
        let verdict = Verdict::of(&finished, printed, limits);
        Ok(Self { verdict, limits, finished, output, assessment, beside_named_file, output_limit })
    }

    /// What the first wrong token should answer, if this run on `pair` has one.
    pub fn question(&self, jury: &Jury, pair: &Pair) -> Option<String> {
        jury.problem.insight?.question(&pair.input, self.assessment.difference.as_ref()?.token)
    }

    /// Whether it was stopped for waiting, and not for working, too long.
    pub fn was_asleep(&self) -> bool {
        self.verdict == Verdict::Tle && self.finished.usage.cpu_ms <= self.limits.milliseconds()
    }
}

impl Runner {
    /// Builds the solution, and the task's checkers beside it.
    pub fn new(submission: &Submission) -> Built<Self> {
        let Submission { solution, trust, .. } = submission.clone();
        let flags = submission.all_flags();
        let standards: &[_] = if submission.may_be_cpp23() { &[CPP23] } else { &[] };
        let program = thread::scope(|scope| {
            let checkers = parallel::aside(scope, || submission.jury.checkers().map(drop));
            let program = Program::by_any_standard(solution, flags, standards, trust);
            checkers().and(program)
        })?;
        Ok(program.map(|program| Self { submission: submission.clone(), program: program.into() }))
    }

    /// With the checks of its language. It need not wait for the build for judging.
    pub fn checked(submission: &Submission) -> Option<Self> {
        let (Submission { solution, trust, .. }, flags) =
            (submission.clone(), submission.all_flags());
        solution.source().filter(|it| it.language.purposes.contains(&Purpose::Checking))?;
        let program =
            Program::built_for(Purpose::Checking, solution, &Toolchain::with_flags(flags), trust);
        Some(Self { submission: submission.clone(), program: program.ok()?.ok()?.into() })
    }

    /// A runner for `source`, which is this solution's or a changed one.
    pub fn rebuilt(&self, source: Source, purpose: Purpose) -> Built<Self> {
        Ok(self.program.rebuilt(source, purpose)?.map(|program| {
            let solution = program.solution.clone();
            let submission = Submission { solution, ..self.submission.clone() };
            Self { submission, program: program.into() }
        }))
    }

    /// As [`parallel::map`], for `work` that runs the solution where its time matters little.
    pub fn map<'a, T: Sync, R: Send>(
        &self,
        items: &'a [T],
        work: impl Fn(&'a T) -> R + Sync,
    ) -> Vec<R> {
        self.map_until(items, work, |_| false)
    }

    /// As [`parallel::map_until`]. Without the sandbox two runs might use one file, so they take turns.
    pub fn map_until<'a, T: Sync, R: Send>(
        &self,
        items: &'a [T],
        work: impl Fn(&'a T) -> R + Sync,
        is_last: impl Fn(&R) -> bool + Sync,
    ) -> Vec<R> {
        let workers = if self.program.is_kept_apart() { parallel::workers() } else { 1 };
        parallel::map_until(workers, items, work, is_last)
    }

    pub fn jury(&self) -> &Jury {
        &self.submission.jury
    }

    pub fn run(&self, pair: &Pair, terms: impl Into<Terms>) -> Result<Run> {
        let (jury, answer_bytes) = (self.jury(), pair.answer.len() as u64);
        let output_limit = jury.problem.output_limit(answer_bytes);
        let files = &jury.problem.files;
        let mut run =
            Run::unchecked(&self.program, files, &pair.input, terms.into(), output_limit)?;
        if run.verdict == Verdict::Ac {
            run.assessment = jury.assess(pair, &run.output)?;
            if !run.assessment.is_right {
                run.verdict = Verdict::of(&run.finished, Printed::Wrong, run.limits);
            }
        }
        if run.verdict != Verdict::Ac {
            let due = self.submission.limits();
            self.program.rule_out_the_machine(&run.finished, due, answer_bytes)?;
        }
        Ok(run)
    }
}
