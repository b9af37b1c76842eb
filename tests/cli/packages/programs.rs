//! How a package's own programs are built and run.

use serde_json::Value;

use super::ECHO;
use crate::support::Desk;

fn package(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.write("k/problem.yaml", format!("problem_format_version: 2025-09\n{settings}"));
    desk.echo_tests(["k/data/secret/#.in", "k/data/secret/#.ans"], 1..=2);
    desk
}

#[test]
fn a_checker_can_neither_read_nor_write_the_users_files() {
    let desk = package("");
    let (secret, trace) = (desk.write("secret", "").path("secret"), desk.path("trace"));
    let checker = format!(
        "import sys\nfor path, mode in [({secret:?}, 'r'), ({trace:?}, 'w')]:\n  \
         try: open(path, mode)\n  except OSError: continue\n  sys.exit(43)\nsys.exit(42)"
    );
    desk.write("k/output_validator/check.py", checker);
    assert!(desk.accepts("k", "cat") && !trace.exists());
    assert!(!desk.accepts("k --no-sandbox", "cat"));
}

#[test]
fn a_checker_that_breaks_its_protocol_gives_no_verdict() {
    let desk = package("type: scoring");
    let too_much =
        "import sys\nopen(sys.argv[3] + 'score_multiplier.txt', 'w').write('2')\nsys.exit(42)";
    for (checker, words) in
        [("", "not with 42 or 43"), ("1 / 0", "ZeroDivisionError"), (too_much, "200%")]
    {
        desk.write("k/output_validator/check.py", checker);
        desk.run("olymp judge --quick k -- cat").exits(3).complains(words);
    }
}

#[test]
fn a_folder_is_built_with_its_constants_and_by_an_older_standard_if_need_be() {
    let desk = package("constants: {RIGHT: 42}");
    desk.write("k/output_validator/codes.h", "const int concept = {{RIGHT}};\n");
    desk.write(
        "k/output_validator/check.cpp",
        "#include \"codes.h\"\nint main() { return concept; }",
    );
    assert!(desk.accepts("k", "cat"));
    desk.write(
        "k/output_validator/build",
        "#!/bin/sh\nprintf '#!/bin/sh\\nexit $(({{RIGHT}} + 1))' > run",
    );
    assert!(!desk.accepts("k", "cat"));
}

fn busy_for(seconds: f64) -> String {
    format!("import time\nwhile time.process_time() < {seconds}: pass\n{ECHO}")
}

/// The time limit in milliseconds, once all that sets it has been timed.
fn derived_limit(desk: &Desk, options: &str) -> u64 {
    let report = desk.run(&format!("olymp inspect k --verify --json {options}")).stdout;
    serde_json::from_str::<Value>(&report).unwrap()["limits"]["time_ms"].as_u64().unwrap()
}

#[test]
fn the_jurys_solutions_are_timed_only_as_far_as_a_verdict_needs() {
    let desk = package("limits: {time_multipliers: {ac_to_time_limit: 2}, time_resolution: 0.25}");
    desk.write("k/submissions/accepted/a.py", "while True: pass");
    let limits = desk.judge("k -- cat")["limits"].clone();
    assert!(limits["time_ms"] == 250 && limits["time_is_lower_bound"] == true, "{limits}");

    desk.write("k/submissions/accepted/a.py", busy_for(0.3));
    assert_eq!(desk.write("fair.py", busy_for(0.4)).judge("k fair.py")["verdict"], "AC");
    let report = desk.write("slow.py", "while True: pass").judge("k slow.py");
    assert!(report["verdict"] == "TLE" && report["limits"].get("time_is_lower_bound").is_none());
    assert!(report["limits"]["time_ms"].as_u64() >= Some(750), "{report}");
}

#[test]
fn a_missing_time_limit_follows_from_the_solutions_that_may_not_exceed_it() {
    let desk = package("limits: {time_multipliers: {ac_to_time_limit: 4}}");
    desk.write("k/submissions/accepted/a.py", ECHO).write("slow.py", busy_for(0.3));
    assert_eq!(derived_limit(&desk, "--model slow.py"), 1000);
    for (path, expectation, limit) in [
        ("accepted", "", 2000),
        ("accepted", "accepted/slow.py: {use_for_time_limit: false}", 1000),
        ("wrong_answer", "", 2000),
        ("time_limit_exceeded", "", 1000),
        ("other", "other/*: {secret: {permitted: [AC]}}", 2000),
    ] {
        let path = format!("k/submissions/{path}/slow.py");
        desk.write(&path, busy_for(0.3)).write("k/submissions/submissions.yaml", expectation);
        assert_eq!(derived_limit(&desk, ""), limit, "{path}: {expectation}");
        desk.run(&format!("rm {path}")).exits(0);
    }
    desk.write("k/submissions/accepted/broken.py", busy_for(0.3) + "\nexit(1)");
    assert_eq!(derived_limit(&desk, ""), 1000);
    desk.run("mv k/submissions/accepted/a.py k/submissions/accepted/a.c").exits(0);
    assert_eq!(derived_limit(&desk, ""), 2000);
}

