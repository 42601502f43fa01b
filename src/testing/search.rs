//! Looking for an input that a program fails on.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::judge::{Judge, JudgedRun};
use super::options::{Options, Tests};
use super::report::Verdict;
use crate::language::{Message, message};
use crate::marking::random_mazes;
use crate::marking::suite::{SQUARES_A_FILE, SUITE, SuiteGroup};
use crate::maze::Maze;

const LARGEST_BATCH: usize = 2_000_000;

/// Starting a Java machine costs more than a batch does, and three batches may be too many mazes.
const BATCHES_A_RUN: usize = 2;

/// A program may spend this much on the whole suite, so that a slow one cannot hold up its class.
const LEAST_ALLOWANCE: Duration = Duration::from_secs(30);
const TIME_LIMITS_ALLOWED: u32 = 10;

/// This function is told what share of the work is done, and what is happening.
pub type OnProgress<'a> = &'a (dyn Fn(f32, Message) + Sync);

/// This function says whether a program is seen to go round in a loop on some mazes.
pub type LoopTest<'a> = &'a (dyn Fn(Judge, &[Maze]) -> bool + Sync);

pub enum Setback {
    Failed(Vec<Maze>, Box<JudgedRun>),
    /// The program is right so far, but it has used up this allowance.
    TooSlow(Duration),
}

#[derive(Default)]
pub struct SearchResult {
    pub setback: Option<Setback>,
    pub passed: usize,
    /// This is the longest time of a run that ended by itself.
    pub slowest: Duration,
    /// This is the fewest mazes that were too many for one run, though each part of them passed.
    pub slow_on: Option<usize>,
    /// It is true if a [`LoopTest`] stood in for the wait, so that the time limit is still to be confirmed.
    pub is_provisional: bool,
    /// It is true once the program has needed more time than an impatient judge gives, without hanging.
    is_slow: bool,
}

/// It holds the time that some mazes took, if they all passed.
type Passed = Result<Duration, Setback>;

/// Splits the mazes into runs of at most `most`. They overlap, so that every two neighbours stay together.
fn runs(mazes: &[Maze], most: usize) -> impl Iterator<Item = &[Maze]> {
    let overlap = usize::from(most > 1 && mazes.len() > 1);
    let starts = (0..mazes.len() - overlap).step_by(most - overlap);
    starts.map(move |start| &mazes[start..mazes.len().min(start + most)])
}

/// `has_rivals` says that the program is one of several, which are ranked by the mazes that they pass.
pub fn search(
    judge: Judge,
    options: &Options,
    has_rivals: bool,
    loop_test: Option<LoopTest>,
    progress: OnProgress,
) -> Result<SearchResult, Message> {
    let search =
        FailureSearch { judge, options, has_rivals, loop_test, progress, tally: Mutex::default() };
    let setback = search.run()?;
    Ok(SearchResult { setback, ..std::mem::take(&mut *search.tally()) })
}

/// An allowance counts the time that the program works or sleeps. Waiting for a busy processor does
/// not count.
struct Allowance {
    whole: Duration,
    spent: Duration,
    /// A run of this many mazes of the present batch is known to take too long.
    too_many: usize,
}

impl Allowance {
    fn of(whole: Duration) -> Self {
        Self { whole, spent: Duration::ZERO, too_many: usize::MAX }
    }
}

struct FailureSearch<'a> {
    judge: Judge<'a>,
    options: &'a Options,
    has_rivals: bool,
    loop_test: Option<LoopTest<'a>>,
    progress: OnProgress<'a>,
    tally: Mutex<SearchResult>,
}

