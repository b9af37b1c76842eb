//! Files that look like copies.

use serde_json::json;

use super::{BROKEN, CUPS, class, graded};

/// Only the words of a source count, so these need not compile.
fn unbuilt(source: &str) -> String {
    format!("{BROKEN} {source}")
}

#[test]
fn a_renamed_and_reformatted_copy_is_named() {
    let copy = CUPS.replace("total", "suma").replace("left", "reszta").replace(" x", " ile");
    let copy = copy.replace("&x", "&ile").replace("; ", ";\n// moje\n").replace(" = ", "=");
    let honest = "int main() { int n, p, q, s = 0, a; scanf(\"%d%d\", &n, &p);
        for (int i = 0; i < n; i++) { scanf(\"%d\", &a); s += a; } int v[2001];
        for (int i = n; i > 0; i--) { v[i] = s < p ? s : p; s -= v[i]; } scanf(\"%d\", &q);
        while (q--) { scanf(\"%d\", &a); printf(\"%d\\n\", v[a]); } }";
    let desk = class(&[("Ala.c", CUPS), ("Jan.c", &copy), ("Ola.c", &unbuilt(honest))]);
    let pair = json!({ "task": "cups", "pupils": ["Ala", "Jan"], "files": ["Ala.c", "Jan.c"], "percent": 100 });
    assert_eq!(graded(&desk, "--task cups")["similar"], json!([pair]));
    let ran = desk.run("olymp grade class --quick --task cups");
    ran.says("Ala, Jan: Ala.c and Jan.c (cups) are 100% alike.").says("This proves nothing");
}

#[test]
fn what_is_short_or_what_the_whole_class_has_is_no_copy() {
    let (given, short) =
        (unbuilt(CUPS), unbuilt("int main() { int a, b; scanf(\"%d %d\", &a, &b); }"));
    let paths = ["A/cups.c", "B/cups.c", "C/cups.c", "D/cups.c", "E/cups.c"];
    let desk = class(&paths.map(|path| (path, &*given)));
    desk.write("class/A/kwa.c", &short).write("class/B/kwa.c", &short);
    assert_eq!(graded(&desk, "")["similar"], json!([]));
}

#[test]
fn a_version_that_does_not_count_is_compared_too() {
    let copied = unbuilt(CUPS);
    let desk = class(&[
        ("Jan/v1.c", &copied),
        ("Jan/v2.c", BROKEN),
        ("Jan/v3.c", &copied),
        ("Piotr.c", &copied),
    ]);
    desk.run("touch -d 2020-01-01 class/Jan/v[13].c").exits(0);
    let similar = &graded(&desk, "--task cups --keep newest")["similar"];
    assert_eq!(super::each(similar, "files"), json!([["Jan/v1.c", "Piotr.c"]]));
}

#[test]
fn code_that_never_runs_does_not_count() {
    let template = CUPS.replace("main", "unused");
    let [ala, jan] = ["return 1;", "for (;;) puts(0);"]
        .map(|it| format!("{template}int main() {{ {it} {BROKEN}; }}"));
    assert_eq!(
        graded(&class(&[("Ala.c", &ala), ("Jan.c", &jan)]), "--task cups")["similar"],
        json!([])
    );
}
