use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Goal;
use super::anneal::{Annealer, Cooling};
use super::starts::{self, open_doors, with_doors, with_random_doors};
use super::stripes::{self, VARIANTS};
use super::tree::Tree;
use crate::generate::Random;
use crate::maze::{Area, Maze, Pos, Transform};
use crate::solve::{RouteKind, Solver, mended};

const HUGE: usize = 1 << 20;

#[derive(Clone, Debug)]
pub enum Start {
    Nothing {
        width: usize,
        height: usize,
    },
    /// Its S and E stay, and so does all that is outside `area`.
    From {
        maze: Maze,
        area: Area,
    },
}

#[derive(Clone, Debug)]
pub struct Design {
    pub goal: Goal,
    pub start: Start,
    pub time: Duration,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub struct Best {
    pub maze: Maze,
    pub score: i64,
    /// When each better score was found.
    pub history: Vec<(Duration, i64)>,
}

/// Lets another thread follow a search, and stop it.
pub struct Watch {
    pub started: Instant,
    perfect: i64,
    best: Mutex<Option<Best>>,
    is_stopped: AtomicBool,
}

impl Watch {
    fn lock(&self) -> MutexGuard<'_, Option<Best>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn best(&self) -> Option<Best> {
        self.lock().clone()
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    pub(super) fn offer(&self, maze: &Maze, score: i64) {
        let mut best = self.lock();
        if best.as_ref().is_none_or(|best| score > best.score) {
            let mut history = best.take().map(|best| best.history).unwrap_or_default();
            history.push((self.started.elapsed(), score));
            *best = Some(Best { maze: maze.clone(), score, history });
        }
        if score >= self.perfect {
            self.stop();
        }
    }
}

impl Design {
    fn size(&self) -> (usize, usize) {
        match &self.start {
            Start::Nothing { width, height } => (*width, *height),
            Start::From { maze, .. } => (maze.width(), maze.height()),
        }
    }

    /// Checks the design, and gives the watch to run it with.
    pub fn prepare(&self) -> anyhow::Result<Watch> {
        let (width, height) = self.size();
        self.goal.check(width, height)?;
        if let Start::From { maze, area } = &self.start {
            anyhow::ensure!(
                !area.intersection(maze.inside()).is_empty(),
                "select some squares inside the border"
            );
        }
        let perfect = self.goal.perfect(width, height);
        Ok(Watch {
            started: Instant::now(),
            perfect,
            best: Mutex::new(None),
            is_stopped: AtomicBool::new(false),
        })
    }

    /// Searches on all cores until the time is up, the goal is met or `watch` is stopped.
    pub fn run(&self, watch: &Watch) {
        let (mut seeds, (width, height)) = (Random::new(self.seed), self.size());
        // Each thread holds several copies of the maze.
        let threads = if width * height > HUGE { 1 } else { crate::cores() };
        std::thread::scope(|scope| {
            for thread in 0..threads {
                let (area, moves_doors) = match &self.start {
                    Start::Nothing { .. } => {
                        (Area { top: 1, left: 1, bottom: height - 1, right: width - 1 }, true)
                    }
                    Start::From { maze, area } => (area.intersection(maze.inside()), false),
                };
                let (random, solver) = (Random::new(seeds.seed()), Solver::new());
                let annealer =
                    Annealer { goal: self.goal, area, moves_doors, watch, random, solver };
                scope.spawn(move || self.work(annealer, thread));
            }
        });
    }

    /// Runs round after round. Small mazes do better with many short ones.
    fn work(&self, mut annealer: Annealer, thread: usize) {
        let (area, watch) = (annealer.area, annealer.watch);
        let squares = (area.width() * area.height()) as f64;
        let usual = Duration::from_secs_f64((squares * squares * 4e-6).clamp(0.02, 3600.0));
        let usual = if matches!(self.goal, Goal::Exactly(_)) { usual / 6 } else { usual };
        for round in thread.. {
            let length = usual.min(self.time.saturating_sub(watch.started.elapsed()));
            self.round(&mut annealer, round, length);
            if watch.is_stopped() || watch.started.elapsed() >= self.time {
                return;
            }
        }
    }

