use super::Diagnosis;
use super::answers::{Answer, Sheet};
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
pub(super) fn differences(expected: Counts, given: Counts) -> String {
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
    /// Answers that belong to no maze.
    pub surplus: Vec<Answer>,
    /// What explains every answer that was given.
    pub diagnosis: Diagnosis,
    pub note: Option<String>,
}

impl Marking {
    pub fn correct(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_correct()).count()
    }

    pub fn is_perfect(&self) -> bool {
        self.correct() == self.marks.len() && self.surplus.is_empty()
    }

    pub fn has_wrong_numbers(&self) -> bool {
        self.marks.iter().any(|mark| mark.given().is_some() && !mark.is_correct())
    }

    pub fn score(&self) -> String {
        format!("{} of {} correct", self.correct(), self.marks.len())
    }

    pub fn surplus_lines(&self) -> impl Iterator<Item = String> {
        let mazes = self.marks.len();
        self.surplus.iter().map(move |extra| {
            format!(
                "line {} (\"{}\") is surplus: there {} {}",
                extra.line,
                extra.text,
                if mazes == 1 { "is" } else { "are" },
                counted(mazes, "maze")
            )
        })
    }
}

pub fn mark(mazes: &[Maze], sheet: Sheet) -> Marking {
    let cases = Case::all(mazes);
    let mut marks: Vec<_> = cases
        .iter()
        .map(|case| Mark { expected: case.right, answer: None, diagnosis: Diagnosis::default() })
        .collect();
    // Numbers place the answers unless two share one. A table's may start at 0.
    let numbers: Vec<_> = sheet.answers.iter().filter_map(|answer| answer.number).collect();
    let are_distinct =
        numbers.iter().collect::<std::collections::HashSet<_>>().len() == numbers.len();
    let first_number = numbers
        .iter()
        .min()
        .filter(|&&first| are_distinct && first <= mazes.len())
        .map(|&first| first.min(1));
    let (mut surplus, mut next) = (Vec::new(), 0);
    for answer in sheet.answers {
        let place = answer.number.zip(first_number).map_or(next, |(number, first)| number - first);
        next = place.saturating_add(1);
        match marks.get_mut(place).filter(|mark| mark.answer.is_none()) {
            Some(mark) => mark.answer = Some(answer),
            None => surplus.push(answer),
        }
    }
    let given: Vec<_> =
        cases.iter().zip(&marks).filter_map(|(case, mark)| Some((*case, mark.given()?))).collect();
    let diagnosis = Diagnosis::of(&given);
    let is_explained = !diagnosis.mistakes().is_empty();
    for (case, mark) in
        cases.iter().zip(&mut marks).filter(|(_, mark)| !mark.is_correct()).take(MOST_EXPLAINED)
    {
        if let Some(given) = mark.given() {
            mark.diagnosis =
                if is_explained { diagnosis.clone() } else { Diagnosis::of(&[(*case, given)]) };
        }
    }
    let lines = if sheet.skipped.len() == 1 { "line" } else { "lines" };
    let note = (!sheet.skipped.is_empty())
        .then(|| format!("{lines} {} held no answer", listed(sheet.skipped.iter().take(10))));
    Marking { marks, surplus, diagnosis, note }
}
