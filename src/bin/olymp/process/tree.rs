//! The processes below this one, as Linux shows them.

use std::collections::BTreeSet;
use std::time::Duration;

use super::machine::{counter, setting};
use super::terms::Usage;

pub struct Process {
    id: i32,
    parent: i32,
    /// Of its first thread: `R` runs or wants to, `D` waits for a disk, `T` is suspended.
    state: char,
    threads: u64,
    /// With that of the children it has waited for.
    pub cpu_ms: u64,
    pub memory_kb: u64,
}

impl Process {
    /// Also takes the number of a thread.
    fn read(id: i32) -> Option<Self> {
        let stat = std::fs::read(format!("/proc/{id}/stat")).ok()?;
        // The second field is a name in brackets, which may hold anything.
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Self {
            id,
            parent: field(4)? as i32,
            state: fields.first()?.chars().next()?,
            threads: field(20)?,
            cpu_ms: ticks * 1000 / setting(libc::_SC_CLK_TCK),
            memory_kb: field(24)? * setting(libc::_SC_PAGESIZE) / 1024,
        })
    }

    /// The state of each of its threads.
    pub fn states(&self) -> Vec<char> {
        if self.threads == 1 || self.state == 'R' {
            return vec![self.state];
        }
        let threads = ids_in(&format!("/proc/{}/task", self.id)).into_iter();
        threads.filter_map(Self::read).map(|thread| thread.state).collect()
    }
}

fn ids_in(folder: &str) -> BTreeSet<i32> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// As it is after Ctrl-Z.
pub fn is_parent_suspended() -> bool {
    Process::read(std::os::unix::process::parent_id() as i32).is_some_and(|it| it.state == 'T')
}

/// Processes that were there before the program started. None of them can be the program's, so
/// they need not be read again and again.
#[derive(Default)]
pub struct Bystanders(BTreeSet<i32>);

impl Bystanders {
    pub fn now() -> Self {
        Self(ids_in("/proc"))
    }
}

pub fn descendants(Bystanders(bystanders): &mut Bystanders) -> Vec<Process> {
    let ids = ids_in("/proc");
    // Once a bystander has ended, Linux may give its number to one of the program's processes.
    bystanders.retain(|id| ids.contains(id));
    let mut others = Vec::from_iter(ids.difference(bystanders).copied().filter_map(Process::read));
    let (mut found, mut parents) = (Vec::new(), vec![std::process::id() as i32]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

/// A negative number stands for a group.
fn kill(id: i32) {
    // SAFETY: `kill` takes no pointer.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

/// Orphans come to this process, so when it has no child left, none is left at all.
pub fn kill_descendants(group: u32) {
    kill(-(group as i32));
    loop {
        // SAFETY: a null pointer declines the status.
        match unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } {
            ..0 => return,
            0 => descendants(&mut Bystanders::default()).iter().for_each(|it| kill(it.id)),
            _reaped => {}
        }
    }
}

/// The CPU time of all reaped processes less `not_theirs`, and the peak memory of the largest.
pub fn usage_of_reaped(not_theirs: Duration) -> Usage {
    // SAFETY: all zeros is a valid `rusage`, and the call writes nothing else.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let microseconds = |time: libc::timeval| time.tv_sec as u64 * 1_000_000 + time.tv_usec as u64;
    let charged_ms =
        |microseconds: u64| microseconds.saturating_sub(not_theirs.as_micros() as u64) / 1000;
    Usage {
        cpu_ms: charged_ms(microseconds(usage.ru_utime) + microseconds(usage.ru_stime)),
        system_ms: charged_ms(microseconds(usage.ru_stime)),
        wall_ms: 0,
        memory_kb: usage.ru_maxrss as u64,
        // A process takes over this count from the children that it reaps.
        writes: counter("/proc/self/io", "syscw:"),
    }
}
