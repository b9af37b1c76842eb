//! Finds undefined behaviour, with a second build that checks every index and every sum.

use std::cmp::Reverse;
use std::time::Instant;

use super::{compiler, crash};
use crate::diagnose::finding::{Finding, Scope};
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, SMALL_BYTES, is_small};
use crate::diagnose::soundness::sound_pair;
use crate::judge::{Catch, Pair, Run, Runner, Terms, Verdict};
use crate::languages::{Cause, Crash, Doubt, Purpose, Source, Warning};
use crate::patterns::{matches, pattern};

/// Endless recursion should run out of stack before it runs out of memory.
const STACK_KB: u64 = 256 << 10;

#[derive(Default)]
pub struct Checked {
    runner: Option<Runner>,
    /// With the name of its test.
    crash: Option<(Crash, String)>,
    /// Whether a test that passed when it was judged got a wrong answer from the checked build.
    differs: bool,
    has_failed: bool,
    /// Whether the crash is on a test that failed.
    pub explains_a_failure: bool,
}

/// Runs the failed tests first, then the others, and always the built-in ones: an array that is one
/// too short shows only at full size. `passed` names the tests that are known to pass.
pub fn run(lab: &Lab, failures: &[(&str, Catch)], passed: &[&str]) -> Checked {
    let mut checked = Checked { has_failed: !failures.is_empty(), ..Checked::default() };
    if !lab.source.is_some_and(|it| it.language.purposes.contains(&Purpose::Checking)) {
        return checked;
    }
    (lab.herald)("building with checks");
    let Some(runner) = lab.rebuilt(Purpose::Checking).filter(|runner| starts(lab, runner)) else {
        lab.note(why_no_checks(lab));
        return checked;
    };
    let others = lab.tests().iter().chain(&lab.jury.spare_tests);
    let others = others.filter(|test| failures.iter().all(|(name, _)| *name != test.name));
    let mut failed = Vec::from_iter(failures.iter().filter(|(_, it)| lab.may_use(&it.pair)));
    let mut others = Vec::from_iter(others);
    // If time runs short, it is the middling tests that are left out.
    let urgency = |bytes: usize| (bytes > SMALL_BYTES).then_some(Reverse(bytes));
    failed.sort_by_key(|(_, catch)| urgency(catch.pair.input.len()));
    others.sort_by_cached_key(|test| urgency(test.input.size()));
    let failed =
        failed.into_iter().map(|(name, it)| (*name, Some(it.run.verdict), it.pair.clone()));
    let others = others.into_iter().filter_map(|test| {
        let verdict = passed.contains(&&*test.name).then_some(Verdict::Ac);
        Some((&*test.name, verdict, sound_pair(lab.jury, test).filter(|it| lab.may_use(it))?))
    });
    let deadline = lab.in_seconds(if failures.is_empty() { 4.0 } else { 2.0 });
    for (name, verdict, pair) in failed.chain(others) {
        if failures.is_empty() {
            (lab.herald)(&format!("checking {name}"));
        }
        let seconds = if failures.is_empty() { 3.0 } else { 1.5 };
        let Some(run) = run_checked(lab, &runner, &pair, seconds) else { break };
        checked.crash = true_crash(lab, &run, verdict).map(|crash| (crash, name.into()));
        checked.explains_a_failure =
            checked.crash.is_some() && verdict.is_some_and(|it| it != Verdict::Ac);
        checked.differs |= verdict == Some(Verdict::Ac) && run.verdict == Verdict::Wa;
        if checked.crash.is_some() || Instant::now() > deadline {
            break;
        }
    }
    Checked { runner: Some(runner), ..checked }
}

fn why_no_checks(lab: &Lab) -> &'static str {
    let known_good = lab.source.map(|source| source.with_text(source.language.known_good.into()));
    let built = known_good.and_then(|it| lab.runner.rebuilt(it, Purpose::Checking).ok()?.ok());
    match built.is_some_and(|runner| starts(lab, &runner)) {
        true => {
            "this source does not build with checks, so bad indices and overflows may go unseen."
        }
        false => {
            "a build with checks does not work here, so bad indices and overflows may go unseen. \
             It needs the compiler's sanitizers (libasan and libubsan), and no `ulimit -v`."
        }
    }
}

/// Sanitizers reserve terabytes of address space, which some machines refuse.
fn starts(lab: &Lab, runner: &Runner) -> bool {
    let Ok(Some(sample)) = lab.jury.sample() else { return true };
    let refusal = "ReserveShadowMemory|Shadow memory range|error while loading shared|ASan runtime";
    run_checked(lab, runner, &sample, 0.3)
        .is_some_and(|run| !matches(&run.finished.said(), refusal))
}

fn run_checked(lab: &Lab, runner: &Runner, pair: &Pair, seconds: f64) -> Option<Run> {
    let seconds = if is_small(pair) { seconds.min(0.8) } else { seconds };
    lab.run(runner, pair, Terms { stack_kb: Some(STACK_KB), ..lab.roomy(seconds).into() })
}

