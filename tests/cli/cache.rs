//! The cache saves work, and changes nothing else.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Desk, names_in};

/// Each test has a cache of its own, and may put a compiler of its own in `bin/`.
const OWN: &str = "export XDG_CACHE_HOME=$PWD/cache PATH=$PWD/bin:$PATH;";
const ENTRIES: &str = "cache/olymp/entries";
const DOUBLE: &str =
    "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }\n";
/// Ends when no header is being precompiled any more.
const WAIT: &str = "flock cache/olymp/entries true";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("t/1.in", "4\n")
        .write("t/1.out", "8\n")
        .write("t/2.in", "7\n")
        .write("t/2.out", "14\n");
    desk.write("a.c", DOUBLE);
    desk
}

fn judge(desk: &Desk, arguments: &str) -> Value {
    let ran = desk.run(&format!("{OWN} olymp judge --json {arguments}"));
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:#?}"))
}

fn verdict(desk: &Desk, arguments: &str) -> String {
    judge(desk, &format!("--quick {arguments}"))["verdict"].as_str().unwrap().into()
}

fn entries(desk: &Desk, kind: &str) -> Vec<PathBuf> {
    let names = names_in(&desk.path(ENTRIES)).into_iter().filter(|name| name.starts_with(kind));
    names.map(|name| desk.path(ENTRIES).join(name)).collect()
}

/// Which entries there are, and which files they were when they were made.
fn stock(desk: &Desk) -> String {
    desk.run(&format!("stat -c '%n %i %w' {ENTRIES}/*/content")).exits(0).stdout.clone()
}

#[test]
#[ignore = "needs about 10 s"]
fn a_package_its_programs_answers_and_shape_are_made_once() {
    let desk = desk();
    let checker = "#include <stdio.h>\nint main(int n, char **a) { int x, y; scanf(\"%d\", &x); \
                   fscanf(fopen(a[2], \"r\"), \"%d\", &y); return x == y ? 42 : 43; }";
    desk.write("k/problem.yaml", "validation: custom\n")
        .write("k/output_validators/c/c.c", checker);
    desk.write("k/submissions/accepted/a.c", DOUBLE).write("wrong.py", "print(int(input()) + 4)\n");
    desk.run("mkdir -p k/data/secret; for n in 1 2; do cp t/$n.in k/data/secret; cp t/$n.out k/data/secret/$n.ans; done").exits(0);
    desk.run("tar czf k.tgz k; mkdir bare; cp t/*.in bare").exits(0);
    let judge_both = || {
        ["k.tgz wrong.py", "--quick bare wrong.py --model a.c"].map(|it| {
            let report = judge(&desk, it);
            [&report["verdict"], &report["score"], &report["findings"][0]["name"]].map(Value::clone)
        })
    };
    let (first, made) = (judge_both(), stock(&desk));
    for kind in ["package", "build", "answer", "shape"] {
        assert!(!entries(&desk, kind).is_empty(), "no {kind} in\n{made}");
    }
    assert_eq!(judge_both(), first);
    assert_eq!(first[0][0], "WA");
    // The time limit is kept only from a machine that is not overloaded, so it may come later.
    assert!(
        stock(&desk)
            .lines()
            .filter(|it| !it.contains("/time-"))
            .eq(made.lines().filter(|it| !it.contains("/time-")))
    );
}

#[test]
fn a_build_is_reused_until_its_source_header_flags_or_compiler_change() {
    let desk = desk();
    desk.write("a.c", format!("#include \"times.h\"\n{}", DOUBLE.replace("2 *", "TIMES *")));
    desk.write("times.h", "#ifndef TIMES\n#define TIMES 2\n#endif\n");
    let builds = |arguments, expected: &str| {
        assert_eq!(verdict(&desk, arguments), expected);
        entries(&desk, "build").len()
    };
    assert_eq!([builds("t a.c", "AC"), builds("t a.c", "AC")], [1, 1]);
    assert_eq!(builds("t a.c --compiler-flags -DTIMES=3", "WA"), 2);
    desk.write("times.h", "#define TIMES 3\n");
    assert_eq!(builds("t a.c", "WA"), 3);
    desk.write("a.c", DOUBLE);
    assert_eq!(builds("t a.c", "AC"), 4);
    desk.run("mkdir bin");
    desk.script("bin/gcc", "exec /usr/bin/gcc -Dprintf=abs \"$@\"");
    assert_ne!(verdict(&desk, "t a.c"), "AC");
}

