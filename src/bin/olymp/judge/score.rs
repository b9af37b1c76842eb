//! From the tests' verdicts to points.

use super::verdict::Verdict;
use crate::process::Usage;

pub struct TestResult {
    pub name: String,
    /// 0 for the sample, and `None` for a test of the user's.
    pub subtask: Option<usize>,
    pub verdict: Verdict,
    pub usage: Usage,
}

pub struct SubtaskResult {
    pub number: usize,
    pub condition: &'static str,
    pub verdict: Verdict,
    pub score: u32,
    pub points: u32,
}

#[derive(Default)]
pub struct Score {
    pub total: u32,
    pub subtasks: Vec<SubtaskResult>,
}

impl Score {
    /// Scores by `subtasks`, each a condition and its points. Tests that belong to no subtask
    /// score by the share that passed.
    pub fn of(tests: &[TestResult], subtasks: impl Iterator<Item = (&'static str, u32)>) -> Self {
        if tests.iter().all(|test| test.subtask.is_none()) {
            let passed = tests.iter().filter(|test| test.verdict == Verdict::Ac).count();
            return Self { total: (100 * passed / tests.len()) as u32, subtasks: Vec::new() };
        }
        let results = (1..).zip(subtasks).map(|(number, (condition, points))| {
            let verdict = verdict_of_subtask(tests, number);
            let score = if verdict == Verdict::Ac { points } else { 0 };
            SubtaskResult { number, condition, verdict, score, points }
        });
        let subtasks = Vec::from_iter(results);
        Self { total: subtasks.iter().map(|subtask| subtask.score).sum(), subtasks }
    }
}

/// The verdict of its first failure so far.
pub fn verdict_of_subtask(tests: &[TestResult], subtask: usize) -> Verdict {
    let own = tests.iter().filter(|test| test.subtask == Some(subtask));
    own.map(|test| test.verdict).find(|&verdict| verdict != Verdict::Ac).unwrap_or(Verdict::Ac)
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Ac, Tle, Wa};
    use super::*;

    fn score(runs: &[(Option<usize>, Verdict)]) -> Score {
        let tests = runs.iter().map(|&(subtask, verdict)| TestResult {
            name: String::new(),
            subtask,
            verdict,
            usage: Usage::default(),
        });
        Score::of(&Vec::from_iter(tests), [("small", 30), ("any", 70)].into_iter())
    }

    #[test]
    fn a_subtask_scores_all_or_nothing_and_keeps_its_first_failure() {
        let score = score(&[(Some(1), Ac), (Some(2), Ac), (Some(2), Tle), (Some(2), Wa)]);
        let subtasks = Vec::from_iter(score.subtasks.iter().map(|it| (it.verdict, it.score)));
        assert_eq!((score.total, subtasks), (30, vec![(Ac, 30), (Tle, 0)]));
    }

    #[test]
    fn the_sample_costs_no_points() {
        assert_eq!(score(&[(Some(0), Wa), (Some(1), Ac), (Some(2), Ac)]).total, 100);
    }

    #[test]
    fn own_tests_score_their_share_rounded_down() {
        assert_eq!(score(&[(None, Ac), (None, Wa), (None, Ac)]).total, 66);
    }
}
