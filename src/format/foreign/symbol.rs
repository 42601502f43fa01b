//! What one square is drawn with.

use crate::language::{Fact, Message, excerpt, message};

pub type Colour = [u8; 3];

/// A legend writes a blank as this word.
const SPACE: &str = "space";
/// A legend or a shell would take these for something else.
const AWKWARD: &str = ",\"'`$\\!";
const NAMED_COLOURS: [(&str, Colour); 8] = [
    ("black", [0, 0, 0]),
    ("white", [255, 255, 255]),
    ("grey", [128, 128, 128]),
    ("gray", [128, 128, 128]),
    ("red", [230, 30, 30]),
    ("green", [30, 180, 30]),
    ("blue", [30, 60, 230]),
    ("yellow", [250, 230, 30]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A character or a cell. A blank is empty.
    Text(String),
    Colour(Colour),
}

impl Symbol {
    /// `1.000e+00` is the same symbol as `1`.
    pub fn of_cell(cell: &str) -> Self {
        let cell = cell.trim();
        match cell.parse::<f32>() {
            Ok(number) if cell.contains(['.', 'e', 'E']) && number.is_finite() => {
                Self::Text((number + 0.0).to_string())
            }
            _ => Self::Text(cell.into()),
        }
    }

    /// Does the inverse of [`Self::name`]. A colour's name stays text until it meets a picture.
    pub fn named(name: &str) -> Self {
        let code = name.strip_prefix("U+").and_then(|hex| u32::from_str_radix(hex, 16).ok());
        match code.and_then(char::from_u32) {
            Some(character) => Self::Text(character.into()),
            None if name == SPACE => Self::Text(String::new()),
            None => Self::of_cell(name),
        }
    }

    /// The symbol as a legend writes it.
    pub fn name(&self) -> String {
        match self {
            Self::Colour([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
            Self::Text(text) if text.is_empty() => SPACE.into(),
            Self::Text(text) => match text.parse::<char>() {
                Ok(only) if only.is_control() || AWKWARD.contains(only) => {
                    format!("U+{:04X}", u32::from(only))
                }
                _ => excerpt(&text.replace(|c| AWKWARD.contains(c), "?"), 30),
            },
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if text.is_empty())
    }

    /// Says whether the symbol is one of `words`, which are parted by spaces. Capitals do not count.
    pub fn is_among(&self, words: &str) -> bool {
        matches!(self, Self::Text(text) if words.split(' ').any(|word| word.eq_ignore_ascii_case(text)))
    }

    /// The colour that the symbol is, or that it names.
    pub fn colour(&self) -> Option<Colour> {
        let text = match self {
            Self::Colour(colour) => return Some(*colour),
            Self::Text(text) => text,
        };
        if let Some((_, colour)) = NAMED_COLOURS.iter().find(|(name, _)| self.is_among(name)) {
            return Some(*colour);
        }
        let hex = text.strip_prefix('#').filter(|hex| hex.len() == 6)?;
        let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
        Some([red, green, blue])
    }
}

impl Fact for Symbol {
    fn message(&self) -> Message {
        match self {
            Self::Colour(_) => self.name().message(),
            Self::Text(text) if text.is_empty() => message!("symbol-blank"),
            Self::Text(text) => match text.parse::<char>() {
                Ok(only) => only.message(),
                Err(_) => message!("quoted", text = excerpt(text, 20)),
            },
        }
    }
}

/// The most that any channel differs by.
pub fn distance(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// A colour's lightness, from 0 for black to 2,550 for white.
pub fn lightness([red, green, blue]: Colour) -> u32 {
    2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue)
}
