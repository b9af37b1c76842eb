//! Weighs the evidence on wrong answers, crashes and undefined behaviour.

use super::change;
use super::finding::Finding;
use super::input::{file_names, layouts};
use super::kind::Kind;
use super::lab::{Lab, exceeds_a_limit};
use super::output::{form, mistakes, patterns};
use super::survey::Survey;
use super::tools::checks::Checked;
use super::tools::crash;
use crate::judge::{Catch, Verdict};

/// What the outputs alone tell.
#[derive(Default)]
pub struct Answers {
    /// Why the solution never gets to see the task: it reads the wrong file, or in the wrong order.
    misreading: Option<Finding>,
    slips: Vec<Finding>,
    pub hint: Option<Finding>,
}

impl Answers {
    pub fn examine(lab: &Lab, survey: &Survey, example: Option<&Catch>) -> Self {
        if survey.wrong.is_empty() {
            return Self::default();
        }
        let wrong = || survey.wrong.iter().chain(example);
        let form = wrong().find_map(|catch| form::slip_in_run(lab, catch));
        let hint = form.clone().filter(form::is_a_hint);
        let misreading = file_names::wrong_name(lab).or_else(|| layouts::other_layout(lab));
        if hint.is_some() {
            return Self { misreading, slips: Vec::from_iter(form), hint };
        }
        let named = mistakes::named(lab, wrong());
        let hint = named.findings.first().filter(|_| named.is_whole).cloned();
        let slips = if named.findings.is_empty() { Vec::from_iter(form) } else { named.findings };
        Self { misreading, slips, hint }
    }
}

/// `limits` holds what is already found about time and memory.
pub fn explain(
    lab: &Lab,
    survey: &Survey,
    example: Option<&Catch>,
    Answers { misreading, slips, .. }: Answers,
    checked: Checked,
    limits: &[Finding],
) -> Vec<Finding> {
    let undefined = checked.findings(lab, example);
    let crashed = example.into_iter().chain(&survey.wrong).find(|it| it.run.verdict == Verdict::Re);
    let crash = crashed
        .filter(|_| undefined.is_empty())
        .and_then(|it| crash::of_run(lab, &it.pair, &it.run));
    let crash_line = crash.as_ref().and_then(|crash| crash.line);
    if let Some(misreading) = misreading {
        let line = misreading.line.or(crash_line);
        return [misreading.at(line)].into_iter().chain(slips).collect();
    }
    let unrepeatable = example.filter(|it| !it.repeats).map(|_| patterns::unrepeatable());
    let mut findings = [slips, undefined, Vec::from_iter(crash)].concat();
    // A crash is often some lines past the slip, so its line is only where to start looking. After
    // undefined behaviour a change could pass by luck.
    let near = crash_line.or(limits.iter().find_map(|finding| finding.line));
    // A wrong format is a bug, but often not the one that this input shows.
    let is_aside = |finding: &Finding| finding.kind == Kind::Format;
    let is_placed =
        findings.iter().any(|it| it.line.is_some() && it.line != crash_line && !is_aside(it));
    // A small change may end an endless loop, but it does not make a costly method cheap.
    let is_only_costly = example.is_some_and(exceeds_a_limit)
        && limits.first().is_some_and(|finding| finding.kind != Kind::EndlessLoop);
    if let Some(example) = example.filter(|it| it.repeats && !is_placed && !is_only_costly) {
        // The less is known so far, the longer the search is worth.
        let seconds = match (findings.is_empty(), limits.is_empty()) {
            (true, true) => 7.0,
            (true, false) => 4.0,
            (false, _) => 2.0,
        };
        if let Some(change) = change::smallest_change(lab, survey, example, near, seconds) {
            findings.retain(|finding| !is_aside(finding));
            findings.push(change);
        }
        if findings.is_empty() && example.run.verdict == Verdict::Wa {
            findings = patterns::gather(lab, example);
        }
    }
    findings.into_iter().chain(unrepeatable).collect()
}
