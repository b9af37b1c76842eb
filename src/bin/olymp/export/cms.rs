//! The folder that CMS's `italy_yaml` loader imports. It alone keeps a task's named files.

use super::package::{Package, yaml_string};
use super::{Layout, Names};
use crate::catalog::{Edition, Limits};
use crate::failure::Result;
use crate::typeset::pdf;

pub(super) const LAYOUT: Layout = Layout {
    names: Names {
        rule: "ASCII letters, digits, `_` and `-`",
        allows: |letter| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-'),
        longest: 250,
    },
    archives_folder: true,
    write,
};

fn write(package: &mut Package) -> Result {
    let (about, tests) = (package.about, &package.tests);
    let Limits { seconds, megabytes } = package.limits;
    // The sample is a group worth nothing.
    let points = [0].into_iter().chain(package.task.subtasks().into_iter().map(|it| it.points));
    let groups = points.enumerate().map(|(subtask, points)| {
        format!("[{points}, {}]", tests.iter().filter(|test| test.subtask == subtask).count())
    });
    let (input, output) = about.files.map_or(("", ""), |files| (files.input, files.output));
    let [name, title, input, output] =
        [&package.name, about.texts.english.title(), input, output].map(yaml_string);
    let (count, groups) = (tests.len(), Vec::from_iter(groups).join(", "));
    let task = format!(
        "name: {name}\ntitle: {title}\nprimary_language: en\n\
         time_limit: {seconds}\nmemory_limit: {megabytes}\ninfile: {input}\noutfile: {output}\n\
         n_input: {count}\nscore_type: GroupMin\nscore_type_parameters: [{groups}]\n\
         score_mode: max_subtask\npublic_testcases: all\ntoken_mode: disabled\n"
    );
    package.add("task.yaml", task)?;

    let edition = Edition { files: about.files, ..package.edition() };
    let typeset = |translation| pdf::render(&edition.statement(translation), &[]);
    for translation in about.texts.translations() {
        package
            .add(&format!("statement/{}.pdf", translation.language.name), typeset(translation))?;
    }
    // Older loaders know only this name.
    package.add("statement/statement.pdf", typeset(&about.texts.english))?;
    package.add_tests(|index, _| {
        ["input", "output"].map(|side| format!("{side}/{side}{index}.txt"))
    })?;
    warn_if_output_fills_memory(package);
    package.add_validator_and_solutions(about.files)
}

/// CMS runs solutions in its `temp_dir`, and counts a file there as memory if that is a tmpfs.
/// No setting of a task changes this.
fn warn_if_output_fills_memory(package: &mut Package) {
    let output = package.longest_answer.div_ceil(1 << 20) as f64;
    let enough = package.about.limits.megabytes + output;
    // A small share of the limit does no harm.
    if package.limits.megabytes < enough && output > package.limits.megabytes / 4.0 {
        package.warn(format!(
            "If the CMS workers keep /tmp in memory (`findmnt -T /tmp` says tmpfs), up to \
             {output} MB of output count against the memory limit, and right solutions are killed. \
             Then set `temp_dir` in cms.toml to a folder on a disk, or export with \
             `--memory-limit {enough}`."
        ));
    }
}
