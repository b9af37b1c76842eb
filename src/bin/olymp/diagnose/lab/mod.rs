//! What every kind of evidence works with: the built solution, roomy limits, and a clock.

mod probes;

use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

pub use probes::{SMALL_BYTES, is_small};

use super::finding::Scope;
use super::input::parts::Parts;
use crate::failure::{Failure, Result};
use crate::judge::{Announce, Counterexample, Jury, Pair, Run, Runner, Terms, Verdict};
use crate::languages::{Purpose, Source, Warning};
use crate::problem::{Insight, Limits, Test};
use crate::process::machine;
use crate::speech::say;
use crate::syntax::Tree;

/// No step starts after this.
const WHOLE_TIME: Duration = Duration::from_secs(20);
const MOST_PATIENCE: f64 = 4.0;

pub struct Lab<'a> {
    pub runner: &'a Runner,
    pub jury: &'a Jury,
    pub insight: Option<&'static dyn Insight>,
    pub source: Option<&'a Source>,
    pub limits: Limits,
    pub announce: Announce<'a>,
    /// Inputs that rest on our rulings are used only if the solution fails on no others.
    pub allow_rulings: bool,
    /// Every span of time is so many times longer, so that a busy machine finds as much.
    patience: f64,
    end: Instant,
    notes: Mutex<Vec<String>>,
    sample: OnceLock<Option<Counterexample>>,
    probes: OnceLock<Vec<Counterexample>>,
    tree: OnceLock<Option<Tree>>,
    watched: OnceLock<Option<Runner>>,
    /// The build of the usual tracer.
    pub traced: OnceLock<Option<Runner>>,
}

impl<'a> Lab<'a> {
    pub fn new(runner: &'a Runner, allow_rulings: bool, announce: Announce<'a>) -> Self {
        let patience = machine::load().clamp(1.0, MOST_PATIENCE);
        Self {
            runner,
            jury: runner.jury(),
            insight: runner.jury().problem.insight,
            source: runner.submission.solution.source(),
            limits: runner.submission.limits(),
            announce,
            allow_rulings,
            patience,
            end: Instant::now() + WHOLE_TIME.mul_f64(patience),
            notes: Mutex::default(),
            sample: OnceLock::new(),
            probes: OnceLock::new(),
            tree: OnceLock::new(),
            watched: OnceLock::new(),
            traced: OnceLock::new(),
        }
    }

    pub fn tests(&self) -> &[Test] {
        &self.jury.problem.tests
    }

    /// The deadline of a step that may take so long.
    pub fn in_seconds(&self, seconds: f64) -> Instant {
        self.end.min(Instant::now() + Duration::from_secs_f64(seconds * self.patience))
    }

    pub fn has_time(&self) -> bool {
        Instant::now() < self.end
    }

    /// A build that ends after the time is up could not be run.
    pub fn has_time_to_build(&self) -> bool {
        Instant::now() + self.runner.program.build.took < self.end
    }

    /// So much CPU time, and memory enough for any sensible solution.
    pub fn roomy(&self, seconds: f64) -> Limits {
        Limits { seconds, megabytes: self.limits.megabytes.max(512.0) }
    }

    /// Far more time than a small input needs.
    pub fn brief(&self) -> Limits {
        self.roomy(0.25 + 4.0 * self.start_up_ms() as f64 / 1000.0)
    }

    /// The CPU time that the solution takes whatever its input.
    pub fn start_up_ms(&self) -> u64 {
        let ended = self.sample().filter(|it| matches!(it.run.verdict, Verdict::Ac | Verdict::Wa));
        let ended = ended.filter(|sample| is_small(&sample.pair));
        let guess = || if self.runner.program.runtime().is_some() { 100 } else { 0 };
        ended.map_or_else(guess, |sample| sample.run.finished.usage.cpu_ms)
    }

    /// Time enough to answer an input that has a right to `seconds` unless it is trivial.
    pub fn limits_for(&self, pair: &Pair, seconds: f64) -> Limits {
        if self.is_trivial(pair) { self.brief() } else { self.roomy(seconds) }
    }

    /// Whether `output` would get a test's full points.
    pub fn accepts(&self, pair: &Pair, output: &[u8]) -> bool {
        self.noting(self.jury.assess(pair, output)).is_some_and(|it| it.is_right)
    }

