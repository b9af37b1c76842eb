//! What a Sinol package adds to the build and the run of a solution.

use std::path::Path;

use serde_json::Value;

use super::{SETTINGS, Settings};
use crate::failure::Result;
use crate::import::package::{Package, Unsupported};
use crate::import::settings::{is_set, words};
use crate::languages;
use crate::patterns::matches;
use crate::problem::Building;

/// An option of gcc's that names no file.
const PLAIN_FLAG: &str =
    r"^-(std=[\w+]+|[DU]\w+(=\w*)?|O\w*|[Wf][\w-]+|m[\w.=-]+|w|g\d?|static|lm|pthread)$";

/// Refuses all but flags for the compiler.
pub fn read(package: &Package, settings: &Settings) -> Result<Building> {
    let grader = |key| Unsupported::Grader.refusal(format!("{}, `{key}`", package.place(SETTINGS)));
    let files = [
        ("extra_compilation_files", &settings.extra_compilation_files),
        ("extra_execution_files", &settings.extra_execution_files),
        ("library", &settings.library),
    ];
    if let Some((key, _)) = files.iter().find(|(_, value)| is_set(value)) {
        return Err(grader(*key));
    }
    if is_set(&settings.extra_execution_args) {
        return Err(package.unimplemented(SETTINGS, "`extra_execution_args`"));
    }
    let by_extension = match &settings.extra_compilation_args {
        Value::Object(all) => Vec::from_iter(all.iter().map(|(key, it)| (&**key, words(it)))),
        for_all => vec![("c", words(for_all)), ("cpp", words(for_all))],
    };
    let mut building = Building { allows_cpp23: true, ..Building::default() };
    for (extension, flags) in by_extension.into_iter().filter(|(_, flags)| !flags.is_empty()) {
        let language = languages::of(Path::new(&format!("a.{extension}"))).map(|it| it.id);
        match (language, flags.iter().find(|flag| !matches(flag, PLAIN_FLAG))) {
            (Some(language @ ("c" | "cpp")), None) => building.flags.push((language, flags)),
            _ if flags.iter().any(|it| !it.starts_with('-')) => {
                Err(grader("extra_compilation_args"))?
            }
            (_, odd) => {
                let flag = odd.unwrap_or(&flags[0]);
                Err(package.unimplemented(SETTINGS, format!("the flag {flag} for {extension}")))?
            }
        }
    }
    Ok(building)
}
