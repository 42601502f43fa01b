//! Moodle's grading worksheet. Its headings are in the teacher's language.

use super::cells::Cells;
use super::layout::{Column, Layout, Listed, Platform, number};
use crate::language::{Message, message};

const IDENTIFIER: [&str; 4] = ["identifier", "标识符", "识别码", "識別碼"];
const NAME: [&str; 3] = ["full name", "全名", "姓名"];
const STUDENT_NUMBER: [&str; 3] = ["id number", "学号", "學號"];
const GRADE: [&str; 4] = ["grade", "成绩", "评分", "成績"];
const SCALE: [&str; 3] = ["scale", "量表", "等级"];
/// Parts of the heading, which differs between releases.
const COMMENTS: [&str; 5] = ["feedback comments", "评语", "反馈意见", "反馈评论", "評語"];

/// `None` if the file is something else.
pub fn layout(cells: &Cells) -> Result<Option<Layout>, Message> {
    let identifier = cells.headed(&IDENTIFIER).unwrap_or(0);
    let rows: Vec<_> = (1..cells.rows.len())
        .filter(|&row| participant(cells.get(row, identifier)).is_some())
        .collect();
    let Some(&first_row) = rows.first() else { return Ok(None) };
    if cells.headed(&SCALE).is_some() {
        return Err(message!("gradebook-scale"));
    }
    // In any language, the grade is followed by the maximum: the same for all, with two decimals.
    let is_maximum = |column: usize| {
        let cell = cells.get(first_row, column);
        number(cell).is_some() && rows.iter().all(|&row| cells.get(row, column) == cell)
    };
    let has_two_decimals =
        |column: usize| matches!(cells.get(first_row, column).as_bytes(), [.., b'.' | b',', _, _]);
    let by_place =
        || (1..cells.width()).rfind(|&at| is_maximum(at + 1) && has_two_decimals(at + 1));
    let grade = match cells.headed(&GRADE) {
        Some(grade) if cells.headed(&IDENTIFIER).is_some() => grade,
        _ => match by_place() {
            Some(grade) => grade,
            None => return Ok(None),
        },
    };
    let full_marks = if is_maximum(grade + 1) { cells.get(first_row, grade + 1) } else { "" };

    let (name, student_number) = (cells.headed(&NAME).unwrap_or(1), cells.headed(&STUDENT_NUMBER));
    let listed = |&row: &usize| Listed {
        row,
        name: cells.get(row, name).into(),
        student_number: student_number.map_or("", |column| cells.get(row, column)).into(),
        platform_number: participant(cells.get(row, identifier)).unwrap_or("").into(),
        // A site chooses which fields identify its users.
        others: (0..grade).filter(|&at| at != name).map(|at| cells.get(row, at).into()).collect(),
    };
    let is_for_comments = |&column: &usize| {
        COMMENTS.iter().any(|words| cells.get(0, column).to_lowercase().contains(words))
    };
    Ok(Some(Layout {
        platform: Platform::Moodle,
        students: rows.iter().map(listed).collect(),
        assignments: vec![Column {
            heading: cells.get(0, grade).into(),
            index: Some(grade),
            full_marks: full_marks.into(),
        }],
        comments: (grade..cells.width()).find(is_for_comments),
        points_row: None,
    }))
}

/// The number in "Participant 700" or "参与人700".
fn participant(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (!word.is_empty() && word != cell).then(|| &cell[word.len()..])
}
