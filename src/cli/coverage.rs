use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::destination::Destination;
use super::input::{self, Input};

use super::{Outcome, output};
use crate::format::Document;
use crate::marking::Mistake;
use crate::package::{self, Duplicate, duplicates, fill};
use crate::words::counted;

/// Say which mistakes some mazes would catch, and which they would miss
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cornmaze coverage week3.ron
  cornmaze coverage week3.ron --fill -o stronger.ron

Exit 1 if there are gaps. With --fill, the report is of the filled set.")]
pub struct Coverage {
    /// The mazes
    file: PathBuf,
    /// Add a few mazes that close the gaps
    #[arg(long)]
    fill: bool,
    /// Where to write the filled set [default: judge text on standard output, without the report]
    #[arg(short, long, value_name = "OUT", requires = "fill")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Coverage {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let destination = Destination::of(self.output.as_deref())?;
        let (mut document, mut added) = (Document::default(), Vec::new());
        let source = input::read_into(&mut document, &self.file)?;
        let mut coverage = package::Coverage::of(document.grids());
        if let Some(first) = coverage.first_broken.first() {
            let (name, broken) = (Input::name_of(&self.file), counted(coverage.broken, "maze"));
            output::note(format_args!(
                "{name}: {broken} with a broken rule did not count, first maze {}",
                first + 1
            ));
        }
        if self.fill {
            destination.check_spares(&self.file, &source)?;
            let entries = fill(&coverage);
            added = entries.iter().map(|entry| entry.name.clone()).collect();
            document.mazes.extend(entries);
            destination.write(&document, false)?;
            output::note(format_args!("added {}", counted(added.len(), "maze")));
            coverage = package::Coverage::of(document.grids());
        }
        if self.fill && matches!(destination, Destination::StandardOutput) {
            // The mazes have taken the report's place.
        } else if self.json {
            output::print_json(&to_json(&coverage, &document, added))?;
        } else {
            output::print_with(|out| write_text(out, &coverage, &document, added))?;
        }
        Ok(Outcome::well_if(coverage.is_complete() && coverage.broken == 0))
    }
}

fn write_text(
    out: &mut impl Write,
    coverage: &package::Coverage,
    document: &Document,
    added: Vec<String>,
) -> io::Result<()> {
    let explained = |mistake: &Mistake| format!("{}: {}", mistake.id(), mistake.explanation());
    write_part(out, "Added", added)?;
    write_part(out, "Caught", coverage.caught.iter().map(|catch| catch.describe()))?;
    write_part(out, "Missed", coverage.missed.iter().map(explained))?;
    write_part(out, "Lacks", coverage.lacks())?;
    write_part(out, "Duplicates", duplicates(document.grids()).map(Duplicate::describe))
}

fn write_part(
    out: &mut impl Write,
    title: &str,
    lines: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    let mut lines = lines.into_iter().peekable();
    if lines.peek().is_some() {
        writeln!(out, "{title}:")?;
    }
    lines.try_for_each(|line| writeln!(out, "  {line}"))
}

#[derive(Serialize)]
struct Covered {
    caught: Vec<&'static str>,
    missed: Vec<&'static str>,
    partly: Vec<&'static str>,
    caught_by: BTreeMap<&'static str, usize>,
    lacks: Vec<String>,
    added: Vec<String>,
    duplicates: Vec<Twin>,
}

#[derive(Serialize)]
struct Twin {
    maze: usize,
    of: usize,
    exact: bool,
}

fn to_json(
    coverage: &package::Coverage,
    document: &Document,
    added: Vec<String>,
) -> impl Serialize {
    let caught = || coverage.caught.iter();
    let twin =
        |found: Duplicate| Twin { maze: found.index + 1, of: found.of + 1, exact: found.is_exact };
    Covered {
        caught: caught().map(|catch| catch.mistake.id()).collect(),
        missed: coverage.missed.iter().map(|mistake| mistake.id()).collect(),
        partly: caught()
            .filter(|catch| !catch.is_complete)
            .map(|catch| catch.mistake.id())
            .collect(),
        caught_by: caught().map(|catch| (catch.mistake.id(), catch.by + 1)).collect(),
        lacks: coverage.lacks(),
        added,
        duplicates: duplicates(document.grids()).map(twin).collect(),
    }
}
