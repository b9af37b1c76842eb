//! A folder of sources, on which one command is timed in three ways.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// The seconds of the rival if there is one, of olymp with a cold cache, and with a warm one.
pub type Times = [Option<f64>; 3];

pub struct Desk {
    folder: TempDir,
    edited: Vec<PathBuf>,
}

impl Desk {
    pub fn with(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let folder = TempDir::new().unwrap();
        let write = |(name, text): (String, Vec<u8>)| {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, text).map(|()| path).unwrap()
        };
        Self { edited: files.into_iter().map(write).collect(), folder }
    }

    /// Leaves all but the first `count` sources as they are.
    pub fn editing(mut self, count: usize) -> Self {
        self.edited.truncate(count);
        self
    }

    pub fn prepare(&self, line: &str) {
        assert_eq!(self.run(line, &warm_cache()).1, Some(0), "{line}");
    }

    /// The three take turns. One run before them warms the cache, and the sources are then edited
    /// before each run. Without a `rival` line of shell, any other olymp that is named takes its place.
    pub fn race(&self, arguments: &str, rival: Option<&str>, rounds: usize) -> Vec<Times> {
        let ours = format!("$OLYMP {arguments}");
        let other =
            std::env::var_os("WAITING_AGAINST").map(|_| format!("$WAITING_AGAINST {arguments}"));
        let rival = rival.or(other.as_deref());
        self.run(&ours, &warm_cache());
        // The precompiler needs a moment to take its turn.
        std::thread::sleep(Duration::from_millis(200));
        let _no_precompiler = turn_in(&warm_cache());
        let round = |_| {
            let cold_cache = TempDir::new().unwrap();
            let _no_precompiler = turn_in(cold_cache.path());
            let rivals_cache = TempDir::new().unwrap();
            let _nor_the_rivals = turn_in(rivals_cache.path());
            let runs = [
                (rival, rivals_cache.path()),
                (Some(&ours), cold_cache.path()),
                (Some(&ours), &warm_cache()),
            ];
            let times = runs.map(|(line, cache)| {
                let line = line?;
                self.edit();
                let (seconds, code) = self.run(line, cache);
                assert!(matches!(code, Some(0 | 1)), "{line} ends with {code:?}");
                Some(seconds)
            });
            eprintln!("{arguments}: {times:.2?}");
            times
        };
        (0..rounds).map(round).collect()
    }

    /// Any change of the text has it built anew.
    fn edit(&self) {
        for source in &self.edited {
            File::options().append(true).open(source).unwrap().write_all(b"\n").unwrap();
        }
    }

    fn run(&self, line: &str, cache: &Path) -> (f64, Option<i32>) {
        let olymp = std::env::var_os("OLYMP_BINARY").unwrap_or(env!("CARGO_BIN_EXE_olymp").into());
        let mut shell = Command::new("sh");
        shell.args(["-uc", line]).current_dir(&self.folder).stdout(Stdio::null());
        shell.env("OLYMP", olymp).env("XDG_CACHE_HOME", cache);
        let start = Instant::now();
        let code = shell.status().unwrap().code();
        (start.elapsed().as_secs_f64(), code)
    }
}

fn warm_cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("waiting")
}

/// Waits until no header is being precompiled. While this lock is held, none is started, which
/// would slow the next run down.
fn turn_in(cache: &Path) -> File {
    let entries = cache.join("olymp/entries");
    assert!(Command::new("mkdir").args(["-p", "-m700"]).arg(&entries).status().unwrap().success());
    let folder = File::open(entries).unwrap();
    folder.lock().map(|()| folder).unwrap()
}
