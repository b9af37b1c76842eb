//! The legacy way: a folder combines the points of what it holds, as its grader's flags say.

use super::Tree;
use crate::failure::Result;
use crate::import::kattis::config::Config;
use crate::import::kattis::data::{Folder, Item};
use crate::import::kattis::programs::programs_in;
use crate::problem::scoring::{Group, Member, Passes, Rule, Scale, Script};

impl Tree<'_> {
    /// A key that a folder lacks is taken from `outer`.
    pub fn graded(&mut self, folder: &Folder, outer: &Config) -> Result<Group> {
        let own = &folder.own;
        let mut config = own.clone();
        config.on_reject = config.on_reject.or(outer.on_reject.clone());
        config.grader_flags = config.grader_flags.or(outer.grader_flags.clone());
        config.range = config.range.or(outer.range.clone());
        config.accept_score = own.accept_score.or(outer.accept_score);
        config.reject_score = own.reject_score.or(outer.reject_score);
        config.grading = config.grading.or(outer.grading.clone());
        let flags = Vec::from_iter(config.grader_flags.as_deref().unwrap_or("").split_whitespace());
        let mut group = match config.grading.as_deref() {
            None | Some("default") => by_default_grader(&flags),
            Some("custom") => {
                Group { script: Some(self.script(folder, &flags)?), ..Group::default() }
            }
            Some(_) => return Err(self.fault(folder, "`grading` must be default or custom")),
        };
        group.name = folder.subtask_name();
        group.stops_at_failure = match config.on_reject.as_deref() {
            None | Some("break") => true,
            Some("continue") => false,
            Some(_) => return Err(self.fault(folder, "`on_reject` must be break or continue")),
        };

        let top = self.top_of_range(folder, config.range.as_deref())?;
        let mut points = config.accept_score.map_or(1.0, |it| it.0);
        let scale = Scale::Open { points_if_unscored: points };
        let points_if_failed = config.reject_score.map_or(0.0, |it| it.0);
        // What a checker may give is known only from the range.
        if self.checker_scores && folder.items.iter().any(|it| matches!(it, Item::Test(..))) {
            let shares = if group.rule == Rule::Sum { folder.items.len() } else { 1 };
            self.is_unbounded |= top.is_none();
            points = top.map_or(points, |top| top / shares as f64);
        }
        let is_root = folder.path == self.root.path;
        let ignores_sample = is_root && group.script.is_none() && flags.contains(&"ignore_sample");
        for item in folder.items.iter().filter(|item| !item.tests().is_empty()) {
            match item {
                &Item::Test(_, place) => {
                    group.members.push(Member::Test { place, points, points_if_failed, scale })
                }
                Item::Folder(sample) if ignores_sample && sample.path == "data/sample" => {
                    // With `break`, a failed sample still keeps the rest from being judged.
                    if group.stops_at_failure
                        && self.graded(sample, &config)?.passes == Passes::IfAllDo
                    {
                        group.needed_tests = item.tests();
                    }
                }
                Item::Folder(inner) => {
                    group.members.push(Member::group(self.graded(inner, &config)?))
                }
            }
        }
        if is_root || (self.checker_scores || group.script.is_some()) && own.range.is_some() {
            group.stated_max = top;
        }
        Ok(group)
    }

    fn script(&self, folder: &Folder, flags: &[&str]) -> Result<Script> {
        let [path] = &programs_in(self.package, "graders")?[..] else {
            return Err(self.fault(folder, "`grading: custom` needs one program in graders/"));
        };
        Ok(Script::new(self.package.code(path)?, flags.iter().map(|&it| it.into()).collect()))
    }

    fn top_of_range(&self, folder: &Folder, range: Option<&str>) -> Result<Option<f64>> {
        let ends = range.unwrap_or("-inf inf").split_whitespace().map(str::parse::<f64>);
        match ends.collect::<Vec<_>>()[..] {
            [Ok(_), Ok(top)] => Ok(top.is_finite().then_some(top)),
            _ => Err(self.fault(folder, "`range` must be two numbers")),
        }
    }
}

/// Of two flags that conflict, the last holds. It passes over a word that it does not know.
fn by_default_grader(flags: &[&str]) -> Group {
    let mut group = Group { passes: Passes::IfAllDo, ..Group::default() };
    for &flag in flags {
        match flag {
            "sum" => group.rule = Rule::Sum,
            "avg" => group.rule = Rule::Mean,
            "min" => group.rule = Rule::Min,
            "max" => group.rule = Rule::Max,
            "always_accept" => group.passes = Passes::Always,
            "worst_error" | "first_error" | "no_errors" => group.passes = Passes::IfAllDo,
            _ => {}
        }
    }
    if flags.contains(&"accept_if_any_accepted") && group.passes != Passes::Always {
        group.passes = Passes::IfAnyDoes;
    }
    group
}
