//! Shows a long text one screen at a time.

use std::env;
use std::io::{self, Seek, Write};
use std::process::Command;

use anstream::{AutoStream, ColorChoice};

use crate::failure::Result;
use crate::terminal;

/// Hands the text to `$PAGER`, or else to `less`. If there is no such program, prints it.
pub fn page(text: &str) -> Result {
    let is_paged = pager().is_some_and(|pager| hand_over(text, pager).is_ok());
    if is_paged { Ok(()) } else { terminal::print(text) }
}

fn pager() -> Option<Command> {
    if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return None;
    }
    let words = shlex::split(&env::var("PAGER").unwrap_or("less".into()))?;
    let (program, arguments) = words.split_first()?;
    let mut pager = Command::new(program);
    // F skips paging if the text fits, X leaves it on the screen, and R lets the styles through.
    let options = env::var("LESS").unwrap_or("-FX".into());
    pager.args(arguments).env("LESS", format!("-R {options}")).env("LESSCHARSET", "utf-8");
    Some(pager)
}

fn hand_over(text: &str, mut pager: Command) -> io::Result<()> {
    let mut file = tempfile::tempfile()?;
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => write!(file, "{}", anstream::adapter::strip_str(text))?,
        _ => write!(file, "{text}")?,
    }
    file.rewind()?;
    pager.stdin(file);
    // The pager takes this process's place, so that Ctrl-C reaches it alone.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut pager));
    #[cfg(not(unix))]
    return pager.status().map(drop);
}
