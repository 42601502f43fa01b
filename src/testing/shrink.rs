//! Making a failing input smaller, while it obeys every rule and still fails.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use crate::language::Message;
use crate::marking::{squares_in, suite};
use crate::maze::{Direction, Maze, Pos, Spot, Square, Transform};
use crate::solve::{Solver, mended};

/// Each of these may stand in place of some mazes. The most promising come first, and some may
/// break a rule.
type SimplerInputs = Box<dyn Iterator<Item = Vec<Maze>>>;
type Simplifier = fn(&[Maze]) -> SimplerInputs;

/// These are all the mazes with no side longer than 4, the smallest first.
static EVERY_TINY_MAZE: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let (mut mazes, mut solver) = (Vec::new(), Solver::new());
    for (width, height) in [(3, 3), (3, 4), (4, 3), (4, 4)] {
        let solid = Maze::from_fn(width, height, |_| Square::Wall);
        let doors: Vec<_> = solid.border().filter(|&pos| solid.side_of(pos).is_some()).collect();
        let inside: Vec<_> = solid.inside().positions().collect();
        for floor in 1..1 << inside.len() {
            for (&start, &exit) in doors.iter().flat_map(|a| doors.iter().map(move |b| (a, b))) {
                let mut maze = solid.clone();
                let open = inside.iter().enumerate().filter(|(bit, _)| floor >> bit & 1 == 1);
                open.for_each(|(_, &pos)| maze.set(pos, Square::Floor));
                maze.set(start, Square::Start);
                maze.set(exit, Square::Exit);
                mazes.extend(solver.inspect(&maze).breaches.is_empty().then_some(maze));
            }
        }
    }
    mazes
});

struct Shrinker<F> {
    fails: F,
    deadline: Instant,
    /// One run may have this many mazes.
    most_mazes: usize,
    /// These inputs failed, and each is simpler than the one before.
    steps: Vec<Vec<Maze>>,
    passed: HashSet<Vec<Maze>>,
}

/// Returns ever simpler inputs for which `fails` is true, starting with `mazes`. `hint` is the maze
/// that went wrong, if known.
pub fn shrink(
    mazes: Vec<Maze>,
    hint: Option<usize>,
    most_mazes: usize,
    time: Duration,
    fails: impl FnMut(&[Maze]) -> Result<bool, Message>,
) -> Result<Vec<Vec<Maze>>, Message> {
    let deadline = Instant::now() + time;
    let (steps, passed) = (vec![mazes], HashSet::new());
    let mut shrinker = Shrinker { fails, deadline, most_mazes, steps, passed };
    shrinker.run(hint)?;
    Ok(shrinker.steps)
}

