//! Sharing mazes out among input files.

use std::collections::HashSet;

use crate::format::{Decoded, Document, Entry, judge_text};
use crate::language::{Fact, Message, excerpt, message};
use crate::marking::answer_text;
use crate::marking::suite::{SQUARES_A_FILE, SUITE, SuiteGroup};
use crate::maze::Maze;
use crate::solve::{Breach, Solver};

/// Starting on a maze costs a program about as much as this many squares.
const SQUARES_FOR_A_START: usize = 200;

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

    /// The test's description, on one line as the judges show it.
    pub fn description(&self) -> String {
        let mut names: Vec<_> = self.mazes.iter().map(|entry| entry.name.as_str()).collect();
        names.dedup();
        excerpt(&format!("{} {}", Message::sentence(&self.about), names.join("; ")), 400) + "\n"
    }
}

pub fn sample() -> Result<TestFile, Message> {
    let mut sample = Document::default();
    Decoded::of(include_bytes!("../../assets/package/sample.ron").as_slice(), None)?
        .read_into(&mut sample)?;
    Ok(TestFile { about: String::new(), mazes: sample.mazes })
}

fn of_group(group: &SuiteGroup) -> TestFile {
    TestFile { about: group.name.into(), mazes: group.mazes.clone() }
}

pub fn of_suite() -> Vec<TestFile> {
    SUITE.iter().map(of_group).collect()
}

/// The suite's tests, in an order that keeps each subtask's tests together.
pub fn of_suite_by_topic() -> Vec<TestFile> {
    let mut groups: Vec<_> = SUITE.iter().collect();
    groups.sort_by_key(|group| group.topic);
    groups.into_iter().map(of_group).collect()
}

/// Shares mazes out among about `wanted_files` files, or more if those would be too large. The
/// mazes keep their order. A file that repeats another is left out.
pub fn of_mazes(mazes: &[Entry], wanted_files: usize) -> Vec<TestFile> {
    // A maze on its own cannot show what a program keeps from the one before.
    let usual_mazes = mazes.len().div_ceil(wanted_files).max(2);
    let mut files = Vec::<TestFile>::new();
    let (mut squares, mut last_size) = (0, 0);
    for (index, entry) in mazes.iter().enumerate() {
        let size = entry.maze.squares().len();
        // For the same reason, a maze stays with a larger one before it where it can.
        let clings = size < last_size || index + 1 == mazes.len();
        let stretch = if clings { 2 } else { 1 };
        let named = Entry::named(entry.label(index).to_string(), entry.maze.clone());
        match files.last_mut() {
            Some(file)
                if squares <= SQUARES_A_FILE * stretch
                    && file.mazes.len() < usual_mazes * stretch =>
            {
                file.mazes.push(named);
            }
            _ => {
                files.push(TestFile {
                    about: format!("from maze {} on", index + 1),
                    mazes: vec![named],
                });
                squares = 0;
            }
        }
        squares += size + SQUARES_FOR_A_START;
        last_size = size;
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.grids()));
    files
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

/// A maze that breaks a rule. The mazes are then at fault, not the export.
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
