//! Turns the candidates from all the evidence into the findings: one for each cause, in order.

use super::finding::{Basis, Finding, Scope};
use super::kind::{Family, Kind};
use crate::judge::Verdict;
use crate::speech::say;

pub const MOST_FINDINGS: usize = 3;

/// `verdict` is that of the failure that the report shows.
pub fn rank(mut candidates: Vec<Finding>, verdict: Verdict) -> Vec<Finding> {
    candidates
        .sort_by_key(|it| (it.basis == Basis::Guess, distance(it, verdict), it.kind.family()));
    let mut findings: Vec<Finding> = Vec::new();
    for candidate in candidates {
        match findings.iter_mut().find(|it| have_one_cause(it, &candidate, verdict)) {
            Some(finding) => *finding = joined(finding.clone(), candidate),
            None => findings.push(candidate),
        }
    }
    findings.into_iter().take(MOST_FINDINGS).map(hedged).collect()
}

/// How far a finding is from the failure that is shown.
fn distance(finding: &Finding, verdict: Verdict) -> u8 {
    let is_over_a_limit = !matches!(verdict, Verdict::Wa | Verdict::Re);
    match (finding.scope, finding.kind.family()) {
        (Scope::PassedTest, _) => 3,
        (_, Family::Limit) if !is_over_a_limit => 2,
        (_, Family::Output | Family::Pattern) if verdict != Verdict::Wa => 1,
        // Behind a limit, a plain bug comes first wherever it shows.
        (Scope::OtherFailure, _) if !is_over_a_limit => 1,
        _ => 0,
    }
}

/// `first` ranks above `second`.
fn have_one_cause(first: &Finding, second: &Finding, verdict: Verdict) -> bool {
    use Family::*;
    let share_a_line = first.line.is_some() && first.line == second.line;
    let are_failures = ![first.scope, second.scope].contains(&Scope::PassedTest);
    let are_shown = distance(first, verdict).max(distance(second, verdict)) == 0;
    match (first.kind.family(), second.kind.family()) {
        _ if first.name() == second.name() => true,
        // The change mends every failure, but makes no method cheaper.
        (Change, Limit) => second.kind == Kind::EndlessLoop,
        (Input | Code | Crash, Limit) => {
            share_a_line || are_shown && second.kind == Kind::EndlessLoop
        }
        (Limit, _) | (_, Limit) => false,
        (Change, _) | (_, Change) => are_failures,
        // After a misreading, anything may go wrong.
        (Input, Code | Crash | Pattern) => first.basis == Basis::Proved,
        (Output, Code | Crash) if matches!(first.kind, Kind::Mistake(_)) => {
            are_shown || are_failures && second.kind == Kind::Overflow
        }
        (Output | Code | Crash, Pattern) => are_shown && first.basis != Basis::Guess,
        (Pattern, Pattern) => are_shown && second.kind == Kind::FailingBranch,
        (Code, Crash) => are_shown && first.basis == Basis::Proved || share_a_line,
        (Output | Code | Crash, Code | Crash) => share_a_line,
        _ => false,
    }
}

/// One finding of two that have one cause.
fn joined(first: Finding, second: Finding) -> Finding {
    match (first.kind, second.kind) {
        (Kind::SmallChange, Kind::SmallChange) => first,
        // A change elsewhere may only make up for the fault, which is then still where it was.
        (_, Kind::SmallChange)
            if first.kind.family() <= Family::Code
                && first.basis == Basis::Proved
                && first.line.is_some_and(|line| Some(line) != second.line) =>
        {
            Finding { change: second.change, ..first }
        }
        // The change shows where the fault is, and the other says what it does.
        (_, Kind::SmallChange) if second.basis == Basis::Proved => with_change(first, second),
        (Kind::SmallChange, Kind::EndlessLoop | Kind::CarryOver) => with_change(second, first),
        _ => Finding { line: first.line.or(second.line), ..first },
    }
}

fn with_change(cause: Finding, change: Finding) -> Finding {
    let elsewhere = cause.line.filter(|_| cause.line != change.line);
    let elsewhere = elsewhere.filter(|_| cause.kind.family() >= Family::Code);
    let mut facts = sentences(&cause.text);
    facts.truncate(facts.len().max(2) - 1);
    let elsewhere = elsewhere.map(|line| say!("finding-happens-on", line = line));
    facts.extend(elsewhere.as_deref());
    // What the change is, and how it fares on the tests.
    let offer = sentences(&change.text).into_iter().take(2).collect::<Vec<_>>().join(" ");
    let mut letters = offer.chars();
    let offer =
        String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
    Finding { kind: cause.kind, text: format!("{} {offer}", facts.join(" ")), ..change }
}

/// A full stop in quoted code ends nothing.
fn sentences(text: &str) -> Vec<&str> {
    let is_end = |&stop: &usize| {
        text[stop + 2..].starts_with(|it: char| it.is_uppercase() || it == '`')
            && text[..stop].matches('`').count().is_multiple_of(2)
    };
    let ends = text.match_indices(". ").map(|(stop, _)| stop).filter(is_end).map(|stop| stop + 1);
    let mut start = 0;
    let sentence = |end| text[std::mem::replace(&mut start, end)..end].trim_start();
    ends.chain([text.len()]).map(sentence).collect()
}

fn hedged(finding: Finding) -> Finding {
    let text = match (finding.basis, finding.scope) {
        (_, Scope::InferredInput) => say!("finding-inferred", text = &*finding.text),
        (Basis::Guess, _) => say!("finding-guess", text = &*finding.text),
        _ => return finding,
    };
    Finding { text, ..finding }
}

#[cfg(test)]
mod tests;
