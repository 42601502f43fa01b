//! A puzzle book: a cover, instructions, the mazes from easiest to hardest, and a key. Lengths are in points.

use super::artwork::{Artwork, FigureStyle};
use super::drawing::{Point, Surface as _};
use super::figure::{Appearance, heading};
use super::paper::{BODY, Paper, at};
use super::svg::{HEADING, Svg, TextStyle, wrapped};
use super::{Palette, Rgb};
use crate::format::{Document, Entry};
use crate::language::{Language, Message, message, say};
use crate::solve::{Difficulty, RouteKind, Solver};

const ACCENT: Rgb = Palette::PRINT.drawing;
const QUIET: TextStyle = TextStyle { colour: Rgb::hex(0x5C666C), ..BODY };
const PROSE: TextStyle = TextStyle { size: 13.0, ..BODY };
const PROSE_LINE: f32 = 21.0;
const TOP: f32 = 48.0;
/// A chapter's text and pictures begin this far below the top of its page.
const BELOW_TITLE: f32 = 112.0;
const GUTTER: f32 = 24.0;
/// The key takes the first of these layouts that fits on one page, or else the last.
const SOLUTIONS_A_PAGE: [usize; 6] = [1, 2, 4, 6, 8, 12];
/// A maze lies on its side if that makes it this many times as large.
const SIDEWAYS_GAIN: f32 = 1.3;
const LARGEST_SQUARE: f32 = 30.0;
/// Corridors come every other square, so with smaller squares they are less than 2.5 mm apart.
const SMALLEST_SQUARE: f32 = 3.5;
const MOST_NOTE_LINES: usize = 6;
const MOST_TITLE_LINES: usize = 3;

struct Puzzle<'a> {
    entry: &'a Entry,
    /// It is `None` if the maze has no route.
    difficulty: Option<Difficulty>,
}

/// A page, and the index of the first line or puzzle on it.
#[derive(Clone, Copy)]
enum BookPage {
    Cover,
    Instructions(usize),
    Puzzles(usize),
    Solutions(usize),
}

/// The part of a page that one maze has.
#[derive(Clone, Copy)]
struct Cell {
    corner: Point,
    size: Point,
}

pub struct Book<'a> {
    document: &'a Document,
    puzzles: Vec<Puzzle<'a>>,
    instructions: Vec<String>,
    paper: Paper,
    per_page: usize,
    style: FigureStyle,
}

