//! A package of Polygon, as `problem.xml` describes it.

mod element;
mod points;

use roxmltree::{Document, ParsingOptions};

use super::labels::{self, failing, right};
use super::package::{Package, Unsupported};
use super::settings::{Stated, named_files};
use crate::failure::{Failure, Result};
use crate::patterns::captured;
use crate::problem::{
    Checker, Code, Label, Limits, Problem, Protocol, Test, Topic, ValidatorProtocol,
};
use crate::wording::visible;
use element::Element;
use points::add_points;

const SETTINGS: &str = "problem.xml";

pub fn recognises(package: &Package) -> bool {
    package.has(SETTINGS)
}

pub fn read(package: &Package) -> Result<Problem> {
    let text = package.text(SETTINGS)?;
    // A DTD is refused, so that no entity can multiply or name a file.
    let options = ParsingOptions { allow_dtd: false, nodes_limit: 500_000, ..Default::default() };
    let document = Document::parse_with_options(text.trim_start(), options);
    let document = document.map_err(|cause| package.fault(SETTINGS, cause))?;
    let root = Element { node: document.root_element(), package };
    refuse_other_kinds(root)?;

    let judging = root.required("judging")?;
    let testset = judging.all("testset").into_iter().find(|it| it.attribute("name") == "tests");
    let testset = testset.ok_or_else(|| judging.fault("it has no testset named `tests`"))?;
    let name = Some(root.attribute("short-name")).filter(|it| !it.is_empty());
    let name = visible(name.unwrap_or(&package.name));
    let mut problem = Problem::new(name, "polygon", tests(testset)?);
    problem.other_names =
        root.all("names/name").iter().map(|it| visible(it.attribute("value"))).collect();

    let limit = |name, unit: f64| {
        testset.first(name).map(|it| Ok::<_, Failure>(it.number(it.text())? / unit)).transpose()
    };
    let (seconds, megabytes) = (limit("time-limit", 1000.0)?, limit("memory-limit", 1048576.0)?);
    let limits = Stated { seconds, megabytes };
    limits.apply(&mut problem, Limits::DEFAULT).map_err(|what| testset.fault(what))?;
    let files = named_files(judging.attribute("input-file"), judging.attribute("output-file"));
    problem.files = files.map_err(|what| judging.fault(what))?;

    add_points(&mut problem, testset)?;
    add_checker(&mut problem, root)?;
    add_validators_and_solutions(&mut problem, root, testset);
    Ok(problem)
}

fn refuse_other_kinds(root: Element) -> Result {
    let runs_twice =
        root.first("judging").filter(|it| !["", "1"].contains(&it.attribute("run-count")));
    if let Some(sign) = root.first("assets/interactor").or(runs_twice) {
        return Err(Unsupported::Interactive.refusal(sign.place()));
    }
    if let Some(scorer) = root.first("assets/scorer") {
        return Err(scorer.fault("olymp does not implement a scorer, which would change the score"));
    }
    let assets = root.all("files/resources/file/assets/asset");
    match assets.iter().find(|it| it.attribute("name") == "solution") {
        Some(sign) => Err(Unsupported::Grader.refusal(sign.place())),
        None => Ok(()),
    }
}

fn tests(testset: Element) -> Result<Vec<Test>> {
    let (package, listed) = (testset.package, testset.all("tests/test"));
    let count = testset.required("test-count")?;
    let count = match count.text().parse() {
        Ok(number @ 1..) if listed.is_empty() || listed.len() == number => number,
        _ => {
            return Err(count
                .fault(format!("it must count the tests, of which {} are listed", listed.len())));
        }
    };
    let (inputs, answers) =
        (testset.required("input-path-pattern")?, testset.required("answer-path-pattern")?);
    let mut tests = Vec::new();
    let mut unanswered = Vec::new();
    for number in 1..=count {
        let (input, answer) = (inputs.numbered_path(number)?, answers.numbered_path(number)?);
        let listed = listed.get(number - 1);
        if !package.has(&input) && listed.is_some_and(|it| it.attribute("method") == "generated") {
            let advice = "it is missing, since only a full package has the generated tests. \
                          Download that from Polygon, or run doall.sh";
            return Err(package.fault(input, advice));
        }
        let content = package.has(&answer).then(|| package.content(&answer)).transpose()?;
        unanswered.extend(content.is_none().then_some(answer));
        let is_sample = listed.is_some_and(|it| it.attribute("sample") == "true");
        let name = visible(input.rsplit('/').next().unwrap_or_default());
        let name = if name.contains(&number.to_string()) { name } else { number.to_string() };
        tests.push(Test { is_sample, ..Test::new(name, package.content(&input)?, content) });
    }
    // A standard package has no answers at all, and leaves them to the main solution.
    match unanswered.first() {
        Some(answer) if unanswered.len() < count => Err(package.fault(answer, "it is missing")),
        _ => Ok(tests),
    }
}

