//! From the squares that a program looked at to the squares that it stood on.

use std::collections::HashSet;

use crate::maze::{Direction, Maze, Spot};

/// One look at one square.
#[derive(Clone, Copy)]
pub struct Glance {
    pub spot: Spot,
    /// This is its index among the log's looks.
    pub look: usize,
    /// Recursive functions had returned this often by then.
    pub returns: usize,
}

#[derive(Clone, Copy)]
pub struct PathStep {
    pub spot: Spot,
    /// This is the last look before the step, or the one that shows it.
    pub look: Option<usize>,
}

#[derive(Clone)]
pub struct Path {
    pub steps: Vec<PathStep>,
    /// It is true if a look came that no step could explain. The steps before it stand.
    pub is_lost: bool,
    /// It is true if the walker went back by returning from calls.
    pub has_retraced: bool,
    /// The last look was at this square, and the walker has always gone where it last looked.
    pub next: Option<PathStep>,
    /// These are the steps that have not been taken back.
    stack: Vec<Spot>,
}

impl Path {
    fn at(start: Spot) -> Self {
        let steps = vec![PathStep { spot: start, look: None }];
        Self { steps, is_lost: false, has_retraced: false, next: None, stack: vec![start] }
    }

    pub fn end(&self) -> Spot {
        self.steps[self.steps.len() - 1].spot
    }

    pub fn spots(&self) -> Vec<Spot> {
        self.steps.iter().map(|step| step.spot).collect()
    }

    pub fn go(&mut self, spot: Spot, look: Option<usize>) {
        self.steps.push(PathStep { spot, look });
        self.stack.push(spot);
    }

    /// Goes back to the latest square that `fits`. Returns whether there is one.
    fn retrace(&mut self, look: Option<usize>, fits: impl Fn(Spot) -> bool) -> bool {
        let Some(depth) = self.stack.iter().rposition(|&spot| fits(spot)) else { return false };
        while self.stack.len() > depth + 1 {
            self.stack.pop();
            self.steps.push(PathStep { spot: self.stack[self.stack.len() - 1], look });
            self.has_retraced = true;
        }
        true
    }

    fn lost(self) -> Self {
        Self { is_lost: true, ..self }
    }

    /// Follows a walker that looks at each square that it stands on.
    pub fn of_footprints(glances: impl Iterator<Item = Glance>, start: Spot) -> Self {
        let (mut path, mut returns) = (Self::at(start), None);
        for Glance { spot, look, returns: now } in glances {
            let has_returned = returns.replace(now).is_some_and(|before| before != now);
            let is_beside = |other: Spot| other.way_to(spot).is_some();
            if spot == path.end() {
                continue;
            } else if is_beside(path.end()) || (has_returned && path.retrace(Some(look), is_beside))
            {
                path.go(spot, Some(look));
            } else {
                return path.lost();
            }
        }
        path
    }

    /// Follows a walker that looks at the squares around it. On a chessboard those are all of one
    /// colour, so the colour of its looks changes with each step.
    pub fn of_looks_around(
        glances: impl Iterator<Item = Glance>,
        start: Spot,
        maze: &Maze,
    ) -> Self {
        let colour = |glance: &Glance| ((glance.spot.row + glance.spot.col) & 1, glance.returns);
        let (mut path, mut glances) = (Self::at(start), glances.peekable());
        let (mut before, mut follows_last_look) = (Vec::<Glance>::new(), true);
        while let Some(first) = glances.next() {
            let mut around = vec![first];
            while let Some(next) = glances.next_if(|next| colour(next) == colour(&first)) {
                // A scan of the whole grid is told from a walk at once.
                if next.spot.row.abs_diff(first.spot.row) + next.spot.col.abs_diff(first.spot.col)
                    > 2
                {
                    return path.lost();
                }
                around.push(next);
            }
            let sees_all = |from: Spot| around.iter().all(|it| from.way_to(it.spot).is_some());
            let last = before.last().copied();
            let look = last.map(|last| last.look);
            if last.is_some_and(|last| last.returns != first.returns) {
                if !path.retrace(look, sees_all) {
                    return path.lost();
                }
            } else if last.is_some() || !sees_all(start) {
                let Some(next) = path.next_square(&before, maze, sees_all) else {
                    return path.lost();
                };
                follows_last_look &=
                    last.is_none_or(|it| it.spot == next || !it.spot.is_open_in(maze));
                path.go(next, look);
            }
            before = around;
        }
        let last = before.last().filter(|it| follows_last_look && it.spot.is_open_in(maze));
        path.next = last.map(|last| PathStep { spot: last.spot, look: Some(last.look) });
        path
    }

    /// Returns the neighbour that the walker has moved to. `before` is what it looked at first.
    fn next_square(
        &self,
        before: &[Glance],
        maze: &Maze,
        sees_all: impl Fn(Spot) -> bool,
    ) -> Option<Spot> {
        let was_seen = |spot: Spot| before.iter().any(|glance| glance.spot == spot);
        let is_outside = |spot: Spot| spot.inside(maze).is_none();
        let mut fitting = Vec::from(Direction::ALL.map(|way| self.end().step(way)));
        fitting.retain(|&spot| {
            sees_all(spot) && (spot.is_open_in(maze) || (is_outside(spot) && was_seen(spot)))
        });
        if let Some(last) = before.iter().rev().find(|glance| fitting.contains(&glance.spot)) {
            return Some(last.spot);
        }
        match fitting[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Follows a search, which reaches each new square from one that it has reached before. Returns
    /// `None` for looks that are no search.
    pub fn of_search(
        glances: impl Iterator<Item = Glance>,
        start: Spot,
        maze: &Maze,
    ) -> Option<Self> {
        let (mut path, mut reached) = (Self::at(start), HashSet::from([start]));
        let mut outside = Vec::<Glance>::new();
        for glance in glances {
            let Glance { spot, look, .. } = glance;
            let is_outside = spot.inside(maze).is_none();
            if reached.contains(&spot) || !(is_outside || spot.is_open_in(maze)) {
                continue;
            }
            if !Direction::ALL.iter().any(|&way| reached.contains(&spot.step(way))) {
                // So the search has taken a square outside the grid for an open one.
                let from = outside.iter().find(|it| it.spot.way_to(spot).is_some())?;
                reached.insert(from.spot);
                path.go(from.spot, Some(from.look));
            }
            if !is_outside {
                reached.insert(spot);
                path.go(spot, Some(look));
            } else if !outside.iter().any(|it| it.spot == spot) {
                outside.push(glance);
            }
            if outside.len() > maze.squares().len() {
                break;
            }
        }
        Some(path)
    }
}

#[test]
fn a_walker_that_turns_back_without_looking_is_followed() {
    let maze = crate::fixtures::maze("#S### #...# #.### #E###");
    let spot = |(row, col)| Spot { row, col };
    let looks =
        [(0, 2), (1, 1), (1, 2), (0, 2), (1, 3), (0, 3), (1, 4), (2, 3), (2, 2), (1, 1), (2, 1)];
    let glances = (0..).zip(looks).map(|(look, at)| Glance { spot: spot(at), look, returns: 0 });
    let path = Path::of_looks_around(glances, spot((0, 1)), &maze);
    assert_eq!(path.spots(), [(0, 1), (1, 1), (1, 2), (1, 3), (1, 2), (1, 1)].map(spot));
    assert_eq!(path.next.map(|step| step.spot), Some(spot((2, 1))));
}
