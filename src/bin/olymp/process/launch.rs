//! Runs a program under caps, through a launcher: this binary, started again.
//!
//! Linux counts a parent's peak memory towards its child's, so the parent has to be small.
//! The launcher answers on its standard output: a line of JSON, then the program's standard error.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use serde::{Deserialize, Serialize};

use super::policy::Policy;
use super::terms::{Caps, End, Finished, Invocation, Usage};
use super::trust::Kernel;
use crate::failure::{Attempt, Failure, Result};

const FLAG: &str = "--be-launcher";

/// An error if the machine did not let the program start or finish.
type Outcome = Result<(End, Usage), String>;

pub struct Launch<'a> {
    pub invocation: &'a Invocation,
    pub caps: Caps,
    /// Without one, the program is not confined.
    pub policy: Option<&'a Policy>,
    pub folder: &'a Path,
    /// For its temporary files.
    pub temporary: &'a Path,
    pub stdin: Option<File>,
    /// The file that is made for its standard output.
    pub stdout: &'a Path,
}

/// The launcher's first argument. The paths follow it, since they need not be text.
#[derive(Serialize, Deserialize)]
struct Order {
    caps: Caps,
    /// With the number of paths in each of the policy's lists.
    sandbox: Option<(Kernel, [usize; 3])>,
    may_link: bool,
}

impl Launch<'_> {
    pub fn run(self) -> Result<Finished> {
        let name = self.invocation.words[0].to_string_lossy().into_owned();
        if !cfg!(target_os = "linux") {
            let advice = "only Linux can run solutions (on Windows, use WSL); try `olymp check`";
            return Err(Failure::Environment(advice.into()));
        }
        let answer = self.ask_launcher().or_cannot("run", &name)?;
        let mut parts = answer.splitn(2, |&byte| byte == b'\n');
        let outcome = parts.next().and_then(|line| serde_json::from_slice(line).ok());
        let outcome: Outcome = outcome.unwrap_or(Err("its launcher was killed".into()));
        let (end, usage) = outcome.map_err(io::Error::other).or_cannot("run", &name)?;
        Ok(Finished { end, usage, stderr: parts.next().unwrap_or_default().into() })
    }

    fn ask_launcher(self) -> io::Result<Vec<u8>> {
        let mut command = Command::new("/proc/self/exe");
        let variables = self.policy.iter().flat_map(|policy| &policy.variables);
        for (name, value) in variables.chain(&self.invocation.variables) {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let paths = self.policy.map(|it| [&it.readable[..], &it.writable, it.all_but.as_slice()]);
        let sandbox = paths.map(|lists| (Kernel::this(), lists.map(<[_]>::len)));
        let may_link = self.policy.is_some_and(|policy| policy.may_link);
        let mut launcher = command
            .args([FLAG, &serde_json::to_string(&Order { caps: self.caps, sandbox, may_link })?])
            .args(paths.into_iter().flatten().flatten())
            .arg(self.stdout)
            // The launcher changes folder itself. Asking for that here would make this a true
            // fork, which is slow in a judge that holds many tests.
            .arg(self.folder)
            .args(&self.invocation.words)
            .env("TMPDIR", self.temporary)
            .stdin(self.stdin.map_or_else(Stdio::null, Stdio::from))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut answer = Vec::new();
        let read = launcher.stdout.take().expect("it is piped").read_to_end(&mut answer);
        // This fails if our parent made us ignore SIGCHLD, and the answer is whole all the same.
        let _ = launcher.wait();
        read.map(|_| answer)
    }
}

/// Acts as the launcher, if that is what this process was started for.
pub fn launch_if_asked() -> Option<ExitCode> {
    #[cfg(target_os = "linux")]
    if std::env::args_os().nth(1)? == FLAG {
        use std::io::Write;

        let mut arguments = std::env::args_os().skip(2);
        let Order { caps, sandbox, may_link } =
            serde_json::from_str(arguments.next()?.to_str()?).ok()?;
        let paths = |count| Vec::from_iter(arguments.by_ref().take(count).map(Into::into));
        let sandbox = sandbox.map(|(kernel, counts)| {
            let [readable, writable, mut all_but] = counts.map(paths);
            (
                Policy {
                    readable,
                    writable,
                    all_but: all_but.pop(),
                    may_link,
                    variables: Vec::new(),
                },
                kernel,
            )
        });
        let (stdout, folder) = (arguments.next()?, arguments.next()?);
        let mut command = Command::new(arguments.next()?);
        command.args(arguments);
        let finished = std::env::set_current_dir(folder)
            .and_then(|()| super::launcher::supervise(command, stdout.as_ref(), caps, sandbox));
        let (outcome, stderr): (Outcome, _) = match finished {
            Ok(Finished { end, usage, stderr }) => (Ok((end, usage)), stderr),
            Err(error) => (Err(error.to_string()), Vec::new()),
        };
        let answer = [serde_json::to_vec(&outcome).ok()?, stderr].join(&b'\n');
        let sent = io::stdout().write_all(&answer).and_then(|()| io::stdout().flush());
        return Some(if sent.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }
    None
}
