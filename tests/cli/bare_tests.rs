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

#[test]
fn what_a_solution_has_left_beside_the_tests_is_no_answer() {
    let desk = with_tests(&[("1\n", "wrong\n")]);
    desk.write("t/1.ans", "1\n");
    assert_eq!(desk.judge("t -- echo wrong")["verdict"], "WA");
    assert_eq!(desk.judge("t -- cat")["verdict"], "AC");
    desk.write("t/a.in", "2\n").write("t/a.out", "\x7FELF");
    desk.run("olymp judge t -- cat").exits(2).complains("a.in has no answer");
}

fn write_tests(desk: &Desk, paths: [&str; 2], names: &[&str]) {
    for (name, path) in names.iter().flat_map(|name| paths.map(|path| (name, path))) {
        desk.write(&path.replace('#', name), format!("{name}\n"));
    }
}

#[test]
fn samples_earn_nothing_and_a_lettered_group_counts_only_whole() {
    let desk = Desk::new();
    write_tests(&desk, ["t/z.dummy.in.#", "t/z.dummy.out.#"], &["1"]);
    write_tests(&desk, ["t/z.in.#", "t/z.out.#"], &["1a", "1b", "2"]);
    let score = |wrong| desk.judge(&format!("t -- sed s/^{wrong}$/x/"))["score"].clone();
    assert_eq!(["1", "1b", "2"].map(score), [100, 50, 50]);
    desk.run("rm t/z.*.2").exits(0);
    assert_eq!(score("1b"), 0);
}

#[test]
fn sinols_tests_score_the_same_however_they_are_packed() {
    let (desk, names) = (Desk::new(), ["0", "1a", "1b", "1ocen", "2a", "3a"]);
    write_tests(&desk, ["bon/in/bon#.in", "bon/out/bon#.out"], &names);
    write_tests(&desk, ["flat/bon#.in", "flat/bon#.out"], &names);
    let zip = "python3 -m zipfile -c";
    desk.run(&format!(
        "{zip} bon.zip bon; (cd bon; {zip} ../bon_testy.zip *); cd flat; {zip} ../t.zip *"
    ))
    .exits(0);
    for task in ["bon", "bon.zip", "bon_testy.zip", "flat", "t.zip"] {
        let report = desk.judge(&format!("{task} -- sed s/1b/x/"));
        assert!(report["score"] == 67 && report["limits"]["memory_kb"] == 256 << 10, "{report}");
    }
    assert_eq!(desk.judge("flat --tests bon -- sed s/1b/x/")["score"], 67);
}

#[test]
fn names_like_sinols_lose_no_test_and_bring_no_stricter_rule() {
    let desk = Desk::new();
    write_tests(&desk, ["more/abc#.in", "more/abc#.out"], &["0a", "1a"]);
    write_tests(&desk, ["more/big/abc#.in", "more/big/abc#.out"], &["2a"]);
    assert_eq!(desk.write("more/abc.out", "").judge("more -- sed s/2a/x/")["score"], 50);
    write_tests(&desk, ["flat/bon#.in", "flat/bon#.out"], &["0", "1", "2"]);
    assert_eq!(desk.judge("flat -- sed s/2/x/")["score"], 50);
    desk.write("t/in/sum1.in", "2\n2\n").write("t/out/sum1.out", "2 2\n");
    assert_eq!(desk.judge("t -- cat")["verdict"], "AC");
    write_tests(&desk, ["own/#.in", "own/#.out"], &["1", "counter_example"]);
    assert_eq!(desk.judge("own -- echo 1")["score"], 50);
}

#[test]
fn the_layouts_of_usaco_and_themis_are_read() {
    let desk = Desk::new();
    write_tests(&desk, ["usaco/I.#", "usaco/O.#"], &["1", "2"]);
    write_tests(&desk, ["sum/Test0#/SUM.INP", "sum/Test0#/SUM.OUT"], &["1", "2"]);
    assert_eq!(desk.judge("usaco -- sed s/1/x/")["score"], 50);
    assert_eq!(desk.judge("sum -- cp SUM.INP SUM.OUT")["verdict"], "AC");
}

#[test]
fn a_package_that_is_half_recognised_is_not_taken_for_plain_tests() {
    for (file, words) in [
        ("task.toml", "task-maker"),
        ("task.yaml.orig", "task-maker"),
        ("subtasks.json", "IOI"),
        ("output_validators/v/check.py", "problem.yaml is missing"),
        ("gen/GEN", "task.yaml is missing"),
    ] {
        let desk = with_tests(&[("1\n", "1\n")]);
        desk.write(&format!("t/{file}"), "").run("olymp judge t -- cat").exits(2).complains(words);
    }
    let desk = with_tests(&[("1\n", "1\n")]);
    mentions(&desk.write("t/checker.py", "").judge("t -- cat"), "notes", "--checker");
    assert!(
        !desk.judge("t --checker t/checker.py -- cat")["notes"].to_string().contains("--checker")
    );
}
