use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::language::{Message, message};

/// Lets another thread follow long work, and stop it.
#[derive(Default)]
pub struct Task {
    is_cancelled: AtomicBool,
    progress: Mutex<Option<(f32, Message)>>,
}

impl Task {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Message> {
        if self.is_cancelled.load(Ordering::Relaxed) { Err(message!("stopped")) } else { Ok(()) }
    }

    pub fn report(&self, share: f32, stage: Message) {
        if let Ok(mut progress) = self.progress.lock() {
            *progress = Some((share, stage));
        }
    }

    /// The share that is done, and what is happening.
    pub fn progress(&self) -> (f32, Message) {
        let reported = self.progress.lock().ok().and_then(|progress| progress.clone());
        reported.unwrap_or((0.0, "".into()))
    }
}
