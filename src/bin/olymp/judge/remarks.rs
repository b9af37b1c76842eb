//! What is worth knowing beside a verdict.

use std::path::Path;

use super::runner::Runner;
use super::score::TestResult;
use super::solution::Submission;
use super::verdict::Verdict;
use crate::languages::for_tools;
use crate::patterns::captured;
use crate::problem::NamedFiles;
use crate::wording::megabytes;

/// A run that takes more of a limit than this may fail on another machine.
const SAFE_PERCENT: u64 = 70;

pub fn on_encoding(submission: &Submission) -> Option<String> {
    let encoding = submission.solution.source()?.saved_as?;
    Some(format!(
        "the source seems to be saved as {encoding}, and was converted. A real judge may refuse \
         it: save it as plain UTF-8."
    ))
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
    (kilobytes > limit).then(|| {
        format!(
            "the global variables reserve {}, though the solution uses less. A judge that counts \
             address space, as SIO2 does, would refuse that: make the arrays smaller.",
            megabytes(kilobytes)
        )
    })
}

pub fn on_runtime(runner: &Runner, tests: &[TestResult]) -> Option<String> {
    let failed = tests.iter().find(|test| test.verdict == Verdict::Mle)?;
    let (limits, solution) = (failed.limits, &runner.submission.solution);
    let Some(runtime) = runner.program.runtime() else {
        let note = "even the sample takes too much memory: either the solution reserves it up \
                    front, or its interpreter or runtime alone exceeds the limit.";
        return (failed.subtask == Some(0) && solution.source().is_none()).then(|| note.into());
    };
    let share = match limits.kilobytes() {
        limit if runtime.idle_memory_kb > limit => "which exceeds",
        limit if runtime.idle_memory_kb > limit / 2 => "most of",
        _ => return None,
    };
    let kind = if runtime.is_jvm() { "JVM" } else { "interpreter" };
    Some(format!(
        "the {kind} ({}) alone takes {}, {share} the limit of {} MB. To let this language take \
         part, raise --memory-limit.",
        runtime.name,
        megabytes(runtime.idle_memory_kb),
        limits.megabytes
    ))
}

/// Only for a solution that passes every test.
pub fn on_margin(tests: &[TestResult]) -> Option<String> {
    let shares = tests.iter().flat_map(|test| {
        let time = 100 * test.usage.cpu_ms / test.limits.milliseconds();
        let memory = 100 * test.usage.memory_kb / test.limits.kilobytes();
        [(time, "time", "be slower", test), (memory, "memory", "count memory otherwise", test)]
    });
    let (percent, limit, risk, test) = shares.max_by_key(|share| share.0)?;
    let is_close = percent > SAFE_PERCENT && tests.iter().all(|it| it.verdict == Verdict::Ac);
    is_close.then(|| {
        format!("test {} took {percent}% of the {limit} limit. A real judge may {risk}.", test.name)
    })
}

/// For a solution whose standard output was judged.
pub fn on_named_files(NamedFiles { input, output }: &NamedFiles) -> Option<String> {
    let reading = input.as_ref().map(|input| format!("read {input} and ")).unwrap_or_default();
    Some(format!(
        "standard output was judged. The original judge wants the solution to {reading}write {}, \
         in the current folder.",
        output.as_ref()?
    ))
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
            on_margin(&[test]).unwrap_or_default()
        };
        assert_eq!(remark(Verdict::Ac, 700, 7000), "");
        assert!(remark(Verdict::Ac, 710, 7000).contains("71% of the time limit"));
        assert!(remark(Verdict::Ac, 710, 9216).contains("90% of the memory limit"));
        assert_eq!(remark(Verdict::Wa, 990, 7000), "");
    }
}
