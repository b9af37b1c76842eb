//! Turns Ctrl-C and its kin into an error, so that a command cleans up on its way out.

use std::io;
use std::sync::atomic::{AtomicI32, Ordering};

#[cfg(unix)]
pub const SIGNALS: [i32; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

static RECEIVED: AtomicI32 = AtomicI32::new(0);

/// From now on a signal makes [`check`] fail, and wakes a blocked read.
pub fn defer() {
    #[cfg(unix)]
    {
        extern "C" fn note(signal: i32) {
            RECEIVED.store(signal, Ordering::Relaxed);
        }
        extern "C" fn pass(_: i32) {}
        SIGNALS.into_iter().for_each(|signal| handle(signal, note));
        // The write fails instead. Solutions would inherit an "ignore", but not a handler.
        handle(libc::SIGXFSZ, pass);
    }
}

#[cfg(unix)]
fn handle(signal: i32, handler: extern "C" fn(i32)) {
    // SAFETY: all zeros is a valid `sigaction`, and no handler does more than store to an atomic.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        // `nohup` ignores a signal on purpose.
        if action.sa_sigaction == libc::SIG_DFL {
            action.sa_sigaction = handler as usize;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

pub fn check() -> io::Result<()> {
    match RECEIVED.load(Ordering::Relaxed) {
        0 => Ok(()),
        _ => Err(io::Error::other("interrupted")),
    }
}

/// Dies of the signal that was deferred, which is how a shell knows to stop its script.
pub fn die_if_asked() {
    #[cfg(unix)]
    if let signal @ 1.. = RECEIVED.load(Ordering::Relaxed) {
        // SAFETY: neither call touches this program's memory.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
}
