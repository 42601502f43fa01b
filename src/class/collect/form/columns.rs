//! What each column of a form's export asks, as its heading and its cells show together.

use std::collections::{BTreeMap, HashSet};

use super::headings::Words;
use crate::class::collect::times;
use crate::class::student::{Heading, counts_rows};
use crate::language::{Message, excerpt, message};
use crate::marking::numbers_by_line;
use crate::solve::RouteKind;
use crate::text::Table;

/// No one fills in a wider form.
const MOST_COLUMNS: usize = 1000;
/// This many of a column's cells show what it holds.
const CELLS_TO_JUDGE_BY: usize = 200;
const MOST_CLAUSES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Question {
    Who(Heading),
    Class,
    When,
    /// `kind` is a place in left, right, shortest.
    Count {
        maze: usize,
        kind: usize,
    },
    AllCounts {
        maze: usize,
    },
    /// Code, or all the answers together.
    Work,
    /// The platform wrote it, so it is no answer.
    Record,
    Other,
}

impl Question {
    pub fn is_work(self) -> bool {
        matches!(self, Self::Count { .. } | Self::AllCounts { .. } | Self::Work)
    }
}

/// What most of a column's cells hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Values {
    Nothing,
    Words,
    OneNumber,
    AFewNumbers,
    ManyNumbers,
}

/// A column of counts whose maze is not settled yet.
struct CountColumn {
    column: usize,
    /// It is `None` if the column has all three.
    kind: Option<usize>,
    maze: Option<usize>,
    number: Option<usize>,
}

pub struct Columns<'a> {
    pub sheet: &'a str,
    pub questions: Vec<Question>,
    /// Each row that is filled in follows its number.
    pub rows: Vec<(usize, &'a [String])>,
    headings: &'a [String],
}

impl<'a> Columns<'a> {
    /// It is `None` unless the table asks both who the student is and for their work.
    pub fn find(table: &'a Table) -> Option<Self> {
        let is_filled = |cell: &String| cell.contains(char::is_alphanumeric);
        let top = table.heading_row(|row| {
            let asks_who =
                row.len() <= MOST_COLUMNS && row.iter().any(|it| Words::of(it).who.is_some());
            if asks_who { row.iter().filter(|cell| is_filled(cell)).count() } else { 0 }
        })?;
        let headings = &table.rows[top][..];
        let rows = (1..).zip(table.rows.iter().map(Vec::as_slice)).skip(top + 1);
        let rows = rows.filter(|&(_, row)| row != headings && row.iter().any(is_filled)).collect();
        let mut columns = Self { sheet: &table.name, questions: Vec::new(), rows, headings };
        columns.questions = columns.classify();
        let asks_who = columns.questions.iter().any(|it| matches!(it, Question::Who(_)));
        (asks_who && columns.questions.iter().any(|it| it.is_work())).then_some(columns)
    }