/// Leaves out the alarms that right programs set off. `judged` is the verdict on the same input.
fn true_crash(lab: &Lab, run: &Run, judged: Option<Verdict>) -> Option<Crash> {
    let language = lab.source?.language;
    let crash =
        language.messages.crash(&run.finished.said()).filter(|_| !run.finished.succeeded())?;
    let code = lab.code_on(crash.line);
    let may_be_right = judged.is_none_or(|verdict| verdict == Verdict::Ac);
    let is_harmless = match crash.cause {
        // Checks make every call take more stack.
        Cause::Stack => may_be_right || judged == Some(Verdict::Wa),
        Cause::UnsortedSearch => may_be_right,
        // Where the language says that numbers wrap around, a program may count on it.
        Cause::Overflow => may_be_right && language.wraps_numbers,
        // Pascal names a whole array by its first element, and one of any length as `[0..0]`.
        Cause::Range => {
            let has_loose_array =
                matches(&lab.source?.code, r"\[\s*(0\s*\.\.\s*0|1\s*\.\.\s*1)\s*\]");
            has_loose_array
                || matches(code, r"(?i)\b(fill\w+|move)\s*\(")
                || may_be_right && !code.contains('[')
        }
        Cause::Other => may_be_right,
        _ => false,
    };
    // The check fires inside the sorting, but the slip is in the comparison.
    let comparison = || lab.only_line_with(r"\breturn\b[^;]*[^<>][<>]=");
    let line = (crash.cause == Cause::Comparison).then(comparison).flatten().or(crash.line);
    (!is_harmless).then_some(Crash { line, ..crash })
}

impl Checked {
    /// What the checks and the compiler's warnings show, first of all on the `example`.
    pub fn findings(&self, lab: &Lab, example: Option<&Catch>) -> Vec<Finding> {
        let Some(source) = lab.source else { return Vec::new() };
        let on_example = self.runner.as_ref().zip(example).and_then(|(runner, example)| {
            Some((run_checked(lab, runner, &example.pair, 1.5)?, example))
        });
        let crash_on_example = on_example.as_ref().and_then(|(run, example)| {
            true_crash(lab, run, Some(example.run.verdict)).map(|crash| crash::in_words(&crash))
        });
        let crash = crash_on_example.or_else(|| {
            let (crash, test) = self.crash.as_ref()?;
            let finding = crash::in_words(crash);
            let scope =
                if self.explains_a_failure { Scope::OtherFailure } else { Scope::PassedTest };
            Some(Finding { text: format!("on test {test}, {}", finding.text), scope, ..finding })
        });
        // The checked build fills fresh memory with rubbish. If that changes the output, it was read.
        let differs_on_example = on_example.as_ref().is_some_and(|(run, example)| {
            run.finished.succeeded()
                && example.run.finished.succeeded()
                && run.output != example.run.output
        });
        let may_vary = matches(&source.code, r"(?i)clock|\btime\s*\(|rand");
        let reads_rubbish = !may_vary && (self.differs || differs_on_example && crash.is_none());
        let crash_line = crash.as_ref().and_then(|crash| crash.line);

        let warnings = (source.language.messages.warnings)(&lab.runner.program.build.remarks);
        let is_proven = |warning: &&Warning| match warning.doubt {
            Doubt::Uninitialised => self.has_failed || reads_rubbish || crash.is_some(),
            Doubt::MaybeUninitialised => reads_rubbish || differs_on_example,
            Doubt::NoAddress => self.has_failed || crash.is_some(),
            // In C++ the checks report it, and in C it shows as rubbish.
            Doubt::NoReturn => differs_on_example || self.has_failed && self.runner.is_none(),
            Doubt::WindowsFormat => example.is_some(),
            Doubt::Format => {
                example.is_some()
                    && (source.code_on(warning.line).contains("scanf")
                        || crash_line == Some(warning.line))
            }
        };
        let mut findings =
            Vec::from_iter(warnings.iter().filter(is_proven).map(compiler::of_warning));
        if reads_rubbish && findings.is_empty() {
            findings.push(unset_memory(source));
        }
        findings.extend(crash);
        findings
    }
}

/// For rubbish that the compiler has not warned of, as it seldom does of arrays.
fn unset_memory(source: &Source) -> Finding {
    let declaration = pattern(
        r"^\s+(?:(?:unsigned|long|short|int|ll|bool|double)\s+)+[^=(]*?\b(\w+)(?:\[[^\]]*\])*\s*[,;]|(\w+)\s*=.*\b(?:malloc|new)\b",
    );
    let is_added_to = |name: &str| {
        matches(&source.code, &format!(r"\b{name}(\[.*\])?\s*(\+\+|\+=)|\+\+\s*{name}\["))
    };
    let declares = |code: &str| {
        let name = declaration.captures(code).and_then(|found| found.get(1).or(found.get(2)));
        name.is_some_and(|name| is_added_to(name.as_str()))
    };
    let text = "the output changes when fresh memory is filled with rubbish, so something is read \
                before it has a value. Only global variables start as zeros: give local variables \
                and arrays a starting value.";
    Finding::observed(Kind::Uninitialised, text).at(source
        .code
        .lines()
        .position(declares)
        .map(|it| it + 1))
}
