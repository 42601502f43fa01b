//! One grading of a class: what runs on its thread, and what the window hears of it.

use std::path::{Path, PathBuf};

use crate::class::alike::{self, Pair};
use crate::class::{
    Assignment, CLASS_SEED, Class, Download, Grade, Plan, Review, Roster, Work, mark_class,
};
use crate::disk::{file, folder};
use crate::format::{Decoded, Document};
use crate::gui::program::test_form::TestChoice;
use crate::language::{Message, printable};
use crate::sandbox::Task;
use crate::syntax::SourceFile;
use crate::testing::{Options, TestReport, Tests};
use crate::text::document_text;

const MOST_SHEET_LINES: usize = 500;

#[derive(Clone)]
pub struct Request {
    pub download: PathBuf,
    pub roster: Option<PathBuf>,
    /// An assignment, or mazes for everyone. It takes the place of the tests that were chosen.
    pub homework: Option<PathBuf>,
    /// The file that is open in the editor.
    pub document: Option<PathBuf>,
    pub tests: TestChoice,
}

pub struct MarkedClass {
    pub layout: Message,
    pub roster: Option<Roster>,
    pub grades: Vec<Grade>,
    /// For each grade that has no source, the text that was handed in.
    pub sheets: Vec<Option<SourceFile>>,
}

/// It comes in this order.
pub enum News {
    Marked(MarkedClass),
    /// With the `similar_to` of each grade.
    Alike(Vec<Pair>, Vec<Vec<String>>),
    /// With the index of its grade.
    Explained(usize, Box<TestReport>),
}

impl Request {
    /// They are no one's work, even if they lie among it.
    pub fn own_files(&self) -> Vec<&Path> {
        let files = [&self.roster, &self.homework, &self.document];
        files.into_iter().filter_map(Option::as_deref).collect()
    }

    pub fn run(&self, task: &Task, tell: &(dyn Fn(News) + Sync)) -> Result<(), Message> {
        let (options, assignment) = self.options()?;
        let roster = match &self.roster {
            Some(path) => Some(Roster::open(path, None)?),
            None => assignment.as_ref().map(Assignment::roster),
        };
        let download = Download {
            path: &self.download,
            others: &self.own_files(),
            roster: roster.as_ref(),
            matches: &Review::open(&self.download)?.matches,
            encoding: None,
        };
        let class = Class::open(download, task)?;
        let plan = Plan { options: &options, assignment: assignment.as_ref(), encoding: None };
        let mut marked = mark_class(&class, plan, task)?;
        tell(News::Marked(MarkedClass {
            layout: class.layout.clone(),
            roster,
            grades: marked.grades.clone(),
            sheets: marked.grades.iter().map(|grade| sheet(grade, &class)).collect(),
        }));
        let pairs = alike::flag(&mut marked.grades);
        tell(News::Alike(pairs, marked.grades.iter().map(|it| it.similar_to.clone()).collect()));
        marked.explain(&class, plan, task, &|index, grade| {
            tell(News::Explained(index, Box::new(grade.findings.clone())))
        });
        Ok(())
    }

    fn options(&self) -> Result<(Options, Option<Assignment>), Message> {
        let Some(path) = &self.homework else {
            return Ok((self.tests.options(CLASS_SEED)?, None));
        };
        let assignment = Assignment::open(path)?;
        let tests = match assignment {
            Some(_) => Tests::Given(Vec::new()),
            None => given_tests(path).map_err(|cause| Message::about(path, cause))?,
        };
        Ok((self.tests.options_for(tests, CLASS_SEED), assignment))
    }
}

fn given_tests(path: &Path) -> Result<Tests, Message> {
    let mut document = Document::default();
    Decoded::of(file::load(path)?, None)?.read_into(&mut document)?;
    Tests::given(&document)
}

/// Read now, since what was unpacked is gone by the time that the teacher looks.
fn sheet(grade: &Grade, class: &Class) -> Option<SourceFile> {
    let Work::Files(path) = &grade.hand_in.work else { return None };
    if !grade.findings.sources.is_empty() {
        return None;
    }
    let mut files = folder::files_under(path);
    files.sort_by_key(|path| class.names.last(path) != grade.file);
    files.iter().find_map(|path| {
        let (text, _) = document_text(&file::load(path).ok()?, None).ok()?;
        Some(SourceFile { name: class.names.last(path), text: printable(&text, MOST_SHEET_LINES) })
    })
}
