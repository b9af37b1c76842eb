//! Finds undefined behaviour, with a second build that checks every index and every sum.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Instant;

use super::{compiler, crash, unset};
use crate::diagnose::finding::{Basis, Finding, Scope};
use crate::diagnose::kind::Kind;
use crate::diagnose::lab::{Lab, SMALL_BYTES, is_small};
use crate::diagnose::soundness::sound_pair;
use crate::judge::{Counterexample, Pair, Run, Runner, Terms, Verdict};
use crate::languages::{Cause, Crash, Doubt, Purpose, Warning};
use crate::patterns::matches;
use crate::problem::Test;
use crate::speech::say;

/// Endless recursion should run out of stack before it runs out of memory.
const STACK_KB: u64 = 256 << 10;
/// No test starts after so long, and none gets longer.
const SECONDS_IF_RIGHT: f64 = 2.0;
const SECONDS_IF_WRONG: f64 = 1.5;

#[derive(Default)]
pub struct Checked {
    runner: Option<Runner>,
    /// The first test that sets off a check, or else one that has passed and now gets a wrong answer.
    alarm: Option<Alarm>,
}

/// A run of the checked build that is worth a look.
struct Alarm {
    pair: Arc<Pair>,
    run: Run,
    crash: Option<Crash>,
    /// Whether it ended well, as the judged build did, but printed something else.
    differs: bool,
    scope: Scope,
    /// The name of its test. `None` for the example.
    test: Option<String>,
}

/// The failed tests come first, then the others, and always the built-in ones: an array that is one
/// too short shows only at full size.
fn first_alarm(
    lab: &Lab,
    runner: &Runner,
    failures: &[(&str, Counterexample)],
    passed: &[&str],
) -> Option<Alarm> {
    let others = lab.tests().iter().chain(&lab.jury.spare_tests);
    let others = others.filter(|test| failures.iter().all(|(name, _)| *name != test.name));
    let mut failed = Vec::from_iter(failures.iter().filter(|(_, it)| lab.may_use(&it.pair)));
    let mut others = Vec::from_iter(others);
    // If time runs short, it is the middling tests that are left out.
    let urgency = |bytes: usize| (bytes > SMALL_BYTES).then_some(Reverse(bytes));
    failed.sort_by_key(|(_, counterexample)| urgency(counterexample.pair.input.len()));
    others.sort_by_cached_key(|test| urgency(test.input.size()));
    let failed =
        failed.into_iter().map(|(name, it)| (*name, Some(it.run.verdict), Input::Loaded(&it.pair)));
    let others = others.into_iter().map(|test| {
        (&*test.name, passed.contains(&&*test.name).then_some(Verdict::Ac), Input::Of(test))
    });
    let seconds = if failures.is_empty() { SECONDS_IF_RIGHT } else { SECONDS_IF_WRONG };
    let deadline = lab.in_seconds(seconds);
    let alarm = |&(name, verdict, input): &(&str, Option<Verdict>, Input)| {
        if failures.is_empty() {
            (lab.announce)(&say!("step-checking", test = name));
        }
        let pair = match input {
            Input::Loaded(pair) => pair.clone(),
            Input::Of(test) => sound_pair(lab.jury, test).filter(|it| lab.may_use(it))?,
        };
        Alarm::on_test(lab, runner, name, pair, verdict, seconds)
    };
    let has_crash = |alarm: &Alarm| alarm.crash.is_some();
    let is_last =
        |alarm: &Option<Alarm>| alarm.as_ref().is_some_and(has_crash) || Instant::now() > deadline;
    let alarms = runner.map_until(&Vec::from_iter(failed.chain(others)), alarm, is_last);
    alarms.into_iter().flatten().min_by_key(|alarm| !has_crash(alarm))
}

