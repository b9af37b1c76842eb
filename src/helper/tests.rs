use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::{Helper, PATIENCE};

/// Runs `help` on the helper, while the caller waits only for it to begin.
fn on_helper(helper: &mut Helper, help: impl FnOnce() + Send) {
    let (begin, has_begun) = mpsc::channel();
    let help = move || {
        begin.send(()).unwrap();
        help();
    };
    helper.beside(help, || has_begun.recv_timeout(Duration::from_secs(20)).unwrap());
}

#[test]
fn a_job_that_has_begun_is_waited_for() {
    let mut helper = Helper::start().unwrap();
    for delay in [Duration::ZERO, PATIENCE * 20, Duration::ZERO] {
        let mut is_done = false;
        on_helper(&mut helper, || {
            thread::sleep(delay);
            is_done = true;
        });
        assert!(is_done);
    }
}

#[test]
fn the_helpers_panic_reaches_the_caller() {
    let mut helper = Helper::start().unwrap();
    let job = AssertUnwindSafe(|| on_helper(&mut helper, || panic!("on purpose")));
    assert_eq!(panic::catch_unwind(job).unwrap_err().downcast_ref(), Some(&"on purpose"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_helper_has_every_core_but_one_and_the_caller_keeps_its_own() {
    let cores = || super::Cores::of_caller().count();
    let callers = cores();
    let mut helper = Helper::start().unwrap();
    for _ in 0..2 {
        on_helper(&mut helper, || thread::sleep(PATIENCE * 20));
        // The caller must not be waiting yet, or it would lend its core.
        let (tell, count) = mpsc::channel();
        let count = || count.recv_timeout(Duration::from_secs(20)).unwrap();
        assert_eq!(helper.beside(|| tell.send(cores()).unwrap(), count), (callers - 1).max(1));
    }
    drop(helper);
    assert_eq!(cores(), callers);
}
