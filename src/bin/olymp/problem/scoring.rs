//! Turns the outcomes of tests into points. Every format's rules are a tree of [`Group`]s.

/// What a checker gave for a test. A plain pass is `Share(1.0)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Credit {
    Share(f64),
    Points(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// True also when a checker accepts the output with partial credit.
    pub passed: bool,
    pub credit: Credit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scoring {
    root: Group,
    is_pass_or_fail: bool,
}

/// A group as a report lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Subtask {
    pub name: String,
    pub condition: String,
    pub points: f64,
    pub tests: Vec<usize>,
    pub needs: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub total: f64,
    /// In the order of [`Scoring::subtasks`].
    pub subtasks: Vec<f64>,
}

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
    /// Its full worth, where that does not follow from its members'.
    pub stated_max: Option<f64>,
    pub rounding: Rounding,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Member {
    Test { place: usize, points: f64, points_if_failed: f64 },
    Group(Group),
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
    Decimals(i32),
}

impl Scoring {
    pub fn new(root: Group) -> Self {
        Self { root, is_pass_or_fail: false }
    }

    pub fn pass_or_fail(tests: usize) -> Self {
        Self { root: Group::of_tests(Rule::AllOrNothing, 100.0, 0..tests), is_pass_or_fail: true }
    }

    pub fn share_of_tests(tests: usize) -> Self {
        let root = Group::of_tests(Rule::Sum, 100.0 / tests as f64, 0..tests);
        Self::new(Group { rounding: Rounding::Down, ..root })
    }

    /// Takes each subtask's condition, points and tests.
    pub fn of_subtasks(subtasks: impl IntoIterator<Item = (String, f64, Vec<usize>)>) -> Self {
        let groups = (1..).zip(subtasks).map(|(number, (condition, points, tests))| {
            let group = Group::of_tests(Rule::AllOrNothing, points, tests);
            Group { condition, ..group.named(format!("{number}")) }
        });
        Self::new(Group::sum_of(groups))
    }

    pub fn max(&self) -> f64 {
        self.root.max()
    }

    pub fn is_pass_or_fail(&self) -> bool {
        self.is_pass_or_fail
    }

    pub fn subtasks(&self) -> Vec<Subtask> {
        let subtask = |group: &Group| Subtask {
            name: group.name.clone().unwrap_or_default(),
            condition: group.condition.clone(),
            points: group.max(),
            tests: group.tests(),
            needs: group.needs.clone(),
        };
        self.root.listed().into_iter().map(subtask).collect()
    }

    /// `outcomes` go by the tests' places, and a skipped test has none.
    pub fn tally(&self, outcomes: &[Option<Outcome>]) -> Tally {
        let earned = |group: &Group| group.earned(outcomes).points;
        let subtasks = self.root.listed().into_iter().map(earned).collect();
        Tally { total: earned(&self.root), subtasks }
    }

    /// Whether the failures so far have lost every group in which `test` could count.
    pub fn is_moot(&self, test: usize, outcomes: &[Option<Outcome>]) -> bool {
        self.points_of(test).is_some() && !self.root.waits_for(test, outcomes)
    }

    /// A test's full worth, unless it is in no group.
    pub fn points_of(&self, test: usize) -> Option<f64> {
        self.root.points_of(test)
    }
}

/// How a test or a group came out.
#[derive(Clone, Copy)]
struct Earned {
    passed: bool,
    points: f64,
    share: f64,
}

impl Group {
    /// Each of `tests` is worth `points`.
    pub fn of_tests(rule: Rule, points: f64, tests: impl IntoIterator<Item = usize>) -> Self {
        let members = tests.into_iter().map(|place| Member::test(place, points)).collect();
        Self { members, rule, ..Self::default() }
    }

    pub fn sum_of(groups: impl IntoIterator<Item = Self>) -> Self {
        Self { members: groups.into_iter().map(Member::Group).collect(), ..Self::default() }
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

    fn listed(&self) -> Vec<&Self> {
        let inner = self.members.iter().flat_map(|member| match member {
            Member::Test { .. } => Vec::new(),
            Member::Group(group) => group.listed(),
        });
        self.name.is_some().then_some(self).into_iter().chain(inner).collect()
    }

    fn points_of(&self, test: usize) -> Option<f64> {
        let worths = self.members.iter().filter_map(|member| match member {
            Member::Test { place, points, .. } => (*place == test).then_some(*points),
            Member::Group(group) => group.points_of(test),
        });
        worths.reduce(f64::max)
    }

    fn earned(&self, outcomes: &[Option<Outcome>]) -> Earned {
        let mut members: Vec<Earned> = self.members.iter().map(|it| it.earned(outcomes)).collect();
        if self.stops_at_failure {
            members.truncate(members.iter().take_while(|it| it.passed).count() + 1);
        }
        let has_passed = |test: &usize| outcome_of(*test, outcomes).is_some_and(|it| it.passed);
        let passed = self.needed_tests.iter().all(has_passed)
            && match self.passes {
                Passes::Always => true,
                Passes::IfAllDo => members.iter().all(|it| it.passed),
                Passes::IfAnyDoes => members.iter().any(|it| it.passed),
            };
        let max = self.max();
        let mut shares = members.iter().map(|it| it.share);
        let points = match self.rule {
            _ if !passed => 0.0,
            Rule::Product => max * shares.product::<f64>(),
            Rule::AllOrNothing => max * f64::from(shares.all(|it| it >= 1.0)),
            Rule::Threshold(most) => max * f64::from(shares.all(|it| 0.0 < it && it <= most)),
            rule => rule.combine(&members.iter().map(|it| it.points).collect::<Vec<_>>()),
        };
        let points = self.rounded(points);
        Earned { passed, points, share: share_of(points, max, passed) }
    }

    fn rounded(&self, points: f64) -> f64 {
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
            Rounding::Decimals(decimals) => to(decimals, points),
        }
    }

