//! A form's export, with a row for each response.

mod columns;
mod headings;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use chrono::NaiveDateTime;
use columns::{Columns, Question};

use super::node::{Node, NodeKind};
use super::pasted::program_in;
use super::share::{DownloadLayout, Leftover, Share};
use super::times;
use crate::class::student::{Heading, Student, StudentKey};
use crate::disk::file;
use crate::language::{Message, excerpt, message};
use crate::text::{Encoding, Guess, Spreadsheet};

pub struct Form {
    pub shares: Vec<Share>,
    /// The clauses say which column was taken for what.
    pub reading: Message,
    pub guess: Option<Guess>,
}

impl Form {
    pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<Self, Message> {
        let ending = file::extension(path);
        if ending != "txt" && !Spreadsheet::EXTENSIONS.contains(&ending.as_str()) {
            return Err(Message::about(path, message!("collect-not-a-class")));
        }
        file::read_with(path, |bytes| Self::read(&bytes, encoding))
    }

    pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Message> {
        let Spreadsheet { tables, guess } = Spreadsheet::read(bytes, encoding)?;
        let forms: Vec<_> = tables.iter().map(Columns::find).collect();
        if forms.iter().all(Option::is_none) {
            let causes =
                [message!("collect-not-a-form")].into_iter().chain(guess.map(Message::from));
            return Err(Message::clauses(causes));
        }
        let (mut responses, mut reading) = (Vec::new(), vec![Message::from(DownloadLayout::Form)]);
        for (table, columns) in tables.iter().zip(&forms) {
            match columns {
                Some(columns) => {
                    responses.extend(Response::all(columns));
                    reading.push(columns.in_words());
                }
                None if table.rows.is_empty() => {}
                None => reading.push(message!("sheet-left-out", sheet = excerpt(&table.name, 40))),
            }
        }
        reading.dedup();
        Ok(Self { shares: shares(responses), reading: Message::clauses(reading), guess })
    }
}

struct Response<'a> {
    columns: &'a Columns<'a>,
    row: usize,
    cells: &'a [String],
    student: Student,
    /// It has a time for each way in which the column of times can be read.
    times: Vec<Option<NaiveDateTime>>,
}

impl<'a> Response<'a> {
    fn all(columns: &'a Columns) -> Vec<Self> {
        let clock = columns.questions.iter().rposition(|&question| question == Question::When);
        let readings = clock.map_or(Vec::new(), |column| times::readings(&columns.cells(column)));
        let response = |(place, &(row, cells))| {
            let times = readings.iter().map(|times: &Vec<_>| times[place]).collect();
            let response = Self { columns, row, cells, student: Student::default(), times };
            Self { student: response.who(), ..response }
        };
        columns.rows.iter().enumerate().map(response).collect()
    }

    /// The cells that are filled in, each with its column and its question.
    fn filled(&self) -> impl Iterator<Item = (usize, Question, &'a str)> {
        let cells = self.columns.questions.iter().zip(self.cells).enumerate();
        let cells = cells.map(|(column, (&question, cell))| (column, question, cell.as_str()));
        cells.filter(|(.., cell)| !cell.trim().is_empty())
    }

