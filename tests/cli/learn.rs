//! `show`, `explain` and `solution`.

use crate::support::{Desk, names_in, tasks};

#[test]
fn statements_and_editorials_are_shown() {
    let desk = Desk::new();
    for task in tasks() {
        for file in names_in(&desk.path(&format!("tasks/{task}"))) {
            if let ["statement", language, "md"] = Vec::from_iter(file.split('.'))[..] {
                let statement = desk.read(&format!("tasks/{task}/{file}"));
                desk.run(&format!("olymp show {task} --lang {language}")).prints(&statement);
                assert!(statement.lines().all(|line| line.chars().count() <= 80), "{task}/{file}");
            }
        }
        let working = desk.run(&format!("olymp explain {task} tasks/{task}/sample.in")).stdout;
        desk.run(&format!("olymp show {task} --editorial"))
            .exits(0)
            .says("## Why it is right")
            .says(&working);
    }
}

#[test]
fn the_stored_pictures_are_what_explain_draws() {
    let desk = Desk::new();
    for task in tasks() {
        let stored = desk.read(&format!("tasks/{task}/sample.svg"));
        desk.run(&format!("olymp explain {task} tasks/{task}/sample.in --svg -")).prints(&stored);
    }
}

#[test]
fn explain_works_through_files_as_people_save_them() {
    let desk = Desk::new();
    let utf16 = "\u{FEFF}2\r\n+04,5\u{A0} .5\r\n1 4.509".encode_utf16().flat_map(u16::to_le_bytes);
    let ran = desk.write("in", Vec::from_iter(utf16)).run("olymp explain pebbles in");
    ran.exits(0).says("2  4.50  Martynas").says("Martynas 2, Vytis 0. Martynas wins.");
    desk.run("echo 0 0 | olymp explain pebbles").exits(0).says("A draw");
    desk.run("echo 2 9 0 0 0 | olymp explain cups").exits(0).says("After 0 passes");
    desk.run("echo 3 2 1 5 1 6 | olymp explain kwa")
        .exits(0)
        .says("Solve tasks 3, 1\n  That scores 7 ≥ 6");
}

#[test]
fn a_large_input_is_summarised() {
    let desk = Desk::new();
    desk.write("many cups", format!("1000000 9\n{}0\n0\n", "9 ".repeat(999_999)));
    for line in [
        "olymp gen threshold --size 200000 --kind skewed | olymp explain threshold",
        "olymp gen pebbles --size 1000000 | olymp explain pebbles",
        "olymp gen cups --size 2000 --kind longest | olymp explain cups",
        "olymp explain cups 'many cups'",
    ] {
        assert!(
            desk.run(&format!("{line} --svg big.svg")).exits(0).stdout.lines().count() < 80,
            "{line}"
        );
        assert!((1000..300_000).contains(&desk.read("big.svg").len()), "{line}");
        desk.run("python3 -c \"import xml.dom.minidom as dom; dom.parse('big.svg')\"").prints("");
    }
}

#[test]
fn a_summary_of_cups_shows_a_lone_gap() {
    let ran = Desk::new().run("olymp gen cups --size 2000 --kind longest | olymp explain cups");
    let stages = ran.stdout.lines().filter(|line| line.contains('█'));
    assert_eq!(Vec::from_iter(stages.map(|line| line.matches('▇').count())), [1; 10]);
}

/// Builds `cpp` and `rust` from the models, under the strictest flags of any judge.
fn build_models(desk: &Desk, arguments: &str) {
    let warnings = "-Wall -Werror -Wconversion -Wshadow";
    desk.run(&format!("olymp solution {arguments} --lang cpp > a.cpp")).prints("");
    desk.run(&format!("g++ -std=c++17 -O2 -static {warnings} a.cpp -o cpp")).prints("");
    desk.run(&format!("olymp solution {arguments} > a.rs")).prints("");
    for edition in [2015, 2018, 2021, 2024] {
        desk.run(&format!("rustc --edition {edition} -D warnings --emit metadata a.rs")).prints("");
    }
    desk.run("rustc -O a.rs -o rust").prints("");
}

#[test]
fn model_solutions_are_accepted_and_cope_with_windows_files() {
    let desk = Desk::new();
    for task in tasks() {
        build_models(&desk, &task);
        desk.write(
            "in",
            desk.read(&format!("tasks/{task}/sample.in")).trim_end().replace('\n', "\r\n"),
        );
        for model in ["cpp", "rust"] {
            assert_eq!(desk.judge(&format!("{task} {model}"))["score"], 100, "{task} {model}");
            desk.run(&format!("./{model} < in | olymp check {task} in -")).exits(0);
        }
    }
}

#[test]
fn model_solutions_fit_a_small_address_space() {
    let desk = Desk::new();
    for (task, size, bytes, options, output) in [
        ("threshold", 200_000, 32_000_000, "", "out"),
        ("pebbles", 1_000_000, 10_000_000, "", "out"),
        ("pebbles", 1_000_000, 10_000_000, "--files", "pabire_akmenukai.out"),
    ] {
        build_models(&desk, &format!("{task} {options}"));
        let input = output.replace("out", "in");
        desk.run(&format!("rm -f in; touch in; olymp gen {task} --size {size} > {input}"))
            .prints("");
        for model in ["cpp", "rust"] {
            let run =
                format!("rm -f {output}; (ulimit -v {}; exec ./{model}) < in > out", bytes / 1024);
            desk.run(&format!("{run} && olymp check {task} {input} {output}")).exits(0);
        }
    }
}
