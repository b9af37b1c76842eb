//! Searches for the cheapest sequences of lines and blocks that read every test to its end.
//!
//! It is Dijkstra's algorithm. A state is a grammar for the start of the tests, with a cursor in
//! each of them; a move appends a line or a block of lines, or opens or closes a block of cases.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::Budget;
use super::lines::{self, Costed};
use crate::shape::formula::Formula;
use crate::shape::grammar::{BlockId, Grammar, MOST_FIELDS, Part, TOP};
use crate::shape::numbers::{decimal, places};
use crate::shape::reader::Cursor;

/// How much dearer than the cheapest a layout may be, and still be considered.
const SLACK: u32 = 8;
const MOST_LAYOUTS: usize = 24;
const MOST_QUEUED: usize = 10_000;
/// How many ways to one place in the tests are followed further.
const MOST_VISITS: u32 = 3;
/// In the bytes that could be read in the same time.
const WORK_OF_A_STATE: usize = 20_000;
const WORK_OF_A_MOVE: usize = 1500;
/// How many more states are tried for rivals, once there is one layout.
const TRIES_FOR_RIVALS: usize = 3000;

const CASES: u32 = 3;
const UNCOUNTED_LINES: u32 = 40;
/// For a field that is a number in one row and a word in another.
const MIXED_FIELD: u32 = 8;

type Cursors<'t> = Rc<Vec<Cursor<'t>>>;

/// A state whose last parts have yet to be tried on the tests.
struct State<'t> {
    grammar: Grammar,
    cursors: Cursors<'t>,
    untried: Vec<Part>,
    /// The block of cases whose first row is being read, and the cursors before it.
    cases: Option<(BlockId, Cursors<'t>)>,
}

/// Layouts with their costs. All their fields are of an unknown kind, apart from tags.
pub fn cheapest(tests: &[&[u8]], budget: &mut Budget) -> Vec<Costed> {
    let cursors = Rc::new(tests.iter().map(|test| Cursor::new(test)).collect());
    let start = State { grammar: Grammar::new(), cursors, untried: vec![], cases: None };
    // Among equal costs the earlier move comes first, as earlier counts do in a statement.
    let (mut queue, mut arrivals) = (BTreeMap::from([((0, 0), start)]), 0);
    let (mut visits, mut found, mut tries_for_rivals) = (HashMap::new(), Vec::<Costed>::new(), 0);
    while let Some(((cost, _), mut state)) = queue.pop_first() {
        tries_for_rivals += usize::from(!found.is_empty());
        let is_too_dear = found.iter().any(|(_, best)| cost > best + SLACK);
        let has_enough = found.len() == MOST_LAYOUTS || tries_for_rivals > TRIES_FOR_RIVALS;
        if is_too_dear || has_enough || !budget.spend(100) {
            break;
        }
        let Some(cost) = state.try_parts(budget).map(|penalty| cost + penalty) else { continue };
        if state.cases.is_none() && state.cursors.iter().all(Cursor::is_at_end) {
            found.push((state.grammar, cost));
            continue;
        }
        let place: Vec<_> = state.cursors.iter().map(|cursor| cursor.rest.len()).collect();
        let visits = visits.entry((place, state.cases.is_some())).or_insert(0);
        *visits += 1;
        if *visits > MOST_VISITS || !budget.spend(WORK_OF_A_STATE) {
            continue;
        }
        for (next, step) in state.moves(budget) {
            arrivals += 1;
            budget.spend(WORK_OF_A_MOVE);
            if next.grammar.fields.len() <= MOST_FIELDS / 2 {
                queue.insert((cost + step, arrivals), next);
            }
            if queue.len() > MOST_QUEUED {
                queue.pop_last();
            }
        }
    }
    found
}

