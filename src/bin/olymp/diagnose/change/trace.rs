//! Tells which lines a run reaches.

use std::collections::BTreeSet;

use super::harness::{Effort, Harness, Trial};
use super::schema::Schema;
use crate::diagnose::lab::Lab;
use crate::judge::{Pair, Runner};
use crate::languages::Purpose;
use crate::syntax::{Node, Role, Variables};

const MOST: Effort = Effort { steps: 100_000_000, milliseconds: 600 };

/// The solution, built so that it tells where it goes.
pub struct Tracer<'a>(Harness<'a>);

pub struct Trace {
    /// Those on which a statement or a condition starts that has run.
    pub lines: BTreeSet<usize>,
    /// In this build, which is not optimised. A run that is cut short does not pass.
    pub passes: bool,
    /// What the run took. `None` unless it ended well.
    pub(super) effort: Option<Effort>,
}

impl<'a> Tracer<'a> {
    /// The first costs one quick build. Nothing if there is no source, or it cannot be parsed.
    pub fn new(lab: &'a Lab<'a>) -> Option<Self> {
        Self::of(lab, lab.traced.get_or_init(|| build(lab, Purpose::Trying)).clone()?)
    }

    pub(super) fn with_checks(lab: &'a Lab<'a>) -> Option<Self> {
        Self::of(lab, build(lab, Purpose::Checking)?)
    }

    fn of(lab: &'a Lab<'a>, runner: Runner) -> Option<Self> {
        let source = lab.source?;
        Some(Self(Harness { lab, source, runner, runs_many: source.language.trials.runs_many }))
    }

    /// A long run is cut short, and gives the lines that it has reached by then.
    pub fn trace(&self, pair: &Pair) -> Option<Trace> {
        let mut outcomes = self.0.run(&[Trial::Original], pair, MOST, true)?;
        let numbers = |word| {
            let said = outcomes.stderr.split(word).skip(1);
            said.filter_map(|rest: &str| rest.lines().next()?.parse::<usize>().ok())
        };
        let lines = numbers("olymp-at ").collect();
        let steps = 2 * numbers("olymp-steps ").max().unwrap_or(0) as u64;
        let milliseconds = outcomes.cpu_ms.saturating_sub(self.0.lab.start_up_ms());
        let output = outcomes.outputs.pop()?;
        Some(Trace {
            lines,
            passes: output.as_ref().is_some_and(|output| self.0.lab.accepts(pair, output)),
            effort: output.map(|_| Effort { steps, milliseconds }),
        })
    }
}

fn build(lab: &Lab, purpose: Purpose) -> Option<Runner> {
    let source = lab.source.filter(|it| it.language.purposes.contains(&purpose))?;
    let (trials, tree) = (&source.language.trials, lab.tree()?);
    let text = match &trials.switches {
        Some(switches) => Schema::new(tree, &Variables::of(tree), switches).for_tracing(),
        None => trials.bundle?(std::slice::from_ref(&source.text))?,
    };
    lab.noting(lab.runner.rebuilt(source.with_text(text), purpose))?.ok()
}

impl Trace {
    /// Whether the run may have come to `node`. A declaration outside all functions counts as run.
    pub fn reaches(&self, node: Node) -> bool {
        let is_traced = |it: &Node| {
            it.is(Role::Function)
                || it.is_statement() && !it.is(Role::Declaration) && !it.is_garbled()
        };
        let around = node.ancestors().find(is_traced);
        around.is_none_or(|it| self.lines.range(it.line()..=it.last_line()).next().is_some())
    }
}
