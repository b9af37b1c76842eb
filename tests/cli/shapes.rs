//! New inputs for a task that has no generator: they are made from the shape of its tests.

use serde_json::{Value, json};

use crate::own_tasks::with_tests;
use crate::support::{Desk, utf16};

const SHAPE: &str = "N, 1..40\nthen N integers, -9..30";
const READ: &str = "input()\na = list(map(int, input().split()))\n";
const CAVEAT: &str = "inferred from other inputs";
/// Refuses an input that has a -1.
const VALIDATOR: &str = "input()\nassert '-1' not in input().split()\n";

/// The task is to print the greatest number. `wrong.py` fails if all are negative, which only the
/// longest test shows.
fn maxima() -> Desk {
    let long = format!("40\n{}\n", ["-9 -2 -5 -5 -7"; 8].join(" "));
    let tests = [("1\n7\n", "7"), ("3\n0 30 0\n", "30"), ("4\n5 -3 12 5\n", "12"), (&long, "-2")];
    let desk = with_tests(&tests);
    desk.write("right.py", format!("{READ}print(max(a))\n"));
    desk.write("wrong.py", format!("{READ}print(max(a + [0]))\n")).write("v.py", VALIDATOR);
    desk
}

fn inspected(desk: &Desk, arguments: &str) -> Value {
    let ran = desk.run(&format!("olymp inspect t --json {arguments}"));
    serde_json::from_str::<Value>(&ran.exits(0).stdout).unwrap()["shape"].clone()
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn judge_shows_a_small_input_and_says_that_it_is_inferred() {
    let desk = maxima();
    let report = desk.diagnose("t wrong.py --model right.py");
    let example = json!({ "input": "1\n-1\n", "answer": "-1\n", "output": "0\n", "test": null, "inferred": true });
    assert_eq!((&report["example"], &report["score"]), (&example, &json!(75)));
    desk.run("olymp judge t wrong.py --model right.py").exits(1).says(CAVEAT);
}

#[test]
fn an_accepted_solution_is_not_blamed_for_an_inferred_input() {
    let desk = maxima();
    desk.write("a.py", format!("{READ}print(max(a) if len(a) in (1, 3, 4, 40) else 'no')\n"));
    let report = desk.diagnose("t a.py --model right.py");
    assert_eq!(
        (&report["score"], &report["findings"], &report["example"]),
        (&json!(100), &json!([]), &Value::Null)
    );
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn what_is_shown_saved_or_printed_has_passed_the_validator() {
    let (desk, parts) = (maxima(), "--model right.py --validator v.py");
    let example = &desk.diagnose(&format!("t wrong.py {parts}"))["example"];
    assert_eq!((&example["input"], &example["inferred"]), (&json!("1\n-2\n"), &json!(false)));
    let ran = desk.run(&format!("olymp stress t wrong.py {parts} --quick --save kept"));
    assert!(!ran.exits(1).stdout.contains(CAVEAT) && desk.read("kept") == "1\n-2\n");
    let printed = |flag| {
        desk.run(&format!("for s in 1 2 3 4 5 6; do olymp gen t --size 30 --seed $s {flag}; done"))
            .stdout
    };
    assert!(printed("").contains("-1") && !printed("--validator v.py").contains("-1"));
}

#[test]
fn stress_needs_no_generator() {
    let desk = maxima();
    desk.run("olymp stress t wrong.py --model right.py --quick --save kept").exits(1).says(CAVEAT);
    assert_eq!(desk.read("kept"), "1\n-1\n");
    desk.run("olymp stress t right.py --model right.py --seconds 0.2").exits(0);
}

#[test]
fn the_input_of_a_generator_is_shrunk_within_the_shape_of_its_outputs() {
    let desk = maxima();
    let generator = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(2, 3)\n\
                     print(n)\nprint(*sorted(random.sample(range(-900, -2), n)))\n";
    desk.write("gen.py", generator);
    desk.run("olymp stress wrong.py --model right.py --generator gen.py --quick --save kept")
        .exits(1);
    let kept: Vec<i32> = desk.read("kept").split_whitespace().flat_map(str::parse).collect();
    assert!(matches!(kept[..], [2, first, second] if first + 1 == second), "{kept:?}");
}

#[test]
fn gen_gives_the_same_input_for_the_same_arguments() {
    let desk = maxima();
    let [first, again, other] =
        [5, 5, 6].map(|seed| desk.run(&format!("olymp gen t --size 20 --seed {seed}")));
    assert!(first.exits(0).complains(CAVEAT).stdout.starts_with("20\n"));
    assert!(first.stdout == again.stdout && first.stdout != other.stdout);
    desk.run("olymp gen t --size 99").exits(0).says("40\n").complains("so it is 40");
}

#[test]
fn the_text_of_a_shape_is_printed_edited_and_taken_back() {
    let desk = maxima();
    desk.run("olymp inspect t").exits(0).says(SHAPE);
    let edited = "N, 1..40\nthen N integers, 7..7";
    let saved = format!("\u{feff}{}\r\n", edited.replace('\n', "\r\n"));
    for file in [edited.into(), saved.into_bytes(), utf16(edited)] {
        desk.write("mine.txt", file)
            .run("olymp gen t --size 3 --shape mine.txt")
            .exits(0)
            .says("3\n7 7 7\n");
    }
    assert_eq!(inspected(&desk, "--shape mine.txt"), json!({ "text": edited, "trusted": true }));
    desk.run("olymp inspect t --shape mine.txt").says("test 2 does not fit the given shape");
    desk.write("mine.txt", "N\nN integers, 9..1");
    desk.run("olymp gen t --shape mine.txt").exits(2).complains("mine.txt, line 2: expected");
}

#[test]
fn a_shape_on_which_the_model_fails_is_not_used() {
    let desk = maxima();
    desk.write("fussy.py", format!("{READ}assert len(a) != 2\nprint(max(a))\n"));
    assert_eq!(inspected(&desk, "--model fussy.py"), json!({ "text": SHAPE, "trusted": false }));
    let report = desk.diagnose("t wrong.py --model fussy.py");
    assert_eq!(
        (&report["example"]["test"], &report["example"]["inferred"]),
        (&json!("4"), &json!(false))
    );
    let notes = report["notes"].to_string();
    assert!(
        ["not learnt", "--shape", "--generator"].iter().all(|it| notes.contains(it)),
        "{notes}"
    );
    desk.run("olymp gen t --model fussy.py").exits(2).complains("the model fails");
}

#[test]
fn a_shape_on_which_right_solutions_disagree_is_not_used() {
    let desk = maxima();
    let package = "mkdir -p t/data/secret t/submissions/accepted; echo 'name: Maxima' > t/problem.yaml; \
                   for n in 1 2 3 4; do mv t/$n.in t/data/secret; mv t/$n.out t/data/secret/$n.ans; done; \
                   cp right.py t/submissions/accepted";
    desk.run(package).exits(0);
    desk.run("olymp gen t").exits(0);
    desk.write("t/submissions/accepted/other.py", format!("{READ}print(max(a) + (len(a) == 2))\n"));
    desk.run("olymp gen t").exits(2).complains("disagree");
}

#[test]
fn an_unsafe_kind_of_shape_is_used_only_with_a_validator() {
    let desk = with_tests(&[("4\n(())\n", "2"), ("2\n()\n", "1"), ("6\n()(())\n", "2")]);
    desk.run("olymp gen t").exits(2).complains("brackets").complains("--shape");
    desk.write(
        "v.py",
        "input()\ns = input()\nwhile '()' in s:\n    s = s.replace('()', '')\nassert not s\n",
    );
    desk.run("olymp gen t --size 2 --validator v.py").prints("2\n()\n");
}
