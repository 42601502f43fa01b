use super::{Editor, Stamp};
use crate::maze::{Area, Drawing, Maze, Pos, Spot, Transform};

/// A rectangle of squares, with those of them that are in the drawing.
#[derive(Clone, Debug)]
struct Cutting {
    squares: Maze,
    drawing: Drawing,
}

impl Cutting {
    fn of(editor: &Editor, at: Spot, size: Area) -> Self {
        let drawing = editor.entry().drawing.shifted(
            -at.row,
            -at.col,
            Area::of_size(size.width(), size.height()),
        );
        Self { squares: cut_out(editor.maze(), at, size), drawing }
    }

    fn lay(&self, editor: &mut Editor, at: Spot, reach: Area) {
        editor.lay(&self.squares, at, reach);
        let [covered, drawn] = [&Drawing::of_areas([self.squares.area()]), &self.drawing]
            .map(|it| it.shifted(at.row, at.col, reach));
        editor.set_drawing(editor.entry().drawing.without(&covered).with(&drawn));
    }
}

/// Squares that float over the maze, so that moving them on restores what they covered.
#[derive(Clone, Debug)]
struct Floating {
    region: Cutting,
    at: Spot,
    /// The squares that the region covers.
    beneath: Cutting,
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

    /// Lays `squares` on the maze, within the editor's open step. Their walls join the drawing.
    /// `reach` must not be empty.
    pub fn paste(editor: &mut Editor, squares: Maze, at: Spot, reach: Area) -> Self {
        let drawing = Drawing::of(squares.area(), |pos| !squares.is_open(pos));
        Self::put_down(editor, Cutting { squares, drawing }, at, reach)
    }

    fn put_down(editor: &mut Editor, region: Cutting, at: Spot, reach: Area) -> Self {
        let (size, beneath) =
            (region.squares.area(), Cutting::of(editor, at, region.squares.area()));
        region.lay(editor, at, reach);
        let last = at.shifted(size.height() as isize - 1, size.width() as isize - 1);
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
        let squares = Maze::from_fn(self.area.width(), self.area.height(), blank);
        let beneath = Cutting { squares, drawing: Drawing::default() };
        Floating { region: Cutting::of(editor, at, self.area), at, beneath, stamp: editor.stamp() }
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
        floating.beneath.lay(editor, floating.at, self.reach);
        Self::put_down(
            editor,
            floating.region.clone(),
            floating.at.shifted(down, right),
            self.reach,
        )
    }

    pub fn clear(&self, editor: &mut Editor) {
        let Floating { beneath, at, .. } = self.float(editor);
        beneath.lay(editor, at, self.reach);
    }

    pub fn transformed(&self, editor: &mut Editor, transform: Transform) -> Self {
        let Floating { region: Cutting { squares: region, drawing }, at, .. } = self.float(editor);
        let maze = editor.maze();
        let turned = match transform {
            Transform::Invert => Maze::from_fn(region.width(), region.height(), |pos| {
                let is_border = maze.is_border(pos.shifted(at.row, at.col));
                if is_border { region.get(pos) } else { region.get(pos).inverted() }
            }),
            _ => region.transformed(transform),
        };
        let drawing = drawing.rearranged(turned.area(), |pos| {
            transform.source(pos, region.width(), region.height())
        });
        self.clear(editor);
        Self::put_down(editor, Cutting { squares: turned, drawing }, at, self.reach)
    }
}
