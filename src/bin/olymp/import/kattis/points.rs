//! Kattis's two ways to give points: the legacy grader's flags, and maxima that are shared out.

use serde_json::Value;

use super::config::Config;
use super::data::{Folder, Item};
use super::{SETTINGS, Settings};
use crate::failure::{Failure, Result};
use crate::import::package::Package;
use crate::import::settings::{number_in, words};
use crate::problem::scoring::{Group, Member, Passes, Rule};
use crate::problem::{Checker, Problem, Protocol, Scoring, Topic};
use crate::wording::visible;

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
    for empty in folders.iter().filter(|it| it.is_subtask() && it.items.is_empty()) {
        let note = format!("{} holds no tests, so it earns nothing.", visible(&empty.path));
        problem.note(Topic::Other, note);
    }
    let has_legacy_keys = |Config { accept_score, range, grader_flags, on_reject, .. }: &Config| {
        accept_score.is_some() || range.is_some() || grader_flags.is_some() || on_reject.is_some()
    };
    let checker_scores = matches!(
        problem.checker,
        Checker::Program { protocol: Protocol::Kattis { gives_score: true }, .. }
    );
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
        tree.shared_out(secret, Some(100.0))?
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
    /// The legacy way. A key that a folder lacks is taken from `outer`.
    fn graded(&mut self, folder: &Folder, outer: &Config) -> Result<Group> {
        let own = &folder.own;
        let mut config = own.clone();
        config.on_reject = config.on_reject.or(outer.on_reject.clone());
        config.grader_flags = config.grader_flags.or(outer.grader_flags.clone());
        config.range = config.range.or(outer.range.clone());
        config.accept_score = own.accept_score.or(outer.accept_score);
        config.reject_score = own.reject_score.or(outer.reject_score);
        if own.grading.as_ref().is_some_and(|it| it != "default") {
            return Err(self.package.unimplemented(folder.place(), "`grading: custom`"));
        }
        let mut group =
            Group { name: folder.subtask_name(), passes: Passes::IfAllDo, ..Group::default() };
        group.stops_at_failure = match config.on_reject.as_deref() {
            None | Some("break") => true,
            Some("continue") => false,
            Some(_) => return Err(self.fault(folder, "`on_reject` must be break or continue")),
        };
        let flags = Vec::from_iter(config.grader_flags.as_deref().unwrap_or("").split_whitespace());
        for &flag in &flags {
            match flag {
                "sum" => group.rule = Rule::Sum,
                "avg" => group.rule = Rule::Mean,
                "min" => group.rule = Rule::Min,
                "max" => group.rule = Rule::Max,
                "always_accept" => group.passes = Passes::Always,
                "worst_error" | "first_error" | "no_errors" => group.passes = Passes::IfAllDo,
                // The default grader passes over any other word, too.
                _ => {}
            }
        }
        if flags.contains(&"accept_if_any_accepted") && group.passes != Passes::Always {
            group.passes = Passes::IfAnyDoes;
        }

        let top = self.top_of_range(folder, config.range.as_deref())?;
        let mut points = config.accept_score.unwrap_or(1.0);
        let points_if_failed = config.reject_score.unwrap_or(0.0);
        if !points.is_finite() || !points_if_failed.is_finite() {
            return Err(self.fault(folder, "a score must be a finite number"));
        }
        // What a checker may give is known only from the range.
        if self.checker_scores && folder.items.iter().any(|it| matches!(it, Item::Test(..))) {
            let shares = if group.rule == Rule::Sum { folder.items.len() } else { 1 };
            self.is_unbounded |= top.is_none();
            points = top.map_or(points, |top| top / shares as f64);
        }
        let is_root = folder.path == self.root.path;
        for item in folder.items.iter().filter(|item| !item.tests().is_empty()) {
            match item {
                &Item::Test(_, place) => {
                    group.members.push(Member::Test { place, points, points_if_failed })
                }
                Item::Folder(sample)
                    if is_root
                        && flags.contains(&"ignore_sample")
                        && sample.path == "data/sample" =>
                {
                    // With `break`, a failed sample still keeps the rest from being judged.
                    if group.stops_at_failure
                        && self.graded(sample, &config)?.passes == Passes::IfAllDo
                    {
                        group.needed_tests = item.tests();
                    }
                }
                Item::Folder(inner) => {
                    group.members.push(Member::Group(self.graded(inner, &config)?))
                }
            }
        }
        if is_root || self.checker_scores && own.range.is_some() {
            group.stated_max = top;
        }
        Ok(group)
    }

    fn top_of_range(&self, folder: &Folder, range: Option<&str>) -> Result<Option<f64>> {
        let ends = range.unwrap_or("-inf inf").split_whitespace().map(str::parse::<f64>);
        match ends.collect::<Vec<_>>()[..] {
            [Ok(_), Ok(top)] => Ok(top.is_finite().then_some(top)),
            _ => Err(self.fault(folder, "`range` must be two numbers")),
        }
    }

    /// The later way. `offered` is its worth if it states none, and `None` stands for no bound.
    fn shared_out(&mut self, folder: &Folder, offered: Option<f64>) -> Result<Group> {
        let (own, draft) = (&folder.own, folder.own.scoring.clone().unwrap_or_default());
        let max = self.stated_max(folder)?.unwrap_or(offered);
        let usual = if folder.path == "data/secret" { "sum" } else { "pass-fail" };
        let rule = match own
            .score_aggregation
            .as_deref()
            .or(draft.aggregation.as_deref())
            .unwrap_or(usual)
        {
            "sum" => Rule::Sum,
            "min" => Rule::Min,
            "pass-fail" => Rule::AllOrNothing,
            other => {
                return Err(self
                    .package
                    .unimplemented(folder.place(), format!("the aggregation `{other}`")));
            }
        };
        let (mut tests, mut groups) = (Vec::new(), Vec::new());
        for item in folder.items.iter().filter(|item| !item.tests().is_empty()) {
            match item {
                Item::Folder(inner) if inner.file.is_some() => {
                    groups.push((inner, self.stated_max(inner)?))
                }
                other => tests.extend(other.tests()),
            }
        }
        // What the groups with a stated worth leave is shared by the others and by the tests.
        let taken: f64 = groups.iter().filter_map(|(_, max)| max.flatten()).sum();
        let sharers = tests.len() + groups.iter().filter(|(_, max)| max.is_none()).count();
        if rule == Rule::Sum && max.is_some_and(|max| taken > max + 1e-6) {
            return Err(self.fault(
                folder,
                &format!("its groups have {taken} points, which is more than its own"),
            ));
        }
        let each = max
            .map(|max| if rule == Rule::Sum { (max - taken) / sharers.max(1) as f64 } else { max });
        self.is_unbounded |= each.is_none() && !tests.is_empty();
        let mut group = Group {
            name: folder.subtask_name(),
            ..Group::of_tests(rule, each.unwrap_or(1.0), tests)
        };
        for (inner, _) in groups {
            group.members.push(Member::Group(self.shared_out(inner, each)?));
        }
        group.stated_max = max;
        self.add_needs(&mut group, folder, [&own.require_pass, &draft.require_pass])?;
        Ok(group)
    }

    /// `None` if it states nothing, and `Some(None)` if it is unbounded.
    fn stated_max(&self, folder: &Folder) -> Result<Option<Option<f64>>> {
        let draft = folder.own.scoring.as_ref().and_then(|it| it.score.as_deref());
        match folder.own.max_score.as_deref().or(draft) {
            None => Ok(None),
            Some("unbounded") => Ok(Some(None)),
            Some(text) => match number_in(text).filter(|max| *max >= 0.0) {
                None => Err(self.fault(folder, "its score must be a number or `unbounded`")),
                max => Ok(Some(max)),
            },
        }
    }

    fn add_needs(&self, group: &mut Group, folder: &Folder, stated: [&Value; 2]) -> Result {
        let items = Vec::from_iter(self.root.with_inner().into_iter().flat_map(|it| &it.items));
        let (mut waiting, mut seen) =
            (Vec::from_iter(stated.into_iter().flat_map(words)), Vec::new());
        group.needs =
            waiting.iter().map(|name| visible(name.trim_start_matches("secret/"))).collect();
        while let Some(name) = waiting.pop() {
            let path = format!("data/{name}");
            let Some(needed) = items.iter().find(|item| item.path() == path) else {
                return Err(
                    self.fault(folder, &format!("`require_pass` names {name}, which is not there"))
                );
            };
            // A group that is not run has not passed, so what it needs is needed too.
            if let (Item::Folder(needed), false) = (needed, seen.contains(&name)) {
                waiting.extend(words(&needed.own.require_pass));
                waiting.extend(needed.own.scoring.iter().flat_map(|it| words(&it.require_pass)));
            }
            group.needed_tests.extend(needed.tests());
            seen.push(name);
        }
        Ok(())
    }

    fn fault(&self, folder: &Folder, what: &str) -> Failure {
        self.package.fault(folder.place(), what)
    }
}

impl Folder {
    fn with_inner(&self) -> Vec<&Self> {
        let inner = self.items.iter().flat_map(|item| match item {
            Item::Test(..) => Vec::new(),
            Item::Folder(inner) => inner.with_inner(),
        });
        [self].into_iter().chain(inner).collect()
    }

    /// The file to blame for its settings.
    fn place(&self) -> &str {
        self.file.as_deref().unwrap_or(SETTINGS)
    }

    fn is_subtask(&self) -> bool {
        self.subtask_name().is_some()
    }

    /// The subtasks are the folders right in `secret`.
    fn subtask_name(&self) -> Option<String> {
        self.path.strip_prefix("data/secret/").filter(|name| !name.contains('/')).map(visible)
    }
}
