//! The lists of tests that task-maker and cmsMake generate from: `gen/cases.gen` and `gen/GEN`.

use crate::failure::Result;
use crate::import::package::Package;
use crate::import::settings::number_in;

const CASES: &str = "gen/cases.gen";
const GEN: &str = "gen/GEN";

pub struct Cases {
    pub tests: usize,
    /// Each one's points and its first test.
    pub subtasks: Vec<(f64, usize)>,
    /// Whether the list is `cases.gen`, which only task-maker reads.
    pub is_task_makers: bool,
}

enum Line<'a> {
    Test,
    /// With the text that starts with its points.
    Subtask(&'a str),
    Dependency,
    Other,
}

/// `None` if there is no list.
pub fn read(package: &Package) -> Result<Option<Cases>> {
    let Some(file) = [CASES, GEN].into_iter().find(|file| package.has(file)) else {
        return Ok(None);
    };
    let mut cases = Cases { tests: 0, subtasks: Vec::new(), is_task_makers: file == CASES };
    let kind_of = if cases.is_task_makers { line_of_cases } else { line_of_gen };
    for (number, line) in (1..).zip(package.text(file)?.lines()) {
        let fault = |what: &str| package.fault(file, format!("line {number}: {what}"));
        match kind_of(line) {
            Line::Test => cases.tests += 1,
            Line::Subtask(_) if cases.subtasks.is_empty() && cases.tests > 0 => {
                return Err(fault("there are tests before the first subtask"));
            }
            Line::Subtask(text) => {
                let points = text.split([' ', '\t', '#']).find(|word| !word.is_empty());
                let points = points.and_then(number_in).filter(|points| *points >= 0.0);
                cases.subtasks.push((
                    points.ok_or_else(|| fault("a subtask needs its points"))?,
                    cases.tests,
                ));
            }
            Line::Dependency => {
                return Err(fault(
                    "a subtask depends on others. Run task-maker, which writes that into task.yaml",
                ));
            }
            Line::Other => {}
        }
    }
    let total: f64 = cases.subtasks.iter().map(|(points, _)| points).sum();
    if file == GEN && !cases.subtasks.is_empty() && (total - 100.0).abs() > 1e-6 {
        return Err(package.fault(GEN, format!("the subtasks have {total} points, and not 100")));
    }
    Ok(Some(cases))
}

fn line_of_gen(line: &str) -> Line<'_> {
    let (command, comment) = line.split_once('#').unwrap_or((line, ""));
    match comment.trim().split_once(':') {
        _ if !command.trim().is_empty() => Line::Test,
        Some(("COPY", _)) => Line::Test,
        Some(("ST", points)) => Line::Subtask(points),
        Some(("STDEP", _)) => Line::Dependency,
        _ => Line::Other,
    }
}

fn line_of_cases(line: &str) -> Line<'_> {
    let line = line.split('#').next().unwrap_or_default().trim();
    let Some(command) = line.strip_prefix(':') else {
        return if line.is_empty() { Line::Other } else { Line::Test };
    };
    match command.trim_start().split_once([' ', '\t']) {
        Some(("COPY" | "RUN", _)) => Line::Test,
        Some(("SUBTASK", points)) => Line::Subtask(points),
        Some(("STDEP", _)) => Line::Dependency,
        _ => Line::Other,
    }
}
