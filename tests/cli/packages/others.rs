//! Plain folders, and the files of Competitive Companion and cph.

use super::ECHO;
use crate::support::Desk;

const SAMPLES: &str = r#"{
  "name": "A. Echo", "timeLimit": 1500, "memoryLimit": 64,
  "tests": [{"input": "1\n", "output": "1\n"}, {"id": 7, "input": "2", "output": "2"}]
}"#;

fn with(field: &str) -> String {
    SAMPLES.replacen('{', &format!("{{{field},"), 1)
}

#[test]
fn companion_gives_samples_limits_and_named_files() {
    let desk = Desk::new();
    desk.write("a.json", SAMPLES).run("olymp inspect a.json").says("1.5 s").says("64 MB");
    assert_eq!([desk.score("a.json", ""), desk.score("a.json", "2")], [100.0, 0.0]);
    assert!(desk.accepts("a.json", "sh -c 'read line && echo $line'"));
    desk.reads_any_saving_of("a.json", "a.json");
    let files = r#""input": {"type": "file", "fileName": "a.in"}, "output": {"type": "stdout"}"#;
    assert!(desk.write("a.json", with(files)).accepts("a.json", "cat a.in"));
    for (text, words) in [
        (with(r#""interactive": true"#), "interactive"),
        (with(&files.replace("a.in", "../a.in")), "not a plain name"),
        (SAMPLES.replace("1500", r#""soon""#), "line 2"),
        (r#"{"tests": []}"#.into(), "`tests` is empty"),
        (with(&format!(r#""input": {}"#, "[".repeat(100_000))), "a.json: "),
    ] {
        desk.write("a.json", text).refuses("a.json", words);
    }
}

#[test]
fn cph_may_name_a_checker() {
    let desk = Desk::new();
    let checker =
        "import sys\nsys.exit(int(open(sys.argv[2]).read()) <= int(open(sys.argv[1]).read()))";
    let field =
        format!(r#""customCheckerPath": {:?}"#, desk.write("more.py", checker).path("more.py"));
    let task = ".cph/.a.cpp_0.prob";
    assert!(desk.write(task, with(&field)).accepts(task, "echo 3") && !desk.accepts(task, "cat"));
}

#[test]
fn a_folder_of_tests_is_a_task() {
    let desk = Desk::new();
    desk.write("oj/main.py", ECHO).write("oj/a.out", "").write("oj/.git/1.in", "");
    desk.echo_tests(["oj/test/sample-#.in", "oj/test/sample-#.out"], 1..=2);
    let ran = desk.run("cd oj; olymp judge --quick . main.py");
    assert!(!ran.exits(0).says("2 s is assumed").stdout.contains("passed over"), "{ran:?}");
    assert_eq!(desk.score("oj", "1"), 50.0);

    desk.echo_tests(["lmio/testai/a-vyr.0#-23.in", "lmio/testai/a-vyr.0#-23.sol"], 1..=4);
    assert_eq!(desk.judge("lmio -- cat")["tests"][3]["name"], "testai/a-vyr.04-23");
    desk.run("rm lmio/testai/*2-23.sol").exits(0);
    desk.refuses("lmio", "a-vyr.02-23");
    assert_eq!(desk.score("lmio --model oj/main.py", "2"), 75.0);
    desk.run("rm lmio/testai/*[23]-23.in").exits(0);
    desk.refuses("lmio", "a-vyr.03-23.sol: the other file of this test is missing");
}

#[test]
fn a_path_that_is_no_task_is_refused() {
    let desk = Desk::new();
    desk.write("notes.txt", "").refuses("./notes.txt", "is not a task");
    desk.write("contest/a/problem.yaml", "").write("contest/b/problem.yaml", "");
    desk.refuses("contest", "it holds packages, such as contest/a");
    desk.echo_tests(["t/#.in", "t/#.out"], 1..=2).run("ln -sf ../notes.txt t/2.out").exits(0);
    desk.refuses("./t", "2.out: it leads out of the package");
    desk.run("rm t/2.*; ln -s ../contest t/more").exits(0);
    desk.refuses("./t", "more: it leads out of the package");
}

#[test]
fn a_maze_of_links_ends() {
    let desk = Desk::with_sample("cups");
    let links = "for name in a b c; do ln -s ../$((level + 1)) $level/$name; done";
    desk.run(&format!("cd sample; mkdir $(seq 21); for level in $(seq 20); do {links}; done"))
        .exits(0);
    let report = desk.judge("cups --tests sample -- olymp solve cups");
    assert_eq!((report["tests"].as_array().unwrap().len(), &report["score"]), (1, &100.into()));
    assert!(desk.accepts("./sample", "olymp solve cups"));
}
