//! Mazes as a PNG, an SVG, a PDF or a GIF.

use super::Palette;
use super::animation::Film;
use super::artwork::{FigureStyle, Look};
use super::book::Book;
use super::drawing::Point;
use super::encode::{Bitmap, Fonts, Typesetter};
use super::figure::{Appearance, caption, draw_answers, draw_maze, gives_answer_away, squares};
use super::svg::{HEADING, Svg};
use super::worksheet::Handout;
use crate::format::{Document, Entry, embedded};
use crate::language::{Language, Message, message, say};
use crate::maze::Maze;

const MOST_MAZES_ON_A_SHEET: usize = 100;

/// A sheet has at most about this many pixels a side.
const LARGE_SHEET: f32 = 4096.0;
const SMALL_SHEET: f32 = 1400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum PictureFormat {
    Png,
    Svg,
    Pdf,
    Gif,
}

pub struct Picture {
    pub bytes: Vec<u8>,
    /// Text that no font could set, or pages that will not print well.
    pub warning: Option<Message>,
}

impl PictureFormat {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            "pdf" => Some(Self::Pdf),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }

    /// `system_fonts` is called only if the text needs them.
    pub fn draw(
        self,
        document: &Document,
        appearance: Appearance,
        language: Language,
        system_fonts: fn(&str) -> Fonts,
    ) -> Result<Picture, Message> {
        if self == Self::Gif {
            let bytes = Film::of(only_maze(document)?, appearance, language)?.gif()?;
            return Ok(Picture { bytes, warning: None });
        }
        let has_routes = appearance.routes.contains(&true);
        let is_shown = |name: &&str| !name.is_empty() && (has_routes || !gives_answer_away(name));
        let names = || document.mazes.iter().map(|entry| entry.name.as_str()).filter(is_shown);
        let mut texts: Vec<_> = names().chain([document.title.as_str()]).collect();
        let handout = handout(document, appearance, language);
        let book = (self == Self::Pdf && appearance.is_book)
            .then(|| Book::new(document, appearance, language));
        let mut warnings = Vec::new();
        if self == Self::Pdf {
            texts.extend(document.mazes.iter().map(|entry| entry.notes.as_str()));
            texts.extend([&document.book.author, &document.book.instructions].map(String::as_str));
            warnings = book.as_ref().map_or_else(|| handout.warnings(), Book::warnings);
        }
        let typesetter =
            Typesetter::for_texts(if self == Self::Svg { &[] } else { &texts }, system_fonts);
        let whole = || whole_sheet(document, appearance, language);
        let carried = || carried(document, has_routes);
        let bytes = match self {
            Self::Svg => embedded::into_svg(&carried(), &whole()?.finish()).into(),
            Self::Png => {
                typesetter.png(whole()?, &Vec::from_iter(names()).join("\n"), &carried())?
            }
            _ => match &book {
                Some(book) => typesetter.pdf(book.pages())?,
                None => typesetter.pdf(handout.pages())?,
            },
        };
        warnings.extend(typesetter.unset(&texts).map(|texts| message!("picture-no-font", texts)));
        Ok(Picture { bytes, warning: (!warnings.is_empty()).then(|| Message::clauses(warnings)) })
    }

    /// The picture, a worksheet's first page, a sample of a book's pages, or a frame from the middle of a GIF.
    pub fn still(
        self,
        document: &Document,
        appearance: Appearance,
        language: Language,
        system_fonts: fn(&str) -> Fonts,
    ) -> Result<Bitmap, Message> {
        let svg = match self {
            Self::Gif => return Film::of(only_maze(document)?, appearance, language)?.middle(),
            Self::Png | Self::Svg => whole_sheet(document, appearance, language)?,
            Self::Pdf if appearance.is_book => {
                Book::new(document, appearance, language).sample().with_width(appearance.width)
            }
            Self::Pdf => {
                let first = handout(document, appearance, language).pages().next();
                first.ok_or(message!("picture-one-maze"))?.with_width(appearance.width)
            }
        };
        let texts = document.mazes.iter().flat_map(|entry| [entry.name.as_str(), &entry.notes]);
        let texts: Vec<_> = texts
            .chain([document.title.as_str(), &document.book.author, &document.book.instructions])
            .collect();
        Typesetter::for_texts(&texts, system_fonts).pixels(svg)
    }
}

/// What a picture has inside. Only an answer key may give the answer away.
fn carried(document: &Document, is_key: bool) -> Document {
    let mut carried = document.clone();
    // A traced picture is only an aid to drawing, and may not be the user's to pass on.
    carried.mazes.iter_mut().for_each(|entry| entry.tracing = None);
    for entry in carried.mazes.iter_mut().filter(|entry| !is_key && gives_answer_away(&entry.name))
    {
        entry.name.clear();
    }
    carried
}

