//! Polygon's points: of single tests, and of groups that may depend on others.

use std::collections::BTreeSet;

use super::element::Element;
use crate::failure::Result;
use crate::problem::scoring::{Group, Member, Rule, Scale};
use crate::problem::{Problem, Scoring};
use crate::wording::visible;

/// A package with no points anywhere stays pass or fail.
pub fn add_points(problem: &mut Problem, testset: Element) -> Result {
    let (listed, declared) = (testset.all("tests/test"), testset.all("groups/group"));
    let points: Vec<f64> =
        listed.iter().map(|it| Ok(it.points()?.unwrap_or(0.0))).collect::<Result<_>>()?;
    let tests_of = |group: &str| {
        Vec::from_iter((0..listed.len()).filter(|&test| listed[test].attribute("group") == group))
    };
    let each_test =
        |tests: Vec<usize>| tests.into_iter().map(|it| Member::test(it, points[it])).collect();
    let mut root = Group::default();
    for element in &declared {
        let (name, tests) = (element.attribute("name"), tests_of(element.attribute("name")));
        let group = match element.attribute("points-policy") {
            _ if tests.is_empty() => continue,
            "complete-group" => {
                let sum = tests.iter().map(|&test| points[test]).sum();
                let whole = element.points()?.unwrap_or(sum);
                let member = |place: usize| {
                    // A checker's points are out of the test's own.
                    let scale = if points[place] > 0.0 {
                        Scale::OutOf(points[place])
                    } else {
                        Scale::Capped
                    };
                    Member::Test { place, points: whole, points_if_failed: 0.0, scale }
                };
                Group {
                    members: tests.into_iter().map(member).collect(),
                    rule: Rule::Min,
                    ..Group::default()
                }
            }
            "each-test" if tests.iter().all(|&test| points[test] == 0.0) => Group::of_tests(
                Rule::Sum,
                element.points()?.unwrap_or(0.0) / tests.len() as f64,
                tests,
            ),
            "each-test" => Group { members: each_test(tests), ..Group::default() },
            other => {
                return Err(
                    element.fault(format!("olymp does not implement the points-policy `{other}`"))
                );
            }
        };
        let needs = needs_of(*element, &declared)?;
        let needed_tests = needs.iter().flat_map(|name| tests_of(name)).collect();
        let needs = needs.into_iter().map(visible).collect();
        root.members.push(Member::group(Group {
            needs,
            needed_tests,
            ..group.named(visible(name))
        }));
    }
    let grouped = BTreeSet::from_iter(root.tests());
    let others: Vec<_> = each_test((0..listed.len()).filter(|it| !grouped.contains(it)).collect());
    root.members.extend(others);
    if root.max() > 0.0 {
        problem.scoring = Scoring::new(root);
    }
    Ok(())
}

/// A group is not run unless those that it depends on pass, so it also needs what they need.
fn needs_of<'a>(group: Element<'a>, declared: &[Element<'a>]) -> Result<BTreeSet<&'a str>> {
    let (mut needs, mut waiting) = (BTreeSet::new(), group.all("dependencies/dependency"));
    while let Some(dependency) = waiting.pop() {
        let name = dependency.attribute("group");
        if needs.insert(name) {
            let needed = declared.iter().find(|it| it.attribute("name") == name);
            let needed =
                needed.ok_or_else(|| dependency.fault(format!("there is no group `{name}`")))?;
            waiting.extend(needed.all("dependencies/dependency"));
        }
    }
    Ok(needs)
}
