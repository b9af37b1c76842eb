//! Many changes of one Python program in one script.

use super::modules::imported_names;
use crate::languages::trials::Trials;

pub const TRIALS: Trials =
    Trials { switches: None, bundle: Some(bundle), runs_many: true, room: 400_000 };

/// A list of strings in JSON is also one in Python.
fn bundle(versions: &[String]) -> Option<String> {
    // The build brings the modules that a script imports, and does not look into strings.
    let code = super::PYTHON.syntax.code_of(versions.first()?);
    let names = imported_names(&code).into_iter().map(|name| format!("if False: import {name}\n"));
    let (imports, versions) = (String::from_iter(names), serde_json::to_string(versions).ok()?);
    Some(format!("{}\n{imports}follow_plan({versions})\n", include_str!("trials.py")))
}
