//! Choosing and marking one student's answer sheet.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::SystemTime;

use super::{Grade, WrongMaze};
use crate::class::collect::{DocumentText, HandIn};
use crate::disk::folder;
use crate::language::{Fact, Message};
use crate::marking::{Mark, Marking, Sheet};
use crate::maze::Maze;
use crate::solve::RouteKind;
use crate::testing::{Failure, Headline, Marks, TestNote, TestReport, Verdict};

/// Only this many wrong mazes are kept to be drawn. A homework of the usual kind has no more.
const MOST_WRONG_MAZES: usize = 100;

/// A document, and the answers that were read from it.
pub struct SheetFile {
    pub name: String,
    pub document: DocumentText,
    pub sheet: Sheet,
    written: Option<SystemTime>,
}

impl SheetFile {
    pub fn of(
        name: String,
        path: &Path,
        document: DocumentText,
        mazes: usize,
    ) -> Result<Self, Message> {
        let sheet = Sheet::of_text(&document.text, mazes)?;
        Ok(Self { name, document, sheet, written: folder::written(path) })
    }

    /// Notes may only raise a doubt. A copy of the mazes does too, but is known not to be answers.
    pub fn may_have_answers(&self) -> bool {
        self.sheet.has_answers() || !(self.sheet.doubts.is_empty() || self.is_copy_of_mazes())
    }

    pub fn is_copy_of_mazes(&self) -> bool {
        !self.sheet.has_answers() && self.document.text.contains("###")
    }

    /// Puts first the one that counts, whatever its score: one named for answers, or else the newest.
    pub fn rank(files: &mut Vec<Self>, mazes: usize) {
        if let Some(whole) = Self::joined(files, mazes) {
            files.retain(|file| !file.sheet.has_answers());
            files.push(whole);
        }
        files.reverse();
        files.sort_by_cached_key(|file| {
            let is_named = is_named_for_answers(&file.name);
            Reverse((file.sheet.has_answers(), file.may_have_answers(), is_named, file.written))
        });
    }

    /// Makes one sheet of files such as `maze1.txt` and `maze2.txt`, which have one answer each.
    fn joined(files: &[Self], mazes: usize) -> Option<Self> {
        let mut by_maze = BTreeMap::new();
        for file in files.iter().filter(|file| file.sheet.has_answers()) {
            let mut numbers = file.name.rsplit(|c: char| !c.is_ascii_digit());
            let maze: usize = numbers.find_map(|digits| digits.parse().ok())?;
            let has_one_answer = file.sheet.by_maze.iter().flatten().count() == 1;
            let is_for_one_maze = has_one_answer && mazes > 1 && (1..=mazes).contains(&maze);
            if !is_for_one_maze || by_maze.insert(maze, file).is_some() {
                return None;
            }
        }
        if by_maze.len() < 2 {
            return None;
        }
        let (mut names, mut document) = (Vec::new(), DocumentText::default());
        for (maze, file) in by_maze {
            names.push(file.name.as_str());
            document.text += &format!("Maze {maze}\n{}\n", file.document.text.trim_end());
        }
        let sheet = Sheet::of_text(&document.text, mazes).ok()?;
        Some(Self { name: names.join(" + "), document, sheet, written: None })
    }
}

/// By whole words, since "translation" holds "ans".
fn is_named_for_answers(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains("answer")
        || name.contains("答案")
        || name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "ans")
}

pub fn grade_sheet(hand_in: &HandIn, marking: &Marking, mazes: &[Maze]) -> Grade {
    let answers = marking.marks.iter().map(|mark| mark.given().unwrap_or_default()).collect();
    if marking.needs_review() {
        // The teacher starts from this reading.
        return Grade { answers, ..Grade::to_review(hand_in, Message::clauses(&marking.doubts)) };
    }
    let verdict = if marking.is_perfect() { Verdict::Accepted } else { Verdict::WrongAnswer };
    let (correct, total) = (marking.correct(), marking.total());
    let mut findings = TestReport::new(verdict, Headline::SheetRight { correct, total });
    if let Some((index, wrong)) =
        marking.marks.iter().enumerate().find(|(_, mark)| !mark.is_correct())
    {
        findings.headline =
            Headline::SheetWrong { correct, total, maze: index + 1, mark: wrong.message() };
        findings.failure = Some(Failure {
            mazes: vec![mazes[index].clone()],
            expected: format!("{}\n", wrong.expected),
            output: wrong
                .answer
                .as_ref()
                .map(|answer| format!("{}\n", answer.text))
                .unwrap_or_default(),
            culprit: 0,
            diagnosis: marking.diagnosis.clone(),
        });
    }
    if !marking.surplus.is_empty() {
        findings.notes.push(TestNote::SurplusAnswers { answers: marking.surplus.len() });
    }
    let right =
        RouteKind::ALL.map(|kind| marking.marks.iter().filter(|mark| mark.has_right(kind)).count());
    let wrong = marking.marks.iter().enumerate().filter(|(_, mark)| !mark.is_correct());
    let wrong_maze = |(index, mark): (usize, &Mark)| WrongMaze {
        index,
        detail: mark.message(),
        diagnosis: mark.diagnosis.clone(),
    };
    Grade {
        wrong_mazes: wrong.take(MOST_WRONG_MAZES).map(wrong_maze).collect(),
        correct: Some((correct, total)),
        marks: Some(Marks::of(right, total)),
        answers,
        key: marking.marks.iter().map(|mark| mark.expected).collect(),
        ..Grade::new(hand_in, findings)
    }
}
