use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Shape;

/// Every part of the format, as the first release to have it printed them. It has to stay readable.
const SAMPLE: &str = include_str!("sample.txt");

/// Shapes that are learnt back, letter for letter, from inputs that they generate.
const LEARNABLE: [&str; 12] = [
    "N, 1..30\nthen N integers, 1..10^9, distinct",
    "N, 1..30\nthen N integers, 1..N, distinct",
    "N A, N in 1..30, A in 0..1000\nthen 2*N integers, -50..50, sorted",
    "N M, 1..30\nthen N integers, 1..10^6\nthen M lines of l r, 1..N, l <= r",
    "N, 2..30\nthen N-1 lines of u v, 1..N, u != v, u v form a tree",
    "N M, N in 2..30, M in 1..40\nthen N lines of M letters, from \"#.S\", count of \"S\" = 1 overall",
    "N, 1..30\nthen N letters, from \"01\"",
    "T, 1..3\nthen T cases of\n  N, 1..30\n  then N integers, 0..100",
    "N, 1..30\nthen N lines of k and k integers a, k in 0..6, a in 100..200",
    "N, 1..30\nthen N values, -1.50..1.50",
    "N, 1..30\nthen N lines of N integers, 0..1000, symmetric, diagonal 0",
    "N, 1..30\nthen N lines of t, 1..2\n  if t is 1: a, 1..10^6\n  if t is 2: l r, 1..500, l <= r",
];

fn shape(text: &str) -> Shape {
    Shape::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn learnt(tests: &[impl AsRef<[u8]>]) -> Result<Shape, String> {
    Shape::learn(&tests.iter().map(AsRef::as_ref).collect::<Vec<_>>())
}

fn suite(shape: &Shape, tests: u64) -> Vec<Vec<u8>> {
    (0..tests)
        .map(|seed| shape.generate([1, 2, 3, 5, 8, 13, 30][seed as usize % 7], seed).unwrap())
        .collect()
}

fn any_shape() -> impl Strategy<Value = &'static str> {
    prop::sample::select([&LEARNABLE[..], &[SAMPLE; 3]].concat())
}

/// The last input that failed, and all that were offered.
fn shrunk(shape: &Shape, input: &[u8], fails: impl Fn(&[i64]) -> bool) -> (String, Vec<Vec<u8>>) {
    let (mut best, mut offered) = (input.to_vec(), vec![]);
    shape.shrink(input.to_vec(), &mut |candidate| {
        let text = String::from_utf8_lossy(&candidate);
        let is_failing = fails(&text.split_whitespace().flat_map(str::parse).collect::<Vec<_>>());
        if is_failing {
            best.clone_from(&candidate);
        }
        offered.push(candidate);
        (offered.len() < 200).then_some(is_failing)
    });
    (String::from_utf8(best).unwrap(), offered)
}

#[test]
fn the_stored_sample_reads_and_prints_as_it_is() {
    assert_eq!(shape(SAMPLE).to_string(), SAMPLE.trim_end());
    let as_saved = format!("\u{feff}# My task\r\n\r\n{}", SAMPLE.replace('\n', " \r\n"));
    assert_eq!(shape(&as_saved).to_string(), SAMPLE.trim_end());
}

#[test]
fn a_user_may_leave_out_names_and_ranges() {
    let short = shape("N; then N integers, 1..10^9, distinct");
    assert_eq!(short.to_string(), "N, 1..10^6\nthen N integers, 1..10^9, distinct");
    assert_eq!(
        shape("N, 1..9; N integers, a permutation").to_string(),
        "N, 1..9\nthen N integers, 1..N, distinct"
    );
}

#[test]
fn shapes_are_learnt_back_from_their_inputs() {
    for text in LEARNABLE {
        let learnt = learnt(&suite(&shape(text), 200)).unwrap();
        assert_eq!((learnt.to_string(), learnt.doubt()), (text.into(), None));
    }
}

#[test]
fn a_line_beside_some_edges_is_not_taken_for_one_of_them() {
    let above = shape("N M, 2..30; A B, 1..N; M lines of u v, 1..N");
    assert!(learnt(&suite(&above, 40)).unwrap().to_string().contains("then M lines of"));
    let below = shape("N, 2..30; N-1 lines of u v, 1..N, form a tree; A B, 1..N");
    assert!(learnt(&suite(&below, 40)).unwrap().to_string().contains("form a tree\nthen A B"));
}

#[test]
fn a_large_test_overrules_the_sample_of_small_ones() {
    let mut tests: Vec<_> = (1..100).map(|value| format!("2\n{value} {}\n", value + 1)).collect();
    tests.push(format!("30000\n{}0.5\n", "7 ".repeat(29_999)));
    assert_eq!(learnt(&tests).unwrap().to_string(), "N, 2..30000\nthen N values, 0.5..100.0");
}

#[test]
fn tests_as_users_save_them_give_the_same_shape() {
    let clean = ["3\n5 1 5\n", "1\n2\n", "4\n9 9 3 1\n"];
    let saved = clean.map(|test| format!("\u{feff}{}\r\n", test.replace('\n', " \r\n")));
    assert_eq!(learnt(&saved).unwrap().to_string(), learnt(&clean).unwrap().to_string());
}

