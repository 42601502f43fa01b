//! Confinement: Landlock for files, and a system call filter for what Landlock leaves open.

#![allow(unsafe_code, reason = "the last step happens between fork and exec")]

use std::collections::BTreeMap;
use std::os::fd::{AsRawFd as _, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, io};

use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible as _, Ruleset, RulesetAttr as _,
    RulesetCreatedAttr as _, RulesetError, Scope, path_beneath_rules,
};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, PidfdFlags, Signal, kill_process, pidfd_open};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::errno::checked;
use super::limits::{MOST_PROCESSES, Usage};

/// This is the first version of Landlock that stops files being cut short.
const NEEDED: ABI = ABI::V3;

const SYSTEM: [&str; 19] = [
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/include",
    "/bin",
    "/lib",
    "/lib64",
    "/nix/store",
    "/proc",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

/// Compilers and runtimes read the entries of `/etc` whose names start like this.
const SETTINGS: [&str; 7] =
    ["ld.so", "alternatives", "java", "python", "localtime", "timezone", "crypto-policies"];

static SYSTEM_FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings = entries.filter(|entry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    });
    settings.map(|entry| entry.path()).chain(SYSTEM.map(PathBuf::from)).collect()
});

static FILTERS: LazyLock<Option<[BpfProgram; 2]>> = LazyLock::new(|| filters().ok());

fn filters() -> Result<[BpfProgram; 2], seccompiler::BackendError> {
    // No sockets to the outside, no leaving the process group, and nothing that outlives the run.
    let refused = [
        libc::SYS_socket,
        libc::SYS_connect,
        libc::SYS_bind,
        libc::SYS_io_uring_setup,
        libc::SYS_setsid,
        libc::SYS_setpgid,
        libc::SYS_unshare,
        libc::SYS_shmget,
        libc::SYS_msgget,
        libc::SYS_semget,
        libc::SYS_keyctl,
        libc::SYS_add_key,
        libc::SYS_setpriority,
        libc::SYS_memfd_create,
        libc::SYS_fallocate,
    ];
    // Landlock does not guard a file's mode, owner, times and attributes. Linkers insist on success.
    const FCHMODAT2: i64 = 452;
    const SETXATTRAT: i64 = 463;
    const REMOVEXATTRAT: i64 = 466;
    let mut ignored = vec![
        libc::SYS_fchmod,
        libc::SYS_fchmodat,
        FCHMODAT2,
        libc::SYS_fchown,
        libc::SYS_fchownat,
        libc::SYS_utimensat,
        libc::SYS_setxattr,
        libc::SYS_lsetxattr,
        libc::SYS_fsetxattr,
        SETXATTRAT,
        libc::SYS_removexattr,
        libc::SYS_lremovexattr,
        libc::SYS_fremovexattr,
        REMOVEXATTRAT,
    ];
    #[cfg(target_arch = "x86_64")]
    ignored.extend([
        libc::SYS_chmod,
        libc::SYS_chown,
        libc::SYS_lchown,
        libc::SYS_utime,
        libc::SYS_utimes,
        libc::SYS_futimesat,
    ]);

    // Calls are listed with their x32 numbers too, or those would get past.
    const X32: i64 = 0x4000_0000;
    let always = |calls: &[i64]| {
        let numbers = calls.iter().flat_map(|&call| [call, call | X32]);
        BTreeMap::from_iter(numbers.map(|call| (call, Vec::new())))
    };
    let rule = |argument, comparison, value: i32| {
        let length = SeccompCmpArgLen::Dword;
        SeccompRule::new(vec![SeccompCondition::new(argument, length, comparison, value as u64)?])
    };
    let mut refused = always(&refused);
    // Before Linux 6.12, Landlock cannot keep signals inside.
    let on_others = vec![rule(0, SeccompCmpOp::Ne, 0)?];
    refused.extend([libc::SYS_kill, libc::SYS_prlimit64].map(|call| (call, on_others.clone())));
    // Rust and Python need a connected pair, but one for datagrams can send to any address.
    const TYPE_WITHOUT_FLAGS: u64 = 0xF;
    let open_pairs = vec![
        rule(0, SeccompCmpOp::Ne, libc::AF_UNIX)?,
        rule(1, SeccompCmpOp::MaskedEq(TYPE_WITHOUT_FLAGS), libc::SOCK_DGRAM)?,
        rule(1, SeccompCmpOp::MaskedEq(TYPE_WITHOUT_FLAGS), libc::SOCK_RAW)?,
    ];
    refused.extend([0, X32].map(|bit| (libc::SYS_socketpair | bit, open_pairs.clone())));
    let filter = |rules, error: i32| {
        let (failure, processor) = (SeccompAction::Errno(error as u32), std::env::consts::ARCH);
        SeccompFilter::new(rules, SeccompAction::Allow, failure, processor.try_into()?)?.try_into()
    };
    Ok([filter(refused, libc::EPERM)?, filter(always(&ignored), 0)?])
}

