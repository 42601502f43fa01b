//! Answers under a header.

use super::claim::{Claim, Strength};
use super::tokens::{Token, Value, tokens, without_asides};
use super::words::{Word, meaning};
use crate::text::split_line;

const LONGEST_HEADER: usize = 2000;
pub const USUAL_ORDER: [usize; 3] = [0, 1, 2];

fn cells(line: &str, separator: u8) -> Vec<&str> {
    if separator == b' ' {
        return line.split_whitespace().filter(|word| meaning(word) != Word::Filler).collect();
    }
    split_line(line, separator).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Count(usize),
    Number,
    Other,
}

/// What a cell heads, and how many words that are not ours stand beside its label.
fn column(cell: &str) -> (Column, usize) {
    let tokens = without_asides(tokens(cell));
    let mut labels: Vec<_> = tokens.iter().filter_map(Token::label).collect();
    labels.dedup();
    let prose = tokens.iter().filter(|token| token.is_prose()).count();
    let has_value = tokens.iter().any(|token| token.value().is_some());
    let has_numbering = tokens.iter().any(|token| matches!(token, Token::Word(Word::Numbering(_))));
    match labels[..] {
        [kind] if !has_value => (Column::Count(kind), prose),
        [] if cell == "#" || (has_numbering && prose == 0) => (Column::Number, 0),
        _ => (Column::Other, 0),
    }
}

#[derive(Clone, Debug)]
pub struct Header {
    /// `None` for spaces, where the header gives only the order.
    separator: Option<u8>,
    width: usize,
    counts: [Option<usize>; 3],
    number: Option<usize>,
    /// Whether it could not be a sentence.
    pub is_plain: bool,
}

impl Header {
    /// `line` is [plain](super::tidy::plain).
    pub fn of(line: &str) -> Option<Self> {
        let has_blanks = line.contains("___");
        if line.len() > LONGEST_HEADER || !line.contains(char::is_alphabetic) || has_blanks {
            return None;
        }
        let tokens = without_asides(tokens(line));
        // In 左右 the two labels make one word, and head no columns.
        let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        if tokens.iter().filter_map(Token::label).count() < 2 || words.count() < 2 {
            return None;
        }
        let is_sentence =
            line.contains(" and ") || line.contains('和') || line.trim_end().ends_with('.');
        let has_number = tokens.iter().any(|token| token.value().and_then(Value::number).is_some());
        // With only spaces between, a number beside the names of counts is one of them.
        for separator in b"\t|;, ".iter().copied().filter(|&it| it != b' ' || !has_number) {
            let (columns, prose): (Vec<_>, Vec<_>) =
                cells(line, separator).into_iter().map(column).unzip();
            let most_prose = prose.into_iter().max().unwrap_or(0);
            // Phrases, or words with only spaces between, are headings only beside the maze's number.
            if (most_prose > 1 || separator == b' ') && columns.first() != Some(&Column::Number) {
                continue;
            }
            let is_plain = !is_sentence
                && most_prose == 0
                && (separator != b' ' || !columns.contains(&Column::Other));
            let header = Self::with(Some(separator), &columns, is_plain);
            // A count that is named but heads no column was named in a sentence.
            let heads_all = |header: &Self| {
                tokens.iter().filter_map(Token::label).all(|kind| header.counts[kind].is_some())
            };
            if let Some(header) = header.filter(heads_all) {
                return Some(header);
            }
        }
        let prose = tokens.iter().filter(|token| token.is_prose()).count();
        if prose > 1 || has_number {
            return None;
        }
        let mut columns: Vec<_> =
            tokens.iter().filter_map(Token::label).map(Column::Count).collect();
        columns.dedup();
        if matches!(tokens[0], Token::Word(Word::Numbering(_)))
            || line.trim_start().starts_with("# ")
        {
            columns.insert(0, Column::Number);
        }
        Self::with(None, &columns, prose == 0 && !is_sentence)
    }

    fn with(separator: Option<u8>, columns: &[Column], is_plain: bool) -> Option<Self> {
        let place = |wanted| columns.iter().position(|&column| column == wanted);
        let counts = USUAL_ORDER.map(|kind| place(Column::Count(kind)));
        let header = Self {
            separator,
            width: columns.len(),
            counts,
            // Of "id,maze", the one nearer to the counts is the maze's.
            number: columns
                .iter()
                .take_while(|column| !matches!(column, Column::Count(_)))
                .enumerate()
                .filter(|&(_, &column)| column == Column::Number)
                .map(|(place, _)| place)
                .last()
                .or(place(Column::Number)),
            is_plain,
        };
        (header.labels() >= 2).then_some(header)
    }

    pub fn labels(&self) -> usize {
        self.counts.iter().flatten().count()
    }

    /// Whether it has columns beside the counts, as no sentence does by chance.
    pub fn is_wide(&self) -> bool {
        self.separator.is_some() && self.width > self.labels()
    }

