use crate::support::Desk;

const STREAMS: &str = "infile: ''\noutfile: ''\ntime_limit: 5\nmemory_limit: 256\n";

fn package(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.write("c/task.yaml", format!("{STREAMS}{settings}"));
    desk.echo_tests(["c/input/input#.txt", "c/output/output#.txt"], 0..6);
    desk
}

#[test]
fn points_come_from_gen_or_are_equal() {
    let desk = package("n_input: 6\nscore_precision: 2\n");
    assert_eq!(desk.score("c", "1"), 83.33);
    desk.write(
        "c/gen/GEN",
        "#ST: 0\n#COPY: a.txt\n# small\n# ST: 30\n1\n2 # two\n\n#ST:70\n3\n4\n5\n",
    );
    assert_eq!(["0", "2", "3"].map(|wrong| desk.score("c", wrong)), [100.0, 70.0, 30.0]);
    desk.reads_any_saving_of("c", "c/gen/GEN");
    desk.reads_any_saving_of("c", "c/task.yaml");
}

#[test]
fn each_score_type_combines_the_checkers_shares() {
    let desk = package("");
    let checker = "import sys\nright, got = (open(it).read() for it in sys.argv[2:])\n\
                   print(1.0 if got == right else 0.5 if got == '9\\n' else 0.0)";
    desk.write("c/check/checker.py", checker);
    for (kind, parameters, score) in [
        ("Sum", "10", 50.0),
        ("GroupMin", "[[40, 3], [60, 3]]", 80.0),
        ("GroupMul", "[[40, '00[0-2]'], [60, '00[2-5]']]", 40.0),
        ("GroupThreshold", "[[40, ['001', '002'], 0.5], [60, ['002', '003'], 0.5]]", 40.0),
    ] {
        let points = format!("n_input: 6\nscore_type: {kind}\nscore_type_parameters: {parameters}");
        desk.write("c/task.yaml", format!("{STREAMS}{points}"));
        assert_eq!(desk.score_of("c", "tr 12 99"), score, "{kind}");
    }
}

#[test]
fn the_validator_takes_a_path_and_the_last_subtask_and_may_import() {
    let desk = package("");
    let validator =
        "import sys, limits\nassert int(open(sys.argv[1]).read()) <= limits.MOST[sys.argv[2]]";
    desk.write("c/gen/validator.py", validator).write("c/gen/limits.py", "MOST = {'1': 2, '2': 9}");
    desk.write("c/gen/GEN", "#ST: 30\n0\n1\n2\n#ST: 70\n3\n4\n5\n");
    desk.run("echo 9 | olymp validate c").exits(0);
    desk.run("echo 10 | olymp validate c").exits(1);
}

#[test]
fn an_old_task_has_named_files_and_compares_lines() {
    let desk = package("");
    desk.run("rm c/task.yaml").exits(0);
    desk.write("c.yaml", "nome_breve: c\ntimeout: 3\nmemlimit: 64\n")
        .write("c/output/output5.txt", "5\n\n");
    desk.run("olymp inspect c").says("3 s").says("input.txt").says("output.txt");
    assert!(desk.accepts("c", "cp input.txt output.txt"));
    desk.write("c/input/input5.txt", "5 5\n").write("c/output/output5.txt", "5\n5\n");
    assert!(!desk.accepts("c", "cp input.txt output.txt"));
}

#[test]
fn what_would_be_misjudged_is_refused() {
    let desk = package("");
    let typed = |kind, parameters| {
        format!("n_input: 6\nscore_type: {kind}\nscore_type_parameters: {parameters}")
    };
    for (file, text, words) in [
        ("check/manager", "", "interactive"),
        ("sol/grader.cpp", "", "grader"),
        ("task.yaml", "output_only: yes", "output-only"),
        ("task.yaml", "infile: ../in.txt", "not a plain name"),
        ("task.yaml", "n_input: 7", "input6.txt: it is missing"),
        ("task.yaml", &typed("Relative", "[[1, 6]]"), "Relative"),
        ("task.yaml", &typed("GroupMin", "[[1, 7]]"), "does not fit"),
        ("gen/GEN", "#ST: 50\n1\n#ST: many\n2", "GEN: line 3"),
        ("gen/GEN", "#ST: 50\n1", "not 100"),
    ] {
        desk.refuses_with("c", file, text, words);
    }
}

#[test]
fn task_makers_lists_and_score_types_are_honoured() {
    let desk = package("score_type: Sum\n");
    desk.write("c/gen/GEN", "#ST: 40 # small\n0\n1\n#ST: 60\n2\n3\n4\n5\n");
    assert_eq!(desk.score("c", "12"), 65.0);
    let cases = ": GEN default gen/g.py\n: SUBTASK 10 small\n: COPY a.txt\n1 # one\n:SUBTASK 90\n: RUN g 2\n3\n4\n5\n";
    desk.write("c/task.yaml", STREAMS).write("c/gen/cases.gen", cases);
    assert_eq!([desk.score("c", "1"), desk.score("c", "2")], [90.0, 10.0]);
    desk.refuses_with(
        "c",
        "gen/cases.gen",
        &format!("{cases}: STDEP small\n"),
        "depends on others",
    );
}

#[test]
fn the_first_of_two_keys_holds_and_a_half_goes_to_the_even_point() {
    let desk = package("name: first\nnome_breve: second\ntotal_value: 75\n");
    assert_eq!(desk.inspect("c")["task"], "first");
    assert_eq!([desk.score("c", "12345"), desk.score("c", "123")], [12.0, 38.0]);
    desk.script("large", r"cat; head -c 20000000 /dev/zero | tr '\0' '\v'");
    assert!(desk.accepts("c", "./large"));
}

#[test]
fn a_validator_finds_the_constraints() {
    let desk = package("");
    desk.write("c/gen/constraints.yaml", "N: 5")
        .write("c/gen/validator.py", "open('constraints.yaml')");
    assert!(!desk.inspect("c")["missing"].to_string().contains(r#""part":"validator""#));
}
