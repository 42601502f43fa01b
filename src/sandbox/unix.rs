//! A process group under resource limits.

#![allow(unsafe_code, reason = "the standard library has no limits and no groups")]

use std::fs::File;
use std::io;
use std::os::unix::fs::PermissionsExt as _;
use std::os::unix::process::CommandExt as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::errno::checked;
use super::kernel;
pub use super::kernel::leaves_network_open;
use super::limits::{Access, Crash, Ending, MOST_DISK, MOST_PROCESSES, RunLimits, STACK, Usage};
use crate::language::{Message, message};

/// Returns the shell, and the flag that gives it a line to run.
pub fn shell() -> (PathBuf, &'static str) {
    ("/bin/sh".into(), "-c")
}

pub fn usual_path() -> Vec<PathBuf> {
    ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from).into()
}

pub fn hide_window(_: &mut Command) {}

pub fn make_executable(path: &Path) -> io::Result<()> {
    std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o700))
}

/// Returns the bytes that can still be written in `folder`, if that is known.
pub fn free_space(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok()?;
    if disk.f_files > 0 && disk.f_favail == 0 {
        return Some(0);
    }
    (disk.f_blocks > 0).then(|| disk.f_bavail.saturating_mul(disk.f_frsize))
}

pub fn treat_quit_as_termination() {
    extern "C" fn pass_on(_: libc::c_int) {
        // SAFETY: `raise` may be called in a signal handler.
        unsafe { libc::raise(libc::SIGTERM) };
    }
    // SAFETY: the handler has the type that `signal` expects.
    unsafe { libc::signal(libc::SIGQUIT, pass_on as *const () as libc::sighandler_t) };
}

/// Dropping it kills every process in it.
pub struct ProcessTree {
    /// It is `None` once the leader has been waited for, since the number may then be someone else's.
    leader: Option<Pid>,
}

impl ProcessTree {
    /// Without `access`, it is not confined.
    pub fn spawn(
        mut command: Command,
        [input, output, errors]: [File; 3],
        access: Option<Access>,
        limits: RunLimits,
    ) -> io::Result<Self> {
        let data = limits.most_reserved().saturating_add(MOST_PROCESSES as u64 * STACK);
        // The watcher gives the verdicts. These only stop what would outrun it.
        let ceilings = [
            (Resource::Cpu, limits.time.as_secs() + 2),
            (Resource::Fsize, MOST_DISK.max(limits.output + 1)),
            (Resource::Data, if limits.reserves_freely { u64::MAX } else { data }),
            (Resource::Stack, STACK),
            (Resource::Nofile, 256),
            (Resource::Core, 0),
            #[cfg(target_os = "linux")]
            (Resource::Nproc, kernel::process_ceiling()),
        ];
        #[cfg(target_os = "macos")]
        if let Some(access) = access {
            command = kernel::confined(&command, access)?;
        }
        command.stdin(input).stdout(output).stderr(errors);
        // SAFETY: between fork and exec this makes only system calls, on memory prepared beforehand.
        unsafe {
            command.pre_exec(move || {
                // A session of its own also takes the terminal away.
                process::setsid()?;
                for (resource, wanted) in ceilings {
                    let most =
                        Some(wanted.min(process::getrlimit(resource).maximum.unwrap_or(wanted)));
                    // The result is ignored, since macOS refuses some of the limits.
                    let _ = process::setrlimit(resource, Rlimit { current: most, maximum: most });
                }
                Ok(())
            });
        }
        #[cfg(target_os = "linux")]
        kernel::confine(&mut command, access, limits)?;
        // Another thread's fork may hold a program that was just written open for a moment.
        let mut spawned = command.spawn();
        for _ in 0..100 {
            if spawned.as_ref().is_err_and(|it| it.kind() == io::ErrorKind::ExecutableFileBusy) {
                std::thread::sleep(Duration::from_millis(10));
                spawned = command.spawn();
            }
        }
        Ok(Self { leader: Some(Pid::from_child(&spawned?)) })
    }

    /// Returns when the leader ends, or after `most`. It may also return early.
    pub fn wait(&self, most: Duration) {
        #[cfg(target_os = "linux")]
        if self.leader.is_some_and(|leader| kernel::wait(leader, most).is_ok()) {
            return;
        }
        std::thread::sleep(most.min(Duration::from_millis(1)));
    }

    /// Leaves the leader unreaped, so that the group's number stays ours until it is killed.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let Some(leader) = self.leader else { return Ok(true) };
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(leader), options)?.is_some())
    }

    pub fn usage(&self) -> Usage {
        self.leader.map(kernel::usage).unwrap_or_default()
    }

    /// Returns whether any thread is running, or waiting for a processor or a disk.
    pub fn is_runnable(&self) -> bool {
        self.leader.is_some_and(kernel::is_runnable)
    }

    /// Kills whatever is left, and says how the leader ended.
    pub fn end(&mut self) -> io::Result<(Ending, Usage)> {
        let leader = self.leader.take().ok_or(io::ErrorKind::NotFound)?;
        let _ = process::kill_process_group(leader, Signal::KILL);
        let (leader, mut status) = (leader.as_raw_pid(), 0);
        // SAFETY: zeroes are a valid `rusage`, which the calls only write to.
        let (theirs, ours) = unsafe {
            let (mut theirs, mut ours): (libc::rusage, libc::rusage) = std::mem::zeroed();
            while let Err(error) = checked(libc::wait4(leader, &raw mut status, 0, &raw mut theirs))
            {
                if error.kind() != io::ErrorKind::Interrupted {
                    return Err(error);
                }
            }
            libc::getrusage(libc::RUSAGE_SELF, &raw mut ours);
            (theirs, ours)
        };
        let span =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        // A child's peak starts as its parent's size, so only a larger one is its own.
        let peak =
            if theirs.ru_maxrss > ours.ru_maxrss + 8192 { theirs.ru_maxrss as u64 } else { 0 };
        let memory = if cfg!(target_os = "macos") { peak } else { peak << 10 };
        let ending = if libc::WIFEXITED(status) {
            Ending::Exited(libc::WEXITSTATUS(status))
        } else {
            by_signal(libc::WTERMSIG(status))
        };
        let time = span(theirs.ru_utime) + span(theirs.ru_stime);
        Ok((ending, Usage { time, memory, ..Usage::default() }))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Refuses an ending that was not the program's doing, as when the system is short of memory.
pub fn check_ending(ending: Ending) -> Result<(), Message> {
    match ending {
        Ending::Crashed(Crash::Signal { number: number @ (libc::SIGKILL | libc::SIGTERM) }) => {
            Err(message!("run-killed", number))
        }
        _ => Ok(()),
    }
}

fn by_signal(signal: i32) -> Ending {
    Ending::Crashed(match signal {
        libc::SIGXCPU => return Ending::OutOfTime,
        libc::SIGXFSZ => return Ending::TooMuchOutput,
        libc::SIGSEGV | libc::SIGBUS => Crash::SegmentationFault,
        libc::SIGFPE => Crash::DivisionByZero,
        libc::SIGILL => Crash::IllegalInstruction,
        libc::SIGABRT => Crash::Aborted,
        number => Crash::Signal { number },
    })
}
