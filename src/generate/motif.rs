//! Growing a maze around a word or a logo, with a margin of floor that sets it off.

use super::connect::{Pieces, join_floor};
use super::ground::Ground;
use super::{Growing, Grown, Random, Recipe};
use crate::maze::{Area, Direction, Drawing, Mask, Maze, Pos, Square};
use crate::solve::{Markers, Solver, mended};

/// Closer ties would blur the drawing, and farther ones leave its margin a highway.
const TIE_SPACING: isize = 6;
const LONGEST_TIE: usize = 3;
/// The shortest route is to be this many times as long as an empty room's.
const WINDING: usize = 2;
const MOST_RETRIES: usize = 8;
/// A maze is made again only while the attempts have this many squares in all. A larger one has
/// room to be lengthened, and is slow to make.
const RETRYING_BUDGET: usize = 20_000;
/// The squares that may be solved while lengthening the route.
const LENGTHENING_BUDGET: usize = 5_000_000;

impl Growing {
    /// A maze with the walls of `motif` in it, their top left corner on `at`. They and their hollows are its drawing.
    /// The recipe must have passed its check.
    pub fn around_motif(self, motif: &Maze, at: Pos) -> Grown {
        let (recipe, mut random) = (self.recipe, Random::new(self.seed));
        let mut empty = Maze::filled(recipe.width, recipe.height, Square::Wall);
        let inside = empty.inside();
        empty.fill(inside, Square::Floor);
        let ink = Drawing::of(motif.area(), |pos| !motif.is_open(pos));
        let drawing = ink.shifted(at.row as isize, at.col as isize, inside);
        let with_ink = |mut room: Maze| {
            drawing.areas().for_each(|area| room.fill(area, Square::Wall));
            room
        };
        let clearing = Clearing::of(&with_ink(empty.clone()));
        let maze = most_winding(empty.squares().len(), || {
            let mut room = empty.clone();
            recipe.place_doors(&mut room, &mut random);
            grow_once(with_ink(room), &clearing, recipe, &mut random)
        });
        let mut ground = clearing.ground(maze);
        self.points.inspect(|&points| ground.steer(points, &mut random));
        let hollows = Drawing::of(inside, |pos| {
            clearing.zone(pos) == Zone::Hollow && ground.maze.is_open(pos)
        });
        Grown { maze: ground.maze, drawing: drawing.with(&hollows) }
    }
}

/// The shortest route's length, as a multiple of an empty room's.
fn winding(maze: &Maze) -> f32 {
    let (count, ends) = (Solver::new().counts(maze).shortest, Markers::of(maze).ends());
    count
        .zip(ends)
        .map_or(0.0, |(count, (start, exit))| count as f32 / maze.least_count(start, exit) as f32)
}

/// The first attempt that winds enough, or else the best. One can fail when its route lies wholly in the clearing.
fn most_winding(squares: usize, mut attempt: impl FnMut() -> Maze) -> Maze {
    let mut best = attempt();
    for _ in 0..(RETRYING_BUDGET / squares).min(MOST_RETRIES) {
        if winding(&best) >= WINDING as f32 {
            break;
        }
        best = std::cmp::max_by(best, attempt(), |a, b| winding(a).total_cmp(&winding(b)));
    }
    best
}

/// Grows a maze in `room`, which has a closed border with S and E, and nothing inside but the drawing.
fn grow_once(room: Maze, clearing: &Clearing, recipe: Recipe, random: &mut Random) -> Maze {
    let mut ground = clearing.ground(room);
    ground.lay(&recipe.walls(random));
    tie_drawing(&mut ground.maze, clearing, random);
    ground.join();
    let mut maze = ground.maze;
    join_floor(&mut maze, |pos| clearing.zone(pos) != Zone::Ink);
    if recipe.loops == 0 {
        close_loops(&mut maze, clearing, random);
    }
    // The drawing may itself part S from E. The rules come first.
    let mut maze = mended(&maze);
    lengthen(&mut maze, clearing, random);
    maze
}

/// Joins the drawing to the walls around it, which cuts its margin into short corridors.
fn tie_drawing(maze: &mut Maze, clearing: &Clearing, random: &mut Random) {
    let mut ties = Vec::new();
    for pos in maze.inside().positions().filter(|&pos| clearing.zone(pos) == Zone::Ink) {
        ties.extend(Direction::ALL.into_iter().filter_map(|way| tie(maze, clearing, pos, way)));
    }
    random.shuffle(&mut ties);
    ties.sort_by_key(Vec::len);
    let mut is_near_tie = vec![false; maze.squares().len()];
    for tie in ties {
        if is_near_tie[maze.index(tie[0])] {
            continue;
        }
        let [top, left] = [tie[0].row, tie[0].col].map(|it| it.saturating_add_signed(-TIE_SPACING));
        let near = Area::spanning(Pos::new(top, left), tie[0].shifted(TIE_SPACING, TIE_SPACING));
        for pos in near.intersection(maze.area()).positions() {
            is_near_tie[maze.index(pos)] = true;
        }
        tie.into_iter().for_each(|pos| maze.set(pos, Square::Wall));
    }
}

