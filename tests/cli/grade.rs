//! `olymp grade`, on folders as coaches get them.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use serde_json::{Value, json};

use crate::support::{Desk, names_in};

const CUPS: &str = r#"#include <stdio.h>
int main(void) {
    int n, p, q = 0, x, total = 0;
    if (scanf("%d %d", &n, &p) != 2) return 0;
    for (int i = 0; i < n && scanf("%d", &x) == 1; i++) total += x;
    scanf("%d", &q);
    while (q-- && scanf("%d", &x) == 1) {
        int left = total - (n - x) * p;
        printf("%d\n", left < 0 ? 0 : left > p ? p : left);
    }
}
"#;

/// Right, but only up to 100 values, so that the large tests end at once.
const THRESHOLD: &str = "\
n = int(input())
assert n <= 100
values = sorted(map(int, input().split()), reverse=True)
for _ in range(int(input())):
    wanted = int(input())
    print(next(k for k in range(n + 1) if sum(values[:k]) >= wanted))
";

/// For tests of who owns a file: it is graded at once.
const BROKEN: &str = "oops";

fn class(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| _ = desk.write(&format!("class/{name}"), text));
    desk
}

fn graded(desk: &Desk, options: &str) -> Value {
    let ran = desk.run(&format!("olymp grade class --quick --json {options}"));
    serde_json::from_str(&ran.exits(0).stdout).unwrap()
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Each pupil's name with the tasks that they have a file for.
fn rows(desk: &Desk) -> Vec<String> {
    let row = |pupil: &Value| {
        let tasks = Vec::from_iter(pupil["points"].as_object().unwrap().keys().cloned());
        format!("{}: {}", pupil["name"].as_str().unwrap(), tasks.join(" "))
    };
    graded(desk, "")["pupils"].as_array().unwrap().iter().map(row).collect()
}

fn rows_of(paths: &[&str]) -> Vec<String> {
    rows(&class(&Vec::from_iter(paths.iter().map(|&path| (path, BROKEN)))))
}

#[test]
fn a_pupil_is_a_folder_or_a_files_name() {
    let paths = [
        "Łucja Żak/lekcja 1/CUPS.C",
        "Łucja Żak/kwa/src/main.c",
        "kowalski_cups.c",
        "Kowalski - Próg kwalifikacyjny (1).c",
        "Žemaitė-pabire_akmenukai.C",
        "Z\u{30C}emaite\u{307} FR_17_06.c.txt",
        "Lis/kubki.c",
        "cups.c",
    ];
    let expected = [
        "cups.c: cups",
        "Kowalski: cups threshold",
        "Lis: cups",
        "Łucja Żak: cups threshold",
        "Žemaitė: cups pebbles",
    ];
    assert_eq!(rows_of(&paths), expected);
}

#[test]
fn folders_of_tasks_and_wrapping_folders_are_no_pupils() {
    let both = ["Jan: cups threshold", "Ola: cups"];
    assert_eq!(rows_of(&["cups/Jan.c", "cups/Ola/main.c", "kwa/jan.c"]), both);
    assert_eq!(rows_of(&["1-cups/Jan.c", "1-cups/Ola.c", "2-kwa/Jan.c"]), both);
    let wrapped = ["usb/3B/Jan/cups.c", "usb/3B/Jan/kwa.c", "usb/3B/Ola/cups.c", "usb.zip"];
    assert_eq!(rows_of(&wrapped), both);
    assert_eq!(rows_of(&["3B/Jan/cups.c", "3B/Jan/kwa.c"]), both[..1]);
    assert_eq!(rows_of(&["Jan/cups/a.c", "Jan/kwa/b.c"]), both[..1]);
    assert_eq!(rows_of(&["9-cups/main.c", "10-cups/main.c"]), ["9: cups", "10: cups"]);
}

#[test]
fn a_moodle_download_keeps_namesakes_apart() {
    let paths = [
        "cups/Jan Nowak_11_assignsubmission_file_/a.c",
        "cups/Jan Nowak_12_assignsubmission_file_/a.c",
        "cups/Ona Ūsaitė_13_assignsubmission_file_/a.c",
        "kwa/Ona Ūsaitė_57_assignsubmission_file_mano.c",
    ];
    let expected = ["Jan Nowak (11): cups", "Jan Nowak (12): cups", "Ona Ūsaitė: cups threshold"];
    assert_eq!(rows_of(&paths), expected);
}

#[test]
fn a_name_need_not_be_utf_8_and_cannot_steer_the_terminal() {
    let desk = class(&[("\x1b[2JEve/cups.c", BROKEN)]);
    let in_windows_1250 = OsStr::from_bytes(b"Pawe\xB3 Wi\x9Cniewski_cups.c");
    fs::write(desk.path("class").join(in_windows_1250), CUPS).unwrap();
    let ran = desk.run("CLICOLOR_FORCE=1 olymp grade class --quick");
    ran.exits(0).says("\nPaweł Wiśniewski   100    100\n").says("\\u{1b}[2JEve");
    assert!(!ran.stdout.contains("\x1b[2J"));
}

#[test]
fn stray_files_are_named_and_never_run() {
    let desk = class(&[("Jan/cups.c", CUPS)]);
    let litter = ["__MACOSX/Jan/._cups.c", "Jan/._cups.c", ".DS_Store", "Jan/Thumbs.db"];
    let strays = ["list.docx", "Jan/.idea", "Jan/a.out", "Jan/cmake-build-debug", "Jan/cups.exe"];
    for name in litter.into_iter().chain(strays) {
        let is_folder = name.ends_with("idea") || name.ends_with("debug");
        let name = format!("class/{name}{}", if is_folder { "/id.c" } else { "" });
        desk.write(&name, format!("#!/bin/sh\ntouch {}\n", desk.path("ran").display()));
    }
    desk.run("chmod -R +x class").exits(0);
    for _ in ["first run", "with the table in the folder"] {
        let report = graded(&desk, "--table class/cups.csv");
        assert_eq!(report["passed_over"], json!(strays));
        assert_eq!(each(&report["pupils"], "points"), json!([{ "cups": 100 }]));
        assert_eq!(report["pupils"][0]["not_graded"], json!([]));
    }
    assert!(!desk.path("ran").exists());
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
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
    assert_eq!(report["tasks"], json!([{ "name": "pebbles", "limits": limits }]));
    assert_eq!(report["pupils"][0]["solutions"][0]["verdict"], "MLE");
    desk.run("olymp grade class --quick --memory-limit 2").says("--memory-limit");
}

#[test]
fn what_is_not_graded_is_never_a_0() {
    let cases = [
        ("Archive.zip", "PK", "no-source", "unpack it"),
        ("Binary/cups.exe", "MZ", "no-source", "it is not a source"),
        ("Compiler/cups.rs", "fn main() {}", "machine", "rustc does not work on this machine"),
        ("Document/notes.docx", "PK", "no-source", "no source was handed in"),
        ("Editor/.vscode/tasks.json", "{}", "no-source", "no source was handed in"),
        ("Foreign.js", "console.log(1)", "no-source", "does not build .js files"),
        ("Garbled.c", BROKEN, "unplaced", "does not compile"),
        ("Hello.py", "print('hello')", "unplaced", "solves no task's sample"),
        ("Notepad.txt", CUPS, "no-source", "give it its language's extension"),
        ("Twice/cups.c", CUPS, "doubled", "2 files for cups, which would score 100 and 0"),
    ];
    let desk = class(&cases.map(|(name, text, ..)| (name, text)));
    desk.write("class/Twice/old/cups.c", BROKEN).write("class/Zofia.c", CUPS);
    desk.script("rustc", "exit 1").run("mkdir class/Void class/Wire; ln -s gone class/Wire/a.c");
    let grade = "PATH=$PWD:$PATH olymp grade class --quick";
    let text = desk.run(&format!("{grade} --table t.csv"));
    let report = desk.run(&format!("{grade} --json"));
    let report: Value = serde_json::from_str(&report.exits(0).stdout).unwrap();
    let (table, words) = (desk.read("t.csv"), text.exits(0).stdout.split_whitespace());
    let text = Vec::from_iter(words).join(" ");

    let more = [("Void", "no-source", "no source"), ("Wire", "no-source", "cannot be read")];
    let cases =
        cases.map(|(path, _, cause, why)| (path.split(['.', '/']).next().unwrap(), cause, why));
    for (index, (name, cause, why)) in cases.into_iter().chain(more).enumerate() {
        let pupil = &report["pupils"][index];
        let fields = ["name", "points", "total", "complete"].map(|field| &pupil[field]);
        assert_eq!(json!(fields), json!([name, { "cups": null }, null, false]));
        assert_eq!(each(&pupil["not_graded"], "cause"), json!([cause]), "{name}");
        assert!(pupil["not_graded"][0]["reason"].as_str().unwrap().contains(why), "{pupil}");
        assert!(text.contains(&format!("{name} ? ? incomplete")) && text.contains(why), "{text}");
        let row = table.lines().nth(1 + index).unwrap();
        assert!(row.starts_with(&format!(r#""{name}";"?";"?";"#)) && row.contains(why), "{row}");
    }
    assert!(text.contains("Zofia 100 100"), "{text}");
}

#[test]
fn a_folder_counts_once_however_many_links_lead_to_it() {
    let desk = class(&[("Zofia/cups.c", BROKEN)]);
    // There are 3^20 paths to the last folder.
    let maze = "for n in $(seq 20); do mkdir -p maze/$n maze/$((n + 1));
        for name in x y z; do ln -s ../$((n + 1)) maze/$n/$name; done; done";
    desk.run(&format!("{maze}; ln -s ../maze/1 class/Maze; ln -s Zofia class/Adam")).exits(0);
    let pupils = &graded(&desk, "")["pupils"];
    assert_eq!(each(pupils, "name"), json!(["Adam", "Maze", "Zofia"]));
    assert_eq!(each(pupils, "total"), json!([null, null, 0]));
    assert_eq!(each(&pupils[0]["not_graded"], "reason"), json!(["it is a link to Zofia"]));
}

#[test]
fn a_file_that_cannot_be_built_here_is_still_a_rival() {
    let desk = class(&[("Jan/cups.c", CUPS), ("Jan/cups.rs", "fn main() {}")]);
    let ran = desk.script("rustc", "exit 1").run("PATH=$PWD:$PATH olymp grade class --quick");
    ran.says("2 files for cups, which would score 100 and ?");
}

#[test]
fn a_machine_that_can_grade_nothing_is_exit_3() {
    let ran = class(&[("Jan_cups.c", CUPS)]).run("o=$(which olymp); PATH=/nowhere $o grade class");
    ran.exits(3).says("C needs `gcc`").complains("no solution could be graded");
}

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
fn points_are_numbers_and_names_are_text_in_both_formats() {
    let desk = class(&[("=1+1/cups.c", CUPS), ("Żak; \"Ūla\"/kwa.c", BROKEN)]);
    graded(&desk, "--table T.CSV");
    let lines = [
        "\u{FEFF}\"pupil\";\"threshold\";\"cups\";\"total\";\"not graded\";\"failures\"\r\n",
        "\"'=1+1\";\"\";100;100;\"\";\"\"\r\n",
        "\"Żak; \"\"Ūla\"\"\";0;\"\";0;\"\";\"threshold: CE\"\r\n",
    ];
    assert_eq!(desk.read("T.CSV"), lines.concat());

    graded(&desk, "--table t.xlsx");
    desk.run("python3 -m zipfile -e t.xlsx t").exits(0);
    let [sheet, texts] =
        ["worksheets/sheet1", "sharedStrings"].map(|part| desk.read(&format!("t/xl/{part}.xml")));
    assert!(texts.contains("<t>=1+1</t>") && texts.contains("Żak; \"Ūla\""), "{texts}");
    assert!(sheet.contains(r#"<c r="A2" t="s">"#) && !sheet.contains("<f>"), "{sheet}");
    assert!(sheet.contains(r#"<c r="C2"><v>100</v></c><c r="D2"><v>100</v></c>"#), "{sheet}");
}

#[test]
fn a_csv_file_guards_every_name_that_a_spreadsheet_would_change() {
    let paths =
        ["+48/cups.c", "007/cups.c", "1-2/cups.c", "12/cups.c", "3B Jan/cups.c", "@x/cups.c"];
    let desk = class(&paths.map(|path| (path, BROKEN)));
    graded(&desk, "--table t.csv");
    let table = desk.read("t.csv").replace('"', "");
    let mut names = Vec::from_iter(table.lines().skip(1).filter_map(|row| row.split(';').next()));
    names.sort();
    assert_eq!(names, ["'+48", "'007", "'1-2", "'@x", "12", "3B Jan"]);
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
        ("packed/3B.zip", 2, "is not a folder"),
        ("gone", 3, "cannot read gone"),
    ] {
        let ran = desk.run(&format!("olymp grade {arguments}"));
        assert!(!ran.exits(code).complains(complaint).stderr.contains("sandbox"));
    }
    assert_eq!(desk.read("class/Jan_cups.c"), CUPS);
}
