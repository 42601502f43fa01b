//! Following and cancelling the work of building and running programs.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use crate::language::{Message, message};

static ARE_ALL_CANCELLED: AtomicBool = AtomicBool::new(false);

/// A task lets another thread follow long work, and stop it.
#[derive(Default)]
pub struct Task {
    whole: Arc<Whole>,
    deadline: Option<Instant>,
    full_disks: AtomicUsize,
    progress: Mutex<Option<(Completion, Message)>>,
}

/// A task and its parts share this.
#[derive(Default)]
struct Whole {
    is_cancelled: AtomicBool,
    requires_confinement: AtomicBool,
    gap: OnceLock<Gap>,
}

/// A gap is why some program cannot be confined.
#[derive(Clone, Debug)]
pub struct Gap {
    /// The clause says what such a program can do.
    pub reason: Message,
    /// If this is false, it can still have the part of the sandbox that works.
    pub needs_bare_runs: bool,
    /// If this is false, other kinds of program can be confined.
    pub is_system_wide: bool,
}

#[derive(Clone, Copy)]
enum Completion {
    Done(f32),
    OfTime { start: Instant, whole: Duration },
}

impl Task {
    /// Returns a part of this task, whose progress is not shown.
    pub fn quiet_part(&self) -> Self {
        Self { whole: Arc::clone(&self.whole), ..Self::default() }
    }

    /// Returns a part that also counts as cancelled once `time` has passed.
    pub fn within(&self, time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..self.quiet_part() }
    }

    pub fn cancel(&self) {
        self.whole.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Cancels every task, because this process is about to end.
    pub(super) fn cancel_all() {
        ARE_ALL_CANCELLED.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.whole.is_cancelled.load(Ordering::Relaxed)
            || ARE_ALL_CANCELLED.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn check(&self) -> Result<(), Message> {
        if self.is_cancelled() { Err(message!("stopped")) } else { Ok(()) }
    }

    /// From now on, a program that cannot be confined is neither built nor run.
    pub fn require_confinement(&self) {
        self.whole.requires_confinement.store(true, Ordering::SeqCst);
    }

    /// Notes a gap that a program is about to meet. The error means that the program must not run.
    pub fn meet_gap(&self, gap: &Gap) -> Result<(), Message> {
        self.whole.gap.get_or_init(|| gap.clone());
        match self.refused_gap() {
            Some(_) => Err(message!("gap-not-run", reason = gap.reason)),
            None => Ok(()),
        }
    }

    /// Returns the first gap for which a program was not run.
    pub fn refused_gap(&self) -> Option<&Gap> {
        self.whole.gap.get().filter(|_| self.whole.requires_confinement.load(Ordering::SeqCst))
    }

    /// Returns the first gap with which a program was run all the same.
    pub fn tolerated_gap(&self) -> Option<&Gap> {
        self.whole.gap.get().filter(|_| self.refused_gap().is_none())
    }

    pub(super) fn note_full_disk(&self) {
        self.full_disks.fetch_add(1, Ordering::SeqCst);
    }

    /// Returns how many runs have ended with the disk full. Any that ran beside one may have suffered.
    pub fn full_disks(&self) -> usize {
        self.full_disks.load(Ordering::SeqCst)
    }

    pub fn report(&self, share: f32, stage: Message) {
        self.set_progress(Completion::Done(share), stage);
    }

    /// Reports a stage that goes on for `whole` at most.
    pub fn report_time(&self, whole: Duration, stage: Message) {
        self.set_progress(Completion::OfTime { start: Instant::now(), whole }, stage);
    }

    fn set_progress(&self, share: Completion, stage: Message) {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some((share, stage));
    }

    /// Returns the share that is done, and what is happening.
    pub fn progress(&self) -> (f32, Message) {
        match self.progress.lock().ok().and_then(|progress| progress.clone()) {
            None => (0.0, "".into()),
            Some((Completion::Done(share), stage)) => (share, stage),
            Some((Completion::OfTime { start, whole }, stage)) => {
                (start.elapsed().div_duration_f32(whole).min(1.0), stage)
            }
        }
    }
}
