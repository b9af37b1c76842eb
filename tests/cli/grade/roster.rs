//! `--roster`.

use serde_json::json;

use super::{class_of, each, graded, in_a_line, totals};
use crate::support::utf16;

#[test]
fn each_listed_pupil_gets_a_row_in_the_rosters_order() {
    let desk = class_of(&[
        "wilkpiotr_7202_990021_cups.c",
        "Zak Lucja/cups.c",
        "Guest/cups.c",
        "ona vilk.odt",
    ]);
    let list = "Lp.;Imię;Nazwisko\r\n1;Piotr;Wilk\r\n2;Ewa;Lis\r\n3;Łucja;Żak\r\n4;Ona;Vilk\r\n";
    let (in_windows_1250, ..) = encoding_rs::WINDOWS_1250.encode(list);
    for saved in
        [format!("\u{FEFF}{list}").into(), utf16(&list.replace(';', "\t")), in_windows_1250.into()]
    {
        let report =
            graded(desk.write("class/3B.csv", saved), "--roster class/3B.csv --table t.csv");
        assert_eq!(
            totals(&report),
            "Piotr Wilk 0, Ewa Lis null, Łucja Żak 0, Ona Vilk null, Guest 0"
        );
        assert_eq!(each(&report["pupils"], "complete"), json!([true, true, true, false, true]));
        assert_eq!(
            report["pupils"][0]["roster"],
            json!({ "status": "listed", "names": ["wilkpiotr"] })
        );
        assert_eq!(report["pupils"][4]["roster"]["status"], "unlisted");
        assert_eq!(report["passed_over"], json!([]));
    }
    assert!(desk.read("t.csv").contains(r#""Ewa Lis";"";"";"nothing handed in";"""#));
}

#[test]
fn a_name_that_fits_two_pupils_is_given_to_neither() {
    let desk = class_of(&["Jan.c", "Ola Lis.c", "Ola Nowak.c", "Ona.c"]);
    desk.write("list.txt", "Jan Lis\nJan Nowak\nOla\nOna Vilk\n");
    let report = graded(&desk, "--task cups --roster list.txt");
    let rows = "Jan Lis null, Jan Nowak null, Ola null, Ona Vilk 0, Jan 0, Ola Lis 0, Ola Nowak 0";
    assert_eq!(totals(&report), rows);
    assert_eq!(each(&report["pupils"][1]["not_graded"], "cause"), json!(["ambiguous"]));
    let text =
        in_a_line(&desk.run("olymp grade class --quick --task cups --roster list.txt").stdout);
    assert!(text.contains("It fits: Jan Lis, Jan Nowak."), "{text}");
    assert!(text.contains("Ona Vilk: taken to be the pupil whose files are named Ona."), "{text}");
}

#[test]
fn a_roster_that_cannot_be_used_is_refused_with_the_cause() {
    let desk = class_of(&["Jan/cups.c"]);
    for (content, complaint) in [
        (&b"PK\x03\x04\x14\0\0\0"[..], "Save the roster as CSV"),
        (b"\n\n", "names no pupil"),
        (b"Jan;Lis;ill\nOna;Vilk;here\n", "which columns"),
        (&[b'a'; 300_000], "256 KB"),
    ] {
        desk.write("list.csv", content)
            .run("olymp grade class --roster list.csv")
            .exits(2)
            .complains(complaint);
    }
    let ran =
        desk.write("list.csv", "Jan").run("olymp grade class --roster list.csv --table list.csv");
    ran.exits(2).complains("the same file");
}

#[test]
fn a_lithuanian_roster_from_an_older_excel_is_read() {
    let desk = class_of(&["Šarūnas Žukas/cups.c"]);
    desk.write("3B.csv", encoding_rs::WINDOWS_1257.encode("Vardas;Pavardė\r\nŠarūnas;Žukas\r\n").0);
    assert_eq!(totals(&graded(&desk, "--roster 3B.csv --lang lt")), "Šarūnas Žukas 0");
}

#[test]
fn a_listed_pupil_is_found_below_any_folder() {
    let paths = [
        "autumn/Jan Nowak/cups.c",
        "autumn/Guest/cups.c",
        "spring/Jan Nowak/kwa.c",
        "Rasa/Ona Vilk cups.c",
    ];
    let desk = class_of(&paths);
    desk.write("list.txt", "Jan Nowak\nOna Vilk\n");
    assert_eq!(
        totals(&graded(&desk, "--roster list.txt")),
        "Jan Nowak 0, Ona Vilk null, Guest 0, Rasa 0"
    );
    let desk = class_of(&["Adam/cups.c", "Adam/Jan Nowak/cups.c", "Ewa Lis/Jan Nowak/cups.c"]);
    desk.write("list.txt", "Jan Nowak\n");
    assert_eq!(totals(&graded(&desk, "--roster list.txt")), "Jan Nowak null, Adam null, Ewa Lis 0");
    let desk = class_of(&["week1/Jan Nowak/cups.c", "week2/Jan Nowak/kwa.c"]);
    assert_eq!(totals(&graded(&desk, "")), "Jan Nowak 0");
}