fn add_checker(problem: &mut Problem, root: Element) -> Result {
    let checker = root.required("assets/checker")?;
    // olymp's own comparison stands in for the commonest stock checkers, which take long to build.
    let digits = captured(checker.attribute("name"), r"^std::(?:[wnh]cmp|rcmp([469]))\.cpp$");
    if let Some(digits) = digits {
        let tolerance = digits.parse().ok().map(|digits: i32| 1.0 / 10f64.powi(digits));
        for test in &mut problem.tests {
            (test.comparison.absolute, test.comparison.relative) = (tolerance, tolerance);
        }
        return Ok(());
    }
    if !["", "testlib"].contains(&checker.attribute("type")) {
        let kind = checker.attribute("type");
        return Err(checker.fault(format!("olymp does not implement a checker of type `{kind}`")));
    }
    let mut code = root.package.code(checker.required("source")?.attribute("path"))?;
    add_resources(&mut code, root.package);
    let percent = root.required("judging")?.attribute("treat-points-from-checker-as-percent");
    let protocol = Protocol::Testlib { gives_percent: percent == "true" };
    problem.checker = Checker::Program { code, protocol };
    Ok(())
}

/// Polygon builds every program beside the resource files, of which `testlib.h` is one.
fn add_resources(code: &mut Code, package: &Package) {
    code.includes.extend(package.path("files").ok());
}

fn add_validators_and_solutions(problem: &mut Problem, root: Element, testset: Element) {
    let package = root.package;
    let arguments = Vec::from_iter(testset.all("tests/test").iter().map(|test| {
        let words = ["--testset", "tests", "--group", test.attribute("group")];
        Vec::from_iter(words[..if words[3].is_empty() { 2 } else { 4 }].iter().map(|&it| it.into()))
    }));
    let sources =
        [root.all("assets/validators/validator/source"), root.all("assets/validator/source")];
    for source in sources.concat() {
        let (path, protocol) = (source.attribute("path"), ValidatorProtocol::ExitCode(0));
        package.add_validator(problem, path, protocol, arguments.clone());
    }
    for validator in &mut problem.validators {
        add_resources(&mut validator.code, package);
        // With no group, only the constraints of the whole task are checked.
        validator.arguments.truncate(2);
    }
    for solution in root.all("assets/solutions/solution") {
        if let (Some(source), Some(label)) =
            (solution.first("source"), label(solution.attribute("tag")))
        {
            let stops_at_failure = problem.scoring.is_pass_or_fail();
            package.add_solution(
                problem,
                source.attribute("path"),
                Label { stops_at_failure, ..label },
            );
        }
    }
    let main = problem.labelled.iter().find(|it| it.label.name == "main");
    problem.models.extend(main.map(|it| it.code.clone()));
    package.add_right_solutions_as_models(problem);
    if root.all("judging/testset").len() > 1 {
        problem.note(Topic::Other, "only the testset `tests` is judged.");
    }
}

/// `None` for `do-not-run`, and for `failed`, which foretells that the checker fails.
fn label(tag: &str) -> Option<Label> {
    Some(match tag {
        "main" | "accepted" => right(tag),
        "rejected" => failing(tag, labels::REJECTED),
        "wrong-answer" | "presentation-error" => failing(tag, labels::WRONG),
        "time-limit-exceeded" => failing(tag, labels::SLOW),
        "memory-limit-exceeded" => failing(tag, labels::OUT_OF_MEMORY),
        "time-limit-exceeded-or-memory-limit-exceeded" => {
            failing(tag, &[labels::SLOW, labels::OUT_OF_MEMORY].concat())
        }
        "time-limit-exceeded-or-accepted" => {
            Label { required: Vec::new(), ..failing(tag, labels::SLOW) }
        }
        _ => return None,
    })
}
