//! The small changes that could mend a solution, the likeliest first.

use std::ops::Range;

use super::lab::PRINTING;
use crate::languages::Source;
use crate::patterns::{matches, pattern};

/// A change of the source, in one place or in several alike.
pub struct Edit {
    pub changes: Vec<(Range<usize>, String)>,
}

/// A pattern whose first group is to be replaced, and what may take its place. There `$1` stands
/// for the group itself. The rules serve all languages; a change that does not compile is dropped.
type Rule = (&'static str, &'static [&'static str]);

/// Changes that only a large input may need.
const WIDENINGS: &[Rule] = &[
    (r"(?:^|[;({,]|static|const)\s*(unsigned int|unsigned|int)\s+[a-zA-Z_]", &["long long"]),
    (r"`(int)`|\((int)\)", &["long long"]),
    (r"\b(short(?: int)?|char)\s+\w+\s*[\[=,;]", &["int"]),
    (r"\b(float)\b", &["double"]),
    (r"\b(double|float)\s+\w+\s*=\s*0\b", &["long long"]),
    (r"\baccumulate\s*\(.*,\s*(0)\s*\)", &["0LL"]),
    (r"(?i)(?::|\bof)\s*(integer|longint|word|smallint)\b", &["int64"]),
];

const RULES: &[Rule] = &[
    // Slips of the pen.
    (r"\b(?:if|while)\s*\([^=<>!()]*[^=<>!+*/-](=)[^=]", &["=="]),
    (r"^\s*(?:for|if|while)\s*\((?:[^()]|\([^()]*\))*\)\s*(;)\s*\{?\s*$", &[""]),
    (r"^\s*[\w\[\]+ -]+(==)[^=].*;|[\w\]]\s*(=\+|=-)", &["=", "+=", "-="]),
    // Boundaries.
    (r"[^<](<)[^<=>]", &["<=", ">"]),
    (r"[^<](<=)", &["<", ">="]),
    (r"[^>=<-](>)[^>=]", &[">=", "<"]),
    (r"[^>](>=)", &[">", "<="]),
    (r"\b(upper_bound)\b", &["lower_bound"]),
    (r"\b(lower_bound)\b", &["upper_bound"]),
    (r"\b(bisect_right|bisect)\(", &["bisect_left"]),
    (r"\b(bisect_left)\(", &["bisect_right"]),
    // One too many, or one too few.
    (r"[\w)\]](\s*\+\s*1)\b[^.]", &["", " - 1", " + 2"]),
    (r"[\w)\]](\s*-\s*1)\b[^.]", &["", " + 1"]),
    (r"[\w)\]](\s*[+-]\s*2)\b[^.]", &[" + 1", " - 1"]),
    (r"[^\w.\s]\s*(0)\b[^.]", &["1"]),
    (r"\brange\(.*,\s*(0)\s*,\s*-1", &["-1"]),
    (r"(?:[=(\[,>]|\bto|\bdownto)\s*(1)\b[^.]", &["0"]),
    (r"\[([a-zA-Z_]\w*)\]\s*[^\s;,]|[<(]\s*\w+\[([a-zA-Z_]\w*)\]", &["$1 - 1", "$1 + 1"]),
    (
        r"(?:[^=<>!+*/-]=>?|\breturn|\bto)\s*([a-zA-Z_]\w*)\s*(?:;|,?\s*$|\bdo\b)",
        &["$1 + 1", "$1 - 1"],
    ),
    (r"\brange\((?:.*,\s*)?([a-zA-Z_][\w()]*)\)|\+\s*([a-zA-Z_]\w*)\s*[,)]", &["$1 + 1", "$1 - 1"]),
    (
        r"(?:\bcout\s*<<|\bprint(?:ln)?\(|\bwriteln\(|\x22\s*,)\s*([a-zA-Z_][\w.()\[\] -]*?)\s*(?:<<|\);?\s*$)",
        &["$1 + 1", "$1 - 1"],
    ),
    // The wrong operation.
    (r"[^=!<>](==)", &["!=", ">=", "<="]),
    (r"(!=)", &["==", "<"]),
    (r"\b(min)\s*\(", &["max"]),
    (r"\b(max)\s*\(", &["min"]),
    (r"(&&)", &["||"]),
    (r"(\|\|)", &["&&"]),
    (r"\b(and)\b", &["or"]),
    (r"\b(or)\b", &["and"]),
    (r"(\+=)", &["=", "-="]),
    (r"(-=)", &["+=", "="]),
    (r"(?:^|\))\s*\w+(?:\[[^=]*\])?\s*(=)[^=]", &["+="]),
    (r"^[^;]*[\w)\]]\s*(/)\s*[\w(][^;]*$", &["//"]),
    (r"[\w)\]]\s*(/)\s*[a-zA-Z(]", &["%"]),
    (r"[\w)\]]\s*(%)\s*[\w(]", &["/"]),
    (r"[\w)\]]\s*(\+)\s*[a-zA-Z(]", &["-"]),
    (r"[\w)\]]\s*(-)\s*[a-zA-Z(]", &["+"]),
    (r"\b(true)\b", &["false"]),
    (r"\b(false)\b", &["true"]),
    (r"\b(True)\b", &["False"]),
    (r"\b(False)\b", &["True"]),
    (r"\b(break)\b", &["continue"]),
    (r"\b(continue)\b", &["break"]),
    (r"^\s*(if)\b", &["while"]),
];

/// Names that bound a loop, such as N and Q, and names that index an array: each is easily taken
/// for another of its kind.
const KINDS_OF_NAMES: [&str; 2] = [
    r"\b(?:for|while)\s*\(.*?<=?\s*([a-zA-Z_]\w*)\s*[;)+-]|\brange\((?:\w+,\s*)?([a-zA-Z_]\w*)\b|\bto\s+([a-zA-Z_]\w*)|\bwhile\s*\((\w+)--",
    r"\[([a-zA-Z_]\w*)\s*[\]+-]",
];

/// If the failing input is large, each try is slow, so only the widenings are offered.
pub fn candidates(source: &Source, is_large: bool) -> Vec<Edit> {
    let code = without_brackets_of_types(&source.code);
    let mut edits = Vec::new();
    for rule in WIDENINGS {
        let each = Vec::from_iter(apply(&code, rule));
        let all = Vec::from_iter(each.iter().flat_map(|edit| edit.changes.clone()));
        edits.extend(each);
        edits.extend((all.len() > 1).then_some(Edit { changes: all }));
    }
    if is_large {
        return edits;
    }
    edits.extend(deletions(source, &code));
    edits.extend(RULES.iter().flat_map(|rule| apply(&code, rule)));
    edits.extend(KINDS_OF_NAMES.iter().flat_map(|kind| swaps(&code, kind)));
    edits.extend(exchanges(source, &code));
    edits
}

/// The first group that takes part in each match, line by line.
fn places(code: &str, wanted: &str) -> Vec<Range<usize>> {
    let (wanted, mut places, mut start) = (pattern(wanted), Vec::new(), 0);
    for line in code.split_inclusive('\n') {
        let is_preamble =
            matches!(line.split_whitespace().next(), Some("#include" | "import" | "use"));
        let found =
            wanted.captures_iter(line).filter_map(|found| found.iter().skip(1).flatten().next());
        places
            .extend(found.filter(|_| !is_preamble).map(|it| start + it.start()..start + it.end()));
        start += line.len();
    }
    places
}

fn apply(code: &str, &(wanted, replacements): &Rule) -> impl Iterator<Item = Edit> {
    places(code, wanted).into_iter().flat_map(move |place| {
        let old = &code[place.clone()];
        replacements
            .iter()
            .map(move |new| Edit { changes: vec![(place.clone(), new.replace("$1", old))] })
    })
}

/// Removes a statement that prints, or a `break`.
fn deletions(source: &Source, code: &str) -> Vec<Edit> {
    let nothing = if source.code.contains(';') { ";" } else { "pass" };
    let statements = places(code, r"^\s*([\w.:]+[^{}\n]*[;)]|break)\s*$").into_iter();
    let is_needless =
        |place: &Range<usize>| matches(&code[place.clone()], &format!(r"{PRINTING}|^break"));
    statements
        .filter(is_needless)
        .map(|place| Edit { changes: vec![(place, nothing.into())] })
        .collect()
}

/// Puts a statement after the one that follows it.
fn exchanges(source: &Source, code: &str) -> Vec<Edit> {
    let statements =
        places(code, r"^\s*(\w+(?:\[[^=]*\])?\s*(?:[-+:]?=[^=]|\+\+|--)[^{}\n]*?)\s*$");
    let are_neighbours =
        |pair: &&[Range<usize>]| code[pair[0].end..pair[1].start].trim().is_empty();
    let exchange = |pair: &[Range<usize>]| {
        let moved = |to: usize| (pair[to].clone(), source.text[pair[1 - to].clone()].to_owned());
        Edit { changes: vec![moved(0), moved(1)] }
    };
    statements.windows(2).filter(are_neighbours).map(exchange).collect()
}

fn swaps(code: &str, kind: &str) -> Vec<Edit> {
    let places = places(code, kind);
    let mut names = Vec::from_iter(places.iter().map(|place| &code[place.clone()]));
    names.sort_unstable();
    names.dedup();
    let swap = |place: &Range<usize>| {
        let others = names.iter().filter(|&&name| name != &code[place.clone()]);
        Vec::from_iter(others.map(|&name| Edit { changes: vec![(place.clone(), name.into())] }))
    };
    places.iter().flat_map(swap).collect()
}

/// In `vector<int>` the brackets are no comparisons, so they are turned into backticks.
fn without_brackets_of_types(code: &str) -> String {
    let generic = pattern(
        r"(?:\b(?:vector|pair|\w*map|\w*set|greater|less|array|\w*queue|deque|stack|tuple|template|\w+_cast|numeric_limits|[A-Z][a-z]\w*)\s*|::)<[\w\s:,*&<>\[\]]*>",
    );
    let hide = |found: &regex_lite::Captures| found[0].replace(['<', '>'], "`");
    generic.replace_all(code, hide).into()
}

impl Edit {
    pub fn applied_to(&self, source: &Source) -> Source {
        let mut text = source.text.clone();
        for (place, new) in self.changes.iter().rev() {
            text.replace_range(place.clone(), new);
        }
        source.with_text(text)
    }
}
