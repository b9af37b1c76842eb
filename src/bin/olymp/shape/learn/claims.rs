//! Finds the rules that hold of whole tables: it proposes many, and each test strikes some out.

use super::ranges::Ranges;
use crate::shape::formula::{Comparison, Formula, Operator, Relation};
use crate::shape::grammar::{BlockId, Count, FieldId, Grammar, Kind, TOP};
use crate::shape::input::{Input, Row};
use crate::shape::rules::{Claim, Graph, Grid, Measure, Rule};

/// The most values that a field may have, for claims about any one of them to be proposed.
const FEW: usize = 10;
/// Below this, a limit on the size of nested tables would only be chance.
const LEAST_LIMIT: i64 = 1000;

pub struct Claims {
    /// A rule comes before those that it implies.
    rules: Vec<Rule>,
    /// Whether the rules about single values of a field have been proposed.
    has_proposed: Vec<bool>,
    /// For each block, the most rows that it has had within one table of its parent.
    most_rows: Vec<i64>,
}

impl Claims {
    pub fn new(grammar: &Grammar) -> Self {
        let rules = (1..grammar.blocks.len()).flat_map(|block| proposals(grammar, block)).collect();
        Self {
            rules,
            has_proposed: vec![false; grammar.fields.len()],
            most_rows: vec![0; grammar.blocks.len()],
        }
    }

    pub fn observe(&mut self, input: &Input) {
        let grammar = input.grammar;
        for field in (0..grammar.fields.len()).filter(|&it| !input.columns[it].is_empty()) {
            if !std::mem::replace(&mut self.has_proposed[field], true) {
                self.rules.extend(about_values(input, field));
            }
        }
        let mut held: Vec<Rule> = vec![];
        for rule in std::mem::take(&mut self.rules) {
            if held.iter().any(|it| implies(it, &rule)) || rule.holds(input) {
                held.push(rule);
            }
        }
        self.rules = held;
        for (block, most) in self.most_rows.iter_mut().enumerate() {
            let tables = input.rows(grammar.parent(grammar.parent(block)));
            *most = tables.map(|row| input.under(row, block).len() as i64).fold(*most, i64::max);
        }
    }

    pub fn conclude(mut self, grammar: &mut Grammar, ranges: &Ranges) {
        self.rules.retain(|rule| is_meant(rule, grammar, ranges));
        for rule in self.rules {
            if !grammar.rules.iter().any(|it| implies(it, &rule)) {
                grammar.rules.push(rule);
            }
        }
        for (block, &most) in
            self.most_rows.iter().enumerate().filter(|&(_, &most)| most >= LEAST_LIMIT)
        {
            limit_size(grammar, ranges, block, most);
        }
    }
}

fn proposals(grammar: &Grammar, block: BlockId) -> Vec<Rule> {
    use Relation::{AtLeast, AtMost, Equal, Less, More, Unequal};
    let (parent, mut rules) = (grammar.parent(block), vec![]);
    let mut propose = |fields: &[FieldId], is_overall, claims: Vec<Claim>| {
        rules.extend(claims.into_iter().map(|claim| Rule {
            fields: fields.to_vec(),
            claim,
            is_overall,
        }));
    };
    let is_integer = |field: &FieldId| grammar.fields[*field].kind == Kind::Integer;
    let is_plain =
        |field: &FieldId| grammar.fields[*field].kind != Kind::Length && !grammar.is_count(*field);
    let own: Vec<_> = grammar.blocks[block].fields.iter().copied().filter(is_plain).collect();
    let outer: Vec<_> =
        grammar.visible(parent).filter(|it| is_integer(it) && !grammar.is_tag(*it)).collect();
    let outer =
        |last: FieldId| outer.iter().filter(move |&&it| it < last).map(|&it| Formula::field(it));
    // What follows a tag is a table of one row, so the rules are about all the queries.
    let is_tagged = grammar.is_tagged(block);
    let is_nested = parent != TOP && !grammar.is_cases(parent) && !is_tagged;
    for &field in own.iter().filter(|_| !grammar.is_cases(block)) {
        if is_nested {
            propose(&[field], true, vec![Claim::Distinct]);
            propose(&[field], false, [Grid::DistinctRows, Grid::Symmetric].map(Claim::Grid).into());
        }
        let mut claims: Vec<_> = [Less, More, AtMost, AtLeast].map(Claim::Ordered).into();
        claims.extend([Claim::Distinct, Claim::Ordered(Unequal)]);
        propose(&[field], is_tagged, claims);
        if !is_integer(&field) || grammar.is_tag(field) {
            continue;
        }
        for other in (0..grammar.fields.len())
            .filter(|it| is_integer(it) && is_plain(it) && !grammar.is_tag(*it))
        {
            let there = grammar.fields[other].block;
            if is_tagged
                && grammar.is_tagged(there)
                && there != block
                && grammar.parent(there) == parent
            {
                propose(&[field], false, vec![Claim::TakesBack(other)]);
            }
            if other < field && !grammar.encloses(there, block) && !grammar.is_tagged(there) {
                propose(&[field], false, vec![Claim::Among(other)]);
            }
        }
        for bound in outer(field).filter(|_| !is_tagged) {
            let measured = [
                (Measure::Sum, Equal),
                (Measure::Sum, AtMost),
                (Measure::Sum, AtLeast),
                (Measure::Last, Equal),
            ];
            propose(
                &[field],
                false,
                measured.map(|(it, relation)| Claim::Measured(it, relation, bound.clone())).into(),
            );
        }
    }
    for pair in own.windows(2).filter(|_| !grammar.is_cases(block)) {
        if pair.iter().all(is_integer) {
            let mut graphs = vec![Graph::Tree, Graph::Forest];
            graphs.extend(
                outer(pair[0]).map(Graph::Connected).chain([Graph::Simple, Graph::Acyclic]),
            );
            propose(pair, is_tagged, graphs.into_iter().map(Claim::Graph).collect());
            propose(pair, is_tagged, [Less, AtMost].map(Claim::Ordered).into());
        }
        propose(pair, is_tagged, vec![Claim::Distinct]);
    }
    if own.len() > 2 && !grammar.is_cases(block) {
        propose(&own, is_tagged, vec![Claim::Distinct]);
    }
    rules
}

