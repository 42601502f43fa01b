//! Canvas's gradebook export: a few columns about the student, then one for each assignment.

use super::layout::{GradebookLayout, Platform, ScoreColumn, StudentRow, number};
use crate::class::student::Student;
use crate::text::Table;

const FIRST: [&str; 3] = ["student", "lastname", "学生"];
const SECTION: [&str; 2] = ["section", "班别"];
const LOGINS: [&str; 2] = ["sis login id", "integration id"];
const ACCOUNT: [&str; 1] = ["root account"];

/// It is `None` if the file is something else. The headings are in the row `top`.
pub fn layout(table: &Table, top: usize) -> Option<GradebookLayout> {
    let headed = |headings: &[&str]| table.column_headed(top, headings);
    // The name may be in two columns.
    let id = headed(&["id"]).filter(|column| (1..=2).contains(column))?;
    let section = headed(&SECTION);
    if section.is_none() && headed(&FIRST) != Some(0) {
        return None;
    }
    let student_number = headed(&["sis user id"]);
    let logins = LOGINS.map(|heading| headed(&[heading]));

    // Canvas indents the name of that row, in any language.
    let named_points_row = (top + 1..table.rows.len()).find(|&row| {
        let is_indented = table.rows[row][0].starts_with("  ") && table.get(row, id).is_empty();
        is_indented || table.get(row, 0).eq_ignore_ascii_case("points possible")
    });
    let cell = |row, column: Option<usize>| column.map_or("", |it| table.get(row, it)).to_owned();
    let listed = |row| {
        let name = Vec::from_iter((0..id).map(|column| table.get(row, column))).join(" ");
        let mut aliases =
            Vec::from([Some(id), logins[0], logins[1]].map(|column| cell(row, column)));
        aliases.retain(|alias| !alias.is_empty());
        StudentRow {
            row,
            student: Student { id: cell(row, student_number), name: name.trim().into(), aliases },
            ..StudentRow::default()
        }
    };
    let mut students: Vec<_> = (top + 1..table.rows.len()).map(listed).collect();
    // If it has lost its name or its indent, it is the row above the students that has a number.
    let is_student = |it: &StudentRow| {
        let has_id = !it.student.id.is_empty() || !it.student.aliases.is_empty();
        has_id || !cell(it.row, section).is_empty()
    };
    let above = &students[..students.iter().position(is_student).unwrap_or(0)];
    let has_number = |row: &usize| table.rows[*row].iter().any(|cell| number(cell).is_some());
    let points_row = named_points_row.or(above.iter().map(|it| it.row).find(has_number));
    students.retain(|it| Some(it.row) != points_row && it.student != Student::default());
    students.retain(|it| !it.student.is_test_student());

    let last_about_student = [section, student_number, headed(&ACCOUNT)]
        .into_iter()
        .chain(logins)
        .flatten()
        .fold(id, usize::max);
    let column = |index| ScoreColumn {
        heading: table.get(top, index).into(),
        index: Some(index),
        full_marks: points_row.map_or("", |row| table.get(row, index)).into(),
    };
    let mut assignments: Vec<_> =
        (last_about_student + 1..table.rows[top].len()).map(column).collect();
    // An export also has notes and totals, which have neither a number nor points.
    let is_assignment =
        |it: &ScoreColumn| title(&it.heading) != it.heading || number(&it.full_marks).is_some();
    if assignments.iter().any(is_assignment) {
        assignments.retain(is_assignment);
    }
    assignments.retain(|it| !it.heading.is_empty() && !it.full_marks.starts_with('('));
    Some(GradebookLayout {
        platform: Platform::Canvas,
        top,
        students,
        assignments,
        comments: None,
        points_row,
        // Canvas takes any cell that differs as a change, so these could undo newer marks.
        first_left_out: Some(last_about_student + 1),
    })
}

/// Gives "hw3" for "hw3 (42)".
pub fn title(heading: &str) -> &str {
    match heading.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")) {
        Some((title, id)) if id.parse::<u64>().is_ok() => title,
        _ => heading,
    }
}
