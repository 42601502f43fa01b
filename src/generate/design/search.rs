//! A search as a value. Its caller drives it a step at a time, and tells it the time.

use std::ops::Range;
use std::time::Duration;

use super::anneal::{Annealer, CHANGE_COSTS, Tidier};
use super::plan::{Best, Scorer};
use super::starts::{self, VARIANTS};
use super::tree::{FloorTree, TreeDoors};
use super::tune::CountTuner;
use super::{Design, Goal, Start};
use crate::generate::Random;
use crate::maze::Maze;
use crate::solve::{RouteKind, mended};

const LONGEST_CHOICE: Duration = Duration::from_millis(300);
const RANDOM_STARTS: usize = 240;
/// A maze with more squares than this has every snake tried as its start, and not just one.
const SMALL_SQUARES: usize = 400;
/// Annealing cools to this temperature.
const LAST_HEAT: f64 = 0.3;
/// A round lasts this many seconds, times the square of the number of squares that may change.
const ROUND_SECONDS: f64 = 4e-6;

/// A temperature that falls over a stretch of the search's time.
struct Cooling {
    time: Range<Duration>,
    from: f64,
    to: f64,
}

impl Cooling {
    /// The temperature at `now`. It is `None` once the time is up.
    fn temperature(&self, now: Duration) -> Option<f64> {
        let Range { start, end } = self.time;
        let share = now.saturating_sub(start).div_duration_f64(end.saturating_sub(start));
        (now < end).then(|| self.from * (self.to / self.from).powf(share))
    }
}

/// The mazes that a round may start from.
type StartingMazes = Box<dyn Iterator<Item = Maze>>;

/// What a round is doing.
enum Phase {
    Choosing { candidates: StartingMazes, chosen: Option<Annealer>, heat: f64, until: Duration },
    Annealing(Annealer, Cooling),
    Tidying(Tidier),
    Growing { tree: FloorTree, cooling: Cooling, doors: Option<TreeDoors> },
}

/// A search for a design's goal, in rounds. Small mazes do better with many short rounds.
pub struct DesignSearch {
    design: Design,
    scorer: Scorer,
    random: Random,
    rounds: usize,
    /// What this round is doing. It is `None` between rounds.
    phase: Option<Phase>,
    /// A tuner seeks exact counts in a maze that exists. Rounds are then the last resort.
    tuner: Option<CountTuner>,
    /// Whether the search has proved that no answer has fewer changes than the best, or that there
    /// is no answer at all.
    pub is_proved: bool,
}

impl DesignSearch {
    /// The design must have passed its check.
    pub fn new(design: Design, seed: u64) -> Self {
        let tuner = match (design.base(), design.goal) {
            (Some(source), Goal::Exactly(wanted)) => {
                Some(CountTuner::new(&design, &source.maze, wanted, &source.unwanted))
            }
            _ => None,
        };
        let (scorer, random) = (Scorer::new(&design), Random::new(seed));
        Self { design, scorer, random, rounds: 0, phase: None, tuner, is_proved: false }
    }

    pub fn best(&self) -> Option<&Best> {
        self.scorer.best.as_ref()
    }

    /// Works for a moment, and returns whether there is more to do. `now` is the time since the start;
    /// to stop early, give the design's whole time until the search has wound up.
    pub fn step(&mut self, now: Duration) -> bool {
        if let Some(has_more) = self.tune(now) {
            return has_more;
        }
        self.phase = match self.phase.take() {
            Some(phase) => self.advance(phase, now),
            None if self.rounds > 0 && now >= self.design.time => return false,
            None => Some(self.begin_round(now)),
        };
        let is_perfect = self.best().is_some_and(|best| best.score >= self.design.perfect_score());
        if !is_perfect {
            return true;
        }
        if let Some(Phase::Annealing(..)) = self.phase {
            self.phase = self.tidying();
        }
        matches!(self.phase, Some(Phase::Tidying(_))) || self.tuner.is_some()
    }

    /// Takes a step of tuning, and returns whether there is more to do. It returns `None` if it is
    /// annealing's turn. Annealing reaches far targets, so it gets the second half of the time if
    /// nothing was found in the first.
    fn tune(&mut self, now: Duration) -> Option<bool> {
        let (best, Design { time, start, .. }) = (self.scorer.best.as_ref(), &self.design);
        let is_reached = best.is_some_and(|best| best.score == 0);
        // Annealing could come back to an answer that was turned down.
        let is_first_answer = matches!(start, Start::From(source) if source.unwanted.is_empty());
        let gives_way =
            best.is_some() && !is_reached && is_first_answer && now > *time / 2 && now < *time;
        let tuner = self.tuner.as_mut().filter(|_| self.phase.is_none() && !gives_way)?;
        let has_more = tuner.step(&mut self.scorer, &mut self.random);
        self.is_proved = !has_more && tuner.is_thorough;
        Some(has_more && now < *time)
    }

