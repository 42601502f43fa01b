//! A job object, which limits a tree of processes and kills it when it is closed.

#![allow(unsafe_code, reason = "the standard library has no job objects")]

use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::OsStrExt as _;
use std::os::windows::io::{AsRawHandle, FromRawHandle as _, OwnedHandle};
use std::os::windows::process::CommandExt as _;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, WaitForSingleObject,
};

use super::limits::{Crash, Ending, MOST_PROCESSES, RunLimits, Usage};

pub const SHELL: [&str; 2] = ["cmd.exe", "/C"];

/// This is more than any machine has, and little enough for Windows to take as a limit.
const MOST_JOB_MEMORY: u64 = if usize::BITS < 64 { u32::MAX as u64 } else { 1 << 40 };

pub fn usual_path() -> Vec<PathBuf> {
    // A program that was built elsewhere finds its compiler's libraries only here.
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect()
}

pub fn hide_window(command: &mut Command) {
    command.creation_flags(CREATE_NO_WINDOW);
}

pub fn add_arguments(command: &mut Command, arguments: &[OsString]) {
    match arguments {
        // The shell has quoting rules of its own.
        [_, line] if command.get_program() == SHELL[0] => {
            command.args(["/S", "/C"]).raw_arg(format!("\"{}\"", line.display()))
        }
        _ => command.args(arguments),
    };
}

pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Returns the bytes that can still be written in `folder`, if that is known.
pub fn free_space(folder: &Path) -> Option<u64> {
    let path: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let (mut free, unwanted) = (0, std::ptr::null_mut());
    // SAFETY: the path ends in a zero, and the call writes only to `free`.
    checked(unsafe { GetDiskFreeSpaceExW(path.as_ptr(), &raw mut free, unwanted, unwanted) })
        .ok()?;
    Some(free)
}

pub fn treat_quit_as_termination() {}

/// Returns the most memory that a process has really used. A job counts what is committed, touched or not.
fn peak_memory(process: &impl AsRawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: it writes at most `size` bytes, to a structure of plain numbers.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

fn opened(id: usize) -> Option<OwnedHandle> {
    // SAFETY: the handle is checked and owned.
    unsafe {
        let process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32);
        (!process.is_null()).then(|| OwnedHandle::from_raw_handle(process))
    }
}

/// This is `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for a whole job.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl Default for Members {
    fn default() -> Self {
        Self { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] }
    }
}

fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Dropping it kills every process in it.
pub struct ProcessTree {
    job: OwnedHandle,
    leader: Child,
}

impl ProcessTree {
    pub fn spawn(
        mut command: Command,
        _: &Path,
        _: &[PathBuf],
        limits: RunLimits,
    ) -> io::Result<Self> {
        let mut rules = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        rules.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | jobs::JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | jobs::JOB_OBJECT_LIMIT_JOB_MEMORY;
        rules.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32;
        rules.JobMemoryLimit = limits.most_reserved().min(MOST_JOB_MEMORY) as usize;
        hide_window(&mut command);
        // SAFETY: the handles are checked and owned, and `rules` is passed with its own size.
        unsafe {
            let job = jobs::CreateJobObjectW(std::ptr::null(), std::ptr::null());
            checked((!job.is_null()).into())?;
            let job = OwnedHandle::from_raw_handle(job);
            let (class, size) =
                (jobs::JobObjectExtendedLimitInformation, size_of_val(&rules) as u32);
            let handle = job.as_raw_handle();
            checked(jobs::SetInformationJobObject(handle, class, (&raw const rules).cast(), size))?;
            let mut leader = command.spawn()?;
            let joined = checked(jobs::AssignProcessToJobObject(handle, leader.as_raw_handle()));
            if joined.is_err() && leader.try_wait()?.is_none() {
                leader.kill()?;
                joined?;
            }
            Ok(Self { job, leader })
        }
    }

    /// Returns when the leader ends, or after `most`.
    pub fn wait(&self, most: Duration) {
        // SAFETY: the handle is our own child's.
        unsafe { WaitForSingleObject(self.leader.as_raw_handle(), most.as_millis() as u32) };
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }

    /// `T` must be the structure that goes with `class`.
    fn query<T: Default>(&self, class: jobs::JOBOBJECTINFOCLASS) -> T {
        let (mut answer, size) = (T::default(), size_of::<T>() as u32);
        let (job, place) = (self.job.as_raw_handle(), (&raw mut answer).cast());
        // SAFETY: it writes at most `size` bytes, to a structure of plain numbers.
        unsafe { jobs::QueryInformationJobObject(job, class, place, size, std::ptr::null_mut()) };
        answer
    }

    pub fn usage(&self) -> Usage {
        let totals: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(jobs::JobObjectBasicAccountingInformation);
        let members: Members = self.query(jobs::JobObjectBasicProcessIdList);
        let ids = members.ids.into_iter().take(members.listed as usize);
        let others = ids.filter(|&id| id != self.leader.id() as usize).filter_map(opened);
        let ticks = (totals.TotalUserTime + totals.TotalKernelTime) as u64;
        Usage {
            time: Duration::from_nanos(ticks * 100),
            memory: peak_memory(&self.leader) + others.map(|it| peak_memory(&it)).sum::<u64>(),
            processes: totals.ActiveProcesses as usize,
            is_runnable: false,
        }
    }

    /// Kills whatever is left, and says how the leader ended.
    pub fn end(&mut self) -> io::Result<(Ending, Usage)> {
        // SAFETY: the handle is our own job's.
        unsafe { jobs::TerminateJobObject(self.job.as_raw_handle(), 1) };
        let code = self.leader.wait()?.code().unwrap_or(1);
        let ending = match code as u32 {
            0xC000_0005 => Ending::Crashed(Crash::AccessViolation),
            0xC000_00FD => Ending::Crashed(Crash::StackOverflow),
            0xC000_0094 => Ending::Crashed(Crash::DivisionByZero),
            _ => Ending::Exited(code),
        };
        Ok((ending, self.usage()))
    }
}
