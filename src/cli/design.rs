use std::path::{Path, PathBuf};
use std::time::Duration;

use super::destination::Destination;
use super::output::Outcome;
use super::{input, languages, output, values};
use crate::format::{Document, Entry, Hints};
use crate::generate::design::{BaseMaze, Best, Design, Goal, Start};
use crate::language::{Message, message, say};
use crate::maze::{Maze, Size};
use crate::parallel::SharedSearch;
use crate::solve::{Counts, RouteKind, Solver};

const MOST_CHANGES_LISTED: usize = 30;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Maximize {
    Left,
    Right,
    Both,
    Shortest,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("goal").required(true))]
pub struct DesignCommand {
    #[arg(value_name = "FILE", conflicts_with = "size")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "WxH", value_parser = values::size, required_unless_present = "file")]
    size: Option<Size>,
    #[arg(long, value_name = "N", conflicts_with = "size", value_parser = values::number(1..=usize::MAX))]
    maze: Option<usize>,
    #[arg(long, group = "goal", alias = "maximise", value_name = "COUNT")]
    maximize: Option<Maximize>,
    #[arg(long, group = "goal", value_name = "L,R,S", allow_hyphen_values = true, value_parser = values::counts)]
    counts: Option<Counts>,
    #[arg(long, requires = "file", conflicts_with = "maximize")]
    rough: bool,
    #[arg(long, value_name = "N", default_value = "10", value_parser = values::seconds)]
    seconds: Duration,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl DesignCommand {
    pub fn run(self) -> Result<Outcome, Message> {
        match (&self.file, self.size) {
            (Some(path), _) => self.tune(path),
            (None, size) => self.make(size.unwrap_or(Size { width: 0, height: 0 })),
        }
    }

    fn goal(&self) -> Goal {
        match self.maximize {
            Some(Maximize::Left) => Goal::Most(RouteKind::Left),
            Some(Maximize::Right) => Goal::Most(RouteKind::Right),
            Some(Maximize::Shortest) => Goal::Most(RouteKind::Shortest),
            Some(Maximize::Both) => Goal::Both,
            None => Goal::Exactly(self.counts.unwrap_or_default()),
        }
    }

    fn make(&self, Size { width, height }: Size) -> Result<Outcome, Message> {
        self.goal().check(width, height)?;
        let destination = Destination::of(self.output.as_deref())?;
        let seed = values::shown_seed(self.seed);
        let best = self.search(Start::Nothing { width, height }, self.seconds, seed)?;
        let is_missed = self.report_counts(&best);
        let name = say!(languages::of_results(), self.goal());
        destination.write(&Document::from_iter([Entry::named(name, best.maze)]))?;
        Ok(Outcome::well_if(!is_missed))
    }

    /// Writes the whole document, with one maze changed.
    fn tune(&self, path: &Path) -> Result<Outcome, Message> {
        let (destination, mut document) =
            (Destination::of(self.output.as_deref())?, Document::default());
        let source = input::read_into(&mut document, path, Hints::default())?;
        destination.check_spares(path, &source, &document.mazes)?;
        let mazes = document.mazes.len();
        let index = match self.maze {
            None if mazes == 1 => 0,
            None => return Err(input::about(path, message!("design-which-maze", mazes))),
            Some(maze) if maze > mazes => {
                return Err(message!("convert-no-such-maze", maze, mazes));
            }
            Some(maze) => maze - 1,
        };
        let Entry { maze: original, drawing, .. } = &document.mazes[index];
        let base = BaseMaze { drawing: drawing.clone(), ..original.clone().into() };
        let best = self.tuned(base).map_err(|error| input::about(path, error))?;
        let is_missed = self.report_counts(&best);
        best.roughness().iter().for_each(output::note);
        report_changes(original, &best);
        if is_missed && destination.is_file(path) {
            output::note(message!("design-left-alone", file = path));
            return Ok(Outcome::FallsShort);
        }
        document.mazes[index].maze = best.maze;
        destination.write(&document)?;
        Ok(Outcome::well_if(!is_missed))
    }

    /// A script needs its counts more than tidy corridors, so those are given up after half the time.
    fn tuned(&self, base: BaseMaze) -> Result<Best, Message> {
        let start = |may_be_rough| Start::From(BaseMaze { may_be_rough, ..base.clone() });
        let seed = values::shown_seed(self.seed);
        if self.rough || self.counts.is_none() {
            return self.search(start(self.rough), self.seconds, seed);
        }
        let tidy = self.search(start(false), self.seconds / 2, seed)?;
        if tidy.score == 0 {
            return Ok(tidy);
        }
        let rough = self.search(start(true), self.seconds / 2, seed)?;
        Ok(if rough.score == 0 { rough } else { tidy })
    }

    fn search(&self, start: Start, time: Duration, seed: u64) -> Result<Best, Message> {
        let goal = self.goal();
        let search = SharedSearch::new(Design { goal, start, time, seed })?;
        let progress = || {
            let best = search.progress().best.map_or("".into(), |best| goal.describe(best.score));
            (search.started.elapsed().div_duration_f32(time), best)
        };
        output::with_progress(|| search.run(), progress);
        search.progress().best.ok_or(message!("design-nothing-found"))
    }

    /// Returns whether the target was missed.
    fn report_counts(&self, best: &Best) -> bool {
        let counts = Solver::new().counts(&best.maze);
        let is_missed = self.counts.is_some() && best.score != 0;
        output::note(if is_missed {
            message!("design-missed", counts)
        } else {
            message!("design-found", counts)
        });
        is_missed
    }
}

fn report_changes(original: &Maze, best: &Best) {
    output::note(message!("design-changes", squares = best.changes));
    if best.changes <= MOST_CHANGES_LISTED {
        for place in original.differences(&best.maze) {
            let (old, new) = (original.get(place), best.maze.get(place));
            output::note(Message::about(place, format!("{} -> {}", old.symbol(), new.symbol())));
        }
    }
}
