//! A Kattis package's checker and validators.

use std::path::Path;

use serde_json::Value;

use super::{DOMJUDGE_SETTINGS, SETTINGS, Settings};
use crate::failure::Result;
use crate::import::package::{Package, Unsupported};
use crate::import::settings::words;
use crate::patterns::matches;
use crate::problem::{Checker, Code, KattisScore, Problem, Protocol, ValidatorProtocol};

/// Also returns any more checkers, which only the legacy version allows.
pub fn checker(package: &Package, settings: &Settings) -> Result<(Checker, Vec<Code>)> {
    let mut found = programs_in(package, "output_validators")?;
    // The later versions' folder is itself the program, but some packages put that one level down.
    if is_program(package, "output_validator") {
        found = vec!["output_validator".into()];
    } else if found.is_empty() {
        found = programs_in(package, "output_validator")?;
    }
    let ini = if package.has(DOMJUDGE_SETTINGS) {
        package.text(DOMJUDGE_SETTINGS)?
    } else {
        String::new()
    };
    let sets = |key: &str| matches(&ini, &format!(r#"(?m)^\s*{key}\s*=[ \t]*['"]?\w"#));
    if sets("special_run") {
        return Err(Unsupported::Interactive.refusal(package.place(DOMJUDGE_SETTINGS)));
    }
    let is_custom = settings.says("custom") || sets("special_compare");
    if found.is_empty() && is_custom {
        return Err(
            package.fault(SETTINGS, "it asks for a checker, and output_validators/ holds none")
        );
    }
    let Some(last) = found.pop().filter(|_| is_custom || !settings.is_legacy()) else {
        return Ok((Checker::Comparison, Vec::new()));
    };
    let gives_score = settings.says("scoring") && (settings.says("score") || !settings.is_legacy());
    let score = if gives_score { KattisScore::Points } else { KattisScore::Ignored };
    let code =
        |path: &String| Ok(Code { replacements: settings.replacements(), ..package.code(path)? });
    let more = found.iter().map(code).collect::<Result<_>>()?;
    Ok((Checker::Program { code: code(&last)?, protocol: Protocol::Kattis { score } }, more))
}

/// `arguments` has an entry for each test, and a last one for a new input.
pub fn add_validators(
    problem: &mut Problem,
    package: &Package,
    settings: &Settings,
    arguments: &[Value],
) -> Result {
    let folders = [
        programs_in(package, "input_validators")?,
        programs_in(package, "input_format_validators")?,
    ];
    for path in &folders.concat() {
        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
        let arguments = arguments.iter().map(|all| arguments_for(&name, all)).collect();
        package.add_validator(problem, path, ValidatorProtocol::ExitCode(42), arguments);
    }
    for validator in &mut problem.validators {
        validator.arguments_of_tests.pop();
        validator.code.replacements = settings.replacements();
    }
    Ok(())
}

/// A map gives each validator its own, either by name or as `name` and `flags`.
fn arguments_for(validator: &str, all: &Value) -> Vec<String> {
    let Some(map) = all.as_object() else { return words(all) };
    let is_named = |name: &str| name.split('.').next() == Some(validator);
    let own = match map.get("name").and_then(Value::as_str) {
        Some(name) => map.get("flags").filter(|_| is_named(name)),
        None => map.iter().find(|(name, _)| is_named(name)).map(|(_, own)| own),
    };
    own.map(words).unwrap_or_default()
}

/// The entries of `folder`, but for headers and notes.
pub fn programs_in(package: &Package, folder: &str) -> Result<Vec<String>> {
    let is_other = |name: &String| {
        matches(name, r"(?i)^-|^readme|^__pycache__$|\.(h|hh|hpp|md|txt|yaml|o|class)$|~$")
    };
    let names = package.list(folder)?.into_iter().filter(|name| !is_other(name));
    Ok(names.map(|name| format!("{folder}/{name}")).collect())
}

/// Whether olymp can build it.
fn is_program(package: &Package, path: &str) -> bool {
    let has_script = ["build", "run"].iter().any(|name| package.has(&format!("{path}/{name}")));
    has_script || package.rank_of_language(path).is_some()
}
