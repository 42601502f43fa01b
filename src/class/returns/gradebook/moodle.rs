//! Moodle's grading worksheet. Its headings are in the teacher's language.

use std::collections::HashSet;

use super::layout::{GradebookLayout, Platform, ScoreColumn, StudentRow, number};
use crate::class::student::{STATUS, Standing, Student};
use crate::language::{Message, excerpt, message};
use crate::text::Table;

const IDENTIFIER: [&str; 4] = ["identifier", "标识符", "识别码", "識別碼"];
const NAME: [&str; 3] = ["full name", "全名", "姓名"];
const STUDENT_NUMBER: [&str; 3] = ["id number", "学号", "學號"];
const GRADE: [&str; 5] = ["grade", "成绩", "评分", "成績", "bewertung"];
const MAXIMUM: [&str; 5] = ["maximum grade", "最高分", "最高成绩", "最高成績", "bestwertung"];
const SCALE: [&str; 3] = ["scale", "量表", "等级"];
const CAN_CHANGE: [&str; 5] = [
    "grade can be changed",
    "允许更改成绩",
    "成绩可以修改",
    "可以更改成绩",
    "bewertung kann geändert werden",
];
const NO: [&str; 3] = ["No", "否", "Nein"];
/// These are parts of the heading, which differs between releases.
const COMMENTS: [&str; 6] =
    ["feedback comments", "feedback als kommentar", "评语", "反馈意见", "反馈评论", "評語"];

/// It is `None` if the file is something else. The headings are in the row `top`.
pub fn layout(table: &Table, top: usize) -> Result<Option<GradebookLayout>, Message> {
    let headed = |headings: &[&str]| table.column_headed(top, headings);
    let identifier = headed(&IDENTIFIER).unwrap_or(0);
    let rows: Vec<_> = (top + 1..table.rows.len())
        .filter(|&row| participant(table.get(row, identifier)).is_some())
        .collect();
    if rows.is_empty() {
        return Ok(None);
    }
    if headed(&SCALE).is_some() {
        return Err(message!("gradebook-scale"));
    }
    let maximum = headed(&MAXIMUM).or_else(|| maximum_by_values(table, &rows));
    // In a language that we do not know, the grade stands just before the maximum.
    let grade = headed(&GRADE).filter(|_| headed(&IDENTIFIER).is_some() || maximum.is_some());
    let Some(grade) = grade.or_else(|| maximum?.checked_sub(1)) else { return Ok(None) };
    let mut full_marks = "";
    if let Some(column) = maximum.filter(|&it| it != grade) {
        let mut cells = rows.iter().map(|&row| table.get(row, column));
        let no_number =
            || message!("gradebook-no-maximum", column = excerpt(table.get(top, column), 80));
        full_marks = cells.find(|cell| number(cell).is_some()).ok_or_else(no_number)?;
    }

    // With blind marking there are no names, and the status comes second.
    let name = headed(&NAME).or(Some(1).filter(|&it| it < grade && headed(&STATUS) != Some(it)));
    let (student_number, can_change) = (headed(&STUDENT_NUMBER), headed(&CAN_CHANGE));
    // Moodle cannot read its own dates in other languages, and so takes an old grade to be newer.
    let is_english = table.get(top, grade).eq_ignore_ascii_case(GRADE[0]);
    // A site chooses which fields identify its users. Those differ from row to row.
    let identifies = |&column: &usize| {
        let cells: HashSet<_> = rows.iter().map(|&row| table.get(row, column)).collect();
        let is_known =
            [Some(identifier), name, student_number, headed(&STATUS)].contains(&Some(column));
        !is_known && 2 * cells.len() > rows.len()
    };
    let identifying: Vec<_> = (0..grade).filter(identifies).collect();
    let listed = |&row: &usize| {
        let mut aliases =
            Vec::from_iter(participant(table.get(row, identifier)).map(Student::participant_alias));
        aliases.extend(identifying.iter().map(|&column| table.get(row, column).to_owned()));
        let cell = |column: Option<usize>| column.map_or("", |column| table.get(row, column));
        StudentRow {
            row,
            student: Student { id: cell(student_number).into(), name: cell(name).into(), aliases },
            standing: Standing::read(table, top, row),
            is_locked: NO.contains(&cell(can_change)),
            needs_insisting: !is_english && number(table.get(row, grade)).is_some(),
        }
    };
    let is_for_comments = |&column: &usize| {
        COMMENTS.iter().any(|words| table.get(top, column).to_lowercase().contains(words))
    };
    Ok(Some(GradebookLayout {
        platform: Platform::Moodle,
        top,
        students: rows.iter().map(listed).collect(),
        assignments: vec![ScoreColumn {
            heading: table.get(top, grade).into(),
            index: Some(grade),
            full_marks: full_marks.into(),
        }],
        comments: (0..table.width()).find(is_for_comments),
        points_row: None,
        first_left_out: None,
    }))
}

/// The maximum is the same number for everyone, and follows a column of grades or blanks.
fn maximum_by_values(table: &Table, rows: &[usize]) -> Option<usize> {
    let cells = |column: usize| rows.iter().map(move |&row| table.get(row, column));
    (2..table.width()).rfind(|&column| {
        let first = table.get(rows[0], column);
        let is_constant = number(first).is_some() && cells(column).all(|cell| cell == first);
        is_constant && cells(column - 1).all(|cell| cell.is_empty() || number(cell).is_some())
    })
}

/// The number in "Participant 700" or "参与人700".
fn participant(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (!word.is_empty() && word != cell).then(|| &cell[word.len()..])
}
