use super::arguments::TaskArgument;
use crate::catalog::TASKS;
use crate::failure::{Failure, Result};
use crate::files::{Output, Protected};

#[derive(clap::Args)]
#[command(after_help = kinds_and_examples())]
pub struct Generate {
    #[command(flatten)]
    task: TaskArgument,
    /// One of the kinds below
    #[arg(long, default_value = "random")]
    kind: String,
    /// N, within the statement's limits
    #[arg(long, value_name = "N", default_value_t = 10)]
    size: usize,
    /// Another seed gives another input
    #[arg(long, default_value_t = 1)]
    seed: u64,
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
    help + "Example:\n  olymp gen pebbles --kind ties --size 1000000 --seed 7 > big.in"
}

impl Generate {
    pub fn run(self) -> Result {
        let (name, sizes) = (self.task.about().name, self.task.sizes());
        let kinds: Vec<&str> = self.task.generators().into_iter().map(|(kind, _)| kind).collect();
        let Some(generator) = kinds.iter().position(|kind| kind.eq_ignore_ascii_case(&self.kind))
        else {
            let (kind, kinds) = (self.kind, kinds.join(", "));
            return Err(Failure::Usage(format!("{name} has no kind `{kind}`: use one of {kinds}")));
        };
        if !sizes.contains(&self.size) {
            let (least, most) = sizes.into_inner();
            return Err(Failure::Usage(format!(
                "--size for {name} must be from {least} to {most}"
            )));
        }
        let input = self.task.generate(generator, self.size, self.seed);
        Output::create(None, &Protected::default())?.save(input.as_bytes())
    }
}
