use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Debug, thiserror::Error)]
#[error("stopped")]
pub struct Cancelled;

/// Lets another thread follow long work, and stop it.
#[derive(Default)]
pub struct Task {
    is_cancelled: AtomicBool,
    progress: Mutex<(f32, String)>,
}

impl Task {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    pub fn report(&self, share: f32, words: impl Into<String>) {
        if let Ok(mut progress) = self.progress.lock() {
            *progress = (share, words.into());
        }
    }

    /// The share that is done, and what is happening.
    pub fn progress(&self) -> (f32, String) {
        self.progress.lock().map(|progress| progress.clone()).unwrap_or_default()
    }
}
