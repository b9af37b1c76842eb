//! Links the release binary statically on Linux: loading shared libraries takes longer than
//! solving `cups`. The usual switch, `crt-static`, cannot be set from within a package.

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

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=OLYMP_LINK_DYNAMICALLY");
    let setting = |name| env::var(name).unwrap_or_default();
    let is_wanted = cfg!(feature = "cli")
        && setting("PROFILE") == "release"
        && setting("TARGET") == "x86_64-unknown-linux-gnu"
        && setting("TARGET") == setting("HOST")
        && setting("OLYMP_LINK_DYNAMICALLY").is_empty();
    let mut archives = STAND_INS.iter().flat_map(|(_, archives)| *archives);
    if !is_wanted || !archives.all(|archive| is_installed(archive)) {
        return Ok(());
    }
    // The linker looks in this folder first, and finds scripts that name the archives.
    let folder = setting("OUT_DIR");
    for (library, archives) in STAND_INS {
        let script = format!("GROUP(-l:{})\n", archives.join(" -l:"));
        fs::write(Path::new(&folder).join(format!("lib{library}.so")), script)?;
    }
    for argument in [&format!("-L{folder}"), "-static", "-no-pie"] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

fn is_installed(archive: &str) -> bool {
    // The compiler gives back the bare name if it has no such file.
    let found = Command::new("cc").arg(format!("-print-file-name={archive}")).output();
    found.is_ok_and(|found| found.stdout.starts_with(b"/"))
}
