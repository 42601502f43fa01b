//! A class that has its marks, with the teacher's overrides.

use std::collections::HashSet;
use std::sync::Arc;

use super::request::{MarkedClass, Request};
use crate::class::alike::Pair;
use crate::class::{Grade, Review, Roster, Ruling};
use crate::gui::files::requests::ClassResults;
use crate::language::Message;
use crate::syntax::SourceFile;

pub struct Graded {
    pub request: Request,
    pub points: f64,
    pub layout: Message,
    pub roster: Option<Roster>,
    pub grades: Vec<Grade>,
    /// For each grade that has no source, the text that was handed in.
    pub sheets: Vec<Option<SourceFile>>,
    pub pairs: Vec<Pair>,
    /// About overrides that are for no one in the class.
    pub warning: Option<Message>,
    /// Set by a new match, since it may change which mazes a student has.
    pub needs_grading: bool,
    review: Review,
}

impl Graded {
    pub fn new(marked: MarkedClass, request: Request, points: f64) -> Result<Self, Message> {
        let MarkedClass { layout, roster, mut grades, sheets } = marked;
        // The teacher may have overridden more while this was being graded.
        let review = Review::open(&request.download)?;
        let warning = review.apply(&mut grades);
        let (pairs, needs_grading) = (Vec::new(), false);
        Ok(Self {
            request,
            points,
            layout,
            roster,
            grades,
            sheets,
            pairs,
            warning,
            needs_grading,
            review,
        })
    }

    /// It takes effect only if it could be saved.
    pub fn rule(&mut self, index: usize, ruling: Ruling) -> Result<(), Message> {
        let rule = |review: &mut Review| review.rule(&self.grades, index, ruling);
        self.review = Review::update(&self.request.download, rule)?;
        self.warning = self.review.apply(&mut self.grades);
        Ok(())
    }

    /// `None` leaves the match to be found again.
    pub fn set_match(&mut self, index: usize, student: Option<String>) -> Result<(), Message> {
        let label = self.grades[index].hand_in.label.clone();
        self.review = Review::update(&self.request.download, |review| match student {
            Some(student) => _ = review.matches.insert(label, student),
            None => _ = review.matches.remove(&label),
        })?;
        self.needs_grading = true;
        Ok(())
    }

    pub fn is_matched_by_hand(&self, index: usize) -> bool {
        self.review.matches.contains_key(&self.grades[index].hand_in.label)
    }

    /// Their places in the roster.
    pub fn who_has_work(&self) -> HashSet<usize> {
        let hand_ins = self.grades.iter().map(|grade| &grade.hand_in);
        hand_ins
            .filter(|it| it.doubt.is_none() && !matches!(it.work, crate::class::Work::Missing))
            .filter_map(|hand_in| hand_in.roster_index)
            .collect()
    }

    pub fn results(&self) -> Arc<ClassResults> {
        Arc::new(ClassResults {
            grades: self.grades.clone(),
            points: self.points,
            download: self.request.download.clone(),
            own_files: self.request.own_files().into_iter().map(Into::into).collect(),
        })
    }
}
