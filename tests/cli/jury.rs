//! `validate`, `gen` and `check`.

use crate::support::{Desk, tasks};

/// A task, an input that `solve` may well accept, and what a jury says to it.
pub const INVALID: &[(&str, &str, &str)] = &[
    (
        "threshold",
        "1\r\n1\r\n1\r\n1\r\n",
        "line 1: N: expected the end of the line (LF) after it, found a Windows line end (CRLF)",
    ),
    ("threshold", "\u{FEFF}1\n1\n1\n1\n", "byte order mark (BOM)"),
    ("threshold", "2\n1  1\n1\n1\n", "line 2: value 2 of 2: expected a whole number from 1 to"),
    ("threshold", "2\n1\n1\n1\n1\n", "line 2: value 1 of 2: expected a space"),
    ("threshold", "1\n1 \n1\n1\n", "found a space"),
    ("threshold", "1\n01\n1\n1\n", "no leading zero"),
    ("threshold", "1\n+1\n1\n1\n", "found `+1`"),
    ("threshold", "1\n1000000001\n1\n1\n", "from 1 to 1000000000"),
    ("threshold", "1\n18446744073709551617\n1\n1\n", "from 1 to 1000000000"),
    ("threshold", "200001\n", "N: expected a whole number from 1 to 200000"),
    ("threshold", "1\n5\n1\n6\n", "line 4: threshold 1 of 1: expected a whole number from 1 to 5"),
    ("threshold", "1\n1\n1\n1", "found the end of the input"),
    ("threshold", "1\n1\n1\n1\n\n", "line 5: after the last query"),
    ("pebbles", "1\n4,3\n0\n", "found `4,3`"),
    ("pebbles", "1\n.5\n0\n", "found `.5`"),
    ("pebbles", "1\n5.\n0\n", "found `5.`"),
    ("pebbles", "1\n10000\n0\n", "below 10000"),
    ("pebbles", "1\n1\n2\n1\n1\n", "line 3: Q: expected a whole number from 0 to 1"),
    ("pebbles", "1\n1\n1\n1.01\n", "one of the N sizes"),
    ("cups", "2 5\n0 0\n0\n", "chocolate in at least one cup"),
    ("cups", "1 2001\n1\n0\n", "P: expected"),
    ("cups", "1 5\n6\n0\n", "amount 1 of 1"),
    ("cups", "1 5\n1\n1\n2\n", "queried cup 1 of 1"),
];

#[test]
fn validate_names_the_line_and_the_field() {
    let desk = Desk::new();
    for (task, input, words) in INVALID {
        desk.write("in", input).run(&format!("olymp validate {task} in")).exits(1).complains(words);
    }
}

#[test]
fn validate_names_the_subtasks_of_every_file() {
    let desk = Desk::new();
    desk.write("a", "1\n3\n1\n1\n").write("b", "bad").write("c", "1\n4\n1\n1\n");
    let ran = desk.run("olymp validate threshold a b c");
    ran.exits(1)
        .complains("b, line 1")
        .says("a: valid; in subtasks 1 (")
        .says("c: valid; in subtasks 2 (");
    desk.run(r"printf '1\n4.3099999999\n1\n4.3\n' | olymp validate pebbles")
        .exits(0)
        .says("our subtask 3 (");
}

#[test]
fn check_compares_tokens() {
    let desk = Desk::new();
    let check = |output| {
        desk.write("out", output).run("olymp check pebbles tasks/pebbles/sample.in - < out")
    };
    check("\r\n4 \r\n\r\n5\t1\nLYGIOSIOS").prints("AC (accepted)\n");
    check("4\n\n05\n1\nLYGIOSIOS\n").exits(1).says("Line 3, the answer to query 2 (size 5.00)");
    check("4\n5\n1\nlygiosios\n").exits(1).says("the answer to who wins");
    check("4\n5\n").exits(1).says("Line 3").says("found     the end of the output");
    check("4\n5\n1\nLYGIOSIOS\n0\n").exits(1).says("expected  the end of the output");
    desk.run("olymp check cups out out").exits(1).complains("out, line");
}

/// These must never change: users keep the arguments in place of the input.
const PINNED: &str = "\
cups random 3408578531 17705
cups shallow 3325435845 12998
cups boundary 4051351449 13418
cups longest 883956385 19055
cups full 635725700 19064
pebbles random 398711703 31894
pebbles ragged 1663744038 21824
pebbles ties 2148665712 16026
pebbles floats 2224721957 24978
pebbles extremes 3685176276 24878
pebbles close-game 80675991 31777
pebbles one-sided 2514060780 8096
pebbles long-decimals 120874927 42524
threshold random 3379139203 45976
threshold small 1213248951 13723
threshold boundaries 3512695327 18119
threshold huge 2481260830 47480
threshold skewed 1132673202 37976
threshold equal 3180520079 41875
threshold ascending 1698491292 46202
threshold descending 2064749348 46202
";

#[test]
fn generated_inputs_are_pinned() {
    let desk = Desk::new();
    let (help, mut found) = (desk.run("olymp gen --help").stdout, String::new());
    for task in tasks() {
        let kinds = help.lines().skip_while(|line| *line != format!("Kinds of {task}:")).skip(1);
        for kind in kinds.map_while(|line| line.split_whitespace().next()) {
            let options =
                "'' '--size 1 --seed 0' '--size 7 --seed 18446744073709551615' '--size 2000'";
            let all = format!(
                "for options in {options}; do olymp gen {task} --kind {kind} $options; done"
            );
            found +=
                &format!("{task} {kind} {}", desk.run(&format!("{all} | cksum")).exits(0).stdout);
        }
    }
    assert!(found == PINNED, "{found}");
}
