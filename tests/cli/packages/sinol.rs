use super::ECHO;
use crate::support::Desk;

/// Groups 0 to 3, of which the last has the tests `3` and `4`.
fn package(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.write("abc/config.yml", settings)
        .echo_tests(["abc/in/abc#a.in", "abc/out/abc#a.out"], 0..4);
    desk.echo_tests(["abc/in/abc3b.in", "abc/out/abc3b.out"], [4]);
    desk.echo_tests(["abc/in/abc1ocen.in", "abc/out/abc1ocen.out"], [5]);
    desk
}

#[test]
fn groups_split_100_points_or_have_their_own() {
    let desk = package("");
    assert_eq!(["05", "1", "4"].map(|wrong| desk.score("abc", wrong)), [100.0, 67.0, 66.0]);
    desk.run("olymp judge --quick abc -- cat").says("10 s is assumed");
    let settings = "scores: {1: 5, 2: 10, 3: 20}\nsubtask_dependencies: {2: [1], '3': [2]}\n";
    desk.write("abc/config.yml", settings).reads_any_saving_of("abc", "abc/config.yml");
    assert_eq!(["", "1", "2"].map(|wrong| desk.score("abc", wrong)), [35.0, 20.0, 5.0]);
    assert_eq!(desk.write("abc/config.yml", "sinol_contest_type: icpc").score("abc", "4"), 0.0);
}

#[test]
fn limits_go_by_test_group_and_language() {
    let settings = "time_limit: 100\ntime_limits: {3: 9000, 3b: 100, 0: 9000, 1: 9000, 2: 9000}\n";
    let desk = package(settings);
    let slow = "import time\nwhile time.process_time() < 0.2: pass\nprint(input())";
    let report = desk.write("slow.py", slow).judge("abc slow.py");
    let tests = report["tests"].as_array().unwrap().iter();
    let failed = Vec::from_iter(tests.filter(|it| it["verdict"] != "AC").map(|it| &it["name"]));
    assert_eq!(failed, ["3b"]);
    desk.write(
        "abc/config.yml",
        format!("{settings}override_limits: {{py: {{time_limit: 9000}}}}"),
    );
    assert_eq!(desk.judge("abc slow.py")["verdict"], "AC");
    desk.write("abc/doc/abczad.tex", "% \\RAM{1}\n\\RAM{32}").run("olymp inspect abc").says("32.2");
}

#[test]
fn the_model_makes_answers_and_the_checker_gives_a_percentage() {
    let desk =
        package("scores: {1: 10, 2: 10, 3: 10}\nsinol_expected_scores: {abc2.py: {points: 10}}");
    desk.run("rm abc/out/*; mv abc renamed").exits(0);
    desk.refuses("renamed", "no answer");
    desk.write("renamed/prog/abc.py", ECHO).write("renamed/prog/abc2.py", "print(2)");
    desk.write("renamed/prog/abcb1.py", "print(1)").run("olymp inspect --verify renamed").exits(0);
    let checker = "import sys\ngot, right = (open(it).read() for it in sys.argv[2:])\n\
                   print('OK' if got == right else 'OK\\nclose\\n100/3' if got == '9\\n' else 'WRONG')";
    desk.write("renamed/prog/abcchk.py", checker);
    assert_eq!(desk.score_of("renamed", "tr 14 97"), 14.0);
}

#[test]
fn what_would_be_misjudged_is_refused() {
    let desk = package("");
    for (file, text, words) in [
        ("prog/abcsoc.cpp", "", "interactive"),
        ("config.yml", "extra_compilation_files: [abclib.h]", "grader"),
        ("config.yml", "scores: {1: 50, 2: 50}", "no points for group 3"),
        ("config.yml", "scores: {1: 1, 2: 1, 3: 1, 4: 1}", "group 4, which has no tests"),
        ("config.yml", "subtask_dependencies: {2: [7]}", "group 7"),
        ("config.yml", "title: a\ntime_limit: -1", "line 2"),
        ("out/abc2b.out", "", "abc2b.in: it is missing"),
        ("in/other1.in", "", "other1.in: expected a name"),
    ] {
        desk.refuses_with("abc", file, text, words);
    }
}

#[test]
fn a_package_that_lacks_tests_is_refused() {
    let desk = package("");
    for (file, text, words) in [
        ("config.yml", "time_limits: {4: 1000}", "limits for group 4"),
        ("config.yml", "memory_limits: {2b: 1000}", "limits for test 2b"),
        (
            "config.yml",
            "sinol_expected_scores: {abc.py: {points: 0, expected: {7: OK}}}",
            "group 7",
        ),
        ("config.yml", "extra_execution_args: {py: '1'}", "extra_execution_args"),
        ("prog/abcingen.py", "", "sinol-make gen"),
    ] {
        desk.refuses_with("abc", file, text, words);
    }
    assert!(
        desk.write("abc/prog/abcingen.py", "").write("abc/in/.md5sums", "").accepts("abc", "cat")
    );
    desk.refuses_with("abc", "in/.md5sums", "abc9a.in: 0", "tests may be missing");
    desk.run("rm abc/*/abc?[ab].*").exits(0);
    desk.refuses("abc", "only samples");
}

#[test]
fn outputs_are_read_as_on_sio2() {
    let desk = package("");
    desk.write("abc/out/abc1a.out", "1 1\n");
    assert!(desk.accepts("abc", r"sed 's/1/1\r1/; s/$/\x00\v/'"));
    desk.script("large", "cat; head -c 20000000 /dev/zero");
    assert_eq!(desk.score_of("abc", "./large"), 67.0);
}

#[test]
fn a_checker_may_import_and_may_crash_on_a_wrong_output() {
    let desk = package("");
    let checker =
        "import oi, sys\nprint('OK' if oi.read(sys.argv[2]) == oi.read(sys.argv[3]) else '')";
    desk.write("abc/prog/abcchk.py", checker)
        .write("abc/prog/oi.py", "def read(p): return int(open(p).read())");
    assert_eq!([desk.score("abc", ""), desk.score("abc", "1")], [100.0, 67.0]);
    desk.run("rm abc/prog/oi.py; olymp judge abc -- echo 7").exits(3).complains("No module named");
}

#[test]
fn plain_flags_reach_the_compiler() {
    let desk = package("extra_compilation_args: {c: [-O1, -DSTEP=0]}");
    let source =
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + STEP); }";
    desk.write("class/Ona.c", source).write("abc/prog/abc.c", source).run("rm abc/out/abc3b.out");
    assert_eq!(desk.judge("abc class/Ona.c")["verdict"], "AC");
    desk.run("olymp grade class --task abc --quick").exits(0).says("100");
    desk.refuses_with("abc", "config.yml", "extra_compilation_args: {cpp: lib.cpp}", "grader");
    desk.refuses_with(
        "abc",
        "config.yml",
        "extra_compilation_args: {cpp: -fplugin=a.so}",
        "the flag",
    );
}

#[test]
fn limits_are_shown_rounded_and_once() {
    let desk = package(
        "time_limits: {0: 900, 1: 900, 2: 900, 3: 1500}\nmemory_limits: {1: 66000, 2: 66000}",
    );
    desk.run("olymp inspect abc")
        .says("Limits: 1.5 s, 64.5 MB; 0.9 s (group 0, group 1, group 2); 1.5 s (group 3)");
}