impl<'t> State<'t> {
    /// Moves the cursors over the new parts. Returns what it adds to the cost, or None if some
    /// test does not have them, or none has anything in them.
    fn try_parts(&mut self, budget: &mut Budget) -> Option<u32> {
        let mut kinds = vec![[false; 2]; self.grammar.fields.len()];
        let mut watcher = |field: usize, token: &[u8], _: &Cursor| {
            let is_word = !token[0].is_ascii_digit() && decimal(token, places(token)).is_none();
            kinds[field][usize::from(is_word)] = true;
        };
        let (mut cursors, mut has_moved) = (vec![], self.untried.is_empty());
        for before in self.cursors.iter() {
            let mut cursor = before.clone();
            let passes = cursor.skim(&self.grammar, &self.untried, &mut watcher);
            let read = before.rest.len() - cursor.rest.len();
            (budget.spend(read.min(10_000) * 3 + read / 2 + 100) && passes).then_some(())?;
            has_moved |= read > 0;
            cursors.push(cursor);
        }
        self.cursors = Rc::new(cursors);
        has_moved.then(|| MIXED_FIELD * kinds.iter().filter(|&&it| it == [true; 2]).count() as u32)
    }

    fn moves(&self, budget: &mut Budget) -> Vec<(Self, u32)> {
        let (grammar, cursors) = (&self.grammar, &self.cursors);
        let open = self.cases.as_ref().map_or(TOP, |(block, _)| *block);
        let state = |grammar: Grammar, untried: &[Part], cases| Self {
            grammar,
            cursors: cursors.clone(),
            untried: untried.into(),
            cases,
        };
        let mut grown = lines::forms(grammar, open, &Vec::from_iter(cursors.iter()), budget);
        let mut moves = vec![];
        for (count, cost) in self.counts(open) {
            let mut grammar = grammar.clone();
            let block = grammar.add_repeat(open, count.clone());
            let rows = |at: &Cursor| {
                count.as_ref().map_or(usize::MAX, |it| it.value(&at.known()) as usize)
            };
            let tables =
                Vec::from_iter(cursors.iter().map(|at| (at, rows(at))).filter(|it| it.1 > 0));
            let forms = lines::repeated(&grammar, block, &tables, budget);
            grown.extend(forms.into_iter().map(|(grammar, form)| (grammar, cost + form)));
            let can_count_cases = count.as_ref().is_none_or(|count| count.as_field().is_some());
            if open == TOP && can_count_cases && tables.len() == cursors.len() {
                moves.push((state(grammar, &[], Some((block, cursors.clone()))), cost + CASES));
            }
        }
        for (next, cost) in grown {
            let untried = next.blocks[open].parts[grammar.blocks[open].parts.len()..].to_vec();
            moves.push((state(next, &untried, self.cases.clone()), cost));
        }
        if let Some((block, before)) = self.cases.clone().filter(|_| grammar.is_cases(open)) {
            let closed = state(grammar.clone(), &[Part::Block(block)], None);
            moves.push((Self { cursors: before, ..closed }, 0));
        }
        moves
    }

    /// What might count the next lines; None stands for all that are left.
    fn counts(&self, open: BlockId) -> Vec<(Option<Formula>, u32)> {
        let (smallest, mut seen) = (&self.cursors[0], HashSet::new());
        let lines_left = smallest.lines().take(1000).count() as i64;
        let mut counts = vec![];
        for (count, cost) in lines::counts(&self.grammar, open, smallest, lines::Things::Lines) {
            let rows = Vec::from_iter(self.cursors.iter().map(|at| count.value(&at.known())));
            let is_possible = rows[0].min(1000) <= lines_left && rows.iter().all(|&rows| rows >= 0);
            // Of the formulas that agree in every test, only the cheapest is worth a try. But two
            // fields that agree in the first case may differ in the next.
            if is_possible && (seen.insert(rows) || (open != TOP && count.as_field().is_some())) {
                counts.push((Some(count), cost));
            }
        }
        let fixed = self.cursors.iter().take(8).map(lines::alike_ahead).min().unwrap_or(0) as i64;
        counts.extend((fixed > 1).then_some((Some(Formula::Number(fixed)), lines::FIXED_COUNT)));
        counts.extend((open == TOP).then_some((None, UNCOUNTED_LINES)));
        counts
    }
}
