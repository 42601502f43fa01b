//! The command line: a thin face on the modules below it.

mod check;
mod convert;
mod coverage;
mod design;
mod destination;
mod export;
mod generate;
mod grade;
mod input;
mod json;
mod output;
mod parallel_solve;
mod running;
mod setup;
mod solve;
mod test;
mod validate;
mod values;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

use crate::disk::file::is_standard_stream;

/// How a command that could do its job ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    AllWell = 0,
    /// The thing examined has a broken rule, a wrong answer or a missed target.
    FallsShort = 1,
}

impl Outcome {
    fn well_if(is_well: bool) -> Self {
        if is_well { Self::AllWell } else { Self::FallsShort }
    }
}

const COULD_NOT: u8 = 2;

/// Design mazes, check homework and export judge data for POJ 3083, "Children of the Candy Corn"
#[derive(Parser)]
#[command(
    name = "cornmaze",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  cornmaze                            open the editor
  cornmaze solve week3.txt            print the three counts of each maze
  cornmaze test main.cpp              find the smallest maze that breaks a program
  cornmaze generate --size 21x15 -o sheet.pdf
  cornmaze export --format flat -o data.zip

A file named - is standard input.
Exit 0: all is well. 1: the thing examined falls short. 2: the job could not be done."
)]
struct Arguments {
    /// A file to open in the editor
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Validate(validate::Validate),
    Convert(convert::Convert),
    Check(check::Check),
    Test(test::Test),
    Grade(grade::Grade),
    Generate(generate::Generate),
    Design(design::Design),
    Coverage(coverage::Coverage),
    Export(export::Export),
    Completions(setup::Completions),
    DesktopEntry(setup::DesktopEntry),
}

pub fn run() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        // With more words after it, the first is a mistyped command, not a file to open.
        let commands_only =
            Command::augment_subcommands(clap::Command::new("cornmaze")).try_get_matches();
        commands_only
            .err()
            .filter(|better| better.kind() == ErrorKind::InvalidSubcommand)
            .unwrap_or(error)
            .exit()
    });
    let result = match arguments.command {
        None => open_editor(arguments.file),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Validate(command)) => command.run(),
        Some(Command::Convert(command)) => command.run(),
        Some(Command::Completions(command)) => command.run(),
        Some(Command::DesktopEntry(command)) => command.run(),
        Some(Command::Coverage(command)) => command.run(),
        Some(Command::Export(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Test(command)) => command.run(),
        Some(Command::Grade(command)) => command.run(),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Design(command)) => command.run(),
    };
    match result {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            ExitCode::from(COULD_NOT)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn open_editor(file: Option<PathBuf>) -> anyhow::Result<Outcome> {
    if let Some(missing) = file.as_ref().filter(|file| !file.exists() && !is_standard_stream(file))
    {
        anyhow::bail!("{}: no such file or command; see `cornmaze --help`", missing.display());
    }
    #[cfg(feature = "gui")]
    return crate::gui::run(file).map(|()| Outcome::AllWell);
    #[cfg(not(feature = "gui"))]
    anyhow::bail!(
        "this cornmaze was built without its window; `cornmaze --help` lists the commands"
    )
}
