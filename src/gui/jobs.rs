//! Slow work, kept off the thread that draws the window.

use std::any::Any;
use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use egui::Context;

use crate::language::{Message, message};
use crate::parallel::SharedSearch;

/// How often the window is drawn while it shows a job's progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// What a job shares with its work, so that the window can read its progress and stop it.
pub trait Stoppable: Send + Sync + 'static {
    /// Whether stopped work must be waited for, because it has processes or files to clear up.
    const CLEARS_UP: bool = false;

    fn stop(&self);
}

/// Work that shares nothing runs to its end.
impl Stoppable for () {
    fn stop(&self) {}
}

impl Stoppable for SharedSearch {
    fn stop(&self) {
        SharedSearch::stop(self);
    }
}

/// Work on another thread, which wakes the window when it has `News` and when it is done.
///
/// Dropping a job stops the work and drops its result. The default job has nothing to do.
pub struct Job<T, Shared: Stoppable = (), News = ()> {
    pub shared: Arc<Shared>,
    /// It is `None` once the result has been taken.
    result: Option<Receiver<Result<T, Message>>>,
    news: Arc<Mutex<VecDeque<News>>>,
    error: Option<Message>,
}

/// The work's means of telling the window what it has found so far.
pub struct Reporter<News> {
    ctx: Context,
    news: Weak<Mutex<VecDeque<News>>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts work that shows no progress and cannot be stopped.
    pub fn start(
        ctx: &Context,
        work: impl FnOnce() -> Result<T, Message> + Send + 'static,
    ) -> Self {
        Self::start_sharing(ctx, (), |(), _| work())
    }
}

impl<T: Send + 'static, Shared: Stoppable, News: Send + 'static> Job<T, Shared, News> {
    /// If `work` panics, that becomes the job's error. A browser has no other thread, so there
    /// the work is done before this returns.
    pub fn start_sharing(
        ctx: &Context,
        shared: Shared,
        work: impl FnOnce(&Shared, Reporter<News>) -> Result<T, Message> + Send + 'static,
    ) -> Self {
        let shared = Arc::new(shared);
        let (job, finish) = Self::pending(ctx, Arc::clone(&shared));
        let reporter = Reporter { ctx: ctx.clone(), news: Arc::downgrade(&job.news) };
        if cfg!(target_family = "wasm") {
            finish(work(&shared, reporter));
        } else {
            std::thread::spawn(move || {
                let result = panic::catch_unwind(AssertUnwindSafe(|| work(&shared, reporter)));
                finish(result.unwrap_or_else(|payload| Err(panicked(&*payload))));
            });
        }
        job
    }

    /// Returns a running job, and the function that gives it its result.
    pub fn pending(
        ctx: &Context,
        shared: Arc<Shared>,
    ) -> (Self, impl FnOnce(Result<T, Message>) + Send + use<T, Shared, News>) {
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        let finish = move |result| {
            let _ = sender.send(result);
            ctx.request_repaint();
        };
        (Self { shared, result: Some(receiver), news: Arc::default(), error: None }, finish)
    }
}

impl<T, Shared: Stoppable, News> Job<T, Shared, News> {
    /// Ends the work, and keeps `error` to be shown in place of its result and its news.
    pub fn fail(&mut self, error: Message) {
        self.end();
        (self.news, self.error) = (Arc::default(), Some(error));
    }

    /// A job counts as running until its result has been taken.
    pub fn is_running(&self) -> bool {
        self.result.is_some()
    }

    /// Keeps the window drawing while the job runs, so that its progress can be seen to move.
    pub fn keep_drawing(&self, ctx: &Context) {
        if self.is_running() {
            ctx.request_repaint_after(PROGRESS_INTERVAL);
        }
    }

    /// Asks the work to end early. It still gives a result.
    pub fn stop(&self) {
        self.shared.stop();
    }

    /// Blocks until the work has ended, and drops its result.
    pub fn wait(&mut self) {
        if let Some(result) = self.result.take() {
            let _ = result.recv();
        }
    }

    /// Returns the result once, as soon as the work has ended.
    pub fn finished(&mut self) -> Option<Result<T, Message>> {
        let result = self.result.as_ref()?.try_recv().ok()?;
        self.result = None;
        Some(result)
    }

    /// This is like [`Self::finished`], but keeps a failure for [`Self::error`].
    pub fn succeeded(&mut self) -> Option<T> {
        self.finished()?.map_err(|error| self.error = Some(error)).ok()
    }

    pub fn error(&self) -> Option<&Message> {
        self.error.as_ref()
    }

    /// Takes the oldest news. All that the work has told is here by the time that its result is.
    pub fn next_news(&self) -> Option<News> {
        self.news.lock().ok()?.pop_front()
    }

    fn end(&mut self) {
        self.stop();
        if Shared::CLEARS_UP {
            self.wait();
        }
        self.result = None;
    }
}

impl<T, Shared: Stoppable + Default, News> Default for Job<T, Shared, News> {
    fn default() -> Self {
        Self { shared: Arc::default(), result: None, news: Arc::default(), error: None }
    }
}

impl<T, Shared: Stoppable, News> Drop for Job<T, Shared, News> {
    fn drop(&mut self) {
        self.end();
    }
}

impl<News> Reporter<News> {
    pub fn tell(&self, news: News) {
        if let Some(queue) = self.news.upgrade()
            && let Ok(mut queue) = queue.lock()
        {
            queue.push_back(news);
            self.ctx.request_repaint();
        }
    }

    /// Whether the job has been dropped, so that no one listens any more.
    pub fn is_unheard(&self) -> bool {
        self.news.strong_count() == 0
    }
}

impl<News> Clone for Reporter<News> {
    fn clone(&self) -> Self {
        Self { ctx: self.ctx.clone(), news: self.news.clone() }
    }
}

fn panicked(payload: &(dyn Any + Send)) -> Message {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let detail = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("?");
    message!("worker-panicked", detail)
}

#[test]
fn dropping_a_job_stops_its_work_and_waits_until_it_has_cleared_up() {
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

    #[derive(Default)]
    struct StopFlags {
        is_stopped: AtomicBool,
        has_cleared_up: AtomicBool,
    }
    impl Stoppable for StopFlags {
        const CLEARS_UP: bool = true;

        fn stop(&self) {
            self.is_stopped.store(true, SeqCst);
        }
    }

    let job: Job<(), StopFlags> =
        Job::start_sharing(&Context::default(), StopFlags::default(), |flags, _| {
            let mut patience = 0..1000;
            while !flags.is_stopped.load(SeqCst) && patience.next().is_some() {
                std::thread::sleep(Duration::from_millis(10));
            }
            flags.has_cleared_up.store(flags.is_stopped.load(SeqCst), SeqCst);
            Ok(())
        });
    let flags = Arc::clone(&job.shared);
    drop(job);
    assert!(flags.has_cleared_up.load(SeqCst));
}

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
