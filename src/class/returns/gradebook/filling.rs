//! Putting each score into its row of a gradebook, and saying what the teacher should check.

use std::collections::BTreeMap;

use super::layout::{GradebookLayout, ScoreColumn, StudentRow, number};
use crate::class::grading::Grade;
use crate::class::returns::wording::{comment, student_summary, who};
use crate::class::student::{Clue, Directory, Match, Mismatch, team_members};
use crate::language::{Language, Message, excerpt, message, say};
use crate::text::{Delimited, Encoding, safe_cell};

const MOST_NAMED: usize = 12;
/// Canvas has these for a student who is excused, and for one who was not given the assignment.
const NOT_TO_FILL: [&str; 2] = ["EX", "N/A"];

/// A filled-in copy of a gradebook.
pub struct Filled {
    pub bytes: Vec<u8>,
    /// A clause that says how many scores went where.
    pub summary: Message,
    /// Clauses about what the teacher should check before uploading it.
    pub warnings: Vec<Message>,
    /// Whether every score found its row.
    pub is_complete: bool,
}

/// Something about a student that the teacher is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exception {
    Disagrees,
    WithoutRow,
    Locked,
    NeedsInsisting,
    ByName,
    Replaced,
    Excused,
    CommentKept,
    Late,
    LateForFree,
}

impl Exception {
    fn warning(self, students: &[Message]) -> Message {
        let students = Message::first_of(students, MOST_NAMED);
        match self {
            Self::Disagrees => message!("gradebook-disagrees", students),
            Self::WithoutRow => message!("gradebook-without-row", students),
            Self::Locked => message!("gradebook-locked", students),
            Self::NeedsInsisting => message!("gradebook-needs-insisting", students),
            Self::ByName => message!("gradebook-by-name", students),
            Self::Replaced => message!("gradebook-replaced", students),
            Self::Excused => message!("gradebook-excused", students),
            Self::CommentKept => message!("gradebook-comment-kept", students),
            Self::Late => message!("gradebook-late", students),
            Self::LateForFree => message!("gradebook-late-for-free", students),
        }
    }
}

pub struct Filling<'a> {
    file: &'a Delimited,
    layout: &'a GradebookLayout,
    column: &'a ScoreColumn,
    /// The index of that column, which may be a new one.
    target: usize,
    points: f64,
    language: Language,
    /// The new text of cells, by row and column.
    changes: BTreeMap<(usize, usize), String>,
    exceptions: BTreeMap<Exception, Vec<Message>>,
    filled: usize,
}

impl<'a> Filling<'a> {
    pub fn new(
        file: &'a Delimited,
        layout: &'a GradebookLayout,
        column: &'a ScoreColumn,
        points: f64,
        language: Language,
    ) -> Self {
        let target = column.index.unwrap_or(file.table.width());
        let (changes, exceptions) = Default::default();
        Self { file, layout, column, target, points, language, changes, exceptions, filled: 0 }
    }

    pub fn fill(mut self, grades: &[Grade]) -> Result<Filled, Message> {
        if self.column.index.is_none() {
            self.add_column();
        }
        let rows = &self.layout.students;
        let standings = Vec::from_iter(rows.iter().map(|row| row.standing.clone()));
        let mut alone = Vec::new();
        for grade in grades.iter().filter(|grade| !grade.is_set_aside()) {
            let members = team_members(&grade.hand_in.student, &standings);
            if members.is_empty() {
                alone.push(grade);
            }
            for place in members {
                self.enter(grade, &rows[place], Message::from(&rows[place].student));
            }
        }
        let mut directory = Directory::new(rows.iter().map(|row| &row.student));
        directory.may_be_garbled = self.file.encoding != Encoding::UTF_8;
        let students = Vec::from_iter(alone.iter().map(|grade| &grade.hand_in.student));
        for (grade, found) in alone.iter().zip(directory.pair_with(&students)) {
            let name = Message::Text(excerpt(&who(grade), 80));
            let has_score = grade.score(self.points).is_some();
            match found {
                Match::Sure(place, clue) => {
                    self.tell_if(has_score && clue == Clue::NameAlone, Exception::ByName, &name);
                    self.enter(grade, &rows[place], name);
                }
                Match::Doubtful(Mismatch::AnyOf(_)) | Match::Nobody => {
                    self.tell_if(has_score, Exception::WithoutRow, &name);
                }
                Match::Doubtful(doubt) => {
                    let why = directory.in_words(&doubt, &grade.hand_in.student);
                    let name = message!("gradebook-student-and-why", name, why);
                    self.tell_if(has_score, Exception::Disagrees, &name);
                }
            }
        }
        self.finish()
    }

