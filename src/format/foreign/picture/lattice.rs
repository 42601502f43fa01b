//! Fitting evenly spaced cells, and the lines between them, to the edges of the walls.

use std::ops::Range;

use super::ink::Edges;
use crate::format::foreign::grid::common_divisor;
use crate::maze::{Area, MAX_SIDE, Size};

/// An edge is long if it runs along this share of a cell. The letters on the start and the exit
/// have shorter edges.
const LONG_EDGE: f32 = 0.75;
/// A cell's width and height may differ by this share.
const MOST_STRETCH: f32 = 0.06;
/// If another number of cells fits to within this many pixels of the best, neither can be trusted.
const CLEAR_LEAD: f32 = 0.2;
/// A cell is at least this many times as wide as a line that is only there to show the grid.
const CELL_TO_GRID_LINE: f32 = 3.0;

/// Where each square is in the picture.
pub struct Lattice {
    pub frame: Area,
    /// The pixels of each column, and of each row.
    pub bands: [Vec<Range<usize>>; 2],
    /// Whether every other band is a line between cells.
    pub has_thin_walls: bool,
    pub fit: Fit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// Every edge is on the side of a square.
    Exact,
    Near,
    /// The squares are oblong.
    Stretched,
}

/// Cells with a line between each two. A negative line has none outside the first and last cells.
#[derive(Clone, Copy)]
struct Rhythm {
    cells: usize,
    /// The distance from one cell to the next. Enlarged pictures seldom have a whole number of
    /// pixels to a cell.
    period: f32,
    line: f32,
}

impl Rhythm {
    fn new(length: usize, cells: usize, line: f32) -> Self {
        Self { cells, period: (length as f32 - line) / cells as f32, line }
    }

    fn cell(self) -> f32 {
        self.period - self.line.abs()
    }

    /// The distance, in pixels, that an edge may be from its place.
    fn slack(self) -> f32 {
        match self.cell() {
            6.0.. => 1.0 + self.cell() / 16.0,
            3.0.. => 0.8,
            _ => 0.01,
        }
    }

    /// The most that a long edge is out of place, if that is within the slack.
    fn error(self, edges: &[(usize, usize)]) -> Option<f32> {
        let off = |at: f32| (at - (at / self.period).round() * self.period).abs();
        let mut long =
            edges.iter().filter(|&&(_, length)| length as f32 >= self.cell() * LONG_EDGE);
        long.try_fold(0.0, |worst: f32, &(at, _)| {
            let error = off(at as f32).min(off(at as f32 - self.line));
            (error <= self.slack()).then_some(worst.max(error))
        })
    }

    fn bands(self, span: Range<usize>, with_lines: bool) -> Vec<Range<usize>> {
        let band = |from: f32, to: f32| {
            let start = (span.start + from.round() as usize).min(span.end - 1);
            start..(span.start + to.round() as usize).clamp(start + 1, span.end)
        };
        let mut bands = Vec::new();
        for index in 0..=self.cells {
            let at = index as f32 * self.period;
            if with_lines {
                bands.push(band(at, at + self.line));
            }
            if index < self.cells {
                bands.push(band(at + self.line.max(0.0), at + self.period + self.line.min(0.0)));
            }
        }
        bands
    }
}

impl Lattice {
    fn new(frame: Area, [across, down]: [Rhythm; 2], has_thin_walls: bool, fit: Fit) -> Self {
        let bands = [
            across.bands(frame.left..frame.right, has_thin_walls),
            down.bands(frame.top..frame.bottom, has_thin_walls),
        ];
        Self { frame, bands, has_thin_walls, fit }
    }

    /// The lattices that the edges allow. Those with plain squares come first.
    pub fn fitting(frame: Area, edges: &[Edges; 2]) -> Vec<Self> {
        let mut lattices = Vec::new();
        let widths = line_widths(edges);
        let exact = widths.iter().filter_map(|&line| Some((exact(edges, line)?, Fit::Exact)));
        let near = widths.iter().filter_map(|&line| Some((coarsest(edges, line)?, Fit::Near)));
        for (rhythms, fit) in exact.chain(near) {
            let line = rhythms[0].line;
            let is_grid_line = line.abs() * CELL_TO_GRID_LINE <= rhythms[0].cell();
            lattices.extend(is_grid_line.then(|| Self::new(frame, rhythms, false, fit)));
            lattices.extend((line > 0.0).then(|| Self::new(frame, rhythms, true, fit)));
        }
        if let [Some(across), Some(down)] = edges.each_ref().map(|edges| coarsest_along(edges)) {
            lattices.push(Self::new(frame, [across, down], false, Fit::Stretched));
        }
        let mut distinct = Vec::<Self>::new();
        for lattice in lattices {
            let has_room = lattice.bands.iter().all(|it| (3..=MAX_SIDE).contains(&it.len()));
            if has_room && distinct.iter().all(|other| other.bands != lattice.bands) {
                distinct.push(lattice);
            }
        }
        distinct
    }

