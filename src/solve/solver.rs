use super::rules::{self, Markers};
use super::{Counts, Report, Route, RouteKind, Routes};
use crate::maze::{Direction, Maze, Pos, Square};

/// Quarter turns clockwise that each hand tries, in order.
const LEFT_HAND: [usize; 4] = [3, 0, 1, 2];
const RIGHT_HAND: [usize; 4] = [1, 0, 3, 2];

/// A follower's move for each heading (high bits) and set of open ways (low four bits).
type Turns = [Direction; 64];
const TURNS: [Turns; 2] = [turns(LEFT_HAND), turns(RIGHT_HAND)];

const fn turns(order: [usize; 4]) -> Turns {
    let mut table = [Direction::North; 64];
    let mut entry = 0;
    while entry < 64 {
        let heading = Direction::ALL[entry / 16];
        let mut choice = 0;
        while choice < 3 && entry & (1 << heading.turned(order[choice]) as usize) == 0 {
            choice += 1;
        }
        table[entry] = heading.turned(order[choice]);
        entry += 1;
    }
    table
}

/// Finds counts and routes. Keep one for many mazes: it reuses its memory.
#[derive(Debug, Default)]
pub struct Solver {
    markers: Markers,
    /// Squares in a row of the grids below, which have a ring of wall around the maze.
    stride: usize,
    /// 1 on open squares that the search has not reached.
    unseen: Vec<u8>,
    /// For each square, a bit for each direction that is open.
    ways: Vec<u8>,
    /// The squares that the search reached, nearest first.
    queue: Vec<u32>,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Every count that exists, also for a draft that breaks rules.
    pub fn counts(&mut self, maze: &Maze) -> Counts {
        let Some((start, exit)) = self.load(maze) else { return Counts::default() };
        let heading = first_heading(maze, start);
        let [left, right] = TURNS.each_ref().map(|t| self.follow(t, start, heading, exit, |_| {}));
        Counts { left, right, shortest: self.search(start, Some(exit), |_| {}) }
    }

    /// One count, for a search that needs no more.
    pub(crate) fn count(&mut self, maze: &Maze, kind: RouteKind) -> Option<usize> {
        let (start, exit) = self.load(maze)?;
        match TURNS.get(kind as usize) {
            Some(turns) => self.follow(turns, start, first_heading(maze, start), exit, |_| {}),
            None => self.search(start, Some(exit), |_| {}),
        }
    }

    /// The counts, and every rule that the maze breaks.
    pub fn examine(&mut self, maze: &Maze) -> Report {
        let counts = self.counts(maze);
        let violations = rules::violations(maze, &self.markers, counts.shortest.is_some());
        Report { counts, violations }
    }

    /// The three routes, if there is exactly one S and one E.
    pub(crate) fn routes(&mut self, maze: &Maze) -> Option<Routes> {
        let (start, exit) = self.load(maze)?;
        let heading = first_heading(maze, start);
        let [left, right] = TURNS.each_ref().map(|turns| {
            let mut moves = Vec::new();
            let count = self.follow(turns, start, heading, exit, |way| moves.push(way));
            Route::new(start, moves, count.is_some())
        });
        Some([left, right, self.shortest_route(start, exit)])
    }

    /// For each square, the moves from `from` plus one; 0 where it cannot be reached.
    pub(crate) fn distances(&mut self, maze: &Maze, from: Pos) -> Vec<u32> {
        self.load_walls(maze);
        let (mut distances, mut distance) = (vec![0; maze.squares().len()], 0);
        let stride = self.stride as u32;
        self.search(from, None, |ring| {
            distance += 1;
            for &cell in ring {
                let pos = Pos::new((cell / stride - 1) as usize, (cell % stride - 1) as usize);
                distances[maze.index(pos)] = distance;
            }
        });
        distances
    }

    fn load(&mut self, maze: &Maze) -> Option<(Pos, Pos)> {
        self.markers.locate(maze);
        let ends = self.markers.ends()?;
        self.load_walls(maze);
        Some(ends)
    }

