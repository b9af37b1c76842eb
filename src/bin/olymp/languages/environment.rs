//! Keeps the user's shell from changing how a solution is built and run.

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
];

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
