//! Confinement by `sandbox-exec`, and what a process group is using.

#![allow(unsafe_code, reason = "the standard library cannot ask about other processes")]

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::time::Duration;

use rustix::process::Pid;

use super::limits::{Access, MOST_PROCESSES, Usage};

/// `system.sb` is Apple's own list of what any process needs to start.
const PROFILE: &str = r#"(version 1)
(deny default)
(import "system.sb")
(deny network*)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow file-read* file-map-executable
    (subpath "/bin") (subpath "/usr/bin") (subpath "/usr/lib") (subpath "/usr/libexec") (subpath "/usr/share")
    (subpath "/private/var/select") (subpath "/private/var/db/xcode_select_link")
    (subpath "/Library/Developer/CommandLineTools") (subpath "/Applications/Xcode.app") (subpath "/Library/Java")
    (subpath "/opt/homebrew/Cellar") (subpath "/opt/homebrew/lib") (subpath "/opt/homebrew/opt")
    (subpath "/usr/local/Cellar") (subpath "/usr/local/lib") (subpath "/usr/local/opt"))
(allow file-read* file-write* file-map-executable (subpath (param "WRITABLE")))
"#;

pub fn leaves_network_open() -> bool {
    false
}

/// Returns a command that runs `command` in the sandbox. Paths are parameters, so none needs quoting.
pub fn confined(command: &Command, access: Access) -> io::Result<Command> {
    // The sandbox compares real paths, and `/tmp` and `/var` are links.
    let (mut profile, mut paths) = (PROFILE.to_owned(), Vec::new());
    paths.push(("WRITABLE".to_owned(), access.writable.canonicalize()?));
    for path in access.readable.iter().flat_map(|path| path.canonicalize()) {
        let name = format!("READABLE_{}", paths.len());
        profile += &format!("(allow file-read* file-map-executable (subpath (param {name:?})))\n");
        paths.push((name, path));
    }
    let mut confined = Command::new("/usr/bin/sandbox-exec");
    for (name, path) in paths {
        confined.arg("-D").arg(OsString::from_iter([
            name.as_ref(),
            "=".as_ref(),
            path.as_os_str(),
        ]));
    }
    confined.args(["-p", &profile, "--"]).arg(command.get_program()).args(command.get_args());
    confined.env_clear().envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    confined.current_dir(command.get_current_dir().unwrap_or(access.writable));
    Ok(confined)
}

fn members(group: Pid) -> impl Iterator<Item = libc::proc_taskinfo> {
    let mut ids: [libc::pid_t; 2 * MOST_PROCESSES] = [0; _];
    let size = size_of_val(&ids) as i32;
    // SAFETY: it writes at most `size` bytes.
    unsafe { libc::proc_listpgrppids(group.as_raw_pid(), ids.as_mut_ptr().cast(), size) };
    ids.into_iter().take_while(|&id| id != 0).filter_map(|id| {
        // SAFETY: zeroes are a valid `proc_taskinfo`, of which it writes at most `size` bytes.
        unsafe {
            let mut about: libc::proc_taskinfo = std::mem::zeroed();
            let (place, size) = ((&raw mut about).cast(), size_of_val(&about) as i32);
            (libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, place, size) == size)
                .then_some(about)
        }
    })
}

pub fn is_runnable(group: Pid) -> bool {
    members(group).any(|about| about.pti_numrunning > 0)
}

#[allow(deprecated, reason = "the call itself is current, but `libc` points to another crate")]
pub fn usage(group: Pid) -> Usage {
    // A tick is a nanosecond only on Intel's processors.
    let mut tick = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: it only writes to `tick`.
    unsafe { libc::mach_timebase_info(&raw mut tick) };
    let mut usage = Usage::default();
    for about in members(group) {
        let ticks = about.pti_total_user + about.pti_total_system;
        usage.time += Duration::from_nanos(ticks) * tick.numer / tick.denom;
        usage.memory += about.pti_resident_size;
        usage.processes += about.pti_threadnum as usize;
    }
    usage
}