#[test]
fn kattiss_codes_are_rulings_whatever_a_checker_says() {
    let desk = package("");
    let checker = "import sys, traceback\ntry: int('x')\nexcept ValueError: traceback.print_exc()\n\
                   sys.exit(42 if sys.stdin.read() == open(sys.argv[2]).read() else 43)";
    desk.write("k/output_validator/check.py", checker);
    assert!(desk.accepts("k", "cat") && !desk.accepts("k", "echo x"));
    desk.script("echoing", "cat $2 >&2; exit 1");
    assert!(!desk.accepts("k --checker ./echoing", "echo Exception in thread main"));
}

#[test]
fn a_program_is_its_whole_folder_and_gets_whole_paths() {
    for files in [
        &[("__main__.py", "exit(int(open('lib/code').read()))"), ("lib/code", "42")][..],
        &[("run", "#!/bin/sh\ncd /; cmp -s - \"$2\" && echo > \"$3judgemessage.txt\" && exit 42")],
        &[("build", "#!/bin/sh\ncc -o v v.c && ln -s v run"), ("v.c", "int main() { return 42; }")],
        &[("v.cpp", "int main() { if consteval { return 43; } return 42; }")],
    ] {
        let desk = package("");
        files
            .iter()
            .for_each(|(name, text)| _ = desk.write(&format!("k/output_validator/{name}"), text));
        assert!(desk.accepts("k", "cat"), "{files:?}");
    }
    let desk = package("");
    desk.write("k/output_validator/build", "#!/bin/sh\nln -s /bin/true run");
    desk.run("olymp judge k -- cat").exits(3).complains("no file named `run`");
}

#[test]
fn a_solution_may_be_in_cpp23_where_the_format_builds_so() {
    let desk = package("");
    let source = "#include <cstdio>\nint main() { if consteval {} std::putchar(std::getchar()); }";
    desk.write("class/Ona.cpp", source);
    assert_eq!(desk.judge("k class/Ona.cpp")["verdict"], "AC");
    desk.run("olymp grade class --task k --quick").exits(0).says("100");
}

#[test]
fn a_checker_has_the_time_that_the_package_gives_it() {
    let desk = package("limits: {validation_time: 1}");
    desk.write("k/output_validator/check.py", "while True: pass");
    desk.run("olymp judge k -- cat").exits(3).complains("does not end within 1 s");
}

#[test]
fn a_program_in_python_2_needs_python2() {
    let desk = package("");
    desk.run("mkdir bin").exits(0);
    let judge = || desk.run("PATH=$PWD/bin:$PATH olymp judge --quick k -- cat");
    desk.script("bin/python2", "exit 127").write("k/output_validator/check.py", "print 'yes'");
    judge().exits(3).complains("If it is in Python 2, it needs a working `python2`");
    desk.write("k/output_validator/check.py", "#!/usr/bin/env python2\nexit(42)");
    judge().exits(3).complains("is in Python 2");
    // This program means the same in both.
    desk.run("ln -sf $(python3 -c 'import sys; print(sys.executable)') bin/python2").exits(0);
    judge().exits(0);
}

#[test]
fn a_model_or_a_test_that_looks_wrong_is_told_of() {
    let desk = package("limits: {time_limit: 5}");
    desk.write("one.py", "print(1)").write("small.py", "assert int(input()) < 2, 'too large'");
    let judge = "olymp judge --quick k";
    desk.run(&format!("{judge} --model one.py -- cat"))
        .exits(0)
        .says("one.py gives another answer");
    desk.run(&format!("{judge} one.py --validator small.py"))
        .exits(1)
        .says("secret/2 itself looks wrong");
    desk.write("k/input_validators/a.py", "exit(42)").write("k/input_validators/b.ctd", "EOF");
    desk.run("olymp inspect k").says("b.ctd is a grammar");
}

#[test]
fn one_point_from_a_testlib_checker_is_not_full_marks() {
    let desk = Desk::new();
    desk.echo_tests(["t/#.in", "t/#.out"], [1]);
    for (words, code) in [("partially correct (1)", 1), ("points 1", 7)] {
        desk.script("check", &format!("cmp -s $2 $3 && exit; echo '{words}' >&2; exit {code}"));
        assert_eq!(desk.score("./t --checker ./check", "1"), 1.0, "{words}");
    }
    desk.script("check", "echo 'SyntaxError: invalid syntax' >&2; exit 1");
    desk.run("olymp judge --quick ./t --checker ./check -- cat").exits(3).complains("SyntaxError");
}

#[test]
#[ignore = "it reads 2 GB of tests"]
fn tests_are_not_all_in_memory() {
    let desk = package("limits: {time_limit: 20}");
    desk.write("large", "1234567\n".repeat(1 << 18));
    let copies = "for name in $(seq -f 3%03g 498); do ln large k/data/secret/$name.in; ln large k/data/secret/$name.ans; done";
    desk.run(copies).exits(0);
    let measure = "import resource, subprocess, sys\n\
                   subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)\n\
                   print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)";
    let ran = desk.write("measure.py", measure).run("python3 measure.py olymp judge k -- cat");
    let kilobytes: u64 = ran.exits(0).complains("500 tests").stdout.trim().parse().unwrap();
    assert!(kilobytes < 200 << 10, "{kilobytes}");
}
