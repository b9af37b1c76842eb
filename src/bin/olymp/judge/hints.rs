//! Names the mistake behind a wrong answer, or stays silent: a wrong hint is worse than none.

use super::compare::{Difference, first_difference, tokens};
use super::runner::{Run, Runner};
use super::verdict::Verdict;
use crate::catalog::{AnyTask, Suspect};
use crate::failure::Result;
use crate::terminal;
use crate::wording::printable;

/// The sizes of the extra inputs that put a suspicion to the test.
const PROBE_SIZES: [usize; 4] = [2, 4, 7, 24];

#[derive(serde::Serialize)]
pub struct Hint {
    pub name: &'static str,
    pub text: String,
}

impl std::fmt::Display for Hint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&terminal::labelled("Likely mistake", &self.text))
    }
}

/// What the wrong answers so far have in common.
#[derive(Default)]
pub struct Diagnosis {
    format: Option<Hint>,
    /// The mistakes that explain them all; `None` before the first.
    suspects: Option<Vec<Suspect>>,
    /// The same for inputs that rest on a ruling, where a second mistake often shows.
    suspects_under_rulings: Option<Vec<Suspect>>,
}

impl Diagnosis {
    pub fn observe(&mut self, task: &dyn AnyTask, input: &[u8], answer: Vec<u8>, run: &Run) {
        let Some(difference) = &run.difference else { return };
        if self.format.is_none() {
            self.format = hint_on_form(task, &run.output, &answer, difference);
        }
        drop(answer);
        let suspects = match task.rests_on_ruling(input) {
            true => &mut self.suspects_under_rulings,
            false => &mut self.suspects,
        };
        narrow(task, suspects.get_or_insert_with(|| task.suspects()), input, run);
    }

    /// A small output can match a model by chance, so the solution must also match it on more
    /// inputs, and no other mistake may fit as well.
    pub fn conclude(self, runner: &Runner) -> Result<Option<Hint>> {
        if self.format.is_some() {
            return Ok(self.format);
        }
        let (task, allow_rulings) = (runner.task, self.suspects.is_none());
        let mut suspects = self.suspects.or(self.suspects_under_rulings).unwrap_or_default();
        let sizes = PROBE_SIZES.into_iter().filter(|size| task.sizes().contains(size));
        for (seed, size) in (1000..).zip(sizes) {
            for generator in 0..task.generators().len() {
                let input = task.generate(generator, size, seed).into_bytes();
                if suspects.is_empty() || !allow_rulings && task.rests_on_ruling(&input) {
                    continue;
                }
                let run = runner.run(&input, &task.sure_answer(&input))?;
                match run.verdict {
                    Verdict::Ac | Verdict::Wa => narrow(task, &mut suspects, &input, &run),
                    // More probes could take minutes.
                    Verdict::Tle => suspects.clear(),
                    _ => {}
                }
            }
        }
        suspects.dedup_by_key(|suspect| suspect.name);
        Ok(match suspects[..] {
            [Suspect { name, hint, .. }] => Some(Hint { name, text: hint.into() }),
            _ => None,
        })
    }
}

fn narrow(task: &dyn AnyTask, suspects: &mut Vec<Suspect>, input: &[u8], run: &Run) {
    task.narrow(suspects, input, &|model| {
        first_difference(&run.output, model.as_bytes()).is_none()
    });
}

/// Explains an output that is wrong in its form.
pub fn hint_on_form(
    task: &dyn AnyTask,
    output: &[u8],
    answer: &[u8],
    difference: &Difference,
) -> Option<Hint> {
    if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = output {
        let text = "the output starts with a byte order mark (BOM), an invisible character that \
                    a judge takes for part of the first answer. Write plain ASCII.";
        return Some(Hint { name: "byte-order-mark", text: text.into() });
    }
    let words = task.about().words;
    let is_word = |token: &str| words.contains(&token);
    let found = difference.found.as_deref()?;
    if !found.contains(char::is_alphabetic) && !found.contains([':', '>', '=']) || is_word(found) {
        return None;
    }
    let is_last = tokens(output).count() == difference.token + 1;
    if is_last && difference.expected.as_deref().is_some_and(is_word) && !found.contains([':', '='])
    {
        let choices = words.join(", ");
        let text = format!("`{found}` is misspelt. The word must be exactly one of: {choices}.");
        return Some(Hint { name: "misspelt-word", text });
    }
    let mut pieces = output.chunk_by(|a, b| kind_of(*a) == kind_of(*b));
    let holds_the_answer = tokens(answer).all(|token| pieces.any(|piece| piece == token));
    let stray = printable(found.as_bytes(), 20);
    let text = format!(
        "the output holds text besides the answers, starting with `{stray}`. A judge reads \
         prompts and labels as answers: remove them, or print them to standard error."
    );
    holds_the_answer.then_some(Hint { name: "prompts", text })
}

/// Splits `N=4` and `n4` into their parts.
fn kind_of(byte: u8) -> (bool, bool) {
    (byte.is_ascii_digit(), byte.is_ascii_alphabetic())
}