    /// Runs a build of the solution on `pair`. `None` once time is up, or if the machine fails.
    pub fn run(&self, runner: &Runner, pair: &Pair, terms: impl Into<Terms>) -> Option<Run> {
        self.has_time().then(|| self.noting(runner.run(pair, terms)))?
    }

    /// For an input whose answer is not at hand. The verdict is AC if the run ends well.
    pub fn run_unchecked(&self, input: &[u8], limits: Limits) -> Option<Run> {
        let (program, problem) = (&self.runner.program, &self.jury.problem);
        let run = || {
            Run::unchecked(program, &problem.files, input, limits.into(), problem.output_limit(0))
        };
        self.has_time().then(|| self.noting(run()))?
    }

    pub fn passes(&self, runner: &Runner, pair: &Pair, terms: impl Into<Terms>) -> bool {
        self.run(runner, pair, terms).is_some_and(|run| run.verdict == Verdict::Ac)
    }

    /// Whether the solution gets `query` right when the input asks nothing else.
    pub fn passes_alone(&self, input: &Parts, query: &str) -> bool {
        let pair = input.asking(self.jury, &[query]);
        pair.is_some_and(|pair| self.passes(self.runner, &pair, self.brief()))
    }

    /// Says so in a note if changed copies cannot be run safely.
    pub fn may_change_source(&self) -> bool {
        let is_safe = self.runner.program.may_be_changed();
        if !is_safe {
            self.note(say!("note-no-changes"));
        }
        is_safe
    }

    /// The solution built for another purpose, if its language serves that.
    pub fn rebuilt(&self, purpose: Purpose) -> Option<Runner> {
        let source = self.source.filter(|it| it.language.purposes.contains(&purpose))?;
        self.noting(self.runner.rebuilt(source.clone(), purpose))?.ok()
    }

    /// The build for [`Purpose::Watching`].
    pub fn watched(&self) -> Option<&Runner> {
        self.watched.get_or_init(|| self.rebuilt(Purpose::Watching)).as_ref()
    }

    /// The solution with another `text`, if that builds and may be run.
    pub fn changed(&self, text: String, purpose: Purpose) -> Option<Runner> {
        let source =
            self.source.filter(|_| self.has_time_to_build() && self.may_change_source())?;
        self.noting(self.runner.rebuilt(source.with_text(text), purpose))?.ok()
    }

    /// The id of the source's language, for a message that gives advice in it.
    pub fn language(&self) -> &'static str {
        self.source.map_or("unknown", |source| source.language.id)
    }

    pub fn tree(&self) -> Option<&Tree> {
        self.tree.get_or_init(|| Tree::parse(self.language(), &self.source?.text)).as_ref()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let remarks = &self.runner.program.build.remarks;
        self.source.map(|source| (source.language.messages.warnings)(remarks)).unwrap_or_default()
    }

    /// The scope of what only the `example` shows.
    pub(super) fn scope_of(&self, example: &Counterexample) -> Scope {
        if example.pair.is_inferred { Scope::InferredInput } else { Scope::Example }
    }

    /// A fault of the machine must not change the verdict's exit code, so it becomes a note.
    pub fn noting<T>(&self, result: Result<T>) -> Option<T> {
        if let Err(Failure::Environment(why)) = &result {
            self.note(say!("note-step-failed", why = why));
        }
        result.ok()
    }

    pub fn note(&self, note: impl Into<String>) {
        let (mut notes, note) = (self.notes.lock().expect("no holder panics"), note.into());
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    pub fn into_notes(self) -> Vec<String> {
        self.notes.into_inner().expect("no holder panics")
    }

    /// The source's line that matches a pattern, if just one does.
    pub fn only_line_with(&self, wanted: &str) -> Option<usize> {
        self.source?.only_line_with(wanted)
    }

    /// The code on a line, or nothing if there is no source or no line.
    pub fn code_on(&self, line: Option<usize>) -> &str {
        self.source.zip(line).map_or("", |(source, line)| source.code_on(line))
    }
}

pub fn exceeds_a_limit(counterexample: &Counterexample) -> bool {
    matches!(counterexample.run.verdict, Verdict::Tle | Verdict::Mle | Verdict::Ole)
}
