//! Slow work, kept off the window's thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

/// Work on another thread, which wakes the window when it is done. Dropping it drops the result.
pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub fn start(ctx: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        std::thread::spawn(move || {
            let _ = sender.send(work());
            ctx.request_repaint();
        });
        Self(receiver)
    }

    pub fn wait(self) -> Option<T> {
        self.0.recv().ok()
    }

    /// Empties `slot` and returns the result, if its job has finished.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv();
        if !matches!(result, Err(mpsc::TryRecvError::Empty)) {
            *slot = None;
        }
        result.ok()
    }
}

/// A value worked out from something that keeps changing. At most one job runs at a time,
/// and the last result stays in hand until a newer one comes.
pub struct Latest<K, V> {
    done: Option<(K, Arc<V>)>,
    running: Option<Job<(K, Arc<V>)>>,
}

impl<K, V> Default for Latest<K, V> {
    fn default() -> Self {
        Self { done: None, running: None }
    }
}

impl<K: PartialEq + Send + 'static, V: Send + Sync + 'static> Latest<K, V> {
    /// Sees to it that the value for `key` is, or will be, worked out: at once if it is quick.
    /// `prepare` is called only when that is needed.
    pub fn request<Work>(
        &mut self,
        ctx: &egui::Context,
        key: K,
        is_quick: bool,
        prepare: impl FnOnce() -> Work,
    ) where
        Work: FnOnce() -> V + Send + 'static,
    {
        let arrived = Job::finished(&mut self.running);
        if self.get(&key).is_none() {
            self.done = arrived.or(self.done.take());
        }
        if self.get(&key).is_some() {
            return;
        }
        if is_quick {
            self.done = Some((key, Arc::new(prepare()())));
        } else if self.running.is_none() {
            let work = prepare();
            self.running = Some(Job::start(ctx, move || (key, Arc::new(work()))));
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn get(&self, key: &K) -> Option<&Arc<V>> {
        self.done.as_ref().filter(|(done, _)| done == key).map(|(_, value)| value)
    }

    /// The last result, which may be stale.
    pub fn last(&self) -> Option<(&K, &Arc<V>)> {
        self.done.as_ref().map(|(key, value)| (key, value))
    }
}
