//! Makes a rule hold, and changes little in doing so.

use std::collections::HashSet;
use std::ops::Range;

use super::Maker;
use crate::shape::formula::Comparison;
use crate::shape::grammar::{BlockId, FieldId};
use crate::shape::graph::Components;
use crate::shape::input::{Input, Row};
use crate::shape::rules::{Claim, Graph, Grid, Rule, key};

/// The rows that a rule is mended in, and the comparisons that each has to keep.
pub struct Table<'g> {
    pub rule: &'g Rule,
    pub block: BlockId,
    pub rows: Range<usize>,
    comparisons: Vec<&'g Comparison>,
}

impl<'g> Maker<'g> {
    /// None if it gave up.
    pub(super) fn mend(&mut self, rule: &'g Rule, scope: Row) -> Option<()> {
        let (block, field) = (rule.block(self.grammar), rule.fields[0]);
        let rows = self.input.under(scope, block);
        self.steps += rows.len() as i64;
        if rule.holds_in(&self.input, scope) {
            return self.step();
        }
        let table = Table { rule, block, rows, comparisons: self.comparisons(block) };
        match &rule.claim {
            Claim::Distinct | Claim::Graph(Graph::Simple) => self.part_equal_rows(&table),
            Claim::Ordered(relation) => self.order(&table, *relation),
            Claim::Measured(measure, relation, formula) => {
                self.adjust(&table, *measure, *relation, self.input.value(scope, formula))
            }
            Claim::Among(other) => {
                let offered = self.input.values(scope, *other).to_vec();
                let lookup: HashSet<_> = offered.iter().copied().collect();
                for value in &mut self.input.columns[field][table.rows] {
                    if !lookup.contains(value) {
                        *value = *offered.get(self.dice.index(offered.len()))?;
                    }
                }
                Some(())
            }
            Claim::TakesBack(other) => self.take_back(&table, scope, *other),
            Claim::Graph(Graph::Acyclic) => {
                table.rows.for_each(|index| self.turn_edge(rule, index, |from, to| from > to));
                Some(())
            }
            Claim::Graph(Graph::Connected(count)) => {
                self.join(&table, self.input.value(scope, count).saturating_sub(1))
            }
            Claim::Graph(Graph::Tree | Graph::Forest) => self.join(&table, table.rows.len() as i64),
            Claim::Grid(grid) => self.paint(&table, scope, *grid),
        }
    }

    /// Changes one of some fields of a row, so that the row is accepted and still right.
    pub(super) fn change(
        &mut self,
        table: &Table,
        index: usize,
        fields: &[FieldId],
        mut accepts: impl FnMut(&Input) -> bool,
    ) -> Option<()> {
        let row = Row { block: table.block, index };
        let is_edge = matches!(table.rule.claim, Claim::Graph(_));
        // The last free value of a permutation takes about as many tries as there are rows.
        let tries = [80, 80, 80 + 16 * table.rows.len()];
        tries.into_iter().flat_map(|tries| fields.iter().map(move |&it| (it, tries))).find_map(
            |(field, tries)| {
                let range = self.input.range(row, field);
                let is_right = |maker: &mut Self| {
                    let mut all =
                        fields.iter().map(|&it| maker.is_right(row, it, &table.comparisons));
                    all.try_fold(true, |all, it| Some(all && it?))
                };
                self.redraw(row, field, Some(range).filter(|it| it.0 <= it.1)?, tries, |maker| {
                    if !accepts(&maker.input) {
                        return maker.step().map(|()| false);
                    }
                    // An edge that breaks `u < v` will do when it is turned round.
                    for _ in 0..if is_edge { 2 } else { 1 } {
                        if is_right(maker)? {
                            return Some(true);
                        }
                        maker.turn_edge(table.rule, index, |_, _| is_edge);
                    }
                    Some(false)
                })
            },
        )
    }

