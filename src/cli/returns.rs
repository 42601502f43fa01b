//! What `grade` writes: the table or the gradebook, the report, and the feedback pages.

use std::path::{Path, PathBuf};

use super::{input, languages, output};
use crate::class::grading::{Grade, GradedClass};
use crate::class::homework::Inputs;
use crate::class::own_files::is_workbook;
use crate::class::returns::{
    Gradebook, Masthead, ReturnKind, ScoreColumn, check_place, grades_file, report, write_feedback,
};
use crate::disk::file::{self, is_standard_stream};
use crate::disk::is_occupied;
use crate::language::{Message, message};

/// Excel shows a longer number as 2.02301E+11.
const MOST_DIGITS_IN_EXCEL: usize = 11;

#[derive(clap::Args)]
pub struct Returns {
    #[arg(short, long, value_name = "GRADES.csv|.xlsx")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "output")]
    gradebook: Option<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    #[arg(long, value_name = "REPORT.html")]
    report: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER|FILE.zip")]
    feedback: Option<PathBuf>,
}

/// [`Returns`] that have been checked.
pub struct Returning<'a> {
    asked: &'a Returns,
    gradebook: Option<(Gradebook, ScoreColumn)>,
    pub points: f64,
}

impl Returns {
    fn files(&self) -> impl Iterator<Item = &Path> {
        [self.output.as_deref(), self.report.as_deref()].into_iter().flatten()
    }

    /// None of them is a student's work, wherever it lies.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.files().chain(self.gradebook.as_deref()).map(PathBuf::from).collect()
    }

    /// Returns the files that are there already, and the folder of pages unless it is empty.
    pub fn existing(&self) -> Vec<&Path> {
        let paths = self.files().chain(self.feedback.as_deref());
        paths.filter(|path| path.is_file() || is_occupied(path)).collect()
    }

    pub fn has_pages(&self) -> bool {
        self.report.is_some() || self.feedback.is_some()
    }

    pub fn uses_standard_output(&self) -> bool {
        self.files().any(is_standard_stream)
    }

    /// Refuses what would fail or lose something, before time is spent on grading.
    /// Full marks are the `asked` points, or else the gradebook's, or else the `usual` ones.
    pub fn prepare(
        &self,
        class: &Inputs,
        asked: Option<f64>,
        usual: f64,
    ) -> Result<Returning<'_>, Message> {
        self.files().try_for_each(output::check_folder)?;
        let written: Vec<_> = self.files().chain(self.feedback.as_deref()).collect();
        file::check_distinct(&written, self.gradebook.as_deref().as_slice())?;
        let grades =
            self.gradebook.as_deref().map_or(ReturnKind::GradesFile, ReturnKind::Gradebook);
        self.output.iter().try_for_each(|path| check_place(grades, path, class))?;
        if let Some(path) = &self.report {
            check_place(ReturnKind::Report, path, class)?;
        }
        if let Some(path) = &self.feedback {
            check_place(ReturnKind::Feedback, path, class)?;
        }

        let gradebook = self.gradebook.as_deref().map(|path| self.open(path)).transpose()?;
        let own_points = gradebook.as_ref().and_then(|(_, column)| column.points());
        if let Some((asked, own)) = asked.zip(own_points).filter(|(a, b)| a != b) {
            let (asked, own) = (asked.to_string(), own.to_string());
            output::warning(message!("grade-other-points", asked, own));
        }
        let points = asked.or(own_points).unwrap_or(usual);
        Ok(Returning { asked: self, gradebook, points })
    }

    fn open(&self, path: &Path) -> Result<(Gradebook, ScoreColumn), Message> {
        let gradebook = Gradebook::open(path, input::encoding())?;
        if let Some(guess) = gradebook.guess() {
            output::note(input::about(path, guess));
        }
        let column = gradebook.column(self.column.as_deref())?;
        Ok((gradebook, column))
    }
}

impl Returning<'_> {
    /// Saves the marks at once, so that they can be used, or survive, while the explanations are found.
    pub fn save_marks(&self, grades: &[Grade]) {
        let Some(path) = self.asked.output.as_ref().filter(|path| !is_standard_stream(path)) else {
            return;
        };
        let language = languages::of_results();
        let bytes = match &self.gradebook {
            Some((book, column)) => {
                book.fill(column, grades, self.points, language).map(|it| it.bytes)
            }
            None => grades_file(path, grades, self.points, language),
        };
        // The final save reports any trouble.
        let _ = bytes.and_then(|bytes| output::save(path, &bytes));
    }

    /// One that fails does not stop the others. Returns whether every score found its place.
    /// If marking `is_stopped`, no page is written, since it would lack its explanation.
    pub fn save_all(&self, class: &GradedClass, is_stopped: bool) -> Result<bool, Message> {
        let (points, language, grades) = (self.points, languages::of_results(), &class.grades);
        let has_placed_all = self.save_grades(grades);
        if is_stopped && self.asked.has_pages() {
            return has_placed_all.and(Err(message!("grade-pages-not-written")));
        }
        let masthead = Masthead::of(&class.homework);
        let report =
            self.asked.report.as_ref().map(|path| {
                output::save(path, report(&masthead, grades, points, language).as_bytes())
            });
        let feedback = self.asked.feedback.as_ref().map(|path| {
            let warnings = write_feedback(path, &masthead, grades, points, language)?;
            warnings.into_iter().for_each(output::warning);
            Ok(())
        });
        let has_placed_all = has_placed_all?;
        report.into_iter().chain(feedback).collect::<Result<(), Message>>()?;
        Ok(has_placed_all)
    }

    fn save_grades(&self, grades: &[Grade]) -> Result<bool, Message> {
        let Some(path) = &self.asked.output else { return Ok(true) };
        let language = languages::of_results();
        let Some((gradebook, column)) = &self.gradebook else {
            output::save(path, &grades_file(path, grades, self.points, language)?)?;
            let mut ids = grades.iter().map(|grade| &grade.hand_in.student.id);
            if !is_workbook(path)
                && let Some(id) = ids.find(|id| would_excel_change(id))
            {
                output::note(message!("grade-excel-changes-ids", id));
            }
            return Ok(true);
        };
        let filled = gradebook.fill(column, grades, self.points, language)?;
        output::save(path, &filled.bytes)?;
        output::note(filled.summary);
        filled.warnings.into_iter().for_each(output::warning);
        Ok(filled.is_complete)
    }
}

fn would_excel_change(id: &str) -> bool {
    let is_number = id.bytes().all(|byte| byte.is_ascii_digit());
    is_number && (id.starts_with('0') || id.len() > MOST_DIGITS_IN_EXCEL)
}
