//! `show`, `explain` and `solution`.

use crate::support::{Desk, Ran, names_in, tasks};

/// The names of a task's files that have this start and end, without those.
fn stems(desk: &Desk, task: &str, start: &str, end: &str) -> Vec<String> {
    let names = names_in(&desk.path(&format!("tasks/{task}")));
    names
        .iter()
        .filter_map(|name| Some(name.strip_prefix(start)?.strip_suffix(end)?.into()))
        .collect()
}

fn on_a_terminal(desk: &Desk, line: &str) -> Ran {
    let pty = "import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) >> 8)";
    desk.run(&format!("timeout 60 python3 -c '{pty}' sh -c 'stty cols 40 rows 24; {line}'"))
}

#[test]
fn statements_and_editorials_are_shown_in_both_languages() {
    let desk = Desk::new();
    for task in tasks() {
        let languages = stems(&desk, &task, "statement.", ".md");
        assert_eq!(languages.len(), 2);
        let sample = desk.read(&format!("tasks/{task}/sample.in"));
        let answer = desk.run(&format!("olymp solve {task} tasks/{task}/sample.in")).stdout;
        for language in languages {
            let statement = desk.run(&format!("olymp show {task} --lang {language}"));
            for data in [&sample, &answer] {
                statement.exits(0).says(&format!("```\n{data}```"));
            }
            let editorial = desk.run(&format!("olymp show {task} --lang {language} --editorial"));
            for picture in stems(&desk, &task, "", ".svg") {
                let input = format!("tasks/{task}/{picture}.in");
                let working = desk.run(&format!("olymp explain {task} {input} --lang {language}"));
                editorial.exits(0).says(&working.exits(0).stdout);
            }
            for line in statement.stdout.lines().chain(editorial.stdout.lines()) {
                assert!(line.chars().count() <= 80 && !line.contains("{{"), "{task}: {line}");
            }
        }
    }
}

#[test]
fn a_handout_is_one_page_and_an_editorial_at_most_two() {
    let desk = Desk::new();
    let pages = |show: String| {
        desk.run(&format!("{show} --pdf a.pdf && {show} --pdf - | cmp - a.pdf")).prints("");
        desk.run("grep -ac '/MediaBox .0 0 595.28 841.89' a.pdf").exits(0).stdout.clone()
    };
    for task in tasks() {
        for language in stems(&desk, &task, "statement.", ".md") {
            let show = format!("olymp show {task} --lang {language}");
            for options in ["", "--time-limit 12.345 --memory-limit 1024"] {
                assert_eq!(pages(format!("{show} {options}")), "1\n", "{show} {options}");
            }
            assert!(matches!(&*pages(format!("{show} --editorial")), "1\n" | "2\n"), "{show}");
        }
    }
    desk.run("olymp show cups --pdf absent/a.pdf").exits(3).complains("absent/a.pdf");
}

#[test]
fn the_limits_stand_under_the_title() {
    let desk = Desk::new();
    desk.run("olymp show pebbles").says(
        "# Scattered pebbles\n\n- Time: 1 s\n- Memory: 10 MB\n\
         - Input and output: `pabire_akmenukai.in` and `pabire_akmenukai.out`\n",
    );
    desk.run("olymp show kwa --lang pl --time-limit 2.5")
        .says("- Czas: 2,5 s (nasza zmiana)\n- Pamięć: 256 MB\n");
    desk.run("olymp show cups")
        .says("- Time: 1 s (ours)\n")
        .says("\n1. 40 points: N, P and Q ≤ 100\n");
}

#[test]
fn an_editorial_argues_from_the_original_limits() {
    Desk::new().run("olymp show pebbles --editorial --memory-limit 256").says("only 10 MB");
}

#[test]
fn on_a_terminal_show_is_formatted_and_paged() {
    let desk = Desk::new();
    let on_a_terminal = |line: &str| on_a_terminal(&desk, line);
    desk.script("pager", "cat > paged");
    on_a_terminal("PAGER=./pager olymp show cups").prints("");
    assert!(desk.read("paged").contains("\x1b[1mpour\x1b[0m"));

    on_a_terminal("NO_COLOR=1 PAGER=./pager olymp show cups").prints("");
    let paged = desk.read("paged");
    assert!(paged.starts_with("Cups of chocolate\n═") && paged.contains("\n  • Time: 1 s"));
    assert!(!paged.contains(['\x1b', '#', '*', '`']), "{paged}");
    assert!(paged.lines().all(|line| line.chars().count() <= 40), "{paged}");

    for no_pager in ["PAGER=", "PAGER=absent", "TERM=dumb PAGER=./pager"] {
        let ran = on_a_terminal(&format!("NO_COLOR=1 {no_pager} olymp show cups"));
        assert_eq!(ran.exits(0).stdout.replace("\r\n", "\n"), paged, "{no_pager}");
    }
    on_a_terminal("olymp show cups --pdf -").exits(2).says("name a file");
}

