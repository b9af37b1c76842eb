//! What was understood of a task, as text and as JSON. The JSON's fields are kept for good.

use serde_json::{Value, json};

use super::json::{limits, points};
use crate::judge::{Inspection, Missing, Verified};
use crate::problem::{Checker, Comparison, OtherLimits, Problem, Protocol, Spacing};
use crate::speech::say;
use crate::terminal::{STRONG, labelled};
use crate::wording::{counted, table, visible};

pub fn inspection(inspection: &Inspection) -> String {
    let problem = &inspection.jury.problem;
    let version = problem.version.as_ref().map(|it| format!(" {it}")).unwrap_or_default();
    let heading =
        format!("{STRONG}{}{STRONG:#} ({}{version})\n", visible(&problem.name), problem.format);
    let facts = facts(inspection).into_iter().map(|(label, fact)| labelled(label, &visible(fact)));
    let mut parts = vec![heading + &String::from_iter(facts)];
    let label = if inspection.is_shape_trusted {
        say!("inspect-shape")
    } else {
        say!("inspect-shape-untrusted")
    };
    parts.extend(inspection.shape.map(|shape| format!("{STRONG}{label}{STRONG:#}\n{shape}\n")));
    parts.extend(subtasks(problem));
    parts.extend(inspection.solutions.as_deref().map(solutions));
    let notes = problem.notes.iter().map(|note| labelled("Note", &visible(&note.text)));
    parts.push(notes.chain(inspection.missing.iter().map(missing)).collect());
    parts.join("\n")
}

fn facts(Inspection { jury, model, .. }: &Inspection) -> Vec<(&'static str, String)> {
    let problem = &jury.problem;
    let general = match problem.time_rule {
        Some(rule) => format!(
            "{} times the slowest right solution, {} MB",
            rule.factor, problem.limits.megabytes
        ),
        None => problem.limits.to_string(),
    };
    let limits = [general].into_iter().chain(problem.other_limits.iter().map(other_limits));
    let [input, output] = [&problem.files.input, &problem.files.output].map(Option::as_deref);
    let unanswered = problem.tests.iter().filter(|it| it.answer.is_none() && !it.is_built_in());
    let mut tests =
        format!("{}, with {}", problem.tests.len(), counted(samples(problem), "sample"));
    if let count @ 1.. = unanswered.count() {
        tests += &format!("; the model answers {count}");
    }
    let how = if problem.scoring.is_pass_or_fail() { ", pass or fail" } else { "" };
    let absent = if problem.insight.is_some() { "built in" } else { "none" };
    let validators = Some(validators(problem).join(", ")).filter(|names| !names.is_empty());
    vec![
        ("Limits", Vec::from_iter(limits).join("; ")),
        ("Input", input.unwrap_or("standard").into()),
        ("Output", output.unwrap_or("standard").into()),
        ("Tests", tests),
        ("Points", format!("{}{how}", problem.scoring.max())),
        ("Checker", checker(problem)),
        ("Model", model.unwrap_or(absent).into()),
        ("Validator", validators.unwrap_or(absent.into())),
        ("Generator", problem.generator.as_ref().map_or(absent, |it| &it.name).into()),
    ]
}

fn samples(problem: &Problem) -> usize {
    problem.tests.iter().filter(|test| test.is_sample).count()
}

fn validators(problem: &Problem) -> Vec<&str> {
    problem.validators.iter().map(|validator| &*validator.code.name).collect()
}

fn other_limits(other: &OtherLimits) -> String {
    let scope = [Some(&*other.scope).filter(|it| !it.is_empty()), other.language];
    let limits =
        [other.seconds.map(|it| format!("{it} s")), other.megabytes.map(|it| format!("{it} MB"))];
    format!(
        "{} for {}",
        Vec::from_iter(limits.into_iter().flatten()).join(", "),
        Vec::from_iter(scope.into_iter().flatten()).join(" in ")
    )
}

fn checker(problem: &Problem) -> String {
    if let Checker::Program { code, protocol } = &problem.checker {
        return format!("{}, with the protocol of {}", code.name, protocol_name(*protocol));
    }
    let mut ways = Vec::from_iter(problem.tests.iter().map(|test| comparison(test.comparison)));
    ways.sort();
    ways.dedup();
    ways.join("; on other tests ")
}

fn protocol_name(protocol: Protocol) -> &'static str {
    match protocol {
        Protocol::Testlib { .. } => "testlib",
        Protocol::Kattis { .. } => "kattis",
        Protocol::Sinol => "sinol",
        Protocol::Cms => "cms",
        Protocol::Cph => "cph",
    }
}

fn comparison(Comparison { ignores_case, spacing, absolute, relative }: Comparison) -> String {
    let rules = [
        Some("word by word".into()),
        ignores_case.then(|| "in any letter case".into()),
        (spacing == Spacing::Lines).then(|| "each on its line".into()),
        (spacing == Spacing::Exact).then(|| "with the same spaces".into()),
        absolute.map(|error| format!("absolute error {error:e}")),
        relative.map(|error| format!("relative error {error:e}")),
    ];
    Vec::<String>::from_iter(rules.into_iter().flatten()).join(", ")
}

