//! Facts about when a solution fails, for a wrong answer that nothing else explains.

use std::collections::HashSet;

use crate::diagnose::finding::{Finding, Scope};
use crate::diagnose::input::parts::Parts;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, is_small};
use crate::diagnose::places;
use crate::judge::{Counterexample, Verdict, tokens};
use crate::speech::say;

/// A pattern in fewer wrong answers than this may be chance.
const LEAST_CASES: usize = 5;

pub fn in_wrong_answers(lab: &Lab, example: &Counterexample) -> Vec<Finding> {
    // Where a checker decides, an output that differs from the answer need not be wrong.
    if example.run.assessment.difference.is_none() {
        return Vec::new();
    }
    let among = |may_be_inferred: bool| {
        let runs = lab.probes().iter().filter(|it| may_be_inferred || !it.pair.is_inferred);
        let runs = runs.chain([example]).filter(|it| is_small(&it.pair));
        let answers =
            Vec::from_iter(runs.flat_map(|counterexample| answers_in(lab, counterexample)));
        Vec::from_iter(
            [one_kind_of_query(&answers), constant_error(&answers)].into_iter().flatten(),
        )
    };
    match among(false) {
        sure if !sure.is_empty() => sure,
        _ => among(true).into_iter().map(|it| it.seen_on(Scope::InferredInput)).collect(),
    }
}

struct Answer {
    /// What is special about its query.
    traits: Vec<&'static str>,
    is_wrong: bool,
    /// What is printed and what is wanted, if both are numbers.
    numbers: Option<(i64, i64)>,
}

fn answers_in<'a>(lab: &'a Lab, probe: &'a Counterexample) -> impl Iterator<Item = Answer> {
    let number = |token| str::from_utf8(token).ok()?.parse::<i64>().ok();
    let pairs = tokens(&probe.run.output).zip(tokens(&probe.pair.answer));
    pairs.enumerate().map(move |(line, (found, wanted))| Answer {
        traits: lab.insight.map(|it| it.traits(&probe.pair.input, line)).unwrap_or_default(),
        is_wrong: found != wanted && probe.run.verdict != Verdict::Ac,
        numbers: number(found).zip(number(wanted)),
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
    let text = say!("finding-special-case", case = say!(name), others = others);
    (wrong.len().min(others) >= LEAST_CASES).then(|| Finding::observed(Kind::SpecialCase, text))
}

fn constant_error(answers: &[Answer]) -> Option<Finding> {
    let wrong = answers.iter().filter(|answer| answer.is_wrong);
    let numbers: Vec<_> = wrong.map(|answer| answer.numbers).collect::<Option<_>>()?;
    let error_of = |&(found, wanted): &(i64, i64)| found.saturating_sub(wanted);
    let error = error_of(numbers.first()?);
    // If it is always the same answer that is wrong, then that is a case of its own.
    let is_constant = numbers.len() >= LEAST_CASES
        && numbers.iter().all(|it| error_of(it) == error)
        && HashSet::<_>::from_iter(&numbers).len() > 1;
    let text = match error > 0 {
        true => say!("finding-too-large-by", error = error.to_string()),
        false => say!("finding-too-small-by", error = error.unsigned_abs().to_string()),
    };
    is_constant.then(|| Finding::observed(Kind::ConstantError, text))
}

pub fn carry_over(lab: &Lab, example: &Counterexample) -> Option<Finding> {
    let parts = Parts::of(lab.jury, &example.pair.input).filter(|_| is_small(&example.pair))?;
    let wrong = example.run.assessment.difference.as_ref()?.token;
    if wrong == 0 || wrong >= parts.queries.len() || !lab.passes_alone(&parts, parts.queries[wrong])
    {
        return None;
    }
    // With just as many queries, it is only the earlier ones that are gone.
    let mut queries = parts.queries.clone();
    queries.rotate_left(wrong);
    let run = lab.run(lab.runner, &*parts.asking(lab.jury, &queries)?, lab.brief())?;
    let is_right_in_front =
        run.verdict == Verdict::Ac || run.assessment.difference.is_some_and(|it| it.token > 0);
    let carried = lab.tree().and_then(places::carried_over);
    let text = match carried {
        Some(name) => say!("finding-carry-over-in", name = name.text()),
        None => say!("finding-carry-over"),
    };
    is_right_in_front
        .then(|| Finding::proved(Kind::CarryOver, text).at(carried.map(|it| it.line())))
}

pub fn unrepeatable(lab: &Lab) -> Finding {
    Finding::observed(Kind::Unrepeatable, say!("finding-unrepeatable", language = lab.language()))
}
