//! A verdict depends on the solution and the test alone. A fault of the machine is exit 3.

use crate::support::{Desk, names_in};

const JUDGE: &str = "olymp judge cups --quick --tests sample";

/// Holds a right `a.cpp`, and a folder `bin` whose `g++` runs `wrapper` before the real one.
fn desk_with_compiler(wrapper: &str) -> Desk {
    let desk = Desk::with_sample("cups");
    let real = desk.run("mkdir bin; command -v g++").stdout;
    desk.script("bin/g++", &format!("{wrapper}\nexec {} \"$@\"", real.trim()));
    desk.write("a.cpp", "#include <cstdio>\nint main() { std::puts(\"0 1 5\"); }");
    desk
}

#[test]
fn an_older_toolchain_works_whatever_it_says() {
    let desk = desk_with_compiler("case \"$*\" in *gnu++20*|*-static*) echo nie >&2; exit 1; esac");
    desk.run(&format!("PATH=$PWD/bin:$PATH {JUDGE} a.cpp")).exits(0);
    desk.write("b.cpp", "int main() { oops; }");
    desk.run(&format!("PATH=$PWD/bin:$PATH {JUDGE} b.cpp"))
        .exits(1)
        .says("'oops' was not declared");
}

#[test]
fn a_broken_or_missing_compiler_is_no_verdict() {
    let desk = desk_with_compiler("echo no toolchain >&2; exit 1");
    desk.run(&format!("PATH=$PWD/bin:$PATH {JUDGE} a.cpp")).exits(3).complains("no toolchain");
    for (name, package) in [("a.pas", "fp-compiler"), ("a.java", "default-jdk"), ("a.c", "gcc")] {
        let ran = desk
            .write(name, "")
            .run(&format!("o=$(command -v olymp); PATH=bin $o judge cups {name}"));
        ran.exits(3).complains(&format!("apt install {package}"));
    }
}

#[test]
fn without_sanitizers_the_rest_of_the_diagnosis_is_done() {
    let desk = desk_with_compiler("case \"$*\" in *-fsanitize*) exit 1; esac");
    desk.write("a.cpp", "int *volatile nowhere;\nint main() {\n  *nowhere = 1;\n}");
    let ran = desk.run("PATH=$PWD/bin:$PATH olymp judge cups a.cpp");
    ran.exits(1).says("[bad-address]").says("a.cpp:3").says("libasan");
}

#[test]
fn the_locale_and_a_runtimes_variables_do_not_reach_a_source() {
    let desk = Desk::with_sample("cups");
    let hidden =
        "LC_NUMERIC LANG PYTHONUNBUFFERED PYTHONOPTIMIZE JAVA_TOOL_OPTIONS MALLOC_PERTURB_";
    let check = format!("assert not set('{hidden}'.split()) & set(os.environ)");
    desk.write("a.py", format!("import os\n{check}\nprint(0, __debug__ + 0, os.environ['MINE'])"));
    let shell = hidden.replace(' ', "=1 ");
    desk.run(&format!("{shell}=1 MINE=5 {JUDGE} a.py")).exits(0);
}

#[test]
fn threads_start_under_a_huge_limit_or_in_a_small_address_space() {
    let desk = Desk::with_sample("cups");
    desk.write(
        "a.cpp",
        "#include <cstdio>\n#include <pthread.h>\n\
        void *go(void *) { std::puts(\"0 1 5\"); return 0; }\n\
        int main() { pthread_t t; return pthread_create(&t, 0, go, 0) || pthread_join(t, 0); }",
    );
    desk.run(&format!("{JUDGE} a.cpp --compiler-flags -pthread --memory-limit 900000")).exits(0);
    desk.run(&format!("ulimit -v 1000000; {JUDGE} a.cpp --compiler-flags -pthread")).exits(0);
}

#[test]
fn a_tight_shell_limit_is_no_verdict() {
    let desk = Desk::with_sample("cups");
    desk.write("a.py", "room = bytearray(200 << 20)\nprint(0, 1, 5)");
    desk.run(&format!("{JUDGE} a.py")).exits(0);
    desk.run(&format!("ulimit -v 150000; {JUDGE} a.py")).exits(3).complains("ulimit -v");
}

#[test]
fn waiting_for_a_cpu_is_not_the_solutions_time() {
    let desk = Desk::with_sample("cups");
    desk.write(
        "a.c",
        "#include <stdio.h>\n#include <time.h>\n\
        int main() { while (clock() < CLOCKS_PER_SEC / 14); puts(\"0 1 5\"); }",
    );
    // At the lowest priority beside a busy process, the run takes seconds, nearly all in the queue.
    let pinned = "taskset -c $(taskset -cp $$ | grep -o '[0-9]*$')";
    let rival = format!("{pinned} timeout 4 sh -c 'while :; do :; done' &");
    let judge = format!("{JUDGE} --time-limit 0.2 -- {pinned} nice -19 ./a");
    desk.run(&format!("gcc a.c -o a; {rival} {judge}")).exits(0);
}

