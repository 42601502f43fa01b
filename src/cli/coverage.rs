use std::path::PathBuf;

use serde_json::json;

use super::destination::Destination;
use super::input::Input;
use super::{Outcome, output};
use crate::package::{self, fill};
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
        let (input, destination) =
            (Input::load(&self.file)?, Destination::of(self.output.as_deref())?);
        let reading = input.reading()?;
        let (mut document, mut added) = (reading.document, Vec::new());
        let mut coverage = package::Coverage::of(&document.grids());
        if let Some(first) = coverage.broken.first() {
            let broken = counted(coverage.broken.len(), "maze");
            output::note(format_args!(
                "{}: {broken} with a broken rule did not count, first maze {}",
                input.name,
                first + 1
            ));
        }
        if self.fill {
            destination.check_spares(&self.file, &reading.source)?;
            let entries = fill(&coverage);
            added = entries.iter().map(|entry| entry.name.clone()).collect();
            document.mazes.extend(entries);
            destination.write(&document, false)?;
            output::note(format_args!("added {}", counted(added.len(), "maze")));
            coverage = package::Coverage::of(&document.grids());
        }
        if !(self.fill && matches!(destination, Destination::StandardOutput)) {
            if self.json {
                output::print_json(&to_json(&coverage, &added))?
            } else {
                output::print(&to_text(&coverage, &added))?
            }
        }
        Ok(Outcome::well_if(coverage.is_complete() && coverage.broken.is_empty()))
    }
}

fn to_text(coverage: &package::Coverage, added: &[String]) -> String {
    let parts = [
        ("Added", added.to_vec()),
        ("Caught", coverage.caught.iter().map(|catch| catch.describe()).collect()),
        (
            "Missed",
            coverage
                .missed
                .iter()
                .map(|mistake| format!("{}: {}", mistake.id(), mistake.explanation()))
                .collect(),
        ),
        ("Lacks", coverage.lacks()),
        ("Duplicates", coverage.duplicates.iter().map(|duplicate| duplicate.describe()).collect()),
    ];
    let present = parts.into_iter().filter(|(_, lines)| !lines.is_empty());
    present.map(|(title, lines)| format!("{title}:\n  {}\n", lines.join("\n  "))).collect()
}

fn to_json(coverage: &package::Coverage, added: &[String]) -> serde_json::Value {
    let caught = || coverage.caught.iter();
    let duplicates = coverage
        .duplicates
        .iter()
        .map(|twin| json!({"maze": twin.index + 1, "of": twin.of + 1, "exact": twin.is_exact}));
    json!({
        "caught": caught().map(|catch| catch.mistake.id()).collect::<Vec<_>>(),
        "missed": coverage.missed.iter().map(|mistake| mistake.id()).collect::<Vec<_>>(),
        "partly": caught().filter(|catch| !catch.is_complete).map(|catch| catch.mistake.id()).collect::<Vec<_>>(),
        "caught_by": caught().map(|catch| (catch.mistake.id().into(), json!(catch.by + 1))).collect::<serde_json::Map<_, _>>(),
        "lacks": coverage.lacks(),
        "duplicates": duplicates.collect::<Vec<_>>(),
        "added": added,
    })
}
