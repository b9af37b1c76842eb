//! The diagnosis names the cause and its line. Each case is a right solution with one fault put in.

use serde_json::{Value, json};

use crate::support::{Desk, tasks};

/// The task, a file's name, and a right solution.
type Right = (&'static str, &'static str, &'static str);

const CUPS_IN_C: Right = (
    "cups",
    "a.c",
    r#"#include <stdio.h>
int cups[2000];
int main(void) {
    int n, p, q, cup;
    int total = 0;
    scanf("%d %d", &n, &p);
    for (int i = 0; i < n; i++) scanf("%d", &cups[i]), total += cups[i];
    for (int i = n - 1; i >= 0; i--) {
        cups[i] = total < p ? total : p;
        total -= cups[i];
    }
    scanf("%d", &q);
    while (q--) {
        scanf("%d", &cup);
        printf("%d\n", cups[cup - 1]);
    }
    return 0;
}"#,
);

const THRESHOLD_IN_CPP: Right = (
    "threshold",
    "a.cpp",
    r#"#include <algorithm>
#include <cstdio>
#include <vector>
long long read() { long long x; scanf("%lld", &x); return x; }
int main() {
    int n = read();
    std::vector<long long> sums(n);
    for (auto &value : sums) value = read();
    std::sort(sums.begin(), sums.end(), [](long long a, long long b) { return a > b; });
    for (int i = 1; i < n; i++) sums[i] += sums[i - 1];
    for (int q = read(); q > 0; q--) {
        long long wanted = read();
        int low = 0, high = n - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (sums[middle] < wanted) low = middle + 1;
            else high = middle;
        }
        printf("%d\n", low + 1);
    }
}"#,
);

const CUPS_IN_PYTHON: Right = (
    "cups",
    "a.py",
    "n, p = map(int, input().split())
total = sum(map(int, input().split()))
q = int(input())
for _ in range(q):
    cup = int(input())
    left = total - (n - cup) * p
    print(max(0, min(p, left)))
",
);

const PEBBLES_IN_CPP: Right = (
    "pebbles",
    "a.cpp",
    r#"#include <cstdio>
#include <map>
int smaller[1000001];
int read() {
    int size = 0, c, weight = 10;
    while ((c = getchar_unlocked()) >= '0') size = size * 10 + (c - '0') * 100;
    while (c > ' ' && (c = getchar_unlocked()) > ' ') size += (c - '0') * weight, weight /= 10;
    return size;
}
int main() {
    for (int n = read() / 100; n > 0; n--) smaller[read() + 1]++;
    for (int i = 0; i < 1000000; i++) smaller[i + 1] += smaller[i];
    long long lead = 0;
    for (int q = read() / 100, sign = 1; q > 0; q--, sign = -sign) {
        int position = smaller[read()] + 1;
        lead += sign * position;
        printf("%d\n", position);
    }
    puts(lead > 0 ? "Martynas" : lead < 0 ? "Vytis" : "LYGIOSIOS");
}"#,
);

fn report_on((task, file, right): Right, changes: &[(&str, &str)], options: &str) -> Value {
    let mut source = right.to_owned();
    for (old, new) in changes {
        assert!(source.contains(old), "{old}");
        source = source.replacen(old, new, 1);
    }
    Desk::new().write(file, source).diagnose(&format!("{task} {file} {options}"))
}

#[track_caller]
fn finds(right: Right, change: (&str, &str), verdict: &str, name: &str, line: usize) -> Value {
    let report = report_on(right, &[change], "--time-limit 0.5");
    assert_eq!(report["verdict"], verdict, "{report}");
    leads_with(&report, name, line);
    report
}

/// A line of 0 stands for none.
#[track_caller]
fn leads_with(report: &Value, name: &str, line: usize) {
    let first = &report["findings"][0];
    let wanted = [json!(name), json!((line > 0).then_some(line))];
    assert_eq!([&first["name"], &first["line"]], wanted.each_ref(), "{}", report["findings"]);
}