pub fn can_confine() -> bool {
    static CAN: LazyLock<bool> = LazyLock::new(|| {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        FILTERS.is_some()
            && strict.handle_access(AccessFs::from_all(NEEDED)).and_then(Ruleset::create).is_ok()
    });
    *CAN
}

/// These rules are ready to be entered. Where the kernel has only some of Landlock, that much applies.
pub struct Confinement {
    rules: Option<OwnedFd>,
    filters: &'static [BpfProgram],
}

impl Confinement {
    pub fn prepare(scratch: &Path, readable: &[PathBuf]) -> io::Result<Self> {
        let rules = || -> Result<_, RulesetError> {
            let (all, read) = (AccessFs::from_all(NEEDED), AccessFs::from_read(NEEDED));
            Ruleset::default()
                .handle_access(all)?
                .scope(Scope::from_all(ABI::V6))?
                .create()?
                .add_rules(path_beneath_rules(SYSTEM_FILES.iter().chain(readable), read))?
                .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], all))
        };
        let filters = FILTERS.as_ref().map_or(&[][..], |filters| filters);
        Ok(Self { rules: rules().map_err(io::Error::other)?.into(), filters })
    }

    /// Confines the calling process for good. It allocates nothing.
    pub fn enter(&self) -> io::Result<()> {
        const CAPABILITY_VERSION_3: u32 = 0x2008_0522;
        let (header, no_capabilities) = ([CAPABILITY_VERSION_3, 0], [0_u32; 6]);
        // SAFETY: plain system calls, whose pointers are to arrays of the sizes that they expect.
        unsafe {
            checked(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL, 0, 0, 0))?;
            checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))?;
            checked(libc::syscall(libc::SYS_capset, header.as_ptr(), no_capabilities.as_ptr()))?;
            if let Some(rules) = &self.rules {
                checked(libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0))?;
            }
        }
        self.filters.iter().try_for_each(|filter| {
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
        })
    }
}

/// The kernel counts all of a user's threads against the limit, so it must clear those that exist.
pub fn process_ceiling() -> u64 {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let existing = load.split(['/', ' ']).nth(4).and_then(|threads| threads.parse::<u64>().ok());
    existing.map_or(u64::MAX, |existing| existing + 8 * MOST_PROCESSES as u64)
}

fn processes() -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
}

/// Kills what still runs from an abandoned scratch folder. We gave each such process its home there.
pub fn kill_orphans(folder: &Path) {
    let home = [b"HOME=", folder.as_os_str().as_encoded_bytes(), b"/"].concat();
    for pid in processes() {
        let environment = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
        if environment.split(|&byte| byte == 0).any(|setting| setting.starts_with(&home)) {
            let _ = kill_process(pid, Signal::KILL);
        }
    }
}

/// Waits until our own child ends, or for `most`. This fails before Linux 5.3.
pub fn wait(child: Pid, most: Duration) -> io::Result<usize> {
    let (process, most) = (pidfd_open(child, PidfdFlags::empty())?, Timespec::try_from(most).ok());
    Ok(poll(&mut [PollFd::new(&process, PollFlags::IN)], most.as_ref())?)
}

pub fn usage(group: Pid) -> Usage {
    // SAFETY: `sysconf` only returns a number.
    let [ticks_a_second, page] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE]
        .map(|name| unsafe { libc::sysconf(name) }.max(1) as u64);
    let mut usage = Usage::default();
    // SAFETY: `getpgid` only returns a number.
    for pid in
        processes().filter(|it| unsafe { libc::getpgid(it.as_raw_pid()) } == group.as_raw_pid())
    {
        let stat = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        // Fields are numbered as in proc_pid_stat(5). The second is a name, which may hold anything.
        let fields: Vec<_> = stat.rsplit(") ").next().unwrap_or("").split(' ').collect();
        let field = |number: usize| {
            fields.get(number - 3).and_then(|field| field.parse::<u64>().ok()).unwrap_or(0)
        };
        usage.time +=
            Duration::from_millis((14..=17).map(field).sum::<u64>() * 1000 / ticks_a_second);
        usage.processes += field(20) as usize;
        usage.memory += field(24) * page;
        usage.is_runnable |= matches!(fields[0], "R" | "D");
    }
    usage
}
