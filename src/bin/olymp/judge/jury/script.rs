//! Runs the program with which a Kattis package may combine points.

use super::Jury;
use super::task_program::{Request, TaskProgram, ending};
use crate::failure::{Failure, Result};
use crate::problem::scoring::{Ruling, Script};
use crate::problem::{Outcome, Scoring};
use crate::wording::printable;

impl Jury {
    /// The task's scoring, ready to tally these outcomes.
    pub fn scoring_of(&self, outcomes: &[Option<Outcome>]) -> Result<Scoring> {
        self.problem.scoring.with_scripts_run(outcomes, |script, members| {
            let fault = |why: &String| {
                Failure::Environment(format!("the scoring program {} {why}", script.code.name))
            };
            // A package has only one.
            let program =
                self.script.get_or_init(|| TaskProgram::build(&script.code, self.is_confined));
            ask(program.as_ref().map_err(fault)?, script, members)?.map_err(|why| fault(&why))
        })
    }
}

/// It reads a line with a verdict and points for each member, and prints one for the group.
fn ask(
    program: &TaskProgram,
    script: &Script,
    members: &[Ruling],
) -> Result<Result<Ruling, String>> {
    let line =
        |&(passed, points): &Ruling| format!("{} {points}\n", if passed { "AC" } else { "WA" });
    let lines = String::from_iter(members.iter().map(line));
    let request =
        Request { arguments: &script.arguments, stdin: lines.as_bytes(), ..Request::default() };
    Ok(program.run(request)?.and_then(|(code, reply)| {
        let printed = String::from_utf8_lossy(&reply.stdout);
        let ruling =
            printed.trim().split_once(char::is_whitespace).and_then(|(verdict, points)| {
                let points = points.trim().parse().ok().filter(|it: &f64| it.is_finite())?;
                ["AC", "WA", "RTE", "TLE"].contains(&verdict).then_some((verdict == "AC", points))
            });
        match code {
            0 => ruling.ok_or(format!("prints `{}`", printable(reply.stdout.trim_ascii(), 60))),
            _ => Err(ending(&reply.finished)),
        }
    }))
}