#[test]
fn misleading_kinds_of_shape_are_doubted() {
    for (tests, reason) in [
        (["to be or not\n", "that is\n", "the\n"], "counts"),
        (["4\n(())\n", "2\n()\n", "6\n()(())\n"], "brackets"),
        (["12:30\n", "07:45\n", "23:59\n"], "pattern"),
        (["1\n\n5\n", "2\n\n5 6\n", "3\n\n7 1 2\n"], "blank lines"),
    ] {
        let doubt = learnt(&tests).unwrap().doubt();
        assert!(doubt.as_ref().is_some_and(|doubt| doubt.contains(reason)), "{tests:?}: {doubt:?}");
    }
    assert_eq!(learnt(&["", "\n"]).unwrap_err(), "no test has anything in it");
    assert_eq!(learnt(&["å\n"]).unwrap_err(), "the tests have characters that are not ASCII");
}

#[test]
fn a_misfit_is_explained() {
    let shape = shape("N, 1..5; N lines of l r, 1..N, l <= r, l r distinct");
    assert_eq!(shape.fits(b"2\n1 2\n2 2\n"), Ok(()));
    for (input, reason) in [
        ("2\n1 2\n", "line 3: expected more"),
        ("2\n1 2 3\n", "line 2: expected the end of the line"),
        ("1\n1 x\n", "line 2: expected an integer"),
        ("1\n1 1\n\n1\n", "line 4: expected the end of the input"),
        ("1\n1 2\n", "it breaks `r in 1..N`"),
        ("2\n1 2\n2 1\n", "it breaks `l <= r`"),
        ("2\n1 2\n1 2\n", "it breaks `l r distinct`"),
    ] {
        assert_eq!(shape.fits(input.as_bytes()), Err(reason.into()));
    }
}

#[test]
fn each_rule_tells_a_good_table_from_a_bad_one() {
    for (rule, good, bad) in [
        ("a increasing", "1 1,2 1,4 1", "1 1,2 1,2 1"),
        ("a reverse sorted", "2 1,2 1,1 1", "1 1,2 1,1 1"),
        ("a neighbours differ", "1 1,2 1,1 1", "1 1,2 1,2 1"),
        ("a b sorted", "1 2,2 3,4 4", "1 3,2 3,4 4"),
        ("a sum = N+3", "1 1,2 1,4 1", "1 1,2 1,3 1"),
        ("b last = N", "1 1,1 1,1 4", "1 4,1 4,1 1"),
        ("form a tree", "1 2,3 2,4 2", "1 2,3 2,1 3"),
        ("repeat no edge", "1 2,2 3,3 1", "1 2,2 3,2 1"),
        ("acyclic", "1 2,2 3,1 3", "1 2,2 3,3 1"),
        ("connect N vertices", "1 2,3 4,4 1", "1 2,3 4,4 3"),
    ] {
        let shape = shape(&format!("N, 4..4; 3 lines of a b, 1..N, {rule}"));
        let fits =
            |rows: &str| shape.fits(format!("4\n{}", rows.replace(',', "\n")).as_bytes()).is_ok();
        assert!(fits(good) && !fits(bad), "{rule}");
    }
    let bag = shape("N, 2..9; N lines of t; if t is 1: x; if t is 2: y, takes back x");
    assert!(bag.fits(b"2\n1 5\n2 5").is_ok() && bag.fits(b"3\n1 5\n2 5\n2 5").is_err());
    let names = shape("N, 1..9; N integers a; N integers b, among a");
    assert!(names.fits(b"2\n5 7\n7 7").is_ok() && names.fits(b"2\n5 7\n7 6").is_err());
}

#[test]
fn hostile_text_gets_an_error_that_names_its_line() {
    let nested = format!("N\n{}x{}", "N groups of (".repeat(50), ")".repeat(50));
    let bracketed = format!("N\nx, 1..{}1{}", "(".repeat(5000), ")".repeat(5000));
    for (text, expected) in [
        ("N\nN integers, 5..1", "first end is not above"),
        ("N\n10^18 integers", "in the millions"),
        ("N\n10^19 integers", "below 2^63"),
        ("N\n10^6 lines of 10^6 integers", "in the millions"),
        ("N, 5..9\nN integers, 1..4, distinct", "distinct"),
        ("N\nx y, x < y, y < x", "none could be made"),
        ("N\nN integers, dinstinct", "found `dinstinct`"),
        ("N\nM integers", "earlier value, found `M`"),
        ("N integers\n", "earlier value"),
        ("N\nN cases of", "indented steps"),
        ("N\nif N is 1: x", "`lines of` just above"),
        ("N\nN lines of x, form a tree", "two integers"),
        ("N\nx \u{1b}[31m", "found `\\u{1b}`"),
        (&nested, "levels of repeats"),
        (&bracketed, "fewer than 40 parts"),
    ] {
        let (error, line) = (Shape::read(text).unwrap_err(), text.lines().count());
        assert!(
            error.starts_with(&format!("line {line}: expected")) && error.contains(expected),
            "{error}"
        );
    }
}

