//! How a package's own programs are built and run.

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

#[test]
fn a_missing_time_limit_follows_from_the_slowest_right_solution() {
    let desk = package("limits: {time_multipliers: {ac_to_time_limit: 100}, time_resolution: 7}");
    let slow = format!("import time\nwhile time.process_time() < 0.3: pass\n{ECHO}");
    desk.write("k/submissions/accepted/a.py", ECHO).write("k/submissions/accepted/b.py", slow);
    let limit = desk.judge("k -- cat")["limits"]["time_ms"].as_u64().unwrap();
    assert!(limit >= 30_000 && limit.is_multiple_of(7000), "{limit}");
    // The user's model may be a slow one, so it is not timed.
    desk.run("mv k/submissions/accepted/b.py .; echo 'limits: {time_resolution: 0.0001, time_multiplier: 0.0001}' > k/problem.yaml");
    assert_eq!(desk.judge("k --model b.py -- cat")["limits"]["time_ms"], 1);
    let steep = "limits: {time_multiplier: 1000}";
    desk.run("rm k/submissions/accepted/a.py").exits(0);
    desk.write("k/problem.yaml", steep).write("k/submissions/accepted/a.c", "");
    assert_eq!(desk.judge("k --model b.py -- cat")["limits"]["time_ms"], 2000);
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
