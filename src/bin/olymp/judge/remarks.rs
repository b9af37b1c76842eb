//! What is worth knowing beside a verdict.

use std::path::Path;

use super::runner::Runner;
use super::score::TestResult;
use super::solution::Submission;
use super::verdict::Verdict;
use crate::languages::for_tools;
use crate::patterns::captured;
use crate::problem::NamedFiles;
use crate::speech::say;
use crate::wording::{megabytes, shown_megabytes};

/// A run that takes more of a limit than this may fail on another machine.
const SAFE_PERCENT: u64 = 70;

pub fn on_encoding(submission: &Submission) -> Option<String> {
    let encoding = submission.solution.source()?.saved_as?;
    Some(say!("note-encoding", encoding = encoding))
}

pub fn on_leniency(runner: &Runner) -> Option<String> {
    let source = runner.submission.solution.source()?;
    (source.language.messages.caution)(&source.code, &runner.program.build.remarks)
}

/// Global arrays take address space even where they are never touched, and so take no memory.
pub fn on_address_space(runner: &Runner, tests: &[TestResult]) -> Option<String> {
    let limit = tests.iter().map(|test| test.limits.kilobytes()).min()?;
    let is_news = tests.iter().all(|test| test.verdict != Verdict::Mle);
    let binary = Path::new(&runner.program.build.invocation.words[0]);
    let tools =
        Some(runner.program.tools()).filter(|it| is_news && binary.starts_with(it.scratch))?;
    let (_, sizes) = tools.run(&for_tools().with(["size".as_ref(), binary])).ok()?;
    // The code, the data, the zeroed data, and their sum.
    let kilobytes = captured(&sizes, r"\n\s*(?:\d+\s+){3}(\d+)")?.parse::<u64>().ok()? >> 10;
    (kilobytes > limit).then(|| say!("note-address-space", memory = megabytes(kilobytes)))
}

pub fn on_runtime(runner: &Runner, tests: &[TestResult]) -> Option<String> {
    let failed = tests.iter().find(|test| test.verdict == Verdict::Mle)?;
    let (limits, solution) = (failed.limits, &runner.submission.solution);
    let Some(runtime) = runner.program.runtime() else {
        let is_sample = failed.subtask == Some(0);
        return (is_sample && solution.source().is_none()).then(|| say!("note-sample-memory"));
    };
    (runtime.idle_memory_kb > limits.kilobytes() / 2).then(|| {
        let (kind, name) = (if runtime.is_jvm() { "jvm" } else { "interpreter" }, &runtime.name);
        let memory = megabytes(runtime.idle_memory_kb);
        say!(
            "note-runtime",
            kind = kind,
            name = name,
            memory = memory,
            limit = shown_megabytes(limits.megabytes)
        )
    })
}

/// Only for a solution that passes every test.
pub fn on_margin(tests: &[TestResult], is_time_limit_final: bool) -> Option<String> {
    let shares = tests.iter().flat_map(|test| {
        let time = 100 * test.usage.cpu_ms / test.limits.milliseconds();
        let memory = 100 * test.usage.memory_kb / test.limits.kilobytes();
        [(time, "time", test), (memory, "memory", test)]
    });
    let shares = shares.filter(|(_, limit, _)| is_time_limit_final || *limit != "time");
    let (percent, limit, test) = shares.max_by_key(|share| share.0)?;
    let is_close = percent > SAFE_PERCENT && tests.iter().all(|it| it.verdict == Verdict::Ac);
    is_close.then(|| say!("note-margin", limit = limit, test = &test.name, percent = percent))
}

/// For a solution whose standard output was judged.
pub fn on_named_files(NamedFiles { input, output }: &NamedFiles) -> Option<String> {
    Some(match (input, output.as_ref()?) {
        (Some(input), output) => say!("note-named-files", input = input, output = output),
        (None, output) => say!("note-named-output", output = output),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Usage;

    #[test]
    fn a_narrow_margin_is_remarked_on_only_when_all_tests_pass() {
        let remark = |verdict, cpu_ms, memory_kb| {
            let usage = Usage { cpu_ms, memory_kb, ..Usage::default() };
            let test = TestResult { usage, ..TestResult::of(verdict) };
            on_margin(&[test], true).unwrap_or_default()
        };
        assert_eq!(remark(Verdict::Ac, 700, 7000), "");
        assert!(remark(Verdict::Ac, 710, 7000).contains("71% of the time limit"));
        assert!(remark(Verdict::Ac, 710, 9216).contains("90% of the memory limit"));
        assert_eq!(remark(Verdict::Wa, 990, 7000), "");
    }
}
