use super::ECHO;
use crate::support::Desk;

const LIMITS: &str = "limits: {time_limit: 5, memory: 512}\n";

fn tests_in(desk: &Desk, folder: &str, numbers: impl IntoIterator<Item = usize>) {
    let paths = ["in", "ans"].map(|side| format!("k/data/{folder}/#.{side}"));
    desk.echo_tests([&paths[0], &paths[1]], numbers);
}

/// Test 0 is the sample, 1 and 2 are group `a`, and 3 and 4 are group `b`.
fn package(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.write("k/problem.yaml", format!("{settings}\n{LIMITS}"));
    tests_in(&desk, "sample", [0]);
    tests_in(&desk, "secret/a", [1, 2]);
    tests_in(&desk, "secret/b", [3, 4]);
    desk
}

fn scored_legacy(settings: &str) -> Desk {
    let desk = package(&format!("type: scoring\n{settings}"));
    desk.write(
        "k/data/testdata.yaml",
        "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample",
    )
    .write("k/data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted")
    .write("k/data/secret/a/testdata.yaml", "accept_score: '30'\nrange: 0 30\ngrader_flags: min")
    .write("k/data/secret/b/testdata.yaml", "accept_score: 70\nrange: 0 70\ngrader_flags: avg");
    desk
}

/// Accepts the answer, and also writes `file` with the text after it if the output is `half`.
fn checker(file: &str, full: &str, half: &str) -> String {
    format!(
        "import sys\ngot, right = input(), open(sys.argv[2]).read().strip()\n\
         if got not in (right, 'half'): sys.exit(43)\n\
         open(sys.argv[3] + '{file}', 'w').write('{full}' if got == right else '{half}')\nsys.exit(42)"
    )
}

#[test]
fn a_task_is_pass_or_fail_and_blind_to_case_unless_flags_say_otherwise() {
    let desk = package("name: Echo");
    assert_eq!(
        [desk.score("k", ""), desk.score("k", "4"), desk.score("k", "0")],
        [100.0, 0.0, 0.0]
    );
    desk.reads_any_saving_of("k", "k/problem.yaml");
    desk.write("k/data/secret/b/4.in", "yes 1.004\n").write("k/data/secret/b/4.ans", "YES 1.0\n");
    desk.write("k/data/invalid_input/5.in", "").write("k/data/secret/b/4.out", "no answer");
    assert!(!desk.accepts("k", "cat"));
    desk.write("k/data/secret/testdata.yaml", "output_validator_flags: float_tolerance 1e-2");
    assert!(desk.accepts("k", "cat"));
    desk.write(
        "k/data/secret/b/4.yaml",
        "output_validator_args: [float_tolerance, 1e-2, case_sensitive]",
    );
    assert!(!desk.accepts("k", "cat"));
}

#[test]
fn legacy_points_follow_the_flags_that_folders_hand_down() {
    let desk = scored_legacy("");
    let scores = ["", "0", "2", "3", "13"].map(|wrong| desk.score("k", wrong));
    assert_eq!(scores, [100.0, 100.0, 70.0, 30.0, 0.0]);
    desk.write("k/data/secret/b/testdata.yaml", "accept_score: 35\ngrader_flags: always_accept");
    assert_eq!(desk.score("k", "3"), 65.0);
    desk.write(
        "k/data/secret/b/testdata.yaml",
        "accept_score: 35\ngrader_flags: always_accept\non_reject: break",
    );
    assert_eq!([desk.score("k", "3"), desk.score("k", "4")], [30.0, 65.0]);
}

#[test]
fn a_linked_test_runs_once_and_counts_in_both_groups() {
    let desk = scored_legacy("");
    desk.run("cd k/data/secret/b; ln -s ../a/1.in ../a/1.ans .").exits(0);
    assert_eq!(desk.judge("k -- cat")["tests"].as_array().unwrap().len(), 5);
    assert_eq!(desk.score("k", "1"), 0.0);
}

#[test]
fn a_legacy_checker_gives_points() {
    let desk = scored_legacy("validation: custom score");
    desk.write("k/output_validators/check.py", checker("score.txt", "30", "12.5"));
    assert_eq!(desk.score_of("k", "sed 's/[13]/half/'"), 12.5 + (12.5 + 30.0) / 2.0);
}

