//! Asks a checker what an output is worth, in each format's own protocol.

use super::task_program::{Request, TaskProgram, ending, last_line};
use super::{Jury, Pair};
use crate::failure::{Failure, Result};
use crate::judge::program::Reply;
use crate::parallel;
use crate::patterns::{captured, pattern};
use crate::problem::{Checker, Code, Credit, KattisScore, Problem, Protocol};
use crate::wording::printable;

/// Python, Java and Pascal end a crash with an exit code that a checker also gives a wrong answer.
const CRASH: &str = concat!(
    r"Traceback \(most recent call last\)|(?m:^(Syntax|Indentation|Tab)Error)",
    r"|Exception in thread|Runtime error \d+ at"
);
/// Kattis's checkers write these into the folder that they are given.
const FEEDBACK: [&str; 3] = ["judgemessage.txt", "score.txt", "score_multiplier.txt"];

const FULL: Credit = Credit::Share(1.0);

/// The credit, which a wrong output lacks, and the checker's own words.
type CheckerResult = (Option<Credit>, Option<String>);

impl Jury {
    /// The task's checker comes last. There are none if outputs are compared by words.
    pub fn checkers(&self) -> Result<&[TaskProgram]> {
        let Checker::Program { code, .. } = &self.problem.checker else { return Ok(&[]) };
        let build = |code: &&Code| match TaskProgram::build(code, self.is_confined) {
            Ok(checker) => Ok(checker.within(self.problem.checker_limits)),
            Err(why) => Err(format!("the checker {} {why}", code.name)),
        };
        let built = self.checkers.get_or_init(|| {
            let codes = Vec::from_iter(self.problem.more_checkers.iter().chain([code]));
            parallel::map(&codes, build).into_iter().collect()
        });
        built.as_deref().map_err(|why| Failure::Environment(why.clone()))
    }

    /// The task's checker gives the credit, unless one of the others rejects the output.
    pub(super) fn ask_checkers(
        &self,
        code: &Code,
        mut protocol: Protocol,
        pair: &Pair,
        output: &[u8],
    ) -> Result<CheckerResult> {
        let Problem { tests, scoring, .. } = &self.problem;
        // Where tests have no points of their own, a checker's can only be a share.
        if matches!(protocol, Protocol::Testlib { .. }) && scoring.is_pass_or_fail() {
            protocol = Protocol::PERCENT;
        }
        let test = pair.place.map_or(tests.last(), |place| tests.get(place));
        let arguments = test.map_or(&[][..], |test| &test.checker_arguments);
        let mut result = (None, None);
        for checker in self.checkers()? {
            let is_packaged = code.package.is_some();
            result = Question { checker, is_packaged, protocol, arguments, pair }.ask(output)?;
            if result.0.is_none() {
                break;
            }
        }
        Ok(result)
    }
}

/// All that a checker is asked with, but for the output.
struct Question<'a> {
    checker: &'a TaskProgram,
    is_packaged: bool,
    protocol: Protocol,
    arguments: &'a [String],
    pair: &'a Pair,
}

impl Question<'_> {
    fn ask(&self, output: &[u8]) -> Result<CheckerResult> {
        match self.result(output)? {
            (Some(Credit::Points(given)), said) if self.protocol == Protocol::PERCENT => {
                // Some checkers count to 100 and some to 1. What they give the answer itself tells.
                let counts_to_100 = given > 1.0
                    || match self.result(&self.pair.answer)?.0 {
                        Some(Credit::Points(full)) => full > 1.0,
                        // It gives points only for less than the whole.
                        _ => given == 1.0,
                    };
                let share = if counts_to_100 { given / 100.0 } else { given };
                Ok((Some(Credit::Share(share.min(1.0))), said))
            }
            result => Ok(result),
        }
    }

    fn result(&self, output: &[u8]) -> Result<CheckerResult> {
        let fault =
            |what| Failure::Environment(format!("the checker {} {what}", self.checker.name));
        let (code, reply) = self.run(output)?.map_err(fault)?;
        if self.has_crashed(code, &reply, output) && !self.rejects_by_crashing(output) {
            return Err(fault(ending(&reply.finished)));
        }
        let result = match self.protocol {
            Protocol::Testlib { gives_percent } => testlib(code, &reply, gives_percent),
            Protocol::Kattis { score } => kattis(code, &reply, score),
            Protocol::Sinol => sinol(code, &reply),
            Protocol::Cms => cms(code, &reply),
            Protocol::Cph => Ok(((code == 0).then_some(FULL), last_line(&reply.stdout))),
        };
        result.map_err(fault)
    }

    fn run(&self, output: &[u8]) -> Result<Result<(i32, Reply), String>> {
        let paths: &[&str] = match self.protocol {
            Protocol::Testlib { .. } | Protocol::Sinol => &["input", "output", "answer"],
            // The last is the folder itself, with a slash at its end.
            Protocol::Kattis { .. } => &["input", "answer", ""],
            Protocol::Cms => &["input", "answer", "output"],
            Protocol::Cph => &["input", "output"],
        };
        let Pair { input, answer, .. } = self.pair;
        let mut files = vec![("input", &input[..]), ("answer", answer), ("output", output)];
        files.retain(|(name, _)| paths.contains(name));
        let stdin = if paths.contains(&"output") { &[] } else { output };
        self.checker.run(Request {
            paths,
            arguments: self.arguments,
            stdin,
            files: &files,
            results: &FEEDBACK,
        })
    }

    /// No crash ends with one of Kattis's codes. Words of a crash that the output has are an echo.
    fn has_crashed(&self, code: i32, reply: &Reply, output: &[u8]) -> bool {
        let is_own =
            |words: regex_lite::Match| !String::from_utf8_lossy(output).contains(words.as_str());
        code != 0
            && !matches!(self.protocol, Protocol::Kattis { .. })
            && pattern(CRASH).find_iter(&reply.finished.said()).any(is_own)
    }

    /// A package's own judge goes by the exit code alone, and its checkers may count on that. But
    /// one that does not even take the answer is broken.
    fn rejects_by_crashing(&self, output: &[u8]) -> bool {
        let takes_answer = || self.result(&self.pair.answer).is_ok_and(|it| it.0.is_some());
        self.is_packaged && output != self.pair.answer && takes_answer()
    }
}

