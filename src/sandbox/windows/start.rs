//! Starting a process that is in its job and its container before it runs at all.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::windows::ffi::OsStrExt as _;
use std::os::windows::io::{AsRawHandle as _, FromRawHandle as _, OwnedHandle};
use std::path::PathBuf;
use std::process::Command;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation};
use windows_sys::Win32::System::JobObjects::AssignProcessToJobObject;
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_SUSPENDED, CREATE_UNICODE_ENVIRONMENT, CreateProcessW,
    DeleteProcThreadAttributeList, EXTENDED_STARTUPINFO_PRESENT, InitializeProcThreadAttributeList,
    PROC_THREAD_ATTRIBUTE_HANDLE_LIST, PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES,
    PROCESS_INFORMATION, ResumeThread, STARTF_USESTDHANDLES, STARTUPINFOEXW, STARTUPINFOW,
    TerminateProcess, UpdateProcThreadAttribute,
};

use super::calls::{checked, wide};
use super::container::Container;

/// Returns the shell, and the flag that gives it a line to run. By its bare name, it would be
/// looked for in the current folder first.
pub fn shell() -> (PathBuf, &'static str) {
    let root = std::env::var_os("SystemRoot").unwrap_or(r"C:\Windows".into());
    (PathBuf::from(root).join(r"System32\cmd.exe"), "/C")
}

/// Returns the process and its number. It has only the variables that are set in `command`.
pub fn start(
    command: &Command,
    streams: &[File; 3],
    container: Option<&Container>,
    job: &OwnedHandle,
) -> io::Result<(OwnedHandle, usize)> {
    let handles = streams.each_ref().map(File::as_raw_handle);
    let security = container.map(Container::security);
    let mut attributes = Attributes::new(1 + u32::from(security.is_some()))?;
    // Without this list it would also inherit the streams of programs that other threads are starting.
    attributes.set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &handles)?;
    if let Some(security) = &security {
        attributes.set(PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES, security)?;
    }
    let startup = STARTUPINFOEXW {
        StartupInfo: STARTUPINFOW {
            cb: size_of::<STARTUPINFOEXW>() as u32,
            dwFlags: STARTF_USESTDHANDLES,
            hStdInput: handles[0],
            hStdOutput: handles[1],
            hStdError: handles[2],
            ..STARTUPINFOW::default()
        },
        lpAttributeList: attributes.room.as_mut_ptr().cast(),
    };
    let (mut line, environment) = (command_line(command), environment_block(command));
    let folder = command.get_current_dir().map(wide);
    let mut started = PROCESS_INFORMATION::default();
    // SAFETY: the strings end in zeroes, all that `startup` points to is alive, and the handles
    // that come back are checked and owned.
    unsafe {
        for handle in handles {
            checked(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT))?;
        }
        checked(CreateProcessW(
            null(),
            line.as_mut_ptr(),
            null(),
            null(),
            true.into(),
            CREATE_SUSPENDED
                | CREATE_NO_WINDOW
                | CREATE_UNICODE_ENVIRONMENT
                | EXTENDED_STARTUPINFO_PRESENT,
            environment.as_ptr().cast(),
            folder.as_ref().map_or(null(), Vec::as_ptr),
            (&raw const startup).cast(),
            &raw mut started,
        ))?;
        let process = OwnedHandle::from_raw_handle(started.hProcess);
        let _thread = OwnedHandle::from_raw_handle(started.hThread);
        let is_running = AssignProcessToJobObject(job.as_raw_handle(), started.hProcess) != 0
            && ResumeThread(started.hThread) != u32::MAX;
        if !is_running {
            let error = io::Error::last_os_error();
            TerminateProcess(started.hProcess, 1);
            return Err(error);
        }
        Ok((process, started.dwProcessId as usize))
    }
}

/// This is a `PROC_THREAD_ATTRIBUTE_LIST`. It points to its values, which must outlive it.
struct Attributes {
    room: Vec<usize>,
}

impl Attributes {
    fn new(count: u32) -> io::Result<Self> {
        let mut size = 0;
        // SAFETY: the first call fails and only gives the size, and the second has that much room.
        unsafe {
            InitializeProcThreadAttributeList(null_mut(), count, 0, &raw mut size);
            let mut room = vec![0_usize; size.div_ceil(size_of::<usize>())];
            let list = room.as_mut_ptr().cast();
            checked(InitializeProcThreadAttributeList(list, count, 0, &raw mut size))?;
            Ok(Self { room })
        }
    }

    /// `T` must be the type that goes with `attribute`.
    fn set<T>(&mut self, attribute: u32, value: &T) -> io::Result<()> {
        let (list, value) = (self.room.as_mut_ptr().cast(), (&raw const *value).cast());
        let (attribute, size) = (attribute as usize, size_of::<T>());
        // SAFETY: the list is initialised, and the value is passed with its own size.
        checked(unsafe {
            UpdateProcThreadAttribute(list, 0, attribute, value, size, null_mut(), null())
        })
    }
}

impl Drop for Attributes {
    fn drop(&mut self) {
        // SAFETY: the list is initialised.
        unsafe { DeleteProcThreadAttributeList(self.room.as_mut_ptr().cast()) };
    }
}

fn command_line(command: &Command) -> Vec<u16> {
    let (mut line, arguments) = (quoted(command.get_program()), Vec::from_iter(command.get_args()));
    match arguments[..] {
        // The shell has quoting rules of its own. `/D` leaves out the user's start-up commands.
        [_, text] if command.get_program() == shell().0 => {
            let rest = OsString::from_iter([r#" /D /S /C ""#.as_ref(), text, "\"".as_ref()]);
            line.extend(rest.encode_wide());
        }
        _ => {
            for argument in arguments {
                line.push(b' '.into());
                line.extend(quoted(argument));
            }
        }
    }
    line.push(0);
    line
}

/// Quotes a word so that a C runtime reads it back as it was, and expands no `*` in it.
fn quoted(word: &OsStr) -> Vec<u16> {
    let [quote, backslash] = [b'"', b'\\'].map(u16::from);
    let (mut quoted, mut backslashes) = (vec![quote], 0);
    for unit in word.encode_wide() {
        // Backslashes are special only before a quote.
        if unit == quote {
            quoted.extend(std::iter::repeat_n(backslash, backslashes + 1));
        }
        backslashes = if unit == backslash { backslashes + 1 } else { 0 };
        quoted.push(unit);
    }
    quoted.extend(std::iter::repeat_n(backslash, backslashes).chain([quote]));
    quoted
}

/// A `Command` keeps its variables in the order that Windows wants.
fn environment_block(command: &Command) -> Vec<u16> {
    let settings =
        command.get_envs().filter_map(|(name, value)| Some([name, "=".as_ref(), value?]));
    settings.flat_map(|setting| wide(OsString::from_iter(setting))).chain([0]).collect()
}
