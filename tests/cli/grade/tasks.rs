//! Which task each file is for.

use serde_json::{Value, json};

use super::{BROKEN, CUPS, THRESHOLD, class, each, graded, in_a_line, totals};
use crate::support::Desk;

#[test]
#[ignore = "needs about 10 s"]
fn the_task_comes_from_the_option_then_the_path_then_the_sample() {
    let desk = class(&[("Ala.c", CUPS), ("Jan.py", THRESHOLD), ("Ola/kwa.c", CUPS)]);
    let placed = |options| {
        let solutions = each(&graded(&desk, options)["pupils"], "solutions");
        let first = solutions.as_array().unwrap().iter().map(|it| &it[0]);
        Value::from_iter(first.map(|it| json!([it["task"], it["placed_by"]])))
    };
    let by_themselves = json!([["cups", "sample"], ["threshold", "sample"], ["threshold", "name"]]);
    assert_eq!(placed(""), by_themselves);
    let by_option = json!([["cups", "option"], ["cups", "option"], ["cups", "option"]]);
    assert_eq!(placed("--task FR_17_06"), by_option);
    desk.run("mv class kwa; olymp grade kwa --quick").says("Ala, threshold (Ala.c): ");
}

#[test]
fn a_0_that_comes_from_the_wrong_task_says_so() {
    let desk = class(&[("Jan_kwa.py", THRESHOLD)]);
    let ran = desk.run("olymp grade class --task cups --quick --table t.csv");
    ran.says("it seems to be for threshold, not for cups");
    assert!(desk.read("t.csv").contains("it seems to be for threshold"));
    let ran = desk.run("mv class/Jan_kwa.py class/Jan_cups.py; olymp grade class --json");
    ran.says(r#""seems_for":"threshold""#);
}

#[test]
fn with_one_task_chosen_the_files_for_others_are_no_rivals() {
    let desk = class(&[("Jan/a.c", CUPS), ("Jan/b.py", THRESHOLD), ("Jan/pebbles.c", BROKEN)]);
    let jan = &graded(&desk, "--task cups")["pupils"][0];
    assert_eq!((&jan["points"], &jan["complete"]), (&json!({ "cups": 100 }), &json!(true)));
    assert_eq!(each(&jan["not_graded"], "task"), json!(["threshold", "pebbles"]));
    assert_eq!(each(&jan["not_graded"], "cause"), json!(["other-task", "other-task"]));
}

#[test]
fn the_limits_can_be_changed_and_do_not_hide_a_files_task() {
    let desk = Desk::new();
    desk.run("mkdir class; olymp solution pebbles --lang py --files > class/Ona.py").exits(0);
    let report = graded(&desk, "--memory-limit 2 --time-limit 3,5");
    let limits = json!({ "time_ms": 3500, "memory_kb": 2048 });
    assert_eq!(report["tasks"], json!([{ "name": "pebbles", "limits": limits, "max_score": 100 }]));
    assert_eq!(report["pupils"][0]["solutions"][0]["verdict"], "MLE");
    desk.run("olymp grade class --quick --memory-limit 2").says("--memory-limit");
}

#[test]
fn a_file_that_solves_no_sample_is_for_the_one_task_of_the_others() {
    let desk = class(&[("Tomas.py", "print(0)"), ("Ona.c", CUPS), ("Jonas/cups.c", BROKEN)]);
    let report = graded(desk.write("class/Jonas/try.py", "print(0)"), "");
    assert_eq!(totals(&report), "Jonas 0, Ona 100, Tomas 0");
    assert_eq!(report["pupils"][2]["solutions"][0]["placed_by"], "class");
    let text = in_a_line(&desk.run("olymp grade class --quick").stdout);
    assert!(text.contains("Tomas.py names no task and solves no sample. It was graded for cups"));
    let report = graded(desk.write("class/Jonas/kwa.c", BROKEN), "");
    assert_eq!(totals(&report), "Jonas 0, Ona 100, Tomas null");
}
