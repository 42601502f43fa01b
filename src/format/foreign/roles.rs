//! Giving each symbol its role, as far as the evidence goes.

use std::cmp::Reverse;

use super::conventions::{
    are_start_and_exit, is_own_route, is_sure_start, is_usual_floor, is_usual_wall, usual_marker,
};
use super::grid::SymbolGrid;
use super::hints::Legend;
use super::structure::Structure;
use super::symbol::{Symbol, lightness};
use crate::format::source::Form;
use crate::maze::Square::{self, Exit, Floor, Start, Wall};
use crate::maze::{Area, Direction, Pos};

/// Only three symbols can be common: wall, floor and a drawn route.
const MOST_COMMON_SYMBOLS: usize = 3;

/// A symbol that is this many times rarer than another is no rival to it as the floor.
const RARE_ONE_IN: usize = 8;

/// The role of each of the grid's symbols. `None` marks one that the user must decide.
pub fn roles(grid: &SymbolGrid, given: &Legend) -> Vec<Option<Square>> {
    let mut roles = vec![None; grid.symbols.len()];
    for (role, place) in grid.known.places(&grid.symbols).chain(given.places(&grid.symbols)) {
        if let Some(place) = place {
            roles[place] = Some(role);
        }
    }
    let is_exit_given = roles.contains(&Some(Exit));
    let stated = roles.clone();
    let mut evidence = RoleEvidence { grid, counts: grid.counts(), roles };
    if !evidence.has(Wall) {
        match evidence.wall() {
            Some(wall) => evidence.roles[wall] = Some(Wall),
            None if evidence.is_empty_field() => {}
            None => return evidence.roles,
        }
    }
    evidence.find_frame();
    evidence.find_usual_markers();
    evidence.find_pair(is_exit_given);
    evidence.find_floor();
    evidence.check_floor(&stated);
    evidence.roles
}

struct RoleEvidence<'a> {
    grid: &'a SymbolGrid,
    counts: Vec<usize>,
    roles: Vec<Option<Square>>,
}

