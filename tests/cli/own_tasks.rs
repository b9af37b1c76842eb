//! A task of the user's own: a folder of tests, and the parts that flags add to it.

use serde_json::{Value, json};

use crate::support::Desk;

const SUM: &str = "input()\nprint(sum(map(int, input().split())))\n";
/// Wrong if a number is negative.
const SUM_OF_SIZES: &str = "input()\nprint(sum(abs(int(it)) for it in input().split()))\n";
const GENERATOR: &str = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 9)\n\
                         print(n)\nprint(*(random.randint(-3, 20) for _ in range(n)))\n";

/// `t/` holds these tests, numbered from 1.
pub fn with_tests(tests: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (number, (input, answer)) in (1..).zip(tests) {
        desk.write(&format!("t/{number}.in"), input).write(&format!("t/{number}.out"), answer);
    }
    desk
}

fn sums() -> Desk {
    let tests =
        [("2\n1 2\n", "3\n"), ("4\n5 -7 1 -1\n", "-2\n"), ("2\n-4 9\n", "5\n"), ("1\n8\n", "8\n")];
    let desk = with_tests(&tests);
    desk.write("right.py", SUM).write("wrong.py", SUM_OF_SIZES).write("gen.py", GENERATOR);
    desk
}

fn first_finding(report: &Value) -> (&str, Option<u64>) {
    let finding = &report["findings"][0];
    (finding["name"].as_str().unwrap_or("none"), finding["line"].as_u64())
}

#[test]
fn a_folder_is_a_task_and_a_built_in_name_wins() {
    let desk = sums();
    let report = desk.judge("t right.py");
    assert_eq!((&report["score"], &report["max_score"]), (&json!(100), &json!(100)));
    assert!(report["notes"].to_string().contains("time limit"), "{report}");
    desk.run("mv t cups").exits(0);
    assert_eq!(desk.judge("./cups right.py")["verdict"], "AC");
    assert_eq!(desk.judge("cups right.py")["tests"][0]["name"], "0a-sample");
    desk.run("olymp judge right.py").exits(2).complains("olymp judge TASK right.py");
    desk.run("olymp judge cpus right.py").exits(2).complains("threshold, pebbles, cups");
    desk.run("olymp judge ./cups wrong.py --save cups/1.out").exits(2).complains("same file");
}

#[test]
fn with_tests_alone_the_smallest_failing_test_is_shown() {
    let report = sums().diagnose("t wrong.py");
    let example = json!({
        "input": "2\n-4 9\n", "answer": "5\n", "output": "13\n", "test": "3", "inferred": false
    });
    assert_eq!((&report["score"], &report["example"]), (&json!(50), &example));
}