impl FailureSearch<'_> {
    fn tally(&self) -> MutexGuard<'_, SearchResult> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self) -> Result<Option<Setback>, Message> {
        match &self.options.tests {
            Tests::Given(mazes) => {
                let trial = self.counted(self.judge, mazes)?;
                let has_failed = trial.verdict != Verdict::Accepted;
                Ok(has_failed.then(|| Setback::Failed(mazes.clone(), trial.into())))
            }
            _ if let Some(setback) = self.run_suite()? => Ok(Some(setback)),
            Tests::Counted(batches) => self.run_counted(*batches),
            Tests::Timed(time) => self.run_for(*time),
        }
    }

    fn run_suite(&self) -> Result<Option<Setback>, Message> {
        (self.progress)(0.0, message!("stage-suite"));
        let most = self.options.most_mazes;
        // Starting a program costs more than a group does, so those after the first are joined.
        // That hides how far a program gets, so rivals take one group at a time.
        let mut groups = Vec::<Vec<Maze>>::new();
        for group in SUITE.iter().map(SuiteGroup::grids) {
            match &mut groups[..] {
                [_, .., last] if !self.has_rivals && last.len() + group.len() <= most => {
                    last.extend(group)
                }
                _ => groups.push(group),
            }
        }
        // Our own settings force these runs, and each of them must at least start.
        let extra_runs: usize = groups.iter().map(|group| runs(group, most).count() - 1).sum();
        let usual = LEAST_ALLOWANCE.max(self.judge.time * TIME_LIMITS_ALLOWED);
        let mut allowance = Allowance::of(usual + self.judge.time / 4 * extra_runs as u32);
        for group in &groups {
            for mazes in runs(group, most) {
                if let Err(setback) = self.try_batch(mazes, &mut allowance)? {
                    return Ok(Some(setback));
                }
            }
        }
        Ok(None)
    }

    fn run_counted(&self, batches: usize) -> Result<Option<Setback>, Message> {
        for first in (0..batches).step_by(BATCHES_A_RUN) {
            let numbers = first..batches.min(first + BATCHES_A_RUN);
            let mazes = numbers.flat_map(|number| self.random_batch(number as u64, SQUARES_A_FILE));
            if let Err(setback) = self.try_random(mazes.collect())?.0 {
                return Ok(Some(setback));
            }
        }
        Ok(None)
    }

    fn random_batch(&self, number: u64, squares: usize) -> Vec<Maze> {
        let seed = self.options.seed.wrapping_mul(1_000_003).wrapping_add(number);
        random_mazes::batch(seed, squares, self.options.longest_side)
    }

    /// Tries the mazes, and also says whether there was room for more. A slow program gets fewer.
    fn try_random(&self, mut mazes: Vec<Maze>) -> Result<(Passed, bool), Message> {
        let most = self.options.most_mazes.min(self.tally().slow_on.unwrap_or(usize::MAX) / 2);
        mazes.truncate(most);
        let mut allowance = Allowance::of(self.judge.time * 4);
        let passed = match self.try_batch(&mazes, &mut allowance)? {
            // It has passed the suite, and random mazes are only an extra.
            Err(Setback::TooSlow(time)) => Ok(time),
            passed => passed,
        };
        Ok((passed, mazes.len() < most))
    }

    fn counted(&self, judge: Judge, mazes: &[Maze]) -> Result<JudgedRun, Message> {
        let trial = judge.trial(mazes)?;
        let mut tally = self.tally();
        if trial.verdict == Verdict::Accepted {
            tally.passed += mazes.len();
        }
        if !trial.is_over_a_limit() {
            tally.slowest = tally.slowest.max(trial.run.time);
        }
        Ok(trial)
    }

    fn try_batch(&self, mazes: &[Maze], allowance: &mut Allowance) -> Result<Passed, Message> {
        if !self.tally().is_slow && allowance.spent <= allowance.whole {
            let trial = self.counted(self.judge.impatient(), mazes)?;
            let took = trial.run.time + trial.run.idle;
            allowance.spent += took;
            match trial.verdict {
                Verdict::Accepted => return Ok(Ok(took)),
                Verdict::TimeLimit if self.is_seen_to_loop(mazes) => {
                    return Ok(Err(self.provisional_hang(mazes, trial)));
                }
                Verdict::TimeLimit | Verdict::MemoryLimit => {
                    if let Some(setback) = self.lone_hang(mazes)? {
                        return Ok(Err(setback));
                    }
                    self.tally().is_slow = true;
                }
                _ => return Ok(Err(Setback::Failed(mazes.to_vec(), trial.into()))),
            }
        }
        allowance.too_many = usize::MAX;
        self.try_or_split(mazes, allowance)
    }

    fn is_seen_to_loop(&self, mazes: &[Maze]) -> bool {
        self.loop_test.is_some_and(|goes_round| goes_round(self.judge, mazes))
    }

    fn provisional_hang(&self, mazes: &[Maze], impatient: JudgedRun) -> Setback {
        self.tally().is_provisional = true;
        Setback::Failed(mazes.to_vec(), impatient.into())
    }

    /// Most programs that run out of time or memory do so on one maze. Finding it in haste spares
    /// all but one wait for the whole limit.
    fn lone_hang(&self, mut mazes: &[Maze]) -> Result<Option<Setback>, Message> {
        let hangs_on =
            |maze: &[Maze]| {
                let setback = self.failure_in_full_time(maze)?;
                Ok::<_, Message>(setback.filter(
                    |it| matches!(it, Setback::Failed(_, trial) if trial.is_over_a_limit()),
                ))
            };
        // Nothing is left to shrink in this one, so the limit need not be waited out again for a smaller.
        if self.tally().passed == 0
            && let Some(setback) = hangs_on(&[Maze::room(3, 3)])?
        {
            return Ok(Some(setback));
        }
        while mazes.len() > 1 {
            let (first, second) = mazes.split_at(mazes.len() / 2);
            if first.len() > 1 {
                let is_too_much = self.judge.impatient().trial(first)?.is_over_a_limit();
                mazes = if is_too_much { first } else { second };
            } else if let Some(setback) = hangs_on(first)? {
                return Ok(Some(setback));
            } else {
                mazes = second;
            }
        }
        self.failure_in_full_time(mazes)
    }

    /// A loop that is seen may stand in for the wait.
    fn failure_in_full_time(&self, mazes: &[Maze]) -> Result<Option<Setback>, Message> {
        if self.is_seen_to_loop(mazes) {
            let trial = self.judge.impatient().trial(mazes)?;
            if trial.verdict == Verdict::TimeLimit {
                return Ok(Some(self.provisional_hang(mazes, trial)));
            }
        }
        let trial = self.judge.trial(mazes)?;
        let has_failed = trial.verdict != Verdict::Accepted;
        Ok(has_failed.then(|| Setback::Failed(mazes.to_vec(), trial.into())))
    }

    /// If a run is short of time or memory, we try fewer mazes. It fails only if one or two are
    /// too much, or if its parts are so quick that it must have hung.
    fn try_or_split(&self, mazes: &[Maze], allowance: &mut Allowance) -> Result<Passed, Message> {
        if allowance.spent > allowance.whole {
            return Ok(Err(Setback::TooSlow(allowance.whole)));
        }
        if mazes.len() >= allowance.too_many {
            return self.try_halves(mazes, allowance);
        }
        let trial = self.counted(self.judge, mazes)?;
        allowance.spent += trial.run.time + trial.run.idle;
        match trial.verdict {
            Verdict::Accepted => return Ok(Ok(trial.run.time + trial.run.idle)),
            Verdict::TimeLimit | Verdict::MemoryLimit if mazes.len() > 1 => {}
            _ => return Ok(Err(Setback::Failed(mazes.to_vec(), trial.into()))),
        }
        let apart = match self.try_halves(mazes, allowance)? {
            Ok(apart) => apart,
            setback => return Ok(setback),
        };
        if trial.verdict == Verdict::TimeLimit && apart > self.judge.time / 2 {
            let mut tally = self.tally();
            tally.slow_on = Some(tally.slow_on.unwrap_or(usize::MAX).min(mazes.len()));
            // The other half of what was split is as long, or one shorter.
            allowance.too_many = allowance.too_many.min((mazes.len() - 1).max(2));
            Ok(Ok(apart))
        } else if trial.verdict == Verdict::MemoryLimit && mazes.len() > 2 {
            Ok(Ok(apart))
        } else {
            Ok(Err(Setback::Failed(mazes.to_vec(), trial.into())))
        }
    }

    fn try_halves(&self, mazes: &[Maze], allowance: &mut Allowance) -> Result<Passed, Message> {
        let mut apart = Duration::ZERO;
        for half in runs(mazes, (mazes.len() / 2 + 1).min(mazes.len() - 1)) {
            match self.try_or_split(half, allowance)? {
                Ok(time) => apart += time,
                setback => return Ok(setback),
            }
        }
        Ok(Ok(apart))
    }

    fn run_for(&self, time: Duration) -> Result<Option<Setback>, Message> {
        let (started, next, end) = (Instant::now(), AtomicU64::new(0), OnceLock::new());
        let work = || {
            let mut squares = SQUARES_A_FILE;
            while started.elapsed() < time && end.get().is_none() {
                let stage = message!("stage-random", mazes = self.tally().passed);
                (self.progress)(started.elapsed().div_duration_f32(time), stage);
                let batch = self.random_batch(next.fetch_add(1, Ordering::Relaxed), squares);
                match self.try_random(batch) {
                    // Batches grow while they take a small part of the limit.
                    Ok((Ok(took), true)) if took < self.judge.time / 8 => {
                        squares = (squares * 2).min(LARGEST_BATCH)
                    }
                    Ok((Ok(took), has_room)) if !has_room || took > self.judge.time / 3 => {
                        squares /= 2
                    }
                    Ok((Ok(_), _)) => {}
                    other => _ = end.set(other.map(|(passed, _)| passed.err())),
                }
            }
        };
        std::thread::scope(|scope| {
            (0..crate::parallel::cores()).for_each(|_| _ = scope.spawn(work))
        });
        end.into_inner().unwrap_or(Ok(None))
    }
}

#[test]
fn runs_keep_to_their_size_and_keep_neighbours_together() {
    let mazes: Vec<_> = (3..8).map(|width| Maze::room(width, 3)).collect();
    let widths = |most| {
        let widths = |run: &[Maze]| run.iter().map(|maze| maze.width().to_string()).collect();
        runs(&mazes, most).map(widths).collect::<Vec<String>>().join(" ")
    };
    assert_eq!([1, 2, 4, 5].map(widths), ["3 4 5 6 7", "34 45 56 67", "3456 67", "34567"]);
}