    fn answers_to(&self, asked: Question) -> impl Iterator<Item = &'a str> {
        self.filled().filter(move |&(_, question, _)| question == asked).map(|it| it.2.trim())
    }

    fn who(&self) -> Student {
        // A form's own question comes after the columns that the platform fills in.
        let cell = |heading| self.answers_to(Question::Who(heading)).last();
        let id = [Heading::StudentNumber, Heading::Id, Heading::Number].into_iter().find_map(cell);
        let id = id.unwrap_or_default().trim_matches(['\'', '=', '"']);
        // A spreadsheet has rounded it, as in 2.02301E+11.
        let id = if id.contains("E+") { "" } else { id };
        let given = cell(Heading::GivenName).or(cell(Heading::Name)).unwrap_or_default();
        let name = Student::full_name(given, cell(Heading::FamilyName).unwrap_or_default());
        let aliases = self.answers_to(Question::Who(Heading::Alias));
        let aliases = aliases.filter(|alias| !["anonymous", "匿名"].contains(alias));
        Student { id: id.into(), name, aliases: aliases.map(String::from).collect() }
    }

    /// Where a name is all that is known of a student, their class tells them from a namesake.
    fn class(&self) -> String {
        let has_only_name = self.student.id.is_empty() && self.student.aliases.is_empty();
        Vec::from_iter(self.answers_to(Question::Class).filter(|_| has_only_name)).join(" ")
    }

    fn sender(&self) -> StudentKey {
        if self.student == Student::default() {
            return self.student.key().with(&format!("{} {}", self.columns.sheet, self.row));
        }
        self.student.sender_key().with(&self.class().to_lowercase())
    }

    fn is_surely_after(&self, other: &Self) -> bool {
        let mut pairs = self.times.iter().zip(&other.times);
        self.times.len() == other.times.len()
            && !self.times.is_empty()
            && pairs.all(|(own, other)| other.is_some() && own > other)
    }

    fn leftover(&self, column: usize, cell: &str) -> Leftover {
        let (row, column) = (self.row, self.columns.heading(column));
        Leftover::of_text(message!("form-cell-unused", row, column), cell)
    }

    fn share(&self) -> Share {
        let Student { id, name, aliases } = &self.student;
        let mut share = match [name, id].into_iter().chain(aliases).find(|it| !it.is_empty()) {
            Some(label) => Share::new(label, self.student.clone()),
            None => Share {
                doubt: Some(message!("collect-row-nameless", row = self.row)),
                ..Share::new(format!("#{}", self.row), Student::default())
            },
        };
        share.add(self.sheet().map(|text| Node::new("answers.txt", NodeKind::TextBox(text))));
        for (column, question, cell) in self.filled() {
            let is_other = question == Question::Other;
            if question == Question::Work || (is_other && program_in(cell).is_some()) {
                share.add([Node::new("form.txt", NodeKind::TextBox(cell.into()))]);
            } else if is_other {
                share.leftovers.push(self.leftover(column, cell));
            }
        }
        share
    }

    /// Writes the counts as an answer sheet, which is then read like any other.
    fn sheet(&self) -> Option<String> {
        let (mut table, mut lines) = (BTreeMap::<usize, [String; 3]>::new(), String::new());
        for (question, cell) in self.columns.questions.iter().zip(self.cells) {
            let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ").replace('"', "");
            match *question {
                Question::Count { maze, kind } => table.entry(maze).or_default()[kind] = cell,
                Question::AllCounts { maze } if !cell.is_empty() => {
                    lines += &format!("Maze {maze}: {cell}\n");
                }
                _ => {}
            }
        }
        if !table.is_empty() {
            lines += "maze\tleft\tright\tshortest\n";
            lines.extend(
                table.iter().map(|(maze, counts)| format!("{maze}\t{}\n", counts.join("\t"))),
            );
        }
        Some(lines).filter(|lines| !lines.is_empty())
    }
}

/// Makes a share of each student's latest response.
fn shares(responses: Vec<Response>) -> Vec<Share> {
    let (mut students, mut places) = (Vec::<Vec<Response>>::new(), HashMap::new());
    let mut namesakes = HashMap::<StudentKey, usize>::new();
    for response in responses {
        let place = *places.entry(response.sender()).or_insert(students.len());
        if place == students.len() {
            students.push(Vec::new());
            *namesakes.entry(response.student.sender_key()).or_default() += 1;
        }
        students[place].push(response);
    }
    let share = |mut responses: Vec<Response>| {
        // Without a time, or with the same, the lower row is the later.
        responses.sort_by_key(|response| response.times.first().copied());
        let latest = responses.pop()?;
        let mut share = latest.share();
        // If the dates can be read in two ways, the student has the benefit of the doubt.
        share.time = latest.times.iter().copied().min().flatten();
        if namesakes[&latest.student.sender_key()] > 1 && !latest.class().is_empty() {
            share.label = format!("{} ({})", share.label, latest.class());
        }
        if !responses.is_empty() {
            let (rows, row) = (responses.len() + 1, latest.row);
            share.notes.push(message!("collect-latest-row", rows, row));
        }
        share.leftovers.extend(responses.iter().flat_map(|earlier| not_replaced(earlier, &latest)));
        Some(share)
    };
    students.into_iter().filter_map(share).collect()
}

/// The answers of an earlier response that the student may still mean to count.
fn not_replaced(earlier: &Response, latest: &Response) -> Vec<Leftover> {
    let is_replaced =
        |question| latest.is_surely_after(earlier) && latest.answers_to(question).next().is_some();
    let answers =
        earlier.filled().filter(|&(_, question, _)| question.is_work() && !is_replaced(question));
    answers.map(|(column, _, cell)| earlier.leftover(column, cell)).collect()
}
