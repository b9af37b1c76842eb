//! The way from a signal or a failed allocation to the sweeper.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::{CString, c_char};
use std::io::{self, IsTerminal, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::ExitCode;
use std::ptr::{null, null_mut};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicI32, AtomicPtr, AtomicUsize};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

/// Ctrl-C and its kin.
pub const SIGNALS: [i32; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

const FLAG: &str = "--be-sweeper";
/// Launchers notice within milliseconds that nobody waits for them. Other children may stay.
const WAIT_FOR_CHILDREN: Duration = Duration::from_millis(500);
const ENVIRONMENT_FAILED: u8 = 3;

/// The sweeper's command line, ready for `execv`. Null while there is nothing to sweep.
static COMMAND: AtomicPtr<*const c_char> = AtomicPtr::new(null_mut());
/// What that list points to.
static WORDS: Mutex<Vec<CString>> = Mutex::new(Vec::new());
/// How many threads are inside [`uninterrupted`].
static BUSY: AtomicUsize = AtomicUsize::new(0);
static RECEIVED: AtomicI32 = AtomicI32::new(0);
static PARTING_WORDS: AtomicPtr<String> = AtomicPtr::new(null_mut());

/// If a signal ends the program during `work`, it first prints `words`.
pub fn with_parting_words<T>(words: String, work: impl FnOnce() -> T) -> T {
    // They are leaked, because a handler may be reading them.
    PARTING_WORDS.store(Box::leak(words.into()), SeqCst);
    let result = work();
    PARTING_WORDS.store(null_mut(), SeqCst);
    result
}

/// For a forked copy of this process. What it has inherited stays the parent's to sweep and to say.
#[cfg(target_os = "linux")]
pub fn disown() {
    std::mem::take(&mut *WORDS.lock().expect("no holder panics")).leak();
    COMMAND.store(null_mut(), SeqCst);
    PARTING_WORDS.store(null_mut(), SeqCst);
}

/// Holds signals back during a few quick steps that must happen together.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(install_handlers);
    BUSY.fetch_add(1, SeqCst);
    let result = work();
    BUSY.fetch_sub(1, SeqCst);
    if let signal @ 1.. = RECEIVED.load(SeqCst) {
        on_signal(signal);
    }
    result
}

/// A path stays on the list for good. Its name is random, so once it is gone, it stays gone.
pub(super) fn add_to_sweep(path: &Path) -> io::Result<()> {
    let mut words = WORDS.lock().expect("no holder panics");
    if words.is_empty() {
        let binary = match cfg!(target_os = "linux") {
            true => "/proc/self/exe".into(),
            false => std::env::current_exe()?,
        };
        words.extend([CString::new(binary.as_os_str().as_bytes())?, CString::new(FLAG)?]);
    }
    words.push(CString::new(path.as_os_str().as_bytes())?);
    // The old list is leaked, because a handler may be reading it.
    let command = Vec::from_iter(words.iter().map(|word| word.as_ptr()).chain([null()]));
    COMMAND.store(command.leak().as_mut_ptr(), SeqCst);
    Ok(())
}

fn install_handlers() {
    extern "C" fn do_nothing(_: i32) {}
    SIGNALS.into_iter().for_each(|signal| handle(signal, on_signal));
    // A write past the limit on file sizes then fails, in place of killing us. Solutions would
    // inherit an "ignore", but not a handler.
    handle(libc::SIGXFSZ, do_nothing);
}

fn handle(signal: i32, handler: extern "C" fn(i32)) {
    // SAFETY: all zeros is a valid `sigaction`, and the handlers make only signal-safe calls.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, null(), &mut action);
        // `nohup` ignores a signal on purpose.
        if action.sa_sigaction == libc::SIG_DFL {
            action.sa_sigaction = handler as usize;
            action.sa_flags = libc::SA_RESTART;
            libc::sigaction(signal, &action, null_mut());
        }
    }
}

extern "C" fn on_signal(signal: i32) {
    RECEIVED.store(signal, SeqCst);
    if BUSY.load(SeqCst) > 0 {
        return;
    }
    // A blocked signal stays pending across `exec`. The sweeper dies of it when it is done, which
    // is how a shell knows to stop its script.
    mask_signals(libc::SIG_BLOCK);
    // SAFETY: neither call touches this program's memory.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
    // SAFETY: the pointer is null or leads to a string that is never freed or changed.
    if let Some(words) = unsafe { PARTING_WORDS.swap(null_mut(), SeqCst).as_ref() } {
        // SAFETY: the pointer and the length are those of `words`.
        unsafe { libc::write(libc::STDOUT_FILENO, words.as_ptr().cast(), words.len()) };
    }
    become_sweeper();
    mask_signals(libc::SIG_UNBLOCK);
}

/// Returns only if there is nothing to sweep, or no way to start the sweeper.
fn become_sweeper() {
    let command = COMMAND.load(SeqCst);
    if !command.is_null() {
        // SAFETY: the list ends with a null pointer, and neither it nor its words are ever freed.
        unsafe { libc::execv(*command, command) };
    }
}

fn mask_signals(how: i32) {
    // SAFETY: the only pointers are to `signals`, which `sigemptyset` initialises.
    unsafe {
        let mut signals = std::mem::zeroed();
        libc::sigemptyset(&mut signals);
        for signal in SIGNALS {
            libc::sigaddset(&mut signals, signal);
        }
        libc::pthread_sigmask(how, &signals, null_mut());
    }
}

/// Acts as the sweeper, if that is what this process was started for.
pub fn sweep_if_asked() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    arguments.next().filter(|first| first == FLAG)?;
    let start = Instant::now();
    // SAFETY: a null pointer declines the status.
    while unsafe { libc::waitpid(-1, null_mut(), libc::WNOHANG) } >= 0
        && start.elapsed() < WAIT_FOR_CHILDREN
    {
        std::thread::sleep(Duration::from_millis(2));
    }
    arguments.for_each(|path| super::remove(path.as_ref()));
    if io::stderr().is_terminal() {
        // Erases a progress line.
        let _ = io::stderr().write_all(b"\r\x1B[K");
    }
    mask_signals(libc::SIG_UNBLOCK);
    // No signal was pending, so it was memory that ran out.
    Some(ENVIRONMENT_FAILED.into())
}

/// The system's allocator, except that a refusal ends the program in good order. Left to itself,
/// Rust aborts then, and a handler of that signal could not tell it from a bug.
struct Orderly;

#[global_allocator]
static ALLOCATOR: Orderly = Orderly;

// SAFETY: every call goes to `System` unchanged, and its result comes back unchanged or not at all.
unsafe impl GlobalAlloc for Orderly {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`.
        granted(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as in `alloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}

fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null() { out_of_memory() } else { memory }
}

#[cold]
fn out_of_memory() -> ! {
    const MESSAGE: &str = "error: not enough memory\n";
    mask_signals(libc::SIG_BLOCK);
    // SAFETY: the pointer and the length are those of `MESSAGE`.
    unsafe { libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len()) };
    become_sweeper();
    // SAFETY: `_exit` runs none of this program's code.
    unsafe { libc::_exit(ENVIRONMENT_FAILED.into()) }
}
