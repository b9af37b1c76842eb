//! Whatever goes wrong, no mark and no file of the user's is lost, and nothing is left behind.

use serde_json::Value;

use crate::support::{Desk, names_in};

/// Sets `worker` to the copy of the last background command that makes its diagnoses.
const FIND_WORKER: &str = r#"find_worker() {
    for status in $(grep -sl "^PPid:\s*$!$" /proc/[0-9]*/status); do
        worker=$(basename "${status%/status}")
        grep -qs '^Threads:\s*\([2-9]\|..\)' $status && cmp -s /proc/$worker/cmdline /proc/$!/cmdline && return
    done
    return 1
}"#;

/// Jan's and Piotr's programs are wrong on one test of two. Jan's keeps a diagnosis busy.
fn desk_with_a_class() -> Desk {
    let desk = Desk::new();
    desk.write("t/1.in", "1\n")
        .write("t/1.out", "1\n")
        .write("t/2.in", "2\n")
        .write("t/2.out", "4\n");
    desk.write("class/Jan.py", "import time\ntime.sleep(0.5)\nprint(int(input()))\n");
    desk.write("class/Ona.py", "print(int(input()) ** 2)\n");
    desk.write("class/Piotr.py", "print(1 // (2 - int(input())))\n");
    desk
}

#[test]
fn a_diagnosis_that_crashes_costs_only_its_own_findings() {
    let desk = desk_with_a_class();
    let grade = "olymp grade class --task t --table t.csv --feedback pages --json";
    let crash = "wait_until find_worker; cp t.csv early.csv; kill -ABRT $worker; wait $!";
    let ran = desk.run(&format!("ulimit -c 0; {FIND_WORKER}\n{grade} & {crash}"));
    let report: Value = serde_json::from_str(&ran.exits(0).stdout).unwrap();
    let [jan, piotr] = [0, 2].map(|row| &report["pupils"][row]["solutions"][0]);
    assert!(jan["score"] == 50 && jan["notes"].to_string().contains("crashed"), "{jan}");
    assert_eq!(piotr["findings"][0]["name"], "division-by-zero");
    assert!(desk.read("early.csv").contains("\"Piotr\";50;50;\"\";\"t: RE\""));
    assert!(desk.read("t.csv").contains("t: RE (division-by-zero)"));
    assert_eq!(names_in(&desk.path("pages")).len(), 4);
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
fn a_diagnosis_that_hangs_or_fills_memory_is_stopped_with_a_note() {
    let desk = desk_with_a_class();
    let hang = "wait_until find_worker; kill -STOP $worker; wait $!";
    desk.run(&format!(
        "{FIND_WORKER}\nOLYMP_DIAGNOSIS_SECONDS=2 olymp judge t class/Jan.py & {hang}"
    ))
    .exits(1)
    .says("50 of 100")
    .says("stopped after 2 s");
    desk.run("OLYMP_DIAGNOSIS_MB=0 olymp grade class --task t").exits(0).says("over 0 MB");
    desk.run("OLYMP_DIAGNOSIS_MB=lots olymp judge t class/Jan.py")
        .exits(2)
        .complains("whole number");
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
fn an_interrupted_grade_has_given_its_marks_and_leaves_no_worker() {
    let desk = desk_with_a_class();
    let interrupt = "wait_until find_worker; kill $!; wait $!; wait_until '! grep -qs Threads:.2 /proc/$worker/status'";
    desk.run(&format!("{FIND_WORKER}\nolymp grade class --task t --table t.csv & {interrupt}"))
        .exits(0)
        .says("Ona    100");
    assert!(desk.read("t.csv").contains("\"Ona\";100"));
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
fn a_table_that_is_edited_during_the_diagnosis_stays() {
    let desk = desk_with_a_class();
    let edit = "wait_until find_worker; echo mine >> t.csv; kill -KILL $worker; wait $!";
    desk.run(&format!("{FIND_WORKER}\nolymp grade class --task t --table t.csv & {edit}"))
        .exits(0)
        .complains("t.csv has changed");
    assert!(desk.read("t.csv").ends_with("mine\n"));
}

#[test]
fn an_output_replaces_only_a_file_of_its_own_kind() {
    let desk = desk_with_a_class();
    desk.write("other.cpp", "int main() {}\n").write("scan.pdf", "%PDF-1.4\n/Producer (a)\n");
    desk.write("logo.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>")
        .write("a.out", "\x7FELF\0");
    for (command, others, own) in [
        ("olymp judge t class/Piotr.py --quick --save", "other.cpp a.out scan.pdf", "failing.in"),
        ("olymp solve cups tasks/cups/sample.in -o", "other.cpp a.out logo.svg", "1.out"),
        ("olymp show cups --pdf", "other.cpp scan.pdf", "cups.pdf"),
        ("olymp explain cups tasks/cups/sample.in --svg", "other.cpp logo.svg", "cups.svg"),
    ] {
        for other in others.split(' ') {
            let before = desk.read(other);
            desk.run(&format!("{command} {other}")).exits(2).complains("another kind of file");
            assert_eq!(desk.read(other), before);
        }
        desk.run(&format!("{command} {own}; {command} {own}; test $? -lt 2 -a -s {own}")).exits(0);
    }
}

#[test]
fn the_next_run_clears_what_a_killed_one_has_left() {
    let desk = desk_with_a_class();
    desk.script("slow", "touch started; sleep 1");
    let judge = "XDG_CACHE_HOME=$PWD/cache olymp judge t --quick";
    desk.run(&format!("{judge} -- ./slow & wait_until test -e started; kill -KILL $!; wait"))
        .exits(0);
    assert_eq!(names_in(&desk.scratch()).len(), 1);
    desk.write("cache/olymp/entries/draft-a/content/half", "of a package");
    desk.run("mkdir -m 700 $TMPDIR/olymp-mine").exits(0);
    desk.run(&format!("{judge} class/Ona.py")).exits(0);
    assert_eq!(names_in(&desk.scratch()), ["olymp-mine"]);
    assert!(!desk.path("cache/olymp/entries/draft-a").exists());
}
