//! Many versions of one C++ program in one file, each in a namespace of its own.
//!
//! Most of a build goes into the standard headers, so this is far quicker than a build for each.

use std::fmt::Write;

use crate::languages::language::Language;
use crate::languages::syntax::Syntax;
use crate::patterns::pattern;

/// The versions must share their `#include` lines.
pub fn bundle(versions: &[String]) -> Option<String> {
    let include = pattern(r"(?m)^[ \t]*#[ \t]*include[ \t]*<.*");
    let pragma = pattern(r"(?m)^[ \t]*#[ \t]*pragma.*");
    let define = pattern(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)");
    let first = Syntax::LIKE_C.code_of(versions.first()?);
    let mut text = String::from("#include <stdlib.h>\n");
    for line in include.find_iter(&first) {
        // The line may stand under an `#ifdef` that is meant for another system.
        let header = line.as_str().split(['<', '>']).nth(1)?;
        writeln!(text, "#if __has_include(<{header}>)\n#include <{header}>\n#endif").ok()?;
    }
    for (number, version) in versions.iter().enumerate() {
        let code = Syntax::LIKE_C.code_of(version);
        let body = with_explicit_return(version, &code)?;
        let body = include.replace_all(&body, "");
        let body = pragma.replace_all(&body, "");
        let first_line = (number + 1) * Language::BUNDLED_LINES + 1;
        writeln!(text, "namespace version{number} {{\n#line {first_line}\n{body}\n}}").ok()?;
        for name in define.captures_iter(&code) {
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
fn with_explicit_return(text: &str, code: &str) -> Option<String> {
    let head = pattern(r"\bmain\s*\(([^)]*)\)\s*\{").captures(code)?;
    let (parameters, body) = (head.get(1)?, head.get(0)?.end());
    let mut depth = 1;
    let length = code[body..].find(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0
    })?;
    let mut text = text.to_owned();
    text.insert_str(body + length, " return 0; ");
    if parameters.as_str().contains(',') {
        text.replace_range(
            parameters.range(),
            &(parameters.as_str().replace(',', " = 0,") + " = 0"),
        );
    }
    Some(text)
}
