//! A mutant schema: one source that holds many changes, behind switches that are set when it runs.
//!
//! A switch stands at a site: a statement, a block, a condition, or a variable's starting value.
//! It also counts the steps of a run, so that a change which never ends costs next to nothing.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::edit::Change;
use crate::languages::{Switch, Switches};
use crate::syntax::{Node, Part, Role, Sort, Tree, Variables};

/// Code after one of these words is worked out by the compiler, where no switch can be set.
const FIXED: [&str; 4] = ["const", "constexpr", "consteval", "static"];

pub struct Schema<'t> {
    tree: &'t Tree,
    /// By the node's id, with the type if it is a value.
    sites: HashMap<usize, (&'static Switch, &'t str)>,
}

#[derive(Default)]
pub struct SchemaText {
    pub text: String,
    /// The lines that each change has there, with its number.
    pub places: Vec<(RangeInclusive<usize>, usize)>,
    line_ends: usize,
}

type Variants<'a, 't> = HashMap<usize, Vec<(usize, &'a Change<'t>)>>;

impl<'t> Schema<'t> {
    pub fn new(tree: &'t Tree, variables: &Variables<'t>, switches: &'static Switches) -> Self {
        let mut sites = HashMap::new();
        for node in tree.root().descendants() {
            let is_whole = !node.is_garbled() || node.is(Role::Block) && node.text().ends_with('}');
            // A `case` must stay right inside its `switch`, and `case 1 -> x;` gives a value.
            let follows_arrow = tree.text[..node.range().start].trim_end().ends_with("->");
            let is_block = node.is(Role::Block) && !node.is_in(Role::Switch);
            let is_statement = node.is_statement() && !node.is(Role::Declaration) && !follows_arrow;
            if is_whole && (is_block || is_statement) {
                sites.insert(node.id, (&switches.statement, ""));
            }
            // After `while (true)` a compiler knows that the code does not go on.
            let is_test = |it: &Node| !it.is(Role::Truth) && it.all(Role::Declaration).count() == 0;
            let condition = node.condition().filter(|_| is_whole && !node.is(Role::Conditional));
            sites.extend(condition.filter(is_test).map(|it| (it.id, (&switches.condition, ""))));
        }
        if let Some(switch) = &switches.value {
            sites.extend(values(variables, switch).map(|(it, name)| (it.id, (switch, name))));
        }
        for fixed in tree.root().descendants().filter(|&node| is_fixed(node)) {
            for node in fixed.descendants() {
                sites.remove(&node.id);
            }
        }
        Self { tree, sites }
    }

    /// The innermost site around a change. `None` if only a build of its own can make it.
    pub fn site_of(&self, change: &Change<'t>) -> Option<Node<'t>> {
        change.within.ancestors().find(|node| self.sites.contains_key(&node.id))
    }

    /// Each change comes with its number. A site's number is its node's id.
    pub fn with_changes(&self, changes: &[(usize, &Change<'t>)]) -> SchemaText {
        let mut variants = Variants::new();
        for &(number, change) in changes {
            if let Some(site) = self.site_of(change) {
                variants.entry(site.id).or_default().push((number, change));
            }
        }
        self.text_with(&variants, |site| site.id)
    }

    /// A site's number is its line.
    pub fn for_tracing(&self) -> String {
        self.text_with(&Variants::new(), Node::line).text
    }

    fn text_with(&self, variants: &Variants, number_of: fn(Node<'t>) -> usize) -> SchemaText {
        let (root, mut written) = (self.tree.root(), SchemaText::default());
        written.push(&self.tree.text[..root.range().start]);
        self.write(root, variants, number_of, &mut written);
        written.push(&self.tree.text[root.range().end..]);
        written
    }

    /// Whether a site inside it tells that it has run. A loop such as `for x in a` has no condition,
    /// and may never enter its body.
    fn is_told_inside(&self, node: Node) -> bool {
        node.is(Role::Block) || node.condition().is_some_and(|it| self.sites.contains_key(&it.id))
    }

    fn write(
        &self,
        node: Node<'t>,
        variants: &Variants,
        number_of: fn(Node<'t>) -> usize,
        written: &mut SchemaText,
    ) {
        let (text, own) = (&self.tree.text, variants.get(&node.id).map_or(&[][..], Vec::as_slice));
        let site =
            self.sites.get(&node.id).filter(|_| !own.is_empty() || !self.is_told_inside(node));
        let around = |template: &str, number: usize| {
            let (before, after) = template.split_once('$').unwrap_or((template, ""));
            let name = site.map_or("", |(_, name)| name);
            [before, after].map(|it| it.replace('#', &number.to_string()).replace("TYPE", name))
        };
        let [before, after] = around(site.map_or("", |it| it.0.original), number_of(node));
        written.push(&before);
        let mut done = node.range().start;
        for child in node.children().filter(|child| child.range().end <= node.range().end) {
            written.push(&text[done..child.range().start]);
            self.write(child, variants, number_of, written);
            done = child.range().end;
        }
        written.push(&text[done..node.range().end]);
        written.push(&after);
        let Some((switch, _)) = site else { return };
        for &(number, change) in own {
            let ([before, after], first) = (around(switch.variant, number), written.line_ends + 2);
            written.push(&format!("\n{before}{}{after}", change.applied_in(text, node.range())));
            written.places.push((first..=written.line_ends + 1, number));
        }
        written.push(&format!("\n{}", around(switch.end, 0)[0]));
    }
}

impl SchemaText {
    fn push(&mut self, text: &str) {
        self.text += text;
        self.line_ends += text.matches('\n').count();
    }
}

/// What local numbers start as, in a declaration or at the head of a loop. Each has its type.
fn values<'t>(
    variables: &Variables<'t>,
    switch: &Switch,
) -> impl Iterator<Item = (Node<'t>, &'t str)> {
    let needs_type = switch.original.contains("TYPE");
    variables.all.iter().flat_map(move |variable| {
        let declared = variable.declared_type().map_or("auto", Node::text);
        let has_type = variable.sort == Sort::Number
            && !["auto", "var"].contains(&declared)
            && !declared.starts_with(char::is_uppercase);
        let is_local = variable.declaration().is_some_and(|it| it.enclosing(Role::Block).is_some());
        let start = variable.starting_value().filter(|_| is_local);
        let steps = variable.uses.iter().filter(|name| name.is_written());
        let steps =
            steps.filter_map(|name| name.parent().filter(|it| it.plays(Part::Step))?.sides());
        let values = start.into_iter().chain(steps.map(|(_, _, value)| value));
        // Not `int x(5)`, `int x{5}` or `int &x = y`.
        let is_plain = move |value: &Node| {
            let signs = || value.parent().into_iter().flat_map(Node::tokens);
            !value.is_garbled()
                && !value.text().starts_with('{')
                && !variable.declarator().text().starts_with('&')
                && signs().any(|sign| sign.text().ends_with('='))
                && signs().all(|sign| sign.text() != "(")
        };
        let values = values.filter(is_plain).filter(move |_| has_type || !needs_type);
        values.map(move |value| (value, declared))
    })
}

fn is_fixed(node: Node) -> bool {
    let mut head = node.text().split_whitespace().take(2);
    match node.role() {
        Role::Declaration => {
            head.any(|word| FIXED.contains(&word))
                && node.all(Role::Name).all(|name| !name.plays(Part::Callee))
        }
        Role::Function => {
            node.text().starts_with("const fn") || head.any(|word| FIXED[1..3].contains(&word))
        }
        _ => false,
    }
}
