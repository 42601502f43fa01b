//! The paper, and what every printed page has on it. Lengths are in points.

use serde::{Deserialize, Serialize};

use super::drawing::Point;
use super::svg::{HEADING, Svg, TextStyle};
use crate::language::{Language, facts, say};

const MARGIN: f32 = 48.0;
/// The baseline of the title.
pub const TITLE_LINE: f32 = 64.0;
/// This width is kept free to the right of the title, for a name.
pub const NAME_WIDTH: f32 = 210.0;
pub const BODY: TextStyle = TextStyle { size: 10.0, is_bold: false, ..HEADING };

facts! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
    pub enum Paper {
        #[default]
        A4 => "paper-a4",
        Letter => "paper-letter",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageSetup {
    pub paper: Paper,
    /// The number of mazes on a page. With `None`, a page takes as many as stay legible.
    pub per_page: Option<usize>,
}

impl PageSetup {
    pub const MOST_PER_PAGE: usize = 24;
}

impl Paper {
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.0, 842.0],
            Self::Letter => [612.0, 792.0],
        }
    }

    /// The width between the margins.
    pub(super) fn width(self) -> f32 {
        self.size()[0] - 2.0 * MARGIN
    }

    /// Where the bottom margin begins.
    pub(super) fn bottom(self) -> f32 {
        self.size()[1] - MARGIN
    }

    /// A page with only its title and number.
    pub(super) fn page(self, title: &str, number: usize, pages: usize, language: Language) -> Svg {
        let [width, height] = self.size();
        let mut svg = Svg::new(width, height);
        let title =
            if title.trim().is_empty() { &say!(language, "worksheet-title") } else { title };
        let room = self.width() - NAME_WIDTH - 12.0;
        svg.fitted_text(at(0.0, TITLE_LINE), room, HEADING, title);
        let centred = TextStyle { is_centred: true, ..BODY };
        svg.text(at(self.width() / 2.0, height - 30.0), centred, &format!("{number} / {pages}"));
        svg
    }

    pub(super) fn mark_as_key(self, svg: &mut Svg, language: Language) {
        let style = TextStyle { size: 13.0, ..HEADING };
        svg.text(at(self.width() - 75.0, TITLE_LINE), style, &say!(language, "worksheet-key"));
    }
}

/// A point on the page, with `x` measured from the left margin.
pub fn at(x: f32, y: f32) -> Point {
    Point { x: MARGIN + x, y }
}
