//! `unix` and `linux` both check their system calls with this.

use std::io;

/// Checks the result of a Unix system call, which is negative when it fails.
pub fn checked(result: impl Into<i64>) -> io::Result<()> {
    if result.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
