//! The built-in tasks in Polish and Lithuanian.

use regex_lite::Regex;
use ttf_parser::Face;

use crate::support::{Desk, tasks};

/// What only the English texts of `explain` say.
const ENGLISH: &str = r"\b(tasks?|threshold|pebbles?|size|call(s|ed)?|cups?|pass(es)?|the|and)\b";

/// Inputs that bring out every message, and the longest numbers that the statements allow.
fn inputs(task: &str) -> [String; 3] {
    let extreme = match task {
        "threshold" => format!("200000 {} 1 200000000000000", "1000000000 ".repeat(200_000)),
        "pebbles" => format!("100000 {} 9999.99 9999.99 2 9999.99 0", "0 ".repeat(99_998)),
        _ => format!("2000 2000 {} 0 0", "2000 ".repeat(1999)),
    };
    let desk = Desk::new();
    let many = desk.run(&format!("olymp gen {task} --size 70")).exits(0).stdout.clone();
    [desk.read(&format!("tasks/{task}/sample.in")), many, extreme]
}

/// Each text with its baseline and both its ends, in DejaVu Sans: a browser's `sans-serif` is
/// seldom wider.
fn texts_in(svg: &str) -> Vec<(String, f32, f32, f32)> {
    let element = r#"<text x="(.+?)" y="(.+?)".*?font-size="(\d+)"(.*?)>(.*?)<"#;
    let element = Regex::new(element).unwrap();
    let [regular, bold] =
        [dejavu::sans::regular(), dejavu::sans::bold()].map(|it| Face::parse(it, 0).unwrap());
    let placed = element.captures_iter(svg).map(|parts| {
        let [x, y, size] = [1, 2, 3].map(|part| parts[part].parse::<f32>().unwrap());
        let face = if parts[4].contains("bold") { &bold } else { &regular };
        let advance = |letter| face.glyph_hor_advance(face.glyph_index(letter).unwrap()).unwrap();
        let units: f32 = parts[5].chars().map(advance).map(f32::from).sum();
        let width = units * size / f32::from(face.units_per_em());
        let anchor = ["start", "middle", "end"].iter().position(|it| parts[4].contains(it));
        let left = x - width * anchor.unwrap() as f32 / 2.0;
        (parts[5].to_owned(), y, left, left + width)
    });
    placed.collect()
}

#[test]
fn explain_is_translated_and_its_words_fit_the_picture() {
    let (desk, english) = (Desk::new(), Regex::new(ENGLISH).unwrap());
    for task in tasks() {
        for input in inputs(&task) {
            desk.write("in", input);
            for language in ["en", "pl", "lt"] {
                let ran = desk.run(&format!("olymp explain {task} in --lang {language} --svg a"));
                let texts = texts_in(&desk.read("a"));
                let words = String::from_iter(texts.iter().map(|it| it.0.clone() + "\n"));
                for said in [&ran.exits(0).stdout, &words] {
                    assert_eq!(english.is_match(said), language == "en", "{said}");
                    assert!(!said.contains('{'), "{said}");
                }
                for (place, text @ (_, y, left, right)) in texts.iter().enumerate() {
                    assert!(*left > 4.0 && *right < 756.0, "{text:?}");
                    let overlaps = |it: &&(_, f32, f32, f32)| {
                        (it.1 - y).abs() < 10.0 && it.2 < *right && *left < it.3
                    };
                    assert_eq!(texts[..place].iter().find(overlaps), None, "{text:?}");
                }
            }
        }
    }
}

#[test]
fn counts_take_their_plural_forms() {
    let desk = Desk::new();
    for (count, polish, lithuanian) in [
        (1, "1 kubek ", "1 puodelis,"),
        (3, "3 kubki ", "3 puodeliai,"),
        (12, "12 kubków ", "12 puodelių,"),
        (21, "21 kubków ", "21 puodelis,"),
    ] {
        let explain =
            |locale| format!("olymp gen cups --size {count} | {locale} olymp explain cups");
        desk.run(&explain("LANG=pl_PL.UTF-8")).says(polish);
        desk.run(&explain("LANG=lt_LT.UTF-8")).says(lithuanian);
    }
}

#[test]
fn show_follows_its_option_and_not_the_locale() {
    let desk = Desk::new();
    desk.run("LANG=pl_PL olymp show threshold --editorial").says("6 tasks worth 13 in all");
    desk.run("LANG=lt_LT olymp show threshold --editorial --lang pl").says("6 zadań o łącznej");
    // A PDF's text is not plain, but its fonts list their letters. The English picture has a `v`,
    // which no Polish word does.
    let has_a_v = "import re, sys, zlib\n\
        streams = re.findall(rb'stream\\n(.*?)\\nendstream', sys.stdin.buffer.read(), re.S)\n\
        print(any(b'> <0076>' in zlib.decompress(it) for it in streams))";
    desk.write("v.py", has_a_v);
    desk.run("olymp show cups --editorial --pdf - | python3 v.py").prints("True\n");
    desk.run("olymp show cups --editorial --lang pl --pdf - | python3 v.py").prints("False\n");
}

#[test]
fn a_report_has_the_question_the_hint_and_the_subtasks_in_its_language() {
    let desk = Desk::with_sample("cups");
    let packs_left = "n, p, *rest = map(int, open(0).read().split())\n\
        for cup in rest[n + 1:]: print(max(0, min(p, sum(rest[:n]) - (cup - 1) * p)))";
    desk.write("a.py", packs_left);
    desk.run("olymp judge cups a.py --tests sample --lang pl")
        .says("zapytanie 1 (kubek 1)")
        .says("dosuwana");
    desk.run("olymp judge cups a.py --quick --lang lt")
        .says("N, P ir Q ≤ 100")
        .says("užklausą nr. 1 (puodelis 1)");
    desk.run("LANG=lt_LT olymp judge cups a.py --quick --json").says("N, P and Q ≤ 100");
}

#[test]
fn a_tasks_own_words_stand_for_its_name() {
    let desk = Desk::with_sample("threshold");
    for (word, title) in [
        ("kubki", "Cups"),
        ("CZEKOLADĄ", "Cups"),
        ("akmenukai", "Scattered"),
        ("Pabirę", "Scattered"),
        ("kwalifikacyjny", "Qualifying"),
    ] {
        desk.run(&format!("olymp show {word}")).exits(0).says(&format!("# {title}"));
    }
    desk.run("olymp show kubky").exits(2).complains("'kubki'");
    desk.run("olymp solution kubki --lang py > a.py").prints("");
    assert_eq!(desk.judge("kubki a.py")["task"], "cups");

    desk.run("mv sample kubki; olymp solution kwa --lang py > b.py").prints("");
    assert_eq!(desk.judge("./kubki b.py")["verdict"], "AC");
}
