//! Explains an output that is wrong in its form, while the answers in it may be right.

use super::spelling::{hides, slip};
use crate::diagnose::finding::Finding;
use crate::diagnose::input::parts::Parts;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::diagnose::places::PRINTING;
use crate::judge::{
    Counterexample, Pair, Verdict, difference_under, first_difference, number, tokens,
};
use crate::languages::Source;
use crate::patterns::{matches, pattern};
use crate::problem::{Case, Checker, Comparison};
use crate::speech::say;

/// Whether the slip makes an output wrong whatever its numbers are.
pub fn spoils_any_output(finding: &Finding) -> bool {
    [Kind::ByteOrderMark, Kind::MissingLineEnds, Kind::MisspeltWord, Kind::Prompts]
        .contains(&finding.kind)
}

/// With the help of the solution's other runs, and of its source.
pub fn slip_in_run(
    lab: &Lab,
    Counterexample { pair, run, .. }: &Counterexample,
) -> Option<Finding> {
    let difference =
        first_difference(&run.output, &pair.answer).filter(|_| run.verdict == Verdict::Wa)?;
    let quoting = || line_quoting(lab.source?, difference.found.as_deref()?);
    let is_borne_out = |slip: &Finding| {
        let always = || lab.probes().iter().all(|it| hides(&it.run.output, &it.pair.answer));
        let is_an_answer = || is_in_answers(lab, difference.found.as_deref().unwrap_or_default());
        // Where the numbers are wrong too, the word is no mere slip of the pen.
        let errs_only_at_its_end = |it: &Counterexample| {
            let wrong = it.run.assessment.difference.as_ref();
            wrong.is_none_or(|wrong| wrong.token + 1 == tokens(&it.pair.answer).count())
        };
        if slip.kind == Kind::MisspeltWord {
            return lab.sample().is_none_or(errs_only_at_its_end);
        }
        lab.insight.is_some()
            || slip.kind != Kind::Prompts
            || (lab.source.is_none() || quoting().is_some()) && always() && !is_an_answer()
    };
    let words = lab.insight.map(|insight| insight.words()).unwrap_or_default();
    let slip = slip(words, lab.language(), pair, &run.output).filter(is_borne_out);
    if let Some(slip) = slip.or_else(|| wrong_case(lab, pair, &run.output)) {
        let line = match slip.kind {
            Kind::Prompts | Kind::MisspeltWord => quoting(),
            Kind::FloatOutput if lab.language() == "python" => {
                lab.only_line_with(r"[^/]/[^/]|\bfloat\b")
            }
            _ => lab.only_line_with(PRINTING),
        };
        return Some(slip.at(line));
    }
    let beside = run.beside_named_file.as_deref().filter(|it| tokens(it).next().is_some());
    if let Some(screen) = beside {
        let wholes = [[&run.output, screen].join(&b'\n'), [screen, &run.output].join(&b'\n')];
        if wholes.iter().any(|whole| lab.accepts(pair, whole)) {
            let text = say!("finding-split-output");
            let to_screen = r"\b(cout|printf|puts)\b|System\.out|^\s*print\s*\((?:[^=]*)$";
            return Some(
                Finding::observed(Kind::SplitOutput, text).at(lab.only_line_with(to_screen)),
            );
        }
    }
    too_few_digits(lab, pair, &run.output)
        .or_else(|| stray_lines(lab, &run.output, &pair.answer))
        .or_else(|| missing_lines(lab, &run.output, &pair.answer))
        .or_else(|| wrong_order(lab, &run.output, &pair.answer))
        .or_else(|| not_an_answer(lab, difference.found.as_deref()?))
}

fn is_in_answers(lab: &Lab, word: &str) -> bool {
    lab.probes().iter().flat_map(|it| tokens(&it.pair.answer)).any(|it| it == word.as_bytes())
}

/// For a task whose words are not known, so the source must show that the word is a fixed one.
fn wrong_case(lab: &Lab, pair: &Pair, output: &[u8]) -> Option<Finding> {
    let difference = first_difference(output, &pair.answer)?;
    let (found, expected) = difference.found.zip(difference.expected)?;
    let in_any_case = Comparison { case: Case::Ignored, ..Comparison::default() };
    let is_compared = matches!(lab.jury.problem.checker, Checker::Comparison);
    difference_under(in_any_case, output, &pair.answer).is_none().then_some(())?;
    if lab.source.and_then(|it| line_quoting(it, &found)).is_none() || is_in_answers(lab, &found) {
        if is_compared && lab.jury.problem.has_bare_tests {
            lab.note(say!("note-wrong-case"));
        }
        return None;
    }
    let text = say!("finding-wrong-case", found = found, expected = expected);
    Some(Finding::observed(Kind::MisspeltWord, text))
}

