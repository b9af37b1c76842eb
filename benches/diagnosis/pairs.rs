//! Scores the findings on real people's programs, each beside the author's own accepted version.
//!
//! A pair is a folder with `faulty.EXT`, `right.EXT`, the tests that olymp is shown in `tests/`, and
//! any others in `hidden/`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::{list, named_findings, names_in, report, text};

/// What a pair counts for.
const MEASURES: [&str; 6] = [
    "faulty, and failing here",
    "faulty, with the first finding on a line that the author changed",
    "faulty, with a change",
    "faulty, with a change that passes every test that the right one passes",
    "right, and passing here",
    "right and passing, with a finding",
];

pub fn score(root: &Path) {
    let marks = Vec::from_iter(names_in(root).iter().map(|name| marks(&root.join(name))));
    for (place, measure) in MEASURES.iter().enumerate() {
        println!("{measure}: {} of {}", marks.iter().filter(|it| it[place]).count(), marks.len());
    }
}

fn marks(pair: &Path) -> [bool; MEASURES.len()] {
    let names = names_in(pair);
    let [faulty, right] =
        ["faulty.", "right."].map(|start| names.iter().find(|it| it.starts_with(start)).unwrap());
    let (of_faulty, of_right) =
        (report(pair, &["tests", faulty, "--model", right]), report(pair, &["tests", right]));
    let findings = list(&of_faulty["findings"]);
    let line = findings.first().and_then(|first| first["line"].as_u64());
    let is_on_line = line.is_some_and(|line| changed_lines(pair, faulty, right).contains(&line));
    let change = findings.iter().map(|it| list(&it["change"])).find(|it| !it.is_empty());
    let is_mended = change.is_some_and(|change| {
        let scratch = tempfile::tempdir().unwrap();
        let mended = scratch.path().join(faulty);
        fs::write(&mended, with_change(&fs::read(pair.join(faulty)).unwrap(), change)).unwrap();
        // Where a task has several right answers, even the accepted program fails some.
        failed_tests(pair, mended.to_str().unwrap()).is_subset(&failed_tests(pair, right))
    });
    let is_accepted = of_right["verdict"] == "AC";
    let marks = [
        of_faulty["verdict"] != "AC",
        is_on_line,
        change.is_some(),
        is_mended,
        is_accepted,
        is_accepted && !list(&of_right["findings"]).is_empty(),
    ];
    println!(
        "{} {} {} | {}",
        pair.file_name().unwrap().display(),
        String::from_iter(marks.map(|mark| if mark { '+' } else { '-' })),
        named_findings(&of_faulty),
        named_findings(&of_right),
    );
    marks
}

/// Where the author has only added lines, those on both sides count.
fn changed_lines(pair: &Path, faulty: &str, right: &str) -> Vec<u64> {
    let diff =
        Command::new("diff").args(["-awB", faulty, right]).current_dir(pair).output().unwrap();
    let lines = |heading: &str| {
        let (old, _) = heading.split_once(['a', 'c', 'd'])?;
        let (first, last) = old.split_once(',').unwrap_or((old, old));
        Some(first.parse().ok()?..=last.parse::<u64>().ok()? + u64::from(heading.contains('a')))
    };
    String::from_utf8_lossy(&diff.stdout).lines().filter_map(lines).flatten().collect()
}

fn with_change(source: &[u8], change: &[Value]) -> Vec<u8> {
    let mut lines = Vec::from_iter(source.split(|&byte| byte == b'\n'));
    for changed in change {
        lines[changed["line"].as_u64().unwrap() as usize - 1] = text(&changed["text"]).as_bytes();
    }
    lines.join(&b'\n')
}

fn failed_tests(pair: &Path, solution: &str) -> BTreeSet<String> {
    let report = report(pair, &[".", solution, "--quick", "--all"]);
    assert_ne!(report["verdict"], "CE", "{solution} of {}", pair.display());
    let failed = list(&report["tests"]).iter().filter(|test| test["verdict"] != "AC");
    failed.map(|test| text(&test["name"]).into()).collect()
}
