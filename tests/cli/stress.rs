use crate::support::Desk;

/// Stresses a filed wrong solution, and returns the lines of the input that it saves.
fn shrunk(task: &str, mistake: &str, hint: &str, options: &str) -> Vec<String> {
    let desk = Desk::new();
    // Time to spare, so that a busy machine gets as far.
    let options = format!("--seconds 200 --save kept.in {options}");
    let ran = desk.run(&format!("olymp stress {task} tasks/{task}/wrong/{mistake}.cpp {options}"));
    ran.exits(1).says("Right answer").says("Its output").says(hint);
    desk.run(&format!("olymp validate {task} kept.in")).exits(0);
    desk.read("kept.in").lines().map(String::from).collect()
}

#[test]
fn a_float_comes_down_to_two_pebbles_and_one_query() {
    for seed in 1..=3 {
        let input = shrunk("pebbles", "float-times-100", "float", &format!("--seed {seed}"));
        assert_eq!((&*input[0], &*input[3]), ("2", "1"));
    }
}

#[test]
#[ignore = "needs about 10 s"]
fn a_narrow_sum_comes_down_to_three_tasks() {
    let input = shrunk("threshold", "narrow-sums", "32 bits", "");
    assert_eq!((&*input[0], &*input[2]), ("3", "1"));
}

#[test]
fn values_shrink_too() {
    assert_eq!(shrunk("threshold", "smallest-first", "wrong way", ""), ["2", "1 2", "1", "2"]);
    assert_eq!(shrunk("cups", "packed-left", "to the left", "")[0], "2 1");
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn rulings_are_tried_only_on_request() {
    let desk = Desk::new();
    desk.run("olymp stress pebbles tasks/pebbles/wrong/rounded.cpp --seconds 2")
        .exits(0)
        .says("No failure")
        .says("--rulings");
    let input = shrunk("pebbles", "rounded", "rounded", "--rulings");
    let decimals = input.iter().filter_map(|line| Some(line.split_once('.')?.1.len()));
    assert_eq!(decimals.max(), Some(3));
}

#[test]
fn shrinking_never_names_a_pebble_twice() {
    let desk = Desk::new();
    // Fails on any input with three queries.
    desk.script("a", "olymp solve pebbles | sed 4d");
    desk.run("olymp stress pebbles a --memory-limit 99 --seconds 200 --save kept.in").exits(1);
    assert!(desk.read("kept.in").starts_with("3\n"));
}

#[test]
fn a_crash_is_found_and_shrunk() {
    let desk = Desk::new();
    desk.script(
        "a",
        "read n; [ $n -ge 6 ] && kill -SEGV $$; (echo $n; cat) | olymp solve threshold",
    );
    desk.run("olymp stress threshold a --seconds 200")
        .exits(1)
        .says("\n1 1 1 1 1 1")
        .says("SIGSEGV");
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_solution_that_is_only_slow_is_found() {
    let stress = "olymp stress threshold tasks/threshold/wrong/scan-per-query.cpp --time-limit 0.3";
    Desk::new().run(stress).exits(1).says("TLE").says("[too-slow]").says("scan-per-query.cpp:");
}

#[test]
fn a_failure_that_does_not_repeat_is_not_called_shrunk() {
    let desk = Desk::new();
    desk.script("a", "echo >> runs; [ $(wc -l < runs) = 7 ] || olymp solve cups");
    let ran = desk.run("olymp stress cups -- ./a");
    assert!(!ran.exits(1).says("It does not repeat").stdout.contains("shrunk"));
}
