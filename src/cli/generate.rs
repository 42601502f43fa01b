use std::path::PathBuf;

use super::destination::Destination;
use super::outcome::Outcome;
use super::values::{self, Side};
use super::{languages, output};
use crate::format::Document;
use crate::generate::{Recipe, Style};
use crate::language::{Message, message};
use crate::maze::Size;

#[derive(clap::Args)]
pub struct Generate {
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Size,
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
        let (mazes, repeats) =
            recipe.series(values::shown_seed(self.seed), self.count, languages::of_results());
        if repeats > 0 {
            output::note(message!("generate-repeats", different = mazes.len() - repeats));
        }
        destination.write(&Document::from_iter(mazes), false)?;
        Ok(Outcome::AllWell)
    }
}
