//! Every kind of finding has a reproducer in `table.txt`, and a right program that looks like it.

use std::collections::BTreeSet;

use crate::support::{Desk, project};

const TABLE: &str = include_str!("table.txt");

struct Case {
    name: &'static str,
    /// Nothing if any line will do, or none.
    line: Option<usize>,
    arguments: &'static str,
    /// What the finding says, or after a `!` what no finding says.
    words: Vec<&'static str>,
    is_slow: bool,
    source: &'static str,
}

/// The heading and the body of each entry that starts with `sign`.
fn entries(sign: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let entries = TABLE.split("\n==").filter_map(move |entry| entry.strip_prefix(sign));
    entries.map(|entry| entry.split_once('\n').unwrap())
}

fn cases() -> impl Iterator<Item = Case> {
    entries(" ").map(|(heading, source)| {
        let fields = Vec::from_iter(heading.split(" | "));
        let (name, line) = fields[0].split_once(' ').unwrap_or((fields[0], ""));
        let marked = source.split('«').next().unwrap().split('\n').count();
        let line = if line.is_empty() { Some(marked) } else { line.parse().ok() };
        let is_slow = fields[1].starts_with("slow: ");
        let arguments = fields[1].trim_start_matches("slow: ");
        Case { name, line, arguments, words: fields[2..].into(), is_slow, source }
    })
}

fn desk_with_suites() -> Desk {
    let desk = Desk::new();
    for (suite, tests) in entries("= ") {
        for (number, test) in (1..).zip(tests.trim().lines()) {
            let test = test.replace('/', "\n");
            let (input, answer) = test.split_once(" -> ").unwrap();
            desk.write(&format!("{suite}/{number}.in"), format!("{input}\n"));
            desk.write(&format!("{suite}/{number}.out"), format!("{answer}\n"));
        }
    }
    desk
}

impl Case {
    /// Takes the first or the second half of each `«wrong¦right»`.
    fn report(&self, desk: &Desk, half: usize) -> serde_json::Value {
        let parts = self.source.split(['«', '¦', '»']).enumerate();
        let kept = parts.filter(|(index, _)| [0, 1 + half].contains(&(index % 3)));
        let file = self.arguments.split(' ').nth(1).unwrap();
        desk.write(file, String::from_iter(kept.map(|(_, part)| part))).diagnose(self.arguments)
    }

    fn complaint(&self, desk: &Desk) -> Option<String> {
        let (wrong, right) = (self.report(desk, 0), self.report(desk, 1));
        let (findings, first) = (wrong["findings"].to_string(), &wrong["findings"][0]);
        let holds = |words: &&str| match words.strip_prefix('!') {
            Some(words) => !findings.contains(words),
            None => first.to_string().contains(words),
        };
        let is_found = first["name"] == self.name
            && self.line.is_none_or(|line| first["line"] == line)
            && self.words.iter().all(holds);
        let heading = format!("{} on line {:?}, {}", self.name, self.line, self.arguments);
        if !is_found {
            return Some(format!("{heading}: {} with {findings}", wrong["verdict"]));
        }
        let is_spared = right["verdict"] == "AC" && right["findings"][0].is_null();
        (!is_spared).then(|| {
            format!("{heading}: the right one gets {} with {}", right["verdict"], right["findings"])
        })
    }
}

/// `OLYMP_KINDS=flush,waiting` picks cases by their names or their arguments.
fn all_hold(cases: impl Iterator<Item = Case>) {
    let picked = std::env::var("OLYMP_KINDS").ok();
    let is_named = |case: &Case, wanted: &str| wanted == case.name || wanted == case.arguments;
    let is_picked =
        |case: &Case| picked.as_ref().is_none_or(|it| it.split(',').any(|it| is_named(case, it)));
    let desk = desk_with_suites();
    // Some evidence is a timing, which one busy moment of the machine can spoil.
    let complaint = |case: Case| {
        let first = case.complaint(&desk)?;
        if case.is_slow { case.complaint(&desk) } else { Some(first) }
    };
    let complaints = Vec::from_iter(cases.filter(is_picked).filter_map(complaint));
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

#[test]
#[ignore = "needs about two minutes"]
fn faults_in_python_are_found_and_their_lookalikes_spared() {
    all_hold(cases().filter(|it| !it.is_slow && it.arguments.contains(".py")));
}

#[test]
fn faults_in_c_and_cpp_are_found_and_their_lookalikes_spared() {
    all_hold(cases().filter(|it| !it.is_slow && !it.arguments.contains(".py")));
}

#[test]
#[ignore = "needs Java, Pascal and some minutes"]
fn slow_faults_are_found_and_their_lookalikes_spared() {
    all_hold(cases().filter(|it| it.is_slow));
}

/// `hints.rs` covers the known mistakes of the built-in tasks.
#[test]
fn every_kind_has_a_case() {
    let read =
        |path: &str| std::fs::read_to_string(project().join("src/bin/olymp").join(path)).unwrap();
    let kinds = read("diagnose/kind.rs");
    let (_, kinds) = kinds.split_once("\nkinds! {").unwrap();
    let mut names = BTreeSet::from_iter(kinds.split('"').skip(1).step_by(2));
    let languages = ["gnu", "java", "pascal", "python", "rust"];
    assert!(names.contains("too-slow"));
    let errors =
        languages.map(|language| read(&format!("languages/{language}/messages.rs"))).concat();
    names.extend(errors.split("name: \"").skip(1).filter_map(|rest| rest.split('"').next()));
    names.retain(|name| cases().all(|case| case.name != *name));
    assert!(names.is_empty(), "{names:?}");
}
