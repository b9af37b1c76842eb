//! Solutions that misbehave.

use serde_json::Value;

use crate::support::{Desk, WAIT_UNTIL, names_in};

/// Judges a C program on the sample of `cups`; it prints the right answer if it gets that far.
fn judge_c(options: &str, body: &str) -> Value {
    let headers =
        ["signal", "stdio", "stdlib", "string", "unistd"].map(|it| format!("#include <{it}.h>\n"));
    let desk = Desk::with_sample("cups");
    desk.write("a.c", format!("{}int main(void) {{ {body}; puts(\"0 1 5\"); }}", headers.concat()));
    desk.judge(&format!("cups a.c --tests sample {options}"))
}

const TAKE: &str = "void take(int mb) { volatile char *p = malloc(mb << 20); \
                    for (int i = 0; i < mb << 20; i += 4096) p[i] = 1; }";

#[test]
fn each_ending_gets_its_verdict_and_reason() {
    for (options, body, verdict, words) in [
        ("", "*(volatile int *)0 = 1", "RE", "segmentation fault"),
        ("", r#"fputs("last words", stderr); abort()"#, "RE", "last words"),
        ("", r#"puts("0 1 5"); return 7"#, "RE", "exit code 7"),
        ("--time-limit 0.2", "signal(SIGTERM, SIG_IGN); for (;;)", "TLE", "of CPU time"),
        ("--time-limit 0.2", "if (fork()) pause(); for (;;)", "TLE", "of CPU time"),
        ("--time-limit 0.1", "sleep(99)", "TLE", "Is it waiting?"),
        ("--time-limit 9", r#"for (;;) puts("flood flood flood")"#, "OLE", "more than 16 MB"),
        ("--memory-limit 20", &format!("{TAKE} take(30)"), "MLE", "the limit is 20 MB"),
        (
            "--memory-limit 20 --time-limit 9",
            &format!("{TAKE} for (;;) take(9)"),
            "MLE",
            "stopped at",
        ),
        ("", r#"fputs("what(): std::bad_alloc", stderr); abort()"#, "MLE", "asked for more"),
    ] {
        let report = judge_c(options, body);
        assert_eq!(report["verdict"], verdict, "{body}: {report}");
        assert!(report["failure"]["details"].as_str().unwrap().contains(words), "{body}: {report}");
    }
}

#[test]
fn harmless_habits_are_accepted() {
    for (options, body) in [
        ("--time-limit 0.2", "usleep(500000)"),
        (
            "--time-limit 9",
            "static char b[1 << 16]; for (int i = 0; i < 2000; i++) fwrite(b, 1, sizeof b, stderr)",
        ),
        ("--memory-limit 10", "char *volatile unused = malloc(1 << 30)"),
        ("", "volatile char deep[50 << 20]; deep[0] = 1"),
    ] {
        assert_eq!(judge_c(options, body)["verdict"], "AC", "{body}");
    }
}

#[test]
fn memory_is_the_solutions_own() {
    let report = judge_c("", &format!("{TAKE} take(40)"));
    let used = report["tests"][0]["memory_kb"].as_u64().unwrap();
    assert!((39 << 10..43 << 10).contains(&used), "{used}");
    // By its last tests the judge itself has held large inputs.
    let report = Desk::new().judge("pebbles --all -- true");
    let used = report["tests"].as_array().unwrap().iter().map(|test| test["memory_kb"].as_u64());
    assert!(used.max().flatten() < Some(4 << 10), "{report}");
}

/// Leaves a process in a session of its own, and notes its number.
const ORPHAN: &str = r#"setsid sh -c 'trap "" TERM; echo $$ > draft; mv draft pid; exec sleep 99' &
wait_until test -e pid"#;

const IS_GONE: &str = "test ! -e /proc/$(cat pid)";

#[test]
fn no_process_outlives_its_run() {
    for (ending, verdict) in [("echo 0 1 5", "AC"), ("sleep 99", "TLE")] {
        let desk = Desk::with_sample("cups");
        desk.script("a", &format!("{WAIT_UNTIL}; {ORPHAN}; {ending}"));
        assert_eq!(desk.judge("cups --tests sample -- ./a")["verdict"], verdict);
        desk.run(IS_GONE).exits(0);
    }
}

#[test]
fn no_process_outlives_the_judge() {
    for (signal, number) in [("INT", 2), ("TERM", 15), ("KILL", 9)] {
        let desk = Desk::new();
        desk.script("a", &format!("{WAIT_UNTIL}; {ORPHAN}; sleep 99"));
        // Job control keeps the shell from ignoring SIGINT in the background.
        let start = "set -m; olymp judge cups --time-limit 99 -- ./a &";
        let stop = format!("wait_until test -e pid; kill -{signal} -$!; wait $!");
        desk.run(&format!("{start} {stop}; exit $?")).exits(128 + number);
        desk.run(&format!("wait_until {IS_GONE}")).exits(0);
        assert!(signal == "KILL" || names_in(&desk.scratch()).is_empty());
    }
}

#[test]
fn a_test_that_needs_much_of_the_limit_is_run_again_alone() {
    // It prints how many copies of it are running, once it has used as much time as it is told.
    let source = r#"import glob, time
until = float(input())
while time.process_time() < until: pass
def is_copy(path):
    try: return open(path).read().startswith(open('/proc/self/cmdline').read())
    except OSError: return False
print(sum(map(is_copy, glob.glob('/proc/[0-9]*/cmdline'))) if until else 1)
"#;
    let desk = Desk::new();
    for (name, seconds) in [0.0, 0.0, 0.6, 0.6, 0.0].into_iter().enumerate() {
        desk.write(&format!("t/{name}.in"), format!("{seconds}\n"))
            .write(&format!("t/{name}.out"), "1\n");
    }
    // The flag sets its command line apart from those of other tests.
    let report =
        desk.write("a.py", source).judge("t a.py --time-limit 1.5 --compiler-flags -Xalone");
    assert_eq!(report["verdict"], "AC", "{report}");
    assert!(report["tests"][2]["cpu_ms"].as_u64().unwrap() >= 590, "{report}");
}

#[test]
fn a_wrong_answer_that_has_waited_for_a_core_is_run_again_alone() {
    // A sleep stands for the wait. It is wrong if another copy of it is running.
    let source = r#"import glob, time
time.sleep(0.3)
def is_copy(path):
    try: return open(path).read() == open('/proc/self/cmdline').read()
    except OSError: return False
print(sum(map(is_copy, glob.glob('/proc/[0-9]*/cmdline'))))
time.sleep(0.3)
"#;
    let desk = Desk::new();
    for name in 1..=2 {
        desk.write(&format!("t/{name}.in"), "0\n").write(&format!("t/{name}.out"), "1\n");
    }
    let report = desk.write("a.py", source).judge("t a.py --compiler-flags -Xwaited");
    assert_eq!(report["verdict"], "AC", "{report}");
}
