use super::{RouteKind, Step};
use crate::language::facts;
use crate::maze::{Direction, Maze, Square};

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
