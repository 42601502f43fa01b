use std::ops::RangeInclusive;

use crate::language::facts;
use crate::maze::{Maze, Pos, Square};

/// The sides that the judge allows.
pub const JUDGE_SIDES: RangeInclusive<usize> = 3..=40;

/// A grid of nothing but S would otherwise list millions.
const MOST_MARKERS_LISTED: usize = 100;

/// A rule of the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Each side is 3 to 40 squares. Only the judge minds.
    Size,
    /// There is exactly one S.
    OneStart,
    /// There is exactly one E.
    OneExit,
    /// S and E sit on the border.
    OnBorder,
    /// Neither S nor E is in a corner.
    NotCorner,
    /// Every other border square is a wall.
    ClosedBorder,
    /// S and E are not side by side.
    Apart,
    /// E can be reached from S.
    Reachable,
}

impl Rule {
    /// The name that the command line prints, such as `on-border`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Size => "size",
            Self::OneStart => "one-start",
            Self::OneExit => "one-exit",
            Self::OnBorder => "on-border",
            Self::NotCorner => "not-corner",
            Self::ClosedBorder => "closed-border",
            Self::Apart => "apart",
            Self::Reachable => "reachable",
        }
    }
}

/// One place where a rule is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The rule.
    pub rule: Rule,
    /// The square at fault, where there is one.
    pub at: Option<Pos>,
    /// A sentence for people. Its wording may change between releases.
    pub message: String,
}

facts! {
    /// What is wrong where a rule is broken.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Fault {
        Size { width: usize, height: usize } => "fault-size",
        Missing { marker: Square } => "fault-missing",
        Repeated { marker: Square } => "fault-repeated",
        Inside { marker: Square } => "fault-inside",
        InCorner { marker: Square } => "fault-in-corner",
        Gap => "fault-gap",
        Adjacent => "fault-adjacent",
        CutOff => "fault-cut-off",
    }
}

/// A [`Violation`] before it is put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub rule: Rule,
    pub at: Option<Pos>,
    pub fault: Fault,
}

/// Where a maze's S and E are, however many it has.
#[derive(Clone, Debug, Default)]
pub struct Markers {
    pub starts: Vec<Pos>,
    pub exits: Vec<Pos>,
}

impl Markers {
    pub fn of(maze: &Maze) -> Self {
        let mut markers = Self::default();
        markers.locate(maze);
        markers
    }

    pub(super) fn locate(&mut self, maze: &Maze) {
        self.starts.clear();
        self.exits.clear();
        maze.markers().for_each(|(pos, square)| {
            let list = if square == Square::Start { &mut self.starts } else { &mut self.exits };
            if list.len() < MOST_MARKERS_LISTED {
                list.push(pos);
            }
        });
    }

    /// The places of S and E, if there is exactly one of each.
    pub fn ends(&self) -> Option<(Pos, Pos)> {
        match (&self.starts[..], &self.exits[..]) {
            (&[start], &[exit]) => Some((start, exit)),
            _ => None,
        }
    }
}

/// Every breach of a rule, in the order of [`Rule`].
pub fn breaches(maze: &Maze, markers: &Markers, is_connected: bool) -> Vec<Breach> {
    let mut found = Vec::new();
    let mut broken = |rule, at, fault| found.push(Breach { rule, at, fault });

    let (width, height) = (maze.width(), maze.height());
    if !JUDGE_SIDES.contains(&width) || !JUDGE_SIDES.contains(&height) {
        broken(Rule::Size, None, Fault::Size { width, height });
    }
    for (marker, rule, places) in [
        (Square::Start, Rule::OneStart, &markers.starts),
        (Square::Exit, Rule::OneExit, &markers.exits),
    ] {
        if places.is_empty() {
            broken(rule, None, Fault::Missing { marker });
        }
        for &pos in places {
            if places.len() > 1 {
                broken(rule, Some(pos), Fault::Repeated { marker });
            }
            match maze.area().edges_touched(pos) {
                0 => broken(Rule::OnBorder, Some(pos), Fault::Inside { marker }),
                1 => {}
                _ => broken(Rule::NotCorner, Some(pos), Fault::InCorner { marker }),
            }
        }
    }
    if has_border_gap(maze) {
        for pos in maze.border().filter(|&pos| maze.get(pos) == Square::Floor) {
            broken(Rule::ClosedBorder, Some(pos), Fault::Gap);
        }
    }
    if let Some((start, exit)) = markers.ends() {
        if start.distance(exit) == 1 {
            broken(Rule::Apart, Some(exit), Fault::Adjacent);
        }
        if !is_connected {
            broken(Rule::Reachable, Some(exit), Fault::CutOff);
        }
    }
    found.sort_by_key(|breach| breach.rule);
    found
}

/// Says whether the border has floor on it, which it seldom has. This is much faster than visiting
/// the border by position.
fn has_border_gap(maze: &Maze) -> bool {
    let any_floor = |row: &[Square]| row.iter().fold(false, |any, &s| any | (s == Square::Floor));
    maze.rows().next().is_some_and(any_floor)
        || maze.rows().next_back().is_some_and(any_floor)
        || maze.rows().any(|row| any_floor(&[row[0], row[row.len() - 1]]))
}
