//! Mazes for print, with blanks or with their routes. Lengths are in points.

use super::Palette;
use super::drawing::{Point, Surface as _};
use super::figure::{Answers, FigureStyle, caption, draw_answers, draw_maze, squares};
use super::paper::{BODY, NAME_WIDTH, PageSetup, TITLE_LINE, at};
use super::svg::{HEADING, Svg, TextStyle};
use super::worksheet_layout::{ANSWERS_HEIGHT, CAPTION_HEIGHT, Grid, NOTE_LINE, NOTE_SIZE};
use crate::format::Document;
use crate::language::{Language, Message, message, say};

/// The row of answers needs this width at its full size.
const ANSWERS_WIDTH: f32 = 360.0;

/// A worksheet, or with routes its answer key.
#[derive(Clone, Copy)]
pub struct Handout<'a> {
    pub document: &'a Document,
    /// The student whose sheet it is. Without an owner, the sheet has a blank for a name.
    pub owner: Option<&'a str>,
    /// Whether each route is drawn, in the order of `RouteKind`.
    pub routes: [bool; 3],
    pub setup: PageSetup,
    pub language: Language,
}

impl<'a> Handout<'a> {
    pub fn pages(self) -> impl Iterator<Item = Svg> + use<'a> {
        let grids = Grid::pages(&self.document.mazes, self.setup);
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
        let grids = Grid::pages(&self.document.mazes, self.setup);
        let mut warnings = Vec::new();
        if grids.iter().any(|grid| grid.entries.len() > 1 && !grid.is_legible()) {
            warnings.push(message!("worksheet-crowded"));
        } else if self.owner.is_some() && !grids.iter().all(Grid::is_legible) {
            warnings.push(message!("worksheet-large-mazes"));
        }
        if !grids.iter().all(Grid::has_whole_notes) {
            warnings.push(message!("worksheet-notes-cut"));
        }
        warnings
    }

    fn look(self) -> FigureStyle {
        FigureStyle {
            routes: self.routes,
            is_crowded: false,
            palette: &Palette::PRINT,
            language: self.language,
        }
    }

    fn blank_page(self, number: usize, pages: usize) -> Svg {
        let (language, paper) = (self.language, self.setup.paper);
        let mut svg = paper.page(&self.document.title, number, pages, language);
        let name = at(paper.width() - NAME_WIDTH, TITLE_LINE);
        if self.look().is_key() {
            paper.mark_as_key(&mut svg, language);
        } else if let Some(owner) = self.owner {
            svg.fitted_text(name, NAME_WIDTH, TextStyle { size: 13.0, ..HEADING }, owner);
        } else {
            svg.text(name, BODY, &say!(language, "worksheet-name"));
            let blank = [32.0, NAME_WIDTH].map(|x| name + Point { x, y: 2.0 });
            svg.line(&blank, 0.7, BODY.colour);
        }
        svg.text(at(0.0, 85.0), BODY, &say!(language, "worksheet-task"));
        svg.text(at(0.0, 99.0), BODY, &say!(language, "worksheet-counting"));
        svg
    }

    /// Draws the maze that is at `place` on its page, and at `index` in the document.
    fn draw_exercise(self, svg: &mut Svg, grid: &Grid, place: usize, index: usize) {
        let (entry, look, width) = (&grid.entries[place], self.look(), grid.cell_width);
        let (left, mut top) = grid.corner(place);

        let heading = say!(self.language, caption(entry, index, look.is_key()));
        svg.fitted_text(at(left, top + 16.0), width, TextStyle { size: 12.0, ..HEADING }, &heading);
        top += CAPTION_HEIGHT;
        for line in grid.note_lines(entry) {
            svg.text(at(left, top + 7.0), TextStyle { size: NOTE_SIZE, ..BODY }, line);
            top += NOTE_LINE;
        }

        let square = grid.square(entry);
        let size = squares(&entry.maze) * square;
        let corner = at(left + (width - size.x) / 2.0, top);
        svg.within(corner, square, |svg| draw_maze(svg, &entry.maze, look));

        let answers = if look.is_key() { Answers::Shown } else { Answers::Blanks };
        let shrink = (width / ANSWERS_WIDTH).min(1.0);
        svg.within(at(left, top + size.y + ANSWERS_HEIGHT - 10.0), shrink, |svg| {
            draw_answers(svg, Point { x: 0.0, y: 0.0 }, width / shrink, &entry.maze, answers, look);
        });
    }
}

#[test]
fn a_worksheet_has_its_notes_and_owner_but_no_seed() {
    let mut entry = crate::format::Entry::named("Prim, seed 987654", crate::maze::Maze::room(5, 5));
    entry.notes = "Use a <pencil>".into();
    let document = Document::from_iter([entry]);
    let page = |is_key| {
        let handout = Handout {
            document: &document,
            owner: Some("Student A"),
            routes: [is_key; 3],
            setup: PageSetup::default(),
            language: Language::English,
        };
        handout.pages().next().unwrap().finish()
    };
    assert!(page(true).contains("987654") && !page(false).contains("987654"));
    assert!(page(false).contains("Student A") && page(false).contains("Use a &#60;pencil&#62;"));
}