    /// The lattices with this many squares, whatever the edges are.
    pub fn of_size(frame: Area, edges: &[Edges; 2], size: Size) -> Vec<Self> {
        let rhythms = |cells: [usize; 2], line| {
            [0, 1].map(|it| Rhythm::new(edges[it].len(), cells[it], line))
        };
        let mut lattices =
            vec![Self::new(frame, rhythms([size.width, size.height], 0.0), false, Fit::Near)];
        if size.width % 2 == 1 && size.height % 2 == 1 && size.width.min(size.height) > 1 {
            let cells = [size.width / 2, size.height / 2];
            let lines = line_widths(edges).into_iter().filter(|&line| line > 0.0);
            let thin = lines.map(|line| rhythms(cells, line));
            let thin = thin.filter(|rhythms| rhythms.iter().all(|it| it.cell() >= 1.0));
            lattices.extend(thin.map(|rhythms| Self::new(frame, rhythms, true, Fit::Near)));
        }
        lattices
    }

    pub fn size(&self) -> Size {
        Size { width: self.bands[0].len(), height: self.bands[1].len() }
    }

    /// The widths of the first two columns, in pixels.
    pub fn first_widths(&self) -> [usize; 2] {
        [0, 1].map(|column| self.bands[0].get(column).map_or(0, Range::len))
    }
}

/// The widths that a line between cells may have: none, the border's, and the narrowest band's.
fn line_widths(edges: &[Edges; 2]) -> Vec<f32> {
    let long = |axis: usize| {
        let least = edges[1 - axis].len().div_ceil(4);
        (0..edges[axis].len()).filter(|&at| edges[axis][at] >= least).collect::<Vec<_>>()
    };
    let long = [long(0), long(1)];
    let border = long.iter().filter_map(|places| places.first()).min().map(|&it| it as f32);
    let bands = long.iter().flat_map(|places| places.windows(2)).map(|pair| pair[1] - pair[0]);
    let narrowest = bands.min().map(|it| it as f32);
    let mut widths = vec![0.0];
    widths.extend(border);
    let first = edges.iter().filter_map(|edges| edges.iter().position(|&it| it > 0)).min();
    widths.extend(first.map(|it| it as f32));
    widths.extend(narrowest);
    widths.extend(narrowest.map(|it| -it));
    widths.dedup();
    widths
}

/// The fewest square cells on whose sides every long edge lies.
fn coarsest(edges: &[Edges; 2], line: f32) -> Option<[Rhythm; 2]> {
    let lengths = edges.each_ref().map(Vec::len);
    let found = edges.each_ref().map(|edges| places(edges));
    let longest = lengths[0].max(lengths[1]);
    let fit = |cells: usize| {
        let wanted = Rhythm::new(longest, cells, line).period;
        let cells =
            lengths.map(|length| ((length as f32 - line) / wanted).round().max(1.0) as usize);
        let rhythms = [0, 1].map(|axis| Rhythm::new(lengths[axis], cells[axis], line));
        let stretch = (rhythms[0].period - rhythms[1].period).abs();
        if stretch > wanted * MOST_STRETCH || rhythms.iter().any(|it| it.cell() < 1.0) {
            return None;
        }
        Some((rhythms[0].error(&found[0])?.max(rhythms[1].error(&found[1])?) + stretch, rhythms))
    };
    best_fit(if line > 0.0 { 1 } else { 3 }..longest.min(MAX_SIDE) + 1, fit)
}

/// Does what [`coarsest`] does, for one axis by itself.
fn coarsest_along(edges: &[usize]) -> Option<Rhythm> {
    let found = places(edges);
    best_fit(3..(edges.len() / 3).min(MAX_SIDE) + 1, |cells| {
        let rhythm = Rhythm::new(edges.len(), cells, 0.0);
        Some((rhythm.error(&found)?, rhythm))
    })
}

/// Finds the best fit near the fewest cells that fit. With few edges, a slightly wrong number is
/// within the slack too.
fn best_fit<T: Copy>(cells: Range<usize>, fit: impl Fn(usize) -> Option<(f32, T)>) -> Option<T> {
    let fewest = cells.clone().find(|&cells| fit(cells).is_some())?;
    let mut fits: Vec<_> =
        (fewest..cells.end.min(fewest + fewest / 3 + 1)).filter_map(fit).collect();
    fits.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (error, best) = fits[0];
    let is_clear = error == 0.0 || fits.get(1).is_none_or(|second| second.0 - error > CLEAR_LEAD);
    is_clear.then_some(best)
}

/// Where each edge is, and its length.
fn places(edges: &[usize]) -> Vec<(usize, usize)> {
    edges.iter().copied().enumerate().filter(|&(_, length)| length > 0).collect()
}

/// The largest whole number of pixels to a cell that leaves no edge out of place.
fn exact(edges: &[Edges; 2], line: f32) -> Option<[Rhythm; 2]> {
    let spans = edges.each_ref().map(|edges| edges.len().saturating_add_signed(-line as isize));
    let found = edges.each_ref().map(|edges| places(edges));
    let fits = |&period: &usize| {
        let is_in_place =
            |at: isize| [at, at - line as isize].iter().any(|it| it % period as isize == 0);
        found.iter().flatten().all(|&(at, _)| is_in_place(at as isize))
    };
    let longest = common_divisor(spans[0], spans[1]);
    let mut periods = (line.abs() as usize + 1..=longest).rev();
    let period = periods.find(|&it| longest.is_multiple_of(it) && fits(&it))?;
    Some([0, 1].map(|axis| Rhythm::new(edges[axis].len(), (spans[axis] / period).max(1), line)))
}
