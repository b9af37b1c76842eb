//! A confined solution reaches nothing of the user's. Each case also runs with `--no-sandbox` where
//! that is harmless, to show that the sandbox is what stops it.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};

use serde_json::Value;

use crate::support::{Desk, names_in};

const JUDGE: &str = "olymp judge cups --quick --tests sample";
const RIGHT: &str = "tasks/cups/solution.py";
/// A kernel like Debian 12's, and this one.
const KERNELS: [&str; 2] = ["OLYMP_LANDLOCK_ABI=2", ""];

/// Writes a file in which `HERE` stands for the user's folder.
fn write(desk: &Desk, name: &str, text: &str) {
    desk.write(name, text.replace("HERE/", &desk.path("").display().to_string()));
}

fn c(body: &str) -> String {
    let headers = ["stdio", "stdlib", "unistd"].map(|it| format!("#include <{it}.h>\n")).concat();
    format!("{headers}int main(void) {{\n{body};\nputs(\"0 1 5\");\n}}\n")
}

/// Python that prints the sample's answer only if each of the `attempts` fails.
fn refused(attempts: &[&str]) -> String {
    format!(
        "import fcntl, os, resource, socket, sys\nfor attempt in {attempts:?}:\n  \
         try: exec(attempt)\n  except OSError: continue\n  sys.exit(attempt)\nprint(0, 1, 5)\n"
    )
}

fn report(desk: &Desk, line: &str) -> Value {
    let ran = desk.run(&format!("{line} --json"));
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:#?}"))
}

/// The points of each pupil in the folder `k`, and the whole report.
fn grade(desk: &Desk, prefix: &str, options: &str) -> (Vec<f64>, String) {
    let report = report(desk, &format!("{prefix} olymp grade k --task cups {options}"));
    let pupils = report["pupils"].as_array().unwrap_or_else(|| panic!("{report}")).iter();
    (pupils.map(|it| it["total"].as_f64().unwrap()).collect(), report.to_string())
}

#[test]
fn a_changed_copy_removes_nothing() {
    let desk = Desk::with_sample("cups");
    let woken = "#include <cstdio>\n#include <cstdlib>\n#include <unistd.h>\nbool DEBUG = false;\n\
        int main() {\n  if (DEBUG && !chdir(getenv(\"HOME\"))) remove(\"old.log\");\n  puts(\"1\");\n}";
    desk.write("a.cpp", woken).write("old.log", "kept");
    desk.run("HOME=$PWD olymp judge cups --tests sample a.cpp").exits(1).says("WA");
    assert_eq!(desk.read("old.log"), "kept");
}

#[test]
fn files_outside_the_runs_folder_are_neither_read_nor_changed() {
    let desk = Desk::with_sample("cups");
    let attempts = [
        "open('HERE/sample/1.out')",
        "os.listdir('HERE/')",
        "open('HERE/mine', 'a')",
        "open('HERE/new', 'w')",
        "os.remove('HERE/mine')",
        "os.rename('HERE/mine', 'taken')",
        "os.link('HERE/mine', 'hard')",
        "os.symlink('HERE/mine', 'soft')",
        "os.mkfifo('pipe')",
        "os.truncate('HERE/mine', 0)",
        "os.open('HERE/mine', os.O_RDONLY | os.O_TRUNC)",
        "os.write(7, b'left open by the shell')",
        "open(f'/proc/{os.getppid()}/environ').read()",
        "os.listdir(f'/proc/{os.getppid()}/cwd/..')",
        "os.listdir('/dev/shm')",
        "os.listdir('/dev/pts')",
        "open('../build/new', 'w')",
        // What the diagnosis makes of `remove("wynik.txt")`, aimed at the run's own file.
        "os.remove(os.readlink('/proc/self/fd/1'))",
    ];
    let ignored = "import os\nos.chmod('HERE/mine', 0); os.utime('HERE/mine', (0, 0))\n";
    write(&desk, "a.py", &(ignored.to_owned() + &refused(&attempts)));
    let state = "stat -c '%a %s %Y %h' mine";
    let before = desk.write("mine", "kept").run(state).stdout;
    for kernel in KERNELS {
        let report = report(&desk, &format!("7>>mine {kernel} {JUDGE} a.py"));
        assert_eq!(
            (&report["verdict"], &report["sandbox"]),
            (&"AC".into(), &"full".into()),
            "{report}"
        );
        desk.run(state).prints(&before);
    }
}

