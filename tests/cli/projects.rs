//! Java and Pascal as their IDEs leave them: in several files, and in dialects.

use serde_json::{Value, json};

use crate::support::{Desk, utf16};

const JAVA_MAIN: &str = "package kubki;
import util.*;
public class Main { public static void main(String[] arguments) {
    Fast in = new Fast();
    int n = in.next(), p = in.next(), total = 0;
    for (int i = 0; i < n; i++) total += in.next();
    for (int q = in.next(); q > 0; q--) System.out.println(Clamp.of(total - (n - in.next()) * p, p));
} }";
const JAVA_FAST: &str = "package kubki; // żółć
class Fast {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int next() { return in.nextInt(); }
}";
const JAVA_CLAMP: &str = "package util;
public class Clamp { public static int of(int x, int most) { return Math.max(0, Math.min(x, most)); } }";

/// Right only where an `Integer` has 32 bits and a function has a `Result`.
const OBJECT_PASCAL: &str = "
function Left(total, p: Integer): Integer;
begin Result := Max(0, Min(p, total)) end;
var n, p, q, i, x, total: Integer;
begin
  Read(n, p); total := 0;
  for i := 1 to n do begin Read(x); total := total + x end;
  Read(q);
  for i := 1 to q do begin Read(x); Write(Left(total - (n - x) * p, p), ' ') end;
end.";
const PASCAL_CLAMP: &str = "unit Clamp; // żółć\ninterface function Max(a, b: Integer): Integer;
function Min(a, b: Integer): Integer; implementation uses Math;
function Max(a, b: Integer): Integer; begin Result := Math.Max(a, b) end;
function Min(a, b: Integer): Integer; begin Result := Math.Min(a, b) end; end.";

fn eclipse_project(desk: &Desk, folder: &str) {
    desk.write(&format!("{folder}/src/module-info.java"), "module cups {}")
        .write(&format!("{folder}/src/kubki/Main.java"), JAVA_MAIN)
        .write(&format!("{folder}/src/kubki/Fast.java"), utf16(JAVA_FAST))
        .write(&format!("{folder}/src/kubki/Unused.java"), "class Unused { oops")
        // A variable of `Main` has this name.
        .write(&format!("{folder}/src/kubki/total.java"), "package kubki; oops")
        .write(&format!("{folder}/src/util/Clamp.java"), JAVA_CLAMP);
}

/// Each pupil's total, by name.
fn totals(desk: &Desk, line: &str) -> Value {
    let report: Value = serde_json::from_str(&desk.run(line).stdout).unwrap();
    let pupils = report["pupils"].as_array().unwrap().iter();
    pupils.map(|it| (it["name"].as_str().unwrap().to_owned(), it["total"].clone())).collect()
}

const GRADE: &str = "olymp grade class --quick --json --time-limit 5";

#[test]
#[ignore = "needs javac and java"]
fn a_java_program_may_be_in_several_files() {
    let desk = Desk::with_sample("cups");
    eclipse_project(&desk, "class/Ona/cups");
    desk.write("class/Jan/cups.java", "class Main { void mian() {} }");
    assert_eq!(totals(&desk, GRADE), json!({ "Jan": 0, "Ona": 100 }));

    eclipse_project(&desk, "p");
    let judge = "cups --tests sample p/src/kubki/Main.java";
    desk.write(
        "p/src/util/Clamp.java",
        JAVA_CLAMP.replace("{ return", "{ new kubki.Main(); return"),
    );
    assert_eq!(desk.judge(judge)["verdict"], "AC");
}

