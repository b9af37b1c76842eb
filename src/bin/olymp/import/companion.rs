//! The samples that Competitive Companion sends, also as cph saves them.

use std::fmt::Display;
use std::path::Path;

use serde::Deserialize;

use super::package::{Unsupported, name_of};
use super::settings::{Stated, named_files, text_of};
use crate::failure::{Failure, Result};
use crate::files::folder_of;
use crate::problem::{Checker, Code, Content, Limits, Problem, Protocol, Test, Topic};
use crate::wording::visible;

const LARGEST: u64 = 64 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a task of Competitive Companion")]
struct Task {
    name: Option<String>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
    custom_checker_path: Option<String>,
    tests: Vec<Sample>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Stream {
    Stdin,
    Stdout,
    File {
        #[serde(rename = "fileName")]
        name: String,
    },
    /// Any file whose name matches a pattern.
    Regex,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

pub fn read(path: &Path) -> Result<Problem> {
    let shown = visible(path.display());
    let fault = |what: &dyn Display| Failure::Usage(format!("{shown}: {}", visible(what)));
    let text = text_of(path, LARGEST).map_err(|cause| fault(&cause))?;
    let task: Task = serde_json::from_str(&text).map_err(|cause| fault(&cause))?;
    if task.interactive == Some(true) {
        return Err(Unsupported::Interactive.refusal(shown));
    }
    if task.tests.is_empty() {
        return Err(fault(&"`tests` is empty"));
    }
    let tests = (1..).zip(&task.tests).map(|(number, Sample { input, output })| Test {
        is_sample: true,
        ..Test::new(format!("{number}"), as_file(input), Some(as_file(output)))
    });
    let name = task.name.filter(|name| !name.trim().is_empty());
    let name = name.unwrap_or_else(|| name_of(&path.with_extension("")));
    let mut problem = Problem::of_bare_tests(visible(name), "companion", tests.collect());

    // A site that does not say gives 0.
    let known = |limit: Option<f64>| limit.filter(|limit| *limit != 0.0);
    let seconds = known(task.time_limit).map(|milliseconds| milliseconds / 1000.0);
    let limits = Stated { seconds, megabytes: known(task.memory_limit) };
    limits.apply(&mut problem, Limits::DEFAULT).map_err(|what| fault(&what))?;

    let [input, output] = [&task.input, &task.output].map(|stream| match stream {
        Some(Stream::File { name }) => name,
        _ => "",
    });
    problem.files = named_files(input, output).map_err(|what| fault(&what))?;
    if matches!(task.input, Some(Stream::Regex)) {
        let note = "the task names its input file by a pattern, so olymp gives standard input.";
        problem.note(Topic::Other, note);
    }
    if let Some(name) = task.custom_checker_path.filter(|name| !name.trim().is_empty()) {
        let script = folder_of(path).join(name.trim());
        if !script.is_file() || script.extension().is_none_or(|it| it != "py") {
            return Err(fault(&format!("`customCheckerPath`: {name} is not a Python file here")));
        }
        let code = Code { name: visible(name), path: script, ..Code::default() };
        problem.checker = Checker::Program { code, protocol: Protocol::Cph };
    }
    Ok(problem)
}

/// A test that was typed by hand may lack its last line feed.
fn as_file(text: &str) -> Content {
    let mut text = text.replace("\r\n", "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Content::Text(text.as_bytes().into())
}
