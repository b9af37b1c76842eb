//! Explains a solution that is too slow.

use super::growth::Growth;
use super::profile::{Profile, Share};
use crate::diagnose::finding::Finding;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, PRINTING, READING};
use crate::judge::{Catch, Runner, tokens};
use crate::patterns::{captured, matches};
use crate::wording::grouped;

/// Code that hides a loop, and what to say of it.
const COSTLY: [(&str, &str); 4] = [
    (r"(?i)\bq?sort(ed)?\s*\(", "Sorting is quick only if it is done once."),
    (
        r"\.(erase|insert|remove)\s*\(|\.pop\s*\(\s*0|\[\w*:\w*\]",
        "Changing the front or the middle of a list, or taking a slice, copies its elements.",
    ),
    (
        r"\b(index|indexOf|count|find|sum|accumulate|max_element|min_element)\s*\(",
        "This call is a loop of its own: it goes through the whole list.",
    ),
    (r"\bstrlen\s*\(", "`strlen` goes through the whole text each time."),
];

/// For a large input on which the run took too long.
pub fn findings(lab: &Lab, slow: &Catch, watched: Option<&Runner>) -> Vec<Finding> {
    if slow.run.was_asleep() {
        let text = "the solution waits, and uses no CPU meanwhile. Nobody will press a key or \
                    answer it: remove every pause.";
        let pause = r"(?i)\b(u?sleep\w*|pause|delay|readkey)\b";
        // A program that has overwritten its own memory can wait too, with no pause in its source.
        let pauses = lab.source.map(|source| source.lines_with(pause));
        let is_likely = pauses.as_ref().is_none_or(|lines| !lines.is_empty());
        let line = pauses.and_then(|lines| lines.first().copied());
        return Vec::from_iter(is_likely.then(|| Finding::observed(Kind::Waiting, text).at(line)));
    }
    let growth = Growth::measure(lab);
    // Where the runtime cannot fit the memory, a linear solution is as good as one can be.
    if growth.is_none()
        && slow.run.limits.seconds != lab.limits.seconds
        && lab.runner.program.runtime().is_some()
    {
        return Vec::new();
    }
    let limits = lab.roomy(if growth.is_some() { 1.0 } else { 1.5 });
    let profile = watched.and_then(|watched| Profile::take(lab, watched, &slow.pair, limits));
    let shares = profile.as_ref().map(Profile::time).unwrap_or_default();
    let hottest = shares.first().filter(|share| share.percent >= 20);
    let place = hottest.zip(profile.as_ref()).map(|(share, profile)| place(lab, share, profile));
    let line = hottest.map(|share| share.line);
    if let Some(growth) = growth {
        let text = format!("{} {}", growth.in_words(), place.unwrap_or_default());
        let slow = Finding::observed(Kind::TooSlow, text.trim_end()).at(line);
        return copied_argument(lab, line).into_iter().chain([slow]).collect();
    }
    let findings = [many_writes(lab, slow, &shares), slow_input(lab, &shares)];
    let mut findings = Vec::from_iter(findings.into_iter().flatten());
    if findings.iter().all(|finding| finding.line != line) {
        let text =
            place.map(|place| format!("the solution is too slow on the largest inputs. {place}"));
        findings.extend(text.map(|text| Finding::observed(Kind::TooSlow, text).at(line)));
    }
    findings
}

fn place(lab: &Lab, share: &Share, profile: &Profile) -> String {
    let caller = profile.caller_of(share.line).map(|line| format!(", called from line {line}"));
    let code = lab.code_on(Some(share.line));
    let costly = COSTLY.iter().find(|(sign, _)| matches(code, sign)).map(|it| format!(" {}", it.1));
    let (caller, costly) = (caller.unwrap_or_default(), costly.unwrap_or_default());
    format!("{}% of the time goes to this line{caller}.{costly}", share.percent)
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
    let text = "this function takes a container by value, so every call copies all of it. Take it \
                by reference: put `&` before its name.";
    Some(Finding::observed(Kind::CopiedArgument, text).at(Some(line)))
}

fn many_writes(lab: &Lab, slow: &Catch, shares: &[Share]) -> Option<Finding> {
    let usage = slow.run.finished.usage;
    let lines = tokens(&slow.run.output).count() as u64;
    if usage.writes < 20_000.max(lines / 2) || usage.system_ms * 5 < usage.cpu_ms {
        return None;
    }
    let writing = format!(r"{PRINTING}|\b(endl|flush|cerr|stderr)\b");
    let line = shares.iter().map(|it| it.line).find(|&it| matches(lab.code_on(Some(it)), &writing));
    let line =
        line.or_else(|| lab.source?.lines_with(r"\bendl\b|flush|\.println").first().copied());
    let writes = grouped(usage.writes);
    let finding = match matches(lab.code_on(line), r"\b(cerr|stderr|System\.err)\b") {
        true => Finding::observed(
            Kind::Debugging,
            format!(
                "printing to standard error takes time too, and it is done in {writes} pieces. Remove it."
            ),
        ),
        false => Finding::observed(
            Kind::Flush,
            format!(
                "the output is sent in {writes} pieces, each a slow call to the system. In C++, \
                 print `'\\n'` in place of `endl`, and start with `ios::sync_with_stdio(false); \
                 cin.tie(nullptr);`. Elsewhere, gather the output and print it once."
            ),
        ),
    };
    Some(finding.at(line))
}

fn slow_input(lab: &Lab, shares: &[Share]) -> Option<Finding> {
    let reads =
        Vec::from_iter(shares.iter().filter(|it| matches(lab.code_on(Some(it.line)), READING)));
    let percent: u64 = reads.iter().map(|share| share.percent).sum();
    if percent >= 35 {
        let text = format!(
            "{percent}% of the time goes to reading. In C++, start with \
             `ios::sync_with_stdio(false); cin.tie(nullptr);`, and read text in place of a \
             `double`. In Python, read it all with `sys.stdin.read().split()`."
        );
        return Some(Finding::observed(Kind::SlowInput, text).at(Some(reads[0].line)));
    }
    // Only a built-in task is known to need little work beside the reading.
    lab.insight?;
    let text = "the time was not seen to grow faster than the input, so the likely cause is `Scanner`, which \
                is very slow. Read with a `BufferedReader` or a `StreamTokenizer`.";
    Some(Finding::observed(Kind::SlowInput, text).at(Some(lab.only_line_with(r"new\s+Scanner\b")?)))
}
