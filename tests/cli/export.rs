//! `.ci/packages` also puts the Kattis packages through problemtools and BAPCtools.

use crate::jury::INVALID;
use crate::learn::STRICT_CPP;
use crate::support::{Desk, names_in, tasks};

#[test]
fn every_format_repeats_its_bytes_and_archives_all_its_files() {
    let desk = Desk::new();
    for (format, inside) in [("kattis", "."), ("cms", "kub"), ("sinol", "kub"), ("plain", "kub")] {
        let export = format!("olymp export cups --format {format} --archive");
        desk.run(&format!(
            "rm -rf a b c; {export} a/kub && mkdir -p b/kub && (cd b/kub; {export} .)"
        ))
        .exits(0);
        desk.run("diff -r a b").prints("");
        desk.run(&format!("python3 -m zipfile -e a/kub.zip c && diff -r a/kub c/{inside}"))
            .prints("");
    }
}

#[test]
fn plain_tests_are_judged_and_pass_the_exported_validator() {
    for task in tasks() {
        let desk = Desk::new();
        desk.run(&format!("olymp export {task} --format plain p")).exits(0);
        let report = desk.judge(&format!("{task} --tests p p/solutions/accepted/solution.cpp"));
        assert!(report["score"] == 100 && report["tests"].as_array().unwrap().len() >= 10);
        desk.run(&format!("g++ {STRICT_CPP} -O2 p/validator/*.cpp -o valid")).prints("");
        desk.run("for test in p/*.in; do ./valid < $test || echo $test; done | uniq")
            .prints("OK\n");
        let invalid = Vec::from_iter(INVALID.iter().filter(|(name, ..)| *name == task));
        assert!(!invalid.is_empty(), "{task} has no invalid inputs to try");
        for (_, input, _) in invalid {
            desk.write("in", input).run("./valid < in").exits(1).complains("line ");
        }
    }
}

#[test]
fn only_cms_keeps_named_files() {
    let desk = Desk::with_sample("pebbles");
    desk.run(
        "olymp export pebbles --format cms cms && olymp export pebbles --format kattis kattis",
    )
    .exits(0);
    desk.run("grep -rl pabire_akmenukai kattis/statement").exits(1);
    let task = desk.read("cms/task.yaml");
    for line in [
        "infile: \"pabire_akmenukai.in\"",
        "memory_limit: 10\n",
        "[[0, 1], [30, 12], [60, 11], [10, 4]]",
    ] {
        assert!(task.contains(line), "{task}");
    }
    assert!(task.contains(&format!("n_input: {}\n", names_in(&desk.path("cms/output")).len())));
    for solution in ["accepted/solution.cpp", "accepted/solution.rs", "wrong_answer/rounded.cpp"] {
        let report = desk.judge(&format!("pebbles --tests sample cms/solutions/{solution}"));
        assert!(report["verdict"] == "AC" && report["notes"][0].is_null(), "{report}");
    }
    // The export adds code to a wrong solution, to make it use the files.
    desk.run(&format!("g++ {STRICT_CPP} -fsyntax-only cms/solutions/wrong_answer/rounded.cpp"))
        .prints("");
}

#[test]
fn each_kattis_version_has_its_own_files() {
    let desk = Desk::new();
    let export = "olymp export cups --format kattis";
    desk.run(&format!("{export} a/c && {export} --spec 2023-07-draft b/c")).exits(0);
    desk.run("diff -r a b && ls a/c/statement").prints("problem.en.md\nproblem.pl.md\n");

    desk.run(&format!("{export} --spec legacy old")).exits(0).complains("`time_multiplier`");
    let settings = desk.read("old/problem.yaml");
    assert!(settings.starts_with("name: \"Cups of chocolate\"\nvalidator_flags: case_sensitive\n"));
    assert!(!settings.contains("time_limit"));
    let statement = desk.read("old/problem_statement/problem.pl.tex");
    assert!(statement.starts_with("\\problemname{Kubki z czekoladą}"));

    desk.run(&format!("{export} --spec 2025-09 new")).exits(0).complains("`bt pdf --lang en`");
    assert!(desk.read("new/problem.yaml").starts_with("problem_format_version: 2025-09\n"));
    assert!(desk.read("new/data/secret/test_group.yaml").contains("[case_sensitive]"));
    desk.run("ls new/statement").prints("problem.en.tex\nproblem.pl.tex\n");
}

