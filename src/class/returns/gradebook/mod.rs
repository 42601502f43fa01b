//! Filling in the teacher's own Moodle worksheet or Canvas gradebook.

mod canvas;
mod layout;
mod moodle;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use layout::ScoreColumn;
use layout::{GradebookLayout, Platform, number};

use super::wording::{comment, student_summary, who};
use crate::class::grading::Grade;
use crate::class::student::{Clue, Directory};
use crate::disk::file;
use crate::language::{Language, Message, excerpt, message, say};
use crate::text::{Delimited, Encoding, Guess, is_office_file, never_a_formula};

const MOST_NAMED: usize = 12;
/// Canvas has this for a student who is excused.
const EXCUSED: &str = "EX";

/// The new text of cells, by row and column.
type Changes = BTreeMap<(usize, usize), String>;

#[derive(Clone, Debug)]
pub struct Gradebook {
    path: PathBuf,
    file: Delimited,
    layout: GradebookLayout,
}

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

/// The students whom a warning is about.
#[derive(Default)]
struct Exceptions {
    without_row: Vec<String>,
    by_name: Vec<String>,
    replaced: Vec<String>,
    excused: Vec<String>,
    comment_kept: Vec<String>,
}

impl Gradebook {
    /// An error names the file.
    pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<Self, Message> {
        file::read_with(path, |bytes| Self::read(path, &bytes, encoding))
    }

    fn read(path: &Path, bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Message> {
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
            some_of(&Vec::from_iter(columns.iter().map(|it| it.heading.clone())))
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
        let (table, points) = (&self.file.table, column.points().unwrap_or(points));
        let mut changes = Changes::new();
        let target = column.index.unwrap_or_else(|| self.add_column(&mut changes, column, points));
        let directory = Directory::new(self.layout.students.iter().map(|row| &row.student));
        let places =
            directory.pair_with(&Vec::from_iter(grades.iter().map(|it| &it.hand_in.student)));
        let (mut filled, mut exceptions) = (0_usize, Exceptions::default());
        for (grade, place) in grades.iter().zip(places) {
            let score = grade.score(points);
            let Some((place, clue)) = place else {
                exceptions.without_row.extend(score.map(|_| who(grade)));
                continue;
            };
            let row = self.layout.students[place].row;
            if let Some(at) = self.layout.comments
                && (score.is_some() || comment(grade).is_some())
            {
                let words = comment_cell(grade, language);
                if table.get(row, at).is_empty() {
                    changes.insert((row, at), words);
                } else if table.get(row, at) != words {
                    exceptions.comment_kept.push(who(grade));
                }
            }
            let Some(score) = score else { continue };
            let old = table.get(row, target);
            if old.eq_ignore_ascii_case(EXCUSED) {
                exceptions.excused.push(who(grade));
                continue;
            }
            if number(old).is_some_and(|old| old != score) {
                exceptions.replaced.push(who(grade));
            }
            if clue == Clue::NameAlone {
                exceptions.by_name.push(who(grade));
            }
            changes.insert((row, target), column.written(score));
            filled += 1;
        }
        if filled == 0 && !exceptions.without_row.is_empty() {
            let students = some_of(&exceptions.without_row);
            return Err(self.about(message!("gradebook-other-class", students)));
        }

        let (heading, rows) = (excerpt(&column.heading, 80), self.layout.students.len());
        let mut warnings = exceptions.warnings();
        if column.index.is_none() {
            warnings.push(message!("gradebook-new-column", column = heading));
        }
        if self.layout.top > 0 {
            warnings.push(message!("gradebook-lines-above", lines = self.layout.top));
        }
        if self.file.encoding != Encoding::UTF_8 {
            warnings
                .push(message!("gradebook-same-encoding", encoding = self.file.encoding.name()));
        }
        Ok(Filled {
            bytes: self.file.with_cells(&changes),
            summary: message!(
                "gradebook-filled",
                filled,
                rows,
                column = heading,
                points = points.to_string()
            ),
            warnings,
            is_complete: exceptions.without_row.is_empty(),
        })
    }

    /// Returns its index.
    fn add_column(&self, changes: &mut Changes, column: &ScoreColumn, points: f64) -> usize {
        let (table, top) = (&self.file.table, self.layout.top);
        let index = table.width();
        for row in (top..table.rows.len()).filter(|&row| table.rows[row].len() > 1) {
            changes.insert((row, index), String::new());
        }
        changes.insert((top, index), never_a_formula(column.heading.clone()));
        if let Some(row) = self.layout.points_row {
            changes.insert((row, index), points.to_string());
        }
        index
    }
}

impl Exceptions {
    fn warnings(&self) -> Vec<Message> {
        let about = |names: &[String], warning: fn(Message) -> Message| {
            (!names.is_empty()).then(|| warning(some_of(names)))
        };
        let warnings = [
            about(&self.without_row, |students| message!("gradebook-without-row", students)),
            about(&self.by_name, |students| message!("gradebook-by-name", students)),
            about(&self.replaced, |students| message!("gradebook-replaced", students)),
            about(&self.excused, |students| message!("gradebook-excused", students)),
            about(&self.comment_kept, |students| message!("gradebook-comment-kept", students)),
        ];
        warnings.into_iter().flatten().collect()
    }
}

/// Moodle shows it as HTML.
fn comment_cell(grade: &Grade, language: Language) -> String {
    let summary = say!(language, Message::sentence(student_summary(grade)));
    let words = match comment(grade) {
        Some(comment) => format!("{summary} {comment}"),
        None => summary,
    };
    never_a_formula(quick_xml::escape::minimal_escape(words).into_owned())
}

/// Names the first few, and says how many more there are.
fn some_of(names: &[String]) -> Message {
    let first = Message::series(
        names.iter().take(MOST_NAMED).map(|name| excerpt(name, 80)).map(Message::Text),
    );
    match names.len().saturating_sub(MOST_NAMED) {
        0 => first,
        more => message!("gradebook-and-more", first, more),
    }
}
