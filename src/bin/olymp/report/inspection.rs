//! What was understood of a task, as text and as JSON. The JSON's fields are kept for good.

use serde_json::{Value, json};

use super::json::{limits, points};
use crate::judge::{Inspection, Jury, Missing, Verified};
use crate::problem::{Case, Checker, Comparison, OtherLimits, Problem, Protocol, Spacing};
use crate::speech::say;
use crate::terminal::{STRONG, labelled, note};
use crate::wording::{shown_megabytes, table, visible};

pub fn inspection(inspection: &Inspection) -> String {
    let problem = &inspection.jury.problem;
    let version = problem.version.as_ref().map(|it| format!(" {it}")).unwrap_or_default();
    let heading =
        format!("{STRONG}{}{STRONG:#} ({}{version})\n", visible(&problem.name), problem.format);
    let facts = facts(inspection).into_iter().map(|(label, fact)| labelled(&label, &visible(fact)));
    let mut parts = vec![heading + &String::from_iter(facts)];
    let label = if inspection.is_shape_trusted {
        say!("inspect-shape")
    } else {
        say!("inspect-shape-untrusted")
    };
    // It is not wrapped, since `--shape` takes these very lines.
    parts.extend(inspection.shape.map(|shape| format!("{STRONG}{label}{STRONG:#}\n{shape}\n")));
    parts.extend(subtasks(problem));
    parts.extend(inspection.solutions.as_deref().map(solutions));
    let notes = notes(inspection.jury).map(|text| note(&visible(text)));
    parts.push(notes.chain(inspection.missing.iter().map(missing)).collect());
    parts.join("\n")
}

fn notes(jury: &Jury) -> impl Iterator<Item = String> {
    let on_time_limit = jury.note_on_time_limit().filter(|_| jury.is_time_limit_final());
    jury.problem.notes.iter().map(|note| note.text.clone()).chain(on_time_limit)
}

fn facts(Inspection { jury, model, .. }: &Inspection) -> Vec<(String, String)> {
    let problem = &jury.problem;
    let general = match problem.time_rule.as_ref().filter(|_| !jury.is_time_limit_final()) {
        Some(rule) => {
            say!("inspect-time-rule", factor = rule.factor, megabytes = problem.limits.megabytes)
        }
        None => jury.limits_for(None, None).to_string(),
    };
    let limits = [general].into_iter().chain(other_limits(problem));
    let stream = |file: &Option<String>| file.clone().unwrap_or_else(|| say!("inspect-standard"));
    let unanswered = problem.tests.iter().filter(|it| it.answer.is_none() && !it.is_built_in());
    let tests = say!(
        "inspect-test-counts",
        count = problem.tests.len(),
        samples = samples(problem),
        unanswered = unanswered.count()
    );
    let points = match problem.scoring.is_pass_or_fail() {
        true => say!("inspect-pass-or-fail", points = problem.scoring.max()),
        false => problem.scoring.max().to_string(),
    };
    let program = |name: Option<&str>| match (name, problem.insight) {
        (Some(name), _) if !name.is_empty() => name.to_owned(),
        (_, Some(_)) => say!("inspect-built-in"),
        (_, None) => say!("inspect-none"),
    };
    vec![
        (say!("inspect-limits"), Vec::from_iter(limits).join("; ")),
        (say!("inspect-input"), stream(&problem.files.input)),
        (say!("inspect-output"), stream(&problem.files.output)),
        (say!("inspect-tests"), tests),
        (say!("inspect-points"), points),
        (say!("inspect-checker"), checker(problem)),
        (say!("inspect-model"), program(*model)),
        (say!("inspect-validator"), program(Some(&validators(problem).join(", ")))),
        (say!("inspect-generator"), program(problem.generator.as_ref().map(|it| &*it.name))),
    ]
}

fn samples(problem: &Problem) -> usize {
    problem.tests.iter().filter(|test| test.is_sample).count()
}

fn validators(problem: &Problem) -> Vec<&str> {
    problem.validators.iter().map(|validator| &*validator.code.name).collect()
}

