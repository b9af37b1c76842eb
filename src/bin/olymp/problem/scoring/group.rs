//! A group of tests or of groups, and what it is worth.

use crate::problem::Code;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    /// Reports list the groups that have a name.
    pub name: Option<String>,
    /// What its inputs have in common, such as `N <= 10`.
    pub condition: String,
    pub members: Vec<Member>,
    pub rule: Rule,
    /// A group that does not pass earns nothing.
    pub passes: Passes,
    /// Whether the members after the first that fails are left out.
    pub stops_at_failure: bool,
    /// The names of the groups that it depends on, for reports.
    pub needs: Vec<String>,
    /// Tests of other groups that must pass, or this one fails.
    pub needed_tests: Vec<usize>,
    /// Its full worth, where that does not follow from its members'. It earns no more.
    pub stated_max: Option<f64>,
    pub rounding: Rounding,
    /// Takes the place of `rule` and `passes`.
    pub script: Option<Script>,
}

/// A package's own program that makes a group's result out of its members'.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub code: Code,
    pub arguments: Vec<String>,
    /// What it has said, once it has been run.
    pub(super) ruling: Option<Ruling>,
}

/// Whether a test or a group has passed, and its points.
pub type Ruling = (bool, f64);

impl Script {
    pub fn new(code: Code, arguments: Vec<String>) -> Self {
        Self { code, arguments, ruling: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Member {
    Test { place: usize, points: f64, points_if_failed: f64, scale: Scale },
    Group(Box<Group>),
}

/// How the points that a checker gives become a test's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// They are cut to the test's worth.
    Capped,
    /// So many of them are the test's whole worth.
    OutOf(f64),
    /// They stand as given, since the test's worth is only a guess at the most of them.
    Open { points_if_unscored: f64 },
}

/// How the points of a group's members make its own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Rule {
    #[default]
    Sum,
    Min,
    Max,
    Mean,
    /// The worth of one member, times the share that each has earned.
    Product,
    /// The worth of one member, if each has earned all of it.
    AllOrNothing,
    /// The worth of one member, if the share of each is above 0 and at most this.
    Threshold(f64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Passes {
    #[default]
    Always,
    IfAllDo,
    IfAnyDoes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Rounding {
    #[default]
    None,
    Up,
    Down,
    /// A half goes to the even digit.
    Decimals(usize),
}

impl Group {
    /// Each of `tests` is worth `points`.
    pub fn of_tests(rule: Rule, points: f64, tests: impl IntoIterator<Item = usize>) -> Self {
        let members = tests.into_iter().map(|place| Member::test(place, points)).collect();
        Self { members, rule, ..Self::default() }
    }

    pub fn sum_of(groups: impl IntoIterator<Item = Self>) -> Self {
        Self { members: groups.into_iter().map(Member::group).collect(), ..Self::default() }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn max(&self) -> f64 {
        let worths: Vec<f64> = self.members.iter().map(Member::max).collect();
        self.stated_max.unwrap_or_else(|| self.rounded(self.rule.combine(&worths)))
    }

    /// The places of its tests, at any depth.
    pub fn tests(&self) -> Vec<usize> {
        let tests_of = |member: &Member| match member {
            Member::Test { place, .. } => vec![*place],
            Member::Group(group) => group.tests(),
        };
        self.members.iter().flat_map(tests_of).collect()
    }

    pub(super) fn listed(&self) -> Vec<&Self> {
        let inner = self.members.iter().flat_map(|member| match member {
            Member::Test { .. } => Vec::new(),
            Member::Group(group) => group.listed(),
        });
        self.name.is_some().then_some(self).into_iter().chain(inner).collect()
    }

    pub(super) fn points_of(&self, test: usize) -> Option<f64> {
        let worths = self.members.iter().filter_map(|member| match member {
            Member::Test { place, points, .. } => (*place == test).then_some(*points),
            Member::Group(group) => group.points_of(test),
        });
        worths.reduce(f64::max)
    }

    pub(super) fn rounded(&self, points: f64) -> f64 {
        // Adding zero turns the -0 of an empty sum into 0.
        let to =
            |decimals, it: f64| (it * 10f64.powi(decimals)).round() / 10f64.powi(decimals) + 0.0;
        // Three thirds must make a whole before anything is rounded down.
        let points = to(9, points);
        match self.rounding {
            Rounding::None if (points - points.round()).abs() < 1e-6 => to(0, points),
            Rounding::None => points,
            Rounding::Up => points.ceil(),
            Rounding::Down => points.floor(),
            Rounding::Decimals(decimals) => {
                format!("{points:.decimals$}").parse().unwrap_or(points)
            }
        }
    }
}

impl Member {
    pub fn test(place: usize, points: f64) -> Self {
        Self::Test { place, points, points_if_failed: 0.0, scale: Scale::Capped }
    }

    pub fn group(group: Group) -> Self {
        Self::Group(group.into())
    }

    fn max(&self) -> f64 {
        match self {
            Self::Test { points, .. } => *points,
            Self::Group(group) => group.max(),
        }
    }
}

impl Rule {
    pub(super) fn combine(self, points: &[f64]) -> f64 {
        let each = points.iter().copied();
        match self {
            Self::Sum => each.sum(),
            Self::Mean => each.sum::<f64>() / points.len().max(1) as f64,
            Self::Max => each.reduce(f64::max).unwrap_or(0.0),
            _ => each.reduce(f64::min).unwrap_or(0.0),
        }
    }
}
