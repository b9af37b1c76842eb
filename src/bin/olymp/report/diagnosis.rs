//! A diagnosis as text.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::run::{self, Palette};
use crate::diagnose::{Diagnosis, Example, Finding};
use crate::judge::Verdict;
use crate::languages::Source;
use crate::terminal::{self, STRONG};

/// Each part starts with a blank line, since it follows the verdict.
pub fn diagnosis(diagnosis: &Diagnosis, source: Option<&Source>) -> String {
    let findings = diagnosis.findings.iter().map(|it| finding(it, source));
    let example = diagnosis.example.iter().map(|it| example(it, source));
    let notes = diagnosis.notes.iter().map(|note| terminal::labelled("Note", note));
    findings.chain(example).chain(notes).map(|part| format!("\n{part}")).collect()
}

pub fn finding(finding: &Finding, source: Option<&Source>) -> String {
    let excerpt = source.zip(finding.line).and_then(|(source, line)| excerpt(source, line));
    terminal::labelled(&format!("Finding [{}]", finding.name()), &finding.text)
        + &excerpt.unwrap_or_default()
}

fn excerpt(source: &Source, line: usize) -> Option<String> {
    let text = source.text.lines().nth(line.checked_sub(1)?)?.trim_end();
    // A comment at the end of the line is not part of the fault.
    let end = source.code_on(line).trim_end().len().min(text.len());
    let marked = (text.len() - text.trim_start().len()).min(end)..end;
    let snippet = Snippet::source(text).line_start(line).path(source.name());
    let group = Group::with_level(Level::WARNING)
        .element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    Some(Renderer::styled().render(&[group]) + "\n")
}

fn example(Example { catch, question, test }: &Example, source: Option<&Source>) -> String {
    let reason = match catch.run.verdict {
        Verdict::Wa | Verdict::Re => {
            run::reason(&catch.run, question.as_deref(), source, Palette::COLOURED)
        }
        // It ran under limits of the diagnosis, which would only confuse.
        _ => "It did not end, and was stopped.\n".into(),
    };
    let test = test.as_ref().map(|test| format!(": test {test}")).unwrap_or_default();
    let (exhibit, caveat) = (run::exhibit(catch), run::caveat(&catch.pair));
    format!("{STRONG}A small input that fails{STRONG:#}{test}\n{exhibit}\n{reason}{caveat}")
}
