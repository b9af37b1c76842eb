//! The rules that Landlock enforces.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    RulesetError, Scope, make_bitflags, path_beneath_rules,
};

use crate::process::policy::Policy;

/// Later versions may forbid things that no rule here has been written to allow.
const NEWEST: ABI = ABI::V9;
/// Well within the usual limit of 1024 open files.
const MOST_HELD_OPEN: usize = 200;

pub fn landlock_version() -> i32 {
    const ASK_FOR_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory, and only returns a number.
    let version = unsafe {
        libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, ASK_FOR_VERSION)
    };
    version.max(0) as i32
}

pub fn ruleset(policy: &Policy, abi: ABI) -> Result<RulesetCreated, RulesetError> {
    let abi = abi.min(NEWEST);
    let all = AccessFs::from_all(abi);
    // Plain files and folders can lead nowhere else, and cannot make their reader wait.
    let mut special = make_bitflags!(AccessFs::{MakeFifo | MakeSock | MakeChar | MakeBlock});
    special.set(AccessFs::MakeSym, !policy.may_link);
    let mut ruleset = Ruleset::default().handle_access(all)?;
    if abi >= ABI::V4 {
        ruleset = ruleset.handle_access(AccessNet::from_all(abi))?;
    }
    if abi >= ABI::V6 {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    // A program may open its input again, as `/dev/stdin`.
    let stdin = Some(Path::new("/proc/self/fd/0")).filter(|it| it.is_file());
    let around = policy.all_but.iter().flat_map(|closed| all_around(closed));
    ruleset
        .create()?
        .add_rules(path_beneath_rules(&policy.readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(around, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(policy.all_but.as_ref().map(|_| "/"), AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(stdin, AccessFs::ReadFile))?
        .add_rules(path_beneath_rules(&policy.writable, all & !special))?
        .add_rules(path_beneath_rules(["/dev/null", "/dev/zero", "/dev/full"], all))
}

/// Landlock ties a rule to an inode, and 9P makes a new one for a path that nobody has open. WSL
/// shows Windows's disks by 9P. So a rule off the system's disk holds only while these are kept.
pub fn hold_open(policy: &Policy) -> Vec<File> {
    let device = |path: &Path| path.metadata().ok().map(|about| about.dev());
    let system = device("/".as_ref());
    let around = policy.all_but.iter().flat_map(|closed| all_around(closed));
    // What is particular to a program comes last in its list.
    let paths = policy.writable.iter().chain(policy.readable.iter().rev()).cloned().chain(around);
    let open = |path| File::options().read(true).custom_flags(libc::O_PATH).open(path);
    let is_systems = |path: &Path| {
        ["/usr", "/etc", "/proc", "/sys"].iter().any(|it| path.starts_with(it))
            || device(path) == system
    };
    paths.filter(|path| !is_systems(path)).take(MOST_HELD_OPEN).flat_map(open).collect()
}

/// Landlock knows no exceptions, so this lists what stands beside each folder on the way to `closed`.
fn all_around(closed: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = closed.ancestors().skip(1).flat_map(fs::read_dir).flatten().flatten();
    entries.map(|it| it.path()).filter(move |it| !it.is_symlink() && !closed.starts_with(it))
}