/// Rules that name a value. It has to be in every table, so the first one shows all there can be.
fn about_values(input: &Input, field: FieldId) -> Vec<Rule> {
    let (grammar, column) = (input.grammar, &input.columns[field]);
    let (block, kind) = (grammar.fields[field].block, &grammar.fields[field].kind);
    let is_symbol = matches!(kind, Kind::Letter | Kind::Keyword(_)) || grammar.is_tag(field);
    let is_row = block != TOP && !grammar.is_cases(block) && !grammar.is_tagged(block);
    if !is_row || grammar.is_count(field) || !(is_symbol || *kind == Kind::Integer) {
        return vec![];
    }
    let parent = grammar.parent(block);
    let is_nested = parent != TOP && !grammar.is_cases(parent);
    let mut values = if is_symbol { column.clone() } else { vec![-1, 0, 1] };
    values.sort_unstable();
    values.dedup();
    let measured =
        |measure, relation, number| Claim::Measured(measure, relation, Formula::Number(number));
    let table =
        input.rows(parent).map(|row: Row| input.values(row, field)).find(|it| !it.is_empty());
    let (first, last) = table.map_or((0, 0), |table| (table[0], table[table.len() - 1]));
    let mut claims = vec![
        (measured(Measure::First, Relation::Equal, first), false),
        (measured(Measure::Last, Relation::Equal, last), false),
    ];
    if *kind == Kind::Letter {
        claims.push((measured(Measure::First, Relation::Unequal, b'0'.into()), false));
    }
    if is_nested {
        claims.extend(
            [Grid::Diagonal(first), Grid::Border(first)].map(|it| (Claim::Grid(it), false)),
        );
    }
    for value in values.into_iter().take(2 * FEW) {
        claims.push((measured(Measure::CountOf(value), Relation::Equal, 1), is_nested));
        claims.push((measured(Measure::CountOf(value), Relation::AtLeast, 1), is_nested));
        for count in grammar
            .visible(TOP)
            .filter(|&it| it < field && is_symbol && grammar.fields[it].kind == Kind::Integer)
        {
            claims.push((
                Claim::Measured(Measure::CountOf(value), Relation::Equal, Formula::field(count)),
                is_nested,
            ));
        }
    }
    claims
        .into_iter()
        .map(|(claim, is_overall)| Rule { fields: vec![field], claim, is_overall })
        .collect()
}

fn implies(strong: &Rule, weak: &Rule) -> bool {
    use Graph::{Acyclic, Forest, Simple, Tree};
    let is_within = strong.fields.iter().all(|field| weak.fields.contains(field));
    let (is_same, covers) = (strong.fields == weak.fields, strong.is_overall >= weak.is_overall);
    covers
        && match (&strong.claim, &weak.claim) {
            (Claim::Ordered(it), Claim::Ordered(other)) => is_same && it.implies(*other),
            (
                Claim::Ordered(Relation::Less | Relation::More) | Claim::Distinct,
                Claim::Distinct,
            ) => is_within,
            (Claim::Distinct, Claim::Ordered(Relation::Unequal)) => is_same,
            (Claim::Distinct, Claim::Grid(Grid::DistinctRows)) => is_same && strong.is_overall,
            (Claim::Graph(Tree), Claim::Graph(Forest)) => is_same,
            (Claim::Graph(Tree | Forest), Claim::Graph(Simple | Acyclic)) => is_same,
            (Claim::Graph(Tree | Forest | Simple), Claim::Distinct) => is_within,
            (Claim::Measured(measure, it, bound), Claim::Measured(same, other, same_bound)) => {
                is_same && (measure, bound) == (same, same_bound) && it.implies(*other)
            }
            _ => false,
        }
}

