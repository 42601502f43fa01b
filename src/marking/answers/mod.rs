//! Answers as students write them.
//!
//! | Step | Files |
//! | --- | --- |
//! | Bytes to lines | `text` |
//! | A line to its shape | `tidy`, `words`, `tokens`, `describe`, `table` |
//! | All the shapes to claims, which may be answers | `layout`, `gather` |
//! | Claims to mazes, or to a doubt | `match_answers` |
//!
//! No step sees a maze, so no reading is ever chosen for its score.

mod answer;
mod claim;
mod describe;
mod doubt;
mod exact;
mod gather;
mod layout;
mod match_answers;
mod shape;
mod table;
#[cfg(test)]
mod tests;
mod tidy;
mod tokens;
mod words;

pub use answer::{Answer, Given, answer_text, plain_counts};
use claim::Claim;
pub use doubt::Doubt;
use shape::Shape;

use crate::language::{Message, excerpt, message};
use crate::solve::{Counts, RouteKind};
use crate::text::{Encoding, Guess, document_text, is_office_file};

const MOST_SKIPPED_NAMED: usize = 10;
const MOST_DOUBTS: usize = 5;
/// A sheet may be a long report, and have a few short lines more for each maze.
const MOST_LINES: usize = 20_000;
const MORE_LINES_A_MAZE: usize = 4;
const MOST_BYTES: usize = 2 << 20;
const MORE_BYTES_A_MAZE: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub by_maze: Vec<Option<Answer>>,
    /// The answers that belong to no maze.
    pub surplus: Vec<Answer>,
    /// If there are any, the answers are only one way to read the sheet.
    pub doubts: Vec<Doubt>,
    /// The first lines that were taken for titles and the like.
    skipped: Vec<usize>,
    pub guess: Option<Guess>,
}

impl Sheet {
    /// Reads the answers to so many `mazes` from a text file, a workbook or a Word document.
    pub fn read(bytes: &[u8], mazes: usize, encoding: Option<Encoding>) -> Result<Self, Message> {
        let (text, guess) = document_text(bytes, encoding)?;
        Ok(Self { guess, ..Self::of_text(&text, mazes)? })
    }

    pub fn of_text(text: &str, mazes: usize) -> Result<Self, Message> {
        let most_lines = MOST_LINES + MORE_LINES_A_MAZE * mazes;
        let most_bytes = MOST_BYTES + MORE_BYTES_A_MAZE * mazes;
        let lines: Vec<_> = text.lines().take(most_lines + 1).collect();
        if lines.len() > most_lines || text.len() > most_bytes {
            return Err(message!(
                "sheet-too-long",
                lines = most_lines,
                mebibytes = most_bytes >> 20
            ));
        }
        let mut doubts = Vec::new();
        let shapes = layout::shapes(&lines, mazes, &mut doubts);
        let claims = layout::claims(&shapes, mazes, &mut doubts);
        let matches = match_answers::match_answers(claims, &shapes, mazes, &mut doubts);
        doubts.truncate(MOST_DOUBTS);
        let skipped =
            skipped_lines(&shapes, matches.by_maze.iter().flatten().chain(&matches.surplus));
        drop(shapes);

        let answer =
            |Claim { line, given, .. }| Answer { line, text: excerpt(lines[line - 1], 80), given };
        let by_maze = matches.by_maze.into_iter().map(|claim| claim.map(answer)).collect();
        Ok(Self {
            by_maze,
            surplus: matches.surplus.into_iter().map(answer).collect(),
            doubts,
            skipped,
            guess: None,
        })
    }

    pub fn blank(mazes: usize) -> Self {
        Self { by_maze: vec![None; mazes], ..Self::default() }
    }

    /// The sheet that has these counts for its mazes. A count that is `None` was left blank.
    pub fn of_counts(answers: &[Counts]) -> Self {
        let answer = |(line, &counts): (usize, &Counts)| {
            let is_missing = RouteKind::ALL.map(|kind| counts.get(kind).is_none());
            let given = Ok(Given { counts, is_missing });
            is_missing.contains(&false).then(|| Answer { line, text: counts.to_string(), given })
        };
        Self { by_maze: (1..).zip(answers).map(answer).collect(), ..Self::default() }
    }

    /// Every line up to the last must be as a judge would have it.
    pub fn exact(bytes: &[u8], mazes: usize) -> Result<Self, Message> {
        if is_office_file(bytes) {
            return Err(message!("sheet-exact-office"));
        }
        let mut answers = exact::answers(bytes).into_iter();
        let by_maze = (0..mazes).map(|_| answers.next()).collect();
        Ok(Self { by_maze, surplus: answers.collect(), ..Self::default() })
    }

    /// Whether any line was read as the counts of a maze.
    pub fn has_answers(&self) -> bool {
        self.by_maze.iter().flatten().chain(&self.surplus).any(|answer| answer.given.is_ok())
    }

    pub fn note(&self) -> Option<Message> {
        let mut clauses = Vec::from_iter(self.guess.map(Message::from));
        if !self.skipped.is_empty() {
            let lines = &self.skipped;
            clauses.push(message!("sheet-skipped-lines", count = lines.len(), lines));
        }
        (!clauses.is_empty()).then(|| Message::clauses(clauses))
    }
}

/// Every number in `text` that could be a count, each after the number of its line.
pub fn numbers_by_line(text: &str) -> Vec<(usize, usize)> {
    let mut numbers = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let tokens = tokens::tokens(&tidy::plain(text));
        numbers.extend(tokens.iter().filter_map(|token| Some((line, token.value()?.number()?))));
    }
    numbers
}

fn skipped_lines<'a>(shapes: &[Shape], answers: impl Iterator<Item = &'a Claim>) -> Vec<usize> {
    let mut is_skipped: Vec<_> =
        shapes.iter().map(|shape| !matches!(shape, Shape::Empty)).collect();
    for answer in answers {
        is_skipped[answer.line - 1..answer.last_line].fill(false);
        if answer.line > 1
            && matches!(shapes[answer.line - 2], Shape::Heading(number, _) if answer.number == Some(number))
        {
            is_skipped[answer.line - 2] = false;
        }
    }
    (1..)
        .zip(is_skipped)
        .filter(|&(_, is_skipped)| is_skipped)
        .map(|(line, _)| line)
        .take(MOST_SKIPPED_NAMED)
        .collect()
}
