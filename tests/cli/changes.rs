//! The small changes that mend a solution: each kind, each language, and those that must not be offered.

use serde_json::{Value, json};

use crate::support::Desk;

/// For each query, the sum of the numbers that are at least as large, or `NONE`.
const IN_C: &str = r#"#include <stdio.h>
int a[100];
int main(void) {
  int n, q, least;
  scanf("%d %d", &n, &q);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  long long sum = 0;
  while (q--) {
    scanf("%d", &least);
    sum = 0;
    for (int i = 0; i < n; i++) {
      if (a[i] >= least) sum += a[i];
    }
    if (sum == 0) puts("NONE");
    else printf("%lld\n", sum);
  }
}
"#;

const IN_PYTHON: &str = "n, q = map(int, input().split())
a = list(map(int, input().split()))
total = 0
for _ in range(q):
    least = int(input())
    total = 0
    for i in range(n):
        if a[i] >= least:
            total += a[i]
    print(total if total > 0 else 'NONE')
";

const IN_JAVA: &str = r#"import java.util.*;
public class Main { public static void main(String[] x) {
  Scanner in = new Scanner(System.in);
  int n = in.nextInt(), q = in.nextInt(); long[] a = new long[n];
  for (int i = 0; i < n; i++) a[i] = in.nextLong();
  while (q-- > 0) {
    long least = in.nextLong(), sum = 0;
    for (int i = 0; i < n; i++) if (a[i] >= least) sum += a[i];
    System.out.println(sum == 0 ? "NONE" : "" + sum);
  }
} }
"#;

const IN_PASCAL: &str = "var a: array[1..100] of int64; n, q, i, j: longint; least, sum: int64;
begin
  read(n, q);
  for i := 1 to n do read(a[i]);
  for j := 1 to q do begin
    read(least); sum := 0;
    for i := 1 to n do
      if a[i] >= least then sum := sum + a[i];
    if sum = 0 then writeln('NONE') else writeln(sum)
  end
end.
";

const IN_RUST: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<usize> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let n = v[0];
    for &least in &v[n + 2..] {
        let mut sum = 0;
        for i in 0..n { if v[i + 2] >= least { sum += v[i + 2]; } }
        if sum == 0 { println!("NONE"); } else { println!("{}", sum); }
    }
}
"#;

const TESTS: [(&[u64], &[u64]); 9] = [
    (&[4], &[3]),
    (&[4], &[5]),
    (&[3, 5], &[5]),
    (&[7, 2, 6], &[1, 6]),
    (&[1, 8, 1, 3], &[9, 2, 1]),
    (&[5, 9], &[6, 4, 10, 9]),
    (&[2, 2, 9, 4, 1], &[3]),
    (&[1], &[1, 2]),
    (&[2_000_000_000, 1_500_000_000, 6], &[7]),
];

fn with_tests() -> Desk {
    let desk = Desk::new();
    for (name, (numbers, queries)) in TESTS.into_iter().enumerate() {
        let row = |all: &[u64], gap| Vec::from_iter(all.iter().map(u64::to_string)).join(gap);
        let answer = |least: &u64| match numbers.iter().filter(|&it| it >= least).sum::<u64>() {
            0 => "NONE\n".into(),
            sum => format!("{sum}\n"),
        };
        let sizes = format!("{} {}", numbers.len(), queries.len());
        let input = format!("{sizes}\n{}\n{}\n", row(numbers, " "), row(queries, "\n"));
        desk.write(&format!("sums/{name}.in"), input);
        desk.write(&format!("sums/{name}.out"), String::from_iter(queries.iter().map(answer)));
    }
    desk
}

fn with_change(report: &Value) -> Option<&Value> {
    report["findings"].as_array().unwrap().iter().find(|it| it["change"].is_array())
}

