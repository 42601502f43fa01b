//! Sharing mazes out among input files.

use std::collections::HashSet;

use crate::format::{Document, Entry, judge_text};
use crate::homework::answer_text;
use crate::homework::suite::{SQUARES_A_FILE, SUITE};
use crate::maze::Maze;
use crate::solve::Solver;
use crate::words::{excerpt, sentence};

/// One input file.
pub struct TestFile {
    pub about: String,
    pub mazes: Vec<Entry>,
}

impl TestFile {
    pub fn grids(&self) -> impl Iterator<Item = &Maze> {
        self.mazes.iter().map(|entry| &entry.maze)
    }

    pub fn input(&self) -> String {
        judge_text(self.grids())
    }

    pub fn answers(&self) -> String {
        answer_text(self.grids())
    }

    /// On one line, as the judges show it.
    pub fn description(&self) -> String {
        let mut names: Vec<_> = self.mazes.iter().map(|entry| entry.name.as_str()).collect();
        names.dedup();
        excerpt(&format!("{} {}", sentence(&self.about), names.join("; ")), 400) + "\n"
    }
}

pub fn of_suite() -> Vec<TestFile> {
    SUITE
        .iter()
        .map(|group| TestFile { about: group.name.into(), mazes: group.mazes.clone() })
        .collect()
}

/// Refuses a document in which any maze breaks any rule. A file that repeats another is left out.
pub fn of_document(document: &Document) -> anyhow::Result<Vec<TestFile>> {
    let (mut solver, mut files, mut squares) = (Solver::new(), Vec::<TestFile>::new(), 0);
    for (index, entry) in document.mazes.iter().enumerate() {
        if let Some(violation) = solver.examine(&entry.maze).violations.first() {
            let name = if entry.name.is_empty() {
                String::new()
            } else {
                format!(" (\"{}\")", excerpt(&entry.name, 60))
            };
            anyhow::bail!(BrokenRule(format!(
                "maze {}{name} breaks the rule {}. {}",
                index + 1,
                violation.rule.id(),
                violation.message
            )));
        }
        // A maze stays with a larger one before it where it can, since that is what shows leftover state.
        let is_smaller = index > 0
            && entry.maze.squares().len() < document.mazes[index - 1].maze.squares().len();
        let is_last = index + 1 == document.mazes.len();
        if index == 0 || squares > SQUARES_A_FILE * if is_smaller || is_last { 2 } else { 1 } {
            files
                .push(TestFile { about: format!("from maze {} on", index + 1), mazes: Vec::new() });
            squares = 0;
        }
        squares += entry.maze.squares().len() + 200;
        files
            .last_mut()
            .into_iter()
            .for_each(|file| file.mazes.push(Entry::named(entry.label(index), entry.maze.clone())));
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.input()));
    Ok(files)
}

/// The mazes are at fault, not the export.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BrokenRule(String);
