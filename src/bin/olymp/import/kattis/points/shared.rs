//! The later way: a group states its worth, and shares that out to what it holds.

use serde_json::Value;

use super::Tree;
use crate::failure::Result;
use crate::import::kattis::data::{Folder, Item};
use crate::import::settings::{number_in, words};
use crate::problem::scoring::{Group, Member, Rule, Scale};
use crate::wording::visible;

impl Tree<'_> {
    /// `offered` is its worth if it states none, and `None` stands for no bound.
    pub fn shared_out(&mut self, folder: &Folder, offered: Option<f64>) -> Result<Group> {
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
        let points = each.unwrap_or(1.0);
        let scale = each.map_or(Scale::Open { points_if_unscored: points }, |_| Scale::Capped);
        let member = |place| Member::Test { place, points, points_if_failed: 0.0, scale };
        let members = tests.into_iter().map(member).collect();
        let mut group = Group { name: folder.subtask_name(), rule, members, ..Group::default() };
        for (inner, _) in groups {
            group.members.push(Member::group(self.shared_out(inner, each)?));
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
}
