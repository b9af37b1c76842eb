//! Which files count, and what becomes of the others.

use serde_json::{Value, json};

use super::{BROKEN, CUPS, class, each, graded, in_a_line, totals};
use crate::support::names_in;

/// As Code::Blocks writes it.
const HELLO: &str = "#include <iostream>\n\nusing namespace std;\n\nint main()\n{\n    \
                     cout << \"Hello world!\" << endl;\n    return 0;\n}\n";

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
    let (table, text) = (desk.read("t.csv"), in_a_line(&text.exits(0).stdout));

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
fn a_machine_that_can_grade_nothing_is_exit_3() {
    let ran = class(&[("Jan_cups.c", CUPS)]).run("o=$(which olymp); PATH=/nowhere $o grade class");
    ran.exits(3).says("C needs `gcc`").complains("no solution could be graded");
}

#[test]
fn what_editors_leave_behind_is_passed_over() {
    let desk = class(&[
        ("Jonas/cups.c", BROKEN),
        ("Jonas/kwa/main.cpp", HELLO),
        ("Jonas/kwa/kwa.cbp", "<project/>"),
        ("Ona/cups/main.cpp", HELLO),
        ("Ona/cups/sprendimas.c", CUPS),
        ("Rasa/cups/a.c", BROKEN),
        ("Rasa/cups/backup/a.c", BROKEN),
        ("Rasa/cups/tempCodeRunnerFile.c", BROKEN),
        ("Tomas/main.cpp", HELLO),
        ("Ugnė/backup/cups.c", BROKEN),
    ]);
    let report = graded(&desk, "");
    assert_eq!(totals(&report), "Jonas 0, Ona 100, Rasa 0, Tomas null, Ugnė 0");
    assert_eq!(each(&report["tasks"], "name"), json!(["cups"]));
    assert_eq!(each(&report["pupils"], "complete"), json!([true, true, true, false, true]));
    assert!(report["pupils"][3]["not_graded"].to_string().contains("template"), "{report}");
}

#[test]
fn a_greeting_is_a_solution_where_the_task_asks_for_one() {
    let desk = class(&[("Ona.py", "print('Hello World!')")]);
    desk.write("hello/1.in", "\n").write("hello/1.out", "Hello World!\n");
    assert_eq!(totals(&graded(&desk, "--task hello")), "Ona 100");
}

#[test]
fn a_link_to_a_classmates_source_earns_nothing() {
    let desk = class(&[("Ona_cups.c", BROKEN)]);
    desk.run("ln -s Ona_cups.c class/Jan_cups.c").exits(0);
    assert_eq!(totals(&graded(&desk, "")), "Jan null, Ona 0");
}