/// Whether a rule that has always held says something, and had a chance to fail.
fn is_meant(rule: &Rule, grammar: &Grammar, ranges: &Ranges) -> bool {
    let (field, seen) = (&grammar.fields[rule.fields[0]], &ranges.0[rule.fields[0]]);
    let neighbours = if rule.is_overall { seen.count / 2 } else { seen.neighbours };
    let most = |formula: &Formula| formula.as_field().map(|it| ranges.0[it].most);
    let is_vertex = |&it: &FieldId| grammar.fields[it].most.as_number().is_none();
    let is_sorted = || {
        grammar.comparisons.iter().any(|it| {
            it.relation == Relation::Less && rule.fields.iter().all(|&field| it.mentions(field))
        })
    };
    rule.fields.iter().all(|&it| ranges.0[it].variety() > 1)
        && match &rule.claim {
            Claim::Distinct => neighbours >= 1,
            Claim::Ordered(Relation::Unequal) => {
                neighbours >= 10 && (seen.variety() <= 100 || is_vertex(&rule.fields[0]))
            }
            Claim::Ordered(_) => neighbours >= 3,
            Claim::Graph(Graph::Acyclic) => rule.fields.iter().any(is_vertex) && !is_sorted(),
            Claim::Graph(Graph::Connected(count)) => {
                let is_tree = matches!(&grammar.blocks[field.block].count, Count::Given(it) if *it == count.clone().plus(-1));
                rule.fields.iter().any(is_vertex) && !is_tree
            }
            Claim::Graph(_) => rule.fields.iter().any(is_vertex),
            Claim::Measured(Measure::Sum, Relation::AtMost, bound) => {
                most(bound).is_some_and(|most| most / seen.neighbours.max(1) as i64 <= seen.most)
                    && neighbours >= 3
            }
            Claim::Measured(Measure::Sum, Relation::AtLeast, bound) => {
                bound.as_field().is_some_and(|it| !grammar.is_count(it) && !field.most.mentions(it))
                    && seen.least >= 0
                    && neighbours >= 3
            }
            Claim::Measured(Measure::First, Relation::Unequal, _) => {
                field.offers(b'0'.into()) && seen.long_tables >= 3
            }
            Claim::Measured(Measure::First | Measure::Last, ..) => seen.long_tables >= 4,
            Claim::Measured(Measure::CountOf(value), relation, _) => {
                let is_permutation = is_vertex(&rule.fields[0]) && *value >= 0;
                let is_special = field.kind == Kind::Integer
                    && *value <= 0
                    && *relation == Relation::Equal
                    && seen.long_tables >= 5;
                (seen.variety() <= FEW && (field.kind != Kind::Integer || seen.variety() <= 4)
                    || is_special)
                    && (!is_permutation || is_special)
                    && neighbours >= 3
            }
            Claim::Measured(..) => neighbours >= 1,
            Claim::Among(other) => {
                seen.count >= 8
                    && ranges.0[*other].variety() > 2
                    && !grammar.fields[*other]
                        .most
                        .variables()
                        .iter()
                        .any(|_| is_permutation(grammar, *other))
            }
            Claim::TakesBack(_) => seen.count >= 2,
            Claim::Grid(_) => neighbours >= 4,
        }
}

fn is_permutation(grammar: &Grammar, field: FieldId) -> bool {
    let field = &grammar.fields[field];
    matches!(&grammar.blocks[field.block].count, Count::Given(count) if field.most == *count || field.most == count.clone().plus(-1))
}

/// Says `sum of N <= 2*10^5` or `N*M <= 10^6`, where the counts alone would allow far more.
fn limit_size(grammar: &mut Grammar, ranges: &Ranges, block: BlockId, most: i64) {
    let parent = grammar.parent(block);
    let counts = [parent, block].map(|it| grammar.blocks[it].count.as_field());
    let [Some(outer), Some(inner)] = counts else { return };
    if outer == inner || ranges.0[outer].most.saturating_mul(ranges.0[inner].most) / 2 < most {
        return;
    }
    let (relation, right) = (Relation::AtMost, Formula::Number(most));
    if grammar.fields[inner].block == parent {
        let claim = Claim::Measured(Measure::Sum, relation, right);
        grammar.rules.push(Rule { fields: vec![inner], claim, is_overall: false });
    } else {
        let left = Formula::field(outer).with(Operator::Times, Formula::field(inner));
        grammar.comparisons.push(Comparison { left, relation, right });
    }
}