impl<'a> Book<'a> {
    pub fn new(
        document: &'a Document,
        Appearance { pages, look, .. }: Appearance,
        language: Language,
    ) -> Self {
        let mut solver = Solver::new();
        let puzzle = |entry: &'a Entry| Puzzle {
            entry,
            difficulty: Difficulty::of(&entry.maze, &mut solver),
        };
        let mut puzzles: Vec<_> = document.mazes.iter().map(puzzle).collect();
        puzzles.sort_by_key(|puzzle| {
            puzzle.difficulty.map_or(usize::MAX, |difficulty| difficulty.points)
        });
        let own = &document.book.instructions;
        let text =
            if own.trim().is_empty() { &say!(language, "book-usual-instructions") } else { own };
        let instructions =
            wrapped(text, pages.paper.width() / PROSE.size).map(String::from).collect();
        let style = FigureStyle {
            routes: [false; 3],
            has_plain_routes: true,
            is_crowded: false,
            look,
            palette: &Palette::PRINT,
            language,
        };
        Self {
            document,
            puzzles,
            instructions,
            paper: pages.paper,
            per_page: pages.per_page.unwrap_or(1).max(1),
            style,
        }
    }

    pub fn pages(&self) -> impl Iterator<Item = Svg> {
        let [width, height] = self.paper.size();
        (1..).zip(self.contents()).map(move |(number, page)| {
            let mut svg = Svg::new(width, height);
            self.draw_page(&mut svg, page, number);
            svg
        })
    }

    /// The first page of each kind, two beside two.
    pub fn sample(&self) -> Svg {
        let [width, height] = self.paper.size();
        let mut svg = Svg::new(2.0 * width, 2.0 * height);
        let is_first = |&(_, page): &(usize, BookPage)| {
            matches!(
                page,
                BookPage::Cover
                    | BookPage::Instructions(0)
                    | BookPage::Puzzles(0)
                    | BookPage::Solutions(0)
            )
        };
        for (place, (number, page)) in (1..).zip(self.contents()).filter(is_first).enumerate() {
            let corner = Point { x: (place % 2) as f32 * width, y: (place / 2) as f32 * height };
            svg.within(corner, 1.0, |svg| self.draw_page(svg, page, number));
        }
        for ends in [[(width, 0.0), (width, 2.0 * height)], [(0.0, height), (2.0 * width, height)]]
        {
            svg.line(&ends.map(|(x, y)| Point { x, y }), 6.0, Palette::PRINT.grid);
        }
        svg
    }

    /// What will not print well.
    pub fn warnings(&self) -> Vec<Message> {
        let (cell, mut warnings) = (self.cell(0, self.per_page, TOP), Vec::new());
        let unsolvable = self.puzzles.iter().filter(|puzzle| puzzle.difficulty.is_none()).count();
        if unsolvable > 0 {
            warnings.push(message!("book-unsolvable", mazes = unsolvable));
        }
        let entries = || self.puzzles.iter().map(|puzzle| puzzle.entry);
        let is_narrow = |artwork: Artwork| {
            let room =
                if cell.is_better_sideways(&artwork) { cell.turned_size() } else { cell.size };
            artwork.scale_for(room) < SMALLEST_SQUARE
        };
        if entries().map(|entry| Artwork::new(entry, self.style)).any(is_narrow) {
            warnings.push(message!("book-narrow-corridors"));
        }
        if entries().any(|entry| note_lines(entry, cell).count() > MOST_NOTE_LINES) {
            warnings.push(message!("worksheet-notes-cut"));
        }
        warnings
    }

    fn lines_a_page(&self) -> usize {
        ((self.paper.bottom() - BELOW_TITLE) / PROSE_LINE) as usize
    }

    fn solutions_a_page(&self) -> usize {
        let [.., most] = SOLUTIONS_A_PAGE;
        SOLUTIONS_A_PAGE.into_iter().find(|&count| count >= self.puzzles.len()).unwrap_or(most)
    }

    fn contents(&self) -> Vec<BookPage> {
        let instructions =
            (0..self.instructions.len()).step_by(self.lines_a_page()).map(BookPage::Instructions);
        let puzzles = (0..self.puzzles.len()).step_by(self.per_page).map(BookPage::Puzzles);
        let solutions =
            (0..self.puzzles.len()).step_by(self.solutions_a_page()).map(BookPage::Solutions);
        [BookPage::Cover].into_iter().chain(instructions).chain(puzzles).chain(solutions).collect()
    }

    fn title(&self) -> String {
        let own = self.document.title.trim();
        if own.is_empty() { say!(self.style.language, "book-usual-title") } else { own.into() }
    }

    fn draw_page(&self, svg: &mut Svg, page: BookPage, number: usize) {
        let end = |first: usize, most: usize| self.puzzles.len().min(first + most);
        match page {
            BookPage::Cover => return self.draw_cover(svg),
            BookPage::Instructions(first) => self.draw_instructions(svg, first),
            BookPage::Puzzles(first) => {
                for index in first..end(first, self.per_page) {
                    self.draw_puzzle(svg, index, self.cell(index - first, self.per_page, TOP));
                }
            }
            BookPage::Solutions(first) => {
                self.draw_chapter_title(svg, message!("book-solutions"));
                for index in first..end(first, self.solutions_a_page()) {
                    self.draw_solution(
                        svg,
                        index,
                        self.cell(index - first, self.solutions_a_page(), BELOW_TITLE),
                    );
                }
            }
        }
        let (width, footer) = (self.paper.width(), self.paper.bottom() + 20.0);
        let small = TextStyle { size: 9.0, ..QUIET };
        svg.fitted_text(at(0.0, footer), width - 40.0, small, &self.title());
        svg.text(
            at(width - 6.0, footer),
            TextStyle { is_centred: true, ..small },
            &number.to_string(),
        );
    }

    fn draw_cover(&self, svg: &mut Svg) {
        let (width, bottom, language) =
            (self.paper.width(), self.paper.bottom(), self.style.language);
        for y in [TOP, bottom] {
            svg.line(&[at(0.0, y), at(width, y)], 8.0, ACCENT);
        }
        let title = self.title();
        let lines_at = |size: f32| wrapped(&title, width / size);
        let size = [48.0, 38.0, 28.0]
            .into_iter()
            .find(|&size| lines_at(size).count() < MOST_TITLE_LINES)
            .unwrap_or(16.0);
        let mut y = TOP + 40.0;
        for line in lines_at(size).take(3 * MOST_TITLE_LINES) {
            y += 1.15 * size;
            svg.text(at(width / 2.0, y), TextStyle { size, is_centred: true, ..HEADING }, line);
        }
        let centred = TextStyle { size: 16.0, is_centred: true, ..QUIET };
        svg.text(
            at(width / 2.0, y + 36.0),
            centred,
            &say!(language, "book-subtitle", mazes = self.puzzles.len()),
        );
        let author = TextStyle { size: 18.0, is_centred: true, ..HEADING };
        svg.fitted_text(at(width / 2.0, bottom - 36.0), width, author, &self.document.book.author);

        // The cover shows the maze with the largest drawing, or else one from the middle of the book.
        let drawn_walls = |entry: &Entry| {
            entry.drawing.positions().filter(|&pos| !entry.maze.is_open(pos)).count()
        };
        let entries = self.puzzles.iter().map(|puzzle| puzzle.entry).enumerate();
        let rank = |&(index, entry): &(usize, &Entry)| {
            (drawn_walls(entry), std::cmp::Reverse(index.abs_diff(self.puzzles.len() / 2)))
        };
        if let Some((_, entry)) = entries.max_by_key(rank) {
            let size = Point { x: width - 50.0, y: bottom - 84.0 - (y + 68.0) };
            draw_centred(
                svg,
                &Artwork::new(entry, self.style),
                Cell { corner: at(25.0, y + 68.0), size },
            );
        }
    }

    fn draw_chapter_title(&self, svg: &mut Svg, title: Message) {
        svg.text(
            at(0.0, TOP + 24.0),
            TextStyle { size: 26.0, ..HEADING },
            &say!(self.style.language, title),
        );
        svg.line(&[0.0, self.paper.width()].map(|x| at(x, TOP + 38.0)), 2.0, ACCENT);
    }

    fn draw_instructions(&self, svg: &mut Svg, first: usize) {
        self.draw_chapter_title(svg, message!("book-how-to-play"));
        let mut y = BELOW_TITLE;
        for line in self.instructions[first..].iter().take(self.lines_a_page()) {
            y += PROSE_LINE;
            svg.text(at(0.0, y - 8.0), PROSE, line);
        }
        if y + 8.0 * PROSE_LINE < self.paper.bottom() {
            self.draw_levels(svg, y + 2.0 * PROSE_LINE);
        }
    }

    /// Says which mazes are at each level.
    fn draw_levels(&self, svg: &mut Svg, mut y: f32) {
        let language = self.style.language;
        svg.text(at(0.0, y), TextStyle { size: 15.0, ..HEADING }, &say!(language, "difficulty"));
        y += 6.0;
        for level in Difficulty::LEVELS {
            let is_at_level =
                |puzzle: &Puzzle| puzzle.difficulty.is_some_and(|it| it.level() == level);
            let ends = self
                .puzzles
                .iter()
                .position(is_at_level)
                .zip(self.puzzles.iter().rposition(is_at_level));
            let words = match ends {
                Some((first, last)) if first == last => message!("maze-number", number = first + 1),
                Some((first, last)) => {
                    message!("book-maze-range", first = first + 1, last = last + 1)
                }
                None => continue,
            };
            y += PROSE_LINE;
            draw_dots(svg, at(0.0, y - 4.5), 4.5, level);
            svg.text(at(84.0, y), PROSE, &say!(language, words));
        }
    }

    /// The cell at `place` on a page that has `count` of them below `top`.
    fn cell(&self, place: usize, count: usize, top: f32) -> Cell {
        let columns = count.isqrt();
        let pitch = Point {
            x: (self.paper.width() + GUTTER) / columns as f32,
            y: (self.paper.bottom() - top + GUTTER) / count.div_ceil(columns) as f32,
        };
        let corner =
            at((place % columns) as f32 * pitch.x, top + (place / columns) as f32 * pitch.y);
        Cell { corner, size: pitch - Point { x: GUTTER, y: GUTTER } }
    }

    fn draw_puzzle(&self, svg: &mut Svg, index: usize, cell: Cell) {
        let (Puzzle { entry, difficulty }, width) = (&self.puzzles[index], cell.size.x);
        let size = (width / 19.0).min(cell.size.y / 16.0).max(8.0);
        let from_corner = |x, y| cell.corner + Point { x, y };
        let (radius, title) = (size * 0.19, say!(self.style.language, heading(entry, index)));
        svg.fitted_text(
            from_corner(0.0, 0.92 * size),
            width - 18.0 * radius,
            TextStyle { size, ..HEADING },
            &title,
        );
        if let Some(difficulty) = difficulty {
            draw_dots(
                svg,
                from_corner(width - 14.0 * radius, 0.58 * size),
                radius,
                difficulty.level(),
            );
        }
        let mut y = 1.45 * size;
        svg.line(&[from_corner(0.0, y), from_corner(width, y)], size / 13.0, ACCENT);
        y += 6.0;
        for line in note_lines(entry, cell).take(MOST_NOTE_LINES) {
            y += 1.45 * note_size(cell);
            svg.text(from_corner(0.0, y), TextStyle { size: note_size(cell), ..QUIET }, line);
        }
        let (artwork, room) = (Artwork::new(entry, self.style), cell.below(y + size / 2.0));
        if room.is_better_sideways(&artwork) {
            let upright = Cell { corner: Point { x: 0.0, y: 0.0 }, size: room.turned_size() };
            svg.sideways(room.corner + Point { x: 0.0, y: room.size.y }, |svg| {
                draw_centred(svg, &artwork, upright)
            });
        } else {
            draw_centred(svg, &artwork, room);
        }
    }

    fn draw_solution(&self, svg: &mut Svg, index: usize, cell: Cell) {
        let entry = self.puzzles[index].entry;
        let shown = entry.picture_route.unwrap_or(RouteKind::Shortest);
        let style = FigureStyle { routes: RouteKind::ALL.map(|kind| kind == shown), ..self.style };
        let title = TextStyle { size: 11.0, is_centred: true, ..HEADING };
        let words = say!(style.language, heading(entry, index));
        svg.fitted_text(
            cell.corner + Point { x: cell.size.x / 2.0, y: 8.0 },
            cell.size.x,
            title,
            &words,
        );
        draw_centred(svg, &Artwork::new(entry, style), cell.below(16.0));
    }
}

