//! How far a program is trusted, and how much of that this machine can enforce.

use std::path::PathBuf;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::speech::say;

#[derive(Clone, PartialEq)]
pub enum Trust {
    /// The user has turned the sandbox off.
    Unconfined,
    /// The user's own: the build of a source may read what the user can, and an executable or a
    /// command is not confined.
    Own,
    /// A pupil's or a package's. Its build may read these files and folders.
    Stranger { readable: Vec<PathBuf> },
}

/// How much of the sandbox is in force.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sandbox {
    Full,
    Partial,
    None,
}

impl Sandbox {
    pub fn of_this_machine() -> Self {
        match Kernel::this() {
            Kernel { landlock: 1.., seccomp: true } => Self::Full,
            Kernel { landlock: 0, seccomp: false } => Self::None,
            _ => Self::Partial,
        }
    }

    /// Whether a confined program can change the contents of no file but its own.
    pub fn confines_writing() -> bool {
        let Kernel { landlock, seccomp } = Kernel::this();
        landlock >= Kernel::HOLDS_TRUNCATION || landlock > 0 && seccomp
    }

    /// What the kernel cannot enforce, in a line.
    pub fn shortfall() -> Option<String> {
        let Kernel { landlock, seccomp } = Kernel::this();
        if Self::of_this_machine() == Self::Full || !cfg!(target_os = "linux") {
            return None;
        }
        let lacks = [(landlock == 0, "Landlock"), (!seccomp, "seccomp")];
        let lacks = Vec::from_iter(lacks.iter().filter(|it| it.0).map(|it| it.1)).join(", ");
        let gaps = [
            (landlock == 0).then(|| say!("sandbox-gap-files")),
            (landlock > 0 && !Self::confines_writing()).then(|| say!("sandbox-gap-emptying")),
            (landlock > 0 && !seccomp).then(|| say!("sandbox-gap-permissions")),
            (!seccomp && landlock < Kernel::HOLDS_SIGNALS).then(|| say!("sandbox-gap-signals")),
            (!seccomp).then(|| say!("sandbox-gap-network")),
        ];
        let gaps = Vec::from_iter(gaps.into_iter().flatten()).join(", ");
        let shortfall = say!("sandbox-shortfall", lacks = lacks, gaps = gaps);
        Some(if Self::confines_writing() {
            shortfall
        } else {
            shortfall + " " + &say!("sandbox-no-copies")
        })
    }
}

/// What the kernel offers for confining a program.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Kernel {
    /// The version of Landlock's interface, or 0.
    pub landlock: i32,
    pub seccomp: bool,
}

impl Kernel {
    /// The versions of Landlock that brought these abilities. Before them, seccomp stands in.
    pub const HOLDS_TRUNCATION: i32 = 3;
    pub const HOLDS_SIGNALS: i32 = 6;

    /// Two variables make it offer less, to try what happens on other machines.
    pub fn this() -> Self {
        static FOUND: OnceLock<Kernel> = OnceLock::new();
        let cap = |name| std::env::var(name).ok()?.parse::<u16>().ok().map(i32::from);
        *FOUND.get_or_init(|| {
            #[cfg(target_os = "linux")]
            let Self { landlock, seccomp } = super::sandbox::probe();
            #[cfg(not(target_os = "linux"))]
            let (landlock, seccomp) = (0, false);
            Self {
                landlock: landlock.min(cap("OLYMP_LANDLOCK_ABI").unwrap_or(landlock)),
                seccomp: seccomp && cap("OLYMP_SECCOMP") != Some(0),
            }
        })
    }
}
