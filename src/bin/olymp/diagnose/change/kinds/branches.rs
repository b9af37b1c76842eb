//! An `if` or a loop of another form: with or without `else`, or without a stray semicolon.

use super::{Mutator, filled};
use crate::diagnose::change::edit::{Change, ChangeKind, Edit};
use crate::syntax::{Node, Part, Role};

impl<'t> Mutator<'_, 't> {
    pub(super) fn branches(&mut self, node: Node<'t>) {
        let Some(keyword) = node.tokens().next().filter(|_| !node.is(Role::Action)) else { return };
        let (Some(block), range) = (node.parent(), node.range()) else { return };
        let (spelling, tree) = (self.spelling, self.tree);
        let (text, is_pascal) = (&tree.text, tree.grammar.ignores_case);
        let mut offer = |within: Node<'t>, at: Node<'t>, edits: Vec<Edit>, cost: f32| {
            self.offer(Change { within, at, edits, cost, kind: ChangeKind::Reshaped });
        };
        let word = |node: Node<'t>, word: &str| {
            node.tokens().find(|it| it.text().eq_ignore_ascii_case(word))
        };

        if node.part(Part::Body).is_none_or(|body| body.text() == ";") && block.is(Role::Block) {
            let from = range.end - usize::from(node.text().ends_with(';'));
            if let Some(gap) =
                text[from..].find(';').filter(|&gap| text[from..][..gap].trim().is_empty())
            {
                let edit = Edit { range: from + gap..from + gap + 1, text: String::new() };
                offer(block, node, vec![edit], 0.5);
            }
        }
        let otherwise = node.part(Part::Else);
        if node.is(Role::If) && otherwise.is_none() {
            let then = word(node, "then").map(|it| Edit::replacing(it, "do"));
            let edits = [Edit::replacing(keyword, "while")].into_iter().chain(then);
            offer(node, node, edits.collect(), 3.0);
        }
        if word(node, "while") == Some(keyword) && !node.text().contains("break") {
            let then = word(node, "do").map(|it| Edit::replacing(it, "then"));
            let edits = [Edit::replacing(keyword, "if")].into_iter().chain(then);
            offer(node, node, edits.collect(), 3.6);
        }
        if let Some(body) =
            node.part(Part::Body).filter(|_| otherwise.is_none() && spelling.block.is_some())
        {
            let (start, end) = (body.range().start, body.range().end);
            let edit = Edit { range: range.start..start, text: String::new() };
            if end == range.end && !(node.is(Role::Loop) && node.text().contains("for")) {
                offer(node, node, vec![edit], 3.9);
            }
        }
        // Pascal's `else` comes and goes with a semicolon.
        if !node.is(Role::If) || !block.is(Role::Block) || is_pascal {
            return;
        }
        let chain = Vec::from_iter(std::iter::successors(Some(node), |link| {
            link.part(Part::Else).filter(|it| it.is(Role::If))
        }));
        let next = block.operands().skip_while(|&it| it != node).nth(1);
        let is_open = chain.iter().all(|link| link.parts(Part::Else).all(|it| it.is(Role::If)));
        if let Some(next) =
            next.filter(|it| is_open && it.is_statement() && !it.is(Role::Declaration))
        {
            let start = next.range().start;
            let joint = match (spelling.block, next.role()) {
                (None, Role::If) => Some("el"),
                (None, _) => None,
                _ => (next.is(Role::If) || spelling.when.contains('(')).then_some("else "),
            };
            joint
                .into_iter()
                .for_each(|it| offer(block, next, vec![Edit::inserting(start, it)], 3.0));
        }
        let mut guarded = Vec::new();
        for link in chain {
            if let Some(word) = word(link, "elif") {
                offer(block, word, vec![Edit::replacing(word, "if")], 3.2);
            }
            let (Some(word), Some(body)) = (word(link, "else"), link.parts(Part::Else).last())
            else {
                continue;
            };
            if spelling.block.is_some() {
                offer(block, word, vec![Edit::replacing(word, "")], 3.2);
            }
            guarded.extend(body.is(Role::Block).then_some((link, word)));
        }
        for (link, word) in guarded {
            for (clause, cost) in self.clauses(link) {
                let head = match spelling.block {
                    Some(_) => format!("else {}", filled(spelling.when, &clause)),
                    None => format!("elif {clause}"),
                };
                let edits = vec![Edit::replacing(word, head)];
                self.offer(Change {
                    within: link,
                    at: word,
                    edits,
                    cost: cost + 0.3,
                    kind: ChangeKind::Reshaped,
                });
            }
        }
    }
}
