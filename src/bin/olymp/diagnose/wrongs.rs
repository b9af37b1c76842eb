//! Gathers the candidates for wrong answers, crashes and undefined behaviour.

use super::change::{self, Depth};
use super::finding::{Basis, Finding, Scope};
use super::input::{file_names, layouts};
use super::kind::{Family, Kind};
use super::lab::{Lab, exceeds_a_limit, is_small};
use super::output::{branch, form, mistakes, patterns};
use super::survey::Survey;
use super::tools::checks::{self, Checked};
use super::tools::{crash, habits};
use crate::judge::{Counterexample, Verdict};

/// For the search for a change. The less is known so far, the longer it is worth.
const SECONDS_WITH_A_LEAD: f64 = 3.0;
const SECONDS_WITH_NONE: f64 = 6.0;
/// For a short test that is slow only by its printing.
const SECONDS_TO_END: f64 = 2.5;

/// What the inputs and outputs alone tell.
#[derive(Default)]
pub struct Answers {
    pub findings: Vec<Finding>,
    /// Whether one cause accounts for all that is wrong, so that no other need be sought.
    pub prove_the_cause: bool,
}

impl Answers {
    pub fn examine(lab: &Lab, survey: &Survey, example: Option<&Counterexample>) -> Self {
        if survey.wrong.is_empty() {
            return Self::default();
        }
        let form =
            survey.examine(lab, example, |counterexample| form::slip_in_run(lab, counterexample));
        let misreading = file_names::wrong_name(lab).or_else(|| layouts::other_layout(lab));
        let (slips, is_whole) = match form {
            Some(slip) if form::spoils_any_output(&slip) => (vec![slip], true),
            slip => match mistakes::named(lab, survey.wrong.iter().chain(example)) {
                named if named.findings.is_empty() => (Vec::from_iter(slip), false),
                named => (named.findings, named.is_whole),
            },
        };
        let mut whole_causes = misreading.iter().chain(slips.iter().filter(|_| is_whole));
        let prove_the_cause =
            whole_causes.any(|it| it.basis == Basis::Proved && it.scope == Scope::Example);
        Self { findings: misreading.into_iter().chain(slips).collect(), prove_the_cause }
    }
}

/// Adds to the candidates that are `found` already.
pub fn explain(
    lab: &Lab,
    survey: &Survey,
    example: Option<&Counterexample>,
    checked: &Checked,
    found: &mut Vec<Finding>,
) {
    let undefined = checked.findings(lab, example);
    if undefined.iter().all(|it| it.scope == Scope::PassedTest) {
        found.extend(
            survey.examine(lab, example, |counterexample| crash::of_run(lab, counterexample)),
        );
    }
    found.extend(undefined);
    let Some(example) = example else { return mend_a_hang(lab, survey, found) };
    if !example.repeats {
        return found.push(patterns::unrepeatable(lab));
    }
    if let Some(habit) = habits::harmful(lab, example) {
        // What the habit does to the output is no second fault.
        found.retain(|it| ![Kind::WrongOrder, Kind::StrayOutput, habit.kind].contains(&it.kind));
        found.push(habit);
    }
    let is_wrong = example.run.verdict == Verdict::Wa;
    if is_wrong && !found.iter().any(explains_a_failure) {
        found.extend(patterns::carry_over(lab, example));
    }
    if let Some(depth) = depth_of_search(example, found) {
        seek_change(lab, survey, example, depth, found);
    }
    if is_wrong && !found.iter().any(explains_a_failure) {
        found.extend(patterns::in_wrong_answers(lab, example));
    }
    if is_wrong && !found.iter().any(|it| explains_a_failure(it) && it.line.is_some()) {
        found.extend(branch::of_failures(lab, example));
    }
}

/// A short test that takes too long may hold an endless loop, which only a change can prove.
fn mend_a_hang(lab: &Lab, survey: &Survey, found: &mut Vec<Finding>) {
    let is_short = |it: &&Counterexample| is_small(&it.pair) && !it.run.was_asleep();
    let Some(hang) = survey.slow.as_ref().filter(is_short) else { return };
    // An endless loop may print too, so a run with more time must show that the printing is all.
    let blames_printing = found.iter().any(|it| [Kind::Flush, Kind::Debugging].contains(&it.kind));
    if blames_printing && lab.passes(lab.runner, &hang.pair, lab.roomy(SECONDS_TO_END)) {
        return;
    }
    let near = found.last().and_then(|it| it.line);
    if let Some(change) =
        change::smallest_change(lab, survey, hang, near, Depth::Seconds(SECONDS_WITH_A_LEAD))
    {
        found.retain(|it| it.kind != Kind::TooSlow);
        found.push(change);
    }
}

fn explains_a_failure(finding: &Finding) -> bool {
    finding.kind.family() != Family::Limit && finding.scope != Scope::PassedTest
}

/// How far to search for a change. `None` if the cause and its line are known. A crash does not
/// tell the line, since it is often some lines past the slip.
fn depth_of_search(example: &Counterexample, found: &[Finding]) -> Option<Depth> {
    let shown = || found.iter().filter(|it| it.scope == Scope::Example);
    let has_line = shown().any(|it| it.line.is_some() && it.kind.family() != Family::Limit);
    let is_mistake =
        |it: &Finding| matches!(it.kind, Kind::Mistake(_)) && it.basis == Basis::Proved;
    let settles = |it: &Finding| match it.kind.family() {
        Family::Input => it.basis == Basis::Proved && it.kind != Kind::ReadingOrder,
        Family::Output => is_mistake(it) && has_line,
        // A small change may end an endless loop, but it does not make a costly method cheap.
        Family::Limit => exceeds_a_limit(example) && it.kind != Kind::EndlessLoop,
        _ => false,
    };
    let is_placed_slip = |it: &Finding| it.kind.family() == Family::Output && it.line.is_some();
    let is_known =
        |it: &Finding| is_mistake(it) || is_placed_slip(it) || it.kind == Kind::CarryOver;
    match found {
        _ if found.iter().any(settles) => None,
        _ if shown().any(is_known) => Some(Depth::Likeliest),
        [] => Some(Depth::Seconds(SECONDS_WITH_NONE)),
        _ => Some(Depth::Seconds(SECONDS_WITH_A_LEAD)),
    }
}

fn seek_change(
    lab: &Lab,
    survey: &Survey,
    example: &Counterexample,
    depth: Depth,
    found: &mut Vec<Finding>,
) {
    let crash = found.iter().find(|it| it.kind.family() == Family::Crash && explains_a_failure(it));
    let near = crash.or(found.last()).and_then(|it| it.line);
    let Some(change) = change::smallest_change(lab, survey, example, near, depth) else { return };
    // Undefined behaviour that outlives the change is not what made the answer wrong.
    let mended = change.change.as_ref().map(|fix| &*fix.text);
    let is_undefined =
        |it: &Finding| it.kind.family() == Family::Crash && it.scope == Scope::Example;
    if example.run.verdict == Verdict::Wa
        && found.iter().any(is_undefined)
        && mended.is_some_and(|text| checks::still_fail(lab, text, example))
    {
        found.iter_mut().filter(|it| is_undefined(it)).for_each(|it| it.scope = Scope::PassedTest);
    }
    found.push(change);
}
