//! The launcher's side: start the program, watch it, and leave no process behind.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::{Duration, Instant};

use super::scratch::fresh_file;
use super::terms::{Caps, End, Finished, Usage};
use super::{machine, tree};
use crate::cleanup;

/// How often the program's processes are added up.
const TICK: Duration = Duration::from_millis(20);
/// A longer gap between two ticks means that the launcher itself was held up.
const LONGEST_TICK: Duration = Duration::from_millis(100);
/// Bytes kept from the start of standard error, and again from its end.
const KEPT: usize = 32 << 10;

pub fn supervise(mut command: Command, stdout: &Path, caps: Caps) -> io::Result<Finished> {
    let signals = take_charge()?;
    let stack = (caps.stack_kb << 10).min(machine::largest_stack());
    // SAFETY: `confine` makes only system calls that are safe between fork and exec.
    // Having a hook also makes this a true fork, which starts the child's peak memory afresh.
    unsafe { command.pre_exec(move || confine(caps, stack)) };
    command.stdout(fresh_file(stdout)?).stderr(Stdio::piped());
    let kills = machine::kills_for_memory();
    let bystanders = tree::Bystanders::now();
    let start = Instant::now();
    let mut child = command.spawn().map_err(|error| {
        io::Error::other(machine::why_not_started(command.get_program().as_ref(), &error))
    })?;
    let mut stderr = BothEnds { pipe: child.stderr.take(), kept: Vec::new() };
    let mut meter =
        Meter { seen: Usage::default(), asleep: Duration::ZERO, last_tick: start, bystanders };
    let end = watch(&mut child, signals, &mut stderr, &mut meter, caps);
    let wall_ms = start.elapsed().as_millis() as u64;
    tree::kill_descendants();
    let end = end?;
    while wait_for([stderr.event()], Duration::ZERO) == [true] {
        stderr.read_some();
    }
    let mut usage = Usage { wall_ms, ..tree::usage_of_reaped() };
    usage.cpu_ms = usage.cpu_ms.max(meter.seen.cpu_ms);
    if meter.seen.memory_kb > caps.memory_kb {
        usage.memory_kb = usage.memory_kb.max(meter.seen.memory_kb);
    }
    if end == End::Signalled(libc::SIGKILL) && machine::kills_for_memory() > kills {
        return Err(io::Error::other("the machine ran out of memory, and Linux killed it"));
    }
    Ok(Finished { end, usage, stderr: stderr.kept })
}

fn watch(
    child: &mut Child,
    mut signals: File,
    stderr: &mut BothEnds,
    meter: &mut Meter,
    caps: Caps,
) -> io::Result<End> {
    loop {
        // Our standard output reports an error once the judge is gone.
        let events =
            [(signals.as_raw_fd(), libc::POLLIN), (libc::STDOUT_FILENO, 0), stderr.event()];
        let [signalled, abandoned, spoke] = wait_for(events, TICK);
        if spoke {
            stderr.read_some();
        }
        if let Some(status) = child.try_wait()? {
            let exited = End::Exited(status.code().unwrap_or(0));
            return Ok(status.signal().map_or(exited, End::Signalled));
        }
        if abandoned || signalled && next_signal(&mut signals)? != libc::SIGCHLD {
            return Err(io::Error::other("it was interrupted"));
        }
        if meter.last_tick.elapsed() >= TICK && meter.tick_passes(caps) {
            return Ok(End::Stopped);
        }
    }
}

/// What the program's processes have used so far.
struct Meter {
    seen: Usage,
    asleep: Duration,
    last_tick: Instant,
    bystanders: tree::Bystanders,
}

impl Meter {
    /// Measures again, and says whether a cap is passed.
    fn tick_passes(&mut self, caps: Caps) -> bool {
        let processes = tree::descendants(&mut self.bystanders);
        let now = Instant::now();
        if !processes.iter().any(tree::Process::is_awake) && !tree::is_parent_suspended() {
            self.asleep += LONGEST_TICK.min(now - self.last_tick);
        }
        self.last_tick = now;
        self.seen.cpu_ms = self.seen.cpu_ms.max(processes.iter().map(|it| it.cpu_ms).sum());
        self.seen.memory_kb = processes.iter().map(|it| it.memory_kb).sum();
        self.seen.cpu_ms > caps.cpu_ms
            || self.asleep > Duration::from_millis(caps.asleep_ms)
            || self.seen.memory_kb > caps.memory_kb
    }
}

