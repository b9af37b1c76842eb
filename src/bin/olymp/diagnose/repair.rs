//! Finds the faulty line by mending it: tries small changes until one passes every input.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use super::edits::{self, Edit};
use super::finding::{Finding, quoted};
use super::kind::Kind;
use super::lab::{Lab, is_small};
use super::survey::Survey;
use crate::judge::{Catch, Pair, Runner, Terms, Verdict};
use crate::languages::{Language, Purpose, Source};
use crate::patterns::pattern;

/// A bundle holds this many changed programs for each second that the search may take.
const BUNDLED_PER_SECOND: f64 = 6.0;
/// Tests with more bytes take too long on a build that is not optimised.
const LARGEST_PROOF: usize = 64 << 10;

struct Search<'a> {
    lab: &'a Lab<'a>,
    source: &'a Source,
    edits: Vec<Edit>,
    /// A change must pass them all. The example comes first, since it rejects most.
    proofs: Vec<Arc<Pair>>,
    /// CPU time for a small input.
    seconds: f64,
    bundled: usize,
    /// No batch is started after this.
    deadline: Instant,
}

/// `near` is a line that other evidence points at.
pub fn smallest_change(
    lab: &Lab,
    survey: &Survey,
    example: &Catch,
    near: Option<usize>,
    budget_seconds: f64,
) -> Option<Finding> {
    let source = lab.source.filter(|it| it.language.purposes.contains(&Purpose::Trying))?;
    if !lab.may_change_source() {
        return None;
    }
    let mut edits = edits::candidates(source, !is_small(&example.pair));
    if let Some(near) = near {
        edits.sort_by_key(|edit| source.line_at(edit.changes[0].0.start).abs_diff(near) / 5);
    }
    let failing = survey.wrong.iter().map(|catch| catch.pair.clone());
    let tests = lab.tests().iter().filter(|test| {
        test.is_built_in() || lab.insight.is_none() && test.input.size() <= LARGEST_PROOF
    });
    let tests = tests.filter_map(|test| lab.jury.load(test).ok());
    let others = lab.small_inputs().into_iter().rev().chain(failing).chain(tests);
    let others = others.filter(|pair| pair.input.len() <= LARGEST_PROOF && lab.may_use(pair));
    let proofs = [example.pair.clone()].into_iter().chain(others).collect();
    let seconds = 0.06 + 6.0 * lab.start_up_ms() as f64 / 1000.0;
    let bundled = (BUNDLED_PER_SECOND * budget_seconds) as usize;
    let deadline = lab.in_seconds(budget_seconds);
    let search = Search { lab, source, edits, proofs, seconds, bundled, deadline };
    let edit = &search.edits[search.run()?];
    Some(in_words(source, edit, search.proofs.len()))
}

impl Search<'_> {
    /// Two workers take batches in turn. The earliest edit that passes wins, whoever finds it.
    fn run(&self) -> Option<usize> {
        let size = if self.source.language.bundle.is_some() { self.bundled } else { 1 };
        let (next, best) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = || loop {
            let start = next.fetch_add(size, Ordering::Relaxed);
            if start >= self.edits.len().min(best.load(Ordering::Relaxed)) || self.is_late() {
                return;
            }
            (self.lab.herald)(&format!("trying small changes: {start} of {}", self.edits.len()));
            let batch = Vec::from_iter(start..self.edits.len().min(start + size));
            best.fetch_min(self.try_batch(batch).unwrap_or(usize::MAX), Ordering::Relaxed);
        };
        thread::scope(|scope| {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
            work();
        });
        Some(best.into_inner()).filter(|&best| best != usize::MAX)
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline || !self.lab.has_time_to_build()
    }

    /// A change counts only if the source as it is fails in the same kind of build. Undefined
    /// behaviour often vanishes with optimisation off, and any idle change would get the credit.
    fn try_batch(&self, mut batch: Vec<usize>) -> Option<usize> {
        let changed = |&edit: &usize| self.edits[edit].applied_to(self.source);
        let build = |source| self.lab.noting(self.lab.runner.rebuilt(source, Purpose::Trying));
        let Some(bundle) = self.source.language.bundle else {
            let passes = |source| Some(self.passes_all(&build(source)?.ok()?, None, 0.0));
            let mends = passes(changed(&batch[0]))? && !passes(self.source.clone())?;
            return mends.then_some(batch[0]);
        };
        let runner = loop {
            let versions = batch.iter().map(|edit| changed(edit).text);
            let text = bundle(&Vec::from_iter(versions.chain([self.source.text.clone()])))?;
            let error = match build(self.source.with_text(text))? {
                Ok(runner) => break runner,
                Err(error) => error,
            };
            let lines = pattern(self.source.language.messages.error_line);
            let lines = lines.captures_iter(&error.0).filter_map(|it| it[1].parse::<usize>().ok());
            let broken = Vec::from_iter(lines.map(|line| line / Language::BUNDLED_LINES));
            let (before, mut number) = (batch.len(), 0);
            batch.retain(|_| {
                number += 1;
                !broken.contains(&number)
            });
            if batch.len() == before || batch.is_empty() || !self.lab.has_time_to_build() {
                return None;
            }
        };
        // A bundle sets up the global variables of all its programs. A run that chooses none of
        // them measures how long that takes.
        let unchanged = batch.len();
        let idle = Terms { choice: Some(unchanged + 1), ..self.lab.roomy(1.0).into() };
        let idle =
            self.lab.run(&runner, &self.proofs[0], idle)?.finished.usage.cpu_ms as f64 / 1000.0;
        let passes = |&choice: &usize| self.passes_all(&runner, Some(choice), 2.0 * idle);
        (0..unchanged).find(passes).filter(|_| !passes(&unchanged)).map(|choice| batch[choice])
    }

    fn passes_all(&self, runner: &Runner, choice: Option<usize>, extra_seconds: f64) -> bool {
        self.proofs.iter().all(|pair| {
            let seconds = if is_small(pair) { self.seconds + extra_seconds } else { 2.0 };
            let run =
                self.lab.run(runner, pair, Terms { choice, ..self.lab.roomy(seconds).into() });
            // Being slow on a larger input is another fault, which one small change will not mend.
            let is_only_slow = |verdict| {
                verdict == Verdict::Tle && !is_small(pair) && !Arc::ptr_eq(pair, &self.proofs[0])
            };
            run.is_some_and(|run| run.verdict == Verdict::Ac || is_only_slow(run.verdict))
        })
    }
}

fn in_words(source: &Source, edit: &Edit, inputs: usize) -> Finding {
    let (place, new) = &edit.changes[0];
    let line = source.line_at(place.start);
    let changed = edit.applied_to(source);
    let mended = quoted(changed.text.lines().nth(line - 1).unwrap_or_default().trim());
    let change = match &*mended {
        _ if edit.changes.last().is_some_and(|(_, last)| last != new) => {
            "with this line and the next in the other order".into()
        }
        _ if edit.changes.len() > 1 => {
            format!(
                "with `{new}` in place of `{}`, here and further on",
                &source.text[place.clone()]
            )
        }
        ";" | "pass" => "without this line".into(),
        _ => format!("with this line changed to `{mended}`"),
    };
    let text = format!(
        "{change}, the solution passes the input that it failed, and {} others. Work out why, \
         since the change may only make up for a slip nearby.",
        inputs - 1
    );
    Finding::proved(Kind::SmallChange, text).at(Some(line))
}
