//! Making a failing input smaller, while it obeys every rule and still fails.

use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::simpler::{SimplerInputs, smaller, tidier};
use crate::maze::Maze;
use crate::solve::Solver;

/// This is why shrinking ended early.
enum Interruption<E> {
    OutOfTime,
    Failed(E),
}

struct Shrinker<F> {
    fails: F,
    deadline: Instant,
    /// These inputs failed, and each is simpler than the one before.
    steps: Vec<Vec<Maze>>,
    passed: HashSet<Vec<Maze>>,
}

/// Returns ever simpler inputs for which `fails` is true, starting with `mazes`. `hint` is the maze
/// that went wrong, if known.
pub fn shrink<E>(
    mazes: Vec<Maze>,
    hint: Option<usize>,
    time: Duration,
    fails: impl FnMut(&[Maze]) -> Result<bool, E>,
) -> Result<Vec<Vec<Maze>>, E> {
    let mut shrinker = Shrinker {
        fails,
        deadline: Instant::now() + time,
        steps: vec![mazes],
        passed: HashSet::new(),
    };
    match shrinker.run(hint) {
        Err(Interruption::Failed(error)) => Err(error),
        Ok(()) | Err(Interruption::OutOfTime) => Ok(shrinker.steps),
    }
}

impl<E, F: FnMut(&[Maze]) -> Result<bool, E>> Shrinker<F> {
    fn best(&self) -> &[Maze] {
        &self.steps[self.steps.len() - 1]
    }

    /// Adopts `input` if it fails.
    fn attempt(&mut self, input: Vec<Maze>) -> Result<bool, Interruption<E>> {
        if input.is_empty() || input == self.best() || self.passed.contains(&input) {
            return Ok(false);
        }
        if Instant::now() > self.deadline {
            return Err(Interruption::OutOfTime);
        }
        let fails = (self.fails)(&input).map_err(Interruption::Failed)?;
        if fails {
            self.steps.push(input)
        } else {
            _ = self.passed.insert(input)
        }
        Ok(fails)
    }

    fn run(&mut self, hint: Option<usize>) -> Result<(), Interruption<E>> {
        if let Some(last) = hint.map(|hint| hint.min(self.best().len() - 1)) {
            for first in [last, last.saturating_sub(1), 0] {
                if self.attempt(self.best()[first..=last].to_vec())? {
                    break;
                }
            }
        }
        // All sizes come before any tidying, in case the time runs out.
        loop {
            let before = self.steps.len();
            self.drop_mazes()?;
            if self.best().len() > 1 {
                self.simplify(0..self.best().len(), smaller)?;
            }
            self.simplify_each(smaller)?;
            if self.steps.len() == before {
                self.simplify_each(tidier)?;
            }
            if self.steps.len() == before {
                return Ok(());
            }
        }
    }

    fn drop_mazes(&mut self) -> Result<(), Interruption<E>> {
        let mut length = self.best().len().div_ceil(2);
        while length > 0 {
            let mut end = self.best().len();
            while end > 0 {
                let start = end.saturating_sub(length);
                self.attempt([&self.best()[..start], &self.best()[end..]].concat())?;
                end = start;
            }
            length /= 2;
        }
        Ok(())
    }

    fn simplify_each(
        &mut self,
        candidates: fn(&[Maze]) -> SimplerInputs,
    ) -> Result<(), Interruption<E>> {
        (0..self.best().len())
            .rev()
            .try_for_each(|index| self.simplify(index..index + 1, candidates))
    }

    /// Replaces the mazes in `part` for as long as a candidate fails.
    fn simplify(
        &mut self,
        part: Range<usize>,
        candidates: fn(&[Maze]) -> SimplerInputs,
    ) -> Result<(), Interruption<E>> {
        let mut solver = Solver::new();
        'improved: loop {
            for candidate in candidates(&self.best()[part.clone()]) {
                if Instant::now() > self.deadline {
                    return Err(Interruption::OutOfTime);
                }
                let is_valid =
                    candidate.iter().all(|maze| solver.inspect(maze).first_flaw().is_none());
                let mut input = self.best().to_vec();
                input.splice(part.clone(), candidate);
                if is_valid && self.attempt(input)? {
                    continue 'improved;
                }
            }
            return Ok(());
        }
    }
}

#[test]
fn shrinking_keeps_the_rules_and_an_earlier_maze_that_the_fault_needs() {
    let input = crate::marking::random_mazes::batch(5, 20_000, 40)
        .into_iter()
        .chain([Maze::room(30, 30), Maze::room(9, 9)])
        .collect();
    let fails = |mazes: &[Maze]| {
        assert!(mazes.iter().all(|maze| Solver::new().inspect(maze).breaches.is_empty()));
        Ok::<_, ()>(mazes.windows(2).any(|pair| pair[0].width() > pair[1].width() + 3))
    };
    let steps = shrink(input, None, Duration::from_secs(600), fails).unwrap();
    assert_eq!(
        steps.last().unwrap().iter().map(|maze| (maze.width(), maze.height())).collect::<Vec<_>>(),
        [(7, 3), (3, 3)]
    );
}

#[test]
fn two_mazes_are_trimmed_together() {
    use crate::maze::{Direction, Square, Transform};

    let fails = |mazes: &[Maze]| {
        let [first, second] = mazes else { return Ok::<_, ()>(false) };
        let below = second.find(Square::Start).next().unwrap().step(Direction::South);
        // No ready-made pair is this wide.
        Ok(second.width() > 3 && !second.contains(below) && first.get(below) == Square::Exit)
    };
    let upright = |height| Maze::room(height, 12).transformed(Transform::RotateRight);
    let input = vec![upright(10), upright(9).transformed(Transform::ExchangeEnds)];
    assert_eq!(fails(&input), Ok(true));
    let steps = shrink(input, Some(1), Duration::from_secs(600), fails).unwrap();
    let squares: usize = steps.last().unwrap().iter().map(|maze| maze.squares().len()).sum();
    assert!(squares <= 28, "{:?}", steps.last());
}

#[test]
fn a_fault_of_one_side_needs_only_nine_squares() {
    use crate::maze::{Direction, Square};

    let starts_on_right = |maze: &Maze| {
        maze.find(Square::Start).any(|pos| maze.side_of(pos) == Some(Direction::East))
    };
    let fails = |mazes: &[Maze]| Ok::<_, ()>(mazes.iter().any(starts_on_right));
    let input = crate::marking::random_mazes::batch(5, 20_000, 40);
    let steps = shrink(input, None, Duration::from_secs(600), fails).unwrap();
    assert!(matches!(&steps.last().unwrap()[..], [maze] if maze.squares().len() == 9));
}
