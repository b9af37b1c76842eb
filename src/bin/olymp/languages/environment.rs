//! Keeps the user's shell from changing how a solution is built and run.

use std::ffi::OsString;

use crate::process::Invocation;

/// The locale, and what steers a runtime. A `*` stands for any ending.
const HIDDEN: &[&str] = &[
    "LANG",
    "LANGUAGE",
    "LC_*",
    "PYTHON*",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_*",
    "JDK_JAVA*",
    "CLASSPATH",
    "RUST_BACKTRACE",
    "RUST_LIB_BACKTRACE",
    "RUST_MIN_STACK",
    "MALLOC_*",
    "GLIBC_TUNABLES",
    "GLIBCXX_*",
    "LD_PRELOAD",
    "_STDBUF_*",
    "ASAN_OPTIONS",
    "LSAN_OPTIONS",
    "UBSAN_OPTIONS",
    // Colour would hide the messages that the diagnosis reads.
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
    "GCC_COLORS",
    // Some runtimes prefer these to TMPDIR.
    "TEMP",
    "TMP",
];

/// Where compilers look for headers and libraries.
pub const SEARCH_PATHS: &[&str] =
    &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

/// With the search paths, all that a stranger's program sees, since its output may go back to them.
const SHOWN_TO_STRANGERS: &[&str] = &["PATH", "HOME", "LD_LIBRARY_PATH", "JAVA_HOME"];

pub fn hidden_from_strangers() -> Vec<(OsString, Option<OsString>)> {
    let is_shown =
        |name: &OsString| SHOWN_TO_STRANGERS.iter().chain(SEARCH_PATHS).any(|it| name == it);
    std::env::vars_os().filter(|(name, _)| !is_shown(name)).map(|(name, _)| (name, None)).collect()
}

/// An invocation with no words yet, for a compiler or for what it has built.
pub fn for_tools() -> Invocation {
    let is_hidden = |name: &str| {
        let fits = |it: &&str| it.strip_suffix('*').map_or(name == *it, |it| name.starts_with(it));
        HIDDEN.iter().any(fits)
    };
    let names = std::env::vars_os().map(|(name, _)| name);
    let hidden = names.filter(|name| name.to_str().is_some_and(is_hidden));
    Invocation { words: Vec::new(), variables: hidden.map(|name| (name, None)).collect() }
}