impl Cell {
    fn turned_size(self) -> Point {
        Point { x: self.size.y, y: self.size.x }
    }

    /// Only a maze with narrow corridors is worth turning the book for.
    fn is_better_sideways(self, artwork: &Artwork) -> bool {
        let upright = artwork.scale_for(self.size);
        upright < 2.0 * SMALLEST_SQUARE
            && artwork.scale_for(self.turned_size()) >= SIDEWAYS_GAIN * upright
    }

    /// What is left of the cell below a strip of this height.
    fn below(self, height: f32) -> Self {
        let size = Point { y: (self.size.y - height).max(1.0), ..self.size };
        Self { corner: self.corner + Point { x: 0.0, y: height }, size }
    }
}

fn note_size(cell: Cell) -> f32 {
    (cell.size.x / 28.0).clamp(7.0, 12.0)
}

fn note_lines(entry: &Entry, cell: Cell) -> impl Iterator<Item = &str> {
    wrapped(&entry.notes, cell.size.x / note_size(cell))
}

fn draw_centred(svg: &mut Svg, artwork: &Artwork, cell: Cell) {
    let scale = artwork.scale_for(cell.size).min(LARGEST_SQUARE);
    artwork.draw(svg, cell.corner + (cell.size - artwork.size() * scale) * 0.5, scale);
}

