//! Pascal, built by Free Pascal.

mod messages;

use super::environment::for_tools;
use super::language::{Built, Job, Language, Product, Purpose, glued};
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
    messages: messages::MESSAGES,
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
