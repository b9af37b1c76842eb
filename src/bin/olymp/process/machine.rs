//! What this machine can give a program, and why it may fail one that is not at fault.

use std::ffi::CString;
use std::fs;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::Path;

use super::terms::{Caps, End, Finished};

/// The resources that `ulimit` sets. Their type differs between C libraries.
#[cfg(target_env = "gnu")]
pub(super) type Resource = libc::__rlimit_resource_t;
#[cfg(not(target_env = "gnu"))]
pub(super) type Resource = libc::c_int;

/// False also on a file system that is mounted `noexec`.
pub fn may_execute(path: &Path) -> bool {
    let Ok(path) = CString::new(path.as_os_str().as_bytes()) else { return false };
    // SAFETY: the pointer is to a string that ends with a zero.
    unsafe { libc::access(path.as_ptr(), libc::X_OK) == 0 }
}

pub fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, fs::Permissions::from_mode(0o700))
}

/// Makes it and its parents if they are missing, for this user alone. Says whether it is private.
pub fn make_private_folder(folder: &Path) -> io::Result<bool> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    Ok(is_private_folder(&folder.canonicalize()?))
}

/// Whether it belongs to this user, and no other may write there. A link is no folder.
pub fn is_private_folder(folder: &Path) -> bool {
    // SAFETY: `geteuid` only returns a number.
    let user = unsafe { libc::geteuid() };
    folder
        .symlink_metadata()
        .is_ok_and(|it| it.is_dir() && it.uid() == user && it.mode() & 0o022 == 0)
}

/// On the disk of `folder`.
pub fn free_bytes(folder: &Path) -> u64 {
    let Ok(folder) = CString::new(folder.as_os_str().as_bytes()) else { return 0 };
    // SAFETY: the string ends with a zero, and all zeros is a valid `statvfs`.
    let disk = unsafe {
        let mut disk: libc::statvfs = std::mem::zeroed();
        libc::statvfs(folder.as_ptr(), &mut disk);
        disk
    };
    (disk.f_bavail as u128 * disk.f_frsize as u128) as u64
}

/// Says why `folder` cannot take so many more bytes, if it cannot.
pub fn lack_of_room(folder: &Path, bytes: u64) -> Option<String> {
    let error = match tempfile::tempfile_in(folder) {
        // SAFETY: the descriptor is open for as long as `file` lives.
        Ok(file) => match unsafe { libc::posix_fallocate(file.as_raw_fd(), 0, bytes as _) } {
            code @ (libc::ENOSPC | libc::EDQUOT) => io::Error::from_raw_os_error(code),
            _ => return None,
        },
        Err(error) if matches!(error.raw_os_error()?, libc::ENOSPC | libc::EDQUOT) => error,
        Err(_) => return None,
    };
    let place = std::env::temp_dir().display().to_string();
    Some(format!("the disk of {place} is full: {error}. Free some space, or set TMPDIR"))
}

/// Names a limit of the user's shell that gives a program less than it is `due`, and that could
/// have brought it to its end.
pub fn tight_limit(due: Caps, finished: &Finished) -> Option<String> {
    let end = finished.end;
    let failed = end != End::Exited(0) && end != End::Stopped;
    let killed_by = |signal| end == End::Signalled(signal);
    let filled_stack = finished.usage.memory_kb << 10 > ceiling(libc::RLIMIT_STACK) / 2;
    let limits = [
        (libc::RLIMIT_AS, due.memory_kb << 10, failed, "-v", "memory"),
        (libc::RLIMIT_DATA, due.memory_kb << 10, failed, "-d", "memory"),
        (
            libc::RLIMIT_STACK,
            due.stack_kb << 10,
            killed_by(libc::SIGSEGV) && filled_stack,
            "-s",
            "stack",
        ),
        (libc::RLIMIT_CPU, due.cpu_ms / 1000 + 1, killed_by(libc::SIGKILL), "-t", "CPU time"),
        (libc::RLIMIT_FSIZE, due.file_bytes, failed, "-f", "room for output"),
    ];
    let (.., option, what) =
        limits.into_iter().find(|&(resource, due, fits, ..)| fits && ceiling(resource) < due)?;
    Some(format!("this shell's `ulimit {option}` allows less {what} than the solution is due"))
}

