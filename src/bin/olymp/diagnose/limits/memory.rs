//! Explains what holds a solution's memory.

use super::profile::{Profile, Share};
use crate::diagnose::finding::Finding;
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::Lab;
use crate::judge::{Counterexample, Runner, Verdict, tokens};
use crate::languages::{self, Source};
use crate::patterns::{captured, matches, pattern};
use crate::speech::say;
use crate::wording::{megabytes, shown_megabytes};

/// A holder of less than this share of the limit is not worth naming.
const LEAST_PERCENT: u64 = 15;

/// A global or static array.
struct Array {
    name: String,
    kilobytes: u64,
    line: usize,
}

pub fn findings(lab: &Lab, hungry: &Counterexample) -> Vec<Finding> {
    let used = hungry.run.finished.usage.memory_kb;
    let was_refused = hungry.run.verdict == Verdict::Mle && used <= hungry.run.limits.kilobytes();
    // A note has told of a runtime that does not fit, which is no fault of the solution. And what a
    // JVM takes beyond that is mostly garbage that it had no need to collect.
    if let Some(runtime) = lab.runner.program.runtime()
        && runtime.idle_memory_kb > lab.limits.kilobytes() / 2
        && (runtime.is_jvm() || used <= lab.limits.kilobytes() + runtime.idle_memory_kb)
    {
        return Vec::new();
    }
    if was_refused {
        return vec![refused(lab, hungry)];
    }
    let profile = Profile::take(lab, &hungry.pair, lab.roomy(2.0));
    let mut growing = profile.map(|profile| profile.memory()).unwrap_or_default();
    growing.retain(|share| is_large(lab, share.amount) && share.percent >= 10);
    let mut arrays = lab
        .source
        .zip(lab.watched())
        .map(|(source, it)| large_arrays(lab, source, it))
        .unwrap_or_default();
    // An array takes memory only where it is written to.
    let fills = |share: &Share, array: &Array| mentions(lab.code_on(Some(share.line)), &array.name);
    let elsewhere: u64 = growing
        .iter()
        .filter(|it| !arrays.iter().any(|array| fills(it, array)))
        .map(|it| it.amount)
        .sum();
    if elsewhere * 4 > used * 3 {
        arrays.clear();
    }
    growing.retain(|share| !arrays.iter().any(|array| fills(share, array)));
    let findings =
        Vec::from_iter([of_arrays(lab, &arrays), of_growth(lab, &growing)].into_iter().flatten());
    if findings.is_empty() { vec![by_size(lab, hungry)] } else { findings }
}

fn is_large(lab: &Lab, kilobytes: u64) -> bool {
    100 * kilobytes >= LEAST_PERCENT * lab.limits.kilobytes()
}

fn mentions(code: &str, name: &str) -> bool {
    matches(code, &format!(r"\b{}\b", regex_lite::escape(name)))
}

/// The largest first, as the table of the program's symbols gives them.
fn large_arrays(lab: &Lab, source: &Source, watched: &Runner) -> Vec<Array> {
    if lab.runner.program.runtime().is_some() {
        return Vec::new();
    }
    let command =
        languages::for_tools().with(["nm", "--size-sort", "--reverse-sort", "--demangle"]);
    let listed =
        watched.program.tools().run(&command.with([&watched.program.build.invocation.words[0]]));
    let listed = listed.map(|(_, printed)| printed).unwrap_or_default();
    // A static variable inside a function is `main::name` in C++, and `name.0` in C.
    let symbol = pattern(r"^([0-9a-f]+) [bBdD] (?:.*::)?(\w+)");
    let array = |entry: &str| {
        let found = symbol.captures(entry)?;
        let kilobytes = u64::from_str_radix(&found[1], 16).ok()? >> 10;
        let line = 1 + source.code.lines().position(|code| mentions(code, &found[2]))?;
        is_large(lab, kilobytes).then(|| Array { name: found[2].into(), kilobytes, line })
    };
    listed.lines().take(8).filter_map(array).collect()
}

fn of_arrays(lab: &Lab, arrays: &[Array]) -> Option<Finding> {
    let line = arrays.first()?.line;
    let named = |it: &Array| {
        say!(
            "finding-array-takes",
            name = &*it.name,
            line = it.line,
            size = megabytes(it.kilobytes)
        )
    };
    let arrays = Vec::from_iter(arrays.iter().take(3).map(named)).join(", ");
    let text = say!(
        "finding-large-arrays",
        limit = shown_megabytes(lab.limits.megabytes),
        arrays = arrays
    );
    Some(Finding::observed(Kind::LargeArrays, text).at(Some(line)))
}

fn of_growth(lab: &Lab, growing: &[Share]) -> Option<Finding> {
    let (first, others) = growing.split_first()?;
    let name = captured(
        lab.code_on(Some(first.line)),
        r"(\w+)\s*(?:\.(?:push|insert|emplace|append|add|resize)|\[)",
    );
    let declared = name.zip(lab.source).and_then(|(name, source)| {
        let line = *source.lines_with(&format!(r"\b{name}\b")).first()?;
        Some((name, line)).filter(|_| line < first.line)
    });
    let is_tree =
        declared.is_some_and(|(_, line)| matches(lab.code_on(Some(line)), r"(map|set)\s*<"));
    let (size, limit) = (megabytes(first.amount), shown_megabytes(lab.limits.megabytes));
    let mut sentences = vec![match declared {
        Some((name, line)) => {
            say!("finding-grows-in", size = size, name = name, line = line, limit = limit)
        }
        None => say!("finding-grows-here", size = size, limit = limit),
    }];
    let also = |it: &Share| say!("finding-grows-also", size = megabytes(it.amount), line = it.line);
    sentences.extend(others.iter().take(2).map(also));
    sentences.push(if is_tree { say!("advice-no-tree") } else { say!("advice-keep-less") });
    let text = sentences.join(" ");
    Some(Finding::observed(Kind::GrowingMemory, text).at(Some(first.line)))
}

fn refused(lab: &Lab, hungry: &Counterexample) -> Finding {
    let text = say!("finding-huge-request");
    let crash = lab.source.and_then(|it| it.language.messages.crash(&hungry.run.finished.said()));
    Finding::observed(Kind::HugeRequest, text).at(crash.and_then(|crash| crash.line))
}

/// Needs no source.
fn by_size(lab: &Lab, hungry: &Counterexample) -> Finding {
    let used = hungry.run.finished.usage.memory_kb;
    let at_least = lab.sample().map_or(0, |sample| sample.run.finished.usage.memory_kb);
    if lab.is_trivial(&hungry.pair) || used < at_least + at_least / 4 {
        let text = say!("finding-memory-up-front", size = megabytes(at_least.max(used)));
        return Finding::observed(Kind::LargeArrays, text);
    }
    let (least, most) = (megabytes(at_least), megabytes(used));
    let numbers = tokens(&hungry.pair.input).count() as u64;
    let growth = match lab.insight {
        Some(_) => {
            let each = (used - at_least) * 1024 / numbers;
            say!("finding-grows-per-number", least = least, most = most, each = each)
        }
        None => say!("finding-grows-with-test", least = least, most = most),
    };
    Finding::observed(Kind::GrowingMemory, format!("{growth} {}", say!("advice-keep-less")))
}
