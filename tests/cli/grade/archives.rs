//! Zips, as the class's folder and inside it.

use serde_json::{Value, json};

use super::{BROKEN, CUPS, class, class_of, each, graded, totals};
use crate::support::{Desk, names_in};

/// Puts a zip of a folder's content in its place.
fn pack(desk: &Desk, folder: &str) {
    let zip = r#"python3 -m zipfile -c "../${PWD##*/}.zip" *"#;
    desk.run(&format!("(cd '{folder}' && {zip}) && rm -r '{folder}'")).exits(0);
}

#[test]
fn a_zip_is_graded_as_a_folder_and_so_are_those_in_it() {
    let desk = class(&[
        ("Jonas_6_assignsubmission_file_/darbas/cups/main.c", BROKEN),
        ("Ona_5_assignsubmission_file_/project/src/a.c", "#include \"../cups.h\""),
        ("Ona_5_assignsubmission_file_/project/cups.h", CUPS),
    ]);
    for folder in [
        "class/Jonas_6_assignsubmission_file_/darbas",
        "class/Ona_5_assignsubmission_file_/project",
        "class",
    ] {
        pack(&desk, folder);
    }
    let ran = desk.run("olymp grade class.zip --quick --json");
    let report: Value = serde_json::from_str(&ran.exits(0).stdout).unwrap();
    assert_eq!(totals(&report), "Jonas 0, Ona 100");
    let file = "Jonas_6_assignsubmission_file_/darbas.zip/cups/main.c";
    assert_eq!(report["pupils"][0]["solutions"][0]["file"], file);
    assert!(!ran.stdout.contains("scratch"), "{}", ran.stdout);
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
fn a_build_reads_nothing_of_a_classmates_in_a_zip() {
    // The two zips of the pupils are unpacked side by side, under numbers.
    let neighbours = (0..9).map(|it| {
        format!("#if __has_include(\"../{it}/own.h\")\n#include \"../{it}/own.h\"\n#endif\n")
    });
    let desk = class(&[
        ("Ada/cups.c", "#include \"../Eva/cups.c\""),
        ("Eva/cups.c", CUPS),
        ("Jan/cups.c", &String::from_iter(neighbours)),
        ("Ona/cups.c", "#include \"own.h\""),
        ("Ona/own.h", CUPS),
    ]);
    ["class/Jan", "class/Ona", "class"].iter().for_each(|folder| pack(&desk, folder));
    desk.run("mkdir class; mv class.zip class/3B.zip").exits(0);
    assert_eq!(totals(&graded(&desk, "")), "Ada 0, Eva 100, Jan 0, Ona 100");
    assert_eq!(totals(&graded(&desk, "--no-sandbox")), "Ada 100, Eva 100, Jan 100, Ona 100");
}

#[test]
fn a_zip_keeps_the_times_of_its_files() {
    let desk = class_of(&["Jan/cups/a.c", "Jan/cups/b.c", "Jan/cups.c"]);
    let touch =
        "export TZ=UTC; cd class/Jan; touch -d 2024-02-29 cups/a.c; touch -d 2023-12-31 cups/b.c";
    desk.run(&format!("{touch}; python3 -m zipfile -c cups.zip cups; rm -r cups")).exits(0);
    for (time, newest) in
        [("2024-02-28 23:59Z", "Jan/cups.zip/cups/a.c"), ("2024-02-29 00:01Z", "Jan/cups.c")]
    {
        desk.run(&format!("touch -d '{time}' class/Jan/cups.c")).exits(0);
        assert_eq!(graded(&desk, "--keep newest")["pupils"][0]["solutions"][0]["file"], newest);
    }
}

#[test]
fn a_bad_zip_costs_only_its_own_pupil() {
    let desk = class_of(&["Zofia/cups.c"]);
    let make = r#"
import io, zipfile
def zipped(files):
    held = io.BytesIO()
    with zipfile.ZipFile(held, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return held.getvalue()
deep = zipped({"cups.c": ""})
for _ in range(4):
    deep = zipped({"in.zip": deep})
huge = bytearray(zipped({"cups.c": "x"}))
huge[huge.index(b"PK\1\2") + 27] = 0x7F
for pupil, content in [("Deep", deep), ("Empty", zipped({})), ("Huge", huge), ("Out", zipped({"../x.c": ""}))]:
    open(f"class/{pupil}.zip", "wb").write(content)
"#;
    desk.write("make.py", make).run("python3 make.py").exits(0);
    let report = graded(&desk, "");
    assert_eq!(totals(&report), "Deep null, Empty null, Huge null, Out null, Zofia 0");
    for (row, why) in
        ["limit of 4 archives", "is empty", "limit of 512 MB", "leads out"].iter().enumerate()
    {
        let ungraded = &report["pupils"][row]["not_graded"];
        assert_eq!(each(ungraded, "cause"), json!(["no-source"]));
        assert!(ungraded.to_string().contains(why), "{ungraded}");
    }
}