#[derive(Clone, Copy)]
enum Input<'a> {
    Loaded(&'a Arc<Pair>),
    Of(&'a Test),
}

impl Alarm {
    /// `verdict` is that of the judged build on the test, if it is known.
    fn on_test(
        lab: &Lab,
        runner: &Runner,
        name: &str,
        pair: Arc<Pair>,
        verdict: Option<Verdict>,
        seconds: f64,
    ) -> Option<Self> {
        let run = run_checked(lab, runner, &pair, seconds)?;
        let crash = true_crash(lab, &run, verdict);
        let differs = verdict == Some(Verdict::Ac) && run.verdict == Verdict::Wa;
        let scope = match verdict {
            _ if pair.is_inferred => Scope::InferredInput,
            None | Some(Verdict::Ac) => Scope::PassedTest,
            Some(_) => Scope::OtherFailure,
        };
        let test = (!name.is_empty()).then(|| name.into());
        (crash.is_some() || differs).then_some(Self { pair, run, crash, differs, scope, test })
    }
}

/// Whether the checks stop the source on the `example` even when it has this `text`.
pub fn still_fail(lab: &Lab, text: &str, example: &Counterexample) -> bool {
    let runner = lab.changed(text.into(), Purpose::Checking);
    let run = runner.and_then(|runner| run_checked(lab, &runner, &example.pair, 1.5));
    run.is_some_and(|run| run.verdict == Verdict::Re)
}

fn why_no_checks(lab: &Lab) -> String {
    let known_good = lab.source.map(|source| source.with_text(source.language.known_good.into()));
    let built = known_good.and_then(|it| lab.runner.rebuilt(it, Purpose::Checking).ok()?.ok());
    match built.is_some_and(|runner| starts(lab, &runner)) {
        true => say!("note-source-takes-no-checks"),
        false => say!("note-machine-has-no-checks"),
    }
}

/// Sanitizers reserve terabytes of address space, which some machines refuse.
fn starts(lab: &Lab, runner: &Runner) -> bool {
    let Ok(Some(sample)) = lab.jury.sample() else { return true };
    let refusal = "ReserveShadowMemory|Shadow memory range|error while loading shared|ASan runtime";
    run_checked(lab, runner, &sample, 0.3)
        .is_some_and(|run| !matches(&run.finished.said(), refusal))
}

pub(super) fn run_checked(lab: &Lab, runner: &Runner, pair: &Pair, seconds: f64) -> Option<Run> {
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
        Cause::Overflow | Cause::BelowLeast => may_be_right && language.wraps_numbers,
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
    /// Takes the build with checks if it is `built` already.
    pub fn build(lab: &Lab, built: Option<Runner>) -> Self {
        if !lab.source.is_some_and(|it| it.language.purposes.contains(&Purpose::Checking)) {
            return Self::default();
        }
        (lab.announce)(&say!("step-building-checks"));
        let runner = built.or_else(|| lab.rebuilt(Purpose::Checking)).filter(|it| starts(lab, it));
        if runner.is_none() {
            lab.note(why_no_checks(lab));
        }
        Self { runner, alarm: None }
    }

    /// `passed` names the tests that are known to pass.
    pub fn run_tests(&mut self, lab: &Lab, failures: &[(&str, Counterexample)], passed: &[&str]) {
        self.alarm = self.runner.as_ref().and_then(|it| first_alarm(lab, it, failures, passed));
    }

    /// What the checks and the compiler's warnings show, first of all on the `example`.
    pub fn findings(&self, lab: &Lab, example: Option<&Counterexample>) -> Vec<Finding> {
        let shown = example.and_then(|example| self.on_example(lab, example));
        let mut alarms = Vec::from_iter(shown.iter().chain(&self.alarm));
        alarms.sort_by_key(|alarm| alarm.scope == Scope::InferredInput);
        let mut findings = Vec::from_iter(alarms.iter().find_map(|it| self.explain(lab, it)));
        let differs = shown.as_ref().is_some_and(|it| it.differs);
        let scope = example.map(|_| Scope::Example).or(self.alarm.as_ref().map(|it| it.scope));
        let warned = |it: &Warning| Some(self.of_warning(it, differs)?.seen_on(scope?));
        findings.extend(lab.warnings().iter().filter_map(warned));
        findings
    }

    /// For checks that were run after [`Self::findings`].
    pub fn finding_on_tests(&self, lab: &Lab) -> Option<Finding> {
        self.explain(lab, self.alarm.as_ref()?)
    }

    fn on_example(&self, lab: &Lab, example: &Counterexample) -> Option<Alarm> {
        let run = run_checked(lab, self.runner.as_ref()?, &example.pair, 1.5)?;
        let crash = true_crash(lab, &run, Some(example.run.verdict));
        let differs = run.finished.succeeded()
            && example.run.finished.succeeded()
            && run.output != example.run.output;
        let place = |crash: &Option<Crash>| crash.as_ref().map(|it| (it.cause, it.line));
        let is_borne_out = self.alarm.as_ref().is_some_and(|real| {
            real.scope == Scope::OtherFailure && place(&real.crash) == place(&crash)
        });
        let scope = if is_borne_out { Scope::Example } else { lab.scope_of(example) };
        Some(Alarm { pair: example.pair.clone(), run, crash, differs, scope, test: None })
    }

    fn explain(&self, lab: &Lab, alarm: &Alarm) -> Option<Finding> {
        let Alarm { pair, run, crash, differs, scope, test } = alarm;
        let unset = unset::finding(lab, self.runner.as_ref()?, pair, run, *differs);
        let finding = unset.or_else(|| Some(crash::in_words(lab, crash.as_ref()?, pair)))?;
        Some(finding.seen_on(*scope).naming(test.as_deref()))
    }

    /// `differs` says whether the checked build prints something else for the example.
    fn of_warning(&self, warning: &Warning, differs: bool) -> Option<Finding> {
        let said = compiler::words_of(warning);
        // Without the checks, nothing can bear a warning out.
        let basis = if self.runner.is_some() { Basis::Observed } else { Basis::Guess };
        let finding = match warning.doubt {
            Doubt::NoAddress => Finding::observed(Kind::NoAddress, say!("finding-no-address")),
            // In C++ the checks report it, and in C it shows as rubbish.
            Doubt::NoReturn if differs || basis == Basis::Guess => {
                let text =
                    format!("{}. {}", say!("crash-no-return"), say!("crash-no-return-advice"));
                Finding::new(Kind::NoReturn, basis, text)
            }
            Doubt::Uninitialised if basis == Basis::Guess => {
                Finding::new(Kind::Uninitialised, basis, say!("finding-uninitialised", said = said))
            }
            _ => return None,
        };
        Some(finding.at(Some(warning.line)))
    }
}
