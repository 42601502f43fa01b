//! A form's export, with a row for each student.

mod questions;
mod times;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use chrono::NaiveDateTime;
use questions::{Question, questions};

use super::node::{Kind, Node};
use super::pasted::program_in;
use super::share::Share;
use crate::class::Student;
use crate::class::roster::Heading;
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
        let Some((top, form)) = Form::find(table) else { continue };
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

struct Form(Vec<Question>);

impl Form {
    /// Returns it with the index of its row of headings.
    fn find(table: &Table) -> Option<(usize, Self)> {
        let top = table.heading_row(|row| usize::from(Self(questions(row)).is_complete()))?;
        let mut questions = questions(&table.rows[top]);
        for (column, question) in questions.iter_mut().enumerate() {
            let may_count_rows = matches!(question, Question::Who(Heading::Id | Heading::Number));
            if may_count_rows && counts_rows(&table.rows[top + 1..], column) {
                *question = Question::Other;
            }
        }
        Some((top, Self(questions))).filter(|(_, form)| form.is_complete())
    }

    /// Whether it asks both who the student is and for their work.
    fn is_complete(&self) -> bool {
        let is_work = |it: &Question| {
            matches!(it, Question::Count { .. } | Question::AllCounts { .. } | Question::Work)
        };
        self.0.iter().any(|it| matches!(it, Question::Who(_))) && self.0.iter().any(is_work)
    }

    fn cells<'a>(&self, row: &'a [String], asked: Question) -> impl Iterator<Item = &'a str> {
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
        share.add(self.answers(row).map(|text| Node::new("answers.txt", Kind::TextBox(text))));
        for (question, cell) in self.0.iter().zip(row) {
            let is_work = match question {
                Question::Work => !cell.trim().is_empty(),
                Question::Other => program_in(cell).is_some(),
                _ => false,
            };
            if is_work {
                share.add([Node::new("form.txt", Kind::TextBox(cell.clone()))]);
            }
        }
        let time = self.cells(row, Question::When).filter_map(times::time).max();
        Response { row: number, time, share }
    }

    fn student(&self, row: &[String]) -> Student {
        // A form's own question comes after the columns that the platform fills in.
        let cell = |heading| self.cells(row, Question::Who(heading)).last();
        let id = [Heading::StudentNumber, Heading::Id, Heading::Number].into_iter().find_map(cell);
        let id = id.unwrap_or_default().trim_matches(['\'', '=', '"']);
        // A spreadsheet has rounded it, as in 2.02301E+11.
        let id = if id.contains("E+") { "" } else { id };
        let parts = [cell(Heading::GivenName).or(cell(Heading::Name)), cell(Heading::FamilyName)];
        let name = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let aliases = self.cells(row, Question::Who(Heading::Alias));
        let aliases = aliases.filter(|alias| !["anonymous", "匿名"].contains(alias));
        Student { id: id.into(), name, aliases: aliases.map(String::from).collect() }
    }

    /// As an answer sheet, which is then read like any other.
    fn answers(&self, row: &[String]) -> Option<String> {
        let (mut table, mut lines) = (BTreeMap::<usize, [String; 3]>::new(), String::new());
        for (question, cell) in self.0.iter().zip(row) {
            let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ").replace('"', "");
            match *question {
                Question::Count { maze: Some(maze), kind } => {
                    table.entry(maze).or_default()[kind] = cell
                }
                Question::AllCounts { maze } if !cell.is_empty() => {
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

/// Whether a column goes 1, 2, 3, with perhaps a gap where a response was deleted.
fn counts_rows(rows: &[Vec<String>], column: usize) -> bool {
    let cells = rows.iter().filter_map(|row| row.get(column)).filter(|cell| !cell.is_empty());
    let numbers: Option<Vec<usize>> =
        cells.map(|cell| cell.parse().ok().filter(|_| !cell.starts_with('0'))).collect();
    numbers.is_some_and(|it| it.is_sorted_by(|a, b| a < b) && it.last() <= Some(&(4 * rows.len())))
}

/// Of one student's rows the latest counts, by its time or else by its place.
/// Both number and name must agree, so that a slip in one never displaces a classmate's row.
fn latest(responses: Vec<Response>) -> Vec<Share> {
    let (mut groups, mut places) = (Vec::<Vec<Response>>::new(), HashMap::new());
    for response in responses {
        let Share { student, label, .. } = &response.share;
        let number =
            if student.id.is_empty() { student.aliases.concat() } else { student.id.clone() };
        let who = (number, label.to_lowercase().replace(' ', ""));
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
