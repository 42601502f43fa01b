//! Mazes for print, with blanks or with their routes, and how many go on a page. Lengths are in points.

use super::Palette;
use super::artwork::{FigureStyle, Look};
use super::drawing::{Point, Surface as _};
use super::figure::{draw_answers, draw_maze, heading, squares};
use super::paper::{BODY, NAME_WIDTH, PageSetup, TITLE_LINE, at};
use super::svg::{HEADING, Svg, TextStyle, wrapped};
use crate::format::{Document, Entry};
use crate::language::{Language, Message, message, say};

/// The row of answers needs this width at its full size.
const ANSWERS_WIDTH: f32 = 360.0;

/// A worksheet, or with routes its answer key.
#[derive(Clone, Copy)]
pub struct Handout<'a> {
    pub document: &'a Document,
    /// The student whose sheet it is. Without an owner, the sheet has a blank for a name.
    pub owner: Option<&'a str>,
    /// These words stand above the mazes on the first page, such as a due date and instructions.
    pub preface: &'a str,
    /// Whether each route is drawn, in the order of `RouteKind`.
    pub routes: [bool; 3],
    pub setup: PageSetup,
    pub look: Look,
    pub language: Language,
}

impl<'a> Handout<'a> {
    pub fn pages(self) -> impl Iterator<Item = Svg> + use<'a> {
        let grids = self.grids();
        let (pages, mut index) = (grids.len(), 0);
        (1..).zip(grids).map(move |(number, grid)| {
            let mut svg = self.blank_page(number, pages);
            for place in 0..grid.entries.len() {
                self.draw_exercise(&mut svg, &grid, place, index);
                index += 1;
            }
            svg
        })
    }

    /// What will not print well.
    pub fn warnings(self) -> Vec<Message> {
        let grids = self.grids();
        let mut warnings = Vec::new();
        if grids.iter().any(|grid| grid.entries.len() > 1 && !grid.is_legible()) {
            warnings.push(message!("worksheet-crowded"));
        } else if self.owner.is_some() && !grids.iter().all(Grid::is_legible) {
            warnings.push(message!("worksheet-large-mazes"));
        }
        let is_preface_cut = self.all_preface_lines().count() > MOST_PREFACE_LINES;
        if is_preface_cut || !grids.iter().all(Grid::has_whole_notes) {
            warnings.push(message!("worksheet-notes-cut"));
        }
        warnings
    }

    fn grids(self) -> Vec<Grid<'a>> {
        let first_top = BELOW_HEADER + self.preface_lines().count() as f32 * HEADER_LINE;
        Grid::pages(&self.document.mazes, self.setup, first_top)
    }

    fn all_preface_lines(self) -> impl Iterator<Item = &'a str> {
        wrapped(self.preface, self.setup.paper.width() / BODY.size)
    }

    fn preface_lines(self) -> impl Iterator<Item = &'a str> {
        self.all_preface_lines().take(MOST_PREFACE_LINES)
    }

    fn style(self) -> FigureStyle {
        let Self { routes, look, language, .. } = self;
        FigureStyle {
            routes,
            look,
            has_plain_routes: false,
            is_crowded: false,
            palette: &Palette::PRINT,
            language,
        }
    }

    fn blank_page(self, number: usize, pages: usize) -> Svg {
        let (language, paper) = (self.language, self.setup.paper);
        let mut svg = paper.page(&self.document.title, number, pages, language);
        let name = at(paper.width() - NAME_WIDTH, TITLE_LINE);
        if self.style().is_key() {
            paper.mark_as_key(&mut svg, language);
        } else if let Some(owner) = self.owner {
            svg.fitted_text(name, NAME_WIDTH, TextStyle { size: 13.0, ..HEADING }, owner);
        } else {
            svg.text(name, BODY, &say!(language, "worksheet-name"));
            let blank = [32.0, NAME_WIDTH].map(|x| name + Point { x, y: 2.0 });
            svg.line(&blank, 0.7, BODY.colour);
        }
        let task = [say!(language, "worksheet-task"), say!(language, "worksheet-counting")];
        let preface = self.preface_lines().filter(|_| number == 1).map(String::from);
        for (index, line) in preface.chain(task).enumerate() {
            svg.text(at(0.0, 85.0 + index as f32 * HEADER_LINE), BODY, &line);
        }
        svg
    }

    /// Draws the maze that is at `place` on its page, and at `index` in the document.
    fn draw_exercise(self, svg: &mut Svg, grid: &Grid, place: usize, index: usize) {
        let (entry, style, width) = (&grid.entries[place], self.style(), grid.cell_width);
        let (left, mut top) = grid.corner(place);

        let heading = say!(self.language, heading(entry, index));
        svg.fitted_text(at(left, top + 16.0), width, TextStyle { size: 12.0, ..HEADING }, &heading);
        top += CAPTION_HEIGHT;
        for line in grid.note_lines(entry) {
            svg.text(at(left, top + 7.0), TextStyle { size: NOTE_SIZE, ..BODY }, line);
            top += NOTE_LINE;
        }

        let square = grid.square(entry);
        let size = squares(&entry.maze) * square;
        draw_maze(svg, at(left, top), square, entry, style);

        let shrink = (width / ANSWERS_WIDTH).min(1.0);
        svg.within(at(left, top + size.y + ANSWERS_HEIGHT - 10.0), shrink, |svg| {
            draw_answers(svg, Point { x: 0.0, y: 0.0 }, width / shrink, &entry.maze, style);
        });
    }
}

