//! Runs a solution on the tests, and gathers the results.

use super::failures::Failures;
use super::judgement::Judgement;
use super::runner::Runner;
use super::score::{Score, TestResult, outcomes};
use super::series::Series;
use super::verdict::Verdict;
use super::{Announce, remarks};
use crate::failure::Result;
use crate::problem::Test;
use crate::speech::say;

/// How many of the next tests may be started before the result of one is taken in.
const LOOK_AHEAD: usize = 256;

/// Unless `run_all`, a test that can no longer change the score is skipped. The test that is
/// named `first` runs before the others.
pub fn judge(
    runner: &Runner,
    run_all: bool,
    first: Option<&str>,
    announce: Announce,
) -> Result<Judgement> {
    let (jury, problem) = (runner.jury(), runner.submission.problem());
    let mut judgement = Judgement::blank(&runner.submission);
    let mut results: Vec<Option<TestResult>> = vec![None; problem.tests.len()];
    let (mut series, mut prospects) = (Series::new(runner, announce), problem.scoring.prospects());
    let (mut failures, mut used_stdout) = (Failures::default(), false);
    let mut first_guess = None;
    let mut order = Vec::from_iter(0..problem.tests.len());
    order.sort_by_key(|&place| Some(&*problem.tests[place].name) != first);
    for (turn, &place) in order.iter().enumerate() {
        let test @ Test { name, subtask, .. } = &problem.tests[place];
        let counts = |place: &usize| run_all || !prospects.is_moot(*place);
        if !counts(&place) {
            judgement.skipped.push(name.clone());
            continue;
        }
        let result = match results[series.original(place)].clone() {
            Some(same) => TestResult { name: name.clone(), subtask: *subtask, ..same },
            None => {
                let next = || order[turn + 1..].iter().copied().take(LOOK_AHEAD).filter(counts);
                let mut run = series.run(place, next())?;
                while run.verdict == Verdict::Tle && jury.raise_time_limit(Some(place), announce)? {
                    run = series.run(place, next())?;
                }
                used_stdout |= run.beside_named_file.is_none() && !run.output.is_empty();
                first_guess = first_guess.or(run.assessment.rests_on_guess.then_some(name));
                let result = TestResult::new(test, &run);
                if run.verdict != Verdict::Ac {
                    failures.add(jury, test, run)?;
                }
                result
            }
        };
        if !result.outcome.passed {
            prospects.record_failure(place);
        }
        results[place] = Some(result);
    }
    for (place, result) in results.iter_mut().enumerate() {
        // The time limit may have risen since the run.
        result.iter_mut().for_each(|it| it.limits = runner.submission.limits_on(Some(place)));
    }
    judgement.score = Score::of(&jury.scoring_of(&outcomes(&results))?, &results);
    judgement.tests = order.iter().filter_map(|&place| results[place].take()).collect();
    judgement.failures = failures.kept;
    let notes = [
        jury.note_on_time_limit(),
        judgement.failures.iter().find_map(|it| runner.program.hindrance(&it.run.finished)),
        first_guess.map(|test| say!("note-real-numbers", test = test)),
        failures.has_no_break_spaces.then(|| say!("note-no-break-spaces")),
        remarks::on_runtime(runner, &judgement.tests),
        remarks::on_leniency(runner),
        remarks::on_address_space(runner, &judgement.tests),
        remarks::on_margin(&judgement.tests, jury.is_time_limit_final()),
        remarks::on_named_files(&problem.files).filter(|_| used_stdout),
    ];
    judgement.notes.extend(failures.notes.into_iter().chain(notes.into_iter().flatten()));
    Ok(judgement)
}
