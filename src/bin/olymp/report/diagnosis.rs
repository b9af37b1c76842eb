//! A diagnosis as text.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::run::{self, Detail};
use crate::diagnose::{Example, Finding};
use crate::judge::Verdict;
use crate::languages::Source;
use crate::speech::say;
use crate::terminal::{self, STRONG};

/// The findings take no more of the screen than this, so that the verdict stays on it.
const MOST_LINES: usize = 16;

/// Unless `verbose`, those after the first are told briefly, and only while they fit.
pub fn findings(findings: &[Finding], source: Option<&Source>, verbose: bool) -> String {
    let mut text = String::new();
    for (shown, next) in findings.iter().enumerate() {
        let next = if verbose || shown == 0 { finding(next, source) } else { briefly(next) };
        if !verbose && shown > 0 && text.lines().count() + next.lines().count() > MOST_LINES {
            return text + &say!("more-findings", count = findings.len() - shown) + "\n";
        }
        text = text + "\n" + &next;
    }
    text
}

pub fn finding(finding: &Finding, source: Option<&Source>) -> String {
    let excerpt = source.zip(finding.line).and_then(|(source, line)| excerpt(source, line));
    terminal::labelled(&say!("finding-label", name = finding.name()), &finding.text)
        + &excerpt.unwrap_or_default()
}

fn briefly(finding: &Finding) -> String {
    let label = match finding.line {
        Some(line) => say!("finding-label-with-line", name = finding.name(), line = line),
        None => say!("finding-label", name = finding.name()),
    };
    terminal::labelled(&label, &finding.text)
}

fn excerpt(source: &Source, line: usize) -> Option<String> {
    let text = source.text.lines().nth(line.checked_sub(1)?)?.trim_end();
    // A comment at the end of the line is not part of the fault.
    let end = source.code_on(line).trim_end().len().min(text.len());
    let marked = (text.len() - text.trim_start().len()).min(end)..end;
    let snippet = Snippet::source(text).line_start(line).path(source.name());
    let group = Group::with_level(Level::WARNING)
        .element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    Some(Renderer::styled().term_width(terminal::width()).render(&[group]) + "\n")
}

pub(super) fn example(example: &Example, source: Option<&Source>, detail: Detail) -> String {
    let Example { counterexample, question, test } = example;
    let reason = match counterexample.run.verdict {
        Verdict::Wa | Verdict::Re => {
            run::reason(&counterexample.run, question.as_deref(), source, detail)
        }
        // It ran under limits of the diagnosis, which would only confuse.
        _ => say!("example-never-ends") + "\n",
    };
    let heading = match test {
        Some(test) => say!("example-heading-of-test", test = test),
        None => say!("example-heading"),
    };
    let (exhibit, caveat) = (run::exhibit(counterexample), run::caveat(&counterexample.pair));
    format!("{STRONG}{heading}{STRONG:#}\n{exhibit}\n{reason}{caveat}")
}
