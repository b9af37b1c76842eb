//! Rust, built by rustc.

mod messages;
mod trials;

use super::environment::for_tools;
use super::language::{Built, Job, Language, Product, Purpose};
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
    heaps: None,
    trials: trials::TRIALS,
    wraps_numbers: true,
    tell: |names, value| {
        let (told, gaps) = (Language::TOLD, " {}".repeat(names.len()));
        format!(r#"{{ eprintln!("\n{told}{gaps}", {}); {value} }}"#, names.join(", "))
    },
    length: None,
    // An apostrophe may start a lifetime.
    syntax: Syntax {
        quotes: &["\""],
        is_part: |code| !matches(code, r"\bmain\b"),
        ..Syntax::LIKE_C
    },
    messages: messages::MESSAGES,
};

fn build(job: &Job) -> Built<Product> {
    let trials = if job.has_trials() { trials::MODULE } else { "" };
    let copy = job.write_source(&[job.text, trials].concat())?;
    // rustc looks for modules only beside the source.
    if matches(&job.code(), r"\bmod\s+\w+\s*;|\binclude\w*!") && job.tools.may_read(job.origin) {
        let _ =
            files::link_entries(job.origin, job.tools.scratch, |name| name.contains("solution"));
    }
    let options: &[&str] = match job.purpose {
        Purpose::Checking => &["-Copt-level=1", "-Coverflow-checks=on"],
        Purpose::Trying => &["-Coverflow-checks=off", "--cap-lints=allow"],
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
    let stands_alone = job.flags.is_empty() && !matches(&job.code(), r"\bmod\b|include|env\s*!");
    job.reusing(&compiler, || stands_alone.then(String::new), || job.compile(compiler.clone()))
}
