//! Standard input and output, which the caller may have closed, as `>&-` does.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use same_file::Handle;

/// By descriptor.
static WAS_CLOSED: [AtomicBool; 2] = [const { AtomicBool::new(false) }; 2];

/// Before `main`, Rust opens `/dev/null` in place of a closed stream, where answers would vanish
/// with no error. This runs earlier still.
#[cfg(target_os = "linux")]
#[used]
// SAFETY: the section holds C functions that are called at the start. This one needs no runtime.
#[unsafe(link_section = ".init_array")]
static NOTE_CLOSED: extern "C" fn() = {
    extern "C" fn note_closed() {
        for (descriptor, was_closed) in (0..).zip(&WAS_CLOSED) {
            // SAFETY: F_GETFD takes no pointer and changes nothing.
            let flags = unsafe { libc::fcntl(descriptor, libc::F_GETFD) };
            was_closed.store(flags == -1, Ordering::Relaxed);
        }
    }
    note_closed
};

pub(super) fn stdin() -> io::Result<Handle> {
    require_open(0).and_then(|()| Handle::stdin())
}

pub(super) fn stdout() -> io::Result<Handle> {
    require_stdout().and_then(|()| Handle::stdout())
}

pub fn require_stdout() -> io::Result<()> {
    require_open(1)
}

fn require_open(descriptor: usize) -> io::Result<()> {
    match WAS_CLOSED[descriptor].load(Ordering::Relaxed) {
        true => Err(io::Error::other("it is closed")),
        false => Ok(()),
    }
}
