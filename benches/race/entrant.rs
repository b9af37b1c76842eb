//! One program in a race, and the conditions that it runs in.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;
use std::{hint, mem, thread};

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// From a file to a file, both in the page cache, on an idle machine.
    Plain,
    /// The same, with olymp capped to AVX2.
    Avx2,
    Pipe,
    OneCore,
    BusyNeighbour,
}

impl Setting {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Avx2 => ", `avx2`",
            Self::Pipe => ", from a pipe",
            Self::OneCore => ", on one core",
            Self::BusyNeighbour => ", beside a busy process",
        }
    }

    /// Runs `race` on a thread of its own, whose cores the entrants inherit.
    pub fn around<T: Send>(self, race: impl FnOnce() -> T + Send) -> T {
        let is_busy = AtomicBool::new(self == Self::BusyNeighbour);
        thread::scope(|scope| {
            scope.spawn(|| {
                while is_busy.load(Relaxed) {
                    hint::spin_loop();
                }
            });
            let racing = scope.spawn(|| {
                if self == Self::OneCore {
                    stay_on_this_core();
                }
                race()
            });
            let result = racing.join();
            is_busy.store(false, Relaxed);
            result.expect("the race failed")
        })
    }
}

fn stay_on_this_core() {
    // SAFETY: all zeros is an empty set, and the pointer and the size are those of `cores`.
    unsafe {
        let mut cores: libc::cpu_set_t = mem::zeroed();
        libc::CPU_SET(libc::sched_getcpu() as usize, &mut cores);
        assert_eq!(libc::sched_setaffinity(0, size_of_val(&cores), &cores), 0);
    }
}

/// The CPU time of all children that have ended.
fn cpu_seconds() -> f64 {
    // SAFETY: all zeros is a valid `rusage`, and the call writes only to that.
    let usage = unsafe {
        let mut usage: libc::rusage = mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    [usage.ru_utime, usage.ru_stime]
        .iter()
        .map(|it| it.tv_sec as f64 + it.tv_usec as f64 / 1e6)
        .sum()
}

/// In seconds.
#[derive(Clone, Copy, Default)]
pub struct Time {
    pub wall: f64,
    pub cpu: f64,
}

/// A whole process that reads an input and writes a file.
pub struct Entrant {
    command: Command,
    input: PathBuf,
}

impl Entrant {
    pub fn new(program: impl AsRef<Path>, arguments: &[&str], input: &Path) -> Self {
        let mut command = Command::new(program.as_ref());
        command.args(arguments);
        Self { command, input: input.into() }
    }

    pub fn with(mut self, variable: &str, value: &str) -> Self {
        self.command.env(variable, value);
        self
    }

    pub fn run(&mut self, setting: Setting) -> Time {
        let _ = fs::remove_file(scratch("output"));
        self.command.stdin(File::open(&self.input).unwrap());
        self.command.stdout(File::create(scratch("output")).unwrap());
        if setting == Setting::Avx2 {
            self.command.env("OLYMP_SIMD", "avx2");
        }
        let cpu_before = cpu_seconds();
        let start = Instant::now();
        let feeder = (setting == Setting::Pipe).then(|| {
            let mut cat =
                Command::new("cat").arg(&self.input).stdout(Stdio::piped()).spawn().unwrap();
            self.command.stdin(cat.stdout.take().unwrap());
            cat
        });
        assert!(self.command.status().unwrap().success(), "{:?} failed", self.command);
        let time = Time { wall: start.elapsed().as_secs_f64(), cpu: cpu_seconds() - cpu_before };
        if let Some(mut cat) = feeder {
            cat.wait().unwrap();
        }
        time
    }

    pub fn answer(&mut self) -> Vec<u8> {
        self.run(Setting::Plain);
        fs::read(scratch("output")).unwrap()
    }
}
