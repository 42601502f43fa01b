//! The command line: a thin face on the modules below it. Its help is in the catalogue.

mod arguments;
mod assign;
mod check;
mod convert;
mod coverage;
mod design;
mod destination;
mod early_flags;
mod export;
mod generate;
mod grade;
mod grade_table;
mod help;
mod homework_flags;
mod input;
mod json;
mod languages;
mod output;
mod printing;
mod returns;
mod running;
mod setup;
mod solve;
mod test;
mod test_report;
mod validate;
mod values;

use std::path::PathBuf;
use std::process::ExitCode;

use arguments::{Arguments, CommandName};
use output::Outcome;

#[cfg(all(test, feature = "gui"))]
pub use grade::run_grade;

use crate::disk::file::is_standard_stream;
use crate::language::{Message, message};

const COULD_NOT: u8 = 2;

pub fn run() -> ExitCode {
    let result = match Arguments::from_command_line() {
        Ok(arguments) if arguments.command.is_none() => obey(arguments),
        Ok(arguments) => {
            let (result, written) = crate::disk::reporting(|| obey(arguments));
            written.into_iter().for_each(output::note);
            result
        }
        Err(error) => return help::show_error(&error),
    };
    match result {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(error) => {
            output::error(error);
            ExitCode::from(COULD_NOT)
        }
    }
}

fn obey(Arguments { file, command, encoding, quiet, .. }: Arguments) -> Result<Outcome, Message> {
    if quiet {
        output::be_quiet();
    }
    if let Some(cause) = languages::unknown_setting() {
        output::warning(cause);
    }
    if let Some(encoding) = encoding {
        input::ENCODING.get_or_init(|| encoding);
    }
    let Some(command) = command else { return open_editor(file) };
    if file.is_some() {
        return Err(message!("cli-file-before-command"));
    }
    match command {
        CommandName::Solve(command) => command.run(),
        CommandName::Validate(command) => command.run(),
        CommandName::Convert(command) => command.run(),
        CommandName::Check(command) => command.run(),
        CommandName::Test(command) => command.run(),
        CommandName::Assign(command) => command.run(),
        CommandName::Grade(command) => command.run(),
        CommandName::Generate(command) => command.run(),
        CommandName::Design(command) => command.run(),
        CommandName::Coverage(command) => command.run(),
        CommandName::Export(command) => command.run(),
        CommandName::Completions(command) => command.run(Arguments::described()),
        CommandName::DesktopEntry(command) => command.run(),
    }
}

fn open_editor(file: Option<PathBuf>) -> Result<Outcome, Message> {
    if let Some(file) = &file
        && !file.exists()
        && !is_standard_stream(file)
    {
        return Err(message!("cli-no-such-file-or-command", file));
    }
    #[cfg(feature = "gui")]
    return crate::gui::run(file, languages::asked()).map(|()| Outcome::AllWell);
    #[cfg(not(feature = "gui"))]
    Err(message!("cli-no-window"))
}
