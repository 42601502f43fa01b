//! A search as a value. Its caller drives it a step at a time, and tells it the time.

use std::time::Duration;

use super::anneal::Annealer;
use super::cooling::Cooling;
use super::scorer::{Best, Scorer};
use super::stripes::{self, VARIANTS};
use super::tree::Tree;
use super::tree_doors::TreeDoors;
use super::{Design, Goal, Start, starts};
use crate::generate::Random;
use crate::maze::Maze;
use crate::solve::{RouteKind, Solver, mended};

const LONGEST_CHOICE: Duration = Duration::from_millis(300);
const RANDOM_STARTS: usize = 240;

/// The mazes that a round may start from.
type Candidates = Box<dyn Iterator<Item = Maze>>;

/// What a round is doing.
enum Phase {
    Choosing { candidates: Candidates, chosen: Option<Best>, heat: f64, until: Duration },
    Annealing(Annealer, Cooling),
    Growing { tree: Tree, cooling: Cooling, doors: Option<TreeDoors> },
}

/// Round after round towards a design's goal. Small mazes do better with many short ones.
pub struct Search {
    design: Design,
    scorer: Scorer,
    random: Random,
    rounds: usize,
    /// `None` between rounds.
    phase: Option<Phase>,
}

impl Search {
    /// The design must have passed its check.
    pub fn new(design: Design, seed: u64) -> Self {
        let scorer = Scorer { goal: design.goal, solver: Solver::new(), best: None };
        Self { design, scorer, random: Random::new(seed), rounds: 0, phase: None }
    }

    pub fn best(&self) -> Option<&Best> {
        self.scorer.best.as_ref()
    }

    /// Works for a moment, and returns whether there is more to do. `now` is the time since the start;
    /// to stop early, give the design's whole time until the search has wound up.
    pub fn step(&mut self, now: Duration) -> bool {
        self.phase = match self.phase.take() {
            Some(phase) => self.advance(phase, now),
            None if self.rounds > 0 && now >= self.design.time => return false,
            None => Some(self.begin_round(now)),
        };
        self.best().is_none_or(|best| best.score < self.design.perfect_score())
    }

    fn cooling(&self, now: Duration, from: f64, to: f64) -> Cooling {
        let area = self.design.area();
        let squares = (area.width() * area.height()) as f64;
        let mut length = Duration::from_secs_f64((squares * squares * 4e-6).clamp(0.02, 3600.0));
        if matches!(self.design.goal, Goal::Exactly(_)) {
            length /= 6;
        }
        Cooling { time: now..self.design.time.min(now + length), from, to }
    }

    fn begin_round(&mut self, now: Duration) -> Phase {
        self.rounds += 1;
        let ((width, height), variant) = (self.design.size(), self.random.below(VARIANTS));
        let only = |maze: Maze| -> Candidates { Box::new(std::iter::once(maze)) };
        let (candidates, heat): (Candidates, _) = match (&self.design.start, self.design.goal) {
            (Start::From { maze, .. }, _) => (only(mended(maze)), 2.0),
            (_, Goal::Exactly(_)) => match &self.scorer.best {
                Some(best) if self.rounds.is_multiple_of(3) => (only(best.maze.clone()), 1.0),
                _ => {
                    let mut random = Random::new(self.random.seed());
                    (
                        Box::new(
                            (0..RANDOM_STARTS)
                                .map(move |_| starts::any(width, height, &mut random)),
                        ),
                        1.5,
                    )
                }
            },
            (_, Goal::Most(RouteKind::Shortest)) if width * height > 400 => (
                Box::new((0..VARIANTS).map(move |variant| stripes::snake(width, height, variant))),
                0.5,
            ),
            (_, Goal::Most(RouteKind::Shortest)) => {
                (only(stripes::snake(width, height, variant)), 0.65)
            }
            _ => {
                let thicket = stripes::thicket(width, height, variant);
                let (tree, cooling) = (Tree::new(&thicket), self.cooling(now, 0.15, 0.08));
                return Phase::Growing { tree, cooling, doors: Some(TreeDoors::new(thicket)) };
            }
        };
        Phase::Choosing {
            candidates,
            chosen: None,
            heat,
            until: self.design.time.min(now + LONGEST_CHOICE),
        }
    }

    /// `None` when the round is over.
    fn advance(&mut self, mut phase: Phase, now: Duration) -> Option<Phase> {
        let (scorer, random) = (&mut self.scorer, &mut self.random);
        match &mut phase {
            Phase::Choosing { candidates, chosen, heat, until } => {
                let has_time = chosen.is_none() || now < *until;
                let Some(maze) = has_time.then(|| candidates.next()).flatten() else {
                    let Best { maze, score } = chosen.take()?;
                    let moves_doors = matches!(self.design.start, Start::Nothing { .. });
                    let annealer = Annealer { maze, score, area: self.design.area(), moves_doors };
                    return Some(Phase::Annealing(annealer, self.cooling(now, *heat, 0.3)));
                };
                if let Some(score) = scorer.score(&maze)
                    && chosen.as_ref().is_none_or(|chosen| score >= chosen.score)
                {
                    *chosen = Some(Best { maze, score });
                }
            }
            Phase::Annealing(annealer, cooling) => {
                annealer.step(cooling.temperature(now)?, scorer, random)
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
