//! How many mazes go on a page, and in how many columns. Lengths are in points.

use super::figure::squares;
use super::paper::PageSetup;
use super::wrapping::wrapped;
use crate::format::Entry;

/// A square of this size is about 4 mm wide, which a pencil can pass through twice.
const LEGIBLE_SQUARE: f32 = 11.0;
const LARGEST_SQUARE: f32 = 34.0;
/// With more columns than this, the blanks are too short to write in.
const LEGIBLE_COLUMNS: usize = 2;
const MOST_COLUMNS: usize = 4;
const GUTTER: f32 = 22.0;
const BELOW_HEADER: f32 = 108.0;
pub const CAPTION_HEIGHT: f32 = 22.0;
pub const ANSWERS_HEIGHT: f32 = 32.0;
pub const NOTE_SIZE: f32 = 9.0;
pub const NOTE_LINE: f32 = 12.0;

/// A page's mazes, in cells of one size.
pub struct Grid<'a> {
    pub entries: &'a [Entry],
    columns: usize,
    pub cell_width: f32,
    cell_height: f32,
}

impl<'a> Grid<'a> {
    /// The pages that `entries` fill.
    pub fn pages(mut entries: &'a [Entry], setup: PageSetup) -> Vec<Self> {
        let mut pages = Vec::new();
        while !entries.is_empty() {
            let page = Self::first_page(entries, setup);
            entries = &entries[page.entries.len()..];
            pages.push(page);
        }
        pages
    }

    fn first_page(entries: &'a [Entry], setup: PageSetup) -> Self {
        if let Some(count) = setup.per_page {
            return Self::roomiest(&entries[..count.clamp(1, entries.len())], MOST_COLUMNS, setup);
        }
        let fuller = (2..=entries.len().min(PageSetup::MOST_PER_PAGE))
            .map(|count| Self::roomiest(&entries[..count], LEGIBLE_COLUMNS, setup))
            .take_while(|grid| grid.is_legible() && grid.has_whole_notes());
        fuller.last().unwrap_or_else(|| Self::new(&entries[..1], 1, setup))
    }

    /// The grid whose columns make the squares largest. In a tie, the fewest columns win.
    fn roomiest(entries: &'a [Entry], most_columns: usize, setup: PageSetup) -> Self {
        let mut best = Self::new(entries, 1, setup);
        for columns in 2..=most_columns.min(entries.len()) {
            let grid = Self::new(entries, columns, setup);
            if grid.smallest_square() > best.smallest_square() {
                best = grid;
            }
        }
        best
    }

    fn new(entries: &'a [Entry], columns: usize, PageSetup { paper, .. }: PageSetup) -> Self {
        Self {
            entries,
            columns,
            cell_width: (paper.width() + GUTTER) / columns as f32 - GUTTER,
            cell_height: (paper.bottom() - BELOW_HEADER) / entries.len().div_ceil(columns) as f32,
        }
    }

    /// The top left corner of a cell, measured from the left margin and the top of the paper.
    pub fn corner(&self, place: usize) -> (f32, f32) {
        let (row, column) = (place / self.columns, place % self.columns);
        (column as f32 * (self.cell_width + GUTTER), BELOW_HEADER + row as f32 * self.cell_height)
    }

    /// The height that a cell leaves for a maze and its notes.
    fn room(&self) -> f32 {
        self.cell_height - CAPTION_HEIGHT - ANSWERS_HEIGHT
    }

    fn most_note_lines(&self) -> usize {
        (self.room() / 2.0 / NOTE_LINE) as usize
    }

    fn all_note_lines(&self, entry: &'a Entry) -> impl Iterator<Item = &'a str> + use<'a> {
        wrapped(&entry.notes, self.cell_width / NOTE_SIZE)
    }

    /// As many lines of a maze's notes as fit in its cell.
    pub fn note_lines(&self, entry: &'a Entry) -> Vec<&'a str> {
        self.all_note_lines(entry).take(self.most_note_lines()).collect()
    }

    /// The side of one square.
    pub fn square(&self, entry: &'a Entry) -> f32 {
        let size = squares(&entry.maze);
        let height = self.room() - self.note_lines(entry).len() as f32 * NOTE_LINE;
        (self.cell_width / size.x).min(height.max(1.0) / size.y).min(LARGEST_SQUARE)
    }

    fn smallest_square(&self) -> f32 {
        self.entries.iter().map(|entry| self.square(entry)).fold(LARGEST_SQUARE, f32::min)
    }

    pub fn is_legible(&self) -> bool {
        self.smallest_square() >= LEGIBLE_SQUARE
    }

    pub fn has_whole_notes(&self) -> bool {
        self.entries
            .iter()
            .all(|entry| self.all_note_lines(entry).nth(self.most_note_lines()).is_none())
    }
}

#[test]
fn a_page_takes_as_many_mazes_as_stay_legible_or_as_asked() {
    let pages = |sizes: &[(usize, usize)], notes: &str, per_page| {
        let entry = |&(width, height): &(usize, usize)| Entry {
            notes: notes.into(),
            ..crate::maze::Maze::room(width, height).into()
        };
        let entries: Vec<_> = sizes.iter().map(entry).collect();
        let pages = Grid::pages(&entries, PageSetup { per_page, ..PageSetup::default() });
        pages.iter().map(|page| page.entries.len()).collect::<Vec<_>>()
    };
    assert_eq!(pages(&[(11, 9); 9], "", None), [8, 1]);
    assert_eq!(pages(&[(21, 15); 7], "", None), [6, 1]);
    assert_eq!(pages(&[(21, 15); 7], "Mind\nthe\ngap", None), [4, 3]);
    assert_eq!(pages(&[(11, 9), (11, 9), (40, 40), (99, 99)], "", None), [2, 1, 1]);
    assert_eq!(pages(&[(40, 40); 5], "", Some(3)), [3, 2]);
}
