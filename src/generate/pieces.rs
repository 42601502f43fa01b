use crate::maze::{Maze, Pos};

/// Squares in groups that touch, if only at a corner.
pub struct Pieces {
    width: usize,
    /// Each square points towards the one that stands for its group.
    parents: Vec<u32>,
}

impl Pieces {
    pub fn of(maze: &Maze, is_part: impl Fn(Pos) -> bool) -> Self {
        let parents = (0..maze.squares().len() as u32).collect();
        let mut pieces = Self { width: maze.width(), parents };
        for pos in maze.area().positions().filter(|&pos| is_part(pos)) {
            for (down, right) in [(0, -1), (-1, -1), (-1, 0), (-1, 1)] {
                let earlier = pos.shifted(down, right);
                if maze.contains(earlier) && is_part(earlier) {
                    pieces.join(pos, earlier);
                }
            }
        }
        pieces
    }

    fn root(&mut self, pos: Pos) -> usize {
        let mut index = pos.row * self.width + pos.col;
        while self.parents[index] as usize != index {
            self.parents[index] = self.parents[self.parents[index] as usize];
            index = self.parents[index] as usize;
        }
        index
    }

    pub fn are_joined(&mut self, a: Pos, b: Pos) -> bool {
        self.root(a) == self.root(b)
    }

    pub fn join(&mut self, a: Pos, b: Pos) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a] = b as u32;
    }
}