    fn round(&self, annealer: &mut Annealer, round: usize, length: Duration) {
        let ((width, height), variant) = (self.size(), annealer.random.below(VARIANTS));
        let (maze, heat) = match (&self.start, self.goal) {
            (Start::From { maze, .. }, _) => {
                let maze = mended(maze);
                annealer.offer(&maze);
                (maze, 2.0)
            }
            (_, Goal::Exactly(_)) => match annealer.watch.best().filter(|_| round % 3 == 2) {
                Some(best) => (best.maze, 1.0),
                None => {
                    let mut random = Random::new(annealer.random.seed());
                    let starts = (0..240).map(|_| starts::any(width, height, &mut random));
                    (best_of(annealer, starts).unwrap_or_else(|| Maze::room(width, height)), 1.5)
                }
            },
            (_, Goal::Most(RouteKind::Shortest)) => {
                let snakes = (0..VARIANTS).map(|variant| stripes::snake(width, height, variant));
                let is_large = width * height > 400;
                let best = best_of(annealer, snakes.take_while(|_| is_large));
                (
                    best.unwrap_or_else(|| stripes::snake(width, height, variant)),
                    if is_large { 0.5 } else { 0.65 },
                )
            }
            _ => return grow_tree(annealer, &stripes::thicket(width, height, variant), length),
        };
        annealer.anneal(maze, &Cooling::new(length, heat, 0.3));
    }
}

/// Offers the mazes while the search lasts, and at least one.
fn best_of(annealer: &mut Annealer, mazes: impl Iterator<Item = Maze>) -> Option<Maze> {
    let (watch, started) = (annealer.watch, Instant::now());
    let has_time = |index: usize| {
        index == 0 || (!watch.is_stopped() && started.elapsed() < Duration::from_millis(300))
    };
    let in_time = mazes.enumerate().take_while(|&(index, _)| has_time(index));
    in_time
        .map(|(_, maze)| (annealer.offer(&maze), maze))
        .max_by_key(|&(score, _)| score)
        .map(|(_, maze)| maze)
}

/// For one hand, S and E go round a corner, so that the other has nothing to walk.
/// For both, they go where they cut the tree's outline most evenly.
fn grow_tree(annealer: &mut Annealer, thicket: &Maze, length: Duration) {
    let (watch, mut random) = (annealer.watch, Random::new(annealer.random.seed()));
    let deadline = Instant::now() + length;
    let mut offer = |tree: Maze| {
        let start = Pos::new(0, 1);
        let cornered = with_doors(&tree, start, Pos::new(1, 0));
        match annealer.goal {
            Goal::Most(RouteKind::Left) => _ = annealer.offer(&cornered),
            Goal::Most(_) => _ = annealer.offer(&cornered.transformed(Transform::ExchangeEnds)),
            _ => {
                // Going round the border, one hand's share only grows, so the even cut is found by halving.
                let mut exits = open_doors(&tree);
                exits.retain(|exit| exit.distance(start) > 1);
                // On a huge maze each try takes most of a second.
                let is_late = || {
                    tree.squares().len() > HUGE
                        && (watch.is_stopped() || Instant::now() > deadline)
                        && watch.lock().is_some()
                };
                _ = exits.partition_point(|&exit| {
                    if is_late() {
                        return false;
                    }
                    let maze = with_doors(&tree, start, exit);
                    annealer.offer(&maze);
                    let counts = annealer.solver.counts(&maze);
                    counts.left < counts.right
                });
                let mut random = Random::new(annealer.random.seed());
                let others = (0..100_000 / tree.squares().len())
                    .map(|_| with_random_doors(&cornered, &mut random));
                best_of(annealer, others);
            }
        }
    };
    offer(thicket.clone());
    Tree::new(thicket).anneal(&Cooling::new(length, 0.15, 0.08), watch, &mut random, offer);
}
