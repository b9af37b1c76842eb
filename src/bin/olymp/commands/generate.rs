use super::task::{Parts, Task, TaskOrPath};
use crate::catalog::{AnyTask, TASKS};
use crate::failure::{Failure, Result};
use crate::files::{Output, Protected};
use crate::speech::say;
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = kinds_and_examples())]
pub struct Generate {
    #[command(flatten)]
    task: TaskOrPath,
    /// For a built-in task, one of the kinds below
    #[arg(long, default_value = "random")]
    kind: String,
    /// N, within the statement's limits
    #[arg(long, value_name = "N", default_value_t = 10)]
    size: usize,
    /// Another seed gives another input
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    parts: Parts,
}

fn kinds_and_examples() -> String {
    let mut help = String::new();
    for task in TASKS {
        help += &format!("Kinds of {}:\n", task.about().name);
        for (kind, summary) in task.generators() {
            help += &format!("  {kind:<14} {summary}\n");
        }
        help += "\n";
    }
    help + "Examples:\n  olymp gen pebbles --kind ties --size 1000000 --seed 7 > big.in\n  \
            olymp gen my-tests --size 5 --seed 2"
}

impl Generate {
    pub fn run(self) -> Result {
        let mut protected = Protected::default();
        let input = match self.task.task {
            Task::BuiltIn(_) if self.parts.are_given() => {
                return Err(Failure::Usage("a built-in task has its own generators".into()));
            }
            Task::BuiltIn(task) => self.built_in(task)?.into(),
            Task::Path(_) => self.of_shape(&mut protected)?,
        };
        Output::create(None, &protected)?.save(&input)
    }

    fn of_shape(&self, protected: &mut Protected) -> Result<Vec<u8>> {
        if self.kind != "random" || self.parts.generator.is_some() {
            let refusal = "the input is made from its shape: leave out --kind and --generator";
            return Err(Failure::Usage(refusal.into()));
        }
        let _cache = self.parts.open_cache()?;
        let jury = self.parts.jury(self.task.task.problem()?, protected)?;
        jury.build_users_programs()?;
        let refusal = |why: String| Failure::Usage(say!("no-new-inputs", why = why));
        let shape = jury.shape().map_err(refusal)?;
        jury.probe_shape(shape).map_err(refusal)?;
        let input = jury.generate(shape, self.size, self.seed)?;
        let input = input.ok_or_else(|| refusal(say!("shape-gives-nothing")))?;
        if let Some(size) = shape.size_of(&input).filter(|_| !shape.sizes().contains(&self.size)) {
            terminal::warning(format_args!(
                "the shape allows no size {}, so it is {size}.",
                self.size
            ));
        }
        if jury.lack_of_validator().is_some() {
            terminal::warning(say!("inferred-input"));
        }
        Ok(input)
    }

    fn built_in(&self, task: &dyn AnyTask) -> Result<String> {
        let (name, sizes) = (task.about().name, task.sizes());
        let kinds: Vec<&str> = task.generators().into_iter().map(|(kind, _)| kind).collect();
        let Some(generator) = kinds.iter().position(|kind| kind.eq_ignore_ascii_case(&self.kind))
        else {
            let (kind, kinds) = (&self.kind, kinds.join(", "));
            return Err(Failure::Usage(format!("{name} has no kind `{kind}`: use one of {kinds}")));
        };
        if !sizes.contains(&self.size) {
            let (least, most) = sizes.into_inner();
            return Err(Failure::Usage(format!(
                "--size for {name} must be from {least} to {most}"
            )));
        }
        Ok(task.generate(generator, self.size, self.seed))
    }
}
