//! Telling a program that sleeps from one that Windows keeps waiting.

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION,
};

/// These values of `KTHREAD_STATE` are ready, running, standby, transition and deferred ready.
const RUNNABLE: [u32; 5] = [1, 2, 3, 6, 7];
const WAITING: u32 = 5;
/// These values of `KWAIT_REASON` are waits for a page of memory or for a driver, such as a disk's
/// or an antivirus's. A program that sleeps, or waits on its own locks, has others.
const KEPT_WAITING: [u32; 6] = [0, 1, 2, 7, 8, 9];

/// Returns whether one of these processes has a thread that would run if it could.
pub fn is_any_runnable(ids: &[usize]) -> bool {
    let (table, mut start) = (process_table(), 0);
    while let Some(process) = read::<SYSTEM_PROCESS_INFORMATION>(&table, start) {
        if ids.contains(&(process.UniqueProcessId as usize)) {
            let first = start + size_of_val(&process);
            let place = |index| first + index as usize * size_of::<SYSTEM_THREAD_INFORMATION>();
            let mut threads = (0..process.NumberOfThreads).filter_map(|it| read(&table, place(it)));
            if threads.any(is_runnable) {
                return true;
            }
        }
        if process.NextEntryOffset == 0 {
            break;
        }
        start += process.NextEntryOffset as usize;
    }
    false
}

fn is_runnable(thread: SYSTEM_THREAD_INFORMATION) -> bool {
    RUNNABLE.contains(&thread.ThreadState)
        || (thread.ThreadState == WAITING && KEPT_WAITING.contains(&thread.WaitReason))
}

/// Returns an entry for each process, each followed by its threads. It is empty if Windows refuses.
fn process_table() -> Vec<u64> {
    let mut bytes: u32 = 1 << 20;
    loop {
        let (mut table, mut needed) = (vec![0_u64; bytes.div_ceil(8) as usize], 0);
        let place = table.as_mut_ptr().cast();
        // SAFETY: it writes at most `bytes` bytes, and to `needed`.
        match unsafe {
            NtQuerySystemInformation(SystemProcessInformation, place, bytes, &raw mut needed)
        } {
            0.. => return table,
            STATUS_INFO_LENGTH_MISMATCH if bytes < 1 << 28 => bytes = needed.max(2 * bytes),
            _ => return Vec::new(),
        }
    }
}

/// `T` must be a structure of plain numbers and pointers. `start` counts bytes.
fn read<T: Copy>(table: &[u64], start: usize) -> Option<T> {
    let fits = start + size_of::<T>() <= size_of_val(table);
    // SAFETY: it lies within the table, and any bytes are a valid `T`.
    fits.then(|| unsafe { table.as_ptr().byte_add(start).cast::<T>().read_unaligned() })
}
