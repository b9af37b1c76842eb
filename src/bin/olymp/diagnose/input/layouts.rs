//! Finds a solution that reads another layout than the statement's, by giving it that layout.

use super::parts::Parts;
use crate::diagnose::finding::Finding;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, READING, exceeds_a_limit};
use crate::judge::{Catch, Pair, Verdict};

/// How many of the inputs that it fails must pass in the other layout.
const PROOFS: usize = 3;

/// A layout is a text in which these letters stand for the parts of an input:
///
/// | Letter | Part |
/// |---|---|
/// | `H`, `h`, `R` | the first line: as it is, a number on each line, and reversed |
/// | `V`, `v`, `w` | the values: as they are, one on each line, and all on one line |
/// | `Q`, `L`, `l` | the number of queries; the queries one on each line, and all on one line |
const LAYOUTS: [(Kind, &str, &str); 10] = [
    (
        Kind::TestCount,
        "1\nH\nV\nQ\nL",
        "first reads a number of tests, but an input holds just one",
    ),
    (Kind::ReadingOrder, "H Q\nV\nL", "reads Q on the first line, but Q stands after the N values"),
    (Kind::ReadingOrder, "H\nQ\nV\nL", "reads Q before the N values, but Q stands after them"),
    (Kind::ReadingOrder, "R\nV\nQ\nL", "reads the numbers of the first line in the wrong order"),
    (Kind::ReadingOrder, "H\nV\nL", "never reads Q, and takes it for a query"),
    (
        Kind::LineLayout,
        "H\nv\nQ\nL",
        "wants each value on a line of its own, but they share one line",
    ),
    (
        Kind::LineLayout,
        "H\nw\nQ\nL",
        "wants the values on one line, but each has a line of its own",
    ),
    (
        Kind::LineLayout,
        "H\nV\nQ\nl",
        "wants the queries on one line, but each has a line of its own",
    ),
    (
        Kind::LineLayout,
        "H\nw\nQ\nl",
        "wants each list on one line, but each number has its own line",
    ),
    (Kind::LineLayout, "h\nV\nQ\nL", "wants the numbers of the first line on lines of their own"),
];

/// Changes an input's lines of words.
type Rearrange = fn(&mut Vec<Vec<&str>>);

/// The layouts that can be tried on any task.
const REARRANGEMENTS: [(Kind, Rearrange, &str); 4] = [
    (Kind::TestCount, |lines| lines.insert(0, vec!["1"]), LAYOUTS[0].2),
    (
        Kind::LineLayout,
        |lines| *lines = lines.concat().into_iter().map(|word| vec![word]).collect(),
        "wants each value on a line of its own, but several share one line",
    ),
    (
        Kind::LineLayout,
        |lines| {
            *lines = vec![
                lines.iter().take(1).flatten().copied().collect(),
                lines.iter().skip(1).flatten().copied().collect(),
            ]
        },
        "wants all that follows the first line on one line, but it stands on several",
    ),
    (
        Kind::ReadingOrder,
        |lines| lines.iter_mut().take(1).for_each(|it| it.reverse()),
        LAYOUTS[3].2,
    ),
];

pub fn other_layout(lab: &Lab) -> Option<Finding> {
    let sample = lab.sample().filter(|sample| sample.run.verdict != Verdict::Ac)?;
    if lab.insight.is_none() {
        return other_layout_of_lines(lab, sample);
    }
    let failing = lab.probes().iter().filter(|probe| probe.run.verdict != Verdict::Ac);
    // The sample comes first, and then the largest, on which a pass is least likely to be chance.
    let mut failing = Vec::from_iter(failing);
    failing.get_mut(1..)?.reverse();
    failing.truncate(PROOFS);
    (lab.herald)("trying other layouts of the input");
    // Each try may hang as the sample does, so then only the likeliest are worth the wait.
    let worth_trying = if exceeds_a_limit(sample) { 2 } else { LAYOUTS.len() };
    let fits = |layout: &str| failing.iter().all(|catch| passes_in(lab, catch, layout));
    let (name, _, slip) =
        LAYOUTS.into_iter().take(worth_trying).find(|(_, layout, _)| fits(layout))?;
    Some(in_words(lab, name, slip))
}

/// Nothing is known here of what the numbers mean, so a layout must mend every small test.
fn other_layout_of_lines(lab: &Lab, sample: &Catch) -> Option<Finding> {
    let tests = lab.probes().iter().filter(|probe| !probe.pair.is_inferred).take(2 * PROOFS);
    let tests = Vec::from_iter(tests);
    let failures = tests.iter().filter(|test| test.run.verdict != Verdict::Ac).count();
    if exceeds_a_limit(sample) || failures < 2 && sample.run.verdict == Verdict::Wa {
        return None;
    }
    (lab.herald)("trying other layouts of the input");
    let passes = |test: &Catch, rearrange: Rearrange| {
        let text = String::from_utf8_lossy(&test.pair.input);
        let mut lines =
            Vec::from_iter(text.lines().map(|it| Vec::from_iter(it.split_whitespace())));
        rearrange(&mut lines);
        passes_on(lab, &test.pair, lines.iter().map(|line| line.join(" ") + "\n").collect())
    };
    let fits = |rearrange| tests.iter().all(|test| passes(test, rearrange));
    let (name, _, slip) = REARRANGEMENTS.into_iter().find(|(_, rearrange, _)| fits(*rearrange))?;
    Some(in_words(lab, name, slip))
}

fn in_words(lab: &Lab, name: Kind, slip: &str) -> Finding {
    let text = format!(
        "the solution {slip}. With the input laid out its way, it answers rightly. Read the \
         statement's section on the input again."
    );
    let first_read = || lab.source?.lines_with(READING).first().copied();
    Finding::proved(name, text).at(first_read().filter(|_| name == Kind::TestCount))
}

fn passes_in(lab: &Lab, Catch { pair, .. }: &Catch, layout: &str) -> bool {
    let Some(Parts { head, values, gap, queries }) = Parts::of(lab.jury, &pair.input) else {
        return false;
    };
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
    input.as_bytes() != pair.input && passes_on(lab, pair, input)
}

/// Whether the solution gives the answer of `pair` when it gets `input` in place of the pair's.
fn passes_on(lab: &Lab, pair: &Pair, input: String) -> bool {
    let run = lab.run_unchecked(input.as_bytes(), lab.brief());
    run.is_some_and(|run| run.verdict == Verdict::Ac && lab.accepts(pair, &run.output))
}
