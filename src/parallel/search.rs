use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::Instant;

use super::cores;
use crate::generate::Random;
use crate::generate::design::{Best, Design, DesignSearch};
use crate::language::Message;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub best: Option<Best>,
    /// Each better score, with the time at which it was found.
    pub history: Vec<(Duration, i64)>,
    /// Whether any thread's [`DesignSearch`] has proved its result.
    pub is_proved: bool,
}

/// A search on every core, which another thread can follow and stop.
pub struct SharedSearch {
    pub design: Design,
    pub started: Instant,
    progress: Mutex<Progress>,
    is_stopped: AtomicBool,
}

/// One core's share of a search.
pub struct Worker {
    search: DesignSearch,
    longest_step: Duration,
}

impl SharedSearch {
    pub fn new(design: Design) -> Result<Self, Message> {
        design.check()?;
        let (progress, is_stopped) = Default::default();
        Ok(Self { design, started: Instant::now(), progress, is_stopped })
    }

    pub fn progress(&self) -> Progress {
        self.lock().clone()
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    /// Searches until the time is up, the goal is met or the search is stopped.
    pub fn run(&self) {
        // Each thread holds several copies of the maze.
        let threads = if self.design.is_huge() { 1 } else { cores() };
        let mut seeds = Random::new(self.design.seed);
        std::thread::scope(|scope| {
            for _ in 0..threads {
                let seed = seeds.seed();
                scope.spawn(move || {
                    let mut worker = self.worker(seed);
                    while self.step(&mut worker) {}
                });
            }
        });
    }

    pub fn worker(&self, seed: u64) -> Worker {
        let search = DesignSearch::new(self.design.clone(), seed);
        Worker { search, longest_step: Duration::ZERO }
    }

    /// Works for a moment, and returns whether there is more to do.
    pub fn step(&self, Worker { search, longest_step }: &mut Worker) -> bool {
        let now = self.started.elapsed();
        // A step on a huge maze takes a good part of a second, and so does writing the result.
        let is_late = now + 2 * *longest_step >= self.design.time;
        let is_stopped = self.is_stopped.load(Ordering::Relaxed);
        if self.design.is_huge() && (is_late || is_stopped) && search.best().is_some() {
            return false;
        }
        let has_more = search.step(if is_stopped { self.design.time } else { now });
        *longest_step = (*longest_step).max(self.started.elapsed() - now);
        if let Some(best) = search.best() {
            self.offer(best);
        }
        if !has_more {
            self.lock().is_proved |= search.is_proved;
            self.stop();
        }
        has_more
    }

    fn offer(&self, new: &Best) {
        let mut progress = self.lock();
        if progress.best.as_ref().is_none_or(|old| new.beats(old)) {
            progress.history.push((self.started.elapsed(), new.score));
            progress.best = Some(new.clone());
        }
    }

    fn lock(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
