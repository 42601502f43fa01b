use super::Diagnosis;
use super::answers::{Answer, Sheet};
use super::match_answers::{Matches, match_answers};
use super::mistakes::Case;
use crate::maze::Maze;
use crate::solve::{Counts, RouteKind};
use crate::words::{counted, listed};

/// Wrong answers after this many are marked, but not explained one by one.
const MOST_EXPLAINED: usize = 100;

#[derive(Clone, Debug)]
pub struct Mark {
    pub expected: Counts,
    pub answer: Option<Answer>,
    /// Of this maze alone.
    pub diagnosis: Diagnosis,
}

impl Mark {
    pub fn given(&self) -> Option<Counts> {
        self.answer.as_ref()?.counts.clone().ok()
    }

    pub fn is_correct(&self) -> bool {
        self.given() == Some(self.expected)
    }

    pub fn has_right(&self, kind: RouteKind) -> bool {
        self.given().is_some_and(|given| given.get(kind) == self.expected.get(kind))
    }

    pub fn describe(&self) -> String {
        match &self.answer {
            None => "the answer is missing".into(),
            Some(Answer { line, text, counts: Err(why), .. }) => {
                format!("line {line} (\"{text}\") is not an answer: {why}")
            }
            Some(Answer { counts: Ok(given), .. }) => differences(self.expected, *given),
        }
    }
}

/// The wrong counts, and then the right ones.
pub fn differences(expected: Counts, given: Counts) -> String {
    if given == expected {
        return format!("{given} is correct");
    }
    let name = |kind: &RouteKind| kind.label().to_lowercase();
    let (right, wrong): (Vec<_>, Vec<_>) =
        RouteKind::ALL.into_iter().partition(|&kind| given.get(kind) == expected.get(kind));
    let mut parts: Vec<_> = wrong
        .iter()
        .map(|kind| {
            format!("{} is {}, not {}", name(kind), expected.text(*kind), given.text(*kind))
        })
        .collect();
    if !right.is_empty() {
        parts.push(format!(
            "{} {} correct",
            listed(right.iter().map(name)),
            if right.len() == 1 { "is" } else { "are" }
        ));
    }
    parts.join("; ")
}

#[derive(Clone, Debug)]
pub struct Marking {
    pub marks: Vec<Mark>,
    /// The answers that belong to no maze.
    pub surplus: Vec<Answer>,
    /// What explains every answer that was given.
    pub diagnosis: Diagnosis,
    pub note: Option<String>,
}

impl Marking {
    pub fn of(mazes: &[Maze], sheet: Sheet) -> Self {
        let note = sheet.note();
        let Matches { by_maze, surplus } = match_answers(sheet.answers, mazes.len());
        let cases: Vec<_> = Case::all(mazes).collect();
        let mark = |(case, answer): (&Case, _)| Mark {
            expected: case.right,
            answer,
            diagnosis: Diagnosis::default(),
        };
        let mut marks: Vec<_> = cases.iter().zip(by_maze).map(mark).collect();
        let given: Vec<_> = cases
            .iter()
            .zip(&marks)
            .filter_map(|(case, mark)| Some((case, mark.given()?)))
            .collect();
        let diagnosis = Diagnosis::of(&given);
        let wrong = cases.iter().zip(&mut marks).filter(|(_, mark)| !mark.is_correct());
        for (case, mark) in wrong.take(MOST_EXPLAINED) {
            mark.diagnosis = match mark.given() {
                None => continue,
                Some(_) if diagnosis.explains() => diagnosis.clone(),
                Some(given) => Diagnosis::of(&[(case, given)]),
            };
        }
        Self { marks, surplus, diagnosis, note }
    }

    pub fn correct(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_correct()).count()
    }

    pub fn has_wrong_numbers(&self) -> bool {
        self.marks.iter().any(|mark| mark.given().is_some_and(|given| given != mark.expected))
    }

    pub fn total(&self) -> usize {
        self.marks.len()
    }

    pub fn is_perfect(&self) -> bool {
        self.correct() == self.total() && self.surplus.is_empty()
    }

    pub fn score(&self) -> String {
        format!("{} of {} correct", self.correct(), self.total())
    }

    pub fn surplus_lines(&self) -> impl Iterator<Item = String> {
        let (verb, mazes) =
            (if self.total() == 1 { "is" } else { "are" }, counted(self.total(), "maze"));
        self.surplus.iter().map(move |Answer { line, text, .. }| {
            format!("line {line} (\"{text}\") is surplus: there {verb} {mazes}")
        })
    }
}
