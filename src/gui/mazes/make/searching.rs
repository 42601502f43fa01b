use std::sync::Arc;
use std::time::Duration;

use crate::generate::design::Design;
use crate::gui::jobs::Job;
use crate::gui::platform::start_search;
use crate::language::Message;
use crate::parallel::SharedSearch;

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// A search in the background. Dropping it stops it.
pub struct Searching {
    pub shared: Arc<SharedSearch>,
    job: Option<Job<()>>,
}

impl Searching {
    pub fn start(ctx: &egui::Context, design: Design) -> Result<Self, Message> {
        let shared = Arc::new(SharedSearch::new(design)?);
        Ok(Self { job: Some(start_search(ctx, Arc::clone(&shared))), shared })
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// How it ended, once.
    pub fn finished(&mut self) -> Option<Result<(), Message>> {
        Job::finished(&mut self.job)
    }

    /// Keeps the window drawing, so that it shows each better result.
    pub fn watch(&self, ctx: &egui::Context) {
        if self.is_running() {
            ctx.request_repaint_after(BETWEEN_LOOKS);
        }
    }
}

impl Drop for Searching {
    fn drop(&mut self) {
        self.shared.stop();
    }
}
