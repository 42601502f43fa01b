//! Which mazes each student was set, and who has used another's answers.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::Grade;
use crate::class::collect::HandIn;
use crate::class::homework::Assignment;
use crate::class::student::Student;
use crate::language::message;
use crate::maze::Maze;
use crate::solve::{Counts, Solver};

pub struct OwnSheets {
    pub has_own_mazes: bool,
    pub takes_counts: bool,
    shared: Arc<[Maze]>,
    members: Vec<(Student, Arc<[Maze]>)>,
    by_number_and_name: HashMap<String, Vec<usize>>,
    /// For the index of a maze and an answer to it, the members for whom that is right.
    sheets_with: HashMap<(usize, Counts), Vec<usize>>,
}

impl OwnSheets {
    pub fn of(assignment: &Assignment) -> Self {
        let mut solver = Solver::new();
        let mut by_number_and_name = HashMap::<_, Vec<_>>::new();
        let mut sheets_with = HashMap::<_, Vec<_>>::new();
        for (place, member) in assignment.members.iter().enumerate() {
            by_number_and_name.entry(member.student.number_and_name()).or_default().push(place);
            for (number, maze) in member.mazes.iter().enumerate() {
                sheets_with.entry((number, solver.counts(maze))).or_default().push(place);
            }
        }
        let members = assignment.members.iter();
        Self {
            has_own_mazes: assignment.has_own_mazes(),
            takes_counts: assignment.takes_counts(),
            shared: assignment.shared_mazes.clone().into(),
            members: members.map(|it| (it.student.clone(), it.mazes.clone().into())).collect(),
            by_number_and_name,
            sheets_with,
        }
    }

    /// The place of a hand-in's student among the members, which may have changed since it was saved.
    pub fn member(&self, hand_in: &HandIn) -> Option<usize> {
        let saved = hand_in.roster_index?;
        let places = self.by_number_and_name.get(&hand_in.student.number_and_name())?;
        let is_theirs = |&&place: &&usize| {
            self.members[place].0.aliases.iter().all(|it| hand_in.student.aliases.contains(it))
        };
        let namesakes = places.iter().filter(|place| places.len() == 1 || is_theirs(place));
        namesakes.copied().max_by_key(|&place| place == saved)
    }

    /// They are `None` if each student was set their own mazes, and this one was not.
    pub fn mazes_of(&self, hand_in: &HandIn) -> Option<Arc<[Maze]>> {
        if !self.has_own_mazes {
            return Some(Arc::clone(&self.shared));
        }
        let (_, mazes) = &self.members[hand_in.roster_index?];
        (!mazes.is_empty()).then(|| Arc::clone(mazes))
    }

    /// Cautions against answers that fit a classmate's sheet better than the student's own.
    /// Sheets are of like difficulty, so one maze's answer may fit by chance. More than half must.
    /// `labels` has what the rows call each member.
    pub fn point_out_borrowed_answers(&self, grade: &mut Grade, labels: &HashMap<usize, String>) {
        let Some((own_right, total)) = grade.correct else { return };
        let mut fits = BTreeMap::<usize, usize>::new();
        let answers = grade.answers.iter().copied().enumerate();
        for sheet in answers.filter_map(|answer| self.sheets_with.get(&answer)).flatten() {
            *fits.entry(*sheet).or_default() += 1;
        }
        let best = fits.into_iter().max_by_key(|&(_, fitting)| fitting);
        if let Some((sheet, fitting)) = best
            && fitting > own_right
            && fitting * 2 > total
            && !grade.fits_a_known_mistake()
        {
            let classmate = self.members[sheet].0.number_and_name();
            grade.cautions.push(message!("caution-fits-classmate", fitting, total, classmate));
            grade.similar_to.push(labels.get(&sheet).cloned().unwrap_or(classmate));
        }
    }
}
