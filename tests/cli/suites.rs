//! Tests as people keep them.

use serde_json::Value;

use crate::support::{Desk, utf16};

const RIGHT: &str = "-- olymp solve cups";

fn names(report: &Value) -> Vec<&str> {
    report["tests"].as_array().unwrap().iter().map(|test| test["name"].as_str().unwrap()).collect()
}

#[test]
fn own_tests_are_paired_ordered_and_doubted() {
    let desk = Desk::with_sample("cups");
    desk.run("mkdir empty; olymp judge cups --tests empty -- true").exits(2).complains("no tests");
    desk.write("sample/10.in", "1 9\r\n4\r\n1\r\n1\r\n");
    assert_eq!(desk.judge(&format!("cups --tests sample {RIGHT}"))["score"], 100);
    assert_eq!(desk.judge("cups --tests sample -- echo 0 1 5")["failure"]["test"], "10");
    desk.write("bad/1.in", "x")
        .run("olymp judge cups --tests bad -- true")
        .exits(2)
        .complains("1.in");
    desk.write("sample/10.ans", "\u{FEFF}4\r\n");
    desk.write("sample/2.in", "1 9 4 1 1").write("sample/2.out", "5");
    let report = desk.diagnose(&format!("cups --tests sample {RIGHT}"));
    assert_eq!((names(&report), &report["score"]), (vec!["1", "2", "10"], &66.into()));
    assert!(report["notes"][0].as_str().unwrap().contains("test 2 itself looks wrong"));
    assert!(report["findings"][0].is_null() && report["example"].is_null(), "{report}");
}

#[test]
fn a_test_reaches_the_solution_as_clean_text() {
    let desk = Desk::new();
    let clean = "2 5\n3 4\n2\n1\n2\n";
    desk.write("clean", clean).script("a", "cmp - clean && echo 2 5");
    let saved = [
        format!("\u{FEFF}{clean}").into_bytes(),
        utf16(&clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r").into_bytes(),
        (clean.replace(' ', "\u{A0}") + "\x1A").into_bytes(),
    ];
    let answers = [utf16("2\r\n5"), "2\u{A0}5".into(), "2\u{202F}5\x1A".into(), b"2\xA05".into()];
    for (number, (input, answer)) in saved.into_iter().zip(answers).enumerate() {
        desk.write(&format!("t/{number}.in"), input).write(&format!("t/{number}.out"), answer);
    }
    let report = desk.judge("cups --tests t -- ./a");
    assert_eq!((names(&report).len(), &report["score"]), (4, &100.into()), "{report}");
}

#[test]
fn subfolders_are_searched_and_nothing_is_skipped_in_silence() {
    let desk = Desk::with_sample("cups");
    desk.run("cp -r sample more; mv more sample; cd sample; cp 1.in 01; cp 1.out 01.a").exits(0);
    desk.write("sample/._1.in", [0, 5, 22, 7]).write("sample/._1.out", [0, 5, 22, 7]);
    let report = desk.judge(&format!("cups --tests sample {RIGHT}"));
    assert_eq!((names(&report), &report["score"]), (vec!["more/1", "01", "1"], &100.into()));
    assert_eq!(report["notes"], serde_json::json!([]));
    desk.write("sample/more/2.in", "").write("sample/notes.txt", "");
    desk.run(&format!("olymp judge cups --tests sample {RIGHT}"))
        .says("more/2.in")
        .says("notes.txt");
}

#[test]
fn every_export_is_a_folder_of_tests() {
    let desk = Desk::new();
    let built_in = names(&desk.judge(&format!("cups {RIGHT}"))).len();
    for format in ["plain", "kattis", "cms", "sinol"] {
        desk.run(&format!("olymp export cups --format {format} {format}")).exits(0);
        let report = desk.judge(&format!("cups --tests {format} {RIGHT}"));
        assert_eq!((names(&report).len(), &report["score"]), (built_in, &100.into()), "{format}");
    }
}

#[test]
fn a_pipe_among_the_tests_is_refused() {
    let desk = Desk::with_sample("cups");
    let ran =
        desk.run("mkfifo sample/f.in; touch sample/f.out; olymp judge cups --tests sample -- true");
    ran.exits(2).complains("f.in is not an ordinary file");
}

#[test]
fn an_escape_code_in_a_name_is_shown_as_text() {
    let desk = Desk::with_sample("cups");
    let judge = "CLICOLOR_FORCE=1 olymp judge cups --quick --tests sample -- true";
    desk.write("sample/\x1B[5m.in", "1 1 1 1 1");
    let refused = desk.run("CLICOLOR_FORCE=1 olymp judge sample -- true");
    let failed = desk.write("sample/\x1B[5m.out", "1").run(judge);
    for said in [&refused.exits(2).stderr, &failed.exits(1).stdout] {
        assert!(said.contains(r"\u{1b}[5m") && !said.contains("\x1B[5m"), "{said}");
    }
}
