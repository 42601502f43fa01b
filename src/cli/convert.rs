use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Context as _;

use super::destination::Destination;
use super::input::Input;
use super::{Outcome, output};
use crate::format::{Document, Format, Reading};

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
            let Reading { document, source, .. } = Input::load(path)?.reading()?;
            destination.check_spares(path, &source)?;
            if !all.title.is_empty() && !document.title.is_empty() {
                all.title.push('\n');
            }
            all.title.push_str(&document.title);
            all.mazes.extend(document.mazes);
        }
        if let Some(number) = self.maze {
            let missing = || {
                format!(
                    "there is no maze {number}: the input has {}",
                    counted(all.mazes.len(), "maze")
                )
            };
            all.mazes = vec![all.mazes.get(number.get() - 1).with_context(missing)?.clone()];
        }
        Ok(all)
    }

    /// Prints the first fault of each maze, and says whether there were any.
    fn report_faults(&self, document: &Document) -> bool {
        let (mut solver, mut any) = (Solver::new(), false);
        let names = listed(self.files.iter().map(|path| path.display()));
        for (index, entry) in (self.maze.map_or(0, |n| n.get() - 1)..).zip(&document.mazes) {
            if let Some(fault) = solver.examine(&entry.maze).faults().next() {
                output::error(format_args!(
                    "{names}: {}",
                    output::describe_violation(index, fault)
                ));
                any = true;
            }
        }
        any
    }
}
