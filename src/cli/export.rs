use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::output::Outcome;
use super::{input, output, values};
use crate::disk::{IS_INTERRUPTED, Replacing, deliver, file, reporting};
use crate::format::{Document, JudgeSettings};
use crate::language::{Message, message};
use crate::package::{
    Coverage, OnlineJudge, Package, PackageError, PackageFormat, PackageSettings,
};
use crate::sandbox::on_signal;
use crate::text::{Decoding, read_text};

/// A mistake that is never caught is made in dozens of ways on each maze, which is far slower than exporting it.
const MOST_MAZES_TRIED: usize = 200;

#[derive(clap::Args)]
pub struct ExportCommand {
    file: Option<PathBuf>,
    #[arg(long)]
    format: PackageFormat,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long)]
    title: Option<String>,
    #[arg(long)]
    author: Option<String>,
    #[arg(long, value_name = "FILE.md")]
    statement: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = values::number(1..=JudgeSettings::MOST_SECONDS))]
    time_limit: Option<usize>,
    #[arg(long)]
    force: bool,
}

impl ExportCommand {
    pub fn run(self) -> Result<Outcome, Message> {
        let read: Vec<_> = self.file.iter().chain(&self.statement).map(PathBuf::as_path).collect();
        self.check_arguments(&read)?;
        let document = self.file.as_deref().map(input::read).transpose()?;
        let saved = document.as_ref().map(|document| document.judge.clone()).unwrap_or_default();
        let settings = PackageSettings { format: self.format, judge: self.overruling(saved)? };
        let mazes = document.as_ref().map(|document| &document.mazes[..]);
        let story_file = self.statement.clone().or(self.file.clone()).unwrap_or_default();
        let about_story = |detail| input::about(&story_file, detail);
        let package = match Package::of(mazes, &settings) {
            Ok(package) => package,
            Err(PackageError::BrokenRule(cause)) => {
                let file = file::argument_name(&self.file.unwrap_or_default());
                output::error(message!("export-refused", file, cause));
                return Ok(Outcome::FallsShort);
            }
            Err(PackageError::Story(cause)) => return Err(about_story(cause)),
            Err(PackageError::Other(cause)) => return Err(cause),
        };
        let replacing = Replacing { is_allowed: self.force, kept: &read };
        // What was written is told here, so that it comes before the advice.
        let (delivered, written) =
            reporting(|| interruptibly(|| deliver(&package, &self.output, replacing)));
        written.into_iter().for_each(output::note);
        let (statements, tests) = (delivered?, &package.problem.tests);
        let mazes: usize = tests.iter().map(|test| test.mazes.len()).sum();
        output::note(message!("export-contents", mazes, tests = tests.len()));
        if let Some(folder) = statements {
            output::note(message!("export-wrote-statements", folder));
        }
        for note in package.notes() {
            output::warning(about_story(note.clone()));
        }
        if let Some(document) = document {
            note_missed_mistakes(&document);
        }
        self.note_next_steps(settings.seconds());
        Ok(Outcome::AllWell)
    }

    /// The settings that were saved with the mazes, but for those that a flag gives.
    fn overruling(&self, saved: JudgeSettings) -> Result<JudgeSettings, Message> {
        Ok(JudgeSettings {
            title: self.title.clone().unwrap_or(saved.title),
            author: self.author.clone().unwrap_or(saved.author),
            story: self.statement.as_deref().map(read_story).transpose()?.unwrap_or(saved.story),
            seconds: self.time_limit.or(saved.seconds),
        })
    }

    fn check_arguments(&self, read: &[&Path]) -> Result<(), Message> {
        if ["gz", "tar", "tgz", "rar", "7z"].contains(&file::extension(&self.output).as_str()) {
            return Err(message!("export-only-zip", file = self.output));
        }
        if file::is_standard_stream(&self.output) {
            return Err(message!("export-needs-a-name"));
        }
        if self.statement.is_some() && !self.format.has_statement() {
            return Err(message!("export-no-statement"));
        }
        file::check_distinct(&[&self.output], read)
    }

    fn note_next_steps(&self, seconds: usize) {
        if let Some(advice) = self.format.advice_on_name(&file::name(&self.output)) {
            output::note(advice);
        }
        let judges = OnlineJudge::all().filter(|&judge| judge != OnlineJudge::Other);
        for judge in judges.filter(|judge| judge.format() == self.format) {
            let steps = judge.upload_steps(seconds);
            output::note(message!("export-steps", judge, steps));
        }
    }
}

/// Lets a delivery clear up after itself before Ctrl+C ends the process.
fn interruptibly<T>(deliver: impl FnOnce() -> Result<T, Message>) -> Result<T, Message> {
    static IS_DELIVERING: AtomicBool = AtomicBool::new(true);
    on_signal(|| {
        IS_INTERRUPTED.store(true, Ordering::SeqCst);
        if !IS_DELIVERING.load(Ordering::SeqCst) {
            std::process::exit(2);
        }
    })?;
    let result = deliver();
    IS_DELIVERING.store(false, Ordering::SeqCst);
    result
}

fn read_story(path: &Path) -> Result<String, Message> {
    let Ok(Decoding { text, guess, .. }) = read_text(input::load(path)?, input::encoding()) else {
        return Err(input::about(path, message!("story-not-text")));
    };
    if let Some(guess) = guess {
        output::note(input::about(path, guess));
    }
    if text.trim().is_empty() {
        return Err(input::about(path, message!("story-empty")));
    }
    Ok(text.into_owned())
}

fn note_missed_mistakes(document: &Document) {
    let missed = Coverage::of(document.grids().take(MOST_MAZES_TRIED)).missed;
    if missed.is_empty() {
        return;
    }
    let mistakes = Message::clauses(missed);
    if document.mazes.len() > MOST_MAZES_TRIED {
        output::note(message!("export-first-miss", mazes = MOST_MAZES_TRIED, mistakes));
    } else {
        output::note(message!("export-misses", mistakes));
    }
}
