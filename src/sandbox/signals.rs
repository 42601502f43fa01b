//! Ending without leaving a process or a folder behind.

use std::sync::Once;
use std::time::{Duration, Instant};

use super::scratch::Scratch;
use super::system;
use super::task::Task;
use crate::language::{Message, message};

const TIME_TO_CLEAR_UP: Duration = Duration::from_secs(5);

/// Calls `handler` instead of ending on Ctrl+C, SIGTERM, SIGHUP and SIGQUIT. A process has only one.
pub fn on_signal(handler: impl FnMut() + Send + 'static) -> Result<(), Message> {
    ctrlc::set_handler(handler)
        .map_err(|error| message!("cli-no-signal-handler", cause = error.to_string()))?;
    system::treat_quit_as_termination();
    Ok(())
}

/// From now on those signals still end this process, but only once its programs are cleared away.
pub fn clear_up_on_signal() {
    static ASKED: Once = Once::new();
    let clear_up_and_end = || {
        Task::cancel_all();
        let started = Instant::now();
        while Scratch::is_any_in_use() && started.elapsed() < TIME_TO_CLEAR_UP {
            std::thread::sleep(Duration::from_millis(10));
        }
        std::process::exit(2);
    };
    // If no handler can be set, the next start clears up.
    ASKED.call_once(|| _ = on_signal(clear_up_and_end));
}
