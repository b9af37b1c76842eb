//! The right solutions: they answer inputs that have no answer.

use std::sync::Arc;
use std::{env, fs};

use super::task_program::{TaskProgram, ending};
use super::{Assessment, Jury, Pair, hash_of, name_of};
use crate::cache::{self, Key};
use crate::failure::{Attempt, Failure, Result};
use crate::judge::program::Program;
use crate::judge::{Run, Verdict};
use crate::problem::{Code, Limits, NamedFiles, Problem, Topic};
use crate::process::{Scratch, machine};
use crate::speech::say;
use crate::wording::visible;

/// The time that a model gets for a test, since it may be a slow one.
pub const PATIENT_SECONDS: f64 = 60.0;
const MEGABYTES: f64 = 2048.0;
const MOST_OUTPUT: u64 = 256 << 20;
/// A model is tried on so many of the smallest tests, for so long each. One that is to give
/// answers is tried on all.
const TRIAL_TESTS: usize = 5;
const TRIAL_SECONDS: f64 = 2.0;

pub struct Model {
    pub program: TaskProgram,
    /// Set if it gets a test wrong.
    failed_test: Option<FailedTest>,
}

struct FailedTest {
    why: String,
    /// Where a checker rates how good an answer is, even the jury's solutions earn only a part.
    is_accepted: bool,
}

impl Model {
    pub fn is_accepted(&self) -> bool {
        self.failed_test.as_ref().is_none_or(|failed_test| failed_test.is_accepted)
    }
}

/// Why a model gives no answer.
pub enum Silence {
    Slow,
    /// The words go on from the model's name.
    Failed(String),
}

impl Jury {
    /// Those that build and get the smallest tests right. Each is built when its turn comes.
    pub fn sound_models(&self) -> impl Iterator<Item = &Model> {
        self.models().flatten().filter(|model| model.failed_test.is_none())
    }

    /// The first sound model, or why there is none.
    pub fn model(&self) -> Result<&Model, String> {
        self.sound_models().next().ok_or_else(|| match self.models().next() {
            Some(Ok(model)) => {
                model.failed_test.iter().map(|failed_test| &*failed_test.why).collect()
            }
            Some(Err(why)) => why.clone(),
            None => say!("task-has-no-model"),
        })
    }

    pub(super) fn models(&self) -> impl Iterator<Item = &Result<Model, String>> {
        (0..self.models.len()).map(|place| self.model_at(place))
    }

    fn model_at(&self, place: usize) -> &Result<Model, String> {
        self.models[place].get_or_init(|| {
            let code = &self.problem.models[place];
            let name = visible(&code.name);
            let program = TaskProgram::build(code, self.is_confined)
                .map_err(|why| say!("model-is-unusable", name = &name, why = why))?;
            let failed_test = self.failed_test(&program).map_err(Failure::in_words)?;
            Ok(Model { program, failed_test })
        })
    }

    /// The one that answers the tests which have no answer. It has got none of the others wrong.
    fn model_for_answers(&self) -> Result<&Model> {
        let accepted = || self.models().flatten().find(|model| model.is_accepted());
        let refusal = |why: String| Failure::Environment(say!("model-cannot-answer", why = why));
        self.model().or_else(|why| accepted().ok_or_else(|| refusal(why)))
    }

    fn needs_answers(&self) -> bool {
        self.problem.insight.is_none() && self.problem.tests.iter().any(|it| it.answer.is_none())
    }

    /// Fails if the tests need answers that no model can give. Tells of a model that fails a test,
    /// if the user has named it or it is to give answers.
    pub(super) fn check_model(&mut self) -> Result {
        let Problem { models, tests, .. } = &self.problem;
        let is_users = models.first().is_some_and(|code| code.package.is_none());
        let unanswered = tests.iter().find(|test| test.answer.is_none());
        let in_use = match unanswered.filter(|_| self.needs_answers()) {
            Some(test) if models.is_empty() => return Err(no_answer(&name_of(test))),
            Some(_) => Some(self.model_for_answers()?),
            None => None,
        };
        let of_user = is_users.then(|| self.model_at(0).as_ref().ok()).flatten();
        if let Some(failed_test) = of_user.or(in_use).and_then(|model| model.failed_test.as_ref()) {
            let note = format!("{}.", failed_test.why);
            self.problem.note(Topic::Other, note);
        }
        Ok(())
    }

    /// The program of `code`, if that is a model which has been built.
    pub fn built_model(&self, code: &Code) -> Option<Arc<Program>> {
        let place = self.problem.models.iter().position(|model| model == code)?;
        Some(self.models[place].get()?.as_ref().ok()?.program.lock().clone())
    }

