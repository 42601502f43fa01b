use super::Diagnosis;
use super::answers::{Answer, Doubt, Given, Sheet};
use super::mistakes::Case;
use crate::language::{Fact, Message, message};
use crate::maze::Maze;
use crate::solve::{Counts, RouteKind};

/// Wrong answers after this many are marked, but not explained one by one.
const MOST_EXPLAINED: usize = 100;

#[derive(Clone, Debug)]
pub struct Mark {
    pub expected: Counts,
    pub answer: Option<Answer>,
    /// The diagnosis of this maze alone.
    pub diagnosis: Diagnosis,
}

impl Mark {
    /// The counts on the sheet. One that was left out is `None` here, as is a dash.
    pub fn given(&self) -> Option<Counts> {
        Some(self.answer.as_ref()?.given.ok()?.counts)
    }

    /// Says whether the sheet has this count, right or wrong.
    pub fn has(&self, kind: RouteKind) -> bool {
        self.answer
            .as_ref()
            .is_some_and(|answer| answer.given.is_ok_and(|given| !given.is_missing[kind as usize]))
    }

    /// The counts, if none was left out.
    pub fn complete(&self) -> Option<Counts> {
        self.given().filter(|_| RouteKind::ALL.into_iter().all(|kind| self.has(kind)))
    }

    pub fn is_correct(&self) -> bool {
        self.complete() == Some(self.expected)
    }

    pub fn has_right(&self, kind: RouteKind) -> bool {
        self.has(kind)
            && self.given().is_some_and(|given| given.get(kind) == self.expected.get(kind))
    }
}

impl Fact for Mark {
    fn message(&self) -> Message {
        match &self.answer {
            None => message!("mark-missing"),
            Some(Answer { line, text, given: Err(cause) }) => {
                message!("mark-unreadable", line, text, cause)
            }
            Some(Answer { given: Ok(given), .. }) => compare(self.expected, *given),
        }
    }
}

/// Words a wrong answer beside the right one: first the wrong counts, and then the right ones.
pub fn difference(expected: Counts, counts: Counts) -> Message {
    compare(expected, Given { counts, is_missing: [false; 3] })
}

fn compare(expected: Counts, Given { counts: given, is_missing }: Given) -> Message {
    if given == expected && is_missing == [false; 3] {
        return message!("mark-correct", given);
    }
    let (mut clauses, mut right) = (Vec::new(), Vec::new());
    for kind in RouteKind::ALL {
        let route = kind.in_sentence();
        if is_missing[kind as usize] {
            clauses.push(message!("mark-missing-count", route));
        } else if given.get(kind) == expected.get(kind) {
            right.push(route);
        } else {
            let [given, expected] = [given, expected].map(|counts| counts.text(kind).to_string());
            clauses.push(message!("mark-wrong-count", route, given, expected));
        }
    }
    if !right.is_empty() {
        let (count, routes) = (right.len(), Message::list(right));
        clauses.push(message!("mark-right-counts", count, routes));
    }
    Message::clauses(clauses)
}

#[derive(Clone, Debug)]
pub struct Marking {
    pub marks: Vec<Mark>,
    /// The answers that belong to no maze.
    pub surplus: Vec<Answer>,
    /// What explains every answer that was given.
    pub diagnosis: Diagnosis,
    pub note: Option<Message>,
    /// If there are any doubts, the marks are those of one reading, and there is no score.
    pub doubts: Vec<Doubt>,
}

impl Marking {
    pub fn of(mazes: &[Maze], sheet: Sheet) -> Self {
        let note = sheet.note();
        let Sheet { by_maze, surplus, doubts, .. } = sheet;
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
            .filter_map(|(case, mark)| Some((case, mark.complete()?)))
            .collect();
        let diagnosis = Diagnosis::of(&given);
        let wrong = cases.iter().zip(&mut marks).filter(|(_, mark)| !mark.is_correct());
        for (case, mark) in wrong.take(MOST_EXPLAINED) {
            mark.diagnosis = match mark.complete() {
                None => continue,
                Some(_) if diagnosis.explains() => diagnosis.clone(),
                Some(given) => Diagnosis::of(&[(case, given)]),
            };
        }
        Self { marks, surplus, diagnosis, note, doubts }
    }

    pub fn correct(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_correct()).count()
    }

    pub fn has_wrong_numbers(&self) -> bool {
        self.marks.iter().any(|mark| mark.complete().is_some_and(|given| given != mark.expected))
    }

    pub fn total(&self) -> usize {
        self.marks.len()
    }

    pub fn is_perfect(&self) -> bool {
        self.correct() == self.total() && self.surplus.is_empty() && !self.needs_review()
    }

    pub fn needs_review(&self) -> bool {
        !self.doubts.is_empty()
    }

    pub fn score(&self) -> Message {
        if self.needs_review() {
            return message!("mark-needs-review");
        }
        message!("mark-score", correct = self.correct(), total = self.total())
    }

    pub fn surplus_lines(&self) -> impl Iterator<Item = Message> {
        self.surplus.iter().map(|Answer { line, text, .. }| {
            message!("mark-surplus", line, text, mazes = self.total())
        })
    }
}