#[test]
fn an_output_must_pass_every_checker() {
    let desk = package("validation: custom");
    for digit in [7, 8] {
        let checker = format!("import sys\nsys.exit(43 if input() == '{digit}' else 42)");
        desk.write(&format!("k/output_validators/not{digit}.py"), checker);
    }
    assert_eq!(
        ["echo 7", "echo 8", "echo 9"].map(|it| desk.accepts("k", it)),
        [false, false, true]
    );
}

#[test]
fn a_scoring_program_combines_the_groups() {
    let desk = scored_legacy("");
    let grader = "import sys\nresults = [line.split() for line in sys.stdin]\n\
                  print('AC', sum(float(it[1]) for it in results if it[0] == 'AC') / int(sys.argv[1]))";
    desk.write("k/data/secret/testdata.yaml", "grading: custom\ngrader_flags: '4'");
    for group in ["a", "b"] {
        desk.run(&format!("echo '\ngrading: default' >> k/data/secret/{group}/testdata.yaml"));
    }
    desk.refuses("k", "graders");
    desk.write("k/graders/grader.py", grader);
    assert_eq!([desk.score("k", ""), desk.score("k", "1")], [25.0, 17.5]);
    desk.write("k/graders/grader.py", "print('many')");
    desk.run("olymp judge --quick k -- cat").exits(3).complains("graders/grader.py");
}

#[test]
fn later_versions_share_out_points_and_have_dependencies() {
    let desk = package("problem_format_version: 2025-09\ntype: [scoring]\nconstants: {B: 60}");
    desk.write("k/data/secret/a/test_group.yaml", "max_score: 40");
    let second = "max_score: {{B}}\nscore_aggregation: sum\nrequire_pass: secret/a";
    desk.write("k/data/secret/b/test_group.yaml", second);
    assert_eq!(["0", "4", "1"].map(|wrong| desk.score("k", wrong)), [100.0, 70.0, 0.0]);
    desk.write("k/output_validator/check.py", checker("score_multiplier.txt", "1", "0.5"));
    assert_eq!(desk.score_of("k", "sed s/4/half/"), 85.0);
}

#[test]
fn the_draft_of_2024_infers_points_and_takes_a_score_as_a_share() {
    let desk = package("problem_format_version: 2023-07-draft\ntype: scoring");
    desk.write("k/data/secret/a/testdata.yaml", "scoring: {score: 20, aggregation: min}");
    desk.write("k/data/secret/b/testdata.yaml", "scoring: {aggregation: sum}");
    desk.write("k/output_validator/check.py", checker("score.txt", "1", "0.5"));
    assert_eq!(desk.score_of("k", "sed 's/[14]/half/'"), 10.0 + 60.0);
}

#[test]
#[ignore = "needs about half a minute"]
fn solutions_are_held_to_their_labels_and_give_the_time_limit() {
    let desk = package("");
    desk.write("k/problem.yaml", "").write("k/submissions/accepted/a.py", ECHO);
    desk.write("k/submissions/wrong_answer/b.py", "print(0)");
    desk.write("k/submissions/run_time_error/c.py", "1 / 0")
        .write("k/submissions/accepted/d.hs", "");
    desk.script("k/submissions/accepted/e.sh", "exit 1");
    desk.write(
        "k/input_validators/digit.py",
        "import sys\nsys.exit(42 if len(input()) == int(sys.argv[1]) else 43)",
    );
    desk.write("k/data/testdata.yaml", "input_validator_flags: '1'");
    desk.run("olymp inspect --verify k").exits(0).says("2048 MB");
    desk.write("k/submissions/wrong_answer/b.py", ECHO).run("olymp inspect --verify k").exits(1);
    desk.write("k/submissions/submissions.yaml", "wrong_answer: {required: [AC]}");
    desk.run("olymp inspect --verify k").exits(0);
    desk.run("echo 7 | olymp validate k").exits(0);
    desk.run("echo 77 | olymp validate k").exits(1);
    desk.write("k/domjudge-problem.ini", "timelimit='2.5'").run("olymp inspect k").says("2.5 s");
    desk.write("k/.timelimit", "7\n").run("olymp inspect k").says("7 s");
}

