use std::path::PathBuf;

use super::arguments::TaskArgument;
use super::new_limits::NewLimits;
use crate::export::{self, Format, Options, Spec};
use crate::failure::{Failure, Result};
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp export cups --format kattis cups --archive
  olymp export cups --format kattis --spec legacy cups
  olymp export pebbles --format cms contest/pebbles --time-limit 10 --memory-limit 256")]
pub struct Export {
    #[command(flatten)]
    task: TaskArgument,
    /// The kind of judge
    #[arg(long, ignore_case = true)]
    format: Format,
    /// The version of the kattis format
    #[arg(long, ignore_case = true, value_name = "VERSION")]
    spec: Option<Spec>,
    /// A new or empty folder; its name becomes the task's name on the judge
    dir: PathBuf,
    /// Also write DIR.zip, the file that the judge's upload form takes
    #[arg(long)]
    archive: bool,
    #[command(flatten)]
    limits: NewLimits,
}

impl Export {
    pub fn run(self) -> Result {
        let Self { task, format, spec, dir, archive, limits } = self;
        if spec.is_some() && format != Format::Kattis {
            return Err(Failure::Usage(
                "only the kattis format has versions: leave out --spec".into(),
            ));
        }
        let options = Options {
            format,
            spec: spec.unwrap_or_default(),
            limits: limits.of(task.task),
            archive,
        };
        let exported = export::export(task.task, &dir, options)?;
        exported.warnings.iter().for_each(terminal::warning);
        terminal::print(exported.summary)
    }
}
