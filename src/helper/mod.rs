//! The second thread.
//!
//! One helper serves a whole input. For each stage, the caller *offers* it a job and gets on with
//! its own. The helper may be slow to come, so a job is only ever help: if the caller finishes
//! first, it takes the offer back.
//!
//! ```text
//!          the caller offers           the helper takes it
//! Idle  ---------------------> Offered ---------------------> Working
//!  ^                              |                              |
//!  +-- the caller takes it back --+-------- the job ends --------+
//! ```

mod cores;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use cores::Cores;

/// The default stack would count against a limit on the address space.
const STACK: usize = 256 << 10;
/// A running helper finishes a block in less. One that takes longer is waiting for a core.
const PATIENCE: Duration = Duration::from_micros(250);

type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

enum State {
    Idle,
    Offered(Job<'static>),
    Working,
    Panicked(Box<dyn Any + Send>),
    Dismissed,
}

struct Desk {
    state: Mutex<State>,
    changed: Condvar,
    /// Whether the caller has told the helper which cores to use.
    is_placed: AtomicBool,
}

/// Whether the caller may use more than one core.
pub(crate) fn has_a_core() -> bool {
    Cores::of_caller().count() > 1
}

/// A thread that lives as long as this value.
pub(crate) struct Helper {
    desk: Arc<Desk>,
    /// `None` only while it is being dropped.
    thread: Option<JoinHandle<()>>,
    cores: Cores,
}

impl Helper {
    /// `None` if the system refuses a thread.
    pub fn start() -> Option<Self> {
        let desk = Arc::new(Desk {
            state: State::Idle.into(),
            changed: Condvar::new(),
            is_placed: false.into(),
        });
        let cores = Cores::of_caller();
        let helpers_desk = Arc::clone(&desk);
        let serve = move || {
            // Either thread may be the first to run, and that one sees to it that they part.
            if !helpers_desk.is_placed.load(Relaxed) {
                cores.step_aside();
            }
            helpers_desk.serve();
        };
        let thread = thread::Builder::new().stack_size(STACK).spawn(serve).ok()?;
        cores.send_aside(&thread);
        desk.is_placed.store(true, Relaxed);
        Some(Self { desk, thread: Some(thread), cores })
    }

    /// Runs `work` here and offers `help` to the helper, which runs all of it or none.
    /// So `work` must be able to do everything by itself.
    pub fn beside<T>(&mut self, help: impl FnOnce() + Send, work: impl FnOnce() -> T) -> T {
        // SAFETY: only the lifetime changes. Before this function returns or unwinds, the job has
        // ended or has been dropped, so it outlives nothing that it borrows.
        let job = unsafe { mem::transmute::<Job<'_>, Job<'static>>(Box::new(help)) };
        self.desk.set(State::Offered(job));
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        let last_state = mem::replace(&mut *self.wait_for_job(), State::Idle);
        match (outcome, last_state) {
            (Err(panic), _) | (_, State::Panicked(panic)) => panic::resume_unwind(panic),
            (Ok(result), _) => result,
        }
    }

    /// If the helper seems stuck behind another program, it gets the caller's core meanwhile.
    fn wait_for_job(&self) -> MutexGuard<'_, State> {
        let Desk { state, changed, .. } = &*self.desk;
        let is_working = |state: &mut State| matches!(state, State::Working);
        let waited = changed.wait_timeout_while(lock(state), PATIENCE, is_working);
        let (state, wait) = waited.unwrap_or_else(PoisonError::into_inner);
        let Some(thread) = self.thread.as_ref().filter(|_| wait.timed_out()) else { return state };
        self.cores.bring_here(thread);
        let state = changed.wait_while(state, is_working).unwrap_or_else(PoisonError::into_inner);
        self.cores.send_aside(thread);
        state
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        let Some(thread) = self.thread.take() else { return };
        // It can end on this core at once, while another may be busy or asleep.
        self.cores.bring_here(&thread);
        self.desk.set(State::Dismissed);
        _ = thread.join();
    }
}

impl Desk {
    fn set(&self, state: State) {
        *lock(&self.state) = state;
        self.changed.notify_all();
    }

    /// The helper's whole life.
    fn serve(&self) {
        loop {
            let has_no_news = |it: &mut State| !matches!(it, State::Offered(_) | State::Dismissed);
            let waited = self.changed.wait_while(lock(&self.state), has_no_news);
            let mut state = waited.unwrap_or_else(PoisonError::into_inner);
            let news = mem::replace(&mut *state, State::Working);
            drop(state);
            let State::Offered(job) = news else { return };
            let outcome = panic::catch_unwind(AssertUnwindSafe(job));
            self.set(outcome.map_or_else(State::Panicked, |()| State::Idle));
        }
    }
}

/// Ignores poison: a panic on either thread reaches the caller anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The content of a mutex that is no longer shared. It ignores poison, as [`lock`] does.
pub(crate) fn unwrap<T>(mutex: Mutex<T>) -> T {
    mutex.into_inner().unwrap_or_else(PoisonError::into_inner)
}
