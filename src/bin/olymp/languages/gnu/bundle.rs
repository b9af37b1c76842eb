//! Many changes of one C or C++ program in one file.
//!
//! Most of a build goes into the standard headers and the linker, so this is far quicker than a
//! build for each.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::includes::opening_headers;
use crate::languages::syntax::Syntax;
use crate::languages::trials::{Switch, Switches, Trials};
use crate::patterns::pattern;
use crate::syntax::{Part, Role, Tree, Variables};

/// What `trials.c` gives the solution. The label keeps C++ from spelling the name its own way.
pub const DECLARATIONS: &str =
    "int olymp_at(int) __asm__(\"olymp_at\");\nextern int olymp_now, olymp_changes[2];\n";

pub const IN_C: Trials = Trials {
    switches: Some(Switches {
        statement: Switch {
            original: "{ if (!olymp_at(#)) { $ }",
            variant: "else if (olymp_now == #) { $ }",
            end: "}",
        },
        condition: Switch {
            original: "(!olymp_at(#) ? !!($)",
            variant: ": olymp_now == # ? !!($)",
            end: ": 0)",
        },
        value: Some(Switch {
            original: "(!olymp_at(#) ? (TYPE)($)",
            variant: ": olymp_now == # ? (TYPE)($)",
            end: ": (TYPE)0)",
        }),
    }),
    bundle: Some(|versions| bundle("c", versions)),
    runs_many: true,
    room: 100_000,
};

pub const IN_CPP: Trials = Trials { bundle: Some(|versions| bundle("cpp", versions)), ..IN_C };

/// The versions must share their `#include` lines, and the names that they declare.
fn bundle(language: &str, versions: &[String]) -> Option<String> {
    let include = pattern(r"(?m)^[ \t]*#[ \t]*include[ \t]*<.*");
    let pragma = pattern(r"(?m)^[ \t]*#[ \t]*pragma.*");
    let define = pattern(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)");
    let first = Tree::parse(language, versions.first()?)?;
    let code = Syntax::LIKE_C.code_of(&first.text);
    let macros = BTreeSet::from_iter(define.captures_iter(&code).map(|it| it[1].to_owned()));
    // C has no namespaces, so there each version gets names of its own.
    let renamed = if language == "c" { &global_names(&first) - &macros } else { BTreeSet::new() };
    // Opening as the source does, it gets the same precompiled header.
    let opening = opening_headers(&code).into_iter().map(|it| format!("#include <{it}>\n"));
    let (mut text, mut calls) = (String::from_iter(opening), String::new());
    for line in include.find_iter(&code) {
        // The line may stand under an `#ifdef` that is meant for another system.
        let header = line.as_str().split(['<', '>']).nth(1)?;
        writeln!(text, "#if __has_include(<{header}>)\n#include <{header}>\n#endif").ok()?;
    }
    for (number, version) in versions.iter().enumerate() {
        let body = with_ordinary_main(&Tree::parse(language, version)?)?;
        let body = include.replace_all(&body, "");
        let body = pragma.replace_all(&body, "");
        let body = format!("#line {}\n{body}", (number + 1) * Trials::BUNDLED_LINES + 1);
        for name in &renamed {
            writeln!(text, "#define {name} {name}_version{number}").ok()?;
        }
        let (body, main) = match language {
            "c" => (body, format!("main_version{number}")),
            _ => (
                format!("namespace version{number} {{\n{body}\n}}"),
                format!("version{number}::main"),
            ),
        };
        writeln!(text, "{body}").ok()?;
        writeln!(calls, "case {number}: return {main}();").ok()?;
        for name in macros.union(&renamed) {
            writeln!(text, "#undef {name}").ok()?;
        }
    }
    Some(format!("{text}#line 1\nint main() {{ switch (olymp_changes[0]) {{\n{calls}}} }}\n"))
}

/// Of variables, functions, types and the constants of an `enum`.
fn global_names(tree: &Tree) -> BTreeSet<String> {
    let variables = Variables::of(tree);
    let globals = variables.all.iter().filter(|it| it.scope == tree.root()).map(|it| it.declared);
    let functions = tree.all(Role::Function).filter_map(|function| function.name());
    let others = tree.root().descendants().filter(|node| match node.role() {
        Role::Type => node.plays(Part::Declared) || node.plays(Part::Label),
        Role::Name => node.plays(Part::Label) && node.enclosing(Role::Declaration).is_none(),
        _ => false,
    });
    let others = others.filter(|node| node.enclosing(Role::Function).is_none());
    globals.chain(functions).chain(others).map(|name| name.text().into()).collect()
}

/// Only the true `main` may leave out `return 0`, or its type. Its arguments become variables.
fn with_ordinary_main(tree: &Tree) -> Option<String> {
    let main =
        tree.all(Role::Function).find(|it| it.name().is_some_and(|it| it.text() == "main"))?;
    let (text, body) = (&tree.text, main.part(Part::Body)?);
    let head = &text[main.range().start..body.range().start];
    let parameters = main.all(Role::Declaration).take_while(|it| it.id < body.id);
    let named = parameters.filter(|it| it.part(Part::Declared).is_some());
    let variables = String::from_iter(named.map(|it| it.text().replace("[]", "[1]") + " = {0}; "));
    Some(format!(
        "{}signed main() {{ {variables}{}{} return 0; }}{}",
        &text[..main.range().start],
        "\n".repeat(head.matches('\n').count()),
        body.text(),
        &text[main.range().end..]
    ))
}
