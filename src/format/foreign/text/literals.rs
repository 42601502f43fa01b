//! Mazes in JSON and in source code: lists of lists, and lists of strings.

use super::alphabet::Alphabet;
use super::notation::{GridSink, Line, MOST_CELLS, Notation, ScanEnd, characters};
use crate::format::foreign::SymbolGrid;
use crate::format::source::Form;
use crate::maze::{MAX_SIDE, Square};

/// A maze has at least this many rows and columns. A table of directions has only two of one or the other.
const SHORTEST_SIDE: usize = 3;
/// This many rows are enough to tell a maze from other data.
const SAMPLE_ROWS: usize = 50;

pub struct Arrays;

impl Notation for Arrays {
    fn scan<'a>(&self, text: &'a str, sink: GridSink) -> Result<Option<Line<'a>>, ScanEnd> {
        let mut tokens = ListTokens { rest: text, line: 1 };
        // Only the start of each row is kept. A large array's cells would take too much memory.
        let mut rows: Vec<ListTokens> = Vec::new();
        loop {
            let token = tokens.next();
            let mut after = tokens.clone();
            if token == Some(ListToken::Opening)
                && rows.len() <= MAX_SIDE
                && items(&mut after).is_some_and(|items| items.len() >= SHORTEST_SIDE)
            {
                rows.push(std::mem::replace(&mut tokens, after));
                continue;
            }
            let cells = |start: &ListTokens<'a>| {
                (start.line, items(&mut start.clone()).unwrap_or_default())
            };
            let sample = rows.iter().take(SAMPLE_ROWS).map(|start| cells(start).1);
            if rows.len() >= SHORTEST_SIDE && Alphabet::of(sample).is_some() {
                sink(SymbolGrid::of_text(Form::Array, rows.iter().map(cells))?)?;
            }
            rows.clear();
            if token.is_none() {
                return Ok(None);
            }
        }
    }
}

/// The rest of a list, if it has only plain values.
fn items<'a>(tokens: &mut ListTokens<'a>) -> Option<Vec<&'a str>> {
    let mut items = Vec::new();
    while items.len() < MOST_CELLS {
        match tokens.next()? {
            ListToken::Word(item) | ListToken::Quoted(item) => items.push(item),
            ListToken::Closing => break,
            ListToken::Opening | ListToken::Other => return None,
        }
    }
    Some(items)
}

/// Rows in quotes, which is how students keep their own tests.
pub struct Strings;

impl Notation for Strings {
    fn scan<'a>(&self, text: &'a str, sink: GridSink) -> Result<Option<Line<'a>>, ScanEnd> {
        let (mut tokens, mut list) = (ListTokens { rest: text, line: 1 }, Vec::new());
        loop {
            let token = tokens.next();
            if let Some(ListToken::Quoted(string)) = token
                && list.len() <= MAX_SIDE + 1
            {
                list.push((tokens.line, string));
                continue;
            }
            if let Some(rows) = rows_among(&list) {
                let rows = rows.iter().map(|&(line, row)| (line, characters(row)));
                sink(SymbolGrid::of_text(Form::QuotedRows, rows)?)?;
            }
            list.clear();
            if token.is_none() {
                return Ok(None);
            }
        }
    }
}

/// A call may pass other strings before and after the judge's rows. Other rows must be the whole list.
fn rows_among<'a, 'b>(list: &'a [Line<'b>]) -> Option<&'a [Line<'b>]> {
    let first = list.iter().position(is_judge_row).unwrap_or(0);
    let end = list.iter().rposition(is_judge_row).map_or(0, |last| last + 1);
    let is_even =
        list.windows(2).all(|pair| pair[0].1.chars().count() == pair[1].1.chars().count());
    let sample = list.iter().take(SAMPLE_ROWS).map(|(_, row)| characters(row));
    let is_whole = is_even
        && Alphabet::of(sample)
            .is_some_and(|alphabet| list.iter().all(|(_, row)| alphabet.is_row(&characters(row))));
    let judge_rows = &list[first..end];
    let has_walls = judge_rows.iter().any(|(_, row)| row.contains('#'));
    let rows = if is_whole { list } else { judge_rows };
    ((is_whole || has_walls) && rows.len() >= SHORTEST_SIDE).then_some(rows)
}

/// Says whether a string is all squares, or so nearly that the rest must be markers or typing errors.
fn is_judge_row(&(_, text): &Line) -> bool {
    let known = text.bytes().filter(|&byte| byte == b' ' || Square::is_symbol(byte)).count();
    text.len() >= SHORTEST_SIDE && text.contains(['#', '.']) && 2 * known > text.len()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ListToken<'a> {
    Opening,
    Closing,
    /// A number or a name.
    Word(&'a str),
    /// A string, without its quotes.
    Quoted(&'a str),
    Other,
}

/// The tokens of a text, in just enough of JSON, C, Java and Python to find lists.
/// It passes over comments, commas and the plus signs that join strings.
#[derive(Clone)]
struct ListTokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> ListTokens<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_through(&mut self, end: &str) {
        self.take(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
    }

    /// An apostrophe that is not closed on its line is no string.
    fn string(&mut self, quote: char) -> ListToken<'a> {
        match self.rest.find([quote, '\n']).filter(|&end| self.rest[end..].starts_with(quote)) {
            Some(end) => ListToken::Quoted(self.take(end + 1)[..end].trim_end_matches("\\n")),
            None => ListToken::Other,
        }
    }
}

impl<'a> Iterator for ListTokens<'a> {
    type Item = ListToken<'a>;

    fn next(&mut self) -> Option<ListToken<'a>> {
        let is_in_word = |c: char| c.is_alphanumeric() || "_.-".contains(c);
        loop {
            let first = self.rest.chars().next()?;
            if first == '#' || self.rest.starts_with("//") {
                self.take_through("\n");
            } else if self.rest.starts_with("/*") {
                self.take_through("*/");
            } else if is_in_word(first) {
                // A number's exponent has a plus sign.
                let is_part = |c| is_in_word(c) || (c == '+' && first.is_ascii_digit());
                let end = self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len());
                return Some(ListToken::Word(self.take(end)));
            } else {
                self.take(first.len_utf8());
                match first {
                    '[' | '{' | '(' => return Some(ListToken::Opening),
                    ']' | '}' | ')' => return Some(ListToken::Closing),
                    '"' | '\'' => return Some(self.string(first)),
                    ',' | '+' => {}
                    _ if first.is_whitespace() => {}
                    _ => return Some(ListToken::Other),
                }
            }
        }
    }
}
