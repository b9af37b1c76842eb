//! The report, and the command as a whole.

use serde_json::{Value, json};

use super::{CUPS, class, each, graded};

#[test]
fn the_table_comes_first_then_the_failures_and_the_shared_mistakes() {
    let uncapped = CUPS.replace("left > p ? p : left", "left");
    let desk = class(&[
        ("Ala/cups.c", CUPS),
        ("Ala/kwa.py", "print 1"),
        ("Jan_cups.c", &uncapped),
        ("Ola_cups.c", &uncapped),
    ]);
    let ran = desk.run("olymp grade class");
    let table = "\
pupil  threshold  cups  total
Ala            0   100    100
Jan            -     0      0
Ola            -     0      0

Failures
Ala, threshold (Ala/kwa.py): CE (compile error)
Finding [python-2], line 1: ";
    assert!(ran.exits(0).stdout.starts_with(table), "{}", ran.stdout);
    ran.says("Jan, cups (Jan_cups.c): WA (wrong answer) on test 0a-sample\nFinding [no-cap]");
    ran.says("Shared mistakes\nno-cap, 2 pupils: Jan, Ola\n");

    let quick = desk.run("olymp grade class --quick");
    assert!(!quick.says("on test 0a-sample\nLine ").stdout.contains("Finding"));

    desk.write("class/Jan_cups.c", CUPS).run("mv class/Ola_cups.c class/Ola_kwa.py").exits(0);
    let ran = desk.write("class/Ola_kwa.py", "print 2").run("olymp grade class --json");
    let shared = &serde_json::from_str::<Value>(&ran.stdout).unwrap()["shared_mistakes"];
    assert_eq!(each(shared, "name"), json!(["python-2"]));
    assert_eq!(shared[0]["pupils"], json!(["Ala", "Ola"]));
}

#[test]
fn the_total_adds_up_the_scores_that_judge_gives() {
    let narrow = CUPS.replace(", total = 0;", "; short total = 0;");
    let desk = class(&[("Jan/cups.c", &narrow), ("Jan/cups.in", "1")]);
    desk.run("olymp solution kwa --lang py > class/Jan/kwa.py").exits(0);
    let score = desk.judge("cups class/Jan/cups.c")["score"].as_u64().unwrap();
    let jan = &graded(&desk, "")["pupils"][0];
    assert!(0 < score && score < 100);
    assert_eq!(jan["points"], json!({ "cups": score, "threshold": 100 }));
    assert_eq!(jan["total"], 100 + score);
}

#[test]
fn a_solution_that_hangs_or_crashes_does_not_stop_the_rest() {
    let desk = class(&[
        ("A_cups.c", "int main(void) { for (;;); }"),
        ("B_cups.c", "int main(void) { return *(volatile int *)0; }"),
        ("C_cups.c", "#include <stdio.h>\nint main(void) { for (;;) puts(\"0 0 0 0 0 0 0 0\"); }"),
        ("D_cups.c", CUPS),
    ]);
    let solutions = each(&graded(&desk, "--time-limit 0.5")["pupils"], "solutions");
    let verdicts = [0, 1, 2, 3].map(|pupil| &solutions[pupil][0]["verdict"]);
    assert_eq!(verdicts, ["TLE", "RE", "OLE", "AC"]);
}

#[test]
fn it_shows_progress() {
    let desk = class(&[("Jan_cups.py", "import time; time.sleep(0.3)")]);
    let on_terminal = "import pty, sys; pty.spawn(sys.argv[1:])";
    let ran = desk.run(&format!("python3 -c '{on_terminal}' olymp grade class --quick"));
    ran.says("pupil 1 of 1: Jan_cups.py: test ");
}

#[test]
fn wrong_usage_is_refused_before_any_work() {
    let desk = class(&[("Jan_cups.c", CUPS)]);
    desk.write("packed/3B.zip", "PK").run("ln -s class/Jan_cups.c link.csv").exits(0);
    for (arguments, code, complaint) in [
        ("class --table t.ods", 2, ".xlsx or .csv"),
        ("class --table link.csv", 2, "it is the same file as class/Jan_cups.c"),
        ("class --table gone/t.csv", 3, "cannot write gone/t.csv"),
        ("class --task cusp", 2, "cups"),
        ("packed", 2, "3B.zip: it is an archive"),
        ("packed/3B.zip", 2, "cannot unpack packed/3B.zip"),
        ("class/Jan_cups.c", 2, "is not a folder"),
        ("gone", 3, "cannot read gone"),
    ] {
        let ran = desk.run(&format!("olymp grade {arguments}"));
        assert!(!ran.exits(code).complains(complaint).stderr.contains("sandbox"));
    }
    assert_eq!(desk.read("class/Jan_cups.c"), CUPS);
}

#[test]
fn a_long_heading_is_wrapped_at_a_space() {
    let desk = class(&[("Aleksandra Wiśniewska/cups.py", "print(0)")]);
    let ran = desk.run("olymp grade class --quick");
    assert!(ran.stdout.lines().all(|line| line.chars().count() <= 80), "{}", ran.stdout);
    ran.says("(Aleksandra Wiśniewska/cups.py): WA (wrong answer)\n  on test 0a-sample\n");
}
