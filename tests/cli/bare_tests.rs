//! Tests that come with nothing else: what olymp takes them to mean, and the flags that say more.

use serde_json::Value;

use crate::own_tasks::with_tests;
use crate::support::Desk;

#[track_caller]
fn mentions(report: &Value, field: &str, words: &str) {
    assert!(report[field].to_string().contains(words), "no `{words}` in {}", report[field]);
}

#[test]
fn an_answer_with_six_decimals_is_a_real_number() {
    let desk = with_tests(&[("", "12.566370614 0.67\n")]);
    let report = desk.judge("t -- echo 12.566370614359 0.67");
    assert_eq!(report["verdict"], "AC");
    mentions(&report, "notes", "olymp guesses");
    assert!(!desk.judge("t -- echo 12.566370614 0.67")["notes"].to_string().contains("guesses"));
    for wrong in [
        "-- echo 12.566370614 0.670001",
        "-- echo 12.5664 0.67",
        "--tolerance 0 -- echo 12.5663706143 0.67",
    ] {
        assert_eq!(desk.judge(&format!("t {wrong}"))["verdict"], "WA", "{wrong}");
    }
    desk.run("olymp judge t --tolerance 1e6 -- echo 99999").exits(2).complains("below 1");
}

#[test]
fn the_finding_on_letter_case_names_the_flag_that_allows_it() {
    let desk = with_tests(&[("", "YES ŽIRGAS\n")]);
    desk.write("a.py", "print('Yes žirgas')\n");
    mentions(&desk.diagnose("t a.py"), "findings", "--ignore-case");
    mentions(&desk.diagnose("t -- echo yes žirgas"), "notes", "--ignore-case");
    assert_eq!(desk.judge("t a.py --ignore-case")["verdict"], "AC");
    assert_eq!(desk.judge("t --ignore-case -- echo no žirgas")["verdict"], "WA");
}

#[test]
fn the_finding_on_files_names_the_flags_that_give_them() {
    let desk = with_tests(&[("2\n", "4\n")]);
    desk.write(
        "class/Ona.py",
        "n = int(open('U1.txt').read())\nprint(2 * n, file=open('U1rez.txt', 'w'))\n",
    );
    mentions(&desk.diagnose("t class/Ona.py"), "findings", "--input-file and --output-file");
    let files = "--input-file U1.txt --output-file U1rez.txt";
    assert_eq!(desk.judge(&format!("t class/Ona.py {files}"))["verdict"], "AC");
    desk.run(&format!("olymp grade class --task t {files}")).exits(0).says("100");
    desk.run(&format!("olymp grade class {files}")).exits(2);
    for bad in ["--input-file ../x", "--input-file a --output-file a"] {
        desk.run(&format!("olymp judge t class/Ona.py {bad}")).exits(2);
    }
}

#[test]
fn an_empty_answer_is_told_of_and_draws_no_finding() {
    let desk = with_tests(&[("1\n", "1\n"), ("2\n", "")]);
    let report = desk.write("a.py", "print(input())\n").diagnose("t a.py");
    mentions(&report, "notes", "test 2 itself looks wrong: its answer is empty");
    assert_eq!(report["findings"].to_string(), "[]");
}

#[test]
fn a_no_break_space_stays_only_where_it_joins_words() {
    let desk = with_tests(&[("a\u{A0}b c\n", "3\n"), ("ADD\u{A0}5\u{A0}6\n", "3\n")]);
    desk.write("a.py", "print(len(input().split(' ')[0]))\n");
    assert_eq!(desk.judge("t a.py")["verdict"], "AC");
    mentions(&desk.judge("t -- echo 1"), "notes", "no-break spaces");
}

#[test]
fn a_model_that_fails_a_test_answers_no_other() {
    let desk = with_tests(&[("1\n", "1\n"); 7]);
    desk.write("t/8.in", "100\n").write("t/8.out", "100\n").write("t/9.in", "200\n");
    desk.write("model.py", "print(int(input()) % 10)\n");
    desk.run("olymp judge t --model model.py -- cat")
        .exits(3)
        .complains("another answer on test 8");
    let desk = Desk::new();
    desk.write("model.py", "print(0)\n");
    assert_eq!(desk.judge("cups --model model.py -- olymp solve cups")["verdict"], "AC");
}
