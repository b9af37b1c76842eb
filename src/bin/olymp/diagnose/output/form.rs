//! Explains an output that is wrong in its form, while the answers in it may be right.

use crate::diagnose::finding::Finding;
use crate::diagnose::input::parts::Parts;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, PRINTING};
use crate::judge::{Catch, Jury, Pair, Verdict, first_difference, number, tokens};
use crate::languages::Source;
use crate::patterns::{matches, pattern};
use crate::wording::{counted, printable};

/// Whether the JSON report also gives this finding as its `hint`.
pub fn is_a_hint(finding: &Finding) -> bool {
    [Kind::ByteOrderMark, Kind::MissingLineEnds, Kind::MisspeltWord, Kind::Prompts]
        .contains(&finding.kind)
}

/// From the output alone, which the jury has rejected.
pub fn slip_of_form(jury: &Jury, pair: &Pair, output: &[u8]) -> Option<Finding> {
    let words = jury.problem.insight.map(|insight| insight.words());
    // In an unknown task, any word may be a wrong answer and not a prompt.
    slip(words.unwrap_or_default(), pair, output)
        .filter(|it| words.is_some() || it.kind != Kind::Prompts)
}

/// `words` are those that an answer may hold.
fn slip(words: &[&str], Pair { answer, .. }: &Pair, output: &[u8]) -> Option<Finding> {
    let difference = first_difference(output, answer)?;
    let found = difference.found.as_deref()?;
    let is_word = |token: &str| words.contains(&token);
    let (name, text) = if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = output
    {
        let text = "the output starts with a byte order mark (BOM), an invisible character that \
                    a judge takes for part of the first answer. Write plain ASCII.";
        (Kind::ByteOrderMark, text.into())
    } else if tokens(output).flatten().eq(tokens(answer).flatten())
        && found.len() > difference.expected.as_ref()?.len()
    {
        let text =
            format!("answers run together in `{found}`. Put a space or a line end after each.");
        (Kind::MissingLineEnds, text)
    } else if is_answer_as_floats(output, answer) {
        let text = format!(
            "`{found}` is printed as a fraction, and a judge wants a whole number. Keep it in an \
             integer; in Python, divide with `//`, since `/` always gives a float."
        );
        (Kind::FloatOutput, text)
    } else if is_answer_as_list(output, answer) {
        let text = "the answers are printed as a list, with brackets or commas. Print each by \
                    itself, on a line of its own.";
        (Kind::PrintedList, text.into())
    } else if is_word(found) || !could_be_text(found) {
        return None;
    } else if difference.expected.as_deref().is_some_and(is_word)
        && tokens(output).count() == difference.token + 1
        && !found.contains(|letter: char| letter.is_ascii_digit() || letter == ':')
    {
        let choices = words.join(", ");
        let text = format!("`{found}` is misspelt. The word must be exactly one of: {choices}.");
        (Kind::MisspeltWord, text)
    } else if hides(output, answer) {
        let text = format!(
            "the output holds text besides the answers, starting with `{found}`. A judge reads \
             prompts and labels as answers: remove them, or print them to standard error."
        );
        (Kind::Prompts, text)
    } else {
        return None;
    };
    Some(Finding::observed(name, text))
}

/// With the help of the solution's other runs, and of its source.
pub fn slip_in_run(lab: &Lab, Catch { pair, run, .. }: &Catch) -> Option<Finding> {
    let difference =
        first_difference(&run.output, &pair.answer).filter(|_| run.verdict == Verdict::Wa)?;
    let quoting = || line_quoting(lab.source?, difference.found.as_deref()?);
    let is_borne_out = |slip: &Finding| {
        let always = || lab.probes().iter().all(|it| hides(&it.run.output, &it.pair.answer));
        let is_an_answer = || is_in_answers(lab, difference.found.as_deref().unwrap_or_default());
        lab.insight.is_some()
            || slip.kind != Kind::Prompts
            || (lab.source.is_none() || quoting().is_some()) && always() && !is_an_answer()
    };
    let words = lab.insight.map(|insight| insight.words()).unwrap_or_default();
    let slip = slip(words, pair, &run.output).filter(is_borne_out);
    if let Some(slip) = slip.or_else(|| wrong_case(lab, pair, &run.output)) {
        let line = match slip.kind {
            Kind::Prompts | Kind::MisspeltWord => quoting(),
            Kind::FloatOutput => None,
            _ => lab.only_line_with(PRINTING),
        };
        return Some(slip.at(line));
    }
    let beside = run.beside_named_file.as_deref().filter(|it| tokens(it).next().is_some());
    if let Some(screen) = beside {
        let wholes = [[&run.output, screen].join(&b'\n'), [screen, &run.output].join(&b'\n')];
        if wholes.iter().any(|whole| lab.accepts(pair, whole)) {
            let text = "part of the answer goes to the output file, and the rest to the screen. \
                        Only the file is judged: write all of it there.";
            let to_screen = r"\b(cout|printf|puts)\b|System\.out|^\s*print\s*\((?:[^=]*)$";
            return Some(
                Finding::observed(Kind::SplitOutput, text).at(lab.only_line_with(to_screen)),
            );
        }
    }
    too_few_digits(lab, pair, &run.output)
        .or_else(|| stray_lines(lab, &run.output, &pair.answer))
        .or_else(|| missing_lines(lab, &run.output, &pair.answer))
        .or_else(|| wrong_order(lab))
        .or_else(|| not_an_answer(lab, difference.found.as_deref()?))
}

