//! Gathers the evidence until the cause is proved, and ranks what it shows.

use std::thread;

use super::change::Tracer;
use super::finding::{Basis, Diagnosis, Example, Finding, Scope};
use super::kind::{Family, Kind};
use super::lab::{Lab, exceeds_a_limit, is_small};
use super::limits;
use super::ranking::{MOST_FINDINGS, rank};
use super::soundness::sound_pair;
use super::survey;
use super::tools::checks::Checked;
use super::tools::compiler;
use super::wrongs::{self, Answers};
use crate::judge::{
    Announce, Counterexample, Failed, Judgement, Runner, TestResult, Verdict, tokens,
};
use crate::parallel::aside;
use crate::speech::say;
use crate::wording::grouped;

const MOST_HELD_BYTES: usize = 32 << 20;

pub fn diagnose_compile_error(judgement: &Judgement) -> Diagnosis {
    let error = judgement.submission.solution.source().zip(judgement.compile_error.as_ref());
    let finding = error.and_then(|(source, error)| compiler::first_error(source, error));
    Diagnosis { findings: Vec::from_iter(finding), ..Diagnosis::default() }
}

/// `runner` has given the results of the `tests`, with these failures. `checked` is the build with
/// checks, if one has been made.
pub fn diagnose(
    runner: &Runner,
    tests: &[TestResult],
    failed: &[Failed],
    checked: Option<Runner>,
    announce: Announce,
) -> Diagnosis {
    let passed = tests.iter().filter(|test| test.verdict == Verdict::Ac);
    let passed = Vec::from_iter(passed.map(|test| &*test.name));
    let (mut failures, mut notes) = (Vec::new(), Vec::new());
    // After the first, the smallest tell most, and a large suite's would not all fit in memory.
    let mut failed = Vec::from_iter(failed);
    if runner.jury().problem.insight.is_none() && !failed.is_empty() {
        failed[1..].sort_by_cached_key(|failed| failed.test.input.size());
    }
    let mut held = 0;
    for failed in failed {
        if held > MOST_HELD_BYTES {
            break;
        }
        match admitted(runner, failed) {
            Ok(counterexample) => {
                held += counterexample.pair.input.len() + counterexample.pair.answer.len();
                failures.push((&*failed.test.name, counterexample));
            }
            Err(note) => notes.extend(note),
        }
    }
    notes.truncate(MOST_FINDINGS);
    let mut diagnosis = inquire(runner, &failures, &passed, None, checked, announce);
    diagnosis.notes.splice(..0, notes);
    diagnosis
}

/// For a failure that is already shrunk.
pub fn diagnose_counterexample(
    runner: &Runner,
    counterexample: &Counterexample,
    announce: Announce,
) -> Diagnosis {
    inquire(runner, &[("", counterexample.clone())], &[], Some(counterexample), None, announce)
}