/// Draws five dots from `left`, of which `level` are filled.
fn draw_dots(svg: &mut Svg, left: Point, radius: f32, level: usize) {
    for dot in Difficulty::LEVELS {
        let centre = left + Point { x: (3 * dot - 2) as f32 * radius, y: 0.0 };
        svg.disc(centre, radius, ACCENT);
        if dot > level {
            svg.disc(centre, 0.78 * radius, Palette::PRINT.floor);
        }
    }
}

#[test]
fn a_book_has_its_words_and_its_mazes_from_easiest_to_hardest() {
    use crate::fixtures::maze;

    let harder = maze("#S##### #.....# #.###.# #.#...# #E#####");
    let mut document = Document::from_iter([
        Entry::named("Harder <b>", harder),
        Entry::named("Prim, seed 77", maze("#S# #.# #E#")),
    ]);
    (document.title, document.book.author) = ("Field days".into(), "Author A".into());
    document.book.instructions = "Use a pencil.\n".repeat(40);
    let book = Book::new(&document, Appearance::with_routes(false), Language::English);
    let pages: Vec<_> = book.pages().map(Svg::finish).collect();
    let [cover, first, second, easy, hard, key] = &pages[..] else { panic!("{}", pages.len()) };
    assert!(cover.contains(">Field days<") && cover.contains(">Author A<"));
    assert_eq!(
        [first, second].map(|page| page.matches("Use a pencil.").count()).iter().sum::<usize>(),
        40
    );
    for (page, heading) in [(easy, ">Maze 1<"), (hard, ">Maze 2: Harder &#60;b&#62;<")] {
        assert!(page.contains(heading) && key.contains(heading), "{heading}");
    }
    let route = Palette::LIGHT.routes[RouteKind::Shortest as usize].to_string();
    assert!(key.contains(&route) && !hard.contains(&route) && !cover.contains(&route));
}
