//! The slow steps of work on a homework. Each starts from its folder, and leaves all that it did there.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use crate::class::collect::HandIn;
use crate::class::grading::{
    GradedClass, GradingError, GradingEvent, GradingRequest, Reuse, grade_class,
};
use crate::class::homework::{
    Assignment, ClassFiles, Details, Homework, Printing, TestLimits, read_roster,
};
use crate::class::returns::Masthead;
use crate::class::student::{Standing, Student};
use crate::format::Document;
use crate::gui::files::requests::ClassResults;
use crate::gui::jobs::Reporter;
use crate::language::{Language, Message, message};
use crate::sandbox::Task;
use crate::testing::TestReport;
use crate::text::Encoding;

/// The homework that is showing.
pub struct OpenHomework {
    pub class: GradedClass,
    /// These wait for the job that is running.
    pub steps: VecDeque<Step>,
    /// The row that files are being chosen for, and the files if they were dropped.
    pub receiver: Option<(HandIn, Vec<PathBuf>)>,
}

impl OpenHomework {
    pub fn results(&self) -> Arc<ClassResults> {
        let GradedClass { homework, grades, .. } = &self.class;
        Arc::new(ClassResults {
            grades: grades.clone(),
            points: self.class.points(),
            masthead: Masthead::of(homework),
            homework: homework.clone(),
        })
    }

    /// Has whatever a decision has changed marked.
    pub fn mark_changes(&mut self) {
        if self.class.is_stale() && !matches!(self.steps.back(), Some(Step::Open)) {
            self.steps.push_back(Step::Open);
        }
    }
}

/// What the teacher can change about a homework once it is set.
#[derive(Clone, PartialEq)]
pub struct Settings {
    pub details: Details,
    pub has_routes: bool,
    pub limits: TestLimits,
    pub encoding: Option<Encoding>,
}

impl Settings {
    pub fn of(assignment: &Assignment) -> Self {
        let has_routes = assignment.printing.as_ref().is_some_and(|printing| printing.has_routes);
        let Assignment { details, limits, encoding, .. } = assignment;
        Self { details: details.clone(), has_routes, limits: *limits, encoding: *encoding }
    }
}

pub enum Step {
    /// Shows the saved marks, and then marks what has been added since, if anything has.
    Open,
    /// Shows what another window has saved.
    Reread,
    /// Makes a homework of a download. The document has the mazes, if no file does.
    Start(ClassFiles, Option<Box<Document>>),
    AddDownload(PathBuf),
    AddFiles(Vec<PathBuf>, Box<HandIn>),
    FollowRoster(PathBuf),
    AddStudent(Student),
    /// Says whether a student has left the class.
    Drop(Student, bool),
    /// Changes the first settings into the second.
    Change(Box<[Settings; 2]>),
    Mark(Reuse),
}

/// It is on its way from the job's thread.
pub enum GradingNews {
    /// The clause says what a step has done.
    Done(Message),
    Marks(Box<GradedClass>),
    Explained(usize, Box<TestReport>),
}

pub struct StepTaker<'a> {
    pub folder: PathBuf,
    pub allows_unconfined: bool,
    pub language: Language,
    pub task: &'a Task,
    pub reporter: Reporter<GradingNews>,
}

