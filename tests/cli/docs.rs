//! The manual's commands and their output are true.

use std::fs;

use crate::support::{Desk, names_in, project};

fn pages() -> Vec<(String, String)> {
    let docs = names_in(&project().join("docs")).into_iter().map(|name| format!("docs/{name}"));
    let names = docs.chain(["README.md".into(), "ARCHITECTURE.md".into()]);
    names.map(|name| (fs::read_to_string(project().join(&name)).unwrap(), name)).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

/// Cuts each line off at its measured time, since that and the memory differ from run to run.
fn unmeasured(text: &str) -> Vec<&str> {
    let is_in_a_time = |letter: char| letter.is_ascii_digit() || letter == ' ';
    let lines = text.trim_end().lines().map(|line| match line.split_once(" ms ") {
        Some((start, _)) => start.trim_end_matches(is_in_a_time),
        None => line,
    });
    lines.collect()
}

#[test]
fn transcripts_are_real() {
    let mut count = 0;
    for (page, name) in pages() {
        let desk = Desk::new();
        for exchange in blocks(&page, "console").flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let ran = desk.run(&format!("({line}) 2>&1"));
            assert_eq!(unmeasured(&ran.stdout), unmeasured(shown), "{name}: {line}");
            count += 1;
        }
    }
    assert!(count >= 5);
}

#[test]
fn the_readmes_commands_work() {
    let (desk, readme) = (Desk::new(), fs::read_to_string(project().join("README.md")).unwrap());
    let lines = blocks(&readme, "sh").flat_map(str::lines);
    let lines = lines.map(|line| line.replace("cargo run --release --", "olymp"));
    let ours = Vec::from_iter(lines.filter(|line| line.starts_with("olymp ")));
    assert!(ours.len() >= 4);
    ours.iter().for_each(|line| _ = desk.run(line).exits(0));
}

#[test]
fn links_lead_somewhere() {
    for (page, name) in pages() {
        for link in page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            let is_there = project().join(&name).with_file_name(link).exists();
            assert!(is_there || link.starts_with("https://"), "{name}: {link}");
        }
    }
}