fn testlib(code: i32, reply: &Reply, gives_percent: bool) -> Result<CheckerResult, String> {
    let said = reply.finished.said();
    let points = |text| number(text).map(|points| (points > 0.0).then_some(Credit::Points(points)));
    let credit = match (captured(&said, r"(?m)^partially correct \((\d+)\)"), code) {
        (Some(given), _) if gives_percent => {
            Some(number(given)?.min(100.0) / 100.0).filter(|share| *share > 0.0).map(Credit::Share)
        }
        (Some(given), _) => points(given)?,
        (None, 0) => Some(FULL),
        (None, 1 | 2 | 4 | 8) => None,
        (None, 7) => points(captured(&said, r"(?m)^points (\S+)").unwrap_or_default())?,
        (None, _) => return Err(ending(&reply.finished)),
    };
    Ok((credit, last_line(said.as_bytes()).or_else(|| last_line(&reply.stdout))))
}

fn kattis(code: i32, reply: &Reply, score: KattisScore) -> Result<CheckerResult, String> {
    let [message, in_score, in_multiplier] = [0, 1, 2].map(|at| reply.results[at].as_deref());
    let (points, share) = match score {
        KattisScore::Ignored => (None, None),
        KattisScore::Points => (in_score, in_multiplier),
        KattisScore::Share => (None, in_multiplier.or(in_score)),
    };
    let number = |text| number(&String::from_utf8_lossy(text));
    let credit = match (code, points, share) {
        (42, _, Some(share)) => Some(share_of_one(number(share)?)?),
        (42, Some(points), None) => Some(Credit::Points(number(points)?)),
        (42, None, None) => Some(FULL),
        (43, ..) => None,
        _ => return Err(format!("{}, and not with 42 or 43", ending(&reply.finished))),
    };
    Ok((credit, message.and_then(last_line).or_else(|| last_line(&reply.finished.stderr))))
}

fn sinol(code: i32, reply: &Reply) -> Result<CheckerResult, String> {
    if code > 1 {
        return Err(ending(&reply.finished));
    }
    let printed = String::from_utf8_lossy(&reply.stdout);
    let line = |at| printed.lines().nth(at).map(str::trim).filter(|line| !line.is_empty());
    let credit = match (line(0), line(2)) {
        (Some("OK"), Some(percent)) => {
            let (above, below) = percent.split_once('/').unwrap_or((percent, "1"));
            Some(share_of_one(number(above)? / number(below)? / 100.0)?)
        }
        (Some("OK"), None) => Some(FULL),
        _ => None,
    };
    Ok((credit, line(1).map(|comment| printable(comment.as_bytes(), 300))))
}

fn cms(code: i32, reply: &Reply) -> Result<CheckerResult, String> {
    if code != 0 {
        return Err(ending(&reply.finished));
    }
    let share = number(String::from_utf8_lossy(&reply.stdout).lines().next().unwrap_or_default())?;
    // The stock messages say no more than the share does.
    let said = last_line(&reply.finished.stderr).filter(|said| !said.starts_with("translate:"));
    Ok(((share > 0.0).then_some(Credit::Share(share)), said))
}

fn number(text: &str) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0);
    number
        .ok_or_else(|| format!("gives `{}` for the points", printable(text.trim().as_bytes(), 40)))
}

fn share_of_one(share: f64) -> Result<Credit, String> {
    let refusal = || format!("gives {}% of a test's points", 100.0 * share);
    (share <= 1.0).then_some(Credit::Share(share)).ok_or_else(refusal)
}
