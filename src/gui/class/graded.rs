//! A class that has its marks, with the teacher's overrides.

use std::collections::HashSet;
use std::sync::Arc;

use crate::class::collect::Work;
use crate::class::grading::similarity::Pair;
use crate::class::grading::{ClassFiles, Grade, GradedClass, apply_review};
use crate::class::review::Review;
use crate::class::student::{Roster, Student};
use crate::gui::files::requests::ClassResults;
use crate::language::Message;
use crate::testing::TestReport;

/// An event of the grading, on its way from the job's thread.
pub enum GradingNews {
    Note(Message),
    Marked(Box<GradedClass>),
    Explained(usize, Box<TestReport>),
}

pub struct Graded {
    pub files: ClassFiles,
    pub points: f64,
    /// These clauses say how the files were read.
    pub notes: Vec<Message>,
    pub roster: Option<Roster>,
    pub grades: Vec<Grade>,
    pub pairs: Vec<Pair>,
    /// It tells of overrides that are for no one in the class.
    pub warning: Option<Message>,
    /// A new match sets it, since that may change which mazes a student has.
    pub needs_grading: bool,
    review: Review,
}

impl Graded {
    pub fn new(class: GradedClass, files: ClassFiles, notes: Vec<Message>, points: f64) -> Self {
        let GradedClass { roster, grades, similar_pairs: pairs, warning, review } = class;
        Self { files, points, notes, roster, grades, pairs, warning, needs_grading: false, review }
    }

    /// It takes effect only if it could be saved.
    pub fn decide(
        &mut self,
        index: usize,
        share: Option<f64>,
        comment: String,
    ) -> Result<(), Message> {
        let class: Vec<_> = self.grades.iter().map(|grade| &grade.hand_in).collect();
        let decide = |review: &mut Review| review.decide(&class, index, share, comment);
        self.review = Review::update(&self.files.download, decide)?;
        self.warning = apply_review(&self.review, &mut self.grades);
        Ok(())
    }

    /// `None` leaves the match to be found again.
    pub fn set_match(&mut self, index: usize, student: Option<Student>) -> Result<(), Message> {
        let set_owner =
            |review: &mut Review| review.set_owner(&self.grades[index].hand_in, student);
        self.review = Review::update(&self.files.download, set_owner)?;
        self.needs_grading = true;
        Ok(())
    }

    pub fn is_matched_by_hand(&self, index: usize) -> bool {
        self.review.has_owner(&self.grades[index].hand_in)
    }

    /// Returns their places in the roster.
    pub fn who_has_work(&self) -> HashSet<usize> {
        let hand_ins = self.grades.iter().map(|grade| &grade.hand_in);
        hand_ins
            .filter(|it| it.doubt.is_none() && !matches!(it.work, Work::Missing))
            .filter_map(|hand_in| hand_in.roster_index)
            .collect()
    }

    pub fn results(&self) -> Arc<ClassResults> {
        let (grades, files) = (self.grades.clone(), self.files.clone());
        Arc::new(ClassResults { grades, points: self.points, files })
    }
}
