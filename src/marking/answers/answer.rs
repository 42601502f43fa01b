use std::fmt::Write as _;

use crate::language::facts;
use crate::maze::Maze;
use crate::solve::{Counts, Solver};

facts! {
    /// Why a line that was meant as an answer is not one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Unreadable {
        NotAsAJudgeWants => "answer-not-judge-form",
        ByteOrderMark => "answer-byte-order-mark",
        Utf16 => "answer-utf-16",
        Negative => "answer-negative",
        NoNumbers => "answer-no-numbers",
        NotThree { numbers: usize } => "answer-not-three",
    }
}

/// The counts of one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Given {
    pub counts: Counts,
    /// Which were left out. That is not the same as a dash, which says that the count does not exist.
    pub is_missing: [bool; 3],
}

/// What was written for one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub line: usize,
    pub text: String,
    /// Or why there are no counts.
    pub given: Result<Given, Unreadable>,
}

/// Three counts and nothing else.
pub fn plain_counts(line: &str) -> Option<Counts> {
    let mut words = line.split_whitespace();
    let mut count = || match words.next()? {
        "-" => Some(None),
        word => word.parse().ok().map(Some),
    };
    let counts = Counts::from([count()?, count()?, count()?]);
    words.next().is_none().then_some(counts)
}

/// What a judge expects for `mazes`.
pub fn answer_text<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> String {
    let (mut solver, mut text) = (Solver::new(), String::new());
    for maze in mazes {
        let _ = writeln!(text, "{}", solver.counts(maze));
    }

    text
}
