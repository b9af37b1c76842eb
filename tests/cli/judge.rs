//! What `judge` accepts, and what it reports.

use serde_json::json;

use crate::support::{Desk, names_in};

const IN_C: &str = r#"#include <stdio.h>
int main(void) { int new = 0; printf("%d\n1\n5\n", new); }"#;

#[test]
fn every_kind_of_solution_runs() {
    let desk = Desk::with_sample("cups");
    desk.write("a.c", IN_C).write("my solution.v2.rs", r#"fn main() { println!("0 1 5") }"#);
    desk.write("a.py", "print(0, 1, 5)").script("run", "olymp solve cups");
    for solution in ["a.c", "'my solution.v2.rs'", "a.py", "run", "-- python3 a.py", "-- ./run"] {
        assert_eq!(
            desk.judge(&format!("cups --tests sample {solution}"))["score"],
            100,
            "{solution}"
        );
    }
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
fn a_compile_error_has_the_message_and_the_same_json() {
    let desk = Desk::new();
    for source in ["a.c", "a.cpp", "a.rs", "a.py"] {
        let report = desk.write(source, "\nint main( {").judge(&format!("cups {source}"));
        assert_eq!(
            [&report["verdict"], &report["score"], &report["tests"]],
            [&json!("CE"), &json!(0), &json!([])]
        );
        assert!(report["failure"]["details"].as_str().unwrap().contains(source), "{report}");
    }
    desk.run("olymp stress cups a.cpp").exits(1).says("a.cpp:2").says("CE (compile error)");
}

#[test]
fn a_wrong_answer_shows_its_line_and_query_and_loses_its_subtask() {
    let desk = Desk::new();
    let ran = desk
        .run("olymp judge --quick threshold tasks/threshold/wrong/narrow-sums.cpp --save kept.in");
    ran.exits(1).says("First failure: 2e-past-31-bits\nLine ").says(", the answer to query ");
    ran.says("(threshold ")
        .says("skipped; --all runs them")
        .says("WA (wrong answer), 30 of 100 points");
    assert!(desk.read("kept.in").starts_with("3\n99999999"));

    let [some, all] = ["", "--all"].map(|flag| desk.judge(&format!("cups {flag} -- echo 0")));
    let count = |list: &serde_json::Value| list.as_array().unwrap().len();
    assert_eq!((count(&some["tests"]), count(&all["skipped"])), (3, 0));
    assert_eq!(count(&some["tests"]) + count(&some["skipped"]), count(&all["tests"]));
}

#[test]
fn the_json_keeps_its_fields() {
    let report = Desk::new().diagnose("cups -- true");
    let fields = |object: &serde_json::Value| {
        Vec::from_iter(object.as_object().unwrap().keys().cloned()).join(" ")
    };
    assert_eq!(
        fields(&report),
        "example failure findings language limits max_score notes sandbox score skipped solution subtasks task tests verdict"
    );
    assert_eq!(fields(&report["tests"][0]), "cpu_ms memory_kb name subtask verdict wall_ms");
    assert_eq!(fields(&report["subtasks"][0]), "condition name number points score verdict");
    assert_eq!(fields(&report["failure"]), "details test");
    assert_eq!(fields(&report["findings"][0]), "basis change line name text");
    assert_eq!(fields(&report["example"]), "answer inferred input output test");
}

#[test]
fn a_reader_who_leaves_does_not_change_the_exit_code() {
    let desk = Desk::new();
    for command in ["judge", "stress"] {
        desk.run(&format!("olymp {command} cups --quick --save - -- sh -c 'sleep 0.1' | true"))
            .exits(1);
    }
}

#[test]
fn a_comma_in_a_limit_is_a_decimal_point_unless_it_could_mean_thousands() {
    let desk = Desk::new();
    desk.run("olymp judge cups --memory-limit 1,024 -- true").exits(2).complains("ambiguous");
    let report = desk.judge("cups --time-limit 0,250 --memory-limit 12,5 -- true");
    assert_eq!(report["limits"], json!({ "time_ms": 250, "memory_kb": 12_800 }));
}

#[test]
fn any_line_end_counts_in_the_line_of_a_difference() {
    for end in [r"\r", r"\r\n", r"\n"] {
        let line = format!("printf '0{end}1{end}6{end}' | olymp check cups tasks/cups/sample.in -");
        Desk::new().run(&line).exits(1).says("Line 3,");
    }
}

#[test]
fn named_files_are_offered_in_a_scratch_folder() {
    let desk = Desk::with_sample("pebbles");
    desk.write("pabire_akmenukai.in", "mine").write("pabire_akmenukai.out", "mine too");
    desk.script("files", "echo chatter; olymp solve pebbles --files")
        .script("streams", "olymp solve pebbles");
    let judge = "olymp judge pebbles --memory-limit 99 --tests";
    for line in ["{} sample files", "{} sample -- sh files", "cd sample; {} . -- ../files"] {
        let ran = desk.run(&line.replace("{}", judge));
        assert!(!ran.exits(0).stdout.contains("Note"), "{}", ran.stdout);
    }
    desk.run(&format!("{judge} sample streams")).exits(0).says("The original judge wants");
    desk.run("cat pabire_akmenukai.*").prints("minemine too");
}

#[test]
fn a_script_that_looks_beside_itself_finds_the_test_and_not_the_users_files() {
    let desk = Desk::with_sample("pebbles");
    let (input, answer) = (desk.read("sample/1.in"), desk.read("sample/1.out"));
    let beside = "import os\nos.chdir(os.path.dirname(os.path.realpath(__file__)))";
    let check = format!("assert open('pabire_akmenukai.in').read() == {input:?}");
    let write = format!("open('pabire_akmenukai.out', 'w').write({answer:?})");
    desk.write("a.py", [beside, &check, &write].join("\n"));
    desk.write("pabire_akmenukai.in", "0 0").write("pabire_akmenukai.out", "mine");
    assert_eq!(desk.judge("pebbles --memory-limit 99 --tests sample a.py")["verdict"], "AC");
    assert_eq!(desk.read("pabire_akmenukai.out"), "mine");
}

#[test]
fn an_earlier_output_file_is_not_judged_again() {
    let desk = Desk::with_sample("pebbles");
    let done = desk.path("done").display().to_string();
    desk.script("once", &format!("[ -e {done} ] || olymp solve pebbles --files; touch {done}"));
    desk.run("cp sample/1.in sample/2.in; cp sample/1.out sample/2.out").exits(0);
    assert_eq!(desk.judge("pebbles --memory-limit 99 --tests sample once")["score"], 50);
}

#[test]
fn an_interpreter_that_does_not_fit_is_named() {
    let desk = Desk::with_sample("cups");
    desk.write("a.py", "print(0, 1, 5)");
    for solution in ["a.py", "-- python3 a.py"] {
        let ran = desk.run(&format!("olymp judge cups --quick --memory-limit 3 {solution}"));
        ran.exits(1).says("MLE").says("Note: the interpreter (python");
    }
}
