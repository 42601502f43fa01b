use super::encode::{Fonts, Typesetter};
use super::{sheet::sheet, worksheet};

use super::caption::gives_answer_away;
use crate::format::{Document, Entry};
use crate::language::{Language, Message, excerpt, message};

const MOST_MAZES_ON_A_SHEET: usize = 100;

/// About the most pixels a side.
const LARGE_SHEET: f32 = 4096.0;
const SMALL_SHEET: f32 = 1400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
    Pdf,
}

pub struct Picture {
    pub bytes: Vec<u8>,
    /// Names the text that no font could set.
    pub warning: Option<Message>,
}

impl PictureFormat {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            "pdf" => Some(Self::Pdf),
            _ => None,
        }
    }

    /// `system_fonts` is called only if the text needs them.
    pub fn draw(
        self,
        document: &Document,
        has_routes: bool,
        language: Language,
        system_fonts: fn() -> Fonts,
    ) -> Result<Picture, Message> {
        if self != Self::Pdf && document.mazes.len() > MOST_MAZES_ON_A_SHEET {
            return Err(message!("picture-too-many-mazes", most = MOST_MAZES_ON_A_SHEET));
        }
        let is_shown = |name: &&str| !name.is_empty() && (has_routes || !gives_answer_away(name));
        let names = || document.mazes.iter().map(|entry| entry.name.as_str()).filter(is_shown);
        let texts = || names().chain([document.title.as_str()]);
        let needs_fonts = self != Self::Svg && !texts().all(str::is_ascii);
        let typesetter = Typesetter::new(if needs_fonts { system_fonts() } else { Fonts::new() });
        let whole = || sheet(&document.mazes, has_routes, language, LARGE_SHEET);
        let bytes = match self {
            Self::Svg => whole().finish().into_bytes(),
            Self::Png => typesetter.png(whole(), &names().collect::<Vec<_>>().join("\n"))?,
            Self::Pdf => typesetter.pdf(worksheet::pages(document, has_routes, language))?,
        };
        let missing = typesetter.missing();
        let unset = texts().filter(|text| text.chars().any(|c| missing.contains(&c))).take(5);
        let unset: Vec<_> =
            unset.map(|text| message!("quoted", text = excerpt(text, 40))).collect();
        let warning =
            (!unset.is_empty()).then(|| message!("picture-no-font", texts = Message::list(unset)));
        Ok(Picture { bytes, warning })
    }
}

/// Mazes side by side with their routes, as one SVG element.
pub fn sheet_svg(mazes: &[Entry], language: Language) -> String {
    sheet(mazes, true, language, SMALL_SHEET).finish()
}

/// Mazes with their routes, in bytes that do not depend on the computer's fonts.
/// A name that the built-in font may lack gives way to the maze's number.
pub fn portable_png(mazes: &[Entry]) -> Result<Vec<u8>, Message> {
    let plain = |entry: &Entry| {
        Entry::named(if entry.name.is_ascii() { &entry.name } else { "" }, entry.maze.clone())
    };
    Typesetter::new(Fonts::new()).png(
        sheet(&mazes.iter().map(plain).collect::<Vec<_>>(), true, Language::English, SMALL_SHEET),
        "",
    )
}
