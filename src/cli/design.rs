use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context as _;

use super::destination::Destination;
use super::values::{self, Size};
use super::{Outcome, output};
use crate::format::{Document, Entry};
use crate::generate::design::{self, Goal, Start};
use crate::parallel::SharedSearch;
use crate::solve::{RouteKind, Solver};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Maximize {
    Left,
    Right,
    /// The smaller of the two hands
    Both,
    Shortest,
}

/// Search for the most confounding maze, or one with a chosen answer
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("goal").required(true), after_help = "\
Examples:
  cornmaze design --size 40x40 --maximize both -o hard.ron
  cornmaze design --size 15x15 --counts 101,51,25

An impossible target is refused with exit 2. One that is not reached gives the nearest maze and exit 1.")]
pub struct Design {
    /// Width and height, border included
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Size,
    /// The count to make as large as possible
    #[arg(long, group = "goal", alias = "maximise", value_name = "COUNT")]
    maximize: Option<Maximize>,
    /// The answer that the maze must have
    #[arg(long, group = "goal", value_name = "L,R,S", value_parser = values::counts)]
    counts: Option<[usize; 3]>,
    /// How long to search at most
    #[arg(long, value_name = "N", default_value = "10", value_parser = values::seconds)]
    seconds: Duration,
    /// Where the search begins. How far it gets depends on the computer
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where to write: .ron, .txt, .in, .png, .svg or .pdf [default: judge text on standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl Design {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let goal = match self.maximize {
            Some(Maximize::Left) => Goal::Most(RouteKind::Left),
            Some(Maximize::Right) => Goal::Most(RouteKind::Right),
            Some(Maximize::Shortest) => Goal::Most(RouteKind::Shortest),
            Some(Maximize::Both) => Goal::Both,
            None => Goal::Exactly(self.counts.unwrap_or_default()),
        };
        let Size { width, height } = self.size;
        goal.check(width, height)?;
        let destination = Destination::of(self.output.as_deref())?;
        let (start, seed) = (Start::Nothing { width, height }, values::shown_seed(self.seed));
        let design = design::Design { goal, start, time: self.seconds, seed };
        let search = SharedSearch::new(design)?;
        output::with_progress(
            || search.run(),
            || {
                let best = search
                    .progress()
                    .best
                    .map(|best| goal.describe(best.score))
                    .unwrap_or_default();
                (search.started.elapsed().div_duration_f32(self.seconds), best)
            },
        );

        let best = search.progress().best.context("no maze was found")?;
        let counts = Solver::new().counts(&best.maze);
        let is_missed = self.counts.is_some() && best.score != 0;
        output::note(format_args!(
            "{} {counts}",
            if is_missed { "the target was not reached; the nearest maze has" } else { "found" }
        ));
        destination
            .write(&Document::from_iter([Entry::named(goal.to_string(), best.maze)]), false)?;
        Ok(Outcome::well_if(!is_missed))
    }
}
