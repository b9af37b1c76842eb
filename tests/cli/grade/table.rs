//! The file of `--table`.

use super::{BROKEN, CUPS, class, class_of, graded};

#[test]
fn points_are_numbers_and_names_are_text_in_both_formats() {
    let desk = class(&[("=1+1/cups.c", CUPS), ("Żak; \"Ūla\"/kwa.c", BROKEN)]);
    graded(&desk, "--table T.CSV");
    let lines = [
        "\u{FEFF}\"pupil\";\"threshold\";\"cups\";\"total\";\"not graded\";\"failures\"\r\n",
        "\"'=1+1\";\"\";100;100;\"\";\"\"\r\n",
        "\"Żak; \"\"Ūla\"\"\";0;\"\";0;\"\";\"threshold: CE\"\r\n",
    ];
    assert_eq!(desk.read("T.CSV"), lines.concat());

    graded(&desk, "--table t.xlsx");
    desk.run("python3 -m zipfile -e t.xlsx t").exits(0);
    let [sheet, texts] =
        ["worksheets/sheet1", "sharedStrings"].map(|part| desk.read(&format!("t/xl/{part}.xml")));
    assert!(texts.contains("<t>=1+1</t>") && texts.contains("Żak; \"Ūla\""), "{texts}");
    assert!(sheet.contains(r#"<c r="A2" t="s">"#) && !sheet.contains("<f>"), "{sheet}");
    assert!(sheet.contains(r#"<c r="C2"><v>100</v></c><c r="D2"><v>100</v></c>"#), "{sheet}");
}

#[test]
fn a_csv_file_guards_every_name_that_a_spreadsheet_would_change() {
    let paths =
        ["+48/cups.c", "007/cups.c", "1-2/cups.c", "12/cups.c", "3B Jan/cups.c", "@x/cups.c"];
    let desk = class_of(&paths);
    graded(&desk, "--table t.csv");
    let table = desk.read("t.csv").replace('"', "");
    let mut names = Vec::from_iter(table.lines().skip(1).filter_map(|row| row.split(';').next()));
    names.sort();
    assert_eq!(names, ["'+48", "'007", "'1-2", "'@x", "12", "3B Jan"]);
}

#[test]
fn only_an_explicit_language_changes_the_table_and_never_its_headings() {
    let desk = class_of(&["Jan/cups.c", "Ona/cups.js", "Rasa/cups.rs"]);
    desk.script("rustc", "exit 1");
    let grade = |options| {
        desk.run(&format!("PATH=$PWD:$PATH LANG=pl_PL.UTF-8 olymp grade class --quick {options}"))
    };
    grade("--table en.csv").says("uczeń").says("olymp nie kompiluje plików .js");
    grade("--table lt.csv --lang lt").says("mokinys");
    grade("--json").says("olymp does not build .js files");
    let [english, lithuanian] = ["en.csv", "lt.csv"].map(|name| desk.read(name));
    assert!(english.contains("olymp does not build .js files"), "{english}");
    assert!(english.contains("cups.rs: the computer that grades cannot"), "{english}");
    assert!(lithuanian.contains("olymp nekompiliuoja .js failų"), "{lithuanian}");
    assert_eq!(english.lines().next(), lithuanian.lines().next());
}

#[test]
fn a_table_replaces_only_a_table_of_olymps() {
    let desk = class_of(&["Jan/cups.c"]);
    for name in ["t.csv", "t.xlsx", "t.csv", "t.xlsx"] {
        graded(&desk, &format!("--table {name}"));
    }
    desk.write("register.csv", "pupil;January\nJan;5\n").write("register.xlsx", "no workbook");
    desk.write("wider.csv", desk.read("t.csv").replace("CE\"", "CE\";late"));
    desk.write(
        "noted.csv",
        desk.read("t.csv").replace("pupil\";", "pupil\";note;").replace("Jan\";", "Jan\";late;"),
    );
    desk.write("bonus.csv", desk.read("noted.csv").replace("late", "5"));
    let add_a_cell =
        r#"sed -i 's|</row></sheetData>|<c r="G2"><v>5</v></c>&|' xl/worksheets/sheet1.xml"#;
    let zip = "python3 -m zipfile";
    desk.run(&format!("{zip} -e t.xlsx t && cd t && {add_a_cell} && {zip} -c ../wider.xlsx *"))
        .exits(0);
    for name in
        ["register.csv", "register.xlsx", "wider.csv", "wider.xlsx", "noted.csv", "bonus.csv"]
    {
        let ran = desk.run(&format!("cp {name} before; olymp grade class --table {name}"));
        assert_eq!(ran.exits(2).complains("more than a table of olymp's").stdout, "");
        desk.run(&format!("cmp {name} before")).exits(0);
    }
}
