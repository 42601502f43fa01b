//! A class's grades as CSV or as a workbook.

use std::path::Path;

use rust_xlsxwriter::{DocProperties, Format, Workbook, XlsxError};

use super::wording::teacher_notes;
use crate::class::grading::Grade;
use crate::class::own_files::{FIRST_HEADINGS, WORKBOOK_AUTHOR, is_workbook};
use crate::disk::file;
use crate::language::{Language, Message, say, without_controls};
use crate::text::csv_bytes;

/// They are in English whatever the language, since scripts read them.
const HEADINGS: [&str; 14] = [
    FIRST_HEADINGS[0],
    FIRST_HEADINGS[1],
    "correct",
    "total",
    "diagnosis",
    "detail",
    "notes",
    "file",
    "build",
    "id",
    "name",
    "score",
    "late",
    "similar_to",
];
/// In a workbook, every other column is text.
const NUMERIC: [&str; 3] = ["correct", "total", "score"];

/// Excel allows no more.
const MOST_CHARACTERS_A_CELL: usize = 32_767;
const WIDEST_COLUMN_PIXELS: u32 = 400;

type GradeCells = [String; HEADINGS.len()];

/// Returns what to save at `path`: a workbook if its name ends in `.xlsx`, or else CSV.
pub fn grades_file(
    path: &Path,
    grades: &[Grade],
    points: f64,
    language: Language,
) -> Result<Vec<u8>, Message> {
    let rows = grades.iter().map(|grade| cells(grade, points, language));
    if is_workbook(path) {
        workbook(rows).map_err(|error| file::cannot_write(path, error.to_string()))
    } else {
        Ok(csv_bytes([HEADINGS.map(String::from)].into_iter().chain(rows)))
    }
}

fn workbook(rows: impl Iterator<Item = GradeCells>) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    book.set_properties(&DocProperties::new().set_author(WORKBOOK_AUTHOR));
    let sheet = book.add_worksheet().set_name("grades")?;
    sheet.write_row_with_format(0, 0, HEADINGS, &Format::new().set_bold())?;
    // With this format, a cell stays text even after it is edited.
    let as_text = Format::new().set_num_format("@");
    let mut last_row = 0;
    for cells in rows {
        last_row += 1;
        for ((column, heading), cell) in (0..).zip(HEADINGS).zip(cells) {
            match cell.parse::<f64>() {
                Ok(number) if NUMERIC.contains(&heading) => {
                    sheet.write_number(last_row, column, number)?
                }
                _ => {
                    let text: String =
                        without_controls(&cell).chars().take(MOST_CHARACTERS_A_CELL).collect();
                    sheet.write_string_with_format(last_row, column, text, &as_text)?
                }
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofilter(0, 0, last_row, HEADINGS.len() as u16 - 1)?;
    sheet.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    book.save_to_buffer()
}

fn cells(grade: &Grade, points: f64, language: Language) -> GradeCells {
    let Grade { hand_in, findings, .. } = grade;
    let (correct, total) = grade
        .correct
        .map(|(correct, total)| (correct.to_string(), total.to_string()))
        .unwrap_or_default();
    [
        hand_in.label.clone(),
        findings.verdict.id().into(),
        correct,
        total,
        findings.diagnosis().join(" "),
        say!(language, findings.headline),
        say!(
            language,
            Message::clauses(
                findings.notes.iter().map(Message::from).chain(teacher_notes(grade, points))
            )
        ),
        grade.file.clone(),
        findings.recipe.as_ref().map(|recipe| say!(language, recipe)).unwrap_or_default(),
        hand_in.student.id.clone(),
        hand_in.student.name.clone(),
        grade.score(points).map(|score| score.to_string()).unwrap_or_default(),
        if hand_in.is_late { "yes".into() } else { String::new() },
        grade.similar_to.join("; "),
    ]
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader as _, Xlsx};

    use super::*;
    use crate::class::samples::{decided, marked, missing};

    fn class() -> [Grade; 2] {
        let mut late = marked("0240001", "=Student A", 2);
        late.hand_in.is_late = true;
        late.similar_to = vec!["b".into(), "c".into()];
        [late, missing("202301020304", "学生乙")]
    }

    fn saved(name: &str, grades: &[Grade]) -> Vec<u8> {
        grades_file(Path::new(name), grades, 10.0, Language::English).unwrap()
    }

    #[test]
    fn a_row_ends_with_the_student_and_their_score() {
        let text = String::from_utf8(saved("a.csv", &class())).unwrap();
        let lines: Vec<_> = text.lines().collect();
        assert!(lines[0].ends_with("notes,file,build,id,name,score,late,similar_to"));
        assert!(lines[1].ends_with(",0240001,'=Student A,6.67,yes,b; c"), "{text}");
        assert!(lines[2].ends_with(",202301020304,学生乙,,,"), "{text}");
    }

    #[test]
    fn a_decision_is_in_the_score_and_the_notes() {
        let mut grades = class();
        grades[0].decision = decided(Some(0.9), "Seen in class");
        let text = String::from_utf8(saved("a.csv", &grades)).unwrap();
        assert!(
            [",9,yes,", "in place of 6.67", "Seen in class"].iter().all(|it| text.contains(it))
        );
    }

    #[test]
    fn in_a_workbook_a_students_number_is_text_and_a_score_is_a_number() {
        let mut book = Xlsx::new(std::io::Cursor::new(saved("a.XLSX", &class()))).unwrap();
        let cells = book.worksheet_range("grades").unwrap();
        let text = |text: &str| Data::String(text.into());
        assert_eq!(cells[1][9..12], [text("0240001"), text("=Student A"), Data::Float(6.67)]);
        assert_eq!(cells[2][9..12], [text("202301020304"), text("学生乙"), Data::Empty]);
        assert!(book.worksheet_formula("grades").unwrap().is_empty());
    }
}