/// Each of the `failures` has the name of its test, which is empty if it is no test.
fn inquire(
    runner: &Runner,
    failures: &[(&str, Counterexample)],
    passed: &[&str],
    shrunk: Option<&Counterexample>,
    checked: Option<Runner>,
    announce: Announce,
) -> Diagnosis {
    let mut counterexamples =
        Vec::from_iter(failures.iter().map(|(_, counterexample)| counterexample.clone()));
    let rests_on_ruling =
        |counterexample: &Counterexample| runner.jury().rests_on_ruling(&counterexample.pair);
    let allow_rulings = !counterexamples.is_empty() && counterexamples.iter().all(rests_on_ruling);
    counterexamples.retain(|counterexample| allow_rulings || !rests_on_ruling(counterexample));
    let lab = Lab::new(runner, allow_rulings, announce);
    let first = counterexamples.first().map(|counterexample| counterexample.run.verdict);
    let had_wrong_answers =
        counterexamples.iter().any(|counterexample| counterexample.run.verdict == Verdict::Wa);
    let is_over_a_limit = counterexamples.iter().any(exceeds_a_limit);
    let is_wrong = !counterexamples.iter().all(exceeds_a_limit);

    let (survey, example, answers, mut checked) = thread::scope(|scope| {
        let checked = aside(scope, || Checked::build(&lab, checked));
        let watched = aside(scope, || is_over_a_limit && lab.watched().is_some());
        // The search for a change will most likely want it.
        let traced = aside(scope, || is_wrong && Tracer::new(&lab).is_some());
        let survey = survey::take(&lab, counterexamples, passed);
        let example = shrunk.cloned().or_else(|| survey::simplest_failure(&lab, &survey));
        let answers = Answers::examine(&lab, &survey, example.as_ref());
        watched();
        traced();
        (survey, example, answers, checked())
    });
    let (is_open, checks_wait) = (!answers.prove_the_cause, example.iter().any(may_tell_all));
    if is_open && !checks_wait {
        checked.run_tests(&lab, failures, passed);
    }
    let mut candidates = answers.findings;
    if is_over_a_limit {
        candidates.extend(limits::findings(&lab, &survey, example.as_ref()));
    }
    wrongs::explain(&lab, &survey, example.as_ref(), &checked, &mut candidates);
    if is_open && checks_wait && !candidates.iter().any(is_placed_cause) {
        checked.run_tests(&lab, failures, passed);
        candidates.extend(checked.finding_on_tests(&lab));
    }
    // A small input that was only stopped early has not been seen to fail.
    let never_ends = candidates.iter().any(|finding| finding.kind == Kind::EndlessLoop);
    let shown_verdict = example.as_ref().map(|it| it.run.verdict).or(first);
    let findings = rank(candidates, shown_verdict.unwrap_or(Verdict::Ac));
    let example = example.filter(|counterexample| never_ends || !exceeds_a_limit(counterexample));
    let example =
        example.filter(|_| shrunk.is_none()).and_then(|counterexample| shown(&lab, counterexample));
    if findings.is_empty() && !survey.wrong.is_empty() {
        lab.note(next_step(&lab, shrunk.is_some() || example.is_some()));
    } else if findings.is_empty() && first == Some(Verdict::Tle) {
        lab.note(say!("note-nothing-slow"));
    }
    if had_wrong_answers
        && shrunk.is_none()
        && example
            .as_ref()
            .is_none_or(|it| it.counterexample.pair.input.len() > survey::SHORT_BYTES)
    {
        lab.jury.why_no_new_inputs().into_iter().for_each(|why| lab.note(why));
    }
    if first.is_some_and(|it| it != Verdict::Ac) && lab.source.is_none() {
        lab.note(say!("note-give-source"));
    }
    Diagnosis { findings, example, notes: lab.into_notes(), is_lost: false }
}

/// Checking every test takes seconds, so such an example is studied first.
fn may_tell_all(example: &Counterexample) -> bool {
    is_small(&example.pair) && !example.pair.is_inferred && !exceeds_a_limit(example)
}

fn is_placed_cause(finding: &Finding) -> bool {
    let is_cause = finding.basis == Basis::Proved || finding.kind.family() == Family::Crash;
    is_cause && finding.scope == Scope::Example && finding.line.is_some()
}

/// For a wrong answer or a crash that nothing explains.
fn next_step(lab: &Lab, has_example: bool) -> String {
    match (has_example, lab.insight) {
        (true, Some(_)) => say!("note-nothing-found-explain", task = &*lab.jury.problem.name),
        (true, None) => say!("note-nothing-found"),
        (false, _) => say!("note-nothing-found-no-input"),
    }
}

/// A failure as evidence against the solution, or else what to say of its test.
fn admitted(runner: &Runner, failed: &Failed) -> Result<Counterexample, Option<String>> {
    let Failed { test, run, is_doubtful, .. } = failed;
    let pair = runner.jury().load(test).ok().filter(|_| !is_doubtful).ok_or(None)?;
    let name = &test.name;
    match sound_pair(runner.jury(), test) {
        Some(tidy) if tidy.input == pair.input => Ok(Counterexample::new(pair, run.clone())),
        Some(tidy) => match runner.run(&tidy, run.limits).map_err(|_| None)? {
            run if run.verdict == Verdict::Ac => {
                Err(Some(say!("note-test-laid-out-otherwise", test = name)))
            }
            run => Ok(Counterexample::new(tidy, run)),
        },
        // A known mistake is a mistake at any size.
        None if run.verdict == Verdict::Wa => Ok(Counterexample::new(pair, run.clone())),
        None => Err(Some(say!("note-test-beyond-limits", test = name))),
    }
}

/// A large input is not shown, but told of.
fn shown(lab: &Lab, counterexample: Counterexample) -> Option<Example> {
    let test = counterexample.pair.place.filter(|_| lab.insight.is_none());
    let test = test.map(|place| lab.tests()[place].name.clone());
    if !is_small(&counterexample.pair) {
        let count = grouped(tokens(&counterexample.pair.input).count() as u64);
        lab.note(match test {
            Some(test) => say!("note-only-large-test", test = test, count = count),
            None => say!("note-only-large-input", count = count),
        });
        return None;
    }
    let question = counterexample.run.question(lab.jury, &counterexample.pair);
    Some(Example { counterexample, question, test })
}