#[test]
fn new_limits_reach_the_settings_and_the_statements() {
    let desk = Desk::new();
    let limits = "--time-limit 2.5 --memory-limit 64";
    let markdown = "- Time: 2.5 s (ours)\n- Memory: 64 MB (ours)\n";
    let tex = "\\item Czas: 2,5 s~(nasz limit)\n\\item Pamięć: 64 MB (nasz limit)\n";
    let kattis = "  time_limit: 2.5\n  time_resolution: 2.5\n  memory: 64\n";
    let expected: [(&str, &[(&str, &str)]); 6] = [
        (
            "kattis",
            &[
                ("problem.yaml", kattis),
                ("domjudge-problem.ini", "= 2.5\n"),
                ("statement/problem.en.md", markdown),
            ],
        ),
        (
            "kattis --spec legacy",
            &[
                ("problem.yaml", "memory: 64\n"),
                (".timelimit", "2.5\n"),
                ("problem_statement/problem.pl.tex", tex),
            ],
        ),
        ("kattis --spec 2025-09", &[("problem.yaml", kattis), ("statement/problem.pl.tex", tex)]),
        ("cms", &[("task.yaml", "time_limit: 2.5\nmemory_limit: 64\n")]),
        ("sinol", &[("config.yml", "time_limit: 2500\nmemory_limit: 65536\n")]),
        ("plain", &[("statement/statement.en.md", markdown)]),
    ];
    for (format, files) in expected {
        let export = format!("olymp export cups --format {format}");
        desk.run(&format!("rm -rf old new; {export} old && {export} new {limits}")).exits(0);
        for (file, words) in files {
            let text = desk.read(&format!("new/{file}"));
            assert!(text.contains(words), "{format}, {file}: {text}");
        }
        let unchanged = "cd old; find . -name '*.pdf' -exec cmp -s {} ../new/{} ';' -print";
        desk.run(unchanged).prints("");
    }
    desk.run(&format!("olymp export cups --format cms cms {limits}")).complains("lower ones");
    desk.run(&format!("olymp show cups {limits} --pdf - | cmp - cms/statement/english.pdf"))
        .prints("");
}

#[test]
fn a_wrong_solution_that_new_limits_might_accept_is_left_out() {
    let desk = Desk::new();
    let (slow, hog) = ("Counts the smaller pebbles afresh", "Keeps every size");
    for (options, kept, left_out) in [
        ("kattis --time-limit 10 --memory-limit 64", slow, hog),
        ("sinol --time-limit 1000 --memory-limit 24", hog, slow),
    ] {
        let ran = desk.run(&format!("rm -rf p; olymp export pebbles p --format {options}"));
        assert_eq!(ran.exits(0).stderr.matches("is left out").count(), 1, "{options}");
        desk.run(&format!("grep -rq --include '*.cpp' '{kept}' p")).exits(0);
        desk.run(&format!("grep -rq --include '*.cpp' '{left_out}' p")).exits(1);
    }
}

/// The slow ones make such claims too, but trying them would take a minute.
#[test]
fn a_memory_hog_is_rejected_as_far_as_it_claims() {
    let desk = Desk::new();
    let claims = desk.run("grep -r '^// Rejected up to: .* MB$' tasks/*/wrong");
    for claim in claims.exits(0).stdout.lines() {
        let (path, limit) = claim.split_once(":// Rejected up to: ").unwrap();
        let (task, limit) = (path.split('/').nth(1).unwrap(), limit.trim_end_matches(" MB"));
        let report = desk.judge(&format!("{task} {path} --memory-limit {limit}"));
        assert_eq!(report["verdict"], "MLE", "{path}");
    }
}

#[test]
fn cms_warns_where_the_output_could_fill_the_memory() {
    let desk = Desk::new();
    desk.run("olymp export pebbles --format cms a")
        .exits(0)
        .complains("`temp_dir`")
        .complains("`--memory-limit 17`");
    desk.run("olymp export pebbles --format cms b --memory-limit 17")
        .prints("Wrote b: pebbles with 28 tests.\n");
    desk.run("olymp export cups --format cms c").prints("Wrote c: cups with 23 tests.\n");
}

#[test]
fn sinol_files_carry_the_id() {
    let desk = Desk::new();
    desk.run("olymp export cups --format sinol kub --archive").exits(0);
    desk.run("python3 -m zipfile -l kub.zip")
        .says("\nkub/ ")
        .says("\nkub/in/ ")
        .says("\nkub/out/ ");
    assert!(
        desk.read("kub/config.yml").ends_with("memory_limit: 262144\nscores:\n  1: 40\n  2: 60\n")
    );
    desk.run(
        "cd kub; ls in/kub0a.in out/kub2k.out prog/kub{,inwer,b1,s1}.cpp doc/kubzad{,-en}.pdf",
    )
    .exits(0);
    desk.run("find kub/*/ -type f ! -name 'kub*' -o -name '*.rs'").prints("");
}

#[test]
fn a_taken_place_or_what_a_judge_forbids_is_refused() {
    let desk = Desk::new();
    desk.write("full/.hidden", "mine").write("file", "mine").write("new.zip", "mine");
    for (arguments, words) in [
        ("plain full", "in use, by `.hidden`"),
        ("plain absent/../full", "a folder that is not there"),
        ("plain file", "in use"),
        ("plain new --archive", "new.zip exists"),
        ("kattis My-Cups2", "try `mycups2`"),
        ("sinol cups2", "try `cups`"),
        ("sinol 2026", "try `cups`"),
        ("cms 'my cups'", "try `mycups`"),
        ("cms a --spec legacy", "leave out --spec"),
        ("cms a --memory-limit 10.5", "whole megabytes"),
        ("sinol a --time-limit 0.0015", "three decimals"),
    ] {
        desk.run(&format!("olymp export cups --format {arguments}")).exits(2).complains(words);
    }
    assert_eq!(names_in(&desk.path("")), ["file", "full", "new.zip", "tasks"]);
    desk.run("cat full/.hidden file new.zip").prints("mineminemine");
}

#[test]
fn a_failed_export_leaves_nothing() {
    let desk = Desk::new();
    let export = "ulimit -f 500; olymp export threshold --format kattis --archive";
    for folder in ["new", "empty", "deep/down/new/."] {
        desk.run(&format!("mkdir -p empty; {export} {folder}"))
            .exits(3)
            .complains("File too large");
        desk.run("find . -mindepth 1 ! -name tasks").prints("./empty\n");
    }
}
