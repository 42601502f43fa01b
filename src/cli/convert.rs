use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::destination::Destination;
use super::input::{self, Input};
use super::{Outcome, output};
use crate::format::{Document, Format};

use crate::solve::Solver;
use crate::words::{counted, listed};

/// Join mazes from files and write them in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cornmaze convert week3.ron -o 1.in
  cornmaze convert a.txt b.txt -o both.ron
  cornmaze convert week3.ron -o worksheet.pdf
  cornmaze convert week3.ron --maze 2 --routes -o second.png")]
pub struct Convert {
    /// The mazes
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where to write: .ron, .txt, .in, .png, .svg or .pdf [default: judge text on standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Only this maze, counted from 1
    #[arg(long, value_name = "N")]
    maze: Option<NonZeroUsize>,
    /// Draw the routes and counts. A PDF then becomes the answer key
    #[arg(long)]
    routes: bool,
    /// Write judge text even if a maze breaks a rule
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let destination = Destination::of(self.output.as_deref())?;
        anyhow::ensure!(
            !self.routes || matches!(destination, Destination::Picture(..)),
            "--routes needs a picture: give -o a name that ends in .png, .svg or .pdf"
        );
        if self.maze.is_some() {
            output::check_distinct(
                self.output.as_deref().filter(|path| path.exists()).as_slice(),
                &self.files.iter().map(PathBuf::as_path).collect::<Vec<_>>(),
            )?;
        }
        let document = self.gather(&destination)?;
        if destination.is_judge_text() {
            if !self.force && self.report_faults(&document) {
                output::note(
                    "nothing was written; use --force, or write .ron, which takes any draft",
                );
                return Ok(Outcome::FallsShort);
            }
            let lost = Format::JudgeText.cannot_hold(&document);
            if !lost.is_empty() {
                output::note(format_args!("judge text has no place for {}", listed(lost)));
            }
        }
        destination.write(&document, self.routes)?;
        Ok(Outcome::AllWell)
    }

    fn gather(&self, destination: &Destination) -> anyhow::Result<Document> {
        let mut all = Document::default();
        for path in &self.files {
            destination.check_spares(path, &input::read_into(&mut all, path)?)?;
        }
        if let Some(number) = self.maze.map(NonZeroUsize::get) {
            let there = counted(all.mazes.len(), "maze");
            anyhow::ensure!(
                number <= all.mazes.len(),
                "there is no maze {number}: the input has {there}"
            );
            all.mazes = vec![all.mazes.swap_remove(number - 1)];
        }
        Ok(all)
    }

    /// Prints the first fault of each maze, and says whether there were any.
    fn report_faults(&self, document: &Document) -> bool {
        let (mut solver, names) =
            (Solver::new(), listed(self.files.iter().map(|path| Input::name_of(path))));
        let indices = self.maze.map_or(0, |number| number.get() - 1)..;
        let first_fault = |(index, maze)| {
            let fault = output::describe_violation(index, solver.examine(maze).faults().next()?);
            Some(format!("{names}: {fault}"))
        };
        let mut faults = indices.zip(document.grids()).filter_map(first_fault).peekable();
        let has_faults = faults.peek().is_some();
        output::errors(faults);
        has_faults
    }
}