impl StepTaker<'_> {
    pub fn take(&self, step: Step) -> Result<(), Message> {
        let mut homework = match &step {
            Step::Start(files, document) => self.start(files, document.as_deref())?,
            _ => Homework::open(&self.folder)?,
        };
        self.tell_done(self.change(&mut homework, &step)?);
        let saved = GradedClass::open(homework.clone())?;
        let reuse = match step {
            Step::Mark(reuse) => Some(reuse),
            Step::Reread => None,
            _ => saved.is_stale().then_some(Reuse::SavedMarks),
        };
        self.reporter.tell(GradingNews::Marks(Box::new(saved)));
        let Some(reuse) = reuse else { return Ok(()) };
        let tell = |event: GradingEvent| match event {
            // The marks carry the notes too.
            GradingEvent::Note(_) => {}
            GradingEvent::Marked(class) => {
                self.reporter.tell(GradingNews::Marks(Box::new(class.clone())))
            }
            GradingEvent::Explained(index, report) => {
                self.reporter.tell(GradingNews::Explained(index, Box::new(report.clone())))
            }
        };
        let allows_unconfined = self.allows_unconfined;
        let request = GradingRequest { homework, explains: true, allows_unconfined, reuse };
        match grade_class(request, self.task, &tell) {
            // The question above the class gives the reason.
            Ok(_) | Err(GradingError::Unconfined(_)) => Ok(()),
            Err(GradingError::Other(error)) => Err(error),
        }
    }

    fn tell_done(&self, notes: Vec<Message>) {
        notes.into_iter().for_each(|note| self.reporter.tell(GradingNews::Done(note)));
    }

    fn start(&self, files: &ClassFiles, document: Option<&Document>) -> Result<Homework, Message> {
        let (mut homework, notes) = Homework::of_download(files)?;
        if let Some(document) = document {
            homework.assignment.shared_mazes = Assignment::for_everyone(document)?.shared_mazes;
        }
        homework.keep_in_folder(self.task)?;
        self.tell_done(notes);
        self.tell_done(vec![message!("homework-kept-in", folder = homework.place())]);
        Ok(homework)
    }

    /// Returns what the teacher should know.
    fn change(&self, homework: &mut Homework, step: &Step) -> Result<Vec<Message>, Message> {
        let mut roster = homework.assignment.roster().unwrap_or_default();
        match step {
            Step::AddDownload(path) => Ok(Vec::from_iter(homework.add_download(path, self.task)?)),
            Step::AddFiles(paths, row) => {
                homework.add_files(paths, row, self.task).map(|()| Vec::new())
            }
            Step::FollowRoster(path) => {
                let roster = read_roster(path, homework.assignment.encoding)?;
                Ok(roster
                    .note()
                    .into_iter()
                    .chain(homework.follow(&roster, self.language)?)
                    .collect())
            }
            Step::AddStudent(student) => {
                if let Some(listed) = roster.students.iter().find(|it| it.key() == student.key()) {
                    return Err(message!("homework-has-student", student = listed));
                }
                roster.students.push(student.clone());
                roster.standings.push(Standing::default());
                homework.follow(&roster, self.language)
            }
            Step::Drop(student, is_dropped) => {
                let place = roster.students.iter().position(|listed| listed == student);
                place
                    .into_iter()
                    .for_each(|place| roster.standings[place].is_dropped = *is_dropped);
                homework.follow(&roster, self.language)
            }
            Step::Change(settings) => self.change_settings(homework, settings),
            Step::Open | Step::Reread | Step::Start(..) | Step::Mark(_) => Ok(Vec::new()),
        }
    }

    /// What the teacher has left alone stays as another window may have made it.
    fn change_settings(
        &self,
        homework: &mut Homework,
        [old, new]: &[Settings; 2],
    ) -> Result<Vec<Message>, Message> {
        homework.update(|saved| {
            take_change(&mut saved.details.title, &old.details.title, &new.details.title);
            take_change(&mut saved.details.due, &old.details.due, &new.details.due);
            take_change(
                &mut saved.details.instructions,
                &old.details.instructions,
                &new.details.instructions,
            );
            take_change(&mut saved.limits, &old.limits, &new.limits);
            take_change(&mut saved.encoding, &old.encoding, &new.encoding);
            if old.has_routes != new.has_routes {
                let plain = Printing { language: self.language, ..Printing::default() };
                saved.printing.get_or_insert(plain).has_routes = new.has_routes;
            }
        })?;
        let looks_alike = (&old.details, old.has_routes) == (&new.details, new.has_routes);
        if looks_alike || !homework.assignment.has_own_mazes() {
            return Ok(Vec::new());
        }
        let warnings = homework.print_again(self.language)?;
        Ok([message!("homework-printed-again")].into_iter().chain(warnings).collect())
    }
}

pub fn take_change<T: Clone + PartialEq>(saved: &mut T, old: &T, new: &T) {
    if old != new {
        saved.clone_from(new);
    }
}