/// Standard error. It is read here, so that a suspended judge does not block the program.
struct BothEnds {
    pipe: Option<ChildStderr>,
    kept: Vec<u8>,
}

impl BothEnds {
    /// `poll` passes over a negative descriptor.
    fn event(&self) -> (i32, i16) {
        (self.pipe.as_ref().map_or(-1, AsRawFd::as_raw_fd), libc::POLLIN)
    }

    fn read_some(&mut self) {
        let mut block = [0; 2 * KEPT];
        match self.pipe.as_mut().map(|pipe| pipe.read(&mut block)) {
            Some(Ok(count @ 1..)) => self.kept.extend_from_slice(&block[..count]),
            _ => self.pipe = None,
        }
        if self.kept.len() > 2 * KEPT {
            self.kept.drain(KEPT..self.kept.len() - KEPT);
        }
    }
}

/// Makes this process the heir of all orphans. Its signals now arrive through the returned file.
fn take_charge() -> io::Result<File> {
    // SAFETY: the only pointers are to `signals`, which `sigemptyset` initialises. Nothing else
    // owns the new descriptor.
    unsafe {
        let mut signals = std::mem::zeroed();
        libc::sigemptyset(&mut signals);
        for signal in cleanup::SIGNALS.into_iter().chain([libc::SIGCHLD]) {
            libc::sigaddset(&mut signals, signal);
        }
        libc::sigprocmask(libc::SIG_BLOCK, &signals, std::ptr::null_mut());
        // An inherited "ignore" would discard the child's status.
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::setsid();
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        match libc::signalfd(-1, &signals, libc::SFD_CLOEXEC) {
            ..0 => Err(io::Error::last_os_error()),
            descriptor => Ok(File::from_raw_fd(descriptor)),
        }
    }
}

fn next_signal(signals: &mut File) -> io::Result<i32> {
    let mut record = [0; size_of::<libc::signalfd_siginfo>()];
    signals.read_exact(&mut record)?;
    // The signal's number is the record's first field.
    Ok(i32::from_ne_bytes([record[0], record[1], record[2], record[3]]))
}

/// Takes descriptors with the events to wait for, and says on which of them something happened.
fn wait_for<const N: usize>(events: [(i32, i16); N], at_most: Duration) -> [bool; N] {
    let mut polled = events.map(|(fd, events)| libc::pollfd { fd, events, revents: 0 });
    // SAFETY: the pointer is to as many `pollfd`s as the count says.
    unsafe { libc::poll(polled.as_mut_ptr(), N as _, at_most.as_millis() as _) };
    polled.map(|it| it.revents != 0)
}

/// Runs in the child.
fn confine(caps: Caps, stack_bytes: u64) -> io::Result<()> {
    let limits = [
        // Where core dumps go to a pipe, Linux ignores a limit of 0, and obeys one of 1.
        (libc::RLIMIT_CORE, 1),
        (libc::RLIMIT_CPU, caps.cpu_ms / 1000 + 2),
        (libc::RLIMIT_FSIZE, caps.file_bytes),
        (libc::RLIMIT_STACK, stack_bytes),
        // A limit on address space would turn too much memory into a crash.
        (libc::RLIMIT_AS, u64::MAX),
        (libc::RLIMIT_DATA, u64::MAX),
    ];
    // SAFETY: the only pointers are to initialised local variables.
    unsafe {
        let mut none = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
        libc::setsid();
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        for (resource, wanted) in limits {
            let rlim_max = machine::ceiling(resource);
            let limit = libc::rlimit { rlim_cur: rlim_max.min(wanted), rlim_max };
            if libc::setrlimit(resource, &limit) != 0 {
                return Err(io::Error::last_os_error());
            }
        }
    }
    Ok(())
}
