//! The flags that say how `generate` and `convert` print mazes.

use super::destination::Destination;
use super::values::Pages;
use crate::format::Document;
use crate::language::{Message, message};
use crate::picture::{Appearance, Look, PictureFormat, WallStyle};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Answer {
    Yes,
    No,
}

#[derive(clap::Args)]
pub struct Printing {
    #[arg(long)]
    pub book: bool,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    #[command(flatten)]
    pages: Pages,
    #[arg(long, value_name = "KIND", ignore_case = true)]
    walls: Option<WallStyle>,
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    grid_lines: Option<Answer>,
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    tint: Option<Answer>,
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    blank_outside: Option<Answer>,
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    arrows: Option<Answer>,
}

impl Printing {
    /// Refuses flags that would do nothing in this destination.
    pub fn check(&self, destination: &Destination) -> Result<(), Message> {
        let format = destination.picture();
        let is_pdf = format == Some(PictureFormat::Pdf);
        let has_look = self.walls.is_some()
            || [self.grid_lines, self.tint, self.blank_outside, self.arrows]
                .iter()
                .any(Option::is_some);
        let has_book_words = self.author.is_some() || self.instructions.is_some();
        if self.book && !is_pdf {
            Err(message!("print-book-needs-pdf"))
        } else if self.pages.are_given() && !is_pdf {
            Err(message!("convert-pages-need-pdf"))
        } else if has_look && format.is_none_or(|format| format == PictureFormat::Gif) {
            Err(message!("print-look-needs-picture"))
        } else if has_book_words && !self.book && (format.is_some() || destination.is_judge_text())
        {
            Err(message!("print-words-need-book"))
        } else {
            Ok(())
        }
    }

    /// Puts the title, the author and the instructions in the document.
    pub fn add_words(&self, document: &mut Document) {
        let places =
            [&mut document.title, &mut document.book.author, &mut document.book.instructions];
        for (place, given) in
            places.into_iter().zip([&self.title, &self.author, &self.instructions])
        {
            given.iter().for_each(|given| place.clone_from(given));
        }
    }

    /// `usual` is the look that the flags change, unless they ask for a book.
    pub fn appearance(&self, usual: Look, has_routes: bool) -> Appearance {
        let usual = if self.book { Look::BOOK } else { usual };
        let or = |given: Option<Answer>, usual| given.map_or(usual, |answer| answer == Answer::Yes);
        let look = Look {
            walls: self.walls.unwrap_or(usual.walls),
            has_grid: or(self.grid_lines, usual.has_grid),
            is_tinted: or(self.tint, usual.is_tinted),
            has_blank_outside: or(self.blank_outside, usual.has_blank_outside),
            has_arrows: or(self.arrows, usual.has_arrows),
        };
        Appearance {
            pages: self.pages.setup(),
            is_book: self.book,
            look,
            ..Appearance::with_routes(has_routes)
        }
    }
}
