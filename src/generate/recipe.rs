use std::collections::HashSet;

use super::{Random, connect, styles};
use crate::format::{Entry, MAX_BYTES};
use crate::language::{Language, Message, facts, message, say};
use crate::maze::{Area, Direction, Maze};
use crate::solve::Solver;

const MOST_IN_A_SERIES: usize = 1_000_000;
/// A series gives up on finding a new maze after this many tries, and repeats one.
const MOST_TRIES: usize = 2000;
/// This many tries keep to the recipe as it is.
const PLAIN_TRIES: usize = 10;
/// Each time that this many more tries have failed, one more square may be flipped.
const TRIES_A_FLIP: usize = 40;
const MOST_FLIPS: usize = 12;
/// S and E need a side this long to share it, with a wall between them and neither in a corner.
const SHORTEST_SHARED_SIDE: usize = 5;

facts! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
    pub enum Style {
        Backtracker => "style-backtracker",
        Prim => "style-prim",
        Kruskal => "style-kruskal",
        Wilson => "style-wilson",
        #[value(alias = "recursive-division")]
        Division => "style-division",
        #[value(alias = "cave")]
        Caves => "style-caves",
        Rooms => "style-rooms",
        Spiral => "style-spiral",
        #[value(alias = "scattered-walls", alias = "scatter")]
        Scattered => "style-scattered",
    }
}

impl Style {
    pub const ALL: [Self; 9] = [
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
        Self::Caves,
        Self::Rooms,
        Self::Spiral,
        Self::Scattered,
    ];

    pub(super) fn has_open_spaces(self) -> bool {
        matches!(self, Self::Caves | Self::Rooms | Self::Scattered)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub width: usize,
    pub height: usize,
    pub style: Style,
    /// The percentage of the thin walls between corridors that are opened.
    pub loops: usize,
    /// Where a side is not given, S and E face each other.
    pub start_side: Option<Direction>,
    pub exit_side: Option<Direction>,
}

pub fn check_size(width: usize, height: usize) -> Result<(), Message> {
    if width.min(height) < 3 {
        return Err(message!("make-too-small", width, height));
    }
    Maze::check_size(width, height).map_err(Message::from)
}

impl Recipe {
    pub fn new(width: usize, height: usize, style: Style) -> Self {
        Self { width, height, style, loops: 0, start_side: None, exit_side: None }
    }

    pub fn check(&self) -> Result<(), Message> {
        check_size(self.width, self.height)?;
        if self.has_room() { Ok(()) } else { Err(message!("make-side-too-short")) }
    }

    /// Checks the recipe, and also refuses a series that would be too large to read back.
    pub fn check_series(&self, count: usize) -> Result<(), Message> {
        self.check()?;
        let bytes =
            ((self.width as u64 + 1) * self.height as u64 + 10).saturating_mul(count as u64);
        if count > MOST_IN_A_SERIES {
            Err(message!("make-over-a-million", count))
        } else if bytes > MAX_BYTES {
            Err(message!("make-file-too-large", count))
        } else {
            Ok(())
        }
    }

    /// Says whether S and E both fit. They do not if they are to share a side that is too short.
    pub fn has_room(&self) -> bool {
        let is_across = matches!(self.start_side, Some(Direction::North | Direction::South));
        let length = if is_across { self.width } else { self.height };
        let is_shared = self.start_side.is_some() && self.start_side == self.exit_side;
        !is_shared || length >= SHORTEST_SHARED_SIDE
    }

    /// A closed border around floor that is all joined.
    pub(super) fn walls(&self, random: &mut Random) -> Maze {
        let (width, height) = (self.width, self.height);
        let mut maze = match self.style {
            Style::Backtracker => styles::carve(width, height, styles::backtracker, random),
            Style::Prim => styles::carve(width, height, styles::prim, random),
            Style::Kruskal => styles::carve(width, height, styles::kruskal, random),
            Style::Wilson => styles::carve(width, height, styles::wilson, random),
            Style::Division => styles::carve(width, height, styles::division, random),
            Style::Spiral => styles::carve(width, height, styles::spiral, random),
            Style::Caves => styles::caves(width, height, random),
            Style::Rooms => styles::rooms(width, height, random),
            Style::Scattered => styles::scattered(width, height, random),
        };
        connect::reach_every_side(&mut maze, random);
        connect::add_loops(&mut maze, self.loops, |_| true, random);
        maze
    }

    /// Walls without added loops, for a grid of `area`. Their corridors keep to odd rows and columns.
    pub(super) fn pattern(&self, area: Area, random: &mut Random) -> Maze {
        Self::new(area.width() | 1, area.height() | 1, self.style).walls(random)
    }

    /// A maze that obeys every rule but the judge's size. The recipe must have passed [`Self::check`].
    pub fn make(&self, random: &mut Random) -> Maze {
        let mut maze = self.walls(random);
        self.place_doors(&mut maze, random);
        maze
    }

    pub(super) fn place_doors(&self, maze: &mut Maze, random: &mut Random) {
        let sides = self.sides(random.one_of(Direction::ALL));
        connect::place_doors(maze, sides, random);
    }

    /// The sides for S and for E. If the recipe names neither, S is on the side `usual`.
    pub(super) fn sides(&self, usual: Direction) -> [Direction; 2] {
        let start = self.start_side.or(self.exit_side.map(Direction::opposite)).unwrap_or(usual);
        [start, self.exit_side.unwrap_or(start.opposite())]
    }

    /// Makes `count` named mazes, and says how many are repeats because the size allows no more. A
    /// longer series begins with the shorter one.
    pub fn series(&self, seed: u64, count: usize, language: Language) -> (Vec<Entry>, usize) {
        let (mut random, mut seen, mut repeats) = (Random::new(seed), HashSet::new(), 0);
        let entries = (1..=count).map(|number| {
            let tries = if repeats == 0 { MOST_TRIES } else { 1 };
            let maze = (0..tries)
                .map(|tried| self.variant(tried, &mut random))
                .find(|maze| seen.insert(maze.clone()));
            let maze = maze.unwrap_or_else(|| {
                repeats += 1;
                self.make(&mut random)
            });
            let seed = message!("seed-in-name", seed);
            let name = if number == 1 {
                say!(language, "generated-name", style = self.style, seed)
            } else {
                say!(language, "generated-name-in-series", style = self.style, seed, number)
            };
            Entry::named(name, maze)
        });
        (entries.collect(), repeats)
    }

    /// As a style runs out of mazes, free sides vary first, and then single squares.
    fn variant(&self, tried: usize, random: &mut Random) -> Maze {
        if tried < PLAIN_TRIES {
            return self.make(random);
        }
        let mut side = |given: Option<Direction>| given.or(Some(random.one_of(Direction::ALL)));
        let freer =
            Self { start_side: side(self.start_side), exit_side: side(self.exit_side), ..*self };
        let mut maze = if freer.check().is_ok() { freer } else { *self }.make(random);
        for _ in 0..random.below(tried / TRIES_A_FLIP).min(MOST_FLIPS) {
            let (mut changed, pos) = (maze.clone(), connect::any_inside(&maze, random));
            changed.set(pos, maze.get(pos).inverted());
            if Solver::new().counts(&changed).shortest.is_some() {
                maze = changed;
            }
        }
        maze
    }
}
