//! Enforces a policy. The launcher prepares all that it can, and its child then steps in.

mod calls;
mod paths;
mod privileges;

use std::io;

use super::policy::Policy;
use super::trust::Kernel;

pub fn probe() -> Kernel {
    Kernel { landlock: paths::landlock_version(), seccomp: calls::can_be_filtered() }
}

pub struct Prepared {
    kernel: Kernel,
    ruleset: Option<landlock::RulesetCreated>,
}

impl Prepared {
    pub fn new(policy: &Policy, kernel: Kernel) -> io::Result<Self> {
        let ruleset = (kernel.landlock > 0).then(|| paths::ruleset(policy, kernel.landlock.into()));
        Ok(Self { kernel, ruleset: ruleset.transpose().map_err(io::Error::other)? })
    }

    /// Confines this process, and all that it starts, for good.
    pub fn enter(&mut self) -> io::Result<()> {
        privileges::give_up()?;
        // SAFETY: no pointer is passed, and descriptors stay open until `exec`.
        unsafe {
            // What the user's shell has left open would lead past the rules on paths.
            libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC);
        }
        if let Some(ruleset) = self.ruleset.take() {
            ruleset.restrict_self().map_err(io::Error::other)?;
        }
        match self.kernel.seccomp {
            true => calls::filter(self.kernel).map_err(io::Error::other),
            false => Ok(()),
        }
    }
}
