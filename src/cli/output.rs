//! Results go to standard output; everything else goes to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal as _, Write as _};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::languages;
use crate::disk::file;
use crate::language::{Message, message};
use crate::solve::Breach;

/// A note goes through it, so that it does not land in the middle of a progress bar.
static PROGRESS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

static IS_QUIET: AtomicBool = AtomicBool::new(false);

/// From now on, notes and progress are not shown. Warnings and errors still are.
pub fn be_quiet() {
    IS_QUIET.store(true, Ordering::Relaxed);
    PROGRESS.set_draw_target(ProgressDrawTarget::hidden());
}

/// How a command that could do its job ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    AllWell = 0,
    /// The thing examined has a broken rule, a wrong answer or a missed target.
    FallsShort = 1,
}

impl Outcome {
    pub fn well_if(is_well: bool) -> Self {
        if is_well { Self::AllWell } else { Self::FallsShort }
    }
}

/// A terminal gets words and tables. What is piped keeps the ids that scripts know.
pub fn is_for_people() -> bool {
    io::stdout().is_terminal()
}

pub fn has_colour() -> bool {
    anstream::stdout().current_choice() != anstream::ColorChoice::Never
}

pub fn print(text: impl Display) -> Result<(), Message> {
    print_with(|out| write!(out, "{text}"))
}

/// Prints each message as a line.
pub fn print_lines(lines: impl IntoIterator<Item: Into<Message>>) -> Result<(), Message> {
    let mut lines = lines.into_iter().map(|line| line.into().words(languages::of_results()));
    print_with(|out| lines.try_for_each(|line| writeln!(out, "{line}")))
}

/// Lets `write` stream a result that may be too long to hold in memory.
pub fn print_with(
    write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>,
) -> Result<(), Message> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // A reader that has seen enough, such as `head`, does not change the outcome.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(message!("cli-cannot-print", cause))
        }
        _ => Ok(()),
    }
}

/// Saves a file. The path `-` stands for standard output.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    if file::is_standard_stream(path) {
        return print_with(|out| out.write_all(bytes));
    }
    file::save_named(path, bytes)
}

/// Refuses a path whose folder is missing, before time is spent on what would go there.
pub fn check_folder(path: &Path) -> Result<(), Message> {
    let exists =
        path.parent().is_none_or(|folder| folder.as_os_str().is_empty() || folder.is_dir());
    if exists { Ok(()) } else { Err(file::cannot_write(path, message!("disk-no-folder"))) }
}

/// Does `work` while a terminal shows the share done and the words that `progress` gives.
pub fn with_progress<T>(
    work: impl FnOnce() -> T,
    progress: impl Fn() -> (f32, Message) + Sync,
) -> T {
    let bar = PROGRESS.add(ProgressBar::new(1000));
    if bar.is_hidden() {
        return work();
    }
    if let Ok(style) = ProgressStyle::with_template("{bar:30} {elapsed} {wide_msg}") {
        bar.set_style(style);
    }
    let (working, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let (bar, progress) = (&bar, &progress);
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(100))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                let (share, stage) = progress();
                bar.set_position((share.min(1.0) * 1000.0) as u64);
                bar.set_message(stage.words(languages::of_notes()));
            }
            bar.finish_and_clear();
            PROGRESS.remove(bar);
        });
        let _working = working;
        work()
    })
}

/// Prints a line of the result on standard error, for when standard output carries something else.
pub fn aside(line: Message) {
    let _ = writeln!(io::stderr(), "{}", line.words(languages::of_notes()));
}

pub fn note(text: impl Into<Message>) {
    if !IS_QUIET.load(Ordering::Relaxed) {
        Teller::new(message!("cli-note"), AnsiColor::Cyan).tell(text.into());
    }
}

pub fn warning(text: impl Into<Message>) {
    Teller::new(message!("cli-warning"), AnsiColor::Yellow).tell(text.into());
}

pub fn error(text: impl Into<Message>) {
    Teller::of_errors().tell(text.into());
}

/// It writes labelled lines to standard error, many in one write. Dropping it writes the rest.
pub struct Teller {
    label: String,
    lines: String,
}

impl Teller {
    const MOST_HELD: usize = 1 << 16;

    fn new(label: Message, colour: AnsiColor) -> Self {
        // Stripping a style out again would cost a write for each piece between.
        let is_plain = anstream::stderr().current_choice() == anstream::ColorChoice::Never;
        let style = if is_plain { Style::new() } else { colour.on_default().bold() };
        let label = format!("{style}{}{style:#}", label.words(languages::of_notes()));
        Self { label, lines: String::new() }
    }

    pub fn of_errors() -> Self {
        Self::new(message!("cli-error"), AnsiColor::Red)
    }

    pub fn tell(&mut self, text: Message) {
        let line = message!("cli-labelled", label = self.label, text);
        line.write_words(languages::of_notes(), &mut self.lines);
        self.lines.push('\n');
        if self.lines.len() > Self::MOST_HELD {
            self.flush();
        }
    }

    fn flush(&mut self) {
        // With standard error closed there is nobody left to tell.
        let _ = PROGRESS.suspend(|| anstream::stderr().write_all(self.lines.as_bytes()));
        self.lines.clear();
    }
}

impl Drop for Teller {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Describes a breach in the maze at `index`, as in "maze 2, row 1, column 4: apart: ...".
pub fn describe_breach(index: usize, breach: Breach) -> Message {
    let (maze, rule, fault) = (index + 1, breach.rule.id(), breach.fault);
    match breach.at {
        Some(place) => message!("cli-breach-at", maze, place, rule, fault),
        None => message!("cli-breach", maze, rule, fault),
    }
}
