use std::path::PathBuf;

use super::arguments::TaskArgument;
use crate::export::{self, Format};
use crate::failure::Result;
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp export cups --format kattis cups --archive
  olymp export pebbles --format cms contest/pebbles")]
pub struct Export {
    #[command(flatten)]
    task: TaskArgument,
    /// The kind of judge
    #[arg(long, ignore_case = true)]
    format: Format,
    /// A new or empty folder; its name becomes the task's name on the judge
    dir: PathBuf,
    /// Also write DIR.zip, the file that the judge's upload form takes
    #[arg(long)]
    archive: bool,
}

impl Export {
    pub fn run(self) -> Result {
        let written = export::export(self.task.task, self.format, &self.dir, self.archive)?;
        terminal::print(written)
    }
}
