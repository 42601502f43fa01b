//! What marking a class gave, before the teacher's decisions, and `marks.json`, which keeps it.
//! Every version that was ever written must stay readable.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Grade;
use super::similarity::Pair;
use crate::class::collect::Batch;
use crate::class::homework::Homework;
use crate::class::review::Review;
use crate::disk::file;
use crate::disk::folder::Digest;
use crate::language::{Message, message};
use crate::syntax::SourceFile;
use crate::testing::{Headline, TestReport, Verdict};

const VERSION: u32 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    /// They are in the roster's order, and those who are not on it follow.
    #[serde(skip)]
    pub grades: Vec<Grade>,
    pub similar_pairs: Vec<Pair>,
    /// These clauses say how the downloads were read.
    pub notes: Vec<Message>,
    /// It says that the answer sheets do not fit the mazes.
    pub wrong_key: Option<Message>,
    /// Whether the teacher's mazes for everyone were used to test programs.
    pub are_mazes_hidden: bool,
    /// It is the [`inputs_digest`] of what they were made from.
    pub inputs: String,
}

#[derive(Serialize, Deserialize)]
struct MarksFile {
    version: u32,
    class: Results,
    rows: Vec<SavedGrade>,
}

#[derive(Serialize, Deserialize)]
struct SavedGrade {
    grade: Grade,
    /// A later release may know more of a program, or other things. What it cannot read of the
    /// report is then made from the verdict and the summary.
    report: Value,
    verdict: Verdict,
    summary: String,
    /// Each text follows the name of its file.
    sources: Vec<(String, String)>,
    sheet: Option<(String, String)>,
}

impl SavedGrade {
    fn of(grade: &Grade) -> Result<Self, serde_json::Error> {
        let both = |file: &SourceFile| (file.name.clone(), file.text.clone());
        Ok(Self {
            grade: grade.clone(),
            report: serde_json::to_value(&grade.findings)?,
            verdict: grade.findings.verdict,
            summary: Message::from(&grade.findings.for_student().headline).to_string(),
            sources: grade.findings.sources.iter().map(both).collect(),
            sheet: grade.sheet.as_ref().map(both),
        })
    }

    fn opened(self) -> Grade {
        let plain =
            TestReport::new(self.verdict, Headline::CouldNotJudge { error: self.summary.into() });
        let with_new_fields = || {
            let mut fields = serde_json::to_value(&plain).ok()?;
            fields.as_object_mut()?.extend(self.report.as_object()?.clone());
            TestReport::deserialize(fields).ok()
        };
        let report = TestReport::deserialize(&self.report).ok().or_else(with_new_fields);
        let is_whole =
            |report: &TestReport| report.failure.iter().all(|it| it.culprit < it.mazes.len());
        let file = |(name, text)| SourceFile { name, text };
        let sources = self.sources.into_iter().map(file).collect();
        let findings = TestReport { sources, ..report.filter(is_whole).unwrap_or(plain) };
        Grade { findings, sheet: self.sheet.map(file), ..self.grade }
    }
}

impl Results {
    /// They are empty if none are saved. A damaged file gives a note, since marking again mends it.
    pub fn open(homework: &Homework) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct MarksVersion {
            version: u32,
        }

        let Some(path) = homework.marks_path().filter(|path| path.exists()) else {
            return Ok(Self::default());
        };
        let bytes = std::fs::read(&path).map_err(|cause| file::cannot_read(&path, cause))?;
        let saved = serde_json::from_slice::<MarksFile>(&bytes).ok();
        let version = saved.as_ref().map(|saved| saved.version);
        let version =
            version.or_else(|| Some(serde_json::from_slice::<MarksVersion>(&bytes).ok()?.version));
        if version > Some(VERSION) {
            return Err(file::cannot_read(&path, message!("review-too-new")));
        }
        let has_rows = |saved: &MarksFile| {
            saved
                .class
                .similar_pairs
                .iter()
                .flat_map(|it| it.students)
                .all(|at| at < saved.rows.len())
        };
        Ok(match saved.filter(has_rows) {
            Some(MarksFile { class, rows, .. }) => {
                Self { grades: rows.into_iter().map(SavedGrade::opened).collect(), ..class }
            }
            None => Self { notes: vec![message!("marks-damaged", file = path)], ..Self::default() },
        })
    }

    pub fn save(&self, homework: &Homework) -> Result<(), Message> {
        let Some(path) = homework.marks_path() else { return Ok(()) };
        let rows = self.grades.iter().map(SavedGrade::of).collect::<Result<_, _>>();
        let class = Self { grades: Vec::new(), ..self.clone() };
        let bytes =
            rows.and_then(|rows| serde_json::to_vec(&MarksFile { version: VERSION, class, rows }));
        let bytes = bytes.map_err(|_| message!("class-cannot-encode"));
        bytes
            .and_then(|bytes| file::save(&path, &bytes))
            .map_err(|cause| file::cannot_write(&path, cause))
    }
}

/// The batches that count, with the oldest first.
pub fn counted_batches(homework: &Homework, review: &Review) -> Result<Vec<Batch>, Message> {
    let mut batches = homework.batches()?;
    batches.retain(|batch| !review.left_out.contains(&batch.id));
    Ok(batches)
}

/// It changes whenever the results might. It has no path, since the folder may be moved.
pub fn inputs_digest(homework: &Homework, batches: &[Batch], review: &Review) -> String {
    let (assignment, mut digest) = (&homework.assignment, Digest::default());
    let encoding = assignment.encoding.map(|encoding| encoding.name());
    let members: Vec<_> = assignment.members.iter().map(|it| (&it.student, &it.standing)).collect();
    let batches: Vec<_> = batches.iter().map(|batch| (&batch.id, &batch.digest)).collect();
    let inputs = (assignment.limits, encoding, members, batches, &review.owners, review.choices());
    digest.add(serde_json::to_vec(&inputs).unwrap_or_default());
    let own_mazes = assignment.members.iter().flat_map(|member| &member.mazes);
    own_mazes.chain(&assignment.shared_mazes).for_each(|maze| digest.add(maze.to_string()));
    digest.finish()
}
