//! One run in words: its verdict, and why it got that.

use anstyle::Style;

use crate::judge::{Assessment, Counterexample, Difference, Pair, Run, Verdict};
use crate::languages::Source;
use crate::problem::Credit;
use crate::process::{End, Usage};
use crate::speech::say;
use crate::terminal::{self, BAD, GOOD, labelled};
use crate::wording::{indented, megabytes, printable, shown_megabytes, table};

/// How a run is told of.
#[derive(Clone, Copy)]
pub struct Detail {
    good: Style,
    bad: Style,
    /// Or else only the line that names the error, since a finding shows the place.
    has_whole_crash: bool,
}

impl Detail {
    pub const FULL: Self = Self { good: GOOD, bad: BAD, has_whole_crash: true };
    pub const BRIEF: Self = Self { has_whole_crash: false, ..Self::FULL };
    pub const PLAIN: Self = Self { good: Style::new(), bad: Style::new(), ..Self::FULL };
}

/// `WA (wrong answer)`.
pub fn verdict(verdict: Verdict) -> String {
    let (code, style) = (verdict.code(), if verdict == Verdict::Ac { GOOD } else { BAD });
    format!("{style}{code}{style:#} ({})", say!("verdict", code = &code))
}

/// `question` is what the differing token should answer.
fn difference(difference: &Difference, question: Option<&str>, detail: Detail) -> String {
    let place = match question {
        Some(question) => say!("line-answering", line = difference.line, question = question),
        None => say!("line-of-output", line = difference.line),
    };
    let labels = [say!("expected"), say!("found")];
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let tokens = [(&difference.expected, detail.good), (&difference.found, detail.bad)];
    let rows = labels.iter().zip(tokens).map(|(label, (token, style))| {
        let token = token.clone().unwrap_or_else(|| say!("end-of-output"));
        format!("    {label:width$}  {style}{token}{style:#}\n")
    });
    format!("{place}\n{}", String::from_iter(rows))
}

/// Why an output is not right.
pub fn assessment(assessment: &Assessment, question: Option<&str>, detail: Detail) -> String {
    if let Some(wrong) = &assessment.difference {
        return difference(wrong, question, detail);
    }
    let ruling = match assessment.credit {
        Some(Credit::Share(share)) => {
            say!("checker-share", percent = (share * 1e4).round() / 100.0)
        }
        Some(Credit::Points(points)) => say!("checker-points", points = points),
        None => say!("checker-rejects"),
    };
    match &assessment.comment {
        Some(comment) => format!("{ruling}:\n    {comment}\n"),
        None => format!("{ruling}.\n"),
    }
}

/// Nothing, for an input that is known to be valid.
pub fn caveat(pair: &Pair) -> String {
    let caveat = || labelled(&say!("inferred-label"), &say!("inferred-input"));
    pair.is_inferred.then(caveat).unwrap_or_default()
}

/// Why a run was rejected. Messages that name our copy of `source` get the user's name for it.
pub fn reason(
    run: &Run,
    question: Option<&str>,
    source: Option<&Source>,
    detail: Detail,
) -> String {
    let reason = match run.verdict {
        Verdict::Wa => assessment(&run.assessment, question, detail),
        _ => ending(run) + "\n",
    };
    reason + &last_words(run, source, detail)
}

/// The input, its answer and the output: side by side if they fit, and else one below another.
pub fn exhibit(Counterexample { pair, run, .. }: &Counterexample) -> String {
    const SHOWN_LINES: usize = 20;
    let headings = [say!("exhibit-input"), say!("exhibit-answer"), say!("exhibit-output")];
    let texts = [&pair.input, &pair.answer, &run.output].map(|text| indented(text, SHOWN_LINES));
    let columns =
        texts.each_ref().map(|text| text[4..].replace("\n    ", "\n").trim_end().to_owned());
    let beside = table(headings.each_ref().map(String::as_str), [columns]);
    match beside.lines().all(|line| line.chars().count() <= terminal::width()) {
        true => beside,
        false => headings.iter().zip(texts).map(|(it, text)| format!("{it}\n{text}")).collect(),
    }
}

/// Nothing, if standard error is empty.
fn last_words(run: &Run, source: Option<&Source>, detail: Detail) -> String {
    let said = run.finished.said();
    let said = source.map_or(said.clone(), |source| source.renamed_in(&said));
    // AddressSanitizer ends with a map of memory and its legend, which say nothing to a pupil.
    let said = said.split("\nShadow bytes around").next().unwrap_or_default().trim_end();
    let lines = Vec::from_iter(said.lines());
    // The frames of a stack are indented, and Rust adds a note of its own.
    let names_error = |line: &&&str| !line.starts_with([' ', '\t']) && !line.starts_with("note:");
    let most = if detail.has_whole_crash { 10 } else { 3 };
    let shown = match lines.iter().rfind(names_error) {
        None if lines.is_empty() => return String::new(),
        Some(line) if run.verdict == Verdict::Re && !detail.has_whole_crash => {
            return format!("    {}\n", printable(line.as_bytes(), 200));
        }
        _ => lines[lines.len().saturating_sub(most)..].join("\n"),
    };
    format!("{}\n{}", say!("end-of-stderr"), indented(shown.as_bytes(), most))
}

fn ending(run: &Run) -> String {
    let (end, Usage { cpu_ms, wall_ms, memory_kb, .. }) = (run.finished.end, run.finished.usage);
    let (memory, limits) = (megabytes(memory_kb), run.limits);
    match (run.verdict, end) {
        (Verdict::Ole, _) => say!("wrote-too-much", limit = run.output_limit >> 20),
        (Verdict::Mle, _) if memory_kb <= limits.kilobytes() => say!("was-refused-memory"),
        (Verdict::Mle, End::Stopped) => {
            say!("stopped-at-memory", used = memory, limit = shown_megabytes(limits.megabytes))
        }
        (Verdict::Mle, _) => {
            say!("used-memory", used = memory, limit = shown_megabytes(limits.megabytes))
        }
        (Verdict::Tle, _) if run.was_asleep() => {
            say!("stopped-asleep", wall = wall_ms, cpu = cpu_ms)
        }
        (_, End::Stopped) => say!("stopped-at-time", used = cpu_ms, limit = limits.seconds),
        (Verdict::Tle, _) => say!("used-time", used = cpu_ms, limit = limits.seconds),
        (_, End::Signalled(signal)) => say!("killed-by", signal = signal),
        (_, End::Exited(code)) => say!("exit-code", code = code),
    }
}