/// Each value stands once, with all that it holds for. A limit that never differs is left out.
fn other_limits(problem: &Problem) -> impl Iterator<Item = String> {
    let (others, general) = (&problem.other_limits, problem.limits);
    let times_differ = others.iter().flat_map(|it| it.seconds).any(|it| it != general.seconds);
    let memories_differ =
        others.iter().flat_map(|it| it.megabytes).any(|it| it != general.megabytes);
    let mut all: Vec<(String, Vec<String>)> = Vec::new();
    for OtherLimits { scope, language, seconds, megabytes, .. } in others {
        let limits = [
            seconds.filter(|_| times_differ).map(|it| format!("{it} s")),
            megabytes.filter(|_| memories_differ).map(|it| format!("{} MB", shown_megabytes(it))),
        ];
        let limits = Vec::from_iter(limits.into_iter().flatten()).join(", ");
        let scope = [Some(&**scope).filter(|it| !it.is_empty()), *language];
        let scope = Vec::from_iter(scope.into_iter().flatten()).join(" in ");
        match all.iter_mut().find(|(known, _)| *known == limits) {
            Some((_, scopes)) => scopes.push(scope),
            None => all.push((limits, vec![scope])),
        }
    }
    let all = all.into_iter().filter(|(limits, _)| !limits.is_empty());
    all.map(|(limits, scopes)| format!("{limits} ({})", scopes.join(", ")))
}

fn checker(problem: &Problem) -> String {
    if let Checker::Program { code, protocol } = &problem.checker {
        return format!("{} ({})", code.name, protocol_name(*protocol));
    }
    let mut ways = Vec::from_iter(problem.tests.iter().map(|test| comparison(test.comparison)));
    ways.sort();
    ways.dedup();
    ways.join("; ")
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

fn comparison(
    Comparison { case, spacing, absolute, relative, guesses_reals, .. }: Comparison,
) -> String {
    let rules = [
        Some(say!("inspect-by-words")),
        (case != Case::Counts).then(|| say!("inspect-any-case")),
        (spacing == Spacing::Lines).then(|| say!("inspect-by-lines")),
        (spacing == Spacing::Exact).then(|| say!("inspect-same-spaces")),
        absolute.map(|error| say!("inspect-absolute", error = format!("{error:e}"))),
        relative.map(|error| say!("inspect-relative", error = format!("{error:e}"))),
        guesses_reals.then(|| say!("inspect-reals")),
    ];
    Vec::<String>::from_iter(rules.into_iter().flatten()).join(", ")
}

fn subtasks(problem: &Problem) -> Option<String> {
    let subtasks = problem.scoring.subtasks();
    let rows = subtasks.iter().map(|it| {
        let name = super::judgement::title(&it.name, &it.condition);
        [name, it.tests.len().to_string(), it.points.to_string(), visible(it.needs.join(", "))]
    });
    (!subtasks.is_empty())
        .then(|| table(Vec::from_iter(say!("inspect-subtasks-columns").split('|')), rows))
}

fn missing(Missing { part, why }: &Missing) -> String {
    let text = say!("inspect-gain", why = why, part = *part);
    labelled(&say!("inspect-missing"), &visible(text))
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
            if solution.agrees()? { say!("inspect-agrees") } else { say!("inspect-disagrees") },
        ]
        .into()
    });
    let headings = say!("inspect-solutions-columns");
    let unbuilt = solutions.iter().filter_map(|it| {
        let why = it.judgement.as_ref().err()?;
        Some(labelled(
            &say!("inspect-not-judged"),
            &visible(format!("{} {why}.", it.labelled.code.name)),
        ))
    });
    let judged = Vec::from_iter(solutions.iter().filter_map(Verified::agrees));
    let agreeing = judged.iter().filter(|&&agrees| agrees).count();
    let summary = say!("inspect-as-labelled", agreeing = agreeing, count = judged.len()) + "\n";
    table(Vec::from_iter(headings.split('|')), rows) + &summary + &String::from_iter(unbuilt)
}

pub fn inspection_json(
    Inspection { jury, model, shape, is_shape_trusted, missing, solutions }: &Inspection,
) -> Value {
    let problem = &jury.problem;
    let general = match jury.is_time_limit_final() {
        true => limits(jury.limits_for(None, None), jury),
        false => json!({ "time_ms": null, "memory_kb": problem.limits.kilobytes() }),
    };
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
        "notes": Vec::from_iter(notes(jury)),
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
