//! A class's grades: its results under the teacher's rubric and decisions. Nothing here runs a program.

use std::collections::HashMap;
use std::sync::Arc;

use super::Grade;
use super::loose_ends;
use super::own_sheets::OwnSheets;
use super::results::{Results, counted_batches, inputs_digest};
use super::score::two_places;
use super::sheet::grade_sheet;
use crate::class::collect::HandIn;
use crate::class::homework::Homework;
use crate::class::review::{Decision, Review, Rubric, Ruling};
use crate::class::student::Student;
use crate::language::{Message, excerpt, message};
use crate::marking::{Marking, Sheet};
use crate::solve::Counts;
use crate::testing::{Headline, TestReport};

#[derive(Clone)]
pub struct GradedClass {
    pub homework: Homework,
    /// There is one for each of the results.
    pub grades: Vec<Grade>,
    pub(super) results: Results,
    review: Review,
    rubric: Arc<Rubric>,
    sheets: Arc<OwnSheets>,
    /// What the rows call each member.
    labels: HashMap<usize, String>,
    unused_decisions: Option<Message>,
}

impl GradedClass {
    /// Opens the saved marks, and marks nothing.
    pub fn open(homework: Homework) -> Result<Self, Message> {
        let results = Results::open(&homework)?;
        Self::new(Arc::new(OwnSheets::of(&homework.assignment)), homework, results)
    }

