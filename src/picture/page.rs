//! What every printed page has. Lengths are in points.

use super::drawing::Point;
use super::figure::{HEADING, fitted_text};
use super::paper::{MARGIN, Paper};
use super::svg::{Svg, TextStyle};
use crate::language::{Language, say};

/// The baseline of the title.
pub const TITLE_LINE: f32 = 64.0;
/// This width is kept free to the right of the title, for a name.
pub const NAME_WIDTH: f32 = 210.0;
pub const BODY: TextStyle = TextStyle { size: 10.0, is_bold: false, ..HEADING };

/// A point on the page, with `x` measured from the left margin.
pub fn at(x: f32, y: f32) -> Point {
    Point { x: MARGIN + x, y }
}

impl Paper {
    /// A page with only its title and number.
    pub(super) fn page(self, title: &str, number: usize, pages: usize, language: Language) -> Svg {
        let [width, height] = self.size();
        let mut svg = Svg::new(width, height);
        let title =
            if title.trim().is_empty() { &say!(language, "worksheet-title") } else { title };
        fitted_text(
            &mut svg,
            at(0.0, TITLE_LINE),
            self.width() - NAME_WIDTH - 12.0,
            HEADING,
            title,
        );
        let centred = TextStyle { is_centred: true, ..BODY };
        svg.text(at(self.width() / 2.0, height - 30.0), centred, &format!("{number} / {pages}"));
        svg
    }

    pub(super) fn mark_as_key(self, svg: &mut Svg, language: Language) {
        let style = TextStyle { size: 13.0, ..HEADING };
        svg.text(at(self.width() - 75.0, TITLE_LINE), style, &say!(language, "worksheet-key"));
    }
}
