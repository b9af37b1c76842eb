//! Whose each file is.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use serde_json::{Value, json};

use super::{BROKEN, CUPS, class, class_of, each, graded, totals};
use crate::support::Desk;

/// Each pupil's name with the tasks that they have a file for.
fn rows(desk: &Desk) -> Vec<String> {
    let row = |pupil: &Value| {
        let tasks = Vec::from_iter(pupil["points"].as_object().unwrap().keys().cloned());
        format!("{}: {}", pupil["name"].as_str().unwrap(), tasks.join(" "))
    };
    graded(desk, "")["pupils"].as_array().unwrap().iter().map(row).collect()
}

fn rows_of(paths: &[&str]) -> Vec<String> {
    rows(&class_of(paths))
}

/// Each pupil's name with the number of their files that count, or would.
fn versions_of(paths: &[&str]) -> String {
    let report = graded(&class_of(paths), "--task cups");
    let row = |pupil: &Value| {
        let doubled = pupil["not_graded"][0]["files"].as_array().map_or(0, Vec::len);
        let count = doubled + pupil["solutions"].as_array().unwrap().len();
        format!("{} {count}", pupil["name"].as_str().unwrap())
    };
    Vec::from_iter(report["pupils"].as_array().unwrap().iter().map(row)).join(", ")
}

#[test]
fn a_pupil_is_a_folder_or_a_files_name() {
    let paths = [
        "Łucja Żak/lekcja 1/CUPS.C",
        "Łucja Żak/kwa/src/main.c",
        "kowalski_cups.c",
        "Kowalski - Próg kwalifikacyjny (1).c",
        "Žemaitė-pabire_akmenukai.C",
        "Z\u{30C}emaite\u{307} FR_17_06.c.txt",
        "Lis/kubki.c",
        "cups.c",
    ];
    let expected = [
        "cups.c: cups",
        "Kowalski: cups threshold",
        "Lis: cups",
        "Łucja Żak: cups threshold",
        "Žemaitė: cups pebbles",
    ];
    assert_eq!(rows_of(&paths), expected);
}

#[test]
fn folders_of_tasks_and_wrapping_folders_are_no_pupils() {
    let both = ["Jan: cups threshold", "Ola: cups"];
    assert_eq!(rows_of(&["cups/Jan.c", "cups/Ola/main.c", "kwa/jan.c"]), both);
    assert_eq!(rows_of(&["1-cups/Jan.c", "1-cups/Ola.c", "2-kwa/Jan.c"]), both);
    let wrapped = ["usb/3B/Jan/cups.c", "usb/3B/Jan/kwa.c", "usb/3B/Ola/cups.c", "usb.zip"];
    assert_eq!(rows_of(&wrapped), both);
    assert_eq!(rows_of(&["3B/Jan/cups.c", "3B/Jan/kwa.c"]), both[..1]);
    assert_eq!(rows_of(&["Jan/cups/a.c", "Jan/kwa/b.c"]), both[..1]);
    assert_eq!(rows_of(&["9-cups/main.c", "10-cups/main.c"]), ["9: cups", "10: cups"]);
}

#[test]
fn a_moodle_download_keeps_namesakes_apart() {
    let paths = [
        "cups/Jan Nowak_11_assignsubmission_file_/a.c",
        "cups/Jan Nowak_12_assignsubmission_file_/a.c",
        "cups/Ona Ūsaitė_13_assignsubmission_file_/a.c",
        "kwa/Ona Ūsaitė_57_assignsubmission_file_mano.c",
    ];
    let expected = ["Jan Nowak (11): cups", "Jan Nowak (12): cups", "Ona Ūsaitė: cups threshold"];
    assert_eq!(rows_of(&paths), expected);
}

#[test]
fn a_name_need_not_be_utf_8_and_cannot_steer_the_terminal() {
    let desk = class(&[("\x1b[2JEve/cups.c", BROKEN)]);
    let in_windows_1250 = OsStr::from_bytes(b"Pawe\xB3 Wi\x9Cniewski_cups.c");
    fs::write(desk.path("class").join(in_windows_1250), CUPS).unwrap();
    let ran = desk.run("CLICOLOR_FORCE=1 olymp grade class --quick");
    ran.exits(0).says("\nPaweł Wiśniewski   100    100\n").says("\\u{1b}[2JEve");
    assert!(!ran.stdout.contains("\x1b[2J"));
}

#[test]
fn a_folder_counts_once_however_many_links_lead_to_it() {
    let desk = class(&[("Zofia/cups.c", BROKEN)]);
    // There are 3^20 paths to the last folder.
    let maze = "for n in $(seq 20); do mkdir -p maze/$n maze/$((n + 1));
        for name in x y z; do ln -s ../$((n + 1)) maze/$n/$name; done; done";
    desk.run(&format!("{maze}; ln -s ../maze/1 class/Maze; ln -s Zofia class/Adam")).exits(0);
    let pupils = &graded(&desk, "")["pupils"];
    assert_eq!(each(pupils, "name"), json!(["Adam", "Maze", "Zofia"]));
    assert_eq!(each(pupils, "total"), json!([null, null, 0]));
    assert_eq!(each(&pupils[0]["not_graded"], "reason"), json!(["it is a link to Zofia"]));
}

