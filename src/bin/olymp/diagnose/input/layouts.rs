//! Finds a solution that reads another layout than the statement's, by giving it that layout.

use super::parts::Parts;
use crate::diagnose::finding::Finding;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, exceeds_a_limit};
use crate::diagnose::places::READING;
use crate::judge::{Counterexample, Pair, Verdict};
use crate::speech::say;

/// How many of the inputs that it fails must pass in the other layout.
const PROOFS: usize = 3;

/// Each has the message that tells of it. A layout is a text in which these letters stand for the parts of an input:
///
/// | Letter | Part |
/// |---|---|
/// | `H`, `h`, `R` | the first line: as it is, a number on each line, and reversed |
/// | `V`, `v`, `w` | the values: as they are, one on each line, and all on one line |
/// | `Q`, `L`, `l` | the number of queries; the queries one on each line, and all on one line |
const LAYOUTS: [(Kind, &str, &str); 10] = [
    (Kind::TestCount, "1\nH\nV\nQ\nL", "layout-test-count"),
    (Kind::ReadingOrder, "H Q\nV\nL", "layout-q-in-head"),
    (Kind::ReadingOrder, "H\nQ\nV\nL", "layout-q-before-values"),
    (Kind::ReadingOrder, "R\nV\nQ\nL", "layout-head-reversed"),
    (Kind::ReadingOrder, "H\nV\nL", "layout-no-q"),
    (Kind::LineLayout, "H\nv\nQ\nL", "layout-values-apart"),
    (Kind::LineLayout, "H\nw\nQ\nL", "layout-values-together"),
    (Kind::LineLayout, "H\nV\nQ\nl", "layout-queries-together"),
    (Kind::LineLayout, "H\nw\nQ\nl", "layout-values-together"),
    (Kind::LineLayout, "h\nV\nQ\nL", "layout-head-apart"),
];

/// Changes an input's lines of words.
type Rearrange = fn(&mut Vec<Vec<&str>>);

/// The layouts that can be tried on any task.
const REARRANGEMENTS: [(Kind, Rearrange, &str); 4] = [
    (Kind::TestCount, |lines| lines.insert(0, vec!["1"]), LAYOUTS[0].2),
    (
        Kind::LineLayout,
        |lines| *lines = lines.concat().into_iter().map(|word| vec![word]).collect(),
        "layout-values-apart",
    ),
    (
        Kind::LineLayout,
        |lines| {
            *lines = vec![
                lines.iter().take(1).flatten().copied().collect(),
                lines.iter().skip(1).flatten().copied().collect(),
            ]
        },
        "layout-values-together",
    ),
    (
        Kind::ReadingOrder,
        |lines| lines.iter_mut().take(1).for_each(|it| it.reverse()),
        LAYOUTS[3].2,
    ),
];

pub fn other_layout(lab: &Lab) -> Option<Finding> {
    let sample = lab.sample()?;
    if lab.insight.is_none() {
        return other_layout_of_lines(lab, sample);
    }
    let failing = lab.probes().iter().filter(|probe| probe.run.verdict != Verdict::Ac);
    // The sample comes first, and then the largest, on which a pass is least likely to be chance.
    let mut failing = Vec::from_iter(failing);
    failing.get_mut(1..)?.reverse();
    failing.truncate(PROOFS);
    (lab.announce)(&say!("step-layouts"));
    // Each try may hang as the sample does, so then only the likeliest are worth the wait.
    let worth_trying = if exceeds_a_limit(sample) { 2 } else { LAYOUTS.len() };
    // A sample that passes must be the same in both layouts, as `5 5` is when it is reversed.
    let is_possible =
        |layout| sample.run.verdict != Verdict::Ac || laid_out(lab, &sample.pair, layout).is_none();
    let passes =
        |pair, layout| laid_out(lab, pair, layout).is_some_and(|it| passes_on(lab, pair, it));
    let fits = |layout| is_possible(layout) && failing.iter().all(|it| passes(&it.pair, layout));
    let tried = |&(kind, layout, slip): &(_, &'static str, _)| fits(layout).then_some((kind, slip));
    let (kind, slip) =
        lab.runner.map_until(&LAYOUTS[..worth_trying], tried, Option::is_some).pop()??;
    Some(in_words(lab, kind, slip))
}

/// Nothing is known here of what the numbers mean, so a layout must mend every small test.
fn other_layout_of_lines(lab: &Lab, sample: &Counterexample) -> Option<Finding> {
    let mut tests = Vec::from_iter(lab.probes().iter().filter(|probe| !probe.pair.is_inferred));
    tests.sort_by_key(|test| test.run.verdict == Verdict::Ac);
    let failures = tests.iter().filter(|test| test.run.verdict != Verdict::Ac).count();
    if exceeds_a_limit(sample) || failures < 2 && sample.run.verdict != Verdict::Re {
        return None;
    }
    (lab.announce)(&say!("step-layouts"));
    let passes = |test: &Counterexample, rearrange: Rearrange| {
        let text = String::from_utf8_lossy(&test.pair.input);
        let mut lines =
            Vec::from_iter(text.lines().map(|it| Vec::from_iter(it.split_whitespace())));
        rearrange(&mut lines);
        passes_on(lab, &test.pair, lines.iter().map(|line| line.join(" ") + "\n").collect())
    };
    let fits = |rearrange| tests.iter().all(|test| passes(test, rearrange));
    let (kind, _, slip) = REARRANGEMENTS.into_iter().find(|(_, rearrange, _)| fits(*rearrange))?;
    Some(in_words(lab, kind, slip))
}

fn in_words(lab: &Lab, kind: Kind, slip: &str) -> Finding {
    let text = format!("{} {}", say!(slip), say!("advice-layout"));
    let starts_wrongly = [LAYOUTS[0].2, LAYOUTS[1].2, LAYOUTS[3].2].contains(&slip);
    let first_read = || lab.source?.lines_with(READING).first().copied();
    Finding::proved(kind, text).at(first_read().filter(|_| starts_wrongly))
}

/// The input in another `layout`. `None` if that is how the input stands already.
fn laid_out(lab: &Lab, pair: &Pair, layout: &str) -> Option<String> {
    let Parts { head, values, gap, queries } = Parts::of(lab.jury, &pair.input)?;
    let part = |letter| match letter {
        'H' => head.join(" "),
        'h' => head.join("\n"),
        'R' => Vec::from_iter(head.iter().rev().copied()).join(" "),
        'V' => values.join(gap),
        'v' => values.join("\n"),
        'w' => values.join(" "),
        'Q' => queries.len().to_string(),
        'L' => queries.join("\n"),
        'l' => queries.join(" "),
        other => other.into(),
    };
    let input = String::from_iter(layout.chars().chain(['\n']).map(part));
    (input.as_bytes() != pair.input).then_some(input)
}

/// Whether the solution gives the answer of `pair` when it gets `input` in place of the pair's.
fn passes_on(lab: &Lab, pair: &Pair, input: String) -> bool {
    let run = lab.run_unchecked(input.as_bytes(), lab.brief());
    run.is_some_and(|run| run.verdict == Verdict::Ac && lab.accepts(pair, &run.output))
}