impl<F: FnMut(&[Maze]) -> Result<bool, Message>> Shrinker<F> {
    fn best(&self) -> &[Maze] {
        &self.steps[self.steps.len() - 1]
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// Adopts `input` if it fails.
    fn attempt(&mut self, input: Vec<Maze>) -> Result<bool, Message> {
        let is_new = !input.is_empty() && input != self.best() && !self.passed.contains(&input);
        let fails = is_new && self.has_time() && (self.fails)(&input)?;
        if fails {
            self.steps.push(input)
        } else {
            _ = self.passed.insert(input)
        }
        Ok(fails)
    }

    fn run(&mut self, hint: Option<usize>) -> Result<(), Message> {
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
                self.try_every_tiny_maze()?;
                self.simplify_each(tidier)?;
            }
            if self.steps.len() == before {
                return Ok(());
            }
        }
    }

    fn drop_mazes(&mut self) -> Result<(), Message> {
        let mut length = self.best().len().div_ceil(2);
        while length > 0 {
            let mut end = self.best().len();
            while end > 0 && self.has_time() {
                let start = end.saturating_sub(length);
                self.attempt([&self.best()[..start], &self.best()[end..]].concat())?;
                end = start;
            }
            length /= 2;
        }
        Ok(())
    }

    /// No cut may lead to the smallest maze that fails. Those with S on the same side are few
    /// enough to try them all, many in a run.
    fn try_every_tiny_maze(&mut self) -> Result<(), Message> {
        let [best] = self.best() else { return Ok(()) };
        let is_smaller = |tiny: &&Maze| tiny.squares().len() < best.squares().len();
        let alike = EVERY_TINY_MAZE.iter().filter(|tiny| start_side(tiny) == start_side(best));
        let candidates: Vec<_> = alike.filter(is_smaller).cloned().collect();
        for mut run in candidates.chunks(self.most_mazes) {
            if !self.has_time() || !(self.fails)(run)? {
                continue;
            }
            while run.len() > 1 {
                let (first, second) = run.split_at(run.len() / 2);
                run = if (self.fails)(first)? { first } else { second };
            }
            if self.attempt(run.into())? {
                break;
            }
        }
        Ok(())
    }

    fn simplify_each(&mut self, simplifier: Simplifier) -> Result<(), Message> {
        (0..self.best().len()).rev().try_for_each(|at| self.simplify(at..at + 1, simplifier))
    }

    /// Replaces the mazes in `part` for as long as a candidate fails.
    fn simplify(&mut self, part: Range<usize>, simplifier: Simplifier) -> Result<(), Message> {
        if !self.has_time() {
            return Ok(());
        }
        let mut solver = Solver::new();
        let mut candidates = simplifier(&self.best()[part.clone()]);
        while let Some(candidate) = candidates.next().filter(|_| self.has_time()) {
            let is_valid = candidate.iter().all(|maze| solver.inspect(maze).first_flaw().is_none());
            let mut input = self.best().to_vec();
            input.splice(part.clone(), candidate);
            if is_valid && self.attempt(input)? {
                candidates = simplifier(&self.best()[part.clone()]);
            }
        }
        Ok(())
    }
}

/// Returns inputs with fewer squares: the tiniest mazes first, then `mazes` with the same bands cut
/// out of each.
fn smaller(mazes: &[Maze]) -> SimplerInputs {
    let mut tiny = match mazes {
        [maze] => tiny_like(maze).into_iter().map(|maze| vec![maze]).collect(),
        [_, _] => suite::leftover_pairs(),
        _ => Vec::new(),
    };
    tiny.insert(0, vec![Maze::room(3, 3); mazes.len()]);
    tiny.retain(|candidate| squares_in(candidate) < squares_in(mazes));
    tiny.sort_by_key(|candidate| squares_in(candidate));
    Box::new(tiny.into_iter().chain(cuts(mazes.to_vec())))
}

fn start_side(maze: &Maze) -> Option<Direction> {
    maze.side_of(maze.find(Square::Start).next()?)
}

/// Returns small rooms, and the tiniest mazes with S on the same side, on which many faults depend.
fn tiny_like(maze: &Maze) -> Vec<Maze> {
    let shapes =
        ["#S# #.# #E#", "#S# #.E ###", "#S# E.# ###", "#S## #..# #..# ##E#", "##S# #..# #..# #E##"];
    let turned = shapes.into_iter().filter_map(|rows| rows.parse().ok()).flat_map(Maze::turns);
    let alike = turned.filter(|tiny| start_side(tiny) == start_side(maze));
    alike.chain([4, 5, 6].map(|side| Maze::room(side, side))).collect()
}

/// Wide bands come first. Cutting the same rows or columns from each maze keeps what one leaves
/// behind in its place beside the next.
fn cuts(mazes: Vec<Maze>) -> impl Iterator<Item = Vec<Maze>> {
    let width = mazes.iter().map(Maze::width).min().unwrap_or(3);
    let height = mazes.iter().map(Maze::height).min().unwrap_or(3);
    let halved = |length: &usize| Some(length / 2).filter(|&half| half > 0);
    let lengths = std::iter::successors(Some(width.max(height) / 2), halved);
    let bands = lengths.flat_map(move |length| {
        let rows = bands(height, length).map(|band| (band, true));
        rows.chain(bands(width, length).map(|band| (band, false)))
    });
    bands.map(move |(band, is_rows)| {
        let without = if is_rows { without_rows } else { without_columns };
        mazes.iter().map(|maze| without(maze, band.clone())).collect()
    })
}

