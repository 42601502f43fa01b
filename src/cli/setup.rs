//! What an installation needs beside the program.

use super::output::{self, Outcome};
use crate::language::Message;

#[derive(clap::Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut commands: clap::Command) -> Result<Outcome, Message> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut commands, "cornmaze", &mut script);
        output::print(String::from_utf8_lossy(&script)).map(|()| Outcome::AllWell)
    }
}

#[derive(clap::Args)]
pub struct DesktopEntry {
    #[arg(long)]
    icon: bool,
}

impl DesktopEntry {
    pub fn run(self) -> Result<Outcome, Message> {
        if self.icon {
            return output::print(include_str!("../../assets/icon.svg")).map(|()| Outcome::AllWell);
        }
        let entry = include_str!("../../assets/cornmaze.desktop");
        // Cargo's folder is seldom on the desktop's PATH. An unusual path would need the format's own quoting.
        let is_plain =
            |path: &String| path.chars().all(|c| c.is_alphanumeric() || "/._- ".contains(c));
        let here = std::env::current_exe().map(|path| path.display().to_string());
        let program =
            here.ok().filter(is_plain).map_or("cornmaze".into(), |it| format!("\"{it}\""));
        let entry = entry.replace("Exec=cornmaze", &format!("Exec={program}"));
        output::print(entry).map(|()| Outcome::AllWell)
    }
}