/// How many processes have lately wanted each CPU.
pub fn load() -> f64 {
    let averages = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let last_minute = averages.split(' ').next().and_then(|it| it.parse().ok()).unwrap_or(0.0);
    last_minute / setting(libc::_SC_NPROCESSORS_ONLN) as f64
}

/// Lets this process outlive the user's command, and take only the time that nothing else wants.
pub fn retire_to_background() {
    // SAFETY: no call takes a pointer, and the process has opened no file of its own yet.
    let has_own_session = unsafe {
        // Whoever reads a pipe that we have inherited would wait for us.
        libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0);
        libc::nice(19);
        libc::setsid() > 0
    };
    // Linux shares the time among sessions first.
    if has_own_session {
        let _ = fs::write("/proc/self/autogroup", "19");
    }
}

/// The name of the processor.
pub fn processor() -> String {
    let about = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let tells_kind =
        |line: &&str| ["model", "cpu family", "CPU part"].iter().any(|it| line.starts_with(it));
    about.lines().take_while(|line| !line.is_empty()).filter(tells_kind).collect()
}

/// How many threads there are, in all processes.
pub(super) fn tasks() -> u64 {
    let averages = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    averages.split([' ', '/']).nth(4).and_then(|it| it.parse().ok()).unwrap_or(0)
}

/// The most of a resource that a process may take for itself.
pub(super) fn ceiling(resource: Resource) -> libc::rlim_t {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to an initialised local variable.
    unsafe { libc::getrlimit(resource, &mut limit) };
    limit.rlim_max
}

/// Each new thread reserves as much as the stack's limit, and fails if the machine refuses that.
pub(super) fn largest_stack() -> u64 {
    let memory = setting(libc::_SC_PHYS_PAGES) * setting(libc::_SC_PAGESIZE);
    let address_space = ceiling(libc::RLIMIT_AS).min(ceiling(libc::RLIMIT_DATA));
    (memory / 2).min(address_space / 4)
}

pub(super) fn setting(name: libc::c_int) -> u64 {
    // SAFETY: `sysconf` only returns a number.
    unsafe { libc::sysconf(name) as u64 }
}

/// How many processes Linux has killed for want of memory since it started.
pub(super) fn kills_for_memory() -> u64 {
    counter("/proc/vmstat", "oom_kill ")
}

/// A number from one of Linux's lists of labelled numbers, or 0 if it is not there.
pub(super) fn counter(file: &str, label: &str) -> u64 {
    let list = fs::read_to_string(file).unwrap_or_default();
    let number = |line: &str| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok();
    list.lines().find_map(number).unwrap_or(0)
}

/// The system's own words for a program that does not start often point the wrong way.
pub(super) fn why_not_started(program: &Path, error: &io::Error, is_confined: bool) -> String {
    let is_there = program.components().count() > 1 && program.is_file();
    let has_run_bit = program.metadata().is_ok_and(|it| it.permissions().mode() & 0o100 != 0);
    match error.kind() {
        io::ErrorKind::PermissionDenied if is_confined && (!is_there || may_execute(program)) => {
            format!("{error}. The sandbox may hide a part of it; --no-sandbox turns that off")
        }
        io::ErrorKind::PermissionDenied if is_there && has_run_bit => {
            "its disk is mounted `noexec`. If it is a temporary file, set TMPDIR to another disk"
                .into()
        }
        io::ErrorKind::NotFound if is_there => {
            let start = fs::read(program).unwrap_or_default();
            let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
            match first_line.strip_prefix(b"#!") {
                Some([.., b'\r']) => "its `#!` line has a Windows line end (CRLF)".into(),
                Some(named) => format!("`#!{}` names no program", named.escape_ascii()),
                None => "it was built for another system".into(),
            }
        }
        _ => error.to_string(),
    }
}