#[test]
fn only_on_a_terminal_does_solution_name_the_other_languages() {
    let desk = Desk::new();
    on_a_terminal(&desk, "olymp solution cups").exits(0).says("fn main").says("cpp");
    on_a_terminal(&desk, "LANG=pl olymp solution cups").says("Pythona");
    on_a_terminal(&desk, "olymp solution cups > a.rs").prints("");
    assert_eq!(desk.read("a.rs"), desk.read("tasks/cups/solution.rs"));
    assert!(!on_a_terminal(&desk, "olymp solution cups --lang rust").stdout.contains("cpp"));
}

#[test]
fn the_editorials_of_cups_say_that_python_is_too_slow_to_pour() {
    let desk = Desk::new();
    desk.run("olymp show cups --editorial").says("too slow in Python");
    desk.run("olymp show cups --editorial --lang pl").says("za wolne\nw Pythonie");
}

#[test]
fn the_binary_carries_the_licence_of_its_fonts() {
    Desk::new().run("olymp licence").exits(0).says("Copyright (c) 2003 by Bitstream, Inc.");
}

#[test]
fn the_stored_pictures_are_what_explain_draws() {
    let desk = Desk::new();
    for task in tasks() {
        for picture in stems(&desk, &task, "", ".svg") {
            let path = format!("tasks/{task}/{picture}");
            let stored = desk.read(&format!("{path}.svg"));
            desk.run(&format!("olymp explain {task} {path}.in --svg -")).prints(&stored);
        }
    }
}

#[test]
fn equal_pebbles_share_a_position() {
    let desk = Desk::new();
    let explain = "olymp explain pebbles tasks/pebbles/ties.in";
    desk.run(explain).exits(0).says(&"       3  2.50  Martynas\n".repeat(3));
    desk.run(&format!("{explain} --svg -")).says(">1 for each<").says(">3 for each<");
}

/// One-digit numbers are the worst case: two bytes of input become a parsed number of eight.
#[test]
fn explain_takes_a_few_times_the_input_in_memory() {
    const COUNT: usize = 10_000_000;
    let (desk, ones) = (Desk::new(), "1\n".repeat(COUNT));
    let peak = "import resource, subprocess, sys\n\
        subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)\n\
        print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024)";
    desk.write("peak.py", peak);
    for (task, start, end) in [
        ("threshold", format!("{COUNT}"), "1 1"),
        ("threshold", format!("1 1 {COUNT}"), ""),
        ("pebbles", format!("{COUNT}"), "1 1"),
        ("pebbles", format!("1 1 {COUNT}"), ""),
        ("cups", format!("{COUNT} 2"), "1 1"),
        ("cups", format!("1 1000000000 1000000000 {COUNT}"), ""),
    ] {
        desk.write("in", format!("{start}\n{ones}{end}"));
        let ran = desk.run(&format!("python3 peak.py olymp explain {task} in"));
        let bytes: usize = ran.exits(0).stdout.trim().parse().unwrap();
        // The solver of threshold, which checks the input first, copies its table as it grows.
        let times = if task == "threshold" { 8 } else { 6 };
        assert!(bytes < times * ones.len(), "{task} {start}: {bytes} bytes");
    }
}

#[test]
fn explain_works_through_files_as_people_save_them() {
    let desk = Desk::new();
    let utf16 = "\u{FEFF}2\r\n+04,5\u{A0} .5\r\n1 4.509".encode_utf16().flat_map(u16::to_le_bytes);
    let ran = desk.write("in", Vec::from_iter(utf16)).run("olymp explain pebbles in");
    ran.exits(0).says("2  4.50  Martynas").says("Martynas 2, Vytis 0. Martynas wins.");
    desk.run("echo 0 0 | olymp explain pebbles").exits(0).says("A draw");
    desk.run("echo 2 9 0 0 0 | olymp explain cups").exits(0).says("After 0 passes");
    desk.run("echo 3 2 1 5 1 6 | olymp explain kwa")
        .exits(0)
        .says("Solve tasks 3, 1\n  That scores 7 ≥ 6");
}