#[test]
fn a_build_is_not_kept_if_its_header_was_saved_meanwhile() {
    let desk = desk();
    desk.write("a.c", format!("#include \"times.h\"\n{}", DOUBLE.replace("2 *", "TIMES *")));
    desk.run("mkdir bin");
    // The compiler may not write to the header, so it waits for the test to do that.
    let (header, go) = (desk.path("times.h"), desk.path("go"));
    let wait = format!("until [ -e {go:?} ] || [ $((n += 1)) = 600 ]; do sleep 0.1; done");
    let compiler =
        format!("case \"$*\" in *solution.c*' -o '*) touch $TMPDIR/started; {wait};; esac");
    desk.script("bin/gcc", &format!("{compiler}; exec /usr/bin/gcc \"$@\""));
    desk.write("times.h", "#define TIMES 2\n");
    let has_started = "'find $TMPDIR -name started | grep -q .'";
    let save = format!("wait_until {has_started}; echo '#define TIMES 3' > {header:?}; touch go");
    desk.run(&format!("{OWN} olymp judge --quick t a.c & {save}; wait")).says("WA");
    desk.write("times.h", "#define TIMES 2\n");
    assert_eq!(verdict(&desk, "t a.c"), "AC");
}

#[test]
fn a_header_is_precompiled_after_the_command_and_changes_no_result() {
    let desk = desk();
    let source = |last: &str| {
        format!("#include <cstdio>\nint main() {{ int n; scanf(\"%d\", &n);\n{last} }}\n")
    };
    desk.write("a.cpp", source("printf(\"%d\", 2 * n);"));
    desk.run("mkdir bin");
    // It fails a build that has a header which g++ would pass over, and holds the precompiler back.
    let compiler = "case \"$*\" in *c++-header*) until [ -e $GO ] || [ $((n += 1)) = 600 ]; do sleep 0.1; done;;\n\
                    *prelude.h*) exec /usr/bin/g++ -Werror=invalid-pch -DPRECOMPILED \"$@\";; esac; exec /usr/bin/g++ \"$@\"";
    desk.script("bin/g++", compiler);
    let first = format!(
        "{OWN} GO=$PWD/go olymp judge --quick t a.cpp; ls {ENTRIES} | grep -c header; touch go"
    );
    desk.run(&format!("{first}; wait_until ls {ENTRIES}/header-*; {WAIT}"))
        .says("AC")
        .says("\n0\n");
    desk.write("a.cpp", source("printf(\"%d\", PRECOMPILED + PRECOMPILED == 2 ? 2 * n : 0);"));
    assert_eq!(verdict(&desk, "t a.cpp"), "AC");
    desk.write("a.cpp", source("m = 1;"));
    let [warm, without] = ["", "--no-cache"].map(|it| judge(&desk, &format!("t a.cpp {it}")));
    assert_eq!((&warm["verdict"], &warm["findings"]), (&"CE".into(), &without["findings"]));
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
fn a_damaged_entry_is_made_again() {
    let desk = desk();
    desk.run("olymp solution cups --lang cpp > a.cpp; g++ a.cpp -o cups").exits(0);
    let both = || [verdict(&desk, "t a.c"), verdict(&desk, "cups cups")];
    assert_eq!(both(), ["AC"; 2]);
    let sizes = format!("cd {ENTRIES}; find . -type f -printf '%p %s\\n' | sort");
    let whole = desk.run(&sizes).stdout;
    for damage in [
        "find */content -type f -exec sh -c 'printf 99 | dd of=$0 conv=notrunc status=none' {} \\;",
        "find . -type f -exec truncate -s 0 {} +",
        "rm */seal",
        "rm -r */content",
        "for it in *; do rm -r $it; echo junk > $it; done",
    ] {
        desk.run(&format!("cd {ENTRIES}; {damage}")).exits(0);
        assert_eq!(both(), ["AC"; 2], "{damage}");
        assert_eq!(desk.run(&sizes).stdout, whole, "{damage}");
    }
}

#[test]
fn it_is_not_needed() {
    let desk = desk();
    desk.run(&format!("{OWN} olymp judge t a.c --no-cache && ls")).exits(0);
    assert!(!desk.path("cache").exists());
    // Root may write anywhere, unless it gives up that right.
    let humble = "$([ $UID = 0 ] && echo setpriv --bounding-set -dac_override)";
    for home in
        ["mkdir -m 500 home", "touch home", "true", "mkdir -p home/.cache; touch home/.cache/olymp"]
    {
        let judge = format!("HOME=$PWD/home XDG_CACHE_HOME= {humble} olymp judge t a.c");
        assert_eq!(desk.run(&format!("rm -rf home; {home}; {judge}")).exits(0).stderr, "");
    }
    assert_eq!(verdict(&desk, "t a.c"), "AC");
    desk.write("a.c", DOUBLE.replace('2', "3"));
    let judge = format!("chmod -R a-w cache; {OWN} {humble} olymp judge t a.c; chmod -R u+w cache");
    assert_eq!(desk.run(&judge).says("WA").stderr, "");
}

#[test]
fn one_that_others_may_write_is_not_used() {
    let desk = desk();
    desk.run(&format!("mkdir -p {ENTRIES}; chmod 777 {ENTRIES}")).exits(0);
    assert_eq!(verdict(&desk, "t a.c"), "AC");
    assert!(entries(&desk, "").is_empty());
}

#[test]
fn it_drops_what_was_used_longest_ago_and_what_a_kill_has_left() {
    let desk = desk();
    let build = |number: usize| {
        desk.write("a.c", format!("{DOUBLE}// {number}\n"));
        desk.run(&format!("{OWN} OLYMP_CACHE_MB=2 olymp judge --quick t a.c")).exits(0);
        entries(&desk, "")
    };
    let first = build(1);
    desk.run(&format!("cd {ENTRIES}; mkdir -p draft-left/content; touch -d -1hour draft-left"))
        .exits(0);
    for number in 2..6 {
        assert!(build(number).contains(&first[0]));
        build(1);
    }
    let kilobytes = desk.run(&format!("du -sk --apparent-size {ENTRIES} | cut -f1")).stdout;
    assert!(kilobytes.trim().parse::<u64>().unwrap() < 2100, "{kilobytes}");
    assert!(entries(&desk, "draft").is_empty());
    let before = entries(&desk, "");
    desk.write("a.c", format!("{DOUBLE}char too_large[3 << 20] = {{1}};\n"));
    desk.run(&format!("{OWN} OLYMP_CACHE_MB=2 olymp judge --quick t a.c")).exits(0);
    assert_eq!(entries(&desk, ""), before);
    desk.run("OLYMP_CACHE_MB=big olymp judge t a.c").exits(2).complains("whole number");
}

#[test]
fn several_olymps_share_it_even_if_some_are_killed() {
    let desk = desk();
    desk.run("olymp solution cups --lang cpp > a.cpp; g++ a.cpp -o cups").exits(0);
    let judge = "OLYMP_CACHE_MB=2 olymp judge --quick cups cups";
    let killed = format!("for wait in 0.02 0.05 0.1; do timeout -s KILL $wait env {judge} & done");
    let others = format!("for n in 1 2 3; do ({judge} && {judge}) > $n.txt & done");
    desk.run(&format!("{OWN} {killed}; {others}; wait"));
    for report in ["1.txt", "2.txt", "3.txt"] {
        assert_eq!(desk.read(report).matches("100 of 100").count(), 2, "{}", desk.read(report));
    }
}

#[test]
fn no_solution_reads_or_writes_it() {
    let desk = desk();
    desk.run("mkdir bare; cp t/1.in bare").exits(0);
    assert_eq!(verdict(&desk, "bare a.c --model a.c"), "AC");
    let answer = entries(&desk, "answer")[0].join("content/bytes");
    assert_eq!(fs::read_to_string(&answer).unwrap(), "8\n");
    let includes = |path: &PathBuf| {
        format!("#include <stdio.h>\nint main() {{ printf(\"%d\",\n#include {path:?}\n); }}")
    };
    desk.write("reads.py", format!("print(open({answer:?}).read())"));
    desk.write("writes.py", format!("open({answer:?}, 'w').write('9')\nprint(8)"));
    desk.write("includes.c", includes(&answer)).write("own.c", includes(&desk.path("t/1.out")));
    for flag in ["", "--no-cache"] {
        let judged = |name| verdict(&desk, &format!("bare {name} --model a.c {flag}"));
        assert_eq!(
            ["reads.py", "writes.py", "includes.c", "own.c"].map(judged),
            ["RE", "RE", "CE", "AC"]
        );
    }
}

#[test]
#[ignore = "needs the right to mount a file system"]
fn a_full_or_noexec_disk_for_the_cache_changes_nothing() {
    let desk = desk();
    for options in ["size=100k", "noexec"] {
        let judge = "olymp judge t a.c && olymp judge t a.c";
        let inside = format!("mkdir -p cache; mount -t tmpfs -o {options} tmpfs cache && {judge}");
        assert_eq!(desk.run(&format!("{OWN} unshare -rm sh -c '{inside}'")).exits(0).stderr, "");
    }
}