fn without_columns(maze: &Maze, columns: Range<usize>) -> Maze {
    without_rows(&maze.transformed(Transform::RotateRight), columns)
        .transformed(Transform::RotateLeft)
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
        let nearest = Pos::new(rows.start.min(cut.height() - 2), pos.col);
        cut.set(Spot::from(nearest).clamped(&cut), marker);
    }
    mended(&cut)
}

/// Returns the first of `mazes` with one more wall, which leaves less to look at.
fn tidier(mazes: &[Maze]) -> SimplerInputs {
    let (maze, mazes) = (&mazes[0], mazes.to_vec());
    let is_small = maze.squares().len() <= 150;
    let floor: Vec<_> =
        maze.inside().positions().filter(|&pos| is_small && maze.is_open(pos)).collect();
    Box::new(floor.into_iter().map(move |pos| {
        let mut walled = mazes.clone();
        walled[0].set(pos, Square::Wall);
        walled
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::random_mazes::batch;
    use crate::solve::Markers;

    fn shrunk(input: Vec<Maze>, hint: Option<usize>, fails: impl Fn(&[Maze]) -> bool) -> Vec<Maze> {
        let keeps_the_rules_and_fails = |mazes: &[Maze]| {
            assert!(mazes.iter().all(|maze| Solver::new().inspect(maze).breaches.is_empty()));
            Ok(fails(mazes))
        };
        assert!(fails(&input));
        let ample = Duration::from_secs(600);
        shrink(input, hint, 200, ample, keeps_the_rules_and_fails).unwrap().pop().unwrap()
    }

    #[test]
    fn an_earlier_maze_that_the_fault_needs_is_kept() {
        let input = [batch(5, 20_000, 40), vec![Maze::room(30, 30), Maze::room(9, 9)]].concat();
        let fails = |mazes: &[Maze]| mazes.windows(2).any(|it| it[0].width() > it[1].width() + 3);
        let sizes = shrunk(input, None, fails).into_iter().map(|it| (it.width(), it.height()));
        assert_eq!(Vec::from_iter(sizes), [(7, 3), (3, 3)]);
    }

    #[test]
    fn two_mazes_are_trimmed_together() {
        let fails = |mazes: &[Maze]| {
            let [first, second] = mazes else { return false };
            let below = second.find(Square::Start).next().unwrap().step(Direction::South);
            // No ready-made pair is this wide.
            second.width() > 3 && !second.contains(below) && first.get(below) == Square::Exit
        };
        let upright = |height| Maze::room(height, 12).transformed(Transform::RotateRight);
        let input = vec![upright(10), upright(9).transformed(Transform::ExchangeEnds)];
        assert!(squares_in(&shrunk(input, Some(1), fails)) <= 28);
    }

    #[test]
    fn a_fault_that_needs_a_choice_of_ways_is_shown_on_sixteen_squares() {
        // The first step from the right side is taken wrongly if there is floor above it.
        let is_faulty = |maze: &Maze| {
            let (start, exit) = Markers::of(maze).ends().unwrap();
            let is_open = |down, right| maze.is_open(start.shifted(down, right));
            let is_round_corner = maze.side_of(exit) == Some(Direction::South);
            start_side(maze) == Some(Direction::East) && is_round_corner && is_open(-1, -2)
        };
        let input = batch(5, 200_000, 40).into_iter().filter(is_faulty).take(9);
        for maze in input {
            let smallest = shrunk(vec![maze], None, |mazes| mazes.iter().any(is_faulty));
            assert_eq!(squares_in(&smallest), 16, "{smallest:?}");
        }
    }

    #[test]
    fn a_fault_of_one_side_needs_only_nine_squares() {
        let fails = |mazes: &[Maze]| mazes.iter().any(|it| start_side(it) == Some(Direction::East));
        assert_eq!(squares_in(&shrunk(batch(5, 20_000, 40), None, fails)), 9);
    }
}
