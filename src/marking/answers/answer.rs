use std::fmt::Write as _;

use crate::language::facts;
use crate::maze::Maze;
use crate::solve::{Counts, Solver};

facts! {
    /// Why a line that was meant as an answer is not one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Unreadable {
        NotAsAJudgeWants => "answer-not-judge-form",
        BadCell => "answer-bad-cell",
        Negative => "answer-negative",
        NoNumbers => "answer-no-numbers",
        NotThree { numbers: usize } => "answer-not-three",
        Incomplete => "answer-incomplete",
    }
}

/// What was given for one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub line: usize,
    pub text: String,
    /// The maze that the line says it is for.
    pub number: Option<usize>,
    /// Or why there are none.
    pub counts: Result<Counts, Unreadable>,
}

impl Answer {
    pub(super) fn is_lone_number(&self) -> bool {
        self.number.is_none()
            && !self.text.is_empty()
            && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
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
