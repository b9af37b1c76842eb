use crate::support::{Desk, tasks};

#[test]
fn samples_are_solved_by_any_name_from_any_source() {
    let desk = Desk::new();
    desk.run("olymp solve threshold tasks/threshold/sample.in").prints("1\n6\n3\n");
    desk.run("olymp solve KWA < tasks/threshold/sample.in").prints("1\n6\n3\n");
    desk.run("olymp solve Pabire_Akmenukai - < tasks/pebbles/sample.in")
        .prints("4\n5\n1\nLYGIOSIOS\n");
    desk.run("cat tasks/cups/sample.in | olymp solve fr_17_06 -o -").prints("0\n1\n5\n");
}

#[test]
fn named_files_are_used_on_request() {
    let desk = Desk::new();
    desk.run("olymp solve pebbles --files").exits(3).complains("pabire_akmenukai.in");
    desk.run("cp tasks/pebbles/sample.in pabire_akmenukai.in; olymp solve pebbles --files")
        .prints("");
    assert_eq!(desk.read("pabire_akmenukai.out"), "4\n5\n1\nLYGIOSIOS\n");
}

#[test]
fn every_kernel_and_every_source_gives_the_same_answers_on_full_inputs() {
    let desk = Desk::new();
    for (task, size) in [("threshold", 200_000), ("pebbles", 1_000_000), ("cups", 2000)] {
        desk.run(&format!("olymp gen {task} --size {size} > in; olymp solve {task} in > out"))
            .exits(0);
        for cap in ["SIMD=off", "SIMD=neon", "SIMD=avx2", "SIMD=AVX512", "THREADS=1"] {
            desk.run(&format!("OLYMP_{cap} olymp solve {task} in | cmp - out")).prints("");
        }
        desk.run(&format!("cat in | olymp solve {task} | cmp - out")).prints("");
        let skip_a_line = format!("(echo x; cat in) > both; (read -r; olymp solve {task}) < both");
        desk.run(&format!("{skip_a_line} | cmp - out")).prints("");
    }
}

