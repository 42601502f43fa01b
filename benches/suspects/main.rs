//! How often `cornmaze test` points at the faulty line.
//!
//! The faulty programs are the model-written ones in `benches/solutions`, each with one or two
//! random edits. A program is a hit if an edited line is among its first three suspects. Where the
//! edit took a whole line out, the lines on either side of the gap stand for it.

mod edits;
mod make;
mod manifest;
mod measure;
mod slips;
mod source;
mod trial;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Step {
    /// Write the faulty programs and their manifest
    Make,
    /// Test the programs of a folder that is already made
    Measure,
    /// One and then the other
    Both,
}

#[derive(Parser)]
struct Arguments {
    #[arg(value_enum, default_value = "both")]
    step: Step,
    /// Where the faulty programs are kept [default: a temporary folder]
    #[arg(long, required_if_eq_any = [("step", "make"), ("step", "measure")])]
    folder: Option<PathBuf>,
    /// Chooses the edits
    #[arg(long, default_value_t = 1227)]
    seed: u64,
    /// How many programs to make
    #[arg(long, default_value_t = 48)]
    count: usize,
    /// Write the edits and the named mistakes to this file, so that the programs stay unseen
    #[arg(long)]
    details: Option<PathBuf>,
    /// `cargo bench` passes this.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

fn main() -> io::Result<()> {
    let arguments = Arguments::parse();
    let temporary = tempfile::tempdir()?;
    let folder = arguments.folder.as_deref().unwrap_or(temporary.path());
    if arguments.step != Step::Measure {
        make::programs(folder, arguments.seed, arguments.count);
    }
    if arguments.step != Step::Make {
        let mut details: Box<dyn Write> = match &arguments.details {
            Some(path) => Box::new(File::create(path)?),
            None => Box::new(io::stdout()),
        };
        measure::programs(folder, &mut details)?;
    }
    Ok(())
}
