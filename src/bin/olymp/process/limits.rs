//! The limits that Linux itself enforces on a program.

use std::io;

use super::machine::{self, Resource};
use super::terms::Caps;

/// Threads count too. The launcher stops a program long before it has this many processes, and
/// this holds one that multiplies faster than the launcher looks.
const MOST_TASKS: u64 = 1024;

/// Each resource with its soft and its hard limit.
pub struct Limits(Vec<(Resource, u64, u64)>);

impl Limits {
    pub fn of(caps: Caps) -> Self {
        let hard = |resource, most| (resource, most, most);
        Self(vec![
            // Where core dumps go to a pipe, Linux ignores a limit of 0, and obeys one of 1.
            hard(libc::RLIMIT_CORE, 1),
            // Linux counts this by ticks, which on a busy machine run well ahead of the true time.
            hard(libc::RLIMIT_CPU, 2 * caps.cpu_ms / 1000 + 2),
            hard(libc::RLIMIT_FSIZE, caps.file_bytes),
            // Linux counts all of the user's tasks, of which there are no more than the machine's.
            hard(libc::RLIMIT_NPROC, machine::tasks() + MOST_TASKS),
            // Solutions often raise this one, and the cap on memory holds the stack anyway.
            (libc::RLIMIT_STACK, (caps.stack_kb << 10).min(machine::largest_stack()), u64::MAX),
            // A limit on address space would turn too much memory into a crash.
            hard(libc::RLIMIT_AS, u64::MAX),
            hard(libc::RLIMIT_DATA, u64::MAX),
        ])
    }

    pub fn impose(&self) -> io::Result<()> {
        for &(resource, soft, hard) in &self.0 {
            let rlim_max = machine::ceiling(resource).min(hard);
            let limit = libc::rlimit { rlim_cur: rlim_max.min(soft), rlim_max };
            // SAFETY: the pointer is to an initialised local variable.
            if unsafe { libc::setrlimit(resource, &limit) } != 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    }
}
