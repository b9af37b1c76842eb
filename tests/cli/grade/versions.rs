//! Several files of one pupil for one task.

use serde_json::json;

use super::{BROKEN, CUPS, class, class_of, graded, in_a_line, totals};

#[test]
fn a_file_that_cannot_be_built_here_is_still_a_rival() {
    let desk = class(&[("Jan/cups.c", CUPS), ("Jan/cups.rs", "fn main() {}")]);
    let ran = desk.script("rustc", "exit 1").run("PATH=$PWD:$PATH olymp grade class --quick");
    ran.says("2 files for cups, which would score 100 and ?");
}

#[test]
fn the_coach_says_which_version_counts_and_the_report_which_did() {
    let desk = class(&[("Jan/cups.c", CUPS), ("Jan/cups v2.c", BROKEN)]);
    let report = graded(&desk, "--keep newest");
    assert_eq!(totals(&report), "Jan null");
    assert!(report.to_string().contains("do not tell which is the newest"), "{report}");

    desk.run("touch -d 2026-02-09 class/Jan/cups.c; touch -d 2026-02-10 class/Jan/*v2.c").exits(0);
    assert_eq!(totals(&graded(&desk, "")), "Jan null");
    let kept = json!({ "as": "newest", "over": [{ "file": "Jan/cups.c", "score": 100 }] });
    assert_eq!(graded(&desk, "--keep newest")["pupils"][0]["solutions"][0]["kept"], kept);
    let text = in_a_line(&desk.run("olymp grade class --quick --keep best").stdout);
    assert!(text.contains("Jan 100 100"), "{text}");
    assert!(text.contains("Jan/cups.c counts for cups, as the best version"), "{text}");
}

#[test]
fn a_platforms_order_counts_for_more_than_the_files_times() {
    let newest = [
        "Submitted files/Jan/HW/Version 10/a.c",
        "lisewa_7203_1000000_a.c",
        "HW_pwilk_attempt_2026-02-10-07-00-00_a.c",
    ];
    let desk = class_of(&newest);
    desk.run("find class -type f -exec touch -d 2020-01-01 {} +").exits(0);
    for older in [
        "Submitted files/Jan/HW/Version 9/a.c",
        "lisewa_7203_999999_b.c",
        "HW_pwilk_attempt_2026-02-09-08-00-41_b.c",
    ] {
        desk.write(&format!("class/{older}"), BROKEN);
    }
    let report = graded(&desk, "--task cups --keep newest");
    assert_eq!([0, 1, 2].map(|row| &report["pupils"][row]["solutions"][0]["file"]), newest);
}
