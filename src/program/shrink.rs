//! Making a failing input smaller, while it obeys every rule and still fails.

use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use crate::maze::{Maze, Pos, Spot, Square, Transform};
use crate::solve::{Solver, mended};

/// Why shrinking ended early.
enum Stop<E> {
    OutOfTime,
    Failed(E),
}

struct Shrinker<F> {
    fails: F,
    deadline: Instant,
    /// Inputs that failed, each simpler than the one before.
    steps: Vec<Vec<Maze>>,
    passed: HashSet<Vec<Maze>>,
}

/// Ever simpler inputs that `fails`, starting with `mazes`. `hint` is the maze that went wrong, if known.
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
        Err(Stop::Failed(error)) => Err(error),
        Ok(()) | Err(Stop::OutOfTime) => Ok(shrinker.steps),
    }
}

impl<E, F: FnMut(&[Maze]) -> Result<bool, E>> Shrinker<F> {
    fn best(&self) -> &[Maze] {
        &self.steps[self.steps.len() - 1]
    }

    /// Adopts `input` if it fails.
    fn attempt(&mut self, input: Vec<Maze>) -> Result<bool, Stop<E>> {
        if input.is_empty() || input == self.best() || self.passed.contains(&input) {
            return Ok(false);
        }
        if Instant::now() > self.deadline {
            return Err(Stop::OutOfTime);
        }
        let fails = (self.fails)(&input).map_err(Stop::Failed)?;
        if fails {
            self.steps.push(input)
        } else {
            _ = self.passed.insert(input)
        }
        Ok(fails)
    }

    fn run(&mut self, hint: Option<usize>) -> Result<(), Stop<E>> {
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
            self.simplify_each(smaller)?;
            if self.steps.len() == before {
                self.simplify_each(tidier)?;
            }
            if self.steps.len() == before {
                return Ok(());
            }
        }
    }

    fn drop_mazes(&mut self) -> Result<(), Stop<E>> {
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
        candidates: fn(Maze) -> Box<dyn Iterator<Item = Maze>>,
    ) -> Result<(), Stop<E>> {
        let mut solver = Solver::new();
        for index in (0..self.best().len()).rev() {
            'improved: loop {
                for candidate in candidates(self.best()[index].clone()) {
                    if Instant::now() > self.deadline {
                        return Err(Stop::OutOfTime);
                    }
                    let mut input = self.best().to_vec();
                    input[index] = candidate;
                    if solver.inspect(&input[index]).first_flaw().is_none()
                        && self.attempt(input)?
                    {
                        continue 'improved;
                    }
                }
                break;
            }
        }
        Ok(())
    }
}

/// Mazes with fewer squares: the tiniest first, then with bands of rows or columns cut out, wide ones first.
fn smaller(maze: Maze) -> Box<dyn Iterator<Item = Maze>> {
    let squares = maze.squares().len();
    let tiny = [(3, 3), (4, 4), (5, 5), (6, 6)]
        .into_iter()
        .filter(move |(width, height)| width * height < squares);
    let turned = maze.transformed(Transform::RotateRight);
    let lengths = std::iter::successors(Some(maze.width().max(maze.height()) / 2), |length| {
        Some(length / 2).filter(|&half| half > 0)
    });
    let cuts = lengths.flat_map(move |length| {
        let across = bands(maze.height(), length).map({
            let maze = maze.clone();
            move |rows| without_rows(&maze, rows)
        });
        let down = bands(turned.height(), length).map({
            let turned = turned.clone();
            move |rows| without_rows(&turned, rows).transformed(Transform::RotateLeft)
        });
        across.chain(down)
    });
    Box::new(tiny.map(|(width, height)| Maze::room(width, height)).chain(cuts))
}

fn bands(side: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    (1..side - 1)
        .step_by(length)
        .map(move |start| start..(start + length).min(side - 1))
        .filter(move |band| side - band.len() >= 3)
}

/// S and E move to the nearest row that stays, and walls open if they must.
fn without_rows(maze: &Maze, rows: Range<usize>) -> Maze {
    let source = |row| if row < rows.start { row } else { row + rows.len() };
    let mut cut = Maze::from_fn(maze.width(), maze.height() - rows.len(), |pos| {
        maze.get(Pos::new(source(pos.row), pos.col))
    });
    for (pos, marker) in maze.markers().filter(|(pos, _)| rows.contains(&pos.row)) {
        cut.set(
            Spot::from(Pos::new(rows.start.min(cut.height() - 2), pos.col)).clamped(&cut),
            marker,
        );
    }
    mended(&cut)
}

/// Mazes with one more wall, which leave less to look at.
fn tidier(maze: Maze) -> Box<dyn Iterator<Item = Maze>> {
    let is_small = maze.squares().len() <= 150;
    let floor: Vec<_> =
        maze.inside().positions().filter(|&pos| is_small && maze.is_open(pos)).collect();
    Box::new(floor.into_iter().map(move |pos| {
        let mut walled = maze.clone();
        walled.set(pos, Square::Wall);
        walled
    }))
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
