use std::path::PathBuf;

use super::input::{self, Input};
use super::{Outcome, output};
use crate::disk::{deliver, file};
use crate::package::{Coverage, Layout, Package, Settings};
use crate::words::{counted, listed};

/// Write test data that a judge imports
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cornmaze export --format flat -o data.zip
  cornmaze export week3.ron --format kattis -o cornmaze --title 'Corn Maze' --time-limit 2")]
pub struct Export {
    /// The mazes [default: the built-in suite]
    file: Option<PathBuf>,
    /// The kind of package
    #[arg(long)]
    format: Layout,
    /// A folder, or a zip if the name ends in .zip
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The problem's name
    #[arg(long, default_value = Settings::TITLE)]
    title: String,
    /// Who set it
    #[arg(long, default_value = Settings::AUTHOR)]
    author: String,
    /// In whole seconds
    #[arg(long, value_name = "SECONDS", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=3600))]
    time_limit: u32,
    /// Replace a folder that is not empty, and all that it holds
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(self) -> anyhow::Result<Outcome> {
        anyhow::ensure!(
            !["gz", "tar", "tgz", "rar", "7z"].contains(&file::extension(&self.output).as_str()),
            "{}: the only archive that can be written is .zip",
            self.output.display()
        );
        let document = self.file.as_deref().map(input::read).transpose()?;
        let settings = Settings {
            layout: self.format,
            title: self.title,
            author: self.author,
            seconds: self.time_limit,
        };
        let package =
            match Package::of(document.as_ref().map(|document| &document.mazes[..]), &settings) {
                Ok(package) => package,
                Err(broken) => {
                    let name = self.file.as_deref().map(Input::name_of).unwrap_or_default();
                    output::error(format_args!("{name}: {broken} Nothing was written."));
                    return Ok(Outcome::FallsShort);
                }
            };
        let files = deliver(&package, &self.output, self.force, self.file.as_deref())?;
        output::note(format_args!("wrote {} to {}", counted(files, "file"), self.output.display()));
        let missed =
            document.map(|document| Coverage::of(document.grids()).missed).unwrap_or_default();
        if !missed.is_empty() {
            output::note(format_args!(
                "these mazes miss {}; see `cornmaze coverage --fill`",
                listed(missed.iter().map(|mistake| mistake.id()))
            ));
        }
        let name = file::name(&self.output);
        if self.format != Layout::Flat
            && !name
                .trim_end_matches(".zip")
                .bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        {
            output::note("the Kattis tools want a name of only a-z and 0-9");
        }
        Ok(Outcome::AllWell)
    }
}
