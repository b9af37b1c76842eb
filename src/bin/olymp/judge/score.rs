//! From the tests' results to points.

use super::runner::Run;
use super::verdict::Verdict;
use crate::problem::{Credit, Limits, Outcome, Scoring, Test};
use crate::process::Usage;

#[derive(Clone)]
pub struct TestResult {
    pub name: String,
    /// 0 for a sample, and `None` if there are no subtasks.
    pub subtask: Option<usize>,
    pub verdict: Verdict,
    pub outcome: Outcome,
    pub limits: Limits,
    pub usage: Usage,
}

impl TestResult {
    pub fn new(test: &Test, run: &Run) -> Self {
        let credit = run.assessment.credit;
        Self {
            name: test.name.clone(),
            subtask: test.subtask,
            verdict: run.verdict,
            outcome: Outcome {
                passed: credit.is_some(),
                credit: credit.unwrap_or(Credit::Share(0.0)),
            },
            limits: run.limits,
            usage: run.finished.usage,
        }
    }
}

pub struct SubtaskResult {
    pub number: usize,
    pub name: String,
    pub condition: String,
    /// That of its first failure.
    pub verdict: Verdict,
    pub score: f64,
    pub points: f64,
}

#[derive(Default)]
pub struct Score {
    pub total: f64,
    pub subtasks: Vec<SubtaskResult>,
}

impl Score {
    /// `results` go by the tests' places, and a skipped test has none.
    pub fn of(scoring: &Scoring, results: &[Option<TestResult>]) -> Self {
        let tally = scoring.tally(&outcomes(results));
        let first_failure = |places: &mut dyn Iterator<Item = usize>| {
            let verdicts = places.filter_map(|place| Some(results[place].as_ref()?.verdict));
            verdicts.into_iter().find(|&verdict| verdict != Verdict::Ac)
        };
        let all = scoring.subtasks();
        let subtasks = (1..).zip(&all).zip(tally.subtasks).map(|((number, subtask), score)| {
            let needed =
                subtask.needs.iter().flat_map(|name| all.iter().find(|it| it.name == *name));
            let mut places = [subtask].into_iter().chain(needed).flat_map(|it| it.tests.clone());
            // It may have been skipped whole, after a failure elsewhere.
            let was_skipped = subtask.tests.iter().any(|&place| results[place].is_none());
            let elsewhere = || first_failure(&mut (0..results.len())).filter(|_| was_skipped);
            SubtaskResult {
                number,
                name: subtask.name.clone(),
                condition: subtask.condition.clone(),
                verdict: first_failure(&mut places).or_else(elsewhere).unwrap_or(Verdict::Ac),
                score,
                points: subtask.points,
            }
        });
        Self { total: tally.total, subtasks: subtasks.collect() }
    }
}

pub fn outcomes(results: &[Option<TestResult>]) -> Vec<Option<Outcome>> {
    results.iter().map(|result| Some(result.as_ref()?.outcome)).collect()
}

#[cfg(test)]
impl TestResult {
    pub fn of(verdict: Verdict) -> Self {
        let passed = verdict == Verdict::Ac;
        let outcome = Outcome { passed, credit: Credit::Share(f64::from(passed)) };
        let (limits, usage) = (Limits { seconds: 1.0, megabytes: 10.0 }, Usage::default());
        Self { name: "a".into(), subtask: None, verdict, outcome, limits, usage }
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Ac, Tle, Wa};
    use super::*;

    fn score(scoring: &Scoring, verdicts: &[Verdict]) -> Score {
        Score::of(scoring, &Vec::from_iter(verdicts.iter().map(|&it| Some(TestResult::of(it)))))
    }

    fn two_subtasks() -> Scoring {
        Scoring::of_subtasks([("small".into(), 30.0, vec![1]), ("any".into(), 70.0, vec![2, 3, 4])])
    }

    #[test]
    fn a_subtask_scores_all_or_nothing_and_keeps_its_first_failure() {
        let score = score(&two_subtasks(), &[Ac, Ac, Ac, Tle, Wa]);
        let subtasks = Vec::from_iter(score.subtasks.iter().map(|it| (it.verdict, it.score)));
        assert_eq!((score.total, subtasks), (30.0, vec![(Ac, 30.0), (Tle, 0.0)]));
    }

    #[test]
    fn the_sample_costs_no_points() {
        assert_eq!(score(&two_subtasks(), &[Wa, Ac, Ac, Ac, Ac]).total, 100.0);
    }

    #[test]
    fn own_tests_score_their_share_rounded_down() {
        assert_eq!(score(&Scoring::share_of((0..3).collect()), &[Ac, Wa, Ac]).total, 66.0);
    }
}
