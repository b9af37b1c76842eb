//! Tells a change to the pupil.

use super::Fix;
use super::cases::Cases;
use super::confirm::Confirmed;
use super::edit::{Change, ChangeKind, ChangedLine};
use crate::diagnose::finding::{Finding, Scope, quoted};
use crate::diagnose::kind::Kind;
use crate::languages::Source;
use crate::speech::say;

pub fn finding(source: &Source, change: &Change, confirmed: &Confirmed, cases: &Cases) -> Finding {
    let lines = change.lines(&source.text);
    let line = match change.kind {
        ChangeKind::AddedAfter(_) => change.at.last_line(),
        _ if lines.iter().any(|it| it.line == change.at.line()) => change.at.line(),
        _ => lines.first().map_or(change.at.line(), |it| it.line),
    };
    let shown = |code: &str| quoted(&Vec::from_iter(code.lines().map(str::trim)).join(" ⏎ "));
    let (own, others) = lines.iter().partition::<Vec<&ChangedLine>, _>(|it| it.line == line);
    let code = shown(own.first().map_or("", |it| &it.text));
    let is_gone = |code: &str| ["", ";", "pass"].contains(&code);
    let what = match (&change.kind, &others[..]) {
        (ChangeKind::AddedBefore(code), _) => say!("change-added-before", code = shown(code)),
        (ChangeKind::AddedAfter(code), _) => say!("change-added-after", code = shown(code)),
        (ChangeKind::MovedBefore(to), _) if *to != line => {
            say!("change-moved-before", code = shown(change.at.text()), line = *to)
        }
        (ChangeKind::MovedAfter(to), _) if *to != line => {
            say!("change-moved-after", code = shown(change.at.text()), line = *to)
        }
        (_, []) if is_gone(&code) => say!("change-removed"),
        (_, []) => say!("change-of-line", code = code),
        (_, [other]) if !is_gone(&code) && !is_gone(other.text.trim()) => {
            say!("change-of-two-lines", code = code, line = other.line, other = shown(&other.text))
        }
        _ => {
            let each = lines.iter().map(|it| format!("{}: `{}`", it.line, shown(&it.text)));
            say!("change-of-lines", lines = Vec::from_iter(each).join(", "))
        }
    };
    let tests = match &confirmed.over_a_limit {
        Some(test) => say!("change-is-over-a-limit", test = &**test),
        None if confirmed.untried == 0 => say!("change-passes", tests = confirmed.tests),
        None => say!("change-passes-some", tests = confirmed.tests),
    };
    let agrees = match cases.new_inputs() {
        0 => say!("change-without-new-inputs"),
        inputs => say!("change-agrees", inputs = inputs),
    };
    let text = [what, tests, agrees, say!("change-advice")].join(" ");
    let scope = if cases.failing[0].is_inferred { Scope::InferredInput } else { Scope::Example };
    let change = Some(Fix { lines, text: change.applied_to(&source.text) });
    Finding { change, ..Finding::proved(Kind::SmallChange, text).at(Some(line)).seen_on(scope) }
}