#[test]
fn time_spent_suspended_is_not_the_solutions() {
    let desk = Desk::with_sample("cups");
    // It also fills the pipe of its standard error, which nobody may be reading.
    desk.script(
        "a",
        "echo $$ > draft; mv draft pid; kill -STOP $$; head -c 300000 /dev/zero >&2; echo 0 1 5",
    );
    let suspend = "wait_until test -e pid; kill -STOP $!; sleep 2.6; kill -CONT $(cat pid); sleep 0.1; kill -CONT $!";
    desk.run(&format!("{JUDGE} --time-limit 0.2 -- ./a & {suspend}; wait $!")).exits(0);
}

#[test]
fn a_crash_dumps_no_core_even_to_a_pipe() {
    let desk = Desk::with_sample("cups");
    desk.script("a", "grep -q 'core file size  *[01] ' /proc/self/limits && echo 0 1 5");
    desk.run(&format!("ulimit -S -c hard; {JUDGE} a")).exits(0);
}

#[test]
fn a_parent_that_ignores_its_children_does_no_harm() {
    let desk = Desk::with_sample("cups");
    desk.write("a.py", "print(0, 1, 5)").run(&format!("trap '' CHLD; {JUDGE} a.py")).exits(0);
}

#[test]
fn a_script_that_cannot_start_is_told_why() {
    let desk = Desk::with_sample("cups");
    desk.write("dos", "#!/usr/bin/env sh\r\necho\r\n").write("lost", "#!/no/such/shell\n");
    desk.run(&format!("{JUDGE} dos")).exits(3).complains("CRLF");
    desk.run(&format!("{JUDGE} lost")).exits(3).complains("`#!/no/such/shell` names no program");
}

#[test]
#[ignore = "needs the right to mount a file system"]
fn a_full_or_noexec_disk_is_no_verdict() {
    let desk = Desk::with_sample("cups");
    desk.write("a.c", "#include <stdio.h>\nint main() { puts(\"0 1 5\"); }");
    desk.script("fill", "cat /dev/zero > $TMPDIR/ballast; echo 0 1 5");
    for (options, solution, cause) in [
        ("size=200k", "a.c", "is full"),
        ("size=200k", "fill", "is full"),
        ("noexec", "a.c", "noexec"),
    ] {
        let inside = format!(
            "mount -t tmpfs -o {options} tmpfs $TMPDIR && {JUDGE} {solution}; code=$?; ls -A $TMPDIR; exit $code"
        );
        let ran = desk.run(&format!("unshare -rm sh -c '{inside}'"));
        assert_eq!(ran.exits(3).complains(cause).stdout, "");
    }
}

#[test]
#[ignore = "needs the right to mount a file system"]
fn a_full_or_noexec_disk_leaves_no_half_answer_in_the_cache() {
    let desk = Desk::new();
    let long =
        "#include <stdio.h>\nint main() { for (int i = 0; i < 9000000; i++) puts(\"1234\"); }";
    desk.write("t/1.in", "1\n").write("a.c", long);
    let judge = "XDG_CACHE_HOME=$PWD/cache olymp judge --quick t a.c --model a.c";
    let inside = format!("mount -t tmpfs -o size=40m tmpfs $TMPDIR && {judge}");
    // The solution is built while the model runs, and either may be the first to lack room.
    desk.run(&format!("unshare -rm sh -c '{inside}'")).exits(3).complains("No space left");
    desk.run(judge).exits(0);
}

#[test]
fn a_read_only_folder_is_removed_with_the_rest() {
    let desk = Desk::with_sample("cups");
    desk.script("a", "mkdir -p kept/in; touch kept/in/file; chmod 500 kept/in kept; echo 0 1 5");
    // Root may remove anything, unless it gives up that right.
    let humble = "$([ $UID = 0 ] && echo setpriv --bounding-set -dac_override)";
    desk.run(&format!("{humble} {JUDGE} a")).exits(0);
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
fn a_user_with_no_home_can_judge() {
    let desk = Desk::with_sample("cups");
    // Only root can become a user who is not in `passwd`.
    let stranger = "import os, sys\nif os.geteuid() == 0: os.setuid(54321)\nos.execv(sys.argv[1], sys.argv[1:])";
    desk.write("stranger.py", stranger)
        .run("cp $(which olymp) .; chmod -R a+rwX . $TMPDIR; chmod a+x ..")
        .exits(0);
    let judge = "./olymp judge sample -- ./olymp solve cups";
    desk.run(&format!("python3 stranger.py /usr/bin/env -u HOME -u XDG_CACHE_HOME {judge}"))
        .exits(0);
}

#[test]
fn the_sandbox_holds_open_what_it_grants_off_the_systems_disk() {
    let desk = crate::own_tasks::with_tests(&[("", "")]);
    desk.write("a.py", "import time\ntime.sleep(1)");
    let is_held = "ls -l /proc/[0-9]*/fd 2> /dev/null | grep $TMPDIR/.*/build$";
    let judge =
        format!("olymp judge t a.py --quick & wait_until '({is_held}; true) | grep .'; wait $!");
    desk.run(&format!("export TMPDIR=$(mktemp -dp /dev/shm); trap 'rm -r $TMPDIR' EXIT; {judge}"))
        .exits(0);
}
