//! Which mistakes would have given exactly these answers.

use super::mistakes::{Case, Mistake, MistakeForm, trail_of};
use super::wrong_searches::Trail;
use crate::language::{Message, message};
use crate::maze::{Maze, Spot};
use crate::solve::{Counts, RouteKind, Solver};

/// One mistake, or one and then another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
struct Hypothesis(MistakeForm, Option<MistakeForm>);

impl Hypothesis {
    fn answer(self, case: &Case) -> Option<Counts> {
        let first = self.0.answer(case, case.right)?;
        self.1.map_or(Some(first), |second| second.answer(case, first))
    }

    fn mistakes(self) -> impl Iterator<Item = Mistake> {
        [Some(self.0), self.1].into_iter().flatten().map(|form| form.mistake)
    }
}

/// The guesses that reproduce all the answers seen.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Diagnosis(Vec<Hypothesis>);

/// A mistaken route to draw against the right one.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub kind: RouteKind,
    pub mistaken: Trail,
    /// The last square that the two share.
    pub parting: Spot,
}

impl Diagnosis {
    pub fn of(answers: &[(&Case, Counts)]) -> Self {
        Self::among(&Mistake::ALL.map(Mistake::forms).concat(), answers)
    }

    /// Diagnoses a program. More forms are tried than a sheet's few answers could tell apart.
    pub fn of_program(answers: &[(&Case, Counts)]) -> Self {
        Self::among(&Mistake::ALL.map(Mistake::forms_in_programs).concat(), answers)
    }

    fn among(forms: &[MistakeForm], answers: &[(&Case, Counts)]) -> Self {
        let first_wrong = answers.iter().find(|(case, given)| case.right != *given);
        let Some(&(first_case, first_given)) = first_wrong else { return Self::default() };
        let forms = || forms.iter().copied();
        let mut guesses = Vec::new();
        for form in forms() {
            let Some(answer) = form.answer(first_case, first_case.right) else { continue };
            let can_follow = |second: &MistakeForm| {
                second.mistake.is_afterthought()
                    && (!form.mistake.is_afterthought() || form.mistake < second.mistake)
            };
            if answer == first_given {
                guesses.push(Hypothesis(form, None));
                continue;
            }
            for second in forms().filter(can_follow) {
                if second.answer(first_case, answer) == Some(first_given) {
                    guesses.push(Hypothesis(form, Some(second)));
                }
            }
        }
        guesses.retain(|it| answers.iter().all(|&(case, given)| it.answer(case) == Some(given)));
        // Two mistakes are named only where one will not do.
        guesses.sort_by_key(|guess| guess.1.is_some());
        Self(guesses)
    }

    /// Tries each guess on mazes where it predicts a wrong answer, since on one
    /// small maze several may fit by chance. `ask` gives the program's answer to a maze.
    pub fn put_to_test<E>(
        &mut self,
        pool: &[Maze],
        mut ask: impl FnMut(&Maze) -> Result<Option<Counts>, E>,
    ) -> Result<(), E> {
        const CONFIRMATIONS: usize = 2;
        const MOST_TRIALS: usize = 10;
        // The largest are tried first, since mistakes seldom agree on them by chance.
        let mut pool = pool.to_vec();
        pool.sort_by_key(|maze| maze.squares().len());
        let cases: Vec<_> = Case::all(&pool).map(Case::alone).collect();
        let mut tried: Vec<usize> = Vec::new();
        while tried.len() < MOST_TRIALS {
            let next = self.0.iter().find_map(|guess| {
                let is_telling = |&index: &usize| {
                    guess.answer(&cases[index]).is_some_and(|answer| answer != cases[index].right)
                };
                if tried.iter().copied().filter(is_telling).count() >= CONFIRMATIONS {
                    return None;
                }
                (0..cases.len()).rev().filter(|index| !tried.contains(index)).find(is_telling)
            });
            let Some(index) = next else { break };
            let given = ask(&cases[index].maze)?;
            self.keep_fitting(&cases[index], given);
            tried.push(index);
        }
        Ok(())
    }

    /// Says whether any guess gives this answer.
    pub fn predicts(&self, case: &Case, given: Option<Counts>) -> bool {
        self.0.iter().any(|guess| guess.answer(case) == given)
    }

    pub fn keep_fitting(&mut self, case: &Case, given: Option<Counts>) {
        self.0.retain(|guess| guess.answer(case) == given);
    }

    pub fn explains(&self) -> bool {
        !self.0.is_empty()
    }

    /// Says whether the diagnosis names mistakes of which only one was made.
    pub fn has_rivals(&self) -> bool {
        self.0.first().is_some_and(|first| first.mistakes().count() < self.mistakes().len())
    }

    /// The mistakes that fit, with the likeliest first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        let simplest = self.0.iter().take_while(|guess| guess.1.is_none());
        for mistake in self.0.first().into_iter().chain(simplest).flat_map(|guess| guess.mistakes())
        {
            if !mistakes.contains(&mistake) {
                mistakes.push(mistake);
            }
        }
        mistakes
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.mistakes().into_iter().map(Mistake::id).collect()
    }

    /// A sentence for each mistake, or the one that says there is none.
    pub fn sentences(&self) -> Vec<Message> {
        let is_double = self.0.first().is_some_and(|guess| guess.1.is_some());
        let sentence = |(index, mistake): (usize, Mistake)| {
            let (id, explanation) = (mistake.id(), mistake.explanation());
            match index {
                0 => message!("diagnosis-likely", id, explanation),
                _ if is_double => message!("diagnosis-also", id, explanation),
                _ => message!("diagnosis-or", id, explanation),
            }
        };
        let sentences: Vec<_> = self.mistakes().into_iter().enumerate().map(sentence).collect();
        if sentences.is_empty() { vec![message!("diagnosis-none")] } else { sentences }
    }

    pub fn comparison(&self, maze: &Maze, previous: Option<&Maze>) -> Option<Comparison> {
        let (Hypothesis(form, _), mut solver) = (*self.0.first()?, Solver::new());
        let case =
            Case { maze: maze.clone(), previous: previous.cloned(), right: solver.counts(maze) };
        let routes = solver.routes(maze)?;
        RouteKind::ALL.into_iter().find_map(|kind| {
            let (mistaken, right) = (form.trail(&case, kind)?, trail_of(&routes[kind as usize]));
            let parting = *mistaken.iter().zip(&right).take_while(|(a, b)| a == b).last()?.0;
            (mistaken.len() != right.len()).then_some(Comparison { kind, mistaken, parting })
        })
    }
}

/// Puts a mistake's name where a sentence about it has its id, which is for scripts.
pub fn with_mistake_named(sentence: Message) -> Message {
    let Message::Entry { id, mut variables } = sentence else { return sentence };
    for (_, value) in variables.iter_mut().filter(|(name, _)| name == "id") {
        *value = Message::named(format!("mistake-{value}")).unwrap_or_else(|| value.clone());
    }
    Message::Entry { id, variables }
}