#[test]
#[ignore = "needs javac, java and fpc"]
fn a_classmates_class_or_unit_is_not_built_in() {
    let desk = Desk::new();
    let java = JAVA_MAIN.replace("package kubki;\nimport util.*;", "");
    desk.write(
        "class/Main.java",
        java.replace("Clamp.of(", "Math.max(0, Math.min(").replace(", p));", ", p)));"),
    )
    .write("class/Fast.java", JAVA_FAST.replace("package kubki;", ""))
    .write("class/Ona.lpr", format!("uses Clamp;{OBJECT_PASCAL}"))
    .write("class/Clamp.pas", PASCAL_CLAMP);
    desk.write("class/Jan/a.lpr", format!("uses Clamp;{OBJECT_PASCAL}"));
    desk.run("ln -s ../Clamp.pas class/Jan/Clamp.pas").exits(0);
    let totals = totals(&desk, &format!("{GRADE} --task cups"));
    for (pupil, file) in [("Main.java", "Main.java"), ("Ona", "Ona.lpr"), ("Jan", "Jan/a.lpr")] {
        assert_eq!(totals[pupil], 0, "{totals}");
        desk.run(&format!("olymp judge cups --quick --time-limit 5 class/{file}")).exits(0);
    }
}

#[test]
#[ignore = "needs javac and java"]
fn a_line_of_another_java_file_is_not_taken_for_the_solutions() {
    let desk = Desk::with_sample("cups");
    eclipse_project(&desk, "p");
    let judge = "cups --tests sample p/src/kubki/Main.java";
    desk.write("p/src/kubki/Fast.java", JAVA_FAST.replace("in.nextInt()", "1 / in.nextInt() / 0"));
    let finding = &desk.diagnose(judge)["findings"][0];
    assert_eq!([&finding["name"], &finding["line"]], [&json!("division-by-zero"), &json!(5)]);
    desk.write("p/src/kubki/Fast.java", JAVA_FAST.replace("nextInt", "nextLong"));
    let report = desk.diagnose(judge);
    assert!(report["failure"]["details"].to_string().contains(" kubki/Fast.java:4:"), "{report}");
    assert_eq!(report["findings"][0]["line"], Value::Null, "{report}");
}