    fn tell_if(&mut self, holds: bool, exception: Exception, student: &Message) {
        if holds {
            self.exceptions.entry(exception).or_default().push(student.clone());
        }
    }

    fn add_column(&mut self) {
        let (table, top) = (&self.file.table, self.layout.top);
        for row in (top..table.rows.len()).filter(|&row| table.rows[row].len() > 1) {
            self.changes.insert((row, self.target), String::new());
        }
        self.changes.insert((top, self.target), safe_cell(&self.column.heading));
        if let Some(row) = self.layout.points_row {
            self.changes.insert((row, self.target), self.points.to_string());
        }
    }

    fn enter(&mut self, grade: &Grade, listed: &StudentRow, name: Message) {
        let (table, row, score) = (&self.file.table, listed.row, grade.score(self.points));
        if let Some(at) = self.layout.comments
            && (score.is_some() || comment(grade).is_some())
        {
            let (old, words) = (table.get(row, at), comment_cell(grade, self.language));
            self.tell_if(!old.is_empty() && old != words, Exception::CommentKept, &name);
            if old.is_empty() {
                self.changes.insert((row, at), words);
            }
        }
        let Some(score) = score else { return };
        let old = table.get(row, self.target);
        if NOT_TO_FILL.iter().any(|mark| old.eq_ignore_ascii_case(mark)) {
            return self.tell_if(true, Exception::Excused, &name);
        }
        self.tell_if(number(old).is_some_and(|old| old != score), Exception::Replaced, &name);
        self.tell_if(listed.is_locked, Exception::Locked, &name);
        self.tell_if(listed.needs_insisting, Exception::NeedsInsisting, &name);
        let is_allowed_for = grade.hand_in.is_late || grade.rubric.late_cost == 0.0;
        self.tell_if(listed.standing.is_late && is_allowed_for, Exception::Late, &name);
        self.tell_if(listed.standing.is_late && !is_allowed_for, Exception::LateForFree, &name);
        self.changes.insert((row, self.target), self.column.written(score));
        self.filled += 1;
    }

    fn finish(self) -> Result<Filled, Message> {
        let students =
            |exception| Some(Message::first_of(self.exceptions.get(&exception)?, MOST_NAMED));
        let (disagreeing, without_row) =
            (students(Exception::Disagrees), students(Exception::WithoutRow));
        let is_complete = disagreeing.is_none() && without_row.is_none();
        match (self.filled, disagreeing, without_row) {
            (0, Some(students), _) => return Err(message!("gradebook-other-assignment", students)),
            (0, _, Some(students)) => return Err(message!("gradebook-other-class", students)),
            _ => {}
        }
        let heading = excerpt(&self.column.heading, 80);
        let mut warnings: Vec<_> =
            self.exceptions.iter().map(|(kind, who)| kind.warning(who)).collect();
        if self.column.index.is_none() {
            warnings.push(message!("gradebook-new-column", column = heading));
        }
        if self.layout.top > 0 {
            warnings.push(message!("gradebook-lines-above", lines = self.layout.top));
        }
        if self.file.encoding != Encoding::UTF_8 {
            warnings
                .push(message!("gradebook-same-encoding", encoding = self.file.encoding.name()));
        }
        let width = self.file.table.width();
        let left_out = self.layout.first_left_out.unwrap_or(width)..width;
        let dropped: Vec<_> = left_out.filter(|&column| column != self.target).collect();
        let (filled, rows, points) =
            (self.filled, self.layout.students.len(), self.points.to_string());
        Ok(Filled {
            bytes: self.file.with_cells(&self.changes, &dropped),
            summary: message!("gradebook-filled", filled, rows, column = heading, points),
            warnings,
            is_complete,
        })
    }
}

/// Moodle shows it as HTML, and its importer takes a backslash to escape the next quote.
fn comment_cell(grade: &Grade, language: Language) -> String {
    let summary = say!(language, Message::sentence(student_summary(grade)));
    let words = match comment(grade) {
        Some(comment) => format!("{summary} {comment}"),
        None => summary,
    };
    safe_cell(&quick_xml::escape::minimal_escape(words).replace('\\', "&#92;"))
}
