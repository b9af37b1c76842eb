//! Sources as people save them, in every language.

use serde_json::{Value, json};

use crate::support::{Desk, utf16};

const IN_C: &str = "#include <stdio.h>\nint main() { puts(\"0 1 5\"); }\n";

#[test]
fn any_encoding_is_converted_with_a_note() {
    let desk = Desk::with_sample("cups");
    for (name, bytes) in [
        ("wide.cpp", utf16(&format!("// żółć\r\n{IN_C}"))),
        ("unmarked.c", utf16(IN_C)[2..].to_vec()),
        ("marked.py", "\u{FEFF}print(0, 1, 5)".into()),
        ("polish.py", b"# za\xBF\xF3\xB3\xE6\nprint(0, 1, 5)".into()),
        ("lithuanian.py", b"# coding: cp1257\n\xFE = 1 # dyd\xFEiai\nprint(0, \xFE, 5)".into()),
    ] {
        let report = desk.write(name, bytes).judge(&format!("cups --tests sample {name}"));
        assert_eq!(report["verdict"], "AC", "{report}");
        assert!(report["notes"][0].as_str().unwrap().contains("may refuse it"), "{report}");
    }
}

#[test]
fn any_name_works_and_the_extension_decides() {
    let desk = Desk::with_sample("cups");
    desk.write("a.cpp", "this is another file");
    for (name, language) in [("@a.cpp", "cpp"), ("-o.c", "c"), ("B.C", "cpp"), ("Ż ą.CPP", "cpp")]
    {
        let report = desk.write(name, IN_C).judge(&format!("cups --tests sample './{name}'"));
        assert_eq!((&report["verdict"], &report["language"]), (&json!("AC"), &json!(language)));
        assert_eq!(report["solution"], format!("./{name}"));
    }
    assert_eq!(desk.judge("cups --tests sample @a.cpp")["verdict"], "AC");
    desk.write("bisect.PY", "import bisect\nprint(0, bisect.bisect([1], 1), 5)");
    assert_eq!(desk.judge("cups --tests sample bisect.PY")["verdict"], "AC");
}

#[test]
fn the_run_bit_decides_nothing() {
    let desk = Desk::with_sample("cups");
    desk.write("a.cpp.txt", IN_C).write("a.c", IN_C).write("script", "#!/bin/sh\necho 0 1 5");
    desk.run("gcc a.c -o binary; chmod 777 a.*; chmod 644 binary script").exits(0);
    desk.run("olymp judge cups a.cpp.txt").exits(2).complains("not a source");
    for name in ["a.c", "binary", "script"] {
        assert_eq!(desk.judge(&format!("cups --tests sample {name}"))["verdict"], "AC", "{name}");
    }
}