    fn failed_test(&self, model: &TaskProgram) -> Result<Option<FailedTest>> {
        let answered = self.smallest_tests().into_iter().filter(|(_, it)| it.answer.is_some());
        for (_, test) in answered.take(if self.needs_answers() { usize::MAX } else { TRIAL_TESTS })
        {
            let pair = self.load(test)?;
            let (name, test) = (&model.name, &test.name);
            let (why, is_accepted) = match self.ask(model, &pair.input, TRIAL_SECONDS)? {
                Ok(output) => match self.assess(&pair, &output)? {
                    Assessment { is_right: true, .. } => continue,
                    Assessment { credit: Some(_), .. } => {
                        (say!("model-earns-part", name = name, test = test), true)
                    }
                    _ => (say!("model-answers-otherwise", name = name, test = test), false),
                },
                Err(Silence::Slow) => break,
                Err(Silence::Failed(how)) => {
                    (say!("model-fails", name = name, test = test, how = how), false)
                }
            };
            return Ok(Some(FailedTest { why, is_accepted }));
        }
        Ok(None)
    }

    pub(super) fn ask(
        &self,
        model: &TaskProgram,
        input: &[u8],
        seconds: f64,
    ) -> Result<Result<Vec<u8>, Silence>> {
        let run = self.run_model(model, input, seconds)?;
        Ok(match run.verdict {
            Verdict::Ac => Ok(run.output),
            Verdict::Tle | Verdict::Mle => Err(Silence::Slow),
            _ => Err(Silence::Failed(ending(&run.finished))),
        })
    }

    pub(super) fn run_model(&self, model: &TaskProgram, input: &[u8], seconds: f64) -> Result<Run> {
        let limits = Limits { seconds, megabytes: MEGABYTES.max(self.problem.limits.megabytes) };
        Run::unchecked(&model.lock(), &self.problem.files, input, limits.into(), MOST_OUTPUT)
    }

    /// The answer to an input that must have one. `name` is for the message if it has none.
    pub fn answer(&self, input: &[u8], name: &str) -> Result<Vec<u8>> {
        if let Some(insight) = self.problem.insight {
            return insight.answer(input).map_err(|it| Failure::of_solving(it, name, "the answer"));
        }
        // A model may be slow, so its answers wait on the disk for their next turn.
        let folder = self.answers.get_or_init(|| Scratch::new().ok()).as_ref();
        let kept = folder.map(|folder| folder.path().join(hash_of(input).to_string()));
        let mut is_kept = self.kept_answers.lock().expect("no holder panics");
        if let Some(kept) = kept.as_ref().filter(|&kept| is_kept.contains(kept)) {
            return fs::read(kept).or_cannot("read", kept.display());
        }
        let answer = self.answer_by_model(input, name)?;
        is_kept.extend(kept.filter(|kept| fs::write(kept, &answer).is_ok()));
        Ok(answer)
    }

    fn answer_by_model(&self, input: &[u8], name: &str) -> Result<Vec<u8>> {
        if self.problem.models.is_empty() {
            return Err(no_answer(name));
        }
        let Model { program, .. } = self.model_for_answers()?;
        let key = self.key_of(program, "answer").map(|key| key.with(input));
        if let Some(answer) = key.as_ref().and_then(cache::find_bytes) {
            return Ok(answer);
        }
        let answer = self.ask(program, input, PATIENT_SECONDS)?.map_err(|silence| {
            let how = match silence {
                Silence::Slow => format!("needs over {PATIENT_SECONDS} s or {MEGABYTES} MB"),
                Silence::Failed(how) => how,
            };
            Failure::Environment(format!("the model {} {how} on {name}", program.name))
        })?;
        // A model does not notice when a full disk cuts its answer short.
        if let Some(lack) = machine::lack_of_room(&env::temp_dir(), answer.len() as u64 + 1) {
            return Err(Failure::Environment(lack));
        }
        key.inspect(|key| cache::keep_bytes(key, &answer));
        Ok(answer)
    }

    /// For what the runs of a model give, once their inputs are added.
    pub(super) fn key_of(&self, model: &TaskProgram, kind: &'static str) -> Option<Key> {
        let NamedFiles { input, output } = &self.problem.files;
        model.lock().added_to(Key::of_own_work(kind).with(format!("{input:?} {output:?}")))
    }

    /// Whether another right solution accepts the answer in `pair`, or is too slow to tell.
    pub(super) fn agrees(&self, model: &Model, pair: &Pair, seconds: f64) -> Result<bool> {
        match self.ask(&model.program, &pair.input, seconds)? {
            Ok(output) => Ok(self.assess(pair, &output).is_ok_and(|it| it.is_right)),
            Err(silence) => Ok(matches!(silence, Silence::Slow)),
        }
    }
}

fn no_answer(name: &str) -> Failure {
    Failure::Usage(say!("test-has-no-answer", test = name))
}