#[test]
fn a_remark_or_a_copys_number_makes_no_new_pupil() {
    let piotr = ["Piotr Wilk.c", "Piotr Wilk poprawione.c", "Piotr Wilk (drugi raz).c"];
    assert_eq!(versions_of(&piotr), "Piotr Wilk 3");
    assert_eq!(
        versions_of(&["Anna Maria.c", "Anna Maria Lis.c"]),
        "Anna Maria 1, Anna Maria Lis 1"
    );
    assert_eq!(versions_of(&["cups (11).c", "Ona cups.c"]), "cups (11).c 1, Ona 1");
}

#[test]
fn google_classroom_puts_the_name_last() {
    let ona = ["kod - Ona Vilk.c", "namu darbas - Ona Vilk.c", "bandymas - Ona Vilk(1).c"];
    assert_eq!(versions_of(&ona), "Ona Vilk 3");
    let downloads = [
        "HW1-20260209T080041Z-001/HW1/a - Ona Vilk.c",
        "HW2-20260210T080041Z-1-001/HW2/a - Jan Lis.c",
    ];
    assert_eq!(versions_of(&downloads), "Jan Lis 1, Ona Vilk 1");
    let names_first = ["Lis - Two Sum.c", "Nowak - Two Sum.c", "Ona/A - Big Sum.c"];
    assert_eq!(versions_of(&names_first), "Lis - Two Sum 1, Nowak - Two Sum 1, Ona 1");
}

#[test]
fn canvas_and_blackboard_put_the_name_among_numbers() {
    let canvas = [
        "wilkpiotr_7202_990021_a.c",
        "wilkpiotr_7202_990022_b.c",
        "lisewa_LATE_7203_990023_a.c",
        "late/żakjan_7204_990024_a.c",
        "żakjan_7205_text.html",
        "cups_2026_209_Ona.c",
    ];
    let expected = "2026_209_Ona 1, lisewa 1, wilkpiotr 2, żakjan (7204) 1, żakjan (7205) 1";
    assert_eq!(versions_of(&canvas), expected);
    let blackboard = [
        "Homework_2_pwilk_attempt_2026-02-09-08-00-41_a.c",
        "Homework_2_pwilk_attempt_2026-02-09-08-00-41_b.c",
        "Homework_2_pwilk_attempt_2026-02-09-08-00-41.txt",
        "Homework_2_a_lis_attempt_2026-02-09-09-00-00_a.c",
        "Homework_2_e_lis_attempt_2026-02-09-09-00-00_a.c",
    ];
    assert_eq!(versions_of(&blackboard[..3]), "pwilk 2");
    assert_eq!(versions_of(&blackboard), "a_lis 1, e_lis 1, pwilk 2");
}

#[test]
fn of_a_download_from_teams_only_what_was_submitted_counts() {
    let desk = class(&[
        ("Student Work/Submitted files/Ona/HW/Version 1/a.c", CUPS),
        ("Student Work/Submitted files/Jonas/HW/Version 1/a.c", BROKEN),
        ("Student Work/Working files/Ona/HW/a.c", BROKEN),
        ("Student Work/Working files/Rasa/HW/a.c", CUPS),
    ]);
    let report = graded(&desk, "--task cups");
    assert_eq!(totals(&report), "Jonas 0, Ona 100, Rasa null");
    assert!(report["pupils"][2]["not_graded"].to_string().contains("never handed in"), "{report}");
    assert_eq!(versions_of(&["Working files/Ona/HW/a.c"]), "Ona 1");
}

#[test]
fn several_downloads_from_moodle_may_stand_side_by_side() {
    let paths = [
        "INF-Monday-71/Ona_5_assignsubmission_file_/a.c",
        "INF-Monday-71/Jonas_6_assignsubmission_file_/a.c",
        "INF-Monday-71/index.html",
        "INF-Friday-72/Ona_9_assignsubmission_file_/a.c",
    ];
    assert_eq!(versions_of(&paths), "Jonas 1, Ona 2");
}

#[test]
fn a_document_with_a_pupils_name_gets_a_row() {
    let papers = ["Lista uczniów.pdf", "README.txt", "notes.txt"];
    let desk = class_of(&[&papers[..], &["Tomas Vilk.docx", "Ona.c"]].concat());
    let report = graded(&desk, "--task cups");
    assert_eq!(totals(&report), "Ona 0, Tomas Vilk null");
    assert_eq!(report["passed_over"], json!(papers));
}