/// Answers fill the pipe long before their end, so the threads can be counted while it waits.
#[cfg(target_os = "linux")]
#[test]
fn a_second_thread_starts_only_where_it_can_gain() {
    let desk = Desk::new();
    desk.run("(echo 1 9 9 2000000; yes 1 | head -2000000) > in; head -c 900000 in > short")
        .exits(0);
    let threads = |solve: &str| {
        let count = "read -r; ls /proc/$(cat pid)/task | wc -l";
        desk.run(&format!("sh -c 'echo $$ > pid; exec {solve}' | ({count})")).stdout
    };
    let cores: usize = desk.run("nproc").stdout.trim().parse().unwrap();
    assert_eq!(threads("olymp solve cups in"), format!("{}\n", cores.min(2)));
    assert_eq!(threads("env OLYMP_THREADS=1 olymp solve cups in"), "1\n");
    assert_eq!(threads("olymp solve cups short"), "1\n");
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_refused_thread_changes_nothing() {
    let desk = Desk::new();
    let refusal = r#"
        #include <errno.h>
        #include <stdio.h>
        int pthread_create() { fputs("refused", stderr); return EAGAIN; }"#;
    desk.write("refuse.c", refusal).run("gcc -shared -fPIC refuse.c -o refuse.so").exits(0);
    desk.run("olymp gen threshold --size 200000 > in; olymp solve threshold in > out").exits(0);
    let ran = desk.run("LD_PRELOAD=./refuse.so olymp solve threshold in | cmp - out");
    // A release build is static, and takes no notice of the library.
    let would_start = cfg!(debug_assertions) && desk.run("nproc").stdout != "1\n";
    assert_eq!(ran.exits(0).stderr, if would_start { "refused" } else { "" });
}

#[test]
fn bad_input_is_shown_with_its_place() {
    let desk = Desk::new();
    let ran = desk.write("bad.in", "3 5\n1 7 2\n0\n").run("olymp solve cups bad.in");
    let message = "\
error: bad.in, line 2: amount 2 of 3: expected a whole number from 0 to 5 (the capacity), found `7`
  |
2 | 1 7 2
  |   ^
";
    assert_eq!((&*ran.exits(1).stdout, &*ran.stderr), ("", message));
    for task in tasks() {
        for command in ["solve", "validate", "explain"] {
            desk.run(&format!("olymp {command} {task}"))
                .exits(1)
                .complains("standard input, line 1: N");
        }
    }
}

#[test]
fn a_miscount_is_a_warning() {
    let ran = Desk::new().run(r"printf '2\n5 4 2\n1\n9\n' | olymp solve threshold");
    assert_eq!(ran.exits(0).complains("warning: standard input, line 2").stdout, "1\n2\n");
}

#[test]
fn a_header_alone_takes_no_memory() {
    let ran = Desk::new().run("ulimit -v 100000; echo 100000000 1 2 3 | olymp solve threshold");
    ran.exits(1).complains("value 4 of 100000000");
}

#[test]
fn running_out_of_memory_is_the_environment_failing() {
    let ran =
        Desk::new().run("(echo 100000000; yes 1) | (ulimit -v 100000; olymp solve threshold)");
    ran.exits(3).complains("not enough memory");
}

#[test]
fn wrong_usage_exits_with_2() {
    let desk = Desk::new();
    for (line, words) in [
        ("olymp", "Usage"),
        ("olymp solve PEBLES", "a similar value exists: 'pebbles'"),
        ("olymp solve cups --files", "cups has no named files"),
        ("olymp solve pebbles x.in --files", "cannot be used with"),
        ("OLYMP_SIMD=avx olymp solve cups", "use off, neon, avx2 or avx512"),
        ("OLYMP_THREADS=0 olymp solve cups", "use a whole number from 1"),
        ("OLYMP_THREADS=two olymp solve cups", "OLYMP_THREADS is `two`"),
        ("olymp judge cups", "SOLUTION"),
        ("olymp judge cups x.c --time-limit nan", "expected a plain number"),
        ("olymp judge cups tasks/cups/sample.in", "-- COMMAND"),
        ("olymp judge cups x.c --json --save -", "--save to a file"),
        ("olymp check cups - -", "only one"),
        ("olymp gen cups --kind nope", "use one of random"),
        ("olymp gen cups --size 2001", "from 1 to 2000"),
        ("olymp show cups --lang lt", "use en or pl"),
        ("olymp solution cups --files", "cups has no named files"),
    ] {
        desk.run(line).exits(2).complains(words);
    }
}

#[test]
fn a_failing_environment_exits_with_3() {
    let desk = Desk::new();
    for (line, words) in [
        ("olymp solve cups absent.in", "cannot read absent.in"),
        ("olymp solve cups tasks", "cannot read tasks"),
        ("olymp solve cups tasks/cups/sample.in -o absent/out", "cannot write absent/out"),
        ("olymp solve cups tasks/cups/sample.in > /dev/full", "No space left"),
        ("olymp judge cups --save absent/ -- false", "cannot write absent/"),
        ("olymp list > /dev/full", "No space left"),
        ("olymp --help > /dev/full", "No space left"),
        ("olymp judge cups absent.cpp", "cannot read absent.cpp"),
        ("olymp judge cups -- ./absent", "cannot run ./absent"),
        ("PATH=${PATH%%:*} olymp judge cups tasks/cups/solution.cpp", "needs `g++`"),
    ] {
        desk.run(line).exits(3).complains(words);
    }
}

#[test]
fn a_closed_stream_is_a_failing_environment_unless_it_is_not_needed() {
    let desk = Desk::new();
    let solve = "olymp solve cups tasks/cups/sample.in";
    for line in [solve, "olymp gen cups", "olymp list", "olymp -h", "olymp judge cups -- true"] {
        desk.run(&format!("{line} >&-")).exits(3).complains("standard output: it is closed");
    }
    desk.run("olymp solve cups <&-").exits(3).complains("standard input: it is closed");
    // Python's DEVNULL is open for reading too, just like what Rust puts in a closed one's place.
    desk.run(&format!("{solve} > /dev/null && {solve} 1<> /dev/null")).prints("");
    desk.run(&format!("{solve} -o out >&- <&- && cat out")).prints("0\n1\n5\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    desk.run("olymp gen pebbles --size 500000 | head -1").prints("500000\n");
    desk.run("olymp gen pebbles --size 500000 > in; olymp solve pebbles in | head -1 | wc -l")
        .prints("1\n");
}

#[test]
fn only_a_terminal_gets_colour_progress_and_a_word_on_waiting() {
    let desk = Desk::new();
    let on_a_terminal = |line: &str| {
        let spawn = "import pty, sys; pty.spawn(['bash', '-c', sys.argv[1]])";
        desk.run(&format!("python3 -c \"{spawn}\" '{line}'"))
    };
    let check = "olymp check cups tasks/cups/sample.in /dev/null";
    on_a_terminal(check).says("\x1b[");
    assert!(!on_a_terminal(&format!("NO_COLOR=1 {check}")).says("WA").stdout.contains('\x1b'));
    assert!(!desk.run(check).says("WA").stdout.contains('\x1b'));
    on_a_terminal("timeout --foreground 2 olymp solve cups").says("from the keyboard");
    on_a_terminal("(echo 1 1 1; sleep 1; echo 0) | olymp solve cups").says("8 B standard input");
}

#[test]
fn help_completions_and_the_man_page_cover_every_command() {
    let desk = Desk::new();
    desk.run("olymp --version").prints(concat!("olymp ", env!("CARGO_PKG_VERSION"), "\n"));
    let [help, man, completions, list] = ["--help", "man", "completions bash", "list"]
        .map(|command| desk.run(&format!("olymp {command}")));
    let commands = help.stdout.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = commands.map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|command| !["help", "list"].contains(command)) {
        desk.run(&format!("olymp {command} --help")).exits(0).says("Example");
        man.says(&format!(".SS {command}"));
        completions.says(command);
    }
    man.says(r"\-\-memory\-limit");
    completions.says("--memory-limit");
    tasks().iter().for_each(|task| _ = list.says(task));
}
