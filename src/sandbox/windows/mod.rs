//! A job object, which limits a tree of processes and kills it when it is closed.

#![allow(unsafe_code, reason = "the standard library has no job objects and no containers")]

mod calls;
mod container;
mod start;
mod threads;

use std::fs::{self, File};
use std::io;
use std::os::windows::io::{AsRawHandle as _, FromRawHandle as _, OwnedHandle};
use std::os::windows::process::CommandExt as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use calls::{checked, wide};
use container::Container;
pub use start::shell;
use windows_sys::Win32::Foundation::{self as status, WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, GetExitCodeProcess, INFINITE, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    WaitForSingleObject,
};

use super::limits::{Access, Crash, Ending, MOST_PROCESSES, RunLimits, STACK, Usage};
use crate::language::{Message, message};

/// This is more than any machine has, and little enough for Windows to take as a limit.
const MOST_JOB_MEMORY: u64 = if usize::BITS < 64 { u32::MAX as u64 } else { 1 << 40 };

pub fn usual_path() -> Vec<PathBuf> {
    // A program that was built elsewhere finds its compiler's libraries only here.
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect()
}

pub fn leaves_network_open() -> bool {
    false
}

pub fn hide_window(command: &mut Command) {
    command.creation_flags(CREATE_NO_WINDOW);
    hide_error_dialogs();
}

/// A missing DLL would open a dialog and wait. Our children inherit this setting.
fn hide_error_dialogs() {
    // SAFETY: it takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX) };
}

