use super::animation::Film;
use super::encode::{Bitmap, Fonts, Typesetter};
use super::figure::{Appearance, gives_answer_away};
use super::sheet::sheet;
use super::svg::Svg;
use super::worksheet::Handout;
use crate::format::{Document, Entry, embedded};
use crate::language::{Language, Message, message};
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
        system_fonts: fn() -> Fonts,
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
        let mut warnings = Vec::new();
        if self == Self::Pdf {
            texts.extend(document.mazes.iter().map(|entry| entry.notes.as_str()));
            warnings = handout.warnings();
        }
        let typesetter =
            Typesetter::for_texts(if self == Self::Svg { &[] } else { &texts }, system_fonts);
        let whole = || whole_sheet(document, appearance, language);
        let bytes = match self {
            Self::Svg => {
                embedded::into_svg(&carried(document, has_routes), &whole()?.finish()).into()
            }
            Self::Png => typesetter.png(
                whole()?,
                &names().collect::<Vec<_>>().join("\n"),
                &carried(document, has_routes),
            )?,
            _ => typesetter.pdf(handout.pages())?,
        };
        warnings.extend(typesetter.unset(&texts).map(|texts| message!("picture-no-font", texts)));
        Ok(Picture { bytes, warning: (!warnings.is_empty()).then(|| Message::clauses(warnings)) })
    }

    /// The picture, a PDF's first page or a frame from the middle of a GIF.
    pub fn still(
        self,
        document: &Document,
        appearance: Appearance,
        language: Language,
        system_fonts: fn() -> Fonts,
    ) -> Result<Bitmap, Message> {
        let svg = match self {
            Self::Gif => return Film::of(only_maze(document)?, appearance, language)?.middle(),
            Self::Png | Self::Svg => whole_sheet(document, appearance, language)?,
            Self::Pdf => {
                let first = handout(document, appearance, language).pages().next();
                first.ok_or(message!("picture-one-maze"))?.with_width(appearance.width)
            }
        };
        let texts = document.mazes.iter().flat_map(|entry| [entry.name.as_str(), &entry.notes]);
        let texts: Vec<_> = texts.chain([document.title.as_str()]).collect();
        Typesetter::for_texts(&texts, system_fonts).pixels(svg)
    }
}

/// What a picture has inside. Only an answer key may give the answer away.
fn carried(document: &Document, is_key: bool) -> Document {
    let mut carried = document.clone();
    for entry in carried.mazes.iter_mut().filter(|entry| !is_key && gives_answer_away(&entry.name))
    {
        entry.name.clear();
    }
    carried
}

fn handout(document: &Document, appearance: Appearance, language: Language) -> Handout<'_> {
    Handout { document, owner: None, routes: appearance.routes, setup: appearance.pages, language }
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
    Ok(sheet(&document.mazes, appearance.routes, language, LARGE_SHEET)
        .with_width(appearance.width))
}

/// Mazes side by side with their routes, as one SVG element.
pub fn sheet_svg(mazes: &[Entry], language: Language) -> String {
    sheet(mazes, [true; 3], language, SMALL_SHEET).finish()
}

/// Mazes with their routes, in bytes that do not depend on the computer's fonts.
/// A name that the built-in font may lack gives way to the maze's number.
pub fn portable_png(mazes: &[Entry], language: Language) -> Result<Vec<u8>, Message> {
    let plain = |entry: &Entry| {
        Entry::named(if entry.name.is_ascii() { &entry.name } else { "" }, entry.maze.clone())
    };
    let document: Document = mazes.iter().map(plain).collect();
    let svg = sheet(&document.mazes, [true; 3], language, SMALL_SHEET);
    Typesetter::new(Fonts::new()).png(svg, "", &document)
}
