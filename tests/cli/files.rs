//! Nothing is lost.

use crate::support::{Desk, names_in};

const SOLVE: &str = "olymp solve cups tasks/cups/sample.in";
const ANSWER: &str = "0\n1\n5\n";

#[test]
fn a_file_is_replaced_only_on_success() {
    let desk = Desk::new();
    desk.write("out", "old").write("bad.in", "1 1\n1\n100000\n".to_owned() + &"1\n".repeat(99_999));
    desk.run("olymp solve cups bad.in -o out").exits(1);
    desk.run("olymp solve cups bad.in -o new").exits(1);
    desk.run("olymp explain cups bad.in --svg new").exits(1);
    desk.run("olymp judge cups --save out -- olymp solve cups").exits(0);
    assert_eq!(desk.read("out"), "old");
    assert_eq!(names_in(&desk.path("")), ["bad.in", "out", "tasks"]);
    desk.run(&format!("chmod 640 out; {SOLVE} -o out; cat out; stat -c %a out"))
        .prints("0\n1\n5\n640\n");
}

#[test]
fn an_interrupt_leaves_the_old_file_and_no_draft() {
    let desk = Desk::new();
    let interrupt = "wait_until 'test -e .olymp*'; sleep 0.2; kill $!; wait $!";
    let ran = desk
        .write("out", "old")
        .run(&format!("mkfifo in; exec 3<> in; olymp solve cups in -o out & {interrupt}"));
    ran.exits(128 + 15);
    assert_eq!(desk.read("out"), "old");
    assert_eq!(names_in(&desk.path("")), ["in", "out", "tasks"]);
}

#[test]
fn running_out_of_memory_is_exit_3_and_leaves_nothing() {
    let desk = Desk::new();
    desk.run("olymp gen pebbles --size 1000000 > full.in").exits(0);
    // The least address space in which the binary starts, and a little more.
    let starts =
        |kb: &u32| desk.run(&format!("ulimit -v {kb}; olymp list")).stdout.contains("cups");
    let tight = (4000..200_000).step_by(2000).find(starts).unwrap() + 6000;
    for line in [
        "explain pebbles full.in --svg o",
        "validate pebbles full.in",
        "check pebbles full.in full.in",
        "gen pebbles --size 1000000",
        "export pebbles --format cms o --archive",
        "judge pebbles --all --save o -- true",
    ] {
        desk.run(&format!("ulimit -v {tight}; olymp {line}")).exits(3).complains("memory");
        assert_eq!(names_in(&desk.path("")), ["full.in", "tasks"], "{line}");
        assert_eq!(names_in(&desk.scratch()), [""; 0], "{line}");
    }
}

#[test]
fn links_pipes_and_descriptors_are_written_through() {
    let desk = Desk::new();
    desk.write("deep/real", "old").run("ln -s real deep/link; ln -s absent deep/dangling").exits(0);
    for (link, target) in [("deep/link", "deep/real"), ("deep/dangling", "deep/absent")] {
        desk.run(&format!("{SOLVE} -o {link}; test -L {link} && cat {target}")).prints(ANSWER);
    }
    desk.run(&format!("mkfifo pipe; {SOLVE} -o pipe & cat pipe; test -p pipe")).prints(ANSWER);
    desk.run(&format!("echo log > log; {SOLVE} -o /dev/stdout >> log; cat log"))
        .prints("log\n0\n1\n5\n");
    desk.run("ln -s loop loop; olymp solve cups tasks/cups/sample.in -o loop").exits(3);
}

#[test]
fn an_output_that_is_also_an_input_is_refused() {
    let desk = Desk::with_sample("cups");
    desk.run("cp sample/1.in in; ln in hard; ln -s in soft; cp tasks/cups/solution.cpp mine.cpp")
        .exits(0);
    let fingerprint = || desk.run("cksum in mine.cpp sample/*").stdout;
    let before = fingerprint();
    for line in [
        "olymp solve cups in -o in",
        "olymp solve cups in -o hard",
        "olymp solve cups soft -o ./in",
        "olymp solve cups -o in < in",
        "olymp solve cups in >> in",
        "olymp explain cups in --svg soft",
        "olymp explain cups < in >> in",
        "olymp validate cups sample/1.in in >> in",
        "olymp check cups in sample/1.out >> sample/1.out",
        "olymp judge cups mine.cpp --save mine.cpp",
        "olymp judge cups mine.cpp >> mine.cpp",
        "olymp judge cups mine.cpp --tests sample --save sample/1.out",
        "olymp stress cups mine.cpp --save in < in",
        "olymp stress cups --save mine.cpp -- cat mine.cpp",
    ] {
        desk.run(line).exits(2).complains("it is the same file as");
    }
    assert_eq!(fingerprint(), before);
}

#[test]
fn no_users_text_turns_the_terminal_around() {
    const TURNS: &str = "\u{202E}\u{2067}\u{200F}\u{61C}\u{2028}\u{9B}";
    let desk = Desk::with_sample("cups");
    let crash = format!("raise RuntimeError('x{TURNS}y') # {TURNS}");
    desk.write(&format!("class/O{TURNS}na/cups.py"), &crash).write("a.py", &crash);
    desk.write("echo.py", format!("print('x{TURNS}y')")).write("bad.in", format!("1 x{TURNS}y"));
    desk.run(&format!("mkdir t; cp sample/1.in t/{TURNS}.in; cp sample/1.out t/{TURNS}.out"));
    for line in [
        "solve cups no$TURNS",
        "solve no$TURNS",
        "solve cups --no$TURNS",
        "solve cups bad.in",
        "validate cups t/*.in",
        "validate cups bad.in",
        "gen cups --kind $TURNS",
        "judge cups --tests t a.py",
        "judge cups --tests t --quick echo.py",
        "judge cups --tests t --json a.py",
        "grade class --quick",
        "grade class --quick --json",
    ] {
        let ran = desk.run(&format!("TURNS={TURNS}; CLICOLOR_FORCE=1 olymp {line} 2>&1"));
        assert!(!ran.stdout.contains(|letter| TURNS.contains(letter)), "{ran:?}");
        ran.says("202e");
    }
    desk.write(&format!("{TURNS}.py"), "");
    let report = desk.judge(&format!("cups --tests sample {TURNS}.py"));
    assert_eq!(report["solution"], format!("{TURNS}.py"));
}
