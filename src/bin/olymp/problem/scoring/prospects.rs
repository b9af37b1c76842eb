//! Which tests can still change the score, kept up to date as failures come in.

use std::collections::HashMap;

use super::{Group, Member, Passes, Rule};

pub struct Prospects<'a> {
    standings: Vec<Standing<'a>>,
    /// For each test, where it is a member.
    positions: HashMap<usize, Vec<Position>>,
    /// For each test, the groups that need it to pass.
    needed_by: HashMap<usize, Vec<usize>>,
}

/// A group's place among the standings, and a member's place in that group.
type Position = (usize, usize);

/// How a group has fared so far.
struct Standing<'a> {
    group: &'a Group,
    position: Option<Position>,
    /// Whether it cannot pass any more, whatever the other tests give.
    has_failed: bool,
    failed_members: usize,
    first_failed_member: Option<usize>,
    has_member_with_nothing: bool,
}

impl<'a> Prospects<'a> {
    pub(super) fn of(root: &'a Group) -> Self {
        let mut prospects =
            Self { standings: Vec::new(), positions: HashMap::new(), needed_by: HashMap::new() };
        prospects.add(root, None);
        prospects
    }

    fn add(&mut self, group: &'a Group, position: Option<Position>) {
        let own = self.standings.len();
        self.standings.push(Standing {
            group,
            position,
            has_failed: false,
            failed_members: 0,
            first_failed_member: None,
            has_member_with_nothing: false,
        });
        for &test in &group.needed_tests {
            self.needed_by.entry(test).or_default().push(own);
        }
        for (index, member) in group.members.iter().enumerate() {
            match member {
                Member::Test { place, .. } => {
                    self.positions.entry(*place).or_default().push((own, index))
                }
                Member::Group(inner) => self.add(inner, Some((own, index))),
            }
        }
    }

    /// Is told once of each test that fails.
    pub fn record_failure(&mut self, test: usize) {
        for position in self.positions.get(&test).cloned().unwrap_or_default() {
            self.fail_member(position);
        }
        for group in self.needed_by.get(&test).cloned().unwrap_or_default() {
            self.fail_group(group);
        }
    }

    fn fail_member(&mut self, (group, index): Position) {
        let standing = &mut self.standings[group];
        let Group { members, passes, .. } = standing.group;
        standing.failed_members += 1;
        standing.first_failed_member =
            Some(standing.first_failed_member.unwrap_or(index).min(index));
        standing.has_member_with_nothing |= match members[index] {
            Member::Test { points_if_failed, .. } => points_if_failed == 0.0,
            Member::Group(_) => true,
        };
        let is_lost = match passes {
            Passes::Always => false,
            Passes::IfAllDo => true,
            Passes::IfAnyDoes => standing.failed_members == members.len(),
        };
        if is_lost {
            self.fail_group(group);
        }
    }

    fn fail_group(&mut self, group: usize) {
        let standing = &mut self.standings[group];
        if !std::mem::replace(&mut standing.has_failed, true)
            && let Some(position) = standing.position
        {
            self.fail_member(position);
        }
    }

    /// Whether the failures so far have lost every group in which `test` could count.
    pub fn is_moot(&self, test: usize) -> bool {
        let mut needing = self.needed_by.get(&test).into_iter().flatten();
        self.positions
            .get(&test)
            .is_some_and(|positions| !positions.iter().any(|&position| self.counts(position)))
            && !needing.any(|&group| self.is_open(group))
    }

    fn counts(&self, (group, index): Position) -> bool {
        let Standing { group: Group { stops_at_failure, .. }, first_failed_member, .. } =
            self.standings[group];
        let is_left_out = *stops_at_failure && first_failed_member.is_some_and(|it| it <= index);
        !is_left_out && self.is_open(group)
    }

    /// Whether what a group earns can still change, and change the score.
    fn is_open(&self, group: usize) -> bool {
        let Standing { group, position, has_failed, has_member_with_nothing, .. } =
            self.standings[group];
        let one_zero_decides = !matches!(group.rule, Rule::Sum | Rule::Max | Rule::Mean)
            && group.passes != Passes::IfAnyDoes;
        let is_decided = has_failed || one_zero_decides && has_member_with_nothing;
        !is_decided && position.is_none_or(|position| self.counts(position))
    }
}
