//! Enforces a policy. The launcher prepares all that it can, and its child then steps in.

mod calls;
mod paths;
mod privileges;

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};

pub use paths::hold_open;

use super::policy::Policy;
use super::trust::Kernel;

pub fn probe() -> Kernel {
    Kernel { landlock: paths::landlock_version(), seccomp: calls::can_be_filtered() }
}

/// All is built beforehand, since the code that the child runs counts towards its peak memory.
pub struct Prepared {
    ruleset: Option<OwnedFd>,
    filter: Option<calls::Filter>,
}

impl Prepared {
    pub fn new(policy: &Policy, kernel: Kernel) -> io::Result<Self> {
        let ruleset = (kernel.landlock > 0).then(|| paths::ruleset(policy, kernel.landlock.into()));
        let filter = kernel.seccomp.then(|| calls::Filter::new(kernel));
        Ok(Self {
            ruleset: ruleset.transpose().map_err(io::Error::other)?.and_then(Into::into),
            filter: filter.transpose().map_err(io::Error::other)?,
        })
    }

    /// Confines this process, and all that it starts, for good.
    pub fn enter(&mut self) -> io::Result<()> {
        privileges::give_up()?;
        // What the user's shell has left open would lead past the rules on paths.
        // SAFETY: no pointer is passed, and descriptors stay open until `exec`.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
        if let Some(ruleset) = &self.ruleset
            // SAFETY: no pointer is passed, and the descriptor is open.
            && unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) } != 0
        {
            return Err(io::Error::last_os_error());
        }
        self.filter.as_mut().map_or(Ok(()), calls::Filter::install)
    }
}
