//! The Sinol package that SIO2 and Szkopuł import.

use super::package::{ExitCodes, Package, yaml_string};
use super::{Layout, Names};
use crate::catalog::Source;
use crate::failure::Result;
use crate::typeset::pdf;

pub(super) const LAYOUT: Layout = Layout {
    // The name starts every file's, where a digit would run into a test's number.
    names: Names {
        rule: "up to 30 lower-case letters",
        allows: |letter| letter.is_ascii_lowercase(),
        longest: 30,
    },
    archives_folder: true,
    write,
};

fn write(package: &mut Package) -> Result {
    let (texts, id) = (&package.about.texts, package.name.clone());
    let [id_text, title, english] =
        [&id, texts.original.title(), texts.english.title()].map(yaml_string);
    let (time, memory) = (package.limits.milliseconds(), package.limits.kilobytes());
    let mut config = format!(
        "title: {title}\ntitle_en: {english}\nsinol_task_id: {id_text}\n\
         time_limit: {time}\nmemory_limit: {memory}\nscores:\n"
    );
    for (group, subtask) in (1..).zip(package.task.subtasks()) {
        config += &format!("  {group}: {}\n", subtask.points);
    }
    package.add("config.yml", config)?;

    // SIO2 knows few languages by name, so the task's own is the default.
    for (suffix, translation) in [("", &texts.original), ("-en", &texts.english)] {
        let text = package.edition().statement(translation);
        package.add(&format!("doc/{id}zad{suffix}.pdf"), pdf::render(&text, &[]))?;
    }
    package
        .add_tests(|_, test| ["in", "out"].map(|side| format!("{side}/{id}{}.{side}", test.id)))?;

    package.add_validator(&format!("prog/{id}inwer.cpp"), ExitCodes::USUAL)?;
    package.add(&format!("prog/{id}.cpp"), texts.cpp.code)?;
    let (slow, bad): (Vec<&Source>, _) =
        package.wrong_solutions.iter().partition(|it| it.verdict() == Some("TLE"));
    for (letter, sources) in [('s', slow), ('b', bad)] {
        for (number, source) in (1..).zip(sources) {
            package.add(&format!("prog/{id}{letter}{number}.cpp"), source.code)?;
        }
    }
    Ok(())
}
