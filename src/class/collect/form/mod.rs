//! A form's export, with a row for each student.

mod questions;
mod times;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use chrono::NaiveDateTime;
use questions::{FormColumn, questions};

use super::node::{Node, NodeKind};
use super::pasted::program_in;
use super::share::Share;
use crate::class::student::{Heading, Student, counts_rows};
use crate::disk::file;
use crate::language::{Message, message};
use crate::text::{Encoding, Guess, Spreadsheet, Table};

const EXTENSIONS: [&str; 7] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods"];

pub fn shares(
    path: &Path,
    encoding: Option<Encoding>,
) -> Result<(Vec<Share>, Option<Guess>), Message> {
    if !EXTENSIONS.contains(&file::extension(path).as_str()) {
        return Err(Message::about(path, message!("collect-not-a-class")));
    }
    let Spreadsheet { tables, guess } =
        file::read_with(path, |bytes| Spreadsheet::read(&bytes, encoding))?;
    let mut responses = Vec::new();
    let mut is_form = false;
    for table in &tables {
        let Some((top, form)) = FormColumns::find(table) else { continue };
        is_form = true;
        let numbered = (1..).zip(&table.rows).skip(top + 1);
        let filled = numbered.filter(|(_, row)| row.iter().any(|cell| !cell.trim().is_empty()));
        responses.extend(filled.map(|(number, row)| form.response(number, row)));
    }
    if !is_form {
        let causes = [message!("collect-not-a-form")].into_iter().chain(guess.map(Message::from));
        return Err(Message::about(path, Message::clauses(causes)));
    }
    Ok((latest(responses), guess))
}

struct Response {
    row: usize,
    time: Option<NaiveDateTime>,
    share: Share,
}

struct FormColumns(Vec<FormColumn>);

impl FormColumns {
    /// Returns it with the index of its row of headings.
    fn find(table: &Table) -> Option<(usize, Self)> {
        let top = table.heading_row(|row| usize::from(Self(questions(row)).is_complete()))?;
        let mut questions = questions(&table.rows[top]);
        let body: Vec<_> = table.rows[top + 1..].iter().map(Vec::as_slice).collect();
        for (column, question) in questions.iter_mut().enumerate() {
            let may_count_rows = matches!(question, FormColumn::Who(Heading::Id | Heading::Number));
            if may_count_rows && counts_rows(&body, column) {
                *question = FormColumn::Other;
            }
        }
        Some((top, Self(questions))).filter(|(_, form)| form.is_complete())
    }

    /// Whether it asks both who the student is and for their work.
    fn is_complete(&self) -> bool {
        let is_work = |it: &FormColumn| {
            matches!(it, FormColumn::Count { .. } | FormColumn::AllCounts { .. } | FormColumn::Work)
        };
        self.0.iter().any(|it| matches!(it, FormColumn::Who(_))) && self.0.iter().any(is_work)
    }

    fn cells<'a>(&self, row: &'a [String], asked: FormColumn) -> impl Iterator<Item = &'a str> {
        let cells = self.0.iter().zip(row).filter(move |(question, _)| **question == asked);
        cells.map(|(_, cell)| cell.trim()).filter(|cell| !cell.is_empty())
    }

    fn response(&self, number: usize, row: &[String]) -> Response {
        let student = self.student(row);
        let label = [&student.name, &student.id]
            .into_iter()
            .chain(&student.aliases)
            .find(|it| !it.is_empty());
        let mut share = match label.cloned() {
            Some(label) => Share::new(label, student),
            None => Share {
                doubt: Some(message!("collect-row-nameless", row = number)),
                ..Share::new(format!("#{number}"), student)
            },
        };
        share.add(self.answers(row).map(|text| Node::new("answers.txt", NodeKind::TextBox(text))));
        for (question, cell) in self.0.iter().zip(row) {
            let is_work = match question {
                FormColumn::Work => !cell.trim().is_empty(),
                FormColumn::Other => program_in(cell).is_some(),
                _ => false,
            };
            if is_work {
                share.add([Node::new("form.txt", NodeKind::TextBox(cell.clone()))]);
            }
        }
        let time = self.cells(row, FormColumn::When).filter_map(times::time).max();
        Response { row: number, time, share }
    }

    fn student(&self, row: &[String]) -> Student {
        // A form's own question comes after the columns that the platform fills in.
        let cell = |heading| self.cells(row, FormColumn::Who(heading)).last();
        let id = [Heading::StudentNumber, Heading::Id, Heading::Number].into_iter().find_map(cell);
        let id = id.unwrap_or_default().trim_matches(['\'', '=', '"']);
        // A spreadsheet has rounded it, as in 2.02301E+11.
        let id = if id.contains("E+") { "" } else { id };
        let given = cell(Heading::GivenName).or(cell(Heading::Name)).unwrap_or_default();
        let name = Student::full_name(given, cell(Heading::FamilyName).unwrap_or_default());
        let aliases = self.cells(row, FormColumn::Who(Heading::Alias));
        let aliases = aliases.filter(|alias| !["anonymous", "匿名"].contains(alias));
        Student { id: id.into(), name, aliases: aliases.map(String::from).collect() }
    }

    /// Writes them as an answer sheet, which is then read like any other.
    fn answers(&self, row: &[String]) -> Option<String> {
        let (mut table, mut lines) = (BTreeMap::<usize, [String; 3]>::new(), String::new());
        for (question, cell) in self.0.iter().zip(row) {
            let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ").replace('"', "");
            match *question {
                FormColumn::Count { maze: Some(maze), kind } => {
                    table.entry(maze).or_default()[kind] = cell
                }
                FormColumn::AllCounts { maze } if !cell.is_empty() => {
                    lines += &format!("Maze {maze}: {cell}\n");
                }
                _ => {}
            }
        }
        if table.is_empty() {
            return Some(lines).filter(|lines| !lines.is_empty());
        }
        let rows = table.iter().map(|(maze, counts)| format!("{maze}\t{}\n", counts.join("\t")));
        Some(format!("maze\tleft\tright\tshortest\n{}", rows.collect::<String>()))
    }
}

/// Of one student's rows the latest counts, by its time or else by its place.
fn latest(responses: Vec<Response>) -> Vec<Share> {
    let (mut groups, mut places) = (Vec::<Vec<Response>>::new(), HashMap::new());
    for response in responses {
        let Share { student, label, .. } = &response.share;
        let is_nameless = *student == Student::default();
        let who = if is_nameless { student.key().with(label) } else { student.sender_key() };
        let place = *places.entry(who).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(response);
    }
    let counted = |group: Vec<Response>| {
        let rows = group.len();
        let Response { row, mut share, .. } =
            group.into_iter().max_by(|a, b| a.time.cmp(&b.time))?;
        if rows > 1 {
            share.notes.push(message!("collect-latest-row", rows, row));
        }
        Some(share)
    };
    groups.into_iter().filter_map(counted).collect()
}