impl RoleEvidence<'_> {
    fn symbol(&self, place: usize) -> &Symbol {
        &self.grid.symbols[place]
    }

    fn has(&self, role: Square) -> bool {
        self.roles.contains(&Some(role))
    }

    /// The symbols that have no role yet, with the commonest first.
    fn undecided(&self) -> Vec<usize> {
        let mut places: Vec<_> =
            (0..self.roles.len()).filter(|&it| self.roles[it].is_none()).collect();
        places.sort_by_key(|&place| Reverse(self.counts[place]));
        places
    }

    fn is_empty_field(&self) -> bool {
        let is_open = |symbol| is_usual_floor(symbol) || usual_marker(symbol).is_some();
        self.undecided().into_iter().all(|place| is_open(self.symbol(place)))
    }

    /// What closes the border is wall. Where nothing does, custom decides.
    fn wall(&self) -> Option<usize> {
        let mut common = self.undecided();
        common.truncate(MOST_COMMON_SYMBOLS);
        let is_usual = |symbol: &Symbol| matches!(symbol, Symbol::Text(_)) && is_usual_wall(symbol);
        let usual = common.iter().copied().find(|&place| is_usual(self.symbol(place)));
        let (rim, openings) = self.grid.rim();
        let is_rim_free = self.roles[rim].is_none();
        let looks_like_floor = is_usual_floor(self.symbol(rim));

        if is_rim_free && self.grid.are_doors(&openings) {
            // Zeros are often wall. Dots round a few crosses may be a field with obstacles.
            let is_disputed = looks_like_floor && !self.symbol(rim).is_among("0");
            return match usual {
                Some(usual) if is_disputed => (self.symbol(usual).is_among("#")
                    && self.symbol(rim).is_among("."))
                .then_some(usual),
                _ => Some(rim),
            };
        }
        if let Symbol::Colour(_) = self.symbol(rim) {
            let darkness = |&place: &usize| self.symbol(place).colour().map(lightness);
            return common.into_iter().take(2).min_by_key(darkness);
        }
        let may_be_rim = is_rim_free && !looks_like_floor;
        if may_be_rim && openings.len() <= 2 {
            return Some(rim);
        }
        if usual.is_some() {
            return usual;
        }
        if may_be_rim && openings.len() * 3 <= self.grid.area().border().count() {
            return Some(rim);
        }
        let has_floor = self.has(Floor) || common.iter().any(|&it| is_usual_floor(self.symbol(it)));
        common.retain(|&place| self.counts[place] > 1 && !is_usual_floor(self.symbol(place)));
        match common[..] {
            [only] if has_floor => Some(only),
            _ => None,
        }
    }

    /// A frame that closes the border is wall, also if the walls within it have another symbol.
    fn find_frame(&mut self) {
        let (rim, openings) = self.grid.rim();
        let has_floor =
            self.has(Floor) || self.undecided().iter().any(|&it| it != rim && self.counts[it] > 2);
        let is_frame = self.grid.are_doors(&openings) && self.grid.is_frame(rim);
        if self.roles[rim].is_none() && has_floor && is_frame {
            self.roles[rim] = Some(Wall);
        }
    }

    /// Gives S, E, F and G their usual roles, with care: F may also stand for floor, E for empty
    /// and G for a ghost or for gold.
    fn find_usual_markers(&mut self) {
        let (undecided, given) = (self.undecided(), self.roles.clone());
        let is_ground = |place| place == undecided[0] && self.counts[place] > 1 && !self.has(Floor);
        let mut letters = undecided.clone();
        letters.retain(|&place| !is_ground(place) && usual_marker(self.symbol(place)).is_some());
        let exits =
            letters.iter().filter(|&&it| usual_marker(self.symbol(it)) == Some(Exit)).count();
        for place in letters {
            let (symbol, role) = (self.symbol(place), usual_marker(self.symbol(place)));
            let is_sure = symbol.is_among("S E") || (exits == 1 && self.counts[place] == 1);
            if is_sure && !given.contains(&role) {
                self.roles[place] = role;
            }
        }
    }

    /// Two symbols that occur once each are the start and the exit, if it is plain which is which.
    fn find_pair(&mut self, is_exit_given: bool) {
        let mut singles = self.undecided();
        singles.retain(|&place| self.counts[place] == 1);
        let holders = |role| match self.roles.iter().position(|&it| it == Some(role)) {
            Some(holder) => vec![holder],
            None => singles.clone(),
        };
        let is_on_border = |place| self.grid.area().border().any(|pos| self.grid.at(pos) == place);
        let mut pairs = Vec::new();
        for start in holders(Start) {
            for exit in holders(Exit).into_iter().filter(|&exit| exit != start) {
                let is_start_sure = self.has(Start) || is_sure_start(self.symbol(start));
                if are_start_and_exit(self.symbol(start), self.symbol(exit))
                    || (is_start_sure && is_on_border(exit))
                    || (is_exit_given && is_on_border(start))
                {
                    pairs.push((start, exit));
                }
            }
        }
        if pairs.len() > 1 {
            pairs.retain(|&(start, exit)| is_on_border(start) && is_on_border(exit));
        }
        if let [(start, exit)] = pairs[..] {
            (self.roles[start], self.roles[exit]) = (Some(Start), Some(Exit));
        }
    }

    /// Finds the floor, and any route that is drawn on it.
    fn find_floor(&mut self) {
        let undecided = self.undecided();
        let mut is_floor_known = self.has(Floor);
        for &place in &undecided {
            let (symbol, is_commonest) = (self.symbol(place), place == undecided[0]);
            // Among zeros, an empty cell is an oversight.
            let is_oversight = symbol.is_blank() && !is_commonest && self.grid.form == Form::Table;
            let is_route = is_own_route(symbol) && self.has(Start) && self.has(Exit);
            // A rule of dashes or dots round a maze is no floor.
            let is_rule = !is_commonest && self.grid.is_frame(place);
            if is_route || (is_usual_floor(symbol) && !is_oversight && !is_rule) {
                // The doors alone may be blank.
                is_floor_known |= is_commonest || self.counts[place] > 2;
                self.roles[place] = Some(Floor);
            }
        }
        let rest = self.undecided();
        let is_route = |symbols: &[usize], may_turn_back| {
            let trail = DrawnRoute { grid: self.grid, roles: &self.roles, symbols };
            symbols.is_empty() || trail.is_route(may_turn_back)
        };
        // Without a known floor, the corridors themselves could pass for a route between other walls.
        let is_floor_under_route = |floor: &usize| {
            let others: Vec<_> = rest.iter().copied().filter(|other| other != floor).collect();
            is_route(&others, false)
        };
        let is_all_floor = rest.is_empty()
            || (self.has(Floor) && is_route(&rest, true))
            || (!is_floor_known && rest.iter().take(MOST_COMMON_SYMBOLS).any(is_floor_under_route));
        if is_all_floor {
            rest.iter().for_each(|&place| self.roles[place] = Some(Floor));
        } else if !is_floor_known && self.is_only_common_one(&rest) {
            self.roles[rest[0]] = Some(Floor);
        }
    }

    /// Says whether the first of `places` is the only one that could be the floor.
    fn is_only_common_one(&self, places: &[usize]) -> bool {
        let second = places.get(1).map_or(0, |&place| self.counts[place]);
        self.counts[places[0]] > 1 && (second <= 2 || second * RARE_ONE_IN < self.counts[places[0]])
    }

    /// Takes back the floor that was worked out, if it would wipe out the source's structure.
    fn check_floor(&mut self, stated: &[Option<Square>]) {
        let mut floors = self.grid.commonest_first();
        floors.retain(|&place| self.roles[place] == Some(Floor) && self.counts[place] > 2);
        let [_, others @ ..] = &floors[..] else { return };
        if others.is_empty() {
            return;
        }
        let (grid, roles) = (self.grid, &self.roles[..]);
        let structure = structure(grid, roles);
        let is_explained = if floors.iter().any(|&place| is_own_route(self.symbol(place))) {
            // Our own three routes may cover most of the floor.
            structure.kept > 0
        } else {
            let is_route = || DrawnRoute { grid, roles, symbols: others }.is_route(true);
            let has_walls = others.iter().any(|&place| stands_like_a_wall(grid, roles, place));
            structure.is_explained() && (!has_walls || is_route())
        };
        if !is_explained {
            // The user has the last word on the symbols that a legend names.
            floors.into_iter().for_each(|place| self.roles[place] = stated[place]);
        }
    }
}

