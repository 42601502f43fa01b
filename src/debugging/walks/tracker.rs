//! One way of following one piece of a program's code through a log.

use super::chart::Chart;
use super::layout::Layout;
use super::log::{Log, Look, Root, Span};
use super::paths::{Glance, Path};
use crate::maze::{Maze, Spot};
use crate::solve::{Markers, Solver};

/// A logged run, and the maze of it that is being followed.
pub struct Recording {
    pub log: Log,
    pub maze: Maze,
    /// These are S and E.
    pub ends: [Spot; 2],
    /// These are the right routes, in the order of `RouteKind`.
    pub routes: [Vec<Spot>; 3],
}

impl Recording {
    /// Returns `None` unless the maze has one S and one E.
    pub fn new(log: Log, maze: &Maze) -> Option<Self> {
        let ends = <[_; 2]>::from(Markers::of(maze).ends()?).map(Spot::from);
        let routes = Solver::new().routes(maze)?;
        let routes = routes.map(|route| route.steps().map(|step| step.pos.into()).collect());
        Some(Self { log, maze: maze.clone(), ends, routes })
    }

    /// Returns where a walk starts, and where it should end.
    pub fn ends(&self, is_reversed: bool) -> (Spot, Spot) {
        (self.ends[usize::from(is_reversed)], self.ends[usize::from(!is_reversed)])
    }

    /// `hand` is 0 for the left and 1 for the right.
    pub fn route(&self, hand: usize, is_reversed: bool) -> Vec<Spot> {
        let mut route = self.routes[hand].clone();
        if is_reversed {
            route.reverse();
        }
        route
    }
}

/// This says which looks at an array are used, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    /// One site looks at each square that is stood on. In a helper, it does so for one statement.
    Footprints {
        site: usize,
        statement: usize,
    },
    /// This site looks at the squares around, or else all do that ask for more than a marker.
    LooksAround {
        site: Option<usize>,
    },
    Search,
}

#[derive(Clone, Debug)]
pub struct Tracker {
    pub root: Root,
    /// It follows this run of the root, counted from 0 for each maze.
    pub ordinal: usize,
    pub array: String,
    pub cue: Cue,
    pub layout: Layout,
    pub is_reversed: bool,
    /// It is true if the walker is known to step onto its goal without a look.
    pub arrives_blind: bool,
}

impl Cue {
    /// Returns the indices of the looks in `span` that it uses.
    pub fn looks(self, array: &str, span: &Span, log: &Log, chart: &Chart) -> Vec<usize> {
        let is_used = |look: &Look| match self {
            Self::Footprints { site, statement } => {
                look.site == site && asking_statement(look, span, log, chart) == statement
            }
            Self::LooksAround { site: Some(site) } => look.site == site,
            Self::LooksAround { site: None } => {
                let site = &chart.sites[look.site];
                site.array == array && !site.asks_for_marker
            }
            Self::Search => chart.sites[look.site].array == array,
        };
        span.looks.clone().filter(|&look| is_used(&log.looks[look])).collect()
    }
}

/// Returns the statement that made a look, or that called the helper which did.
pub fn asking_statement(look: &Look, span: &Span, log: &Log, chart: &Chart) -> usize {
    let moment = &log.moments[look.moment];
    let is_in_helper = moment.depth > span.depth && !chart.is_recursive(moment.statement);
    moment.caller.filter(|_| is_in_helper).map_or(moment.statement, |it| log.moments[it].statement)
}

impl Tracker {
    /// Follows a hand through `looks`, which its cue has chosen from `span`.
    pub fn path(&self, looks: &[usize], span: &Span, recording: &Recording, chart: &Chart) -> Path {
        let Recording { log, maze, .. } = recording;
        let (start, goal) = recording.ends(self.is_reversed);
        let spots = self.layout.squares(looks.iter().map(|&it| log.looks[it].index), maze, start);
        let glances = spots.zip(looks).map(|(spot, &look)| Glance {
            spot,
            look,
            returns: log.looks[look].returns,
        });
        let mut path = match self.cue {
            Cue::Footprints { .. } => Path::of_footprints(glances, start),
            _ => Path::of_looks_around(glances, start, maze),
        };
        if !span.has_ended {
            return path;
        }
        if let Some(arrival) = path.steps.iter().position(|step| step.spot == goal) {
            // Calls that return from the goal may look around on their way out.
            let is_recursive =
                matches!(self.root, Root::Function(it) if chart.functions[it].ring.is_some());
            if is_recursive || path.is_lost || path.steps.len() <= arrival + 2 {
                path.steps.truncate(arrival + 1);
                (path.is_lost, path.next) = (false, None);
                path.has_retraced &= path.spots().windows(3).any(|three| three[0] == three[2]);
                return path;
            }
        }
        if let Some(next) = path.next.take() {
            path.go(next.spot, next.look);
        }
        let is_goal =
            |&look: &usize| self.layout.square(log.looks[look].index, maze, goal) == Some(goal);
        let since_last_step =
            path.steps.last().and_then(|step| step.look).unwrap_or(span.looks.start);
        let sighting = (since_last_step..span.looks.end).rfind(is_goal);
        if !path.is_lost
            && path.end().way_to(goal).is_some()
            && (sighting.is_some() || self.arrives_blind)
        {
            path.go(goal, sighting.or(span.looks.clone().last()));
        }
        path
    }

    /// Follows a search through `looks`.
    pub fn spread(&self, looks: &[usize], recording: &Recording) -> Option<Path> {
        let Recording { log, maze, .. } = recording;
        let (start, _) = recording.ends(self.is_reversed);
        let glance = |&look: &usize| {
            let spot = self.layout.square(log.looks[look].index, maze, start)?;
            Some(Glance { spot, look, returns: 0 })
        };
        Path::of_search(looks.iter().filter_map(glance), start, maze)
    }
}