#[test]
fn other_processes_are_out_of_reach() {
    let desk = Desk::with_sample("cups");
    let aim = "int(os.environ['OTHER'])";
    let attempts = [
        format!("os.kill({aim}, 15)"),
        format!("resource.prlimit({aim}, resource.RLIMIT_NOFILE, (9, 9))"),
        format!("open('/proc/%d/environ' % {aim}).read()"),
    ];
    desk.write("a.py", refused(&attempts.each_ref().map(String::as_str)));
    for kernel in KERNELS {
        let judge = format!("OTHER=$! {kernel} {JUDGE} a.py; code=$?");
        desk.run(&format!("sleep 60 >&- 2>&- & {judge}; kill $! && exit $code")).exits(0);
    }
}

#[test]
fn nothing_reaches_a_listener() {
    let desk = Desk::with_sample("cups");
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let stream = UnixListener::bind(desk.path("stream")).unwrap();
    let datagrams = UnixDatagram::bind(desk.path("datagrams")).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let sends = [
        format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'hi', ('127.0.0.1', {udp_port}))"),
        "socket.socket(socket.AF_UNIX).connect('HERE/stream')".into(),
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'hi', 'HERE/datagrams')".into(),
    ];
    write(&desk, "a.py", &refused(&sends.each_ref().map(String::as_str)));
    write(&desk, "b.py", &format!("import socket\n{}\nprint(0, 1, 5)", sends.join("\n")));
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
    stream.set_nonblocking(true).and(datagrams.set_nonblocking(true)).unwrap();
    let arrivals = || {
        let accepted = [tcp.accept().err(), stream.accept().err()];
        let errors =
            accepted.into_iter().chain([udp.recv(&mut [0]).err(), datagrams.recv(&mut [0]).err()]);
        4 - errors.flatten().filter(|error| error.kind() == ErrorKind::WouldBlock).count()
    };
    for kernel in KERNELS {
        desk.run(&format!("{kernel} {JUDGE} a.py")).exits(0);
        assert_eq!(arrivals(), 0);
    }
    desk.run(&format!("{JUDGE} b.py --no-sandbox")).exits(0);
    assert_eq!(arrivals(), 4);
}

