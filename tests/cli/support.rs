use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const OLYMP: &str = env!("CARGO_BIN_EXE_olymp");

/// A function of the shell that repeats a command until it succeeds, or ends the shell after a minute.
pub const WAIT_UNTIL: &str =
    r#"wait_until() { for _ in $(seq 3000); do eval "$*" && return; sleep 0.02; done; exit 99; }"#;

/// As Windows saves "Unicode" text.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names = Vec::from_iter(entries.map(|it| it.unwrap().file_name().display().to_string()));
    names.sort();
    names
}

/// Every folder under `tasks/`, so that a new task is tested at once.
pub fn tasks() -> Vec<String> {
    let folder = project().join("tasks");
    names_in(&folder).into_iter().filter(|name| folder.join(name).is_dir()).collect()
}

/// A user's folder. It has a link to `tasks/`, and `olymp` is on the path.
pub struct Desk {
    root: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self { root: TempDir::new().unwrap() };
        fs::create_dir(desk.path("")).unwrap();
        fs::create_dir(desk.scratch()).unwrap();
        symlink(project().join("tasks"), desk.path("tasks")).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("home").join(name)
    }

    /// Where temporary files go.
    pub fn scratch(&self) -> PathBuf {
        self.root.path().join("scratch")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn script(&self, name: &str, body: &str) -> &Self {
        // Written by another process: a file that any thread here has open cannot be executed.
        self.write("draft", format!("#!/bin/sh\n{body}\n"))
            .run(&format!("cp draft {name}; rm draft"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let binaries = Path::new(OLYMP).parent().unwrap().display();
        let mut bash = Command::new("bash");
        let line = format!("{WAIT_UNTIL}\n{line}");
        bash.args(["-o", "pipefail", "-c", &line]).current_dir(self.path("")).stdin(Stdio::null());
        bash.env("PATH", format!("{binaries}:{}", std::env::var("PATH").unwrap()));
        bash.env("TMPDIR", self.scratch()).env("TERM", "xterm");
        // All tests share one cache, as all of a user's commands do.
        bash.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        for name in
            ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
        {
            bash.env_remove(name);
        }
        // Tests that were started with `&` or `nohup` would hand these on as ignored.
        let heed_signals = || {
            for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGHUP] {
                // SAFETY: the default action runs none of this program's code.
                unsafe { libc::signal(signal, libc::SIG_DFL) };
            }
            Ok(())
        };
        // SAFETY: `signal` may be called between a fork and an exec.
        unsafe { bash.pre_exec(heed_signals) };
        bash
    }

    /// Runs a line of shell.
    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
        Ran { line: line.into(), code: output.status.code(), stdout, stderr }
    }

    /// The report of `olymp judge --quick`.
    pub fn judge(&self, arguments: &str) -> Value {
        self.diagnose(&format!("--quick {arguments}"))
    }

    /// The report of `olymp judge`, whose exit code must agree with it.
    pub fn diagnose(&self, arguments: &str) -> Value {
        let ran = self.run(&format!("olymp judge --json {arguments}"));
        let report: Value =
            serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:#?}"));
        ran.exits(i32::from(report["verdict"] != "AC"));
        report
    }

    /// Makes `sample/` a folder with the task's sample as its only test.
    pub fn with_sample(task: &str) -> Self {
        let desk = Self::new();
        let copy = format!("mkdir sample; cp tasks/{task}/sample.in sample/1.in");
        desk.run(&format!("{copy}; olymp solve {task} sample/1.in -o sample/1.out")).exits(0);
        desk
    }
}

#[derive(Debug)]
pub struct Ran {
    line: String,
    code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "{}\n{}\n{}", self.line, self.stdout, self.stderr);
        self
    }

    /// Succeeds with exactly this output and no complaint.
    #[track_caller]
    pub fn prints(&self, stdout: &str) {
        assert_eq!((&*self.exits(0).stdout, &*self.stderr), (stdout, ""), "{}", self.line);
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.stdout.contains(words), "no `{words}` from {}:\n{}", self.line, self.stdout);
        self
    }

    #[track_caller]
    pub fn complains(&self, words: &str) -> &Self {
        assert!(self.stderr.contains(words), "no `{words}` from {}:\n{}", self.line, self.stderr);
        self
    }
}
