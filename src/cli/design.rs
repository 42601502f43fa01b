use std::path::PathBuf;
use std::time::Duration;

use super::destination::Destination;
use super::outcome::Outcome;
use super::values;
use super::{languages, output};
use crate::format::{Document, Entry};
use crate::generate::design::{self, Goal, Start};
use crate::language::{Message, message, say};
use crate::maze::Size;
use crate::parallel::SharedSearch;
use crate::solve::{RouteKind, Solver};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Maximize {
    Left,
    Right,

    Both,
    Shortest,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("goal").required(true))]
pub struct Design {
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Size,
    #[arg(long, group = "goal", alias = "maximise", value_name = "COUNT")]
    maximize: Option<Maximize>,
    #[arg(long, group = "goal", value_name = "L,R,S", value_parser = values::counts)]
    counts: Option<[usize; 3]>,
    #[arg(long, value_name = "N", default_value = "10", value_parser = values::seconds)]
    seconds: Duration,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl Design {
    pub fn run(self) -> Result<Outcome, Message> {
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
                let best =
                    search.progress().best.map_or("".into(), |best| goal.describe(best.score));
                (search.started.elapsed().div_duration_f32(self.seconds), best)
            },
        );

        let best = search.progress().best.ok_or(message!("design-nothing-found"))?;
        let counts = Solver::new().counts(&best.maze);
        let is_missed = self.counts.is_some() && best.score != 0;
        output::note(if is_missed {
            message!("design-missed", counts)
        } else {
            message!("design-found", counts)
        });
        destination.write(
            &Document::from_iter([Entry::named(say!(languages::of_results(), goal), best.maze)]),
            false,
        )?;
        Ok(Outcome::well_if(!is_missed))
    }
}