#[test]
#[ignore = "needs about 10 s"]
fn the_diagnosis_takes_words_and_any_order_of_reading() {
    let desk = with_tests(&[("ab -1.5\n", "YES\n"), ("c 2\n", "NO\n"), ("xyz -7\n", "YES\n")]);
    let ask = "word, x = input().split()\n";
    for (rest, finding) in [
        ("print('YES' if float(x) < 0 else 'NO')", ("none", None)),
        ("print('Yes' if float(x) < 0 else 'No')", ("misspelt-word", Some(2))),
        ("print('Answer:', 'YES' if float(x) < 0 else 'NO')", ("prompts", Some(2))),
        ("print('YES' if int(x) < 0 else 'NO')", ("bad-number", Some(2))),
        ("print('YES' if float(word) < 0 else 'NO')", ("reading-order", Some(1))),
        ("print('YES' if float(x) > 0 else 'NO')", ("small-change", Some(2))),
    ] {
        let report = desk.write("a.py", format!("{ask}{rest}\n")).diagnose("t a.py");
        assert_eq!(first_finding(&report), finding, "{rest}: {report}");
    }
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_large_number_is_no_sign_of_an_endless_loop() {
    let desk = with_tests(&[("3\n", "6\n"), ("4000000000\n", "8000000002000000000\n")]);
    desk.write(
        "a.py",
        "total = 0\nfor i in range(int(input()) + 1):\n    total += i\nprint(total)\n",
    );
    let report = desk.diagnose("t a.py --time-limit 0.3");
    assert_eq!((&report["verdict"], first_finding(&report).0), (&json!("TLE"), "too-slow"));
}

#[test]
fn numbers_may_differ_by_the_tolerance() {
    let desk = with_tests(&[("3\n", "0.333333333\n"), ("-8\n", "-0.125000000\n")]);
    desk.write("a.py", "print('%.4f' % (1 / int(input())))\n");
    assert_eq!(desk.judge("t a.py --tolerance 1e-4")["verdict"], "AC");
    for flag in ["", "--tolerance 1e-9"] {
        assert_eq!(
            first_finding(&desk.diagnose(&format!("t a.py {flag}"))),
            ("precision", Some(1))
        );
    }
    desk.run("echo .3333334 | olymp check t t/1.in - --tolerance 1e-6").exits(0);
    desk.run("echo .3333334 | olymp check t t/1.in -").exits(0).complains("olymp guesses");
    desk.run("echo .3334 | olymp check t t/1.in - --tolerance 1e-6").exits(1).says(".3334");
}

#[test]
fn the_checker_decides_and_may_give_part_of_the_points() {
    let desk = with_tests(&[("6\n", "2 3\n"), ("10\n", "2 5\n")]);
    let checker = "import sys\nn, mine = (open(it).read().split() for it in sys.argv[1:3])\n\
                   a, b = map(int, mine)\n\
                   if a * b != int(n[0]):\n    sys.exit('another product')\n\
                   if a == 1:\n    print('points 0.5 a dull factor', file=sys.stderr)\n    sys.exit(7)\n";
    desk.write("check.py", checker);
    for (factors, verdict, score) in
        [("n // 2, 2", "AC", 100), ("1, n", "WA", 50), ("n, n", "WA", 0)]
    {
        desk.write("a.py", format!("n = int(input())\nprint({factors})\n"));
        let report = desk.judge("t a.py --checker check.py");
        assert_eq!((&report["verdict"], &report["score"]), (&json!(verdict), &json!(score)));
    }
    desk.run("olymp judge t a.py --quick --checker check.py").exits(1).says("another product");
}

#[test]
#[ignore = "needs about 10 s"]
fn points_on_a_new_input_are_held_against_those_of_the_answer() {
    let desk = sums();
    desk.write("k/problem.yaml", "type: scoring\nvalidation: custom score\n")
        .write("k/.timelimit", "1");
    desk.write("k/data/secret/1.in", "2\n1 2\n").write("k/data/secret/1.ans", "3\n");
    desk.write(
        "k/output_validators/check.py",
        "import sys\n\
         is_right = input() == open(sys.argv[2]).read().strip()\n\
         open(sys.argv[3] + 'score.txt', 'w').write('0.5' if is_right else '0.25')\nsys.exit(42)\n",
    );
    assert_eq!(desk.judge("k right.py")["verdict"], "AC");
    let stress = "olymp stress k wrong.py --model right.py --generator gen.py --quick";
    desk.run(stress).exits(1).says("only 0.25");
}

#[test]
fn a_broken_checker_is_never_a_verdict() {
    let desk = sums();
    for (name, checker, cause) in [
        ("c.py", "print(1 // 0)", "ZeroDivisionError"),
        ("c.py", "raise SystemExit(3)", "exit code 3"),
        ("c.c", "int main() { return *(volatile int *)0; }", "crashes"),
        ("c.c", "int main( {", "does not compile"),
    ] {
        let ran =
            desk.write(name, checker).run(&format!("olymp judge t right.py --checker {name}"));
        assert_eq!(ran.exits(3).complains("the checker").complains(cause).stdout, "");
    }
    desk.run("olymp inspect t --checker c.c").exits(3);
    desk.run("olymp check t t/1.in t/1.out --validator c.c").exits(3);
}

#[test]
#[ignore = "waits ten seconds"]
fn a_checker_that_hangs_is_stopped() {
    let ran = sums().write("c.py", "while True: pass").run("olymp judge t right.py --checker c.py");
    ran.exits(3).complains("does not end");
}

#[test]
fn the_model_answers_the_inputs_that_have_no_answer() {
    let desk = sums();
    desk.run("rm t/*.out; olymp judge t right.py").exits(2).complains("1.in").complains("--model");
    assert_eq!(desk.judge("t wrong.py --model right.py")["score"], 50);
    desk.write("t/1.out", "4").run("olymp judge t right.py --model right.py").exits(3);
    desk.write("t/1.out", "3");
    desk.write("bad.py", "print(").run("olymp judge t right.py --model bad.py").exits(3);
    desk.write("new", "1\n-6\n").run("echo -6 | olymp check t new - --model right.py").exits(0);
}

#[test]
fn a_model_and_a_generator_are_a_task() {
    let (desk, parts) = (sums(), "--model right.py --generator gen.py --quick");
    desk.run(&format!("olymp stress wrong.py {parts} --save kept")).exits(1).says("WA");
    assert!(desk.read("kept").contains('-'));
    desk.run(&format!("olymp stress {parts} --seconds 0.2 -- python3 right.py")).exits(0);
    desk.run("olymp stress wrong.py --model right.py").exits(2).complains("--generator");
    desk.write("gen.py", "print('x')");
    desk.run(&format!("olymp stress wrong.py {parts}")).exits(3).complains("the model right.py");
}

#[test]
fn a_validator_is_asked() {
    let desk = sums();
    desk.run("olymp validate t t/1.in").exits(2).complains("--validator");
    desk.write("v.py", "input()\nif '-' in input():\n    raise SystemExit('a negative number')\n");
    desk.run("olymp validate t t/1.in --validator v.py").prints("t/1.in: valid\n");
    desk.run("olymp validate t t/*.in --validator v.py")
        .exits(1)
        .complains("2.in is not valid: a neg");
}

#[test]
fn a_class_is_graded_on_paths_and_built_in_tasks_together() {
    let desk = sums();
    desk.run("mv t sums; mkdir -p k/Ona k/Jan; cp tasks/cups/solution.py k/Ona/cups.py").exits(0);
    desk.write("k/Ona/first.py", SUM)
        .write("k/Jan/sums.py", SUM_OF_SIZES)
        .write("k/Jan/kwa.py", "");
    let ran = desk.run("olymp grade k --task sums --task cups --quick --json");
    let class: Value = serde_json::from_str(&ran.exits(0).stdout).unwrap();
    let [jan, ona] = [0, 1].map(|at| &class["pupils"][at]);
    assert_eq!(
        (&ona["points"], &ona["total"]),
        (&json!({ "sums": 100, "cups": 100 }), &json!(200))
    );
    assert_eq!(
        (&jan["points"], &jan["not_graded"][0]["cause"]),
        (&json!({ "sums": 50 }), &json!("other-task"))
    );
    desk.run("olymp grade k --task sums --task ./sums").exits(2).complains("two tasks");
}

#[test]
fn inspect_says_what_is_missing() {
    let desk = sums();
    desk.run("olymp inspect t").exits(0).says("Tests: 4").says("--model").says("--validator");
    let ran = desk.run("olymp inspect t --model right.py --generator gen.py --json");
    let found: Value = serde_json::from_str(&ran.exits(0).stdout).unwrap();
    assert_eq!((&found["format"], &found["model"]), (&json!("plain"), &json!("right.py")));
    assert_eq!(
        found["missing"],
        json!([{ "part": "validator", "why": "the task has no validator" }])
    );
    desk.run("olymp inspect t --model wrong.py").says("gives another answer on test 3");
}
