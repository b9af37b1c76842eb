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
    let mut prospects = scoring.prospects();
    for (test, outcome) in outcomes(signs).into_iter().enumerate() {
        if outcome.is_some_and(|it| !it.passed) {
            prospects.record_failure(test);
        }
    }
    let waiting = signs.char_indices().filter(|(_, sign)| *sign == '.').map(|(test, _)| test);
    waiting.filter(|&test| prospects.is_moot(test)).collect()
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
        let scoring = Scoring::share_of((0..tests).collect());
        assert_eq!(scoring.max(), 100.0);
        for passed in 0..=tests {
            let signs = "+".repeat(passed) + &"-".repeat(tests - passed);
            assert_eq!(scoring.tally(&outcomes(&signs)).total, (100 * passed / tests) as f64);
        }
    }
    assert_eq!(moot(&Scoring::share_of((0..3).collect()), "-.."), [0; 0]);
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

#[test]
fn no_checker_gives_more_than_a_test_or_a_group_is_worth() {
    let given = |credit| [Some(Outcome { passed: true, credit })];
    let scoring = Scoring::new(Group::of_tests(Rule::Sum, 20.0, [0]));
    for credit in [Credit::Points(50.0), Credit::Share(3.0)] {
        assert_eq!(scoring.tally(&given(credit)).total, 20.0);
    }
    let open = Member::Test {
        place: 0,
        points: 1.0,
        points_if_failed: 0.0,
        scale: Scale::Open { points_if_unscored: 1.0 },
    };
    for (stated_max, total) in [(None, 50.0), (Some(30.0), 30.0)] {
        let root = Group { members: vec![open.clone()], stated_max, ..Group::default() };
        assert_eq!(Scoring::new(root).tally(&given(Credit::Points(50.0))).total, total);
    }
}
