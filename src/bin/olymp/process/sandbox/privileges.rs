//! Takes root's powers from a program that root starts.
//!
//! Linux does not count root's processes against their limit. So the program becomes a user of
//! its own, who keeps only root's way past file permissions: root's compilers may be in /root.

use std::io;

use libc::c_ulong;

const PASS_PERMISSIONS: u32 = 1;
/// The capabilities for changing user, and for then killing that user's processes and removing
/// their files: DAC_OVERRIDE, FOWNER, KILL, SETUID and SETPCAP.
const NEEDED: u32 = 1 << PASS_PERMISSIONS | 1 << 3 | 1 << 5 | 1 << 7 | 1 << 8;
/// By systemd's convention, no users have the numbers from here on.
const FIRST_SPARE_USER: u32 = 0x7000_0000;

/// Half of a process's capabilities, as the kernel lays them out.
#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Capabilities {
    effective: u32,
    permitted: u32,
    inheritable: u32,
}

pub fn give_up() -> io::Result<()> {
    // The version of the layout, and 0 for this process.
    let mut header = [0x2008_0522_u32, 0];
    let mut sets = [Capabilities::default(); 2];
    let prctl = |option, first: c_ulong, second: c_ulong| {
        // SAFETY: the options below take no pointer.
        unsafe { libc::prctl(option, first, second, 0 as c_ulong, 0 as c_ulong) == 0 }
    };
    // SAFETY: the pointers are to a header and to the two halves that its version calls for.
    unsafe { libc::syscall(libc::SYS_capget, &raw mut header, &raw mut sets) };
    let held = sets[0].effective;
    let keep_capabilities = libc::SECBIT_NO_SETUID_FIXUP as c_ulong;
    if held & NEEDED == NEEDED && prctl(libc::PR_SET_SECUREBITS, keep_capabilities, 0) {
        let user = FIRST_SPARE_USER + std::process::id();
        // SAFETY: no pointer is passed. It fails in a user namespace, where the limit binds anyway.
        unsafe { libc::setresuid(user, user, user) };
    }
    let kept = held & 1 << PASS_PERMISSIONS;
    sets = [Capabilities { effective: kept, permitted: kept, inheritable: kept }, <_>::default()];
    // SAFETY: as for `capget`.
    let is_set = unsafe { libc::syscall(libc::SYS_capset, &raw mut header, &raw const sets) } == 0;
    if !is_set && held != 0 {
        return Err(io::Error::last_os_error());
    }
    // The first makes it last through `exec`, and the second keeps `exec` from adding more.
    prctl(libc::PR_CAP_AMBIENT, libc::PR_CAP_AMBIENT_RAISE as c_ulong, PASS_PERMISSIONS.into());
    prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0);
    Ok(())
}