/// The squares of some symbols, which may be a drawn route or may mean something else.
struct DrawnRoute<'a> {
    grid: &'a SymbolGrid,
    roles: &'a [Option<Square>],
    symbols: &'a [usize],
}

impl DrawnRoute<'_> {
    /// Says whether the squares lead from one end of the maze to the other, in one piece.
    fn is_route(&self, may_turn_back: bool) -> bool {
        let grid = self.grid;
        let Some(ends) = ends(grid, self.roles) else { return false };
        let squares: Vec<_> = self.symbols.iter().flat_map(|&it| grid.positions_of(it)).collect();
        // A symbol that occurs only on one end is a marker, and says which end is the start.
        let marks_an_end =
            |&end: &Pos| self.is_on(end) && grid.positions_of(grid.at(end)).count() == 1;
        let is_frame = self.symbols.iter().any(|&symbol| grid.is_frame(symbol));
        if squares.len() < 2 || is_frame || ends.iter().any(marks_an_end) {
            return false;
        }
        let is_passable = |pos| self.is_on(pos) || ends.contains(&pos) || self.is_stepped_over(pos);
        let is_dead_end = |&pos: &Pos| {
            grid.area().edges_touched(pos) == 0
                && grid.neighbours(pos).filter(|&it| is_passable(it)).count() < 2
        };
        let is_reached = grid.reach(ends[0], is_passable);
        is_reached(ends[1])
            && squares.iter().all(|&pos| is_reached(pos))
            && (may_turn_back || !squares.iter().any(is_dead_end))
    }

    fn is_on(&self, pos: Pos) -> bool {
        self.symbols.contains(&self.grid.at(pos))
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.roles[self.grid.at(pos)] == Some(Square::Wall)
    }

    /// Where walls are thin, a route may be marked only in the cells, and not between them.
    fn is_stepped_over(&self, pos: Pos) -> bool {
        self.grid.form.has_thin_walls()
            && (pos.row + pos.col) % 2 == 1
            && !self.is_wall(pos)
            && self.grid.neighbours(pos).any(|next| self.is_on(next))
    }
}

/// The start and the exit, or else the two gaps in the border.
pub(super) fn ends(grid: &SymbolGrid, roles: &[Option<Square>]) -> Option<[Pos; 2]> {
    let marker = |role| grid.positions_of(roles.iter().position(|&it| it == Some(role))?).next();
    if let (Some(start), Some(exit)) = (marker(Start), marker(Exit)) {
        return Some([start, exit]);
    }
    let gaps: Vec<_> =
        grid.area().border().filter(|&pos| roles[grid.at(pos)] != Some(Wall)).collect();
    gaps.try_into().ok()
}

/// Walls join up, and have floor beside them. Things lie about singly, and a trail has walls beside it.
pub(super) fn stands_like_a_wall(
    grid: &SymbolGrid,
    roles: &[Option<Square>],
    place: usize,
) -> bool {
    let (mut itself, mut walls, mut floor) = (0, 0, 0);
    for next in grid.positions_of(place).flat_map(|pos| grid.neighbours(pos)) {
        match roles[grid.at(next)] {
            _ if grid.at(next) == place => itself += 1,
            Some(Wall) => walls += 1,
            _ => floor += 1,
        }
    }
    itself > 0 && floor > walls
}

/// What becomes of the differences between neighbouring symbols, if they have these roles.
fn structure(grid: &SymbolGrid, roles: &[Option<Square>]) -> Structure {
    let role = |pos| roles[grid.at(pos)];
    let area = within_frame(grid.area(), |pos| role(pos) == Some(Wall));
    let mut structure = Structure::default();
    for pos in area.positions() {
        for next in [Direction::East, Direction::South].map(|way| pos.step(way)) {
            if !area.contains(next) || grid.at(pos) == grid.at(next) {
                continue;
            }
            match (role(pos), role(next)) {
                (Some(Floor), Some(Floor)) => structure.lost += 1,
                _ => structure.kept += 1,
            }
        }
    }
    structure
}

/// What is left of `area` without the rings round it that are wall but for two doors.
fn within_frame(mut area: Area, is_wall: impl Fn(Pos) -> bool) -> Area {
    while area.width().min(area.height()) > 2
        && area.border().filter(|&pos| !is_wall(pos)).nth(2).is_none()
    {
        area = area.inside();
    }
    area
}
