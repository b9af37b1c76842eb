//! The launcher's side: start the program, watch it, and leave no process behind.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::time::{Duration, Instant};

use super::terms::{Caps, End, Usage};
use super::tree;
use crate::cleanup;

/// How often the program's processes are added up.
const POLL: Duration = Duration::from_millis(20);

pub fn supervise(command: &mut Command, caps: Caps) -> io::Result<(End, Usage)> {
    let signals = take_charge();
    // SAFETY: `confine` makes only system calls that are safe between fork and exec.
    // Having a hook also makes this a true fork, which starts the child's peak memory afresh.
    unsafe { command.pre_exec(move || confine(caps)) };
    let start = Instant::now();
    let mut child = command.spawn()?;
    let mut seen = Usage::default();
    let end = loop {
        let signal = next_signal(&signals);
        seen.wall_ms = start.elapsed().as_millis() as u64;
        if let Some(status) = child.try_wait()? {
            break status.signal().map_or(End::Exited(status.code().unwrap_or(0)), End::Signalled);
        }
        let processes = tree::descendants();
        seen.cpu_ms = seen.cpu_ms.max(processes.iter().map(|process| process.cpu_ms).sum());
        seen.memory_kb = processes.iter().map(|process| process.memory_kb).sum();
        if signal.is_some_and(|signal| signal != libc::SIGCHLD)
            || is_abandoned()
            || seen.cpu_ms > caps.cpu_ms
            || seen.wall_ms > caps.wall_ms
            || seen.memory_kb > caps.memory_kb
        {
            break End::Stopped;
        }
    };
    tree::kill_descendants();
    let mut usage = tree::usage_of_reaped();
    usage.wall_ms = seen.wall_ms;
    usage.cpu_ms = usage.cpu_ms.max(seen.cpu_ms);
    if seen.memory_kb > caps.memory_kb {
        usage.memory_kb = usage.memory_kb.max(seen.memory_kb);
    }
    Ok((end, usage))
}

/// Makes this process the heir of all orphans. Returns the signals, now blocked, that it waits for.
fn take_charge() -> libc::sigset_t {
    // SAFETY: the only pointers are to `signals`, which `sigemptyset` initialises.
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
        signals
    }
}

/// Whether the judge's end of our standard error is closed, as it is when the judge is gone.
fn is_abandoned() -> bool {
    let mut pipe = libc::pollfd { fd: libc::STDERR_FILENO, events: 0, revents: 0 };
    // SAFETY: the pointer is to one `pollfd`, as the count says.
    unsafe { libc::poll(&mut pipe, 1, 0) > 0 }
}

fn next_signal(signals: &libc::sigset_t) -> Option<i32> {
    let timeout = libc::timespec { tv_sec: 0, tv_nsec: POLL.as_nanos() as _ };
    // SAFETY: both references are valid, and the details of the signal are not asked for.
    let signal = unsafe { libc::sigtimedwait(signals, std::ptr::null_mut(), &timeout) };
    (signal > 0).then_some(signal)
}

/// Runs in the child. Address space gets no limit: that would turn too much memory into a crash.
fn confine(caps: Caps) -> io::Result<()> {
    let limits = [
        (libc::RLIMIT_CORE, 0),
        (libc::RLIMIT_CPU, caps.cpu_ms / 1000 + 2),
        (libc::RLIMIT_FSIZE, caps.file_bytes),
        // As on judges, the stack may use all the memory.
        (libc::RLIMIT_STACK, caps.memory_kb * 1024),
    ];
    // SAFETY: the only pointers are to initialised local variables.
    unsafe {
        let mut none = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
        libc::setsid();
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        for (resource, wanted) in limits {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            libc::getrlimit(resource, &mut limit);
            limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
            if libc::setrlimit(resource, &limit) != 0 {
                return Err(io::Error::last_os_error());
            }
        }
    }
    Ok(())
}
