use serde_json::{Value, json};

use crate::support::{Desk, names_in, project, tasks};

/// The findings that are named after a wrong solution of the task which gets WA.
fn known_mistakes(report: &Value) -> Vec<&str> {
    let wrong = project().join("tasks").join(report["task"].as_str().unwrap()).join("wrong");
    let is_known = |name: &&str| {
        let source = std::fs::read_to_string(wrong.join(format!("{name}.cpp")));
        source.is_ok_and(|text| text.starts_with("// Verdict: WA"))
    };
    let findings = report["findings"].as_array().unwrap().iter();
    findings.map(|it| it["name"].as_str().unwrap()).filter(is_known).collect()
}

#[test]
#[ignore = "needs a minute or two"]
fn every_wrong_solution_gets_its_verdict_and_its_own_mistake() {
    let desk = Desk::new();
    for task in tasks() {
        for file in names_in(&desk.path(&format!("tasks/{task}/wrong"))) {
            let path = format!("tasks/{task}/wrong/{file}");
            // Given a source, the diagnosis would build it several times more.
            desk.run(&format!("g++ -O2 -static {path} -o a")).exits(0);
            let report = desk.diagnose(&format!("{task} a"));
            let verdict = report["verdict"].as_str().unwrap();
            assert_eq!(
                desk.read(&path).lines().next(),
                Some(&*format!("// Verdict: {verdict}")),
                "{path}"
            );
            let mistake = file.strip_suffix(".cpp").filter(|_| verdict == "WA");
            assert_eq!(known_mistakes(&report), Vec::from_iter(mistake), "{path}");
            assert_ne!(report["findings"], json!([]), "{path}");
        }
    }
}

#[test]
#[ignore = "needs about 10 s"]
fn an_unknown_bug_is_taken_for_no_known_mistake() {
    let desk = Desk::new();
    for (task, filter) in [
        ("threshold", "sed s/.*/1/"),
        ("threshold", "awk '{ print $1 + 1 }'"),
        // On small inputs, this looks like counting from 0.
        ("threshold", "awk '{ print $1 < 7 ? $1 - 1 : $1 }'"),
        ("pebbles", "sed s/Vytis/Martynas/"),
        ("pebbles", "sed s/.*/oops/"),
        ("cups", "sed s/.*/0/"),
        ("cups", "tac"),
        ("cups", "sed s/$/.0e+00/"),
    ] {
        desk.script("a", &format!("olymp solve {task} | {filter}"));
        let report = desk.diagnose(&format!("{task} a --memory-limit 99"));
        assert!(
            report["verdict"] == "WA" && known_mistakes(&report).is_empty(),
            "{filter}: {report}"
        );
    }
}

#[test]
fn slips_of_form_are_explained() {
    let desk = Desk::with_sample("pebbles");
    for (output, name, words) in [
        ("Enter N: 4\n5\n1\nLYGIOSIOS\n", "prompts", "`Enter`"),
        ("N=4\n5\n1\nWinner: LYGIOSIOS\n", "prompts", "`N=4`"),
        ("\u{FEFF}4\n5\n1\nLYGIOSIOS\n", "byte-order-mark", "BOM"),
        ("4\n5\n1LYGIOSIOS\n", "missing-line-ends", "`1LYGIOSIOS`"),
        ("4\n5\n1\nLygiosios\n", "misspelt-word", "`Lygiosios` is misspelt"),
    ] {
        let report = desk.write("out", output).diagnose("pebbles --tests sample -- cat out");
        assert_eq!(report["findings"][0]["name"], name, "{output}");
        desk.run("olymp check pebbles sample/1.in out").exits(1).says(words);
    }
}
