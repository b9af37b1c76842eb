//! The pages of `--feedback`.

use super::{BROKEN, CUPS, class, class_of, graded, totals};
use crate::support::{Desk, names_in};

#[test]
fn a_pupils_page_has_the_findings_beside_the_source_and_nothing_of_a_classmate() {
    let uncapped =
        CUPS.replace("left > p ? p : left", "left") + "// </code><script>alert(1)</script>\n";
    let desk =
        class(&[("<b>Jan/cups.c", &uncapped), ("Ola/cups.c", &(uncapped.clone() + "// hers"))]);
    desk.run("olymp grade class --feedback out/pages --lang pl").exits(0);
    assert_eq!(names_in(&desk.path("out/pages")), ["Ola.html", "b-Jan.html", "index.html"]);
    let [page, index] = ["b-Jan", "index"].map(|name| desk.read(&format!("out/pages/{name}.html")));
    for wanted in [r#"lang="pl""#, "0 na 100 pkt", "[no-cap]", "Poprawna odpowiedź", "total += x;"]
    {
        assert!(page.contains(wanted), "{wanted}: {page}");
    }
    for unwanted in ["Ola", "hers", "<script", "<b>Jan", "href=", "src=", ">page-"] {
        assert!(!page.contains(unwanted), "{unwanted}: {page}");
    }
    assert!(index.contains(r#"<a href="b-Jan.html">"#) && index.contains("no-cap, 2 uczniów"));
    assert!(!index.contains("<b>Jan") && !index.contains(">page-"), "{index}");
}

#[test]
fn no_page_gives_a_secret_test_away() {
    let desk = Desk::new();
    desk.write("sum/problem.yaml", "name: Sum\n");
    for (test, input, answer) in [("sample/1", "1 2", "3"), ("secret/1", "731 -4096", "-3365")] {
        desk.write(&format!("sum/data/{test}.in"), format!("{input}\n"));
        desk.write(&format!("sum/data/{test}.ans"), format!("{answer}\n"));
    }
    let read = "line = input()\na, b = map(int, line.split())\n";
    desk.write("class/Crash.py", format!("{read}print(3 if a == 1 else int(line))"))
        .write("class/Sample.py", format!("{read}print(a + b + 40 + 2)"))
        .write("class/Wrong.py", format!("{read}print(a + abs(b))"));
    for options in ["--quick", ""] {
        let ran =
            desk.run(&format!("olymp grade class --task sum --feedback pages --json {options}"));
        ran.exits(0).says("731 -4096").says("-3365").says("4827");
        for pupil in ["Crash", "Sample", "Wrong"] {
            let page = desk.read(&format!("pages/{pupil}.html"));
            assert!(!["731", "4096", "3365", "4827"].iter().any(|it| page.contains(it)), "{page}");
        }
        assert!(desk.read("pages/Sample.html").contains("found     45"));
        assert!(desk.read("pages/Wrong.html").contains("The tests are secret"));
    }
    let marked = r#"<code data-line="3" class="marked">"#;
    let page = desk.read("pages/Crash.html");
    assert!(page.contains(marked) && page.contains("what is read is not a number"), "{page}");
}

#[test]
fn pages_replace_only_pages_and_are_no_pupils_files() {
    let desk = class_of(&["Jan/cups.c", "Ona/cups.c"]);
    for _ in ["first run", "with the pages in the folder"] {
        assert_eq!(totals(&graded(&desk, "--feedback class/pages")), "Jan 0, Ona 0");
    }
    assert_eq!(totals(&graded(&desk, "")), "Jan 0, Ona 0");

    desk.write("site/index.html", "mine")
        .run("mkdir linked; ln -s ../class/Ona/cups.c linked/Jan.html");
    for (folder, file) in [("site", "index.html"), ("linked", "Jan.html")] {
        let ran = desk.run(&format!("olymp grade class --feedback {folder}"));
        assert_eq!(ran.exits(2).complains(file).stdout, "");
        assert_eq!(names_in(&desk.path(folder)), [file]);
    }
    assert_eq!([desk.read("site/index.html"), desk.read("class/Ona/cups.c")], ["mine", BROKEN]);
}

#[test]
fn files_that_may_be_a_classmates_are_not_named() {
    let desk = class_of(&["Jan/cups/private.c"]);
    graded(desk.write("list.txt", "Jan Lis\nJan Nowak\n"), "--roster list.txt --feedback pages");
    let [listed, unknown] = ["Jan-Lis", "Jan"].map(|name| desk.read(&format!("pages/{name}.html")));
    assert!(listed.contains("Ask your teacher") && !listed.contains("private"), "{listed}");
    assert!(unknown.contains("private") && !unknown.contains("Nowak"), "{unknown}");
}

#[test]
fn a_link_brings_no_file_of_the_coachs_onto_a_page() {
    let desk = class_of(&["Ona/kwa.c"]);
    desk.write("mine/a.c", "#error swordfish").run("mkdir class/Jan class/Ola").exits(0);
    let links = "ln -s ../../mine class/Jan/cups; ln -s ../../mine/a.c class/Ola/a.c";
    desk.run(&format!("{links}; olymp grade class --feedback pages")).exits(0).says("swordfish");
    desk.run("grep -l swordfish pages/Jan.html pages/Ola.html").exits(1);
}

#[test]
fn an_edited_page_stays_and_a_new_one_is_written_beside_it() {
    let desk = class_of(&["Jan/cups.c", "Ona/cups.c"]);
    let grade = || desk.run("olymp grade class --quick --feedback pages");
    grade().exits(0);
    let edited = desk.read("pages/Jan.html").replace("</body>", "<p>See me.</p></body>");
    desk.write("pages/Jan.html", &edited);
    assert_eq!(grade().exits(0).stderr, "");
    assert_eq!(names_in(&desk.path("pages")), ["Jan.html", "Ona.html", "index.html"]);

    for version in ["second", "third"] {
        desk.write("class/Jan/cups.c", version).write("class/Ona/cups.c", version);
        grade().exits(0).complains("The new page is pages/Jan.new.html");
        assert_eq!(desk.read("pages/Jan.html"), edited);
        assert!(
            ["Jan.new", "Ona"]
                .iter()
                .all(|it| desk.read(&format!("pages/{it}.html")).contains(version))
        );
    }
    assert!(desk.read("pages/index.html").contains("href=\"Jan.new.html\""));
}

#[test]
fn the_page_of_a_pupil_who_has_left_is_put_away() {
    let desk = class_of(&["Ona/cups.c"]);
    desk.write("pages/mine.html", "mine");
    for _ in 0..2 {
        graded(desk.write("class/Jan/cups.c", BROKEN), "--feedback pages");
        desk.run("rm -r class/Jan; olymp grade class --feedback pages").complains("pages/earlier");
    }
    assert_eq!(names_in(&desk.path("pages")), ["Ona.html", "earlier", "index.html", "mine.html"]);
    assert_eq!(names_in(&desk.path("pages/earlier")), ["Jan.html", "Jan.more.html"]);
}
