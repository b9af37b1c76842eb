//! Does work that may go wrong in a forked copy of this process, so that only the work is lost.
//!
//! One worker does all the items in turn, and so makes only once what they share. It sends a line of
//! JSON for each step and each result. If it dies or passes a cap, a new one takes the next item.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, panic, thread};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::machine;
use super::terms::{Announce, WorkerCaps, WorkerFailure};
use crate::cleanup;

/// How often the caps are checked.
const TICK: Duration = Duration::from_millis(50);
/// A thread that has been joined may take a moment more to end.
const WAIT_FOR_THREADS: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
enum Message<R> {
    Step(String),
    Done(R),
    Panic(String),
}

struct Worker {
    id: libc::pid_t,
    messages: BufReader<UnixStream>,
}

/// The result of `work` on each item. The latest step is announced again at each tick, so that a
/// progress line needs no thread. If no copy can be made, the work is done in this process.
pub fn map_in_worker<T, R: Serialize + DeserializeOwned>(
    items: &[T],
    caps: WorkerCaps,
    announce: Announce,
    work: impl Fn(&T, Announce) -> R,
) -> Vec<Result<R, WorkerFailure>> {
    let mut results = Vec::new();
    while let left @ [next, ..] = &items[results.len()..] {
        let Some(mut worker) = Worker::start(left, &work) else {
            results.push(Ok(work(next, announce)));
            continue;
        };
        for _ in left {
            results.push(worker.next_result(caps, announce));
            if results.last().is_some_and(Result::is_err) {
                break;
            }
        }
    }
    results
}

impl Worker {
    fn start<T, R: Serialize>(items: &[T], work: impl Fn(&T, Announce) -> R) -> Option<Self> {
        let (ours, theirs) = UnixStream::pair().ok()?;
        ours.set_read_timeout(Some(TICK)).ok()?;
        become_the_only_thread()?;
        // SAFETY: no other thread exists, so the copy finds no lock held and may do anything.
        match unsafe { libc::fork() } {
            ..0 => None,
            0 => {
                drop(ours);
                serve(theirs, items, work)
            }
            id => Some(Self { id, messages: BufReader::new(ours) }),
        }
    }

    fn next_result<R: DeserializeOwned>(
        &mut self,
        caps: WorkerCaps,
        announce: Announce,
    ) -> Result<R, WorkerFailure> {
        let (start, status) = (Instant::now(), format!("/proc/{}/status", self.id));
        let own_kb = machine::counter("/proc/self/status", "VmRSS:");
        let (mut line, mut step) = (Vec::new(), String::new());
        loop {
            match self.messages.read_until(b'\n', &mut line) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                _ => match serde_json::from_slice(&std::mem::take(&mut line)) {
                    Ok(Message::Step(next)) => step = next,
                    Ok(Message::Done(result)) => return Ok(result),
                    Ok(Message::Panic(words)) => return Err(WorkerFailure::Crashed(Some(words))),
                    Err(_) => return Err(WorkerFailure::Crashed(None)),
                },
            }
            announce(&step);
            if start.elapsed().as_secs() >= caps.seconds {
                return Err(WorkerFailure::Slow);
            }
            if machine::counter(&status, "VmRSS:").saturating_sub(own_kb) >> 10 >= caps.megabytes {
                return Err(WorkerFailure::Hungry);
            }
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // SAFETY: a null pointer declines the status. The worker waits to be killed, so the id is
        // still its own.
        unsafe {
            libc::kill(self.id, libc::SIGKILL);
            libc::waitpid(self.id, std::ptr::null_mut(), 0);
        }
    }
}

fn become_the_only_thread() -> Option<()> {
    let start = Instant::now();
    while machine::counter("/proc/self/status", "Threads:") != 1 {
        (start.elapsed() < WAIT_FOR_THREADS).then(|| thread::sleep(Duration::from_millis(1)))?;
    }
    Some(())
}

/// The worker's side. It never returns, since what it has inherited is the parent's to clean up.
fn serve<T, R: Serialize>(parent: UnixStream, items: &[T], work: impl Fn(&T, Announce) -> R) -> ! {
    cleanup::disown();
    if let Ok(nowhere) = fs::File::create("/dev/null") {
        // SAFETY: no pointer is passed, and both descriptors are open.
        unsafe { libc::dup2(nowhere.as_raw_fd(), libc::STDERR_FILENO) };
    }
    let parent = Arc::new(parent);
    let lifeline = parent.clone();
    let _ = thread::Builder::new().spawn(move || end_with(&lifeline));
    let (sender, last_words) = (Mutex::new(&*parent), parent.clone());
    panic::set_hook(Box::new(move |panic| {
        let _ = send(&last_words, &Message::<()>::Panic(panic.to_string().replace('\n', " ")));
        end()
    }));
    let tell = |message| _ = send(&sender.lock().expect("no holder panics"), &message);
    for item in items {
        tell(Message::Done(work(item, &|step| tell(Message::Step(step.into())))));
    }
    end_with(&parent)
}

fn send(mut parent: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    parent.write_all(&line)
}

/// The parent writes nothing, so reading ends only when it is gone.
fn end_with(mut parent: &UnixStream) -> ! {
    let _ = parent.read_to_end(&mut Vec::new());
    end()
}

fn end() -> ! {
    // SAFETY: `_exit` runs none of this program's code.
    unsafe { libc::_exit(0) }
}