/// Every wrong number is the answer's, rounded to the digits that are printed.
fn too_few_digits(lab: &Lab, pair: &Pair, output: &[u8]) -> Option<Finding> {
    let is_rounded = |(found, wanted): (&[u8], &[u8])| {
        let decimals = found.iter().rev().position(|&byte| byte == b'.').unwrap_or(0) as i32;
        let error = number(found).zip(number(wanted)).map(|(a, b)| (a - b).abs());
        let is_fraction = [found, wanted].iter().all(|token| token.contains(&b'.'));
        found == wanted
            || is_fraction && error.is_some_and(|it| it <= 0.51 * 0.1_f64.powi(decimals))
            || error == Some(0.0)
    };
    let fits = tokens(output).count() == tokens(&pair.answer).count()
        && tokens(output).zip(tokens(&pair.answer)).all(is_rounded);
    let is_real = |token| lab.jury.problem.has_bare_tests && Comparison::looks_real(token);
    let text = match lab.jury.problem.is_compared_exactly() && !tokens(&pair.answer).any(is_real) {
        true => say!("finding-precision-exact"),
        false => say!("finding-precision"),
    };
    fits.then(|| Finding::observed(Kind::Precision, text).at(lab.only_line_with(PRINTING)))
}

fn wrong_order(lab: &Lab, output: &[u8], answer: &[u8]) -> Option<Finding> {
    let sorted = |text| {
        let mut tokens = Vec::from_iter(tokens(text));
        tokens.sort_unstable();
        tokens
    };
    let probes = lab.probes();
    let is_always_shuffled =
        probes.iter().all(|it| sorted(&it.run.output) == sorted(&it.pair.answer));
    // The probes ask about everything once, so answers to the wrong questions look shuffled too.
    let is_one_alone_right = || {
        let largest = probes.last()?;
        let parts = Parts::of(lab.jury, &largest.pair.input)?;
        Some(parts.queries.iter().take(8).all(|query| lab.passes_alone(&parts, query)))
    };
    let text = say!("finding-wrong-order");
    (sorted(output) == sorted(answer) && is_always_shuffled && is_one_alone_right()?)
        .then(|| Finding::observed(Kind::WrongOrder, text))
}

/// For an output that is wrong in its numbers as well as in its form.
fn not_an_answer(lab: &Lab, found: &str) -> Option<Finding> {
    let is_possible = found.parse::<i128>().is_ok() || lab.insight?.words().contains(&found);
    let text = say!("finding-not-an-answer", found = found);
    let line = lab.source.and_then(|source| line_quoting(source, found));
    (!is_possible).then(|| Finding::observed(Kind::NotAnAnswer, text).at(line))
}

/// The answers are all there, among other numbers. On one input that could be chance.
fn stray_lines(lab: &Lab, output: &[u8], answer: &[u8]) -> Option<Finding> {
    let contains = |output: &[u8], answer: &[u8]| {
        let mut found = tokens(output);
        tokens(answer).all(|wanted| found.any(|token| token == wanted))
    };
    let always = || lab.probes().iter().all(|it| contains(&it.run.output, &it.pair.answer));
    let extra = tokens(output).count().saturating_sub(tokens(answer).count());
    let is_enough =
        lab.probes().iter().map(|it| tokens(&it.pair.answer).count()).sum::<usize>() > 2;
    (extra > 0 && contains(output, answer) && always() && is_enough).then(|| {
        let text = say!("finding-stray-output", count = extra);
        Finding::observed(Kind::StrayOutput, text)
    })
}

/// The output is right as far as it goes, or there is none.
fn missing_lines(lab: &Lab, output: &[u8], answer: &[u8]) -> Option<Finding> {
    let is_empty = |output: &[u8]| tokens(output).next().is_none();
    if lab.probes().iter().all(|probe| is_empty(&probe.run.output)) && is_empty(output) {
        let line = lab.source.and_then(unclosed_output);
        let text = if line.is_some() {
            say!("finding-unclosed-output")
        } else {
            say!("finding-no-output")
        };
        return Some(Finding::observed(Kind::NoOutput, text).at(line));
    }
    let falls_short = |output: &[u8], answer: &[u8]| {
        first_difference(output, answer).is_none_or(|difference| difference.found.is_none())
    };
    let always = lab.probes().iter().all(|it| falls_short(&it.run.output, &it.pair.answer));
    (falls_short(output, answer) && always).then(|| {
        let (printed, wanted) = (tokens(output).count(), tokens(answer).count());
        let text = say!("finding-missing-answers", printed = printed, wanted = wanted);
        Finding::observed(Kind::MissingAnswers, text)
    })
}

/// The line that opens a buffered output which is never closed, in Java or Pascal.
fn unclosed_output(source: &Source) -> Option<usize> {
    let opening =
        pattern(r"(\w+)\s*=\s*new (?:Print|Buffered|File)Writer|(?i:rewrite)\s*\(\s*(\w+)");
    let found = opening.captures(&source.code)?;
    let name = found.get(1).or(found.get(2))?;
    let closing =
        format!(r"(?i)\b{0}\.(close|flush)|(close|flush)\w*\(\s*{0}\b|try\s*\(", name.as_str());
    (!matches(&source.code, &closing)).then(|| source.line_at(name.start()))
}

/// The first line that has the start of `printed` between quotes.
fn line_quoting(source: &Source, printed: &str) -> Option<usize> {
    let word = pattern("[A-Za-z]+|[:>=?]+").find(printed)?.as_str();
    let is_quoted = |place: usize| {
        let before = source.code[..place].trim_end_matches(' ');
        source.code.as_bytes()[place] == b' ' && before.ends_with(['"', '\''])
    };
    let mut places = source.text.match_indices(word).map(|(place, _)| place);
    places.find(|&place| is_quoted(place)).map(|place| source.line_at(place))
}
