//! The `cornmaze` program.

// On Windows, the editor must not bring a console with it.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "gui"))]
    attach_to_console();
    cornmaze::run()
}

/// Lets the commands print to the console that started us, if there is one.
#[cfg(all(windows, feature = "gui"))]
#[allow(unsafe_code, reason = "the standard library cannot attach to a console")]
fn attach_to_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: it takes no pointers, and failing only means that there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
