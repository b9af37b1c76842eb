//! Kattis's two ways to give points: the legacy grader's flags, and maxima that are shared out.

mod graded;
mod shared;

use super::Settings;
use super::config::Config;
use super::data::Folder;
use crate::failure::{Failure, Result};
use crate::import::package::Package;
use crate::problem::{Checker, KattisScore, Problem, Protocol, Scoring, Topic};

pub fn add(problem: &mut Problem, package: &Package, settings: &Settings, root: &Folder) -> Result {
    let folders = root.with_inner();
    if !settings.says("scoring") {
        let changes_verdict = |folder: &&&Folder| {
            let flags = folder.own.grader_flags.as_deref().unwrap_or_default();
            flags.contains("accept")
                || flags.contains("ignore_sample")
                || folder.own.grading.as_deref() == Some("custom")
        };
        return match folders.iter().find(changes_verdict) {
            Some(folder) => {
                Err(package.unimplemented(folder.place(), "such grading in a pass-fail task"))
            }
            None => Ok(()),
        };
    }
    let has_legacy_keys = |Config { accept_score, range, grader_flags, on_reject, .. }: &Config| {
        accept_score.is_some() || range.is_some() || grader_flags.is_some() || on_reject.is_some()
    };
    let mut score = match &mut problem.checker {
        Checker::Program { protocol: Protocol::Kattis { score }, .. } => Some(score),
        _ => None,
    };
    let checker_scores = score.as_deref() == Some(&KattisScore::Points);
    let mut tree = Tree { package, root, checker_scores, is_unbounded: false };
    let group = if settings.is_legacy() || folders.iter().any(|it| has_legacy_keys(&it.own)) {
        let old = settings.grading.clone().unwrap_or_default();
        let on_reject =
            old.on_reject.map(|it| if it == "first_error" { "break" } else { "continue" }.into());
        let mut outer = Config::default();
        (outer.on_reject, outer.range) = (on_reject, old.range);
        (outer.accept_score, outer.reject_score) = (old.accept_score, old.reject_score);
        tree.graded(root, &outer)?
    } else {
        let secret = folders.iter().find(|it| it.path == "data/secret");
        let secret = secret.ok_or_else(|| package.fault("data/secret", "it is missing"))?;
        let group = tree.shared_out(secret, Some(100.0))?;
        // Only the draft of 2024 has the key `scoring`, and there a checker gives a share.
        let is_of_2024 = folders.iter().any(|it| it.own.scoring.is_some()) && !tree.is_unbounded;
        if let Some(score) = score.take().filter(|_| is_of_2024) {
            *score = KattisScore::Share;
        }
        group
    };
    if tree.is_unbounded {
        let max = group.max();
        let note = format!(
            "the task states no highest score, so a solution may earn more or less than {max}."
        );
        problem.note(Topic::Other, note);
    }
    problem.scoring = Scoring::new(group);
    Ok(())
}

struct Tree<'a> {
    package: &'a Package,
    root: &'a Folder,
    checker_scores: bool,
    /// Set on meeting a test whose full worth is not known.
    is_unbounded: bool,
}

impl Tree<'_> {
    fn fault(&self, folder: &Folder, what: &str) -> Failure {
        self.package.fault(folder.place(), what)
    }
}