    /// Whether it cannot pass any more, whatever the tests that have not run will give.
    fn has_failed(&self, outcomes: &[Option<Outcome>]) -> bool {
        let mut failures = self.members.iter().map(|it| it.has_failed(outcomes));
        self.needed_tests.iter().any(|&test| has_failed(test, outcomes))
            || match self.passes {
                Passes::Always => false,
                Passes::IfAllDo => failures.any(|failed| failed),
                Passes::IfAnyDoes => failures.all(|failed| failed),
            }
    }

    /// Whether `test` can still change what it earns.
    fn waits_for(&self, test: usize, outcomes: &[Option<Outcome>]) -> bool {
        let is_zero = |it: &Member| it.has_failed(outcomes) && it.earned(outcomes).points == 0.0;
        let one_zero_decides = !matches!(self.rule, Rule::Sum | Rule::Max | Rule::Mean)
            && self.passes != Passes::IfAnyDoes;
        if self.has_failed(outcomes) || one_zero_decides && self.members.iter().any(is_zero) {
            return false;
        }
        let goes_on = |it: &&Member| !(self.stops_at_failure && it.has_failed(outcomes));
        self.needed_tests.contains(&test)
            || self.members.iter().take_while(goes_on).any(|member| match member {
                Member::Test { place, .. } => *place == test,
                Member::Group(group) => group.waits_for(test, outcomes),
            })
    }
}

impl Member {
    pub fn test(place: usize, points: f64) -> Self {
        Self::Test { place, points, points_if_failed: 0.0 }
    }

    fn max(&self) -> f64 {
        match self {
            Self::Test { points, .. } => *points,
            Self::Group(group) => group.max(),
        }
    }

    fn earned(&self, outcomes: &[Option<Outcome>]) -> Earned {
        let (place, max, points_if_failed) = match *self {
            Self::Test { place, points, points_if_failed } => (place, points, points_if_failed),
            Self::Group(ref group) => return group.earned(outcomes),
        };
        match outcome_of(place, outcomes).filter(|it| it.passed).map(|it| it.credit) {
            Some(Credit::Share(share)) => Earned { passed: true, points: max * share, share },
            Some(Credit::Points(points)) => {
                Earned { passed: true, points, share: share_of(points, max, true) }
            }
            None => Earned { passed: false, points: points_if_failed, share: 0.0 },
        }
    }

    fn has_failed(&self, outcomes: &[Option<Outcome>]) -> bool {
        match self {
            Self::Test { place, .. } => has_failed(*place, outcomes),
            Self::Group(group) => group.has_failed(outcomes),
        }
    }
}

impl Rule {
    fn combine(self, points: &[f64]) -> f64 {
        let each = points.iter().copied();
        match self {
            Self::Sum => each.sum(),
            Self::Mean => each.sum::<f64>() / points.len().max(1) as f64,
            Self::Max => each.reduce(f64::max).unwrap_or(0.0),
            _ => each.reduce(f64::min).unwrap_or(0.0),
        }
    }
}

fn outcome_of(test: usize, outcomes: &[Option<Outcome>]) -> Option<Outcome> {
    outcomes.get(test).copied().flatten()
}

fn has_failed(test: usize, outcomes: &[Option<Outcome>]) -> bool {
    outcome_of(test, outcomes).is_some_and(|it| !it.passed)
}

