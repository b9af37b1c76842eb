//! Rust, built by rustc.

use super::environment::for_tools;
use super::language::{Built, Job, Language, Product, Purpose};
use super::messages::{Cause, Messages, no_warnings};
use super::syntax::Syntax;
use crate::files;
use crate::patterns::matches;

pub const RUST: Language = Language {
    name: "Rust",
    id: "rust",
    extensions: &["rs"],
    needs: (&["rustc"], "rustc"),
    known_good: "fn main() { println!(); }\n",
    recipes: 1,
    purposes: &[Purpose::Checking, Purpose::Trying],
    build,
    memory_option: None,
    bundle: None,
    wraps_numbers: true,
    // An apostrophe may start a lifetime.
    syntax: Syntax { quotes: &["\""], ..Syntax::LIKE_C },
    messages: Messages {
        error: r"(?m)\berror(?:\[\w+\])?: (.*)",
        error_line: r"solution\.rs:(\d+):\d+: error",
        known_errors: &[],
        warnings: no_warnings,
        crash_line: r"solution\.rs:(\d+)",
        causes: &[
            (r"(index out of bounds: .*|range (?:start|end) index .*)", Cause::Index),
            (
                r"attempt to (?:divide by zero|calculate the remainder with a div)",
                Cause::DivisionByZero,
            ),
            (r"(attempt to \w+(?: \w+)? with overflow|PosOverflow)", Cause::Overflow),
            (r"has overflowed its stack", Cause::Stack),
            (r"Parse(?:Int|Float)Error \{ kind: (\w+)", Cause::NotANumber),
            (r"code: 2, kind: NotFound", Cause::MissingFile),
            (r"capacity overflow", Cause::BadSize),
            (r"panicked at .*\n(.*)", Cause::Other),
        ],
    },
};

fn build(job: &Job) -> Built<Product> {
    let copy = job.write_source(job.text)?;
    // rustc looks for modules only beside the source.
    if matches(&job.code(), r"\bmod\s+\w+\s*;|\binclude\w*!") {
        let _ = files::link_entries(job.origin, job.tools.scratch, |name| {
            name.contains("solution") || ["stdin", "stdout", Purpose::SAMPLES].contains(&name)
        });
    }
    let options: &[&str] = match job.purpose {
        Purpose::Checking => &["-Copt-level=1", "-Coverflow-checks=on"],
        Purpose::Trying => &["-Coverflow-checks=off"],
        _ => &["-O"],
    };
    // rustc refuses a second edition, where gcc would take the later one.
    let has_edition = job.flags.iter().any(|flag| flag.starts_with("--edition"));
    let compiler = for_tools()
        .with(["rustc", "--error-format=short"])
        .with((!has_edition).then_some("--edition=2021"))
        .with(options)
        .with(job.flags)
        .with([copy.as_os_str(), "-o".as_ref(), job.binary().as_os_str()]);
    job.compile(compiler)
}