#[test]
fn a_large_input_is_summarised() {
    let desk = Desk::new();
    desk.write("many cups", format!("1000000 9\n{}0\n0\n", "9 ".repeat(999_999)));
    for line in [
        "olymp gen threshold --size 200000 --kind skewed | olymp explain threshold",
        "olymp gen pebbles --size 1000000 | olymp explain pebbles",
        "olymp gen cups --size 2000 --kind longest | olymp explain cups",
        "olymp explain cups 'many cups'",
    ] {
        assert!(
            desk.run(&format!("{line} --svg big.svg")).exits(0).stdout.lines().count() < 80,
            "{line}"
        );
        assert!((1000..300_000).contains(&desk.read("big.svg").len()), "{line}");
        desk.run("python3 -c \"import xml.dom.minidom as dom; dom.parse('big.svg')\"").prints("");
    }
}

#[test]
fn a_summary_of_cups_shows_a_lone_gap() {
    let ran = Desk::new().run("olymp gen cups --size 2000 --kind longest | olymp explain cups");
    let stages = ran.stdout.lines().filter(|line| line.contains('█'));
    assert_eq!(Vec::from_iter(stages.map(|line| line.matches('▇').count())), [1; 10]);
}

/// Stock OIOIOI's language, and sinol-make's warnings.
pub const STRICT_CPP: &str =
    "-std=c++11 -pedantic -Wall -Wextra -Werror -Wconversion -Wshadow -Wfloat-equal";

/// Builds `cpp` and `rust` from the models, under the strictest flags of any judge.
fn build_models(desk: &Desk, arguments: &str) {
    desk.run(&format!("olymp solution {arguments} --lang cpp > a.cpp")).prints("");
    desk.run(&format!("g++ {STRICT_CPP} -O2 -static a.cpp -o cpp")).prints("");
    desk.run(&format!("olymp solution {arguments} > a.rs")).prints("");
    for edition in [2015, 2018, 2021, 2024] {
        desk.run(&format!("rustc --edition {edition} -D warnings --emit metadata a.rs")).prints("");
    }
    desk.run("rustc -O a.rs -o rust").prints("");
}

#[test]
fn model_solutions_are_accepted_and_cope_with_windows_files() {
    let desk = Desk::new();
    for task in tasks() {
        build_models(&desk, &task);
        desk.write(
            "in",
            desk.read(&format!("tasks/{task}/sample.in")).trim_end().replace('\n', "\r\n"),
        );
        for model in ["cpp", "rust"] {
            assert_eq!(desk.judge(&format!("{task} {model}"))["score"], 100, "{task} {model}");
            desk.run(&format!("./{model} < in | olymp check {task} in -")).exits(0);
        }
    }
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn python_models_are_accepted_under_the_limits_that_they_name() {
    let desk = Desk::new();
    for task in tasks() {
        desk.run(&format!("olymp solution {task} --lang py > a.py")).prints("");
        let code = desk.read("a.py");
        let named = code.lines().find(|line| line.contains("--time-limit"));
        assert_eq!(named.is_some(), task == "pebbles");
        let limits = named.unwrap_or_default().trim_start_matches('#');
        assert_eq!(desk.judge(&format!("{task} a.py {limits}"))["score"], 100, "{task}");
    }
    desk.run("olymp solution pebbles --lang python --files > a.py").prints("");
    desk.run(r"sed 's/$/\r/' tasks/pebbles/sample.in > pabire_akmenukai.in; python3 a.py")
        .prints("");
    assert_eq!(desk.read("pabire_akmenukai.out"), "4\n5\n1\nLYGIOSIOS\n");
}

#[test]
fn every_wrong_solution_is_cpp11_without_warnings() {
    let check = format!("g++ {STRICT_CPP} -fsyntax-only tasks/*/wrong/*.cpp");
    Desk::new().run(&check).prints("");
}

#[test]
fn model_solutions_fit_a_small_address_space() {
    let desk = Desk::new();
    for (task, size, bytes, options, output) in [
        ("threshold", 200_000, 32_000_000, "", "out"),
        ("pebbles", 1_000_000, 10_000_000, "", "out"),
        ("pebbles", 1_000_000, 10_000_000, "--files", "pabire_akmenukai.out"),
    ] {
        build_models(&desk, &format!("{task} {options}"));
        let input = output.replace("out", "in");
        desk.run(&format!("rm -f in; touch in; olymp gen {task} --size {size} > {input}"))
            .prints("");
        for model in ["cpp", "rust"] {
            let run =
                format!("rm -f {output}; (ulimit -v {}; exec ./{model}) < in > out", bytes / 1024);
            desk.run(&format!("{run} && olymp check {task} {input} {output}")).exits(0);
        }
    }
}
