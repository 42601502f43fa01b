//! Results go to standard output; everything else goes to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write as _};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::Context as _;
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use crate::disk::file;
use crate::solve::Violation;

pub fn print(text: impl Display) -> anyhow::Result<()> {
    print_with(|out| write!(out, "{text}"))
}

pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    print_with(|out| {
        serde_json::to_writer_pretty(&mut *out, value)?;
        writeln!(out)
    })
}

/// For a result that may be too long to hold.
pub fn print_with(
    write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>,
) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write the result")
}

pub fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    file::save(path, bytes).with_context(|| file::cannot_write(path))
}

/// Refuses a path whose folder is missing, before time is spent on what would go there.
pub fn check_folder(path: &Path) -> anyhow::Result<()> {
    let exists =
        path.parent().is_none_or(|folder| folder.as_os_str().is_empty() || folder.is_dir());
    anyhow::ensure!(exists, "cannot write {}: its folder does not exist", path.display());
    Ok(())
}

/// Refuses to write any of `written` over one of `read`, or over each other.
pub fn check_distinct(written: &[&Path], read: &[&Path]) -> anyhow::Result<()> {
    for (index, path) in written.iter().enumerate() {
        let is_taken = read.iter().chain(&written[..index]).any(|other| file::same(path, other));
        anyhow::ensure!(
            !is_taken,
            "writing {} would replace a file that this command uses; give it another name",
            path.display()
        );
    }
    Ok(())
}

/// Does `work` while a terminal shows the share done and the words that `progress` gives.
pub fn with_progress<T>(
    work: impl FnOnce() -> T,
    progress: impl Fn() -> (f32, String) + Sync,
) -> T {
    let bar = ProgressBar::new(1000);
    if bar.is_hidden() {
        return work();
    }
    ProgressStyle::with_template("{bar:30} {elapsed} {wide_msg}")
        .into_iter()
        .for_each(|style| bar.set_style(style));
    let (working, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let (bar, progress) = (&bar, &progress);
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(100))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                let (share, words) = progress();
                bar.set_position((share.min(1.0) * 1000.0) as u64);
                bar.set_message(words);
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work()
    })
}

pub fn note(message: impl Display) {
    tell("note", AnsiColor::Cyan, [message]);
}

pub fn warning(message: impl Display) {
    tell("warning", AnsiColor::Yellow, [message]);
}

pub fn error(message: impl Display) {
    errors([message]);
}

pub fn errors(messages: impl IntoIterator<Item: Display>) {
    tell("error", AnsiColor::Red, messages);
}

fn tell(label: &str, colour: AnsiColor, messages: impl IntoIterator<Item: Display>) {
    let mut stream = BufWriter::new(anstream::stderr());
    // Stripping a style out again would cost a write for each piece between.
    let is_plain = stream.get_ref().current_choice() == anstream::ColorChoice::Never;
    let style = if is_plain { Style::new() } else { colour.on_default().bold() };
    // With standard error closed there is nobody left to tell.
    let _ = messages
        .into_iter()
        .try_for_each(|message| writeln!(stream, "{style}{label}:{style:#} {message}"));
}

/// "maze 2, row 1, column 4: apart: ...", for the maze at `index`.
pub fn describe_violation(index: usize, violation: &Violation) -> String {
    let place = violation.at.map(|pos| format!(", {pos}")).unwrap_or_default();
    format!("maze {}{place}: {}: {}", index + 1, violation.rule.id(), violation.message)
}
