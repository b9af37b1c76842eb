//! What shows that a folder is more than plain tests, so that it would be misjudged as such.

use std::path::{Path, PathBuf};

use crate::failure::Result;
use crate::files::folder_of;
use crate::import::package::{Package, name_of};
use crate::languages;
use crate::patterns::matches;
use crate::speech::say;

/// The end of a path, and the format that has it but that olymp does not read.
const UNREAD_FORMATS: [(&str, &str); 6] = [
    ("task.toml", "task-maker"),
    ("task.yaml.orig", "task-maker"),
    ("subtasks.json", "IOI (tps)"),
    ("tests/mapping", "IOI (tps)"),
    ("init.yml", "DMOJ"),
    ("problem.conf", "UOJ"),
];

/// A folder or a file of a package, and the settings that must come with it.
const PARTS: [(&str, &str); 7] = [
    ("output_validator", "problem.yaml"),
    ("output_validators", "problem.yaml"),
    ("data/secret/testdata.yaml", "problem.yaml"),
    ("data/secret/test_group.yaml", "problem.yaml"),
    ("gen/GEN", "task.yaml"),
    ("gen/cases.gen", "task.yaml"),
    ("cor/correttore", "task.yaml"),
];

/// `paths` are those of all its files.
pub fn refuse_other_formats(package: &Package, paths: &[PathBuf]) -> Result {
    let is_sinol = |path: &Path| {
        path.ends_with("config.yml") && package.root().join(path).with_file_name("in").is_dir()
    };
    let is_settings =
        |path: &Path| ["problem.yaml", "problem.xml", "task.yaml"].contains(&&*name_of(path));
    if let Some(mark) = paths.iter().find(|it| is_settings(it) || is_sinol(it)) {
        let inner = package.place(folder_of(mark));
        return Err(package.fault("", format!("it holds packages, such as {inner}. Name just one")));
    }
    for path in paths {
        if let Some((_, format)) = UNREAD_FORMATS.iter().find(|(sign, _)| path.ends_with(sign)) {
            return Err(package.fault(path, say!("format-is-unread", format = *format)));
        }
        let is_part = |part: &str| path.ancestors().any(|it| it.ends_with(part));
        if let Some((_, settings)) = PARTS.iter().find(|(part, _)| is_part(part)) {
            return Err(package.fault(path, say!("settings-are-missing", settings = *settings)));
        }
    }
    Ok(())
}

pub fn may_be_a_checker(path: &Path) -> bool {
    languages::of(path).is_some() && matches(&name_of(path), r"(?i)(^check|checker|chk)\.\w+$")
}
