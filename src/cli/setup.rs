//! What an installation needs beside the program.

use clap::CommandFactory as _;

use super::{Arguments, Outcome, output};

/// Print completions for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  cornmaze completions bash > ~/.local/share/bash-completion/completions/cornmaze")]
pub struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "cornmaze", &mut script);
        output::print(String::from_utf8_lossy(&script)).map(|()| Outcome::AllWell)
    }
}

/// Print an entry for a Linux desktop's menu
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cornmaze desktop-entry > ~/.local/share/applications/cornmaze.desktop
  cornmaze desktop-entry --icon > ~/.local/share/icons/hicolor/scalable/apps/cornmaze.svg")]
pub struct DesktopEntry {
    /// Print its icon instead
    #[arg(long)]
    icon: bool,
}

impl DesktopEntry {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let entry = include_str!("../../assets/cornmaze.desktop");
        // Cargo's folder is seldom on the desktop's PATH. An unusual path would need the format's own quoting.
        let is_plain =
            |path: &String| path.chars().all(|c| c.is_alphanumeric() || "/._- ".contains(c));
        let here =
            std::env::current_exe().ok().map(|path| path.display().to_string()).filter(is_plain);
        let entry = here.map_or(entry.into(), |here| {
            entry.replace("Exec=cornmaze", &format!("Exec=\"{here}\""))
        });
        output::print(if self.icon { include_str!("../../assets/icon.svg") } else { &entry })
            .map(|()| Outcome::AllWell)
    }
}
