use super::Diagnosis;
use super::answers::{Answer, Sheet};
use super::mistakes::Case;
use super::placing::Placing;
use crate::format::Entries;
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

/// The marks are worked out afresh whenever they are gone through, since there may be millions.
#[derive(Clone, Debug)]
pub struct Marking {
    mazes: Entries,
    placing: Placing,
    pub correct: usize,
    pub has_wrong_numbers: bool,
    /// How many answers belong to no maze.
    pub surplus: usize,
    /// What explains every answer that was given.
    pub diagnosis: Diagnosis,
}

impl Marking {
    pub fn of(mazes: Entries, sheet: Sheet) -> Self {
        let placing = Placing::new(sheet, mazes.len());
        let answered = || {
            Case::all(mazes.grids())
                .zip(placing.by_maze())
                .filter_map(|(case, answer)| Some((case, answer?.counts.ok())))
        };
        let (mut correct, mut has_wrong_numbers, mut surplus) = (0, false, placing.answers);
        for (case, given) in answered() {
            correct += usize::from(given == Some(case.right));
            has_wrong_numbers |= given.is_some_and(|given| given != case.right);
            surplus -= 1;
        }
        let given = || answered().filter_map(|(case, given)| Some((case, given?)));
        let diagnosis = if has_wrong_numbers { Diagnosis::of(given) } else { Diagnosis::default() };
        Self { mazes, placing, correct, has_wrong_numbers, surplus, diagnosis }
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let mut wrong = 0;
        Case::all(self.mazes.grids()).zip(self.placing.by_maze()).map(move |(case, answer)| {
            let mut mark = Mark { expected: case.right, answer, diagnosis: Diagnosis::default() };
            wrong += usize::from(!mark.is_correct());
            if let Some(given) =
                mark.given().filter(|_| !mark.is_correct() && wrong <= MOST_EXPLAINED)
            {
                mark.diagnosis = if self.diagnosis.explains() {
                    self.diagnosis.clone()
                } else {
                    Diagnosis::of(|| [(case.clone(), given)])
                };
            }
            mark
        })
    }

    pub fn total(&self) -> usize {
        self.mazes.len()
    }

    pub fn is_perfect(&self) -> bool {
        self.correct == self.total() && self.surplus == 0
    }

    pub fn score(&self) -> String {
        format!("{} of {} correct", self.correct, self.total())
    }

    pub fn note(&self) -> Option<String> {
        self.placing.sheet.note()
    }

    pub fn surplus_answers(&self) -> impl Iterator<Item = Answer> {
        self.placing.surplus().take(self.surplus)
    }

    pub fn surplus_lines(&self) -> impl Iterator<Item = String> {
        let (verb, mazes) =
            (if self.total() == 1 { "is" } else { "are" }, counted(self.total(), "maze"));
        self.surplus_answers().map(move |Answer { line, text, .. }| {
            format!("line {line} (\"{text}\") is surplus: there {verb} {mazes}")
        })
    }
}
