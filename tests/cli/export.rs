//! `.ci/run` also puts the Kattis packages through `verifyproblem`.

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
fn a_taken_place_or_a_forbidden_name_is_refused() {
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
