//! Confinement: Landlock for files, and a system call filter for what Landlock leaves open.

#![allow(unsafe_code, reason = "the last step happens between fork and exec")]

use std::collections::BTreeMap;
use std::os::fd::{AsRawFd as _, OwnedFd};
use std::os::unix::process::CommandExt as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, io};

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr as _, RulesetCreatedAttr as _, RulesetError,
    Scope, path_beneath_rules,
};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, PidfdFlags, Signal, kill_process, pidfd_open};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use super::errno::checked;
use super::limits::{Access, MOST_PROCESSES, RunLimits, Usage};

/// This is the first version of Landlock that stops files being cut short. With an older one, as on
/// Debian 12, the filter alone does.
const WANTED: ABI = ABI::V3;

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

/// There are none if the kernel does not take them. A filter binds only the thread that tries it.
static FILTERS: LazyLock<Vec<BpfProgram>> = LazyLock::new(|| {
    let mut filters = Vec::from_iter(filters().into_iter().flatten());
    let apply_all = || filters.iter().all(|filter| seccompiler::apply_filter(filter).is_ok());
    if !std::thread::scope(|scope| scope.spawn(apply_all).join().unwrap_or(false)) {
        filters.clear();
    }
    filters
});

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
        libc::SYS_truncate,
        libc::SYS_openat2,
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

    let always = |calls: &[i64]| Vec::from_iter(calls.iter().map(|&call| (call, Vec::new())));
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
    refused.push((libc::SYS_socketpair, open_pairs));
    // Opening can cut a file short even without asking to write to it.
    let cutting = |argument| {
        let mask = SeccompCmpOp::MaskedEq((libc::O_TRUNC | libc::O_ACCMODE) as u64);
        let modes = [libc::O_RDONLY, libc::O_ACCMODE].into_iter();
        modes
            .map(|mode| rule(argument, mask.clone(), libc::O_TRUNC | mode))
            .collect::<Result<_, _>>()
    };
    refused.push((libc::SYS_openat, cutting(2)?));
    #[cfg(target_arch = "x86_64")]
    refused.push((libc::SYS_open, cutting(1)?));

    let filter = |calls: Vec<(i64, Vec<SeccompRule>)>, error: i32| {
        let rules = BTreeMap::from_iter(calls);
        let (failure, processor) = (SeccompAction::Errno(error as u32), std::env::consts::ARCH);
        SeccompFilter::new(rules, SeccompAction::Allow, failure, processor.try_into()?)?.try_into()
    };
    let refusing: BpfProgram = filter(refused, libc::EPERM)?;
    Ok([[refusing_x32(), refusing].concat(), filter(always(&ignored), 0)?])
}

/// Each call has an x32 number too, which would get past a filter. These steps refuse them all.
fn refusing_x32() -> BpfProgram {
    const FIRST_X32_CALL: u32 = 0x4000_0000;
    const CALL_NUMBER_OFFSET: u32 = 0;
    let step = |code: u32, k, skipped_if_false| sock_filter {
        code: code as u16,
        k,
        jt: 0,
        jf: skipped_if_false,
    };
    vec![
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, CALL_NUMBER_OFFSET, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, FIRST_X32_CALL, 1),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ERRNO | libc::EPERM as u32, 0),
    ]
}

pub fn leaves_network_open() -> bool {
    FILTERS.is_empty()
}

fn landlock_rules(access: Access) -> Result<Option<OwnedFd>, RulesetError> {
    let (all, read) = (AccessFs::from_all(WANTED), AccessFs::from_read(WANTED));
    let rules = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM_FILES.iter().chain(access.readable), read))?
        .add_rules(path_beneath_rules([access.writable, Path::new("/dev/null")], all))?;
    Ok(rules.into())
}

/// Makes confinement the command's last step before it starts. As much applies as the kernel has.
pub fn confine(command: &mut Command, access: Option<Access>, limits: RunLimits) -> io::Result<()> {
    const CAPABILITY_VERSION_3: u32 = 0x2008_0522;
    let (header, no_capabilities) = ([CAPABILITY_VERSION_3, 0], [0_u32; 6]);
    let rules = access.map_or(Ok(None), landlock_rules).map_err(io::Error::other)?;
    let filters: &[BpfProgram] = if access.is_some() { &FILTERS } else { &[] };
    // SAFETY: between fork and exec this makes only system calls, and their pointers are to arrays
    // of the sizes that they expect.
    unsafe {
        command.pre_exec(move || {
            if limits.reserves_freely {
                // Older sanitizers fail to start now and then where addresses are very random.
                libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong);
            }
            checked(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL, 0, 0, 0))?;
            checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))?;
            checked(libc::syscall(libc::SYS_capset, header.as_ptr(), no_capabilities.as_ptr()))?;
            if let Some(rules) = &rules {
                checked(libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0))?;
            }
            filters.iter().try_for_each(|filter| {
                seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
            })
        });
    }
    Ok(())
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

fn members(group: Pid) -> impl Iterator<Item = Pid> {
    // SAFETY: `getpgid` only returns a number.
    processes().filter(move |it| unsafe { libc::getpgid(it.as_raw_pid()) } == group.as_raw_pid())
}

/// Returns the fields of proc_pid_stat(5) from the third on. The second is a name, which may hold anything.
fn stat(folder: &Path) -> String {
    let stat = fs::read(folder.join("stat")).unwrap_or_default();
    String::from_utf8_lossy(&stat).rsplit(") ").next().unwrap_or("").into()
}

/// Every thread is asked, since a Java machine's first one always sleeps.
pub fn is_runnable(group: Pid) -> bool {
    let threads = members(group).flat_map(|pid| fs::read_dir(format!("/proc/{pid}/task")));
    threads.flatten().flatten().any(|thread| stat(&thread.path()).starts_with(['R', 'D']))
}

/// Returns the processor time that a process has used. Its ticks lag behind by up to 20 ms, which is
/// a third of a probe's limit.
fn exact_time(process: Pid) -> Option<Duration> {
    // SAFETY: zeroes are a valid `timespec`, and the calls write only to their second arguments.
    unsafe {
        let (mut clock, mut time) = (0, std::mem::zeroed::<libc::timespec>());
        let is_known = libc::clock_getcpuclockid(process.as_raw_pid(), &raw mut clock) == 0
            && libc::clock_gettime(clock, &raw mut time) == 0;
        is_known.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }
}

pub fn usage(group: Pid) -> Usage {
    // SAFETY: `sysconf` only returns a number.
    let [ticks_a_second, page] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE]
        .map(|name| unsafe { libc::sysconf(name) }.max(1) as u64);
    let mut usage = Usage::default();
    for pid in members(group) {
        let stat = stat(format!("/proc/{pid}").as_ref());
        let fields: Vec<_> = stat.split(' ').collect();
        let field = |number: usize| {
            fields.get(number - 3).and_then(|field| field.parse::<u64>().ok()).unwrap_or(0)
        };
        let span = |ticks: u64| Duration::from_millis(ticks * 1000 / ticks_a_second);
        let own_time = exact_time(pid).unwrap_or_else(|| span(field(14) + field(15)));
        usage.time += own_time + span(field(16) + field(17));
        usage.processes += field(20) as usize;
        usage.memory += field(24) * page;
    }
    usage
}
