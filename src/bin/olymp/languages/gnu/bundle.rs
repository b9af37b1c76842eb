//! Many versions of one C++ program in one file, each in a namespace of its own.
//!
//! Most of a build goes into the standard headers, so this is far quicker than a build for each.

use std::fmt::Write;

use crate::languages::language::Language;
use crate::languages::source::Source;
use crate::patterns::pattern;

/// The versions must share their `#include` lines.
pub fn bundle(versions: &[Source]) -> Option<String> {
    let include = pattern(r"(?m)^[ \t]*#[ \t]*include[ \t]*<.*");
    let pragma = pattern(r"(?m)^[ \t]*#[ \t]*pragma.*");
    let define = pattern(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)");
    let first = versions.first()?;
    let mut text = String::from("#include <stdlib.h>\n");
    for line in include.find_iter(&first.code) {
        // The line may stand under an `#ifdef` that is meant for another system.
        let header = line.as_str().split(['<', '>']).nth(1)?;
        writeln!(text, "#if __has_include(<{header}>)\n#include <{header}>\n#endif").ok()?;
    }
    for (number, version) in versions.iter().enumerate() {
        let body = with_explicit_return(version)?;
        let body = include.replace_all(&body, "");
        let body = pragma.replace_all(&body, "");
        let first_line = (number + 1) * Language::BUNDLED_LINES + 1;
        writeln!(text, "namespace version{number} {{\n#line {first_line}\n{body}\n}}").ok()?;
        for name in define.captures_iter(&version.code) {
            writeln!(text, "#undef {}", &name[1]).ok()?;
        }
    }
    let choice = Language::CHOICE;
    writeln!(text, "#line 1\nint main() {{ switch (atoi(getenv(\"{choice}\"))) {{").ok()?;
    for number in 0..versions.len() {
        writeln!(text, "case {number}: return version{number}::main();").ok()?;
    }
    Some(text + "} }\n")
}

/// Only the true `main` may leave out `return 0`. This one also takes its arguments by default.
fn with_explicit_return(source: &Source) -> Option<String> {
    let head = pattern(r"\bmain\s*\(([^)]*)\)\s*\{").captures(&source.code)?;
    let (parameters, body) = (head.get(1)?, head.get(0)?.end());
    let mut depth = 1;
    let length = source.code[body..].find(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0
    })?;
    let mut text = source.text.clone();
    text.insert_str(body + length, " return 0; ");
    if parameters.as_str().contains(',') {
        text.replace_range(
            parameters.range(),
            &(parameters.as_str().replace(',', " = 0,") + " = 0"),
        );
    }
    Some(text)
}