#[track_caller]
fn says(report: &Value, field: &str, words: &str) {
    assert!(report[field].to_string().contains(words), "no `{words}` in {}", report[field]);
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_right_solution_draws_no_finding_whatever_its_style() {
    let habits = [
        (
            "int main() {",
            "#include <cstdlib>\n#define int long long\nint deep(int n) { return n ? deep(n - 1) + 1 : 0; }\nsigned main() {",
        ),
        (
            "printf(\"%d\\n\", low + 1);\n    }",
            "printf(\"%d\\n\", low + 1);\n    }\nfprintf(stderr, \"%lld\", deep(n)); system(\"pause\"); new int;",
        ),
        (
            "for (int i = 1",
            "auto or_equal = [](int a, int b) { return a >= b; };\n\
             n += std::max_element(sums.begin(), sums.end(), or_equal) == sums.end();\nfor (int i = 1",
        ),
        ("sums.begin(), sums.end()", "&sums[0], &sums[n]"),
        (
            "int n = read();",
            "#ifdef LOCAL\nfreopen(\"a.txt\", \"r\", stdin);\n#endif\nint n = read();",
        ),
    ];
    let mut reports = vec![report_on(THRESHOLD_IN_CPP, &habits, "")];
    reports.extend([CUPS_IN_C, CUPS_IN_PYTHON, PEBBLES_IN_CPP].map(|it| report_on(it, &[], "")));
    for task in tasks() {
        reports.push(Desk::new().diagnose(&format!("{task} tasks/{task}/solution.rs")));
    }
    for report in reports {
        assert_eq!(
            [&report["verdict"], &report["findings"]],
            [&json!("AC"), &json!([])],
            "{report}"
        );
    }
}

#[test]
fn undefined_behaviour_is_found_even_where_it_scores_in_full() {
    finds(CUPS_IN_C, ("cups[2000]", "cups[1999]"), "AC", "out-of-bounds", 7);
    let peek = "volatile long long next = sums[n]; for (int q";
    finds(THRESHOLD_IN_CPP, ("for (int q", peek), "AC", "out-of-bounds", 11);
}

#[test]
fn a_harmless_habit_does_not_turn_the_checks_off() {
    let peek = ("for (int q", "volatile long long next = sums[n]; for (int q");
    let ends = ("sums.begin(), sums.end()", "&sums[0], &sums[n]");
    leads_with(&report_on(THRESHOLD_IN_CPP, &[peek, ends], ""), "out-of-bounds", 11);
    let inline = ("int cups[2000];", "int cups[1999]; inline int same(int x) { return x; }");
    leads_with(&report_on(CUPS_IN_C, &[inline, ("= 0;", "= same(0);")], ""), "out-of-bounds", 7);
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_harmless_habit_does_not_take_the_blame() {
    let changes = [
        ("int n, p, q", "long long q; int n, p"),
        ("\"%d\", &q", "\"%ld\", &q"),
        ("total -=", "total +="),
    ];
    leads_with(&report_on(CUPS_IN_C, &changes, ""), "small-change", 10);
    let logs = [("n, p =", "open('debug.txt', 'w').write('start')\nn, p ="), ("* p", "* [p][q]")];
    leads_with(&report_on(CUPS_IN_PYTHON, &logs, ""), "out-of-bounds", 7);
}

#[test]
fn a_faulty_test_is_not_held_against_the_solution() {
    let desk = Desk::new();
    desk.write("a.cpp", PEBBLES_IN_CPP.2).write("a.py", CUPS_IN_PYTHON.2);
    desk.write("far/a.in", "1\n10000\n0\n").write("far/a.out", "LYGIOSIOS");
    desk.write("wrapped/a.in", "2 5\n3\n4\n1\n2\n").write("wrapped/a.out", "5");
    desk.write("wrong/a.in", "2 5\n3 4\n1\n2\n").write("wrong/a.out", "4");
    for arguments in [
        "pebbles a.cpp --tests far",
        "cups a.py --tests wrapped",
        "cups a.py --tests wrong --memory-limit 3",
    ] {
        let report = desk.diagnose(arguments);
        assert!(report["findings"][0].is_null() && report["example"].is_null(), "{report}");
    }
}

#[test]
#[ignore = "needs about half a minute"]
fn memory_that_is_taken_up_front_is_no_endless_loop() {
    let change = ("q = int", "table = [0] * 10**7  # room\nq = int");
    leads_with(&report_on(CUPS_IN_PYTHON, &[change], "--memory-limit 40"), "growing-memory", 3);
    let change = ("int n =", "std::vector<long long> room(70000000, 1);\nint n = room[9] - 1 +");
    leads_with(&report_on(THRESHOLD_IN_CPP, &[change], ""), "growing-memory", 6);
}

#[test]
fn no_change_is_credited_with_what_an_unoptimised_build_does() {
    let fickle = ("total = 0;", "total = 0;\n#ifdef __OPTIMIZE__\ntotal++;\n#endif");
    for name in ["a.c", "a.cpp"] {
        let report = report_on(("cups", name, CUPS_IN_C.2), &[fickle], "");
        assert_eq!(report["verdict"], "WA");
        assert!(!report["findings"].to_string().contains("small-change"), "{report}");
    }
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_crash_gets_its_cause_its_line_and_a_small_input() {
    let report = finds(
        CUPS_IN_C,
        ("total -= cups[i]", "total -= cups[i] + (n + p) / cups[i] / 9000"),
        "RE",
        "division-by-zero",
        10,
    );
    assert!(
        report["example"]["input"].as_str().unwrap().split_whitespace().count() <= 6,
        "{report}"
    );
    let endless = "int down(int n) { volatile int here = n; return down(n + 1) + here; }\nint main(void) { down(0);";
    let report = report_on(CUPS_IN_C, &[("int main(void) {", endless)], "--memory-limit 8");
    assert_eq!(report["findings"][0]["name"], "stack-overflow", "{report}");
}

#[test]
#[ignore = "needs about 10 s"]
fn an_executable_with_a_sanitizer_is_read_and_its_legend_is_not_shown() {
    let desk = Desk::new();
    desk.write("a.c", CUPS_IN_C.2.replace("2000", "2"));
    let ran = desk.run("gcc -fsanitize=address -fno-common -no-pie a.c -o a && olymp judge cups a");
    assert!(!ran.exits(1).says("[out-of-bounds]").says("SUMMARY").stdout.contains("redzone"));
}

#[test]
#[ignore = "needs about a minute"]
fn each_way_of_being_slow_is_told_apart() {
    let report = finds(THRESHOLD_IN_CPP, ("middle + 1", "middle"), "TLE", "endless-loop", 16);
    says(&report, "findings", "low = middle + 1");
    let scan = "while (sums[low] < wanted) low++; high = low;\nwhile (low < high)";
    let report = finds(THRESHOLD_IN_CPP, ("while (low < high)", scan), "TLE", "too-slow", 14);
    says(&report, "findings", "Each query");
    says(&report, "notes", "the answers are right");
    let copying = [
        (
            "int main",
            "[[gnu::noipa]] long long at(std::vector<long long> all, int i) { return all[i]; }\nint main",
        ),
        ("sums[middle]", "at(sums, middle)"),
    ];
    leads_with(&report_on(THRESHOLD_IN_CPP, &copying, "--time-limit 0.3"), "copied-argument", 5);
    let report = report_on(THRESHOLD_IN_CPP, &[("a > b", "a >= b")], "--time-limit 0.5");
    leads_with(&report, "comparison", 9);
    let report = report_on(
        PEBBLES_IN_CPP,
        &[("position);", "position); fflush(stdout);")],
        "--time-limit 0.2",
    );
    leads_with(&report, "flush", 17);
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn what_holds_the_memory_is_named() {
    let wide = [
        ("int smaller[1000001];", "long long smaller[1000001], all[1000001];"),
        ("i++) smaller", "i++) all[i] = i, smaller"),
    ];
    let report = report_on(PEBBLES_IN_CPP, &wide, "");
    says(&report, "findings", "`all` on line 3 takes 7.6 MB");
    let tree = [
        ("int main() {", "std::map<int, int> seen;\nint main() {"),
        ("lead += sign", "seen[q] = 1;\nlead += sign"),
    ];
    let report = report_on(PEBBLES_IN_CPP, &tree, "");
    assert_eq!(
        [&report["verdict"], &report["findings"][0]["line"]],
        [&json!("MLE"), &json!(17)],
        "{report}"
    );
    says(&report, "findings", "`seen`, from line 10");
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_limit_does_not_hide_a_wrong_answer() {
    let report =
        report_on(CUPS_IN_PYTHON, &[("max(0, min(p, left))", "max(0, left)")], "--memory-limit 3");
    assert_eq!(
        [&report["verdict"], &report["findings"][0]["name"]],
        [&json!("MLE"), &json!("no-cap")]
    );
    let report = report_on(CUPS_IN_PYTHON, &[], "--memory-limit 3");
    assert_eq!(report["findings"], json!([]));
    says(&report, "notes", "the answers are right");
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    let report = report_on(THRESHOLD_IN_CPP, &[("a > b", "a < b"), ("low + 1)", "low)")], "");
    says(&report, "findings", "\"smallest-first\"");
    says(&report, "findings", "\"zero-based\"");
}

#[test]
#[ignore = "needs about half a minute"]
fn an_unknown_slip_is_found_by_mending_it() {
    let report =
        finds(THRESHOLD_IN_CPP, ("high = n - 1", "high = n - 2"), "WA", "small-change", 13);
    says(&report, "findings", "high = n - 1");
    finds(CUPS_IN_C, ("total -= cups[i]", "total += cups[i]"), "WA", "small-change", 10);
    let kept = ("    left = total - (n - cup) * p", "    left = total = total - (n - cup) * p");
    finds(CUPS_IN_PYTHON, kept, "WA", "carry-over", 6);
}

#[test]
fn a_change_is_tried_without_the_checks_that_newer_libraries_add() {
    // What gcc 15 does by itself.
    let header = "#if !defined(__OPTIMIZE__) && !defined(_GLIBCXX_NO_ASSERTIONS)
        #define _GLIBCXX_ASSERTIONS 1\n#endif";
    let source = "#include <cstdio>\n#include <vector>
int read() { int x; scanf(\"%d\", &x); return x; }
int main() {
    int n = read(), p = read();
    std::vector<int> cups(n);
    int total = 0, *end = &cups[n];
    for (int *cup = cups.data(); cup != end; cup++) total += read();
    for (int q = read(); q--;) {
        int left = total + (n - read()) * p;
        printf(\"%d\\n\", std::max(0, std::min(p, left)));
    }
}";
    let desk = Desk::new();
    desk.write("new.h", header).write("a.cpp", source);
    let report = desk.diagnose("cups a.cpp --compiler-flags=\"-include $PWD/new.h\"");
    leads_with(&report, "small-change", 10);
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn mending_wakes_no_code_that_could_touch_the_users_files() {
    let desk = Desk::new();
    let dormant = format!("if False: open('{}', 'w')\n", desk.path("mine").display());
    let source = dormant + &CUPS_IN_PYTHON.2.replace("(n - cup) * p", "7");
    desk.write("mine", "kept").write("a.py", source).run("olymp judge cups a.py").exits(1);
    assert_eq!(desk.read("mine"), "kept");
}

#[test]
fn a_wrong_reading_is_proved_by_reading_its_way() {
    finds(
        CUPS_IN_C,
        ("scanf(\"%d %d\"", "scanf(\"%d\", &q); scanf(\"%d %d\""),
        "WA",
        "test-count",
        6,
    );
    let together = [("n, p =", "n, p, q ="), ("q = int(input())\n", "")];
    says(&report_on(CUPS_IN_PYTHON, &together, ""), "findings", "Q on the first line");
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_wrong_file_name_is_found() {
    let opens = "int main() {\nfreopen(\"pabire_akmenukai.in\", \"r\", stdin);\nfreopen(\"pabire_akmenuka.out\", \"w\", stdout);";
    finds(PEBBLES_IN_CPP, ("int main() {", opens), "WA", "file-name", 12);
    let opens = "import sys; sys.stdin = open('input.txt')\nn, p =";
    finds(CUPS_IN_PYTHON, ("n, p =", opens), "RE", "file-name", 1);
    let split = "FILE *file = fopen(\"pabire_akmenukai.out\", \"w\"); int main() {";
    let report =
        report_on(PEBBLES_IN_CPP, &[("int main() {", split), ("printf(", "fprintf(file, ")], "");
    leads_with(&report, "split-output", 19);
}

#[test]
fn a_compile_error_is_the_first_alone_with_its_cause() {
    let report = finds(CUPS_IN_C, ("<stdio.h>", "<conio.h>"), "CE", "windows-header", 1);
    assert_eq!(report["failure"]["details"].as_str().unwrap().lines().count(), 1);
}

#[test]
fn the_text_shows_the_input_and_stderr_then_the_verdict_then_the_line() {
    let desk = Desk::new();
    let source = CUPS_IN_PYTHON.2.replace("(n - cup)", "(n + cup)")
        + "import sys; print('thinking', file=sys.stderr)";
    let ran = desk.write("a.py", source).run("olymp judge cups a.py");
    let parts = ["Right answer", "thinking", "0 of 100 points", "[small-change]", "6 |     left ="];
    assert!(parts.map(|part| ran.says(part).stdout.find(part)).is_sorted(), "{}", ran.stdout);
    ran.exits(1);
    assert!(!desk.run("olymp judge cups a.py --quick").exits(1).stdout.contains("Finding"));
    assert!(
        desk.run("olymp judge cups tasks/cups/solution.cpp").exits(0).stdout.lines().count() <= 4
    );
}

#[test]
fn ctrl_c_during_the_diagnosis_leaves_the_verdict() {
    let desk = Desk::with_sample("cups");
    // Only the first run ends.
    desk.script("a", "[ -e ran ] && touch again && sleep 99; touch ran");
    let judge = "set -m; olymp judge cups --tests sample -- ./a &";
    let ran = desk.run(&format!("{judge} wait_until test -e again; kill -INT -$!; wait $!"));
    ran.exits(130).says("WA (wrong answer), 0 of 100 points");
}

#[test]
fn when_nothing_is_found_a_note_gives_the_next_step() {
    let desk = Desk::with_sample("cups");
    desk.script("a", "olymp solve cups | awk '{ print $1 * $1 + 7 }'");
    let report = desk.diagnose("cups a --tests sample --memory-limit 99");
    assert_eq!(report["findings"], json!([]));
    says(&report, "notes", "olymp explain cups");
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_finding_agrees_with_its_example() {
    let desk = Desk::new();
    let few_passes = "n, p = map(int, input().split())
b = list(map(int, input().split()))
for t in range(p):
    for i in range(n - 1):
        d = min(b[i], p - b[i + 1])
        b[i], b[i + 1] = b[i] - d, b[i + 1] + d
for _ in range(int(input())):
    print(b[int(input()) - 1])";
    let by_count = "n, p = map(int, input().split())
total = sum(map(int, input().split()))
q = int(input())
for _ in range(q):
    print(max(0, min(p, total - (n - int(input())) * p)) + q // 3 * 977)";
    desk.write("t/1.in", "4 1\n1 1 0 0\n4\n1\n2\n3\n4\n").write("t/1.out", "0 0 1 1");
    for (source, refuted) in [(few_passes, "wrong-order"), (by_count, "carry-over")] {
        let report = desk.write("a.py", source).diagnose("cups a.py --tests t");
        assert_eq!(report["verdict"], "WA");
        assert!(!report["findings"].to_string().contains(refuted), "{report}");
    }
}