    pub fn cells(&self, column: usize) -> Vec<&'a str> {
        self.rows.iter().map(|(_, row)| row.get(column).map_or("", |cell| cell.trim())).collect()
    }

    pub fn heading(&self, column: usize) -> Message {
        message!("form-heading", heading = excerpt(&self.headings[column], 40))
    }

    fn values(&self, column: usize) -> Values {
        let of_cell = |cell: &str| match numbers_by_line(cell).len() {
            0 => Values::Words,
            _ if cell.parse::<f64>().is_ok() => Values::OneNumber,
            1 => Values::OneNumber,
            2..=4 => Values::AFewNumbers,
            _ => Values::ManyNumbers,
        };
        let cells = self.cells(column).into_iter().filter(|cell| !cell.is_empty());
        let mut values: Vec<_> = cells.take(CELLS_TO_JUDGE_BY).map(of_cell).collect();
        values.sort();
        values.get(values.len() / 2).copied().unwrap_or(Values::Nothing)
    }

    fn classify(&self) -> Vec<Question> {
        let body: Vec<_> = self.rows.iter().map(|&(_, row)| row).collect();
        let (mut questions, mut counts, mut unnamed) = (Vec::new(), Vec::new(), Vec::new());
        // Beside each "Response 1", Moodle can repeat the text of "Question 1".
        let has_responses = self.headings.iter().any(|heading| heading.starts_with("Response "));
        for (column, heading) in self.headings.iter().enumerate() {
            let (words, values) = (Words::of(heading), self.values(column));
            let Words { maze, number, .. } = words;
            let names_counts = maze.is_some() || !words.kinds.is_empty();
            // Most may write "too hard" under a maze, but under other words prose is no answer.
            let may_be_counts = values != Values::Words || maze.is_some();
            let mut question = Question::Other;
            match (words.who, &words.kinds[..], values) {
                (Some(Heading::Id | Heading::Number), ..) if counts_rows(&body, column) => {
                    question = Question::Record;
                }
                (Some(who), ..) => question = Question::Who(who),
                _ if !names_counts
                    && !words.asks_answer
                    && !times::readings(&self.cells(column)).is_empty() =>
                {
                    question = Question::When;
                }
                _ if words.is_record || (has_responses && heading.starts_with("Question ")) => {
                    question = Question::Record
                }
                _ if words.asks_class && !names_counts => question = Question::Class,
                (_, [], _) if words.asks_code => question = Question::Work,
                (_, _, Values::ManyNumbers) if maze.is_none() => question = Question::Work,
                (_, &[kind], _) if may_be_counts && values <= Values::OneNumber => {
                    counts.push(CountColumn { column, kind: Some(kind), maze, number });
                }
                (_, [], Values::OneNumber) if maze.is_none() && words.asks_answer => {
                    unnamed.push(column)
                }
                _ if maze.is_some()
                    || (may_be_counts && words.asks_answer && number.is_some())
                    || (values == Values::AFewNumbers && (names_counts || number.is_some())) =>
                {
                    counts.push(CountColumn { column, kind: None, maze, number });
                }
                _ if words.asks_answer || words.kinds.len() > 1 => question = Question::Work,
                _ => {}
            }
            questions.push(question);
        }
        // A quiz may head its boxes only "Response 1" to "Response 9".
        if counts.is_empty() && unnamed.len().is_multiple_of(3) {
            let named = |(place, column): (usize, usize)| CountColumn {
                column,
                kind: Some(place % 3),
                maze: Some(place / 3 + 1),
                number: None,
            };
            counts = unnamed.into_iter().enumerate().map(named).collect();
        }
        for (column, question) in with_mazes(counts) {
            questions[column] = question;
        }
        questions
    }

    /// Says which column was taken for what.
    pub fn in_words(&self) -> Message {
        let mut by_use = BTreeMap::<_, Vec<_>>::new();
        for (column, &question) in self.questions.iter().enumerate() {
            let mut heading = self.heading(column);
            let purpose = match question {
                Question::Who(_) | Question::Class => Question::Class,
                Question::Count { maze, kind } => {
                    let count = RouteKind::ALL[kind].in_sentence();
                    heading = message!("form-count", heading, count);
                    Question::AllCounts { maze }
                }
                Question::Record => Question::Other,
                other => other,
            };
            if question.is_work() || !self.headings[column].trim().is_empty() {
                by_use.entry(purpose).or_default().push(heading);
            }
        }
        let clause = |(purpose, headings): (Question, Vec<Message>)| {
            let columns = Message::series(headings.into_iter().take(MOST_CLAUSES));
            match purpose {
                Question::Class => message!("form-student-in", columns),
                Question::When => message!("form-time-in", columns),
                Question::AllCounts { maze } => message!("form-maze-in", maze, columns),
                Question::Work => message!("form-work-in", columns),
                _ => message!("form-unused", columns),
            }
        };
        by_use.retain(
            |purpose, _| !matches!(*purpose, Question::AllCounts { maze } if maze > MOST_CLAUSES),
        );
        Message::clauses(by_use.into_iter().map(clause))
    }
}

/// Gives each column its maze. One that asks again for a count is left out.
fn with_mazes(counts: Vec<CountColumn>) -> Vec<(usize, Question)> {
    let kinds_of = |count: &CountColumn| count.kind.map_or(0..3, |kind| kind..kind + 1);
    let names_mazes = counts.iter().any(|count| count.maze.is_some());
    let has_own_numbers = !names_mazes && are_numbered_by_maze(&counts);
    let own_maze = |count: &CountColumn| if has_own_numbers { count.number } else { count.maze };
    let mut reserved = HashSet::new();
    for count in &counts {
        reserved.extend(kinds_of(count).filter_map(|kind| Some((own_maze(count)?, kind))));
    }
    let (mut asked, mut last_maze, mut questions) = (HashSet::new(), 1, Vec::new());
    for count in &counts {
        let is_in =
            |set: &HashSet<_>, maze| kinds_of(count).any(|kind| set.contains(&(maze, kind)));
        let maze = match own_maze(count) {
            Some(maze) => Some(maze),
            None if reserved.is_empty() => (1..).find(|&maze| !is_in(&asked, maze)),
            // "Right" may follow "Maze 2: left".
            None => Some(last_maze).filter(|&maze| !is_in(&reserved, maze)),
        };
        let Some(maze) = maze.filter(|&maze| !is_in(&asked, maze)) else { continue };
        asked.extend(kinds_of(count).map(|kind| (maze, kind)));
        last_maze = maze;
        let question = match count.kind {
            Some(kind) => Question::Count { maze, kind },
            None => Question::AllCounts { maze },
        };
        questions.push((count.column, question));
    }
    questions
}

/// A number may be only the question's, as in "4. Left", "5. Right". A maze's are used from 1, and
/// each is shared by that maze's counts.
fn are_numbered_by_maze(counts: &[CountColumn]) -> bool {
    let numbered = || counts.iter().filter(|count| count.number.is_some());
    let numbers: HashSet<_> = numbered().filter_map(|count| count.number).collect();
    let kinds: HashSet<_> = numbered().map(|count| count.kind).collect();
    numbers.contains(&1) && (numbers.len() < numbered().count() || kinds.len() == 1)
}