/// Gives it a judge's stack, whatever built it. On Windows, the file's own header says how much it gets.
pub fn make_executable(path: &Path) -> io::Result<()> {
    const PLACE_OF_HEADER: usize = 0x3C;
    const STACK_IN_HEADER: usize = 96;
    let mut bytes = fs::read(path)?;
    let number = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let header = number(PLACE_OF_HEADER).map_or(0, |place| place as usize);
    if number(header) == Some(u32::from_le_bytes(*b"PE\0\0"))
        && number(header + STACK_IN_HEADER).is_some_and(|stack| stack < STACK as u32)
    {
        bytes[header + STACK_IN_HEADER..][..4].copy_from_slice(&(STACK as u32).to_le_bytes());
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Returns the bytes that can still be written in `folder`, if that is known.
pub fn free_space(folder: &Path) -> Option<u64> {
    let path = wide(folder);
    let (mut free, unwanted) = (0, std::ptr::null_mut());
    // SAFETY: the path ends in a zero, and the call writes only to `free`.
    checked(unsafe { GetDiskFreeSpaceExW(path.as_ptr(), &raw mut free, unwanted, unwanted) })
        .ok()?;
    Some(free)
}

pub fn treat_quit_as_termination() {}

/// Returns the most memory that a process has really used. A job counts what is committed, touched or not.
fn peak_memory(process: &OwnedHandle) -> u64 {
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

/// Dropping it kills every process in it.
pub struct ProcessTree {
    job: OwnedHandle,
    leader: OwnedHandle,
    leader_id: usize,
}

impl ProcessTree {
    /// Without `access`, it is not confined.
    pub fn spawn(
        mut command: Command,
        streams: [File; 3],
        access: Option<Access>,
        limits: RunLimits,
    ) -> io::Result<Self> {
        hide_error_dialogs();
        let job = job(limits)?;
        let container = access.map(|it| Container::prepare(&mut command, it)).transpose()?;
        let (leader, leader_id) = start::start(&command, &streams, container.as_ref(), &job)?;
        Ok(Self { job, leader, leader_id })
    }

    /// Returns when the leader ends, or after `most`.
    pub fn wait(&self, most: Duration) {
        let _ = self.ends_within(most.as_millis() as u32);
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        self.ends_within(0)
    }

    fn ends_within(&self, milliseconds: u32) -> io::Result<bool> {
        // SAFETY: the handle is our own child's.
        match unsafe { WaitForSingleObject(self.leader.as_raw_handle(), milliseconds) } {
            WAIT_OBJECT_0 => Ok(true),
            WAIT_TIMEOUT => Ok(false),
            _ => Err(io::Error::last_os_error()),
        }
    }

    /// `T` must be the structure that goes with `class`.
    fn query<T: Default>(&self, class: jobs::JOBOBJECTINFOCLASS) -> T {
        let (mut answer, size) = (T::default(), size_of::<T>() as u32);
        let (job, place) = (self.job.as_raw_handle(), (&raw mut answer).cast());
        // SAFETY: it writes at most `size` bytes, to a structure of plain numbers.
        unsafe { jobs::QueryInformationJobObject(job, class, place, size, std::ptr::null_mut()) };
        answer
    }

    fn members(&self) -> Vec<usize> {
        let members: Members = self.query(jobs::JobObjectBasicProcessIdList);
        members.ids.into_iter().take(members.listed as usize).collect()
    }

    /// Returns whether any thread is running, or waiting for a processor, a disk or an antivirus.
    pub fn is_runnable(&self) -> bool {
        threads::is_any_runnable(&self.members())
    }

    pub fn usage(&self) -> Usage {
        let totals: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(jobs::JobObjectBasicAccountingInformation);
        let others =
            self.members().into_iter().filter(|&id| id != self.leader_id).filter_map(opened);
        let ticks = (totals.TotalUserTime + totals.TotalKernelTime) as u64;
        Usage {
            time: Duration::from_nanos(ticks * 100),
            memory: peak_memory(&self.leader) + others.map(|it| peak_memory(&it)).sum::<u64>(),
            processes: totals.ActiveProcesses as usize,
        }
    }

    /// Kills whatever is left, and says how the leader ended.
    pub fn end(&mut self) -> io::Result<(Ending, Usage)> {
        // SAFETY: the handle is our own job's.
        checked(unsafe { jobs::TerminateJobObject(self.job.as_raw_handle(), 1) })?;
        self.ends_within(INFINITE)?;
        let mut code = 0;
        // SAFETY: the handle is our own child's, and it writes only to `code`.
        checked(unsafe { GetExitCodeProcess(self.leader.as_raw_handle(), &raw mut code) })?;
        Ok((by_code(code as i32), self.usage()))
    }
}

fn job(limits: RunLimits) -> io::Result<OwnedHandle> {
    let mut rules = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    rules.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | jobs::JOB_OBJECT_LIMIT_ACTIVE_PROCESS
        | jobs::JOB_OBJECT_LIMIT_JOB_MEMORY;
    rules.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32;
    // A stack is committed only as it is used, so stacks need no room of their own.
    rules.JobMemoryLimit = limits.most_reserved().min(MOST_JOB_MEMORY) as usize;
    let (class, size) = (jobs::JobObjectExtendedLimitInformation, size_of_val(&rules) as u32);
    // SAFETY: the handle is checked and owned, and `rules` is passed with its own size.
    unsafe {
        let handle = jobs::CreateJobObjectW(std::ptr::null(), std::ptr::null());
        checked((!handle.is_null()).into())?;
        let job = OwnedHandle::from_raw_handle(handle);
        checked(jobs::SetInformationJobObject(handle, class, (&raw const rules).cast(), size))?;
        Ok(job)
    }
}

fn by_code(code: i32) -> Ending {
    Ending::Crashed(match code {
        status::STATUS_ACCESS_VIOLATION => Crash::AccessViolation,
        status::STATUS_STACK_OVERFLOW => Crash::StackOverflow,
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => Crash::DivisionByZero,
        status::STATUS_STACK_BUFFER_OVERRUN => Crash::FailedFast,
        status::STATUS_HEAP_CORRUPTION => Crash::HeapCorruption,
        status::STATUS_ILLEGAL_INSTRUCTION => Crash::IllegalInstruction,
        _ => return Ending::Exited(code),
    })
}

/// Refuses an ending that came before any of the program's own code.
pub fn check_ending(ending: Ending) -> Result<(), Message> {
    match ending {
        Ending::Exited(
            status::STATUS_DLL_NOT_FOUND
            | status::STATUS_DLL_INIT_FAILED
            | status::STATUS_ENTRYPOINT_NOT_FOUND
            | status::STATUS_INVALID_IMAGE_FORMAT
            | status::STATUS_ACCESS_DENIED,
        ) => Err(message!("run-dll-missing")),
        _ => Ok(()),
    }
}
