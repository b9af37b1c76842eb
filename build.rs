//! Links the release binary statically on Linux: loading shared libraries takes longer than
//! solving `cups`. The usual switch, `crt-static`, cannot be set from within a package. Also lays
//! the binary out so that `solve` holds little of it in memory.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// The shared libraries that Rust asks for, and the archives that stand in for them.
const STAND_INS: [(&str, &[&str]); 7] = [
    ("c", &["libc.a", "libgcc_eh.a", "libgcc.a"]),
    ("gcc_s", &["libgcc_eh.a", "libgcc.a"]),
    ("m", &["libm.a"]),
    ("dl", &["libdl.a"]),
    ("pthread", &["libpthread.a"]),
    ("rt", &["librt.a"]),
    ("util", &["libutil.a"]),
];

/// The usual address is a multiple of 2 MB. There Linux may map the binary's first 2 MB in one
/// piece, though `solve` reads little of them. Any other address prevents that.
const LOAD_ADDRESS: &str = "-Wl,--image-base=0x410000";

/// The parts of glibc that even the smallest input runs, most of them before `main`. They lie far
/// apart, and gathering them saves a twentieth of such a run. A name that glibc lacks does no harm.
const START_UP: &str = "
    libc-start libc-tls libc_early_init init-first init-misc ctype-info cxa_atexit elision-conf
    unwind-dw2-fde-dip dl-early_allocate dl-find_object dl-load dl-lookup dl-object dl-origin
    dl-reloc dl-setup_hash dl-support dl-tls* dl-tunables dlmopen e_log* e_pow memchr memcmp memcpy
    memmove mempcpy memset rawmemchr stpcpy strcasecmp strcasecmp_l strchr strchrnul strcmp strcpy
    strcspn strlen strncase strncase_l strncmp strncpy strnlen strpbrk strrchr strspn strstr wcslen
    wcsnlen wmemchr wmemset mem*-avx-unaligned-erms memcmp-avx2-movbe memset-avx2-unaligned-erms
    strcmp-avx2 strlen-avx2 strncmp-avx2 strrchr-avx2 malloc brk sbrk pthread_mutex_conf
    pthread_mutex_*lock getenv getrandom getrlimit64 mprotect signal *sigaction syscall fcntl64
    fcntl_nocancel isatty tcgetattr statx lseek64 read write close _exit";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=OLYMP_LINK_DYNAMICALLY");
    let is_wanted = cfg!(feature = "cli")
        && setting("PROFILE") == "release"
        && setting("TARGET") == "x86_64-unknown-linux-gnu"
        && setting("TARGET") == setting("HOST")
        && !is_switched_on("OLYMP_LINK_DYNAMICALLY");
    if !is_wanted {
        return Ok(());
    }
    // The linker looks in this folder first, and finds scripts that name the archives.
    let folder = setting("OUT_DIR");
    for (library, archives) in STAND_INS {
        let script = format!("GROUP(-l:{})\n", archives.join(" -l:"));
        fs::write(Path::new(&folder).join(format!("lib{library}.so")), script)?;
    }
    let start_up = START_UP.split_whitespace().map(|part| format!("*.a:{part}.o(.text*) "));
    let script = include_str!("solve.ld").replace("$START_UP", &String::from_iter(start_up));
    fs::write(Path::new(&folder).join("solve.ld"), script)?;
    let (stand_ins, order) = (format!("-L{folder}"), format!("-T{folder}/solve.ld"));
    let mut arguments = vec![stand_ins.as_str(), "-static", "-no-pie"];
    if !works(&arguments, Path::new(&folder))? {
        return Ok(());
    }
    // Not every linker takes these, and the binary is right without them.
    for layout in [&order, LOAD_ADDRESS] {
        arguments.push(layout);
        if !works(&arguments, Path::new(&folder))? {
            arguments.pop();
        }
    }
    arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
    Ok(())
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn is_switched_on(name: &str) -> bool {
    let value = env::var_os(name).unwrap_or_default();
    let is_any = |words: &[&str]| words.iter().any(|word| value.eq_ignore_ascii_case(word));
    let is_off = is_any(&["", "0", "false", "no", "off"]);
    if !is_off && !is_any(&["1", "true", "yes", "on"]) {
        println!("cargo::warning={name} is {value:?}, which counts as 1: use 0 or 1");
    }
    !is_off
}

/// Whether a program with a thread runs when it is linked like this. Not every system or linker
/// has the archives, and an old C library loses its threads in them.
fn works(arguments: &[&str], folder: &Path) -> io::Result<bool> {
    fs::write(
        folder.join("probe.rs"),
        "fn main() { std::thread::spawn(|| println!()).join().unwrap() }",
    )?;
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.arg(folder.join("probe.rs")).arg("--out-dir").arg(folder);
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1F'));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|it| it.status.success());
    Ok(succeeds(&mut rustc) && succeeds(&mut Command::new(folder.join("probe"))))
}
