use std::path::PathBuf;

use super::input;
use super::outcome::Outcome;
use super::{output, values};
use crate::disk::{deliver, file};
use crate::language::{Message, message};
use crate::package::{Coverage, Layout, Package, Settings};

#[derive(clap::Args)]
pub struct Export {
    file: Option<PathBuf>,
    #[arg(long)]
    format: Layout,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long, default_value = Settings::TITLE)]
    title: String,
    #[arg(long, default_value = Settings::AUTHOR)]
    author: String,
    #[arg(long, value_name = "SECONDS", default_value_t = 1, value_parser = values::number(1..=3600_u32))]
    time_limit: u32,
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(self) -> Result<Outcome, Message> {
        if ["gz", "tar", "tgz", "rar", "7z"].contains(&file::extension(&self.output).as_str()) {
            return Err(message!("export-only-zip", file = self.output));
        }
        if file::is_standard_stream(&self.output) {
            return Err(message!("export-needs-a-name"));
        }
        output::check_distinct(&[&self.output], self.file.as_deref().as_slice())?;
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
                    let file = file::argument_name(&self.file.unwrap_or_default());
                    output::error(message!("export-refused", file, cause = broken));
                    return Ok(Outcome::FallsShort);
                }
            };
        let files = deliver(&package, &self.output, self.force, self.file.as_deref())?;
        output::note(message!("export-wrote", files, place = self.output));
        let missed =
            document.map(|document| Coverage::of(document.grids()).missed).unwrap_or_default();
        if !missed.is_empty() {
            output::note(message!(
                "export-misses",
                mistakes = Message::list(missed.iter().map(|mistake| mistake.id()))
            ));
        }
        let name = file::name(&self.output);
        if self.format != Layout::Flat
            && !name
                .trim_end_matches(".zip")
                .bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        {
            output::note(message!("export-kattis-name"));
        }
        Ok(Outcome::AllWell)
    }
}