#[test]
fn the_size_is_the_main_count_within_its_range() {
    let shape =
        shape("K N, K in 1..5, N in 2..50000, K <= N; K lines of N integers, 1..N, distinct");
    assert_eq!(shape.sizes(), 2..=50_000);
    for (asked, size) in [(0, 2), (7, 7), (usize::MAX, 50_000)] {
        assert_eq!(shape.size_of(&shape.generate(asked, 1).unwrap()), Some(size));
    }
}

#[test]
fn seeds_mix_tiny_equal_and_extreme_values() {
    let shape = shape("N, 3..3; N integers, 1..10^9");
    let inputs: HashSet<_> = (0..100).map(|seed| shape.generate(3, seed).unwrap()).collect();
    assert!(inputs.len() > 50 && inputs.iter().any(|input| input.len() == "3\n1 2 3\n".len()));
    assert!(inputs.contains(b"3\n1000000000 1000000000 1000000000\n".as_slice()));
}

#[test]
fn shrinking_finds_the_least_input_that_fails() {
    let list = shape("N, 1..10^5; N integers, 1..10^9");
    let values: Vec<_> =
        (0..5000_i64).map(|at| (at * at * 7919 % 999_983 + 1).to_string()).collect();
    let input = format!("5000\n{}\n", values.join(" "));
    let (least, offered) = shrunk(&list, input.as_bytes(), |it| !it[1..].is_sorted());
    assert_eq!((&least[..], offered.len() < 30), ("2\n2 1\n", true));

    let tree = shape("N, 2..99; N-1 lines of u v, 1..N, u < v, form a tree");
    let has_fork =
        |it: &[i64]| (1..=it[0]).any(|at| it[1..].iter().filter(|&&end| end == at).count() > 2);
    let (least, _) = shrunk(&tree, &tree.generate(60, 3).unwrap(), has_fork);
    assert!(least.starts_with("4\n"), "{least}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_generated_fits_and_comes_again(text in any_shape(), size in 0..40_usize, seed: u64) {
        let shape = shape(text);
        let input = shape.generate(size, seed).unwrap();
        prop_assert_eq!(shape.fits(&input), Ok(()));
        prop_assert_eq!(shape.generate(size, seed), Some(input));
    }

    #[test]
    fn shrinking_offers_only_new_inputs_that_fit(text in any_shape(), seed: u64, modulus in 2..5_i64) {
        let shape = shape(text);
        let input = shape.generate(6, seed).unwrap();
        let (_, offered) = shrunk(&shape, &input, |numbers| numbers.iter().sum::<i64>() % modulus == 0);
        prop_assert!(!offered.is_empty());
        prop_assert_eq!(offered.iter().collect::<HashSet<_>>().len(), offered.len());
        for candidate in offered {
            prop_assert!(candidate.len() <= input.len() && shape.fits(&candidate).is_ok());
        }
    }

    #[test]
    fn a_shape_from_few_tests_fits_them_and_round_trips(text in prop::sample::select(&LEARNABLE), seeds: [u8; 3]) {
        let tests = seeds.map(|seed| shape(text).generate(usize::from(seed % 6), seed.into()).unwrap());
        is_sound(&learnt(&tests).unwrap(), &tests);
    }

    #[test]
    fn any_tests_give_a_sound_shape_or_a_reason(tests in prop::collection::vec("(([0-3]|-?[0-9]{1,20}|[ab\"\\\\-]{1,3}|0\\.5)[ \n]){0,8}|\\PC{0,9}", 1..4)) {
        if let Ok(shape) = learnt(&tests) {
            is_sound(&shape, &tests);
        }
    }

    #[test]
    fn an_edited_text_gives_a_working_shape_or_an_error(text in any_shape(), edits: [(usize, usize); 2]) {
        let (mut words, spare): (Vec<_>, Vec<_>) = (text.split(' ').collect(), SAMPLE.split(' ').collect());
        for (at, with) in edits {
            let at = at % words.len();
            words[at] = if with % 2 == 0 { spare[with / 2 % spare.len()] } else { words[with / 2 % words.len()] };
        }
        match Shape::read(&words.join(" ")) {
            Ok(shape) => is_sound(&shape, &Vec::from_iter(shape.generate(3, 1))),
            Err(error) => prop_assert!(error.starts_with("line ") && error.contains(": expected"), "{}", error),
        }
    }
}

fn is_sound(shape: &Shape, inputs: &[impl AsRef<[u8]>]) {
    let text = shape.to_string();
    let read_back = Shape::read(&text);
    assert!(
        read_back.is_ok() || shape.doubt().is_some_and(|it| it.starts_with("no input")),
        "{text}\n{read_back:?}"
    );
    for shape in read_back.iter().chain([shape]) {
        assert_eq!(shape.to_string(), text);
        inputs.iter().for_each(|input| assert_eq!(shape.fits(input.as_ref()), Ok(()), "{text}"));
    }
}
