use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory as _, FromArgMatches as _, Parser, Subcommand};

use super::early_flags::early_flag;
use super::{
    assign, check, convert, coverage, design, export, generate, grade, help, languages, setup,
    solve, test, validate,
};
use crate::language::Language;
use crate::text::Encoding;

#[derive(Parser)]
#[command(name = "cornmaze", version)]
pub struct Arguments {
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<CommandName>,
    // Only checked here. `languages` reads it, since help needs it before parsing ends.
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = languages::parse)]
    lang: Option<Language>,
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    #[arg(short, long, global = true)]
    pub quiet: bool,
    // Only checked here, like `lang`.
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

#[derive(Subcommand)]
pub enum CommandName {
    Solve(solve::Solve),
    Validate(validate::Validate),
    Convert(convert::Convert),
    Check(check::Check),
    Test(test::Test),
    Assign(assign::Assign),
    Grade(grade::GradeCommand),
    Generate(generate::Generate),
    Design(design::DesignCommand),
    Coverage(coverage::CoverageCommand),
    Export(export::ExportCommand),
    Completions(setup::Completions),
    DesktopEntry(setup::DesktopEntry),
}

impl Arguments {
    /// With its help.
    pub fn described() -> clap::Command {
        help::described(Self::command(), languages::of_results())
    }

    pub fn from_command_line() -> Result<Self, clap::Error> {
        match early_flag("--color").as_deref() {
            Some("always") => anstream::ColorChoice::Always.write_global(),
            Some("never") => anstream::ColorChoice::Never.write_global(),
            _ => {}
        }
        match Self::described().try_get_matches() {
            Ok(matches) => Self::from_arg_matches(&matches),
            Err(error) if !error.use_stderr() => Err(error),
            Err(error) => Err(Self::mistyped_command().unwrap_or(error)),
        }
    }

    /// With more words after it, the first is a mistyped command, not a file to open.
    fn mistyped_command() -> Option<clap::Error> {
        let flags: Vec<_> = Self::command().get_opts().cloned().collect();
        let commands_only =
            CommandName::augment_subcommands(clap::Command::new("cornmaze").args(flags));
        commands_only
            .try_get_matches()
            .err()
            .filter(|error| error.kind() == ErrorKind::InvalidSubcommand)
    }
}

#[test]
fn every_command_and_argument_has_its_help() {
    let root = help::described(Arguments::command(), Language::Chinese);
    for command in root.get_subcommands().chain([&root]) {
        let texts = command.get_arguments().map(clap::Arg::get_help).chain([command.get_about()]);
        for text in texts {
            assert!(text.is_some_and(|text| !text.to_string().is_ascii()), "{command}: {text:?}");
        }
    }
}
