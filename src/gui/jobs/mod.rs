mod latest;

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};

pub use latest::Latest;

use crate::language::{Message, message};

/// Work on another thread, which wakes the window when it is done. Dropping it drops the result.
pub struct Job<T>(Receiver<Result<T, Message>>);

impl<T: Send + 'static> Job<T> {
    /// If `work` panics, that becomes the job's error. A browser has no other thread, and works at once.
    pub fn start(
        ctx: &egui::Context,
        work: impl FnOnce() -> Result<T, Message> + Send + 'static,
    ) -> Self {
        let (job, finish) = Self::pending(ctx);
        if cfg!(target_family = "wasm") {
            finish(work());
        } else {
            std::thread::spawn(move || {
                let result = panic::catch_unwind(AssertUnwindSafe(work));
                finish(result.unwrap_or_else(|payload| Err(panicked(&*payload))));
            });
        }
        job
    }

    #[cfg(target_family = "wasm")]
    pub fn awaiting(
        ctx: &egui::Context,
        work: impl Future<Output = Result<T, Message>> + 'static,
    ) -> Self {
        let (job, finish) = Self::pending(ctx);
        wasm_bindgen_futures::spawn_local(async move { finish(work.await) });
        job
    }

    /// With the function that gives it its result.
    fn pending(ctx: &egui::Context) -> (Self, impl FnOnce(Result<T, Message>) + Send + use<T>) {
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        let finish = move |result| {
            let _ = sender.send(result);
            ctx.request_repaint();
        };
        (Self(receiver), finish)
    }

    /// For work whose result no longer matters.
    pub fn wait(self) {
        let _ = self.0.recv();
    }

    /// Empties `slot` and returns the result, if its job has finished.
    pub fn finished(slot: &mut Option<Self>) -> Option<Result<T, Message>> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

fn panicked(payload: &(dyn Any + Send)) -> Message {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let detail = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("?");
    message!("worker-panicked", detail)
}
