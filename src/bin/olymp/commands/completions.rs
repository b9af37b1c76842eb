use clap::CommandFactory;

use crate::failure::Result;
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  olymp completions bash > ~/.local/share/bash-completion/completions/olymp")]
pub struct Completions {
    /// The shell that will load it
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Command::command(), "olymp", &mut script);
        terminal::print(String::from_utf8_lossy(&script))
    }
}
