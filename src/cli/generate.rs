use std::path::PathBuf;

use super::destination::Destination;
use super::output::Outcome;
use super::values::{self, Side};
use super::{input, languages, output};
use crate::disk::{file, system_fonts};
use crate::format::{Document, Entry};
use crate::generate::{Recipe, Style};
use crate::language::{Message, message};
use crate::maze::Size;
use crate::picture::{Logo, Motif, Placing};

#[derive(clap::Args)]
pub struct Generate {
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Size,
    #[arg(long, value_name = "WORD", group = "motif")]
    text: Option<String>,
    #[arg(long, value_name = "FILE", group = "motif")]
    picture: Option<PathBuf>,
    #[arg(long, value_name = "PERCENT", requires = "motif", value_parser = values::number(10..=100_usize))]
    scale: Option<usize>,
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
}

impl Generate {
    pub fn run(self) -> Result<Outcome, Message> {
        let recipe = Recipe {
            loops: self.loops.into(),
            start_side: self.start.map(Into::into),
            exit_side: self.exit.map(Into::into),
            ..Recipe::new(self.size.width, self.size.height, self.style)
        };
        recipe.check_series(self.count)?;
        let destination = Destination::of(self.output.as_deref())?;
        if let Some((motif, name)) = self.motif()? {
            destination.write(&self.around(recipe, &motif, &name)?)?;
            return Ok(Outcome::AllWell);
        }
        let (mazes, repeats) =
            recipe.series(values::shown_seed(self.seed), self.count, languages::of_results());
        if repeats > 0 {
            output::note(message!("generate-repeats", different = mazes.len() - repeats));
        }
        destination.write(&Document::from_iter(mazes))?;
        Ok(Outcome::AllWell)
    }

    /// The word or picture to build the mazes around, if one was asked for, and the name for those mazes.
    fn motif(&self) -> Result<Option<(Motif, String)>, Message> {
        if let Some(text) = &self.text {
            return Ok(Some((Motif::word(text, system_fonts)?, text.clone())));
        }
        let Some(path) = &self.picture else { return Ok(None) };
        file::check_distinct(self.output.as_deref().as_slice(), &[path])?;
        let logo = Logo::decode(&input::load(path)?).map_err(|cause| input::about(path, cause))?;
        let motif = Motif::logo(&logo).map_err(|error| input::about(path, error))?;
        Ok(Some((motif, path.file_stem().unwrap_or_default().to_string_lossy().into())))
    }

    fn around(&self, recipe: Recipe, motif: &Motif, name: &str) -> Result<Document, Message> {
        let usual = motif.usual_placing();
        let placed = motif
            .place(self.size, Placing { scale: self.scale.unwrap_or(usual.scale), ..usual })?;
        if !placed.is_legible {
            output::note(message!("motif-cramped"));
        }
        let first_seed = values::shown_seed(self.seed);
        let seeds = (0..self.count as u64).map(|number| first_seed.wrapping_add(number));
        Ok(seeds
            .map(|seed| Entry::named(name, recipe.make_around(&placed.walls, placed.at, seed)))
            .collect())
    }
}
