//! The system calls that seccomp keeps from a program, since Landlock does not look at them.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

use crate::process::trust::Kernel;

/// Calls from this number on came after Linux 6.1. They fail as they would there, so that none can
/// get round the lists below. This also covers the x32 numbering.
const FIRST_UNKNOWN: u32 = 451;

/// Stands for the number of the program's first process, until that is known. No process has it.
const OWN: c_int = 0x4F57_4E00;

const REFUSED: &[c_long] = &[
    SYS_socket,
    // Other processes.
    SYS_ptrace,
    SYS_process_vm_readv,
    SYS_process_vm_writev,
    SYS_pidfd_getfd,
    SYS_perf_event_open,
    // What is shared between processes, and outlives a run.
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_semctl,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgrcv,
    SYS_msgctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
    // Ways to watch the machine, or to gain powers.
    SYS_inotify_add_watch,
    SYS_fanotify_init,
    SYS_syslog,
    SYS_bpf,
    SYS_unshare,
    SYS_setns,
];

/// A filter cannot see what these are asked to do. Libraries fall back on older calls.
const ABSENT: &[c_long] = &[SYS_clone3, SYS_openat2, SYS_io_uring_setup, SYS_pidfd_send_signal];

/// These succeed and do nothing, since harmless programs use them on what is their own.
const IGNORED: &[c_long] = &[
    // What describes a file.
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
    // How a process is scheduled.
    SYS_setpriority,
    SYS_ioprio_set,
    SYS_sched_setaffinity,
    SYS_sched_setattr,
    SYS_sched_setparam,
    SYS_sched_setscheduler,
    // All processes stay in one group, which one signal ends however fast they multiply.
    SYS_setsid,
    SYS_setpgid,
];

#[cfg(target_arch = "x86_64")]
const IGNORED_ON_X86: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_ON_X86: &[c_long] = &[];

/// The calls that open a file, each with the place of its flags.
const OPENING: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

/// A call, and the tests of its arguments that must all hold: their places, and what to compare.
type Case = (c_long, Vec<(u8, SeccompCmpOp, u64)>);

/// A filter binds only the thread that installs it, so a spare thread can try one.
pub fn can_be_filtered() -> bool {
    let trial = || Filter::new(Kernel { landlock: 0, seccomp: true }).ok()?.install().ok();
    std::thread::Builder::new().spawn(trial).is_ok_and(|it| matches!(it.join(), Ok(Some(()))))
}

pub struct Filter(BpfProgram);

impl Filter {
    pub fn new(kernel: Kernel) -> Result<Self, Error> {
        let always =
            |calls: &[c_long]| Vec::from_iter(calls.iter().map(|&call| (call, Vec::new())));
        let harmless = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
        let other_ioctl = (SYS_ioctl, harmless.map(|request| (1, Ne, request as _)).into());
        let mut program = vec![
            instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
            instruction(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNKNOWN, 1),
            instruction(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
        ];
        for (error, cases) in [
            (EPERM, [always(REFUSED), refused_uses(kernel)].concat()),
            (ENOSYS, always(ABSENT)),
            (0, [always(IGNORED), always(IGNORED_ON_X86)].concat()),
            (ENOTTY, vec![other_ioctl]),
            // It could fill a disk at once, past the limit on a file's size.
            (EOPNOTSUPP, always(&[SYS_fallocate])),
        ] {
            program.extend(answering(error, cases)?);
        }
        program.push(instruction(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0));
        Ok(Self(program))
    }

    pub fn install(&mut self) -> io::Result<()> {
        let own = std::process::id() as c_int;
        for step in self.0.iter_mut().filter(|step| (step.k as c_int).unsigned_abs() == OWN as u32)
        {
            step.k = (own * (step.k as c_int).signum()) as u32;
        }
        let program = sock_fprog { len: self.0.len() as u16, filter: self.0.as_mut_ptr().cast() };
        // Before 5.16, Linux would otherwise slow the program down to guard it against Spectre.
        let flags = SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        // SAFETY: the only pointer is to `program`, whose instructions have the kernel's layout.
        let failed = unsafe {
            prctl(PR_SET_NO_NEW_PRIVS, 1_usize, 0_usize, 0_usize, 0_usize) != 0
                || syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &raw const program) != 0
        };
        if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
    }
}

fn refused_uses(kernel: Kernel) -> Vec<Case> {
    let masked = |place, mask: c_int, value: c_int| (place, MaskedEq(mask as u64), value as u64);
    let is_not_of_type = |kind: c_int| (1, Ne, kind as u64);
    let connected = [SOCK_STREAM, SOCK_SEQPACKET].into_iter();
    let flags = [0, SOCK_CLOEXEC, SOCK_NONBLOCK, SOCK_CLOEXEC | SOCK_NONBLOCK];
    let aims_past = |call, targets: &[c_int]| {
        (call, Vec::from_iter(targets.iter().map(|&target| (0, Ne, u64::from(target as u32)))))
    };
    let mut cases = vec![
        // A pair of datagram sockets could still send to any address.
        (
            SYS_socketpair,
            connected.flat_map(|kind| flags.map(|flag| is_not_of_type(kind | flag))).collect(),
        ),
        (SYS_clone, vec![masked(0, CLONE_NEWUSER, CLONE_NEWUSER)]),
        aims_past(SYS_prlimit64, &[0, OWN]),
    ];
    if kernel.landlock < Kernel::HOLDS_TRUNCATION {
        cases.push((SYS_truncate, Vec::new()));
        // Opening a file empties it even if it is not opened for writing.
        for &(call, place) in OPENING {
            let emptying = |mode| (call, vec![masked(place, O_TRUNC | O_ACCMODE, O_TRUNC | mode)]);
            cases.extend([O_RDONLY, O_ACCMODE].map(emptying));
        }
    }
    if kernel.landlock < Kernel::HOLDS_SIGNALS {
        const F_SETOWN_EX: c_int = 15;
        let senders = [SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo];
        cases.push(aims_past(SYS_kill, &[0, OWN, -OWN]));
        cases.extend(senders.map(|call| aims_past(call, &[OWN])));
        cases.extend([F_SETOWN, F_SETOWN_EX].map(|it| (SYS_fcntl, vec![(1, Eq, it as u64)])));
    }
    cases
}

/// Answers the `cases` with `error`. Any other call goes on to the instructions that follow,
/// since seccompiler gives a filter one answer, and each further filter costs time to install.
fn answering(error: c_int, cases: Vec<Case>) -> Result<BpfProgram, Error> {
    let mut rules = BTreeMap::<i64, Vec<SeccompRule>>::new();
    for (call, tests) in cases {
        let rules = rules.entry(call as _).or_default();
        let condition = |(place, test, value)| {
            SeccompCondition::new(place, SeccompCmpArgLen::Dword, test, value)
        };
        if !tests.is_empty() {
            rules.push(SeccompRule::new(
                tests.into_iter().map(condition).collect::<Result<_, _>>()?,
            )?);
        }
    }
    let (answer, processor) = (SeccompAction::Errno(error as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, answer, processor.try_into()?)?;
    let mut program = BpfProgram::try_from(filter)?;
    let allow = instruction(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0);
    for (left, step) in program.iter_mut().rev().enumerate().filter(|(_, step)| **step == allow) {
        *step = instruction(BPF_JMP | BPF_JA, left as u32, 0);
    }
    Ok(program)
}

fn instruction(code: u32, operand: u32, skipped_if_false: u8) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: skipped_if_false, k: operand }
}