/// Makes the slips in a right program. The change must be on `line`, and must make it right again.
#[track_caller]
fn mends(name: &str, right: &str, slips: &[(&str, &str)], line: usize) -> String {
    let wrong = slips.iter().fold(right.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
    let desk = with_tests();
    let report = desk.write(name, &wrong).diagnose(&format!("sums {name}"));
    let finding =
        with_change(&report).unwrap_or_else(|| panic!("{slips:?}: {}", report["findings"]));
    assert_eq!(finding["line"], line, "{slips:?}: {finding}");
    let mut lines = Vec::from_iter(wrong.split('\n'));
    for changed in finding["change"].as_array().unwrap() {
        lines[changed["line"].as_u64().unwrap() as usize - 1] = changed["text"].as_str().unwrap();
    }
    let again = desk.write(name, lines.join("\n")).judge(&format!("sums {name}"));
    assert_eq!(again["verdict"], "AC", "{finding}");
    finding["text"].as_str().unwrap().into()
}

#[track_caller]
fn mends_in_c(slips: &[(&str, &str)], line: usize, words: &str) {
    let text = mends("a.c", IN_C, slips, line);
    assert!(text.contains(words), "{text}");
}

#[test]
fn a_sign_a_constant_a_variable_or_a_word_is_put_right() {
    mends_in_c(&[(">= least", "> least")], 12, "a[i] >= least");
    mends_in_c(&[("sum == 0", "sum == 1")], 14, "sum == 0");
    mends_in_c(&[("i < n; i++) {", "i < q; i++) {")], 11, "i < n");
    mends_in_c(&[(">= least", ">= least - 1")], 12, "a[i] >= least)");
    mends_in_c(&[("NONE", "EMPTY")], 14, "NONE");
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_statement_is_removed_added_moved_or_put_under_a_condition() {
    mends_in_c(
        &[("    sum = 0;", "    sum = 0;\n    printf(\"%d\\n\", q);")],
        11,
        "ithout this line",
    );
    mends_in_c(&[("    sum = 0;\n", "")], 9, "`sum = 0;` added before");
    let moved = [("    sum = 0;\n", ""), ("      if (a", "      sum = 0;\n      if (a")];
    mends_in_c(&moved, 11, "`sum = 0;` moved to before line 10");
    mends_in_c(&[("if (a[i] >= least) ", "")], 12, "if (a[i] >= least) sum");
    mends_in_c(&[("least) sum", "least); sum")], 12, "least) sum");
}

#[test]
fn a_type_is_widened_together_with_its_formats() {
    let narrow = [("int a[100]", "short a[100]"), ("%d\", &a", "%hd\", &a")];
    mends_in_c(&narrow, 2, "`int a[100];`, and line 6");
}

#[test]
fn two_slips_are_mended_at_once() {
    let slips = [(">= least", "> least"), ("sum == 0", "sum <= 1")];
    mends_in_c(&slips, 12, "and line 14 to");
}

#[test]
fn code_that_never_runs_does_not_hide_the_slip() {
    let idle = |number| {
        format!(
            "int f{number}(int a) {{ int t = 0; for (int i = 0; i < a - 1; i++) t += i + 1; return t; }}\n"
        )
    };
    let start = String::from_iter((0..200).map(idle)) + "int main";
    mends_in_c(&[("int main", &start), ("sum += a[i]", "sum += a[i] + 1")], 212, "sum += a[i];");
}

#[test]
fn a_loop_that_is_a_macro_is_seen_through_in_cpp() {
    let with_macro = [
        ("int a[100];", "#define rep(i, n) for (int i = 0; i < n; i++)\nint a[100];"),
        ("for (int i = 0; i < n; i++) {", "rep(i, n - 1) {"),
    ];
    assert!(mends("a.cpp", IN_C, &with_macro, 12).contains("rep(i, n) {"));
}

#[test]
fn python_is_mended_and_its_blocks_are_kept() {
    mends("a.py", IN_PYTHON, &[("    total = 0\n", "")], 5);
    mends("a.py", IN_PYTHON, &[("    total = 0", "    total == 0")], 6);
}

#[test]
fn rust_is_mended() {
    assert!(mends("a.rs", IN_RUST, &[("0..n", "1..n")], 7).contains("0..n"));
}

#[test]
#[ignore = "needs Java and Pascal"]
fn java_and_pascal_are_mended() {
    assert!(mends("A.java", IN_JAVA, &[("i = 0", "i = 1")], 5).contains("i = 0"));
    assert!(mends("a.pas", IN_PASCAL, &[("sum + a[i]", "sum + a[j]")], 8).contains("sum + a[i]"));
    // With one number the body never runs, but the loop's head does.
    let late = [("1 to n do\n", "2 to n do\n")];
    assert!(mends("a.pas", IN_PASCAL, &late, 7).contains("1 to n"));
}

#[test]
fn a_solution_that_writes_a_named_file_is_mended() {
    let test = |(a, b)| json!({"input": format!("{a} {b}\n"), "output": format!("{}\n", a + b)});
    let task = json!({
        "name": "Sum", "timeLimit": 1000, "memoryLimit": 256,
        "input": {"type": "file", "fileName": "sum.in"},
        "output": {"type": "file", "fileName": "sum.out"},
        "tests": ([(5, 3), (9, 5), (7, 4)].map(test)),
    });
    let in_c = "#include <stdio.h>\nint main(void) {\n  int a, b;\n  \
                fscanf(fopen(\"sum.in\", \"r\"), \"%d %d\", &a, &b);\n  \
                fprintf(fopen(\"sum.out\", \"w\"), \"%d\\n\", a - b);\n}\n";
    let in_python = "a, b = map(int, open('sum.in').read().split())\n\
                     out = open('sum.out', 'w')\nprint(a - b, file=out)\n";
    let desk = Desk::new();
    desk.write("sum.json", task.to_string());
    for (name, source) in [("a.c", in_c), ("a.py", in_python)] {
        let report = desk.write(name, source).diagnose(&format!("sum.json {name}"));
        let finding = with_change(&report).unwrap_or_else(|| panic!("{report}"));
        assert!(finding["text"].to_string().contains("a + b"), "{finding}");
    }
}

#[test]
fn a_change_that_loses_a_passed_test_is_not_offered() {
    let desk = Desk::new();
    // Only the long test, which is too large to sift changes on, speaks against `n >= 3`.
    let long = format!("3 {}\n", "1 ".repeat(50_000));
    desk.write("t/1.in", "3\n")
        .write("t/1.out", "1\n")
        .write("t/2.in", long)
        .write("t/2.out", "0\n");
    let report = desk.write("a.py", "n = int(input()[0])\nprint(int(n > 3))\n").diagnose("t a.py");
    assert_eq!((report["verdict"].as_str(), with_change(&report)), (Some("WA"), None));
    desk.run("rm t/2.*");
    assert!(with_change(&desk.diagnose("t a.py")).is_some());
}

#[test]
fn a_change_that_is_too_slow_is_offered_only_for_a_slow_solution_and_says_so() {
    let source = "#include <stdio.h>\nint main(void) {\n  long long n; volatile long long sum = 0; \
                  int exact = 0;\n  scanf(\"%lld\", &n);\n  if (exact) while (n) sum += n-- % 3;\n  \
                  printf(\"%lld\\n\", sum);\n}\n";
    let desk = Desk::new();
    for (name, n, sum) in
        [(1, 4_u64, 4), (2, 5, 6), (3, 7, 7), (4, 300_000_000_002, 300_000_000_002_u64)]
    {
        // The last test is too large to sift changes on.
        let padding = "0 ".repeat(if name == 4 { 50_000 } else { 0 });
        desk.write(&format!("t/{name}.in"), format!("{n} {padding}\n"));
        desk.write(&format!("t/{name}.out"), format!("{sum}\n"));
    }
    let report = desk.write("a.c", source).diagnose("t a.c --time-limit 0.2");
    assert_eq!((report["verdict"].as_str(), with_change(&report)), (Some("WA"), None));
    let slow = source.replace("if (exact) ", "").replace("% 3", "% 3 + 1");
    let report = desk.write("a.c", slow).diagnose("t a.c --time-limit 0.2");
    let text = with_change(&report).unwrap()["text"].to_string();
    assert!(text.contains("on test 4 it then takes too much time"), "{text}");
}

#[test]
#[ignore = "needs about 10 s"]
fn a_list_is_not_made_longer_to_catch_a_stray_index() {
    let desk = Desk::new();
    let lists =
        ["cups = [0 for _ in range(n)]", "cups = []\nfor _ in range(n):\n    cups.append(0)"];
    desk.write("t/1.in", "2 1\n1 1\n1\n2\n").write("t/1.out", "1\n");
    for list in lists {
        let source = format!(
            "n, p = map(int, input().split())\n\
             full, rest = divmod(sum(map(int, input().split())), p)\n{list}\n\
             for i in range(full): cups[n - 1 - i] = p\ncups[n - 1 - full] = rest\n\
             for _ in range(int(input())):\n    print(cups[int(input()) - 1])\n"
        );
        let report = desk.write("a.py", source).diagnose("cups a.py --tests t");
        let change = with_change(&report).unwrap()["change"].to_string();
        assert!(change.contains("= rest"), "{change}");
    }
}

#[test]
#[ignore = "needs about 10 s"]
fn a_change_must_agree_with_the_model_on_new_inputs() {
    let desk = Desk::new();
    // `a - b` in place of `a + b` would pass these tests too.
    for (name, (a, b)) in [(5, 3), (9, 5), (7, 4), (3, 2)].into_iter().enumerate() {
        desk.write(&format!("t/{name}.in"), format!("{a} {b}\n"));
        desk.write(&format!("t/{name}.out"), format!("{}\n", a % b));
    }
    let program = |sign| format!("a, b = map(int, input().split())\nprint(a {sign} b)\n");
    desk.write("a.py", program("+")).write("right.py", program("%"));
    let offered = |more| with_change(&desk.diagnose(&format!("t a.py {more}"))).cloned();
    assert!(offered("").unwrap()["text"].to_string().contains("a - b"));
    assert!(offered("--model right.py").is_none_or(|it| !it["text"].to_string().contains("a - b")));
}
