use super::{Editor, Stamp};
use crate::maze::{Area, Maze, Pos, Spot, Transform};

/// Squares that float over the maze, so that moving them on restores what they covered.
#[derive(Clone, Debug)]
struct Floating {
    region: Maze,
    at: Spot,
    /// The squares that the region covers.
    beneath: Maze,
    /// The squares float only until the maze is changed in some other way.
    stamp: Stamp,
}

/// A part of the maze. Its area is never empty.
#[derive(Clone, Debug)]
pub struct Selection {
    pub area: Area,
    /// The squares that the selection may change, wherever it is moved.
    reach: Area,
    floating: Option<Floating>,
}

fn cut_out(maze: &Maze, at: Spot, size: Area) -> Maze {
    Maze::from_fn(size.width(), size.height(), |pos| maze.get(pos.shifted(at.row, at.col)))
}

impl Selection {
    /// Selects the part of `area` that is in reach. It returns `None` if there is no such part.
    pub fn new(area: Area, reach: Area) -> Option<Self> {
        let area = area.intersection(reach);
        (!area.is_empty()).then_some(Self { area, reach, floating: None })
    }

    fn corner(&self) -> Spot {
        Pos::new(self.area.top, self.area.left).into()
    }

    pub fn copy(&self, maze: &Maze) -> Maze {
        cut_out(maze, self.corner(), self.area)
    }

    /// Lays `region` on the maze, within the editor's open step. `reach` must not be empty.
    pub fn paste(editor: &mut Editor, region: Maze, at: Spot, reach: Area) -> Self {
        let beneath = cut_out(editor.maze(), at, region.area());
        editor.lay(&region, at, reach);
        let last = at.shifted(region.height() as isize - 1, region.width() as isize - 1);
        let [first, last] = [at, last].map(|spot| reach.nearest(spot.clamped(editor.maze())));
        let floating = Some(Floating { region, at, beneath, stamp: editor.stamp() });
        Self { area: Area::spanning(first, last), reach, floating }
    }

    fn float(&self, editor: &Editor) -> Floating {
        let (maze, at) = (editor.maze(), self.corner());
        if let Some(floating) = &self.floating
            && floating.stamp == editor.stamp()
        {
            return floating.clone();
        }
        let blank = |pos: Pos| maze.blank(pos.shifted(at.row, at.col));
        let beneath = Maze::from_fn(self.area.width(), self.area.height(), blank);
        Floating { region: self.copy(maze), at, beneath, stamp: editor.stamp() }
    }

    /// Lifts the squares off the maze, so that [`Self::moved`] can carry them.
    pub fn lifted(self, editor: &Editor) -> Self {
        Self { floating: Some(self.float(editor)), ..self }
    }

    pub fn moved(&self, editor: &mut Editor, down: isize, right: isize) -> Self {
        let Some(floating) = &self.floating else { return self.clone() };
        if (down, right) == (0, 0) {
            let floating = Some(Floating { stamp: editor.stamp(), ..floating.clone() });
            return Self { floating, ..*self };
        }
        editor.lay(&floating.beneath, floating.at, self.reach);
        Self::paste(editor, floating.region.clone(), floating.at.shifted(down, right), self.reach)
    }

    pub fn clear(&self, editor: &mut Editor) {
        let Floating { beneath, at, .. } = self.float(editor);
        editor.lay(&beneath, at, self.reach);
    }

    pub fn transformed(&self, editor: &mut Editor, transform: Transform) -> Self {
        let Floating { region, at, .. } = self.float(editor);
        let maze = editor.maze();
        let turned = match transform {
            Transform::Invert => Maze::from_fn(region.width(), region.height(), |pos| {
                let is_border = maze.is_border(pos.shifted(at.row, at.col));
                if is_border { region.get(pos) } else { region.get(pos).inverted() }
            }),
            _ => region.transformed(transform),
        };
        self.clear(editor);
        Self::paste(editor, turned, at, self.reach)
    }
}
