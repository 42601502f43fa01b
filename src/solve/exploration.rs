//! A search for E, recorded so that it can be played back.

use std::collections::VecDeque;

use super::{Route, RouteKind, Solver, Step};
use crate::language::facts;
use crate::maze::{Direction, Maze, Pos};

facts! {
    /// What a playback shows.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
    pub enum Show {
        Left => "playback-left",
        Right => "playback-right",
        Shortest => "route-shortest",
        DepthFirst => "playback-depth-first",
        Race => "playback-race",
    }
}

impl Show {
    pub const ALL: [Self; 5] =
        [Self::Left, Self::Right, Self::Shortest, Self::DepthFirst, Self::Race];

    pub fn order(self) -> Option<SearchOrder> {
        match self {
            Self::Shortest => Some(SearchOrder::BreadthFirst),
            Self::DepthFirst => Some(SearchOrder::DepthFirst),
            _ => None,
        }
    }

    /// The routes that are walked when no search is played.
    pub fn routes(self) -> &'static [RouteKind] {
        match self {
            Self::Left => &[RouteKind::Left],
            Self::Right => &[RouteKind::Right],
            Self::Shortest | Self::DepthFirst => &[RouteKind::Shortest],
            Self::Race => &RouteKind::ALL,
        }
    }
}

facts! {
    /// The two searches differ only in which waiting square they take next. The message names what holds them.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum SearchOrder {
        BreadthFirst => "search-queue",
        DepthFirst => "search-stack",
    }
}

facts! {
    /// What a move of the playback did.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Moment {
        Begins { order: SearchOrder } => "search-begins",
        Takes { place: Pos, added: usize, next: usize } => "search-takes",
        TakesExit { count: usize } => "search-takes-exit",
        Traces { count: usize } => "search-traces",
        FoundShortest { count: usize, taken: usize } => "search-found-shortest",
        FoundAny { count: usize, taken: usize } => "search-found-any",
        Fails => "search-fails",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareState {
    Waiting,
    InHand,
    Done,
}

#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub pos: Pos,
    /// The number of squares on the way that the search took from S to here.
    pub count: usize,
    /// The square before this one, as an index into the reached squares, and the move from there.
    came: Option<(usize, Direction)>,
    /// The moves of the playback in which the square was added and taken.
    added: usize,
    taken: usize,
}

/// Move 0 adds S. Each further move takes one square, and after E each traces one square of the route.
pub struct Exploration {
    pub order: SearchOrder,
    /// The squares that the search reached, in the order in which they were added.
    reached: Vec<Reached>,
    /// The squares that the search took, in order, as indices into `reached`.
    taken: Vec<usize>,
    route: Option<Route>,
}

impl Exploration {
    /// In a larger maze there is too much to watch.
    pub const MOST_SQUARES: usize = 128 * 128;

    pub fn of(maze: &Maze, (start, exit): (Pos, Pos), order: SearchOrder) -> Self {
        let first = Reached { pos: start, count: 1, came: None, added: 0, taken: usize::MAX };
        let mut search = Self { order, reached: vec![first], taken: Vec::new(), route: None };
        let (mut waiting, mut is_seen) = (VecDeque::from([0]), vec![false; maze.squares().len()]);
        is_seen[maze.index(start)] = true;
        while let Some(index) = waiting.pop_front() {
            search.taken.push(index);
            let now = search.taken.len();
            search.reached[index].taken = now;
            let here = search.reached[index];
            if here.pos == exit {
                // Of several shortest routes, the one that is traced is the one that is drawn on the maze.
                let drawn =
                    Solver::new().routes(maze).filter(|_| order == SearchOrder::BreadthFirst);
                search.route =
                    Some(drawn.map_or_else(|| search.route_to(here), |[.., shortest]| shortest));
                break;
            }
            for way in Direction::ALL {
                let pos = here.pos.step(way);
                if !maze.is_open(pos) || is_seen[maze.index(pos)] {
                    continue;
                }
                is_seen[maze.index(pos)] = true;
                match order {
                    SearchOrder::BreadthFirst => waiting.push_back(search.reached.len()),
                    SearchOrder::DepthFirst => waiting.push_front(search.reached.len()),
                }
                let (count, came) = (here.count + 1, Some((index, way)));
                search.reached.push(Reached { pos, count, came, added: now, taken: usize::MAX });
            }
        }
        search
    }

    fn route_to(&self, mut square: Reached) -> Route {
        let mut moves = Vec::new();
        while let Some((before, way)) = square.came {
            moves.push(way);
            square = self.reached[before];
        }
        moves.reverse();
        Route::new(square.pos, moves, true)
    }

    pub fn moves(&self) -> usize {
        self.taken.len() + self.route.as_ref().map_or(1, |route| route.squares() - 1)
    }

    /// How many squares have been taken by move `now`.
    pub fn taken_by(&self, now: usize) -> usize {
        now.min(self.taken.len())
    }

    /// Every square that is known at move `now`.
    pub fn squares(&self, now: usize) -> impl Iterator<Item = (Reached, SquareState)> {
        let known = self.reached.iter().take_while(move |square| square.added <= now);
        known.map(move |&square| match square.taken.cmp(&now) {
            std::cmp::Ordering::Less => (square, SquareState::Done),
            std::cmp::Ordering::Equal => (square, SquareState::InHand),
            std::cmp::Ordering::Greater => (square, SquareState::Waiting),
        })
    }

    /// The squares that are waiting at move `now`. The next to be taken comes first.
    pub fn waiting(&self, now: usize) -> Vec<Reached> {
        let waiting = self.squares(now).filter(|&(_, state)| state == SquareState::Waiting);
        let mut waiting: Vec<_> = waiting.map(|(square, _)| square).collect();
        if self.order == SearchOrder::DepthFirst {
            waiting.reverse();
        }
        waiting
    }

    /// The end of the route, as far back as it has been traced.
    pub fn traced(&self, now: usize) -> impl Iterator<Item = Step> {
        let route = self.route.iter().filter(move |_| now > self.taken.len());
        route.flat_map(Route::steps).skip(self.moves().saturating_sub(now))
    }

    pub fn moment(&self, now: usize) -> Moment {
        let (taken, route) = (self.taken.len(), self.route.as_ref().map(Route::squares));
        match route {
            _ if now == 0 => Moment::Begins { order: self.order },
            None if now > taken => Moment::Fails,
            Some(count) if now >= self.moves() => match self.order {
                SearchOrder::BreadthFirst => Moment::FoundShortest { count, taken },
                SearchOrder::DepthFirst => Moment::FoundAny { count, taken },
            },
            Some(count) if now == taken => Moment::TakesExit { count },
            Some(count) if now > taken => Moment::Traces { count: count - (now - taken) },
            _ => {
                let Reached { pos, count, .. } = self.reached[self.taken[now - 1]];
                let added = self.reached.iter().filter(|square| square.added == now).count();
                Moment::Takes { place: pos, added, next: count + 1 }
            }
        }
    }
}
