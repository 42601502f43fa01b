use crate::maze::{Direction, Maze, Pos, Square};
use crate::solve::Route;

/// The user's own way through a maze.
pub struct Walk {
    start: Pos,
    moves: Vec<Direction>,
    route: Route,
    pub pos: Pos,
}

impl Walk {
    pub fn new(maze: &Maze) -> Option<Self> {
        maze.find(Square::Start).next().map(|start| Self {
            start,
            moves: Vec::new(),
            route: Route::new(start, Vec::new(), false),
            pos: start,
        })
    }

    /// Takes one step. Walls stop the walker, and so does reaching E.
    pub fn go(&mut self, maze: &Maze, way: Direction) {
        if maze.get(self.pos) != Square::Exit && maze.is_open(self.pos.step(way)) {
            self.pos = self.pos.step(way);
            self.moves.push(way);
            self.retrace(maze.get(self.pos) == Square::Exit);
        }
    }

    pub fn take_back(&mut self) {
        if let Some(way) = self.moves.pop() {
            self.pos = self.pos.step(way.opposite());
            self.retrace(false);
        }
    }

    fn retrace(&mut self, arrives: bool) {
        self.route = Route::new(self.start, self.moves.clone(), arrives);
    }

    pub fn route(&self) -> &Route {
        &self.route
    }
}
