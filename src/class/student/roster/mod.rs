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

use super::standing::{before_dropped_remark, marks_as_dropped};
use super::{MOST_STUDENTS, Standing, Student, StudentKey};
use crate::disk::file;
use crate::language::{Message, excerpt, message};
use crate::text::{Encoding, Guess, Spreadsheet, Table};

const MOST_NAMED: usize = 10;
const MOST_TITLES: usize = 30;

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// There is one for each student.
    pub standings: Vec<Standing>,
    pub guess: Option<Guess>,
    /// Each names a row or a worksheet that was not taken for students.
    pub left_out: Vec<Message>,
}

impl Roster {
    #[cfg(test)]
    pub fn of(students: Vec<Student>) -> Self {
        Self { standings: vec![Standing::default(); students.len()], students, ..Self::default() }
    }

    /// Says how it was read, if there was anything to decide.
    pub fn note(&self) -> Option<Message> {
        let clauses = self.guess.map(Message::from).into_iter().chain(self.left_out_in_words());
        clauses.reduce(|first, second| Message::clauses([first, second]))
    }

    pub fn left_out_in_words(&self) -> Option<Message> {
        let rows = Message::first_of(&self.left_out, MOST_NAMED);
        let rows = (!self.left_out.is_empty()).then(|| message!("roster-left-out", rows));
        let all = self.students.iter().zip(&self.standings);
        let dropped: Vec<_> = all.filter(|(_, it)| it.is_dropped).map(|(it, _)| it).collect();
        let students = Message::first_of(dropped.iter().copied(), MOST_NAMED);
        let dropped = (!dropped.is_empty()).then(|| message!("roster-dropped", students));
        rows.into_iter().chain(dropped).reduce(|first, second| Message::clauses([first, second]))
    }

    /// Those who have not left the class.
    pub fn active(&self) -> impl Iterator<Item = &Student> {
        let all = self.students.iter().zip(&self.standings);
        all.filter(|(_, standing)| !standing.is_dropped).map(|(student, _)| student)
    }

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
        let (mut roster, mut places) = (Self { guess, ..Self::default() }, HashMap::new());
        let has_headings = |sheet: &Table| heading_row(sheet).is_some();
        if sheets.iter().any(has_headings) {
            let others = sheets.extract_if(.., |sheet| !has_headings(sheet));
            let names = others.filter(|it| !it.rows.is_empty()).map(|it| excerpt(&it.name, 40));
            roster.left_out.extend(names.map(|sheet| message!("roster-sheet", sheet)));
        }
        for sheet in &sheets {
            let place = |row: usize| match sheets.len() {
                1 => message!("roster-row", row),
                _ => message!("roster-row-of-sheet", row, sheet = excerpt(&sheet.name, 40)),
            };
            roster.add_sheet(sheet, place, &mut places)?;
        }
        if roster.students.is_empty() {
            return Err(message!("roster-empty"));
        }
        Ok(roster)
    }

    /// `place` names a row, and `places` has the row of each student so far.
    fn add_sheet(
        &mut self,
        sheet: &Table,
        place: impl Fn(usize) -> Message,
        places: &mut HashMap<StudentKey, Message>,
    ) -> Result<(), Message> {
        // The same people may be on one sheet for attendance and on another for marks.
        let on_earlier_sheets: HashSet<_> =
            self.students.iter().map(Student::number_and_name).collect();
        let (top, mut used_rows) = (heading_row(sheet), HashSet::new());
        let students = students_in(sheet, top);
        let dropped = marked_as_dropped(sheet, top, &students);
        for (index, (row, mut student)) in students.into_iter().enumerate() {
            let bare_name = before_dropped_remark(&student.name).map(String::from);
            let is_dropped = dropped.contains(&index) || bare_name.is_some();
            student.name = bare_name.unwrap_or(student.name);
            if student.is_test_student() {
                continue;
            }
            used_rows.insert(row);
            if !student.id.is_empty() && on_earlier_sheets.contains(&student.number_and_name()) {
                continue;
            }
            if is_rounded(&student.id) {
                let id = excerpt(&student.id, 40);
                return Err(Message::about(place(row), message!("roster-rounded-id", id)));
            }
            if let Some(first) = places.insert(identity(&student), place(row)) {
                return Err(Message::about(place(row), repeated(&student, first)));
            }
            if self.students.len() == MOST_STUDENTS {
                return Err(message!("collect-too-many-students", most = MOST_STUDENTS));
            }
            self.students.push(student);
            let standing = top.map(|top| Standing::read(sheet, top, row - 1)).unwrap_or_default();
            self.standings.push(Standing { is_dropped, ..standing });
        }
        let headings = top.map(|top| &sheet.rows[top]);
        for (row, cells) in (1..).zip(&sheet.rows).skip(top.map_or(0, |top| top + 1)) {
            let first = cells.iter().find(|cell| !cell.is_empty());
            if let Some(first) =
                first.filter(|_| !used_rows.contains(&row) && Some(cells) != headings)
            {
                self.left_out.push(message!(
                    "roster-row-starting",
                    row = place(row),
                    text = excerpt(first, 30)
                ));
            }
        }
        Ok(())
    }
}

/// Makes one line of a cell, without what people write round a number to keep Excel off it:
/// `'007` or `="007"`. Brightspace writes `#007`, and `#login` too.
fn tidy(cell: &str) -> String {
    let words = cell.split(|c: char| c.is_whitespace() || c.is_control());
    let cell = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let is_in_login = |c: char| c.is_ascii_alphanumeric() || "._-@".contains(c);
    if let Some(login) =
        cell.strip_prefix('#').filter(|it| !it.is_empty() && it.chars().all(is_in_login))
    {
        return login.into();
    }
    let bare = cell.trim_start_matches(['\'', '=', '"']).trim_end_matches('"');
    let bare = bare.strip_suffix(".0").unwrap_or(bare);
    if bare.bytes().all(|byte| byte.is_ascii_digit()) { bare.into() } else { cell }
}

/// Returns each student with the number of their row.
fn students_in(table: &Table, heading: Option<usize>) -> Vec<(usize, Student)> {
    let rows = &table.rows;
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
            let titles =
                body.iter().take(MOST_TITLES).take_while(|(_, row)| is_title(row, &body)).count();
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

/// Returns their places among `students`. Where lists stand side by side, a mark belongs to the
/// student on its left.
fn marked_as_dropped(
    table: &Table,
    top: Option<usize>,
    students: &[(usize, Student)],
) -> HashSet<usize> {
    let mut by_row = HashMap::<usize, Vec<usize>>::new();
    for (place, (row, _)) in students.iter().enumerate() {
        by_row.entry(row - 1).or_default().push(place);
    }
    let mut dropped = HashSet::new();
    for (row, places) in by_row {
        let mut current = places[0];
        for (column, cell) in table.rows[row].iter().enumerate().filter(|it| !it.1.is_empty()) {
            let is_own = |&&place: &&usize| {
                let Student { id, name, .. } = &students[place].1;
                cell == id || cell == name
            };
            let heading = top.map_or("", |top| table.get(top, column));
            match places.iter().find(is_own) {
                Some(&place) => current = place,
                None if marks_as_dropped(heading, cell) => _ = dropped.insert(current),
                None => {}
            }
        }
    }
    dropped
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
