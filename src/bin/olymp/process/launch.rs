//! Runs a program under caps, through a launcher: this binary, started again.
//!
//! Linux counts a parent's peak memory towards its child's, so the parent has to be small.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use super::terms::{Caps, End, Finished, Usage};
use crate::failure::{Attempt, Failure, Result};

const FLAG: &str = "--be-launcher";
/// Bytes kept from the start of standard error, and again from its end.
const KEPT: usize = 8 << 10;

/// What the launcher leaves in its report file: an error if the program did not start.
pub type Outcome = Result<(End, Usage), String>;

pub struct Launch<'a> {
    pub command: &'a [OsString],
    pub caps: Caps,
    pub folder: &'a Path,
    pub stdin: Option<File>,
    /// Takes the program's temporary files, its standard output and the launcher's report.
    pub scratch: &'a Path,
}

impl Launch<'_> {
    /// The file in `scratch` that holds the latest standard output.
    pub const STDOUT: &'static str = "stdout";

    pub fn run(self) -> Result<Finished> {
        let name = self.command[0].to_string_lossy().into_owned();
        if !cfg!(target_os = "linux") {
            let advice = "only Linux can run solutions (on Windows, use WSL); try `olymp check`";
            return Err(Failure::Environment(advice.into()));
        }
        let report = self.scratch.join("report");
        let stderr = self.drive(&report).or_cannot("run", &name)?;
        let outcome = std::fs::read(&report).ok().and_then(|it| serde_json::from_slice(&it).ok());
        let outcome: Outcome = outcome.unwrap_or(Err("its launcher was killed".into()));
        let (end, usage) = outcome.map_err(io::Error::other).or_cannot("run", &name)?;
        Ok(Finished { end, usage, stderr })
    }

    fn drive(self, report: &Path) -> io::Result<Vec<u8>> {
        let _ = std::fs::remove_file(report);
        let mut launcher = Command::new("/proc/self/exe")
            .args([FLAG, &serde_json::to_string(&self.caps)?])
            .arg(report)
            .args(self.command)
            .current_dir(self.folder)
            // A backtrace would take a panicking solution 40 MB.
            .env_remove("RUST_BACKTRACE")
            .env("TMPDIR", self.scratch)
            .env("PYTHONDONTWRITEBYTECODE", "1")
            .stdin(self.stdin.map_or_else(Stdio::null, Stdio::from))
            .stdout(fresh_file(&self.scratch.join(Self::STDOUT))?)
            .stderr(Stdio::piped())
            .spawn()?;
        let stderr = both_ends(launcher.stderr.as_mut().expect("it is piped"));
        #[cfg(target_os = "linux")]
        if stderr.is_err() {
            super::tree::signal(launcher.id() as i32, libc::SIGTERM);
        }
        launcher.wait()?;
        stderr
    }
}

/// Truncating would follow a link that the last run left, and makes ext4 wait for the disk.
pub fn fresh_file(path: &Path) -> io::Result<File> {
    let _ = std::fs::remove_file(path);
    File::create_new(path)
}

fn both_ends(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut kept, mut block) = (Vec::new(), [0; 1 << 16]);
    loop {
        match stream.read(&mut block) {
            Ok(0) => return Ok(kept),
            Ok(count) => kept.extend_from_slice(&block[..count]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        if kept.len() > 2 * KEPT {
            kept.drain(KEPT..kept.len() - KEPT);
        }
    }
}

/// Acts as the launcher, if that is what this process was started for.
pub fn launch_if_asked() -> Option<ExitCode> {
    #[cfg(target_os = "linux")]
    if std::env::args_os().nth(1)? == FLAG {
        let mut arguments = std::env::args_os().skip(2);
        let caps = serde_json::from_str(arguments.next()?.to_str()?).ok()?;
        let report = arguments.next()?;
        let mut command = Command::new(arguments.next()?);
        let outcome: Outcome = super::launcher::supervise(command.args(arguments), caps)
            .map_err(|error| error.to_string());
        let written = std::fs::write(report, serde_json::to_vec(&outcome).ok()?);
        return Some(if written.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }
    None
}
