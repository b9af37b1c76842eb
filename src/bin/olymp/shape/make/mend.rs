//! Makes a rule hold, and changes little in doing so.

use std::collections::HashSet;
use std::ops::Range;

use super::Maker;
use crate::shape::formula::{Comparison, Relation};
use crate::shape::grammar::{BlockId, FieldId};
use crate::shape::graph::Components;
use crate::shape::input::{Input, Row};
use crate::shape::rules::{Claim, Graph, Grid, Measure, Rule, key};

/// The rows that a rule is mended in, and the comparisons that each has to keep.
struct Table<'g> {
    rule: &'g Rule,
    block: BlockId,
    rows: Range<usize>,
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
    fn change(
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

    fn order(&mut self, table: &Table, relation: Relation) -> Option<()> {
        let fields = &table.rule.fields;
        let cells: Vec<_> = table
            .rows
            .clone()
            .flat_map(|it| fields.iter().map(move |&field| (field, it)))
            .collect();
        let value = |input: &Input, (field, index): (FieldId, usize)| input.columns[field][index];
        if relation == Relation::Unequal {
            return cells.windows(2).try_for_each(|pair| {
                let differs = |input: &Input| value(input, pair[0]) != value(input, pair[1]);
                if differs(&self.input) {
                    Some(())
                } else {
                    self.change(table, pair[1].1, &[pair[1].0], differs)
                }
            });
        }
        let mut seen = HashSet::new();
        for &cell in cells.iter().filter(|_| !relation.holds(0, 0)) {
            if seen.contains(&value(&self.input, cell)) {
                self.change(table, cell.1, &[cell.0], |input| !seen.contains(&value(input, cell)))?;
            }
            seen.insert(value(&self.input, cell));
        }
        let mut sorted = cells.clone();
        sorted.sort_by_key(|&cell| {
            value(&self.input, cell) * if relation.holds(0, 1) { 1 } else { -1 }
        });
        // Whole rows move, so that `l <= r` lasts, unless that would undo an earlier order.
        let is_order = |rule: &&Rule| {
            matches!(rule.claim, Claim::Ordered(_)) && rule.block(self.grammar) == table.block
        };
        let moves_rows =
            fields.len() == 1 && self.grammar.rules.iter().find(is_order) == Some(table.rule);
        let moved =
            if moves_rows { &self.grammar.blocks[table.block].fields[..] } else { &fields[..1] };
        for &column in moved {
            let cell = |&(field, index): &(FieldId, usize)| {
                (if moves_rows { column } else { field }, index)
            };
            let values: Vec<_> = sorted.iter().map(|it| value(&self.input, cell(it))).collect();
            cells
                .iter()
                .map(cell)
                .zip(values)
                .for_each(|((field, index), it)| self.set(field, index, it));
        }
        Some(())
    }

    fn adjust(
        &mut self,
        table: &Table,
        measure: Measure,
        relation: Relation,
        bound: i64,
    ) -> Option<()> {
        let (field, rows) = (table.rule.fields[0], table.rows.clone());
        let goal = [0, 1, -1]
            .map(|it| bound.saturating_add(it))
            .into_iter()
            .find(|&it| relation.holds(it, bound))?;
        let mut missing =
            goal.saturating_sub(measure.of(&self.input.columns[field][rows.clone()])?);
        let start = self.dice.index(rows.len());
        let round = rows.clone().cycle().skip(start).take(rows.len());
        match measure {
            Measure::First | Measure::Last => {
                let index = if measure == Measure::First { rows.start } else { rows.end - 1 };
                let (least, most) = self.input.range(Row { block: table.block, index }, field);
                self.set(field, index, goal.max(least).min(most));
            }
            Measure::CountOf(counted) => {
                for index in round {
                    let is_counted = |input: &Input| input.columns[field][index] == counted;
                    if missing > 0 && !is_counted(&self.input) {
                        self.set(field, index, counted);
                        missing -= 1;
                    } else if missing < 0 && is_counted(&self.input) {
                        self.change(table, index, &[field], |input| !is_counted(input))?;
                        missing += 1;
                    }
                }
            }
            // First each row takes its share of the difference, and then all that it can.
            Measure::Sum => {
                for (turn, index) in round.clone().chain(round).enumerate() {
                    let (least, most) = self.input.range(Row { block: table.block, index }, field);
                    let old = self.input.columns[field][index];
                    let share = missing / rows.len().saturating_sub(turn).max(1) as i64;
                    let new = old.saturating_add(share).max(least).min(most);
                    missing = missing.saturating_sub(new.saturating_sub(old));
                    self.set(field, index, new);
                }
            }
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
            while grid == Grid::DistinctRows && !seen.insert(key(&self.input)) {
                let index = line.clone().nth(self.dice.index(line.len()))?;
                self.steps += line.len() as i64;
                self.change(table, index, &[field], |_| true)?;
            }
        }
        Some(())
    }
}
