//! Keeps the helper off the caller's core.
//!
//! Linux may put a new or woken thread on the core of the thread that woke it, and move it only
//! milliseconds later, when a whole input could have been solved. So the helper is told which
//! cores to use. The caller's own cores are never changed, and a refusal costs only time.

#[cfg(target_os = "linux")]
pub(super) use linux::Cores;

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::{c_int, c_ulong};
    use std::os::unix::thread::{JoinHandleExt, RawPthread};
    use std::thread::JoinHandle;

    const BITS: usize = c_ulong::BITS as usize;
    /// A bit for each core, as in C's `cpu_set_t`.
    type Set = [c_ulong; 1024 / BITS];

    unsafe extern "C" {
        safe fn sched_getcpu() -> c_int;
        safe fn pthread_self() -> RawPthread;
        fn sched_getaffinity(thread: c_int, bytes: usize, set: *mut Set) -> c_int;
        fn pthread_setaffinity_np(thread: RawPthread, bytes: usize, set: *const Set) -> c_int;
    }

    /// The cores that the caller may use.
    #[derive(Clone, Copy)]
    pub struct Cores {
        allowed: Set,
        /// The one that it was on when it started the helper.
        first: usize,
    }

    impl Cores {
        pub fn of_caller() -> Self {
            let mut allowed = [0; _];
            // SAFETY: the pointer and the size are those of `allowed`.
            unsafe { sched_getaffinity(0, size_of::<Set>(), &mut allowed) };
            Self { allowed, first: current_core() }
        }

        /// The standard library's count also reads several files, which takes 2% of a run.
        pub fn count(&self) -> usize {
            self.allowed.iter().map(|word| word.count_ones() as usize).sum()
        }

        /// The helper leaves the caller's core.
        pub fn step_aside(&self) {
            // SAFETY: this thread is running.
            unsafe { self.confine(pthread_self(), |core| core != self.first) }
        }

        /// The caller sends the helper to the other cores.
        pub fn send_aside(&self, helper: &JoinHandle<()>) {
            let here = current_core();
            // SAFETY: a thread that has a handle has not been joined.
            unsafe { self.confine(helper.as_pthread_t(), |core| core != here) }
        }

        /// The caller, which is about to sleep, brings the helper to its own core.
        pub fn bring_here(&self, helper: &JoinHandle<()>) {
            let here = current_core();
            // SAFETY: as in `send_aside`.
            unsafe { self.confine(helper.as_pthread_t(), |core| core == here) }
        }

        /// Linux refuses an empty set, which leaves the thread as it was.
        ///
        /// # Safety
        ///
        /// `thread` must not have been joined or detached.
        unsafe fn confine(&self, thread: RawPthread, is_wanted: impl Fn(usize) -> bool) {
            let mut set = self.allowed;
            for core in (0..BITS * set.len()).filter(|&core| !is_wanted(core)) {
                set[core / BITS] &= !(1 << (core % BITS));
            }
            // SAFETY: the thread is valid, and the pointer and the size are those of `set`.
            unsafe { pthread_setaffinity_np(thread, size_of::<Set>(), &set) };
        }
    }

    /// No core's number if the system does not tell.
    fn current_core() -> usize {
        sched_getcpu() as usize
    }
}

/// Other systems are left to place the helper themselves.
#[cfg(not(target_os = "linux"))]
#[derive(Clone, Copy)]
pub(super) struct Cores;

#[cfg(not(target_os = "linux"))]
impl Cores {
    pub fn of_caller() -> Self {
        Self
    }

    pub fn count(&self) -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    pub fn step_aside(&self) {}

    pub fn send_aside(&self, _: &std::thread::JoinHandle<()>) {}

    pub fn bring_here(&self, _: &std::thread::JoinHandle<()>) {}
}
