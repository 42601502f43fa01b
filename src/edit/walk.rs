use crate::maze::{Direction, Maze, Pos, Square};
use crate::solve::Route;

/// The user's own way through a maze.
pub struct Walk {
    start: Pos,
    moves: Vec<Direction>,
    pub pos: Pos,
}

impl Walk {
    pub fn new(maze: &Maze) -> Option<Self> {
        maze.find(Square::Start).next().map(|start| Self { start, moves: Vec::new(), pos: start })
    }

    /// Walls stop the walker, and so does reaching E.
    pub fn go(&mut self, maze: &Maze, way: Direction) {
        if maze.get(self.pos) != Square::Exit && maze.is_open(self.pos.step(way)) {
            self.pos = self.pos.step(way);
            self.moves.push(way);
        }
    }

    pub fn take_back(&mut self) {
        if let Some(way) = self.moves.pop() {
            self.pos = self.pos.step(way.opposite());
        }
    }

    pub fn route(&self, maze: &Maze) -> Route {
        Route::new(self.start, self.moves.clone(), maze.get(self.pos) == Square::Exit)
    }
}
