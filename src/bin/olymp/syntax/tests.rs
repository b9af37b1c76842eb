//! One program in each language must look the same through the tables.

use super::{Part, Role, Sort, Tree, Variables};

const PROGRAMS: [(&str, &str); 6] = [
    (
        "c",
        "int a[9];\nint f(int n) { int s = 0;\nfor (int i = 0; i < n; i++)\n\
         if (a[i] > 2) s = s + g(i); else s = 1;\nreturn s; }",
    ),
    (
        "cpp",
        "#define rep(i, n) for (int i = 0; i < n; i++)\nint f(vector<int> &a, int n) { int s = 0;\n\
         rep(i, n)\nif (a[i] > 2) s = s + std::g(i); else s = 1;\nreturn s; }",
    ),
    (
        "java",
        "class A { int[] a;\nint f(int n) { int s = 0;\nfor (int i = 0; i < n; i++)\n\
         if (a[i] > 2) s = s + B.g(i); else s = 1;\nreturn s; } }",
    ),
    (
        "pascal",
        "var a: array[1..9] of word;\nprocedure f(n: word); var s, i: word; begin\n\
         for i := 1 to n do\nif A[i] > 2 then s := s + g(i) else s := 1;\nend; begin end.",
    ),
    (
        "python",
        "a = []\ndef f(n, s=0):\n for i in range(n):\n  if a[i] > 2: s = s + g(i)\n  else: s = 1\n",
    ),
    (
        "rust",
        "fn f(a: &[i32], n: usize) {\nlet mut s = 0;\nfor i in 0..n {\n\
         if a[i] > 2 { s = s + g!(i); } else { s = 1; }\n} }",
    ),
];

#[test]
fn every_language_shows_its_statements_calls_and_variables_alike() {
    for (language, text) in PROGRAMS {
        let tree = Tree::parse(language, text).unwrap();
        assert!(!tree.root().is_garbled(), "{language}");
        let branch = tree.all(Role::If).next().unwrap();
        assert_eq!(branch.condition().unwrap().text().to_lowercase(), "a[i] > 2", "{language}");
        assert_eq!(branch.enclosing(Role::Loop).unwrap().line(), 3, "{language}");
        assert_eq!(branch.enclosing(Role::Function).unwrap().name().unwrap().text(), "f");
        let otherwise = branch.part(Part::Else).unwrap().statements()[0];
        assert!(otherwise.is(Role::Action) && otherwise.text().contains("= 1"), "{language}");
        let call = branch.all(Role::Call).next().unwrap();
        assert_eq!(call.name().unwrap().text(), "g", "{language}");
        assert_eq!(call.part(Part::Argument).unwrap().text(), "i", "{language}");
        assert_eq!(call.ancestors().find(|it| it.is_statement()).unwrap().line(), 4, "{language}");

        let variables = Variables::of(&tree);
        let seen = variables.in_scope(call);
        let mut seen = Vec::from_iter(seen.iter().map(|it| (it.name(), it.sort)));
        seen.sort_by_key(|it| it.0);
        let numbers = ["i", "n", "s"].map(|name| (name, Sort::Number));
        assert_eq!(seen, [&[("a", Sort::Array(1))], &numbers[..]].concat(), "{language}");
    }
}

#[test]
fn an_inner_variable_hides_an_outer_one_until_its_block_ends() {
    let tree = Tree::parse("c", "int x;\nvoid f() { {\nint x, y; x++; }\nx--; }").unwrap();
    let variables = Variables::of(&tree);
    let names = Vec::from_iter(tree.all(Role::Increment).flat_map(|it| it.operands()));
    let lines = names.iter().map(|&name| variables.named(name).unwrap().declared.line());
    assert_eq!(Vec::from_iter(lines), [3, 1]);
    assert_eq!(variables.in_scope(names[1]).len(), 1);
}

#[test]
fn a_source_that_is_nested_too_deeply_is_not_parsed() {
    let text = format!("int x = {}1{};", "(".repeat(50_000), ")".repeat(50_000));
    assert!(Tree::parse("c", &text).is_none());
}
