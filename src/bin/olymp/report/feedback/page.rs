//! One pupil's page. It holds nothing of a classmate, and no secret test.

use anstream::adapter::strip_str;
use askama::Template;

use crate::class::{Cause, Class, Graded, Pupil, Ungraded};
use crate::diagnose::{Example, Finding};
use crate::judge::Verdict;
use crate::languages::Source;
use crate::report::class::{label, marks, version};
use crate::report::judgement::{details, score, title};
use crate::report::run::{self, Detail};
use crate::speech::{Locale, say};
use crate::wording::visible;

/// A longer source is a table or an accident, and a flood of output is cut as well.
const MOST_LINES: usize = 2000;
const MOST_OUTPUT_LINES: usize = 40;
const LONGEST_LINE: usize = 1000;

#[derive(Template)]
#[template(path = "pupil.html")]
pub struct Page {
    pupil: String,
    /// Each task with its mark, and then the total.
    marks: Vec<(String, String)>,
    ungraded: Vec<String>,
    solutions: Vec<Solution>,
}

#[derive(Default)]
struct Solution {
    task: String,
    file: String,
    outcome: String,
    is_accepted: bool,
    notes: Vec<String>,
    /// The title, the verdict and the points of each.
    subtasks: Vec<[String; 3]>,
    findings: Vec<Note>,
    example: Option<Exhibit>,
    /// How it failed on a sample or in compiling, if nothing says more.
    details: Option<String>,
    lines: Vec<Line>,
}

struct Note {
    label: String,
    text: String,
}

struct Exhibit {
    /// Each with its heading.
    texts: [(String, String); 3],
    reason: Option<String>,
    is_inferred: bool,
}

struct Line {
    number: usize,
    text: String,
    findings: Vec<Note>,
}

impl Page {
    pub fn of(class: &Class, pupil: &Pupil) -> Self {
        let tasks = class.tasks.iter().map(|(task, _)| visible(task)).chain([say!("class-total")]);
        let nothing = pupil.has_nothing().then(|| say!("page-sent-nothing"));
        Self {
            pupil: visible(&pupil.name),
            marks: tasks.zip(marks(class, pupil)).collect(),
            ungraded: pupil.ungraded.iter().map(why_ungraded).chain(nothing).collect(),
            solutions: pupil.graded.iter().map(Solution::of).collect(),
        }
    }
}

fn why_ungraded(Ungraded { files, reason, .. }: &Ungraded) -> String {
    match reason.cause() {
        // The files may be a classmate's.
        Cause::Ambiguous => say!("page-ambiguous"),
        _ => visible(format!("{}: {}.", files.join(", "), reason.words(Locale::chosen()))),
    }
}

impl Solution {
    fn of(graded: &Graded) -> Self {
        let Graded { task, file, judgement, diagnosis, .. } = graded;
        let (verdict, source) = (judgement.verdict(), judgement.submission.solution.source());
        let points_alone = Self {
            task: visible(task),
            file: visible(file),
            outcome: strip_str(&score(judgement)).to_string(),
            is_accepted: verdict == Verdict::Ac,
            ..Self::default()
        };
        if graded.is_linked {
            return Self { notes: vec![say!("page-linked")], ..points_alone };
        }
        let subtasks = judgement.score.subtasks.iter().filter(|_| verdict != Verdict::Ac);
        let subtasks = subtasks.map(|it| {
            let points = say!("points-of", points = it.score, most = it.points);
            [title(&it.name, &it.condition), it.verdict.code(), points]
        });
        let note = |finding: &Finding| Note {
            label: label(finding.name(), finding.line),
            text: graded.public_text(finding),
        };
        let mut lines = lines_of(source.map_or("", |it| &it.text), MOST_LINES)
            .zip(1..)
            .map(|(text, number)| Line { number, text, findings: Vec::new() })
            .collect::<Vec<_>>();
        for finding in &diagnosis.findings {
            if let Some(line) = lines.iter_mut().find(|line| Some(line.number) == finding.line) {
                line.findings.push(note(finding));
            }
        }
        let example = graded.public_example().map(|example| Exhibit::of(example, source));
        let is_cut = diagnosis.findings.iter().any(|it| note(it).text != it.text);
        let is_secret = is_cut || example.is_none() && !graded.has_public_failure();
        let doubt = graded.doubt().map(|it| format!("{file}: {}.", it.words(Locale::chosen())));
        let notes = [version(graded), doubt, is_secret.then(|| say!("page-secret-test"))];
        Self {
            notes: notes.into_iter().flatten().map(visible).collect(),
            subtasks: subtasks.collect(),
            findings: diagnosis.findings.iter().map(note).collect(),
            details: details(judgement, Detail::PLAIN)
                .filter(|_| example.is_none() && graded.has_public_failure()),
            example,
            lines,
            ..points_alone
        }
    }
}

impl Exhibit {
    fn of(Example { counterexample, question, .. }: &Example, source: Option<&Source>) -> Self {
        let text = |bytes: &[u8], most| {
            Vec::from_iter(lines_of(&String::from_utf8_lossy(bytes), most)).join("\n")
        };
        let has_ended = matches!(counterexample.run.verdict, Verdict::Wa | Verdict::Re);
        Self {
            texts: [
                (say!("exhibit-input"), text(&counterexample.pair.input, MOST_LINES)),
                (say!("exhibit-answer"), text(&counterexample.pair.answer, MOST_LINES)),
                (say!("exhibit-output"), text(&counterexample.run.output, MOST_OUTPUT_LINES)),
            ],
            reason: has_ended.then(|| {
                run::reason(&counterexample.run, question.as_deref(), source, Detail::PLAIN)
            }),
            is_inferred: counterexample.pair.is_inferred,
        }
    }
}

/// With `…` for what is cut off, and with control codes as text.
fn lines_of(text: &str, most: usize) -> impl Iterator<Item = String> {
    let is_cut = text.lines().nth(most).is_some();
    let lines = text.lines().take(most).map(|line| {
        let start = String::from_iter(line.chars().take(LONGEST_LINE));
        let end = if start.len() < line.len() { "…" } else { "" };
        Vec::from_iter(start.split('\t').map(visible)).join("\t") + end
    });
    lines.chain(is_cut.then(|| "…".into()))
}
