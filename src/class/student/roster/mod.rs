//! The list of a class, as schools write it.

mod columns;
mod headings;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use columns::Columns;
pub use columns::counts_rows;
pub use headings::Heading;
use headings::{heading_row, is_remark, is_title};

use super::{Student, StudentKey};
use crate::disk::file;
use crate::language::{Message, excerpt, message};
use crate::text::{Encoding, Guess, Spreadsheet, Table};

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
    pub guess: Option<Guess>,
}

impl Roster {
    /// Reads a CSV file or a workbook. An error names the file.
    pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<Self, Message> {
        file::read_with(path, |bytes| Self::read(&bytes, encoding))
    }

    pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Message> {
        let Spreadsheet { tables: mut sheets, guess } = Spreadsheet::read(bytes, encoding)?;
        for cell in sheets.iter_mut().flat_map(|sheet| &mut sheet.rows).flatten() {
            *cell = tidy(cell);
        }
        // Beside a sheet with headings, one without holds instructions or the like.
        let has_headings = |sheet: &Table| heading_row(sheet).is_some();
        if sheets.iter().any(has_headings) {
            sheets.retain(has_headings);
        }
        let (mut students, mut places) = (Vec::new(), HashMap::new());
        for sheet in &sheets {
            // The same people may be on one sheet for attendance and on another for marks.
            let on_earlier_sheets: HashSet<_> =
                students.iter().map(Student::number_and_name).collect();
            for (row, student) in students_in(sheet) {
                if !student.id.is_empty() && on_earlier_sheets.contains(&student.number_and_name())
                {
                    continue;
                }
                let place = match sheets.len() {
                    1 => message!("roster-row", row),
                    _ => message!("roster-row-of-sheet", row, sheet = excerpt(&sheet.name, 40)),
                };
                if is_rounded(&student.id) {
                    let id = excerpt(&student.id, 40);
                    return Err(Message::about(place, message!("roster-rounded-id", id)));
                }
                if let Some(first) = places.insert(identity(&student), place.clone()) {
                    return Err(Message::about(place, repeated(&student, first)));
                }
                students.push(student);
            }
        }
        if students.is_empty() {
            return Err(message!("roster-empty"));
        }
        Ok(Self { students, guess })
    }
}

/// Makes one line of a cell, without what people write round a number to keep Excel off it: `'007` or `="007"`.
fn tidy(cell: &str) -> String {
    let words = cell.split(|c: char| c.is_whitespace() || c.is_control());
    let cell = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let bare = cell.trim_start_matches(['\'', '=', '"']).trim_end_matches('"');
    let bare = bare.strip_suffix(".0").unwrap_or(bare);
    if bare.bytes().all(|byte| byte.is_ascii_digit()) { bare.into() } else { cell }
}

/// Returns each student with the number of their row.
fn students_in(table: &Table) -> Vec<(usize, Student)> {
    let (rows, heading) = (&table.rows, heading_row(table));
    let headings = heading.map(|index| &rows[index]);
    let mut body: Vec<(usize, &[String])> = (1..)
        .zip(rows)
        .skip(heading.map_or(0, |index| index + 1))
        // A list that was laid out for print has its headings on every page.
        .filter(|&(_, row)| Some(row) != headings && !is_remark(row))
        .map(|(number, row)| (number, &row[..]))
        .collect();
    let blocks = match headings {
        Some(headings) => Columns::under(headings, &cells(&body)),
        None => {
            let titles = body.iter().take_while(|(_, row)| is_title(row, &body)).count();
            body.drain(..titles);
            vec![Columns::guessed(&cells(&body))]
        }
    };
    let mut students = Vec::new();
    for columns in &blocks {
        students
            .extend(body.iter().filter_map(|&(number, row)| Some((number, columns.student(row)?))));
    }
    students
}

fn cells<'a>(body: &[(usize, &'a [String])]) -> Vec<&'a [String]> {
    body.iter().map(|&(_, row)| row).collect()
}

/// Excel saves 202301020304 in a CSV file as 2.02301E+11.
fn is_rounded(id: &str) -> bool {
    id.to_uppercase().contains("E+") && id.replace(',', ".").parse::<f64>().is_ok()
}

/// Two rows with the same identity are one student. A list may have both 01 and 001, and
/// students without numbers may share a parent's address.
fn identity(student: &Student) -> StudentKey {
    if student.id.is_empty() {
        student.sender_key()
    } else {
        student.key().with(&student.id.to_lowercase())
    }
}

fn repeated(student: &Student, first: Message) -> Message {
    if student.id.is_empty() {
        message!("roster-repeated-name", name = excerpt(&student.name, 40), first)
    } else {
        message!("roster-repeated-id", id = excerpt(&student.id, 40), first)
    }
}