fn handout(document: &Document, appearance: Appearance, language: Language) -> Handout<'_> {
    Handout {
        document,
        owner: None,
        preface: "",
        routes: appearance.routes,
        setup: appearance.pages,
        look: appearance.look,
        language,
    }
}

fn only_maze(document: &Document) -> Result<&Maze, Message> {
    match &document.mazes[..] {
        [entry] => Ok(&entry.maze),
        _ => Err(message!("picture-one-maze")),
    }
}

fn whole_sheet(
    document: &Document,
    appearance: Appearance,
    language: Language,
) -> Result<Svg, Message> {
    if document.mazes.len() > MOST_MAZES_ON_A_SHEET {
        return Err(message!("picture-too-many-mazes", most = MOST_MAZES_ON_A_SHEET));
    }
    Ok(sheet(&document.mazes, appearance.routes, appearance.look, language, LARGE_SHEET)
        .with_width(appearance.width))
}

/// Mazes side by side with their routes, as one SVG element.
pub fn sheet_svg(mazes: &[Entry], language: Language) -> String {
    sheet(mazes, [true; 3], Look::default(), language, SMALL_SHEET).finish()
}

/// Mazes with their routes, in bytes that do not depend on the computer's fonts.
/// A name that the built-in font may lack gives way to the maze's number.
pub fn portable_png(mazes: &[Entry], language: Language) -> Result<Vec<u8>, Message> {
    let plain = |entry: &Entry| {
        Entry::named(if entry.name.is_ascii() { &entry.name } else { "" }, entry.maze.clone())
    };
    let document: Document = mazes.iter().map(plain).collect();
    let svg = sheet(&document.mazes, [true; 3], Look::default(), language, SMALL_SHEET);
    Typesetter::new(Fonts::new()).png(svg, "", &document)
}

/// Past this many squares, large mazes are drawn as pixels. With routes, so many are about 50 MB of SVG.
const MOST_SQUARES_AS_SHAPES: usize = 500_000;
const SHEET_MARGIN: f32 = 20.0;
const CAPTION_HEIGHT: f32 = 34.0;
const ANSWERS_WIDTH: f32 = 420.0;

/// Lays all the mazes out in rows and columns. Lengths are in pixels.
fn sheet(
    mazes: &[Entry],
    routes: [bool; 3],
    look: Look,
    language: Language,
    longest_side: f32,
) -> Svg {
    let has_routes = routes.contains(&true);
    let columns = (mazes.len() as f32).sqrt().ceil().max(1.0) as usize;
    let largest = |side: fn(&Maze) -> usize| {
        mazes.iter().map(|entry| side(&entry.maze)).max().unwrap_or(1) as f32
    };
    let (widest, tallest) = (largest(Maze::width), largest(Maze::height));
    let scale = (longest_side / columns as f32 / widest.max(tallest)).min(32.0);
    let scale = if scale >= 1.0 { scale.floor() } else { scale };
    let is_captioned = mazes.len() > 1 || mazes.iter().any(|entry| !entry.name.is_empty());
    let above = if is_captioned { CAPTION_HEIGHT } else { 0.0 };
    let (below, narrowest) =
        if has_routes { (CAPTION_HEIGHT, ANSWERS_WIDTH) } else { (0.0, above * 5.0) };
    let width = (widest * scale).max(narrowest).ceil();

    let is_crowded = mazes.iter().map(|entry| entry.maze.squares().len()).sum::<usize>()
        > MOST_SQUARES_AS_SHAPES;
    let style = FigureStyle {
        routes,
        look,
        has_plain_routes: false,
        is_crowded,
        palette: &Palette::LIGHT,
        language,
    };
    let answers_width = width.min(ANSWERS_WIDTH * 1.2);

    let mut svg = Svg::new(SHEET_MARGIN + columns as f32 * (width + SHEET_MARGIN), SHEET_MARGIN);
    for (row, entries) in mazes.chunks(columns).enumerate() {
        let top = svg.size[1] + above;
        for (column, entry) in entries.iter().enumerate() {
            let at = |y| Point { x: SHEET_MARGIN + column as f32 * (width + SHEET_MARGIN), y };
            let bottom = top + squares(&entry.maze).y * scale;
            if is_captioned {
                let label = say!(language, caption(entry, row * columns + column, has_routes));
                svg.fitted_text(at(top - 13.0), width, HEADING, &label);
            }
            draw_maze(&mut svg, at(top), scale, entry, style);
            if has_routes {
                draw_answers(&mut svg, at(bottom + 26.0), answers_width, &entry.maze, style);
            }
            svg.size[1] = svg.size[1].max((bottom + below + SHEET_MARGIN).ceil());
        }
    }
    svg
}
