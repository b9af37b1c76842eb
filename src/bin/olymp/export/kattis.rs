//! The Kattis problem package format, with the few extra files that DOMjudge reads.
//!
//! The problem is pass-fail, the one kind that every ICPC judge can host.

use super::package::{ExitCodes, Package, yaml_string};
use super::{Layout, Names};
use crate::catalog::{Edition, Limits, Part};
use crate::failure::Result;
use crate::typeset::{pdf, tex};

/// The versions of the format. No tool takes them all.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Spec {
    /// For Kattis itself, and DOMjudge 8, 9 or 10
    Legacy,
    /// The default. For DOMjudge 10 and problemtools; DOMjudge 8 and 9 then ignore letter case
    #[default]
    #[value(name = "2023-07-draft")]
    Draft,
    /// For BAPCtools; DOMjudge then ignores letter case
    #[value(name = "2025-09")]
    Final,
}

pub(super) fn layout(spec: Spec) -> Layout {
    Layout {
        names: Names {
            rule: "lower-case letters and digits",
            allows: |letter| letter.is_ascii_lowercase() || letter.is_ascii_digit(),
            longest: 250,
        },
        archives_folder: false,
        write: match spec {
            Spec::Legacy => write_legacy,
            Spec::Draft => write_draft,
            Spec::Final => write_final,
        },
    }
}

fn write_legacy(package: &mut Package) -> Result {
    let name = yaml_string(package.about.texts.english.title());
    add_settings(package, &format!("name: {name}\nvalidator_flags: case_sensitive\n"), "")?;
    add_tex_statements(package, "problem_statement")?;
    // This version has no key for the time limit, but its tools print the one in this file.
    let seconds = package.limits.seconds;
    package.add(".timelimit", format!("{seconds}\n"))?;
    add_domjudge_time_limit(package)?;
    package.warn(format!(
        "DOMjudge takes the time limit of {seconds} s from this package, but Kattis works out its \
         own from the accepted solutions. For Kattis, raise `time_multiplier` under `limits` in \
         problem.yaml until verifyproblem arrives at the statement's limit."
    ));
    add_shared_files(package)
}

fn write_draft(package: &mut Package) -> Result {
    add_versioned_settings(package, "2023-07-draft")?;
    // The judge adds the title and the sample itself.
    let left_out = &[Part::Title, Part::SampleData, Part::Subtasks];
    for translation in package.about.texts.translations() {
        let text = Edition { left_out, ..package.edition() }.statement(translation);
        package.add(&format!("statement/problem.{}.md", translation.language.code), text)?;
    }
    add_domjudge_time_limit(package)?;
    // DOMjudge does not hand a folder's flags down to its subfolders.
    for folder in ["data", "data/sample", "data/secret"] {
        package
            .add(&format!("{folder}/testdata.yaml"), "output_validator_flags: case_sensitive\n")?;
    }
    add_shared_files(package)
}

fn write_final(package: &mut Package) -> Result {
    add_versioned_settings(package, "2025-09")?;
    // This version allows Markdown too, but BAPCtools does not.
    add_tex_statements(package, "statement")?;
    // It looks for a language's headings only outside the package, so they cannot be supplied.
    let code = package.about.texts.original.language.code;
    package.warn(format!(
        "BAPCtools has no headings for the language `{code}`, and fails to typeset that statement. \
         Run `bt pdf --lang en`, or `bt zip --lang en --no-solutions`."
    ));
    for folder in ["data/sample", "data/secret"] {
        package.add(
            &format!("{folder}/test_group.yaml"),
            "output_validator_args: [case_sensitive]\n",
        )?;
    }
    add_shared_files(package)
}

/// The `problem.yaml` of the versions after the legacy one.
fn add_versioned_settings(package: &mut Package, version: &str) -> Result {
    let mut head = format!("problem_format_version: {version}\nname:\n");
    for translation in package.about.texts.translations() {
        head += &format!("  {}: {}\n", translation.language.code, yaml_string(translation.title()));
    }
    let seconds = package.limits.seconds;
    let mut time = format!("  time_limit: {seconds}\n");
    // The limit must be a multiple of the resolution, which is 1 s unless it is given.
    if seconds.fract() != 0.0 {
        time += &format!("  time_resolution: {seconds}\n");
    }
    add_settings(package, &head, &time)
}

/// `head` and `time` are the lines of `problem.yaml` that differ between the versions.
fn add_settings(package: &mut Package, head: &str, time: &str) -> Result {
    let (uuid, source) = (uuid(package.about.name), yaml_string(package.about.origin));
    let (memory, output) = (package.limits.megabytes, Limits::OUTPUT_MEGABYTES);
    let settings = format!(
        "{head}uuid: {uuid}\nsource: {source}\n\
         limits:\n{time}  memory: {memory}\n  output: {output}\n"
    );
    package.add("problem.yaml", settings)
}

fn add_tex_statements(package: &mut Package, folder: &str) -> Result {
    let left_out = &[Part::SampleData, Part::Subtasks];
    for translation in package.about.texts.translations() {
        let text = Edition { left_out, ..package.edition() }.statement(translation);
        let path = format!("{folder}/problem.{}.tex", translation.language.code);
        package.add(&path, tex::render(&text))?;
    }
    Ok(())
}

fn add_domjudge_time_limit(package: &mut Package) -> Result {
    package.add("domjudge-problem.ini", format!("timelimit = {}\n", package.limits.seconds))
}

fn add_shared_files(package: &mut Package) -> Result {
    // DOMjudge shows only this statement.
    let edition = Edition { left_out: &[Part::Subtasks], ..package.edition() };
    package
        .add("problem.pdf", pdf::render(&edition.statement(&package.about.texts.english), &[]))?;

    package.add_tests(|_, test| {
        let group = if test.subtask == 0 { "sample" } else { "secret" };
        ["in", "ans"].map(|extension| format!("data/{group}/{}.{extension}", test.name))
    })?;
    package
        .add_validator("input_validators/validator.cpp", ExitCodes { valid: 42, invalid: 43 })?;
    package.add_solutions("submissions", "run_time_error", None)
}

/// The same for a task in every release: the FNV-1a hash of its name, as a version 8 UUID.
fn uuid(task: &str) -> String {
    let mix = |hash: u128, byte: u8| (hash ^ u128::from(byte)).wrapping_mul(1 << 88 | 0x13B);
    let hash =
        format!("{task} in olymp").bytes().fold(0x6C62_272E_07BB_0142_62B8_2175_6295_C58D, mix);
    let hex = format!("{hash:032x}");
    format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
