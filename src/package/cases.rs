//! Sharing mazes out among input files.

use std::collections::HashSet;

use crate::format::{Decoded, Document, Entry, judge_text};
use crate::language::{Message, excerpt, message};
use crate::marking::answer_text;
use crate::marking::suite::{MAZES_A_FILE, SQUARES_A_FILE, SUITE, SuiteGroup};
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

    fn has_only_least_counts(&self) -> bool {
        let mut solver = Solver::new();
        self.mazes.iter().all(|entry| solver.counts(&entry.maze).to_string() == "3 3 3")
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

/// The suite's tests. An order by topic keeps each subtask's tests together.
pub fn of_suite(is_by_topic: bool) -> Vec<TestFile> {
    let mut groups: Vec<_> = SUITE.iter().collect();
    groups.sort_by_key(|group| is_by_topic.then_some(group.topic));
    let file = |it: &SuiteGroup| TestFile { about: it.name.into(), mazes: it.mazes.clone() };
    groups.into_iter().map(file).collect()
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
        let has_room = |file: &&mut TestFile| {
            squares <= SQUARES_A_FILE * stretch && file.mazes.len() < usual_mazes * stretch
        };
        if let Some(file) = files.last_mut().filter(has_room) {
            file.mazes.push(named);
        } else {
            let about = format!("from maze {} on", index + 1);
            files.push(TestFile { about, mazes: vec![named] });
            squares = 0;
        }
        squares += size + SQUARES_FOR_A_START;
        last_size = size;
    }
    // A test that is passed by always printing the least counts would be worth points for nothing.
    files.dedup_by(|later, earlier| {
        let is_joined = earlier.mazes.len() + later.mazes.len() <= MAZES_A_FILE
            && (earlier.has_only_least_counts() || later.has_only_least_counts());
        if is_joined {
            earlier.mazes.append(&mut later.mazes);
        }
        is_joined
    });
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.grids()));
    files
}

pub fn check_rules(mazes: &[Entry]) -> Result<(), Message> {
    let mut solver = Solver::new();
    for (maze, entry) in (1_usize..).zip(mazes) {
        if let Some(&Breach { rule, fault, .. }) = solver.inspect(&entry.maze).breaches.first() {
            let (name, rule) = (excerpt(&entry.name, 60), rule.id());
            return Err(if name.is_empty() {
                message!("export-maze-breaks-rule", maze, rule, fault)
            } else {
                message!("export-named-maze-breaks-rule", maze, name, rule, fault)
            });
        }
    }
    Ok(())
}