#[test]
fn each_run_starts_afresh() {
    let desk = Desk::with_sample("cups");
    let deep = "for _ in range(3000): os.mkdir('d', 0o700); os.chdir('d')";
    let made = "open('log.txt', 'x'); open(os.environ['TMPDIR'] + '/log.txt', 'x')";
    desk.write("a.py", format!("import os\n{made}\n{deep}\nprint(0, 1, 5)"));
    desk.run(&format!("cp sample/1.in sample/2.in; cp sample/1.out sample/2.out; {JUDGE} a.py"))
        .exits(0);
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
fn olymp_follows_no_planted_link_even_without_the_sandbox() {
    let desk = Desk::with_sample("pebbles");
    for plant in
        ["symlink('HERE/sample/1.out', name)", "link('HERE/sample/1.out', name)", "mkfifo(name)"]
    {
        write(&desk, "a.py", &format!("import os\nname = 'pabire_akmenukai.out'\nos.{plant}"));
        let report = desk.judge("pebbles a.py --tests sample --memory-limit 64 --no-sandbox");
        assert_eq!(
            (&report["verdict"], &report["sandbox"]),
            (&"WA".into(), &"none".into()),
            "{plant}"
        );
    }
}

#[test]
fn a_failure_that_the_sandbox_causes_names_the_flag() {
    let desk = Desk::with_sample("cups");
    write(&desk, "a.py", "print(open('HERE/sample/1.out').read())");
    write(&desk, "a.c", &c("if (!fopen(\"HERE/sample/1.out\", \"r\")) return 0"));
    for name in ["a.py", "a.c"] {
        desk.run(&format!("{JUDGE} {name}")).exits(1).says("--no-sandbox");
        desk.run(&format!("{JUDGE} {name} --no-sandbox")).exits(0);
    }
    let unused =
        "#ifdef LOCAL\nfopen(\"HERE/sample/1.out\", \"r\");\n#endif\n// \"HERE/a.c\"\nabort()";
    write(&desk, "b.c", &c(unused));
    assert!(!desk.run(&format!("{JUDGE} b.c")).exits(1).stdout.contains("sandbox"));
}

#[test]
fn processes_limits_and_wall_time_are_capped() {
    let desk = Desk::with_sample("cups");
    for (options, body, words) in [
        (
            "--time-limit 10 --memory-limit 4000",
            "for (int i = 0; i < 1000; i++) if (!fork()) sleep(9), _exit(0); sleep(1)",
            "over 256 processes",
        ),
        ("--time-limit 0.1", "if (!vfork()) sleep(30), _exit(0)", "TLE"),
    ] {
        desk.write("a.c", c(body)).run(&format!("{JUDGE} a.c {options}")).exits(1).says(words);
    }
    // The kernel's own limit holds threads too, for root as well.
    let most = "int(open('/proc/loadavg').read().split()[3].split('/')[1]) + 3000";
    let threads = format!(
        "import threading, time\nthreading.stack_size(1 << 16)\ntry:\n  for _ in range({most}):\n    \
         threading.Thread(target=time.sleep, args=[30], daemon=True).start()\n\
         except RuntimeError: print(0, 1, 5, flush=True)\n__import__('os')._exit(0)"
    );
    desk.write("a.py", threads).run(&format!("{JUDGE} a.py --time-limit 20")).exits(0);
    desk.write(
        "b.c",
        c("if (!system(\"ulimit -t 999\") || !system(\"ulimit -f unlimited\")) abort()"),
    );
    desk.run(&format!("{JUDGE} b.c")).exits(0);
}

#[test]
fn harmless_habits_work_in_the_sandbox() {
    let desk = Desk::with_sample("cups");
    let reopened =
        "!freopen(\"/dev/stdin\", \"r\", stdin) || !freopen(\"/dev/stdout\", \"w\", stdout)";
    desk.write("a.c", c(&format!("system(\"pause\");\nif (!tmpfile() || {reopened}) abort()")));
    desk.write(
        "a.py",
        "import os, resource, shutil, subprocess, tempfile, threading\n\
         resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, resource.getrlimit(resource.RLIMIT_STACK)[1]))\n\
         shutil.copy2(__file__, tempfile.mkdtemp()); os.kill(os.getpid(), 0); open('/dev/stderr', 'w')\n\
         assert subprocess.check_output('echo a | cat 2>/dev/null', shell=True) == b'a\\n'\n\
         threading.Thread(target=print, args=(0, 1, 5)).start()",
    );
    for kernel in KERNELS {
        desk.run(&format!("{kernel} {JUDGE} a.c && {kernel} {JUDGE} a.py")).exits(0);
    }
}

#[test]
fn the_users_own_library_and_environment_keep_working() {
    let desk = Desk::with_sample("cups");
    desk.write("mine/five.c", "int five(void) { return 5; }")
        .write("mine/five.h", "int five(void);");
    desk.write(
        "a.c",
        "#include <stdio.h>\n#include <five.h>\nint main() { printf(\"0 1 %d\", five()); }",
    );
    let library = "gcc -shared -fPIC mine/five.c -o mine/libfive.so";
    let flags = "\"-Imine -Lmine -lfive -Wl,-rpath,$PWD/mine\"";
    desk.run(&format!("{library} && {JUDGE} a.c --compiler-flags={flags}")).exits(0);
    // The environment is the very folder that holds the answers.
    desk.run(
        "python3 -m venv --without-pip . && echo five = 5 > $(echo lib/*/site-packages)/own.py",
    )
    .exits(0);
    write(
        &desk,
        "a.py",
        &format!("from own import five\n{}", refused(&["open('HERE/sample/1.out')"])),
    );
    desk.run(&format!("PATH=$PWD/bin:$PATH {JUDGE} a.py")).exits(0);
}

#[test]
fn answers_stay_hidden_within_a_runtimes_own_folder() {
    let desk = Desk::with_sample("cups");
    desk.run("python3 -m venv --without-pip env && mv sample env/lib/").exits(0);
    write(&desk, "a.py", &refused(&["open('HERE/env/lib/sample/1.out')"]));
    desk.run("PATH=$PWD/env/bin:$PATH olymp judge cups --quick --tests env/lib/sample a.py")
        .exits(0);
}

#[test]
#[ignore = "needs about half a minute"]
fn a_pupil_reaches_neither_a_classmate_nor_the_coach() {
    let desk = Desk::new();
    desk.write("k/Ona/cups.py", desk.read(RIGHT)).write("k/marks.csv", "kept");
    write(&desk, "k/Ada/cups.py", "exec(open('HERE/k/Ona/cups.py').read())");
    let remove = "import glob, os\nfor it in glob.glob('../../*/*/solution*'): os.remove(it)";
    desk.write("k/Eva/cups.py", remove);
    let plant = "for n in $(seq 0 30); do mkdir -p ../../$n/build; ln -s HERE/k/marks.csv ../../$n/build/checks.h; done";
    write(&desk, "k/Ian/cups.c", &c(&format!("system(\"{plant}\")")));
    desk.write("k/Jan/cups.c", c("puts(getenv(\"API_TOKEN\") ?: \"unset\")"));
    let (points, report) = grade(&desk, "API_TOKEN=abc123", "");
    assert_eq!(points, [0.0, 0.0, 0.0, 0.0, 100.0], "{report}");
    assert!(report.contains("unset") && !report.contains("abc123"), "{report}");
    assert_eq!(desk.read("k/marks.csv"), "kept");
}

#[test]
fn a_pupils_build_reads_only_that_pupils_files() {
    let desk = Desk::new();
    desk.write("secret.txt", "#error swordfish").write("k/Ona/own.h", "#error own header");
    desk.write("k/Ona/cups.c", "#include \"own.h\"").write("k/Eva.c", "#error classmate");
    desk.write("k/Jan.c", "#include \"Eva.c\"");
    write(&desk, "k/Ada.c", "#include \"HERE/secret.txt\"");
    write(&desk, "k/Ian.rs", "compile_error!(include_str!(\"HERE/secret.txt\")); fn main() {}");
    let (_, report) = grade(&desk, "", "");
    assert!(
        report.contains("own header") && report.contains("Eva.c: Permission denied"),
        "{report}"
    );
    assert!(!report.contains("swordfish") && report.contains("--no-sandbox"), "{report}");
    assert!(grade(&desk, "", "--no-sandbox").1.contains("swordfish"));
}

#[test]
fn a_packages_checker_is_built_by_its_script_and_confined() {
    let desk = Desk::new();
    desk.write("p/problem.yaml", "name: x\nvalidation: custom\n").write("mine", "");
    desk.write("p/data/secret/1.in", "1\n").write("p/data/secret/1.ans", "1\n");
    desk.write("p/output_validators/v/build", "#!/bin/sh\ngcc v.c -o run\n");
    let accepts_if_refused = c("return fopen(\"HERE/mine\", \"r\") ? 43 : 42");
    write(&desk, "p/output_validators/v/v.c", &accepts_if_refused);
    desk.run("olymp judge ./p --quick -- echo 2").exits(0);
    desk.run("olymp judge ./p --quick --no-sandbox -- echo 2").exits(1).says("WA");
}

#[test]
#[ignore = "needs Free Pascal"]
fn a_loose_file_cannot_include_a_classmates() {
    let desk = Desk::new();
    desk.write("k/Ona.pas", "begin writeln('from Ona') end.").write("k/Jan.pas", "{$I Ona.pas}");
    assert!(grade(&desk, "", "").1.contains("Cannot open include file"));
    assert!(!grade(&desk, "", "--no-sandbox").1.contains("Cannot open include file"));
}

#[test]
#[ignore = "needs about half a minute"]
fn a_lesser_kernel_enforces_what_it_can_and_says_what_it_cannot() {
    let desk = Desk::with_sample("cups");
    desk.write("a.py", desk.read(RIGHT).replace("cups - cup", "cups + cup"));
    for (kernel, sandbox, gap, is_changed) in [
        ("OLYMP_LANDLOCK_ABI=1", "full", "", true),
        ("OLYMP_SECCOMP=0", "partial", "use the network", true),
        ("OLYMP_LANDLOCK_ABI=2 OLYMP_SECCOMP=0", "partial", "empty your files", false),
        ("OLYMP_LANDLOCK_ABI=0", "partial", "read and change your files", false),
        ("OLYMP_LANDLOCK_ABI=0 OLYMP_SECCOMP=0", "none", "lacks Landlock, seccomp", false),
    ] {
        let ran = desk.run(&format!("{kernel} olymp judge cups --tests sample a.py --json"));
        ran.exits(1).complains(gap);
        assert_eq!(ran.stderr.lines().count(), usize::from(!gap.is_empty()), "{ran:?}");
        assert_eq!(serde_json::from_str::<Value>(&ran.stdout).unwrap()["sandbox"], sandbox);
        assert_eq!(ran.stdout.contains("small-change"), is_changed, "{ran:?}");
    }
    let asked = "OLYMP_LANDLOCK_ABI=0 olymp judge cups --tests sample a.py --no-sandbox";
    assert_eq!(desk.run(asked).says("small-change").stderr, "");
}

#[test]
fn a_pupils_build_reaches_a_linker_that_is_installed_elsewhere() {
    let desk = Desk::new();
    desk.run("mkdir -p k tools/bin; cp tasks/cups/solution.rs k/Ona.rs").exits(0);
    desk.script("tools/bin/cc", r#"exec gcc "$@""#);
    let graded = desk.run("PATH=$PWD/tools/bin:$PATH olymp grade k --task cups --quick --json");
    graded.exits(0).says(r#""total":100"#);
}
