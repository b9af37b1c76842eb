use super::ECHO;
use crate::support::Desk;

const SETTINGS: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem short-name="echo">
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>1500</time-limit>
      <memory-limit>134217728</memory-limit>
      <test-count>5</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests><test sample="true"/><test/><test/><test/><test/></tests>
    </testset>
  </judging>
  <assets>
    <checker name="std::wcmp.cpp"><source path="files/check.py"/></checker>
    <solutions>
      <solution tag="wrong-answer"><source path="solutions/b.py"/></solution>
      <solution tag="main"><source path="solutions/a.py"/></solution>
    </solutions>
  </assets>
</problem>
"#;

const GROUPS: &str = r#"<tests>
  <test group="a" points="10"/><test group="a" points="10"/><test group="b" points="30"/>
  <test group="c" points="20"/><test group="c" points="30"/>
</tests><groups>
  <group name="a" points-policy="complete-group"/>
  <group name="b" points-policy="complete-group" points="30">
    <dependencies><dependency group="a"/></dependencies>
  </group>
  <group name="c" points-policy="each-test">
    <dependencies><dependency group="b"/></dependencies>
  </group>
</groups>"#;

fn package() -> Desk {
    let desk = Desk::new();
    desk.write("p/problem.xml", SETTINGS).echo_tests(["p/tests/0#", "p/tests/0#.a"], 1..=5);
    desk.write("p/solutions/a.py", ECHO).write("p/solutions/b.py", "print(1)");
    desk
}

fn with_groups() -> String {
    SETTINGS.replace(r#"<tests><test sample="true"/><test/><test/><test/><test/></tests>"#, GROUPS)
}

#[test]
#[ignore = "needs 10 to 20 s"]
fn a_package_with_no_points_is_pass_or_fail() {
    let desk = package();
    desk.run("olymp inspect --verify p").exits(0).says("1.5 s").says("128 MB");
    assert_eq!([desk.score("p", ""), desk.score("p", "5")], [100.0, 0.0]);
    desk.reads_any_saving_of("p", "p/problem.xml");
    desk.write("p/problem.xml", SETTINGS.replace("wcmp", "rcmp4"));
    assert!(desk.accepts("p", "sed s/$/.00001/") && !desk.accepts("p", "sed s/$/.01/"));
    desk.run("rm p/tests/03.a").exits(0);
    desk.refuses("p", "03.a: it is missing");
    // A standard package leaves all its answers to the main solution.
    desk.run("rm p/tests/*.a").exits(0);
    assert!(desk.accepts("p", "cat") && !desk.accepts("p", "echo 1"));
}

#[test]
fn groups_have_policies_and_need_what_their_dependencies_need() {
    let desk = package();
    desk.write("p/problem.xml", with_groups());
    assert_eq!(["", "2", "3", "4"].map(|wrong| desk.score("p", wrong)), [100.0, 0.0, 20.0, 80.0]);
    let shared = with_groups().replace(r#"group="c" points"#, r#"group="c" unused"#);
    desk.write("p/problem.xml", shared.replace(r#"name="c""#, r#"name="c" points="8""#));
    assert_eq!(desk.score("p", "4"), 54.0);
    let checker = "import sys\ngot, right = (open(it).read() for it in sys.argv[2:])\n\
                   if got != right: print('points 7.5 close', file=sys.stderr); sys.exit(7)";
    desk.write("p/files/check.py", checker);
    desk.write("p/problem.xml", with_groups().replace(r#" name="std::wcmp.cpp""#, ""));
    assert_eq!(desk.score("p", "5"), 77.5);
}

#[test]
fn what_would_be_misjudged_is_refused() {
    let desk = package();
    let resource = r#"<files><resources><file><assets><asset name="solution"/></assets></file></resources></files>"#;
    for (old, new, words) in [
        ("<solutions>", "<interactor/><solutions>", "interactive"),
        ("<judging", r#"<judging run-count="2""#, "interactive"),
        ("<assets>", &format!("{resource}<assets>"), "grader"),
        ("1500", "soon", "line 5, <time-limit>"),
        (">5<", ">6<", "line 7, <test-count>"),
        ("tests/%02d<", "../p/tests/%02d<", "leads out of the package"),
        (r#"input-file="""#, r#"input-file="/in""#, "not a plain name"),
        ("each-test", "best-test", "best-test"),
        (r#"<dependency group="a""#, r#"<dependency group="z""#, "no group `z`"),
        ("<problem", r#"<!DOCTYPE a [<!ENTITY b "c">]><problem"#, "DTD"),
        ("</judging>", &"<a>".repeat(600_000), "problem.xml: "),
    ] {
        desk.refuses_with("p", "problem.xml", &with_groups().replace(old, new), words);
    }
}

#[test]
fn a_checkers_points_are_out_of_the_tests_own_and_a_scorer_is_refused() {
    let desk = package();
    let checker = "import sys\nis_right = open(sys.argv[2]).read() == open(sys.argv[3]).read()\n\
                   print('points', 30 if is_right else 5, file=sys.stderr)\nsys.exit(7)";
    desk.write("p/problem.xml", with_groups().replace("std::wcmp.cpp", ""))
        .write("p/files/check.py", checker);
    assert_eq!([desk.score("p", ""), desk.score("p", "1")], [100.0, 90.0]);
    desk.refuses_with(
        "p",
        "problem.xml",
        &SETTINGS.replace("<solutions>", "<scorer/><solutions>"),
        "a scorer",
    );
}