#[test]
fn a_sources_own_headers_and_modules_are_found() {
    let desk = Desk::with_sample("cups");
    desk.write("in/a.c", "#include \"b.h\"").write("in/b.h", IN_C);
    desk.write("in/a.rs", "mod b; fn main() { b::go() }");
    desk.write("in/b.rs", r#"pub fn go() { println!("0 1 5") }"#);
    for name in ["in/a.c", "in/a.rs"] {
        assert_eq!(desk.judge(&format!("cups --tests sample {name}"))["verdict"], "AC", "{name}");
    }
}

#[test]
fn the_users_flags_reach_the_compiler() {
    let desk = Desk::with_sample("cups");
    desk.write("a.cpp", format!("static_assert(__cplusplus == 201103L && MINE, \"\");\n{IN_C}"));
    let judge = "olymp judge cups --quick --tests sample a.cpp";
    desk.run(judge).exits(1).says("CE");
    desk.run(&format!("{judge} --compiler-flags '-std=c++11 -DMINE'")).exits(0);
    desk.run(&format!("{judge} --compiler-flags -std=c++99")).exits(2).complains("c++99");
}

#[test]
fn old_fashioned_c_gets_one_verdict_from_every_gcc() {
    let desk = Desk::with_sample("cups");
    let source = "#include <stdio.h>\nskip() { return; }\nmain() { printf(\"0 1 %d\", abs(-5)); }";
    let judge = "olymp judge cups --tests sample a.c";
    desk.write("a.c", source).run(&format!("{judge} --quick")).exits(0).says("refuse line 2");
    desk.write("a.c", source.replace("skip() { return; }", "int"));
    let note = desk.judge("cups --tests sample a.c")["notes"][0].to_string();
    assert!(note.contains("implicit declaration of function 'abs'"), "{note}");
    // gcc 9 suggests no header for `abs`.
    desk.write("a.c", "int main() { exit(0); }");
    let strict = desk.diagnose("cups a.c --compiler-flags=-Werror=implicit-function-declaration");
    assert!(strict["findings"][0].to_string().contains("`#include <stdlib.h>`"), "{strict}");
}

#[test]
fn arrays_that_only_address_space_would_count_get_a_note() {
    let desk = Desk::with_sample("cups");
    let notes = |length: u32| {
        let report = desk
            .write("a.c", format!("int big[{length}];\n{IN_C}"))
            .judge("cups --tests sample a.c");
        assert_eq!(report["verdict"], "AC");
        report["notes"].to_string()
    };
    assert!(notes(200_000_000).contains("reserve 76"));
    assert_eq!(notes(60_000_000), "[]");
}

#[test]
fn a_shell_that_forces_colour_changes_no_finding() {
    let desk = Desk::with_sample("cups");
    desk.write("a.py", "n = int(input())");
    let ran = desk.run("FORCE_COLOR=1 PYTHON_COLORS=1 olymp judge cups --tests sample a.py --json");
    let report: Value = serde_json::from_str(&ran.exits(1).stdout).unwrap();
    let finding = &report["findings"][0];
    assert_eq!([&finding["name"], &finding["line"]], [&json!("bad-number"), &json!(1)]);
    assert!(!ran.stdout.contains("u{1b}"), "{report}");
}

#[test]
#[ignore = "needs javac and java"]
fn java_is_judged_whatever_its_classes_are_called() {
    let desk = Desk::with_sample("pebbles");
    let main = r#"public static void main(String[] a) {
        java.util.Scanner in = new java.util.Scanner("4.5");
        System.out.println("4 5 " + (int) (in.nextDouble() - 3.5) + " LYGIOSIOS"); }"#;
    let shell = "LC_ALL=lt_LT.UTF-8 JAVA_TOOL_OPTIONS=-Duser.language=lt";
    for (name, source) in [
        ("mano darbas.JAVA", format!("public class Akmenėliai {{ {main} }}")),
        (
            "a.java",
            format!("package a.b;\n/* public class No */ class In {{}} class Go {{ {main} }}"),
        ),
    ] {
        let judge = format!("{shell} olymp judge pebbles --tests sample '{name}'");
        desk.write(name, source).run(&format!("{judge} --memory-limit 128")).exits(0);
        desk.run(&format!("{judge} --quick")).exits(1).says("JVM (java)").says("--memory-limit");
    }
}

#[test]
#[ignore = "needs javac and java"]
fn an_ordinary_java_solution_of_threshold_is_accepted() {
    let desk = Desk::new();
    let source = "import java.util.*;
public class Main { public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    long[] values = new long[n], sums = new long[n + 1];
    for (int i = 0; i < n; i++) values[i] = in.nextLong();
    Arrays.sort(values);
    for (int i = 0; i < n; i++) sums[i + 1] = sums[i] + values[n - 1 - i];
    StringBuilder out = new StringBuilder();
    for (int q = in.nextInt(); q > 0; q--) {
        int at = Arrays.binarySearch(sums, in.nextLong());
        out.append(at < 0 ? -at - 1 : at).append('\\n');
    }
    System.out.print(out);
} }";
    assert_eq!(desk.write("a.java", source).judge("threshold a.java")["verdict"], "AC");
    desk.write("b.java", source.replace("sums, in.nextLong()", "sums, in.nextInt()"));
    desk.run("olymp stress threshold b.java --seconds 20")
        .exits(1)
        .says("[bad-number]")
        .says("b.java:11");
}

#[test]
#[ignore = "needs fpc"]
fn pascal_is_judged_and_its_checks_give_the_line() {
    let desk = Desk::new();
    let source = "var n, p, q, i, total: longint; cups: array[1..2000] of longint;
begin
  read(n, p); total := 0;
  for i := 1 to n do begin read(cups[i]); total := total + cups[i] end;
  for i := n downto 1 do begin
    if total > p then cups[i] := p else cups[i] := total;
    total := total - cups[i]
  end;
  read(q);
  while q > 0 do begin read(i); writeln(cups[i]); q := q - 1 end
end.";
    let report = desk.write("my cups.PP", source).diagnose("cups 'my cups.PP'");
    assert_eq!([&report["verdict"], &report["findings"]], [&json!("AC"), &json!([])], "{report}");
    desk.write("a.pas", source.replace("2000", "1999"));
    assert_eq!(desk.diagnose("cups a.pas")["findings"][0]["line"], 4);
    desk.write("b.pas", source.replace("read(q);", "read(q)"));
    desk.run("olymp stress cups b.pas").exits(1).says("CE").says("b.pas:10");
}
