//! One run in words: its verdict, and why it got that.

use anstyle::Style;

use crate::judge::{Assessment, Catch, Difference, Pair, Run, Verdict};
use crate::languages::Source;
use crate::problem::{Credit, Limits};
use crate::process::{End, Finished, Usage};
use crate::terminal::{BAD, GOOD, labelled};
use crate::wording::{indented, megabytes, table};

/// The styles of what is right and what is wrong.
#[derive(Clone, Copy)]
pub struct Palette {
    good: Style,
    bad: Style,
}

impl Palette {
    pub const COLOURED: Self = Self { good: GOOD, bad: BAD };
    pub const PLAIN: Self = Self { good: Style::new(), bad: Style::new() };
}

/// `WA (wrong answer)`.
pub fn verdict(verdict: Verdict) -> String {
    let words = match verdict {
        Verdict::Ac => "accepted",
        Verdict::Wa => "wrong answer",
        Verdict::Tle => "time limit exceeded",
        Verdict::Mle => "memory limit exceeded",
        Verdict::Ole => "output limit exceeded",
        Verdict::Re => "runtime error",
        Verdict::Ce => "compile error",
    };
    let style = if verdict == Verdict::Ac { GOOD } else { BAD };
    format!("{style}{}{style:#} ({words})", verdict.code())
}

/// `question` is what the differing token should answer.
fn difference(difference: &Difference, question: Option<&str>, palette: Palette) -> String {
    let Palette { good, bad } = palette;
    let question = question.map(|question| format!(", the answer to {question}"));
    let [expected, found] = [&difference.expected, &difference.found]
        .map(|token| token.as_deref().unwrap_or("the end of the output"));
    format!(
        "Line {}{}:\n    expected  {good}{expected}{good:#}\n    found     {bad}{found}{bad:#}\n",
        difference.line,
        question.unwrap_or_default()
    )
}

/// Why an output is not right.
pub fn assessment(assessment: &Assessment, question: Option<&str>, palette: Palette) -> String {
    if let Some(wrong) = &assessment.difference {
        return difference(wrong, question, palette);
    }
    let ruling = match assessment.credit {
        Some(Credit::Share(share)) => {
            format!("gives {}% of the test's points", (share * 1e4).round() / 100.0)
        }
        Some(Credit::Points(points)) => format!("gives only {points} of the test's points"),
        None => "rejects the output".into(),
    };
    match &assessment.comment {
        Some(comment) => format!("The checker {ruling}:\n    {comment}\n"),
        None => format!("The checker {ruling}.\n"),
    }
}

/// Nothing, for an input that is known to be valid.
pub fn caveat(pair: &Pair) -> String {
    let text = "this input was made from a guess at the input's format. Check against the \
                statement that it is allowed.";
    if pair.is_inferred { format!("\n{}", labelled("Inferred", text)) } else { String::new() }
}

/// Why a run was rejected. Messages that name our copy of `source` get the user's name for it.
pub fn reason(
    run: &Run,
    question: Option<&str>,
    source: Option<&Source>,
    palette: Palette,
) -> String {
    let reason = match run.verdict {
        Verdict::Wa => assessment(&run.assessment, question, palette),
        _ => ending(run) + "\n",
    };
    reason + &last_words(&run.finished, source)
}

/// The input, its answer and the output, side by side.
pub fn exhibit(Catch { pair, run, .. }: &Catch) -> String {
    const SHOWN_LINES: usize = 20;
    let column =
        |text: &[u8]| indented(text, SHOWN_LINES).replace("\n    ", "\n").trim().to_owned();
    let columns = [&pair.input, &pair.answer, &run.output].map(|text| column(text));
    table(["Input", "Right answer", "Its output"], [columns])
}

/// Nothing, if standard error is empty.
fn last_words(finished: &Finished, source: Option<&Source>) -> String {
    const LINES: usize = 10;
    let said = finished.said();
    let said = source.map_or(said.clone(), |source| source.renamed_in(&said));
    // AddressSanitizer ends with a map of memory and its legend, which say nothing to a pupil.
    let said = said.split("\nShadow bytes around").next().unwrap_or_default().trim_end();
    let lines = Vec::from_iter(said.lines());
    let last = lines[lines.len().saturating_sub(LINES)..].join("\n");
    match last.is_empty() {
        true => String::new(),
        false => format!("The end of its standard error:\n{}", indented(last.as_bytes(), LINES)),
    }
}

fn ending(run: &Run) -> String {
    let Finished { end, usage: Usage { cpu_ms, wall_ms, memory_kb, .. }, .. } = run.finished;
    let Limits { seconds, megabytes: allowed } = run.limits;
    let used = if end == End::Stopped { "was stopped at" } else { "used" };
    match (run.verdict, end) {
        (Verdict::Ole, _) => format!("It wrote more than {} MB.", run.output_limit >> 20),
        (Verdict::Mle, _) if memory_kb > run.limits.kilobytes() => {
            format!("It {used} {}; the limit is {allowed} MB.", megabytes(memory_kb))
        }
        (Verdict::Mle, _) => "It asked for more memory than the system would give.".into(),
        (Verdict::Tle, _) if !run.was_asleep() => {
            format!("It {used} {cpu_ms} ms of CPU time; the limit is {seconds} s.")
        }
        (Verdict::Tle, _) => format!(
            "It was stopped after {wall_ms} ms, only {cpu_ms} of them on the CPU. Is it waiting?"
        ),
        (_, End::Signalled(signal)) => format!("It was killed by {}.", signal_in_words(signal)),
        (_, End::Exited(code)) => format!("It ended with exit code {code}."),
        (_, End::Stopped) => "It was stopped.".into(),
    }
}

fn signal_in_words(signal: i32) -> String {
    let words = match signal {
        4 => "SIGILL, an illegal instruction (often a function that ends without `return`)",
        5 => "SIGTRAP, a trap (often a function that ends without `return`)",
        6 => "SIGABRT, an abort (a failed assertion or an uncaught exception)",
        7 => "SIGBUS, a bus error (a bad memory access)",
        8 => "SIGFPE, an arithmetic error (usually a division by zero)",
        9 => "SIGKILL, a forced stop",
        11 => "SIGSEGV, a segmentation fault (often an index outside an array)",
        13 => "SIGPIPE, a write to a closed pipe",
        15 => "SIGTERM, a request to terminate",
        25 => "SIGXFSZ, a file that grew too large",
        _ => return format!("signal {signal}"),
    };
    words.into()
}