fn is_in_answers(lab: &Lab, word: &str) -> bool {
    lab.probes().iter().flat_map(|it| tokens(&it.pair.answer)).any(|it| it == word.as_bytes())
}

/// For a task whose words are not known, so the source must show that the word is a fixed one.
fn wrong_case(lab: &Lab, pair: &Pair, output: &[u8]) -> Option<Finding> {
    let difference = first_difference(output, &pair.answer)?;
    let (found, expected) = difference.found.zip(difference.expected)?;
    line_quoting(lab.source?, &found)?;
    let [output, answer] = [output, &pair.answer].map(<[u8]>::to_ascii_lowercase);
    let text = format!("`{found}` must be written as `{expected}`: letter case counts.");
    (first_difference(&output, &answer).is_none() && !is_in_answers(lab, &found))
        .then(|| Finding::observed(Kind::MisspeltWord, text))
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
    let advice = match lab.jury.problem.is_compared_exactly() {
        true => {
            "Print as many as the answer has. If the statement allows an error, give it with --tolerance."
        }
        false => "Print more of them.",
    };
    let text = format!("the numbers are right but for the digits after the point. {advice}");
    fits.then(|| Finding::observed(Kind::Precision, text).at(lab.only_line_with(PRINTING)))
}

fn wrong_order(lab: &Lab) -> Option<Finding> {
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
    let fails = probes.iter().any(|probe| probe.run.assessment.difference.is_some());
    let text = "the answers are right, but they come in another order than the queries. If you \
                sort the queries, remember each one's place, and print in the original order.";
    (fails && is_always_shuffled && is_one_alone_right()?)
        .then(|| Finding::observed(Kind::WrongOrder, text))
}

/// For an output that is wrong in its numbers as well as in its form.
fn not_an_answer(lab: &Lab, found: &str) -> Option<Finding> {
    let is_possible = found.parse::<i128>().is_ok() || lab.insight?.words().contains(&found);
    let text = format!("`{found}` cannot be an answer. Print only what the statement asks for.");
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
        let text = format!(
            "the right answers are all there, with {} among them. Remove what was printed for \
             debugging, and print only what the statement asks for.",
            counted(extra, "stray value")
        );
        Finding::observed(Kind::StrayOutput, text)
    })
}

/// The output is right as far as it goes, or there is none.
fn missing_lines(lab: &Lab, output: &[u8], answer: &[u8]) -> Option<Finding> {
    let is_empty = |output: &[u8]| tokens(output).next().is_none();
    if lab.probes().iter().all(|probe| is_empty(&probe.run.output)) && is_empty(output) {
        let line = lab.source.and_then(unclosed_output);
        let text = match line {
            Some(_) => {
                "nothing is printed. What is written to this waits in a buffer until it is closed \
                 or flushed, and the program never does that."
            }
            None => "nothing is printed, on any input that was tried.",
        };
        return Some(Finding::observed(Kind::NoOutput, text).at(line));
    }
    let falls_short = |output: &[u8], answer: &[u8]| {
        first_difference(output, answer).is_none_or(|difference| difference.found.is_none())
    };
    let always = lab.probes().iter().all(|it| falls_short(&it.run.output, &it.pair.answer));
    (falls_short(output, answer) && always).then(|| {
        let (printed, wanted) = (tokens(output).count(), tokens(answer).count());
        let text = format!(
            "the output stops early: it has {printed} of {}, and those are right. Check where the \
             loop that prints ends, and that every case prints something.",
            counted(wanted, "answer")
        );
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

fn is_answer_as_floats(output: &[u8], answer: &[u8]) -> bool {
    let value = |token: &[u8]| printable(token, 60).parse::<f64>().ok();
    let is_same = |(found, wanted): (&[u8], &[u8])| {
        let is_float = found.iter().any(|byte| b".eE".contains(byte));
        let is_whole = !wanted.contains(&b'.');
        found == wanted
            || is_float && is_whole && value(found).is_some() && value(found) == value(wanted)
    };
    tokens(output).count() == tokens(answer).count()
        && tokens(output).zip(tokens(answer)).all(is_same)
}

fn is_answer_as_list(output: &[u8], answer: &[u8]) -> bool {
    let items = output.split(|byte| byte.is_ascii_whitespace() || b"[](){},'\"".contains(byte));
    items.filter(|item| !item.is_empty()).eq(tokens(answer))
}

/// Not a number in any notation, nor an escaped byte.
fn could_be_text(token: &str) -> bool {
    let has_letters =
        token.contains(|letter: char| letter.is_alphabetic() || ":>=?".contains(letter));
    has_letters && token.parse::<f64>().is_err() && !token.contains('\\')
}

/// Whether the whole answer stands in `output`, in order, among other text.
fn hides(output: &[u8], answer: &[u8]) -> bool {
    fn pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        let kind = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
        text.chunk_by(move |a, b| a.is_ascii_alphanumeric() && kind(a) == kind(b))
    }
    let mut found = pieces(output);
    tokens(answer).flat_map(pieces).all(|wanted| found.any(|piece| piece == wanted))
}