    fn load_walls(&mut self, maze: &Maze) {
        let stride = maze.width() + 2;
        let cells = stride * (maze.height() + 2);
        self.stride = stride;
        self.unseen.clear();
        self.unseen.resize(cells, 0);
        for (open, row) in self.unseen[stride + 1..].chunks_mut(stride).zip(maze.rows()) {
            for (open, &square) in open.iter_mut().zip(row) {
                *open = u8::from(square != Square::Wall);
            }
        }
        self.ways.resize(cells, 0);
        let from = |offset: usize| &self.unseen[offset..];
        let around =
            from(0).iter().zip(from(stride + 1)).zip(from(2 * stride)).zip(from(stride - 1));
        for (ways, (((north, east), south), west)) in self.ways[stride..].iter_mut().zip(around) {
            *ways = north | east << 1 | south << 2 | west << 3;
        }
    }

    fn cell(&self, pos: Pos) -> usize {
        (pos.row + 1) * self.stride + pos.col + 1
    }

    /// What each direction adds to a cell, wrapping.
    fn offsets(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), 1, self.stride, usize::MAX]
    }

    fn follow(
        &self,
        turns: &Turns,
        start: Pos,
        heading: Direction,
        exit: Pos,
        mut moved: impl FnMut(Direction),
    ) -> Option<usize> {
        let (start, exit, offsets) = (self.cell(start), self.cell(exit), self.offsets());
        if self.ways[start] == 0 {
            return None;
        }
        let turn = |heading: Direction, cell: usize| {
            turns[heading as usize * 16 + usize::from(self.ways[cell] & 15)]
        };
        let first_move = turn(heading, start);
        let (mut cell, mut way, mut count) = (start, first_move, 1);
        loop {
            moved(way);
            cell = cell.wrapping_add(offsets[way as usize]);
            count += 1;
            if cell == exit {
                return Some(count);
            }
            way = turn(way, cell);
            // Each move has one move before it, so a walk that never arrives comes back to its first.
            if cell == start && way == first_move {
                return None;
            }
        }
    }

    /// Breadth-first search, which gives `ring` the cells at each distance in turn.
    /// Returns the squares from `from` to `goal`.
    fn search(
        &mut self,
        from: Pos,
        goal: Option<Pos>,
        mut ring: impl FnMut(&[u32]),
    ) -> Option<usize> {
        let (from, goal, offsets) =
            (self.cell(from), goal.map(|pos| self.cell(pos)), self.offsets());
        if self.queue.len() < self.unseen.len() {
            self.queue = vec![0; self.unseen.len()];
        }
        let (queue, unseen) = (&mut self.queue[..], &mut self.unseen[..]);
        queue[0] = from as u32;
        unseen[from] = 0;
        let (mut head, mut tail, mut count) = (0, 1, 1);
        while head < tail {
            ring(&queue[head..tail]);
            if goal.is_some_and(|goal| unseen[goal] == 0) {
                return Some(count);
            }
            let ring_end = tail;
            for index in head..ring_end {
                let cell = queue[index] as usize;
                // Always write, and keep the entry only if it is new: walls defeat branch prediction.
                for offset in offsets {
                    let next = cell.wrapping_add(offset);
                    queue[tail] = next as u32;
                    tail += usize::from(std::mem::take(&mut unseen[next]));
                }
            }
            head = ring_end;
            count += 1;
        }
        None
    }

    fn shortest_route(&mut self, start: Pos, exit: Pos) -> Route {
        // Neighbours' distances differ by one, so the distance modulo 3 tells nearer from farther.
        let mut phases = vec![u8::MAX; self.ways.len()];
        let mut phase = 2;
        let count = self.search(exit, Some(start), |ring| {
            phase = (phase + 1) % 3;
            ring.iter().for_each(|&cell| phases[cell as usize] = phase);
        });
        let (mut cell, mut heading, offsets) = (self.cell(start), Direction::North, self.offsets());
        let mut moves = Vec::new();
        for _ in 1..count.unwrap_or(0) {
            phase = (phase + 2) % 3;
            let nearer =
                |way: &Direction| phases[cell.wrapping_add(offsets[*way as usize])] == phase;
            // Straight on comes first, so that the route crosses a room in few strokes.
            heading =
                [0, 1, 3, 2].map(|q| heading.turned(q)).into_iter().find(nearer).unwrap_or(heading);
            cell = cell.wrapping_add(offsets[heading as usize]);
            moves.push(heading);
        }
        Route::new(start, moves, count.is_some())
    }
}

/// Into the maze from a side; otherwise towards the first open neighbour.
pub fn first_heading(maze: &Maze, start: Pos) -> Direction {
    let first_open = || Direction::ALL.into_iter().find(|&way| maze.is_open(start.step(way)));
    maze.side_of(start).map(Direction::opposite).or_else(first_open).unwrap_or(Direction::North)
}
