//! Canvas's gradebook export: a few columns about the student, then one for each assignment.

use super::cells::Cells;
use super::layout::{Column, Layout, Listed, Platform, number};

const FIRST: [&str; 3] = ["student", "lastname", "学生"];
const SECTION: [&str; 2] = ["section", "班别"];
const LOGINS: [&str; 2] = ["sis login id", "integration id"];

/// `None` if the file is something else.
pub fn layout(cells: &Cells) -> Option<Layout> {
    // The name may be in two columns.
    let id = cells.headed(&["id"]).filter(|column| (1..=2).contains(column))?;
    let section = cells.headed(&SECTION);
    if section.is_none() && cells.headed(&FIRST) != Some(0) {
        return None;
    }
    let student_number = cells.headed(&["sis user id"]);
    let logins = LOGINS.map(|heading| cells.headed(&[heading]));

    // Canvas indents the name of that row, in any language.
    let points_row = (1..cells.rows.len()).find(|&row| {
        let is_indented = cells.rows[row][0].starts_with("  ") && cells.get(row, id).is_empty();
        is_indented || cells.get(row, 0).eq_ignore_ascii_case("points possible")
    });
    let cell = |row, column: Option<usize>| column.map_or("", |it| cells.get(row, it)).to_owned();
    let listed = |row| Listed {
        row,
        name: (0..id)
            .map(|column| cells.get(row, column))
            .collect::<Vec<_>>()
            .join(" ")
            .trim()
            .into(),
        student_number: cell(row, student_number),
        platform_number: cells.get(row, id).into(),
        others: logins.map(|column| cell(row, column)).into(),
    };
    let mut students: Vec<_> = (1..cells.rows.len()).map(listed).collect();
    students.retain(|it| {
        Some(it.row) != points_row && !(it.name.is_empty() && it.platform_number.is_empty())
    });

    let last_about_student =
        [section, student_number].into_iter().chain(logins).flatten().fold(id, usize::max);
    let column = |index| Column {
        heading: cells.get(0, index).into(),
        index: Some(index),
        full_marks: points_row.map_or("", |row| cells.get(row, index)).into(),
    };
    let mut assignments: Vec<_> =
        (last_about_student + 1..cells.rows[0].len()).map(column).collect();
    // An export also has notes and totals, which have neither a number nor points.
    let is_assignment =
        |it: &Column| title(&it.heading) != it.heading || number(&it.full_marks).is_some();
    if assignments.iter().any(is_assignment) {
        assignments.retain(is_assignment);
    }
    assignments.retain(|it| !it.heading.is_empty() && !it.full_marks.starts_with('('));
    Some(Layout { platform: Platform::Canvas, students, assignments, comments: None, points_row })
}

/// "hw3" for "hw3 (42)".
pub fn title(heading: &str) -> &str {
    match heading.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")) {
        Some((title, id)) if id.parse::<u64>().is_ok() => title,
        _ => heading,
    }
}