#[test]
#[ignore = "needs javac and java"]
fn the_jvms_own_faults_and_words_are_not_the_solutions() {
    let desk = Desk::with_sample("cups");
    let right =
        r#"class A { public static void main(String[] a) { System.out.println("0 1 5"); } }"#;
    let java = desk.write("a.java", right).run("mkdir bin; command -v java").stdout;
    let with_java = |body: &str| {
        desk.script("bin/java", &body.replace("JAVA", java.trim()));
        desk.run("PATH=$PWD/bin:$PATH olymp judge cups --quick --tests sample a.java")
    };
    with_java(r#"exec JAVA -XX:+UseStringDeduplication "$@""#).exits(0);
    with_java(r#"echo Welcome; exec JAVA "$@""#).exits(3).complains("adds words of its own");
    with_java("exit 1").exits(3).complains("java does not work on this machine");
    with_java("echo java.lang.UnsupportedClassVersionError: A >&2; exit 1")
        .exits(3)
        .complains("`java` is older than `javac`");
}

#[test]
#[ignore = "needs fpc"]
fn lazarus_and_delphi_projects_are_graded() {
    let desk = Desk::new();
    let lazarus = "program cups;\nuses {$IFDEF UNIX} cthreads, {$ENDIF} Classes, Math;\n{$R *.res}";
    let delphi =
        "program cups;\n{$APPTYPE CONSOLE}\n{$R *.res}\nuses System.SysUtils, System.Math;";
    desk.write("class/Ona/cups.lpr", format!("{lazarus}{OBJECT_PASCAL}"))
        .write("class/Ona/cups.lpi", "<CONFIG/>")
        .write("class/Ona/backup/cups.lpr", "begin end.")
        .write("class/Jan/cups.dpr", format!("{delphi}{OBJECT_PASCAL}"))
        .write("class/Jan/__recovery/cups.dpr", "begin end.")
        .write("class/Iga/cups/a.dpr", format!("uses Clamp in 'Clamp.pas';{OBJECT_PASCAL}"))
        .write("class/Iga/cups/Clamp.pas", utf16(PASCAL_CLAMP));
    assert_eq!(totals(&desk, GRADE), json!({ "Iga": 100, "Jan": 100, "Ona": 100 }));

    desk.write("a.dpr", format!("{delphi}{}", OBJECT_PASCAL.replace("Read(q);", "Read(q)")));
    assert_eq!(desk.diagnose("cups a.dpr")["findings"][0]["line"], 12);
}

#[test]
#[ignore = "needs fpc"]
fn crt_does_not_break_a_long_line() {
    let desk = Desk::new();
    let source = OBJECT_PASCAL.replace("Read(n, p);", "ClrScr; TextColor(Red); Read(n, p);");
    let source = source.replace("\nend.", "\nReadKey end.");
    let report = desk.write("a.lpr", format!("uses Crt, Math;{source}")).diagnose("cups a.lpr");
    assert_eq!([&report["verdict"], &report["findings"]], [&json!("AC"), &json!([])], "{report}");
    assert!(report["notes"][0].to_string().contains("`crt`"), "{report}");
}

#[test]
#[ignore = "needs fpc"]
fn pascal_runs_out_of_memory_and_of_stack_as_other_languages_do() {
    let desk = Desk::with_sample("cups");
    for source in [
        "var p: pointer; begin getmem(p, 1000000000000000) end.",
        "uses sysutils; var s: ansistring; begin setlength(s, 1000000000000000) end.",
    ] {
        assert_eq!(desk.write("a.pas", source).judge("cups a.pas")["verdict"], "MLE", "{source}");
    }
    let deep = "procedure go(k: longint); begin if k > 0 then go(k - 1); k := 0 end;
        var f: text; begin go(500000); assign(f, 'none'); reset(f) end.";
    let finding = |source: &str| {
        desk.write("a.pas", source).diagnose("cups --tests sample a.pas")["findings"][0].clone()
    };
    assert_eq!(finding(deep)["name"], "file-name");
    let endless = finding(&deep.replace("k - 1", "k"));
    assert_eq!([&endless["name"], &endless["line"]], [&json!("stack-overflow"), &json!(1)]);
}

#[test]
fn a_python_program_may_be_in_several_files() {
    let desk = crate::own_tasks::with_tests(&[("2\n", "4\n"), ("3\n", "9\n")]);
    let main = "import random, helper\nfrom solution import read\nprint(helper.square(read()) + random.randint(0, 0))\n";
    desk.write("class/Ona/main.py", main)
        .write("class/Ona/solution.py", "def read(): return int(input())");
    desk.write("class/Ona/helper.py", utf16("from lib.żółw import square"));
    desk.write("class/Ona/lib/żółw.py", "def square(n): return n * n");
    desk.write("class/Jan/main.py", main);
    desk.write("class/Ala/main.py", "if __name__ == '__main__': print(int(input()) ** 2)");
    desk.write("class/Ala/test_main.py", "import main\nprint('ok')");
    assert_eq!(desk.judge("t class/Ona/main.py")["verdict"], "AC");
    desk.run("olymp grade class --task t --quick")
        .says("Ona    100")
        .says("Jan      0")
        .says("Ala      ?");

    desk.write("class/Ona/random.py", "exit(1)")
        .write("class/Ona/main.py", main.replace("0, 0", "1, 1"));
    assert_eq!(desk.diagnose("t class/Ona/main.py")["findings"][0]["line"], 3);
}

#[test]
#[ignore = "needs javac and java"]
fn one_java_array_may_take_most_of_the_memory() {
    let desk = crate::own_tasks::with_tests(&[("", "0\n")]);
    for (length, verdict) in [(35_000_000, "AC"), (50_000_000, "AC"), (66_000_000, "MLE")] {
        let main = format!("int[] a = new int[{length}]; System.out.println(a[a.length - 1]);");
        desk.write(
            "A.java",
            format!("class A {{ public static void main(String[] x) {{ {main} }} }}"),
        );
        assert_eq!(desk.judge("t A.java --memory-limit 256")["verdict"], verdict, "{length}");
    }
}