    fn tidying(&self) -> Option<Phase> {
        let (source, best) =
            self.design.base().zip(self.best()).filter(|_| !self.design.is_huge())?;
        Some(Phase::Tidying(Tidier::new(&source.maze, best.maze.clone(), best.score)))
    }

    fn cooling(&self, now: Duration, from: f64, to: f64) -> Cooling {
        let area = self.design.area();
        let squares = (area.width() * area.height()) as f64;
        let mut length =
            Duration::from_secs_f64((squares * squares * ROUND_SECONDS).clamp(0.02, 3600.0));
        if matches!(self.design.goal, Goal::Exactly(_)) {
            length /= 6;
        }
        Cooling { time: now..self.design.time.min(now + length), from, to }
    }

    fn begin_round(&mut self, now: Duration) -> Phase {
        self.rounds += 1;
        let ((width, height), variant) = (self.design.size(), self.random.below(VARIANTS));
        let only = |maze: Maze| -> StartingMazes { Box::new(std::iter::once(maze)) };
        let snake = move |variant| starts::snake(width, height, variant);
        let (candidates, heat): (StartingMazes, _) = match (&self.design.start, self.design.goal) {
            (Start::From(source), _) => (only(mended(&source.maze)), 2.0),
            (_, Goal::Exactly(_)) => match &self.scorer.best {
                Some(best) if self.rounds.is_multiple_of(3) => (only(best.maze.clone()), 1.0),
                _ => {
                    let mut random = Random::new(self.random.seed());
                    let any = move |_| starts::any(width, height, &mut random);
                    (Box::new((0..RANDOM_STARTS).map(any)), 1.5)
                }
            },
            (_, Goal::Most(RouteKind::Shortest)) if width * height > SMALL_SQUARES => {
                (Box::new((0..VARIANTS).map(snake)), 0.5)
            }
            (_, Goal::Most(RouteKind::Shortest)) => (only(snake(variant)), 0.65),
            _ => {
                let thicket = starts::thicket(width, height, variant);
                let (tree, cooling) = (FloorTree::new(&thicket), self.cooling(now, 0.15, 0.08));
                return Phase::Growing { tree, cooling, doors: Some(TreeDoors::new(thicket)) };
            }
        };
        let until = self.design.time.min(now + LONGEST_CHOICE);
        Phase::Choosing { candidates, chosen: None, heat, until }
    }

    /// Takes a step of a round. It returns `None` when the round is over.
    fn advance(&mut self, mut phase: Phase, now: Duration) -> Option<Phase> {
        let (scorer, random) = (&mut self.scorer, &mut self.random);
        match &mut phase {
            Phase::Choosing { candidates, chosen, heat, until } => {
                let has_time = chosen.is_none() || now < *until;
                let Some(maze) = has_time.then(|| candidates.next()).flatten() else {
                    let cooling = self.cooling(now, *heat, LAST_HEAT);
                    return Some(Phase::Annealing(chosen.take()?, cooling));
                };
                if let Some(score) = scorer.score(&maze)
                    && chosen.as_ref().is_none_or(|chosen| score >= chosen.score)
                {
                    let change_cost = CHANGE_COSTS[(self.rounds - 1) % CHANGE_COSTS.len()];
                    *chosen = Some(Annealer { maze, score, blemishes: 0, change_cost });
                }
            }
            Phase::Annealing(annealer, cooling) => match cooling.temperature(now) {
                Some(temperature) => annealer.step(&self.design, temperature, scorer, random),
                None => return self.tidying(),
            },
            Phase::Tidying(tidier) => {
                if !tidier.step(scorer) {
                    return None;
                }
            }
            Phase::Growing { doors: placing @ Some(_), .. } => {
                let has_more = placing.as_mut()?.step(scorer, random);
                let is_late = self.design.is_huge() && now >= self.design.time;
                if !has_more || is_late {
                    *placing = None;
                }
            }
            Phase::Growing { tree, cooling, doors } => {
                let grown = match cooling.temperature(now) {
                    Some(temperature) => tree.step(temperature, random),
                    None => Some(tree.take_if_largest()?),
                };
                *doors = grown.map(TreeDoors::new);
            }
        }
        Some(phase)
    }
}
