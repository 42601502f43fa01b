use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::destination::Destination;
use super::output::Outcome;
use super::printing::Printing;
use super::values::{self, Side};
use super::{input, languages, output};
use crate::disk::{file, system_fonts};
use crate::edit::making::{MotifUse, Order, Subject, levels_of, usual_plain_size};
use crate::format::Document;
use crate::generate::{Recipe, Style};
use crate::language::{Message, message};
use crate::maze::Size;
use crate::picture::{Inking, Logo, Look, Motif, Placing};
use crate::solve::{Difficulty, RouteKind};

#[derive(Clone, Copy, clap::ValueEnum)]
enum HidingRoute {
    Left,
    Right,
    Shortest,
}

/// A threshold in percent. With `None`, cornmaze finds the figure by itself.
#[derive(Clone, Copy)]
struct Threshold(Option<usize>);

fn threshold(text: &str) -> Result<Threshold, Message> {
    if text == "auto" {
        Ok(Threshold(None))
    } else {
        values::number(1..=100)(text).map(|percent| Threshold(Some(percent)))
    }
}

fn levels(text: &str) -> Result<RangeInclusive<usize>, Message> {
    let (first, last) = text.split_once(['-', '–', '~']).unwrap_or((text, text));
    let level =
        |text: &str| text.trim().parse().ok().filter(|level| Difficulty::LEVELS.contains(level));
    let levels = level(first).zip(level(last)).map(|(first, last)| first..=last);
    levels.filter(|levels| !levels.is_empty()).ok_or(message!("cli-write-levels"))
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("hidden").args(["hide", "hide_text"]))]
#[command(group = clap::ArgGroup::new("file").args(["picture", "shape", "hide"]))]
pub struct Generate {
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    #[arg(long, value_name = "WORD", group = "motif")]
    text: Option<String>,
    #[arg(long, value_name = "FILE", group = "motif")]
    picture: Option<PathBuf>,
    #[arg(long, value_name = "PICTURE", group = "motif")]
    shape: Option<PathBuf>,
    #[arg(long, value_name = "PICTURE", group = "motif")]
    hide: Option<PathBuf>,
    #[arg(long, value_name = "WORD", group = "motif")]
    hide_text: Option<String>,
    #[arg(long, value_name = "ROUTE", requires = "hidden", ignore_case = true)]
    route: Option<HidingRoute>,
    #[arg(long, value_name = "PERCENT", requires = "motif", value_parser = values::number(10..=100_usize))]
    scale: Option<usize>,
    #[arg(long, value_name = "PERCENT|auto", requires = "file", value_parser = threshold)]
    threshold: Option<Threshold>,
    #[arg(long, requires = "file")]
    invert: bool,
    #[arg(long, value_name = "N|N-M", value_parser = levels)]
    difficulty: Option<RangeInclusive<usize>>,
    #[arg(long, value_name = "NAME", default_value = "backtracker", ignore_case = true)]
    style: Style,
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = values::number(0..=100_u8))]
    loops: u8,
    #[arg(long, value_name = "SIDE")]
    start: Option<Side>,
    #[arg(long, value_name = "SIDE")]
    exit: Option<Side>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::number(1..=usize::MAX))]
    count: usize,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    printing: Printing,
}

impl Generate {
    pub fn run(self) -> Result<Outcome, Message> {
        let destination = Destination::of(self.output.as_deref())?;
        self.printing.check(&destination)?;
        let (motif, usage) = (self.motif()?, self.usage());
        let subject = motif.as_ref().map(|(motif, name)| {
            let usual = usage.usual_placing(motif);
            Subject {
                motif,
                usage,
                name,
                placing: Placing { scale: self.scale.unwrap_or(usual.scale), ..usual },
            }
        });
        // A book that is left to itself rises through all the levels.
        let is_left_alone = self.printing.book && self.size.is_none() && subject.is_none();
        let levels = self.difficulty.clone().or(is_left_alone.then_some(Difficulty::LEVELS));
        let size = self.size.unwrap_or_else(|| match subject {
            Some(subject) => usage.usual_size(subject.motif),
            None => usual_plain_size(levels.as_ref().map(|levels| *levels.end())),
        });
        // On a page, arrows above and below a maze leave it the most room.
        let from_top = is_left_alone && self.exit.is_none();
        let recipe = Recipe {
            loops: self.loops.into(),
            start_side: self.start.or(from_top.then_some(Side::Top)).map(Into::into),
            exit_side: self.exit.map(Into::into),
            ..Recipe::new(size.width, size.height, self.style)
        };
        recipe.check_series(self.count)?;
        let seed = values::shown_seed(self.seed);
        let order = Order {
            recipe,
            is_sized_by_level: self.size.is_none(),
            subject,
            levels,
            seed,
            count: self.count,
        };
        let made = order.make(languages::of_results())?;
        made.notes.iter().for_each(output::note);
        if order.levels.is_some() {
            output::note(levels_of(&made.mazes));
        }

        let mut document = Document::from_iter(made.mazes);
        self.printing.add_words(&mut document);
        let is_shape = usage == MotifUse::Shape;
        let look = Look { is_tinted: is_shape, has_blank_outside: is_shape, ..Look::default() };
        destination.write_as(&document, self.printing.appearance(look, false))?;
        Ok(Outcome::AllWell)
    }

    fn usage(&self) -> MotifUse {
        if self.hide.is_some() || self.hide_text.is_some() {
            MotifUse::Hidden(
                self.route.map_or(RouteKind::Shortest, |route| RouteKind::ALL[route as usize]),
            )
        } else if self.shape.is_some() {
            MotifUse::Shape
        } else {
            MotifUse::Walls
        }
    }

    /// The word or the picture, if one was given, and its name.
    fn motif(&self) -> Result<Option<(Motif, String)>, Message> {
        if let Some(text) = self.text.as_ref().or(self.hide_text.as_ref()) {
            return Ok(Some((Motif::word(text, system_fonts)?, text.clone())));
        }
        let Some(path) = [&self.picture, &self.shape, &self.hide].into_iter().flatten().next()
        else {
            return Ok(None);
        };
        file::check_distinct(self.output.as_deref().as_slice(), &[path])?;
        let logo = Logo::decode(&input::load(path)?).map_err(|cause| input::about(path, cause))?;
        // A seed keeps its mazes, so `--picture` alone takes the whole figure, with any face filled in.
        let motif = if self.picture.is_some() && self.threshold.is_none() && !self.invert {
            Motif::logo(&logo)
        } else {
            Motif::figure(
                &logo,
                Inking { threshold: self.threshold.and_then(|it| it.0), is_inverted: self.invert },
            )
        };
        let motif = motif.map_err(|error| input::about(path, error))?;
        Ok(Some((motif, path.file_stem().unwrap_or_default().to_string_lossy().into())))
    }
}
