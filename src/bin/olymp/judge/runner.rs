//! Runs a solution on one input after another, and gives each run its verdict.

use super::compare::{Difference, first_difference};
use super::program::{Call, Program, Reply, Terms};
use super::solution::Submission;
use super::suite::Pair;
use super::verdict::{Printed, Verdict};
use crate::catalog::{AnyTask, Limits};
use crate::failure::Result;
use crate::languages::{Built, Purpose, Source};
use crate::process::Finished;

pub struct Runner {
    pub submission: Submission,
    pub program: Program,
}

#[derive(Clone)]
pub struct Run {
    pub verdict: Verdict,
    pub limits: Limits,
    pub finished: Finished,
    /// Only its start, if there was too much.
    pub output: Vec<u8>,
    /// Set for WA alone.
    pub difference: Option<Difference>,
    /// If the task's named file was judged, this is what went to standard output beside it.
    pub beside_named_file: Option<Vec<u8>>,
    pub output_limit: u64,
}

impl Run {
    /// What the first wrong token should answer, if this run on `pair` has one.
    pub fn question(&self, task: &dyn AnyTask, pair: &Pair) -> Option<String> {
        task.question(&pair.input, self.difference.as_ref()?.token)
    }

    /// Whether it was stopped for waiting, and not for working, too long.
    pub fn was_asleep(&self) -> bool {
        self.verdict == Verdict::Tle && self.finished.usage.cpu_ms <= self.limits.milliseconds()
    }
}

impl Runner {
    pub fn new(submission: &Submission) -> Built<Self> {
        let Submission { solution, flags, trust, .. } = submission.clone();
        let program = Program::new(solution, flags, trust)?;
        Ok(program.map(|program| Self { submission: submission.clone(), program }))
    }

    /// A runner for `source`, which is this solution's or a changed one.
    pub fn rebuilt(&self, source: Source, purpose: Purpose) -> Built<Self> {
        Ok(self.program.rebuilt(source, purpose)?.map(|program| {
            let solution = program.solution.clone();
            Self { submission: Submission { solution, ..self.submission.clone() }, program }
        }))
    }

    pub fn run(&self, pair: &Pair, terms: impl Into<Terms>) -> Result<Run> {
        let (terms, named) = (terms.into(), self.submission.task.about().files);
        let output_limit = (Limits::OUTPUT_MEGABYTES << 20).max(2 * pair.answer.len() as u64);
        let Reply { finished, stdout, mut results, flooded } = self.program.run(&Call {
            terms,
            arguments: &[],
            stdin: &pair.input,
            files: named.map(|it| (it.input, &pair.input[..])).as_slice(),
            results: named.map(|it| it.output).as_slice(),
            output_limit,
        })?;
        // The named file is the output, unless it is empty while standard output is not.
        let (output, beside_named_file) = match results.pop().flatten() {
            Some(file) if !file.is_empty() || stdout.is_empty() => (file, Some(stdout)),
            _ => (stdout, None),
        };
        let difference = first_difference(&output, &pair.answer);
        let printed = match difference {
            _ if flooded => Printed::TooMuch,
            Some(_) => Printed::Wrong,
            None => Printed::Right,
        };
        let limits = terms.limits;
        let verdict = Verdict::of(&finished, printed, limits);
        if verdict != Verdict::Ac {
            let (due, bytes) = (self.submission.limits, pair.answer.len() as u64);
            self.program.rule_out_the_machine(&finished, due, bytes)?;
        }
        let difference = difference.filter(|_| verdict == Verdict::Wa);
        Ok(Run { verdict, limits, finished, output, difference, beside_named_file, output_limit })
    }
}
