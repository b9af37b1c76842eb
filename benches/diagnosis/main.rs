//! Scores `olymp judge` on the corpora of pupils' solutions: `cargo bench --bench diagnosis`.
//!
//! Arguments pick the solutions whose path holds one of them, such as `first/` or `cups-0`.
//! `DIAGNOSIS_PAIRS=DIR` scores the [`pairs`] in DIR instead. `OLYMP_BINARY` names another binary.

mod pairs;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

/// A wrong answer counts as shown if its example has at most so many numbers.
const FEW_NUMBERS: usize = 16;

struct Outcome {
    is_faulty: bool,
    has_findings: bool,
    /// By any of the findings.
    is_explained: bool,
    is_explained_first: bool,
    is_first_on_line: bool,
    /// Whether the first finding says that it is a guess.
    is_guess: bool,
    /// For a wrong answer only.
    is_shown: Option<bool>,
    /// The whole command, less the runs that gave the verdict.
    seconds: f64,
}

impl Outcome {
    /// A first finding that the label does not bear out. It may still be true, and only vague.
    fn is_false(&self) -> bool {
        self.has_findings && !(self.is_faulty && self.is_explained_first)
    }
}

fn main() {
    if let Some(root) = std::env::var_os("DIAGNOSIS_PAIRS") {
        return pairs::score(root.as_ref());
    }
    let filters = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with("--")));
    let corpora = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/diagnosis/corpus");
    for name in names_in(&corpora) {
        let folder = corpora.join(&name);
        let labels = std::fs::read(folder.join("labels.json")).unwrap();
        let labels: Vec<Value> = serde_json::from_slice(&labels).unwrap();
        let is_picked = |label: &&Value| {
            let path = format!("{name}/{}", text(&label["file"]));
            filters.is_empty() || filters.iter().any(|filter| path.contains(filter))
        };
        let outcomes = Vec::from_iter(labels.iter().filter(is_picked).map(|it| judge(&folder, it)));
        if !outcomes.is_empty() {
            println!("\n{name}\n{}", summary(&outcomes));
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    let mut names = Vec::from_iter(entries.map(|it| it.unwrap().file_name().display().to_string()));
    names.sort();
    names
}

/// That of `olymp judge`, run in `folder`.
fn report(folder: &Path, arguments: &[&str]) -> Value {
    let olymp = std::env::var_os("OLYMP_BINARY").unwrap_or(env!("CARGO_BIN_EXE_olymp").into());
    let mut command = Command::new(olymp);
    command.args(["judge", "--json"]).args(arguments).current_dir(folder);
    let ran = command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).output().unwrap();
    serde_json::from_slice(&ran.stdout)
        .unwrap_or_else(|_| panic!("{arguments:?}: {}", String::from_utf8_lossy(&ran.stderr)))
}

fn named_findings(report: &Value) -> String {
    let name = |it: &Value| format!("{}:{}:{}", text(&it["name"]), it["line"], text(&it["basis"]));
    Vec::from_iter(list(&report["findings"]).iter().map(name)).join(" ")
}

fn judge(folder: &Path, label: &Value) -> Outcome {
    let (file, start) = (text(&label["file"]), Instant::now());
    let report = report(folder, &[text(&label["task"]), file]);
    let whole = start.elapsed().as_secs_f64();
    let findings = list(&report["findings"]);
    let is_on_line = |finding: &Value| list(&label["lines"]).contains(&finding["line"]);
    let explains = |it: &Value| is_on_line(it) || list(&label["names"]).contains(&it["name"]);
    let numbers = text(&report["example"]["input"]).split_whitespace().count();
    let own_ms: f64 = list(&report["tests"]).iter().filter_map(|it| it["wall_ms"].as_f64()).sum();
    let outcome = Outcome {
        is_faulty: !label["cause"].is_null(),
        has_findings: !findings.is_empty(),
        is_explained: findings.iter().any(explains),
        is_explained_first: findings.first().is_some_and(explains),
        is_first_on_line: findings.first().is_some_and(is_on_line),
        is_guess: findings.first().is_some_and(|it| it["basis"] == "guess"),
        is_shown: (report["verdict"] == "WA").then_some((1..=FEW_NUMBERS).contains(&numbers)),
        seconds: whole - own_ms / 1000.0,
    };
    let mark = match outcome {
        _ if outcome.is_false() => "FALSE",
        Outcome { is_faulty: true, has_findings: false, .. } => "MISSED",
        _ => "",
    };
    let (verdict, names) = (text(&report["verdict"]), named_findings(&report));
    println!(
        "{file:20} {verdict:3} {:4.1} s {numbers:3} numbers {mark:6} {names}",
        outcome.seconds
    );
    outcome
}

fn summary(outcomes: &[Outcome]) -> String {
    let share = |part: fn(&Outcome) -> Option<bool>| {
        let marks = Vec::from_iter(outcomes.iter().filter_map(part));
        format!("{} of {}", marks.iter().filter(|&&mark| mark).count(), marks.len())
    };
    let mut seconds = Vec::from_iter(outcomes.iter().map(|outcome| outcome.seconds));
    seconds.sort_by(f64::total_cmp);
    format!(
        "faulty, with the cause or the line in the first finding: {}\n\
         faulty, with the first finding on the line: {}\n\
         faulty, with the cause or the line in any finding: {}\n\
         faulty, with a first finding that is neither: {}, of which guesses: {}\n\
         right, with a finding: {}\n\
         wrong answers shown with at most {FEW_NUMBERS} numbers: {}\n\
         time beyond the solution's own tests: median {:.1} s, at most {:.1} s\n",
        share(|it| it.is_faulty.then_some(it.is_explained_first)),
        share(|it| it.is_faulty.then_some(it.is_first_on_line)),
        share(|it| it.is_faulty.then_some(it.is_explained)),
        share(|it| it.is_faulty.then_some(it.is_false())),
        share(|it| (it.is_faulty && it.is_false()).then_some(it.is_guess)),
        share(|it| (!it.is_faulty).then_some(it.has_findings)),
        share(|it| it.is_shown),
        seconds[seconds.len() / 2],
        seconds[seconds.len() - 1]
    )
}
