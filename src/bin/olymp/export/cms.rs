//! The folder that CMS's `italy_yaml` loader imports. It alone keeps a task's named files.

use super::package::{Package, yaml_string};
use super::{Layout, Names, pdf};
use crate::catalog::Limits;
use crate::failure::Result;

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
    let Limits { seconds, megabytes } = about.limits;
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

    for statement in about.texts.translations() {
        package.add(
            &format!("statement/{}.pdf", statement.language.name),
            pdf::render(&package.statement(statement, about.files, &[])),
        )?;
    }
    // Older loaders know only this name.
    package.add(
        "statement/statement.pdf",
        pdf::render(&package.statement(&about.texts.english, about.files, &[])),
    )?;
    package.add_tests(|index, _| {
        ["input", "output"].map(|side| format!("{side}/{side}{index}.txt"))
    })?;
    package.add_validator_and_solutions(about.files)
}