fn subtasks(problem: &Problem) -> Option<String> {
    let subtasks = problem.scoring.subtasks();
    let rows = subtasks.iter().map(|it| {
        let name = super::judgement::title(&it.name, &it.condition);
        [name, it.tests.len().to_string(), it.points.to_string(), visible(it.needs.join(", "))]
    });
    (!subtasks.is_empty()).then(|| table(["subtask", ">tests", ">points", "needs"], rows))
}

fn missing(Missing { part, why }: &Missing) -> String {
    let gain = match *part {
        "validator" => "new inputs would be known to be valid",
        "model" => "the diagnosis could try new inputs",
        _ => "the diagnosis would have new inputs to try",
    };
    labelled("Missing", &visible(format!("{why}. With --{part}, {gain}.")))
}

fn solutions(solutions: &[Verified]) -> String {
    let rows = solutions.iter().filter_map(|solution| {
        let (labelled, judgement) = (solution.labelled, solution.judgement.as_ref().ok()?);
        [
            visible(&labelled.code.name),
            visible(&labelled.label.name),
            judgement.verdict().code(),
            judgement.score.total.to_string(),
            format!("{} ms", judgement.longest_cpu_ms()),
            if solution.agrees()? { "yes" } else { "NO" }.into(),
        ]
        .into()
    });
    let headings = ["solution", "label", "verdict", ">points", ">CPU time", "agrees"];
    let unbuilt = solutions.iter().filter_map(|it| {
        let why = it.judgement.as_ref().err()?;
        Some(labelled("Not judged", &visible(format!("{} {why}.", it.labelled.code.name))))
    });
    let judged = Vec::from_iter(solutions.iter().filter_map(Verified::agrees));
    let agreeing = judged.iter().filter(|&&agrees| agrees).count();
    let summary = format!("As labelled: {agreeing} of {}.\n", counted(judged.len(), "solution"));
    table(headings, rows) + &summary + &String::from_iter(unbuilt)
}

pub fn inspection_json(
    Inspection { jury, model, shape, is_shape_trusted, missing, solutions }: &Inspection,
) -> Value {
    let problem = &jury.problem;
    let mut general = limits(problem.limits);
    if problem.time_rule.is_some() {
        general["time_ms"] = Value::Null;
    }
    let other_limits = problem.other_limits.iter().map(|it| {
        let names =
            |places: &Vec<usize>| Vec::from_iter(places.iter().map(|&at| &problem.tests[at].name));
        json!({
            "tests": it.tests.as_ref().map(names),
            "language": it.language,
            "time_ms": it.seconds.map(|seconds| (seconds * 1000.0).round() as u64),
            "memory_kb": it.megabytes.map(|megabytes| (megabytes * 1024.0).round() as u64),
        })
    });
    let groups = problem.scoring.subtasks().into_iter().map(|it| {
        json!({ "name": it.name, "points": points(it.points), "tests": it.tests.len(), "needs": it.needs })
    });
    let program = match &problem.checker {
        Checker::Program { code, protocol } => Some((&code.name, protocol_name(*protocol))),
        Checker::Comparison => None,
    };
    json!({
        "task": problem.name,
        "format": problem.format,
        "version": problem.version,
        "limits": general,
        "other_limits": Vec::from_iter(other_limits),
        "files": { "input": problem.files.input, "output": problem.files.output },
        "tests": problem.tests.len(),
        "samples": samples(problem),
        "max_score": points(problem.scoring.max()),
        "groups": Vec::from_iter(groups),
        "checker": { "program": program.map(|it| it.0), "protocol": program.map(|it| it.1), "text": checker(problem) },
        "model": model,
        "validators": validators(problem),
        "generator": problem.generator.as_ref().map(|code| &code.name),
        "shape": shape.map(|it| json!({ "text": it.to_string(), "trusted": is_shape_trusted })),
        "missing": Vec::from_iter(missing.iter().map(|it| json!({ "part": it.part, "why": it.why }))),
        "notes": Vec::from_iter(problem.notes.iter().map(|note| &note.text)),
        "solutions": solutions.as_ref().map(|all| Vec::from_iter(all.iter().map(solution_json))),
    })
}

fn solution_json(solution: &Verified) -> Value {
    let judgement = solution.judgement.as_ref().ok();
    json!({
        "name": solution.labelled.code.name,
        "label": solution.labelled.label.name,
        "verdict": judgement.map(|it| it.verdict()),
        "score": judgement.map(|it| points(it.score.total)),
        "cpu_ms": judgement.map(|it| it.longest_cpu_ms()),
        "agrees": solution.agrees(),
        "not_judged": solution.judgement.as_ref().err(),
    })
}
