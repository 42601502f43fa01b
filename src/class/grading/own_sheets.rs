//! Homework in which each student has their own sheet: whose is whose, and who used another's.

use std::collections::{BTreeMap, HashMap};

use super::Grade;
use crate::class::collect::HandIn;
use crate::class::homework::Assignment;
use crate::class::student::{Directory, Match, StudentKey};
use crate::language::message;
use crate::maze::Maze;
use crate::solve::{Counts, Solver};

pub struct OwnSheets {
    assignment: Assignment,
    /// The place of each student's sheet in the assignment.
    places: HashMap<StudentKey, usize>,
}

impl OwnSheets {
    pub fn new(assignment: Assignment, hand_ins: &[HandIn]) -> Self {
        let directory = Directory::new(assignment.sheets.iter().map(|sheet| &sheet.student));
        let matches = directory.find_all(&Vec::from_iter(hand_ins.iter().map(|it| &it.student)));
        let mut places = HashMap::new();
        for (hand_in, found) in hand_ins.iter().zip(matches) {
            if let (Match::Sure(place, _), None) = (found, &hand_in.doubt) {
                places.insert(hand_in.key.clone(), place);
            }
        }
        Self { assignment, places }
    }

    pub fn mazes_of(&self, hand_in: &HandIn) -> Option<&[Maze]> {
        Some(&self.assignment.sheets[*self.places.get(&hand_in.key)?].mazes)
    }

    /// Cautions against answers that fit a classmate's sheet better than the student's own.
    /// Sheets are of like difficulty, so one maze's answer may fit by chance. More than half must.
    pub fn point_out_borrowed_answers(&self, grades: &mut [Grade]) {
        let assignment = &self.assignment;
        let mut solver = Solver::new();
        let mut sheets_with = HashMap::<(usize, Counts), Vec<usize>>::new();
        for (sheet, own) in assignment.sheets.iter().enumerate() {
            for (number, maze) in own.mazes.iter().enumerate() {
                sheets_with.entry((number, solver.counts(maze))).or_default().push(sheet);
            }
        }
        let label = |grade: &Grade| {
            Some((*self.places.get(&grade.hand_in.key)?, grade.hand_in.label.clone()))
        };
        let labels: HashMap<_, _> = grades.iter().filter_map(label).collect();
        for grade in grades {
            let Some((own_right, total)) = grade.correct else { continue };
            let mut fits = BTreeMap::<usize, usize>::new();
            let answers =
                grade.answers.iter().enumerate().filter_map(|(number, it)| Some((number, (*it)?)));
            for sheet in answers.filter_map(|answer| sheets_with.get(&answer)).flatten() {
                *fits.entry(*sheet).or_default() += 1;
            }
            let best = fits.into_iter().max_by_key(|&(_, fitting)| fitting);
            if let Some((sheet, fitting)) = best
                && fitting > own_right
                && fitting * 2 > total
            {
                let classmate = assignment.sheets[sheet].student.number_and_name();
                grade.cautions.push(message!("caution-fits-classmate", fitting, total, classmate));
                grade.similar_to.push(labels.get(&sheet).cloned().unwrap_or(classmate));
            }
        }
    }
}
