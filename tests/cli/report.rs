//! What a pupil sees: one screen, in their language.

use serde_json::Value;

use crate::support::Desk;

const CRASH: &str = "def f(): return 1 // 0\nprint(f())\n";
const JUDGE: &str = "olymp judge cups --tests sample a.py";

fn with_crash() -> Desk {
    let desk = Desk::with_sample("cups");
    desk.write("a.py", CRASH);
    desk
}

#[test]
#[ignore = "needs about 10 s"]
fn the_input_the_verdict_and_the_finding_end_the_report_and_nothing_stands_twice() {
    let desk = with_crash();
    let report = desk.run("olymp judge threshold a.py").exits(1).stdout.clone();
    let lines = Vec::from_iter(report.lines());
    let screen = lines[lines.len().saturating_sub(24)..].join("\n");
    let parts = ["Right answer", "RE (runtime error), 0 of 100", "Finding [division-by-zero]"];
    let places = parts.map(|part| screen.find(part).unwrap_or_else(|| panic!("{part}: {report}")));
    assert!(places.is_sorted() && lines.iter().all(|it| it.chars().count() <= 80), "{report}");
    for once in ["ZeroDivisionError", "return 1 // 0", "RE (runtime"] {
        assert_eq!(report.matches(once).count(), 1, "{once}: {report}");
    }
    desk.run(&format!("{JUDGE} --verbose")).says("First failure").says("Traceback");
    assert_eq!(desk.run("olymp judge cups a.py --quick").stdout.matches("(ours)").count(), 1);
}

#[test]
fn text_wraps_at_the_width_of_the_terminal() {
    let desk = with_crash();
    let shown =
        desk.run(&format!("NO_COLOR=1 script -qc 'stty cols 50 rows 24; {JUDGE} 2>&-' /dev/null"));
    let longest = shown
        .says("[division-by-zero]")
        .stdout
        .lines()
        .map(|it| it.trim_end().chars().count())
        .max();
    assert!(longest.is_some_and(|it| (40..=50).contains(&it)), "{}", shown.stdout);
}

#[test]
fn the_language_comes_from_the_flag_or_else_from_the_locale() {
    let desk = with_crash();
    for (setting, flag, words) in [
        ("LANG=pl_PL.UTF-8", "", "błąd wykonania"),
        ("LANG=pl_PL.UTF-8 LC_MESSAGES=lt_LT", "", "vykdymo klaida"),
        ("LC_MESSAGES=lt_LT LC_ALL=C", "", "runtime error"),
        ("LC_ALL=lt_LT LANGUAGE=de:pl:en", "", "błąd wykonania"),
        ("LANGUAGE=pl", "--lang lt", "vykdymo klaida"),
        ("LANG=de_DE", "", "runtime error"),
    ] {
        desk.run(&format!("{setting} {JUDGE} --quick {flag}")).exits(1).says(words);
    }
    desk.run("olymp judge cups nic.py --lang pl").exits(3).complains("nie ma takiego pliku");
    desk.run("olymp inspect sample --lang lt").exits(0).says("Limitai");
    desk.run("olymp judge Zad2.py").exits(2).complains("olymp judge TASK Zad2.py");
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn only_the_flag_changes_the_prose_of_json() {
    let desk = with_crash();
    let lines = [
        format!("{JUDGE} --json"),
        format!("LANG=pl {JUDGE} --json"),
        format!("{JUDGE} --json --lang pl"),
    ];
    let [english, by_locale, polish] = lines.map(|line| {
        serde_json::from_str::<Value>(&desk.run(&line).stdout).unwrap()["findings"][0].clone()
    });
    assert_eq!((&english, &english["name"]), (&by_locale, &polish["name"]));
    assert_ne!(english["text"], polish["text"]);
}

#[test]
fn each_save_is_judged_and_the_failing_test_runs_first() {
    let desk = Desk::new();
    desk.write("t/1.in", "1").write("t/1.out", "1").write("t/2.in", "2").write("t/2.out", "2");
    desk.write("a.py", "print(1)").write("b.py", "print(input())");
    let watch = "olymp judge t a.py --watch --quick --json > out &";
    let rounds = |count| format!("wait_until '[ $(wc -l < out) = {count} ]'");
    desk.run(&format!("touch out; {watch} {}; mv b.py a.py; {}; kill $!", rounds(1), rounds(2)))
        .exits(0);
    let reports = desk.read("out");
    let rounds = reports.lines().map(|line| {
        let report: Value = serde_json::from_str(line).unwrap();
        format!("{} {}", report["verdict"], report["tests"][0]["name"])
    });
    assert_eq!(Vec::from_iter(rounds), [r#""WA" "1""#, r#""AC" "2""#]);
}

#[test]
fn watching_takes_in_new_tests_and_a_saved_header() {
    let desk = Desk::new();
    desk.write("t/1.in", "1\n").write("t/1.out", "1\n").write("lib/one.h", "#define N 1\n");
    desk.write(
        "a.c",
        "#include <stdio.h>\n#include \"lib/one.h\"\nint main() { printf(\"%d\", N); }\n",
    );
    let round = |count| format!("wait_until '[ $(wc -l < out) = {count} ]'");
    let add_a_test = "echo 2 > t/2.in; echo 2 > t/2.out; echo >> a.c";
    let steps = [&round(1), add_a_test, &round(2), "echo '#define N 3' > lib/one.h", &round(3)];
    let watch = "touch out; olymp judge t a.c --watch --save t/failing.in --quick --json > out &";
    desk.run(&format!("{watch} {}; kill $!", steps.join("; "))).exits(0);
    let score = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["score"].clone();
    assert_eq!(Vec::from_iter(desk.read("out").lines().map(score)), [100, 50, 0]);
}
