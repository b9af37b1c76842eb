//! The processes below this one, as Linux shows them.

use super::terms::Usage;

pub struct Process {
    id: i32,
    parent: i32,
    /// With that of the children it has waited for.
    pub cpu_ms: u64,
    pub memory_kb: u64,
}

impl Process {
    fn read(id: i32) -> Option<Self> {
        let stat = std::fs::read(format!("/proc/{id}/stat")).ok()?;
        // The second field is a name in brackets, which may hold anything.
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        // SAFETY: `sysconf` only returns a number.
        let setting = |name| unsafe { libc::sysconf(name) } as u64;
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Self {
            id,
            parent: field(4)? as i32,
            cpu_ms: ticks * 1000 / setting(libc::_SC_CLK_TCK),
            memory_kb: field(24)? * setting(libc::_SC_PAGESIZE) / 1024,
        })
    }
}

pub fn descendants() -> Vec<Process> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let mut others: Vec<Process> = ids.filter_map(Process::read).collect();
    let (mut found, mut parents) = (Vec::new(), vec![std::process::id() as i32]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

pub fn signal(process: i32, signal: i32) {
    // SAFETY: `kill` takes no pointer.
    unsafe { libc::kill(process, signal) };
}

/// Orphans come to this process, so when it has no child left, none is left at all.
pub fn kill_descendants() {
    loop {
        // SAFETY: a null pointer declines the status.
        match unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } {
            ..0 => return,
            0 => descendants().iter().for_each(|process| signal(process.id, libc::SIGKILL)),
            _reaped => {}
        }
    }
}

/// The CPU time of all reaped processes, and the peak memory of the largest.
pub fn usage_of_reaped() -> Usage {
    // SAFETY: all zeros is a valid `rusage`, and the call writes nothing else.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let microseconds = |time: libc::timeval| time.tv_sec as u64 * 1_000_000 + time.tv_usec as u64;
    let cpu_ms = (microseconds(usage.ru_utime) + microseconds(usage.ru_stime)) / 1000;
    Usage { cpu_ms, wall_ms: 0, memory_kb: usage.ru_maxrss as u64 }
}
