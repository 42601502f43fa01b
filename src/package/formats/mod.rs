//! The kinds of package. Each is written by a file of its own.

mod dmoj;
mod files;
mod fps;
mod hydro;
mod kattis;
mod luogu;
#[cfg(test)]
mod tests;

use files::PackageFiles;
pub use files::{Sink, write_zip};
pub use kattis::plain_name;

use super::cases;
use super::problem::{Problem, Scoring, own_subtasks, suite_subtasks};
use super::quoting::one_line;
use super::story::Story;
use crate::format::{Entry, JudgeSettings};
use crate::language::{Fact, Message, message};
use crate::marking::suite::SUITE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum PackageFormat {
    Hydro,
    Fps,
    Luogu,
    Dmoj,
    Kattis,
    #[value(name = "kattis-2025")]
    Kattis2025,
    Flat,
}

impl PackageFormat {
    fn scoring(self) -> Scoring {
        match self {
            Self::Hydro | Self::Dmoj => Scoring::WholeSubtasks,
            Self::Luogu => Scoring::SharedSubtasks,
            Self::Fps => Scoring::ByTest,
            Self::Kattis | Self::Kattis2025 | Self::Flat => Scoring::Unscored,
        }
    }

    pub fn has_statement(self) -> bool {
        self != Self::Flat
    }

    pub fn is_one_file(self) -> bool {
        self == Self::Fps
    }

    /// Says whether the judge makes the problem's id of the package's name. See [`plain_name`].
    pub fn needs_plain_name(self) -> bool {
        matches!(self, Self::Kattis | Self::Kattis2025 | Self::Dmoj)
    }

    /// A better name for a package, if the judge would not take this one.
    pub fn advice_on_name(self, name: &str) -> Option<Message> {
        let stem = name.strip_suffix(".zip").unwrap_or(name);
        let is_plain = stem.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        if is_plain || !self.needs_plain_name() {
            return None;
        }
        Some(message!("export-plain-name", name = plain_name(stem) + &name[stem.len()..]))
    }

    /// Says whether the statement must go beside the package, since the judge refuses it inside.
    pub fn keeps_statement_apart(self) -> bool {
        self == Self::Luogu
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackageSettings {
    pub format: PackageFormat,
    pub judge: JudgeSettings,
}

impl PackageSettings {
    pub const AUTHOR: &str = "cornmaze";

    pub fn seconds(&self) -> usize {
        self.judge.seconds.unwrap_or(1)
    }

    /// How many files a teacher's own mazes should fill.
    fn wanted_files(&self) -> usize {
        match self.format {
            PackageFormat::Hydro => hydro::tests_that_fit(self.seconds()).min(SUITE.len()),
            format if format.scoring() == Scoring::Unscored => 1,
            _ => SUITE.len(),
        }
    }
}

fn or_usual(given: &str, usual: &str) -> String {
    let given = one_line(given);
    if given.is_empty() { usual.into() } else { given }
}

/// Why there can be no package.
#[derive(Debug)]
pub enum PackageError {
    /// The mazes are at fault, not the export.
    BrokenRule(Message),
    Story(Message),
    Other(Message),
}

impl Fact for PackageError {
    fn message(&self) -> Message {
        match self {
            Self::BrokenRule(cause) | Self::Story(cause) | Self::Other(cause) => cause.clone(),
        }
    }
}

/// A problem in one judge's format. The same mazes and settings give the same bytes.
pub struct Package {
    pub format: PackageFormat,
    pub problem: Problem,
}

impl Package {
    /// Makes a package of `mazes`, or else of the built-in suite.
    pub fn of(mazes: Option<&[Entry]>, settings: &PackageSettings) -> Result<Self, PackageError> {
        let (format, scoring) = (settings.format, settings.format.scoring());
        cases::check_rules(mazes.unwrap_or_default()).map_err(PackageError::BrokenRule)?;
        let tests = match mazes {
            Some([]) => return Err(PackageError::Other(message!("export-no-mazes"))),
            Some(mazes) => cases::of_mazes(mazes, settings.wanted_files()),
            None => cases::of_suite(scoring.has_subtasks()),
        };
        let subtasks = match mazes {
            _ if !scoring.has_subtasks() => Vec::new(),
            Some(_) => own_subtasks(tests.len()),
            None => suite_subtasks(),
        };
        let story = if format.has_statement() { settings.judge.story.as_str() } else { "" };
        let problem = Problem {
            title: or_usual(&settings.judge.title, Problem::USUAL_TITLE),
            author: or_usual(&settings.judge.author, PackageSettings::AUTHOR),
            seconds: settings.seconds(),
            story: Story::new(story).map_err(PackageError::Story)?,
            sample: cases::sample().map_err(PackageError::Other)?,
            tests,
            scoring,
            subtasks,
        };
        match format {
            PackageFormat::Hydro => hydro::check_limits(&problem),
            PackageFormat::Fps => fps::check_limits(&problem),
            PackageFormat::Luogu => luogu::check_limits(&problem),
            _ => Ok(()),
        }
        .map_err(PackageError::Other)?;
        Ok(Self { format, problem })
    }

    /// Hands on one file at a time, so that a large package is never held.
    pub fn write(&self, sink: Sink) -> Result<(), Message> {
        let (problem, files) = (&self.problem, &mut PackageFiles(sink));
        match self.format {
            PackageFormat::Hydro => hydro::write(problem, files),
            PackageFormat::Fps => fps::write(problem, files),
            PackageFormat::Luogu => luogu::write(problem, files),
            PackageFormat::Dmoj => dmoj::write(problem, files),
            PackageFormat::Kattis => kattis::write_legacy(problem, files),
            PackageFormat::Kattis2025 => kattis::write_2025(problem, files),
            PackageFormat::Flat => files.add_numbered_tests("", problem),
        }
    }

    /// Writes the statements, for a format that keeps them apart from the package.
    pub fn write_statements(&self, sink: Sink) -> Result<(), Message> {
        PackageFiles(sink).add_loose_statements("", &self.problem)
    }

    /// What the teacher should know about how the story was taken.
    pub fn notes(&self) -> &[Message] {
        self.problem.story.as_ref().map_or(&[], |story| &story.notes)
    }
}
