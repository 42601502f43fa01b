//! A class's grades as CSV or as a workbook.

use std::path::Path;

use rust_xlsxwriter::{DocProperties, Format, Workbook, XlsxError};

use super::wording::teacher_notes;
use crate::class::grading::Grade;
use crate::class::own_files::{FIRST_HEADINGS, WORKBOOK_AUTHOR, is_workbook};
use crate::disk::file;
use crate::language::{Language, Message, message, say, without_controls};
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
    if is_workbook(path) {
        let failure = |_| file::cannot_write(path, message!("class-cannot-encode"));
        workbook(grades, points, language).map_err(failure)
    } else {
        let rows = grades.iter().map(|grade| cells(grade, points, language));
        Ok(csv_bytes([HEADINGS.map(String::from)].into_iter().chain(rows)))
    }
}

enum Cell {
    Words(Message),
    Number(Option<f64>),
}

/// A workbook is for people. Each cell follows its heading.
fn workbook_row(grade: &Grade, points: f64) -> [(Message, Cell); 13] {
    use Cell::{Number, Words};

    let Grade { hand_in, findings, .. } = grade;
    let is_named = hand_in.doubt.is_none() && !hand_in.student.name.is_empty();
    let name = if is_named { &hand_in.student.name } else { &hand_in.label };
    let late = if hand_in.is_late { message!("filter-late") } else { "".into() };
    [
        (message!("table-number"), Words((&hand_in.student.id).into())),
        (message!("workbook-name"), Words(name.into())),
        (message!("table-score"), Number(grade.score(points))),
        (message!("workbook-points"), Number(Some(points))),
        (message!("heading-verdict"), Words(findings.verdict.into())),
        (message!("filter-late"), Words(late)),
        (message!("heading-mistake"), Words(Message::series(findings.mistakes()))),
        (message!("heading-detail"), Words((&findings.headline).into())),
        (message!("workbook-notes"), Words(Message::clauses(notes(grade, points)))),
        (message!("workbook-similar"), Words(Message::series(&grade.similar_to))),
        (message!("workbook-label"), Words((&hand_in.label).into())),
        (message!("workbook-file"), Words((&grade.file).into())),
        (message!("workbook-build"), Words(Message::series(&findings.recipe))),
    ]
}

fn workbook(grades: &[Grade], points: f64, language: Language) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    book.set_properties(&DocProperties::new().set_author(WORKBOOK_AUTHOR));
    let sheet = book.add_worksheet().set_name(say!(language, "workbook-sheet"))?;
    let headings = workbook_row(&Grade::default(), points).map(|(it, _)| it.words(language));
    let last_column = headings.len() as u16 - 1;
    sheet.write_row_with_format(0, 0, headings, &Format::new().set_bold())?;
    // With this format, a cell stays text even after it is edited.
    let as_text = Format::new().set_num_format("@");
    for (row, grade) in (1..).zip(grades) {
        for (column, (_, cell)) in (0..).zip(workbook_row(grade, points)) {
            match cell {
                Cell::Number(None) => {}
                Cell::Number(Some(number)) => _ = sheet.write_number(row, column, number)?,
                Cell::Words(words) => {
                    let text = without_controls(&words.words(language));
                    let text: String = text.chars().take(MOST_CHARACTERS_A_CELL).collect();
                    sheet.write_string_with_format(row, column, text, &as_text)?;
                }
            }
        }
    }
    sheet.set_freeze_panes(1, 2)?.autofilter(0, 0, grades.len() as u32, last_column)?;
    sheet.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    book.save_to_buffer()
}

/// All the remarks on a grade. They may name a classmate.
pub fn notes(grade: &Grade, points: f64) -> impl Iterator<Item = Message> {
    grade.findings.notes.iter().map(Message::from).chain(teacher_notes(grade, points))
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
        say!(language, Message::clauses(notes(grade, points))),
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
    fn a_workbook_leads_with_number_name_and_score_in_the_teacher_s_language() {
        let bytes = grades_file(Path::new("a.XLSX"), &class(), 10.0, Language::Chinese).unwrap();
        let mut book = Xlsx::new(std::io::Cursor::new(bytes)).unwrap();
        let cells = book.worksheet_range("成绩").unwrap();
        let text = |text: &str| Data::String(text.into());
        assert_eq!(cells[0][..3], ["学号", "姓名", "得分"].map(text));
        assert_eq!(cells[1][..3], [text("0240001"), text("=Student A"), Data::Float(6.67)]);
        assert_eq!(cells[2][..3], [text("202301020304"), text("学生乙"), Data::Empty]);
        assert_eq!(cells[2][4], text("未提交"));
        assert!(book.worksheet_formula("成绩").unwrap().is_empty());
    }
}