/// A square of this size is about 4 mm wide, which a pencil can pass through twice.
const LEGIBLE_SQUARE: f32 = 11.0;
const LARGEST_SQUARE: f32 = 34.0;
/// With more columns than this, the blanks are too short to write in.
const LEGIBLE_COLUMNS: usize = 2;
const MOST_COLUMNS: usize = 4;
const GUTTER: f32 = 22.0;
const BELOW_HEADER: f32 = 108.0;
const HEADER_LINE: f32 = 14.0;
const MOST_PREFACE_LINES: usize = 20;
const CAPTION_HEIGHT: f32 = 22.0;
const ANSWERS_HEIGHT: f32 = 32.0;
const NOTE_SIZE: f32 = 9.0;
const NOTE_LINE: f32 = 12.0;

/// A page's mazes, in cells of one size.
struct Grid<'a> {
    entries: &'a [Entry],
    columns: usize,
    top: f32,
    cell_width: f32,
    cell_height: f32,
}

impl<'a> Grid<'a> {
    /// The pages that `entries` fill. On the first, they start at the height `first_top`.
    fn pages(mut entries: &'a [Entry], setup: PageSetup, first_top: f32) -> Vec<Self> {
        let mut pages = Vec::new();
        while !entries.is_empty() {
            let top = if pages.is_empty() { first_top } else { BELOW_HEADER };
            let page = Self::first_page(entries, setup, top);
            entries = &entries[page.entries.len()..];
            pages.push(page);
        }
        pages
    }

    fn first_page(entries: &'a [Entry], setup: PageSetup, top: f32) -> Self {
        if let Some(count) = setup.per_page {
            return Self::roomiest(
                &entries[..count.clamp(1, entries.len())],
                MOST_COLUMNS,
                setup,
                top,
            );
        }
        let fuller = (2..=entries.len().min(PageSetup::MOST_PER_PAGE))
            .map(|count| Self::roomiest(&entries[..count], LEGIBLE_COLUMNS, setup, top))
            .take_while(|grid| grid.is_legible() && grid.has_whole_notes());
        fuller.last().unwrap_or_else(|| Self::new(&entries[..1], 1, setup, top))
    }

    /// The grid whose columns make the squares largest. In a tie, the fewest columns win.
    fn roomiest(entries: &'a [Entry], most_columns: usize, setup: PageSetup, top: f32) -> Self {
        let mut best = Self::new(entries, 1, setup, top);
        for columns in 2..=most_columns.min(entries.len()) {
            let grid = Self::new(entries, columns, setup, top);
            if grid.smallest_square() > best.smallest_square() {
                best = grid;
            }
        }
        best
    }

    fn new(
        entries: &'a [Entry],
        columns: usize,
        PageSetup { paper, .. }: PageSetup,
        top: f32,
    ) -> Self {
        Self {
            entries,
            columns,
            top,
            cell_width: (paper.width() + GUTTER) / columns as f32 - GUTTER,
            cell_height: (paper.bottom() - top) / entries.len().div_ceil(columns) as f32,
        }
    }

    /// The top left corner of a cell, measured from the left margin and the top of the paper.
    fn corner(&self, place: usize) -> (f32, f32) {
        let (row, column) = (place / self.columns, place % self.columns);
        (column as f32 * (self.cell_width + GUTTER), self.top + row as f32 * self.cell_height)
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
    fn note_lines(&self, entry: &'a Entry) -> Vec<&'a str> {
        self.all_note_lines(entry).take(self.most_note_lines()).collect()
    }

    /// The side of one square.
    fn square(&self, entry: &'a Entry) -> f32 {
        let size = squares(&entry.maze);
        let height = self.room() - self.note_lines(entry).len() as f32 * NOTE_LINE;
        (self.cell_width / size.x).min(height.max(1.0) / size.y).min(LARGEST_SQUARE)
    }

    fn smallest_square(&self) -> f32 {
        self.entries.iter().map(|entry| self.square(entry)).fold(LARGEST_SQUARE, f32::min)
    }

    fn is_legible(&self) -> bool {
        self.smallest_square() >= LEGIBLE_SQUARE
    }

    fn has_whole_notes(&self) -> bool {
        let most = self.most_note_lines();
        self.entries.iter().all(|entry| self.all_note_lines(entry).nth(most).is_none())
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
        let pages =
            Grid::pages(&entries, PageSetup { per_page, ..PageSetup::default() }, BELOW_HEADER);
        pages.iter().map(|page| page.entries.len()).collect::<Vec<_>>()
    };
    assert_eq!(pages(&[(11, 9); 9], "", None), [8, 1]);
    assert_eq!(pages(&[(21, 15); 7], "", None), [6, 1]);
    assert_eq!(pages(&[(21, 15); 7], "Mind\nthe\ngap", None), [4, 3]);
    assert_eq!(pages(&[(11, 9), (11, 9), (40, 40), (99, 99)], "", None), [2, 1, 1]);
    assert_eq!(pages(&[(40, 40); 5], "", Some(3)), [3, 2]);
}

#[test]
fn a_worksheet_has_its_notes_and_owner_but_no_seed() {
    let mut entry = crate::format::Entry::named("Prim, seed 987654", crate::maze::Maze::room(5, 5));
    entry.notes = "Use a <pencil>".into();
    let document = Document::from_iter([entry]);
    let page = |is_key| {
        let (owner, setup, language) = (Some("Student A"), PageSetup::default(), Language::English);
        let handout = Handout {
            document: &document,
            owner,
            preface: "Due <soon>",
            routes: [is_key; 3],
            setup,
            look: Look::default(),
            language,
        };
        handout.pages().next().unwrap().finish()
    };
    assert!(page(false).contains("Due &#60;soon&#62;"));
    assert!(
        [true, false]
            .map(page)
            .iter()
            .all(|page| page.contains(">Maze 1<") && !page.contains("987654"))
    );
    assert!(page(false).contains("Student A") && page(false).contains("Use a &#60;pencil&#62;"));
}