/// The floor in a straight line from the ink at `from` to a wall, if that is near and would stand alone.
fn tie(maze: &Maze, clearing: &Clearing, from: Pos, way: Direction) -> Option<Vec<Pos>> {
    let (mut tie, mut pos) = (Vec::new(), from.step(way));
    while maze.get(pos) == Square::Floor {
        let is_outside = matches!(clearing.zone(pos), Zone::Margin | Zone::Free);
        let stands_alone =
            [1, 3].iter().all(|&turn| maze.get(pos.step(way.turned(turn))) == Square::Floor);
        if !is_outside || !stands_alone || tie.len() == LONGEST_TIE {
            return None;
        }
        tie.push(pos);
        pos = pos.step(way);
    }
    let meets_maze = maze.get(pos) == Square::Wall && clearing.zone(pos) != Zone::Ink;
    (meets_maze && !tie.is_empty()).then_some(tie)
}

/// The clearing joins many corridors. This closes a gap wherever that ties an island of wall to the rest.
fn close_loops(maze: &mut Maze, clearing: &Clearing, random: &mut Random) {
    let mut pieces = Pieces::of(maze, |pos| maze.get(pos) != Square::Floor);
    let is_free_floor = |&pos: &Pos| maze.is_open(pos) && clearing.is_free(pos);
    let mut gaps: Vec<_> = maze.inside().positions().filter(is_free_floor).collect();
    random.shuffle(&mut gaps);
    for pos in gaps {
        for way in [Direction::North, Direction::East] {
            let [ahead, right, behind, left] = [0, 1, 2, 3].map(|turn| pos.step(way.turned(turn)));
            let is_gap = [ahead, behind].iter().all(|&end| maze.get(end) == Square::Floor)
                && !maze.is_open(left)
                && !maze.is_open(right);
            if is_gap && !pieces.are_joined(left, right) {
                maze.set(pos, Square::Wall);
                pieces.join(pos, left);
                pieces.join(pos, right);
            }
        }
    }
}

/// Blocks the shortest route and opens another way, until that is long enough.
fn lengthen(maze: &mut Maze, clearing: &Clearing, random: &mut Random) {
    let Some((start, exit)) = Markers::of(maze).ends() else { return };
    let (mut solver, wanted) = (Solver::new(), WINDING * maze.least_count(start, exit));
    for _ in 0..(LENGTHENING_BUDGET / maze.squares().len()).min(maze.squares().len()) {
        let Some([.., route]) = solver.routes(maze).filter(|[.., route]| route.squares() < wanted)
        else {
            return;
        };
        let blocked = route.step(random.below(route.squares())).pos;
        if !clearing.is_free(blocked) {
            continue;
        }
        let mut changed = maze.clone();
        changed.set(blocked, Square::Wall);
        // Sparing walls at random makes the new way open anywhere, not always at the first chance.
        let spared: Vec<_> = maze.squares().iter().map(|_| random.percent(70)).collect();
        let may_open = |pos| pos != blocked && clearing.is_free(pos);
        let is_chosen = |pos| may_open(pos) && !spared[maze.index(pos)];
        join_floor(&mut changed, is_chosen);
        join_floor(&mut changed, may_open);
        if solver.counts(&changed).shortest >= Some(route.squares()) {
            *maze = changed;
        }
    }
}

/// A gap of up to this many squares between two strokes is too narrow to hold any maze but stripes.
const NARROW_GAP: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Zone {
    Ink,
    /// The square lies between strokes, as inside a C.
    Hollow,
    /// The square lies beside the ink, on its outside.
    Margin,
    Free,
    Border,
}

/// The floor that a drawing needs around it to be made out.
struct Clearing {
    width: usize,
    zones: Vec<Zone>,
}

impl Clearing {
    /// Finds the clearing round a maze's drawing, which is the walls inside its border.
    pub fn of(maze: &Maze) -> Self {
        let inside = maze.inside();
        let zone = |pos| match (inside.contains(pos), maze.is_open(pos)) {
            (false, _) => Zone::Border,
            (true, false) => Zone::Ink,
            (true, true) => Zone::Free,
        };
        let mut clearing =
            Self { width: maze.width(), zones: maze.area().positions().map(zone).collect() };
        let mut strokes = Pieces::of(maze, |pos| zone(pos) == Zone::Ink);
        let rows = (inside.top..inside.bottom).map(|top| Area { top, bottom: top + 1, ..inside });
        let columns =
            (inside.left..inside.right).map(|left| Area { left, right: left + 1, ..inside });
        for line in rows.chain(columns) {
            let inked: Vec<_> = line.positions().filter(|&pos| zone(pos) == Zone::Ink).collect();
            for &[from, to] in inked.array_windows() {
                if from.distance(to) <= NARROW_GAP + 1 || strokes.are_joined(from, to) {
                    clearing.claim(Area::spanning(from, to), Zone::Hollow);
                }
            }
        }
        for pos in inside.positions().filter(|&pos| zone(pos) == Zone::Ink) {
            clearing.claim(Area::around(pos), Zone::Margin);
        }
        clearing
    }

    fn ground(&self, maze: Maze) -> Ground {
        Ground { free: Mask::of(maze.area(), |pos| self.is_free(pos)), maze }
    }

    fn claim(&mut self, area: Area, zone: Zone) {
        for pos in area.positions() {
            let here = &mut self.zones[pos.row * self.width + pos.col];
            if *here == Zone::Free {
                *here = zone;
            }
        }
    }

    pub fn zone(&self, pos: Pos) -> Zone {
        self.zones[pos.row * self.width + pos.col]
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.zone(pos) == Zone::Free
    }
}