    fn turn_edge(&mut self, rule: &Rule, index: usize, when: impl Fn(i64, i64) -> bool) {
        if let [u, v] = rule.fields[..] {
            let (from, to) = (self.input.columns[u][index], self.input.columns[v][index]);
            if when(from, to) {
                self.set(u, index, to);
                self.set(v, index, from);
            }
        }
    }

    fn part_equal_rows(&mut self, table: &Table) -> Option<()> {
        let (rule, mut seen) = (table.rule, HashSet::new());
        let repeats: Vec<_> =
            table.rows.clone().filter(|&it| !seen.insert(rule.key(&self.input, it))).collect();
        for index in repeats {
            self.change(table, index, &rule.fields, |input| {
                !seen.contains(&rule.key(input, index))
            })?;
            seen.insert(rule.key(&self.input, index));
        }
        Some(())
    }

    fn take_back(&mut self, table: &Table, scope: Row, other: FieldId) -> Option<()> {
        let (block, field) = (self.grammar.parent(table.block), table.rule.fields[0]);
        let mut bag: Vec<i64> = vec![];
        for row in self.input.under(scope, block).map(|index| Row { block, index }) {
            bag.extend(self.input.values(row, other));
            for index in self.input.under(row, table.block) {
                let mut latest = (0..bag.len()).rev().take(64);
                let same = latest.find(|&at| bag[at] == self.input.columns[field][index]);
                let at = same.or_else(|| (!bag.is_empty()).then(|| self.dice.index(bag.len())))?;
                self.set(field, index, bag.swap_remove(at));
            }
        }
        Some(())
    }

    /// Moves edges that close a cycle, until so many edges join what was apart.
    fn join(&mut self, table: &Table, joins: i64) -> Option<()> {
        let (u, v) = (table.rule.fields[0], table.rule.fields[1]);
        let rows = table.rows.clone().map(|index| Row { block: table.block, index });
        let ranges = rows.flat_map(|row| [self.input.range(row, u), self.input.range(row, v)]);
        let (least, most) = ranges.reduce(|all, it| (all.0.min(it.0), all.1.max(it.1)))?;
        let mut components = Components::new(least, most)?;
        self.steps += (most - least) / 16;
        let edge = |input: &Input, index: usize| (input.columns[u][index], input.columns[v][index]);
        let spare: Vec<_> =
            table.rows.clone().filter(|&it| !components.join(edge(&self.input, it))).collect();
        let missing = joins.saturating_sub((table.rows.len() - spare.len()) as i64);
        for index in spare.into_iter().take(missing.max(0) as usize) {
            self.change(table, index, &[u, v], |input| components.are_apart(edge(input, index)))?;
            components.join(edge(&self.input, index));
        }
        Some(())
    }

    fn paint(&mut self, table: &Table, scope: Row, grid: Grid) -> Option<()> {
        let (block, field) = (self.grammar.parent(table.block), table.rule.fields[0]);
        let line = |index| self.input.under(Row { block, index }, table.block);
        let lines: Vec<_> = self.input.under(scope, block).map(line).collect();
        let mut seen = HashSet::new();
        for (y, line) in lines.iter().enumerate() {
            for (x, index) in line.clone().enumerate() {
                let is_border = x == 0 || y == 0 || x + 1 == line.len() || y + 1 == lines.len();
                let value = match grid {
                    Grid::Symmetric if x < y => {
                        self.input.columns[field][lines[x].clone().nth(y)?]
                    }
                    Grid::Diagonal(value) if x == y => value,
                    Grid::Border(value) if is_border => value,
                    _ => continue,
                };
                self.set(field, index, value);
            }
            let key = |input: &Input| key(input.columns[field][line.clone()].iter().copied());
            let mut tries = 0..100;
            while grid == Grid::DistinctRows && !seen.insert(key(&self.input)) {
                tries.next()?;
                let index = line.clone().nth(self.dice.index(line.len()))?;
                self.steps += line.len() as i64;
                self.change(table, index, &[field], |_| true)?;
            }
        }
        Some(())
    }
}