fn share_of(points: f64, max: f64, passed: bool) -> f64 {
    if max == 0.0 { f64::from(passed) } else { points / max }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One sign for each test: `+` passed, `-` failed, `h` earned half, and `.` has not run.
    fn outcomes(signs: &str) -> Vec<Option<Outcome>> {
        let outcome = |passed, share| Some(Outcome { passed, credit: Credit::Share(share) });
        let of = |sign| match sign {
            '+' => outcome(true, 1.0),
            'h' => outcome(true, 0.5),
            '-' => outcome(false, 0.0),
            _ => None,
        };
        signs.chars().map(of).collect()
    }

    fn total(root: &Group, signs: &str) -> f64 {
        Scoring::new(root.clone()).tally(&outcomes(signs)).total
    }

    fn moot(scoring: &Scoring, signs: &str) -> Vec<usize> {
        let waiting = signs.char_indices().filter(|(_, sign)| *sign == '.').map(|(test, _)| test);
        waiting.filter(|&test| scoring.is_moot(test, &outcomes(signs))).collect()
    }

    #[test]
    fn each_rule_combines_its_tests() {
        for (rule, max, halves, one_failed) in [
            (Rule::Sum, 24.0, 16.0, 16.0),
            (Rule::Min, 8.0, 4.0, 0.0),
            (Rule::Max, 8.0, 8.0, 8.0),
            (Rule::Mean, 8.0, 5.333333333, 5.333333333),
            (Rule::Product, 8.0, 2.0, 0.0),
            (Rule::AllOrNothing, 8.0, 0.0, 0.0),
        ] {
            let group = Group::of_tests(rule, 8.0, 0..3);
            let totals = ["+++", "h+h", "+-+"].map(|signs| total(&group, signs));
            assert_eq!((group.max(), totals), (max, [max, halves, one_failed]), "{rule:?}");
        }
        let group = Group::of_tests(Rule::Threshold(0.5), 8.0, 0..2);
        assert_eq!(["hh", "h+", "h-"].map(|signs| total(&group, signs)), [8.0, 0.0, 0.0]);
    }

    #[test]
    fn plain_tests_earn_a_share_rounded_down_and_none_is_skipped() {
        for tests in 1..200 {
            let scoring = Scoring::share_of_tests(tests);
            assert_eq!(scoring.max(), 100.0);
            for passed in 0..=tests {
                let signs = "+".repeat(passed) + &"-".repeat(tests - passed);
                assert_eq!(scoring.tally(&outcomes(&signs)).total, (100 * passed / tests) as f64);
            }
        }
        assert_eq!(moot(&Scoring::share_of_tests(3), "-.."), [0; 0]);
    }

    #[test]
    fn a_test_is_moot_once_all_its_subtasks_are_lost() {
        let subtasks = [(30.0, vec![1, 2, 3]), (70.0, vec![3, 4])];
        let scoring = Scoring::of_subtasks(subtasks.map(|(a, b)| (String::new(), a, b)));
        assert_eq!(moot(&scoring, ".-..."), [2]);
        assert_eq!(moot(&scoring, ".-..-"), [2, 3]);
        let tally = scoring.tally(&outcomes("--.++"));
        assert_eq!(tally, Tally { total: 70.0, subtasks: vec![0.0, 70.0] });
        assert_eq!((scoring.points_of(0), scoring.points_of(3)), (None, Some(70.0)));
        assert_eq!(moot(&Scoring::pass_or_fail(3), "+-."), [2]);
    }

    #[test]
    fn a_group_fails_with_the_tests_that_it_needs() {
        let first = Group::of_tests(Rule::Sum, 10.0, 0..2);
        let second = Group { needed_tests: vec![0, 1], ..Group::of_tests(Rule::Min, 80.0, 2..4) };
        let root = Group::sum_of([first, second]);
        assert_eq!(["++++", "-+++"].map(|signs| total(&root, signs)), [100.0, 10.0]);
        assert_eq!(moot(&Scoring::new(root), "-..."), [2, 3]);
    }

    #[test]
    fn a_group_may_stop_at_a_failure_or_be_dropped() {
        let group = Group { stops_at_failure: true, ..Group::of_tests(Rule::Sum, 1.0, 0..4) };
        assert_eq!(total(&group, "+-++"), 1.0);
        assert_eq!(moot(&Scoring::new(group.clone()), "+-.."), [2, 3]);
        assert_eq!(total(&Group { passes: Passes::IfAllDo, ..group }, "+-++"), 0.0);
    }

    #[test]
    fn points_are_rounded_as_stated_and_free_of_noise() {
        let thirds = (0..3).map(|test| Group::of_tests(Rule::Sum, 100.0 / 3.0, [test]));
        let root = Group::sum_of(thirds);
        assert_eq!(total(&root, "+++"), 100.0);
        let rounded = |rounding| total(&Group { rounding, ..root.clone() }, "++-");
        let ways = [Rounding::Up, Rounding::Down, Rounding::Decimals(2)];
        assert_eq!(ways.map(rounded), [67.0, 66.0, 66.67]);
        let given = [Some(Outcome { passed: true, credit: Credit::Points(7.5) })];
        assert_eq!(Scoring::new(root).tally(&given).total, 7.5);
    }
}
