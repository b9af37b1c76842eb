//! Pascal, built by Free Pascal.

use super::environment::for_tools;
use super::language::{Built, Job, Language, Product, Purpose, glued};
use super::messages::{Cause, KnownError, Messages, no_warnings};
use super::syntax::Syntax;

pub const PASCAL: Language = Language {
    name: "Pascal",
    id: "pascal",
    extensions: &["pas", "pp"],
    needs: (&["fpc"], "fp-compiler"),
    known_good: "begin writeln end.\n",
    recipes: 1,
    purposes: &[Purpose::Checking, Purpose::Trying],
    build,
    memory_option: None,
    bundle: None,
    wraps_numbers: true,
    syntax: Syntax {
        comments: &[("//", "\n"), ("{", "}"), ("(*", "*)")],
        quotes: &["'"],
        has_backslash_escapes: false,
    },
    messages: Messages {
        error: r"(?:Error|Fatal): (.*)",
        error_line: r"solution\.pas\((\d+)(?:,\d+)?\) (?:Error|Fatal)",
        known_errors: &[KnownError {
            name: "semicolon",
            message: r#"";" expected"#,
            code: "",
            advice: "a `;` is missing at the end of the line before, or one stands before `else`.",
        }],
        warnings: no_warnings,
        crash_line: r"line (\d+) of \S*solution\.pas",
        // With the unit SysUtils, each error becomes an exception.
        causes: &[
            (r"Runtime error 201 |ERangeError", Cause::Range),
            (r"Runtime error 215 |EIntOverflow", Cause::Overflow),
            (r"Runtime error 20[08] |EDivByZero|EZeroDivide", Cause::DivisionByZero),
            (r"Runtime error 202 |EStackOverflow", Cause::Stack),
            (r"Runtime error 216 |EAccessViolation", Cause::BadAddress),
            (r"Runtime error 106 |EInOutError: Invalid input|EConvertError", Cause::NotANumber),
            (r"Runtime error [23] |EInOutError: File not found", Cause::MissingFile),
            (r"Runtime error 100 |EInOutError: Read past end", Cause::EndOfInput),
            (r"(Runtime error \d+)|An unhandled exception.*\n(.*)", Cause::Other),
        ],
    },
};

fn build(job: &Job) -> Built<Product> {
    let copy = job.write_source(job.text)?;
    let options: &[&str] = match job.purpose {
        // Line numbers, rubbish in local variables, and checks of ranges, overflow and the stack.
        Purpose::Checking => &["-gl", "-gt", "-Crot"],
        // CMS, DOMjudge and SIO2 all optimise and link statically. DOMjudge allows `goto`.
        _ => &["-O2", "-XS"],
    };
    let compiler = for_tools()
        .with(["fpc", "-l-", "-v0e", "-Sg", "-dONLINE_JUDGE", "-dEVAL"])
        .with(options)
        .with(job.flags)
        .with([glued("-Fi", job.origin), glued("-o", &job.binary())])
        .with([&copy]);
    job.compile(compiler)
}