    pub fn numbers_mazes(&self) -> bool {
        self.number.is_some()
    }

    /// Whether a row has a number that the header does not explain, in a place where a count could be.
    pub fn leaves_a_count(&self, row: &str) -> bool {
        let first_count =
            if self.number.is_some() { self.counts.into_iter().flatten().min() } else { None };
        let is_unexplained =
            |column| self.number != Some(column) && !self.counts.contains(&Some(column));
        let cells =
            cells(row, self.separator.unwrap_or(b' ')).into_iter().take(self.width).enumerate();
        cells.skip(first_count.unwrap_or(0)).any(|(column, cell)| {
            is_unexplained(column) && value(cell).and_then(Value::number).is_some()
        })
    }

    /// A header gives the order even where the rows do not line up with it.
    pub fn order(&self) -> [usize; 3] {
        if self.labels() < 3 {
            return USUAL_ORDER;
        }
        self.counts.map(|column| self.counts.iter().filter(|&&other| other < column).count())
    }

    /// `None` if the line is not a row of this table.
    pub fn row(&self, line: usize, text: &str, mazes: usize) -> Option<Claim> {
        if self.separator.is_none() && self.labels() == 3 {
            return None;
        }
        let mut cells = cells(text, self.separator.unwrap_or(b' '));
        let number = match self.number {
            Some(column) => cells.get(column).and_then(|cell| maze_number(cell)),
            None if self.separator.is_none()
                && cells.len() == self.width + 1
                && cells[0].ends_with(['.', ':', ')']) =>
            {
                maze_number(cells.remove(0))
            }
            None => None,
        };
        let is_longer =
            cells.iter().skip(self.width).any(|cell| value(cell).and_then(Value::number).is_some());
        // A row may stop early, but only if it is plain where it starts.
        let starts_plainly = self.separator != Some(b' ')
            && (self.number.is_none() || number.is_some_and(|number| number <= mazes));
        if cells.len() < 2 || is_longer || (cells.len() < self.width && !starts_plainly) {
            return None;
        }
        let values = self.counts.map(|column| {
            column
                .and_then(|column| cells.get(column))
                .map_or(Some(Value::Missing), |cell| value(cell))
        });
        let numbers = values.iter().filter_map(|value| (*value)?.number()).count();
        let has_prose = values.contains(&None);
        let is_written = |&column: &usize| {
            cells.get(column).is_some_and(|cell| !cell.is_empty() && !cell.contains("--"))
        };
        let says_skipped = number.is_some() || self.counts.iter().flatten().all(is_written);
        if numbers == 0 && (has_prose || !says_skipped) {
            return None;
        }
        let mut claim =
            Claim::of(line, number, values.map(|value| value.unwrap_or(Value::Missing)));
        if numbers == self.labels() {
            claim.strength = Strength::Sure;
        }
        if number.is_none() {
            let is_example = text.contains(char::is_alphabetic)
                && tokens(text).contains(&Token::Word(Word::Example));
            if is_example || (has_prose && numbers < 2) || (has_prose && values[0].is_none()) {
                claim = claim.at_most(Strength::Possible);
            } else if self.number.is_some() {
                let is_filler = numbers == 0 && !text.contains(char::is_alphanumeric);
                claim = claim.at_most(if is_filler { Strength::Broken } else { Strength::Likely });
            }
        }
        Some(claim)
    }
}

/// `None` for words.
fn value(cell: &str) -> Option<Value> {
    if let Ok(number) = cell.parse() {
        return Some(Value::Number(number));
    }
    if cell.starts_with('#') || cell.starts_with("err:") {
        return Some(Value::Missing);
    }
    // A comma groups thousands, or else it is a decimal point.
    let is_grouped =
        cell.split(',').skip(1).all(|group| group.len() == 3 || group.find('.') == Some(3));
    let cell = cell.replace(',', if is_grouped { "" } else { "." });
    if let Ok(number) = cell.parse::<f64>()
        && number >= 0.0
        && number.fract() == 0.0
    {
        return Some(Value::Number(number as usize));
    }
    let mut tokens = without_asides(tokens(&cell));
    tokens.retain(|token| !matches!(token, Token::Word(Word::Filler)));
    match tokens[..] {
        [] | [Token::Word(Word::Skip)] => Some(Value::Missing),
        [Token::Value(value)] | [Token::Value(value), Token::Value(Value::Missing)] => Some(value),
        _ => None,
    }
}

fn maze_number(cell: &str) -> Option<usize> {
    let mut tokens = tokens(cell);
    tokens.retain(|token| {
        !matches!(token, Token::Mark(_) | Token::Word(Word::Numbering(_) | Word::Filler))
    });
    if let [Token::Value(value)] = tokens[..] { value.number() } else { None }
}
