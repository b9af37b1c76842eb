//! One build that holds many changes, and its runs on one input after another.

use std::collections::HashMap;
use std::fmt::Write;
use std::time::Instant;

use crate::diagnose::lab::Lab;
use crate::judge::{Call, Pair, Runner};
use crate::languages::{Source, Trials};

/// Which version of the solution a build runs.
#[derive(Clone, Copy)]
pub enum Trial {
    Original,
    One(Switch),
    Two(Switch, Switch),
    /// A whole version of the source, by its number in a bundle.
    Bundled(usize),
}

/// Makes a site of a schema run one of its variants.
#[derive(Clone, Copy)]
pub struct Switch {
    pub site: usize,
    pub variant: usize,
}

impl Trial {
    /// As a line of the plan that [`Trials`] describes.
    fn in_plan(self) -> String {
        let off = Switch { site: 0, variant: 0 };
        let (first, second) = match self {
            Self::Original => (off, off),
            Self::One(switch) => (switch, off),
            Self::Two(first, second) => (first, second),
            Self::Bundled(variant) => (Switch { variant, ..off }, off),
        };
        format!("{} {} {} {}\n", first.site, first.variant, second.site, second.variant)
    }
}

/// The most that one run's plan lists, and that all its trials may print.
const MOST_TRIALS: usize = 100;
const MOST_BYTES: usize = 32 << 20;

pub struct Harness<'a> {
    pub lab: &'a Lab<'a>,
    /// As the user wrote it.
    pub source: &'a Source,
    pub runner: Runner,
    /// Whether the build runs many trials at one go.
    pub runs_many: bool,
}

/// What one trial may take, or has taken.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub steps: u64,
    pub milliseconds: u64,
}

pub struct Outcomes {
    /// Of the first trials: what each has printed, or nothing if it did not end well.
    pub outputs: Vec<Option<Vec<u8>>>,
    pub stderr: String,
    pub cpu_ms: u64,
}

impl Harness<'_> {
    pub fn trials_in_a_run(&self) -> usize {
        if self.runs_many { MOST_TRIALS } else { 1 }
    }

    /// Which of the trials give a right answer. Those not reached by the `deadline` do not.
    pub fn passes(
        &self,
        trials: &[Trial],
        pair: &Pair,
        effort: Effort,
        deadline: Instant,
    ) -> Vec<bool> {
        // Many changes print the same, and a checker may be a program.
        let mut known = HashMap::new();
        let mut passes = Vec::new();
        while passes.len() < trials.len() && Instant::now() < deadline {
            let Some(outcomes) = self.run(&trials[passes.len()..], pair, effort, false) else {
                break;
            };
            passes.extend(outcomes.outputs.into_iter().map(|output| {
                output.is_some_and(|output| {
                    *known.entry(output).or_insert_with_key(|it| self.lab.accepts(pair, it))
                })
            }));
        }
        passes.resize(trials.len(), false);
        passes
    }

    /// Runs the first of the trials, and as many more as fit.
    pub fn run(
        &self,
        trials: &[Trial],
        pair: &Pair,
        Effort { steps, milliseconds }: Effort,
        is_traced: bool,
    ) -> Option<Outcomes> {
        let files = &self.lab.jury.problem.files;
        let named_output = files.output.as_deref().filter(|name| self.source.text.contains(name));
        let bytes = 4 * pair.answer.len() + 4096;
        let count = trials.len().min(self.trials_in_a_run()).min(1 + MOST_BYTES / bytes);
        let mut plan = format!("{}\n", named_output.unwrap_or_default());
        writeln!(plan, "{steps} {milliseconds} {bytes} {}", u8::from(is_traced)).ok()?;
        plan.extend(trials[..count].iter().map(|trial| trial.in_plan()));
        let mut given = vec![(Trials::PLAN, plan.as_bytes())];
        given.extend(files.input.as_deref().map(|name| (name, &pair.input[..])));
        let renamed = Vec::from_iter((0..count).map(|trial| format!("olymp.{trial}")));
        let results = named_output.map(|name| renamed.iter().map(String::as_str).chain([name]));
        let spare_ms = if self.runs_many { 1000 } else { 0 } + 3 * self.lab.start_up_ms();
        let reply = self.lab.noting(self.runner.program.run(&Call {
            paths: &[],
            terms: self.lab.roomy((milliseconds + spare_ms) as f64 / 1000.0).into(),
            arguments: &[],
            stdin: &pair.input,
            files: &given,
            results: &Vec::from_iter(results.into_iter().flatten()),
            output_limit: (count * (bytes + Trials::END.len() + 1)) as u64,
        }))?;

        let (mut outputs, rest) = ended_trials(&reply.stdout);
        let mut written = reply.results;
        // The run has ended within a trial, whose end is thus that of the run.
        if outputs.len() < count {
            // That trial's file has kept its name, and so comes last.
            written.drain(outputs.len().min(written.len())..written.len().saturating_sub(1));
            outputs.push((reply.finished.succeeded() && !reply.flooded).then(|| rest.into()));
        }
        outputs.truncate(count);
        for (output, file) in outputs.iter_mut().zip(written) {
            if let (Some(output), Some(file)) = (output, file.filter(|it| !it.is_empty())) {
                *output = file;
            }
        }
        let (stderr, cpu_ms) = (reply.finished.said(), reply.finished.usage.cpu_ms);
        Some(Outcomes { outputs, stderr, cpu_ms })
    }
}

/// Also returns what follows the last of them.
fn ended_trials(mut printed: &[u8]) -> (Vec<Option<Vec<u8>>>, &[u8]) {
    let (mark, mut outputs) = (Trials::END.as_bytes(), Vec::new());
    while let Some(end) = printed.windows(mark.len() + 1).position(|it| it.starts_with(mark)) {
        outputs.push((printed[end + mark.len()] == b'+').then(|| printed[..end].into()));
        printed = &printed[end + mark.len() + 1..];
    }
    (outputs, printed)
}
