//! The launcher's side: start the program, watch it, and leave no process behind.

use std::fs::File;
use std::io::{self, PipeWriter, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::{Duration, Instant};

use super::limits::Limits;
use super::meter::{MOST_PROCESSES, Meter, TICK};
use super::policy::Policy;
use super::sandbox::{Prepared, hold_open};
use super::scratch::fresh_file;
use super::terms::{Caps, End, Finished, Usage};
use super::trust::Kernel;
use super::{machine, tree};
use crate::cleanup;

/// Bytes kept from the start of standard error, and again from its end.
const KEPT: usize = 32 << 10;

pub fn supervise(
    mut command: Command,
    stdout: &Path,
    caps: Caps,
    mut sandbox: Option<(Policy, Kernel)>,
) -> io::Result<Finished> {
    let signals = take_charge()?;
    command.stdout(fresh_file(stdout)?).stderr(Stdio::piped());
    // A program may open it again, as `/dev/stdout`.
    sandbox.iter_mut().for_each(|(policy, _)| policy.writable.push(stdout.into()));
    let _held_for_the_run = sandbox.as_ref().map(|(policy, _)| hold_open(policy));
    let sandbox = sandbox.map(|(policy, kernel)| Prepared::new(&policy, kernel));
    let kills = machine::kills_for_memory();
    let mut meter = Meter::new();
    let (mut child, setting_up) = start(command, caps, sandbox.transpose()?)?;
    let start = Instant::now();
    let mut stderr = BothEnds { pipe: child.stderr.take(), kept: Vec::new() };
    let end = watch(&mut child, signals, &mut stderr, &mut meter, caps);
    let wall_ms = start.elapsed().as_millis() as u64;
    tree::kill_descendants(child.id());
    let mut end = end?;
    while wait_for([stderr.event()], Duration::ZERO) == [true] {
        stderr.read_some();
    }
    let mut usage = Usage { wall_ms, ..tree::usage_of_reaped(setting_up) };
    // One write was ours, in `set_up`.
    usage.writes = usage.writes.saturating_sub(1);
    usage.cpu_ms = usage.cpu_ms.max(meter.seen.cpu_ms);
    if meter.seen.memory_kb > caps.memory_kb {
        usage.memory_kb = usage.memory_kb.max(meter.seen.memory_kb);
    }
    if end == End::Signalled(libc::SIGKILL) && machine::kills_for_memory() > kills {
        return Err(io::Error::other("the machine ran out of memory, and Linux killed it"));
    }
    if meter.processes > MOST_PROCESSES {
        end = End::Signalled(libc::SIGKILL);
        writeln!(stderr.kept, "olymp: stopped, since it had over {MOST_PROCESSES} processes")?;
    }
    Ok(Finished { end, usage, stderr: stderr.kept })
}

/// Also returns the CPU time that the child took before it became the program.
fn start(
    mut command: Command,
    caps: Caps,
    mut sandbox: Option<Prepared>,
) -> io::Result<(Child, Duration)> {
    let (limits, is_confined) = (Limits::of(caps), sandbox.is_some());
    let (mut reader, writer) = io::pipe()?;
    // SAFETY: the launcher has one thread, so its child finds no lock held, and may do anything.
    // Having a hook also makes this a true fork, which starts the child's peak memory afresh.
    unsafe { command.pre_exec(move || set_up(&limits, sandbox.as_mut(), &writer)) };
    // A program that the judge has just copied is open in any child that it was starting then.
    let mut started = command.spawn();
    for _ in 0..100 {
        if started.as_ref().is_err_and(|it| it.kind() == io::ErrorKind::ExecutableFileBusy) {
            std::thread::sleep(TICK);
            started = command.spawn();
        }
    }
    let child = started.map_err(|error| {
        let program = command.get_program().as_ref();
        io::Error::other(machine::why_not_started(program, &error, is_confined))
    })?;
    drop(command);
    let mut nanoseconds = [0; 8];
    reader.read_exact(&mut nanoseconds)?;
    Ok((child, Duration::from_nanos(u64::from_ne_bytes(nanoseconds))))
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
        if meter.finds_passed(caps) {
            return Ok(End::Stopped);
        }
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

/// Runs in the child, and tells through `spent` how much CPU time that has taken.
fn set_up(
    limits: &Limits,
    sandbox: Option<&mut Prepared>,
    mut spent: &PipeWriter,
) -> io::Result<()> {
    // SAFETY: the only pointers are to an initialised local variable.
    unsafe {
        let mut none = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
        libc::setsid();
    }
    limits.impose()?;
    sandbox.map_or(Ok(()), Prepared::enter)?;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the only pointer is to an initialised local variable.
    unsafe {
        // A change of user would undo this, so it comes after the sandbox.
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        // Under a limit on CPU time, the whole process's clock lags by up to a tick.
        libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time);
    }
    spent.write_all(&(time.tv_nsec as u64).to_ne_bytes())
}