#[test]
fn what_would_be_misjudged_is_refused() {
    let desk = package("type: scoring");
    for (file, text, words) in [
        ("problem.yaml", "validation: custom interactive", "interactive"),
        ("problem.yaml", "type: [scoring, multi-pass]", "interactive"),
        ("problem.yaml", "type: submit-answer", "output-only"),
        ("include/cpp/main.cpp", "", "grader"),
        ("problem.yaml", "type: scoring\ngrading: {objective: min}", "objective"),
        ("problem.yaml", "problem_format_version: 2031-01", "2031-01"),
        ("problem.yaml", "validation: custom", "output_validators"),
        ("problem.yaml", "validator_flags: any_order", "any_order"),
        ("problem.yaml", "name: a\nlimits: {memory: much}", "line 2"),
        ("problem.yaml", "limits: {time_limit: 1e300}", "problem.yaml: a limit"),
        ("problem.yaml", "name: [a\nlimits: 1", "problem.yaml: "),
        ("data/secret/testdata.yaml", "args: [fast]", "`args`"),
        ("data/secret/testdata.yaml", "static_validation_score: 5", "static validation"),
        ("data/secret/testdata.yaml", "range: 100", "secret/testdata.yaml: `range`"),
        ("data/secret/a/1.files/more", "", "1.files"),
        ("data/secret/a/5.ans", "", "a/5.in: it is missing"),
        ("data/secret/a/5.in", "", "a/5.ans: it is missing"),
    ] {
        desk.refuses_with("k", file, text, words);
    }
    desk.write("k/data/secret/testdata.yaml", "acept_score: 5");
    desk.run("olymp judge --quick k -- cat").says("`acept_score`");
}

#[test]
fn yaml_that_is_huge_deep_or_multiplies_is_refused() {
    let desk = package("");
    let level = |it: usize| format!("a{it}: &a{it} [{}]\n", format!("*a{}, ", it - 1).repeat(9));
    let bomb = format!("a0: &a0 x\n{}name: *a12", String::from_iter((1..=12).map(level)));
    for text in [bomb, format!("name: {}", "[".repeat(100_000)), "# note\n".repeat(2 << 20)] {
        desk.refuses_with("k", "problem.yaml", &text, "problem.yaml: ");
    }
}

#[test]
fn links_may_not_leave_the_package_or_go_round() {
    let desk = package("");
    desk.write("outside", "1\n").run("ln -s ../../../../outside k/data/secret/a/x.in").exits(0);
    desk.write("k/data/secret/a/x.ans", "1\n").refuses("k", "x.in: it leads out of the package");
    desk.run("cd k/data/secret/a; rm x.*; ln -s .. up").exits(0);
    desk.refuses("k", "past the limit");
}

#[test]
fn a_package_that_lacks_tests_is_refused() {
    let desk = package("");
    desk.refuses_with("k", "data/secret/c/testdata.yaml", "", "secret/c: it holds no tests");
    let listed = "data:\n  secret:\n    data:\n    - a: {data: [{x: gen 1}, {y: gen 2}]}\n    - b: gen 3\n    - c: gen 4\n";
    assert!(desk.write("k/generators/generators.yaml", listed).accepts("k", r"sed 's/$/\v/'"));
    desk.refuses_with(
        "k",
        "generators/generators.yaml",
        &format!("{listed}    - d: gen 5\n"),
        "5 secret tests",
    );
    desk.run("rm -r k/data/secret").exits(0);
    desk.refuses("k", "only samples");
    assert!(desk.echo_tests(["own/#.in", "own/#.out"], [7]).accepts("k --tests own", "cat"));
}

#[test]
fn a_checker_that_leaves_no_score_gives_the_accept_score() {
    let desk = package("type: scoring\nvalidation: custom score");
    desk.write("k/data/testdata.yaml", "range: 0 100\ngrader_flags: ignore_sample");
    desk.write("k/data/secret/testdata.yaml", "accept_score: 7")
        .write("k/output_validators/v.py", "exit(42)");
    assert_eq!(desk.score("k", ""), 28.0);
}
