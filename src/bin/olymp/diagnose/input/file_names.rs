//! Finds a solution that reads or writes a file of the wrong name.

use crate::diagnose::finding::Finding;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::judge::{Run, Verdict, tokens};
use crate::languages::{Purpose, Source};
use crate::patterns::{matches, pattern};
use crate::problem::NamedFiles;
use crate::speech::say;
use crate::wording::visible;

const FILE_NAME: &str = r#"["']([^"'\s%]*\w\.(?i:in|out|txt|dat|ans|sol|rez|duom))["']"#;

pub fn wrong_name(lab: &Lab) -> Option<Finding> {
    if lab.sample()?.run.verdict == Verdict::Ac {
        return None;
    }
    let NamedFiles { input, output } = &lab.jury.problem.files;
    let advice = match (input, output) {
        (Some(input), Some(output)) => say!("advice-two-files", input = input, output = output),
        (Some(name), None) | (None, Some(name)) => say!("advice-one-file", name = name),
        (None, None) if lab.jury.problem.has_bare_tests => say!("advice-files-unknown"),
        (None, None) => say!("advice-no-files"),
    };
    let input = input.as_deref().unwrap_or("/dev/stdin");
    let output = output.as_deref().unwrap_or("/dev/stdout");
    let in_source = lab.source.and_then(|source| proven_in_source(lab, source, input, output));
    let left_behind = || {
        let sample = lab.sample().filter(|it| tokens(&it.run.output).next().is_none())?;
        // The folder shows the latest run.
        lab.run(lab.runner, &sample.pair, sample.run.limits)?;
        let mut files = lab.runner.program.files_left().into_iter();
        Some((files.find(|(_, text)| lab.accepts(&sample.pair, text))?.0, None))
    };
    let (name, line) = in_source.or_else(left_behind)?;
    let text = format!("{} {advice}", say!("finding-file-name", name = visible(name)));
    Some(Finding::proved(Kind::FileName, text).at(line))
}

/// The first wrong name and its line, if the right names change what the solution prints. A name
/// under an `#ifdef`, or in a branch that is not taken, changes nothing.
fn proven_in_source(
    lab: &Lab,
    source: &Source,
    input: &str,
    output: &str,
) -> Option<(String, Option<usize>)> {
    let names = pattern(FILE_NAME);
    let names = names.captures_iter(&source.text).filter_map(|found| found.get(1));
    let is_code = |start: usize| source.code.as_bytes()[start - 1] != b' ';
    let wrong = names.filter(|it| is_code(it.start()) && ![input, output].contains(&it.as_str()));
    let wrong = Vec::from_iter(wrong);
    let first = wrong.first()?;
    (lab.announce)(&say!("step-file-names"));
    let mut text = source.text.clone();
    for name in wrong.iter().rev() {
        let is_output = matches(name.as_str(), "(?i)out|rez|res|wy[jn]|ats|ans|sol");
        text.replace_range(name.range(), if is_output { output } else { input });
    }
    let runner = lab.changed(text, Purpose::Judging)?;
    let before = lab.sample()?;
    let after = lab.run(&runner, &before.pair, before.run.limits)?;
    let is_whole = |run: &Run| tokens(&run.output).count() == tokens(&before.pair.answer).count();
    let helps = after.verdict == Verdict::Ac || is_whole(&after) && !is_whole(&before.run);
    helps.then(|| (first.as_str().into(), Some(source.line_at(first.start()))))
}
