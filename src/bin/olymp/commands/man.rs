//! One page for all the commands, so that there is one file to install.

use std::io;

use clap::CommandFactory;
use clap_mangen::Man;

use crate::failure::{Attempt, Result};
use crate::terminal;

pub fn run() -> Result {
    terminal::print(page().or_cannot("make", "the man page")?)
}

fn page() -> io::Result<String> {
    let mut olymp = super::Command::command().disable_help_subcommand(true);
    olymp.build();
    let (top, mut page) = (Man::new(olymp.clone()), Vec::new());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned()
        + ".SH USAGE\n"
        + &examples(&olymp)
        + ".SH COMMANDS\n";
    for command in olymp.get_subcommands() {
        let (man, mut sections) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        page += &format!(".SS {}\n", command.get_name());
        for line in String::from_utf8_lossy(&sections).lines() {
            page += if line.starts_with(".SH") { ".PP" } else { line };
            page += "\n";
        }
        page += &examples(command);
    }
    Ok(page)
}

/// The text under a command's help, with its lines kept as they are.
fn examples(command: &clap::Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    format!(".PP\n.nf\n{}\n.fi\n", text.replace('-', "\\-"))
}
