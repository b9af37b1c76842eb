//! Turns the outcomes of tests into points. Every format's rules are a tree of [`Group`]s.

mod earnings;
mod group;
mod prospects;
#[cfg(test)]
mod tests;

pub use group::{Group, Member, Passes, Rounding, Rule, Ruling, Scale, Script};
pub use prospects::Prospects;

/// What a checker gave for a test. A plain pass is `Share(1.0)`.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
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

impl Scoring {
    pub fn new(root: Group) -> Self {
        Self { root, is_pass_or_fail: false }
    }

    pub fn pass_or_fail(tests: usize) -> Self {
        Self { root: Group::of_tests(Rule::AllOrNothing, 100.0, 0..tests), is_pass_or_fail: true }
    }

    /// Each of these tests is worth the same.
    pub fn share_of(tests: Vec<usize>) -> Self {
        let root = Group::of_tests(Rule::Sum, 100.0 / tests.len() as f64, tests);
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

    /// What to [`tally`](Self::tally) these outcomes by, if the groups may have scripts.
    pub fn with_scripts_run<E>(
        &self,
        outcomes: &[Option<Outcome>],
        run: impl Fn(&Script, &[Ruling]) -> Result<Ruling, E>,
    ) -> Result<Self, E> {
        let mut scoring = self.clone();
        scoring.root.run_scripts(outcomes, &run).map(|()| scoring)
    }

    /// `outcomes` go by the tests' places, and a skipped test has none.
    pub fn tally(&self, outcomes: &[Option<Outcome>]) -> Tally {
        let earned = |group: &Group| group.earned(outcomes).points;
        let subtasks = self.root.listed().into_iter().map(earned).collect();
        Tally { total: earned(&self.root), subtasks }
    }

    /// As they are before any test has run.
    pub fn prospects(&self) -> Prospects<'_> {
        Prospects::of(&self.root)
    }

    /// A test's full worth, unless it is in no group.
    pub fn points_of(&self, test: usize) -> Option<f64> {
        self.root.points_of(test)
    }
}
