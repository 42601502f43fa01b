//! Keeping a derived value up to date in the background.

use std::sync::Arc;

use super::Job;
use crate::language::Message;

/// A value worked out from something that keeps changing. At most one job runs at a time,
/// and the last result stays in hand until a newer one comes.
pub struct Latest<K, V> {
    done: Option<(K, Arc<V>)>,
    job: Job<V>,
    /// What the last job was for. If that failed, it is not tried again.
    tried: Option<K>,
}

impl<K, V> Default for Latest<K, V> {
    fn default() -> Self {
        Self { done: None, job: Job::default(), tried: None }
    }
}

impl<K: PartialEq, V: Send + 'static> Latest<K, V> {
    /// Sees to it that the value for `key` is, or will be, worked out: at once if it is quick.
    /// `prepare` is called only when that is needed. A job's panic is returned once.
    pub fn request<Work>(
        &mut self,
        ctx: &egui::Context,
        key: K,
        is_quick: bool,
        prepare: impl FnOnce() -> Work,
    ) -> Result<(), Message>
    where
        Work: FnOnce() -> V + Send + 'static,
    {
        if let Some(value) = self.job.finished().transpose()?
            && let Some(tried) = self.tried.take()
            && self.get(&key).is_none()
        {
            self.done = Some((tried, Arc::new(value)));
        }
        if self.get(&key).is_some() {
            return Ok(());
        }
        if is_quick {
            self.done = Some((key, Arc::new(prepare()())));
        } else if !self.job.is_running() && self.tried.as_ref() != Some(&key) {
            let work = prepare();
            (self.job, self.tried) = (Job::start(ctx, move || Ok(work())), Some(key));
        }
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn get(&self, key: &K) -> Option<&Arc<V>> {
        self.done.as_ref().filter(|(done, _)| done == key).map(|(_, value)| value)
    }

    /// The last result, which may be stale.
    pub fn last(&self) -> Option<(&K, &Arc<V>)> {
        self.done.as_ref().map(|(key, value)| (key, value))
    }
}

#[test]
fn a_worker_that_panics_gives_one_error_and_is_not_started_again() {
    let (ctx, mut latest) = (egui::Context::default(), Latest::<u8, ()>::default());
    let error = loop {
        if let Err(error) = latest.request(&ctx, 1, false, || || panic!("out of {}", "corn")) {
            break error;
        }
    };
    assert!(error.to_string().ends_with("could not finish this: out of corn"), "{error}");
    assert_eq!(latest.request(&ctx, 1, false, || || ()), Ok(()));
    assert!(!latest.is_running());
    assert_eq!(latest.request(&ctx, 2, false, || || ()), Ok(()));
    assert!(latest.is_running());
}
