//! Tells what code a build reads beside its own source.

use std::env;

use crate::languages::environment::SEARCH_PATHS;
use crate::languages::language::Job;
use crate::patterns::{matches, pattern};
use crate::process::Invocation;

/// Includes a header that comes with the compiler, and so changes only with it.
const STANDARD_INCLUDE: &str = concat!(
    r"#[ \t]*include[ \t]*<([a-z_]+|bits/[a-z]+c\+\+\.h|ext/[a-z_/]+\.hpp",
    r"|(?:assert|ctype|float|inttypes|limits|math|std[a-z]+|string|time|unistd)\.h)>"
);
/// Neither names a file, nor changes where headers are found.
const PLAIN_FLAG: &str = r"^-(std=[\w+]+|[DU]\w+(=\w*)?|O\w*|W[\w=-]+|w|g\d?|static)$";

/// Whether a standard header can only be the compiler's own.
pub fn has_plain_setting(job: &Job) -> bool {
    let steers = |name: &&str| env::var_os(name).is_some_and(|it| !it.is_empty());
    job.flags.iter().all(|flag| matches(flag, PLAIN_FLAG)) && !SEARCH_PATHS.iter().any(steers)
}

/// The standard headers that `code` starts with, which mean the same if they are read before it.
pub fn opening_headers(code: &str) -> Vec<String> {
    let include = pattern(&format!("^{STANDARD_INCLUDE}$"));
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut headers =
        Vec::from_iter(lines.map_while(|it| Some(include.captures(it)?[1].to_owned())));
    // This one holds nearly all the others, so every source that starts with it can share it.
    if headers.first().is_some_and(|first| first == "bits/stdc++.h") {
        headers.truncate(1);
    }
    headers
}

/// All that `compiler` would read beside the source and its own libraries, if that can be told.
pub fn other_code(job: &Job, compiler: &Invocation) -> Option<String> {
    // The assembler and the linker read files that the preprocessor never sees.
    let reads_files = |code: &str| code.contains("incbin") || code.contains(".include");
    let is_followed = |flag: &String| matches(flag, r"^-I.|^/.*\.(c|cc|cpp|cxx)$");
    if reads_files(job.text)
        || !job.flags.iter().all(|it| is_followed(it) || matches(it, PLAIN_FLAG))
    {
        return None;
    }
    let rest = pattern(STANDARD_INCLUDE).replace_all(job.text, "").into_owned();
    if has_plain_setting(job) && !matches(&rest, r"include|import|embed|\\\r?\n") {
        return Some(String::new());
    }
    let (finished, code) = job.tools.run(&compiler.clone().with(["-E"])).ok()?;
    (finished.succeeded() && !reads_files(&code)).then_some(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_standard_headers_before_all_else_open_a_source() {
        let opening = |code| opening_headers(code).join(" ");
        assert_eq!(
            opening("\n#include<map>\r\n# include <math.h>\nint a;\n#include <set>"),
            "map math.h"
        );
        assert_eq!(opening("#include <bits/stdc++.h>\n#include <set>"), "bits/stdc++.h");
        for code in ["#define NDEBUG\n#include <cassert>", "#include <../key>", "#include <mine.h>"]
        {
            assert_eq!(opening(code), "", "{code}");
        }
    }
}