    pub(super) fn new(
        sheets: Arc<OwnSheets>,
        homework: Homework,
        mut results: Results,
    ) -> Result<Self, Message> {
        let mut labels = HashMap::new();
        for hand_in in results.grades.iter_mut().map(|grade| &mut grade.hand_in) {
            hand_in.roster_index = sheets.member(hand_in);
            labels.extend(hand_in.roster_index.map(|place| (place, hand_in.label.clone())));
        }
        let review = homework.review_of(&hand_ins(&results))?;
        let (grades, rubric, unused_decisions) = Default::default();
        let mut class = Self {
            homework,
            grades,
            results,
            review: Review::default(),
            rubric,
            sheets,
            labels,
            unused_decisions,
        };
        class.apply(review);
        Ok(class)
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn points(&self) -> f64 {
        self.rubric.points
    }

    pub fn notes(&self) -> &[Message] {
        &self.results.notes
    }

    pub fn similar_pairs(&self) -> &[super::similarity::Pair] {
        &self.results.similar_pairs
    }

    /// It tells of a key that does not fit, and of decisions that are for no one in the class.
    pub fn warning(&self) -> Option<Message> {
        let warnings = self.results.wrong_key.iter().chain(&self.unused_decisions).cloned();
        warnings.reduce(|first, second| Message::clauses([first, second]))
    }

    /// Whether something has been added or changed since the marks were made.
    pub fn is_stale(&self) -> bool {
        let digest = |batches: Vec<_>| inputs_digest(&self.homework, &batches, &self.review);
        counted_batches(&self.homework, &self.review).map(digest).as_ref()
            != Ok(&self.results.inputs)
    }

    /// Returns whether marking was stopped before everyone had their marks. Such grades must not
    /// replace earlier ones.
    pub fn is_cut_short(&self) -> bool {
        self.results.grades.iter().any(|grade| grade.findings.headline == Headline::Stopped)
    }

    /// Whether a page would lack its marks or its explanation.
    pub fn is_unfinished(&self) -> bool {
        self.is_cut_short() || self.results.grades.iter().any(|grade| grade.is_unexplained)
    }

    /// It takes effect only if it could be saved, as do the changes below.
    pub fn decide(&mut self, index: usize, ruling: Ruling) -> Result<(), Message> {
        let (path, class) = (self.homework.review_path(), hand_ins(&self.results));
        let review = Review::update(&path, |review| review.decide(&class, index, ruling))?;
        self.apply(review);
        Ok(())
    }

    /// `None` leaves the owner to be found again. The marks are stale afterwards.
    pub fn set_owner(&mut self, index: usize, student: Option<Student>) -> Result<(), Message> {
        let hand_in = self.results.grades[index].hand_in.clone();
        self.change_review(|review| review.set_owner(&hand_in, student))
    }

    pub fn change_review(&mut self, change: impl FnOnce(&mut Review)) -> Result<(), Message> {
        let review = Review::update(&self.homework.review_path(), change)?;
        self.apply(review);
        Ok(())
    }

    /// Takes in what another window has decided.
    pub fn reread_review(&mut self) -> Result<(), Message> {
        self.apply(self.homework.review()?);
        Ok(())
    }

    /// The rubric is not saved.
    pub fn try_rubric(&mut self, rubric: Rubric) {
        let mut review = self.review.clone();
        review.rubric = rubric;
        self.apply(review);
    }

    pub fn take_explanation(&mut self, index: usize, findings: TestReport) {
        let result = &mut self.results.grades[index];
        (result.findings, result.is_unexplained) = (findings, false);
        self.grades[index] = self.grade(index, self.grades[index].decision.clone());
    }

    /// The grade that these answers would give. Nothing is saved.
    pub fn with_answers(&self, index: usize, answers: Vec<Counts>) -> Grade {
        let is_late = self.grades[index].holding_decision().and_then(|decision| decision.is_late);
        self.grade(index, Some(Decision { answers: Some(answers), is_late, ..Decision::default() }))
    }

    /// Makes again each grade that `review` changes.
    fn apply(&mut self, review: Review) {
        let changes_all = self.grades.len() != self.results.grades.len()
            || (&review.rubric, &review.owners) != (&self.review.rubric, &self.review.owners);
        let decisions;
        (decisions, self.unused_decisions) = review.decisions(&hand_ins(&self.results));
        (self.rubric, self.review) = (Arc::new(review.rubric.clone()), review);
        self.grades.resize_with(decisions.len(), Grade::default);
        for (index, decision) in decisions.into_iter().enumerate() {
            if changes_all || self.grades[index].decision != decision {
                self.grades[index] = self.grade(index, decision);
            }
        }
    }

    fn grade(&self, index: usize, decision: Option<Decision>) -> Grade {
        let (result, assignment) = (&self.results.grades[index], &self.homework.assignment);
        let hand_in = &result.hand_in;
        let holding = decision.clone().filter(|it| !it.is_outdated).unwrap_or_default();
        let mazes = self.sheets.mazes_of(hand_in).filter(|_| hand_in.doubt.is_none());
        let mazes = mazes.filter(|_| self.sheets.takes_counts).unwrap_or_default();
        let typed = holding.answers.as_ref().filter(|it| !it.is_empty() && it.len() == mazes.len());
        let mut grade = match typed {
            Some(answers) => Grade {
                candidates: result.candidates.clone(),
                sheet: result.sheet.clone(),
                ..grade_sheet(hand_in, &Marking::of(&mazes, Sheet::of_counts(answers)), &mazes)
            },
            None => result.clone(),
        };
        let has_left = assignment.has_dropped(hand_in.roster_index);
        let due = assignment.details.due.zip(hand_in.time);
        let is_late = hand_in.is_late || due.is_some_and(|(due, time)| due.is_missed_at(time));
        grade.hand_in.is_late = holding.is_late.unwrap_or(is_late);
        grade.hand_in.notes.extend(has_left.then(|| message!("student-has-left")));
        grade.is_student = hand_in.doubt.is_none() && !has_left && !holding.is_set_aside;
        (grade.rubric, grade.mazes) = (Arc::clone(&self.rubric), mazes);
        grade.are_mazes_hidden = self.results.are_mazes_hidden;

        let wrong_key = self.results.wrong_key.as_ref().filter(|_| result.correct.is_some());
        match wrong_key.filter(|_| typed.is_none() && !holding.accepts_marks) {
            Some(why) => grade.leave_to_teacher(why.clone()),
            None => self.sheets.point_out_borrowed_answers(&mut grade, &self.labels),
        }
        if wrong_key.is_none() && !holding.accepts_marks {
            loose_ends::settle(&mut grade);
        }
        grade.is_owner_outdated = self.review.is_owner_outdated(hand_in);
        if grade.is_owner_outdated {
            grade.leave_to_teacher(message!(
                "review-owner-changed",
                label = excerpt(&hand_in.label, 80)
            ));
        } else if let Some(old) = decision.as_ref().filter(|decision| decision.is_outdated) {
            let decision = in_words(old, self.points());
            let (changed, now) =
                (message!("review-work-changed", decision), &grade.findings.headline);
            grade.leave_to_teacher(Message::clauses([changed, message!("review-work-now", now)]));
        }
        Grade { decision, ..grade }
    }
}

fn hand_ins(results: &Results) -> Vec<&HandIn> {
    results.grades.iter().map(|grade| &grade.hand_in).collect()
}

/// Lists what the teacher had decided.
fn in_words(decision: &Decision, points: f64) -> Message {
    let Decision { share, comment, answers, choice, accepts_marks, is_late, is_set_aside, .. } =
        decision;
    let score = share.map(|share| two_places(share * points).to_string());
    let parts = [
        score.map(|score| message!("decided-score", score, points = points.to_string())),
        answers.as_ref().map(|it| message!("decided-answers", answers = Message::first_of(it, 6))),
        choice.as_ref().map(|_| message!("decided-file")),
        accepts_marks.then(|| message!("decided-marks")),
        is_late.map(
            |is_late| if is_late { message!("decided-late") } else { message!("decided-on-time") },
        ),
        is_set_aside.then(|| message!("decided-set-aside")),
        (!comment.is_empty()).then(|| message!("decided-comment", comment = excerpt(comment, 200))),
    ];
    Message::list(parts.into_iter().flatten())
}
