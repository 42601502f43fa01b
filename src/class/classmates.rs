//! Answers that fit a classmate's sheet better than the student's own.

use std::collections::{BTreeMap, HashMap};

use super::plan::sheet_of;
use super::{Assignment, Grade};
use crate::language::message;
use crate::solve::{Counts, Solver};

/// Sheets are of like difficulty, so one maze's answer may fit by chance. More than half must.
pub fn point_out_borrowed_answers(grades: &mut [Grade], assignment: &Assignment) {
    let mut solver = Solver::new();
    let mut sheets_with = HashMap::<(usize, Counts), Vec<usize>>::new();
    for (sheet, own) in assignment.sheets.iter().enumerate() {
        for (number, maze) in own.mazes.iter().enumerate() {
            sheets_with.entry((number, solver.counts(maze))).or_default().push(sheet);
        }
    }
    let label = |grade: &Grade| {
        Some((sheet_of(assignment, &grade.hand_in.student)?, grade.hand_in.label.clone()))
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
            let owner = &assignment.sheets[sheet].student;
            let classmate = format!("{} {}", owner.id, owner.name).trim().to_owned();
            grade.cautions.push(message!("caution-fits-classmate", fitting, total, classmate));
            grade.similar_to.push(labels.get(&sheet).cloned().unwrap_or(classmate));
        }
    }
}
