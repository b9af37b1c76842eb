use Basis::{Guess, Observed, Proved};
use Kind::*;
use Verdict::{Re, Tle, Wa};

use super::*;

/// A line of 0 stands for none.
fn found(kind: Kind, basis: Basis, line: usize) -> Finding {
    let text = format!("what {} is. Its advice.", kind.name());
    Finding::new(kind, basis, text).at((line > 0).then_some(line))
}

/// The candidates' own order must not matter.
#[track_caller]
fn ranks(verdict: Verdict, candidates: &[Finding], wanted: &[(Kind, usize)]) {
    for candidates in [candidates.to_vec(), candidates.iter().rev().cloned().collect()] {
        let findings = rank(candidates, verdict);
        let findings = findings.iter().map(|it| (it.kind, it.line.unwrap_or(0)));
        assert_eq!(Vec::from_iter(findings), wanted);
    }
}

#[test]
fn a_guess_never_leads_a_proof_and_says_what_it_is() {
    let candidates = [found(SlowInput, Guess, 3), found(Prompts, Proved, 4)];
    ranks(Tle, &candidates, &[(Prompts, 4), (SlowInput, 3)]);
    let findings = rank(candidates.into(), Tle);
    assert!(!findings[0].text.contains("guess") && findings[1].text.contains("guess"));
}

#[test]
fn an_input_that_may_be_invalid_proves_nothing() {
    let inferred = found(Overflow, Proved, 3).seen_on(Scope::InferredInput);
    let real = found(OutOfBounds, Observed, 5).seen_on(Scope::OtherFailure);
    ranks(Re, &[inferred.clone(), real], &[(OutOfBounds, 5), (Overflow, 3)]);
    let alone = &rank(vec![inferred], Re)[0];
    assert!(alone.basis == Guess && alone.text.contains("may not be allowed"));
}

#[test]
fn the_failure_that_is_shown_is_explained_first() {
    let candidates = [found(TooSlow, Observed, 3), found(Mistake("no-cap"), Proved, 0)];
    ranks(Wa, &candidates, &[(Mistake("no-cap"), 0), (TooSlow, 3)]);
    let latent = found(OutOfBounds, Observed, 9).seen_on(Scope::PassedTest);
    ranks(Tle, &[found(TooSlow, Observed, 3), latent], &[(TooSlow, 3), (OutOfBounds, 9)]);
    let candidates = [found(StrayOutput, Observed, 0), found(DivisionByZero, Observed, 7)];
    ranks(Re, &candidates, &[(DivisionByZero, 7), (StrayOutput, 0)]);
}

#[test]
fn one_cause_is_one_finding() {
    let narrow = Mistake("narrow-sums");
    ranks(Wa, &[found(narrow, Proved, 0), found(Uninitialised, Observed, 6)], &[(narrow, 6)]);
    ranks(Re, &[found(TestCount, Proved, 0), found(EndOfInput, Observed, 8)], &[(TestCount, 8)]);
    ranks(Re, &[found(NoAddress, Observed, 4), found(BadAddress, Observed, 4)], &[(NoAddress, 4)]);
    let change = || found(SmallChange, Proved, 12);
    ranks(Wa, &[found(SpecialCase, Observed, 0), change()], &[(SmallChange, 12)]);
    ranks(Wa, &[found(Uninitialised, Proved, 3), change()], &[(Uninitialised, 3)]);
    ranks(Tle, &[found(EndlessLoop, Observed, 10), change()], &[(EndlessLoop, 12)]);
    ranks(Wa, &[found(TooSlow, Observed, 12), change()], &[(SmallChange, 12), (TooSlow, 12)]);
}

#[test]
fn a_change_takes_the_place_of_the_advice() {
    let findings = rank(vec![found(OutOfBounds, Observed, 7), found(SmallChange, Proved, 2)], Re);
    let text = "what out-of-bounds is. That happens on line 7. What small-change is. Its advice.";
    let [Finding { kind, basis, line, .. }] = findings[..] else { panic!() };
    assert_eq!((kind, basis, line, &*findings[0].text), (OutOfBounds, Proved, Some(2), text));
}
