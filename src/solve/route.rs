use std::ops::Range;

use crate::language::{Message, facts, message};
use crate::maze::{Area, Direction, Maze, Pos, Square};

facts! {
    /// One of the three ways through a maze.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub enum RouteKind {
        Left => "route-left",
        Right => "route-right",
        Shortest => "route-shortest",
    }
}

impl RouteKind {
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Shortest];

    pub fn in_sentence(self) -> Message {
        match self {
            Self::Left => message!("route-left-in-sentence"),
            Self::Right => message!("route-right-in-sentence"),
            Self::Shortest => message!("route-shortest-in-sentence"),
        }
    }
}

/// The three routes, in the order of [`RouteKind`].
pub type Routes = [Route; 3];

/// Squares of a route that share one entry in its index.
const LEG: usize = 512;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Leg {
    from: Pos,
    bounds: Area,
}

/// A walk from S. It takes a byte a move, and is indexed so that the part
/// inside a window can be found without walking millions of squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    moves: Vec<Direction>,
    legs: Vec<Leg>,
    /// Whether the route ends on E. A follower that does not is recorded for one lap.
    pub arrives: bool,
}

/// One square of a route, and the moves onto and off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The number of moves so far, which is 0 on S.
    pub index: usize,
    pub pos: Pos,
    pub entered: Option<Direction>,
    pub leaves: Option<Direction>,
}

impl Route {
    pub fn new(start: Pos, moves: Vec<Direction>, arrives: bool) -> Self {
        let mut legs = Vec::new();
        let mut pos = start;
        for first in (0..=moves.len()).step_by(LEG) {
            let mut leg = Leg { from: pos, bounds: Area::square(pos) };
            for &way in &moves[first..moves.len().min(first + LEG)] {
                pos = pos.step(way);
                leg.bounds = leg.bounds.union(Area::square(pos));
            }
            legs.push(leg);
        }
        Self { moves, legs, arrives }
    }

    /// The number of squares stood on, which is the count if the route arrives.
    pub fn squares(&self) -> usize {
        self.moves.len() + 1
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.walk(self.legs[0].from, 0..self.squares())
    }

    /// The step at `index`, or the last one.
    pub fn step(&self, index: usize) -> Step {
        let index = index.min(self.moves.len());
        let first = index - index % LEG;
        let (from, moves) = (self.legs[index / LEG].from, &self.moves[first..index]);
        self.step_at(index, moves.iter().fold(from, |pos, &way| pos.step(way)))
    }

    fn step_at(&self, index: usize, pos: Pos) -> Step {
        let entered = index.checked_sub(1).map(|before| self.moves[before]);
        Step { index, pos, entered, leaves: self.moves.get(index).copied() }
    }

    /// The steps that stand inside `window`, in order.
    pub fn steps_within(&self, window: Area) -> impl Iterator<Item = Step> {
        (0..self.legs.len())
            .filter(move |&leg| !self.legs[leg].bounds.intersection(window).is_empty())
            .flat_map(|leg| self.leg_steps(leg))
            .filter(move |step| window.contains(step.pos))
    }

    fn leg_steps(&self, leg: usize) -> impl Iterator<Item = Step> {
        self.walk(self.legs[leg].from, leg * LEG..self.squares().min((leg + 1) * LEG))
    }

    fn walk(&self, mut pos: Pos, indices: Range<usize>) -> impl Iterator<Item = Step> {
        indices.map(move |index| {
            let step = self.step_at(index, pos);
            pos = step.leaves.map_or(pos, |way| pos.step(way));
            step
        })
    }
}

facts! {
    /// Why a route does what it does on one square. A hand is west for the left and east for the right.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Reason {
        Arrived { squares: usize } => "reason-arrived",
        WalledIn => "reason-walled-in",
        Circling => "reason-circling",
        Starts { way: Direction } => "reason-starts",
        Nearer { way: Direction } => "reason-nearer",
        HandIsOpen { hand: Direction } => "reason-hand-open",
        Straight { hand: Direction } => "reason-straight",
        TurnsAway { hand: Direction, other: Direction } => "reason-turns-away",
        DeadEnd => "reason-dead-end",
    }
}

impl Reason {
    pub fn of(maze: &Maze, kind: RouteKind, step: Step) -> Self {
        let Some(way) = step.leaves else {
            return match (maze.get(step.pos), step.index) {
                (Square::Exit, _) => Self::Arrived { squares: step.index + 1 },
                (_, 0) => Self::WalledIn,
                _ => Self::Circling,
            };
        };
        let Some(entered) = step.entered else { return Self::Starts { way } };
        let (hand, quarters_to_hand) = match kind {
            RouteKind::Left => (Direction::West, 3),
            RouteKind::Right => (Direction::East, 1),
            RouteKind::Shortest => return Self::Nearer { way },
        };
        if way == entered.turned(quarters_to_hand) {
            Self::HandIsOpen { hand }
        } else if way == entered {
            Self::Straight { hand }
        } else if way == entered.opposite() {
            Self::DeadEnd
        } else {
            Self::TurnsAway { hand, other: hand.opposite() }
        }
    }
}

/// The user's own way through a maze.
pub struct Walk {
    route: Route,
    pub pos: Pos,
}

impl Walk {
    pub fn new(maze: &Maze) -> Option<Self> {
        let pos = maze.find(Square::Start).next()?;
        Some(Self { route: Route::new(pos, Vec::new(), false), pos })
    }

    /// Takes one step. Walls stop the walker, and so does reaching E.
    pub fn go(&mut self, maze: &Maze, way: Direction) {
        if maze.get(self.pos) != Square::Exit && maze.is_open(self.pos.step(way)) {
            self.pos = self.pos.step(way);
            self.route.moves.push(way);
            self.retrace(maze.get(self.pos) == Square::Exit);
        }
    }

    pub fn take_back(&mut self) {
        if let Some(way) = self.route.moves.pop() {
            self.pos = self.pos.step(way.opposite());
            self.retrace(false);
        }
    }

    fn retrace(&mut self, arrives: bool) {
        self.route = Route::new(self.route.legs[0].from, self.route.moves.clone(), arrives);
    }

    pub fn route(&self) -> &Route {
        &self.route
    }
}
