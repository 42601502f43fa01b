use super::follower::{Follower, Moves, first_heading};
use super::rules::{self, Markers};
use super::{Breach, Counts, Inspection, Report, Route, RouteKind, Routes, Violation};
use crate::language::Fact;
use crate::maze::{Direction, Maze, Pos, Square};

const SMALLEST_QUEUE: usize = 2048;

/// Finds counts and routes. Keep one for many mazes: it reuses its memory.
#[derive(Debug, Default)]
pub struct Solver {
    markers: Markers,
    /// The length of a row in the grids below, which have a ring of wall around the maze.
    stride: usize,
    /// This grid has 1 on each open square that the search has not reached.
    unseen: Vec<u8>,
    /// Each square of this grid has a bit for each direction that is open.
    ways: Vec<u8>,
    /// The squares that the search has still to look round, nearest first.
    queue: Vec<u32>,
    /// The followers' tables, which are made for the current `stride`.
    moves: Option<Box<[Moves; 2]>>,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Every count that exists, also for a draft that breaks rules.
    pub fn counts(&mut self, maze: &Maze) -> Counts {
        let Some((start, exit)) = self.load(maze) else { return Counts::default() };
        let [left, right] =
            self.followers(maze, start, exit).map_or([None; 2], Follower::finish_both);
        Counts { left, right, shortest: self.search(start, Some(exit), |_, _| {}) }
    }

    /// One count, for a search that needs no more.
    pub(crate) fn count(&mut self, maze: &Maze, kind: RouteKind) -> Option<usize> {
        let (start, exit) = self.load(maze)?;
        match kind {
            RouteKind::Shortest => self.search(start, Some(exit), |_, _| {}),
            hand => {
                self.followers(maze, start, exit)?.into_iter().nth(hand as usize)?.finish(|_| {})
            }
        }
    }

    /// The counts, and every rule that the maze breaks.
    pub fn examine(&mut self, maze: &Maze) -> Report {
        let Inspection { counts, breaches } = self.inspect(maze);
        let worded = |Breach { rule, at, fault }| Violation {
            rule,
            at,
            message: fault.message().to_string(),
        };
        Report { counts, violations: breaches.into_iter().map(worded).collect() }
    }

    pub(crate) fn inspect(&mut self, maze: &Maze) -> Inspection {
        let counts = self.counts(maze);
        let breaches = rules::breaches(maze, &self.markers, counts.shortest.is_some());
        Inspection { counts, breaches }
    }

    /// The three routes, if there is exactly one S and one E.
    pub(crate) fn routes(&mut self, maze: &Maze) -> Option<Routes> {
        let (start, exit) = self.load(maze)?;
        let followers =
            self.followers(maze, start, exit).map_or([None, None], |both| both.map(Some));
        let [left, right] = followers.map(|follower| {
            let mut moves = Vec::new();
            let count = follower.and_then(|follower| follower.finish(|way| moves.push(way)));
            Route::new(start, moves, count.is_some())
        });
        Some([left, right, self.shortest_route(start, exit)])
    }

    /// Gives each square the number of moves from `from`, plus one. A square that cannot be reached gets 0.
    pub(crate) fn distances(&mut self, maze: &Maze, from: Pos) -> Vec<u32> {
        self.load_walls(maze);
        let (mut distances, stride) = (vec![0; maze.squares().len()], self.stride as u32);
        self.search(from, None, |cell, count| {
            let pos = Pos::new((cell / stride - 1) as usize, (cell % stride - 1) as usize);
            distances[maze.index(pos)] = count as u32;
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
        if std::mem::replace(&mut self.stride, stride) != stride {
            self.moves = None;
        }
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

    /// The left and the right follower, standing on S. There are none if S is walled in.
    fn followers(&mut self, maze: &Maze, start: Pos, exit: Pos) -> Option<[Follower<'_>; 2]> {
        let (ends, heading, offsets) =
            ([start, exit].map(|pos| self.cell(pos)), first_heading(maze, start), self.offsets());
        let moves = self.moves.get_or_insert_with(|| Box::new(Moves::of_both_hands(offsets)));
        (self.ways[ends[0]] != 0)
            .then(|| moves.each_ref().map(|moves| Follower::new(moves, &self.ways, ends, heading)))
    }

    /// Breadth-first search, which gives `visit` each cell with its count, nearest first. Returns the count of `goal`.
    fn search(
        &mut self,
        from: Pos,
        goal: Option<Pos>,
        mut visit: impl FnMut(u32, usize),
    ) -> Option<usize> {
        let (from, goal, stride) =
            (self.cell(from), goal.map_or(0, |pos| self.cell(pos)), self.stride);
        self.queue.resize(self.queue.len().max(SMALLEST_QUEUE), 0);
        let (mut queue, unseen) = (&mut self.queue[..], &mut self.unseen[..]);
        queue[0] = from as u32;
        unseen[from] = 0;
        let (mut head, mut tail, mut ring_end, mut count) = (0, 1, 1, 1);
        // Walls defeat branch prediction, so nothing in here branches on them.
        while head < tail {
            let cell = queue[head] as usize;
            visit(cell as u32, count);
            if cell == goal {
                return Some(count);
            }
            // Only the frontier is kept, which is far smaller than the maze.
            if tail + 4 > queue.len() {
                queue.copy_within(head..tail, 0);
                (tail, ring_end, head) = (tail - head, ring_end - head, 0);
                self.queue.resize(self.queue.len().max(4 * tail), 0);
                queue = &mut self.queue[..];
            }
            // Every neighbour is written, and kept only if it is new.
            let (slots, mut kept) = (&mut queue[tail..tail + 4], 0);
            for next in [cell - stride, cell + 1, cell + stride, cell - 1] {
                slots[kept % 4] = next as u32;
                kept += usize::from(std::mem::take(&mut unseen[next]));
            }
            (head, tail) = (head + 1, tail + kept);
            count += usize::from(head == ring_end);
            ring_end = std::hint::select_unpredictable(head == ring_end, tail, ring_end);
        }
        None
    }

    fn shortest_route(&mut self, start: Pos, exit: Pos) -> Route {
        // Neighbours' distances differ by one, so the distance modulo 3 tells nearer from farther.
        let mut phases = vec![u8::MAX; self.ways.len()];
        let count =
            self.search(exit, Some(start), |cell, count| phases[cell as usize] = (count % 3) as u8);
        let mut phase = phases[self.cell(start)];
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
