//! Pascal, built by Free Pascal.

mod messages;
mod trials;

use std::collections::BTreeMap;

use regex_lite::escape;

use super::companions::{self, stem_of};
use super::environment::for_tools;
use super::language::{Built, Job, Language, Product, Purpose, glued};
use super::source::Source;
use super::syntax::Syntax;
use crate::patterns::{matches, pattern};

pub const PASCAL: Language = Language {
    name: "Pascal",
    id: "pascal",
    extensions: &["pas", "pp"],
    needs: (&["fpc"], "fp-compiler"),
    known_good: "begin writeln end.\n",
    recipes: 1,
    purposes: &[Purpose::Checking, Purpose::Zeroing, Purpose::Watching, Purpose::Trying],
    build: |job| build(job, &[]),
    heaps: None,
    trials: trials::TRIALS,
    wraps_numbers: true,
    tell: |names, value| format!("(OlympTell([{}]) + ({value}))", names.join(", ")),
    length: None,
    syntax: Syntax {
        comments: &[("//", "\n"), ("{", "}"), ("(*", "*)")],
        quotes: &["'"],
        has_backslash_escapes: false,
        is_part: is_unit,
        ..Syntax::LIKE_C
    },
    messages: messages::MESSAGES,
};

/// Lazarus keeps its dialect in the project's settings, where the compiler does not see it.
pub const LAZARUS: Language =
    Language { extensions: &["lpr"], build: |job| build(job, &["-Mobjfpc", "-Schi"]), ..PASCAL };

/// Delphi's dialect has `Result`, and an `Integer` of 32 bits.
pub const DELPHI: Language =
    Language { extensions: &["dpr"], build: |job| build(job, &["-Mdelphi"]), ..PASCAL };

fn build(job: &Job, dialect: &[&str]) -> Built<Product> {
    let units = own_units(job);
    for (name, unit) in &units {
        job.write(&format!("{name}.pas"), &portable(&unit.text, &unit.code))?;
    }
    let code = job.code();
    let copy = job.write_source(&portable(job.text, &code))?;
    let mut codes = units.values().map(|unit| &unit.code).chain([&code]);
    let mut preloaded = Vec::new();
    if codes.any(|code| uses(code, "crt")) {
        job.write("olymp_crt.pas", include_str!("olymp_crt.pas"))?;
        preloaded.push("olymp_crt");
    }
    if job.has_trials() {
        job.write("olymp_trials.pas", include_str!("olymp_trials.pas"))?;
        preloaded.push("olymp_trials");
    }
    let options: &[&str] = match job.purpose {
        Purpose::Checking | Purpose::Zeroing => {
            job.write("olymp_checks.pas", include_str!("olymp_checks.pas"))?;
            preloaded.push("olymp_checks");
            // Line numbers, rubbish in local variables, and checks of ranges, overflow and the stack.
            // The fourth kind of rubbish is zeros.
            if job.purpose == Purpose::Zeroing {
                &["-gl", "-gtttt", "-Crot"]
            } else {
                &["-gl", "-gt", "-Crot"]
            }
        }
        Purpose::Watching => {
            job.write("olymp_watch.pas", include_str!("olymp_watch.pas"))?;
            preloaded.push("olymp_watch");
            &["-O2", "-XS", "-gw2"]
        }
        // It would give up after 50 errors.
        Purpose::Trying => &["-Se1000"],
        // CMS, DOMjudge and SIO2 all optimise and link statically. DOMjudge allows `goto`.
        _ => &["-O2", "-XS"],
    };
    let compiler = for_tools()
        .with(["fpc", "-l-", "-v0e", "-Sg", "-dONLINE_JUDGE", "-dEVAL"])
        .with(dialect)
        .with(options)
        .with((!preloaded.is_empty()).then(|| format!("-Fa{}", preloaded.join(","))))
        .with(job.flags)
        .with([glued("-Fi", job.origin), glued("-FU", job.tools.scratch)])
        .with([glued("-o", &job.binary()), copy.into()]);
    job.compile(compiler)
}

fn is_unit(code: &str) -> bool {
    matches(code, r"(?i)\A\s*unit\b")
}

fn uses(code: &str, unit: &str) -> bool {
    matches(code, &format!(r"(?i)\buses\b[^;]*\b{}\b", escape(unit)))
}

/// The units beside the source that it uses, at first or second hand, by their names in lower case.
fn own_units(job: &Job) -> BTreeMap<String, Source> {
    let (mut found, mut unread) = (BTreeMap::new(), vec![job.code()]);
    while let Some(code) = unread.pop() {
        for unit in companions::in_folder(job, job.origin, |name| uses(&code, name)) {
            let name = stem_of(&unit.path).to_lowercase();
            if is_unit(&unit.code) && !found.contains_key(&name) {
                unread.push(unit.code.clone());
                found.insert(name, unit);
            }
        }
    }
    found
}

/// Blanks what an IDE writes into a new project, and Free Pascal cannot build: the file with its
/// icon, and the `System.` of Delphi's `System.SysUtils`.
fn portable(text: &str, code: &str) -> String {
    let (icon, clauses) = (pattern(r"(?i)\{\$R \*\.res\}"), pattern(r"(?i)\buses\b[^;]*"));
    let mut places = Vec::from_iter(icon.find_iter(text).map(|found| found.range()));
    for clause in clauses.find_iter(code) {
        for prefix in pattern(r"(?i)\bsystem\.").find_iter(clause.as_str()) {
            places.push(clause.start() + prefix.start()..clause.start() + prefix.end());
        }
    }
    let mut text = text.to_owned();
    for place in places {
        text.replace_range(place.clone(), &" ".repeat(place.len()));
    }
    text
}
