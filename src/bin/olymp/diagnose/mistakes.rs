//! Names the mistake behind a wrong answer, or stays silent: a wrong hint is worse than none.

use super::form::hint_on_form;
use super::hint::Hint;
use crate::catalog::{AnyTask, Suspect};
use crate::failure::Result;
use crate::judge::{Run, Runner, Verdict, first_difference};

/// The sizes of the extra inputs that put a suspicion to the test.
const PROBE_SIZES: [usize; 4] = [2, 4, 7, 24];

/// What the wrong answers so far have in common.
#[derive(Default)]
pub struct Diagnosis {
    form: Option<Hint>,
    /// The mistakes that explain them all; `None` before the first.
    suspects: Option<Vec<Suspect>>,
    /// The same for inputs that rest on a ruling, where a second mistake often shows.
    suspects_under_rulings: Option<Vec<Suspect>>,
}

impl Diagnosis {
    /// Takes the answer to free it: on a full input the models need the memory.
    pub fn observe(&mut self, runner: &Runner, input: &[u8], answer: Vec<u8>, run: &Run) -> Result {
        let (task, Some(difference)) = (runner.task, &run.difference) else { return Ok(()) };
        self.form =
            self.form.take().or_else(|| hint_on_form(task, &run.output, &answer, difference));
        if self.form.is_some() {
            return Ok(());
        }
        drop(answer);
        let under_rulings = task.rests_on_ruling(input);
        let suspects =
            if under_rulings { &mut self.suspects_under_rulings } else { &mut self.suspects };
        let suspects = match suspects {
            Some(suspects) => suspects,
            None => suspects.insert(probe(runner, under_rulings)?),
        };
        narrow(task, suspects, input, run);
        Ok(())
    }

    /// Nothing, if another mistake fits as well.
    pub fn hint(self) -> Option<Hint> {
        let mut suspects = self.suspects.or(self.suspects_under_rulings).unwrap_or_default();
        suspects.dedup_by_key(|suspect| suspect.name);
        match suspects[..] {
            [Suspect { name, hint, .. }] if self.form.is_none() => {
                Some(Hint { name, text: hint.into() })
            }
            _ => self.form,
        }
    }
}

/// The mistakes that fit the solution on small inputs. One wrong answer can match a model by
/// chance; and few are left to try on a large input, where each takes time.
fn probe(runner: &Runner, allow_rulings: bool) -> Result<Vec<Suspect>> {
    let (task, mut suspects) = (runner.task, runner.task.suspects());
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
    Ok(suspects)
}

fn narrow(task: &dyn AnyTask, suspects: &mut Vec<Suspect>, input: &[u8], run: &Run) {
    task.narrow(suspects, input, &|model| {
        first_difference(&run.output, model.as_bytes()).is_none()
    });
}
