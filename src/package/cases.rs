//! Sharing mazes out among input files.

use std::collections::HashSet;

use crate::format::{Entry, judge_text};
use crate::language::{Fact, Message, excerpt, message};
use crate::marking::answer_text;
use crate::marking::suite::{SQUARES_A_FILE, SUITE};
use crate::maze::Maze;
use crate::solve::{Breach, Solver};

/// One input file.
pub struct TestFile {
    pub about: String,
    pub mazes: Vec<Entry>,
}

impl TestFile {
    pub fn grids(&self) -> Vec<Maze> {
        self.mazes.iter().map(|entry| entry.maze.clone()).collect()
    }

    pub fn input(&self) -> String {
        judge_text(&self.grids())
    }

    pub fn answers(&self) -> String {
        answer_text(&self.grids())
    }

    /// On one line, as the judges show it.
    pub fn description(&self) -> String {
        let mut names: Vec<_> = self.mazes.iter().map(|entry| entry.name.as_str()).collect();
        names.dedup();
        excerpt(&format!("{} {}", Message::sentence(&self.about), names.join("; ")), 400) + "\n"
    }
}

pub fn of_suite() -> Vec<TestFile> {
    SUITE
        .iter()
        .map(|group| TestFile { about: group.name.into(), mazes: group.mazes.clone() })
        .collect()
}

/// A file that repeats another is left out.
pub fn of_mazes(mazes: &[Entry]) -> Vec<TestFile> {
    let (mut rest, mut seen) = (mazes.iter().enumerate().peekable(), HashSet::new());
    let files = std::iter::from_fn(move || {
        let about = format!("from maze {} on", rest.peek()?.0 + 1);
        let (mut file, mut squares, mut last_size) = (TestFile { about, mazes: Vec::new() }, 0, 0);
        while let Some((index, entry)) = rest.next_if(|(index, entry)| {
            // A maze stays with a larger one before it where it can, since that is what shows leftover state.
            let clings = entry.maze.squares().len() < last_size || index + 1 == mazes.len();
            squares <= SQUARES_A_FILE * if clings { 2 } else { 1 }
        }) {
            last_size = entry.maze.squares().len();
            squares += last_size + 200;
            file.mazes.push(Entry::named(entry.label(index).to_string(), entry.maze.clone()));
        }
        Some(file)
    });
    files.filter(|file| seen.insert(file.grids())).collect()
}

pub fn check_rules(mazes: &[Entry]) -> Result<(), BrokenRule> {
    let mut solver = Solver::new();
    for (number, Entry { name, maze, .. }) in (1..).zip(mazes) {
        if let Some(&breach) = solver.inspect(maze).breaches.first() {
            return Err(BrokenRule { number, name: excerpt(name, 60), breach });
        }
    }
    Ok(())
}

/// The mazes are at fault, not the export.
#[derive(Debug)]
pub struct BrokenRule {
    number: usize,
    name: String,
    breach: Breach,
}

impl Fact for BrokenRule {
    fn message(&self) -> Message {
        let (maze, rule, fault) = (self.number, self.breach.rule.id(), self.breach.fault);
        if self.name.is_empty() {
            message!("export-maze-breaks-rule", maze, rule, fault)
        } else {
            message!("export-named-maze-breaks-rule", maze, name = self.name, rule, fault)
        }
    }
}
