//! A task of CMS, in the layout that its `italy_yaml` loader reads.

mod cases;
mod points;

use serde::Deserialize;
use serde_json::Value;

use super::labels::right;
use super::package::{Package, Unsupported};
use super::settings::{Positive, Stated, is_set, named_files};
use crate::failure::Result;
use crate::problem::{
    Checker, Comparison, Limits, Problem, Protocol, Spacing, Test, Topic, ValidatorProtocol,
};
use crate::wording::visible;

const SETTINGS: &str = "task.yaml";
/// The most that CMS lets a solution print.
const OUTPUT_MEGABYTES: u64 = 1024;
/// task-maker puts these beside a validator when it runs.
const CONSTRAINTS: [&str; 3] = ["gen/constraints.yaml", "gen/limiti.yaml", "gen/gen.toml"];

#[derive(Deserialize)]
#[serde(default)]
struct Settings {
    name: Option<String>,
    nome_breve: Option<String>,
    title: Option<String>,
    nome: Option<String>,
    time_limit: Option<Positive>,
    timeout: Option<Positive>,
    memory_limit: Option<Positive>,
    memlimit: Option<Positive>,
    infile: Option<String>,
    outfile: Option<String>,
    n_input: Option<usize>,
    score_type: Option<String>,
    score_type_parameters: Option<Value>,
    score_precision: u8,
    total_value: Positive,
    output_only: Value,
    output_only_testcases: Value,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            nome_breve: None,
            title: None,
            nome: None,
            time_limit: None,
            timeout: None,
            memory_limit: None,
            memlimit: None,
            infile: Some("input.txt".into()),
            outfile: Some("output.txt".into()),
            n_input: None,
            score_type: None,
            score_type_parameters: None,
            score_precision: 0,
            total_value: Positive(100.0),
            output_only: Value::Null,
            output_only_testcases: Value::Null,
        }
    }
}

pub fn recognises(package: &Package) -> bool {
    package.has(SETTINGS) || old_settings(package).is_some()
}

/// An old task keeps them beside its folder.
fn old_settings(package: &Package) -> Option<(Package, String)> {
    let (outer, file) = (package.outer()?, format!("{}.yaml", package.name));
    (package.has("input/input0.txt") && outer.has(&file)).then_some((outer, file))
}

pub fn read(package: &Package) -> Result<Problem> {
    let old = old_settings(package).filter(|_| !package.has(SETTINGS));
    let (home, file) = old.as_ref().map_or((package, SETTINGS), |(home, file)| (home, file));
    let settings: Settings = home.yaml(file)?;
    let fault = |what| home.fault(file, what);
    if is_set(&settings.output_only) || is_set(&settings.output_only_testcases) {
        return Err(Unsupported::OutputOnly.refusal(home.place(file)));
    }
    refuse_other_kinds(package)?;

    let inputs = package.list("input")?;
    let present =
        inputs.iter().filter(|it| it.starts_with("input") && it.ends_with(".txt")).count();
    if present == 0 {
        let advice =
            "it holds no tests. If the package generates them, run task-maker or cmsMake first";
        return Err(package.fault("input", advice));
    }
    let cases = if settings.score_type().is_some() { None } else { cases::read(package)? };
    let count = cases.as_ref().map(|it| it.tests).or(settings.n_input).unwrap_or(present);
    if count == 0 || settings.n_input.is_some_and(|stated| stated != count) {
        return Err(fault(format!(
            "`n_input` must count the tests, of which there are {}",
            count.max(present)
        )));
    }
    let name =
        visible(settings.name.as_ref().or(settings.nome_breve.as_ref()).unwrap_or(&package.name));
    let mut problem = Problem::new(name, "cms", tests(package, count)?);
    if present > count {
        let note =
            format!("input/ holds {present} tests, but the package counts only the first {count}.");
        problem.note(Topic::Other, note);
    }
    problem.other_names.extend(settings.title.as_ref().or(settings.nome.as_ref()).map(visible));
    problem.output_megabytes = Some(OUTPUT_MEGABYTES);
    let seconds = settings.time_limit.or(settings.timeout).map(|it| it.0);
    let megabytes = settings.memory_limit.or(settings.memlimit).map(|it| it.0);
    Stated { seconds, megabytes }.apply(&mut problem, Limits::DEFAULT).map_err(fault)?;
    let [input, output] =
        [&settings.infile, &settings.outfile].map(|it| it.as_deref().unwrap_or(""));
    problem.files = named_files(input, output).map_err(fault)?;

    let subtask_of_tests = points::add(&mut problem, &settings, cases).map_err(fault)?;
    add_programs(package, &mut problem, &subtask_of_tests)?;
    Ok(problem)
}

fn refuse_other_kinds(package: &Package) -> Result {
    for (folder, stem, kind) in [
        ("check", "manager", Unsupported::Interactive),
        ("cor", "manager", Unsupported::Interactive),
        ("check", "controller", Unsupported::Interactive),
        ("sol", "stub", Unsupported::Interactive),
        ("sol", "grader", Unsupported::Grader),
    ] {
        if let Some(path) = package.program_named(folder, stem)? {
            return Err(kind.refusal(package.place(path)));
        }
    }
    Ok(())
}

fn tests(package: &Package, count: usize) -> Result<Vec<Test>> {
    // With no answers at all, they are yet to be made by the model.
    let has_answers = !package.list("output")?.is_empty();
    let test = |number| {
        let input = package.content(format!("input/input{number}.txt"))?;
        let answer = has_answers.then(|| package.content(format!("output/output{number}.txt")));
        let (spacing, more_blanks) = (Spacing::Lines, Comparison::BLANKS_OF_C);
        let comparison = Comparison { spacing, more_blanks, ..Comparison::default() };
        Ok(Test { comparison, ..Test::new(codename(number), input, answer.transpose()?) })
    };
    (0..count).map(test).collect()
}

/// What CMS calls a test.
fn codename(number: usize) -> String {
    format!("{number:03}")
}

fn add_programs(package: &Package, problem: &mut Problem, subtask_of_tests: &[usize]) -> Result {
    let first_of = |places: [(&str, &str); 2]| -> Result<Option<String>> {
        let [first, second] = places.map(|(folder, stem)| package.source_named(folder, stem));
        Ok(first?.or(second?))
    };
    // The executable may have been built for another machine, so its source comes first.
    let checker = package.program_named("check", "checker")?;
    if let Some(path) = checker.or(package.program_named("cor", "correttore")?) {
        problem.checker = Checker::Program { code: package.code(&path)?, protocol: Protocol::Cms };
    }
    if let Some(path) = first_of([("sol", "solution"), ("sol", "soluzione")])? {
        package.add_solution(problem, &path, right("solution"));
    }
    if let Some(path) = first_of([("gen", "validator"), ("gen", "valida")])? {
        let arguments = subtask_of_tests.iter().map(|subtask| vec![subtask.to_string()]).collect();
        package.add_validator(problem, &path, ValidatorProtocol::TakesPath, arguments);
        for validator in &mut problem.validators {
            validator.code.data_files =
                CONSTRAINTS.iter().flat_map(|it| package.file(it)).collect();
        }
    }
    package.add_exported_programs(problem)
}
