use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::destination::Destination;
use super::values::{self, Side, Size};
use super::{Outcome, output};
use crate::format::Document;
use crate::generate::{Recipe, Style};

/// Make random mazes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cornmaze generate --size 21x15 --seed 7
  cornmaze generate --size 15x11 --style prim --loops 10 --count 30 -o class.pdf

The same options and seed give the same mazes on every platform and in every release.")]
pub struct Generate {
    /// Width and height, border included
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Size,
    /// The kind of maze
    #[arg(long, value_name = "NAME", default_value = "backtracker", ignore_case = true)]
    style: Style,
    /// The share of the walls between corridors to open
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=100))]
    loops: u8,
    /// The side for S [default: opposite E]
    #[arg(long, value_name = "SIDE")]
    start: Option<Side>,
    /// The side for E [default: opposite S]
    #[arg(long, value_name = "SIDE")]
    exit: Option<Side>,
    /// How many different mazes
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZeroUsize,
    /// Repeats an earlier run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where to write: .ron, .txt, .in, .png, .svg or .pdf [default: judge text on standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let recipe = Recipe {
            loops: self.loops.into(),
            start_side: self.start.map(Into::into),
            exit_side: self.exit.map(Into::into),
            ..Recipe::new(self.size.width, self.size.height, self.style)
        };
        recipe.check_series(self.count.get())?;
        let destination = Destination::of(self.output.as_deref())?;
        let (mazes, repeats) = recipe.series(values::shown_seed(self.seed), self.count.get());
        if repeats > 0 {
            output::note(format_args!(
                "only {} different mazes were found at this size; the rest repeat",
                mazes.len() - repeats
            ));
        }
        destination.write(&Document::from_iter(mazes), false)?;
        Ok(Outcome::AllWell)
    }
}
