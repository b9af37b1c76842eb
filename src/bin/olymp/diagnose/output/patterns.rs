//! Facts about when a solution fails, for a wrong answer that nothing else explains.

use crate::diagnose::finding::Finding;
use crate::diagnose::input::parts::Parts;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, is_small};
use crate::judge::{Catch, Verdict, tokens};
use crate::speech::say;

pub fn gather(lab: &Lab, example: &Catch) -> Vec<Finding> {
    if let Some(finding) = carry_over(lab, example) {
        return vec![finding];
    }
    // Where a checker decides, an output that differs from the answer need not be wrong.
    if example.run.assessment.difference.is_none() {
        return Vec::new();
    }
    let answers = Vec::from_iter(lab.probes().iter().flat_map(|probe| answers_in(lab, probe)));
    [one_kind_of_query(&answers), constant_error(&answers)].into_iter().flatten().collect()
}

/// A pattern in fewer wrong answers than this may be chance.
const LEAST_CASES: usize = 5;

struct Answer {
    /// What is special about its query.
    traits: Vec<&'static str>,
    is_wrong: bool,
    /// By how much it is too large, if it is a number.
    excess: Option<i64>,
}

fn answers_in<'a>(lab: &'a Lab, probe: &'a Catch) -> impl Iterator<Item = Answer> {
    let number = |token| str::from_utf8(token).ok()?.parse::<i64>().ok();
    let pairs = tokens(&probe.run.output).zip(tokens(&probe.pair.answer));
    pairs.enumerate().map(move |(line, (found, wanted))| Answer {
        traits: lab.insight.map(|it| it.traits(&probe.pair.input, line)).unwrap_or_default(),
        is_wrong: found != wanted && probe.run.verdict != Verdict::Ac,
        excess: number(found)
            .zip(number(wanted))
            .map(|(found, wanted)| found.saturating_sub(wanted)),
    })
}

/// The rarest trait that all wrong answers share.
fn one_kind_of_query(answers: &[Answer]) -> Option<Finding> {
    let wrong = Vec::from_iter(answers.iter().filter(|answer| answer.is_wrong));
    let shared =
        wrong.first()?.traits.iter().filter(|it| wrong.iter().all(|a| a.traits.contains(it)));
    let count = |name: &str| answers.iter().filter(|answer| answer.traits.contains(&name)).count();
    let name = shared.min_by_key(|name| count(name))?;
    let others = answers.len() - count(name);
    let name = say!(name);
    let text = format!(
        "on small inputs, every wrong answer is about {name}, and the {others} other answers are \
         right. See how the solution treats that case."
    );
    (wrong.len().min(others) >= LEAST_CASES).then(|| Finding::observed(Kind::SpecialCase, text))
}

fn constant_error(answers: &[Answer]) -> Option<Finding> {
    let wrong = answers.iter().filter(|answer| answer.is_wrong);
    let errors = Vec::from_iter(wrong.filter_map(|answer| answer.excess));
    let error = *errors.first()?;
    let text = format!(
        "on small inputs, each wrong number is too {} by exactly {}. Check where the counting \
         starts, and where it ends.",
        if error > 0 { "large" } else { "small" },
        error.unsigned_abs()
    );
    let is_constant = errors.len() >= LEAST_CASES && errors.iter().all(|&other| other == error);
    is_constant.then(|| Finding::observed(Kind::ConstantError, text))
}

fn carry_over(lab: &Lab, example: &Catch) -> Option<Finding> {
    let parts = Parts::of(lab.jury, &example.pair.input).filter(|_| is_small(&example.pair))?;
    let passes_alone = |query: &&str| lab.passes_alone(&parts, query);
    let is_a_query = example.run.assessment.difference.as_ref()?.token < parts.queries.len();
    let text = "each query gets the right answer when it is asked alone, but not after another. \
                So one query leaves something behind for the next: a sum, a counter or a bound \
                that is not reset, or an array that is changed.";
    (is_a_query && parts.queries.len() > 1 && parts.queries.iter().all(passes_alone))
        .then(|| Finding::observed(Kind::CarryOver, text))
}

pub fn unrepeatable() -> Finding {
    let text = "the failure does not repeat: the same input has also passed. Look for a variable \
                with no starting value, an index outside an array, or a use of chance or the clock.";
    Finding::observed(Kind::Unrepeatable, text)
}
