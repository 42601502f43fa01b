use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::destination::Destination;
use super::output::Outcome;
use super::{input, json, languages, output};
use crate::format::{Document, Hints};
use crate::language::{Language, Message, message};
use crate::marking::Mistake;
use crate::package::{Coverage, Duplicate, duplicates, fill};

#[derive(clap::Args)]
pub struct CoverageCommand {
    file: PathBuf,
    #[arg(long)]
    fill: bool,
    #[arg(short, long, value_name = "OUT", requires = "fill")]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl CoverageCommand {
    pub fn run(self) -> Result<Outcome, Message> {
        let destination = Destination::of(self.output.as_deref())?;
        let (mut document, mut added) = (Document::default(), Vec::new());
        let source = input::read_into(&mut document, &self.file, Hints::default())?;
        let mut coverage = Coverage::of(document.grids());
        if let Some(first) = coverage.first_broken.first() {
            let uncounted =
                message!("coverage-not-counted", mazes = coverage.broken, first = first + 1);
            output::note(input::about(&self.file, uncounted));
        }
        if self.fill {
            destination.check_spares(&self.file, &source, &document.mazes)?;
            let language = if self.json { Language::English } else { languages::of_results() };
            let entries = fill(document.grids(), &coverage, language);
            added = entries.iter().map(|entry| entry.name.clone()).collect();
            document.mazes.extend(entries);
            destination.write(&document)?;
            output::note(message!("coverage-added", mazes = added.len()));
            coverage = Coverage::of(document.grids());
        }
        if self.fill && matches!(destination, Destination::StandardOutput) {
            // The mazes have taken the report's place.
        } else if self.json {
            json::print(&to_json(&coverage, &document, added))?;
        } else {
            self.print_summary(&coverage)?;
            print_text(&coverage, &document, added)?;
        }
        Ok(Outcome::well_if(coverage.is_complete() && coverage.broken == 0))
    }

    fn print_summary(&self, coverage: &Coverage) -> Result<(), Message> {
        let (caught, all) = (coverage.caught.len(), Mistake::ALL.len());
        let partly = coverage.caught.iter().filter(|catch| !catch.is_complete).count();
        let total = message!("coverage-total", caught, all, partly, lacks = coverage.lacks().len());
        let file = self.output.as_ref().unwrap_or(&self.file);
        let next_step = if coverage.broken > 0 {
            message!("coverage-next-validate", file)
        } else if coverage.is_complete() {
            message!("coverage-next-export", file)
        } else {
            message!("coverage-next-fill", file)
        };
        output::print_lines([total, next_step])
    }
}

fn print_text(coverage: &Coverage, document: &Document, added: Vec<String>) -> Result<(), Message> {
    let named = |mistake: Mistake| {
        if output::is_for_people() { Message::from(mistake) } else { mistake.id().into() }
    };
    let explained = |mistake: &Mistake| Message::about(named(*mistake), mistake.explanation());
    print_part(message!("coverage-heading-added"), added)?;
    let caught = coverage.caught.iter().map(|catch| catch.worded(named(catch.mistake)));
    print_part(message!("coverage-heading-caught"), caught)?;
    print_part(message!("coverage-heading-missed"), coverage.missed.iter().map(explained))?;
    print_part(message!("coverage-heading-lacks"), coverage.lacks())?;
    print_part(message!("coverage-heading-duplicates"), duplicates(document.grids()))
}

fn print_part(
    title: Message,
    items: impl IntoIterator<Item: Into<Message>>,
) -> Result<(), Message> {
    let mut items =
        items.into_iter().map(|item| message!("cli-item", text = item.into())).peekable();
    let heading = items.peek().map(|_| message!("cli-heading", title));
    output::print_lines(heading.into_iter().chain(items))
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

fn to_json(coverage: &Coverage, document: &Document, added: Vec<String>) -> impl Serialize {
    let caught = || coverage.caught.iter();
    let twin =
        |found: Duplicate| Twin { maze: found.index + 1, of: found.of + 1, exact: found.is_exact };
    Covered {
        caught: caught().map(|catch| catch.mistake.id()).collect(),
        missed: coverage.missed.iter().map(|mistake| mistake.id()).collect(),
        partly: caught().filter(|it| !it.is_complete).map(|it| it.mistake.id()).collect(),
        caught_by: caught().map(|catch| (catch.mistake.id(), catch.by + 1)).collect(),
        lacks: coverage.lacks().into_iter().map(json::english).collect(),
        added,
        duplicates: duplicates(document.grids()).map(twin).collect(),
    }
}
