//! Explains a solution that is too slow.

use super::growth::Growth;
use super::profile::{Profile, Share};
use crate::diagnose::finding::Finding;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, is_small};
use crate::diagnose::places::{PRINTING, READING};
use crate::judge::{Counterexample, tokens};
use crate::patterns::{captured, matches};
use crate::speech::say;
use crate::wording::grouped;

/// Code that hides a loop, and the message that tells of it.
const COSTLY: [(&str, &str); 4] = [
    (r"(?i)\bq?sort(ed)?\s*\(", "advice-sort-once"),
    (r"\.(erase|insert|remove)\s*\(|\.pop\s*\(\s*0|\[\w*:\w*\]", "advice-list-copies"),
    (
        r"\b(index|indexOf|count|find|sum|accumulate|max_element|min_element)\s*\(",
        "advice-hidden-loop",
    ),
    (r"\bstrlen\s*\(", "advice-strlen"),
];

/// For an input on which the run took too long.
pub fn findings(lab: &Lab, slow: &Counterexample) -> Vec<Finding> {
    if slow.run.was_asleep() {
        return Vec::from_iter(waiting(lab));
    }
    let is_short = is_small(&slow.pair);
    let growth = Growth::measure(lab);
    // Where the runtime cannot fit the memory, a linear solution is as good as one can be.
    if growth.is_none()
        && slow.run.limits.seconds != lab.limits.seconds
        && lab.runner.program.runtime().is_some()
    {
        return Vec::new();
    }
    let seconds = if growth.is_some() { 1.0 } else { 1.5 };
    // A JVM spends its first second on starting, and on compiling.
    let is_jvm = lab.runner.program.runtime().is_some_and(|it| it.is_jvm());
    let profile = Profile::take(lab, &slow.pair, lab.roomy(seconds + f64::from(is_jvm) * 1.5));
    let shares = profile.as_ref().map(Profile::time).unwrap_or_default();
    let hottest = shares.first().filter(|share| share.percent >= 20);
    let line = hottest.map(|share| share.line);
    if let Some(copied) = copied_argument(lab, line).filter(|_| growth.is_some()) {
        return vec![copied];
    }
    let of_streams = growth
        .is_none()
        .then(|| [many_writes(lab, slow, &shares), slow_input(lab, &shares).filter(|_| !is_short)]);
    let mut findings = Vec::from_iter(of_streams.into_iter().flatten().flatten());
    if growth.is_some() || line.is_some() && findings.iter().all(|finding| finding.line != line) {
        let costly = COSTLY.iter().find(|(sign, _)| matches(lab.code_on(line), sign));
        let plain =
            if is_short { say!("finding-slow-on-short-input") } else { say!("finding-too-slow") };
        let sentences = [
            Some(growth.as_ref().map_or(plain, Growth::in_words)),
            hottest.zip(profile.as_ref()).map(|(share, profile)| place(share, profile)),
            costly.map(|(_, advice)| say!(advice)).or(growth.as_ref().map(Growth::advice)),
        ];
        let text = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
        findings.push(Finding::observed(Kind::TooSlow, text).at(line));
    }
    findings
}

/// A program that has overwritten its own memory can wait too, with no pause in its source.
fn waiting(lab: &Lab) -> Option<Finding> {
    let pause = r"(?i)\b(u?sleep\w*|pause|delay|readkey)\b";
    let line = match lab.source {
        Some(source) => Some(*source.lines_with(pause).first()?),
        None => None,
    };
    Some(Finding::observed(Kind::Waiting, say!("finding-waiting")).at(line))
}

fn place(share: &Share, profile: &Profile) -> String {
    match profile.caller_of(share.line) {
        Some(caller) => say!("finding-hot-line-called", percent = share.percent, caller = caller),
        None => say!("finding-hot-line", percent = share.percent),
    }
}

/// If the time goes to a line that calls a C++ function which takes a container by value.
fn copied_argument(lab: &Lab, hottest: Option<usize>) -> Option<Finding> {
    let source = lab.source?;
    let by_value = r"(\w+)\s*\([^()]*\b(?:vector|deque|\w*set|\w*map)\s*<[^()&*]*>\s*\w+\s*[,)]";
    let is_called = |&line: &usize| {
        let name = captured(source.code_on(line), by_value).unwrap_or_default();
        hottest != Some(line) && matches(lab.code_on(hottest), &format!(r"\b{name}\s*\("))
    };
    let line = source.lines_with(by_value).into_iter().find(is_called)?;
    let text = say!("finding-copied-argument", caller = hottest?);
    Some(Finding::observed(Kind::CopiedArgument, text).at(Some(line)))
}

fn many_writes(lab: &Lab, slow: &Counterexample, shares: &[Share]) -> Option<Finding> {
    let usage = slow.run.finished.usage;
    let lines = tokens(&slow.run.output).count() as u64;
    if usage.writes < 20_000.max(lines / 2) || usage.system_ms * 5 < usage.cpu_ms {
        return None;
    }
    let writing = format!(r"{PRINTING}|\b(endl|flush|cerr|stderr)\b");
    let line = shares.iter().map(|it| it.line).find(|&it| matches(lab.code_on(Some(it)), &writing));
    let line =
        line.or_else(|| lab.source?.lines_with(r"\bendl\b|flush|\.println").first().copied());
    let (writes, code) = (grouped(usage.writes), lab.code_on(line));
    if matches(code, r"\b(cerr|stderr|System\.err|eprint(ln)?)\b") {
        let text = say!("finding-debugging", writes = writes);
        return Some(Finding::observed(Kind::Debugging, text).at(line));
    }
    let style = match lab.language() {
        _ if code.contains("endl") => "endl",
        _ if code.contains("flush") => "flush",
        "cpp" if code.contains("cout") => "cout",
        language => language,
    };
    Some(
        Finding::observed(Kind::Flush, say!("finding-flush", writes = writes, style = style))
            .at(line),
    )
}

fn slow_input(lab: &Lab, shares: &[Share]) -> Option<Finding> {
    let reads =
        Vec::from_iter(shares.iter().filter(|it| matches(lab.code_on(Some(it.line)), READING)));
    let percent: u64 = reads.iter().map(|share| share.percent).sum();
    let source = lab.source.filter(|_| percent >= 35)?;
    let has = |word| source.code.contains(word);
    let style = match source.language.id {
        "cpp" if has("cin") && !has("sync_with_stdio") => "cin",
        "java" if has("Scanner") => "scanner",
        "python" if !has("stdin.read()") => "input",
        _ => "other",
    };
    let text = say!("finding-slow-input", percent = percent, style = style);
    Some(Finding::observed(Kind::SlowInput, text).at(Some(reads[0].line)))
}
