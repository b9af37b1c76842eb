//! The Kattis problem package format, with the few extra files that DOMjudge reads.
//!
//! The problem is pass-fail, the one kind that every ICPC judge can host.

use super::package::{ExitCodes, Package, yaml_string};
use super::{Layout, Names, pdf};
use crate::catalog::{Limits, Part};
use crate::failure::Result;

pub(super) const LAYOUT: Layout = Layout {
    names: Names {
        rule: "lower-case letters and digits",
        allows: |letter| letter.is_ascii_lowercase() || letter.is_ascii_digit(),
        longest: 250,
    },
    archives_folder: false,
    write,
};

fn write(package: &mut Package) -> Result {
    let about = package.about;
    let Limits { seconds, megabytes } = about.limits;
    let mut names = String::new();
    for statement in about.texts.translations() {
        let code = statement.language.code;
        names += &format!("  {code}: {}\n", yaml_string(statement.title()));
        // The judge adds the title and the sample itself.
        let text =
            package.statement(statement, None, &[Part::Title, Part::SampleData, Part::Subtasks]);
        package.add(&format!("statement/problem.{code}.md"), text)?;
    }
    let (uuid, source, output) =
        (uuid(about.name), yaml_string(about.origin), Limits::OUTPUT_MEGABYTES);
    let problem = format!(
        "problem_format_version: 2023-07-draft\nname:\n{names}uuid: {uuid}\nsource: {source}\n\
         limits:\n  time_limit: {seconds}\n  memory: {megabytes}\n  output: {output}\n"
    );
    package.add("problem.yaml", problem)?;

    // DOMjudge looks for the time limit, the statement and the flags in places of its own.
    package.add("domjudge-problem.ini", format!("timelimit = {seconds}\n"))?;
    let english = package.statement(&about.texts.english, None, &[Part::Subtasks]);
    package.add("problem.pdf", pdf::render(&english))?;
    for folder in ["data", "data/sample", "data/secret"] {
        package
            .add(&format!("{folder}/testdata.yaml"), "output_validator_flags: case_sensitive\n")?;
    }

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
