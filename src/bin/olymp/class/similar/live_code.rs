//! Leaves out of a program what it never uses, such as most of a contest template.

use std::collections::HashSet;
use std::ops::Range;

use crate::languages::Source;
use crate::patterns::{captured, pattern};
use crate::syntax::{Node, Part, Role, Tree};

/// A runtime calls these by itself.
const ENTRIES: &str = r"^(main|run|__\w+__)$";
/// The name of a macro or of a type's alias, which the tree does not show.
const ALIAS: &str = r"^(?:#\s*define|using)\s+(\w+)\s*[(=\s]|^typedef\b[^{]*\b(\w+)\s*;$";

/// A function, a class, a macro or a global variable.
struct Definition {
    /// In lower case, as are all words here.
    names: Vec<String>,
    range: Range<usize>,
    /// The class that it belongs to.
    outer: Option<usize>,
}

/// The source's code, without each definition that nothing in use names.
pub fn of(source: &Source) -> String {
    let Some(tree) = Tree::parse(source.language.id, &source.text) else {
        return source.code.clone();
    };
    let mut definitions = Vec::new();
    tree.root().children().for_each(|node| collect(node, None, &mut definitions));
    // Each byte belongs to the innermost definition around it, and the rest to the program itself.
    let mut owners = vec![None; source.code.len()];
    for (index, definition) in definitions.iter().enumerate() {
        owners[definition.range.clone()].fill(Some(index));
    }
    let mut words = vec![Vec::new(); definitions.len()];
    let mut used = HashSet::new();
    for word in pattern(r"\w+").find_iter(&source.code) {
        match owners[word.start()] {
            Some(owner) => words[owner].push(word.as_str().to_lowercase()),
            None => _ = used.insert(word.as_str().to_lowercase()),
        }
    }
    let is_live = live_ones(&definitions, words, used);
    let kept = source
        .code
        .char_indices()
        .filter(|&(at, it)| it == '\n' || owners[at].is_none_or(|owner| is_live[owner]));
    kept.map(|(_, letter)| letter).collect()
}

/// `words` are those of each definition, and `used` those of the code outside them all.
fn live_ones(
    definitions: &[Definition],
    mut words: Vec<Vec<String>>,
    mut used: HashSet<String>,
) -> Vec<bool> {
    let entry = pattern(ENTRIES);
    used.extend(
        definitions.iter().flat_map(|it| &it.names).filter(|it| entry.is_match(it)).cloned(),
    );
    for main in definitions.iter().filter(|it| it.names == ["main"]) {
        let classes = std::iter::successors(main.outer, |&class| definitions[class].outer);
        used.extend(classes.flat_map(|class| definitions[class].names.clone()));
    }
    let mut is_live = vec![false; definitions.len()];
    loop {
        let before = used.len();
        for (index, Definition { names, outer, .. }) in definitions.iter().enumerate() {
            is_live[index] = outer.is_none_or(|class| is_live[class])
                && names.iter().any(|it| used.contains(it));
            if is_live[index] {
                used.extend(words[index].drain(..));
            }
        }
        if used.len() == before {
            return is_live;
        }
    }
}

/// Adds the definitions in `node`, each before those inside it.
fn collect(node: Node, mut outer: Option<usize>, definitions: &mut Vec<Definition>) {
    let names = names_of(node);
    if !names.is_empty() {
        let is_template =
            |parent: &Node| parent.text().starts_with("template") && parent.parent().is_some();
        let range = node.parent().filter(is_template).unwrap_or(node).range();
        definitions.push(Definition {
            names: names.iter().map(|it| it.to_lowercase()).collect(),
            range,
            outer,
        });
        outer = Some(definitions.len() - 1);
    }
    if [Role::Other, Role::Block].contains(&node.role()) {
        node.children().for_each(|child| collect(child, outer, definitions));
    }
}

fn names_of(node: Node<'_>) -> Vec<&str> {
    let is_declared = |name: &Node| name.plays(Part::Declared) || name.plays(Part::Label);
    match node.role() {
        Role::Function => node.name().map(Node::text).into_iter().collect(),
        Role::Declaration if node.all(Role::Function).count() == 0 => {
            node.all(Role::Name).filter(is_declared).map(Node::text).collect()
        }
        Role::Other | Role::Opaque => {
            let is_class =
                node.all(Role::Function).count() + node.all(Role::Declaration).count() > 0;
            let class = node
                .part(Part::Label)
                .filter(|_| is_class && !node.text().starts_with("namespace"));
            class
                .map(Node::text)
                .or_else(|| captured(node.text(), ALIAS).filter(|it| *it != "namespace"))
                .into_iter()
                .collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::path::Path;

    use crate::languages::{self, Source};

    #[test]
    fn what_nothing_in_use_names_is_left_out() {
        let project = Path::new(env!("CARGO_MANIFEST_DIR"));
        let any = Source::read(&project.join("build.rs"), languages::LANGUAGES[0]).unwrap();
        for (name, text) in [
            (
                "a.cpp",
                "using namespace std;\n#define dead1(x) x\n#define live1 1\ntypedef long dead2;\n\
                 using dead3 = int;\nint dead4[9];\nint dead5;\ntemplate <class dead6> struct dead7 { int dead9(); };\n\
                 struct live3 { int dead8() { return dead5; } int live4() { return live1; } };\n\
                 int main() { live3().live4(); }",
            ),
            (
                "a.py",
                "def dead1(): dead2()\nclass live1:\n  def __init__(s): live2()\n  def dead2(s): pass\ndef live2(): live3\nlive1()",
            ),
            (
                "a.java",
                "class live1 { static void dead1() {} static void live2() { live3(); } void main() { live2(); } }",
            ),
            (
                "a.pas",
                "program a; procedure dead1; begin end; procedure Live1; begin live2 end; begin live1 end.",
            ),
            ("a.rs", "fn dead1() {} fn live1() { live2() } fn main() { live1() }"),
        ] {
            let language = languages::of(name.as_ref()).unwrap();
            let code = super::of(&Source { language, ..any.clone() }.with_text(text.into()));
            assert_eq!(code.matches("live").count(), text.matches("live").count(), "{code}");
            assert!(!code.contains("dead"), "{code}");
        }
    }
}
