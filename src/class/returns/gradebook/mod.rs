//! Filling in the teacher's own Moodle worksheet or Canvas gradebook.

mod canvas;
mod filling;
mod layout;
mod moodle;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub use filling::Filled;
pub use layout::ScoreColumn;
use layout::{GradebookLayout, Platform, number};

use crate::class::grading::Grade;
use crate::disk::file;
use crate::language::{Language, Message, excerpt, message};
use crate::text::{Delimited, Encoding, Guess, is_office_file};

const MOST_NAMED: usize = 12;

#[derive(Clone, Debug)]
pub struct Gradebook {
    path: PathBuf,
    file: Delimited,
    layout: GradebookLayout,
}

impl Gradebook {
    /// An error names the file.
    pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<Self, Message> {
        file::read_with(path, |bytes| Self::read(path, &bytes, encoding))
    }

    pub fn read(path: &Path, bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Message> {
        if is_office_file(bytes) {
            return Err(message!("gradebook-not-csv"));
        }
        let file = Delimited::read(bytes, encoding)?;
        // The headings are in the teacher's language, but no row is fuller than theirs.
        let filled = |row: &[String]| row.iter().filter(|cell| !cell.trim().is_empty()).count();
        let top = file.table.heading_row(filled).unwrap_or(0);
        let layout = match canvas::layout(&file.table, top) {
            Some(layout) => layout,
            None => moodle::layout(&file.table, top)?.ok_or(message!("gradebook-unknown"))?,
        };
        Ok(Self { path: path.into(), file, layout })
    }

    pub fn guess(&self) -> Option<Guess> {
        self.file.guess
    }

    /// The columns that scores can go into.
    pub fn assignments(&self) -> &[ScoreColumn] {
        &self.layout.assignments
    }

    pub fn takes_new_columns(&self) -> bool {
        self.layout.platform == Platform::Canvas
    }

    /// Finds the column with this title, which Canvas may not have yet. Without a title, it is the
    /// only column, or the only empty one.
    pub fn column(&self, title: Option<&str>) -> Result<ScoreColumn, Message> {
        let all = self.assignments();
        let title = title.map(str::trim).filter(|title| !title.is_empty());
        let fitting: Vec<_> = match title {
            _ if self.layout.platform == Platform::Moodle => all.iter().collect(),
            None if all.len() == 1 => all.iter().collect(),
            None => all.iter().filter(|column| self.is_empty(column)).collect(),
            Some(title) => {
                let is_title = |heading: &str| heading.to_lowercase() == title.to_lowercase();
                let fits = |it: &&ScoreColumn| {
                    is_title(&it.heading) || is_title(canvas::title(&it.heading))
                };
                all.iter().filter(fits).collect()
            }
        };
        let headings = |columns: Vec<&ScoreColumn>| {
            let headings = Vec::from_iter(columns.iter().map(|it| excerpt(&it.heading, 80)));
            Message::first_of(&headings, MOST_NAMED)
        };
        let cause = match (&fitting[..], title) {
            (&[column], _) => return Ok(column.clone()),
            ([], Some(title)) if self.has_heading(title) => {
                message!("gradebook-not-an-assignment", column = excerpt(title, 80))
            }
            ([], Some(title)) => {
                return Ok(ScoreColumn {
                    heading: title.into(),
                    index: None,
                    full_marks: String::new(),
                });
            }
            ([], None) if all.is_empty() => message!("gradebook-no-column"),
            ([], None) => {
                message!("gradebook-which-column", columns = headings(all.iter().collect()))
            }
            _ => message!("gradebook-which-column", columns = headings(fitting)),
        };
        Err(self.about(cause))
    }

    fn has_heading(&self, title: &str) -> bool {
        self.file.table.column_headed(self.layout.top, &[&title.to_lowercase()]).is_some()
    }

    fn is_empty(&self, column: &ScoreColumn) -> bool {
        let has_score =
            |row| column.index.is_some_and(|at| number(self.file.table.get(row, at)).is_some());
        !self.layout.students.iter().any(|student| has_score(student.row))
    }

    fn about(&self, cause: Message) -> Message {
        Message::about(file::argument_name(&self.path), cause)
    }

    /// Scores are out of the column's own full marks, since the platform reads them so.
    /// `points` is for a column that has none.
    pub fn fill(
        &self,
        column: &ScoreColumn,
        grades: &[Grade],
        points: f64,
        language: Language,
    ) -> Result<Filled, Message> {
        let points = column.points().unwrap_or(points);
        let filling = filling::Filling::new(&self.file, &self.layout, column, points, language);
        filling.fill(grades).map_err(|cause| self.about(cause))
    }
}
