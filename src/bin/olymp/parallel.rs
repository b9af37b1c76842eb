//! Puts the idle cores to work. If no thread is to be had, the caller's own does it all.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, RwLock};
use std::thread::{self, Scope};

/// Each compiler may take a good part of a gigabyte.
const MOST_WORKERS: usize = 4;

static CORES: RwLock<()> = RwLock::new(());

/// For work that goes on beside the tests, and that [`alone`] waits for.
pub fn in_background<T>(work: impl FnOnce() -> T) -> T {
    let _shared = CORES.read().expect("no holder panics");
    work()
}

/// For a run whose time decides a verdict.
pub fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _whole = CORES.write().expect("no holder panics");
    work()
}

pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS)
}

/// Starts `work`, and returns the way to wait for its result.
pub fn aside<'a, T: Send + 'a>(
    scope: &'a Scope<'a, '_>,
    work: impl FnOnce() -> T + Send + 'a,
) -> impl FnOnce() -> T {
    let work = Arc::new(Mutex::new(Some(work)));
    let do_once = move || work.lock().expect("no holder panics").take().expect("one call")();
    let started = thread::Builder::new().spawn_scoped(scope, do_once.clone());
    move || started.map_or_else(|_| do_once(), |thread| thread.join().expect("no work panics"))
}

pub fn map<'a, T: Sync, R: Send>(items: &'a [T], work: impl Fn(&'a T) -> R + Sync) -> Vec<R> {
    map_until(workers(), items, work, |_| false)
}

/// The results in the items' order, up to and with the first that `is_last`.
pub fn map_until<'a, T: Sync, R: Send>(
    workers: usize,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let results = Mutex::new(Vec::new());
    let worker = || {
        while let Some(place) = Some(next.fetch_add(1, SeqCst)).filter(|&it| it < end.load(SeqCst))
        {
            let result = work(&items[place]);
            if is_last(&result) {
                end.fetch_min(place + 1, SeqCst);
            }
            results.lock().expect("no holder panics").push((place, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..workers.min(items.len()) {
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    let mut results = results.into_inner().expect("no holder panics");
    results.sort_by_key(|(place, _)| *place);
    results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_end_with_the_first_that_is_last() {
        let numbers = Vec::from_iter(0..1000);
        let doubled = map_until(4, &numbers, |it| 2 * it, |&it| it == 600 || it == 602);
        assert_eq!(doubled, Vec::from_iter((0..=600).step_by(2)));
        assert_eq!(map(&numbers, |&it| it), numbers);
    }
}
