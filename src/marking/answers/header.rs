//! Answers in a table.

use super::Unreadable;
use super::tokens::{NUMBERING_WORDS, Token, label, tokens};
use crate::solve::Counts;

fn cells(line: &str, separator: u8) -> Vec<String> {
    if separator == b' ' {
        return line.replace(" hand", "").split_whitespace().map(String::from).collect();
    }
    // Setting up a reader for each line takes far longer than this.
    if !line.contains('"') {
        return line.split(char::from(separator)).map(String::from).collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .from_reader(line.as_bytes());
    reader
        .records()
        .flatten()
        .take(1)
        .flat_map(|record| record.iter().map(String::from).collect::<Vec<_>>())
        .collect()
}

fn count_named(heading: &str) -> Option<usize> {
    if let [Token::Word(word), ..] = &tokens(heading)[..] { label(word) } else { None }
}

fn names_the_maze(heading: &str) -> bool {
    let name = heading.trim().trim_end_matches(['.', '#', ' ']);
    let name = name.trim_end_matches(" no").trim_end_matches(" number");
    NUMBERING_WORDS.contains(&name) || name == "id" || name.ends_with('号') || heading.trim() == "#"
}

/// The columns of a table.
pub struct Header {
    separator: u8,
    width: usize,
    pub counts: [usize; 3],
    number: Option<usize>,
}

impl Header {
    pub fn of(line: &str) -> Option<Self> {
        [b',', b';', b'\t', b'|', b' '].into_iter().find_map(|separator| {
            let cells = cells(line, separator);
            let column = |kind| cells.iter().position(|cell| count_named(cell) == Some(kind));
            let counts = [column(0)?, column(1)?, column(2)?];
            let number = cells.iter().position(|cell| names_the_maze(cell));
            Some(Self { separator, width: cells.len(), counts, number })
        })
    }

    pub fn read(&self, line: &str) -> Option<(Option<usize>, Result<Counts, Unreadable>)> {
        let cells = Some(cells(line, self.separator)).filter(|cells| cells.len() == self.width)?;
        let value = |column: usize| match tokens(&cells[column].replace(',', ""))[..] {
            [Token::Value(value, _)] | [Token::Word(_), Token::Value(value, _)] => Some(value),
            _ => None,
        };
        let counts = match self.counts.map(value) {
            [Some(left), Some(right), Some(shortest)] => Ok([left, right, shortest].into()),
            _ if line.contains(|c: char| c.is_ascii_digit()) => Err(Unreadable::BadCell),
            _ => return None,
        };
        Some((self.number.and_then(value).flatten(), counts))
    }
}
