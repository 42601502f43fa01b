use std::path::PathBuf;

use super::destination::Destination;
use super::output::Outcome;
use super::printing::Printing;
use super::values::HintFlags;
use super::{input, output, values};
use crate::disk::file;
use crate::edit::making::levels_of;
use crate::format::{Document, Entry, Format};
use crate::language::{Message, message};
use crate::picture::{Appearance, Look, PictureFormat};
use crate::solve::{Difficulty, Show, Solver};

#[derive(clap::Args)]
pub struct Convert {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::number(1..=usize::MAX))]
    maze: Option<usize>,
    #[arg(long)]
    routes: bool,
    #[arg(long, value_name = "WHAT")]
    play: Option<Show>,
    #[arg(long, value_name = "PIXELS", value_parser = values::number(100..=8192_u32))]
    width: Option<u32>,
    #[arg(long)]
    sort: bool,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    reading: HintFlags,
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub fn run(self) -> Result<Outcome, Message> {
        let destination = Destination::of(self.output.as_deref())?;
        let picture = destination.picture();
        let is_pdf = picture == Some(PictureFormat::Pdf);
        if self.routes && picture.is_none() {
            return Err(message!("convert-routes-need-picture"));
        }
        if self.play.is_some() && picture != Some(PictureFormat::Gif) {
            return Err(message!("convert-play-needs-gif"));
        }
        if self.width.is_some() && (picture.is_none() || is_pdf) {
            return Err(message!("convert-width-needs-picture"));
        }
        self.printing.check(&destination)?;
        if self.maze.is_some() {
            file::check_distinct(
                self.output.as_deref().filter(|path| path.exists()).as_slice(),
                &self.files.iter().map(PathBuf::as_path).collect::<Vec<_>>(),
            )?;
        }
        let mut document = self.gather(&destination)?;
        self.printing.add_words(&mut document);
        if destination.is_judge_text() {
            if !self.force && self.report_faults(&document) {
                output::note(message!("convert-nothing-written"));
                return Ok(Outcome::FallsShort);
            }
            let lost = Format::JudgeText.cannot_hold(
                &document.title,
                &document.judge,
                &document.book,
                &document.mazes,
            );
            if !lost.is_empty() {
                output::note(message!("convert-no-place", losses = lost));
            }
        }
        if self.sort {
            let mut solver = Solver::new();
            let points = |entry: &Entry| {
                Difficulty::of(&entry.maze, &mut solver).map_or(usize::MAX, |it| it.points)
            };
            document.mazes.sort_by_cached_key(points);
            output::note(levels_of(&document.mazes));
        }
        let usual = self.printing.appearance(Look::default(), self.routes);
        let show = self.play.unwrap_or(usual.show);
        let appearance = Appearance { width: self.width, show, ..usual };
        destination.write_as(&document, appearance)?;
        Ok(Outcome::AllWell)
    }

    fn gather(&self, destination: &Destination) -> Result<Document, Message> {
        let mut all = Document::default();
        for path in &self.files {
            let first = all.mazes.len();
            let source = input::read_into(&mut all, path, self.reading.hints())?;
            destination.check_spares(path, &source, &all.mazes[first..])?;
        }
        if let Some(number) = self.maze {
            let mazes = all.mazes.len();
            if number > mazes {
                return Err(message!("convert-no-such-maze", maze = number, mazes));
            }
            all.mazes = vec![all.mazes.swap_remove(number - 1)];
        }
        Ok(all)
    }

    /// Prints the first fault of each maze, and says whether there were any.
    fn report_faults(&self, document: &Document) -> bool {
        let names = Message::list(self.files.iter().map(|path| file::argument_name(path)));
        let first_index = self.maze.map_or(0, |number| number - 1);
        let (mut solver, mut has_faults) = (Solver::new(), false);
        for (index, maze) in (first_index..).zip(document.grids()) {
            if let Some(breach) = solver.inspect(maze).first_flaw() {
                output::error(Message::about(&names, output::describe_breach(index, breach)));
                has_faults = true;
            }
        }
        has_faults
    }
}
