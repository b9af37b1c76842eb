//! Mends the order of a table, and its sum, its ends or the count of a value.

use std::collections::HashSet;

use super::Maker;
use super::mend::Table;
use crate::shape::formula::Relation;
use crate::shape::grammar::FieldId;
use crate::shape::input::{Input, Row};
use crate::shape::rules::{Claim, Measure, Rule};

impl Maker<'_> {
    pub(super) fn order(&mut self, table: &Table, relation: Relation) -> Option<()> {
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

    pub(super) fn adjust(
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
}
